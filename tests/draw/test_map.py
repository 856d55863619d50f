import math
import re

import pytest

from hanoi import solve
from hanoi.draw.map import draw_graph, point
from hanoi.page.link import read_words
from hanoi.page.views.map import map_background
from tests.reference import all_positions, apply, legal_moves, ways


@pytest.mark.parametrize("n", range(1, 6))
def test_positions_are_distinct_and_every_move_is_one_edge_long(n):
    positions = all_positions(n)
    assert len({tuple(round(value) for value in point(letters)) for letters in positions}) == 3**n
    for letters in positions:
        for move in legal_moves(letters, ways()):
            assert math.dist(point(letters), point(apply(letters, move))) == pytest.approx(400 / (2**n - 1), rel=1e-3)
    assert draw_graph(n).count("M ") == 3 * (3**n - 1) // 2
    assert draw_graph(n, "AC").count("M ") == 3**n - 1


def test_the_classic_solution_runs_along_one_side_at_any_size():
    solution = solve(10_000)
    for seventh in range(8):
        x, y = point(str(solution.position(solution.length * seventh // 7)))
        assert (x, y) == pytest.approx((400 * seventh / 7, 346.4), abs=1e-3)


def test_the_path_and_the_range_pass_through_their_positions():
    markup = map_background(read_words({"n": "3", "rules": "cyclic", "first": "4", "last": "9"}), "en")
    places = ["{:.2f} {:.2f}".format(*point(str(solve(3, rules="cyclic").position(step)))) for step in range(22)]
    lines = {
        kind: line.split(" L ") for line, kind in re.findall(r'd="M ([^"]*)"[^>]* class="(solution|chosen)"', markup)
    }
    assert lines == {"solution": places, "chosen": places[3:10]}
