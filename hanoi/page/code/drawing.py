"""The call tree as SVG. Lengths are percentages, so that it fills any box on the page and its text keeps its size."""

from dataclasses import replace
from html import escape

from hanoi.draw.markup import tag
from hanoi.language import Phrase
from hanoi.page.code.program import Call, Program
from hanoi.page.code.tree import WHOLE, Tree

# Fill, outline and ink, for a white ground. The page's style sheet overrides them by class.
_COLOURS = {
    "done": ("#e1e3ea", "#e1e3ea", "#4d5468"),
    "waits": ("#e9edfd", "#3d56c4", "#1f2433"),
    "runs": ("#3d56c4", "#3d56c4", "#fff"),
    "ahead": ("#fff", "#9096a8", "#1f2433"),
}
_QUIET, _LINE, _ACCENT = "#5a6175", "#b4b8c6", "#3d56c4"


def title(tree: Tree) -> Phrase:
    return Phrase("code.tree" if tree.program.n <= WHOLE else "code.tree.part", n=tree.program.n)


def draw_tree(tree: Tree, lang: str) -> str:
    """What goes inside an svg element."""
    calls = tree.calls()
    grid = _Grid(tree, len(calls).bit_length())
    edges = (_edge(grid, number, tree.status(call)) for number, call in calls.items() if number > 1)
    rows = (_text(f"n = {calls[2**row].n}", 0, grid.y(row), _QUIET, "start") for row in range(grid.rows))
    scenery = tag("g", "".join((_stubs(grid, tree), *edges, *rows)), class_="scenery", aria_hidden="true")
    return scenery + "".join(_node(grid, tree, number, call, lang) for number, call in calls.items())


def tree_picture(tree: Tree, lang: str, width: int = 960, height: int = 540) -> str:
    """A stand-alone SVG, with a caption and a key."""
    caption, margin = title(tree).text(lang), 24
    key = "".join(
        _box(23 + 15 * index, 95.5, 2.2, 3, status)
        + _text(Phrase(f"call.{status}").text(lang), 25 + 15 * index, 95.5, _QUIET, "start")
        for index, status in enumerate(_COLOURS)
    )
    drawing = tag("svg", draw_tree(tree, lang), x=margin, y=56, width=width - 2 * margin, height=height - 110)
    return tag(
        "svg",
        tag("title", escape(caption))
        + tag("rect", width=width, height=height, fill="#fff")
        + tag("g", _text(caption, 50, 6, _COLOURS["ahead"][2]), font_size=20)
        + drawing
        + key,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        font_family="system-ui, sans-serif",
        font_size=16 if len(tree.calls()) > 31 else 18,
        font_weight=600,
        role="img",
    )


class _Grid:
    """Rows of calls beside their values of n. Each call stands midway between the two that it makes."""

    def __init__(self, tree: Tree, rows: int) -> None:
        self.rows = rows
        self.left = 9 + 2.5 * len(str(tree.top.n))
        self.height = 100 / max(rows, 3)

    def width(self, row: int) -> float:
        return (100 - self.left) / (1 << row)

    def y(self, row: float) -> float:
        return (row + 0.5) * self.height

    def centre(self, number: int) -> tuple[float, float]:
        row = number.bit_length() - 1
        return self.left + (number - (1 << row) + 0.5) * self.width(row), self.y(row)


def _percent(**lengths: float) -> dict[str, str]:
    return {name: f"{length:.2f}%" for name, length in lengths.items()}


def _text(words: str, x: float, y: float, fill: str, anchor: str = "middle") -> str:
    return tag("text", words, **_percent(x=x, y=y), dy="0.35em", text_anchor=anchor, fill=fill)


def _box(x: float, y: float, width: float, height: float, status: str) -> str:
    fill, outline, _ = _COLOURS[status]
    shape = _percent(x=x - width / 2, y=y - height / 2, width=width, height=height)
    return tag("rect", **shape, rx=6, fill=fill, stroke=outline, stroke_width=1.5, class_="box")


def _edge(grid: _Grid, number: int, status: str) -> str:
    (x1, y1), (x2, y2) = grid.centre(number // 2), grid.centre(number)
    ends = _percent(x1=x1, y1=y1, x2=x2, y2=y2)
    if status in ("waits", "runs"):
        return tag("line", **ends, stroke=_ACCENT, stroke_width=3, class_="stacked")
    return tag("line", **ends, stroke=_LINE, stroke_width=1.25)


def _stubs(grid: _Grid, tree: Tree) -> str:
    """Dotted lines to the calls that are out of view."""
    ends = [(1, 0.0, 0.0)] * (tree.top != tree.program.root)
    if tree.top.n >= grid.rows:
        reach = grid.width(grid.rows) / 2
        ends += [
            (number, side, 100) for number in range(2 ** (grid.rows - 1), 2**grid.rows) for side in (-reach, reach)
        ]
    lines = (
        tag("line", **_percent(x1=x, y1=y, x2=x + side, y2=end), stroke=_LINE, stroke_width=2, stroke_dasharray="2 3")
        for number, side, end in ends
        for x, y in [grid.centre(number)]
    )
    return "".join(lines)


def _initialled(program: Program) -> Program:
    """A box has room for a character a peg: the names' initials if they differ, or else the letters."""
    initials = tuple(name[0] for name in program.names)
    return replace(program, names=initials if len(set(initials)) == 3 else ())


def _node(grid: _Grid, tree: Tree, number: int, call: Call, lang: str) -> str:
    row, status, pegs = number.bit_length() - 1, tree.status(call), _initialled(tree.program).pegs_of(call)
    (x, y), room = grid.centre(number), grid.width(row)
    reach = _percent(x=x - room / 2, y=y - grid.height / 2, width=room, height=grid.height)
    if call.n:
        way = escape(pegs["source"]) + tag("tspan", "→") + escape(pegs["target"])
        shape = _box(x, y, min(room * 0.92, 14), grid.height * 0.56, status) + _text(way, x, y, _COLOURS[status][2])
    else:
        shape = _box(x, y, min(room * 0.6, 2.4), grid.height * 0.26, status)
    name = f"{tree.program.written(call)}: {Phrase(f'call.{status}').text(lang)}"
    return tag(
        "g",
        tag("title", escape(name)) + tag("rect", **reach, fill="none", class_="reach") + shape,
        id=f"call-{number}",
        class_=f"{status} row-{row}",
        role="treeitem",
        aria_level=row + 1,
        aria_selected="true" if status == "runs" else "false",
        data_call=number,
    )
