"""A text as a stream of moves, and of the things around them that tell one list from another."""

import csv
import re
from collections.abc import Generator, Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hanoi.checker import shapes
from hanoi.checker.shapes import Written, pattern


class Mark(Enum):
    PROSE = auto()
    PLAN = auto()  # prose about moving several disks
    GARBLED = auto()  # begins like a move, and is not one
    FRAGMENT = auto()  # garbled, if the list around it has no words
    COUNT = auto()  # a number alone
    ELLIPSIS = auto()
    OPEN = auto()  # a bracket or a table's header
    CLOSE = auto()
    CLOSE_IN_SENTENCE = auto()


Token = Written | Mark


class _Table(NamedTuple):
    delimiter: str
    roles: shapes.Roles


_SHORT = 400  # no header, row or prompt is longer
_TAG = pattern(r"<(/?)(think(?:ing)?|answer)>")
_BLANK = re.compile(r"[\s,;|:`*_=\"-]*|\s*```\w*\s*")
_GAP = r"(?:[\s,]|(?:#|//)[^\n]{0,200}\n)"
_QUOTED = r"""["'](?P<quoted>[^"'\n]{3,80})["']"""
_OBJECT = r"\{(?P<object>[^{}]{0,400})\}"
_OPENING = re.compile(rf"""(?:\[|(?<![\w\]])\(){_GAP}{{0,200}}(?=[\[({{"'])""")
_CODE = re.compile(r"\w\(|[=\[]")
_BETWEEN = re.compile(r"[\s,]*((?:#|//)[^\n]*)?")
_OTHER_ITEM = re.compile(f"{_QUOTED}|{_OBJECT}")
_ANY_ITEM = re.compile(r"[\[({][^\[\](){}]{0,200}[\])}],\s{0,40}")
_STACK = r"\[[\d\s,.…]{0,400}\]"
_STATE = re.compile(rf"\[?\s{{0,40}}(?:{_STACK}[\s,|]{{0,40}}){{3,8}}(?!\[)\]?")
_WORDS = re.compile(r"[^\w\n#]{0,40}[^\W\d]")


def _answer_spans(text: str) -> list[tuple[int, int]]:
    """Where to look: the last closed <answer> if there is one, and never inside <think>."""
    spans: list[tuple[int, int]] = []
    answer: list[tuple[int, int]] = []
    opened, start, thinking = None, 0, False
    for tag in _TAG.finditer(text):
        closes, is_answer = bool(tag[1]), tag[2].lower() == "answer"
        if not thinking:
            spans.append((start, tag.start()))
        start = tag.end()
        if not is_answer:
            if closes and not thinking:  # chat templates put the opening tag in the prompt
                spans, answer, opened = [], [], None
            thinking = not closes
        elif not thinking:
            if closes and opened is not None:
                answer = spans[opened:]
            opened = None if closes else len(spans)
    return answer or (spans if thinking else [*spans, (start, len(text))])


def scan(text: str) -> Iterator[tuple[int, Token]]:
    """Each token with its line number. Lines end in a line feed."""
    line, counted = 1, 0
    for start, end in _answer_spans(text):
        for at, token in _scan_span(text[start:end]):
            line += text.count("\n", counted, start + at)
            counted = start + at
            yield line, token


def _scan_span(text: str) -> Iterator[tuple[int, Token]]:
    """Each token with an index on its line."""
    table: _Table | None = None
    at, opening = 0, _next_list(text, 0)
    while at < len(text):
        end = _line_end(text, at)
        if opening < at:
            opening = _next_list(text, at)
        line = text[at : min(end, opening)]
        tokens = _read_short_line(line, table) if len(line) < _SHORT else _read_line(line)
        has_move = False
        for token in tokens:
            if isinstance(token, _Table):
                table, token = token, Mark.OPEN
            has_move = has_move or isinstance(token, Written)
            yield at, token
        # After a move, a bracket only holds a remark: the state, or the moves so far.
        while opening < end and not has_move:
            stop = yield from _scan_list(text, opening)
            opening = _next_list(text, stop)
            if stop > end:
                end = _line_end(text, stop - 1)
        at = end + 1


def _line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _state_end(text: str, at: int) -> int | None:
    """Where a state such as `[[3, 2, 1], [], []]` ends, if one begins here. Moves repeat their numbers."""
    if not (match := _STATE.match(text, at)):
        return None
    stacks = [re.findall(r"\d+", stack) for stack in re.findall(_STACK, match[0])]
    disks = [disk for stack in stacks for disk in stack]
    descending = all((len(a), a) > (len(b), b) for stack in stacks for a, b in pairwise(stack))
    return match.end() if not all(stacks) or (descending and len(set(disks)) == len(disks)) else None


def _next_list(text: str, at: int) -> int:
    """The index of the next bracket that opens a list of moves, or the end of the text."""
    while bracket := _OPENING.search(text, at):
        state_end = _state_end(text, bracket.start())
        # The second item will do, so that a garbled first one is reported.
        starts = bracket.end(), _skip(_ANY_ITEM, text, bracket.end())
        if not state_end and any(_read_item(text, start) for start in starts):
            return bracket.start()
        at = state_end or bracket.start() + 1
    return len(text)


def _read_item(text: str, at: int) -> tuple[Written, int] | None:
    """An item of a bracketed list: a tuple, a move in quotes, or an object."""
    if found := shapes.read_shape("bracketed", text, at):
        return found
    if not (match := _OTHER_ITEM.match(text, at)):
        return None
    move: object
    if match["quoted"]:
        move = next(iter(_read_short_line(match["quoted"], None)), None)
    else:
        keys, _, values = zip(*(pair.partition(":") for pair in match["object"].split(",")), strict=True)
        move = shapes.row_move(shapes.read_cells(list(values), shapes.read_roles(list(keys))))
    return (move, match.end()) if isinstance(move, Written) else None


def _scan_list(text: str, at: int) -> Generator[tuple[int, Token], None, int]:
    """The tokens of a bracketed list. Returns where it stops."""
    yield at, Mark.OPEN
    at += 1
    while between := _BETWEEN.match(text, at):
        at = between.end()
        if comment := between[1]:
            if shapes.ELLIPSIS.match(comment.lstrip("#")):
                yield at, Mark.ELLIPSIS
        elif item := _read_item(text, at):
            yield at, item[0]
            at = item[1]
        elif text.startswith(("]", ")"), at):
            yield at, Mark.CLOSE_IN_SENTENCE if _WORDS.match(text, at + 1) else Mark.CLOSE
            return at + 1
        elif dots := shapes.ELLIPSIS.match(text, at):
            yield at, Mark.ELLIPSIS
            at = dots.end()
        elif at == len(text) or text.startswith("```", at):
            break
        else:
            yield at, Mark.GARBLED
            break
    return at


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    if '"' not in line:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


@lru_cache(maxsize=1024)  # most lists are a few lines over and over
def _read_short_line(line: str, table: _Table | None) -> tuple[Token | _Table, ...]:
    if _BLANK.fullmatch(line):
        return ()
    if table and (row := _read_row(line, table)):
        return (row,)
    if line.startswith("{") and (item := _read_item(line, 0)):  # JSON Lines
        return item[:1]
    tokens = tuple(_read_line(line))
    header = None if isinstance(tokens[0], Written) else _read_header(line)
    return (header,) if header else tokens


def _read_row(line: str, table: _Table) -> Token | None:
    """None if the line is no row of the table."""
    cells = _cells(line, table.delimiter)
    values = shapes.read_cells(cells, table.roles)
    if len(cells) < 2 or not any(values.values()) or shapes.TOTALS.match(line):
        return None
    is_sentence = table.delimiter == " " and max(map(len, cells)) > 3
    return shapes.row_move(values) or (None if is_sentence else Mark.GARBLED)


def _read_header(line: str) -> _Table | None:
    if _CODE.search(line):  # def hanoi(n, source, target, spare)
        return None
    for delimiter in filter(line.__contains__, ",;\t| "):
        headings = _cells(line, delimiter)
        roles = shapes.read_roles(headings)
        # Any sentence has `from` and `to` between spaces, so there every word must be a heading.
        if roles and (delimiter != " " or len(roles) == len(headings)):
            return _Table(delimiter, roles)
    return None


def _read_line(line: str) -> Iterator[Token]:
    """The moves on a line, which share one shape, or else what kind of line it is."""
    line = line.rstrip()
    found = _read_move(line, 0)
    if not found and (prompt := shapes.PROMPT.match(line)):
        found = _read_move(line, prompt.end())
    if not found:
        yield _classify(line)
        return
    while found:
        move, at = found
        yield move
        if at == len(line):
            return
        at = _skip(shapes.SEPARATOR, line, at)
        found = _read_move(line, at, move.shape)
    if shapes.ELLIPSIS.match(line, at):
        yield Mark.ELLIPSIS
    elif move.shape != "bracketed" and shapes.BEGUN.match(line, at):
        yield Mark.GARBLED


def _skip(optional: re.Pattern[str], line: str, at: int) -> int:
    match = optional.match(line, at)
    return match.end() if match else at


def _read_move(line: str, at: int, shape: str = "") -> tuple[Written, int] | None:
    prefix = shapes.PREFIX.match(line, at)
    if not prefix or (at == 0 and _state_end(line, prefix.end())):
        return None
    found = shapes.read_move(line[prefix.end() : prefix.end() + _SHORT], shape)
    return found and (shapes.with_step(found[0], prefix["step"] or ""), prefix.end() + found[1])


def _classify(line: str) -> Mark:
    body = line[_skip(shapes.PREFIX, line, 0) :].rstrip("*` ")
    if shapes.ELLIPSIS.match(body):
        return Mark.ELLIPSIS
    if shapes.PLAN.match(body):
        return Mark.PLAN
    if shapes.BEGUN.match(body):
        return Mark.GARBLED
    if body.rstrip(",;").isdigit():
        return Mark.COUNT
    if shapes.FRAGMENT.match(body) and not _state_end(body, 0):
        return Mark.FRAGMENT
    return Mark.PROSE
