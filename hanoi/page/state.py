"""What the page shows. A state is always valid, and never changes."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from hanoi.checker.report import Grade, grade
from hanoi.model import Puzzle
from hanoi.page.tracks import ListTrack, Track, packed, solved

MAX_DISKS = 10_000
MODES = ("explore", "play", "check")
VIEWS = ("moves", "why", "map")


class Game(NamedTuple):
    puzzle: Puzzle
    origin: int  # the step of the solution at which play began
    start: str  # the earliest position that Undo reaches
    earlier: int = 0  # moves made before that
    moves: str = ""  # each as its two pegs, those undone included
    finishing: bool = False  # the solver's moves follow them
    at: int = 0


@dataclass(frozen=True)
class State:
    puzzle: Puzzle
    first: int
    last: int
    step: int
    mode: str = "explore"
    view: str = "moves"
    lang: str = ""  # blank follows the browser
    embed: bool = False
    game: Game | None = None  # always there in Play
    text: str = ""
    peg_base: int | None = None
    list_step: int | None = None  # in Check; None is the end of the list, or its fault


class Timeline(NamedTuple):
    """What the player plays, in any mode: it shows steps `low` to `high`, and is at `step`."""

    track: Track
    low: int
    high: int  # one past the track, if a checked list has a move that cannot be made
    step: int

    @property
    def made(self) -> int:
        return min(self.step, self.track.length)

    @property
    def letters(self) -> str:
        return self.track.letters(self.made)


@lru_cache(maxsize=1)
def _graded(text: str, puzzle: Puzzle, peg_base: int | None) -> tuple[Grade, ListTrack]:
    result = grade(text, puzzle, peg_base)
    return result, ListTrack(puzzle.start, bytes(result.played))


def grade_of(state: State) -> Grade:
    return _graded(state.text, state.puzzle, state.peg_base)[0]


@lru_cache(maxsize=1)
def _game_track(puzzle: Puzzle, start: str, moves: str, finishing: bool) -> ListTrack:
    track = ListTrack(start, packed(moves))
    if finishing:
        return ListTrack(start, packed(moves), solved(replace(puzzle, start=track.letters(track.length))))
    return track


def game_track(game: Game) -> ListTrack:
    return _game_track(game.puzzle, game.start, game.moves, game.finishing)


def timeline(state: State) -> Timeline:
    if state.mode == "play" and state.game:
        played = game_track(state.game)
        return Timeline(played, 0, played.length, state.game.at)
    if state.mode == "check":
        result, listed = _graded(state.text, state.puzzle, state.peg_base)
        high = listed.length + (result.report.line is not None and result.report.verdict != "unfinished")
        return Timeline(listed, 0, high, high if state.list_step is None else min(state.list_step, high))
    return Timeline(solved(state.puzzle), state.first - 1, state.last, state.step)
