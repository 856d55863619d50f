"""The rows of the move list that are near the view."""

from html import escape

from hanoi.digits import brief, decimal
from hanoi.draw.lettering import one_line
from hanoi.draw.markup import tag
from hanoi.page.scroller import Scroller
from hanoi.page.state import State
from hanoi.page.timeline import timeline
from hanoi.page.views import Screen
from hanoi.page.views.text import say


def _rows(state: State, steps: list[int]) -> str:
    (track, _, _, current), lang = timeline(state), state.lang
    names = {peg: escape(one_line(name)) for peg, name in state.peg_names.items()}
    report = state.graded.grade.report if state.graded else None
    drawn = []
    for step in steps:
        kind = None
        if report and step > track.length:
            kind, what, way = "fault", say(lang, "row.line", line=report.line or 0), say(lang, f"row.{report.verdict}")
        else:
            disk, source, target = track.move(step)
            what, way = say(lang, "row.disk", disk=disk), f"{names[source]} → {names[target]}"
            if report and step == report.first_wasted:
                kind, what = "wasted", f"{say(lang, 'row.wasted')} {what}"
        drawn.append(
            tag(
                "div",
                f"<span><bdi>{brief(step, groups=7)}</bdi></span> <span>{what}</span> <span>{way}</span>",
                role="option",
                data_step=decimal(step),
                aria_selected=str(step == current).lower(),
                id="current-row" if step == current else None,
                class_=kind,
            )
        )
    return "".join(drawn)


def move_list(state: State, scroller: Scroller) -> Screen:
    drawn = scroller.drawn()
    steps = [scroller.base + row for row in drawn]
    return {
        ("moves", "--rows"): str(scroller.rows),
        ("moves", "--skipped"): str(drawn.start),
        ("moves", "--digits"): str(len(brief(scroller.base + drawn.stop - 1, groups=7))),
        ("moves", "hidden"): scroller.rows == 0,
        ("no-moves", "hidden"): scroller.rows > 0,
        ("rows", "innerHTML"): _rows(state, steps),
        ("moves", "@aria-activedescendant"): "current-row" if timeline(state).step in steps else None,
    }
