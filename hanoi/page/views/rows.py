"""The rows of the move list that are near the view."""

from hanoi.digits import brief, decimal
from hanoi.draw.markup import tag
from hanoi.page.scroller import Scroller
from hanoi.page.state import State, grade_of, timeline
from hanoi.page.views.text import say


def rows(state: State, scroller: Scroller, lang: str) -> str:
    track, _, _, current = timeline(state)
    report = grade_of(state).report if state.mode == "check" else None
    drawn = []
    for step in (scroller.base + row for row in scroller.drawn()):
        kind = None
        if report and step > track.length:
            kind, cells = (
                "fault",
                (say(lang, "row.line", line=report.line or 0), say(lang, f"row.{report.verdict}")),
            )
        else:
            disk, source, target = track.move(step)
            cells = say(lang, "row.disk", disk=disk), f"{source} → {target}"
            if report and step == report.first_wasted:
                kind, cells = "wasted", (f"{say(lang, 'row.wasted')} {cells[0]}", cells[1])
        drawn.append(
            tag(
                "div",
                " ".join(tag("span", cell) for cell in (brief(step, groups=7), *cells)),
                role="option",
                data_step=decimal(step),
                aria_selected=str(step == current).lower(),
                id="current-row" if step == current else None,
                class_=kind,
            )
        )
    return "".join(drawn)
