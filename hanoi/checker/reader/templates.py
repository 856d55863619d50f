"""A program prints every move with one format, and a person keeps to one too.

Clauses of one form and shape share a *template*. A template that recurs holds moves, whatever its words are.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hanoi.checker.reader import columns
from hanoi.checker.reader.clause import Clause, Form, Layout
from hanoi.checker.reader.layouts import find_layout
from hanoi.checker.reader.remarks import Mark
from hanoi.checker.reader.shapes import characters
from hanoi.model import Puzzle

_CERTAIN = 16  # rows, after which more of them would change nothing
_ALIKE = str.maketrans(characters("disks origin destination"), characters("disk_word word word"))


class Template(NamedTuple):
    form: Form | None
    shape: str
    known: Layout


def template_of(clause: Clause) -> Template:
    return Template(clause.form, clause.span.shape.translate(_ALIKE), clause.layout)


class Templates:
    """Those of one chunk that may hold moves."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._certain: dict[Template, Layout] = {}  # in any chunk so far
        self.layouts: dict[Template, Layout] = {}
        self.recurring: list[Template] = []

    def learn(self, clauses: Iterable[Clause]) -> None:
        groups = defaultdict(list)
        for clause in clauses:
            if clause.form:
                groups[template_of(clause)].append(clause)
        self.layouts, self.recurring = {}, []
        names_disks = any(rows[0].is_plain and template.known.disk is not None for template, rows in groups.items())
        for template, rows in groups.items():
            if layout := self._certain.get(template) or find_layout(rows, self._puzzle):
                self.layouts[template] = layout
                if template in self._certain or _recurs(rows, layout, names_disks):
                    self.recurring.append(template)
                    if len(rows) >= _CERTAIN:
                        self._certain[template] = layout


def _recurs(rows: list[Clause], layout: Layout, others_name_disks: bool) -> bool:
    def column(index: int | None) -> list[str]:
        return [row.span.tokens[index].text if index is not None else "" for row in rows]

    if any(row.otherwise.mark is Mark.PLAN for row in rows):
        # Plans recur too. But if their count of disks runs 1, 2, 1, 3, it is the disk's number, loosely worded.
        return not others_name_disks and column(layout.disk)[0] == "1" and columns.alternates(column(layout.disk))
    pegs = [column(index) for index in (layout.source, layout.target) if index is not None]
    return len(rows) >= columns.ENOUGH and all(map(columns.varies, pegs))
