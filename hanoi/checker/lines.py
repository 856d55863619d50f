"""One line: the moves on it, or else what kind of line it is."""

import re
from collections.abc import Iterator
from functools import lru_cache

from hanoi.checker.shapes import ARROW, COMMA, DISK_NOUN, FROM, MOVE, NAME, NUMBER, TO, pattern, peg, read_move
from hanoi.checker.tables import Header, named_move, read_header, read_object
from hanoi.checker.tokens import Mark, Token, Written

SHORT = 400  # no move, header or row is longer
ELLIPSIS = pattern(r"[\s/(\[]{0,9}(?:\.\.\.|…|⋮)")

_BLANK = re.compile(r"[\s,;|:`*_=\"-]*|\s*```\w*\s*")
_LEAD_IN = (
    r"(?:first|second|third|then|and|next|now|after that|afterwards?|finally|last(?:ly)?|so|we|can)\b"
    r"|首先|然后|接着|接下来|之后|最后|再|第[一二两三四五六七八九十百千零]{1,9}[步次]"
)
# Before a move: a bullet or a logger's tag, a step label, and words that lead in.
_PREFIX = pattern(
    r"(?:\[(?:info|debug|log)\]|(?:info|debug)(?::[\w.]{1,40}:|:?(?= )))?[\s>#*+•①-⑳`|$\"'_-]{0,80}"
    r"(?:(?:(?:step|第|步骤|(?<=#)|[<(\[]|move(?=~#|~\d{1,30}\.))~#?|(?=\d{1,30}(?:\.(?!\d)|\)|,[^\x00-\x7f])))"
    r"(?P<step>\d{1,30})(?!\d|~[个号]|~,~[\w'\"]{1,3}~[,)\]]|(?<=[(\[]\d)~->)(?:~(?:of|/)~\d{1,30})?"
    r"~(?:步|次(?:移动)?)?[-:.,)>\]*` \t]{0,40})?"
    rf"(?:(?:{_LEAD_IN})~[,:]?~){{0,4}}"
    rf"(?:[\[(](?=~{NAME}~{ARROW}))?"
)
# `Steps 1-3:` needs two moves after it. With one, it is a heading that says where a tower goes.
_STEP_RANGE = rf"\W{{0,9}}(?:steps|moves)~\d{{1,9}}~-~\d{{1,9}}~:(?=(?:.{{1,40}}?{ARROW}~{NAME}){{2}})"
# In place of a prefix: such a range, or what a program prints before its first move.
_PROMPT = pattern(
    rf"{_STEP_RANGE}|"
    r"(?:[^?]{0,80}\?|~n~[:=]|.{0,80}?(?:enter|input|number|moves|steps|sequence|solution|answer|output|输入|个数|步骤|答案)"
    r"(?:~(?:is|are)\b:?|[^:=\d]{0,40}[:=]))(?:~\d{1,9} (?=[a-z]))?"
)
_SEPARATOR = pattern(r"[ \t*`$,;|\"')\]}上]{0,40}(?:/(?!/)|\.(?!\.)|(?<![ ,;])\.\.\.$)?(?:~(?:and|then)\b)?")
_ASIDE = pattern(r"~\([^()]{0,80}\)")
# `A to C using B`, `A to C in 7 moves`: it is a tower that goes.
_OF_A_TOWER = pattern(r"~,?~(?:using|via|with the help|in \d|exactly|借助)")
_STACK = r"[\[(][\d\s,.…]{0,400}[\])]"
_STATE = re.compile(rf"[\[(]?\s{{0,40}}(?:{_STACK}[\s,|]{{0,40}}){{3,8}}(?![\[(])[\])]?")

# A line without a move is the first of these that it matches, or else prose.
_HEADING = r"(?=.*(?::|\*\*)\s*$|\s*#)"
_WHOLE_LINE = {
    Mark.ANSWER: pattern(
        rf"{_HEADING}(?:\W*for (?:n~=~\d|\d+ dis[kc])|.*(?:answer|corrected|最终|答案"
        r"|(?:final|complete|full) (?:list|solution|sequence|move list)))"
    ),
    Mark.COMMENT: pattern(
        rf"{_HEADING}.*(?:expla|verif|check|note|\bwhy|\bworks|breakdown|recap|\bkey|example|pattern|strategy"
        r"|first (?:few|\d+) moves|解释|说明|验证|分析)"
    ),
}
_AFTER_PREFIX = {
    Mark.ELLIPSIS: ELLIPSIS,
    Mark.PLAN: pattern(rf"(?:recursively~)?{MOVE}.{{0,40}}?(?:dis[kc]s|dis[kc] \d+ and \d|个.?盘)"),
    # `Move disk 6 from Peg 2 to`, `A ->`, `[1, 0`; but not `Move disk n`, nor `A -> [3, 2]`.
    Mark.GARBLED: pattern(
        rf"{MOVE}~(?:(?:{DISK_NOUN}|d(?=\d))(?!~(?:n|count)\b|[子的次]|~{NUMBER}~(?:[-,]~\d|through))|{NUMBER}~(?:号|{FROM}))"
        rf"|{DISK_NOUN}~{NUMBER}~(?:(?:moved~)?{FROM}|:~{NAME}~{ARROW})"
        rf"|(?:{MOVE}~)?(?:{FROM}~)?{peg('source')}~(?:{TO}(?!~\[)|[-=]{{1,6}}~$)|{ARROW}~{NAME}~$"
        rf"|[\[(]~{NAME}(?:~,[^\])]{{0,20}})?$"
    ),
    Mark.COUNT: pattern(r"\d+[,;]?$"),
    Mark.FRAGMENT: pattern(rf"(?:{NAME}|{NUMBER})(?:{COMMA}[\w?]{{0,3}}){{0,4}}$|[\[(]~{NAME}~,"),
}


def skip(optional: re.Pattern[str], text: str, at: int) -> int:
    match = optional.match(text, at)
    return match.end() if match else at


def is_stack(numbers: list[int]) -> bool:
    """Whether these could be the disks on a peg, from either end."""
    return sorted(set(numbers)) in (numbers, numbers[::-1])


def state_end(text: str, at: int) -> int | None:
    """Where a state such as `[[3, 2, 1], [], []]` ends, if one begins here. Moves repeat their numbers."""
    if not (match := _STATE.match(text, at)):
        return None
    stacks = [[int(disk) for disk in re.findall(r"\d+", stack)] for stack in re.findall(_STACK, match[0])]
    disks = [disk for stack in stacks for disk in stack]
    is_state = not all(stacks) or (all(map(is_stack, stacks)) and len(set(disks)) == len(disks))
    return match.end() if is_state else None


@lru_cache(maxsize=1024)
def read_short_line(line: str, header: Header | None) -> tuple[Token | Header, ...]:
    """`header` is that of the table that the line may belong to."""
    if header and line.strip() and (values := header.values(line)):
        return (named_move(values) or Mark.GARBLED,)
    if _BLANK.fullmatch(line):
        return ()
    tokens = tuple(read_line(line))
    if isinstance(tokens[0], Written):
        return tokens
    return (read_object(line.strip("{}, ")) or read_header(line) or tokens[0],)


def read_line(line: str) -> Iterator[Token]:
    """The moves on a line share one shape. What follows them is a remark, unless it begins like a move."""
    line = line.rstrip()
    if ("[" in line or "(" in line) and any(state_end(line, at) for at in (0, skip(_PREFIX, line, 0))):
        yield Mark.PROSE
        return
    found = _move_at(line, 0)
    if not found and (prompt := _PROMPT.match(line)):
        found = _move_at(line, prompt.end())
    if not found:
        yield _kind(line[:SHORT])
        return
    if _OF_A_TOWER.match(line, found[1]) and not (found[0].disk and "exactly" not in line):
        yield Mark.PLAN
        return
    while found:
        move, at = found
        yield move
        if at == len(line) or (at := skip(_SEPARATOR, line, at)) == len(line):
            return
        past_aside = skip(_SEPARATOR, line, skip(_ASIDE, line, at))
        found = _move_at(line, at, move.shape) or _move_at(line, past_aside, move.shape)
    if ELLIPSIS.match(line, at):
        yield Mark.ELLIPSIS
    elif move.shape != "bracketed" and _AFTER_PREFIX[Mark.GARBLED].match(line, at):
        yield Mark.GARBLED


def _move_at(line: str, at: int, shape: str = "") -> tuple[Written, int] | None:
    prefix = _PREFIX.match(line, at)
    if not prefix or not (found := read_move(line[prefix.end() : prefix.end() + SHORT], shape)):
        return None
    return found[0].at_step(prefix["step"] or ""), prefix.end() + found[1]


def _kind(line: str) -> Mark:
    body = line[skip(_PREFIX, line, 0) :].rstrip("*` ")
    kinds = (
        mark
        for text, tests in ((body, _AFTER_PREFIX), (line, _WHOLE_LINE))
        for mark in tests
        if tests[mark].match(text)
    )
    return next(kinds, Mark.PROSE)
