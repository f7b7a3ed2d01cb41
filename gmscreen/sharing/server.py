"""HTTP and WebSocket on one port: who gets in, and how much each may send. It knows no rules."""

import asyncio
import logging
import time
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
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

MOST_PAGES, MOST_ON_ONE_LINK = 64, 40
MOST_SOCKETS = 200  # with those that have yet to say who they are
LONGEST_MESSAGE = 4096  # bytes
MOST_MESSAGES, WINDOW = 30, 10  # from one page, in so many seconds
MOST_ARRIVALS = 120  # on one link, in the same time
MOST_REPLIES = 8  # that wait to be sent to one page
REVOKED = 4403  # the close code that tells a page that its link does not work
_KINDS = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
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


@dataclass(eq=False)
class Page:
    """One open page. Only its newest view waits to be sent, so a slow one holds up nobody."""

    holder: int
    token: str
    _view: str = ""
    _due: deque[str] = field(default_factory=lambda: deque(maxlen=MOST_REPLIES))
    _woken: asyncio.Event = field(default_factory=asyncio.Event)
    _closing: bool = False

    def show(self, view: str) -> None:
        """Nothing is sent unless it differs."""
        if view != self._view:
            with suppress(ValueError):
                self._due.remove(self._view)
            self._view = view
            self.reply(view)

    def reply(self, text: str) -> None:
        self._due.append(text)
        self._woken.set()

    def turn_away(self) -> None:
        self._due.clear()
        self._closing = True
        self._woken.set()

    async def send_to(self, socket: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            while await self._woken.wait() and not self._closing:
                self._woken.clear()
                while self._due:
                    await socket.send(self._due.popleft())
            await socket.close(REVOKED, "This link has been revoked.")


class Host(Protocol):
    def holder_of(self, token: str) -> int | None: ...

    def opened(self, page: Page) -> None: ...

    def heard(self, page: Page, message: str | bytes) -> None: ...

    def closed(self, page: Page) -> None: ...


class PageServer:
    def __init__(self, host: Host, public_url: str = "") -> None:
        self._public_host = urlsplit(public_url).netloc
        self._host, self.pages = host, list[Page]()
        self._arrivals: dict[int, Rate] = {}
        self._sockets: set[asyncio.BaseTransport] = set()
        self._server: Server | None = None

    async def listen(self, address: str, port: int) -> int:
        """Gives the port, which the system chooses if it is 0."""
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

        self._server = await serve(
            self._attend,
            address,
            port,
            process_request=self._respond,
            create_connection=Counted,
            server_header=None,
            compression=None,
            max_size=LONGEST_MESSAGE,
            max_queue=4,
            open_timeout=5,
            close_timeout=0.2,
            logger=_LOG,
        )
        return int(next(iter(self._server.sockets)).getsockname()[1])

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
        name = _name_in(request)
        if name in _files() and (kind := _KINDS.get(name.rpartition(".")[2])):
            return _response(HTTPStatus.OK, _files()[name], kind)
        if (holder := self._host.holder_of(name)) is None:
            return _response(
                HTTPStatus.NOT_FOUND, b"This link does not work. Ask your GM for another."
            )
        if "Upgrade" not in request.headers:
            return _response(HTTPStatus.OK, _files()["index.html"], "text/html")
        if not _is_own_origin(request.headers, self._public_host):
            return _response(HTTPStatus.FORBIDDEN, b"Another site may not use this link.")
        if not self._arrivals.setdefault(holder, Rate(MOST_ARRIVALS)).allows():
            return _response(HTTPStatus.TOO_MANY_REQUESTS, b"Too many tries. Wait a little.")
        if self._is_full(holder):
            return _response(HTTPStatus.SERVICE_UNAVAILABLE, b"Too many pages are open.")
        return None

    def _is_full(self, holder: int) -> bool:
        on_link = Counter(page.holder for page in self.pages)[holder]
        return len(self.pages) >= MOST_PAGES or on_link >= MOST_ON_ONE_LINK

    async def _attend(self, socket: ServerConnection) -> None:
        assert socket.request
        token = _name_in(socket.request)
        if (holder := self._host.holder_of(token)) is None or self._is_full(holder):
            return await socket.close(CloseCode.TRY_AGAIN_LATER)
        self.pages.append(page := Page(holder, token))
        sending, rate = asyncio.create_task(page.send_to(socket)), Rate(MOST_MESSAGES)
        try:
            self._host.opened(page)
            async for message in socket:
                if not rate.allows():
                    return await socket.close(CloseCode.POLICY_VIOLATION, "Too many messages.")
                self._host.heard(page, message)
                await asyncio.sleep(0)  # The GM's keys come first.
        except ConnectionClosed:
            pass
        finally:
            sending.cancel()
            self.pages.remove(page)
            self._host.closed(page)
        return None


def _name_in(request: Request) -> str:
    return request.path.partition("?")[0].removeprefix("/")


def _is_own_origin(headers: Headers, public_host: str) -> bool:
    """A browser says which site opened a socket, and a tunnel which name it was asked for."""
    hosts = [*headers.get_all("Host"), *headers.get_all("X-Forwarded-Host"), public_host]
    own = {each.strip().lower() for host in hosts for each in host.split(",")}
    try:
        return all(
            urlsplit(each).netloc.lower() in own - {""} for each in headers.get_all("Origin")
        )
    except ValueError:
        return False


@cache
def _files() -> dict[str, bytes]:
    found = files(__package__).joinpath("page").iterdir()
    return {each.name: each.read_bytes() for each in found if each.is_file()}


def _response(status: HTTPStatus, body: bytes, kind: str = "text/plain") -> Response:
    own = {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
    return Response(status, status.phrase, Headers(_HEADERS | own), body)
