import json
import random
from decimal import Decimal

import pytest

from hanoi import check, solve
from hanoi.formats import FORMATS, write, written_size
from tests.reference import NAMES, VARIANTS, textbook


def plainly(name, first, moves):
    numbered = [(Decimal(step), *move) for step, move in enumerate(moves, first)]
    indexed = [[disk, NAMES.index(a), NAMES.index(b)] for disk, a, b in moves]
    lines = {
        "arrow": [f"{a} -> {b}" for _, a, b in moves],
        "text": [f"{step}. Move disk {disk} from {a} to {b}" for step, disk, a, b in numbered],
        "csv": ["step,disk,from,to", *(f"{step},{disk},{a},{b}" for step, disk, a, b in numbered)],
        "json": [json.dumps(indexed)],
        "judge": [str(len(moves)), *(f"{a + 1} {b + 1}" for _, a, b in indexed)],
    }
    return "".join(f"{line}\n" for line in lines[name]).encode()


@pytest.mark.parametrize("name", FORMATS)
def test_ranges_equal_plain_formatting(name):
    rng, moves = random.Random(2), textbook(16)
    ranges = [(1, len(moves)), (999, 1001), (1000, 1000), (1, 0)]
    for first, last in ranges + [sorted(rng.choices(range(1, 12_000), k=2)) for _ in range(5)]:
        expected = plainly(name, first, moves[first - 1 : last])
        assert b"".join(write(solve(16), first, last, name)) == expected
        assert written_size(solve(16), first, last, name) == len(expected)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize(
    ("n", "options", "first"),
    [(15_000, {}, 10**4400 - 70), (900, {"pegs": 8}, 9950)],
    ids=["classic", "eight pegs"],
)
def test_huge_steps_and_disks(name, n, options, first):
    solution, last = solve(n, **options), first + 150
    expected = plainly(name, first, list(solution.moves(first, last)))
    assert b"".join(write(solution, first, last, name)) == expected
    assert written_size(solution, first, last, name) == len(expected)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_every_solution_reads_back_as_optimal(name, variant):
    rng, pegs = random.Random(6), NAMES[: variant.get("pegs", 3)]
    for n in [*range(6)] * 8:
        start, goal = ("".join(rng.choices(pegs, k=1 if variant else n)) for _ in range(2))
        solution = solve(n, start=start, goal=goal, **variant)
        text = b"".join(write(solution, 1, solution.length, name)).decode()
        report = check(text, n, start=start, goal=goal, **variant)
        assert (report.verdict, report.moves) == ("optimal", solution.length), text
