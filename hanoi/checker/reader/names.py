"""Words that name pegs, such as `left` or `Oslo`. Until they are found, they are words like any other."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations

from hanoi.checker.reader import columns
from hanoi.checker.reader.caching import remembered
from hanoi.checker.reader.lexer import Names, spell
from hanoi.checker.reader.vocabulary import MEANINGS

_LONGEST = 200  # characters in a move


def find_names(lines: Iterable[str], pegs: int) -> Names:
    """The words in two columns that share a few values, in lines that are otherwise alike."""
    alike = defaultdict(list)
    for line in lines:
        if len(line) <= _LONGEST and (found := _shape_and_words(line)):
            alike[found[0]].append(found[1])
    names: set[str] = set()
    for rows in alike.values():
        varying = filter(columns.varies, zip(*rows, strict=True)) if len(rows) >= columns.ENOUGH else ()
        for sources, targets in combinations(varying, 2):
            if columns.are_pegs(sources, targets, pegs):
                names |= columns.peg_names(sources, targets, pegs)
    return Names(name for name in names if len(name) > 1 or not name.isascii())  # a letter is a name already


@remembered
def _shape_and_words(line: str) -> tuple[str, list[str]] | None:
    """None for a plan, whose `source` and `target` are not what the list calls its pegs."""
    span = spell(line)
    words = [word.lower() for word in span.texts("word")]
    return (span.shape, words) if set(words).isdisjoint(MEANINGS["disks"]) and not span.says("several") else None
