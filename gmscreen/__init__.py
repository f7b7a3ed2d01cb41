"""A game master's screen in the terminal.

The public API is the names in `__all__`, as docs/api.md describes them. All else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from gmscreen.errors import Refusal
from gmscreen.version import __version__

if TYPE_CHECKING:
    from gmscreen.dice import Roll, odds, roll
    from gmscreen.engine.api import OpenGame, open_game

__all__ = ["OpenGame", "Refusal", "Roll", "__version__", "odds", "open_game", "roll"]


def __getattr__(name: str) -> Any:
    """Imports on first use, so that rolling dice does not load the engine."""
    if name not in __all__:
        raise AttributeError(f"module 'gmscreen' has no attribute {name!r}")
    home = "engine.api" if name in ("OpenGame", "open_game") else "dice"
    return getattr(import_module(f"gmscreen.{home}"), name)
