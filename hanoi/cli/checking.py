"""The `check` command: one list, or a batch of them."""

import io
import json
from argparse import Namespace
from typing import Any

from hanoi.checker.report import as_json, grade
from hanoi.cli.files import read_text
from hanoi.cli.output import CommandError, say
from hanoi.cli.solving import puzzle_of
from hanoi.model import InputError, Position
from hanoi.notation.numbers import read_number
from hanoi.notation.puzzles import WORDS, read_puzzle

_SHOWN_DISKS = 64


def check(arguments: Namespace) -> int:
    if arguments.batch is not None:
        if arguments.n:
            raise CommandError("check --batch takes no N or FILE: each case has its own n and text.")
        return _batch(arguments)
    if not arguments.n:
        raise CommandError("check needs N, the number of disks, or --batch FILE.")
    puzzle = puzzle_of(arguments)
    text = read_text(arguments.file, arguments.encoding, limited=True)
    report, headline, details, *_ = grade(text, puzzle, _peg_base(arguments.peg_base))
    if arguments.json:
        say([json.dumps(as_json(report))])
    else:
        say(map(str, [headline, *details]))
        if report.fault and report.moves:
            say([f"The board after move {report.legal:,}:" if report.legal else "The board at the start:"])
            for peg, stack in zip(puzzle.peg_names, Position(report.position, puzzle.pegs).stacks, strict=True):
                say([" ".join([f"  {peg}:", *["..."] * (len(stack) > _SHOWN_DISKS), *map(str, stack[-_SHOWN_DISKS:])])])
    return 1 if report.fault else 0


def _peg_base(text: str) -> int | None:
    return read_number(text, "peg_base") if text else None


def _batch(arguments: Namespace) -> int:
    # Options on the command line stand in for keys that a case leaves out.
    defaults = {word: getattr(arguments, word) for word in (*WORDS, "peg_base")}
    # Not splitlines(), which also cuts at characters that JSON strings may hold.
    lines = io.StringIO(read_text(arguments.batch, arguments.encoding, limited=False), newline=None)
    say(json.dumps(_grade_case(line, number, defaults)) for number, line in enumerate(lines, 1) if line.strip())
    return 0


def _grade_case(line: str, number: int, defaults: dict[str, str]) -> dict[str, Any]:
    try:
        case = json.loads(line)
    except (ValueError, RecursionError) as error:
        return {"id": None, "error": f"line {number} is not JSON: {error}"}
    if not isinstance(case, dict):
        return {"id": None, "error": f"line {number} is not a JSON object"}
    named = {"id": case.get("id")}
    given = {word: case[word] for word in defaults if case.get(word) is not None}
    words = defaults | {word: v if isinstance(v, str) else json.dumps(v) for word, v in given.items()}
    if not words["n"].strip() or not isinstance(case.get("text"), str):
        return named | {"error": f"line {number} needs n, and text as a string"}
    try:
        return named | as_json(grade(case["text"], read_puzzle(words), _peg_base(words["peg_base"])).report)
    except InputError as error:
        return named | {"error": f"line {number}: {error}"}
