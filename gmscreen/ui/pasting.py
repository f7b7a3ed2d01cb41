"""Decides whether a paste is something to import, and opens its card if so."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gmscreen.engine.engine import Engine
from gmscreen.errors import Refusal
from gmscreen.importers.pasted import path_in, read_pasted
from gmscreen.rules.views.lines import Line
from gmscreen.ui.base import MOST_PASTED, BaseApp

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


async def offer_import(app: BaseApp, text: str, destination: Destination) -> bool:
    """Whether a card was opened. Raises Refusal if several lines hold nothing to import."""
    read = partial(read_pasted, text, destination.engine.loader)
    found = None
    if len(text) <= MOST_PASTED and not path_in(text):  # Those may be slow, so the card reads them.
        try:
            found = read(lambda *_: None)
        except Refusal as refusal:
            raise Refusal(not_imported(refusal)) from None
        if found is None:
            return False
    from gmscreen.ui.screens.paste import PasteScreen

    await app.push_screen(PasteScreen(destination, lambda progress: found or read(progress)))
    return True


def not_imported(error: Refusal | OSError) -> str:
    if isinstance(error, OSError):
        return f"Not imported: {error.filename or 'the pack'}: {error.strerror}."
    return f"Not imported: {str(error).rstrip('.')}."
