"""Many moves, and one."""

import compileall
import subprocess
import sys
from collections import deque
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi import solve
from hanoi.formats import write
from hanoi.model import PEGS
from hanoi.site import PACKAGE
from hanoi.solver.solution import walker_of
from tests.benchmarks import baselines
from tests.benchmarks.measure import compare, comparisons, side_by_side

HANOI = [sys.executable, "-m", "hanoi", "moves"]
READY_BUFFER = """
import fcntl, sys
fcntl.fcntl(1, fcntl.F_SETPIPE_SZ, 1 << 20)
block = b"A -> B\\n" * 2**14
for _ in range(2**12): sys.stdout.buffer.write(block)
"""


def drain(items):
    deque(items, maxlen=0)


def iterate(items):
    for _ in items:
        pass


def discarded(*command):
    return lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def piped(*command):
    def run():
        with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
            subprocess.run(["cat"], stdin=writer.stdout, stdout=subprocess.DEVNULL, check=True)

    return run


def many_pegs(pegs, n):
    parked, names = baselines.best_splits(n, pegs), PEGS[:pegs]

    def recursion():
        return baselines.frame_stewart(1, n, "A", names[-1], names[1:-1], parked, [])

    assert [move[0] for move in recursion()] == [move.disk for move in solve(n, pegs=pegs).moves()]
    times = side_by_side(lambda: iterate(solve(n, pegs=pegs).moves()), recursion, rounds=15)
    compare(f"iterating {n:,} disks on {pegs} pegs", "Frame-Stewart's recursion in Python", *times, faster=1)


def run():
    compileall.compile_dir(PACKAGE, quiet=1)  # as installing does
    comparisons("Streams")
    with TemporaryDirectory() as folder:
        c = Path(folder, "baselines")
        subprocess.run(["cc", "-O2", "-o", c, Path(__file__).with_name("baselines.c")], check=True)
        for command in [c, "recursion"], [c, "bits"]:
            assert subprocess.check_output([*command, "16"]) == subprocess.check_output([*HANOI, "16"])
        times = side_by_side(piped(*HANOI, "26"), piped(c, "recursion", "26"))
        compare("`hanoi moves 26` into a pipe", "the recursion in C, `printf`", *times, faster=5)
        times = side_by_side(piped(*HANOI, "26"), piped(sys.executable, "-c", READY_BUFFER))
        compare("the same", "as many bytes from a ready buffer", *times)
        times = side_by_side(discarded(*HANOI, "30"), discarded(c, "bits", "30"))
        compare("`hanoi moves 30`, discarded", "the bit formula in C", *times, faster=3)

    times = side_by_side(lambda: iterate(solve(22).moves()), lambda: baselines.recursion(22))
    compare("iterating `solve(22).moves()`", "the recursion in Python", *times, faster=20)
    ready = tuple(solve(22).moves())
    times = side_by_side(lambda: iterate(solve(22).moves()), lambda: iterate(ready))
    compare("the same", "as many moves from a ready tuple", *times)
    times = side_by_side(lambda: drain(walker_of(solve(18)).take(2**18 - 1, 1)), lambda: baselines.recursion(18))
    compare("18 disks, without blocks", "the recursion in Python", *times)
    for pegs, n in (4, 100), (5, 250), (6, 500), (7, 750), (8, 1000):
        many_pegs(pegs, n)

    for name, lines in ("csv", baselines.csv_lines), ("text", baselines.text_lines):
        assert b"".join(write(solve(22), 1, 5000, name)).endswith(lines(range(1, 5001)))
        times = side_by_side(
            lambda name=name: drain(write(solve(22), 1, 2**22 - 1, name)),
            lambda lines=lines: drain(baselines.in_batches(lines, 2**22 - 1)),
        )
        compare(f"`{name}`, 22 disks", "an f-string per move", *times, faster=4)

    def written(*format):
        return lambda: drain(write(solve(22), 1, 2**22 - 1, *format))

    times = side_by_side(written("第 {step} 步：{disk} 号盘，{from} 到 {to}", tuple("左中右")), written("text"))
    compare("a template with the fields of `text`, in Chinese", "`text`", *times, at_most=2)

    move, steps = solve(64).move, range(10**18, 10**18 + 200_000)
    assert move(10**18) == baselines.bit_formula(10**18)
    times = side_by_side(
        lambda: [move(k) and 0 for k in steps], lambda: [baselines.bit_formula(k) and 0 for k in steps]
    )
    compare("one `move(k)`, 64 disks", "the bit formula", *(time / len(steps) for time in times), at_most=4)
