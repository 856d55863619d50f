"""`How many disks: A -> C`. A prompt leaves its line open, so the first move follows it.

`lines` takes off a prompt that it knows by its words. Here are the others, and the answer that a terminal echoes.
"""

from bisect import bisect
from dataclasses import replace

from hanoi.checker.reader.clause import Form, Layout
from hanoi.checker.reader.items import Item, remark_at, with_neighbours
from hanoi.checker.reader.remarks import Mark, Remark, lead_in
from hanoi.checker.reader.shapes import pattern
from hanoi.checker.reader.templates import Templates, template_of

_ENDS_A_PROMPT = pattern("colon/dot/ellipsis/range number? $")
_ABOUT_MOVES = pattern("range | move .* disks")  # Moves 1-3:
_UP_TO_LAST_COLON = pattern(".* colon")


def split_prompts(items: list[Item], templates: Templates) -> list[Item]:
    moves = [item for item in items if item.is_move]
    result: list[Item] = []
    for before, item, after in with_neighbours(items):
        count = bisect(moves, item.at, key=lambda move: move.at)  # of the moves up to here
        has_many = after.line == item.line and after.form is not None
        is_asked = before.line == item.line and not before.form and before.span.says("prompt")
        is_odd = template_of(item.clause) not in templates.recurring if is_asked else not item.is_move
        move = None
        if item.form and is_odd and (is_asked or has_many or not count):
            move = _like(moves[count], item, templates) if count < len(moves) else _after_colon(item)
        result += _parts(item, move, is_asked, has_many) if move else [item]
    return result


def _like(following: Item, item: Item, templates: Templates) -> Item | None:
    """The move that an item ends with, if that is written like the moves that follow."""
    for template in [template_of(following.clause), *templates.recurring]:
        cut = len(item.span) - len(template.shape)
        if (
            cut > 0
            and template_of(item.clause).shape.endswith(template.shape)
            and not item.span[cut - 1 : cut].has("from")
        ):
            return _rest(item, cut, template.form, templates.layouts[template])
    return None


def _after_colon(item: Item) -> Item | None:
    """Where there is no other move to go by."""
    said, rest = item.span.split_after(_UP_TO_LAST_COLON)
    if not said or not item.layout or rest.has("word"):
        return None
    layout = Layout(*(None if index is None or index < len(said) else index - len(said) for index in item.layout))
    return _rest(item, len(said), item.form, layout) if layout.target is not None else None


def _rest(item: Item, cut: int, form: Form | None, layout: Layout) -> Item:
    move = Item(item.line, replace(item.clause, span=item.span[cut:], form=form))
    move.read(layout)
    return move


def _parts(item: Item, move: Item, is_asked: bool, has_many: bool) -> list[Item]:
    """What an item is, given that it ends like a move."""
    said = item.span[: -len(move.span)]
    prompt = remark_at(item.line, said, lead_in(said, has_many))
    if is_asked or has_many or said.says("prompt"):
        return [prompt, move]
    if not said.holds(_ENDS_A_PROMPT):
        return [item]
    if move.move.disk:  # no title names a disk
        return [prompt, move]
    if said.says("title") or said.holds(_ABOUT_MOVES):
        return [replace(item, remark=Remark(Mark.TITLE))]
    return [prompt, remark_at(item.line, said, Remark(Mark.LEAD_IN)), move]
