"""The games and lists of this tab, for a reload, Back and Forward to return to."""

from collections import deque
from collections.abc import Mapping

from hanoi.model import Puzzle
from hanoi.page.link import fingerprint, game_fits
from hanoi.page.play.game import Game

_LISTS = 4  # each may take 64 MB


class Recent:
    def __init__(self) -> None:
        self._games: dict[tuple[Puzzle, int], Game] = {}
        self._stored: Game | None = None
        self._lists: deque[tuple[str, str]] = deque([("", "")], _LISTS)  # the latest comes first

    def restore_game(self, game: Game) -> None:
        """From the browser's storage. A link that names no moves resumes it."""
        self._stored = game
        self.keep_game(game)

    def keep_game(self, game: Game) -> None:
        self._games[game.puzzle, game.origin] = game

    def keep_list(self, text: str, file_name: str = "") -> None:
        if (text, file_name) in self._lists:
            self._lists.remove((text, file_name))
        self._lists.appendleft((text, file_name))

    def game_for(self, linked: Game) -> Game:
        """A game that is kept has more than its link: what was undone, and what was too long."""
        kept = self._games.get((linked.puzzle, linked.origin))
        if kept and game_fits(kept) and kept.pairs() == linked.moves:
            return kept
        return kept if kept and not linked.moves and (kept is self._stored or not game_fits(kept)) else linked

    def list_for(self, words: Mapping[str, str]) -> tuple[str, str]:
        """The text and the file's name. A link that says nothing of a list leaves the tab its own."""
        if "text" in words:
            return next((kept for kept in self._lists if kept[0] == words["text"]), (words["text"], ""))
        if words.get("omitted"):
            return next((kept for kept in self._lists if fingerprint(kept[0]) == words["omitted"]), ("", ""))
        return self._lists[0]
