"""The map, with the solution's path, the range or the player's trail, and the position on it."""

from functools import lru_cache

from hanoi.draw.layout import Point
from hanoi.draw.map import LEVELS, VIEW_BOX, draw_graph, draw_line, draw_marker, draw_points, point
from hanoi.draw.markup import tag
from hanoi.language import Phrase
from hanoi.model import Puzzle
from hanoi.page.state import Mode, State
from hanoi.page.timeline import timeline
from hanoi.page.tracks import length_of, solved
from hanoi.page.views.text import say
from hanoi.solver.solution import walker_of

_TRAIL = 400  # moves


@lru_cache(maxsize=1)
def _waypoints(puzzle: Puzzle) -> list[tuple[int, Point]]:
    """The solution's steps just before and after each move of a disk that the map tells apart."""
    walker = walker_of(solved(puzzle).solution)
    points = {0: point(puzzle.start)}
    while walker.index < len(walker.parts):
        part = walker.part
        if part.high <= puzzle.n - LEVELS:
            walker.advance(walker.rules.size(part))
        elif part.spares:
            walker.enter()
        else:
            points[walker.done] = point(walker.letters.decode())
            walker.advance(1)
            points[walker.done] = point(walker.letters.decode())
    points[walker.done] = point(puzzle.goal)
    return list(points.items())


@lru_cache(maxsize=2)
def _stretch(puzzle: Puzzle, low: int, high: int, kind: str) -> str:
    between = (place for step, place in _waypoints(puzzle) if low < step < high)
    track = solved(puzzle)
    return draw_line([point(track.letters(low)), *between, point(track.letters(high))], kind)


def map_background(state: State, lang: str) -> str:
    """All but what changes from step to step, for which it leaves the group `map-now`."""
    puzzle, exploring = state.puzzle, state.mode is Mode.EXPLORE
    if puzzle.pegs > 3:
        return tag("p", say(lang, "map.three_pegs"), class_="aside")
    layers = draw_graph(puzzle.n, "AC" if puzzle.rules == "adjacent" else "")
    if length := length_of(puzzle):
        layers += _stretch(puzzle, 0, length, "solution")
    if exploring:
        layers += _stretch(puzzle, state.first - 1, state.last, "chosen") + draw_points(puzzle.n)
    name = Phrase("map.name").text(lang)
    drawing = tag("svg", layers + tag("g", id="map-now"), viewBox=VIEW_BOX, role="img", aria_label=name)
    keys = {
        "solution": "map.solution",
        "chosen": "map.range" if exploring else "map.trail",
        "here": "map.here",
    }
    legend = "".join(tag("span", say(lang, key), class_=kind) for kind, key in keys.items())
    note = "map.levels" if puzzle.n > LEVELS else "map.click" if exploring else "map.points"
    return drawing + tag("p", legend, class_="legend") + tag("p", say(lang, note, levels=LEVELS), class_="aside")


def map_marker(state: State) -> str:
    line = timeline(state)
    if state.mode is Mode.EXPLORE:
        return draw_marker(line.letters)
    trail = [point(line.track.letters(step)) for step in range(max(0, line.made - _TRAIL), line.made + 1)]
    return draw_line(trail, "chosen") + draw_marker(line.letters)
