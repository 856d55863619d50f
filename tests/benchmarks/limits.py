"""Time and memory at size, each case in a process of its own, under caps on both. Linux only."""

import json
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi import solve
from hanoi.formats import write
from tests.benchmarks.measure import duration, row, table

CAP_MB, CAP_SECONDS = 600, 240
VARIANTS = {
    "classic": {},
    "4 pegs": {"pegs": 4},
    "8 pegs": {"pegs": 8},
    "adjacent": {"rules": "adjacent"},
    "cyclic": {"rules": "cyclic"},
}
HARNESS = """
import os, random, re, sys, time
from hanoi import *
from hanoi.cli import main
{setup}
start = time.perf_counter()
result = {work}
elapsed = time.perf_counter() - start
sys.stdout.flush()
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]
print(elapsed, peak, result if type(result) is int and result < 3 else "-", file=sys.stderr)
"""


def measured(work, setup=""):
    """Seconds, the whole process's peak in MB, and the exit status if the work is a command."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (CAP_MB << 20, CAP_MB << 20))

    code = HARNESS.format(setup=setup, work=work)
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "input": code, "text": True}
    done = subprocess.run([sys.executable], preexec_fn=cap, timeout=CAP_SECONDS, check=True, **streams)
    elapsed, peak, status = done.stderr.split()[-3:]
    return float(elapsed), round(int(peak) * 1024 / 1e6), status


def random_access():
    table("Random access: time and peak memory", "puzzle", "disks", "`move`", "`position`", "`step_of`")
    puzzles = {name: f"**{options}" for name, options in VARIANTS.items()}
    puzzles["any to any"] = "start=''.join(random.choices('ABC', k=n)), goal=''.join(random.choices('ABC', k=n))"
    for name, options in puzzles.items():
        for n in [100, 1000, 10_000] + [100_000] * (name in ("classic", "any to any")):
            setup = f"random.seed(1); n = {n}; s = solve(n, {options}); k = random.randint(1, s.length)"
            works = {"s.move(k)": setup, "s.position(k)": setup, "s.step_of(p)": f"{setup}; p = s.position(k)"}
            results = (measured(work, before) for work, before in works.items())
            row(name, f"{n:,}", *(f"{duration(time)}, {peak} MB" for time, peak, _ in results))


def streaming():
    table("Streaming `arrow` output, discarded", "puzzle", "disks", "moves", "million moves a second", "peak memory")
    for name, n in [*((name, n) for name in VARIANTS for n in (1000, 10_000)), ("classic", 100_000)]:
        count = min(10**9, solve(n, **VARIANTS[name]).length)
        options = [word for key, value in VARIANTS[name].items() for word in (f"--{key}", str(value))]
        time, peak, _ = measured(f"main({['moves', str(n), '1', str(count), *options]})")
        row(name, f"{n:,}", f"{count:,}", f"{count / time / 1e6:,.1f}", f"{peak} MB")


def checking(folder):
    table("Checking a list", "format", "100,000 moves", "1,000,000 moves")
    for name in "arrow", "text", "csv", "json":
        cells = []
        for count in 10**5, 10**6:
            (folder / "list").write_bytes(b"".join(write(solve(20), 1, count, name)))
            time, peak, _ = measured(f"main(['check', '20', {str(folder / 'list')!r}])")
            cells.append(f"{duration(time)}, {peak} MB")
        row(f"`{name}`", *cells)


def batches(folder):
    table("A batch, summarised", "file", "cases", "time", "peak memory")
    text = b"".join(write(solve(10), 1, 1023, "text")).decode()
    for cases in 45, 4500:
        (folder / "batch").write_text((json.dumps({"n": 10, "text": text}) + "\n") * cases)
        time, peak, status = measured(f"main(['check', '--batch', {str(folder / 'batch')!r}, '--summary'])")
        assert status == "0"
        row(f"{(folder / 'batch').stat().st_size / 1e6:.0f} MB", f"{cases:,}", duration(time), f"{peak} MB")


def both_sides(folder):
    table("Each limit from both sides", "limit", "at it", "past it")
    densest = b"".join(write(solve(24), 1, 2**24 - 1, "judge")).partition(b"\n")[2].ljust(64 << 20)
    (folder / "at").write_bytes(densest)
    (folder / "past").write_bytes(densest + b" ")
    cases = {
        "100,000 disks": ("position 100000 3^60000", "position 100001 1"),
        "10,000 disks, variants": ("position 10000 end --rules cyclic", "position 10001 1 --rules cyclic"),
        "8 pegs": ("position 10000 end --pegs 8", "position 3 1 --pegs 9"),
        "3 pegs": ("count 3 --pegs 3 --rules adjacent", "count 3 --pegs 4 --rules adjacent"),
        "any start": (f"position 100000 end --start {'ABCB' * 25_000}", f"count 100000 --start {'A' * 100_001}"),
        "a search, 3 pegs": tuple(f"count {n} --rules cyclic --start {'B':A<{n}}" for n in (10, 11)),
        "a search, 5 pegs": tuple(f"count {n} --pegs 5 --start {'B':A<{n}}" for n in (7, 8)),
        "40,000 digits": (f"move 100000 {'1' * 30_000:0>40000}", f"move 100000 {'1' * 30_000:0>40001}"),
        "64 MB to check (16.8 million moves)": (f"check 24 {folder / 'at'}", f"check 24 {folder / 'past'}"),
    }
    for limit, lines in cases.items():
        results = [measured(f"main({line.split()})") for line in lines]
        assert [status for _, _, status in results] == ["0", "2"], limit
        row(limit, *(f"{duration(time)}, {peak} MB" for time, peak, _ in results))


def run():
    random_access()
    streaming()
    with TemporaryDirectory() as folder:
        checking(Path(folder))
        batches(Path(folder))
        both_sides(Path(folder))
