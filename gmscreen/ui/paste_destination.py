"""Where a paste is kept, and what is said if it cannot be."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gmscreen.engine.engine import Engine
from gmscreen.errors import Refusal
from gmscreen.rules.views.lines import Line

if TYPE_CHECKING:
    from gmscreen.importers.pack_writer import Plan
    from gmscreen.importers.pasted_import import Pasted


@dataclass
class Destination:
    """Where a paste is kept, and what the screen under its card does about it."""

    engine: Engine
    pack: Path
    keys: Mapping[str, str]  # the labels of the game's keys, for cards
    write: Callable[["Pasted", "Plan"], None]  # runs in a thread
    kept: Callable[["Pasted", Line], None]  # is also given what to tell the GM
    type_instead: Callable[[], Awaitable[None]] | None = None


def not_imported(error: Refusal | OSError) -> str:
    if isinstance(error, OSError):
        return f"Not imported: {error.filename or 'the pack'}: {error.strerror}."
    return f"Not imported: {str(error).rstrip('.')}."
