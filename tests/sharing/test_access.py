"""Who gets in, and the limits. Every client here is the test's own, on 127.0.0.1."""

import asyncio
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus

from gmscreen.errors import Refusal
from gmscreen.sharing import addresses, server, sharing
from tests.support.shared_game import in_a_loop, shared, until

GAME = "pc Ann\npc Bo\nadd zombie"


async def fetch(url, path=None):
    parts = urlsplit(url)
    reader, writer = await asyncio.open_connection(parts.hostname, parts.port)
    writer.write(f"GET {path or parts.path} HTTP/1.1\r\nHost: {parts.netloc}\r\n\r\n".encode())
    answer = (await reader.read()).decode()
    writer.close()
    return answer


@in_a_loop
async def test_without_a_token_nothing_is_served(play):
    async with shared(play(GAME)) as game:
        url = game.url("Ann")
        assert len(urlsplit(url).path) > 22
        for path in ("/", "/x", urlsplit(url).path[:-1], "/../links.py", "/index.html", "/%00é"):
            assert (await fetch(url, path))[:12] in ("HTTP/1.1 404", "HTTP/1.1 400", ""), path
        page = await fetch(url)
        assert page.startswith("HTTP/1.1 200") and "default-src 'none'" in page
        assert "no-referrer" in page and "Ann" not in page.replace(urlsplit(url).path, "")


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
        game.sharing.next_address()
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
        assert ann.socket.close_code == server.REVOKED and game.sharing.inbox.waiting() == []
        assert "404" in await fetch(old) and await bo.declare("words", text="Hello") is None


@in_a_loop
async def test_a_link_follows_a_new_name_but_never_a_new_character(play):
    async with shared(play("pc Ann")) as game:
        await game.run("pc Bo")
        bo, url = await game.open("Bo"), game.url("Bo")
        await game.run("set Bo name=Bob")
        assert (bo.view["you"]["name"], game.url("Bob")) == ("Bob", url)
        await game.run("undo\nundo\npc Cy\nwhisper Cy Qzx")
        await bo.reading
        assert "Qzx" not in "".join(bo.frames) and "404" in await fetch(url)


@pytest.mark.parametrize(
    "message",
    [
        "",
        "damage Zombie 99",
        b"\xff\x00",
        "[" * 2000,
        '{"type": "words", "id": "1", "text": "Hi", "who": 2}',
        '{"type": "words", "id": "1", "text": "\\ud800"}',
        '{"type": "initiative", "id": "1", "total": 1e400}',
        '{"type": "initiative", "id": "1", "total": "7"}',
        '{"type": "words", "id": "1", "text": "%s"}' % ("x" * 501),
        '{"type": "join", "name": "Bo"}',
    ],
    ids=lambda message: repr(message[:45]),
)
@in_a_loop
async def test_a_bad_message_is_refused_and_the_page_goes_on(play, message):
    async with shared(play(GAME)) as game:
        ann = await game.open("Ann")
        await ann.socket.send(message)
        await until(lambda: "refused" in ann.messages[-1])
        assert await ann.declare("words", text="Hello") is None
        assert len(game.sharing.inbox.waiting()) == 1 and not game.sharing.requests


@pytest.mark.parametrize(
    ("messages", "code"),
    [(["x" * (server.LONGEST_MESSAGE + 1)], 1009), (['{"type": "here"}'] * 31, 1008)],
    ids=["too long", "too many"],
)
@in_a_loop
async def test_a_page_past_a_limit_is_closed(play, messages, code):
    async with shared(play(GAME)) as game:
        ann = await game.open("Ann")
        for message in messages:
            await ann.socket.send(message)
        await ann.reading
        assert ann.socket.close_code == code


@in_a_loop
async def test_the_limits_on_waiting_and_on_pages(play, monkeypatch):
    monkeypatch.setattr(server, "MOST_ON_ONE_LINK", 2)
    async with shared(play(GAME)) as game:
        ann, tv, _ = await game.open("Ann"), await game.open(), await game.open()
        said = [await ann.declare("words", text="Me") for _ in range(sharing.MOST_WAITING + 1)]
        assert not any(said[:-1]) and "wait for the GM already" in said[-1]
        assert await tv.declare("words", text="Me") == "Choose a character first."
        with pytest.raises(InvalidStatus, match="503"):
            await game.open()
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
        assert len(game.sharing._server.pages[0]._due) <= 1
        deaf.socket.transport.abort()


def test_the_rooms_network_comes_before_a_vpn_or_docker(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "utun3": "10.8.0.2", "en0": "10.0.0.7"}
    adapters = [
        SimpleNamespace(name=name, nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    ranked = addresses.reachable_at(addresses.EVERYWHERE)
    assert (ranked[0], ranked[-1]) == ("10.0.0.7", "127.0.0.1")


@pytest.mark.parametrize("typed", ["a:b", "a:99999", "http://a/", "[x"])
def test_a_bad_address_is_named(typed):
    with pytest.raises(Refusal, match="not an address"):
        addresses.host_and_port(typed)
