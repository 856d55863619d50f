"""Reading files and writing long output."""

import sys
import time
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from pathlib import Path

from hanoi.checker.report import MAX_BYTES, require_size
from hanoi.digits import brief
from hanoi.language import quoted

_QUIET_SECONDS = 0.5


class CommandError(Exception):
    """A command that cannot be carried out as given."""


def read_text(name: str, encoding: str, limited: bool) -> str:
    """A file, or standard input for `-`."""
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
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


def _widen_pipe() -> None:
    """With room for several blocks, the writer and the reader wait less for each other."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):  # it is no pipe
            fcntl.fcntl(sys.stdout, fcntl.F_SETPIPE_SZ, 1 << 20)


def stream(chunks: Iterable[bytes], size: int | None) -> None:
    """Write to standard output. Progress goes to a terminal that would otherwise show nothing."""
    write = sys.stdout.buffer.write
    _widen_pipe()
    if sys.stdout.isatty() or not sys.stderr.isatty():
        for chunk in chunks:
            write(chunk)
        return
    written, due, shown = 0, time.monotonic() + _QUIET_SECONDS, ""
    try:
        for chunk in chunks:
            written += write(chunk)
            if time.monotonic() >= due:
                due = time.monotonic() + _QUIET_SECONDS / 2
                shown = f"{brief(written // 10**6)} MB written" + (f", {100 * written // size}%" if size else "")
                print(f"\r{shown}", end="", file=sys.stderr, flush=True)
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
