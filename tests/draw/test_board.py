import random
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from hanoi import Move, Position
from hanoi.draw.board import Scene, describe, picture
from hanoi.draw.layout import Layout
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
