"""The verdict on a move list. Legality and length decide it, never likeness to our own list."""

from dataclasses import asdict, dataclass
from itertools import islice
from typing import NamedTuple

from hanoi.checker.movelist import LETTER_A, NO_DISK, NO_PEG, MoveList
from hanoi.checker.replay import IllegalMove, Table
from hanoi.checker.tokens import Mark
from hanoi.digits import decimal
from hanoi.language import Phrase
from hanoi.model import Puzzle, is_tower, refusal
from hanoi.notation.numbers import require_int
from hanoi.notation.positions import PositionLike
from hanoi.notation.puzzles import make_puzzle
from hanoi.solver.routes import distance
from hanoi.solver.solution import Solution

MAX_MB = 64
MAX_BYTES = MAX_MB << 20


@dataclass(frozen=True)
class Report:
    """What `check` found. A field is None where it does not apply; docs/checking.md describes each."""

    verdict: str
    moves: int
    legal: int
    position: str
    fault: str | None
    line: int | None
    reason: str | None
    shortest: int
    remaining: int | None
    proven: bool
    first_wasted: int | None
    first_line: int | None
    last_line: int | None
    peg_base: int | None

    def __repr__(self) -> str:
        # The generated one raises on lengths past 4,300 digits.
        shown = (f"{name}={decimal(v) if type(v) is int else repr(v)}" for name, v in vars(self).items())
        return f"Report({', '.join(shown)})"


class Grade(NamedTuple):
    """A report, with what it takes to say it in either language and to play the list."""

    report: Report
    headline: Phrase
    details: list[Phrase]
    played: bytearray  # the legal moves, a byte each: 8 * source + target
    refused: str  # the two pegs of the illegal move, if it names two that exist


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
    start: PositionLike = "A",
    goal: PositionLike | None = None,
    pegs: int = 3,
    rules: str = "classic",
    peg_base: int | None = None,
) -> Report:
    """Find the list of moves in a text, and grade it."""
    return grade(text, make_puzzle(n, start, goal, pegs, rules), peg_base).report


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise refusal("text", "text.too_long", limit=MAX_MB)


def grade(text: str, puzzle: Puzzle, peg_base: int | None = None) -> Grade:
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__}")
    require_size(len(text) if text.isascii() else len(text[: MAX_BYTES + 1].encode(errors="replace")))
    if peg_base is not None:
        require_int(peg_base, "peg_base")
        if peg_base not in (0, 1):
            raise refusal("peg_base", "out_of_range", value=peg_base, lowest=0, highest=1)
    from hanoi.checker.lists import final_list  # late: compiling its patterns would slow every start

    listed, others = final_list(text)
    shown_base = listed.peg_base(puzzle.pegs)
    base = shown_base if peg_base is None or shown_base is None else peg_base
    played, position, fault = _play(listed, puzzle, base or 0)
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
    return Grade(report, headline, _details(report, fault, listed, others), played, fault.refused if fault else "")


def _play(listed: MoveList, puzzle: Puzzle, base: int) -> tuple[bytearray, str, _Fault | None]:
    """The leading legal moves, the position after them, and the earliest fault."""
    index: dict[int, int | None] = {first + i: i for first in (base, LETTER_A) for i in range(puzzle.pegs)}
    index[NO_PEG] = None
    table, played = Table(puzzle, puzzle.start), bytearray()
    moves = zip(listed.sources, listed.targets, listed.named_disks(), strict=True)
    try:
        for source, target, disk in islice(moves, listed.gap[0] if listed.gap else None):
            if source not in index or target not in index:
                code = target if source in index else source
                peg = str(code) if code < LETTER_A else chr(ord("A") + code - LETTER_A)
                raise IllegalMove("no_such_peg", peg=peg)
            landing = index[target] or 0
            played.append(8 * table.move(index[source], landing, None if disk == NO_DISK else disk) + landing)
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
        middle, table = (good + bad) // 2, Table(puzzle, letters)
        for move in played[good:middle]:
            table.move(move >> 3, move & 7)
        if middle + distance(table.letters, puzzle.goal) == shortest:
            good, letters = middle, table.letters
        else:
            bad = middle
    return bad


def _details(report: Report, fault: _Fault | None, listed: MoveList, others: int) -> list[Phrase]:
    """The fault, the lengths, and what was read."""
    details = [fault.phrase] if fault else []
    lengths = "detail.lengths" if report.proven else "detail.lengths.unproven"
    details.append(Phrase(lengths, moves=report.moves, shortest=report.shortest))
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


def as_json(report: Report) -> dict[str, object]:
    """Lengths become strings, since most JSON readers round past 2^53."""
    remaining = None if report.remaining is None else decimal(report.remaining)
    return asdict(report) | {"shortest": decimal(report.shortest), "remaining": remaining}
