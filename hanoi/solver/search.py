"""Breadth-first search back from a goal, for the puzzles that no formula solves.

Here a position is a number in base `pegs`, whose digits are its letters. A move adds to it or takes away.
"""

from array import array
from collections.abc import Generator, Iterator
from itertools import count
from operator import add

from hanoi.model import PEGS, Puzzle, legal_moves, with_disk

MAX_POSITIONS = 100_000
_SLICE = 1024  # positions between pauses: a few milliseconds in a browser
_KEPT = 32  # searches, of at most 400 KB each
_DIGITS = str.maketrans(PEGS, "01234567")


def _number(letters: str, pegs: int) -> int:
    return int("0" + letters.translate(_DIGITS), pegs)


class Distances:
    """The fewest moves to one goal, by the letters of a position."""

    def __init__(self, by_number: list[int], pegs: int) -> None:
        self._by_number, self._pegs = array("i", by_number), pegs

    def __getitem__(self, letters: str) -> int:
        return self._by_number[_number(letters, self._pegs)]


_searched: dict[tuple[str, int, str], Distances] = {}  # the least recently used comes first


def _key(puzzle: Puzzle) -> tuple[str, int, str]:
    return puzzle.goal, puzzle.pegs, puzzle.rules


def most_disks(pegs: int) -> int:
    """The size of the largest puzzle that is searched."""
    return next(n for n in count() if pegs ** (n + 1) > MAX_POSITIONS)


def can_search(puzzle: Puzzle) -> bool:
    return puzzle.n <= most_disks(puzzle.pegs)


def needs_search(puzzle: Puzzle) -> bool:
    """Whether a search would tell more about this puzzle, and has yet to be run."""
    return not puzzle.is_classic and can_search(puzzle) and _key(puzzle) not in _searched


def _steps_back(puzzle: Puzzle) -> Generator[float, None, list[tuple[int, ...]]]:
    """For each position, what to add to reach those that are one move before it.

    It is built a disk at a time. A larger disk hinders no smaller one, and moves between pegs that they leave free.
    """
    pegs = range(puzzle.pegs)
    steps: list[tuple[int, ...]] = [()]
    occupied = [0]  # for each position, a bit for each peg that has a disk
    for _ in range(puzzle.n):
        smaller, below, steps, occupied = steps, occupied, [], []
        for peg in pegs:
            sources = [source for source in pegs if puzzle.allows(PEGS[source], PEGS[peg])]
            own = {
                bits: tuple((source - peg) * len(smaller) for source in sources if not bits & (1 << source | 1 << peg))
                for bits in set(below)
            }
            steps += map(add, smaller, map(own.__getitem__, below))
            occupied += [bits | 1 << peg for bits in below]
            yield 0.0
    return steps


def _breadth_first(puzzle: Puzzle) -> Generator[float, None, Distances]:
    steps = yield from _steps_back(puzzle)
    queue = [_number(puzzle.goal, puzzle.pegs)]
    found = [-1] * len(steps)
    found[queue[0]] = 0
    for done, position in enumerate(queue):
        for step in steps[position]:
            if found[position + step] < 0:
                found[position + step] = found[position] + 1
                queue.append(position + step)
        if not done % _SLICE:
            yield done / len(steps)
    return Distances(found, puzzle.pegs)


def searching(puzzle: Puzzle) -> Generator[float, None, Distances]:
    """The search in slices, each yielding the share done. Puzzles that differ only in their start share one."""
    key = _key(puzzle)
    result = _searched.pop(key, None) or (yield from _breadth_first(puzzle))
    _searched[key] = result
    if len(_searched) > _KEPT:
        del _searched[next(iter(_searched))]
    return result


def distances(puzzle: Puzzle) -> Distances:
    """The search in one go."""
    for _ in searching(puzzle):
        pass
    return _searched[_key(puzzle)]


def way_home(puzzle: Puzzle, letters: str) -> Iterator[str]:
    """The moves of a shortest way from a position to the goal, each as its two pegs."""
    left = distances(puzzle)
    while left[letters]:
        moves = legal_moves(letters, puzzle.ways)
        disk, source, target = min(moves, key=lambda move: left[with_disk(letters, move.disk, move.target)])
        letters = with_disk(letters, disk, target)
        yield source + target
