"""What a text is read as: moves, and remarks around them."""

from collections.abc import Iterator
from dataclasses import dataclass

from hanoi.checker.movelist import ON_DISK, Written
from hanoi.checker.reader.clause import Clause, Form, Layout
from hanoi.checker.reader.remarks import Mark, Remark
from hanoi.checker.reader.shapes import DISK, NUMBER
from hanoi.checker.reader.span import Span


@dataclass(slots=True)
class Item:
    """A clause at its place in the text. It is a move unless it has a remark."""

    line: int  # the index in the text at which its line begins
    clause: Clause
    remark: Remark | None = None
    layout: Layout | None = None  # if it looks like a move
    move: Written = Written()  # noqa: RUF009
    step: int | None = None

    def read(self, layout: Layout) -> None:
        source, target, disk, step = (self._value(index) for index in layout)
        self.layout, self.step = layout, int(step[-18:]) if step else None
        self.move = Written(source, target, disk.removeprefix(ON_DISK))

    def _value(self, index: int | None) -> str:
        if index is None:
            return ""
        token = self.span.tokens[index]
        return ON_DISK + token.text if token.kind == DISK and self.form is Form.TUPLE else token.text

    @property
    def span(self) -> Span:
        return self.clause.span

    @property
    def form(self) -> Form | None:
        return self.clause.form

    @property
    def mark(self) -> Mark | None:
        return self.remark.mark if self.remark else None

    @property
    def is_move(self) -> bool:
        return self.remark is None

    @property
    def at(self) -> int:
        return self.line + self.clause.span.start

    @property
    def anchor(self) -> int:
        """An index within it that does not depend on where a chunk has cut its line."""
        return self.line + self.span.tokens[-1].start if self.form else self.at

    @property
    def label(self) -> str:
        """How its step is written: `5.` and `Step 5:` belong to different numberings."""
        return self.span.shape[self.layout.step] if self.layout and self.layout.step is not None else ""

    @property
    def is_numeric(self) -> bool:
        """Whether nothing but their columns says that its numbers are pegs."""
        is_unworded = self.form in (Form.TUPLE, Form.BARE, Form.FOREIGN)
        return is_unworded and self.layout is not None and self.span.shape[self.layout.target or 0] == NUMBER

    @property
    def row_type(self) -> str:
        """Empty unless it is numeric. `1 3`, `2 1 3` and `|1|3|` are unlikely to be rows of one list."""
        if not self.is_numeric:
            return ""
        return f"{self.form} {len(self.span.indexes('number bar'))}" if self.form is Form.BARE else f"{self.form}"


def remark_at(line: int, span: Span, remark: Remark) -> Item:
    return Item(line, Clause(span, remark), remark)


NOTHING = remark_at(-1, Span(), Remark(Mark.BLANK))


def with_neighbours(items: list[Item]) -> Iterator[tuple[Item, Item, Item]]:
    """Each item between the one before it and the one after it."""
    return zip([NOTHING, *items], items, [*items[1:], NOTHING], strict=False)
