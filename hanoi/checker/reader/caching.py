"""Apart from their step numbers, most lists are a few short lines over and over."""

from collections.abc import Callable
from functools import lru_cache
from typing import Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_SHORT = 200  # characters


def remembered(function: Callable[Concatenate[str, P], T]) -> Callable[Concatenate[str, P], T]:
    """Keep the results for recent short texts. Those for long ones would fill the memory."""
    cached: Callable[..., T] = lru_cache(maxsize=512)(function)

    def call(text: str, /, *more: P.args, **named: P.kwargs) -> T:
        return (cached if len(text) < _SHORT else function)(text, *more, **named)

    return call
