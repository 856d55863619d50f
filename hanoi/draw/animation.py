"""Moves played one after another: as an SVG that needs no script, and as the parts of a GIF."""

from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from hanoi.draw.board import Scene, describe, draw_arrow, draw_disk, draw_pegs, lay_out, step_caption
from hanoi.draw.layout import ALWAYS_SINGLE, Point
from hanoi.draw.lettering import fitted
from hanoi.draw.markup import INK, document, label, tag
from hanoi.language import Phrase
from hanoi.model import InputError, Move

MAX_MOVES = 1023
MAX_DISKS = ALWAYS_SINGLE  # a disk cannot fly out of a band
WIDTH, HEIGHT = 960, 540
_CAPTION, _CAPTION_Y = 52, HEIGHT - 34  # its room, and its middle
_SLIDE = 600  # more than the height, so that only one is in view
_CORNER_TIMES = (0.1, 0.3, 0.65, 0.85)  # the share of its beat at which a disk leaves, is up, is across and lands
_EASE = ".4 0 .6 1"


def check_animation(moves: int, disks: int, limit: int = MAX_MOVES) -> None:
    if disks > MAX_DISKS:
        raise InputError(Phrase("picture.many_disks", limit=MAX_DISKS, count=disks), "n")
    if moves > limit:
        raise InputError(Phrase("picture.many_moves", limit=limit, count=moves), "last")
    if not moves:
        raise InputError(Phrase("picture.no_moves"), "last")


class Flight(NamedTuple):
    disk: int
    corners: tuple[Point, ...]  # offsets from where the disk lies when the film begins

    def at(self, share: float) -> Point:
        """Where the disk is, so far into its beat."""
        for (start, (x, y)), (end, (to_x, to_y)) in pairwise(zip(_CORNER_TIMES, self.corners, strict=True)):
            if share < end:
                part = max(0, share - start) / (end - start)
                eased = part * part * (3 - 2 * part)
                return x + (to_x - x) * eased, y + (to_y - y) * eased
        return self.corners[-1]


class Film:
    """The layers of an animation, from the back. Time goes in beats: a wait, a beat for each move, and a pause."""

    def __init__(self, start: Scene, moves: Sequence[Move], first: int, lang: str = "en", plain: bool = False) -> None:
        """`start` is the board before the moves, the first of which is step `first`."""
        start = start.plain()
        layout = lay_out(start, WIDTH, HEIGHT - _CAPTION * (not plain))
        self.title = Phrase("picture.animation", n=start.puzzle.n, count=len(moves)).text(lang)
        self.description = describe(start, lang)
        self.beat = min(1, max(0.5, round(30 / len(moves), 1)))  # seconds
        self.wait, self.pause = ceil(1 / self.beat), ceil(2 / self.beat)
        self.beats = self.wait + len(moves) + self.pause
        self.pegs = draw_pegs(start, layout)

        self.arrows = self.captions = [""] * self.beats  # what each beat shows
        if not plain:
            self.arrows = [""] * self.wait + [draw_arrow(move, layout) for move in moves] + [""] * self.pause
            opening, *lines = (phrase.text(lang) for phrase in _captions(start.briefly(18), moves, first))
            self.captions = [opening] * self.wait + lines + lines[-1:] * self.pause
        self.caption_size = min(fitted(line, 24, WIDTH - 20)[1] for line in set(self.captions))

        self.disks = {piece.largest: draw_disk(piece, layout) for piece in layout.pieces}
        self.flights = []
        homes, tops = {piece.largest: piece for piece in layout.pieces}, dict(layout.tops)
        for disk, source, target in moves:
            tops[target] -= layout.thickness
            way = (source, tops[source]), (source, layout.aloft), (target, layout.aloft), (target, tops[target])
            corners = tuple((layout.x(peg) - homes[disk].x, top - homes[disk].top) for peg, top in way)
            self.flights.append(Flight(disk, corners))
            tops[source] += layout.thickness

    def draw_caption(self, beat: int) -> str:
        return label(self.captions[beat], WIDTH / 2, _CAPTION_Y, self.caption_size, INK)


def _captions(start: Scene, moves: Sequence[Move], first: int) -> Iterator[Phrase]:
    yield step_caption(start, 0) if first == 1 else Phrase("picture.before", step=first)
    for step, move in enumerate(moves, first):
        yield step_caption(start._replace(move=move), step)


def animation(film: Film) -> str:
    """A stand-alone SVG. A program that plays no animation shows the board before the first move."""
    layers = [film.pegs]
    if any(film.arrows):
        arrows = _slides(film, film.arrows, lambda arrow, y: tag("g", arrow, transform=f"translate(0 {y})"))
        lines = _slides(film, film.captions, lambda line, y: tag("text", escape(line), y=y))
        baseline = f"translate({WIDTH // 2} {_CAPTION_Y + 0.35 * film.caption_size:.1f})"
        font = {"font_size": film.caption_size, "font_weight": 600}
        captions = tag("g", lines, transform=baseline, fill=INK, text_anchor="middle", **font)
        window = tag("clipPath", tag("rect", width=WIDTH, height=HEIGHT), id="hanoi-window")
        layers += window, tag("g", arrows + captions, clip_path="url(#hanoi-window)")
    layers += (_moving(film, disk) for disk in film.disks)
    return document("".join(layers), WIDTH, HEIGHT, film.title, film.description)


def _slides(film: Film, by_beat: list[str], draw: Callable[[str, int], str]) -> str:
    """One thing at a time: the different ones hang in a long strip, which is pulled up behind the window."""
    places = {shown: index * _SLIDE for index, shown in enumerate(dict.fromkeys(by_beat))}
    pull = _translation(film, [(0, -places[shown]) for shown in by_beat], calcMode="discrete")
    return tag("g", pull + "".join(draw(shown, y) for shown, y in places.items()))


def _moving(film: Film, disk: int) -> str:
    own = {beat: flight.corners for beat, flight in enumerate(film.flights, film.wait) if flight.disk == disk}
    if not own:
        return film.disks[disk]
    corners = [corner for way in own.values() for corner in way]
    way = [(0, 0), *corners, corners[-1]]
    times = _shares(film, [0, *(beat + time for beat in own for time in _CORNER_TIMES), film.beats])
    flying = _translation(film, way, calcMode="spline", keyTimes=times, keySplines=";".join([_EASE] * (len(way) - 1)))
    return tag("g", flying + film.disks[disk])


def _shares(film: Film, beats: list[float]) -> str:
    digits = len(str(film.beats)) + 2
    return ";".join(f"{beat / film.beats:.{digits}f}".strip("0").rstrip(".") or "0" for beat in beats)


def _translation(film: Film, points: Sequence[Point], **timing: str) -> str:
    return tag(
        "animateTransform",
        attributeName="transform",
        type="translate",
        dur=f"{film.beats * film.beat:g}s",
        repeatCount="indefinite",
        values=";".join(f"{round(x, 1) + 0:g} {round(y, 1) + 0:g}" for x, y in points),
        **timing,
    )
