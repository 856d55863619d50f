"""Every position of three pegs as a point, and every classic move as a line: a Sierpinski triangle."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from hanoi.draw.markup import label, path, tag

Point = tuple[float, float]

VIEW_BOX = "-26 -30 452 392"
LEVELS = 5  # how many of the largest disks the drawing tells apart
_CORNERS: dict[str, Point] = {"A": (0, 346.4), "B": (200, 0), "C": (400, 346.4)}
_OTHERS = {"A": "BC", "B": "AC", "C": "AB"}
_VISIBLE = 24  # smaller disks move a point by less than a ten-thousandth of a pixel


def point(letters: str) -> Point:
    """The largest disk picks a corner's triangle, within which the other two corners trade names."""
    corners, x, y, total = dict(_CORNERS), 0.0, 0.0, 0.0
    for depth, peg in enumerate(letters[:_VISIBLE]):
        weight = 0.5**depth
        x, y, total = x + corners[peg][0] * weight, y + corners[peg][1] * weight, total + weight
        one, other = list(_OTHERS[peg])
        corners[one], corners[other] = corners[other], corners[one]
    return (x / total, y / total) if letters else (200, 231)


def _through(points: Iterable[Point]) -> str:
    return "M " + " L ".join(path(*point) for point in points)


def draw_line(points: list[Point], kind: str) -> str:
    return tag("path", d=_through(points), class_=kind) if points else ""


def draw_marker(letters: str) -> str:
    x, y = point(letters)
    return tag("circle", cx=x, cy=y, r=8, class_="here")


@lru_cache(maxsize=2)
def draw_graph(n: int, closed: str = "") -> str:
    """The moves of the top levels, less those between the two `closed` pegs, and the towers' names."""
    levels, n = min(n, LEVELS), min(n, _VISIBLE)
    lines = []
    for depth in range(levels):
        for larger in map("".join, product("ABC", repeat=depth)):
            for rest, pair in _OTHERS.items():
                if pair != closed:
                    lines.append(_through(point(larger + peg + rest * (n - depth - 1)) for peg in pair))
    graph = tag("path", d=" ".join(lines), class_="moves")
    if n > LEVELS:
        cells = map("".join, product("ABC", repeat=LEVELS))
        shapes = (_through(point(cell + peg * (n - LEVELS)) for peg in "ABC") + " Z" for cell in cells)
        graph += tag("path", d=" ".join(shapes), class_="cells")
    offsets = {"A": (-17, 2), "B": (0, -20), "C": (17, 2)}
    return graph + "".join(
        label(peg, x + offsets[peg][0], y + offsets[peg][1], 16, "currentColor") for peg, (x, y) in _CORNERS.items()
    )


@lru_cache(maxsize=1)
def draw_points(n: int) -> str:
    """Every position as a point to click, while they can be told apart."""
    if not 0 < n <= LEVELS:
        return ""
    reach, points = min(22, 200 / (2**n - 1)), []
    for letters in map("".join, product("ABC", repeat=n)):
        x, y = point(letters)
        dot = tag("circle", cx=x, cy=y, r=min(4.5, reach * 0.4), class_="dot")
        name = tag("title", letters)
        points.append(tag("g", name + tag("circle", cx=x, cy=y, r=reach, class_="reach") + dot, data_point=letters))
    return "".join(points)
