"""The moves of a small transfer as bytes, worked out once for all transfers of its shape.

Transfers share a shape if they carry as many disks, and their pegs come in the same order in the alphabet.
With many pegs a transfer seldom recurs, but its shape does, and one `translate` renames all of its moves.
"""

from functools import cache
from itertools import product

from hanoi.model import PEGS
from hanoi.solver.rules import Rules, Transfer

MOST_MOVES = 1 << 11  # so few that a byte can number their disks, and calls nest only a dozen deep
PAIRS = tuple(product(PEGS, repeat=2))  # a way is an index into these
_COUNTING = bytes(range(256)) * 2

Pegs = tuple[str, str, str]  # source, target and spares
Pattern = tuple[bytes, bytes]  # each move's disk, from 0 for the transfer's smallest, and each move's way


@cache
def _renaming(pegs: str) -> bytes:
    """The table that turns ways among A, B, C, ... into ways among these pegs."""
    places = [PEGS.index(peg) for peg in pegs.ljust(len(PEGS), "A")]
    return bytes([len(PEGS) * source + target for source in places for target in places]).ljust(256)


@cache
def _closed_up(source: str, target: str, spares: str) -> tuple[Pegs, bytes]:
    """What the pegs would be called if there were no others, and the renaming that undoes it."""
    pegs = "".join(sorted(source + target + spares))
    source, target = PEGS[pegs.index(source)], PEGS[pegs.index(target)]
    return (source, target, PEGS[: len(pegs)].replace(source, "").replace(target, "")), _renaming(pegs)


class Patterns:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._by_shape: dict[tuple[int, Pegs], Pattern] = {}  # a few hundred, whatever the puzzle

    def of(self, transfer: Transfer) -> Pattern:
        low, high, source, target, spares = transfer
        if not spares:
            return b"\0", bytes([PAIRS.index((source, target))])
        pegs, renaming = _closed_up(source, target, spares)
        shape = high - low, pegs
        if shape not in self._by_shape:
            disks = ways = b""
            for part in self._rules.split(Transfer(0, high - low, *pegs)):
                its_disks, its_ways = self.of(part)
                disks += its_disks.translate(_COUNTING[part.low : part.low + 256])  # adds part.low to each
                ways += its_ways
            self._by_shape[shape] = disks, ways
        disks, ways = self._by_shape[shape]
        return disks, ways.translate(renaming)
