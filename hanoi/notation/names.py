"""The user's own names for the pegs, in the order A, B, C: `L,M,R`, `left middle right`, `左、中、右`."""

import re
from collections.abc import Sequence

from hanoi.language import quoted
from hanoi.model import PEGS, refusal
from hanoi.notation.characters import plain

MAX_NAME = 40  # characters

NamesLike = str | Sequence[str]


def _tidy(name: str) -> str:
    return " ".join(plain(name).split())


def _split(text: str) -> list[str]:
    """At commas or semicolons, or else at spaces. A list may keep the brackets and quotes that code gave it."""
    text = re.sub(r"^\[([^][]*)\]$|^\(([^()]*)\)$", r"\1\2", _tidy(text)).replace(";", ",").strip()
    names = text.removesuffix(",").split(",") if "," in text else text.split()
    return [re.sub(r"""^(["'])(.*)\1$""", r"\2", name.strip()) for name in names]


def read_names(value: NamesLike, pegs: int) -> tuple[str, ...]:
    """A name for each peg. Joined with commas, they read back the same."""
    if not isinstance(value, str | list | tuple) or not all(isinstance(name, str) for name in value):
        raise TypeError("names must be a str, or a list of them")
    names = tuple(map(_tidy, _split(value) if isinstance(value, str) else value))
    if len(names) != pegs:
        raise refusal("names", "names.wrong_count", text=quoted(",".join(names)), count=len(names), pegs=pegs)
    written = _split(",".join(names))
    for index, name in enumerate(names):
        peg = PEGS[index]
        if not name:
            raise refusal("names", "names.blank", peg=peg)
        if len(name) > MAX_NAME:
            raise refusal("names", "names.too_long", text=quoted(name), limit=MAX_NAME)
        if not name.isprintable() or written[index : index + 1] != [name]:
            raise refusal("names", "names.bad", text=quoted(name))
        if (first := peg_named(name, names)) != peg:
            raise refusal("names", "names.twice", text=quoted(name), first=first or "", second=peg)
    return names


def peg_named(text: str, names: Sequence[str]) -> str | None:
    """The letter of the peg that has this name, in any case."""
    wanted = _tidy(text).casefold()
    return next((peg for peg, name in zip(PEGS, names, strict=False) if name.casefold() == wanted), None)
