"""What outlasts a reload: the address bar, the history, and this tab's storage."""

from collections.abc import Callable

import js
from pyodide.ffi import JsException

from front.dom import Timer
from hanoi.page.link import write_link
from hanoi.page.saved import GAME_KEY, TEXT_KEY, read_game, write_game
from hanoi.page.session import Session

_INTERVAL_MS = 400  # browsers ignore or refuse a page that changes its address much more often


def page_address() -> str:
    return f"{js.location.origin}{js.location.pathname}"


def _stored(key: str) -> str:
    try:
        return js.sessionStorage.getItem(key) or ""
    except JsException:  # storage is barred, as in some frames
        return ""


class History:
    def __init__(self, session: Session, on_full: Callable[[], None]) -> None:
        self._session, self._on_full = session, on_full
        self._state = session.state  # what the current entry of the history should say
        self._kept: dict[str, object] = {}
        self.timer = Timer(self._write)

    def restore(self) -> None:
        """Open the page's own address, with what this tab has kept."""
        address, text = js.location.href, _stored(TEXT_KEY)
        entries = js.performance.getEntriesByType("navigation")
        if text and entries.length and entries[0].type == "reload":  # the address may lag behind the text
            address = address.partition("#text=")[0].partition("&text=")[0]
        self._session.open(address, read_game(_stored(GAME_KEY)), text)
        self._state = self._session.state
        self.keep()

    def revisit(self) -> None:
        """After Back, Forward, or a change to what follows `#`."""
        self.timer.cancel()
        self._session.open(js.location.href)
        self._state = self._session.state
        self.keep()

    def record(self) -> None:
        session = self._session
        submitted, session.submitted = session.submitted, False
        if session.state == self._state:
            return
        if submitted:
            self.timer.flush()
            js.history.pushState(None, "", write_link(session.state, page_address()))
        elif not self.timer.pending:
            self.timer.start(_INTERVAL_MS)
        self._state = session.state
        if not session.clock.running:
            self.keep()

    def keep(self) -> None:
        game, text = self._state.game, self._state.text
        for key, value in (GAME_KEY, game), (TEXT_KEY, text):
            if value == self._kept.get(key) or value is None or self._state.embed:
                continue
            self._kept[key] = value
            try:
                js.sessionStorage.removeItem(key)  # should the new one not fit, the old must not come back
                js.sessionStorage.setItem(key, value if isinstance(value, str) else write_game(value))
            except JsException:
                if value:
                    self._on_full()

    def _write(self) -> None:
        js.history.replaceState(None, "", write_link(self._state, page_address()))
        self.keep()
