"""The board without its disks: the floor, the pegs, their names, the goal's flag and the open ways."""

from itertools import pairwise

from hanoi.draw.layout import Layout
from hanoi.draw.lettering import fitted, text_width
from hanoi.draw.markup import QUIET, WOOD, label, path, tag
from hanoi.draw.scene import Scene
from hanoi.model import Puzzle, is_tower


def draw_pegs(scene: Scene, layout: Layout) -> str:
    floor, rod, margin = layout.floor, min(10, max(3, layout.column / 36)), layout.column * 0.02
    parts = [
        tag(
            "rect",
            x=margin,
            y=floor,
            width=layout.width - 2 * margin,
            height=6,
            rx=3,
            fill=WOOD,
            class_="wood",
        )
    ]
    for peg in scene.puzzle.peg_names:
        x, height = layout.x(peg), layout.peg_height + 5
        parts.append(
            tag(
                "rect",
                x=x - rod / 2,
                y=layout.peg_top,
                width=rod,
                height=height,
                rx=rod / 2,
                fill=WOOD,
                class_="wood",
                data_peg=peg,
            )
        )
        parts.append(_name(scene, peg, layout))
    return "".join(parts) + _allowed_ways(scene.puzzle, layout)


def _name(scene: Scene, peg: str, layout: Layout) -> str:
    """A peg's name, with its count among bands, and a flag if it is the goal."""
    size, goal = layout.foot * 0.35, scene.puzzle.goal
    x, y, unit = layout.x(peg), layout.floor + 6 + size * 0.95, size * 0.4
    is_goal = goal[:1] == peg and is_tower(goal)
    count = f" · {scene.letters.count(peg):,}" if layout.banded and layout.column > 90 else ""
    text, pole = peg + count, x + size * (0.45 + 0.27 * len(peg + count))
    if scene.names:
        room = layout.column * (0.62 if _has_closed_ways(scene.puzzle) else 0.94)  # arrows take the rest
        flag_room = 2.2 * unit * is_goal
        text, size = fitted(scene.name(peg), size, room - flag_room, count)
        x -= flag_room / 2
        pole = x + text_width(text, size) / 2 + 0.6 * unit
    flag = path("M", pole, y + unit, "v", -2 * unit, "l", 1.6 * unit, 0.6 * unit, -1.4 * unit, 0.6 * unit)
    flag = tag("path", d=f"{flag} V {y + unit:.2f} Z", fill=QUIET, class_="quiet")
    return label(text, x, y, size, QUIET, "quiet") + flag * is_goal


def _has_closed_ways(puzzle: Puzzle) -> bool:
    return len(puzzle.ways) < puzzle.pegs * (puzzle.pegs - 1)


def _allowed_ways(puzzle: Puzzle, layout: Layout) -> str:
    """Small arrows under the floor, where the rules close some ways: between neighbours, and round the outside."""
    if not _has_closed_ways(puzzle):
        return ""
    pegs, allows = puzzle.peg_names, puzzle.allows
    y, reach = layout.floor + layout.foot * 0.42, layout.column * 0.13
    rightwards, leftwards = "m -6 -4 l 6 4 l -6 4", "m 6 -4 l -6 4 l 6 4"
    lines = []
    for one, other in pairwise(pegs):
        start = layout.x(one) + layout.column / 2 - reach
        if allows(one, other) or allows(other, one):
            lines.append(path("M", start, y, "h", 2 * reach))
        if allows(one, other):
            lines.append(rightwards)
        if allows(other, one):
            lines.append(path("M", start, y, leftwards))
    first, last = pegs[0], pegs[-1]
    if allows(last, first) or allows(first, last):
        low, side = layout.floor + layout.foot - 3, layout.column * 0.36
        right, left, bend = layout.x(last) + side, layout.x(first) - side, (low - y) / 2
        lines.append(path("M", right - 6, y, "h 6 a", bend, bend, "0 0 1 0", low - y, "H", left))
        lines.append(path("a", bend, bend, "0 0 1 0", y - low, "h 8"))
        if allows(last, first):
            lines.append(rightwards)
        if allows(first, last):
            lines.append(path("M", right - 6, y, leftwards))
    return tag("path", d=" ".join(lines), fill="none", stroke=QUIET, stroke_width=1.5, class_="ways")
