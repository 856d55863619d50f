"""The checker beside a few lines that know one format, and its memory on the largest texts."""

import csv
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi import check, solve
from hanoi.checker.grading import MAX_BYTES
from hanoi.formats import write
from tests.benchmarks.limits import measured
from tests.benchmarks.measure import compare, comparisons, duration, row, side_by_side, table

N = 20


def plain_check(moves):
    """With a line from MOVES, what one would write to check one format."""
    a, b, c = list(range(N + 1, 0, -1)), [N + 1], [N + 1]
    stacks = {"A": a, "B": b, "C": c, "1": a, "2": b, "3": c, 0: a, 1: b, 2: c}
    for disk, source, target in moves:
        top = stacks[source].pop()
        if top >= stacks[target][-1] or (disk and disk != top):
            return False
        stacks[target].append(top)
    return len(c) == N + 1


MOVES = {
    "arrow": lambda text: ((0, a, b) for a, _, b in map(str.split, text.splitlines())),
    "judge": lambda text: ((0, a, b) for a, b in map(str.split, text.splitlines()[1:])),
    "text": lambda text: ((int(words[3]), words[5], words[7]) for words in map(str.split, text.splitlines())),
    "csv": lambda text: ((int(disk), a, b) for _, disk, a, b in csv.reader(text.splitlines()[1:])),
    "json": json.loads,
}


def written(n, form):
    return b"".join(write(solve(n), 1, 2**n - 1, form))


def speed():
    comparisons(f"Checking {2**N - 1:,} moves")
    for name, moves in MOVES.items():
        text = written(N, name).decode()
        assert check(text, N).verdict == "optimal"
        assert plain_check(moves(text))
        times = side_by_side(lambda: check(text, N), lambda: plain_check(moves(text)))  # noqa: B023
        compare(f"`{name}`", "a checker for that format", *times, at_most=3)


def memory():
    table("Checking 64 MB", "text", "time", "peak memory")
    pairs = written(24, "judge").partition(b"\n")[2]
    texts = {
        "`1 3` lines, after an emoji": lambda: "🗼\n".encode() + pairs,
        "`1 3` lines with CRLF": lambda: pairs.replace(b"\n", b"\r\n"),
        "`1.0,3.0` lines": lambda: pairs.replace(b" ", b".0,").replace(b"\n", b".0\n"),
        "`AC` on one line, after an emoji": lambda: "🗼 ".encode() + written(25, "{from}{to}").replace(b"\n", b" "),
    }
    with TemporaryDirectory() as folder:
        file = Path(folder, "list")
        for name, text in texts.items():
            file.write_bytes(text()[:MAX_BYTES])
            time, peak, status = measured(f"main(['check', '{25 if 'AC' in name else 24}', {str(file)!r}])")
            assert status in ("0", "1"), name  # it may be cut short, but it is graded
            row(name, duration(time), f"{peak} MB")


def run():
    speed()
    memory()
