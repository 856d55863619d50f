"""Plays moves by the rules, one at a time. It shares no code with the solver, so each checks the other."""

from hanoi.language import Phrase
from hanoi.model import PEGS, Position, Puzzle


class IllegalMove(Exception):
    """`code` is stable, and `phrase` says it in words."""

    def __init__(self, code: str, **values: int | str) -> None:
        self.code = code
        self.phrase = Phrase(f"illegal.{code}", **values)


class Replay:
    """Disks on pegs, which are numbered from 0."""

    def __init__(self, puzzle: Puzzle, letters: str) -> None:
        self._n = puzzle.n
        self._stacks = [list(stack) for stack in Position(letters, puzzle.pegs).stacks]
        self._allowed = [[puzzle.allows(a, b) for b in puzzle.peg_names] for a in puzzle.peg_names]
        self._letters = bytearray(letters, "ascii")

    @property
    def letters(self) -> str:
        return self._letters.decode()

    def move(self, source: int | None, target: int, disk: int | None = None) -> int:
        """Make a move and give its source, or raise IllegalMove and change nothing."""
        if disk is not None and not 1 <= disk <= self._n:
            raise IllegalMove("no_such_disk", disk=disk, n=self._n)
        if source is None:
            source = self._peg_of(disk or 0)
        origin, landing = self._stacks[source], self._stacks[target]
        if source == target:
            raise IllegalMove("same_peg", source=PEGS[source])
        if not origin:
            raise IllegalMove("empty_peg", source=PEGS[source])
        top = origin[-1]
        if disk is not None and disk != top:
            raise IllegalMove("not_on_top", disk=disk, source=PEGS[source], top=top)
        if not self._allowed[source][target]:
            raise IllegalMove("against_rules", source=PEGS[source], target=PEGS[target])
        if landing and landing[-1] < top:
            raise IllegalMove("larger_on_smaller", disk=top, under=landing[-1], target=PEGS[target])
        landing.append(origin.pop())
        self._letters[-top] = 65 + target
        return source

    def _peg_of(self, disk: int) -> int:
        return self._letters[-disk] - 65


Table = Replay  # its old name, until the page has moved
