"""How far positions are from the goal: by formula, by search, or not at all past the limit of the search."""

from collections.abc import Callable, Generator
from itertools import repeat
from typing import NamedTuple

from hanoi.checker.playing import SLICE
from hanoi.checker.replay import Replay
from hanoi.model import Puzzle
from hanoi.solver.routes import distance
from hanoi.solver.search import can_search, searching
from hanoi.solver.solution import Solution


class Measure(NamedTuple):
    puzzle: Puzzle
    to_goal: Callable[[str], int] | None
    shortest: int | None

    def remaining(self, position: str) -> int | None:
        return 0 if position == self.puzzle.goal else self.to_goal(position) if self.to_goal else None

    def finding_waste(self, played: bytearray, position: str) -> Generator[float, None, int | None]:
        """The first move that brought the goal no nearer.

        A move gains at most one step, so what is wasted stays wasted. Go by slices, and halve the one that has it.
        """
        if not self.to_goal or len(played) + self.to_goal(position) == self.shortest:
            return None
        good, bad, letters = 0, len(played), self.puzzle.start
        while bad - good > 1:
            middle, board = min((good + bad) // 2, good + SLICE), Replay(self.puzzle, letters)
            board.run(played[good:middle], repeat(0))
            if middle + self.to_goal(board.letters) == self.shortest:
                good, letters = middle, board.letters
            else:
                bad = middle
            yield good / len(played)
        return bad


def measuring(puzzle: Puzzle) -> Generator[float, None, Measure]:
    if puzzle.is_classic:
        return Measure(puzzle, lambda letters: distance(letters, puzzle.goal), distance(puzzle.start, puzzle.goal))
    if can_search(puzzle):
        distances = yield from searching(puzzle)
        return Measure(puzzle, distances.__getitem__, distances[puzzle.start])
    if puzzle.start == puzzle.goal:
        return Measure(puzzle, None, 0)
    return Measure(puzzle, None, None if puzzle.is_searched else Solution(puzzle).length)
