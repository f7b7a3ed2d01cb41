"""Decides whether a paste is something to import, and opens its card if so."""

from functools import partial

from gmscreen.errors import Refusal
from gmscreen.importers.pasted import path_in, read_pasted
from gmscreen.ui.base import MOST_PASTED, BaseApp
from gmscreen.ui.paste_destination import Destination, not_imported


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
