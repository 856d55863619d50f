"""Playing by hand: moves, hints, and finishing."""

from dataclasses import replace
from itertools import islice

from hanoi.checker.replay import Table
from hanoi.model import PEGS, Puzzle
from hanoi.page.state import Game, game_track
from hanoi.page.tracks import solved
from hanoi.solver.routes import distance
from hanoi.solver.search import can_search, distances, way_home

_MAX_ADOPTED = 10_000  # of the solver's moves, when the player takes over again


def new_game(puzzle: Puzzle, origin: int = 0) -> Game:
    return Game(puzzle, origin, solved(puzzle).letters(origin))


def letters_of(game: Game) -> str:
    return game_track(game).letters(game.at)


def _up_to_now(game: Game) -> Game:
    """Without what was undone, and with the solver's moves so far as the player's own."""
    track, own = game_track(game), len(game.moves) // 2
    if game.at - own > _MAX_ADOPTED:
        return Game(game.puzzle, game.origin, letters_of(game), game.earlier + game.at)
    adopted = (
        "".join(move.source + move.target for move in map(track.move, range(own + 1, game.at + 1)))
        if game.at > own
        else ""
    )
    return game._replace(moves=game.moves[: 2 * game.at] + adopted, finishing=False)


def make_move(game: Game, source: str, target: str) -> Game:
    """Raises IllegalMove."""
    Table(game.puzzle, letters_of(game)).move(PEGS.index(source), PEGS.index(target))
    game = _up_to_now(game)
    return game._replace(moves=game.moves + source + target, at=game.at + 1)


def remaining(game: Game) -> int | None:
    """The fewest moves to the goal; None if there are too many positions to search."""
    puzzle, letters = game.puzzle, letters_of(game)
    if puzzle.is_classic:
        return distance(letters, puzzle.goal)
    if letters == puzzle.goal:
        return 0
    return distances(puzzle)[letters] if can_search(puzzle) else None


def hint(game: Game) -> str:
    """The two pegs of a best next move. There must be moves `remaining`."""
    puzzle, letters = game.puzzle, letters_of(game)
    if puzzle.is_classic:
        _, source, target = solved(replace(puzzle, start=letters)).move(1)
        return source + target
    return "".join(islice(way_home(puzzle, letters), 1))


def finish(game: Game) -> Game:
    """With a shortest way to the goal laid out ahead. There must be moves `remaining`."""
    game = _up_to_now(game)
    if game.puzzle.is_classic:
        return game._replace(finishing=True)
    return game._replace(moves=game.moves + "".join(way_home(game.puzzle, letters_of(game))))
