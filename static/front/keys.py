"""The keyboard."""

from typing import Any

import js

from front.display import Display
from front.dom import element, listen

_STEPS = {"ArrowLeft": "previous", "ArrowRight": "next", "Home": "start", "End": "end"}
_IN_LIST = {"ArrowUp": "previous", "ArrowDown": "next", "PageUp": "back", "PageDown": "ahead"}
_ON_SLIDER = {"ArrowDown": "previous", "ArrowUp": "next", "PageDown": "back", "PageUp": "ahead"}


class Keys:
    def __init__(self, display: Display) -> None:
        self._display = display
        listen(js.document, "keydown", self._pressed)

    def _pressed(self, event: Any) -> None:
        target = event.target
        if target.closest("dialog, textarea, select, input:not([type=range])") or event.altKey:
            return
        if event.key == "?":
            element("help").showModal()
        elif action := self._action(event):
            self._display.act(*action)
        else:
            return
        event.preventDefault()

    def _action(self, event: Any) -> tuple[str, str] | None:
        state, key, target = self._display.session.state, event.key, event.target
        playing, pegs = state.mode == "play", state.puzzle.peg_names
        if event.ctrlKey or event.metaKey:
            if playing and key.lower() in ("z", "y"):
                return "go", "next" if event.shiftKey or key.lower() == "y" else "previous"
            return None
        steps = _STEPS | {"scrubber": _ON_SLIDER, "moves": _IN_LIST}.get(target.id, {})
        if key in steps:
            return "go", steps[key]
        if key == " " and not target.closest("button, a"):
            return "play", ""
        if playing and key == "Escape":
            return "release", ""
        names = {name: peg for number, peg in enumerate(pegs, 1) for name in (peg, peg.lower(), str(number))}
        return ("tap", names[key]) if playing and key in names else None
