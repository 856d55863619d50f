"""Taking a range away: how large it is, and what can be done with it."""

import shlex
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from hanoi.formats import FORMATS, write, written_size
from hanoi.language import Phrase
from hanoi.notation.numbers import write_number
from hanoi.notation.puzzles import write_puzzle
from hanoi.page.state import State, timeline
from hanoi.page.tracks import solved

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


def chunks(state: State, name: str) -> Iterator[bytes]:
    return write(solved(state.puzzle).solution, state.first, state.last, name)


def offer(state: State, name: str) -> Offer:
    solution, count = solved(state.puzzle).solution, state.last - state.first + 1
    size = written_size(solution, state.first, state.last, name) if count * _SHORTEST_MOVE <= MAX_DOWNLOAD else None
    if size is None or size > MAX_DOWNLOAD:
        return Offer(None, Phrase("export.too_large", count=count), command(state, name))
    head = b""
    for chunk in chunks(state, name):
        head += chunk[:240]
        if len(head) >= 240:
            break
    preview = "\n".join(head[:240].decode().splitlines()[:_PREVIEW_MOVES])
    summary = Phrase("export.size" if size <= MAX_COPY else "export.no_copy", count=count, size=size_text(size))
    return Offer(size, summary, preview + "\n…" * (len(preview) + 1 < size))


def size_text(size: int) -> str:
    for unit, scale in ("GB", 10**9), ("MB", 10**6), ("kB", 10**3):
        if round(size / scale * 1000, 1) >= 1000:  # not "1000.0 MB"
            return f"{size / scale:.1f} {unit}"
    return f"{size} B"


def command(state: State, name: str) -> str:
    options, length = write_puzzle(state.puzzle), solved(state.puzzle).length
    words = [
        "hanoi",
        "moves",
        options.pop("n"),
        *(write_number(end, length) for end in (state.first, state.last)),
    ]
    for option, value in (options | {"format": name}).items():
        words += [f"--{option}", value]
    return f"{shlex.join(words)} > {file_name(state, name)}"


def file_name(state: State, name: str) -> str:
    """For a format, or for a picture: `svg` or `png`."""
    if name in FORMATS:
        return f"hanoi-{state.puzzle.n}-moves.{FORMATS[name].extension}"
    step = timeline(state).made
    return f"hanoi-{state.puzzle.n}{f'-step-{step}' if step < 10**30 else ''}.{name}"


def embed_snippet(address: str, lang: str) -> str:
    title = Phrase("title").text(lang)
    return f'<iframe src="{escape(address)}" title="{title}" width="720" height="480" style="border:0"></iframe>'
