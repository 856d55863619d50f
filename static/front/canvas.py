"""SVG text as pixels."""

from math import sqrt
from typing import Any

import js

from hanoi.page.export.dialog import image_address

_SCALE = 2
_MAX_PIXELS = 16_000_000  # of a canvas on an iPhone


async def image(svg: str) -> Any:
    loaded = js.Image.new()
    loaded.src = image_address(svg)
    await loaded.decode()
    return loaded


async def png(svg: str) -> Any:
    drawing = await image(svg)
    scale = min(_SCALE, sqrt(_MAX_PIXELS / (drawing.width * drawing.height)))
    canvas = js.OffscreenCanvas.new(int(drawing.width * scale), int(drawing.height * scale))
    canvas.getContext("2d").drawImage(drawing, 0, 0, canvas.width, canvas.height)
    return await canvas.convertToBlob()
