"""Who gets in, and the limits. Every client here is the test's own, on 127.0.0.1."""

import asyncio
import json
from urllib.parse import urlsplit

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from gmscreen.sharing import inbox, server
from gmscreen.sharing.connection import REVOKED, UNKNOWN
from gmscreen.sharing.sealing import BrokenSeal
from tests.support.sealed import greeted, socket_url, words
from tests.support.shared_game import Client, in_a_loop, shared, until

GAME = "pc Ann\npc Bo\nadd zombie"


async def fetch(url, path="/"):
    parts = urlsplit(url)
    reader, writer = await asyncio.open_connection(parts.hostname, parts.port)
    writer.write(f"GET {path} HTTP/1.1\r\nHost: {parts.netloc}\r\n\r\n".encode())
    answer = (await reader.read()).decode()
    writer.close()
    return answer


async def turned_away(link):
    """Gives the close code."""
    client = await Client.of(link)
    await client.reading
    assert client.wire == []
    return client.socket.close_code


@in_a_loop
async def test_without_a_key_only_the_empty_page_is_served(play):
    async with shared(play(GAME)) as game:
        url = game.url("Ann")
        for path in ("/x", "/../links.py", "/index.html", "/%00é"):
            assert (await fetch(url, path))[:12] in ("HTTP/1.1 404", "HTTP/1.1 400", ""), path
        assert "made by an earlier gmscreen" in await fetch(url, "/Zk3-an-old-link_Q")
        page = await fetch(url)
        assert page.startswith("HTTP/1.1 200") and "default-src 'none'" in page
        assert f"connect-src ws://{urlsplit(url).netloc} " in page
        assert "no-referrer" in page and "Ann" not in page
        assert urlsplit(url).path == "/" and await turned_away(url[:-1]) == UNKNOWN


@in_a_loop
async def test_no_message_counts_twice_or_on_another_connection(play):
    async with shared(play(GAME)) as game:
        url = game.url("Ann")
        async with connect(socket_url(url), proxy=None) as socket:
            channel, greeting = greeted(url, await socket.recv())
            said = channel.from_page.seal(json.dumps(words("Hello", id="a")).encode())
            for each in (greeting, said, said):
                await socket.send(each)
            await Client(socket, channel).reading
            assert socket.close_code == 1002
        async with connect(socket_url(url), proxy=None) as socket:
            await socket.recv()
            await socket.send(greeting)
            await socket.wait_closed()
            assert socket.close_code == UNKNOWN
        assert len(game.sharing.inbox.waiting()) == 1


@in_a_loop
async def test_even_pages_on_one_link_cannot_read_each_other(play):
    async with shared(play(GAME)) as game:
        first, second = await game.open(), await game.open()
        assert first.frames == second.frames and first.wire[0][:16] != second.wire[0][:16]
        async with connect(socket_url(game.url()), proxy=None) as socket:
            channel, _ = greeted(game.url(), await socket.recv())
        with pytest.raises(BrokenSeal):
            channel.to_page.unseal(first.wire[0])


@pytest.mark.parametrize("greeting", ["", "hello", bytes(48), b"x" * 31])
@in_a_loop
async def test_a_bad_greeting_closes_the_socket(play, greeting):
    async with shared(play(GAME)) as game, connect(socket_url(game.url()), proxy=None) as socket:
        await socket.recv()
        await socket.send(greeting)
        await socket.wait_closed()
        assert socket.close_code == 1002 and game.sharing.joined == []


@pytest.mark.parametrize(
    ("origin", "headers", "admitted"),
    [
        ("https://other.example", {}, False),
        ("null", {}, False),
        ("http://127.0.0.1:1", {}, False),
        ("https://tunnel.example", {"X-Forwarded-Host": "tunnel.example"}, True),
        ("https://named.example", {}, True),
    ],
)
@in_a_loop
async def test_the_origin_is_checked(play, origin, headers, admitted):
    async with shared(play(GAME), public_url="https://named.example/") as game:
        assert game.url().startswith("https://named.example/")
        await game.sharing.next_address()
        opening = game.open(origin=origin, additional_headers=headers)
        if admitted:
            assert (await opening).view["players"] == ["Ann", "Bo"]
        else:
            with pytest.raises(InvalidStatus, match="403"):
                await opening


@in_a_loop
async def test_a_revoked_link_closes_and_no_other_does(play):
    async with shared(play(GAME)) as game:
        ann, bo, old = await game.open("Ann"), await game.open("Bo"), game.url("Ann")
        await ann.declare("words", text="Hello")
        await game.keys("&jr\x1b")
        await ann.reading
        assert ann.socket.close_code == REVOKED and game.sharing.inbox.waiting() == []
        assert await turned_away(old) == REVOKED and await bo.declare("words", text="Hello") is None


@in_a_loop
async def test_a_link_follows_a_new_name_but_never_a_new_character(play):
    async with shared(play("pc Ann")) as game:
        await game.run("pc Bo")
        bo, url = await game.open("Bo"), game.url("Bo")
        await game.run("set Bo name=Bob")
        assert (bo.view["you"]["name"], game.url("Bob")) == ("Bob", url)
        await game.run("undo\nundo\npc Cy\nwhisper Cy Qzx")
        game.clients.append(again := await Client.of(url))
        await until(lambda: again.frames)
        assert "Qzx" not in "".join(bo.frames)
        assert bo.messages[-1] == again.messages[-1] == {"away": True}


@in_a_loop
async def test_a_removed_character_is_not_missed_during_a_freeze_and_is_back_on_undo(play):
    async with shared(play(GAME)) as game:
        bo, url = await game.open("Bo"), game.url("Bo")
        await game.run("freeze\nremove Bo")
        game.clients.append(again := await Client.of(url))
        await until(lambda: again.frames)
        assert again.frames == bo.frames and len(bo.frames) == 1
        await game.run("freeze")
        assert bo.messages[-1] == {"away": True} and await bo.declare("words", text="Hello")
        await game.run("undo\nundo\nundo")
        assert bo.messages[-1]["you"]["name"] == "Bo"


@pytest.mark.parametrize("screen", ["", "&"], ids=["at the prompt", "among the links"])
@in_a_loop
async def test_a_wrong_tap_is_taken_back_and_enter_then_lets_in_nobody(play, screen):
    async with shared(play(GAME)) as game:
        wrong, other = await game.open(), await game.open()
        await game.keys(screen)
        for page, name in ((wrong, "Ann"), (other, "Bo")):
            await page.send({"type": "join", "name": name})
            await until(lambda page=page: "code" in page.messages[-1])
        assert "asks to play Ann" in await game.keys("")
        await wrong.send({"type": "join", "name": None})
        await until(lambda: len(game.sharing.requests) == 1)
        assert "Ann has been withdrawn" in await game.keys("")
        assert "asks to play Bo" in await game.keys("\r")
        await game.keys("\r")
        assert f"#{other.messages[-1]['link']}" in game.url("Bo")
        assert "link" not in wrong.messages[-1]


@pytest.mark.parametrize(
    "message",
    [
        b"",
        b"damage Zombie 99",
        b"\xff\x00",
        b"[" * 2000,
        words("Hi", id="1") | {"who": 2},
        words("\ud800", id="1"),
        words("x" * 501, id="1"),
        words(1e400, id="1"),
        words("Hi", id="<1>"),
        {"type": "join", "name": "Bo"},
        {"type": "join"},
    ],
    ids=lambda message: ascii(message)[:80],
)
@in_a_loop
async def test_a_bad_message_is_refused_and_the_page_goes_on(play, message):
    async with shared(play(GAME)) as game:
        ann = await game.open("Ann")
        await ann.send(message)
        await until(lambda: "refused" in ann.messages[-1])
        assert await ann.declare("words", text="Hello") is None
        assert len(game.sharing.inbox.waiting()) == 1 and not game.sharing.requests


@pytest.mark.parametrize(
    ("messages", "code"),
    [([b"x" * server.LONGEST_MESSAGE], 1009), ([{"type": "here"}] * 31, 1008)],
    ids=["too long", "too many"],
)
@in_a_loop
async def test_a_page_past_a_limit_is_closed(play, messages, code):
    async with shared(play(GAME)) as game:
        ann = await game.open("Ann")
        for message in messages:
            await ann.send(message)
        await ann.reading
        assert ann.socket.close_code == code


@in_a_loop
async def test_the_limits_on_waiting_and_on_pages(play, monkeypatch):
    monkeypatch.setattr(server, "MOST_ON_ONE_LINK", 2)
    async with shared(play(GAME)) as game:
        ann, tv, _ = await game.open("Ann"), await game.open(), await game.open()
        said = [await ann.declare("words", text="Me") for _ in range(inbox.MOST_WAITING + 1)]
        assert not any(said[:-1]) and "wait for the GM already" in said[-1]
        assert await tv.declare("words", text="Me") == "Choose a character first."
        assert await turned_away(game.url()) == 1013
        assert (await game.open("Bo")).view


@in_a_loop
async def test_a_page_that_reads_nothing_holds_up_nobody(play):
    async with shared(play(GAME)) as game:
        deaf, bo = await game.open("Ann"), await game.open("Bo")
        deaf.socket.transport.pause_reading()
        game.clients.remove(deaf)
        for number in range(60):
            await game.run(f"whisper party {number} {'x' * 9000}")
        assert bo.view["you"]["news"][0]["text"].startswith("59 ")
        assert not game.sharing._server.pages[0]._replies
        deaf.socket.transport.abort()
