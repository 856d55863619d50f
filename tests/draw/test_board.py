import random
import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from hanoi import Move, Position
from hanoi.draw.board import draw_board, lay_out
from hanoi.draw.figure import figure
from hanoi.draw.layout import Layout
from hanoi.draw.scene import Scene, describe, move_caption
from hanoi.language import Phrase
from hanoi.notation.puzzles import make_puzzle
from tests.draw.seeing import arrows, disks, numbers, parsed, position, rods

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize(("n", "pegs"), [(0, 3), (1, 3), (9, 8), (64, 3), (64, 5)])
def test_each_disk_is_drawn_on_its_peg_in_order(n, pegs):
    letters = "".join(random.Random(n).choices("ABCDEFGH"[:pegs], k=n))
    root = ElementTree.fromstring(figure(Scene(make_puzzle(n, pegs=pegs), letters), 0))
    shapes = {int(g.get("data-disk")): g[0].attrib for g in root.iter(f"{SVG}g") if g.get("data-disk")}
    assert sorted(shapes) == list(range(1, n + 1))
    for index, stack in enumerate(Position(letters, pegs).stacks):
        boxes = [{key: float(shapes[disk][key]) for key in ("x", "y", "width", "height")} for disk in stack]
        for box in boxes:
            assert box["x"] + box["width"] / 2 == pytest.approx(960 * (index + 0.5) / pegs, abs=0.1)
        for lower, upper in pairwise(boxes):
            assert upper["width"] < lower["width"]
            assert 0 <= lower["y"] - upper["y"] - upper["height"] < 2.1
    assert all(shapes[disk]["fill"] != shapes[disk + 1]["fill"] for disk in range(1, n))


@pytest.mark.parametrize("n", [65, 130, 1000, 10_000])
@pytest.mark.parametrize("size", [(345, 170), (780, 490)])
def test_bands_account_for_every_disk_and_fit(n, size):
    rng = random.Random(n)
    for letters in "B" * n, "".join(rng.choices("ABC", k=n)):
        layout = Layout(letters, 3, *size, moved=n // 2)
        assert len(layout.pieces) < 135
        assert any(piece.single and piece.largest == n // 2 for piece in layout.pieces)
        for peg, stack in zip("ABC", Position(letters).stacks, strict=True):
            pieces = [piece for piece in layout.pieces if piece.x == layout.x(peg)]
            held = [disk for piece in pieces for disk in stack if piece.smallest <= disk <= piece.largest]
            assert held == list(stack)
            assert all(piece.top >= layout.peg_top for piece in pieces)


def test_the_move_is_marked_by_more_than_colour():
    root = ElementTree.fromstring(figure(Scene(make_puzzle(3), "CBB", Move(3, "A", "C")), 4))
    assert root.find(f"{SVG}title").text == "Step 4. Disk 3: A → C"
    assert [g.get("data-disk") for g in root.iter(f"{SVG}g") if g[0].get("stroke")] == [None, "3"]
    assert root.find(f"{SVG}g[@data-move='AC']/{SVG}text").text == "3"


def test_the_board_in_words():
    scene = Scene(make_puzzle(3), "CBB")
    assert describe(scene, "en") == "Peg A is empty. Peg B, from the bottom: 2, 1. Peg C, from the bottom: 3."


def drawn(scene, width=600, height=300):
    return ElementTree.fromstring(f"<svg>{draw_board(scene, lay_out(scene, width, height))}</svg>")


def test_pegs_go_by_their_names_which_stay_text():
    scene = Scene(make_puzzle(2), "AB", Move(1, "A", "B"), names=("<b>&", "{x}\0", "右"))
    assert [text.text for text in drawn(scene).findall("text")] == ["<b>&", "{x}�", "右"]
    assert describe(scene, "en") == "Peg <b>&, from the bottom: 2. Peg {x}�, from the bottom: 1. Peg 右 is empty."
    assert ElementTree.fromstring(figure(scene, 1)).find(f"{SVG}title").text == "Step 1. Disk 1: <b>& → {x}�"


def test_a_long_name_shrinks_and_is_then_cut_short():
    names = ("Source", "The one in the middle", "目" * 500)
    short, long, endless = drawn(Scene(make_puzzle(2), "AA", names=names), 540, 400).findall("text")
    assert (short.text, long.text) == names[:2]
    assert float(short.get("font-size")) > float(long.get("font-size")) > float(endless.get("font-size"))
    assert endless.text.strip("目") == "…"
    assert 120 < len(endless.text) * float(endless.get("font-size")) < 180


def test_names_in_right_to_left_script_do_not_turn_the_arrow_round():
    scene = Scene(make_puzzle(1), "C", Move(1, "A", "C"), names=("א", "ב", "ג"))
    assert move_caption(scene).text("en") == "Disk 1: \u2068א\u2069 → \u2068ג\u2069"


@pytest.mark.parametrize(("n", "carried"), [(5, 1), (5, 3), (5, 5), (1000, 4), (1000, 500), (1000, 999)])
def test_the_carried_disks_are_boxed_and_the_others_fade(n, carried):
    scene = Scene(make_puzzle(n), "".join(random.Random(n).choices("ABC", k=n)), carried=carried)
    root, layout = drawn(scene), lay_out(scene, 600, 300)
    boxes = [
        [float(box.get(key)) for key in ("x", "y", "width", "height")] for box in root.findall("*[@class='carried']")
    ]
    for piece in layout.pieces:
        middle = piece.top + piece.height / 2
        boxed = any(x < piece.x < x + width and y < middle < y + height for x, y, width, height in boxes)
        assert boxed == (piece.largest <= carried) == (piece.smallest <= carried)
    faded = [shape for shape in root.iter() if shape.get("fill-opacity") and shape.get("class") != "carried"]
    assert len(faded) == sum(piece.largest > carried for piece in layout.pieces)


def test_a_picture_takes_the_caption_that_it_is_given():
    svg = figure(Scene(make_puzzle(3), "AAC", refused="AC"), 1, "zh", Phrase("caption.illegal", line=2))
    root = ElementTree.fromstring(svg)
    assert root.find(f"{SVG}title").text == root.findall(f"{SVG}text")[-1].text == "第 2 行：不合规则"


def test_the_caption_is_centred_under_the_board():
    root = parsed(figure(Scene(make_puzzle(9), "A" * 9), 0))
    *names, (x, y, size) = (numbers(text, "x y font-size") for text in root.findall("text"))
    assert x == 480
    assert max(baseline for _, baseline, _ in names) + size < y < 540 - size / 3


def luminance(colour):
    digits = colour[1:] if len(colour) == 7 else "".join(2 * digit for digit in colour[1:])
    shares = (value / 255 for value in bytes.fromhex(digits))
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("n", [1, 2, 3, 4, 5, 6, 7, 8, 12, 20, 30])
def test_each_number_is_on_its_disk_and_reads_against_it(n):
    for disk in drawn(Scene(make_puzzle(n), "B" * n), 960, 500).findall("g"):
        shape, number = disk
        left, top, width, height = numbers(shape, "x y width height")
        x, baseline, size = numbers(number, "x y font-size")
        assert (number.text, x) == (disk.get("data-disk"), pytest.approx(left + width / 2, abs=0.02))
        assert top < baseline - 0.73 * size < baseline < top + height  # a digit is about 0.73 em tall
        dark, light = sorted(luminance(part.get("fill")) + 0.05 for part in disk)
        assert light / dark >= 4  # by WCAG's formula


def test_bands_make_one_smooth_cone_under_the_smallest_disks():
    root = drawn(Scene(make_puzzle(1000), "B" * 1000))
    axis, _, floor = rods(root)["B"]
    width = 200
    for band in root.findall("path[@class='band']"):
        left, bottom, right, top_right, top, top_left = map(float, re.findall(r"[\d.]+", band.get("d")))
        assert (left + right, top_left + top_right) == pytest.approx((2 * axis, 2 * axis), abs=0.02)
        assert width > right - left > top_right - top_left
        assert width == 200 or width - (right - left) < 1
        assert floor <= bottom < floor + 1
        width, floor = top_right - top_left, top
    assert sorted(disks(root)) == list(range(1, 9))
    assert 0 <= floor - disks(root)[8][2] < 2
    widths = [width] + [float(disk[0].get("width")) for disk in root.findall("g")]
    assert all(0 < lower - upper < 8 for lower, upper in pairwise(widths))


def test_a_held_disk_is_lifted_clear_of_its_peg():
    root = drawn(Scene(make_puzzle(3), "CBB", Move(3, "A", "C"), held="B"))
    (x, top, bottom), (axis, peg_top, _) = disks(root)[1], rods(root)["B"]
    assert (x, arrows(root)) == (pytest.approx(axis, abs=0.02), [])
    assert 0 <= top < bottom < peg_top
    assert [disk.get("data-disk") for disk in root.findall("g[@class='marked']")] == ["1"]


@pytest.mark.parametrize(
    ("marks", "shown"),
    [({"hint": "BA"}, ("?", "B", "A")), ({"refused": "CB", "hint": "BA"}, ("✕", "C", "B")), ({}, ("3", "A", "C"))],
)
def test_one_arrow_shows_a_refusal_a_hint_or_the_move(marks, shown):
    root = drawn(Scene(make_puzzle(3), "CBB", Move(3, "A", "C"), **marks))
    assert (position(root), arrows(root)) == ("CBB", [shown])
    assert bool(root.find("g[@data-move]/path").get("stroke-dasharray")) == bool(marks)


def test_a_flight_begins_where_the_disk_lay_and_clears_the_pegs():
    before, after = Scene(make_puzzle(3), "AAC"), Scene(make_puzzle(3), "ABC", Move(2, "A", "B"))
    (x, top, bottom), (old_x, old_top, _) = disks(drawn(after))[2], disks(drawn(before))[2]
    start, up, across, end = lay_out(after, 600, 300).flight(2, "A")
    assert start == pytest.approx((old_x - x, old_top - top), abs=0.02)
    assert (up, across[0], end) == ((start[0], across[1]), 0, (0, 0))
    assert 0 <= top + up[1] < bottom + up[1] < rods(drawn(after))["A"][1]


@pytest.mark.parametrize(("n", "said"), [(10, "from the bottom: 10, 9, 8"), (11, "has 11 disks, with disk 1 on top")])
def test_a_tall_stack_is_summed_up(n, said):
    assert said in describe(Scene(make_puzzle(n), "A" * n), "en")


def test_a_few_disks_on_a_phone_are_thick_enough_for_a_finger():
    root = drawn(Scene(make_puzzle(3), "ABC"), 330, 300)
    assert all(28 <= bottom - top <= 32 for _, top, bottom in disks(root).values())
