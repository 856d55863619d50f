"""The board as a PNG. The page's security policy bars loading an SVG as an image, so its shapes are painted."""

from typing import Any

import js

from front.dom import native

_SCALE = 2


async def png(svg: str) -> Any:
    root = js.DOMParser.new().parseFromString(svg, "image/svg+xml").documentElement
    canvas = js.OffscreenCanvas.new(*(_SCALE * int(root.getAttribute(side)) for side in ("width", "height")))
    context = canvas.getContext("2d")
    context.scale(_SCALE, _SCALE)
    context.textAlign = "center"
    for shape in root.querySelectorAll("rect, path, text"):
        _paint(context, shape, root.getAttribute("font-family"))
    return await canvas.convertToBlob()


def _paint(context: Any, shape: Any, font: str) -> None:
    given = {attribute.name: attribute.value for attribute in shape.attributes}
    x, y, width, height, radius = (float(given.get(name, 0)) for name in ("x", "y", "width", "height", "rx"))
    context.fillStyle = "transparent" if given["fill"] == "none" else given["fill"]
    if shape.tagName == "text":
        context.font = f"{given['font-weight']} {given['font-size']}px {font}"
        context.fillText(shape.textContent, x, y)
        return
    outline = js.Path2D.new(given.get("d", ""))
    if shape.tagName == "rect":
        outline.roundRect(x, y, width, height, radius)
    context.fill(outline)
    if "stroke" in given:
        context.strokeStyle, context.lineWidth = given["stroke"], float(given["stroke-width"])
        context.setLineDash(native([float(dash) for dash in given.get("stroke-dasharray", "").split()]))
        context.stroke(outline)
