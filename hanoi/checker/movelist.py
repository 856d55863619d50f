"""A list as it was written, before anything is known of its legality."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain, repeat

from hanoi.checker.tokens import Mark, Written

# A peg is kept in a byte: its number as written, or LETTER_A and up, or NO_PEG.
LETTER_A, NO_PEG = 100, 255
CODES = {"": NO_PEG} | {f"{number:0{width}}": number for number in range(100) for width in (1, 2)}
CODES |= {chr(ord(a) + index): LETTER_A + index for a in "Aa" for index in range(26)}
NO_DISK = -1


@dataclass
class MoveList:
    """In columns, since there may be millions of moves."""

    sources: bytearray = field(default_factory=bytearray)
    targets: bytearray = field(default_factory=bytearray)
    # The disk or NO_DISK; a leading number that may yet be a step is kept as -2 - number.
    # It ends at the last move that names one: the densest lists name none.
    disks: "array[int]" = field(default_factory=lambda: array("i"))
    lines: "array[int]" = field(default_factory=lambda: array("I"))
    shape: str = ""
    triples: bool = False
    last_step: int | None = None
    opener_peg: int = NO_PEG  # where the disk that made the first move is now
    marks: set[Mark] = field(default_factory=set)  # what stands before it, and how it closes
    gap: tuple[int, int, Mark] | None = None  # the first thing unreadable: moves before it, line, kind
    passed_over: int | None = None  # the first line of other text between two moves

    def __len__(self) -> int:
        return len(self.lines)

    def add(self, line: int, move: Written) -> None:
        source, target = CODES[move.source], CODES[move.target]
        disk = int(move.disk) if move.disk else -2 - int(move.lead) if move.lead else NO_DISK
        if not self.lines:
            self.shape, self.triples = move.shape, move.shape == "bracketed" and bool(move.disk)
            self.opener_peg = target
        elif disk in self.disks[:1] if source == NO_PEG else source == self.opener_peg:
            self.opener_peg = target
        self.sources.append(source)
        self.targets.append(target)
        if disk != NO_DISK:
            if len(self.disks) < len(self.lines):
                self.disks.extend(repeat(NO_DISK, len(self.lines) - len(self.disks)))
            self.disks.append(disk)
        self.lines.append(line)
        self.last_step = int(move.step) if move.step else None

    def mark_gap(self, line: int, kind: Mark) -> None:
        self.gap = self.gap or (len(self), line, kind)

    def opens_with(self, moves: list[Written]) -> bool:
        pegs = zip(self.sources, self.targets, moves, strict=False)
        return all((source, target) == (CODES[move.source], CODES[move.target]) for source, target, move in pegs)

    def named_disks(self) -> Iterable[int]:
        """The disk of each move, or NO_DISK. Leading numbers are steps if they run 1, 2, 3, ..."""
        are_steps = all(disk == -2 - step for step, disk in enumerate(self.disks, 1) if disk < NO_DISK)
        named = (disk if disk >= NO_DISK else NO_DISK if are_steps else -2 - disk for disk in self.disks)
        return chain(named, repeat(NO_DISK, len(self.lines) - len(self.disks)))

    def peg_base(self, pegs: int) -> int | None:
        """The number of the first peg, as far as the list shows; None if its pegs are letters."""
        names = {*self.sources, *self.targets}
        if min(names, default=LETTER_A) >= LETTER_A:
            return None
        return 0 if 0 in names or (pegs not in names and self.triples) else 1
