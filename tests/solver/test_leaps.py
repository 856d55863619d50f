import random

import pytest

from hanoi.notation.puzzles import make_puzzle
from hanoi.solver.leaps import Leaper
from hanoi.solver.routes import route
from hanoi.solver.rules import rules_for
from hanoi.solver.solution import Solution, walker_of
from hanoi.solver.walker import Walker
from tests.reference import VARIANTS


def plain_walker(puzzle):
    return Walker(rules_for(puzzle), route(puzzle), puzzle.start)


def state(walker):
    return list(walker.stack), tuple(walker.parts), walker.index, walker.done, walker.letters


@pytest.mark.parametrize("variant", VARIANTS[:3], ids=str)
@pytest.mark.parametrize("ends", [{}, {"goal": "B"}, {"start": "CABB", "goal": "BBAC"}], ids=str)
def test_a_leap_to_any_step_ends_where_a_walk_does(ends, variant):
    puzzle = make_puzzle(4, **ends, **variant)
    solution, walker = Solution(puzzle), plain_walker(puzzle)
    for step in range(1, solution.length + 1):
        leaper = walker_of(solution)
        leaper.seek(step)
        walker.seek(step)
        assert state(leaper) == state(walker)


@pytest.mark.parametrize(
    "options",
    [*({"n": 40, **variant} for variant in VARIANTS[:3]), {"n": 36, "start": "BCAC" * 9, "goal": "ABC" * 12}],
    ids=str,
)
def test_leaps_and_steps_in_any_order(options):
    puzzle, rng, step = make_puzzle(**options), random.Random(1), 1
    solution, walker = Solution(puzzle), plain_walker(puzzle)
    leaper = walker_of(solution)
    for _ in range(150):
        step = (step + (rng.choice((-1, 1, 3)) << rng.choice((0, 0, 5, 20, 33, 38, 55)))) % solution.length + 1
        leaper.seek(step)
        walker.seek(step)
        assert state(leaper) == state(walker)


@pytest.mark.parametrize("variant", VARIANTS[:3], ids=str)
def test_a_far_step_is_not_walked_to_and_a_near_one_is(variant, monkeypatch):
    solution, calls = Solution(make_puzzle(500, **variant)), []
    leaper = walker_of(solution)
    monkeypatch.setattr(Leaper, "enter", lambda self: calls.append(self.part) or Walker.enter(self))
    for step in solution.length // 7, solution.length // 11, solution.length:
        leaper.seek(step)
    assert len(calls) <= 3
    stack = leaper.stack
    leaper.seek(solution.length - 100)
    assert leaper.stack is stack
