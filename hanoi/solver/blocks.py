"""The fast path: a small transfer always yields the same thing, so it is built only once."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from hanoi.model import Move
from hanoi.solver.rules import Rules, Transfer

T = TypeVar("T")

GRAIN = 1 << 14  # the most moves in a block
_BUDGET = 1 << 20  # the most moves kept
_OVERHEAD = 32  # what keeping a block costs, in moves


def concatenate(blocks: Iterable[tuple[T, ...]]) -> tuple[T, ...]:
    return sum(blocks, ())  # a transfer has at most five parts


class Blocks(Generic[T]):
    """The block of a move is `single(move)`; that of a transfer is `join` of the blocks of its parts."""

    def __init__(self, rules: Rules, single: Callable[[Move], T], join: Callable[[list[T]], T]) -> None:
        self._rules, self._single, self._join = rules, single, join
        self._built: dict[Transfer, T] = {}
        self._weight = 0

    def block(self, transfer: Transfer) -> T:
        built = self._built
        if transfer in built:
            return built[transfer]
        if self._weight > _BUDGET:
            built.clear()
            self._weight = 0
        wanted = [transfer]
        while wanted:
            part = wanted.pop()
            if part in built:
                continue
            parts = self._rules.split(part) if part.spares else ()
            if missing := [inner for inner in parts if inner not in built]:
                wanted += [part, *missing]
                continue
            built[part] = self._join([built[inner] for inner in parts]) if parts else self._single(part.move)
            self._weight += min(self._rules.size(part), GRAIN) + _OVERHEAD
        return built[transfer]
