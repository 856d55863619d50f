"""A range of moves as text, a block at a time."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from hanoi.digits import decimal
from hanoi.model import PEGS, Move
from hanoi.solver.blocks import concatenate
from hanoi.solver.solution import Solution, blocks_of

_CHUNK = 1 << 18  # bytes, at most, of step numbers in one chunk


class Format(NamedTuple):
    entry: Callable[[Move], str]  # a move, without its step number
    extension: str = "txt"
    numbered: bool = False
    head: Callable[[int], str] = lambda count: ""
    separator: str = ""  # opens every entry but the first
    foot: str = ""


FORMATS = {
    "arrow": Format(lambda m: f"{m.source} -> {m.target}\n"),
    "text": Format(lambda m: f". Move disk {m.disk} from {m.source} to {m.target}\n", numbered=True),
    "csv": Format(
        lambda m: f",{m.disk},{m.source},{m.target}\n",
        "csv",
        numbered=True,
        head=lambda count: "step,disk,from,to\n",
    ),
    "json": Format(
        lambda m: f"[{m.disk}, {PEGS.index(m.source)}, {PEGS.index(m.target)}]",
        "json",
        head=lambda count: "[",
        separator=", ",
        foot="]\n",
    ),
    "judge": Format(
        lambda m: f"{PEGS.index(m.source) + 1} {PEGS.index(m.target) + 1}\n",
        head=lambda count: f"{decimal(count)}\n",
    ),
}


def write(solution: Solution, first: int, last: int, name: str) -> Iterator[bytes]:
    """A checked range in the named format, as chunks of ASCII."""
    form = FORMATS[name]
    yield form.head(last - first + 1).encode()
    if form.numbered:
        entries: Iterator[tuple[str, ...]]
        entries = blocks_of(solution, first, last, lambda move: (form.entry(move),), concatenate)
        yield from _numbered(entries, first)
    else:
        chunks = blocks_of(solution, first, last, lambda move: (form.separator + form.entry(move)).encode(), b"".join)
        yield next(chunks, b"")[len(form.separator) :]
        yield from chunks
    yield form.foot.encode()


@lru_cache(maxsize=2)
def _units(padded: bool) -> list[str]:
    return [f"{units:03}" if padded else str(units) for units in range(1000)]


def _numbered(blocks: Iterable[tuple[str, ...]], step: int) -> Iterator[bytes]:
    """Put step numbers before entries. A thousand steps share all but three digits, which are a table."""
    thousands, units = divmod(step, 1000)
    shared = decimal(thousands) if thousands else ""
    for block in blocks:
        done = 0
        while done < len(block):
            count = min(len(block) - done, 1000 - units, _CHUNK // (len(shared) + 3))
            pieces = [shared] * (3 * count)
            pieces[1::3] = _units(thousands > 0)[units : units + count]
            pieces[2::3] = block[done : done + count]
            yield "".join(pieces).encode()
            done += count
            units += count
            if units == 1000:
                thousands, units = thousands + 1, 0
                shared = decimal(thousands)


def written_size(solution: Solution, first: int, last: int, name: str) -> int:
    """The exact number of bytes that `write` gives, found without writing them."""
    form, count = FORMATS[name], last - first + 1
    size = len(form.head(count)) + len(form.separator) * max(count - 1, 0) + len(form.foot)
    sizes: Iterator[int] = blocks_of(solution, first, last, lambda move: len(form.entry(move)), sum, count)
    size += sum(sizes)
    if form.numbered and count:
        shortest, longest = len(decimal(first)), len(decimal(last))
        size += shortest * count + sum(last - 10**digits + 1 for digits in range(shortest, longest))
    return size
