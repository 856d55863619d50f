"""A position as a peg diagram."""

from functools import lru_cache

from hanoi.draw.layout import Layout, Piece
from hanoi.draw.markup import FAULT, INK, QUIET, label, path, tag
from hanoi.draw.pegs import draw_pegs
from hanoi.draw.scene import Scene
from hanoi.model import Move, top_disk

_FADED = 0.25
_CARRIED = "#5b74e8"  # reads on a dark ground too
_RAMP = ((248, 190, 62), (243, 132, 72), (219, 72, 108), (138, 72, 184), (58, 86, 200))


def lay_out(scene: Scene, width: float, height: float) -> Layout:
    singled = top_disk(scene.letters, scene.held) if scene.held else scene.move.disk if scene.move else 0
    return Layout(scene.letters, scene.puzzle.pegs, width, height, singled, scene.carried or 0)


def draw_board(scene: Scene, layout: Layout) -> str:
    """What goes inside an svg element of the layout's size."""
    held = top_disk(scene.letters, scene.held) if scene.held else 0
    marked = held or (scene.move.disk if scene.move else 0)
    bright = layout.n if scene.carried is None else scene.carried  # larger disks fade
    parts = [draw_pegs(scene, layout), _carried(scene.carried or 0, layout)]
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
