from itertools import product

import pytest

from hanoi import InputError, Position
from hanoi.model import Puzzle
from hanoi.notation.names import read_names
from hanoi.notation.puzzles import make_puzzle, read_puzzle, write_puzzle
from tests.reference import all_positions


@pytest.mark.parametrize(
    "typed",
    ["L,M,R", " L, M ,R ", "L M  R", "L\tM\nR", "L，M，R", "L、M、R", "Ｌ　Ｍ　Ｒ", "L; M; R", "L,M,R,", "\ufeffL,M,R",
     "[L, M, R]", "['L', 'M', 'R']", '("L","M","R")', "“L”，“M”，“R”", ["L", " M", "Ｒ"], ("L", "M", "R")],
)  # fmt: skip
def test_names_as_they_are_typed(typed):
    assert read_names(typed, 3) == ("L", "M", "R")


@pytest.mark.parametrize(
    "names", [("left peg", "Middle peg", "右"), ("(1)", "(2)", "(3)"), ("[a]", "<b>", "=c"), ("0", "1", "2", "🗼")]
)
def test_names_are_kept_as_written(names):
    assert read_names(",".join(names), len(names)) == read_names(names, len(names)) == names


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("L,R", '"L,R" has 2 names, but the puzzle has 3 pegs'),
        ("LMR", "has 1 name,"),
        ("", "has 0 names"),
        ("a," * 100_000, "has 100,000 names"),
        ("L,,R", "peg B has no name"),
        (["L", "M", " "], "peg C has no name"),
        ("L,M,l", '"l" names both peg A and peg C'),
        ("L,M," + "R" * 41, "up to 40 characters"),
        ("L,M,\x1b[0m", '"�[0m" cannot be a name'),
        (["L", "M", "R,S"], '"R,S" cannot be a name'),
        (["[L", "M", "R]"], "cannot be a name"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_bad_names(typed, words):
    with pytest.raises(InputError) as error:
        read_names(typed, 3)
    assert error.value.field == "names"
    assert words in str(error.value)
    assert len(error.value.phrase.text("zh")) < 200


@pytest.mark.parametrize("value", [3, [0, 1, 2], b"LMR", {"L", "M", "R"}])
def test_names_are_text(value):
    with pytest.raises(TypeError):
        read_names(value, 3)


@pytest.mark.parametrize(
    ("words", "start", "goal"),
    [
        ({"names": "left,middle,right", "start": " Right", "goal": "middle"}, "CCC", "BBB"),
        ({"names": "左，中，右", "goal": "中"}, "AAA", "BBB"),
        ({"names": "1,2,3", "start": "2", "goal": "１"}, "BBB", "AAA"),
        ({"names": "C,B,A"}, "AAA", "CCC"),
        ({"names": "C,B,A", "start": "A", "goal": "B"}, "CCC", "BBB"),
        ({"names": "L,M,R", "start": "B", "goal": "abc"}, "BBB", "ABC"),
        ({"names": "L,M,R", "start": "[[3], [2], [1]]"}, "ABC", "CCC"),
        ({"names": " ", "start": "B"}, "BBB", "CCC"),
    ],
)
def test_a_name_stands_for_a_tower(words, start, goal):
    assert read_puzzle(words) == Puzzle(start, goal)
    assert make_puzzle(3, **{word: text for word, text in words.items() if text.strip()}) == Puzzle(start, goal)


def test_a_position_object_is_never_a_name():
    assert make_puzzle(1, Position("A"), names="C,B,A").start == "A"


def test_a_mistyped_name_is_shown_the_names():
    with pytest.raises(InputError, match=r'goal: "rihgt" is neither a position nor .* \(left, middle, right\)'):
        read_puzzle({"names": "left middle right", "goal": "rihgt"})


def test_the_pegs_are_checked_before_their_names():
    with pytest.raises(InputError, match="pegs: 9"):
        read_puzzle({"names": "L,M,R", "pegs": "9"})


@pytest.mark.parametrize("names", [(), ("C", "A", "B"), ("ab", "BA", "x y")])
def test_written_words_read_back(names):
    for start, goal in product(all_positions(2), repeat=2):
        assert read_puzzle(write_puzzle(Puzzle(start, goal), names)) == Puzzle(start, goal)
