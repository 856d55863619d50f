"""Getting a list to check: typed, pasted, dropped or opened."""

import asyncio
from collections.abc import Awaitable
from typing import Any

import js

from front.display import Display
from front.dom import Timer, element, listen
from hanoi.checker.report import require_size
from hanoi.language import Phrase
from hanoi.model import InputError
from hanoi.page.screen import MAX_EDITABLE

_TYPING_MS = 200


class Pasting:
    def __init__(self, display: Display) -> None:
        self._display, self._box = display, element("text")
        self.timer = Timer(lambda: display.act("text", self._box.value))
        listen(self._box, "input", lambda _: self.timer.start(_TYPING_MS))
        listen(self._box, "paste", self._pasted)
        listen("open-file", "click", lambda _: element("file").click())
        listen("file", "change", self._chosen)
        listen(js.document, "dragover", self._dragged)
        listen(js.document, "drop", self._dropped)

    # These are not coroutines themselves, because an event must be dealt with before its handler returns.

    def _pasted(self, event: Any) -> Awaitable[None] | None:
        text = event.clipboardData.getData("text")
        if len(text) <= MAX_EDITABLE:
            return None
        event.preventDefault()
        return self._check(text)

    def _chosen(self, event: Any) -> Awaitable[None] | None:
        file, event.target.value = event.target.files.item(0), ""  # so that it can be chosen again
        return self._read(file) if file else None

    def _dragged(self, event: Any) -> None:
        if "Files" in event.dataTransfer.types:
            event.preventDefault()

    def _dropped(self, event: Any) -> Awaitable[None] | None:
        if not event.dataTransfer.files.length:
            return None
        event.preventDefault()
        return self._read(event.dataTransfer.files.item(0))

    async def _read(self, file: Any) -> None:
        try:
            require_size(file.size)
            text = (await file.arrayBuffer()).to_bytes().decode("utf-8-sig")
        except (InputError, UnicodeError) as error:
            self._display.session.alert = error.phrase if isinstance(error, InputError) else Phrase("check.not_utf8")
            self._display.paint()
        else:
            await self._check(text)

    async def _check(self, text: str) -> None:
        self.timer.cancel()
        self._display.act("mode", "check")
        if len(text) > MAX_EDITABLE:
            self._display.act("notice", "check.busy")
            await asyncio.sleep(0.05)  # lets the browser show that before it is kept waiting
        self._display.painter.forget("text", "value")
        self._display.act("text", text)
