"""A line as tokens, and patterns over them.

A line's *shape* has one character for each token, which is its kind: `Move disk 1 from A to C` is `MDFNTN`.
A pattern is a regular expression over shapes, written with the names of the kinds.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from hanoi.checker.reader.vocabulary import CUES, MEANINGS, PLACES, ROLES

P = ParamSpec("P")
T = TypeVar("T")

KINDS = {
    # Values. A name is a letter, `peg 2`, or a word that is known to name a peg.
    "number": "9", "name": "N", "disk": "D", "step": "S", "range": "R",
    # Words: one for each table of meanings, and `word` for any other.
    "from": "F", "to": "T", "on": "O", "move": "M", "disk_word": "d", "disks": "P", "peg_word": "p", "step_word": "s",
    "number_word": "n", "number_suffix": "x", "counter": "c", "size": "z", "origin": "o", "destination": "g",
    "filler": "f", "word": "w",
    # Punctuation
    "arrow": ">", "back": "<", "open": "(", "close": ")", "brace": "{", "unbrace": "}", "comma": ",", "colon": ":",
    "dot": ".", "dash": "-", "bar": "|", "hash": "#", "ellipsis": "…",
}  # fmt: skip
NUMBER, NAME, DISK, STEP, SIZE, WORD = (KINDS[kind] for kind in ("number", "name", "disk", "step", "size", "word"))
GROUPS = {
    "value": "number name",
    "unknown": "word origin destination",
    "punctuation": "open close brace unbrace comma colon dot dash bar hash ellipsis",
}


class Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


Tokens = tuple[Token, ...]


def remembered(function: Callable[Concatenate[str, P], T]) -> Callable[Concatenate[str, P], T]:
    """Apart from their step numbers, most lists are a few short lines over and over."""
    cached: Callable[..., T] = lru_cache(maxsize=512)(function)

    def call(text: str, /, *more: P.args, **named: P.kwargs) -> T:
        return (cached if len(text) < 200 else function)(text, *more, **named)

    return call


def shape_of(tokens: Iterable[Token]) -> str:
    return "".join([token.kind for token in tokens])


def pattern(source: str) -> re.Pattern[str]:
    """`to/on` is either kind, `[^open close]` any other, and `target:name` a name that is kept as `target`."""

    def characters(kinds: str) -> str:
        names = (name for kind in kinds.split() for name in GROUPS.get(kind, kind).split())
        return re.escape("".join(KINDS[name] for name in names))

    def translate(match: re.Match[str]) -> str:
        if match["others"]:
            return f"[^{characters(match['others'])}]"
        one_of = f"[{characters(match['kinds'].replace('/', ' '))}]"
        return f"(?P<{match['role']}>{one_of})" if match["role"] else one_of

    element = r"\[\^(?P<others>[a-z_ ]+)\]|(?:(?P<role>[a-z]+):)?(?P<kinds>[a-z_]+(?:/[a-z_]+)*)"
    return re.compile(re.sub(element, translate, source).replace(" ", ""))


_CJK = "\u2e80-\ud7af\uf900-\ufaff"
_LOWER = rf"[^\W\d_A-Z{_CJK}]"

# How characters make tokens. The first that matches wins, and what none matches is left out: quotes, stars, emoji.
_SPELLINGS = [
    ("filler", r"\x1b\[[0-9;]*m"),  # a terminal's colours
    ("filler", r"\\[][(),;]"),  # LaTeX's brackets and spaces
    ("filler", r"[0-9]{4}[-/][0-9]{2}[-/][0-9]{2}T?"),  # a date
    ("filler", r"[0-9]{2}:[0-9]{2}:[0-9]{2}(?:[.,][0-9]+)?"),  # a time
    ("filler", r"(?<=[0-9])(?:\.0+)?[Ee]\+0+\b"),  # a whole number as a spreadsheet saves it
    ("filler", r"(?<=[0-9])\.0+\b(?![-=]*>)"),  # and as a float
    ("filler", r"[0-9]+(?:\.[0-9]*[1-9])+(?=[.)]? +[^\W\d])"),  # 2.1 in an outline
    ("number", r"[0-9]+"),
    ("comma", r"[,;]|</?(?:br|li|p|div|td|tr) ?/?>"),
    ("back", r"<[-=]+|[←⟵⇐]"),
    ("arrow", r"[-=~]+ ?>+|>>+|[→⟶⇒⟹➔➜➡↦]|(?<=\w)>(?=\w)|(?<=\w )>(?= )"),
    ("ellipsis", r"\.{3,}|[…⋮]+"),
    ("open", r"[\[(]"),
    ("close", r"[])]"),
    ("brace", r"\{"),
    ("unbrace", r"\}"),
    ("colon", r"[:?>]|=+"),
    ("dot", r"\."),
    ("dash", r"-+"),
    ("bar", r"\|+"),
    ("hash", r"#+|//"),
    ("disk_word", r"\b[Dd](?=[0-9])"),  # d1
    ("peg_word", r"\b[PpTt](?=[0-9])"),  # P1
    ("name", r"\b[A-H](?=[A-H]\b)|\b[a-c](?=[a-c]\b)"),  # AC
    ("word", rf"[A-Z]?{_LOWER}+|[A-Z]+(?!{_LOWER})|[{_CJK}]"),  # fromPeg is two
]

# Tokens that together are one. Its text is that of `text`, or else of the first.
_COMPOUNDS = [
    ("step", pattern("step_word hash/number_word? text:number")),  # Step 5
    ("step", pattern("number_word text:number step_word")),  # 第5步
    ("range", pattern("move/unknown number dash number colon")),  # Moves 1-3:
    ("disk", pattern("disk_word size? colon/hash/number_word{0,2} disk_word? text:number")),  # disk #3
    ("disk", pattern("disk_word open text:number close")),  # disk (3)
    ("disk", pattern("number_word text:number counter/number_suffix? disk_word")),  # 第3个盘子
    ("disk", pattern("text:number number_suffix disk_word")),  # 3号盘
    ("name", pattern("peg_word hash/number_word? text:value")),  # peg 2
    ("name", pattern("number_word? text:number number_suffix/counter? peg_word")),  # 2号柱
    ("from", pattern("origin peg_word? colon")),  # "source":
    ("to", pattern("destination peg_word? colon")),  # "target":
]
_SPENT = pattern("peg_word/number_word/number_suffix")  # they matter only in a compound

_MEANING = {word: KINDS[kind] for kind, words in MEANINGS.items() for word in words}
KNOWN_NAMES = frozenset(name for family in PLACES + ROLES for names in family for name in names)


def _as_pattern(word: str) -> str:
    """A Latin word must not be the beginning or the end of a longer one."""
    before, after = (r"(?<![a-z])" * word[0].isascii(), r"(?![a-z])" * word[-1].isascii())
    return before + re.escape(word) + after


@lru_cache(maxsize=32)
def _lexer(names: frozenset[str]) -> re.Pattern[str]:
    """Its first group is for entries and names that `_SPELLINGS` would take apart."""
    whole = [word for word in {*_MEANING, *KNOWN_NAMES, *names} if not re.fullmatch(f"{_LOWER}+|[0-9]+", word)]
    longest_first = "|".join(map(_as_pattern, sorted(whole, key=len, reverse=True)))
    initials = re.escape("".join({word[0] for word in whole}))
    ways = [f"(?i:(?=[{initials}])(?:{longest_first}))", *(spelling for _, spelling in _SPELLINGS)]
    return re.compile("(?! )(?:" + "|".join(f"({way})" for way in ways) + ")")


_KIND_OF_GROUP = ["", "", *("" if kind == "word" else KINDS[kind] for kind, _ in _SPELLINGS)]  # a word is looked up


def spell(line: str, names: frozenset[str] = frozenset()) -> Iterator[Token]:
    """The tokens of a line, before any word is looked up."""
    for match in _lexer(names).finditer(line):
        yield Token(_KIND_OF_GROUP[match.lastindex or 0] or WORD, match[0], *match.span())


def _meaning(word: str, names: frozenset[str]) -> str:
    word = word.lower()
    is_letter = len(word) == 1 and word < "\u2e80"
    return NAME if is_letter or word in names else _MEANING.get(word, WORD)


def lex(line: str, names: frozenset[str]) -> Tokens:
    """The tokens that matter. `names` are the words, in lower case, that name pegs in this text."""
    found = list(_lexer(names).finditer(line))
    kinds = [_KIND_OF_GROUP[match.lastindex or 0] or _meaning(match[0], names) for match in found]
    return tuple([Token(kind, found[index][0], *found[index].span()) for kind, index in _compounded("".join(kinds))])


@remembered
def _compounded(shape: str) -> Sequence[tuple[str, int]]:
    """The kind of each token that remains, and which of the first ones gives its text."""
    tokens = [(kind, index) for index, kind in enumerate(shape) if kind != KINDS["filler"]]
    for kind, compound in _COMPOUNDS:
        for match in reversed(list(compound.finditer("".join([kind for kind, _ in tokens])))):
            tokens[match.start() : match.end()] = [(KINDS[kind], tokens[match.start(match.lastgroup or 0)][1])]
    return [token for token in tokens if not _SPENT.match(token[0])]


@cache
def _cue(name: str) -> re.Pattern[str]:
    return re.compile("|".join(r"\b" * word[0].isascii() + re.escape(word) for word in CUES[name]))


def says(text: str, cue: str) -> bool:
    return bool(_cue(cue).search(text.lower()))
