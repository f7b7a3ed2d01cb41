"""Part of `make screenshots`: the players' pages, in Chromium."""

import asyncio
from contextlib import closing

from playwright.async_api import async_playwright

from gmscreen.engine.opener import Opener
from tests.support.browser import launch
from tests.support.shared_game import shared
from tests.support.table import Table

FIGHT = """time 21:00 now
next
attack Ann Zombie 11
effect Zombie prone 2
next
attack Zombie Rusty @5
damage Cultists 2
chase
next"""
SHIP = """next
move Ann Mess
look Ann @5
whisper Ann Somebody has been at the salad."""
# A picture's name, its demo and commands, whose page it is, its size, and its colours.
PICTURES = [
    ("page-tv", "onedice", FIGHT, None, (1280, 720), "dark"),
    ("page-phone", "hypersleep", SHIP, "Ann", (360, 740), "light"),
]


async def _take(folder, pictures):
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        for name, system, script, whose, (width, height), colours in pictures:
            with closing(Opener(seed=3).demo(system)) as engine:
                async with shared(Table(engine).run(script)) as game:
                    size = {"width": width, "height": height}
                    page = await browser.new_page(viewport=size, color_scheme=colours)
                    await page.goto(game.url(whose))
                    await page.wait_for_selector("#phone > *" if whose else "#tv .order")
                    await page.screenshot(path=folder / f"{name}.png")
                    await page.close()


def take_pictures(folder, pictures=PICTURES):
    asyncio.run(_take(folder, pictures))
