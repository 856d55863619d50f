"""Checks of exactness that need no pytest, so that they also run inside 32-bit Pyodide."""

import json
import random
from itertools import islice
from pathlib import Path

from hanoi import solve
from hanoi.digits import decimal, from_decimal
from hanoi.formats import write
from tests.reference import NAMES, VARIANTS, all_positions, apply, breadth_first, classic_at, textbook, trail

PUBLISHED = json.loads(Path(__file__).with_name("published.json").read_text())


def every_step_equals_the_recursion():
    for n in range(11):
        solution, moves = solve(n), textbook(n)
        assert solution.length == len(moves)
        assert list(solution.moves()) == moves
        assert [solution.move(step + 1) for step in range(len(moves))] == moves
        for step, letters in enumerate(trail("A" * n, moves)):
            assert str(solution.position(step)) == letters
            assert solution.step_of(letters) == step


def published_lengths():
    for case in PUBLISHED["lengths"]:
        options = {key: case[key] for key in ("pegs", "rules", "goal") if key in case}
        found = [solve(case["first_n"] + index, **options).length for index in range(len(case["lengths"]))]
        assert found == case["lengths"], case["source"]


def published_moves():
    for case in PUBLISHED["moves"]:
        solution, step = solve(case["n"]), int(case["step"])
        assert list(solution.move(step)) == list(next(solution.moves(step))) == case["move"], case["why"]
        if "position" in case:
            assert str(solution.position(step)) == case["position"], case["why"]
            assert solution.step_of(case["position"]) == step, case["why"]


def published_sequences():
    moves = list(solve(8).moves())
    columns = zip(*((disk, NAMES.index(a), NAMES.index(b)) for disk, a, b in moves), strict=True)
    for column, case in zip(columns, PUBLISHED["sequences"], strict=True):
        assert list(column[: len(case["terms"])]) == case["terms"], case["source"]


def published_routes():
    for case in PUBLISHED["routes"]:
        assert solve(3, start=case["start"], goal=case["goal"]).length == case["length"]
    for n, total in enumerate(PUBLISHED["distance_sums"][0]["terms"], 1):
        positions = all_positions(n)
        assert sum(solve(n, start=a, goal=b).length for a in positions for b in positions) == total


def both_sides_of_machine_words():
    solution = solve(70)
    for power in (31, 32, 53, 63, 64):
        steps = range(2**power - 2, 2**power + 3)
        moves = list(solution.moves(steps[0], steps[-1]))
        assert moves == [solution.move(step) for step in steps]
        assert trail(classic_at(70, steps[0] - 1), moves)[1:] == [classic_at(70, step) for step in steps]
        assert [solution.step_of(classic_at(70, step)) for step in steps] == list(steps)
        lines = b"".join(write(solution, steps[0], steps[-1], "csv")).decode().split()[1:]
        assert lines == [f"{step},{d},{a},{b}" for step, (d, a, b) in zip(steps, moves, strict=True)]
    assert list(islice(solution.moves(1, 2**64), 7)) == textbook(3, "A", "B", "C")


def ties_together(solution, step, **variant):
    """`move`, `moves`, `position`, `step_of` and `explain` tell one story at this step."""
    move, after = solution.move(step), str(solution.position(step))
    assert apply(str(solution.position(step - 1)), move, **variant) == after
    assert solution.step_of(after) == step
    last = min(step + 40, solution.length)
    moves = list(solution.moves(step, last))
    assert moves[0] == move
    assert trail(after, moves[1:], **variant)[-1] == str(solution.position(last))
    innermost = solution.explain(step)[-1]
    assert innermost.parts[innermost.active].move == move


def walk(solution, start, goal, **variant):
    """Every method agrees with a replay of the moves, which end at the goal."""
    moves = list(solution.moves())
    path = trail(start, moves, **variant)
    assert (path[-1], len(moves)) == (goal, solution.length)
    assert [solution.move(step) for step in range(1, len(path))] == moves
    assert [str(solution.position(step)) for step in range(len(path))] == path
    assert [solution.step_of(letters) for letters in path] == list(range(len(path)))
    return path


def searched_routes():
    assert solve(4, start="BABA", goal="D", pegs=4).length == 6
    for variant in VARIANTS[1:4]:
        solution = solve(4, start="BACA", goal="CCAB", **variant)
        walk(solution, "BACA", "CCAB", **variant)
        assert solution.length == breadth_first("BACA", **variant)["CCAB"]


def every_variant_up_to_ten_thousand_disks():
    rng = random.Random(10_000)
    for variant in VARIANTS:
        start, goal = rng.sample(NAMES[: variant.get("pegs", 3)], 2)
        solution = solve(500, start=start, goal=goal, **variant)
        for step in (rng.randint(1, solution.length), solution.length):
            ties_together(solution, step, **variant)
        assert str(solution.position(solution.length)) == goal * 500

        solution = solve(10_000, start=start, goal=goal, **variant)
        step = rng.randint(1, solution.length)
        assert solution.step_of(solution.position(step)) == from_decimal(decimal(step)) == step
        assert solution.step_of(goal) == solution.length


CHECKS = [
    every_step_equals_the_recursion,
    published_lengths,
    published_moves,
    published_sequences,
    published_routes,
    both_sides_of_machine_words,
    searched_routes,
    every_variant_up_to_ten_thousand_disks,
]
