"""The ways to write one move. Every repeat is bounded, so that a match costs little whatever the text."""

import re
from functools import lru_cache
from typing import NamedTuple


Roles = tuple[tuple[str, int], ...]  # the column of each of source, target, disk and step


def pattern(source: str) -> re.Pattern[str]:
    """In these patterns, `~` stands for a gap: spaces, or Markdown's emphasis."""
    return re.compile(source.replace("~", r"[ \t*`$]{0,40}+"), re.ASCII | re.IGNORECASE)


_NUMBER = r"\d{1,9}(?!\d)"
_NAME = r"(?:[a-z](?![a-z])|\d\d?(?!\d))"
_PEG_NOUN = r"(?:peg|rod|pole|tower|stack|post|pillar|needle|column|[柱塔杆]子?|[pt](?=\d))"
_DISK_NOUN = r"(?:dis[kc]|plate|ring|圆?[盘盤碟][子片]?)"
_SIZE = r"(?:top(?:most)?|bottom|small(?:est)?|medium|middle|large(?:st)?|biggest)"
_ARROW = r"(?:-{0,6}>{1,2}|={1,6}>|[→⟶⇒➔➜➡]|\\(?:to|rightarrow)\b)"
_TO = rf"(?:{_ARROW}|(?:on)?to(?![a-z])|(?:[移搬挪放][动動]?)?[到至向往])"
_FROM = r"(?:from|[从從由])"
_MOVE = r"(?:move[sd]?|moving|take|transfer|[将將把]|移[动動]?)"
_COMMA = r"(?:~[,;|]~|[*`]{0,4}[ \t]~)"


def _peg(role: str) -> str:
    return (
        rf"(?:the~)?(?:(?:source|destination|target|auxiliary|spare)~)?(?:{_PEG_NOUN}[_#]?~)?"
        rf"""['"]?(?P<{role}>{_NAME})['"]?(?:~号?[柱塔座杆针]子?)?"""
    )


_SOURCE, _TARGET = _peg("source"), _peg("target")
_DISK = (
    rf"(?:(?:the~)?(?:{_SIZE}~)?(?:{_DISK_NOUN}~\(?)?(?:(?:{_DISK_NOUN}|d|#|no\.|(?P<nth>第)|编号为?)[_#]?~)?"
    rf"(?:\[?(?P<disk>{_NUMBER})[\])]?(?:~(?:号|的|(?(nth)个|号)))?(?:~{_DISK_NOUN})?)?)"
    rf"(?:~\({_SIZE}\))?"
)
_LEAD = rf"(?P<lead>{_NUMBER})"
_MARK = r"(?(mark)~(?P=mark)~|[ \t]~)"  # one separator throughout a bare move, so that another can end it

# The first shape that matches is the reading. `lead` is a number that may be a step or a disk.
SHAPES = {
    # [1, 0, 2]   ("A", "C")   move(1, A, C)
    "bracketed": pattern(
        rf"(?:move~)?[\[(]\s{{0,40}}(?:['\"]?(?P<disk>{_NUMBER})['\"]?~,\s{{0,40}})?"
        rf"{_SOURCE}~,\s{{0,40}}{_TARGET}(?:~,)?\s{{0,40}}[\])]"
    ),
    # a->1->b
    "threaded": pattern(rf"{_SOURCE}~{_ARROW}~(?P<disk>{_NUMBER})~{_ARROW}~{_TARGET}"),
    # A -> C   1 to 3   Move from A to C   2: A -> C   从A移到C
    "arrow": pattern(
        rf"(?:{_LEAD}(?:~:~| - |{_COMMA}))?(?:{_MOVE}~:?~)?(?:{_FROM}~)?(?!\d{{1,2}}~{_TO}~(?:{_PEG_NOUN}|[a-z]\b))"
        rf"{_SOURCE}~{_TO}~{_TARGET}"
    ),
    # Move disk 1 from rod A to rod C   Disk 1: A -> C   Move disk 1 to Peg 3   将1号盘从A移到C
    "sentence": pattern(
        rf"(?:{_LEAD}(?:~:~| - |{_COMMA}))?(?:{_MOVE}~:?~)?{_DISK}~[:,|]?~(?:(?:is~)?move[sd]?~)?"
        rf"(?:(?:{_FROM}~:?~)?{_SOURCE}上?~,?~|(?(disk)|(?!))){_TO}~:?~{_TARGET}"
    ),
    # A C   1 3   1,0,2   4 1 A C
    "bare": pattern(
        rf"(?:move~(?:{_DISK_NOUN}~)?)?(?=[\w'\"]{{1,9}}~(?P<mark>[,;|])|)"
        rf"(?:(?:(?P<step>{_NUMBER})(?:~:~|{_MARK})(?=\d))?{_LEAD}(?:~:~|{_MARK}))?{_SOURCE}{_MARK}{_TARGET}"
        r"(?=[ \t*`,;|.\"]{0,40}(?:$|[(\[#]|//|\.\.|…)|~(?(mark)(?!(?P=mark)))[,;])"
    ),
}

# Bullets, headings and step labels.
PREFIX = pattern(
    r"[\s>#*+•`|$\"'_-]{0,80}"
    r"(?:(?:(?:step|第|步骤|(?<=#)|<|\(|\[|move(?=~#?\d{1,30}~[:.]))~#?|(?=\d{1,30}(?:\.(?!\d)|\)|,[^\x00-\x7f])))"
    r"(?P<step>\d{1,30})(?!\d|~[个号]|~,~[\w'\"]{1,3}~[,)\]]|~->)~(?:步|次(?:移动)?)?[-:.,)>\]*` \t]{0,40})?"
    r"(?:(?:first|and then|then|and|next|now|finally|首先|然后|最后)~[,:]?~)?"
)
SEPARATOR = pattern(r"[ \t*`$,;|\"'上]{0,40}(?:\.(?!\.))?")
# What a program prints before its first move, on the same line.
PROMPT = pattern(
    r"(?:[^?]{0,80}\?|.{0,80}?(?:enter|input|number|\bn\b|moves|steps|solution|answer|output|输入|个数|步骤|答案)"
    r"[^:=]{0,40}[:=])(?:~\d{1,9} (?=[a-z]))?"
)
# `Move disk 6 from Peg 2 to`, `A ->`, `[1, 0`: it begins like a move. `Move disks 1-4` does not.
BEGUN = pattern(
    rf"{_MOVE}~(?:(?:{_DISK_NOUN}(?![a-z])|d(?=\d))(?!~n\b|~\d{{1,9}}~(?:-~\d|,~\d|and|through))|\d{{1,9}}~(?:号|{_FROM}))"
    rf"|{_DISK_NOUN}~\d{{1,9}}~(?:{_FROM}|moved~{_FROM}|:~{_NAME}~{_ARROW})"
    rf"|(?:{_MOVE}~)?(?:{_FROM}~)?{_SOURCE}~(?:{_TO}|[-=]{{1,6}}~$)|{_ARROW}~{_NAME}~$"
    rf"|[\[(]~{_NAME}(?:~,[^\])]{{0,20}})?$"
)
# `5,0,` or `A`: a piece of a move, if the list around it has no words.
FRAGMENT = pattern(rf"(?:{_NAME}|{_NUMBER})(?:{_COMMA}[\w?]{{0,3}}){{0,4}}$|[\[(]~{_NAME}~,")
ELLIPSIS = pattern(r"[\s/(\[]{0,9}(?:\.\.\.|…|⋮)")
# `Move the top 4 disks to B`: a line of a plan.
PLAN = pattern(rf"(?:recursively~)?{_MOVE}.{{0,40}}?(?:dis[kc]s|个.?盘)")

# Column headings, and the keys of JSON objects.
_ROLE = pattern(
    r"(?:(?:peg|rod|tower)[ _]?)?(?:"
    r"(?P<source>from|source|src|start|origin|起点|起始|来源|源|从)"
    r"|(?P<target>to|target|dst|dest(?:ination)?|end|终点|目标|目的|到)"
    r"|(?P<disk>dis[kc]|ring|圆?盘子?)"
    r"|(?P<step>step|move(?=.)|#|no\.?|步骤?|步数|序号)"
    r")[ _-]?(?:peg|rod|pole|tower|id|no\.?|num(?:ber)?|#|size|moved|柱子?|编?号)?"
)
_PEG_CELL = pattern(_peg("value"))
_NUMBER_CELL = pattern(rf"(?:{_DISK_NOUN}|d)?~(?P<value>{_NUMBER})")
_EXPONENT_CELL = pattern(r"\d(?:\.\d{1,20})?e\+0?\d")
TOTALS = pattern(r"[\s|*\"]{0,9}(?:total|sum|合计|总)")
_DECORATION = " \t\r\n*`\"'"


class Written(NamedTuple):
    """A move as it stands in the text. A peg is a name or a number; what is not given is empty."""

    shape: str
    source: str
    target: str
    disk: str = ""
    lead: str = ""
    step: str = ""


@lru_cache(maxsize=1024)  # apart from their step numbers, most lists are a few moves over and over
def read_move(text: str, shape: str = "") -> tuple[Written, int] | None:
    """The move that a short text begins with, and its length. It may be held to one shape."""
    for name in [shape] if shape else SHAPES:
        if found := read_shape(name, text, 0):
            return found
    return None


def read_shape(shape: str, text: str, at: int) -> tuple[Written, int] | None:
    """The move of this shape at an index, and where it ends."""
    match = SHAPES[shape].match(text, at)
    if not match:
        return None
    found = match.groupdict("")
    move = Written(shape, found["source"], found["target"], found.get("disk", ""), found.get("lead", ""))
    return with_step(move, found.get("step", "")), match.end()


def with_step(move: Written, step: str) -> Written:
    """A leading number is the step if the disk is known, and the disk if the step is."""
    shape, source, target, disk, lead, _ = move
    if lead and disk:
        return Written(shape, source, target, disk, "", step or lead)
    if step:
        return Written(shape, source, target, disk or lead, "", step)
    return move


def read_roles(headings: list[str]) -> Roles:
    """Which column holds what; empty unless the headings name a peg and something more."""
    roles: dict[str, int] = {}
    for index, heading in enumerate(headings):
        if match := _ROLE.fullmatch(heading.strip(_DECORATION)):
            roles.setdefault(str(match.lastgroup), index)
    return tuple(roles.items()) if len(roles) > 1 and roles.keys() & {"source", "target"} else ()


@lru_cache(maxsize=256)
def _read_cell(cell: str, role: str) -> str:
    cell = cell.strip(_DECORATION)
    if cell.isascii() and cell.isdigit() and role == "step":
        return cell
    if _EXPONENT_CELL.fullmatch(cell):  # as a spreadsheet may save it
        cell = str(float(cell)).removesuffix(".0")
    match = (_PEG_CELL if role in ("source", "target") else _NUMBER_CELL).fullmatch(cell)
    return match["value"] if match else ""


def read_cells(cells: list[str], roles: Roles) -> dict[str, str]:
    """The values in a table's row, or in a JSON object, by role. Those that cannot be read are blank."""
    return {role: _read_cell(cells[index], role) if index < len(cells) else "" for role, index in roles}


def row_move(values: dict[str, str]) -> Written | None:
    """None unless every value but the step could be read, and they are enough to name a move."""
    source, target, disk = values.get("source"), values.get("target"), values.get("disk")
    if "" in (source, disk) or not target or not (source or disk):
        return None
    return Written("table", source or "", target, disk or "", "", values.get("step", ""))
