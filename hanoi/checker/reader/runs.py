"""Moves that follow each other, and the gaps between such runs."""

from array import array
from dataclasses import dataclass, field

from hanoi.checker.movelist import MoveList
from hanoi.checker.reader.bulk import Batch
from hanoi.checker.reader.clauses import Form
from hanoi.checker.reader.context import is_wordless
from hanoi.checker.reader.items import Item
from hanoi.checker.reader.remarks import Mark

_KEPT = 32  # of a gap's lines that differ


@dataclass(slots=True)
class Gap:
    """What stands between two moves."""

    marks: dict[Mark, int] = field(default_factory=dict)  # each with its first place
    words: set[str] = field(default_factory=set)
    first: Item | None = None
    last: Item | None = None
    is_touched: bool = True  # no blank line stands between `first` and the move before it
    touches: bool = True  # nor between `last` and the move after it
    mentions: list[Item] = field(default_factory=list)
    counts: list[Item] = field(default_factory=list)
    disks: int | None = None  # the number that was last announced
    drawn: int = 0  # lines that could be part of a drawing of the pegs

    def add(self, item: Item) -> None:
        assert item.remark
        mark, words, disks, total = item.remark
        self.marks.setdefault(mark, item.at)
        self.touches = mark is not Mark.BLANK
        if mark is Mark.BLANK:
            self.is_touched = self.is_touched and self.first is not None
            return
        self.first, self.last, self.disks = self.first or item, item, disks or self.disks
        self.drawn += mark in (Mark.STATE, Mark.SCRAP)
        if words and len(self.words) < _KEPT:
            self.words.add(words)
        if mark is Mark.MENTION and item.layout and len(self.mentions) < _KEPT:
            self.mentions.append(item)
        if total is not None and len(self.counts) < _KEPT:
            self.counts.append(item)

    def __contains__(self, mark: Mark) -> bool:
        return mark in self.marks and not (mark is Mark.SCRAP and self.drawn > 1)

    def is_like(self, other: "Gap") -> bool:
        """Whether this is only what recurs between moves: a state, a counter, a rule."""
        is_harmless = not (self.mentions or Mark.BROKEN in self or Mark.SCRAP in self or Mark.ELLIPSIS in self)
        return is_harmless and (self.words, self.marks.keys(), self.disks) == (
            other.words,
            other.marks.keys(),
            other.disks,
        )


@dataclass(slots=True)
class Run:
    gap: Gap  # before it
    start: int  # among the moves of the whole text
    stop: int
    form: Form | None
    label: str
    is_wordless: bool
    has_disk: bool
    first_step: int | None
    last_step: int | None
    gap_recurs: bool = False  # it stands before each of the moves

    def __len__(self) -> int:
        return self.stop - self.start

    def goes_on_with(self, move: Item) -> bool:
        return (move.form, move.label) == (self.form, self.label) and (move.step or 0) >= (self.last_step or 0)


class Runs:
    def __init__(self) -> None:
        self.moves = MoveList()
        self.runs: list[Run] = []
        self.gap = Gap()  # since the last move
        self.unused = array("I")  # the places of what looked like a move and was none

    def add(self, item: Item) -> None:
        if item.remark:
            if item.layout:
                self.unused.append(item.at)
            if item.mark is not Mark.ECHO:
                self.gap.add(item)
            return
        count = len(self.moves)
        if not self.runs or self.gap.marks or not self.runs[-1].goes_on_with(item):
            self.join_what_recurs()
            self.runs.append(
                Run(self.gap, count, count, item.form, item.label, is_wordless(item), bool(item.disk), item.step, None)
            )
            self.gap = Gap()
        self.moves.add(item.at, item.source, item.target, item.disk)
        self.runs[-1].stop, self.runs[-1].last_step = count + 1, item.step

    def extend(self, waiting: list[Item], batch: Batch) -> None:
        """Add moves that are like those before them. `waiting` is empty, or ends with the first of them."""
        for item in waiting:
            self.add(item)
        self.join_what_recurs()
        places, columns, _ = batch
        if waiting:
            self.moves.keep(0, len(self.moves) - 1)
        self.moves.extend(places, columns.get("source"), columns["target"], columns.get("disk"))
        self.runs[-1].stop = len(self.moves)
        if "step" in columns:
            self.runs[-1].last_step = int(columns["step"][-1])

    def join_what_recurs(self) -> None:
        """Join a last run of one move to the run before it, if the same thing stands before each of their moves."""
        if len(self.runs) < 2:
            return
        before, run = self.runs[-2:]
        is_single = len(run) == 1 and (len(before) == 1 or before.gap_recurs)
        goes_on = (
            (before.last_step or 0) + (run.gap.first is not None)
            >= (run.first_step or 0) - 1
            >= (before.last_step or 0) - 1
        )
        if (
            is_single
            and run.gap.is_like(before.gap)
            and (goes_on or run.label != before.label)
            and run.is_wordless == before.is_wordless
        ):
            before.stop, before.gap_recurs = run.stop, True
            before.form, before.label, before.last_step = run.form, run.label, run.last_step
            self.runs.pop()
