"""A game that is being shared on 127.0.0.1, and plain clients of it."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from functools import wraps
from itertools import count
from socket import AF_INET6, create_server

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from gmscreen.engine.opener import Opener
from gmscreen.ui.app import ScreenApp
from gmscreen.ui.settings import read_settings
from tests.support.screen import burst, settle, text_of
from tests.support.sealed import PATIENCE, greeted, socket_url


def _has_ipv6():
    with suppress(OSError), create_server(("::1", 0), family=AF_INET6):
        return True
    return False


needs_ipv6 = pytest.mark.skipif(not _has_ipv6(), reason="this computer has no IPv6")


async def until(seen):
    async with asyncio.timeout(PATIENCE):
        while not (found := seen()):
            await asyncio.sleep(0.005)
    return found


class Client:
    """It keeps every frame that it is sent: as it came in `wire`, and unsealed in `frames`."""

    ids = count()

    def __init__(self, socket, channel):
        self.socket, self.channel, self.frames, self.wire = socket, channel, [], []
        self.reading = asyncio.create_task(self._read())

    @classmethod
    async def of(cls, link, **options):
        socket = await connect(socket_url(link), proxy=None, **options)
        channel, greeting = greeted(link, await socket.recv())
        await socket.send(greeting)
        return cls(socket, channel)

    async def _read(self):
        with suppress(ConnectionClosed):  # The test looks at the close code.
            async for frame in self.socket:
                self.wire.append(frame)
                self.frames.append(self.channel.to_page.unseal(frame).decode())

    @property
    def messages(self):
        return [json.loads(each) for each in self.frames]

    @property
    def view(self):
        newest_first = map(json.loads, reversed(self.frames))
        return next((each for each in newest_first if "table" in each), None)

    @property
    def statuses(self):
        return [each["status"] for each in self.view["you"]["sent"]]

    async def send(self, message):
        """A dict, or any bytes."""
        plain = message if isinstance(message, bytes) else json.dumps(message).encode()
        await self.socket.send(self.channel.from_page.seal(plain))

    async def declare(self, form, private=False, id=None, **values):
        """Gives the refusal, if there is one."""
        id, before = id or str(next(self.ids)), len(self.frames)
        message = {"type": "declare", "id": id, "form": form, "values": values, "private": private}
        await self.send(message)

        def answers():
            refusals = [it for it in self.frames[before:] if it.startswith('{"refused"')]
            return refusals or (self.view and f'"id": "{id}"' in json.dumps(self.view.get("you")))

        found = await until(answers)
        return None if found is True else json.loads(found[0])["refused"]


class Shared:
    def __init__(self, pilot):
        self.pilot, self.state, self.clients = pilot, pilot.app.screen.state, []

    @property
    def sharing(self):
        return self.state.phones.sharing

    def url(self, name=None):
        players = {id: it for id, it in self.sharing.links.players.items() if it.present}
        return self.sharing.links.url(next((id for id in players if players[id].name == name), 0))

    async def open(self, name=None, **options):
        self.clients.append(client := await Client.of(self.url(name), **options))
        await until(lambda: client.frames)
        return client

    async def keys(self, typed):
        await burst(self.pilot, typed)
        await self.published()
        return text_of(self.pilot.app)

    async def run(self, script):
        for line in script.splitlines():
            assert self.state.run(line.strip()), self.state.notice
        await self.published()

    async def published(self):
        """Until every page has been sent what is due, and has read it."""
        while self.state.phones and self.sharing._due.is_set():
            await asyncio.sleep(0.002)
        for _ in range(len(self.clients) + 3):
            await asyncio.sleep(0)
        for client in (each for each in self.clients if not each.reading.done()):
            with suppress(ConnectionClosed):
                await (await client.socket.ping())


@asynccontextmanager
async def shared(table, size=(120, 36), share="", **options):
    app = ScreenApp(read_settings(), Opener(seed=1), table.engine, share=share, **options)
    async with app.run_test(size=size) as pilot:
        await settle(pilot)
        await until(lambda: app.screen.state.phones)
        game = Shared(pilot)
        try:
            yield game
        finally:
            for client in game.clients:
                await client.socket.close()


def in_a_loop(test):
    """Runs an `async def` test."""

    @wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run
