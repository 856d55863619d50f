"""What a text is read as: moves, and marks for the things around them."""

from enum import Enum, auto
from typing import NamedTuple


class Written(NamedTuple):
    """A move as it stands in the text. A peg is a name or a number; what is not given is empty."""

    shape: str
    source: str
    target: str
    disk: str = ""
    lead: str = ""
    step: str = ""

    def at_step(self, step: str) -> "Written":
        """A leading number is the step if the disk is known, and the disk if the step is."""
        shape, source, target, disk, lead, _ = self
        if lead and disk:
            return Written(shape, source, target, disk, "", step or lead)
        return Written(shape, source, target, disk or lead, "", step) if step else self


class Mark(Enum):
    PROSE = auto()
    PLAN = auto()  # prose about moving several disks
    ANSWER = auto()  # a heading that announces a list
    COMMENT = auto()  # a heading that announces talk about a list
    GARBLED = auto()  # begins like a move, and is not one
    FRAGMENT = auto()  # garbled, if the list around it has no words
    COUNT = auto()  # a number alone
    ELLIPSIS = auto()
    OPEN = auto()  # a bracket or a table's header
    CLOSE = auto()
    CLOSE_IN_SENTENCE = auto()


Token = Written | Mark
