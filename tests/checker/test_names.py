"""Which peg and which disk a name means."""

import pytest

from hanoi import InputError, check
from tests.checker.lists import ARROWS, joined, lines, listing

PLAN = ["d1 d2 peg3", "d2 d3 peg2", "d1 peg3 d2", "d3 peg1 peg3", "d1 d2 peg1", "d2 peg2 d3", "d1 peg1 d2"]


@pytest.mark.parametrize("template", ["{a} -> {b}", "Move disk {d} from {a} to {b}", "Lege {d} von {a} bis {b}"])
@pytest.mark.parametrize(
    "names",
    ["X Y Z", "P Q R", "L M R", "L C R", "S A D", "Left Middle Right", "source spare target", "src tmp dst", "B A E",
     "first second third", "I II III", "左 中 右", "甲 乙 丙", "А Б В", "10 11 12", "Oslo Lima Pune", "A T C", "S A T"],
)  # fmt: skip
def test_names_of_pegs(names, template):
    names = tuple(names.split())
    for n in 2, 3:
        report = check(listing(template, n, names=names), n)
        assert (report.verdict, report.names, report.peg_base) == ("optimal", names, None)


@pytest.mark.parametrize(
    "names", ["x z y", "left right centre", "source target spare", "S D H", "P R Q", "10 12 11", "9 11 10"]
)
def test_names_that_tell_their_peg_are_held_to_it(names):
    report = check(listing(names=names.split()), 3)
    assert (report.fault, report.position) == ("not_at_goal", "BBB")


def test_roles_follow_the_puzzle():
    report = check(listing(names=["src", "aux", "dst"]), 3, start="C", goal="B")
    assert (report.verdict, report.names) == ("optimal", ("aux", "dst", "src"))


def test_known_names_bind_before_any_is_assumed():
    assert check(listing(names=["home", "target", "shelf"]), 3).position == "BBB"
    assert check(listing(names=["home", "shelf", "temp"]), 3).position == "BBB"
    assert check(listing(names=["shelf", "source", "home"]), 3).fault == "empty_peg"


def test_names_that_tell_nothing_need_a_tower_to_start_from():
    report = check(listing(names=["Oslo", "Lima", "Pune"]), 3, start="AAB")
    assert (report.fault, report.line, report.legal) == ("ambiguous", 1, 0)


@pytest.mark.parametrize("text", ["left -> right", "X to Z", "Move disk 1 from source to target", "S D"])
def test_one_move_has_only_known_names_to_go_by(text):
    assert check(text, 1).verdict == "optimal"


@pytest.mark.parametrize(
    ("names", "legal", "peg"), [("ABD", 0, "D"), (["1", "2", "4"], 0, "4"), (["0", "1", "3"], 0, "3")]
)
def test_plain_names_stay_plain(names, legal, peg):
    report = check(listing(names=names), 3)
    assert (report.fault, report.legal, report.names) == ("no_such_peg", legal, None)
    assert f"no peg {peg}." in report.reason


def test_a_peg_that_is_not_there_is_named_as_the_others_are():
    assert check("a -> d", 1).reason.endswith("no peg D.")
    assert check(listing(names="xyz") + "\nz -> w", 3).reason.endswith("no peg w.")


def test_a_slip_is_no_name():
    report = check(listing(names="XYZ").replace("Y -> X", "Y -> W"), 3)
    assert (report.fault, report.line, report.names) == ("no_such_peg", 5, tuple("XYZ"))


@pytest.mark.parametrize(
    "names", [("C", "A", "B"), ("old oak", "elm", "ash tree"), ("3", "2", "1"), ("to", "from", "on")]
)
def test_given_names_win(names):
    report = check(listing(names=names).upper(), 3, names=names)
    assert (report.verdict, report.names) == ("optimal", names)


def test_letters_are_still_read_beside_given_names():
    assert check(ARROWS, 3, names="L,M,R").verdict == "optimal"
    assert check(ARROWS, 3, names="A,M,R").verdict == "optimal"
    assert check("L -> B", 1, names="L,M,R").fault == "no_such_peg"


def test_the_ends_may_be_named():
    assert check("R -> M", 1, names="L,M,R", start="R", goal="M").verdict == "optimal"
    with pytest.raises(InputError, match="2 names"):
        check("", 1, names="L,M")


def test_any_goal():
    assert check(listing(names="ACB"), 3, goal="any").verdict == "optimal"
    assert check("A -> B\nB -> A", 1, goal="any").verdict == "unfinished"
    assert check("A -> C\nC -> B", 1, goal="any").first_wasted == 1
    assert check("A -> B", 1, goal="any", rules="adjacent").shortest == 1


def with_disks(*disks):
    return joined([line.format(None, *disks) for line in lines("Move disk {{{d}}} from {a} to {b}")])


@pytest.mark.parametrize("disks", ["0 1 2", "x y z", "z y x", "small medium large", "10 20 30", "1 3 5"])
def test_names_of_disks(disks):
    text = with_disks(*disks.split())
    assert check(text, 3).verdict == "optimal"
    small, middle, _ = disks.split()
    assert check(text.replace(f"{small} from B to A", f"{middle} from B to A"), 3).line == 5


@pytest.mark.parametrize(
    ("disks", "line"), [("2 3 4", 1), ("1 2 4", 4), ("1 2 0", 4), ("0 1 3", 1), ("large medium small", 1)]
)
def test_disks_that_are_misnamed(disks, line):
    report = check(with_disks(*disks.split()), 3)
    assert (report.verdict, report.line) == ("illegal", line)


def test_letters_have_no_base():
    assert check(ARROWS, 3).peg_base is None


def test_disks_in_no_evident_order_are_not_checked():
    assert check(with_disks("red", "green", "blue"), 3).verdict == "optimal"


def plan(moves):
    return joined([f"(move {move})" for move in moves])


def test_a_planner_names_what_a_disk_lies_on():
    assert check(plan(PLAN), 3).verdict == "optimal"
    for at, move, reason in [
        (0, "d1 d3 peg3", "disk 1 does not lie on disk 3."),
        (0, "d1 peg1 peg3", "disk 1 does not lie on peg 1."),
        (2, "d1 peg3 peg2", "peg 2 is not free."),
        (6, "d1 peg1 d3", "disk 3 is not free."),
    ]:
        report = check(plan([*PLAN[:at], move, *PLAN[at + 1 :]]), 3)
        assert (report.fault, report.reason) == ("not_on_top", f"Move {at + 1}, on line {at + 1}: {reason}")
