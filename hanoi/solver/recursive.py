"""The textbook recursion, for comparison. Nothing else in the solver recurses."""

from collections.abc import Iterator

from hanoi.model import Move, refusal
from hanoi.notation.numbers import require_int

MAX_DISKS = 500  # a call per disk, within Python's default limit of 1,000


def recursive_moves(n: int) -> Iterator[Move]:
    """The moves of n disks from A to C. To reach one, it must make all those before it."""
    require_int(n, "n")
    if not 0 <= n <= MAX_DISKS:
        raise refusal("n", "out_of_range", value=n, lowest=0, highest=MAX_DISKS)
    return _carry(n, "A", "C", "B")


def _carry(n: int, source: str, target: str, spare: str) -> Iterator[Move]:
    if n > 0:
        yield from _carry(n - 1, source, spare, target)
        yield Move(n, source, target)
        yield from _carry(n - 1, spare, target, source)
