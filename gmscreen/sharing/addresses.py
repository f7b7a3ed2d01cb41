"""Where the server listens, and the addresses by which phones can reach it."""

import os
from ipaddress import ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from gmscreen.errors import Refusal

EVERYWHERE, LOOPBACK = "0.0.0.0", "127.0.0.1"
USUAL_PORT = 8420
_HOME_NETWORKS = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Parts of the names of adapters that lead to no phone.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtual", "hyper-v", "wsl"),
    *("tun", "tap", "wg", "wireguard", "tailscale", "zt", "zerotier", "vpn", "ppp", "bridge"),
)


def host_and_port(typed: str) -> tuple[str, int | None]:
    """Of `HOST:PORT`, `HOST` or `PORT`. With nothing typed, of GMSCREEN_SHARE, or everywhere."""
    typed = typed or os.environ.get("GMSCREEN_SHARE", "")
    try:
        parts = urlsplit(f"//{':' if typed.isdecimal() else ''}{typed}")
        if parts.path or parts.query or parts.username:
            raise ValueError
        return parts.hostname or EVERYWHERE, parts.port
    except ValueError:
        raise Refusal(
            f"{typed} is not an address to share on, such as {LOOPBACK}:{USUAL_PORT}."
        ) from None


def checked_url(typed: str) -> str:
    parts = urlsplit(typed if "[" not in typed else "")
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise Refusal(f"{typed} is not an address such as https://example.org.")
    return typed.rstrip("/")


def reachable_at(host: str) -> list[str]:
    """The likeliest first. They are read from this machine's adapters; nothing is connected to."""
    if host not in (EVERYWHERE, "::"):
        return [f"[{host}]" if ":" in host else host]
    found = {
        each.ip: f"{adapter.name} {adapter.nice_name}".lower()
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }

    def unlikely(text: str) -> tuple[bool, bool, int]:
        address = ip_address(text)
        home = (at for at, network in enumerate(_HOME_NETWORKS) if address in network)
        virtual = any(part in found[text] for part in _VIRTUAL)
        return (
            address.is_loopback or address.is_link_local,
            virtual,
            next(home, len(_HOME_NETWORKS)),
        )

    return sorted(found, key=unlikely) or [LOOPBACK]
