"""A list played on the board, as far as it is legal."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from hanoi.checker.disks import Disks
from hanoi.checker.movelist import ON_DISK, MoveList
from hanoi.checker.packed import pack
from hanoi.checker.pegs import Basis, Pegs
from hanoi.checker.replay import IllegalMove, Replay
from hanoi.language import Phrase
from hanoi.model import PEGS, Puzzle

SLICE = 16_384  # moves
_NO_PEG = 100  # no move that is packed with it is open, and two of them still fit in a byte


class Played(NamedTuple):
    moves: bytearray  # the legal ones, packed
    position: str
    illegal: IllegalMove | None = None
    refused: str = ""  # the two pegs of the illegal move, if it names two that exist


def playing(
    moves: MoveList, count: int, puzzle: Puzzle, pegs: Pegs, disks: Disks, names: Sequence[str]
) -> Generator[float, None, Played]:
    """Play the first so many moves, and yield the share that is done. A refusal calls the pegs by `names`."""
    board, played = Replay(puzzle, puzzle.start, names), bytearray()
    named = [pegs.of(name) for name in moves.names]
    sources = [_NO_PEG if peg is None else pack(peg, 0) for peg in named]
    targets = [_NO_PEG if peg is None else peg for peg in named]
    sizes = [0 if disk is None else disk or -1 for disk in map(disks.of, moves.names)]
    is_plan = any(name.startswith(ON_DISK) for name in moves.names)
    for start in range(0, count, SLICE):
        part = slice(start, min(start + SLICE, count))
        packed = bytes([sources[a] + targets[b] for a, b in zip(moves.sources[part], moves.targets[part], strict=True)])
        played += packed[: 0 if is_plan else board.run(packed, map(sizes.__getitem__, moves.disks[part]))]
        # What is left is illegal, or does not name both of its pegs.
        for source, target, disk in map(moves.__getitem__, range(len(played), part.stop)):
            try:
                played.append(_move(board, pegs, source, target, disks.of(disk), is_plan))
            except IllegalMove as illegal:
                ends = [PEGS[peg] for peg in map(pegs.of, (source, target)) if peg is not None]
                return Played(played, board.letters, illegal, "".join(ends) if len(ends) == 2 else "")
            if not len(played) % 1024:
                yield len(played) / count
        yield part.stop / count
    return Played(played, board.letters)


def _move(board: Replay, pegs: Pegs, source: str, target: str, disk: int | None, is_plan: bool) -> int:
    origin, landing = _peg(board, pegs, source) if source else None, _peg(board, pegs, target)
    if is_plan and origin is not None and board.top(origin) == disk:
        # A planner names what the disk lies on, before and after: a disk, or else the bare peg.
        if board.top(origin, 1) != _disk(source):
            raise IllegalMove("not_on_top", "not_from", disk=disk or 0, support=_support(source))
        if board.top(landing) != _disk(target):
            raise IllegalMove("not_on_top", "not_free", support=_support(target))
    return pack(board.move(origin, landing, disk), landing)


def _disk(name: str) -> int | None:
    return int(name.removeprefix(ON_DISK)[:18]) if name.startswith(ON_DISK) else None


def _support(name: str) -> Phrase:
    disk = _disk(name)
    return Phrase("illegal.a_peg", peg=name) if disk is None else Phrase("illegal.a_disk", disk=disk)


def _peg(board: Replay, pegs: Pegs, name: str) -> int:
    peg = pegs.of(name) if (disk := _disk(name)) is None else board.peg_of(disk)
    if peg is None:
        raise IllegalMove("no_such_peg", peg=(name.upper() if pegs.basis is Basis.PLAIN else name)[:40])
    return peg
