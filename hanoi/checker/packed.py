"""A move in one byte, for lists of millions. Pegs are numbered from 0."""

from hanoi.model import PEGS

# The source and target of each byte: look a move up here to unpack it.
UNPACKED = [(source, target) for source in range(len(PEGS)) for target in range(len(PEGS))]


def pack(source: int, target: int) -> int:
    return source * len(PEGS) + target


def pack_letters(pairs: str) -> bytes:
    """Moves written as pairs of pegs, `ACAB`."""
    return bytes(pack(PEGS.index(a), PEGS.index(b)) for a, b in zip(pairs[::2], pairs[1::2], strict=True))
