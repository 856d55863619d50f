"""Reading files and standard input."""

import codecs
import glob
import io
import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from hanoi.checker.grading import MAX_BYTES, require_size
from hanoi.cli.output import CommandError
from hanoi.language import quoted

MAX_LINE = 200 << 20  # characters; JSON's escapes may make the longest list three times as long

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


def read_lines(name: str, encoding: str) -> Iterator[tuple[int, str | CommandError]]:
    """Each line that is not blank, with its number. An error stands in for one that cannot be read."""
    bad: list[int] = []  # these wait for a first good line: without one, the fault is the whole file's
    is_text = False
    for number, line in enumerate(_lines(name, encoding), 1):
        if not line or line.isspace():
            continue
        if _NOT_TEXT in line:
            bad.append(number)
        else:
            is_text = True
        if is_text:
            yield from ((number, _not_text(f"line {number}", encoding)) for number in bad)
            bad.clear()
        if _NOT_TEXT not in line:
            yield number, line if len(line) < MAX_LINE else CommandError(f"line {number} is over {MAX_LINE >> 20} MB")
    if bad:
        raise _not_text(_called(name), encoding)


def _lines(name: str, encoding: str) -> Iterator[str]:
    """One at a time, each cut at MAX_LINE."""
    with _opened(name) as file, io.TextIOWrapper(file, encoding, "hanoi.mark") as text:
        try:
            while line := text.readline(MAX_LINE):
                yield line.removeprefix("\ufeff")
                while line and not line.endswith("\n"):
                    line = text.readline(1 << 20)
        except UnicodeError:  # UTF-16 without its mark
            raise _not_text(_called(name), encoding) from None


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
