import random
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from hanoi import Move, Position
from hanoi.draw.board import Scene, describe, draw_board, lay_out, move_caption, picture
from hanoi.draw.layout import Layout
from hanoi.language import Phrase
from hanoi.notation.puzzles import make_puzzle

SVG = "{http://www.w3.org/2000/svg}"


@pytest.mark.parametrize(("n", "pegs"), [(0, 3), (1, 3), (9, 8), (64, 3), (64, 5)])
def test_each_disk_is_drawn_on_its_peg_in_order(n, pegs):
    letters = "".join(random.Random(n).choices("ABCDEFGH"[:pegs], k=n))
    root = ElementTree.fromstring(picture(Scene(make_puzzle(n, pegs=pegs), letters), 0))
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
    root = ElementTree.fromstring(picture(Scene(make_puzzle(3), "CBB", Move(3, "A", "C")), 4))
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
    assert ElementTree.fromstring(picture(scene, 1)).find(f"{SVG}title").text == "Step 1. Disk 1: <b>& → {x}�"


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
    svg = picture(Scene(make_puzzle(3), "AAC", refused="AC"), 1, "zh", Phrase("caption.illegal", line=2))
    root = ElementTree.fromstring(svg)
    assert root.find(f"{SVG}title").text == root.findall(f"{SVG}text")[-1].text == "第 2 行：不合规则"
