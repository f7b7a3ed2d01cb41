"""A formula that cannot be worked out refuses a command, but must not stop the screen drawing."""

from collections.abc import Callable
from typing import ParamSpec, TypeVar

from gmscreen.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")
UNKNOWN = "?"


def or_else(fallback: T) -> Callable[[Callable[P, T]], Callable[P, T]]:
    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        def guarded(*args: P.args, **kwargs: P.kwargs) -> T:
            try:
                return function(*args, **kwargs)
            except Refusal:
                return fallback

        return guarded

    return decorate
