"""The quick way through a long list: one expression for the text from one move to the next.

It takes only what the slow way has just shown to be moves, and leaves it all else.
"""

import re
from itertools import accumulate, compress, pairwise
from typing import NamedTuple

from hanoi.checker.reader.items import Item
from hanoi.checker.reader.remarks import Mark
from hanoi.checker.reader.tokens import DISK, NUMBER, STEP

SAMPLE = 16  # moves
_BLOCK = 1 << 16  # characters
_MAY_CHANGE = [r" +", r"(?<!\.)[0-9]+", r"\[[0-9, ]*\]"]  # padding, a counter, a stack
_CHANGING = re.compile("|".join(f"({it})" for it in _MAY_CHANGE))
_HARMLESS = (None, Mark.BLANK, Mark.PROSE, Mark.PHASE, Mark.STATE, Mark.COUNT)


class Batch(NamedTuple):
    places: list[int]
    columns: dict[str, list[str]]  # by role
    stop: int


def learn(text: str, items: list[Item]) -> re.Pattern[str] | None:
    """The expression for the last moves of these items, if all of them have the same."""
    moves = [item for item in items if not item.remark][-SAMPLE - 1 :]
    if len(moves) <= SAMPLE or any(item.mark not in _HARMLESS for item in items if item.at > moves[0].at):
        return None
    names = "|".join(sorted({re.escape(name) for move in moves for name in (move.source, move.target, move.disk)}))
    units = {_unit(text, move, following.at, names.strip("|")) for move, following in pairwise(moves)}
    return re.compile(f"({units.pop()})") if len(units) == 1 else None


def _unit(text: str, move: Item, stop: int, names: str) -> str:
    assert move.layout
    parts, at = [], move.at
    for index, role in sorted((index, role) for role, index in move.layout._asdict().items() if index is not None):
        token = move.clause.tokens[index]
        is_number = token.kind in (NUMBER, DISK, STEP)
        parts += [_literal(text[at : move.line + token.start]), f"(?P<{role}>{'[0-9]{1,18}+' if is_number else names})"]
        at = move.line + token.end
    return "".join(parts) + _literal(text[at:stop])


def _literal(text: str) -> str:
    """The text as an expression in which what is not read may change."""
    parts, at = [], 0
    for match in _CHANGING.finditer(text):
        parts += [re.escape(text[at : match.start()]), _MAY_CHANGE[(match.lastindex or 0) - 1]]
        at = match.end()
    return "".join(parts) + re.escape(text[at:])


def take(text: str, unit: re.Pattern[str], start: int, stop: int, last_step: int | None) -> Batch | None:
    """The moves that follow from `start`, but for the last, since what comes after it may change its meaning."""
    parts = unit.split(text[start : min(stop, start + _BLOCK)])
    width = unit.groups + 1
    between = parts[:-1:width]  # empty, as long as each match follows the one before
    count = next(compress(range(len(between)), between), len(between)) - 1
    if count < SAMPLE:
        return None
    columns = {role: parts[group : count * width : width] for role, group in unit.groupindex.items()}
    steps = [last_step or 0, *map(int, columns.get("step", ()))]
    if steps != sorted(steps):
        return None
    *places, end = accumulate(map(len, parts[1 : count * width : width]), initial=start)
    return Batch(places, columns, end)
