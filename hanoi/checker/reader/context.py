"""Things that look like moves, or do not, until one sees their neighbours. Each rule changes a window's items."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from hanoi.checker.reader.clauses import Clause, Form, Layout, prompt
from hanoi.checker.reader.columns import ENOUGH
from hanoi.checker.reader.items import Item
from hanoi.checker.reader.remarks import Mark, Remark
from hanoi.checker.reader.templates import Templates, template_of
from hanoi.checker.reader.tokens import KINDS, NAME, NUMBER, WORD, pattern, says, shape_of

_MENTION = Remark(Mark.MENTION)
_BLANK = Item(0, Clause(0, Remark(Mark.BLANK)), Remark(Mark.BLANK))
_ENDS_A_PROMPT = pattern(".* (colon/dot/ellipsis/range number? $)")
_ABOUT_MOVES = pattern(".* (range | move .* disks)")  # Moves 1-3:
_PEG_LABEL = pattern("unknown* number colon/bar")  # *2:* 3 1


def _around(items: list[Item]) -> Iterator[tuple[Item, Item, Item]]:
    """Each item between the one before it and the one after it."""
    return zip([_BLANK, *items], items, [*items[1:], _BLANK], strict=False)


def _written(items: list[Item]) -> list[Item]:
    return [item for item in items if item.mark is not Mark.BLANK]


def split_prompts(items: list[Item], templates: Templates, line_at: dict[int, str]) -> list[Item]:
    """`How many disks: A -> C`. A prompt leaves its line open, so the first move follows it."""
    result, has_moves = [], False
    moves = [item for item in items if not item.remark]
    for before, item, after in _around(items):
        goes_on = after.line == item.line and after.form is not None
        is_asked = (
            says(line_at[item.line][: item.clause.start][:80], "prompt")
            and not before.form
            and template_of(item.clause) not in templates.recurring
        )
        if item.form and (is_asked or (item.remark and (goes_on or not has_moves))):
            following = bisect(moves, item.at, key=lambda move: move.at)
            if move := _ending(item, templates, moves[following : following + 1]):
                text = line_at[item.line][0 if is_asked else item.clause.start : move.clause.start]
                *said, item = _prompted(item, move, text, goes_on)
                result += said
        has_moves = has_moves or not item.remark
        result.append(item)
    return result


def _prompted(item: Item, move: Item, text: str, goes_on: bool) -> list[Item]:
    """What an item is, given that it ends like a move."""
    said = item.clause.tokens[: -len(move.clause.tokens)]
    heading = Item(item.line, Clause(item.clause.start, _MENTION), prompt(text, said, goes_on))
    if goes_on or says(text, "prompt") or (move.disk and _ENDS_A_PROMPT.match(shape_of(said))):
        return [heading, move]
    if not _ENDS_A_PROMPT.match(shape_of(said)):
        return [item]
    if says(text, "title") or _ABOUT_MOVES.match(shape_of(said)):
        item.remark = Remark(Mark.TITLE, disks=heading.remark.disks if heading.remark else None)
        return [item]
    return [heading, Item(item.line, heading.clause, Remark(Mark.LEAD_IN)), move]


def _ending(item: Item, templates: Templates, following: list[Item]) -> Item | None:
    """The move that a clause ends with, if it is written like the moves that follow."""
    tokens = item.clause.tokens
    shape = shape_of(tokens)
    if following:
        options = [template_of(following[0].clause), *templates.recurring]
    elif KINDS["colon"] in shape and item.layout:  # it is the only move
        cut = shape.rindex(KINDS["colon"]) + 1
        layout = Layout(*(None if index is None or index < cut else index - cut for index in item.layout))
        return _cut(item, cut, item.form, layout) if layout.target is not None and WORD not in shape[cut:] else None
    else:
        return None
    for form, ending, known in options:
        if shape.endswith(ending) and shape != ending and shape[-len(ending) - 1] != KINDS["from"]:
            return _cut(item, len(shape) - len(ending), form, templates.layouts[form, ending, known])
    return None


def _cut(item: Item, cut: int, form: Form | None, layout: Layout) -> Item:
    tokens = item.clause.tokens
    move = Item(item.line, replace(item.clause, start=tokens[cut - 1].end, tokens=tokens[cut:], form=form))
    move.read(layout)
    return move


def mark_strays(items: list[Item]) -> None:
    """Among moves in no known words, a line with their words is broken, and one with two pegs may be a move."""
    moves = [item for item in items if item.form in (Form.FOREIGN, Form.BARE) and not item.remark]
    pegs = {name for move in moves for name in (move.source, move.target)}
    wording = {token.text for move in moves[:2] for token in move.clause.tokens if token.kind == WORD}
    usual = {it for it, count in Counter(template_of(item.clause) for item in items).items() if count >= ENOUGH}
    for item in items if len(moves) >= ENOUGH else ():
        if item.remark and item.mark in (Mark.PROSE, Mark.PHASE, Mark.RETRY, Mark.STATE):
            named = [
                index for index, it in enumerate(item.clause.tokens) if it.kind in NAME + NUMBER and it.text in pegs
            ]
            if 2 * len(wording.intersection(item.remark.words.split())) > len(wording) and named:
                item.remark = Remark(Mark.BROKEN)
            elif len(named) == 2 and item.mark is not Mark.STATE and template_of(item.clause) not in usual:
                item.read(Layout(*named))
                item.remark = _MENTION


def is_wordless(item: Item) -> bool:
    """Whether only their columns say that its numbers are pegs."""
    layout = item.layout
    has_numbers = layout is not None and item.clause.tokens[layout.target or 0].kind == NUMBER
    return has_numbers and item.form in (Form.TUPLE, Form.BARE, Form.FOREIGN)


def drop_stacks(items: list[Item]) -> None:
    """`3 2 1` is a peg's disks if it stands among moves that are written otherwise, or beside an empty stack."""
    forms = Counter(item.form for item in items if not item.remark)
    has_words = any(not item.remark and not is_wordless(item) for item in items)
    for could_be, stretch in groupby(items, lambda item: is_wordless(item) or item.mark in (Mark.STATE, Mark.SCRAP)):
        rows = [item for item in stretch if is_wordless(item)] if could_be else []
        for form, same in groupby(rows, lambda row: row.form):
            alike = [row for row in same if not row.remark and not row.clause.is_listed]
            disks = [disk for row in alike for disk in _disks(row)]
            is_outnumbered = form is Form.TUPLE and forms[Form.BARE] >= ENOUGH
            if (has_words or is_outnumbered) and len(set(disks)) == len(disks):
                for row in alike:
                    row.remark, row.layout = Remark(Mark.STATE), None


def _disks(row: Item) -> list[str]:
    label = _PEG_LABEL.match(shape_of(row.clause.tokens))
    tokens = row.clause.tokens[label.end() if label else 0 :]
    return [token.text for token in tokens if token.kind == NUMBER and token.text != "0"]


def drop_plans(items: list[Item]) -> None:
    """`Move disk 3 from A to C` is the middle of a plan if it is numbered with one, or stands between two."""
    for before, item, after in _around(_written(items)):
        if not item.remark and after.remark and before.mark is Mark.PLAN and before.clause.tokens:
            mine, its = item.clause.tokens[0], before.clause.tokens[0]
            is_next = its.text == str((item.step or 0) - 1)
            if mine.kind == its.kind and (is_next or (item.step is None and after.mark is Mark.PLAN)):
                item.remark = Remark(Mark.PLAN)


def mark_titles(items: list[Item]) -> None:
    """`A to C` may be a title or a remark if it opens a paragraph, names no disk, and is not written like the list."""
    forms = Counter(item.form for item in items if not item.remark)
    for before, item, _ in _around(items):
        is_odd = forms[item.form] == 1 and forms.total() > ENOUGH
        if is_odd and not item.remark and before.remark and not item.disk and item.step is None:
            item.remark = _MENTION


def drop_echoes(items: list[Item]) -> None:
    """A move that is said twice running, in two notations, counts once. The one that tells more is kept."""
    written = [_BLANK, *_written(items), _BLANK]
    for before, one, other, after in zip(written, written[1:], written[2:], written[3:], strict=False):
        if not one.remark and not other.remark and is_same_move(one, other) and _notation(one) != _notation(other):
            # The last move of one list may well be the first of the next.
            joins_two_lists = _notation(before) == _notation(one) and _notation(other) == _notation(after)
            if not joins_two_lists:
                echo = min(one, other, key=lambda item: bool(item.source) + bool(item.disk))
                echo.remark = Remark(Mark.ECHO)


def is_same_move(one: Item, other: Item) -> bool:
    pairs = ((one.source, other.source), (one.target, other.target), (one.disk, other.disk))
    return all(a.lower() == b.lower() or not a or not b for a, b in pairs)


def _notation(item: Item) -> tuple[Form | None, str] | None:
    return None if item.remark else (item.form, item.label)
