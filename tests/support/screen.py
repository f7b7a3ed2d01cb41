"""The real app, without a terminal."""

import asyncio

from textual import events
from textual.keys import key_to_character

from gmscreen.engine.opener import Opener
from gmscreen.ui.app import ScreenApp
from gmscreen.ui.settings import read_settings

SIZES = [(120, 36), (80, 24)]
LARGE = (200, 55)
_NAMES = {"\r": "enter", "\t": "tab", "\x1b": "escape", "\x7f": "backspace", " ": "space"}
_NAMES |= {"↑": "up", "↓": "down", "⌦": "delete", "⇤": "shift+tab", "\x05": "ctrl+e"}
_NAMES |= {"\x18": "ctrl+x", "\x15": "ctrl+u", "\x13": "ctrl+s"}


def keys(typed):
    """Text as the names of its keys. The arrows, ⌦ and ⇤ stand for theirs."""
    return [_NAMES.get(character, character) for character in typed]


def screen_of(table=None):
    return ScreenApp(read_settings(), Opener(seed=1), table.engine if table else None)


def text_of(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def burst(pilot, typed, *, pause=True):
    """Every key at once, as a fast typist's arrive; `pilot.press` would wait after each."""
    for name in keys(typed):
        pilot.app.post_message(events.Key(name, key_to_character(name) if len(name) < 6 else None))
    await (settle(pilot) if pause else _drained(pilot.app))


async def _drained(app):
    done = asyncio.Event()
    app.call_later(done.set)
    while not done.is_set() and app.is_running and not app._exception:
        await asyncio.sleep(0.001)


async def settle(pilot):
    for _ in range(3):
        await _drained(pilot.app)
        while any(not worker.is_finished for worker in pilot.app.workers):
            await asyncio.sleep(0.01)
        await pilot.pause(0.001)


async def click_on(pilot, words, within="#footer"):
    """Clicks the first place in a widget that shows some words."""
    region = pilot.app.screen.query_one(within).region
    lines = text_of(pilot.app).splitlines()
    rows = {y: lines[y][region.x : region.right] for y in region.line_range}
    y = next(y for y, row in rows.items() if words in row)
    await pilot.click(offset=(region.x + rows[y].index(words), y))
    await settle(pilot)


def drive(app, steps, size=SIZES[0]):
    """Runs `await steps(pilot)` in the app, and gives what it returns."""

    async def run():
        async with app.run_test(size=size) as pilot:
            await settle(pilot)
            return await steps(pilot)

    return asyncio.run(run())


def type_keys(table, typed, size=SIZES[0]):
    """Types into the app, and gives the screen's text."""

    async def steps(pilot):
        await burst(pilot, typed)
        return text_of(pilot.app)

    return drive(screen_of(table), steps, size)
