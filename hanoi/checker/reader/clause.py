"""A clause is a stretch of a line that holds one move, or none."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.checker.reader.remarks import Mark, Remark
from hanoi.checker.reader.shapes import DISK, STEP
from hanoi.checker.reader.span import Span


class Form(StrEnum):
    WORDS = auto()  # from A to C
    ARROW = auto()  # A -> C
    TUPLE = auto()  # [1, 0, 2]
    BARE = auto()  # 1 3
    FOREIGN = auto()  # de A a C: in words that are not known
    TABLE = auto()  # a row under a header


class Layout(NamedTuple):
    """Which token of a clause is which."""

    source: int | None = None
    target: int | None = None
    disk: int | None = None
    step: int | None = None


NO_LAYOUT = Layout()


@dataclass(frozen=True, slots=True)
class Clause:
    span: Span  # that of a move ends where the move does
    otherwise: Remark  # what it is, if it is no move
    form: Form | None = None  # None if it cannot be a move
    layout: Layout = NO_LAYOUT  # as far as known words tell
    is_plain: bool = False  # a move even if no other clause is like it
    is_listed: bool = False  # an item of a bracketed list, and so no stack


def marked(span: Span, mark: Mark) -> Clause:
    return Clause(span, Remark(mark))


def labelled(span: Span) -> Layout:
    """`disk 2` and `step 5` say what they are, wherever they stand."""
    disk, step = (span.shape.index(kind) if kind in span.shape else None for kind in (DISK, STEP))
    return Layout(disk=disk, step=step)
