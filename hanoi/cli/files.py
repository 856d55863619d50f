"""Reading files and standard input."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from hanoi.checker.report import MAX_BYTES, require_size
from hanoi.cli.output import CommandError
from hanoi.language import quoted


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


def read_text(name: str, encoding: str, limited: bool) -> str:
    with _opened(name) as file:
        data = file.read(MAX_BYTES + 1 if limited else -1)
    if limited:
        require_size(len(data))
    try:
        text = data.decode(encoding).removeprefix("\ufeff")
        if "\0" in text:  # UTF-16 without a mark passes for UTF-8
            raise UnicodeError
        return text
    except LookupError:
        raise CommandError(f"--encoding: {quoted(encoding)} is unknown. Try utf-8, utf-16 or gbk.") from None
    except UnicodeError:
        where = "standard input" if name == "-" else quoted(name)
        raise CommandError(
            f"{where} is not {encoding} text. Name its encoding with --encoding, such as utf-16, gbk or cp1252."
        ) from None
