"""A game as the browser keeps it over a reload. Every version that was ever written must stay readable."""

import json

from hanoi.checker.replay import IllegalMove, Table
from hanoi.notation.positions import read_position
from hanoi.notation.puzzles import read_puzzle, write_puzzle
from hanoi.notation.steps import check_step
from hanoi.page.state import MAX_DISKS, Game, game_track
from hanoi.page.tracks import packed, solved

GAME_KEY, TEXT_KEY = "hanoi.game", "hanoi.text"  # the list to check is kept as it is
_COUNTS = ("origin", "earlier", "at")  # in hexadecimal, which has no limit on digits


def write_game(game: Game) -> str:
    counts = {name: hex(getattr(game, name)) for name in _COUNTS}
    return json.dumps({"version": 1, **game._asdict(), "puzzle": write_puzzle(game.puzzle), **counts})


def read_game(text: str) -> Game | None:
    """None if there is no game, or not one that could have been played."""
    try:
        saved = json.loads(text)
        puzzle = read_puzzle(saved["puzzle"], MAX_DISKS)
        origin, earlier, at = (int(saved[name], 16) for name in _COUNTS)
        start = read_position(saved["start"], puzzle.n, puzzle.pegs)
        table = Table(puzzle, start)
        for move in packed(saved["moves"]):
            table.move(move >> 3, move & 7)
        game = Game(puzzle, origin, start, earlier, saved["moves"], saved["finishing"] and puzzle.is_classic, at)
        check_step(origin, solved(puzzle).length)
        check_step(at, game_track(game).length)
    except (ValueError, LookupError, TypeError, AttributeError, IllegalMove):
        return None
    return game
