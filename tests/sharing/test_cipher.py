"""The page's cipher, in Chromium, against the RFCs' vectors and against `cryptography`."""

import hashlib
import random
from importlib.resources import files

import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.poly1305 import Poly1305
from playwright.sync_api import sync_playwright

from tests.support.browser import launch, needs_chromium

pytestmark = needs_chromium
hexed = bytes.fromhex
LOAD = """async (source) => {
    const file = new Blob([source], {type: "text/javascript"});
    window.cipher = await import(URL.createObjectURL(file));
}"""
CALL = """([name, given]) => {
    const bytes = (hex) => Uint8Array.from(hex.match(/../g) || [], (it) => parseInt(it, 16));
    const result = cipher[name](...given.map((it) => typeof it === "string" ? bytes(it) : it));
    return result && Array.from(result, (it) => it.toString(16).padStart(2, "0")).join("");
}"""


@pytest.fixture(scope="module")
def js():
    """Calls a function of cipher.js, with bytes in and out."""
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.evaluate(LOAD, (files("gmscreen.sharing") / "page/cipher.js").read_text("utf-8"))

        def call(name, *given):
            sent = [each.hex() if isinstance(each, bytes) else each for each in given]
            return None if (result := page.evaluate(CALL, [name, sent])) is None else hexed(result)

        yield call


def test_x25519_gives_the_vectors_of_rfc_7748(js):
    scalar = hexed("a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4")
    point = hexed("e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c")
    product = hexed("c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552")
    assert js("x25519", scalar, point) == product
    alice = hexed("77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a")
    bob = hexed("5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb")
    public = hexed("8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a")
    secret = hexed("4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742")
    assert (js("x25519", alice), js("x25519", bob, public)) == (public, secret)


def test_hkdf_gives_the_vectors_of_rfc_5869(js):
    assert js("hkdf", bytes(range(13)), b"\x0b" * 22, bytes(range(0xF0, 0xFA)), 42) == hexed(
        "3cb25f25faacd57a90434f64d0362f2a2d2d0a90cf1a5a4c5db02d56ecc4c5bf34007208d5b887185865"
    )
    assert js("hkdf", b"", b"\x0b" * 22, b"", 42) == hexed(
        "8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879ec3454e5f3c738d2d9d201395faa4b61a96c8"
    )


def test_a_seal_gives_the_vector_of_rfc_8439(js):
    key, nonce = bytes(range(0x80, 0xA0)), hexed("070000004041424344454647")
    plain = (
        b"Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the "
        b"future, sunscreen would be it."
    )
    sealed = js("seal", key, nonce, plain, hexed("50515253c0c1c2c3c4c5c6c7"))
    assert sealed[:16] == hexed("d31a8d34648e60db7b86afbc53ef7ec2")
    assert sealed[-16:] == hexed("1ae10b594f09e26a7e902ecbd0600691")


def test_poly1305_carries_at_its_limits(js):
    """The first two are from the appendix of RFC 8439."""
    full, three = b"\xff" * 16, b"\x03" + bytes(15)
    assert js("poly1305", b"\x02" + bytes(31), full) == three
    assert js("poly1305", b"\x02" + bytes(15) + full, b"\x02" + bytes(15)) == three
    for key in (full * 2, b"\x01" + bytes(31)):
        for blocks in (full * 300, bytes(64), full + b"\xfb" + b"\xfe" * 15 + b"\x01" * 16):
            assert js("poly1305", key, blocks) == Poly1305.generate_tag(key, blocks)


@pytest.mark.parametrize("size", [0, 1, 15, 16, 17, 55, 56, 63, 64, 65, 119, 128, 1000, 70_001])
def test_it_agrees_with_cryptography(js, size):
    some = random.Random(size).randbytes
    key, point, nonce, plain = some(32), some(32), some(12), some(size)
    private = X25519PrivateKey.from_private_bytes(key)
    assert js("x25519", key, point) == private.exchange(X25519PublicKey.from_public_bytes(point))
    assert js("sha256", plain) == hashlib.sha256(plain).digest()
    assert js("hkdf", plain, key, point, 64) == HKDF(SHA256(), 64, plain, point).derive(key)
    sealed = ChaCha20Poly1305(key).encrypt(nonce, plain, None)
    assert (js("seal", key, nonce, plain), js("unseal", key, nonce, sealed)) == (sealed, plain)
    for broken in (sealed[:-1], bytes([sealed[0] ^ 1]) + sealed[1:]):
        assert js("unseal", key, nonce, broken) is None
