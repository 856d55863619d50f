"""The pictures of what is in view."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from hanoi.draw.animation import animation
from hanoi.draw.figure import figure
from hanoi.draw.film import Film, check_animation
from hanoi.draw.scene import Scene
from hanoi.draw.sheet import MAX_BOARDS, check_sheet, sheet
from hanoi.draw.stills import MAX_GIF_MOVES
from hanoi.language import Phrase
from hanoi.model import InputError, Puzzle
from hanoi.page.board import full_caption, scene_of
from hanoi.page.code.debugger import call_tree
from hanoi.page.code.drawing import tree_picture
from hanoi.page.export.stretch import Stretch, stretch_of
from hanoi.page.state import Mode, Picture, State, View
from hanoi.page.timeline import timeline
from hanoi.page.views.map import saved_map

_OF_VIEW = {View.MAP: Picture.MAP, View.CODE: Picture.TREE}


class Drawn(NamedTuple):
    svg: str  # blank if the picture cannot be drawn
    note: Phrase | None = None  # what it holds, or why not
    film: Film | None = None  # for a GIF


class _Sequence(NamedTuple):
    """What a sheet or an animation depends on."""

    puzzle: Puzzle
    names: tuple[str, ...]
    stretch: Stretch
    lang: str
    plain: bool

    def scene(self, step: int) -> Scene:
        track = self.stretch.track
        return Scene(self.puzzle, track.letters(step), track.move(step) if step else None, names=self.names)


def chosen(state: State) -> Picture:
    return state.export.picture or _OF_VIEW.get(state.view, Picture.BOARD)


def is_plain(state: State) -> bool:
    return state.export.plain and chosen(state) is not Picture.TREE


def drawn(state: State) -> Drawn:
    scene, kind, plain = scene_of(state), chosen(state), is_plain(state)
    if kind is Picture.BOARD:
        return Drawn(figure(scene, timeline(state).made, state.lang, full_caption(state, scene.briefly(18)), plain))
    if kind is Picture.MAP:
        return Drawn(saved_map(state, scene, plain)) if scene.puzzle.pegs == 3 else Drawn("", Phrase("map.three_pegs"))
    if kind is Picture.TREE:
        tree = call_tree(state) if state.mode is Mode.EXPLORE else None
        return Drawn(tree_picture(tree, state.lang)) if tree else Drawn("", Phrase("export.no_tree"))
    sequence = _Sequence(scene.puzzle, scene.names, stretch_of(state), state.lang, plain)
    try:
        return _sheet(sequence) if kind is Picture.SHEET else _animation(sequence)
    except InputError as error:
        return Drawn("", error.phrase)


@lru_cache(maxsize=1)
def _sheet(sequence: _Sequence) -> Drawn:
    """A range from step 1 opens with the start, where there is room for it."""
    stretch = sequence.stretch
    first = 0 if stretch.first == 1 and stretch.length < MAX_BOARDS else stretch.first
    later = replace(stretch, first=first + 1)
    check_sheet(later.length + 1)
    svg = sheet(sequence.scene(first), later.moves(), first, sequence.lang, sequence.plain)
    return Drawn(svg, Phrase("export.boards", count=later.length + 1))


@lru_cache(maxsize=1)
def _animation(sequence: _Sequence) -> Drawn:
    stretch = sequence.stretch
    check_animation(stretch.length, sequence.puzzle.n)
    film = Film(sequence.scene(stretch.first - 1), stretch.moves(), stretch.first, sequence.lang, sequence.plain)
    if stretch.length > MAX_GIF_MOVES:
        return Drawn(animation(film), Phrase("export.no_gif", count=stretch.length, limit=MAX_GIF_MOVES))
    return Drawn(animation(film), Phrase("export.film", count=stretch.length, time=round(film.beats * film.beat)), film)


def picture_name(state: State, extension: str) -> str:
    kind, step = chosen(state), timeline(state).made
    what = f"-{kind}" if kind is not Picture.BOARD else f"-step-{step}" if step < 10**30 else ""
    return f"hanoi-{state.puzzle.n}{what}{'-plain' * is_plain(state)}.{extension}"
