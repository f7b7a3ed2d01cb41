"""Players' pages in Chromium, on a game that is being shared, and a GM who presses Enter."""

from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from tests.support.browser import launch
from tests.support.shared_game import PATIENCE, shared, until
from tests.support.staged_phone import FAULTS

PAUSE = 1400  # milliseconds, after which a tap is no repeat of the last


class Player:
    """Each step fails if the page is left needing to be scrolled, or with a faulty control."""

    def __init__(self, game, page):
        self.game, self.page = game, page
        self.answers = page.get_by_role("list", name="What became of it").get_by_role("listitem")

    def button(self, label):
        """By its own words, or those in bold."""
        words = self.page.get_by_text(label, exact=True)
        named = self.page.get_by_role("button", name=label, exact=True)
        return self.page.locator("button").filter(has=words).or_(named)

    async def tap(self, *controls):
        for each in controls:
            control = self.button(each) if isinstance(each, str) else each
            await control.wait_for()
            await self.page.clock.fast_forward(PAUSE)
            await control.tap()
            await self.check()

    async def check(self):
        assert await self.page.evaluate(FAULTS, False) == []

    async def sees(self, words):
        found = self.page.get_by_text(words).first
        await expect(found).to_be_in_viewport(timeout=PATIENCE * 1000)

    async def does(self, *controls, typing=(), private=False, keys="\r", status="Done"):
        """Taps, types and sends. The GM then presses Enter, unless told otherwise."""
        switch = [self.page.get_by_role("switch", name="Private")] if private else []
        await self.tap(*switch, *controls)
        for label, text in dict(typing).items():
            await self.page.get_by_role("textbox", name=label).fill(str(text))
        if await (send := self.page.locator(".send").last).count():
            await self.tap(send)
        await self.is_told("Waiting for the GM")
        await until(lambda: self.game.state.phones.first)
        await self.game.keys(keys)
        await self.is_told(status)
        await self.tap(*switch)

    async def is_told(self, status):
        answer = self.answers.last
        await expect(answer.locator("b")).to_have_text(status, timeout=PATIENCE * 1000)
        await expect(answer).to_be_in_viewport(ratio=0.99)
        await self.check()


@asynccontextmanager
async def on_phones(table, *names, size=(360, 740), **options):
    """Gives the game, and a player for each name. A page's error fails the test."""
    errors, players = [], []
    async with async_playwright() as playwright, shared(table) as game:
        browser = await launch(playwright)
        for name in names:
            viewport = {"width": size[0], "height": size[1]}
            page = await browser.new_page(viewport=viewport, has_touch=True, **options)
            page.set_default_timeout(PATIENCE * 1000)
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.on("console", lambda it: "Policy" in it.text and errors.append(it.text))
            await page.clock.install()
            await page.goto(game.url(name))
            await page.get_by_role("navigation").wait_for()
            players.append(Player(game, page))
        yield game, *players
        await browser.close()
    assert errors == []
