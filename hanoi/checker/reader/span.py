"""A line as tokens, or any stretch of one."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from hanoi.checker.reader.shapes import Pattern, characters
from hanoi.checker.reader.vocabulary import CUES

_SPACES = re.compile(r"\s*")
_characters = cache(characters)


class Token(NamedTuple):
    kind: str
    text: str
    start: int  # in its line
    end: int


@dataclass(frozen=True, slots=True)
class Span:
    line: str = ""
    tokens: tuple[Token, ...] = ()
    shape: str = ""
    start: int = 0
    end: int = 0

    def __len__(self) -> int:
        return len(self.tokens)

    def __getitem__(self, part: slice) -> "Span":
        """So many of its tokens. Characters that are in no token go with the token after them."""
        first, stop, _ = part.indices(len(self.tokens))
        start = end = self.start
        if first and (spaces := _SPACES.match(self.line, self.tokens[first - 1].end)):
            start = spaces.end()
        if stop:
            end = self.end if stop == len(self.tokens) else self.tokens[stop - 1].end
        return Span(self.line, self.tokens[part], self.shape[part], start, end)

    @property
    def text(self) -> str:
        return self.line[self.start : self.end]

    def begins(self, pattern: Pattern) -> bool:
        return bool(pattern.match(self.shape))

    def holds(self, pattern: Pattern) -> bool:
        return bool(pattern.search(self.shape))

    def fits(self, pattern: Pattern) -> bool:
        return bool(pattern.fullmatch(self.shape))

    def split_after(self, pattern: Pattern) -> tuple["Span", "Span"]:
        """What matches at its beginning, which may be nothing, and the rest."""
        length = match.end() if (match := pattern.match(self.shape)) else 0
        return self[:length], self[length:]

    def find_all(self, pattern: Pattern) -> list["Span"]:
        return [self[match.start() : match.end()] for match in pattern.finditer(self.shape)]

    def indexes(self, kinds: str) -> list[int]:
        wanted = _characters(kinds)
        return [index for index, kind in enumerate(self.shape) if kind in wanted]

    def texts(self, kinds: str) -> list[str]:
        return [self.tokens[index].text for index in self.indexes(kinds)]

    def has(self, kinds: str) -> bool:
        return any(map(self.shape.__contains__, _characters(kinds)))

    def says(self, cue: str) -> bool:
        return bool(_cue(cue).search(self.text.lower()))


@cache
def _cue(name: str) -> re.Pattern[str]:
    return re.compile("|".join(r"\b" * word[0].isascii() + re.escape(word) for word in CUES[name]))
