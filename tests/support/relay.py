"""A network between a browser and the game, on 127.0.0.1, that a test can spoil and listen to."""

import asyncio
import ssl
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from urllib.parse import urlsplit

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


class Relay:
    def __init__(self, link):
        self._game, self.base = urlsplit(link), ""
        self.heard = bytearray()  # all that has passed, either way
        self.sockets = 0  # how many have been asked for
        self.is_down = False  # it takes no connection
        self.delay = 0  # seconds, for each chunk
        self.chunk = 65536  # bytes
        self._writers, self._deaf = set(), set()

    def link(self, link):
        return f"{self.base}/#{urlsplit(link).fragment}"

    def cut(self):
        for each in self._writers:
            each.transport.abort()

    def go_silent(self, *, to_game=True):
        """The connections that are open now lose what they carry, and nobody is told."""
        for each in self._writers:
            if to_game or each.get_extra_info("peername")[1] != self._game.port:
                self._deaf.add(each)

    async def attend(self, *page):
        if self.is_down:
            return page[1].transport.abort()
        game = await asyncio.open_connection(self._game.hostname, self._game.port)
        self._writers |= {page[1], game[1]}
        with suppress(asyncio.CancelledError):  # The test is over.
            await asyncio.gather(self._carry(page[0], game[1]), self._carry(game[0], page[1]))
        self._writers -= {page[1], game[1]}
        return None

    async def _carry(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(self.chunk):
                self.heard += data
                self.sockets += data.startswith(b"GET") and b"Upgrade: websocket" in data
                await asyncio.sleep(self.delay)
                if writer not in self._deaf:
                    writer.write(data)
                    await writer.drain()
        if writer not in self._deaf:
            writer.close()


@asynccontextmanager
async def relayed(link, https=None):
    relay = Relay(link)
    server = await asyncio.start_server(relay.attend, "127.0.0.1", 0, ssl=https)
    relay.base = f"{'https' if https else 'http'}://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield relay
    finally:
        server.close()
        relay.cut()


def self_signed(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=127.0.0.1")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    (file := folder / "tunnel.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
        + builder.sign(key, hashes.SHA256()).public_bytes(pem)
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    return context
