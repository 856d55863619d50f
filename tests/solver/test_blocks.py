import random
import tracemalloc
from collections import Counter, deque

import pytest

from hanoi import solve
from hanoi.formats import write
from hanoi.solver import blocks
from hanoi.solver.blocks import GRAIN
from hanoi.solver.patterns import MOST_MOVES
from hanoi.solver.solution import blocks_of, walker_of
from tests.reference import VARIANTS, textbook


def peak_memory(items):
    tracemalloc.start()
    deque(items, maxlen=0)
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size


def test_ranges_across_blocks():
    rng, moves = random.Random(1), textbook(16)
    for _ in range(10):
        first, last = sorted(rng.choices(range(1, 2**16), k=2))
        assert list(solve(16).moves(first, last)) == moves[first - 1 : last]


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_blocks_hold_what_the_walker_finds_move_by_move(variant):
    rng, solution = random.Random(1), solve(900, start="C", goal="B", **variant)
    first = rng.randrange(1, solution.length - GRAIN)
    moves, walker = list(solution.moves(first, first + GRAIN)), walker_of(solution)
    assert len(moves) == GRAIN + 1
    for index in sorted(rng.sample(range(len(moves)), 200)):
        walker.seek(first + index)
        assert moves[index] == walker.part.move


def test_a_byte_can_number_the_disks_of_any_pattern():
    assert solve(257, pegs=8).length > MOST_MOVES


@pytest.mark.parametrize("options", [{"n": 20}, {"n": 12, "rules": "cyclic"}, {"n": 200, "pegs": 5}], ids=str)
def test_each_move_is_made_into_an_item_once(options):
    solution, made = solve(**options), Counter()

    def single(move):
        made[move] += 1
        return b"."

    sizes = list(map(len, blocks_of(solution, 1, solution.length, single, b"".join)))
    assert sum(sizes) == solution.length
    assert GRAIN // 4 < max(sizes) <= GRAIN
    assert set(made.values()) == {1}


def test_a_block_that_recurs_is_handed_out_again():
    found = list(blocks_of(solve(20), 1, 2**20 - 1, lambda move: move, tuple))
    assert len({id(block) for block in found if len(block) > GRAIN // 2}) == 3  # of 63


def test_the_cache_is_emptied_so_memory_stays_flat():
    # Four pegs keep meeting new blocks. Kept, these would take twice the memory allowed here.
    assert peak_memory(write(solve(400, pegs=4), 1, 1_000_000, "{from}{to}" + " " * 300)) < 15_000_000


def test_emptying_forgets_items_too_and_changes_no_move(monkeypatch):
    solution, made = solve(100, pegs=5), []
    moves = tuple(solution.moves())
    monkeypatch.setattr(blocks, "_BUDGET", 1000)
    found = blocks_of(solution, 1, solution.length, lambda move: made.append(move) or move, tuple, 100)
    assert sum(found, ()) == moves
    assert len(made) > 1.5 * len(set(moves))


@pytest.mark.parametrize("options", [{}, {"pegs": 4}, {"pegs": 8}, {"rules": "cyclic"}], ids=str)
def test_a_few_moves_build_only_their_own_blocks(options):
    assert peak_memory(solve(400, **options).moves(1, 20)) < 300_000
