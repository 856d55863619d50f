"""What a line is, if it is not a move."""

import re
from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.checker.reader.shapes import pattern
from hanoi.checker.reader.span import Span

LONGEST = 64  # tokens in a move; and of any other line, those that are looked at
_SHORT = 12  # tokens in a heading that is not marked as one


class Mark(StrEnum):
    BLANK = auto()
    PROSE = auto()
    STATE = auto()  # what is on a peg
    COUNT = auto()  # a number alone
    # What is missing, or may be
    ELLIPSIS = auto()
    BROKEN = auto()  # begins like a move, and is not one
    SCRAP = auto()  # likewise, unless it is part of a drawing of the pegs
    # What looks like a move
    MENTION = auto()  # may only be spoken of
    PLAN = auto()  # is about several disks
    ECHO = auto()  # says again the move beside it
    TITLE = auto()  # `Hanoi: A -> C`, which could be the first move after all
    LEAD_IN = auto()  # taken for a prompt, though with the move after it it could be a title
    # What may divide one list from another
    PHASE = auto()  # heads a part of a list
    ANSWER = auto()  # announces a list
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
_A_PEG = "dash/unknown* name"  # `- Turm A`

# A line is the first of these that it begins with.
_SHAPES = [
    (Mark.ELLIPSIS, pattern(f"{_LABEL} ellipsis")),
    (Mark.BROKEN, pattern(f"{_LABEL} move disk (from | punctuation* $)")),  # Move disk 6
    (Mark.BROKEN, pattern(f"{_LABEL} move? disk/number move? from value")),  # Disk 6 from A
    (Mark.BROKEN, pattern(f"{_LABEL} move disk_word? from value")),  # Move from A
    (Mark.BROKEN, pattern(f"{_LABEL} move? disk colon? value? to/arrow colon* $")),  # Disk 6: A ->
    (Mark.SCRAP, pattern(f"{_LABEL} move/from* value to/arrow/dash colon/unknown? $")),  # A ->
    (Mark.SCRAP, pattern(f"{_LABEL} arrow value $")),  # -> C
    (Mark.SCRAP, pattern("open value (comma [^close]*)? $")),  # [1, 0
    (Mark.STATE, pattern(f"{_A_PEG} colon/arrow/bar/dash* (number/open/bar | $)")),  # A: [3, 2]
    (Mark.STATE, pattern(f"{_A_PEG} colon unknown (comma/name | $)")),  # A: empty
    (Mark.STATE, pattern("open number? close $ | bar")),  # []
    (Mark.COUNT, pattern("number comma/colon? $")),
]
_HASH = pattern("hash")
_PLAN = pattern("move .* (disks | counter disk_word)")  # Move the top 2 disks
_PART_OF_A_LIST = pattern("from/to value | step | move number counter? disks/disk_word unknown/move")
_SO_MANY_DISKS = pattern("number dash/counter? disks/disk_word | disks colon number")
_N_IS = re.compile(r"\bn *= *[0-9]", re.IGNORECASE)


def remark(span: Span, is_heading: bool = False) -> Remark:
    if not span or span.text.lstrip().startswith("```"):
        return Remark(Mark.BLANK)
    is_heading = is_heading or span.text.rstrip().endswith((":", "**")) or span.begins(_HASH)
    span = span[:LONGEST]
    mark, numbers = _mark(span, is_heading), span.texts("number")
    number = int(numbers[0][:18]) if len(numbers) == 1 else None
    words = "" if mark is Mark.STATE else " ".join(span.texts("word"))
    if (is_heading or len(span) < _SHORT) and _announces_disks(span):
        return Remark(Mark.PROSE if mark in (Mark.STATE, Mark.PLAN) else mark, words, disks=number)
    return Remark(mark, words, total=number if mark is Mark.COUNT or span.says("count") else None)


def _mark(span: Span, is_heading: bool) -> Mark:
    for mark, shape in _SHAPES:
        if span.begins(shape):
            return mark
    if is_heading and span.says("answer"):
        return Mark.ANSWER
    if span.says("retry"):
        return Mark.RETRY
    if is_heading and span.says("quote"):
        return Mark.QUOTE
    if span.holds(_PLAN):
        return Mark.PLAN
    return Mark.PHASE if is_heading and span.says("phase") else Mark.PROSE


def _announces_disks(span: Span) -> bool:
    is_a_part = span.holds(_PART_OF_A_LIST) or span.says("phase")
    return not is_a_part and (span.holds(_SO_MANY_DISKS) or bool(_N_IS.search(span.text)))


def lead_in(span: Span, has_many: bool) -> Remark:
    """What stands before the first move on its line. Many moves that go on from a sentence may only be quoted."""
    said = remark(span, is_heading=True)
    is_sentence = has_many and said.mark is Mark.PROSE and not span[-1:].has("colon")
    return said._replace(mark=Mark.QUOTE) if is_sentence else said
