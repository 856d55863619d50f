"""Keeps the document showing the session: painting, scrolling, playing and animating."""

from typing import Any

import js
from pyodide.ffi import create_proxy

from front.dom import Painter, element, listen, native
from front.history import History
from hanoi.language import Phrase
from hanoi.page.form import FIELDS
from hanoi.page.screen import flight, move_list, screen
from hanoi.page.session import Session
from hanoi.page.state import timeline

_CORNER_TIMES = (0, 0.28, 0.72, 1)
_SUBMITTING = ("submit", "choose")


class Display:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.painter = Painter()
        self.history = History(session, on_full=lambda: setattr(session, "notice", Phrase("check.not_kept")))
        self._list = element("moves")
        self._row_height = 32.0
        self._last_frame: int | None = None  # None while no frame is awaited
        self._on_frame = create_proxy(self._frame)
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")
        listen(self._list, "scroll", self._scrolled)
        observer = js.ResizeObserver.new(create_proxy(self._resized))
        for name in "stage", "panel":
            observer.observe(element(name))

    def act(self, action: str, value: str = "", animate: bool = True) -> None:
        form = {name: element(name).value for name in FIELDS} if action in _SUBMITTING else None
        self.session.act(action, value, form)
        if action == "step" and not self.session.alert:
            self.painter.forget("step", "value")
        self.history.record()
        self.paint()
        if animate:
            self._animate()

    def paint(self) -> None:
        session = self.session
        for name, text in session.form.refill.items():
            element(name).value = text
        session.form.refill = {}
        self.painter.paint(screen(session))
        self._scroll()
        if session.clock.running and self._last_frame is None:
            self._last_frame = int(js.performance.now())
            js.requestAnimationFrame(self._on_frame)

    def measure(self) -> None:
        stage = element("stage")
        self.session.board_size = max(stage.clientWidth, 120), max(stage.clientHeight, 90)
        self._row_height = float(js.getComputedStyle(self._list).getPropertyValue("--row").strip("px "))
        self.session.resize_list(max(1, element("panel").clientHeight / self._row_height))

    def _resized(self, *_: Any) -> None:
        self.measure()
        self.paint()

    def _scroll(self) -> None:
        wanted = self.session.scroller.top * self._row_height
        if self.session.state.view == "moves" and abs(self._list.scrollTop - wanted) > 2:
            self._list.scrollTop = wanted
        elif self.session.state.view == "why" and (row := (why := element("why")).querySelector(".moves")):
            below = row.getBoundingClientRect().bottom + 8 - why.getBoundingClientRect().bottom
            why.scrollTop += max(0, below)

    def _scrolled(self, _: Any) -> None:
        if self.session.state.view == "moves":
            self.session.scroller.scrolled(self._list.scrollTop / self._row_height)
            self.painter.paint(move_list(self.session))
            self._scroll()

    def _frame(self, time: float) -> None:
        session, now = self.session, int(time)
        elapsed, self._last_frame = max(0, now - (self._last_frame or now)), now
        if session.clock.running and session.tick(elapsed):
            self.history.record()
            self.paint()
            self._animate()
        if session.clock.running:
            js.requestAnimationFrame(self._on_frame)
        else:
            self._last_frame = None

    def _animate(self) -> None:
        """The board is right already; the disk is only shown catching up with it."""
        _, low, high, _ = timeline(self.session.state)
        duration = self.session.clock.flight_ms(high - low)
        if not duration or self._calm.matches:
            return
        disk, corners = flight(self.session)
        if corners:
            frames = [
                {"transform": f"translate({x}px, {y}px)", "offset": offset, "easing": "ease-in-out"}
                for (x, y), offset in zip(corners, _CORNER_TIMES, strict=True)
            ]
            element("board").querySelector(f'[data-disk="{disk}"]').animate(native(frames), duration)
