"""Which moves of a text are its list. Nothing here knows whether a move is legal."""

import re
from array import array
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from hanoi.checker.scan import Mark, Token, scan
from hanoi.checker.shapes import Written
from hanoi.notation.characters import plain

# A peg is kept in a byte: its number as written, or LETTER_A and up, or NO_PEG.
LETTER_A, NO_PEG = 100, 255
_CODES = {"": NO_PEG} | {f"{number:0{width}}": number for number in range(100) for width in (1, 2)}
_CODES |= {chr(ord(a) + index): LETTER_A + index for a in "Aa" for index in range(26)}
NO_DISK = -1

# A terminal's colour codes, and the `.0` of whole numbers that were kept as floats.
_NOISE = re.compile(r"\x1b\[[\d;]{0,20}m|\.(?<=\d\.)0{1,20}(?=[,;\t\n\])]|$)")
_OPENING = 3  # this many equal moves restate an opening
_LOOKAHEAD = 64
_WORDLESS = ("bare", "table", "bracketed")

Tokens = Iterator[tuple[int, Token]]


@dataclass
class MoveList:
    """A list as written, in columns, since there may be millions of moves."""

    sources: bytearray = field(default_factory=bytearray)
    targets: bytearray = field(default_factory=bytearray)
    # The disk or NO_DISK; a leading number that may yet be a step is kept as -2 - number.
    disks: "array[int]" = field(default_factory=lambda: array("i"))
    lines: "array[int]" = field(default_factory=lambda: array("I"))
    shape: str = ""
    triples: bool = False
    last_step: int | None = None
    opener_peg: int = NO_PEG  # where the disk that made the first move is now
    formal: bool = False  # set apart by brackets or a header, and not part of a sentence
    closed: bool = False
    gap: tuple[int, int, Mark] | None = None  # the first thing unreadable: moves before it, line, kind

    def __len__(self) -> int:
        return len(self.lines)

    def add(self, line: int, move: Written) -> None:
        source, target = _CODES[move.source], _CODES[move.target]
        disk = int(move.disk) if move.disk else -2 - int(move.lead) if move.lead else NO_DISK
        if not self.lines:
            self.shape, self.triples = move.shape, move.shape == "bracketed" and bool(move.disk)
            self.opener_peg = target
        elif disk == self.disks[0] if source == NO_PEG else source == self.opener_peg:
            self.opener_peg = target
        self.sources.append(source)
        self.targets.append(target)
        self.disks.append(disk)
        self.lines.append(line)
        if move.step:
            self.last_step = int(move.step)

    def mark_gap(self, line: int, kind: Mark) -> None:
        self.gap = self.gap or (len(self), line, kind)

    def opens_with(self, other: "MoveList", count: int) -> bool:
        return (
            min(len(self), len(other)) >= count
            and self.sources[:count] == other.sources[:count]
            and self.targets[:count] == other.targets[:count]
        )

    def is_restated_by(self, later: "MoveList") -> bool:
        """A solution does come back to its opening, but only with the first disk back where it began."""
        could_go_on = self.opener_peg == self.sources[0]
        return self.opens_with(later, min(len(self), _LOOKAHEAD if could_go_on else _OPENING))

    def is_remark_on(self, earlier: "MoveList") -> bool:
        """A few moves after the list that quote or discuss it."""
        quotes = earlier.opens_with(self, len(self))
        return len(self) < len(earlier) and (quotes or (earlier.formal and not self.formal))

    def named_disks(self) -> Iterable[int]:
        """The disk of each move, or NO_DISK. Leading numbers are steps if they run 1, 2, 3, ..."""
        if all(disk == -2 - step for step, disk in enumerate(self.disks, 1) if disk < NO_DISK):
            return (max(disk, NO_DISK) for disk in self.disks)
        return (disk if disk >= NO_DISK else -2 - disk for disk in self.disks)

    def peg_base(self, pegs: int) -> int | None:
        """The number of the first peg, as far as the list shows; None if its pegs are letters."""
        names = {*self.sources, *self.targets}
        if min(names, default=LETTER_A) >= LETTER_A:
            return None
        return 0 if 0 in names or (pegs not in names and self.triples) else 1


def _without_plans(tokens: Tokens) -> Tokens:
    """`Move disk 3 from A to C`, alone between two lines about several disks, is part of a plan."""
    for line, token in tokens:
        yield line, token
        while token is Mark.PLAN and (following := next(tokens, None)):
            line, token = following
            if isinstance(token, Written) and (after := next(tokens, None)):
                if after[1] is not Mark.PLAN:
                    yield line, token
                line, token = after
            yield line, token


def _with_lookahead(tokens: Tokens) -> Iterator[deque[tuple[int, Token]]]:
    """A window on the tokens, which each in turn heads."""
    coming = deque(islice(tokens, 4 * _LOOKAHEAD))
    for token in tokens:
        yield coming
        coming.popleft()
        coming.append(token)
    while coming:
        yield coming
        coming.popleft()


def _starts_anew(
    current: MoveList, move: Written, marks: Collection[Mark], coming: Iterable[tuple[int, Token]]
) -> bool:
    """Whether this move begins another list, given the marks since the move before."""
    if move.step and current.last_step is not None:
        step = int(move.step)
        if step == current.last_step + 1 and not current.closed:
            return False
        if step <= current.last_step and (marks or step <= 1 < current.last_step):
            return True
    if current.closed or Mark.OPEN in marks or (current.formal and marks and move.shape != current.shape):
        return True
    if not marks:
        return False
    if (_CODES[move.source], _CODES[move.target]) != (current.sources[0], current.targets[0]):
        return False
    later = MoveList()
    for line, token in coming:
        if isinstance(token, Written) and len(later) < _LOOKAHEAD:
            later.add(line, token)
    return current.is_restated_by(later)


def _breaks(mark: Mark, shape: str) -> bool:
    """Whether such a line is a broken move, in a list of this shape."""
    return mark is Mark.GARBLED or (mark is Mark.FRAGMENT and shape in _WORDLESS)


def _first_gap(between: dict[Mark, int], shape: str) -> tuple[int, Mark] | None:
    """The first line between two moves of a list that cannot be passed over."""
    for mark, line in between.items():
        if _breaks(mark, shape) or mark is Mark.ELLIPSIS or (mark is Mark.COUNT and shape == "bare"):
            return line, mark
    return None


def _lists(text: str) -> Iterator[MoveList]:
    current = MoveList()
    between: dict[Mark, int] = {}  # the marks since the last move, each with its first line
    previous = (0, Mark.PROSE)
    for coming in _with_lookahead(_without_plans(scan(text))):
        line, token = coming[0]
        if isinstance(token, Mark):
            if token in (Mark.CLOSE, Mark.CLOSE_IN_SENTENCE):
                current.closed, current.formal = True, current.formal and token is Mark.CLOSE
            elif current and not between and _breaks(token, current.shape):
                current.mark_gap(line, token)
            between.setdefault(token, line)
            previous = line, token
            continue
        if (between or token.step) and current and _starts_anew(current, token, between, coming):
            yield current
            current = MoveList()
        if between:
            if not current:
                current.formal = Mark.OPEN in between
                between = {previous[1]: previous[0]} if _breaks(previous[1], token.shape) else {}
            if gap := _first_gap(between, token.shape):
                current.mark_gap(*gap)
            between = {}
        current.add(line, token)
    if not current and Mark.GARBLED in between:
        current.mark_gap(between[Mark.GARBLED], Mark.GARBLED)
    yield current


def final_list(text: str) -> tuple[MoveList, int]:
    """The list that the text gives as its answer, and how many others it holds."""
    lists = _lists(_NOISE.sub("", plain(text).replace("\r\n", "\n").replace("\r", "\n")))
    final, others = next(lists), 0
    for later in lists:
        others += 1
        if not later.is_remark_on(final):
            final = later
    return final, others
