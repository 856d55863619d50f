"""What a line is, if it is not a move."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.checker.reader.tokens import KINDS, NUMBER, WORD, Tokens, pattern, says, shape_of


class Mark(StrEnum):
    BLANK = auto()
    PROSE = auto()
    STATE = auto()  # what is on a peg
    COUNT = auto()  # of the moves
    ELLIPSIS = auto()
    BROKEN = auto()  # begins like a move, and is not one
    SCRAP = auto()  # a broken move, unless it is part of a drawing of the pegs
    MENTION = auto()  # a move that may only be spoken of
    PLAN = auto()  # about moving several disks
    TITLE = auto()  # `Hanoi: A -> C`, which could be the first move after all
    LEAD_IN = auto()  # taken for a prompt before the first move, but the two together could be a title
    ECHO = auto()  # of the move beside it
    PHASE = auto()  # the heading of a part of a list
    ANSWER = auto()  # a heading that announces a list
    RETRY = auto()  # takes back what went before
    QUOTE = auto()  # announces talk about a list
    OPEN = auto()  # a list's bracket, or a table's header
    CLOSE = auto()
    CLOSE_IN_SENTENCE = auto()


class Remark(NamedTuple):
    mark: Mark
    words: str = ""  # lines with the same words recur, whatever their numbers
    disks: int | None = None  # `For 4 disks:`
    total: int | None = None  # `Total: 7 moves`


_LABEL = "hash/dash/bar/open* (move? number/step punctuation+)?"  # `- 5.`, `## Step 5:`

# A line is the first of these that its shape begins with.
_SHAPES = [
    (Mark.ELLIPSIS, f"{_LABEL} ellipsis"),
    (Mark.BROKEN, f"{_LABEL} move disk (from | punctuation* $)"),  # Move disk 6
    (Mark.BROKEN, f"{_LABEL} move? disk/number move? from value"),  # Disk 6 from A
    (Mark.BROKEN, f"{_LABEL} move disk_word? from value"),  # Move from A
    (Mark.BROKEN, f"{_LABEL} move? disk colon? value? to/arrow colon* $"),  # Disk 6: A ->
    (Mark.SCRAP, f"{_LABEL} move/from* value to/arrow/dash colon/unknown? $"),  # A ->
    (Mark.SCRAP, f"{_LABEL} arrow value $"),  # -> C
    (Mark.STATE, "dash/unknown* name colon/arrow/bar/dash* (number/open/bar | $)"),  # A: [3, 2]
    (Mark.STATE, "dash/unknown* name colon unknown (comma/name | $)"),  # A: empty
    (Mark.STATE, "open close/bar"),  # []
    (Mark.SCRAP, "open value (comma [^close]*)? $"),  # [1, 0
    (Mark.COUNT, "number comma/colon? $"),
]
_MARKS = [(mark, pattern(shape)) for mark, shape in _SHAPES]
_PLAN = pattern(".* move .* (disks | counter disk_word)")
_PEG_OR_MOVE = pattern(".* (from/to value | step)")
_ANNOUNCED = re.compile(r"\bn *= *([0-9]{1,6})\b", re.IGNORECASE)
_SO_MANY_DISKS = pattern(".* (number dash/counter? disks/disk_word | disks colon number)")
LONGEST = 64  # tokens in a move; and of any other line, those that are looked at
_SHORT = 12  # tokens in a heading that has no colon


def remark(line: str, tokens: Tokens, is_heading: bool = False) -> Remark:
    if not tokens or line.lstrip().startswith("```"):
        return Remark(Mark.BLANK)
    is_heading = is_heading or line.rstrip().endswith((":", "**")) or tokens[0].kind == KINDS["hash"]
    tokens = tokens[:LONGEST]
    shape = shape_of(tokens)
    numbers = [int(token.text[:18]) for token in tokens if token.kind == NUMBER]
    number = numbers[0] if len(numbers) == 1 else None
    disks = _announced(line, shape, number) if is_heading or len(shape) < _SHORT else None
    mark = _mark(line, shape, is_heading)
    mark = Mark.PROSE if disks and mark in (Mark.STATE, Mark.PLAN) else mark
    words = " ".join([token.text for token in tokens if token.kind == WORD])
    is_count = mark is Mark.COUNT or (not disks and says(line, "count"))
    return Remark(mark, "" if mark is Mark.STATE else words, disks, number if is_count else None)


def _announced(line: str, shape: str, number: int | None) -> int | None:
    """The number of disks that a heading is about."""
    if _PEG_OR_MOVE.match(shape) or says(line, "phase"):
        return None
    if match := _ANNOUNCED.search(line):
        return int(match[1])
    return number if _SO_MANY_DISKS.match(shape) else None


def _mark(line: str, shape: str, is_heading: bool) -> Mark:
    for mark, known in _MARKS:
        if known.match(shape):
            return mark
    if is_heading and says(line, "answer"):
        return Mark.ANSWER
    if says(line, "retry"):
        return Mark.RETRY
    if is_heading and says(line, "quote"):
        return Mark.QUOTE
    if _PLAN.match(shape):
        return Mark.PLAN
    return Mark.PHASE if is_heading and says(line, "phase") else Mark.PROSE
