"""A position as a peg diagram. It uses only rect, path and text, which the page can also paint as a PNG."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hanoi.digits import decimal
from hanoi.draw.layout import Layout, Piece
from hanoi.draw.lettering import fitted, fitted_label, one_line, shortened, text_width
from hanoi.draw.markup import FAULT, INK, QUIET, WOOD, document, label, path, tag
from hanoi.language import Phrase, sentences
from hanoi.model import PEGS, Move, Puzzle, is_tower, top_disk, with_disk

_FADED = 0.25
_CARRIED = "#5b74e8"  # reads on a dark ground too
_RAMP = ((248, 190, 62), (243, 132, 72), (219, 72, 108), (138, 72, 184), (58, 86, 200))


class Scene(NamedTuple):
    puzzle: Puzzle
    letters: str
    move: Move | None = None  # the one just made
    refused: str = ""  # the pegs of a move that was not allowed
    hint: str = ""  # the pegs of a move to try
    held: str = ""  # the peg whose top disk is picked up
    names: tuple[str, ...] = ()  # what to call pegs A, B, C, ...
    carried: int = 0  # disks 1 to this are the tower that a call is carrying

    def name(self, peg: str) -> str:
        return one_line(self.names[PEGS.index(peg)]) if self.names else peg

    def briefly(self, ems: int) -> "Scene":
        """With names cut short, so that a caption has room for two."""
        return self._replace(names=tuple(shortened(name, ems) for name in self.names))

    def plain(self) -> "Scene":
        """Only the position, with nothing that gives a move away."""
        return Scene(self.puzzle, self.letters, names=self.names)

    def after(self, move: Move) -> "Scene":
        return Scene(self.puzzle, with_disk(self.letters, move.disk, move.target), move, names=self.names)


def lay_out(scene: Scene, width: float, height: float) -> Layout:
    singled = top_disk(scene.letters, scene.held) if scene.held else scene.move.disk if scene.move else 0
    return Layout(scene.letters, scene.puzzle.pegs, width, height, singled, scene.carried)


def describe(scene: Scene, lang: str) -> str:
    """The position in words."""
    phrases = []
    for peg in scene.puzzle.peg_names:
        name, count, n = scene.name(peg), scene.letters.count(peg), len(scene.letters)
        if count == 0:
            phrases.append(Phrase("board.empty", peg=name))
        elif count > 10 or n > 64:
            phrases.append(Phrase("board.many", peg=name, count=count, top=top_disk(scene.letters, peg)))
        else:
            disks = ", ".join(str(n - index) for index, letter in enumerate(scene.letters) if letter == peg)
            phrases.append(Phrase("board.few", peg=name, disks=disks))
    return sentences(phrases, lang)


def draw_board(scene: Scene, layout: Layout) -> str:
    """What goes inside an svg element of the layout's size."""
    held = top_disk(scene.letters, scene.held) if scene.held else 0
    marked = held or (scene.move.disk if scene.move else 0)
    bright = scene.carried or layout.n  # larger disks fade
    parts = [draw_pegs(scene, layout), _carried(scene.carried, layout)]
    parts += [_band(piece, layout, piece.largest > bright) for piece in layout.pieces if not piece.single]
    if scene.refused:
        parts.append(_arrow(scene.refused, "✕", layout, "refused", FAULT))
    elif scene.hint:
        parts.append(_arrow(scene.hint, "?", layout, "hint", QUIET))
    elif scene.move and not held:
        parts.append(draw_arrow(scene.move, layout))
    # The marked disk comes last, to pass in front of the others.
    for piece in sorted(layout.pieces, key=lambda piece: piece.largest == marked):
        if piece.single:
            raised = piece._replace(top=max(2, layout.peg_top - piece.height - 4))
            disk = piece.largest
            parts.append(draw_disk(raised if disk == held else piece, layout, disk == marked, disk > bright))
    return "".join(parts)


def move_caption(scene: Scene) -> Phrase:
    """The move just made, or else the start."""
    if not scene.move:
        return Phrase("caption.start")
    disk, source, target = scene.move
    return Phrase("caption.move", disk=disk, source=scene.name(source), target=scene.name(target))


def step_caption(scene: Scene, step: int) -> Phrase:
    return Phrase("caption.at_step", step=step, caption=move_caption(scene))


def picture(scene: Scene, step: int, lang: str = "en", caption: Phrase | None = None, plain: bool = False) -> str:
    """A stand-alone SVG. A caption that is given is the whole line; without one, it tells the step and its move."""
    width, height, words = 960, 540, describe(scene, lang)
    if plain:
        drawing = draw_board(scene.plain(), lay_out(scene.plain(), width, height))
        return document(drawing, width, height, Phrase("title").text(lang), words, data_position=scene.letters)
    title = (caption or step_caption(scene.briefly(24), step)).text(lang)
    drawing = draw_board(scene, lay_out(scene, width, height - 40))
    drawing += fitted_label(title, width / 2, height - 28, 24, width - 20, INK)
    return document(drawing, width, height, title, words, data_position=scene.letters, data_step=decimal(step))


@lru_cache(maxsize=512)
def _colours(share: float, odd: bool) -> tuple[str, str]:
    """A disk's fill, and the ink that reads on it."""
    place = share * (len(_RAMP) - 1)
    stop = min(int(place), len(_RAMP) - 2)
    mixed = (a + (b - a) * (place - stop) for a, b in zip(_RAMP[stop], _RAMP[stop + 1], strict=True))
    red, green, blue = (round(value if odd else value + (255 - value) * 0.2) for value in mixed)
    is_light = 0.21 * (red / 255) ** 2.2 + 0.72 * (green / 255) ** 2.2 + 0.07 * (blue / 255) ** 2.2 > 0.2  # luminance
    return f"#{red:02x}{green:02x}{blue:02x}", "#14161f" if is_light else "#fff"


def draw_disk(piece: Piece, layout: Layout, marked: bool = False, faded: bool = False) -> str:
    disk, width = piece.largest, layout.disk_width(piece.largest)
    fill, ink = _colours(layout.share(disk), piece.odd)
    gap = min(2, piece.height * 0.1)
    shape = tag(
        "rect",
        x=piece.x - width / 2,
        y=piece.top,
        width=width,
        height=piece.height - gap,
        rx=min(piece.height / 2, 14),
        fill=fill,
        fill_opacity=_FADED if faded else None,
        stroke=INK if marked else None,
        stroke_width=min(2.5, max(1, piece.height / 6)) if marked else None,
    )
    size = min(max(16, piece.height * 0.45), piece.height * 0.8, width / len(str(disk)))
    middle = piece.top + (piece.height - gap) / 2
    number = label(str(disk), piece.x, middle, size, QUIET if faded else ink, "quiet" if faded else None)
    return tag("g", shape + number * (size >= 8), data_disk=disk, class_="marked" if marked else None)


def _band(piece: Piece, layout: Layout, faded: bool) -> str:
    x, top, bottom = piece.x, piece.top, piece.top + piece.height + 0.4  # the overlap hides seams
    lower, upper = layout.disk_width(piece.largest) / 2, layout.disk_width(piece.smallest) / 2
    return tag(
        "path",
        d=path("M", x - lower, bottom, "H", x + lower, "L", x + upper, top, "H", x - upper, "Z"),
        fill=_colours(round(layout.share(piece.largest), 2), piece.odd)[0],
        fill_opacity=_FADED if faded else None,
        class_="band",
    )


def _carried(disks: int, layout: Layout) -> str:
    """A box round disks 1 to `disks` on each peg that has some. Being the smallest, they are its top."""
    boxes, margin = [], min(8, layout.column * 0.03)
    for peg, top in layout.tops.items():
        lowest = next((piece for piece in layout.pieces if piece.x == layout.x(peg) and piece.largest <= disks), None)
        if lowest:
            width = layout.disk_width(disks) + 2 * margin
            box = tag(
                "rect",
                x=lowest.x - width / 2,
                y=top - margin,
                width=width,
                height=lowest.top + lowest.height - top + margin,
                rx=margin,
                fill=_CARRIED,
                fill_opacity=0.16,
                stroke=_CARRIED,
                stroke_width=max(2, margin * 0.45),
                class_="carried",
            )
            boxes.append(box)
    return "".join(boxes)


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


def draw_arrow(move: Move, layout: Layout) -> str:
    return _arrow(move.source + move.target, str(move.disk), layout, "arrow", INK)


def _arrow(pegs: str, text: str, layout: Layout, kind: str, colour: str) -> str:
    """Up from one peg, across, and down onto another, with a badge at its crest."""
    source, target, foot = layout.x(pegs[0]), layout.x(pegs[1]), layout.peg_top - 6
    size = max(11, layout.headroom * 0.21)
    crest = foot - layout.headroom * 0.78 + size * 0.8
    bend = min(26, foot - crest - 4, abs(target - source) / 2)
    turn = bend if target > source else -bend
    line = path("M", source, foot, "V", crest + bend, "q 0", -bend, turn, -bend, "H", target - turn)
    line += " " + path("q", turn, 0, turn, bend, "V", foot, "m -5 -7 l 5 7 l 5 -7")
    middle, half = (source + target) / 2, size * (0.5 + 0.33 * len(text))
    dashes = None if kind == "arrow" else "5 4"
    return tag(
        "g",
        tag("path", d=line, fill="none", stroke=colour, stroke_width=2, stroke_dasharray=dashes)
        + tag(
            "rect",
            x=middle - half,
            y=crest - size * 0.8,
            width=2 * half,
            height=size * 1.6,
            rx=size * 0.8,
            fill=colour,
        )
        + label(text, middle, crest, size, "#fff"),
        class_=kind,
        data_move=pegs,
    )
