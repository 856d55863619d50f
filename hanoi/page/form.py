"""The puzzle's fields. They hold what was typed, which need not be what is shown, or even valid."""

from collections.abc import Iterable, Mapping

from hanoi.notation.puzzles import WORDS
from hanoi.page.link import form_words
from hanoi.page.state import State

FIELDS = (*WORDS, "first", "last")
_BLANK = dict.fromkeys(FIELDS, "") | {"pegs": "3", "rules": "classic"}
_FREE_TEXT = ("n", "first", "last", "start", "goal")


def _words_for(state: State) -> dict[str, str]:
    return _BLANK | form_words(state)


class Form:
    def __init__(self) -> None:
        self.words = dict(_BLANK)
        self.refill: dict[str, str] = {}  # fields for the front end to overwrite; the others keep what was typed
        self._chosen: dict[str, str] = {}  # what a button, not the user, put in the start and goal fields

    def fill(self, **fields: str) -> None:
        self.words |= fields
        self.refill |= fields

    def show(self, state: State, fields: Iterable[str] = FIELDS) -> None:
        words = _words_for(state)
        self.fill(**{name: words[name] for name in fields})

    def offer_to_mend(self, words: Mapping[str, str], refused: Iterable[str]) -> None:
        self.fill(**{name: words[name] for name in refused if name in words and name in _FREE_TEXT})

    def choose(self, field: str, position: str) -> None:
        self._chosen[field] = position
        self.fill(**{field: position})

    def settle(self, changed: str, shown: State) -> None:
        """The choice just made wins over those that it rules out."""
        if changed == "rules" and self.words["rules"] != "classic":
            self.fill(pegs="3")
        if changed == "pegs" and self.words["pegs"] != "3":
            self.fill(rules="classic")
        # A shuffled position is of no use to another size or variant, and nobody typed it.
        before = _words_for(shown)
        if any(self.words[name] != before[name] for name in ("n", "pegs", "rules")):
            self.fill(**{name: "" for name, text in self._chosen.items() if self.words[name] == text and text[1:]})
