"""The pages in a real Chromium, with gmscreen in a real terminal."""

import json
import os
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import CHROMIUM, launch
from tests.support.processes import gmscreen, posix_only
from tests.support.terminal import GMSCREEN, Terminal

pytestmark = [
    posix_only,
    pytest.mark.skipif(
        not (CHROMIUM or os.environ.get("GMSCREEN_NEEDS_CHROMIUM")),
        reason="there is no chromium on PATH",
    ),
]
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


def test_two_players_and_a_tv_play_a_round_through_a_restart(visit):
    gmscreen("run", "--game", "friday", script=FIGHT)
    with sharing() as (terminal, links):
        tv, ann = visit(links["table"], 1280, 720), visit(links["table"], has_touch=True)
        bo = visit(links["players"]["Bo"], color_scheme="dark")
        ann.get_by_role("button", name="Ann").tap()
        take(terminal, "asks to play Ann")
        expect(ann).to_have_url(links["players"]["Ann"])
        terminal.until("shared: Bo Ann TV")
        for page, name, total in ((ann, "Ann", "9"), (bo, "Bo", "5")):
            page.get_by_label("Initiative: your total").fill(total)
            page.keyboard.press("Enter")
            take(terminal, f"{name}: Initiative: {total}")
            expect(page.get_by_text("Taken", exact=True)).to_be_visible()
        terminal.type("n")
        expect(ann.get_by_role("heading", name="Your turn")).to_be_visible()
        expect(bo.get_by_text("You are next")).to_be_visible()
        ann.get_by_label("Your total").fill("11")
        ann.get_by_role("button", name="Attack").tap()
        take(terminal, "Ann: Attack Zombie with Sword: 11")
        expect(tv.locator("#log")).to_contain_text("Ann hits Zombie with Sword")
        expect(ann.locator("#news")).to_contain_text("You hit Zombie with Sword")
        ann.get_by_role("button", name="End my turn").tap()
        expect(ann.get_by_text("Waiting for the GM")).to_be_visible()
    expect(bo.get_by_text("Reconnecting")).to_be_visible()
    bo.get_by_label("Say or do something").fill("<b>Run!</b>")
    bo.keyboard.press("Enter")
    with sharing() as (terminal, again):
        assert again == links
        take(terminal, "Ann: End my turn")
        take(terminal, "Bo: “<b>Run!</b>”")
        expect(tv.locator("#log")).to_contain_text("Bo says: <b>Run!</b>")
        expect(bo.get_by_role("heading", name="Your turn")).to_be_visible()
        bo.get_by_role("button", name="Roll for me").click()
        take(terminal, "Bo: Attack Zombie with Large Handgun: roll for me")
        bo.get_by_role("button", name="End my turn").click()
        take(terminal, "Bo: End my turn")
        expect(tv.locator("#turn")).not_to_contain_text("Bo to act")
        for page in (tv, ann, bo):
            assert "Lurker" not in page.content()
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_phone_that_slept_catches_up_and_a_revoked_link_stops(visit):
    gmscreen("run", "--game", "friday", script=FIGHT)
    with sharing() as (terminal, links):
        ann = visit(links["players"]["Ann"])
        ann.get_by_label("Say or do something").fill("half typed")
        with ann.expect_websocket():
            ann.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        terminal.type(":whisper Ann <img src=x> is warm\r")
        expect(ann.locator("#news")).to_contain_text("For you <img src=x> is warm")
        expect(ann.get_by_label("Say or do something")).to_have_value("half typed")
        terminal.type("&jr")
        expect(ann.get_by_text("This link no longer works")).to_be_visible()


def test_a_page_comes_back_by_itself_when_its_character_is_redone(visit):
    gmscreen("run", "--game", "friday", script="pc Ann")
    with sharing() as (terminal, links):
        ann = visit(links["players"]["Ann"])
        expect(ann.locator("#news")).to_contain_text("You join")
        terminal.type("u")
        expect(ann.get_by_text("This link no longer works")).to_be_visible()
        terminal.type(":redo\r:whisper Ann Psst\r")
        expect(ann.locator("#news")).to_contain_text("Psst")
        expect(ann.get_by_text("This link no longer works")).to_be_hidden()


def test_every_control_has_a_name_and_room_for_a_finger(visit):
    gmscreen("run", "--game", "friday", "--system", "hypersleep", script="open demo\nnext")
    with sharing() as (_, links):
        page = visit(links["players"]["Ann"])
        expect(page.get_by_role("img", name="Ann's dot in Hypersleep Chamber")).to_be_visible()
        faults = page.evaluate(
            """[...document.querySelectorAll("button, input, select")].filter((it) =>
                it.checkVisibility() && (!(it.labels[0] || it).textContent.trim()
                || (it.closest("label") || it).offsetHeight < 44)
            ).map((it) => it.id)"""
        )
        expect(page.get_by_label("Damage, if rolled")).to_be_hidden()
        assert faults == [] and page.get_by_role("button").count() > 6
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
