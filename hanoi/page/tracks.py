"""Sequences of moves that the player can show at any step."""

from functools import lru_cache
from typing import Protocol

from hanoi.model import PEGS, Move, Puzzle, top_disk
from hanoi.solver.solution import Solution, walker_of
from hanoi.solver.walker import Walker


class Track(Protocol):
    length: int

    def move(self, step: int) -> Move: ...

    def letters(self, step: int) -> str: ...


class SolutionTrack:
    """A solution, read by one walker that stays where it is: the next step asked for is usually near."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.solution = Solution(puzzle)
        self.length = self.solution.length
        self._start = puzzle.start
        self._walker = walker_of(self.solution)
        self.move = lru_cache(maxsize=256)(self._move)

    def walker_at(self, step: int) -> Walker:
        if 2 * (step - self._walker.done).bit_length() > max(64, self.length.bit_length()):
            self._walker = walker_of(self.solution)  # sooner than climbing most of the stack
        self._walker.seek(step)
        return self._walker

    def _move(self, step: int) -> Move:
        return self.walker_at(step).part.move

    def letters(self, step: int) -> str:
        return self.walker_at(step).letters_after_part() if step else self._start


class ListTrack:
    """Legal moves, a byte each (8 * source + target), and then perhaps the solver's."""

    def __init__(self, start: str, moves: bytes, then: SolutionTrack | None = None) -> None:
        self.length = len(moves) + (then.length if then else 0)
        self._moves, self._then = moves, then
        self._letters, self._step = bytearray(start, "ascii"), 0

    def move(self, step: int) -> Move:
        if self._then and step > len(self._moves):
            return self._then.move(step - len(self._moves))
        source, target = divmod(self._moves[step - 1], 8)
        return Move(top_disk(self.letters(step), PEGS[target]), PEGS[source], PEGS[target])

    def letters(self, step: int) -> str:
        if self._then and step > len(self._moves):
            return self._then.letters(step - len(self._moves))
        letters = self._letters
        for move in self._moves[self._step : step]:
            letters[letters.rfind(65 + (move >> 3))] = 65 + (move & 7)
        for move in reversed(self._moves[step : self._step]):
            letters[letters.rfind(65 + (move & 7))] = 65 + (move >> 3)
        self._step = step
        return letters.decode()


def packed(pegs: str) -> bytes:
    """Moves written as pairs of pegs, `ACAB`, a byte each."""
    return bytes(8 * PEGS.index(a) + PEGS.index(b) for a, b in zip(pegs[::2], pegs[1::2], strict=True))


solved = lru_cache(maxsize=3)(SolutionTrack)
