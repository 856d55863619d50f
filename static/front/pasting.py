"""Getting a whole list to check: pasted, dropped or opened."""

import asyncio
from collections.abc import Awaitable
from typing import Any

import js
from pyodide.ffi import create_once_callable

from front.display import Display
from front.dom import element, listen
from hanoi.checker.grading import MAX_BYTES
from hanoi.page.check.actions import load_text, refuse_file
from hanoi.page.check.panel import MAX_EDITABLE


async def read_text(file: Any) -> str | None:
    """None if it cannot be read. Of the browser's ways to read, only this one honours a byte-order mark."""
    reader, ended = js.FileReader.new(), asyncio.Event()
    reader.onloadend = create_once_callable(lambda _: ended.set())
    reader.readAsText(file)
    await ended.wait()
    return None if reader.error else str(reader.result)


class Pasting:
    def __init__(self, display: Display) -> None:
        self._display = display
        listen("text", "paste", self._pasted)
        listen("open-file", "click", lambda _: element("file").click())
        listen("file", "change", self._chosen)
        listen(js.document, "dragover", self._dragged)
        listen(js.document, "drop", self._dropped)

    # These are not coroutines themselves, because an event must be dealt with before its handler returns.

    def _pasted(self, event: Any) -> None:
        text = event.clipboardData.getData("text")
        if len(text) > MAX_EDITABLE:
            event.preventDefault()
            self._display.act(load_text, f"/{text}")

    def _chosen(self, event: Any) -> Awaitable[None] | None:
        files, event.target.value = list(event.target.files), ""  # so that they can be chosen again
        return self._read(files[0]) if files else None

    def _dragged(self, event: Any) -> None:
        if "Files" in event.dataTransfer.types:
            event.preventDefault()

    def _dropped(self, event: Any) -> Awaitable[None] | None:
        if not event.dataTransfer.files.length:
            return None
        event.preventDefault()
        return self._read(event.dataTransfer.files.item(0))

    async def _read(self, file: Any) -> None:
        text = await read_text(file) if file.size <= MAX_BYTES else None
        if text is None:
            self._display.act(refuse_file, str(file.size))
        else:
            self._display.act(load_text, f"{file.name}/{text}")
