"""The verdict on a move list. Legality and length decide it, never likeness to our own list."""

import re
from bisect import bisect_left
from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from hanoi.checker.movelist import LETTER_A, NO_DISK, NO_PEG, MoveList
from hanoi.checker.packed import UNPACKED, pack
from hanoi.checker.replay import IllegalMove, Replay
from hanoi.checker.task import Task
from hanoi.checker.tokens import Mark
from hanoi.checker.verdict import Report
from hanoi.language import Phrase
from hanoi.model import Puzzle, is_tower, refusal
from hanoi.notation.positions import PositionLike
from hanoi.notation.puzzles import make_puzzle
from hanoi.solver.routes import distance
from hanoi.solver.solution import Solution

MAX_MB = 64
MAX_BYTES = MAX_MB << 20


class Excerpt(NamedTuple):
    """A fault, and a little of its line on either side. An ellipsis shows where the line is cut."""

    before: str
    fault: str
    after: str


class Grade(NamedTuple):
    """A report, with what it takes to say it in either language and to play the list."""

    report: Report
    headline: Phrase
    details: list[Phrase]  # the fault comes first
    played: bytearray  # the legal moves, packed
    refused: str  # the two pegs of the illegal move, if it names two that exist
    puzzle: Puzzle  # with the goal that the list was held to
    names: tuple[str, ...]  # what to call the pegs
    lines: Sequence[int]  # the line of each move
    excerpt: Excerpt | None
    other_goal: str | None  # the letter of the peg that would make the list right, as its goal
    other_n: int | None  # likewise, the number of disks

    def was_read(self, line: int) -> bool:
        """Whether a move was read from this line."""
        index = bisect_left(self.lines, line)
        return index < len(self.lines) and self.lines[index] == line


class _Fault(NamedTuple):
    verdict: str
    code: str
    line: int | None
    phrase: Phrase
    refused: str = ""


def check(
    text: str,
    n: int,
    *,
    start: PositionLike | None = None,
    goal: PositionLike | None = None,
    pegs: int = 3,
    rules: str = "classic",
    peg_base: int | None = None,
) -> Report:
    """Find the list of moves in a text, and grade it."""
    return grade(text, Task(make_puzzle(n, start, goal, pegs, rules), peg_base=peg_base)).report


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise refusal("text", "text.too_long", limit=MAX_MB)


def grade(text: str, task: Task) -> Grade:
    work = grading(text, task)
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: Grade = done.value
        return result


def grading(text: str, task: Task) -> Generator[float, None, Grade]:
    """`grade` in slices. Yields the share that is done."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    require_size(len(text) if text.isascii() else len(text[: MAX_BYTES + 1].encode(errors="replace")))
    from hanoi.checker.lists import final_list  # late: compiling its patterns would slow every start

    yield 0.0
    listed, others = final_list(text)
    yield 0.5
    puzzle = task.puzzle
    shown_base = listed.peg_base(puzzle.pegs)
    base = shown_base if task.peg_base is None or shown_base is None else task.peg_base
    played, position, fault = _play(listed, puzzle, base or 0)
    elsewhere = fault and fault.code == "not_at_goal" and is_tower(position) and position != puzzle.start
    if elsewhere and task.any_goal:
        puzzle, fault = replace(puzzle, goal=position), None
    shortest = Solution(puzzle).length
    remaining = distance(position, puzzle.goal) if puzzle.is_classic else None
    wasted = remaining is not None and len(played) + remaining > shortest
    report = Report(
        verdict=fault.verdict if fault else "optimal" if len(played) <= shortest else "solved",
        moves=len(listed),
        legal=len(played),
        position=position,
        fault=fault.code if fault else None,
        line=fault.line if fault else None,
        reason=str(fault.phrase) if fault else None,
        shortest=shortest,
        remaining=0 if position == puzzle.goal else remaining,
        proven=puzzle.is_proven,
        first_wasted=_first_wasted(played, puzzle, shortest) if wasted else None,
        first_line=listed.lines[0] if listed else None,
        last_line=listed.lines[-1] if listed else None,
        peg_base=base,
    )
    headline = Phrase(f"verdict.{report.verdict}{'' if fault or report.proven else '.unproven'}")
    return Grade(
        report,
        headline,
        _details(report, fault, listed, others),
        played,
        fault.refused if fault else "",
        puzzle,
        task.names or tuple(puzzle.peg_names),
        listed.lines,
        Excerpt("", re.split(r"\r\n?|\n", text)[fault.line - 1][:200], "")
        if fault and fault.line and fault.verdict != "unfinished"
        else None,
        position[0] if fault and elsewhere else None,
        None,
    )


def _play(listed: MoveList, puzzle: Puzzle, base: int) -> tuple[bytearray, str, _Fault | None]:
    """The leading legal moves, the position after them, and the earliest fault."""
    index: dict[int, int | None] = {first + i: i for first in (base, LETTER_A) for i in range(puzzle.pegs)}
    index[NO_PEG] = None
    table, played = Replay(puzzle, puzzle.start), bytearray()
    moves = zip(listed.sources, listed.targets, listed.named_disks(), strict=True)
    try:
        for source, target, disk in islice(moves, listed.gap[0] if listed.gap else None):
            if source not in index or target not in index:
                code = target if source in index else source
                peg = str(code) if code < LETTER_A else chr(ord("A") + code - LETTER_A)
                raise IllegalMove("no_such_peg", peg=peg)
            landing = index[target] or 0
            played.append(pack(table.move(index[source], landing, None if disk == NO_DISK else disk), landing))
    except IllegalMove as illegal:
        line = listed.lines[len(played)]
        phrase = Phrase("fault.illegal", move=len(played) + 1, line=line, why=illegal.phrase)
        named = index.get(source), index.get(target)
        refused = "".join(puzzle.peg_names[peg] for peg in named if peg is not None and None not in named)
        return played, table.letters, _Fault("illegal", illegal.code, line, phrase, refused)
    return played, table.letters, _ending_fault(listed, puzzle, table.letters)


def _ending_fault(listed: MoveList, puzzle: Puzzle, position: str) -> _Fault | None:
    if listed.gap:
        _, line, kind = listed.gap
        code = "moves_left_out" if kind in (Mark.ELLIPSIS, Mark.PROSE) else "garbled"
        return _Fault("unreadable", code, line, Phrase(f"fault.{code}", line=line))
    if position == puzzle.goal:
        return None
    if not listed:
        return _Fault("unreadable", "no_moves", None, Phrase("fault.no_moves"))
    line = listed.lines[-1]
    if is_tower(position) and is_tower(puzzle.goal):
        phrase = Phrase("fault.wrong_peg", line=line, peg=position[0], goal=puzzle.goal[0])
    else:
        phrase = Phrase("fault.not_at_goal", line=line)
    return _Fault("unfinished", "not_at_goal", line, phrase)


def _first_wasted(played: bytearray, puzzle: Puzzle, shortest: int) -> int:
    """A move gains at most one step, so what is wasted stays wasted, and halving finds the first."""
    good, bad, letters = 0, len(played), puzzle.start
    while bad - good > 1:
        middle, table = (good + bad) // 2, Replay(puzzle, letters)
        for move in played[good:middle]:
            table.move(*UNPACKED[move])
        if middle + distance(table.letters, puzzle.goal) == shortest:
            good, letters = middle, table.letters
        else:
            bad = middle
    return bad


def _details(report: Report, fault: _Fault | None, listed: MoveList, others: int) -> list[Phrase]:
    """The fault, the lengths, and what was read."""
    details = [fault.phrase] if fault else []
    lengths = "detail.lengths" if report.proven else "detail.lengths.unproven"
    details.append(Phrase(lengths, moves=report.moves, shortest=report.shortest or 0))
    if report.first_wasted:
        line = listed.lines[report.first_wasted - 1]
        details.append(Phrase("detail.wasted", move=report.first_wasted, line=line))
    if report.remaining and report.legal:
        details.append(Phrase("detail.remaining", legal=report.legal, remaining=report.remaining))
    if listed:
        first, last = listed.lines[0], listed.lines[-1]
        details.append(Phrase("read.line" if first == last else "read.lines", first=first, last=last))
        if listed.passed_over:
            details.append(Phrase("read.passed_over", line=listed.passed_over))
        base = report.peg_base
        details.append(Phrase("read.letters") if base is None else Phrase("read.numbers", base=base))
    if others:
        details.append(Phrase("read.others", count=others))
    return details
