"""Words that name pegs, such as `left` or `Oslo`. Until they are found, they are words like any other."""

from collections import defaultdict

from hanoi.checker.reader import columns
from hanoi.checker.reader.tokens import WORD, says, shape_of, spell
from hanoi.checker.reader.vocabulary import MEANINGS

_LONGEST = 200  # characters in a move


def find_names(lines: list[str], pegs: int) -> frozenset[str]:
    """The words in two columns that share a few values, in lines that are otherwise alike."""
    alike = defaultdict(list)
    for line in filter(lambda line: len(line) <= _LONGEST, lines):
        tokens = list(spell(line))
        words = [token.text.lower() for token in tokens if token.kind == WORD]
        if set(words).isdisjoint(MEANINGS["disks"]) and not says(line, "several"):
            alike[shape_of(tokens)].append(words)
    names: set[str] = set()
    for rows in alike.values():
        varying = [column for column in zip(*rows, strict=True) if columns.varies(column)]
        for a, b in columns.pairs(range(len(varying))) if len(rows) >= columns.ENOUGH else ():
            if columns.are_pegs(varying[a], varying[b], pegs):
                names |= columns.peg_names(varying[a], varying[b], pegs)
    return frozenset(name for name in names if len(name) > 1 or not name.isascii())
