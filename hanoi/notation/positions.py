"""Positions as letters (`CBB`), one letter for a tower (`A`), or stacks (`[[], [2, 1], [3]]`)."""

import re
from collections.abc import Sequence
from itertools import pairwise

from hanoi.language import quoted
from hanoi.model import PEGS, Position, check_letters, refusal
from hanoi.notation.characters import plain
from hanoi.notation.numbers import require_int

Stacks = Sequence[Sequence[int]]
PositionLike = Position | str | Stacks

_STACK = re.compile(r"\[((?:\d{1,9}(?:,\d{1,9})*,?)?)\]", re.ASCII)


def _spelling(text: str, field: str) -> str | Stacks:
    """Capital letters, or stacks of numbers, as yet unchecked."""
    clean = plain(text).replace("(", "[").replace(")", "]")
    compact = "".join(clean.split())
    if re.fullmatch("[A-Za-z]*", compact):
        return compact.upper()
    # Spaces do not matter, but [2 1] is two disks, not disk 21.
    compact = "".join(re.sub(r"(?<=\d)\s+(?=\d)", ",", clean).split())
    if not re.fullmatch(r"\[_(?:,_)*,?\]", _STACK.sub("_", compact)) or "_" in compact:
        raise refusal(field, "position.bad", text=quoted(text))
    return [[int(disk) for disk in stack.split(",") if disk] for stack in _STACK.findall(compact)]


def disks_spelled(text: str, field: str) -> int | None:
    """How many disks the text spells out, or None if it only names a peg."""
    spelling = _spelling(text, field)
    if isinstance(spelling, str):
        return len(spelling) if len(spelling) > 1 else None
    return sum(map(len, spelling))


def read_position(value: PositionLike, n: int, pegs: int, field: str = "position") -> str:
    """A letter for each of n disks."""
    if isinstance(value, Position | str):
        text = str(value)
        spelling = _spelling(text, field)
        if isinstance(spelling, str):
            return _from_letters(spelling, text, n, pegs, field)
        value = spelling
    if not isinstance(value, list | tuple) or not all(isinstance(stack, list | tuple) for stack in value):
        raise TypeError(f"{field} must be a Position, its text, or a list of stacks")
    return _from_stacks(value, n, pegs, field)


def _from_letters(letters: str, text: str, n: int, pegs: int, field: str) -> str:
    check_letters(letters, pegs, field, text)
    if len(letters) == 1:
        return letters * n
    if len(letters) != n:
        raise refusal(field, "position.wrong_count", text=quoted(text), count=len(letters), n=n)
    return letters


def _from_stacks(stacks: Stacks, n: int, pegs: int, field: str) -> str:
    if len(stacks) != pegs:
        raise refusal(field, "position.wrong_stacks", count=len(stacks), pegs=pegs)
    letters = [""] * n
    for peg, stack in zip(PEGS, stacks, strict=False):
        for disk in stack:
            require_int(disk, "a disk")
            if not 1 <= disk <= n:
                raise refusal(field, "position.unknown_disk", disk=disk, n=n)
            if letters[n - disk]:
                raise refusal(field, "position.disk_twice", disk=disk)
            letters[n - disk] = peg
        for lower, upper in pairwise(stack):
            if upper > lower:
                raise refusal(field, "position.larger_on_smaller", upper=upper, lower=lower, peg=peg)
    if "" in letters:
        raise refusal(field, "position.disk_missing", disk=n - letters.index(""), n=n)
    return "".join(letters)
