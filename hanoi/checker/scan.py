"""A text as a stream of moves, and of the things around them that tell one list from another."""

import re
from collections.abc import Generator, Iterator

from hanoi.checker.lines import ELLIPSIS, SHORT, read_line, read_short_line, skip, state_end
from hanoi.checker.shapes import pattern, read_shape
from hanoi.checker.tables import Header, read_object
from hanoi.checker.tokens import Mark, Token, Written

_TAG = pattern(r"<(/?)(think(?:ing)?|answer)>")
_OPENING = re.compile(r"""(?:\[|(?<![\w\]])\()(?:[\s,]|(?:#|//)[^\n]{0,200}\n){0,200}(?=[\[({"']|Move\()""")
_ANY_ITEM = re.compile(r"[\[({][^\[\](){}]{0,200}[\])}],\s{0,40}")
_QUOTED = re.compile(r"""["']([^"'\n]{3,80})["']""")
_OBJECT = re.compile(r"\{([^{}]{0,400})\}")
_BETWEEN = re.compile(r"[\s,]*((?:#|//)[^\n]*)?")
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
    header: Header | None = None
    at, opening = 0, _next_list(text, 0)
    while at < len(text):
        end = _line_end(text, at)
        if opening < at:
            opening = _next_list(text, at)
        line = text[at : min(end, opening)]
        tokens = read_short_line(line, header) if len(line) < SHORT else read_line(line)
        has_move = False
        for token in tokens:
            if isinstance(token, Header):
                header, token = token, Mark.OPEN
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


def _next_list(text: str, at: int) -> int:
    """The index of the next bracket that opens a list of moves, or the end of the text."""
    while bracket := _OPENING.search(text, at):
        state = state_end(text, bracket.start())
        # The second item will do, so that a garbled first one is reported.
        starts = bracket.end(), skip(_ANY_ITEM, text, bracket.end())
        if not state and any(_read_item(text, start) for start in starts):
            return bracket.start()
        at = state or bracket.start() + 1
    return len(text)


def _read_item(text: str, at: int) -> tuple[Written, int] | None:
    """An item of a bracketed list: a tuple, a move in quotes, or an object."""
    if found := read_shape("bracketed", text, at):
        return found
    move: object = None
    if match := _QUOTED.match(text, at):
        move = next(read_line(match[1]))
    elif match := _OBJECT.match(text, at):
        move = read_object(match[1])
    return (move, match.end()) if match and isinstance(move, Written) else None


def _scan_list(text: str, at: int) -> Generator[tuple[int, Token], None, int]:
    """The tokens of a bracketed list. Returns where it stops."""
    yield at, Mark.OPEN
    at += 1
    while between := _BETWEEN.match(text, at):
        at = between.end()
        if comment := between[1]:
            if ELLIPSIS.match(comment.lstrip("#")):
                yield at, Mark.ELLIPSIS
        elif item := _read_item(text, at):
            yield at, item[0]
            at = item[1]
        elif text.startswith(("]", ")"), at):
            yield at, Mark.CLOSE_IN_SENTENCE if _WORDS.match(text, at + 1) else Mark.CLOSE
            return at + 1
        elif dots := ELLIPSIS.match(text, at):
            yield at, Mark.ELLIPSIS
            at = dots.end()
        elif at == len(text) or text.startswith("```", at):
            break
        else:
            yield at, Mark.GARBLED
            break
    return at
