import pytest

from hanoi import InputError, Position, solve
from hanoi.notation.puzzles import make_puzzle, read_puzzle, write_puzzle


@pytest.mark.parametrize(
    "position",
    ["CBB", "c b b", "ＣＢＢ", "[[], [2, 1], [3]]", "[[],[2 1],[3],]", "((), (2, 1), (3,))",
     "［［］，［２，１］，［３］］",
     [[], [2, 1], [3]], Position("CBB"), Position("CBB").stacks],
)  # fmt: skip
def test_spellings(position):
    assert solve(3).step_of(position) == 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("CB", "has 2 disks, but the puzzle has 3"),
        ("", "has 0 disks"),
        ("CXB", "names peg X, but the pegs are A to C"),
        ("D", "names peg D"),
        ("[[3, 2, 1], [1], []]", "disk 1 appears twice"),
        ("[[3, 1], [], []]", "disk 2 is missing"),
        ("[[4, 3, 2, 1], [], []]", "no disk 4"),
        ("[[3, 1, 2], [], []]", "larger disk 2 lies on smaller disk 1 on peg A"),
        ("[[3, 2, 1], []]", "2 stacks, but the puzzle has 3 pegs"),
        ("[[3, 2, 1], [], [_]]", "not a position"),
        ("[" * 50_000, "not a position"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_position_is_told_why(text, words):
    with pytest.raises(InputError, match=f"^start: .*{words}"):
        solve(3, start=text)


def test_defaults():
    assert make_puzzle(2).goal == "CC"
    assert make_puzzle(2, "C").goal == make_puzzle(2, "DD", pegs=4).goal == "AA"
    assert make_puzzle(2, "C", pegs=4).goal == "DD"
    assert [read_puzzle(words).n for words in ({}, {"start": "B"}, {"goal": "ABCA"})] == [3, 3, 4]
    assert read_puzzle({"start": "[[2], [], [1]]"}).start == "AC"
    assert write_puzzle(make_puzzle(4, "AAAA", "CCCC")) == {"n": "4"}
