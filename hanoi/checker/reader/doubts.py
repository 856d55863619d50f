"""What keeps a list from being read to its end. Nothing that touches it is dropped on the way to a pass."""

from collections.abc import Iterator
from itertools import pairwise

from hanoi.checker.movelist import MoveList
from hanoi.checker.reader.attempts import Attempt, Stop
from hanoi.checker.reader.clauses import Form
from hanoi.checker.reader.items import Item
from hanoi.checker.reader.remarks import Mark
from hanoi.checker.reader.runs import Gap, Run


def first_stop(attempt: Attempt, moves: MoveList, whole: int | None) -> Stop | None:
    return min(_stops(attempt, moves, whole), default=None)


def _stops(attempt: Attempt, moves: MoveList, whole: int | None) -> Iterator[Stop]:
    if attempt.doubt:
        yield attempt.doubt
    first, last = moves[attempt.start], moves[attempt.stop - 1]
    whole_way = first[0], last[1], ""  # what a title says
    before, after = attempt.gap.last, attempt.after.first
    if before and _is_broken(before, attempt.gap):
        yield Stop(0, before.at, "garbled")
    if before and attempt.gap.touches and before.mark is Mark.ELLIPSIS and not attempt.gap.words:
        yield Stop(0, before.at, "moves_left_out")
    if before and attempt.gap.touches and _is_extra(before, first, whole_way) and attempt.runs[0].first_step != 1:
        yield Stop(0, before.at, "ambiguous.move")
    if before and whole and (before.mark, len(attempt) - whole) in ((Mark.TITLE, -1), (Mark.LEAD_IN, 1)):
        yield Stop(0, before.at, "ambiguous.move")  # read the other way, the list would have just the right length
    for earlier, run in pairwise(attempt.runs):
        for place, reason in _in_gap(earlier, run, moves):
            yield Stop(run.start - attempt.start, place, reason)
    if after and _is_broken(after, attempt.after):
        yield Stop(len(attempt), after.at, "garbled")
    if after and _is_extra(after, last, whole_way) and (attempt.after.is_touched or after.source == last[1]):
        yield Stop(len(attempt), after.at, "ambiguous.move")


def _is_broken(item: Item, gap: Gap) -> bool:
    return item.mark in (Mark.BROKEN, Mark.SCRAP) and item.mark in gap


def _is_extra(item: Item, *known: tuple[str, str, str]) -> bool:
    """Whether this mentions a move, and one that is not known already."""
    said = item.source, item.target, item.disk
    is_known = any(all(a.lower() == b.lower() or not a or not b for a, b in zip(said, it, strict=True)) for it in known)
    return item.mark is Mark.MENTION and item.layout is not None and not is_known


def _in_gap(earlier: Run, run: Run, moves: MoveList) -> Iterator[tuple[int, str]]:
    gap = run.gap
    is_numbered = earlier.label == run.label and earlier.last_step is not None and run.first_step is not None
    skipped = (run.first_step or 0) - (earlier.last_step or 0) - 1 if is_numbered else None
    for mark in Mark.BROKEN, Mark.SCRAP:
        if mark in gap and skipped != 0:
            yield gap.marks[mark], "garbled"
    if Mark.COUNT in gap and run.form is Form.BARE and not run.gap_recurs:
        yield gap.marks[Mark.COUNT], "garbled"
    if Mark.ELLIPSIS in gap:
        yield gap.marks[Mark.ELLIPSIS], "moves_left_out"
    for mention in gap.mentions if skipped != 0 else ():
        if _is_extra(mention, moves[run.start - 1], moves[run.start]):
            yield mention.at, "ambiguous.move"
    if skipped and skipped > 0 and Mark.PROSE in gap and not run.gap_recurs:
        yield gap.marks[Mark.PROSE], "moves_left_out"
