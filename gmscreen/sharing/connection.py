"""One open page, and what waits to be sent to it."""

import asyncio
import json
from collections import deque
from contextlib import suppress
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from gmscreen.sharing.sealing import Channel

REVOKED, UNKNOWN = 4403, 4404  # the close codes that tell a page why its link does not work
MOST_REPLIES = 8  # that wait to be sent to one page
PIECE = 32_000  # characters of a picture


class Page:
    """Only its newest view waits to be sent, so a slow page holds up nobody."""

    def __init__(self, holder: int, socket: ServerConnection, channel: Channel) -> None:
        self.holder, self.link_key = holder, channel.link_key
        self._socket, self._out = socket, channel.to_page
        self._view, self._view_is_due = "", False
        self._replies: deque[str] = deque(maxlen=MOST_REPLIES)
        self._picture: tuple[str, str] | None = None
        self._picture_sent = ""  # its id: a page keeps only the last
        self._has_words, self._has_picture = asyncio.Event(), asyncio.Event()
        self._closing = False

    def show(self, view: str, picture: tuple[str, str] | None = None) -> None:
        """Each is sent only if it differs. The picture is an id and a message."""
        if view != self._view:
            self._view, self._view_is_due = view, True
            self._has_words.set()
        self._picture = None if self._closing else picture
        self._has_picture.set()

    def reply(self, **message: Any) -> None:
        self._replies.append(json.dumps(message))
        self._has_words.set()

    def turn_away(self) -> None:
        self._closing, self._picture = True, None
        self._has_words.set()

    async def send_words(self) -> None:
        with suppress(ConnectionClosed):
            while not self._closing:
                if self._replies:
                    await self._send(self._replies.popleft())
                elif self._view_is_due:
                    self._view_is_due = False
                    await self._send(self._view)
                else:
                    self._has_words.clear()
                    await self._has_words.wait()
            await self._socket.close(REVOKED)

    async def send_pictures(self) -> None:
        with suppress(ConnectionClosed):
            while await self._has_picture.wait():
                self._has_picture.clear()
                if self._picture and self._picture[0] != self._picture_sent:
                    await self._send_in_pieces(*self._picture)

    async def _send_in_pieces(self, id: str, text: str) -> None:
        """Each piece arrives before the next is sent, so a view never waits behind more."""
        for at in range(0, len(text), PIECE):
            if not self._picture or self._picture[0] != id:
                return
            piece = {"piece": text[at : at + PIECE], "at": at, "last": at + PIECE >= len(text)}
            await self._send(json.dumps(piece))
            await (await self._socket.ping())
        self._picture_sent = id

    async def _send(self, text: str) -> None:
        await self._socket.send(self._out.seal(text.encode()))
