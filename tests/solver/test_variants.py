import random
from functools import cache
from itertools import product

import pytest

from hanoi import NotOnPath, solve
from hanoi.solver.routes import distance
from tests.reference import NAMES, VARIANTS, all_positions, breadth_first
from tests.solver.exactness import ties_together, walk

SMALL = [(n, variant) for variant in VARIANTS for n in range(6) if variant.get("pegs", 3) ** n < 5000]


@pytest.mark.parametrize(("n", "variant"), SMALL, ids=str)
def test_every_pair_of_pegs_equals_search(n, variant):
    for source, target in product(NAMES[: variant.get("pegs", 3)], repeat=2):
        solution = solve(n, start=source, goal=target, **variant)
        walk(solution, source * n, target * n, **variant)
        if "pegs" in variant:  # the pegs are alike, so one search serves every pair
            source, target = "A", "AB"[source != target]
        assert solution.length == breadth_first(source * n, **variant)[target * n]


@pytest.mark.parametrize("n", range(5))
def test_every_pair_of_positions_equals_search(n):
    pairs = list(product(all_positions(n), repeat=2))
    for start, goal in pairs:
        assert distance(start, goal) == breadth_first(start)[goal]
    for start, goal in pairs if n < 4 else random.Random(n).sample(pairs, 300):
        assert len(walk(solve(n, start=start, goal=goal), start, goal)) - 1 == breadth_first(start)[goal]


@pytest.mark.parametrize("options", [*VARIANTS[1:5], {"start": "ACCB", "goal": "CAAB"}], ids=str)
def test_every_other_position_is_off_the_path(options):
    solution = solve(4, **{"goal": "B"} | options)
    path = {str(solution.position(step)) for step in range(solution.length + 1)}
    for letters in set(all_positions(4, options.get("pegs", 3))) - path:
        with pytest.raises(NotOnPath):
            solution.step_of(letters)


def test_a_tied_route_moves_its_largest_disk_once():
    ties = 0
    for start, goal in product(all_positions(4), repeat=2):
        if start[0] + goal[0] in ("AC", "CB"):
            spare = ({*"ABC"} - {start[0], goal[0]}).pop() * 3
            once = breadth_first(spare)[start[1:]] + 1 + breadth_first(spare)[goal[1:]]
            twice = breadth_first(goal[0] * 3)[start[1:]] + 9 + breadth_first(start[0] * 3)[goal[1:]]
            moved = sum(move.disk == 4 for move in solve(4, start=start, goal=goal).moves())
            assert moved == (1 if once <= twice else 2)
            ties += once == twice
    assert ties


@cache
def frame_stewart(n, pegs):
    """The length, and the fewest disks to park, by trying every number."""
    if n == 1 or pegs == 3:
        return 2**n - 1, n - 1
    return min((2 * frame_stewart(k, pegs)[0] + frame_stewart(n - k, pegs - 1)[0], k) for k in range(1, n))


def frame_stewart_moves(low, high, source, target, free):
    if low == high:
        return [(low, source, target)]
    top = low + frame_stewart(high - low + 1, len(free) + 2)[1] - 1
    park, *others = sorted(free)
    return [
        *frame_stewart_moves(low, top, source, park, [*others, target]),
        *frame_stewart_moves(top + 1, high, source, target, others),
        *frame_stewart_moves(low, top, park, target, [*others, source]),
    ]


@pytest.mark.parametrize("pegs", range(4, 9))
def test_frame_stewart_parks_the_fewest_on_the_earliest_free_peg(pegs):
    rng = random.Random(pegs)
    for n in [*range(1, 40), {4: 70, 5: 150}.get(pegs, 300)]:  # the last takes several patterns
        source, target, *free = rng.sample(NAMES[:pegs], pegs)
        solution = solve(n, start=source, goal=target, pegs=pegs)
        assert list(solution.moves()) == frame_stewart_moves(1, n, source, target, free)
    for n in range(40, 250):
        assert solve(n, pegs=pegs).length == frame_stewart(n, pegs)[0]


def test_routes_between_huge_positions():
    rng = random.Random(5)
    for n in (300, 1500):
        start, goal = ("".join(rng.choices("ABC", k=n)) for _ in range(2))
        solution = solve(n, start=start, goal=goal)
        assert solution.length == solve(n, start=goal, goal=start).length
        assert str(solution.position(solution.length)) == goal
        for step in (1, rng.randint(1, solution.length)):
            ties_together(solution, step)
