"""A film as still pictures, for a GIF."""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.draw.film import CAPTION_Y, CORNER_TIMES, HEIGHT, WIDTH, Film
from hanoi.draw.layout import Point
from hanoi.draw.markup import INK, document, label, tag

MAX_GIF_MOVES = 255  # and stills of moves: the encoder holds every one in memory until the end
_SMOOTH, _JERKY = 12, 4  # stills of a move; with fewer than the second, a disk is better seen to jump


class Still(NamedTuple):
    svg: str
    milliseconds: int


def count_stills(film: Film) -> int:
    return len(film.flights) * _per_move(film) + 2


def stills(film: Film) -> Iterator[Still]:
    """They take as long as the film, in the hundredths of a second that a GIF counts."""
    beat, count, offsets = round(film.beat * 1000), _per_move(film), dict[int, Point]()
    leaves, flying = CORNER_TIMES[0], CORNER_TIMES[-1] - CORNER_TIMES[0]
    tick = int(beat * flying / count / 10) * 10
    yield Still(_draw(film, 0, offsets), film.wait * beat)
    for index, flight in enumerate(film.flights, film.wait):
        for part in range(1, count + 1):
            offsets[flight.disk] = flight.at(leaves + flying * part / count)
            yield Still(_draw(film, index, offsets), tick if part < count else beat - (count - 1) * tick)
    yield Still(_draw(film, film.beats - 1, offsets), film.pause * beat)


def _per_move(film: Film) -> int:
    count = min(_SMOOTH, MAX_GIF_MOVES // len(film.flights))
    return count if count >= _JERKY else 1


def _draw(film: Film, beat: int, offsets: dict[int, Point]) -> str:
    drawing = film.pegs + film.arrows[beat] + label(film.captions[beat], WIDTH / 2, CAPTION_Y, film.caption_size, INK)
    for disk, shape in film.disks.items():
        drawing += tag("g", shape, transform="translate({:.1f} {:.1f})".format(*offsets.get(disk, (0, 0))))
    return document(drawing, WIDTH, HEIGHT, film.title)
