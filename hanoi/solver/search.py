"""Breadth-first search, for positions of a variant that lie off its solution."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from hanoi.model import Puzzle

MAX_POSITIONS = 100_000


def can_search(puzzle: Puzzle) -> bool:
    positions: int = puzzle.pegs**puzzle.n
    return positions <= MAX_POSITIONS


def _neighbours(letters: str, ways: list[tuple[str, str]]) -> Iterator[tuple[str, str, str]]:
    for source, target in ways:
        top = letters.rfind(source)
        if top > letters.rfind(target):
            yield source, target, letters[:top] + target + letters[top + 1 :]


def _ways(puzzle: Puzzle) -> list[tuple[str, str]]:
    return [way for way in permutations(puzzle.peg_names, 2) if puzzle.allows(*way)]


@lru_cache(maxsize=1)
def distances(puzzle: Puzzle) -> dict[str, int]:
    """The fewest moves to the goal from every position."""
    backwards = [(target, source) for source, target in _ways(puzzle)]
    found = {puzzle.goal: 0}
    queue = [puzzle.goal]
    for letters in queue:
        for _, _, earlier in _neighbours(letters, backwards):
            if earlier not in found:
                found[earlier] = found[letters] + 1
                queue.append(earlier)
    return found


def way_home(puzzle: Puzzle, letters: str) -> Iterator[str]:
    """The moves of a shortest way from a position to the goal, each as its two pegs."""
    left, ways = distances(puzzle), _ways(puzzle)
    while left[letters]:
        source, target, letters = min(_neighbours(letters, ways), key=lambda move: left[move[2]])
        yield source + target
