"""The `hanoi` command."""

import os
import sys

from hanoi.cli.arguments import parse
from hanoi.cli.streams import CommandError
from hanoi.language import quoted
from hanoi.model import InputError, NotOnPath


def main(argv: list[str] | None = None) -> int:
    """Exit 0 on success, 1 for a "no", and 2 for bad input."""
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        status: int | None = arguments.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        _discard_output()
        return 130
    except BrokenPipeError:
        _discard_output()
        return 0
    except (NotOnPath, InputError, CommandError, OSError) as error:
        about_file = (
            isinstance(error, OSError) and error.filename and f"{quoted(str(error.filename))}: {error.strerror}"
        )
        print(f"hanoi: {about_file or error}", file=sys.stderr)
        return 1 if isinstance(error, NotOnPath) else 2
    return status or 0


def _discard_output() -> None:
    """Python flushes once more as it exits, which would block or complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
