"""HTTP and WebSocket on one port: who gets in, and how much each may send. It knows no rules."""

import asyncio
import logging
import re
import time
from collections import Counter, defaultdict, deque
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from importlib.resources import files
from typing import Protocol
from urllib.parse import urlsplit

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from gmscreen.sharing.connection import REVOKED, UNKNOWN, Page
from gmscreen.sharing.sealing import BrokenSeal, Channel, Handshake

MOST_PAGES, MOST_ON_ONE_LINK = 64, 40
MOST_SOCKETS = 200  # with those that have yet to say who they are
LONGEST_MESSAGE = 4096  # bytes
MOST_MESSAGES, WINDOW = 30, 10  # from one page, in so many seconds
MOST_ARRIVALS = 120  # on one link, in the same time
PATIENCE = 30  # seconds, for a page to prove that it has a link
_KINDS = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src "
)
_NO_SUCH_PAGE = (
    b"This link does not work. It is mistyped, or it was made by an earlier gmscreen. "
    b"Ask your GM for a new one."
)
_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-store",
    "Connection": "close",
}
_LOG = logging.Logger(__name__, logging.CRITICAL + 1)  # The screen owns the terminal.


class Rate:
    def __init__(self, most: int) -> None:
        self._times: deque[float] = deque(maxlen=most)

    def allows(self) -> bool:
        now = time.monotonic()
        if len(self._times) == self._times.maxlen and now - self._times[0] < WINDOW:
            return False
        self._times.append(now)
        return True


class Host(Protocol):
    def holders(self) -> dict[str, int | None]: ...

    def opened(self, page: Page) -> None: ...

    def heard(self, page: Page, message: bytes) -> None: ...

    def closed(self, page: Page) -> None: ...


class PageServer:
    def __init__(self, host: Host, public_url: str = "") -> None:
        self._public_host = urlsplit(public_url).netloc
        self._host, self.pages = host, list[Page]()
        self._arrivals = defaultdict[int, Rate](lambda: Rate(MOST_ARRIVALS))
        self._sockets: set[asyncio.BaseTransport] = set()
        self._server: Server | None = None

    async def listen(self, address: str, port: int) -> int:
        """Gives the port, which the system chooses if it is 0. It leaves where it was before."""
        sockets = self._sockets

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                sockets.add(transport)
                if len(sockets) > MOST_SOCKETS:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                sockets.discard(self.transport)
                super().connection_lost(exc)

        server = await serve(
            self._attend,
            address,
            port,
            process_request=self._respond,
            create_connection=Counted,
            server_header=None,
            compression=None,
            max_size=LONGEST_MESSAGE,
            max_queue=4,
            open_timeout=10,
            close_timeout=0.2,
            logger=_LOG,
        )
        self.close()
        self._server = server
        return int(next(iter(server.sockets)).getsockname()[1])

    def close(self) -> None:
        if self._server:
            self._server.close()

    async def wait_closed(self) -> None:
        """It does not wait for a silent client."""
        if self._server:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._server.wait_closed(), 0.3)
        for transport in list(self._sockets):
            transport.close()

    def _respond(self, _: ServerConnection, request: Request) -> Response | None:
        """None lets a WebSocket in. The page's own files hold nothing of any game."""
        name = request.path.partition("?")[0].removeprefix("/")
        hosts = _own_hosts(request.headers, self._public_host)
        if name in _files() and (kind := _KINDS.get(name.rpartition(".")[2])):
            return _response(HTTPStatus.OK, _files()[name], kind)
        if name:
            return _response(HTTPStatus.NOT_FOUND, _NO_SUCH_PAGE)
        if "Upgrade" not in request.headers:
            return _response(HTTPStatus.OK, _files()["index.html"], "text/html", _sockets_at(hosts))
        if not _is_own_origin(request.headers, hosts):
            return _response(HTTPStatus.FORBIDDEN, b"Another site may not use this link.")
        return None

    def _is_full(self, holder: int) -> bool:
        on_link = Counter(page.holder for page in self.pages)[holder]
        return len(self.pages) >= MOST_PAGES or on_link >= MOST_ON_ONE_LINK

    async def _attend(self, socket: ServerConnection) -> None:
        try:
            await self._admit(socket)
        except (BrokenSeal, TimeoutError):
            await socket.close(CloseCode.PROTOCOL_ERROR)
        except ConnectionClosed:
            pass

    async def _admit(self, socket: ServerConnection) -> None:
        handshake = Handshake()
        await socket.send(handshake.public)
        greeting = await asyncio.wait_for(socket.recv(decode=False), PATIENCE)
        holders = self._host.holders()
        if (channel := handshake.accept(greeting, holders)) is None:
            await socket.close(UNKNOWN)
        elif (holder := holders[channel.link_key]) is None:
            await socket.close(REVOKED)
        elif self._is_full(holder) or not self._arrivals[holder].allows():
            await socket.close(CloseCode.TRY_AGAIN_LATER)
        else:
            await self._converse(socket, channel, Page(holder, socket, channel))

    async def _converse(self, socket: ServerConnection, channel: Channel, page: Page) -> None:
        self.pages.append(page)
        sending = [asyncio.create_task(each) for each in (page.send_words(), page.send_pictures())]
        rate = Rate(MOST_MESSAGES)
        try:
            self._host.opened(page)
            while True:
                sealed = await socket.recv(decode=False)
                if not rate.allows():
                    return await socket.close(CloseCode.POLICY_VIOLATION, "Too many messages.")
                self._host.heard(page, channel.from_page.unseal(sealed))
                await asyncio.sleep(0)  # The GM's keys come first.
        finally:
            for task in sending:
                task.cancel()
            self.pages.remove(page)
            self._host.closed(page)


def _own_hosts(headers: Headers, public_host: str) -> set[str]:
    """A tunnel says which name it was asked for."""
    hosts = [*headers.get_all("Host"), *headers.get_all("X-Forwarded-Host"), public_host]
    return {each.strip().lower() for host in hosts for each in host.split(",")} - {""}


def _is_own_origin(headers: Headers, hosts: set[str]) -> bool:
    """A browser says which site opened a socket."""
    try:
        return all(urlsplit(each).netloc.lower() in hosts for each in headers.get_all("Origin"))
    except ValueError:
        return False


def _sockets_at(hosts: set[str]) -> str:
    """To Safari 14 a socket is not 'self', and no policy can name an IPv6 address."""
    if not all(re.fullmatch(r"[a-z0-9.-]+(:[0-9]+)?", each) for each in hosts):
        return "ws: wss:"
    return " ".join(f"ws://{each} wss://{each}" for each in sorted(hosts))


@cache
def _files() -> dict[str, bytes]:
    found = files(__package__).joinpath("page").iterdir()
    return {each.name: each.read_bytes() for each in found if each.is_file()}


def _response(
    status: HTTPStatus, body: bytes, kind: str = "text/plain", sockets: str = "'none'"
) -> Response:
    own = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
    own["Content-Security-Policy"] = _POLICY + sockets
    return Response(status, status.phrase, Headers(_HEADERS | own), body)
