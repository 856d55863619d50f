"""What checking a list finds, as programs see it."""

from dataclasses import asdict, dataclass
from enum import StrEnum

from hanoi.digits import decimal


class Verdict(StrEnum):
    OPTIMAL = "optimal"
    SOLVED = "solved"
    UNFINISHED = "unfinished"
    ILLEGAL = "illegal"
    UNREADABLE = "unreadable"

    @property
    def is_solved(self) -> bool:
        return self in (Verdict.OPTIMAL, Verdict.SOLVED)


@dataclass(frozen=True)
class Report:
    """What `check` found. A field is None where it does not apply; docs/checking.md describes each."""

    verdict: str  # a Verdict's value, and not the member, so that any serialiser takes it
    moves: int
    legal: int
    position: str
    fault: str | None
    line: int | None
    reason: str | None
    shortest: int | None
    remaining: int | None
    proven: bool
    first_wasted: int | None
    first_line: int | None
    last_line: int | None
    peg_base: int | None
    names: tuple[str, ...] | None = None
    passed_over: tuple[int, ...] = ()

    def __repr__(self) -> str:
        # The generated one raises on lengths past 4,300 digits.
        shown = (f"{name}={decimal(v) if type(v) is int else repr(v)}" for name, v in vars(self).items())
        return f"Report({', '.join(shown)})"


def as_json(report: Report) -> dict[str, object]:
    """Lengths become strings, since most JSON readers round past 2^53."""
    lengths = {"shortest": report.shortest, "remaining": report.remaining}
    return asdict(report) | {name: decimal(length) for name, length in lengths.items() if length is not None}
