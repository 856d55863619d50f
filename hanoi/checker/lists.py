"""Which moves of a text are its list. Nothing here knows whether a move is legal."""

import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from hanoi.checker.lines import is_stack
from hanoi.checker.movelist import MoveList
from hanoi.checker.scan import scan
from hanoi.checker.shapes import WORDLESS
from hanoi.checker.tokens import Mark, Token, Written
from hanoi.notation.characters import plain

Tokens = Iterator[tuple[int, Token]]

# A terminal's colour codes, LaTeX's wrappers, and the `.0` of whole numbers that were kept as floats.
_NOISE = re.compile(r"\x1b\[[\d;]{0,20}m|\\[][()]|\\(?:boxed|text)\{|\.(?<=\d\.)0{1,20}(?=[,;\t\n\])]|$)")
_OPENING = 3  # this many equal moves restate an opening
_LOOKAHEAD = 64
_CLOSES = frozenset({Mark.CLOSE, Mark.CLOSE_IN_SENTENCE})
_DIVIDES = _CLOSES | {Mark.OPEN, Mark.ANSWER, Mark.COMMENT}


def _is_echo(one: Written, other: Written) -> bool:
    """The same move in another notation, as under a heading that names it."""
    if one.source != other.source or one.target != other.target or len({one.disk, other.disk} - {""}) > 1:
        return False
    if one.step and other.step:
        return one.shape != other.shape or int(other.step) - int(one.step) not in (0, 1)
    return one.shape != other.shape or one.step != other.step


def _windows(tokens: Tokens) -> Iterator[deque[tuple[int, Token]]]:
    """Each token at the head of those that follow it; but not a move that is only spoken of."""
    coming = deque(islice(tokens, 4 * _LOOKAHEAD))
    before: Token = Mark.PROSE
    while coming:
        token = coming[0][1]
        # `Move disk 3 from A to C`, alone between two lines about several disks, is part of a plan.
        planned = before is Mark.PLAN and len(coming) > 1 and coming[1][1] is Mark.PLAN
        if isinstance(token, Mark) or not (planned or (isinstance(before, Written) and _is_echo(before, token))):
            yield coming
            before = token
        coming.popleft()
        if following := next(tokens, None):
            coming.append(following)


def _restates(current: MoveList, coming: Iterable[tuple[int, Token]]) -> bool:
    """A solution does come back to its opening, but only with the first disk back where it began."""
    count = min(len(current), _LOOKAHEAD if current.opener_peg == current.sources[0] else _OPENING)
    moves = list(islice((token for _, token in coming if isinstance(token, Written)), count))
    return len(moves) == count and current.opens_with(moves)


def _starts_anew(
    current: MoveList, move: Written, between: Collection[Mark], coming: Iterable[tuple[int, Token]]
) -> bool:
    """Whether this move begins another list, given the marks since the move before."""
    if move.step:
        step, last = int(move.step), current.last_step
        if last is not None and step == last + 1 and _CLOSES.isdisjoint(between):
            return False
        if (step == 1 and last != 1) or (between and last is not None and step <= last):
            return True
    if not _DIVIDES.isdisjoint(between) or (
        current.shape in WORDLESS and move.shape not in WORDLESS and len(current) == 1
    ):
        return True
    if between and Mark.OPEN in current.marks and move.shape != current.shape:
        return True
    return bool(between) and current.opens_with([move]) and _restates(current, coming)


def _shows_a_stack(move: Written, current: MoveList) -> bool:
    """`[3, 2]` or `3 2 1`, among moves written with words or arrows, is a peg's disks."""
    if move.shape not in WORDLESS or current.shape in WORDLESS or not move.target.isdigit():
        return False
    numbers = [int(number) for number in (move.step, move.disk or move.lead, move.source, move.target) if number]
    return 0 not in numbers and is_stack(numbers)


def _breaks(mark: Mark, shape: str) -> bool:
    """Whether such a line is a broken move, in a list of this shape."""
    return mark is Mark.GARBLED or (mark is Mark.FRAGMENT and shape in WORDLESS)


def _note_lines_between(current: MoveList, move: Written, between: dict[Mark, int]) -> None:
    """Each line between two moves of a list is either a gap in it or passed over."""
    skips_a_step = move.step and current.last_step is not None and int(move.step) > current.last_step + 1
    for mark, line in between.items():
        in_place_of_a_move = (mark is Mark.COUNT and current.shape == "bare") or (mark is Mark.PROSE and skips_a_step)
        if _breaks(mark, current.shape) or mark is Mark.ELLIPSIS or in_place_of_a_move:
            current.mark_gap(line, mark)
        else:
            current.passed_over = current.passed_over or line


def _lists(text: str) -> Iterator[MoveList]:
    current = MoveList()
    between: dict[Mark, int] = {}  # the marks since the last move, each with its first line
    previous = 0, Mark.PROSE
    for coming in _windows(scan(text)):
        line, token = coming[0]
        if isinstance(token, Mark):
            if token in _CLOSES:
                current.marks.add(token)
            elif current and not between and _breaks(token, current.shape):
                current.mark_gap(line, token)
            between.setdefault(token, line)
            previous = line, token
            continue
        if current and (between or token.step or token.shape != current.shape):
            if _starts_anew(current, token, between, coming):
                yield current
                current = MoveList()
            elif _shows_a_stack(token, current):
                continue
        if between:
            if current:
                _note_lines_between(current, token, between)
            else:
                current.marks = between.keys() - _CLOSES
                if _breaks(previous[1], token.shape):
                    current.mark_gap(*previous)
            between = {}
        current.add(line, token)
    if not current and Mark.GARBLED in between:
        current.mark_gap(between[Mark.GARBLED], Mark.GARBLED)
    yield current


def final_list(text: str) -> tuple[MoveList, int]:
    """The list that the text gives as its answer, and how many others it holds."""
    lists = _lists(_NOISE.sub("", plain(text).replace("\r\n", "\n").replace("\r", "\n")))
    final, others, commenting = next(lists), 0, False
    for later in lists:
        others += 1
        # A shorter list in a comment or a sentence, or a lone move after a bracketed list, is a quotation.
        announced = Mark.ANSWER in later.marks
        commenting = not announced and (commenting or Mark.COMMENT in later.marks)
        lone = len(later) == 1 and Mark.OPEN in final.marks and Mark.OPEN not in later.marks
        quoted = not announced and (commenting or lone or Mark.CLOSE_IN_SENTENCE in later.marks)
        if not quoted or len(later) >= len(final):
            final, commenting = later, False
    return final, others
