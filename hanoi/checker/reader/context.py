"""Things that look like moves, or do not, until one sees their neighbours. Each rule changes a chunk's items."""

from collections import Counter
from itertools import groupby

from hanoi.checker.reader.clause import Form, Layout
from hanoi.checker.reader.columns import ENOUGH
from hanoi.checker.reader.items import NOTHING, Item, with_neighbours
from hanoi.checker.reader.remarks import Mark, Remark
from hanoi.checker.reader.shapes import pattern
from hanoi.checker.reader.templates import template_of

_PEG_LABEL = pattern("unknown+ number | number colon/bar")  # `2:` 3 1
_SHORT_STACK = pattern("open number? close")


def drop_stacks(items: list[Item]) -> None:
    """Among moves that are written otherwise, rows of numbers are a state if they show no disk twice."""
    has_words = any(item.is_move and not item.is_numeric for item in items)
    are_bare = sum(item.is_move and item.form is Form.BARE for item in items) >= ENOUGH
    for _, stretch in groupby(items, lambda item: item.is_numeric or item.mark in (Mark.STATE, Mark.SCRAP)):
        for form, same in groupby(filter(_may_be_a_stack, stretch), lambda row: row.form):
            rows = list(same)
            disks = [disk for row in rows for disk in _disks(row)]
            if (has_words or (are_bare and form is Form.TUPLE)) and len(set(disks)) == len(disks):
                for row in rows:
                    row.remark, row.layout = Remark(Mark.STATE), None


def drop_tall_stacks(items: list[Item]) -> None:
    """Where `[]` and `[1]` stand on lines of their own, `[3, 2]` is a stack as they are."""
    if sum(item.span.fits(_SHORT_STACK) for item in items) >= ENOUGH:
        for item in filter(_may_be_a_stack, items):
            disks = [int(disk[:18]) for disk in item.span.texts("number")]
            if item.span.text.lstrip().startswith("[") and sorted(set(disks) - {0}) in (disks, disks[::-1]):
                item.remark, item.layout = Remark(Mark.STATE), None


def _may_be_a_stack(item: Item) -> bool:
    return item.is_move and item.is_numeric and not item.clause.is_listed


def _disks(row: Item) -> list[str]:
    return [number for number in row.span.split_after(_PEG_LABEL)[1].texts("number") if number != "0"]


def mark_strays(items: list[Item]) -> None:
    """Among moves known only by recurring, a line with their words is broken, and one with two pegs may be a move."""
    moves = [item for item in items if item.is_move and (item.form is Form.BARE or not item.clause.is_plain)]
    if len(moves) < ENOUGH:
        return
    pegs = {name for item in moves for name in (item.move.source, item.move.target)}
    wording = {word for item in moves[:2] for word in item.span.texts("word")}
    uses = Counter(template_of(item.clause) for item in items)
    for item in items:
        if item.mark in (Mark.PROSE, Mark.PHASE, Mark.RETRY, Mark.STATE):
            named = [index for index in item.span.indexes("value") if item.span.tokens[index].text in pegs]
            if named and 2 * len(wording.intersection(item.span.texts("word"))) > len(wording):
                item.remark = Remark(Mark.BROKEN)
            elif len(named) == 2 and item.mark is not Mark.STATE and uses[template_of(item.clause)] < ENOUGH:
                item.read(Layout(*named))
                item.remark = Remark(Mark.MENTION)


def drop_plans(items: list[Item]) -> None:
    """`Move disk 3 from A to C` is the middle of a plan if it is numbered with one, or stands between two."""
    planned = []
    for before, item, after in with_neighbours(_written(items)):
        is_beside_a_plan = before.mark is Mark.PLAN and before.span.shape[:1] == item.span.shape[:1]
        if is_beside_a_plan and item.is_move and not after.is_move:
            is_numbered_with = item.step is not None and before.span.tokens[0].text == str(item.step - 1)
            if is_numbered_with or (item.step is None and after.mark is Mark.PLAN):
                planned.append(item)
    # Where most moves stand so, the plans are only what recurs between them.
    if len(planned) < ENOUGH or 2 * len(planned) <= sum(item.is_move for item in items):
        for item in planned:
            item.remark = Remark(Mark.PLAN)


def drop_echoes(items: list[Item]) -> None:
    """A move that is said twice running, in two notations, counts once. The one that tells more is kept."""
    written = [NOTHING, *_written(items), NOTHING]
    for before, one, other, after in zip(written, written[1:], written[2:], written[3:], strict=False):
        is_again = one.is_move and other.is_move and one.move.agrees_with(other.move)
        # The last move of one list may well be the first of the next.
        if is_again and _notation(one) != _notation(other) and not _join_two_lists(before, one, other, after):
            echo = min(one, other, key=lambda item: bool(item.move.source) + bool(item.move.disk))
            echo.remark = Remark(Mark.ECHO)


def _join_two_lists(before: Item, one: Item, other: Item, after: Item) -> bool:
    return _notation(before) == _notation(one) and _notation(other) == _notation(after)


def mark_titles(items: list[Item]) -> None:
    """`A to C` may be a title if it opens a paragraph, has no disk or step, and is not written like the list."""
    forms = Counter(item.form for item in items if item.is_move)
    for before, item, _ in with_neighbours(items if forms.total() > ENOUGH else []):
        if item.is_move and forms[item.form] == 1 and not before.is_move and not item.move.disk and not item.label:
            item.remark = Remark(Mark.MENTION)


def _written(items: list[Item]) -> list[Item]:
    return [item for item in items if item.mark is not Mark.BLANK]


def _notation(item: Item) -> tuple[Form | None, str] | None:
    return (item.form, item.label) if item.is_move else None


RULES = [drop_tall_stacks, drop_stacks, mark_strays, drop_plans, drop_echoes, mark_titles]
