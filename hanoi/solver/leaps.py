"""A quicker way to far steps on three pegs, where the stack may be 100,000 calls deep.

It builds what `Walker.seek` would. But a tower splits in the same way at any height, so a table takes the place of
making each call's parts, and each disk's letter is written once.
"""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from hanoi.solver.rules import Classic, Rules, Transfer
from hanoi.solver.walker import Walker

_new_tuple = tuple.__new__  # Transfer() itself takes twice as long
_BY_DIGIT = bytes.maketrans(b"01", b"\0\2")


class _Part(NamedTuple):
    """A part of a tower's transfer."""

    transfer: Transfer
    way: str  # its source and target
    largest_on: int  # the letter of the tower's largest disk meanwhile


@cache
def _parts_by_way(kind: type[Rules]) -> dict[str, list[_Part]]:
    table: dict[str, list[_Part]] = {}
    for source, target, spare in permutations("ABC"):
        table[source + target], largest_on = [], source
        for part in kind().split(Transfer(1, 2, source, target, spare)):
            table[source + target].append(_Part(part, part.source + part.target, ord(largest_on)))
            largest_on = largest_on if part.spares else part.target
    return table


def _turns(rules: Rules, tower: Transfer, step: int) -> tuple[Sequence[int], int]:
    """The index of each smaller tower that holds a step of this one, outermost first, and the step within the last."""
    if isinstance(rules, Classic):  # each binary digit above the lowest 1 picks a half
        return f"{step:0{tower.high}b}".rstrip("0")[:-1].encode().translate(_BY_DIGIT), step & -step
    table, way = _parts_by_way(type(rules)), tower.source + tower.target
    turns: list[int] = []
    for disks in range(tower.high - 1, 0, -1):
        ahead, turn = step, 0
        for part, _, _ in table[way]:
            size = rules.size_for(disks, part) if part.spares else 1
            if size >= ahead:
                break
            ahead, turn = ahead - size, turn + 1
        if not part.spares:
            break
        turns.append(turn)
        step, way = ahead, table[way][turn].way
    return turns, step


class Leaper(Walker):
    """A walker that seeks a far step afresh from the route, instead of climbing its stack and down again."""

    def __init__(self, rules: Rules, route: Sequence[Transfer], start: str) -> None:
        super().__init__(rules, route, start)
        self._on_route = Walker(rules, route, start)  # it enters no part

    def seek(self, step: int) -> None:
        if not self.stack or (step - self.done).bit_length() > 8 + len(self.letters) // 32:
            self._leap(step)
        super().seek(step)

    def _leap(self, step: int) -> None:
        """Stand before the smallest transfer that holds the step."""
        outer = self._on_route
        while outer.done >= step:
            outer.retreat()
        while outer.done + (size := self.rules.size(outer.part)) < step:
            outer.advance(size)
        self.stack, self.parts, self.index = [], outer.parts, outer.index
        self.done, self.letters = outer.done, outer.letters.copy()
        tower = self.part
        if tower.low < tower.high:
            turns, ahead = _turns(self.rules, tower, step - self.done)
            self._descend(tower, turns)
            self.done = step - ahead

    def _descend(self, tower: Transfer, turns: Sequence[int]) -> None:
        table, way = _parts_by_way(type(self.rules)), tower.source + tower.target
        stack, letters, index, disks = self.stack, self.letters, self.index, tower.high
        for turn in turns:
            stack.append((tower, index))
            (_, _, source, target, spare), way, letters[-disks] = table[way][turn]
            disks -= 1
            tower, index = _new_tuple(Transfer, (1, disks, source, target, spare)), turn
        if stack:
            self.parts, self.index = self.rules.split(stack[-1][0]), index
            self._place(tower, tower.source)
