"""The old names, until the page and the command have moved to `grading`, `task` and `verdict`."""

from hanoi.checker.grading import MAX_BYTES, Grade, check, require_size
from hanoi.checker.grading import grade as grade_task
from hanoi.checker.task import Task
from hanoi.checker.verdict import Report, as_json
from hanoi.model import Puzzle

__all__ = ["MAX_BYTES", "Grade", "Report", "as_json", "check", "grade", "require_size"]


def grade(text: str, puzzle: Puzzle, peg_base: int | None = None) -> Grade:
    return grade_task(text, Task(puzzle, peg_base=peg_base))
