"""A few pages of text as moves and remarks."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hanoi.checker.reader import context
from hanoi.checker.reader.clauses import Clause, Form, clauses
from hanoi.checker.reader.items import Item
from hanoi.checker.reader.names import find_names
from hanoi.checker.reader.remarks import Mark, Remark
from hanoi.checker.reader.tables import Header, read_header, read_row
from hanoi.checker.reader.templates import Templates, template_of
from hanoi.checker.reader.text import tidy
from hanoi.checker.reader.tokens import KNOWN_NAMES
from hanoi.checker.task import Task

_LINE = re.compile(r"^.*\S.*|^\s*$", re.MULTILINE)  # blank lines that follow each other are one
_KNOWN_NAME = re.compile("|".join(name for name in KNOWN_NAMES if len(name) > 1 or not name.isascii()))
_MANY = 32  # moves, which leave no room in a window for a list with other names
_IN_A_LIST = (Mark.BLANK, Mark.ELLIPSIS, Mark.BROKEN, Mark.SCRAP)


class Windows:
    """Reads windows in the order of the text, and remembers what it learned from the earlier ones."""

    def __init__(self, text: str, task: Task) -> None:
        self._text, self._pegs = text, task.puzzle.pegs
        self._templates = Templates(task.puzzle)
        self._names = frozenset(name.lower() for name in task.names or ())
        self._openings: list[tuple[int, Header | Mark | None]] = []  # where a table or a list begins, or ends
        self._has_moves = False

    def read(self, start: int, stop: int) -> list[Item]:
        text = tidy(self._text[start:stop])
        if text.isspace():
            return [Item(start, Clause(0, Remark(Mark.BLANK)), Remark(Mark.BLANK))]
        lines = {start + line.start(): line[0] for line in _LINE.finditer(text)}
        items = self._read(lines, self._names)
        moves = sum(not item.remark for item in items)
        unread = [lines[it.line] for it in items if it.mark not in (None, Mark.BLANK) and not it.clause.start]
        if moves < _MANY and (found := find_names(unread, self._pegs) - self._names):
            self._names |= found
            items = self._read(lines, self._names)
        self._has_moves = self._has_moves or any(not item.remark for item in items)
        if not self._has_moves and _KNOWN_NAME.search(text.lower()):  # too few for columns, or all on one line
            items = self._read(lines, self._names | KNOWN_NAMES)
            if any(not item.remark for item in items):
                self._names, self._has_moves = self._names | KNOWN_NAMES, True
        return items

    def _read(self, lines: dict[int, str], names: frozenset[str]) -> list[Item]:
        items = list(self._clauses(lines, names))
        templates = [template_of(item.clause) for item in items]
        self._templates.learn(zip(templates, (item.clause for item in items), strict=True))
        for item, template in zip(items, templates, strict=True):
            if layout := self._templates.layouts.get(template):
                item.read(layout)
            if not layout or not (item.clause.is_plain or template in self._templates.recurring):
                item.remark = item.clause.otherwise
        items = context.split_prompts(items, self._templates, lines)
        context.mark_strays(items)
        context.drop_stacks(items)
        context.drop_plans(items)
        context.drop_echoes(items)
        context.mark_titles(items)
        return items

    def _clauses(self, lines: dict[int, str], names: frozenset[str]) -> Iterator[Item]:
        start = min(lines)
        self._openings = [(at, opening) for at, opening in self._openings if at < start][-1:]
        for at, line in lines.items():
            within = self._openings[-1][1] if self._openings else None
            if isinstance(within, Header) and (row := read_row(line, within, names)):
                yield Item(at, row)
            elif header := read_header(line, names):
                self._openings.append((at, header))
                yield Item(at, Clause(0, Remark(Mark.OPEN)))
            else:
                yield from self._minding_brackets(at, line, clauses(line, names))

    def _minding_brackets(self, at: int, line: str, found: tuple[Clause, ...]) -> Iterator[Item]:
        """Within a list's brackets, a tuple alone on its line is an item too, and a comment is no move."""
        for clause in found:
            mark = clause.otherwise.mark
            is_within = bool(self._openings) and self._openings[-1][1] is Mark.OPEN
            if is_within and line.lstrip().startswith(("#", "//")):
                clause = Clause(clause.start, Remark(Mark.ELLIPSIS if mark is Mark.ELLIPSIS else Mark.BLANK))
            elif is_within and clause.form is Form.TUPLE and clause.is_plain:
                clause = replace(clause, otherwise=Remark(Mark.BROKEN), is_listed=True)
            elif mark is Mark.OPEN or (is_within and mark not in _IN_A_LIST and not clause.is_plain):
                self._openings.append((at + clause.start, Mark.OPEN if mark is Mark.OPEN else None))
            yield Item(at, clause)
