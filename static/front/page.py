"""Starts the page, and turns its events into actions."""

from typing import Any

import js

from front.display import Display
from front.dom import element, listen
from front.dragging import Dragging
from front.exporting import Exporting
from front.keys import Keys
from front.pasting import Pasting
from hanoi.page.session import Session


class Page:
    def __init__(self) -> None:
        self._session = Session("zh" if js.navigator.language.lower().startswith("zh") else "en")
        self._display = display = Display(self._session)
        self._typing = Pasting(display).timer
        Dragging(display)
        Exporting(display)
        Keys(display)

        act = display.act
        listen(js.document, "click", self._clicked)
        listen(js.document, "submit", lambda event: self._submit(event.target.id))
        listen("pegs", "change", lambda _: act("submit", "pegs"))
        listen("rules", "change", lambda _: act("submit", "rules"))
        listen("speed", "change", lambda event: act("speed", event.target.value))
        listen("peg-base", "change", lambda event: act("peg_base", event.target.value))
        listen("scrubber", "input", lambda event: act("scrub", event.target.value, animate=False))
        listen("help-open", "click", lambda _: element("help").showModal())
        # Playing would overwrite what is being typed, and replace the row that is being clicked.
        listen("step", "focus", self._pause)
        listen("moves", "pointerdown", self._pause)
        listen("text", "blur", lambda _: self._typing.flush())
        listen(js.window, "popstate", self._revisit)
        listen(js.window, "pagehide", self._leave)

    def start(self) -> None:
        """Show the link's view, but keep, and apply if asked, what was typed while Python started."""
        display, root = self._display, element("root")
        fields = {name: element(name) for name in ("n", "first", "last", "step")}
        typed = {name: field.value for name, field in fields.items() if field.value != field.defaultValue}
        display.history.restore()
        self._session.clock.set_speed(element("speed").value)
        display.measure()
        display.paint()
        for name, text in typed.items():
            fields[name].value = text
        for form in (root.getAttribute("data-submitted") or "").split():
            fields["step"].value = typed.get("step", fields["step"].value)
            self._submit(form)
        root.setAttribute("data-state", "ready")

    def _submit(self, form: str) -> None:
        if form == "puzzle-form":
            self._display.act("submit")
        elif form == "step-form":
            self._display.act("step", element("step").value)
        elif form == "find-form":
            self._display.act("find", element("position").value)

    def _clicked(self, event: Any) -> None:
        target = event.target
        if button := target.closest("[data-act]"):
            self._display.act(button.dataset.act, button.getAttribute("data-value") or "")
            if event.detail:  # not by keyboard: let Space go on meaning play, rather than this button again
                button.blur()
        elif row := target.closest("#moves [data-step]"):
            self._display.act("row", row.dataset.step)
        elif point := target.closest("[data-point]"):
            self._display.act("find", point.dataset.point)
        elif target.matches("[data-close]"):
            target.closest("dialog").close()

    def _pause(self, _: Any) -> None:
        if self._session.clock.running:
            self._session.clock.running = False
            self._display.paint()

    def _revisit(self, _: Any) -> None:
        self._display.history.revisit()
        self._display.paint()

    def _leave(self, _: Any) -> None:
        self._typing.flush()
        self._display.history.keep()
