"""The verdict on a move list. Legality and length decide it, never likeness to our own list."""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from heapq import merge
from itertools import islice, repeat
from typing import NamedTuple

from hanoi.checker.binding import Disks, Pegs, bind_disks, bind_pegs
from hanoi.checker.places import LineNumbers, MoveLines
from hanoi.checker.playing import SLICE, Played, playing
from hanoi.checker.reader.attempts import Stop
from hanoi.checker.reader.reading import Reading, reading
from hanoi.checker.replay import Replay
from hanoi.checker.slices import share
from hanoi.checker.task import Task
from hanoi.checker.verdict import Grade, Report, Verdict
from hanoi.language import Phrase
from hanoi.model import PEGS, Puzzle, is_tower
from hanoi.notation.puzzles import MAX_VARIANT_DISKS
from hanoi.solver.routes import distance
from hanoi.solver.search import can_search, searching
from hanoi.solver.solution import Solution

MAX_PASSED_OVER = 20  # lines

Distance = Callable[[str], int]  # the fewest moves from a position to the goal


class _Fault(NamedTuple):
    verdict: Verdict
    code: str
    place: int | None
    phrase: Phrase


def judging(text: str, task: Task) -> Generator[float, None, Grade]:
    puzzle, lines = task.puzzle, LineNumbers(text)
    yield from lines.counting()
    to_goal = yield from share(_measuring(puzzle), 0.0, 0.1)
    read = yield from share(reading(text, task, _shortest(puzzle, to_goal)), 0.1, 0.8)
    moves = read.moves
    pegs, disks = bind_pegs(moves, task, read.are_triples), bind_disks(moves, task)
    stop = _unbound(read, pegs, disks) or read.stop
    played = yield from share(playing(moves, stop.moves if stop else len(moves), puzzle, pegs, disks), 0.8, 0.95)

    position = played.position
    is_elsewhere = not (stop or played.illegal) and is_tower(position) and position not in (puzzle.start, puzzle.goal)
    if is_elsewhere and task.any_goal:
        puzzle, is_elsewhere = replace(puzzle, goal=position), False
        to_goal = yield from share(_measuring(puzzle), 0.95, 0.95)
    is_elsewhere = is_elsewhere and is_tower(puzzle.goal)
    names = pegs.names or task.names or tuple(puzzle.peg_names)
    fault = _fault(read, stop, played, puzzle, lines, pegs.names or PEGS)
    shortest, legal = _shortest(puzzle, to_goal), len(played.moves)
    remaining = 0 if position == puzzle.goal else to_goal(position) if to_goal else None
    first_wasted = None
    if to_goal and not is_elsewhere and legal + to_goal(position) > to_goal(puzzle.start):
        first_wasted = yield from share(_finding_waste(played.moves, puzzle, to_goal), 0.95, 0.95)
    other_n = (yield from share(_fitting(read, task, pegs, disks), 0.95, 1.0)) if fault and not stop else None

    move_lines = MoveLines(lines, moves.places)
    unused = dict.fromkeys(merge(*(islice(lines.distinct(places), MAX_PASSED_OVER) for places in read.unused)))
    report = Report(
        verdict=(
            fault.verdict if fault else Verdict.SOLVED if shortest is None or legal > shortest else Verdict.OPTIMAL
        ).value,
        moves=len(moves),
        legal=legal,
        position=position,
        fault=fault.code if fault else None,
        line=lines.of(fault.place) if fault and fault.place is not None else None,
        reason=str(fault.phrase) if fault else None,
        shortest=shortest,
        remaining=remaining,
        proven=puzzle.is_proven and shortest is not None,
        first_wasted=first_wasted,
        first_line=move_lines[0] if moves else None,
        last_line=move_lines[-1] if moves else None,
        peg_base=pegs.base,
        names=pegs.names,
        passed_over=tuple(unused)[:MAX_PASSED_OVER],
    )
    # Names that are bound by the goal would mean other pegs, were it changed.
    other_goal = position[0] if is_elsewhere and pegs.way not in ("roles", "assumed") else None
    details = [
        *([fault.phrase] if fault else []),
        *([Phrase("detail.other_goal", peg=names[PEGS.index(other_goal)])] if other_goal else []),
        *([Phrase("detail.other_n", n=other_n)] if other_n else []),
        *_lengths(report, move_lines, is_astray=not is_elsewhere and not other_n),
        *_what_was_read(report, read, pegs, disks, lines),
    ]
    excerpt = None
    if fault and fault.place is not None and fault.verdict is not Verdict.UNFINISHED:
        following = next((place for place in moves.places[legal : legal + 2] if place > fault.place), None)
        excerpt = lines.excerpt(fault.place, following)
    return Grade(
        report,
        _headline(report),
        details,
        played.moves,
        played.refused,
        puzzle,
        names,
        move_lines,
        excerpt,
        other_goal,
        other_n,
    )


def _measuring(puzzle: Puzzle) -> Generator[float, None, Distance | None]:
    if puzzle.is_classic:
        return lambda letters: distance(letters, puzzle.goal)
    return (yield from searching(puzzle)).__getitem__ if can_search(puzzle) else None


def _shortest(puzzle: Puzzle, to_goal: Distance | None) -> int | None:
    if to_goal:
        return to_goal(puzzle.start)
    return 0 if puzzle.start == puzzle.goal else None if puzzle.is_searched else Solution(puzzle).length


def _unbound(read: Reading, pegs: Pegs, disks: Disks) -> Stop | None:
    if pegs.way == "unknown":
        return Stop(0, read.moves.places[0], "ambiguous.pegs")
    return Stop(0, read.moves.places[0], "ambiguous.disks") if disks.way == "reversed" else None


def _fault(
    read: Reading, stop: Stop | None, played: Played, puzzle: Puzzle, lines: LineNumbers, names: Sequence[str]
) -> _Fault | None:
    """The earliest fault."""
    position, places = played.position, read.moves.places
    if played.illegal:
        place = places[len(played.moves)]
        phrase = Phrase("fault.illegal", move=len(played.moves) + 1, line=lines.of(place), why=played.illegal.phrase)
        return _Fault(Verdict.ILLEGAL, played.illegal.code, place, phrase)
    if stop:
        phrase = Phrase(f"fault.{stop.reason}", line=lines.of(stop.place))
        return _Fault(Verdict.UNREADABLE, stop.reason.partition(".")[0], stop.place, phrase)
    if position == puzzle.goal:
        return None
    if not places:
        return _Fault(Verdict.UNREADABLE, "no_moves", None, Phrase("fault.no_moves"))
    line = lines.of(places[-1])
    if is_tower(position) and is_tower(puzzle.goal):
        peg, goal = (names[PEGS.index(letters[0])] for letters in (position, puzzle.goal))
        return _Fault(
            Verdict.UNFINISHED, "not_at_goal", places[-1], Phrase("fault.wrong_peg", line=line, peg=peg, goal=goal)
        )
    return _Fault(Verdict.UNFINISHED, "not_at_goal", places[-1], Phrase("fault.not_at_goal", line=line))


def _finding_waste(played: bytearray, puzzle: Puzzle, to_goal: Distance) -> Generator[float, None, int]:
    """A move gains at most one step, so what is wasted stays wasted. Go on by slices, and halve the one that has it."""
    good, bad, letters, shortest = 0, len(played), puzzle.start, to_goal(puzzle.start)
    while bad - good > 1:
        middle, board = min((good + bad) // 2, good + SLICE), Replay(puzzle, letters)
        board.run(played[good:middle], repeat(0))
        if middle + to_goal(board.letters) == shortest:
            good, letters = middle, board.letters
        else:
            bad = middle
        yield 0.0
    return bad


def _fitting(read: Reading, task: Task, pegs: Pegs, disks: Disks) -> Generator[float, None, int | None]:
    """Another number of disks for which the list is a solution: as many as it takes off the start."""
    puzzle, moves = task.puzzle, read.moves
    if not (puzzle.n and is_tower(puzzle.start) and is_tower(puzzle.goal)):
        return None
    start, n = PEGS.index(puzzle.start[0]), 0
    codes = [code for code, name in enumerate(moves.names) if pegs.of(name) == start]
    for at in range(0, len(moves), SLICE):
        n += sum(moves.sources[at : at + SLICE].count(it) - moves.targets[at : at + SLICE].count(it) for it in codes)
        yield 0.0
    if not 0 < n <= MAX_VARIANT_DISKS or n == puzzle.n:
        return None
    other = replace(task, puzzle=replace(puzzle, start=puzzle.start[0] * n, goal=puzzle.goal[0] * n))
    played = yield from playing(moves, len(moves), other.puzzle, pegs, bind_disks(moves, other))
    return n if not played.illegal and any(played.position == it.goal for it in other.puzzles) else None


def _headline(report: Report) -> Phrase:
    if report.fault or report.proven:
        return Phrase(f"verdict.{report.verdict}")
    return Phrase("verdict.solved.unmeasured" if report.shortest is None else f"verdict.{report.verdict}.unproven")


def _lengths(report: Report, lines: MoveLines, is_astray: bool) -> Iterator[Phrase]:
    """A list that solves another puzzle is not told where it went astray in this one."""
    if report.shortest is None:
        yield Phrase("detail.moves", moves=report.moves)
    else:
        key = "detail.lengths" if report.proven else "detail.lengths.unproven"
        yield Phrase(key, moves=report.moves, shortest=report.shortest)
    if report.first_wasted and is_astray:
        yield Phrase("detail.wasted", move=report.first_wasted, line=lines[report.first_wasted - 1])
    if report.remaining and report.legal and is_astray:
        yield Phrase("detail.remaining", legal=report.legal, remaining=report.remaining)


def _what_was_read(report: Report, read: Reading, pegs: Pegs, disks: Disks, lines: LineNumbers) -> Iterator[Phrase]:
    if report.first_line and report.last_line:
        key = "read.line" if report.first_line == report.last_line else "read.lines"
        yield Phrase(key, first=report.first_line, last=report.last_line)
        if pegs.names:
            names = ", ".join(
                f"{name} = {peg}" for peg, name in zip(PEGS, pegs.names, strict=False) if pegs.of(name) is not None
            )
            yield Phrase("read.assumed" if pegs.way == "assumed" else "read.names", names=names)
        elif pegs.way != "unknown":
            yield Phrase("read.letters") if pegs.base is None else Phrase("read.numbers", base=pegs.base)
        if disks.way in ("from_zero", "ranked", "unchecked"):
            yield Phrase(f"read.{disks.way}", names=", ".join(disks.ranks))
    if read.wrong_total:
        yield Phrase("read.count", line=lines.of(read.wrong_total[0]), count=read.wrong_total[1], moves=report.moves)
    if len(report.passed_over) == 1:
        yield Phrase("read.passed_over", line=report.passed_over[0])
    elif report.passed_over:
        shown = ", ".join(map(str, report.passed_over[:5])) + ", …" * (len(report.passed_over) > 5)
        yield Phrase("read.passed_over.many", lines=shown)
    if read.others:
        yield Phrase("read.others", count=read.others)
