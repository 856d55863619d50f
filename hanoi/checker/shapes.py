"""The ways to write one move. Every repeat is bounded, so that a match costs little whatever the text."""

import re
from functools import lru_cache

from hanoi.checker.tokens import Written


def pattern(source: str) -> re.Pattern[str]:
    """In these patterns, `~` stands for a gap: spaces, or Markdown's emphasis."""
    return re.compile(source.replace("~", r"[ \t*`$]{0,40}+"), re.ASCII | re.IGNORECASE)


NUMBER = r"\d{1,9}(?!\d)"
NAME = r"(?:[a-z](?![a-z])|\d\d?(?!\d))"
DISK_NOUN = r"(?:(?:dis[kc]|plate|ring)(?![a-z])|圆?[盘盤碟][子片]?)"
ARROW = r"(?:-{0,20}>{1,2}|={1,20}>|[→⟶⇒➔➜➡]|\\(?:to|rightarrow)\b)"
TO = rf"(?:{ARROW}|(?:on|onto|to)(?![a-z])|(?:[移搬挪放][动動]?)?[到至向往])"
FROM = r"(?:from|[从從由])"
MOVE = r"(?:move[sd]?|moving|take|transfer|shift|put|place|[将將把]|移[动動]?)"
COMMA = r"(?:~[,;|]~|[*`]{0,4}[ \t]~)"
_PEG_NOUN = r"(?:peg|rod|pole|tower|stack|post|pillar|needle|column|[柱塔杆]子?|[pt](?=\d))"
_PEG_ROLE = r"(?:source|destination|target|auxiliary|spare)"
_SIZE = r"(?:top(?:most)?|bottom|small(?:est)?|medium|middle|large(?:st)?|biggest)"


def peg(group: str) -> str:
    return (
        rf"(?:the~)?(?:{_PEG_ROLE}~)?(?:{_PEG_NOUN}[_#]?~)?(?:(?P<{group}_open>[\[(])|['\"])?(?P<{group}>{NAME})"
        rf"(?({group}_open)[\])]|['\"]?)(?:~号?[柱塔座杆针]子?|~\({_PEG_ROLE}\))?"
    )


_SOURCE, _TARGET = peg("source"), peg("target")
_DISK = (
    rf"(?:(?:the|a|one)\b~)?(?:{_SIZE}~)?(?:{DISK_NOUN}~\(?)?"
    rf"(?:(?:{DISK_NOUN}|d|#|no\.?|number|(?P<nth>第)|编号为?)[_#]?~)?"
    rf"(?:\[?(?P<disk>{NUMBER})[\])]?(?:~(?:号|的|(?(nth)个|号)))?(?:~{DISK_NOUN})?)?(?:~\({_SIZE}\))?"
)
_LEAD = rf"(?:(?:(?:move|no\.)~(?=\d{{1,9}}~(?:[-:]|[a-h]~{ARROW})))?(?P<lead>{NUMBER})(?:~:~| - |{COMMA}))?"
_MARK = r"(?(mark)~(?P=mark)~|[ \t]~)"  # one separator throughout a bare move, so that another can end it
_KEY = r"\s{0,40}(?:[a-z_]{1,12}=)?"

# The first shape that matches is the reading. `lead` is a number that may be a step or a disk.
SHAPES = {
    # [1, 0, 2]   ("A", "C")   Move(disk=1, source='A', target='C')
    "bracketed": pattern(
        rf"(?:move~(?:(?P<step>{NUMBER})~:~)?)?[\[(](?:{_KEY}['\"]?(?P<disk>{NUMBER})['\"]?~,)?"
        rf"{_KEY}{_SOURCE}~,{_KEY}{_TARGET}(?:~,)?\s{{0,40}}[\])]"
    ),
    # a->1->b
    "threaded": pattern(rf"{_SOURCE}~(?:{ARROW}|--?)~(?P<disk>{NUMBER})~{ARROW}~{_TARGET}"),
    # A -> C   1 to 3   Move from A to C   2: A -> C   A -> C (disk 2)   从A移到C
    "arrow": pattern(
        rf"{_LEAD}(?:{MOVE}~:?~)?(?:{FROM}~)?{_SOURCE}~(?:{TO}|-(?=~[a-h]\b))~{_TARGET}"
        rf"(?:~\({DISK_NOUN}~(?P<disk>{NUMBER})\))?"
    ),
    # Move disk 1 from rod A to rod C   Disk 1: A -> C   Move disk 1 to Peg 3   将1号盘从A移到C
    "sentence": pattern(
        rf"{_LEAD}(?:{MOVE}~:?~)?{_DISK}~(?:[:,|(]|-(?= ))?~(?:(?:is~)?move[sd]?~|goes~)?"
        rf"(?:(?:{FROM}~:?~)?{_SOURCE}上?~,?~|(?(disk)|(?!))){TO}~:?~{_TARGET}"
    ),
    # 将A上的1号盘移到C   从A移动1号盘到C
    "source first": pattern(rf"[将把从]~{_SOURCE}~(?:最?上[面方]?的|移动?)~{_DISK}~{TO}~{_TARGET}"),
    # A C   1 3   1,0,2   4 1 A C
    "bare": pattern(
        rf"(?:move~(?:{DISK_NOUN}~)?)?(?=[\w'\"]{{1,9}}~(?P<mark>[,;|])|)"
        rf"(?:(?:(?P<step>{NUMBER})(?:~:~|{_MARK})(?=\d))?(?P<lead>{NUMBER})(?:~:~|{_MARK}))?"
        rf"{_SOURCE}{_MARK}{_TARGET}"
        r"(?=[ \t*`,;|.\"]{0,40}(?:$|[(\[#]|//|\.\.|…)|~(?(mark)(?!(?P=mark)))[,;])"
    ),
}
WORDLESS = ("bracketed", "bare", "table")


def read_shape(shape: str, text: str, at: int) -> tuple[Written, int] | None:
    """The move of this shape at an index, and where it ends."""
    match = SHAPES[shape].match(text, at)
    # `Move 1 to C` and `A 3` name no two pegs: a move has letters or numbers, not both.
    if not match or (match["source"] and match["source"].isdigit() != match["target"].isdigit()):
        return None
    found = match.groupdict("")
    move = Written(shape, found["source"], found["target"], found.get("disk", ""), found.get("lead", ""))
    return move.at_step(found.get("step", "")), match.end()


@lru_cache(maxsize=1024)  # apart from their step numbers, most lists are a few moves over and over
def read_move(text: str, shape: str = "") -> tuple[Written, int] | None:
    """The move that a short text begins with, and its length. It may be held to one shape."""
    return next(filter(None, (read_shape(name, text, 0) for name in ([shape] if shape else SHAPES))), None)
