"""Rows whose columns are named by a header: CSV, tabs, Markdown or aligned text."""

import csv
import re
from typing import NamedTuple

from hanoi.checker.reader.clauses import Clause, Form, Layout
from hanoi.checker.reader.remarks import Mark, Remark
from hanoi.checker.reader.tokens import KINDS, NUMBER, WORD, lex, pattern, remembered, says, shape_of
from hanoi.checker.reader.vocabulary import MEANINGS

_HEADINGS = {
    "source": pattern("from/origin"),
    "target": pattern("to/destination"),
    "disk": pattern("move? disk_word (move/word)?"),
    "step": pattern("step_word/move/hash"),
}
_CELLS = {
    "source": pattern("value"),
    "target": pattern("value"),
    "disk": pattern("value/disk/size"),
    "step": pattern("number/step"),
}
_CODE = re.compile(r"\w\(|[=:\[]")  # def hanoi(n, source, target, spare)
_MAY_NAME_A_PEG = re.compile(
    "|".join(word for kind in ("from", "to", "origin", "destination") for word in MEANINGS[kind])
)
_NO_ROW = pattern("open value comma | .* colon open")  # a list of tuples
_LONGEST = 400  # characters


class Header(NamedTuple):
    delimiter: str
    roles: tuple[tuple[str, int], ...]  # the column of each of source, target, disk and step


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


@remembered
def read_header(line: str, names: frozenset[str]) -> Header | None:
    """Unless it names a peg and something more, a line is no header."""
    if len(line) > _LONGEST or _CODE.search(line) or not _MAY_NAME_A_PEG.search(line.lower()):
        return None
    for delimiter in filter(line.__contains__, ",;\t| "):
        headings = [shape_of(lex(cell, frozenset())) for cell in _cells(line, delimiter)]
        if NUMBER in headings or all(cell.strip().lower() in names for cell in _cells(line, delimiter)):
            return None  # `2,src,dst` is a move
        roles: dict[str, int] = {}
        for index, heading in enumerate(headings):
            for role, known in _HEADINGS.items():
                if known.fullmatch(heading):
                    roles.setdefault(role, index)
        # Any sentence has `from` and `to` between spaces, so there every word must be a heading.
        is_sentence = delimiter == " " and len(roles) < len(headings)
        if len(roles) > 1 and roles.keys() & {"source", "target"} and not is_sentence:
            return Header(delimiter, tuple(roles.items()))
    return None


@remembered
def read_row(line: str, header: Header, names: frozenset[str]) -> Clause | None:
    """A move or a broken one; None if the line is no row of moves."""
    if len(line) > _LONGEST or len(_cells(line, header.delimiter)) < 2:
        return None
    tokens = lex(line, names)
    if _NO_ROW.match(shape_of(tokens)) or (header.delimiter == " " and WORD in shape_of(tokens)):
        return None
    cells: dict[int, list[int]] = {}
    for index, token in enumerate(tokens):
        if token.kind not in (KINDS["comma"], KINDS["bar"]):
            cells.setdefault(len(_cells(line[: token.end], header.delimiter)) - 1, []).append(index)
    found = {
        role: index
        for role, column in header.roles
        for index in cells.get(column, [])[:1]
        if _CELLS[role].match(tokens[index].kind)
    }
    layout, wanted = Layout(**found), {role for role, _ in header.roles} - {"step"}
    if wanted <= found.keys() and layout.target is not None and len(wanted) > 1:
        is_total = layout.step is None and says(line, "count")
        return None if is_total else Clause(0, Remark(Mark.BROKEN), tokens, Form.TABLE, layout, is_plain=True)
    shows_start = layout.step is not None and tokens[layout.step].text == "0"
    return Clause(0, Remark(Mark.BROKEN)) if found and not shows_start and not says(line, "count") else None
