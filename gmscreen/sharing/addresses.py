"""Where the server listens, and the addresses by which phones can reach it."""

import os
from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from gmscreen.errors import Refusal

LOOPBACK = "127.0.0.1"
EVERYWHERE = {"0.0.0.0": 4, "::": 6}  # and the version of IP
USUAL_PORT = 8420
_HOME_NETWORKS = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Parts of the names of adapters that lead to no phone.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "hyper-v", "wsl"),
    *("tun", "tap", "wg", "wireguard", "tailscale", "zt", "zerotier", "vpn", "ppp", "bridge"),
)


class Address(NamedTuple):
    host: str  # where the server listens
    shown: str  # what links name: a host, or a tunnel's whole address

    def base(self, port: int) -> str:
        return self.shown if "//" in self.shown else f"http://{bracketed(self.shown)}:{port}"

    @property
    def is_local(self) -> bool:
        """No other device can open it."""
        return self.shown in (LOOPBACK, "::1", "localhost")


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def host_and_port(typed: str) -> tuple[str, int | None]:
    """Of `HOST:PORT`, `HOST` or `PORT`. With nothing typed, of GMSCREEN_SHARE."""
    typed = typed or os.environ.get("GMSCREEN_SHARE", "")
    if "%" in typed:
        raise Refusal(f"{typed} is not an address that a browser can open. Try one with no %.")
    with suppress(ValueError):
        return str(IPv6Address(typed)), None
    with suppress(ValueError):
        parts = urlsplit(f"//{':' if typed.isdecimal() else ''}{typed}")
        if not (parts.path or parts.query or parts.username):
            return parts.hostname or "", parts.port
    raise Refusal(f"{typed} is not an address to share on, such as {LOOPBACK}:{USUAL_PORT}.")


def checked_url(typed: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(typed)
        if parts.scheme in ("http", "https") and parts.netloc and not {"?", "#"} & set(typed):
            return typed.rstrip("/")
    raise Refusal(f"{typed} is not an address such as https://example.org.")


def choices(host: str, public_url: str) -> list[Address]:
    """The likeliest first. Only a host that was typed can be public, or every network at once."""
    host = host or (LOOPBACK if public_url else "")  # A tunnel runs on this computer.
    if host in EVERYWHERE:
        own = [it for it in _own_addresses() if ip_address(it).version == EVERYWHERE[host]]
        found = [Address(host, each) for each in own or [host]]
    elif host:
        found = [Address(host, host)]
    else:
        private = [it for it in _own_addresses() if not ip_address(it).is_global and it != "::1"]
        found = [Address(each, each) for each in private or [LOOPBACK]]
    return [Address(host, public_url), *found] if public_url else found


def _own_addresses() -> list[str]:
    """They are read from this machine's adapters; nothing is connected to."""
    found = {
        each.ip if isinstance(each.ip, str) else each.ip[0]: f"{it.name} {it.nice_name}".lower()
        for it in ifaddr.get_adapters()
        for each in it.ips
    }

    def unlikely(text: str) -> tuple[bool, bool, int, int]:
        address = ip_address(text)
        home = (at for at, network in enumerate(_HOME_NETWORKS) if address in network)
        virtual = any(part in found[text] for part in _VIRTUAL)
        return (
            address.is_loopback or address.is_link_local,
            virtual,
            next(home, len(_HOME_NETWORKS)),
            address.version,
        )

    # No browser opens a link-local IPv6 address.
    return sorted((each for each in found if not each.startswith("fe80:")), key=unlikely)
