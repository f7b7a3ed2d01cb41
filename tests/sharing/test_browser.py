"""The pages in a real Chromium, with gmscreen in a real terminal."""

import json
import re
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import launch, needs_chromium
from tests.support.processes import gmscreen, posix_only
from tests.support.terminal import GMSCREEN, Terminal

pytestmark = [posix_only, needs_chromium]
FIGHT = """pc Ann strong=3 blades=2 weapon=sword
pc Bo quick=3 weapon=pistol
add zombie init=1
npc Lurker hidden init=0
"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        expect.set_options(timeout=30_000)
        yield launch(playwright)


@pytest.fixture
def visit(browser):
    """Opens a page. The test fails if any has logged an error, such as a broken policy."""
    errors = []
    with ExitStack() as stack:

        def open_page(url, width=320, height=640, **options):
            context = browser.new_context(viewport={"width": width, "height": height}, **options)
            page = stack.enter_context(context).new_page()
            page.on("pageerror", lambda error: errors.append(str(error)))
            page.on("console", lambda it: "Policy" in it.text and errors.append(it.text))
            page.goto(url)
            return page

        yield open_page
    assert errors == []


@contextmanager
def sharing(game="friday"):
    with Terminal([*GMSCREEN, "play", game, "--share", "127.0.0.1:0", "--seed", "1"]) as terminal:
        terminal.until("shared")
        yield terminal, json.loads(gmscreen("links", game, "--json").stdout)


def take(terminal, words):
    terminal.read(words).type("\r")
    terminal.until_true(lambda: words not in terminal.text.splitlines()[-3], f"the end of {words}")


def say(page, text):
    page.locator(".is-words").click()
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")


def test_two_players_and_a_tv_join_and_go_on_through_a_restart(visit):
    gmscreen("run", "--game", "friday", script=FIGHT)
    with sharing() as (terminal, links):
        tv, ann = visit(links["table"], 1280, 720), visit(links["table"], has_touch=True)
        bo = visit(links["players"]["Bo"], color_scheme="dark")
        ann.clock.set_fixed_time(1000)
        ann.get_by_role("button", name="Bo").tap()
        ann.get_by_role("button", name="Cancel").tap()  # The second of a double tap does nothing.
        terminal.until("asks to play Bo")
        ann.clock.set_system_time(2000)
        ann.get_by_role("button", name="Cancel").tap()
        take(terminal, "Bo has been withdrawn")
        ann.get_by_role("button", name="Ann").tap()
        code = re.search(r"\d+", ann.get_by_text("Your code is").inner_text())[0]
        take(terminal, f"{code} asks to play Ann")
        expect(ann).to_have_url(links["players"]["Ann"])
        terminal.until("shared: Bo Ann TV").type(":init Ann 9\r:init Bo 5\rn")
        expect(ann).to_have_title("Your turn · Ann")
        say(ann, "Wait")
        terminal.until("Wait")
    expect(bo.get_by_text("Reconnecting")).to_be_visible()
    say(bo, "<b>Run!</b>")
    with sharing() as (terminal, again):
        assert again == links
        take(terminal, "Wait")
        take(terminal, "<b>Run!</b>")
        expect(tv.locator("#tv")).to_contain_text("Bo says: <b>Run!</b>")
        for page in (tv, ann, bo):
            expect(page.locator("#link")).to_be_hidden()
            assert "Lurker" not in page.content()
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
