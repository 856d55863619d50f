"""The verdict on a move list. Legality and length decide it, never likeness to our own list."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from heapq import merge
from itertools import islice
from typing import NamedTuple

from hanoi.checker import details
from hanoi.checker.disks import Naming, bind_disks
from hanoi.checker.measuring import Measure, measuring
from hanoi.checker.pegs import Basis, bind_pegs
from hanoi.checker.places import Excerpt, LineNumbers, MoveLines
from hanoi.checker.playing import SLICE, Played, playing
from hanoi.checker.reader.attempts import Stop
from hanoi.checker.reader.reading import Reading, reading
from hanoi.checker.slices import share
from hanoi.checker.task import Task
from hanoi.checker.verdict import Grade, Report, Verdict
from hanoi.language import Phrase
from hanoi.model import PEGS, Puzzle, is_tower
from hanoi.notation.puzzles import MAX_VARIANT_DISKS

MAX_PASSED_OVER = 20  # lines


class _Fault(NamedTuple):
    verdict: Verdict
    code: str
    place: int | None
    phrase: Phrase


def judging(text: str, task: Task) -> Generator[float, None, Grade]:
    lines = LineNumbers(text)
    yield from lines.counting()
    measure = yield from share(measuring(task.puzzle), 0.0, 0.1)
    case = _Case(task, lines, (yield from share(reading(text, task, measure.shortest), 0.1, 0.8)))
    played = yield from share(case.playing(task.puzzle), 0.8, 0.95)
    if task.any_goal and case.other_tower(played, task.puzzle):
        measure = yield from share(measuring(replace(task.puzzle, goal=played.position)), 0.95, 0.96)
    puzzle, fault = measure.puzzle, case.fault(played, measure.puzzle)
    tower = case.other_tower(played, puzzle)
    wasted = None if tower else (yield from share(measure.finding_waste(played.moves, played.position), 0.96, 0.98))
    other_n = (yield from share(case.fitting(), 0.98, 1.0)) if fault else None

    report = case.report(played, measure, fault, wasted)
    # Names that were bound by the goal would mean other pegs, were it changed.
    other_goal = tower if case.pegs.basis not in (Basis.ROLES, Basis.ASSUMED) else None
    said = [fault.phrase] if fault else []
    said += [Phrase("detail.other_goal", peg=case.called(other_goal))] if other_goal else []
    said += [Phrase("detail.other_n", n=other_n)] if other_n else []
    said += [details.lengths(report)]
    said += details.progress(report, case.move_lines) if not (tower or other_n) else []  # it is on another way
    said += case.about_the_reading(report)
    return Grade(
        report=report,
        headline=details.headline(report),
        details=said,
        played=played.moves,
        refused=played.refused,
        puzzle=puzzle,
        names=case.names,
        lines=case.move_lines,
        excerpt=case.excerpt(fault, report.legal) if fault else None,
        other_goal=other_goal,
        other_n=other_n,
    )


class _Case:
    """A list that has been read, with its names bound."""

    def __init__(self, task: Task, lines: LineNumbers, read: Reading) -> None:
        self.task, self.lines, self.read, self.moves = task, lines, read, read.moves
        self.move_lines = MoveLines(lines, self.moves.places)
        self.pegs, self.disks = bind_pegs(self.moves, task, read.are_triples), bind_disks(self.moves, task.puzzle)
        self.names = self.pegs.names or task.names or tuple(task.puzzle.peg_names)
        self.stop = read.stop
        if self.pegs.basis is Basis.UNKNOWN:
            self.stop = Stop(0, self.moves.places[0], "ambiguous.pegs")
        elif self.disks.naming is Naming.REVERSED:
            self.stop = Stop(0, self.moves.places[0], "ambiguous.disks")

    def playing(self, puzzle: Puzzle) -> Generator[float, None, Played]:
        count = self.stop.moves if self.stop else len(self.moves)
        return playing(self.moves, count, puzzle, self.pegs, bind_disks(self.moves, puzzle), self.names)

    def called(self, letter: str) -> str:
        return self.names[PEGS.index(letter)]

    def other_tower(self, played: Played, puzzle: Puzzle) -> str | None:
        """The peg on which the whole list builds the tower, if that is neither its start nor its goal."""
        ends_well = not self.stop and not played.illegal and is_tower(played.position) and is_tower(puzzle.goal)
        return played.position[0] if ends_well and played.position not in (puzzle.start, puzzle.goal) else None

    def fault(self, played: Played, puzzle: Puzzle) -> _Fault | None:
        """The earliest one."""
        if played.illegal:
            at = len(played.moves)
            phrase = Phrase("fault.illegal", move=at + 1, line=self.move_lines[at], why=played.illegal.phrase)
            return _Fault(Verdict.ILLEGAL, played.illegal.code, self.moves.places[at], phrase)
        if self.stop:
            phrase = Phrase(f"fault.{self.stop.reason}", line=self.lines.of(self.stop.place))
            return _Fault(Verdict.UNREADABLE, self.stop.reason.partition(".")[0], self.stop.place, phrase)
        if played.position == puzzle.goal:
            return None
        if not self.moves:
            return _Fault(Verdict.UNREADABLE, "no_moves", None, Phrase("fault.no_moves"))
        phrase = Phrase("fault.not_at_goal", line=self.move_lines[-1])
        if is_tower(played.position) and is_tower(puzzle.goal):
            peg, goal = self.called(played.position[0]), self.called(puzzle.goal[0])
            phrase = Phrase("fault.wrong_peg", line=self.move_lines[-1], peg=peg, goal=goal)
        return _Fault(Verdict.UNFINISHED, "not_at_goal", self.moves.places[-1], phrase)

    def fitting(self) -> Generator[float, None, int | None]:
        """Another number of disks for which the list is a solution: as many as it names, or takes off the start."""
        puzzle, moves, taken, named = self.task.puzzle, self.moves, 0, set()
        if self.stop or not (puzzle.n and is_tower(puzzle.start) and is_tower(puzzle.goal)):
            return None
        starts = [code for code, name in enumerate(moves.names) if self.pegs.of(name) == PEGS.index(puzzle.start[0])]
        for at in range(0, len(moves), SLICE):
            sources, targets = moves.sources[at : at + SLICE], moves.targets[at : at + SLICE]
            taken += sum(sources.count(start) - targets.count(start) for start in starts)
            named |= set(moves.disks[at : at + SLICE])
            yield 0.0
        n = taken if moves and moves[0].source else len(named)
        if not 0 < n <= MAX_VARIANT_DISKS or n == puzzle.n:
            return None
        other = replace(self.task, puzzle=replace(puzzle, start=puzzle.start[0] * n, goal=puzzle.goal[0] * n))
        played = yield from self.playing(other.puzzle)
        return n if not played.illegal and any(played.position == it.goal for it in other.puzzles) else None

    def report(self, played: Played, measure: Measure, fault: _Fault | None, first_wasted: int | None) -> Report:
        legal, shortest = len(played.moves), measure.shortest
        solved = Verdict.OPTIMAL if shortest is not None and legal <= shortest else Verdict.SOLVED
        unused = merge(*(islice(self.lines.distinct(places), MAX_PASSED_OVER) for places in self.read.unused))
        return Report(
            verdict=(fault.verdict if fault else solved).value,
            moves=len(self.moves),
            legal=legal,
            position=played.position,
            fault=fault.code if fault else None,
            line=self.lines.of(fault.place) if fault and fault.place is not None else None,
            reason=str(fault.phrase) if fault else None,
            shortest=shortest,
            remaining=measure.remaining(played.position),
            proven=shortest is not None and measure.puzzle.is_proven,
            first_wasted=first_wasted,
            first_line=self.move_lines[0] if self.moves else None,
            last_line=self.move_lines[-1] if self.moves else None,
            peg_base=self.pegs.base,
            names=self.pegs.names,
            passed_over=tuple(dict.fromkeys(unused))[:MAX_PASSED_OVER],
        )

    def about_the_reading(self, report: Report) -> Iterator[Phrase]:
        yield from details.what_was_read(report, self.pegs, self.disks)
        if self.read.wrong_total:
            place, total = self.read.wrong_total
            yield Phrase("read.count", line=self.lines.of(place), count=total, moves=report.moves)
        yield from details.what_was_not(report, self.read.others)

    def excerpt(self, fault: _Fault, legal: int) -> Excerpt | None:
        if fault.place is None or fault.verdict is Verdict.UNFINISHED:
            return None
        following = next((place for place in self.moves.places[legal : legal + 2] if place > fault.place), None)
        return self.lines.excerpt(fault.place, following)
