"""A program prints every move with one format, and a person keeps to one too.

Clauses of one form and shape share a *template*. Known words say which of its values is which, and the columns
say the rest.
"""

from collections import defaultdict
from collections.abc import Iterable

from hanoi.checker.reader import columns
from hanoi.checker.reader.clauses import Clause, Form, Layout
from hanoi.checker.reader.columns import ENOUGH, Column
from hanoi.checker.reader.remarks import Mark
from hanoi.checker.reader.tokens import DISK, KINDS, NAME, NUMBER, SIZE, pattern, shape_of
from hanoi.model import Puzzle

Template = tuple[Form | None, str, Layout]

_SETTLED = 16  # rows, after which more of them would change nothing
_WORDLESS = (Form.TUPLE, Form.BARE)
_SIDE_BY_SIDE = pattern("value/disk comma/bar/dash? value/disk")
_STEP_LABEL = pattern("number dot/close")  # 5.
_MOVE_LABEL = pattern("(?<=move) number colon")  # Move 5:


def template_of(clause: Clause) -> Template:
    return clause.form, shape_of(clause.tokens).replace(KINDS["disks"], KINDS["disk_word"]), clause.layout


class Templates:
    """The layouts of the templates that hold moves, a window at a time."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._settled: dict[Template, Layout] = {}
        self.layouts: dict[Template, Layout] = {}
        self.recurring: list[Template] = []

    def learn(self, clauses: Iterable[tuple[Template, Clause]]) -> None:
        groups: dict[Template, list[Clause]] = defaultdict(list)
        for template, clause in clauses:
            if clause.form:
                groups[template].append(clause)
        self.layouts, self.recurring = {}, []
        for template, rows in groups.items():
            if layout := self._settled.get(template) or _Table(rows, self._puzzle).layout():
                self.layouts[template] = layout
                if len(rows) >= _SETTLED:
                    self._settled[template] = layout
                if template in self._settled or _recurs(rows, layout):
                    self.recurring.append(template)


def _recurs(rows: list[Clause], layout: Layout) -> bool:
    """Plans recur too. But if the count of disks runs 1, 2, 1, 3, it is the disk's number, loosely worded."""
    if not any(row.otherwise.mark is Mark.PLAN for row in rows):
        return len(rows) >= ENOUGH and columns.varies([row.tokens[layout.target or 0].text for row in rows])
    disks = [row.tokens[layout.disk].text for row in rows] if layout.disk is not None else [""]
    return disks[0] == "1" and columns.alternates(disks)


class _Table:
    """The clauses of one template."""

    def __init__(self, rows: list[Clause], puzzle: Puzzle) -> None:
        self._first, self._rows, self._puzzle = rows[0], len(rows), puzzle
        self._shape = shape_of(self._first.tokens)
        self._is_listed = any(row.is_listed for row in rows)
        self._columns: list[Column] = [
            [token.text.lower() for token in column] for column in zip(*(row.tokens for row in rows), strict=True)
        ]

    def layout(self) -> Layout | None:
        layout = self._first.layout
        if self._first.form is Form.TABLE:
            return layout
        if layout.target is not None:
            layout = self._disk_or_source(layout)
        elif pegs := self._default_pegs() if self._rows < ENOUGH else self._pegs():
            layout = layout._replace(source=pegs[0], target=pegs[1])
        else:
            return None
        return self._with_disk(self._with_step(layout))

    def _free(self, layout: Layout, kinds: str) -> list[int]:
        return [index for index, kind in enumerate(self._shape) if kind in kinds and index not in layout]

    def _disk_or_source(self, layout: Layout) -> Layout:
        """`Move 1 to 3` and `Move disk 1 to 3` are both printed with either meaning."""
        first = layout.disk if layout.source is None else layout.source
        if first is None or KINDS["from"] in self._shape or self._shape[layout.target or 0] != NUMBER:
            return layout
        firsts, targets = self._columns[first], self._columns[layout.target or 0]
        if layout.source is None:
            is_source = columns.repeats(firsts) and columns.are_pegs(firsts, targets, self._puzzle.pegs)
            return layout._replace(source=first, disk=None) if is_source else layout
        is_disk = columns.alternates(firsts) and columns.misfits(firsts, targets, self._puzzle.pegs) > 1
        return layout._replace(source=None, disk=first) if is_disk and layout.disk is None else layout

    def _default_pegs(self) -> tuple[int, int] | None:
        """With no words to go by, the pegs are the two names, or else the last two values."""
        if self._first.form not in _WORDLESS:
            return None
        values = self._free(Layout(), NAME + NUMBER + DISK)
        names = self._free(Layout(), NAME)
        if self._first.form is Form.TUPLE:
            values = [index for index in values if index > self._shape.rindex(KINDS["open"])]
            names = [index for index in names if index in values]
        if self._first.form is Form.TUPLE and self._shape[values[0]] == DISK and len(values) == 3:
            return values[1], values[2]  # (move d1 d2 peg3): a disk may stand for the peg that it is on
        if (
            len(values) < 2
            or len(names) not in (0, 2)
            or (len(values) > 3 and not names and self._rows < ENOUGH and self._first.form is Form.TUPLE)
        ):
            return None
        source, target = (names or values)[-2:]
        is_pair = (
            _SIDE_BY_SIDE.fullmatch(self._shape, source, target + 1) and DISK not in self._shape[source : target + 1]
        )
        return (source, target) if is_pair else None

    def _pegs(self) -> tuple[int, int] | None:
        """The default, unless two other columns do clearly better."""
        default = self._default_pegs()
        found = [
            (source, target)
            for kind in (NAME, NUMBER)
            for source, target in columns.pairs(self._free(Layout(), kind)[-8:])
            if self._are_pegs(source, target)
        ]
        best = min(found, key=self._oddity, default=None)
        if not default or (best and 2 * self._oddity(best) < self._oddity(default)):
            return best
        return default if self._is_listed or self._may_be_pegs(*default) else None

    def _are_pegs(self, source: int, target: int) -> bool:
        sources, targets = self._columns[source], self._columns[target]
        return columns.are_pegs(sources, targets, self._puzzle.pegs) and self._may_be_pegs(source, target)

    def _may_be_pegs(self, source: int, target: int) -> bool:
        """Whether these columns could be a list of moves, however wrong: not stacks, counts or calls."""
        sources, targets = self._columns[source], self._columns[target]
        others = (self._columns[index] for index in self._free(Layout(source, target), self._shape[source]))
        if self._first.form is Form.FOREIGN and any(columns.is_third_peg(it, sources, targets) for it in others):
            return False
        if self._shape[source] != NUMBER:
            return True
        misfits = columns.misfits(sources, targets, self._puzzle.pegs + 1)
        is_count = misfits and columns.rises(sources) and columns.rises(targets)
        return 3 * misfits <= self._rows and not is_count and not columns.are_stacked(sources, targets)

    def _oddity(self, pegs: tuple[int, int]) -> int:
        """The rows that do not go from peg to peg, and those whose other numbers are like neither steps nor disks."""
        source, target = pegs
        others = [self._columns[index] for index in self._free(Layout(*pegs), NUMBER)]
        stutters = sum(columns.repeats(other) + (other[0] != min(other)) for other in others if columns.varies(other))
        return columns.misfits(self._columns[source], self._columns[target], self._puzzle.pegs) + stutters

    def _with_step(self, layout: Layout) -> Layout:
        steps = [index for index in self._free(layout, NUMBER) if self._is_step(index, layout)]
        return layout._replace(step=steps[0]) if steps and layout.step is None else layout

    def _is_step(self, index: int, layout: Layout) -> bool:
        column = self._columns[index]
        if self._is_first_of_triple(index, layout):
            return self._rows > self._puzzle.n and columns.rises(column) and len(set(column)) > self._puzzle.n + 1
        if self._rows >= ENOUGH:
            return columns.rises(column)
        is_label = _STEP_LABEL.match(self._shape, index) or _MOVE_LABEL.match(self._shape, index)
        has_disk = layout.disk is not None or index != self._free(layout, NUMBER)[-1]
        return index < (layout.target or 0) and bool(is_label or has_disk)

    def _is_first_of_triple(self, index: int, layout: Layout) -> bool:
        """In `[1, 0, 2]` that is the disk, whether it varies or not."""
        in_brackets = self._first.form is Form.TUPLE and index > self._shape.rindex(KINDS["open"])
        return in_brackets and index == self._free(layout, NUMBER)[-1]

    def _with_disk(self, layout: Layout) -> Layout:
        disks = [index for index in self._free(layout, NUMBER + NAME + SIZE) if self._is_disk(index, layout)]
        disks.sort(key=lambda index: (self._shape[index] != NUMBER, columns.repeats(self._columns[index])))
        return layout._replace(disk=disks[0]) if disks and layout.disk is None else layout

    def _is_disk(self, index: int, layout: Layout) -> bool:
        column = self._columns[index]
        if self._shape[index] != NUMBER:
            pegs = {name for peg in (layout.source, layout.target) if peg is not None for name in self._columns[peg]}
            return columns.alternates(column) and pegs.isdisjoint(column)
        if self._is_first_of_triple(index, layout):
            return True
        if self._rows < ENOUGH:
            return index < (layout.target or 0) and layout.step is None
        in_range = sum(len(disk) < 9 and int(disk) <= self._puzzle.n + 1 for disk in column)
        return columns.varies(column) and (2 * in_range > self._rows or columns.alternates(column))
