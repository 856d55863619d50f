"""A line cut into clauses, each of which holds one move or none."""

import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import pairwise
from typing import NamedTuple

from hanoi.checker.reader.remarks import LONGEST, Mark, Remark, remark
from hanoi.checker.reader.tokens import (
    DISK,
    KINDS,
    NAME,
    NUMBER,
    STEP,
    WORD,
    Tokens,
    lex,
    pattern,
    remembered,
    says,
    shape_of,
)


class Form(StrEnum):
    WORDS = auto()  # from A to C
    ARROW = auto()  # A -> C
    TUPLE = auto()  # [1, 0, 2]
    BARE = auto()  # 1 3
    FOREIGN = auto()  # von A nach C: in words that are not known
    TABLE = auto()  # a row under a header


class Layout(NamedTuple):
    """Which token of a clause is which."""

    source: int | None = None
    target: int | None = None
    disk: int | None = None
    step: int | None = None


@dataclass(frozen=True, slots=True)
class Clause:
    start: int  # in its line
    otherwise: Remark  # what it is, if it is no move
    tokens: Tokens = ()  # up to the end of the move
    form: Form | None = None  # None if it cannot be a move
    layout: Layout = Layout()  # noqa: RUF009  # as far as known words tell
    is_plain: bool = False  # a move even if no other clause is like it
    is_listed: bool = False  # an item of a bracketed list, so certainly no stack


_LEAD = "unknown/colon/open/size/from/dash{0,3}"  # from *the tower named* A
_GAP = "[^from to arrow name dot brace unbrace]{0,8}?"  # from A *and put it* on C

# The ways to say where a disk goes. Each group is looked for in what the groups before it left.
_PHRASES = [
    [
        (Form.WORDS, f"from {_LEAD} source:value {_GAP} to/on/arrow+ {_LEAD} target:value"),
        (Form.WORDS, f"to {_LEAD} target:value {_GAP} from {_LEAD} source:value"),
    ],
    [
        (Form.ARROW, "source:name arrow/dash disk:number arrow target:name"),
        (Form.ARROW, "source:number arrow disk:number arrow target:number"),
    ],
    [
        (Form.ARROW, "source:name arrow target:name"),
        (Form.ARROW, "source:number arrow target:number"),
        (Form.ARROW, "target:name back source:name"),
        (Form.ARROW, "target:number back source:number"),
        (Form.WORDS, "source:name size? disk/disk_word? move? to target:name"),
        (Form.WORDS, "source:number move? to target:number"),
    ],
    [
        (Form.WORDS, f"disk:disk comma/colon/move{{0,2}} to/arrow {_LEAD} target:value"),
        (Form.WORDS, f"(?<=move) disk:disk on {_LEAD} target:value"),
        (Form.WORDS, "(?<=move) disk:number to/on/arrow target:name"),
    ],
]
_KNOWN = [[(form, pattern(phrase)) for form, phrase in group] for group in _PHRASES]

# Around a phrase:
_DISK_AFTER = pattern("close? open/comma/colon/dash/bar/hash? move? (disk | number (close/unbrace | $))")  # (disk 2)
_END_OF_ITEM = pattern("(open [^open close]* close)? (.* unbrace)? close? comma/dot*")
_CHAIN = pattern("arrow value")  # A -> C -> B
_STRANGE_LEAD = pattern(".* (unknown | name (?!dot/close) | from)")  # *If you* move ...
_RUNS_ON = pattern("unknown/move/disks/on")  # A to C *takes seven moves*
_SENT_ON = pattern("[^open hash]* to peg:value")  # A -> C *and back to A*
_CUT_OFF = pattern("comma/dot* (value arrow | move disk (from value to?)?) $")  # A -> C, *C ->*
_TRAILS_OFF = pattern("comma/dot+ ellipsis")  # A -> C*, ...*
_SEVERAL = pattern(".* (disks/range | disk comma/dash disk/number | number counter disk_word)")  # disks 1 and 2
_SO_MANY_MOVES = pattern("unknown{1,2} number move")  # A to C *in 7 moves*

# Brackets:
_GROUP = "(move (number colon)?)? open [^open close]* close"
_ROW = pattern(f"{_GROUP} (comma? {_GROUP})*")
_ITEM = pattern(_GROUP)
_TUPLE = pattern(".* open move? value/disk (comma? value/disk){1,3} comma? close")
_STACKS = pattern("([^value open]* (value [^value open]*)? open+ number/comma* close){3}")  # A: [3] B: [] C: [2, 1]
_COMMENT = pattern("close comma? hash")
_OPENS = pattern("open (hash .*)? $")
_OPENS_OBJECTS = pattern("open brace")
_CLOSES = pattern("unbrace/comma/ellipsis* close")
_CALL = re.compile(r"(?<=\w)\(")  # append([1, 0, 2])
_OF_A_PEG = pattern("name colon/arrow? $")  # *A:* [3, 2]
_LABEL = pattern("[^unknown name]* $")

_UP_TO_COLON = pattern("[^arrow from]*? colon")

# Without a phrase:
_BEFORE_REMARK = pattern("[^unknown]*? value comma/bar? value (?=punctuation* open/hash)")  # *1 3* (disk 1)
_BEFORE_STATE = pattern(".*? (?=open (open/close | number comma/number))")  # *von A nach C* [3, 2]
_BARE = pattern("value/disk/step/move/disk_word/punctuation+")
_TWO_VALUES = pattern("([^value]* value){2}")


@remembered
def clauses(line: str, names: frozenset[str]) -> tuple[Clause, ...]:
    tokens = lex(line, names)
    asked = _UP_TO_COLON.match(shape_of(tokens[:LONGEST]))
    if asked and asked.end() < len(tokens) and says(question := line[: tokens[asked.end() - 1].end], "prompt"):
        rest = _cut(" " * len(question) + line[len(question) :], tokens[asked.end() :])
        if rest[0].form:
            return (
                Clause(0, prompt(question, tokens[: asked.end()], False)),
                replace(rest[0], start=len(question)),
                *rest[1:],
            )
    return _cut(line, tokens)


def _cut(line: str, tokens: Tokens) -> tuple[Clause, ...]:
    shape = shape_of(tokens)
    if _STACKS.match(shape[: LONGEST * 4]) and _is_state(
        [tokens[it.start() : it.end()] for it in _ITEM.finditer(shape)]
    ):
        return (Clause(0, Remark(Mark.STATE)),)
    comment = _COMMENT.search(shape)
    if phrases := _find_phrases(shape[: comment.end()] if comment else shape):
        return tuple(_cut_at_phrases(line, tokens, shape, phrases))
    if found := tuple(_cut_at_brackets(line, tokens, shape[: comment.end() - 1] if comment else shape)):
        return found
    if _CLOSES.match(shape):
        return (*_closing(tokens, shape, 0),)
    otherwise = remark(line, tokens)
    if _OPENS.search(shape):
        return Clause(0, remark(line, tokens[:-1], is_heading=True)), Clause(tokens[-1].start, Remark(Mark.OPEN))
    is_one_peg = otherwise.mark is Mark.STATE and shape.count(NAME) == 1
    if is_one_peg or otherwise.mark in (Mark.ELLIPSIS, Mark.SCRAP) or not _TWO_VALUES.match(shape):
        return (Clause(0, otherwise, tokens[:LONGEST]),)
    return tuple(_without_phrase(start, piece, otherwise) for start, piece in _cut_at_repeats(line, tokens))


@remembered
def _find_phrases(shape: str) -> list[tuple[Form, re.Match[str]]]:
    found = []
    for group in _KNOWN:
        # `to C from A to B from A` holds `from A to B`, so the phrase that comes first on the line has the first pick.
        present = [(match.start(), form, phrase) for form, phrase in group if (match := phrase.search(shape))]
        for _, form, phrase in sorted(present, key=lambda it: it[0]):
            found += [(form, match) for match in phrase.finditer(shape)]
            shape = phrase.sub(lambda match: "~" * len(match[0]), shape)
    return sorted(found, key=lambda it: it[1].start())


def _cut_at_phrases(
    line: str, tokens: Tokens, shape: str, phrases: list[tuple[Form, re.Match[str]]]
) -> Iterator[Clause]:
    disks_follow = DISK not in shape[: phrases[0][1].end()] and _DISK_AFTER.match(shape, phrases[-1][1].end())
    is_list = len(phrases) > 1 and KINDS["open"] in shape[: phrases[0][1].start()] and _CLOSES.search(shape[-3:])
    if is_list or _OPENS_OBJECTS.search(shape, 0, phrases[0][1].start()):
        yield Clause(0, Remark(Mark.OPEN))
    first = 0
    for (form, match), following in pairwise([*phrases, (Form.WORDS, None)]):
        assert match
        limit = following[1].start() if following[1] else len(shape)
        after = _DISK_AFTER.match(shape, match.end(), limit) if disks_follow else None
        end = after.end() if after else match.end()
        stop = _end_of(_END_OF_ITEM, shape, end, limit) if following[1] else limit
        start = tokens[first - 1].end if first else 0
        text = line[start : tokens[stop - 1].end if following[1] else None]
        roles = {role: match.start(role) - first for role in match.groupdict()}
        clause = Clause(start, Remark(Mark.MENTION), tokens[first:end], form, _labelled(shape[first:end], roles))
        yield _judged(clause, text, shape[first : match.start()], tokens[end:stop], len(phrases) == 1)
        first = stop
    yield from _after_the_last_phrase(tokens, shape, end, bool(is_list))


def _end_of(optional: re.Pattern[str], shape: str, start: int, limit: int) -> int:
    match = optional.match(shape, start, limit)
    return match.end() if match else start


def _labelled(shape: str, roles: dict[str, int]) -> Layout:
    """`disk 2` and `step 5` say what they are, wherever they stand."""
    labelled = {role: shape.index(kind) for role, kind in (("disk", DISK), ("step", STEP)) if kind in shape}
    return Layout(**labelled | roles)


def _judged(clause: Clause, text: str, lead: str, tail: Tokens, is_alone: bool) -> Clause:
    """The clause of a phrase, with what the words before and after the phrase make of it."""
    after, has_disk = shape_of(tail), clause.layout.disk is not None
    if _CHAIN.match(after):
        return Clause(clause.start, Remark(Mark.BROKEN))
    if _is_several(clause, text, lead, is_alone) or (not has_disk and says(text, "third peg")):
        return replace(clause, otherwise=Remark(Mark.PLAN))
    if _SO_MANY_MOVES.match(after) or (_RUNS_ON.match(after) and says(text, "how often")):
        return Clause(clause.start, Remark(Mark.PLAN))
    is_order = KINDS["move"] in lead
    is_heading = text.rstrip("* ").endswith(":")
    is_strange = _STRANGE_LEAD.match(lead) or is_heading or (_RUNS_ON.match(after) and not is_order)
    return replace(clause, is_plain=not is_strange)


def _is_several(clause: Clause, text: str, lead: str, is_alone: bool) -> bool:
    if says(text[: clause.tokens[-1].start - clause.start], "several") and clause.layout.disk is None:
        return True
    is_one = [token.text for token in clause.tokens[: len(lead)] if token.kind == NUMBER][-1:] == ["1"]
    if KINDS["counter"] in lead and is_one:  # 1个盘子
        return False
    # A heading about several disks may go on to the first of their moves: `Move 2 disks: A -> C, A -> B`.
    return bool(_SEVERAL.match(lead)) and (is_alone or (KINDS["colon"] not in lead and KINDS["range"] not in lead))


def _after_the_last_phrase(tokens: Tokens, shape: str, end: int, is_list: bool) -> Iterator[Clause]:
    at, target = tokens[end - 1].end, tokens[end - 1]
    sent = _SENT_ON.match(shape, end)
    if _CUT_OFF.match(shape, end):
        yield Clause(at, Remark(Mark.BROKEN))
    elif _TRAILS_OFF.match(shape, end):
        yield Clause(at, Remark(Mark.ELLIPSIS))
    elif sent and (peg := tokens[sent.start("peg")]).kind == target.kind and peg.text != target.text:
        yield Clause(at, Remark(Mark.MENTION), (target, peg), Form.WORDS, Layout(0, 1))
    if is_list:
        yield Clause(at, Remark(Mark.CLOSE))


def _cut_at_brackets(line: str, tokens: Tokens, shape: str) -> Iterator[Clause]:
    """The tuples of a line, and the brackets of the lists that they are in."""
    done = 0
    for row in _ROW.finditer(shape):
        items = [tokens[item.start() : item.end()] for item in _ITEM.finditer(shape, row.start(), row.end())]
        lead, tail = shape[done : row.start()], shape[row.end() :]
        is_tuple = [bool(_TUPLE.fullmatch(shape_of(item))) for item in items]
        if not any(is_tuple) or _OF_A_PEG.search(lead) or _is_state(items):
            continue
        opens = lead.endswith(KINDS["open"]) and not _CALL.match(line, tokens[row.start() - 1].start)
        if len(items) == 1 and not opens and (lead or not _CLOSES.match(tail)):
            if not done:
                yield _lone_tuple(tokens[: row.end()], shape[: row.end()], lead, tail)
            return
        if done and not opens and KINDS["ellipsis"] not in lead:
            yield Clause(tokens[done].start, Remark(Mark.BROKEN))
        elif heading := tokens[done : row.start() - opens]:
            yield _heading(line, heading, is_sentence=not opens)
        if opens:
            yield Clause(tokens[row.start() - 1].start, Remark(Mark.OPEN))
        for item, is_move in zip(items, is_tuple, strict=True):
            yield Clause(
                item[0].start, Remark(Mark.BROKEN), item, Form.TUPLE if is_move else None, Layout(), True, True
            )
        done = yield from _closing(tokens, shape, row.end())
    if done and (rest := tokens[done:]):
        left = remark(line[rest[0].start :], rest[shape[done:].startswith(KINDS["comma"]) :])
        if left.mark in (Mark.SCRAP, Mark.ELLIPSIS):
            yield Clause(rest[0].start, left)


def _lone_tuple(tokens: Tokens, shape: str, lead: str, tail: str) -> Clause:
    is_plain = bool(_LABEL.match(lead)) and not _RUNS_ON.match(tail)
    return Clause(
        0, Remark(Mark.SCRAP if is_plain else Mark.MENTION), tokens, Form.TUPLE, _labelled(shape, {}), is_plain
    )


def _heading(line: str, tokens: Tokens, is_sentence: bool) -> Clause:
    return Clause(tokens[0].start, prompt(line[tokens[0].start : tokens[-1].end], tokens, is_sentence))


def prompt(text: str, tokens: Tokens, is_sentence: bool) -> Remark:
    """What stands before the first move on its line. Moves that go on from a sentence may only be quoted."""
    said = remark(text, tokens, is_heading=True)
    if said.mark in (Mark.BROKEN, Mark.SCRAP, Mark.STATE, Mark.COUNT):
        return Remark(Mark.BLANK)
    is_quoted = is_sentence and said.mark is Mark.PROSE and tokens[-1].kind != KINDS["colon"]
    return said._replace(mark=Mark.QUOTE) if is_quoted else said


def _closing(tokens: Tokens, shape: str, at: int) -> Generator[Clause, None, int]:
    """The end of a list, if it comes here. Returns where the line goes on."""
    if not (closes := _CLOSES.match(shape, at)):
        return at
    if KINDS["ellipsis"] in closes[0]:
        yield Clause(tokens[at].start, Remark(Mark.ELLIPSIS))
    goes_on = shape.startswith((WORD, KINDS["to"], KINDS["move"]), closes.end() + shape.startswith(",", closes.end()))
    yield Clause(tokens[closes.end() - 1].start, Remark(Mark.CLOSE_IN_SENTENCE if goes_on else Mark.CLOSE))
    return closes.end()


def _is_state(items: list[Tokens]) -> bool:
    """Whether these are the stacks of a state. Moves repeat their numbers; a state has each disk once."""
    stacks = [[token.text for token in item if token.kind == NUMBER] for item in items]
    disks = [disk for stack in stacks for disk in stack if disk != "0" or len(stack) == 2]
    return len(stacks) >= 3 and bool(disks) and len(set(disks)) == len(disks)


def _cut_at_repeats(line: str, tokens: Tokens) -> list[tuple[int, Tokens]]:
    """A line that has one shape over and over, cut where it repeats. The first piece may have a prompt."""
    words = [token.text for token in tokens[:24] if token.kind != NUMBER and len(token.text) > 1]
    ways = [
        *([i for i, token in enumerate(tokens) if token.text == word] for word in words[:8] if line.count(word) > 2),
        *([i + 1 for i, token in enumerate(tokens) if token.text == mark] for mark in ";," if mark in line),
        [i for i, token in enumerate(tokens) if line[token.start - 1] == " "],
    ]
    for cuts in ways:
        pieces = [tokens[a:b] for a, b in pairwise(sorted({0, *cuts, len(tokens)}))]
        # The last may lack its separator, or be cut short by the end of a window.
        shapes = {shape_of(piece) for piece in pieces[1:-1]}
        if len(shapes) == 1 and _TWO_VALUES.match(shapes.pop()):
            return [(piece[0].start, piece) for piece in pieces]
    return [(0, tokens)]


def _without_phrase(start: int, tokens: Tokens, otherwise: Remark) -> Clause:
    shape = shape_of(tokens[: LONGEST + 1])
    for before in _BEFORE_STATE, _BEFORE_REMARK:
        shape = shape[: _end_of(before, shape, 0, len(shape)) if before.match(shape) else None]
    shape = shape.rstrip(",.|")
    if not _TWO_VALUES.match(shape) or len(shape) >= LONGEST:
        is_state = WORD not in shape and _BEFORE_STATE.match(shape_of(tokens[:LONGEST]))
        return Clause(start, Remark(Mark.STATE) if is_state else otherwise, tokens[:LONGEST])
    form = Form.BARE if WORD not in shape else Form.FOREIGN
    is_plain = form is Form.BARE and shape.count(NAME) != 1 and bool(_BARE.fullmatch(shape))
    return Clause(start, otherwise, tokens[: len(shape)], form, _labelled(shape, {}), is_plain)
