"""Seals one connection, so that nobody who listens can read it, replay it or join in.

Each side sends a fresh X25519 key (RFC 7748). HKDF (RFC 5869) mixes their shared secret with the
link's key, and gives a ChaCha20-Poly1305 key (RFC 8439) for each direction. The page seals first,
so someone without a link is sent nothing to test guesses against. page/cipher.js is the other end.
"""

from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

KEY_BYTES = 32
_PURPOSE = b"gmscreen pages 1"


class BrokenSeal(Exception):
    """It was altered, repeated, out of order or sealed with another key."""


class Direction:
    """The messages that go one way. Each one's nonce is its number."""

    def __init__(self, key: bytes) -> None:
        self._cipher = ChaCha20Poly1305(key)
        self._nonces = (number.to_bytes(12, "little") for number in count())

    def seal(self, plain: bytes) -> bytes:
        return self._cipher.encrypt(next(self._nonces), plain, None)

    def unseal(self, sealed: bytes) -> bytes:
        try:
            return self._cipher.decrypt(next(self._nonces), sealed, None)
        except InvalidTag:
            raise BrokenSeal from None


class Channel(NamedTuple):
    link_key: str
    from_page: Direction
    to_page: Direction


def channel_of(link_key: str, secret: bytes, pages_key: bytes, servers_key: bytes) -> Channel:
    about = _PURPOSE + pages_key + servers_key
    keys = HKDF(SHA256(), 2 * KEY_BYTES, link_key.encode(), about).derive(secret)
    return Channel(link_key, Direction(keys[:KEY_BYTES]), Direction(keys[KEY_BYTES:]))


class Handshake:
    def __init__(self) -> None:
        self._private = X25519PrivateKey.generate()
        self.public = self._private.public_key().public_bytes_raw()

    def secret_with(self, public: bytes) -> bytes:
        try:
            return self._private.exchange(X25519PublicKey.from_public_bytes(public))
        except ValueError:
            raise BrokenSeal from None

    def accept(self, greeting: bytes, link_keys: Iterable[str]) -> Channel | None:
        """A page greets with its fresh key and an empty message, which only its link unseals."""
        public, proof = greeting[:KEY_BYTES], greeting[KEY_BYTES:]
        secret = self.secret_with(public)
        for link_key in link_keys:
            with suppress(BrokenSeal):
                channel = channel_of(link_key, secret, public, self.public)
                channel.from_page.unseal(proof)
                return channel
        return None
