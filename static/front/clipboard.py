"""Copying text, and saying whether it worked."""

import js
from pyodide.ffi import JsException

from front.display import Display
from hanoi.page.navigation import notify


async def copy(display: Display, text: str) -> None:
    try:
        await js.navigator.clipboard.writeText(text)
    except (JsException, AttributeError):  # refused, or absent on a page without HTTPS
        display.act(notify, "not_copied")
    else:
        display.act(notify, "copied")
