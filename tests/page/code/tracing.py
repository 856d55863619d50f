"""Runs a listing under `sys.settrace`, as a real debugger would. It knows nothing of what the page shows."""

import copy
import sys
from dataclasses import dataclass, field


@dataclass
class Stop:
    """A line that has run: `stack` holds each call's name, line and variables afterwards, the program's first."""

    line: int
    depth: int
    returning: bool = False
    stack: list = field(default_factory=list)
    printed: list = field(default_factory=list)


def run(source, printed=None):
    printed = [] if printed is None else printed
    exec(compile(source, "listing", "exec"), {"print": lambda *words: printed.append(words)})
    return printed


def trace(source):
    """A stop for each call and each line, and for a return that follows another. Defining a function is none."""
    stops, printed, frames, events = [], [], [], [None]
    lines = source.splitlines()

    def variables(frame):
        named = frame.f_locals.items()
        return copy.deepcopy({name: value for name, value in named if not callable(value) and "__" not in name})

    def record():
        stops[-1].stack = [(frame.f_code.co_name, frame.f_lineno, variables(frame)) for frame in frames]
        stops[-1].printed = list(printed)

    def watch(frame, event, _):
        if frame.f_code.co_filename != "listing":
            return None
        if stops and events[-1] != "return":
            record()
        if event == "call":
            frames.append(frame)
        defining = len(frames) == 1 and (event == "call" or lines[frame.f_lineno - 1].startswith("def "))
        if not defining and (event != "return" or events[-1] == "return"):
            stops.append(Stop(frame.f_lineno, len(frames)))
        if event == "return":
            stops[-1].returning = True
            record()
            frames.pop()
        events.append(event)
        return watch

    outer = sys.gettrace()
    sys.settrace(watch)
    try:
        run(source, printed)
    finally:
        sys.settrace(outer)
    return stops
