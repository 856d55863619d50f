"""From a text to its list of moves."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from hanoi.checker.movelist import MoveList
from hanoi.checker.reader import bulk
from hanoi.checker.reader.attempts import Attempt, Chooser, Stop
from hanoi.checker.reader.clauses import Form
from hanoi.checker.reader.doubts import first_stop
from hanoi.checker.reader.items import Item
from hanoi.checker.reader.remarks import Mark
from hanoi.checker.reader.runs import Runs
from hanoi.checker.reader.text import answer_spans
from hanoi.checker.reader.window import Windows
from hanoi.checker.task import Task

WINDOW = 4096  # characters that are read at a time
MARGIN = 1024  # and that are looked at on either side of those
MAX_RUNS = 50_000


class Reading(NamedTuple):
    moves: MoveList
    stop: Stop | None
    unused: list[Sequence[int]]  # the places of what looked like moves and is not in the list, each in order
    others: int = 0  # attempts
    are_triples: bool = False  # like [1, 0, 2]
    wrong_total: tuple[int, int] | None = None  # the place and number of a count that disagrees with the moves


def reading(text: str, task: Task, whole: int | None) -> Generator[float, None, Reading]:
    """Yields the share that is done. `whole` is the length of a shortest solution, if that is known."""
    runs, windows = Runs(), Windows(text, task)
    for span in (yield from answer_spans(text)):
        for at in _read_span(text, span, windows, runs):
            yield at / len(text)
            if len(runs.runs) > MAX_RUNS:
                return Reading(MoveList(), Stop(0, runs.moves.places[-1], "ambiguous.scattered"), [])
    runs.join_what_recurs()
    if not runs.runs:
        broken = runs.gap.marks.get(Mark.BROKEN)
        return Reading(runs.moves, None if broken is None else Stop(0, broken, "garbled"), [runs.unused])
    chooser, moves = Chooser(runs.moves, task.puzzle.n, whole), runs.moves
    attempts = yield from chooser.attempts(runs.runs, runs.gap)
    final = chooser.final(attempts)
    stop = first_stop(final, moves, whole)
    unused = [runs.unused, moves.places[: final.start], moves.places[final.stop :]]
    moves.keep(final.start, final.stop)
    are_triples = final.runs[0].form is Form.TUPLE and final.runs[0].has_disk
    return Reading(moves, stop, list(unused), len(attempts) - 1, are_triples, _wrong_count(final, task.puzzle.n))


def _read_span(text: str, span: range, windows: Windows, runs: Runs) -> Iterator[int]:
    """Adds to the runs, and yields how far it has come."""
    behind = at = span.start
    while at < span.stop:
        stop = min(at + WINDOW, span.stop)
        stop = span.stop if stop + MARGIN >= span.stop else stop
        items = windows.read(behind, min(stop + MARGIN, span.stop))
        for item in items:
            if at <= item.anchor < stop:
                runs.add(item)
        at = stop
        behind = max((item.at for item in items if at - 2 * MARGIN <= item.at <= at - MARGIN), default=at - MARGIN)
        yield at
        for at, behind in _read_in_bulk(text, items, stop, span.stop, runs):  # noqa: B007
            yield at


def _read_in_bulk(text: str, items: list[Item], at: int, stop: int, runs: Runs) -> Iterator[tuple[int, int]]:
    """Yields where the slow way is to go on, and from where it is to look."""
    following = next((index for index, item in enumerate(items) if item.anchor >= at and not item.remark), None)
    if following is None or not (unit := bulk.learn(text, items[: following + 1])):
        return
    waiting = [item for item in items[: following + 1] if item.anchor >= at]
    start = items[following].at
    while batch := bulk.take(text, unit, start, stop, runs.runs[-1].last_step):
        runs.extend(waiting, batch)
        waiting, start = [], batch.stop
        yield start, batch.places[-bulk.SAMPLE]


def _wrong_count(attempt: Attempt, n: int) -> tuple[int, int] | None:
    """A number alone may also be the number of disks, as it was typed."""
    beside = (item for item in (attempt.gap.last, *attempt.after.counts[:1]) if item and item.remark)
    totals = {it.remark.total: it.at for it in beside if it.remark and it.remark.total not in (None, n)}
    return None if len(attempt) in totals else next(((at, total or 0) for total, at in totals.items()), None)
