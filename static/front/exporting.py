"""The Share and Export dialogs."""

import asyncio
import time
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import js
from pyodide.ffi import JsException

from front.canvas import png
from front.display import Display
from front.dom import element, listen, native
from front.history import page_address
from hanoi.draw.board import picture
from hanoi.language import Phrase
from hanoi.page import export
from hanoi.page.link import shareable_text, write_link
from hanoi.page.screen import scene_of
from hanoi.page.state import timeline

_SLICE_SECONDS = 0.01  # of work between frames


class Exporting:
    def __init__(self, display: Display) -> None:
        self._display, self._session = display, display.session
        self._download: asyncio.Task[None] | None = None
        self._last_url = ""
        listen("share-open", "click", self._open_share)
        listen("copy-link", "click", lambda _: self._copy(element("link").value, "share-status"))
        listen("copy-embed", "click", lambda _: self._copy(element("snippet").value, "share-status"))
        listen("export-open", "click", self._open_export)
        listen("format", "change", self._describe)
        listen("copy", "click", self._copy_range)
        listen("download", "click", self._start_download)
        listen("cancel", "click", self._cancel)
        listen("export", "close", self._cancel)
        listen("save-svg", "click", lambda _: self._save_picture("svg"))
        listen("save-png", "click", lambda _: self._save_picture("png"))

    def _say(self, where: str, key: str = "") -> None:
        element(where).textContent = Phrase(key).text(self._session.lang) if key else ""

    async def _copy(self, text: str, status: str) -> None:
        try:
            await js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):  # refused, or absent on a page without HTTPS
            self._say(status, "not_copied")
        else:
            self._say(status, "copied")

    def _open_share(self, _: Any) -> None:
        self._display.act("pause")
        state = self._session.state
        element("link").value = write_link(state, page_address())
        embedded = write_link(replace(state, embed=True), page_address())
        element("snippet").value = export.embed_snippet(embedded, self._session.lang)
        left_out = state.mode == "check" and state.text and not shareable_text(state)
        self._say("share-status", "share.no_text" if left_out else "")
        element("share").showModal()
        element("link").select()

    def _open_export(self, event: Any) -> None:
        self._display.act("pause")
        self._describe(event)
        element("export").showModal()

    def _describe(self, _: Any) -> None:
        self._offer = offer = export.offer(self._session.state, element("format").value)
        element("size").textContent = offer.summary.text(self._session.lang)
        element("preview").textContent = offer.preview
        element("copy").disabled = offer.size is not None and not offer.can_copy
        element("download").disabled = offer.size is None
        self._say("export-status")

    async def _copy_range(self, _: Any) -> None:
        """Or, where the range is too large, the command that writes it."""
        chunks = export.chunks(self._session.state, element("format").value)
        await self._copy(b"".join(chunks).decode() if self._offer.can_copy else self._offer.preview, "export-status")

    def _start_download(self, _: Any) -> None:
        state, name = self._session.state, element("format").value
        self._download = asyncio.create_task(self._write(export.chunks(state, name), export.file_name(state, name)))

    def _cancel(self, _: Any) -> None:
        if self._download and self._download.cancel():
            self._say("export-status", "export.cancelled")

    async def _write(self, chunks: Iterable[bytes], name: str) -> None:
        """A Blob per slice of time, so that the text is never in Python's memory all at once."""
        blobs, batch, progress = js.Array.new(), js.Array.new(), element("written")
        progress.value, progress.max, written = 0, self._offer.size, 0
        self._set_busy(True)
        try:
            # Chromium holds only 500 MB of Blobs until one has been made from a stream.
            await js.Response.new(js.Blob.new(native([" "])).stream()).blob()
            deadline = time.perf_counter() + _SLICE_SECONDS
            for chunk in chunks:
                batch.push(native(chunk))
                written += len(chunk)
                if time.perf_counter() > deadline:
                    blobs.push(js.Blob.new(batch.splice(0)))
                    progress.value = written
                    await asyncio.sleep(0)
                    deadline = time.perf_counter() + _SLICE_SECONDS
            whole = js.Blob.new(blobs.concat(batch))
            await whole.slice(-1).arrayBuffer()  # a Blob that found no room fails only when it is read
            self._save(whole, name)
        except JsException:
            self._say("export-status", "export.no_room")
        finally:
            self._set_busy(False)

    def _set_busy(self, busy: bool) -> None:
        element("downloading").hidden = not busy
        element("download").disabled = element("format").disabled = busy
        element("cancel" if busy else "download").focus()

    async def _save_picture(self, kind: str) -> None:
        state = self._session.state
        svg = picture(scene_of(self._session), timeline(state).made, self._session.lang)
        self._save(await png(svg) if kind == "png" else js.Blob.new(native([svg])), export.file_name(state, kind))

    def _save(self, blob: Any, name: str) -> None:
        js.URL.revokeObjectURL(self._last_url)  # there is no telling when the browser is done with the newest
        anchor = js.document.createElement("a")
        anchor.href = self._last_url = js.URL.createObjectURL(blob)
        anchor.download = name
        anchor.click()
        self._say("export-status", "export.saved")
