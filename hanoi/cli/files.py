"""Reading files and standard input."""

import codecs
import glob
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypeVar

from hanoi.checker.grading import MAX_BYTES, require_size
from hanoi.cli.output import CommandError
from hanoi.language import quoted

T = TypeVar("T")

MAX_LINE_MB = 200  # JSON's escapes may make the longest list three times as long
_PIECE = 1 << 20

# No text holds a NUL. It is what UTF-16 leaves when read as UTF-8, and it stands for any bad bytes.
_NOT_TEXT = "\0"
codecs.register_error("hanoi.mark", lambda error: (_NOT_TEXT, error.end))


def expand(names: list[str]) -> list[str]:
    """Shells on Windows leave `*.txt` to the program."""
    if sys.platform != "win32":
        return names
    # A bracket may be part of a name there, and * and ? may not.
    return [found for name in names for found in sorted(glob.glob(name.replace("[", "[[]"))) or [name]]  # noqa: PTH207


def require_encoding(encoding: str) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)
    except LookupError:
        raise CommandError(f"--encoding: {quoted(encoding)} is unknown. Try utf-8, utf-16 or gbk.") from None


def read_text(name: str, encoding: str) -> str:
    with _opened(name) as file:
        data = file.read(MAX_BYTES + 1)
    require_size(len(data))
    with suppress(UnicodeError):
        if _NOT_TEXT not in (text := data.decode(encoding)):
            return text.removeprefix("\ufeff")
    raise _not_text(_called(name), encoding)


def map_lines(read: Callable[[int, Callable[[], str]], T], name: str, encoding: str) -> Iterator[T]:
    """`read(number, line)` for each line that is not blank, where `line()` gives its text once, or raises.

    The text is handed over like this so that nothing here holds it: it may be as large as memory allows.
    """
    waiting: list[T] = []  # for a first line of text: without one, the fault is the whole file's
    is_text = False
    for number, pieces in enumerate(_lines(name, encoding), 1):
        if any(map(str.strip, pieces)):
            is_text = is_text or not any(_NOT_TEXT in piece for piece in pieces)
            waiting.append(read(number, partial(_joined, pieces, f"line {number}", encoding)))
        if is_text:
            yield from waiting
            waiting.clear()
    if waiting:
        raise _not_text(_called(name), encoding)


def _lines(name: str, encoding: str) -> Iterator[list[str]]:
    """Each line in pieces, up to one more than a line may have."""
    with _opened(name) as file, io.TextIOWrapper(file, encoding, "hanoi.mark") as text:
        try:
            while piece := text.readline(_PIECE):
                pieces = [piece.removeprefix("\ufeff")]
                while not piece.endswith("\n") and (piece := text.readline(_PIECE)):
                    if len(pieces) <= MAX_LINE_MB:
                        pieces.append(piece)
                yield pieces
        except UnicodeError:  # UTF-16 without its mark
            raise _not_text(_called(name), encoding) from None


def _joined(pieces: list[str], what: str, encoding: str) -> str:
    if len(pieces) > MAX_LINE_MB:
        raise CommandError(f"{what} is over {MAX_LINE_MB} MB")
    line = "".join(pieces)
    pieces.clear()
    if _NOT_TEXT in line:
        raise _not_text(what, encoding)
    return line


def _opened(name: str) -> AbstractContextManager[BinaryIO]:
    """A file, or standard input for `-`."""
    if name != "-":
        return Path(name).open("rb")
    if sys.stdin is None:
        raise CommandError("standard input is closed.")
    if sys.platform != "win32":
        with suppress(OSError):  # left non-blocking, a pause in the input would pass for its end
            os.set_blocking(sys.stdin.fileno(), True)
    return nullcontext(sys.stdin.buffer)


def _called(name: str) -> str:
    return "standard input" if name == "-" else quoted(name)


def _not_text(what: str, encoding: str) -> CommandError:
    return CommandError(
        f"{what} is not {encoding} text. Name its encoding with --encoding, such as utf-16, gbk or cp1252."
    )
