"""Pages in Chromium over a bad network, and links that stop working."""

import asyncio
import random
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext
from itertools import pairwise

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.browser import launch, needs_chromium
from tests.support.packs import write
from tests.support.relay import relayed, self_signed
from tests.support.sealed import PATIENCE
from tests.support.shared_game import Client, in_a_loop, needs_ipv6, shared, until
from tests.support.sleeper import sleeper

pytestmark = needs_chromium
GAME = "pc Ann\npc Bo\nadd zombie\nwhisper Ann The key is warm"


class Tab:
    def __init__(self, game, relay, page, phone):
        self.game, self.relay, self.page, self._phone = game, relay, page, phone

    async def open(self, name="Ann"):
        await self.page.goto(self.relay.link(self.game.url(name)))
        await expect(self.page.locator("body:not(.stale)")).to_be_attached()

    async def shows(self, text):
        await expect(self.page.locator("body")).to_contain_text(text)

    async def say(self, text):
        await self.page.locator(".is-words").click()
        await self.page.get_by_role("textbox").fill(text)
        await self.page.keyboard.press("Enter")

    async def has_said_once(self, text):
        """And hears what comes next."""
        async with asyncio.timeout(PATIENCE):
            while text in await self.stored():  # until it is acknowledged
                await asyncio.sleep(0.02)
        await self.game.run("whisper Ann And then")
        await self.shows("And then")
        (declaration,) = self.game.sharing.inbox.waiting()
        assert text in declaration.said

    @asynccontextmanager
    async def frozen(self):
        """Its timers stay stopped afterwards, so only waking can move it."""
        await self.page.clock.pause_at(await self.page.evaluate("Date.now() / 1000 + 1"))
        async with self._phone.frozen(self.page):
            yield
        self.page = await self._phone.pick_up()

    @asynccontextmanager
    async def offline(self):
        await self.page.context.set_offline(True)
        yield
        await self.page.context.set_offline(False)

    async def stored(self):
        return await self.page.evaluate("JSON.stringify([sessionStorage, localStorage])")


@asynccontextmanager
async def tab_on(table, https=None, freezes=False, **options):
    """The test fails if the page has logged an error, such as a broken policy."""
    expect.set_options(timeout=30_000)
    async with (
        async_playwright() as playwright,
        shared(table, **options) as game,
        relayed(game.url(), https) as relay,
        AsyncExitStack() as stack,
    ):
        if phone := freezes and await stack.enter_async_context(sleeper(playwright)):
            page = await phone.pick_up()
            await page.clock.install()
        else:
            page = await (await launch(playwright)).new_page(ignore_https_errors=bool(https))
        await page.set_viewport_size({"width": 360, "height": 740})
        errors = []
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", lambda it: "Policy" in it.text and errors.append(it.text))
        yield Tab(game, relay, page, phone)
        assert errors == []


@pytest.mark.parametrize("lost", ["the declaration", "its answer"])
@in_a_loop
async def test_a_socket_that_dies_without_a_word_is_noticed(play, lost):
    async with tab_on(play(GAME)) as tab:
        await tab.open()
        tab.relay.go_silent(to_game=lost == "the declaration")
        await tab.game.run("whisper Ann Meanwhile")
        await tab.say("Hush")
        await tab.shows("Meanwhile")
        await tab.has_said_once("Hush")
        assert tab.relay.sockets == 2


@in_a_loop
async def test_what_is_said_while_the_connection_is_down_outlasts_a_reload(play):
    async with tab_on(play(GAME)) as tab:
        await tab.open()
        tab.relay.is_down = True
        tab.relay.cut()
        await tab.shows("Reconnecting")
        await tab.say("Hush")
        await tab.page.goto("about:blank")
        tab.relay.is_down = False
        await tab.open()
        await tab.has_said_once("Hush")


@in_a_loop
async def test_a_slow_link_is_waited_for(play):
    async with tab_on(play(GAME)) as tab:
        await tab.open()
        tab.relay.delay = 2.2  # each way, which is more than a page first waits for an answer
        await tab.say("Hush")
        await tab.has_said_once("Hush")
        assert tab.relay.sockets <= 4


@in_a_loop
async def test_a_frozen_page_catches_up(play):
    async with tab_on(play(GAME), freezes=True) as tab:
        await tab.open()
        tab.relay.go_silent()
        await tab.say("Hush")
        async with tab.frozen():
            await tab.game.run("whisper Ann While you slept")
        await tab.shows("While you slept")
        await tab.has_said_once("Hush")


@in_a_loop
async def test_a_page_works_through_a_tunnel_and_the_tunnel_reads_none_of_it(play, tmp_path):
    async with tab_on(play(GAME), self_signed(tmp_path)) as tab:
        await tab.open(None)
        await tab.page.get_by_role("button", name="Ann").click()
        tab.game.sharing.admit((await until(lambda: tab.game.sharing.requests))[0], yes=True)
        await tab.shows("The key is warm")
        await tab.say("Hush now")
        tab.relay.cut()
        await tab.has_said_once("Hush now")
        assert tab.page.url.startswith("https:") and b"Upgrade: websocket" in tab.relay.heard
        secrets = ["Hush now", "The key is warm", "Zombie", *tab.game.sharing.holders()]
        assert [each for each in secrets if each.encode() in tab.relay.heard] == []


@needs_ipv6
@in_a_loop
async def test_an_ipv6_link_works(play):
    async with tab_on(play(GAME), share="[::1]:0") as tab:
        await tab.page.goto(tab.game.url("Ann"))
        await tab.shows("The key is warm")


@pytest.mark.parametrize("state", ["awake", "frozen", "offline"])
@in_a_loop
async def test_a_revoked_page_clears_says_why_and_keeps_nothing(play, state):
    async with tab_on(play(GAME), freezes=state == "frozen") as tab:
        await tab.open()
        await tab.shows("The key is warm")
        if state != "awake":
            tab.relay.go_silent()
            await tab.say("Hush")
            assert "Hush" in await tab.stored()
        key = tab.game.url("Ann").partition("#")[2]
        async with {"awake": nullcontext, "frozen": tab.frozen, "offline": tab.offline}[state]():
            await tab.game.keys("&jr")
        await tab.shows("your GM has replaced it")
        left = await tab.page.content() + await tab.stored()
        assert [each for each in ("warm", "Hush", "Ann", key) if each in left] == []


@in_a_loop
async def test_a_page_comes_back_with_its_character(play):
    async with tab_on(play("pc Ann")) as tab:
        await tab.open()
        for away, back in (("undo", "redo"), ("remove Ann", "undo")):
            await tab.game.run(away)
            await tab.shows("Your character is not in the game")
            await expect(tab.page.locator("#phone")).to_be_empty()
            await tab.game.run(back)
            await expect(tab.page.locator("#phone")).to_contain_text("Ann")
            await expect(tab.page.locator("#link")).to_be_hidden()


@in_a_loop
async def test_what_one_link_left_unsent_is_not_sent_by_the_next(play):
    async with tab_on(play(GAME)) as tab:
        await tab.open()
        tab.relay.go_silent()
        await tab.say("Hush")
        await tab.page.goto(tab.relay.link(tab.game.url("Bo")))
        await expect(tab.page).to_have_title("Bo")
        assert "Hush" not in await tab.stored() and tab.game.sharing.inbox.waiting() == []


SOCKETS_THAT_CLOSE = """window.tries = [];
window.WebSocket = class {
    constructor() { tries.push(Date.now()); setTimeout(() => this.onclose({code: %d})); }
    close() {}
};"""


@pytest.mark.parametrize(("code", "most"), [(1006, 18), (4404, 11), (4403, 1)])
@in_a_loop
async def test_a_page_backs_off(play, code, most):
    """By its own clock, which the test winds on by two minutes."""
    async with tab_on(play(GAME)) as tab:
        await tab.page.clock.install()
        await tab.page.add_init_script(SOCKETS_THAT_CLOSE % code)
        await tab.page.goto(tab.game.url())
        await tab.page.clock.run_for(120_000)
        tries = await tab.page.evaluate("tries")
        waits = [later - sooner for sooner, later in pairwise(tries)]
        assert most / 2 < len(tries) <= most and all(each > 10_000 for each in waits[5:])


@in_a_loop
async def test_a_page_that_cannot_start_says_why(play):
    async with tab_on(play(GAME)) as tab:
        base, _, key = tab.game.url().partition("#")
        for link, said in ((key[1:], "mistyped"), (key.upper(), "Zombie"), ("", "cut short")):
            await tab.page.goto(f"{base}#{link}")
            await tab.shows(said)
        await tab.page.route("**/table.js", lambda route: route.abort())
        await tab.page.reload()
        await tab.shows("did not load whole")
        await tab.page.add_init_script("delete window.BigInt")
        await tab.page.reload()
        await tab.shows("This browser is too old")


def write_pictures(size):
    """Each is one pixel, and then noise."""
    pixel = bytes.fromhex("474946383961010001000000002c00000000010001000002024401003b")
    for name in "ab":
        write(f"tale/{name}.gif", pixel + random.Random(name).randbytes(size))
    handouts = "{name: Cave, notes: Look., picture: a.gif}, {name: Den, notes: No., picture: b.gif}"
    write("tale/handouts.yaml", f"[{handouts}]")


@in_a_loop
async def test_a_picture_is_shown_each_time_that_its_handout_is(play):
    write_pictures(2_000_000)
    async with tab_on(play(GAME)) as tab:
        await tab.open(None)
        for name in ("Cave", "Den", "Cave"):
            await tab.game.run(f"handout {name}")
            await expect(tab.page.get_by_role("img", name=name)).to_have_js_property(
                "naturalWidth", 1
            )
        assert b"R0lGOD" not in tab.relay.heard and tab.relay.sockets == 1


@in_a_loop
async def test_a_picture_is_sent_once_and_a_view_does_not_wait_for_it(play):
    write_pictures(500_000)
    async with shared(play(f"{GAME}\nhandout Cave")) as game, relayed(game.url()) as relay:
        relay.delay = 0.05
        tv = await Client.of(relay.link(game.url()))
        await until(lambda: len(tv.frames) > 1)
        await game.run("pc Cy")
        await until(lambda: "Cy" in tv.view["players"])
        assert not any(each.get("last") for each in tv.messages)
        relay.delay = 0
        await until(lambda: tv.messages[-1].get("last"))
        await game.run("pc Di")
        await until(lambda: "Di" in tv.view["players"])
        await (await tv.socket.ping())
        assert [each["at"] for each in tv.messages if "piece" in each].count(0) == 1
