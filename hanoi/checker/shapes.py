"""The ways to write one move. Every repeat is bounded, so that a match costs little whatever the text."""

import re
from typing import NamedTuple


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
_CELLS = {
    "source": pattern(rf"{_peg('value')}(?:\.0)?"),
    "disk": pattern(rf"(?:{_DISK_NOUN}|d)?~(?P<value>{_NUMBER})(?:\.0)?"),
}
_CELLS |= {"target": _CELLS["source"], "step": _CELLS["disk"]}
_DECORATION = " \t\r\n*`\"'"


class Written(NamedTuple):
    """A move as it stands in the text. A peg is a name or a number; what is not given is empty."""

    shape: str
    source: str
    target: str
    disk: str = ""
    lead: str = ""
    step: str = ""


def read_shape(shape: str, text: str, at: int, step: str = "") -> tuple[Written, int] | None:
    """The move of this shape at an index, and where it ends."""
    match = SHAPES[shape].match(text, at)
    if not match:
        return None
    found = match.groupdict("")
    disk, lead, step = found.get("disk", ""), found.get("lead", ""), step or found.get("step", "")
    if lead and disk:
        lead, step = "", lead
    elif lead and step:
        lead, disk = "", lead
    return Written(shape, found["source"], found["target"], disk, lead, step), match.end()


def read_roles(headings: list[str]) -> dict[str, int]:
    """Which column holds what; empty unless the headings name a target, and a source or a disk."""
    roles: dict[str, int] = {}
    for index, heading in enumerate(headings):
        if match := _ROLE.fullmatch(heading.strip(_DECORATION)):
            roles.setdefault(str(match.lastgroup), index)
    return roles if "target" in roles and ("source" in roles or "disk" in roles) else {}


def is_cell(text: str) -> bool:
    """Whether the text is a peg, a disk or a step."""
    return any(cell.fullmatch(text.strip(_DECORATION)) for cell in _CELLS.values())


def read_cells(cells: list[str], roles: dict[str, int]) -> Written | None:
    """The move in a table's row, or in a JSON object."""
    found = {"source": ""}
    for role, index in roles.items():
        match = index < len(cells) and _CELLS[role].fullmatch(cells[index].strip(_DECORATION))
        if match:
            found[role] = match["value"]
        elif role != "step" or index >= len(cells) or cells[index].strip():
            return None
    return Written("table", **found) if roles else None
