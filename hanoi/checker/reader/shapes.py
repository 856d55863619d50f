"""Shapes, and patterns over them.

A line's *shape* has one character for each token, which is its kind: `Move disk 1 from A to C` is `MDFNTN`.
A *pattern* is a regular expression over shapes, written with the names of the kinds:

    move disk from name     these four, in this order
    to/on                   either kind
    [^open close]           any other kind
    target:name             a name, which is kept as `target`

Brackets, `|`, `?`, `*`, `+`, `{m,n}`, `.` and `$` mean what they always do.
"""

import re

KINDS = {
    # Values. A name is a letter, `peg 2`, or a word that is known to name a peg.
    "number": "9", "name": "N", "disk": "D", "step": "S", "range": "R",
    # Words: a kind for each table of meanings in `vocabulary`, and `word` for any other.
    "from": "F", "to": "T", "on": "O", "move": "M", "disk_word": "d", "disks": "P", "peg_word": "p", "step_word": "s",
    "number_word": "n", "number_suffix": "x", "counter": "c", "size": "z", "origin": "o", "destination": "g",
    "filler": "f", "word": "w",
    # Punctuation
    "arrow": ">", "back": "<", "open": "(", "close": ")", "brace": "{", "unbrace": "}", "comma": ",", "colon": ":",
    "dot": ".", "dash": "-", "bar": "|", "hash": "#", "ellipsis": "…",
}  # fmt: skip
GROUPS = {
    "value": "number name",
    "unknown": "word origin destination",
    "punctuation": "open close brace unbrace comma colon dot dash bar hash ellipsis",
}
NUMBER, NAME, DISK, STEP, WORD = (KINDS[kind] for kind in ("number", "name", "disk", "step", "word"))

Pattern = re.Pattern[str]


def characters(kinds: str) -> str:
    """The characters of the kinds or groups that are named."""
    return "".join(KINDS[name] for kind in kinds.split() for name in GROUPS.get(kind, kind).split())


def pattern(source: str) -> Pattern:
    return re.compile(re.sub(r"\[\^([a-z_ ]+)\]|(?:([a-z]+):)?([a-z_/]+)", _translated, source).replace(" ", ""))


def _translated(element: re.Match[str]) -> str:
    others, role, kinds = element.groups()
    if others:
        return f"[^{re.escape(characters(others))}]"
    one_of = f"[{re.escape(characters(kinds.replace('/', ' ')))}]"
    return f"(?P<{role}>{one_of})" if role else one_of
