"""Long work is a generator that yields the share done, so that a page can stay alive between its slices."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


def share(work: Generator[float, None, T], start: float, stop: float) -> Generator[float, None, T]:
    """The work as one part of a larger one."""
    try:
        while True:
            yield start + next(work) * (stop - start)
    except StopIteration as done:
        result: T = done.value
        return result


def finish(work: Generator[float, None, T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as done:
        result: T = done.value
        return result
