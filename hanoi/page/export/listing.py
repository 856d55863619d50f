"""The moves as text: how large they are, and what can be done with them."""

import shlex
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hanoi.formats import read_format, write, write_moves, written_size
from hanoi.language import Phrase
from hanoi.model import InputError, Puzzle
from hanoi.notation.numbers import write_number
from hanoi.notation.puzzles import write_puzzle
from hanoi.page.export.stretch import Stretch, stretch_of
from hanoi.page.state import Mode, State
from hanoi.page.tracks import solved

TEMPLATE = "template"  # the choice of format that stands for the user's own
MAX_DOWNLOAD = 10**9
MAX_COPY = 10**7  # more freezes whatever it is pasted into
MAX_LISTED = 20_000  # moves of a game or a list, which are written one by one
_PREVIEW_MOVES = 4


class Offer(NamedTuple):
    size: int | None  # None if it cannot be downloaded
    summary: Phrase
    preview: str = ""  # how it begins, or else the command that writes it

    @property
    def can_copy(self) -> bool:
        """The moves, or else the command."""
        return bool(self.preview) if self.size is None else self.size <= MAX_COPY


class Order(NamedTuple):
    """What is to be written."""

    puzzle: Puzzle
    mode: Mode
    stretch: Stretch
    format: str  # or a template
    names: tuple[str, ...]


def order_of(state: State) -> Order:
    chosen = state.export.template if state.export.format == TEMPLATE else state.export.format
    return Order(state.puzzle, state.mode, stretch_of(state), chosen, state.names)


def chunks(order: Order) -> Iterator[bytes]:
    puzzle, mode, stretch, form, names = order
    if mode is Mode.EXPLORE:
        return write(solved(puzzle).solution, stretch.first, stretch.last, form, names)
    return iter([write_moves(stretch.moves(), form, names)])


def copied(order: Order) -> str:
    offered = offer(order)
    return offered.preview if offered.size is None else b"".join(chunks(order)).decode()


@lru_cache(maxsize=1)
def offer(order: Order) -> Offer:
    count = order.stretch.length
    try:
        read_format(order.format)
    except InputError as error:
        return Offer(None, error.problem)
    if order.mode is not Mode.EXPLORE and count > MAX_LISTED:
        return Offer(None, Phrase("export.long_list", count=count, limit=MAX_LISTED))
    size = _size(order) if count <= MAX_DOWNLOAD else count
    if size > MAX_DOWNLOAD:
        return Offer(None, Phrase("export.too_large", count=count), _command(order))
    head = b""
    for chunk in chunks(order):
        head += chunk[:240]
        if len(head) >= 240:
            break
    preview = "\n".join(head[:240].decode(errors="ignore").splitlines()[:_PREVIEW_MOVES])
    summary = Phrase("export.size" if size <= MAX_COPY else "export.no_copy", count=count, size=size_text(size))
    return Offer(size, summary, preview + "\n…" * (len(preview.encode()) + 1 < size))


def _size(order: Order) -> int:
    puzzle, mode, stretch, form, names = order
    if mode is Mode.EXPLORE:
        return written_size(solved(puzzle).solution, stretch.first, stretch.last, form, names)
    return sum(map(len, chunks(order)))


def size_text(size: int) -> str:
    for unit, scale in ("GB", 10**9), ("MB", 10**6), ("kB", 10**3):
        if round(size / scale * 1000, 1) >= 1000:  # not "1000.0 MB"
            return f"{size / scale:.1f} {unit}"
    return f"{size} B"


def _command(order: Order) -> str:
    options, stretch = write_puzzle(order.puzzle, order.names), order.stretch
    ends = (write_number(end, stretch.track.length) for end in (stretch.first, stretch.last))
    words = ["hanoi", "moves", options.pop("n"), *ends]
    for option, value in (options | {"format": order.format}).items():
        words += [f"--{option}={value}"] if value.startswith("-") else [f"--{option}", value]
    return f"{shlex.join(words)} > {file_name(order)}"


def file_name(order: Order) -> str:
    what = "game" if order.mode is Mode.PLAY else "moves"
    return f"hanoi-{order.puzzle.n}-{what}.{read_format(order.format).extension}"
