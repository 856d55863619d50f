"""Copying and saving, from the Share and Export dialogs."""

import asyncio
import time
from collections.abc import Callable

import js
from pyodide.ffi import JsException

from front.canvas import png
from front.display import Display
from front.dom import element, listen, native, save
from hanoi.draw.figure import figure
from hanoi.page import export
from hanoi.page.board import full_caption, scene_of
from hanoi.page.navigation import notify
from hanoi.page.state import State
from hanoi.page.timeline import timeline

_SLICE_SECONDS = 0.02  # of work between paints


def _on_click(name: str, handler: Callable[[], object]) -> None:
    """The second click of a double click is not a second wish."""
    listen(name, "click", lambda event: event.detail > 1 or handler())


class Exporting:
    def __init__(self, display: Display) -> None:
        self._display, self._session = display, display.session
        self._download: asyncio.Task[None] | None = None
        display.watchers.append(self._painted)
        _on_click("copy-link", lambda: self._copy(element("link").value))
        _on_click("copy-embed", lambda: self._copy(element("snippet").value))
        _on_click("copy", self._copy_range)
        _on_click("download", self._start_download)
        _on_click("save-svg", lambda: self._save_picture("svg"))
        _on_click("save-png", lambda: self._save_picture("png"))
        for name in "link", "snippet":
            listen(name, "focus", lambda event: event.target.select())

    def _painted(self, before: State, state: State) -> None:
        was_busy, is_busy = before.export.written is not None, state.export.written is not None
        if was_busy != is_busy:
            element("cancel" if is_busy else "download").focus()
        if not is_busy and self._download:
            self._download.cancel()
            self._download = None

    async def _copy(self, text: str) -> None:
        try:
            await js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):  # refused, or absent on a page without HTTPS
            self._display.act(notify, "not_copied")
        else:
            self._display.act(notify, "copied")

    async def _copy_range(self) -> None:
        """Or, where the range is too large, the command that writes it."""
        order = export.order_of(self._session.state)
        offer = export.offer(order)
        await self._copy(b"".join(export.chunks(order)).decode() if offer.can_copy else offer.preview)

    def _start_download(self) -> None:
        self._display.act(export.report_written, "0")
        self._download = asyncio.create_task(self._write(export.order_of(self._session.state)))

    async def _write(self, order: export.Order) -> None:
        """A Blob per slice of time, so that the text is never in Python's memory all at once."""
        blobs, batch, written = js.Array.new(), js.Array.new(), 0
        try:
            # Chromium holds only 500 MB of Blobs until one has been made from a stream.
            await js.Response.new(js.Blob.new(native([" "])).stream()).blob()
            deadline = time.perf_counter() + _SLICE_SECONDS
            for chunk in export.chunks(order):
                batch.push(native(chunk))
                written += len(chunk)
                if time.perf_counter() > deadline:
                    blobs.push(js.Blob.new(batch.splice(0)))
                    self._display.act(export.report_written, str(written))
                    await asyncio.sleep(0)
                    deadline = time.perf_counter() + _SLICE_SECONDS
            whole = js.Blob.new(blobs.concat(batch))
            await whole.slice(-1).arrayBuffer()  # a Blob that found no room fails only when it is read
        except JsException:
            self._display.act(export.end_download, "export.no_room")
        else:
            save(whole, export.file_name(order))
            self._display.act(export.end_download, "export.saved")

    async def _save_picture(self, kind: str) -> None:
        state = self._session.state
        scene = scene_of(state)
        svg = figure(scene, timeline(state).made, state.lang, full_caption(state, scene))
        save(await png(svg) if kind == "png" else js.Blob.new(native([svg])), export.picture_name(state, kind))
        self._display.act(notify, "export.saved")
