import pytest

from hanoi.model import RULES
from hanoi.notation.puzzles import make_puzzle
from tests.reference import VARIANTS, ways


def test_every_rule_set_is_among_the_variants_tested():
    assert {variant.get("rules", "classic") for variant in VARIANTS} == set(RULES)


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_the_open_ways(variant):
    puzzle = make_puzzle(1, **variant)
    allowed = [a + b for a in puzzle.peg_names for b in puzzle.peg_names if puzzle.allows(a, b)]
    assert allowed == list(puzzle.ways) == ways(**variant)
