"""What a text is read as: moves, and remarks around them."""

from dataclasses import dataclass

from hanoi.checker.movelist import ON_DISK
from hanoi.checker.reader.clauses import Clause, Form, Layout
from hanoi.checker.reader.remarks import Mark, Remark
from hanoi.checker.reader.tokens import DISK


@dataclass(slots=True)
class Item:
    """A clause at its place in the text. It is a move unless it has a remark; a mention has a move's values too."""

    line: int  # the index in the text at which its line begins
    clause: Clause
    remark: Remark | None = None
    layout: Layout | None = None
    source: str = ""
    target: str = ""
    disk: str = ""
    step: int | None = None

    def read(self, layout: Layout) -> None:
        source, target, disk, step = (None if index is None else self.clause.tokens[index] for index in layout)
        self.layout = layout
        self.source, self.target = (ON_DISK * (it.kind == DISK) + it.text if it else "" for it in (source, target))
        self.disk = disk.text if disk else ""
        self.step = int(step.text[-18:]) if step else None

    @property
    def at(self) -> int:
        return self.line + self.clause.start

    @property
    def anchor(self) -> int:
        """An index within it that does not depend on where its line was cut."""
        return self.line + self.clause.tokens[-1].start if self.clause.tokens else self.at

    @property
    def form(self) -> Form | None:
        return self.clause.form

    @property
    def mark(self) -> Mark | None:
        return self.remark.mark if self.remark else None

    @property
    def label(self) -> str:
        """How its step is written: `5.` and `## Step 5:` belong to different numberings."""
        step = self.layout.step if self.layout else None
        return "" if step is None else self.clause.tokens[step].kind
