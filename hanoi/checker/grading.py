"""The ways in: `check` for programs, and `grade` or `grading` for the command and the page."""

from collections.abc import Generator, Iterable, Sequence

from hanoi.checker.places import Excerpt
from hanoi.checker.slices import finish
from hanoi.checker.task import Task, means_any
from hanoi.checker.verdict import Grade, Report
from hanoi.model import check_pegs, refusal
from hanoi.notation.names import NamesLike, read_names
from hanoi.notation.positions import PositionLike
from hanoi.notation.puzzles import make_puzzle

__all__ = ["MAX_BYTES", "Excerpt", "Grade", "check", "grade", "grading", "require_size"]

MAX_MB = 64
MAX_BYTES = MAX_MB << 20
_BLOCK = 1 << 20  # characters


def check(
    text: str | Iterable[Sequence[int | str]],
    n: int,
    *,
    start: PositionLike | None = None,
    goal: PositionLike | None = None,
    pegs: int = 3,
    rules: str = "classic",
    peg_base: int | None = None,
    names: NamesLike | None = None,
) -> Report:
    """Find the list of moves in a text, and grade it. Moves or tuples are read as a text with one on each line."""
    known = None if names is None else read_names(names, check_pegs(pegs))
    any_goal = means_any(goal, known)
    puzzle = make_puzzle(n, start, None if any_goal else goal, pegs, rules, names=known)
    return grade(text if isinstance(text, str) else _as_text(text), Task(puzzle, known, any_goal, peg_base)).report


def _as_text(moves: Iterable[Sequence[int | str]]) -> str:
    if not isinstance(moves, Iterable) or isinstance(moves, bytes | bytearray):
        raise TypeError(f"text must be a str, or Moves or tuples, not {type(moves).__name__}")
    text = bytearray()
    for move in moves:
        if not isinstance(move, tuple | list):
            raise TypeError(f"each move must be a Move or a tuple, not {type(move).__name__}")
        text += f"({', '.join(map(str, move))}),\n".encode(errors="replace")
        require_size(len(text))  # the moves of 64 disks never end
    return f"[{text.decode()}]"


def require_size(size: int) -> None:
    if size > MAX_BYTES:
        raise refusal("text", "text.too_long", limit=MAX_MB)


def grade(text: str, task: Task) -> Grade:
    return finish(grading(text, task))


def grading(text: str, task: Task) -> Generator[float, None, Grade]:
    """`grade` in slices. Yields the share that is done."""
    require_size(len(text))
    size = 0
    for at in range(0, len(text), _BLOCK):
        size += len(text[at : at + _BLOCK].encode(errors="replace"))
        require_size(size)
        yield 0.0
    from hanoi.checker.judging import judging  # late: compiling the reader's patterns would slow every start

    return (yield from judging(text, task))
