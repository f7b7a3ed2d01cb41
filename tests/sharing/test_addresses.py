"""Where the server listens. Adapters are made up, and only the loopback is ever bound."""

import asyncio
import socket
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from gmscreen.errors import Refusal
from gmscreen.sharing import addresses
from gmscreen.sharing.addresses import Address
from tests.support.shared_game import in_a_loop, needs_ipv6, shared

PUBLIC = {"eth1": "93.184.216.34", "eth2": ("2606:2800:220:1::1", 0, 0)}
LAPTOP = PUBLIC | {
    **{"lo": "127.0.0.1", "docker0": "172.17.0.1", "utun3": "10.8.0.2", "en0": "10.0.0.7"},
    **{"en1": ("fd00::7", 0, 0), "en2": ("fe80::7", 0, 4), "lo6": ("::1", 0, 0)},
}
TUNNEL = "https://words-that-tunnels-choose-freely.trycloudflare.example"


def plug_in(monkeypatch, found):
    adapters = [
        SimpleNamespace(name=name, nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


def test_the_rooms_network_comes_first_and_a_public_address_never(monkeypatch):
    plug_in(monkeypatch, LAPTOP)
    ranked = ["10.0.0.7", "fd00::7", "10.8.0.2", "172.17.0.1", "127.0.0.1"]
    assert addresses.choices("", "") == [Address(each, each) for each in ranked]
    plug_in(monkeypatch, PUBLIC)
    assert addresses.choices("", "") == [Address("127.0.0.1", "127.0.0.1")]


def test_a_tunnel_needs_only_this_computer_and_a_typed_host_is_obeyed(monkeypatch):
    plug_in(monkeypatch, LAPTOP)
    assert {each.host for each in addresses.choices("", TUNNEL)} == {"127.0.0.1"}
    assert addresses.choices("10.0.0.7", TUNNEL)[0] == Address("10.0.0.7", TUNNEL)
    assert addresses.choices("0.0.0.0", "")[0] == Address("0.0.0.0", "10.0.0.7")
    assert "http://[fd00::7]:80" in [each.base(80) for each in addresses.choices("::", "")]
    assert all(":" in each.shown for each in addresses.choices("::", ""))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("9000", ("", 9000)), ("::1", ("::1", None)), ("[fd00::7]:9000", ("fd00::7", 9000))],
)
def test_an_address_is_read(typed, meant):
    assert addresses.host_and_port(typed) == meant


@pytest.mark.parametrize("typed", ["a:b", "a:99999", "http://a/", "[x", "fe80::7%en0"])
def test_a_bad_address_is_named(typed):
    with pytest.raises(Refusal, match="not an address"):
        addresses.host_and_port(typed)


@needs_ipv6
@in_a_loop
async def test_tab_moves_the_listener_with_the_links(play, monkeypatch):
    both = [Address(each, each) for each in ("127.0.0.1", "::1")]
    monkeypatch.setattr(addresses, "choices", lambda *_: both)
    async with shared(play("pc Ann")) as game:
        port = urlsplit(game.url()).port
        for keys, here, there in (("&", "127.0.0.1", "::1"), ("\t", "::1", "127.0.0.1")):
            assert f"http://{addresses.bracketed(here)}:{port}/#" in await game.keys(keys)
            assert (await game.open("Ann")).view
            with pytest.raises(OSError):
                await asyncio.open_connection(there, port)


@needs_ipv6
@in_a_loop
async def test_tab_stays_put_if_the_port_is_taken_at_the_next_address(play, monkeypatch):
    with socket.create_server(("::1", 0), family=socket.AF_INET6) as other:
        both = [Address(each, each) for each in ("127.0.0.1", "::1")]
        monkeypatch.setattr(addresses, "choices", lambda *_: both)
        async with shared(play("pc Ann"), share=str(other.getsockname()[1])) as game:
            assert "another program has that port" in await game.keys("&\t")
            assert (await game.open("Ann")).view and "127.0.0.1" in game.url()


@pytest.mark.parametrize("base", [TUNNEL, "http://[fd12:3456:789a:bcde:f012:3456:789a:bcde]:48420"])
@in_a_loop
async def test_a_long_link_and_its_code_fit_the_smallest_screen(play, base):
    async with shared(play("pc Ann"), size=(80, 24), public_url=base) as game:
        screen = await game.keys("&")
        assert "█▀▀▀▀▀█" in screen and game.url() in "".join(screen.split())
