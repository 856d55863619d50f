"""Taking a range away: how large it is, and what can be done with it."""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from hanoi.formats import FORMATS, write, written_size
from hanoi.language import Phrase
from hanoi.model import Puzzle
from hanoi.notation.numbers import write_number
from hanoi.notation.puzzles import write_puzzle
from hanoi.page.action import Kind, action
from hanoi.page.state import Export, Mode, State
from hanoi.page.timeline import timeline
from hanoi.page.tracks import solved
from hanoi.page.views import Screen

MAX_DOWNLOAD = 10**9
MAX_COPY = 10**7  # more freezes whatever it is pasted into
_SHORTEST_MOVE = 4  # bytes
_PREVIEW_MOVES = 4


class Offer(NamedTuple):
    size: int | None  # None if it is too large to download
    summary: Phrase
    preview: str  # how it begins, or else the command that writes it

    @property
    def can_copy(self) -> bool:
        return self.size is not None and self.size <= MAX_COPY


class Order(NamedTuple):
    """What is to be written."""

    puzzle: Puzzle
    first: int
    last: int
    format: str
    names: tuple[str, ...]


def order_of(state: State) -> Order:
    return Order(state.puzzle, state.first, state.last, state.export.format, state.names)


def chunks(order: Order) -> Iterator[bytes]:
    return write(solved(order.puzzle).solution, order.first, order.last, order.format, order.names)


@lru_cache(maxsize=1)
def offer(order: Order) -> Offer:
    puzzle, first, last, name, names = order
    solution, count = solved(puzzle).solution, last - first + 1
    size = written_size(solution, first, last, name, names) if count * _SHORTEST_MOVE <= MAX_DOWNLOAD else None
    if size is None or size > MAX_DOWNLOAD:
        return Offer(None, Phrase("export.too_large", count=count), _command(order))
    head = b""
    for chunk in chunks(order):
        head += chunk[:240]
        if len(head) >= 240:
            break
    preview = "\n".join(head[:240].decode(errors="ignore").splitlines()[:_PREVIEW_MOVES])
    summary = Phrase("export.size" if size <= MAX_COPY else "export.no_copy", count=count, size=size_text(size))
    return Offer(size, summary, preview + "\n…" * (len(preview.encode()) + 1 < size))


def size_text(size: int) -> str:
    for unit, scale in ("GB", 10**9), ("MB", 10**6), ("kB", 10**3):
        if round(size / scale * 1000, 1) >= 1000:  # not "1000.0 MB"
            return f"{size / scale:.1f} {unit}"
    return f"{size} B"


def _command(order: Order) -> str:
    options, length = write_puzzle(order.puzzle, order.names), solved(order.puzzle).length
    words = ["hanoi", "moves", options.pop("n"), *(write_number(end, length) for end in (order.first, order.last))]
    for option, value in (options | {"format": order.format}).items():
        words += [f"--{option}", value]
    return f"{shlex.join(words)} > {file_name(order)}"


def file_name(order: Order) -> str:
    return f"hanoi-{order.puzzle.n}-moves.{FORMATS[order.format].extension}"


def picture_name(state: State, extension: str) -> str:
    step = timeline(state).made
    return f"hanoi-{state.puzzle.n}{f'-step-{step}' if step < 10**30 else ''}.{extension}"


@action(Kind.STEP)
def set_format(state: State, name: str) -> State:
    return replace(state, export=Export(name))


@action(Kind.QUIET)
def report_written(state: State, size: str) -> State:
    return replace(state, export=state.export._replace(written=int(size)), notice=None)


@action(Kind.QUIET)
def end_download(state: State, key: str) -> State:
    """`key` is the message that says how it ended."""
    return replace(state, export=state.export._replace(written=None), notice=Phrase(key))


def follow(before: State, state: State) -> State:
    """A download ends with the dialog, or with the range that it was for."""
    if state.export.written is None or (before.dialog, order_of(before)) == (state.dialog, order_of(state)):
        return state
    return end_download.run(state, "export.cancelled")


def screen(state: State) -> Screen:
    if state.mode is not Mode.EXPLORE:
        return {}
    offered, written = offer(order_of(state)), state.export.written
    busy = written is not None
    return {
        ("format", "value"): state.export.format,
        ("format", "disabled"): busy,
        ("size", "textContent"): offered.summary.text(state.lang),
        ("preview", "textContent"): offered.preview,
        ("copy", "disabled"): offered.size is not None and not offered.can_copy,
        ("download", "disabled"): busy or offered.size is None,
        ("downloading", "hidden"): not busy,
        ("written", "@value"): f"{(written or 0) / (offered.size or 1):.3f}",
    }
