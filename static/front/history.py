"""What outlasts a reload: the address bar, the history, and this tab's storage."""

from collections import deque
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException

from front.display import Display
from front.dom import Timer, listen
from hanoi.page.link import link_words, write_link
from hanoi.page.navigation import notify
from hanoi.page.saved import GAME_KEY, LINK_KEY, TEXT_KEY, read_game, write_game
from hanoi.page.state import State

_INTERVAL_MS = 400  # browsers ignore or refuse a page that changes its address much more often


def page_address() -> str:
    return f"{js.location.origin}{js.location.pathname}"


def _stored(key: str) -> str:
    try:
        return js.sessionStorage.getItem(key) or ""
    except JsException:  # storage is barred, as in some frames
        return ""


def _address() -> str:
    """A reload may start before the address bar has caught up; then the page left its true link behind."""
    link, *lagging = _stored(LINK_KEY).split("\n")
    entries = js.performance.getEntriesByType("navigation")
    href: str = js.location.href
    return link if href in lagging and entries.length and entries[0].type == "reload" else href


class History:
    def __init__(self, display: Display) -> None:
        self._display, self._session = display, display.session
        self._visits = 0
        self._state = self._written = self._session.state  # what the current entry should say, and what it says
        self._addresses: deque[str] = deque(maxlen=2)  # that this entry had lately
        self._kept: dict[str, object] = {}
        self._pause = Timer(self._write)

    def restore(self) -> None:
        """Open the page's own address, with what this tab has kept. An embed shares the tab with its host."""
        if link_words(js.location.href).get("embed") == "1":
            self._open(js.location.href)
        else:
            self._open(_address(), read_game(_stored(GAME_KEY)), _stored(TEXT_KEY))
        self._display.watchers.append(self._record)
        listen(js.window, "popstate", self._revisit)
        listen(js.window, "pagehide", self._leave)

    def _open(self, address: str, *saved: Any) -> None:
        self._pause.cancel()
        self._addresses.clear()
        self._session.open(address, *saved)
        self._state = self._session.state
        if address == js.location.href:
            self._written = self._state

    def _revisit(self, _: Any) -> None:
        """After Back, Forward, or a change to what follows `#`."""
        self._open(js.location.href)
        self._display.paint()
        self._keep()

    def _record(self, _: State, state: State) -> None:
        visited, self._visits = self._visits != self._session.visits, self._session.visits
        if visited and not state.embed and write_link(state) != write_link(self._state):
            self._write()
            self._pause.cancel()
            self._addresses.clear()
            js.history.pushState(None, "", write_link(state, state.address))
            self._written = state
        if state is not self._state:
            self._state = state
            if not self._pause.pending:
                self._write()

    def _write(self) -> None:
        state = self._state
        if state is not self._written and write_link(state) != write_link(self._written):
            self._addresses.append(js.location.href)
            js.history.replaceState(None, "", write_link(state, state.address))
            self._pause.start(_INTERVAL_MS)
        self._written = state
        self._keep()

    def _keep(self) -> None:
        state = self._state
        for key, value in (GAME_KEY, state.game), (TEXT_KEY, None if state.omitted else state.text):
            if value is None or value == self._kept.get(key) or state.embed:
                continue
            self._kept[key] = value
            try:
                js.sessionStorage.removeItem(key)  # should the new one not fit, the old must not come back
                js.sessionStorage.setItem(key, value if isinstance(value, str) else write_game(value))
            except JsException:
                if key == TEXT_KEY and value:
                    self._display.act(notify, "check.not_kept")

    def _leave(self, _: Any) -> None:
        state = self._state
        self._keep()
        if not state.embed:
            lagging = [*self._addresses, js.location.href] if self._pause.pending else self._addresses
            with suppress(JsException):
                js.sessionStorage.setItem(LINK_KEY, "\n".join([write_link(state, state.address), *lagging]))
