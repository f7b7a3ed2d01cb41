"""Keeps the server listening at the address that the links name."""

import errno

from gmscreen.errors import Refusal
from gmscreen.sharing import addresses
from gmscreen.sharing.addresses import Address
from gmscreen.sharing.links import Links
from gmscreen.sharing.server import PageServer


class Listener:
    def __init__(self, server: PageServer, links: Links, public_url: str) -> None:
        self._server, self._links, self._public_url = server, links, public_url
        self._host, self._ports = "", [0]
        self.address = Address("", "")
        self.choices: list[Address] = []

    async def start(self, typed: str) -> None:
        """It takes the last address and port if it can, so that links stay good."""
        self._host, port = addresses.host_and_port(typed)
        last = [self._links.port] if self._links.port else []
        usual = [addresses.USUAL_PORT] if port is None else []
        self._ports = [port] if port else [*last, *usual, 0]
        self.choices = addresses.choices(self._host, self._public_url)

        def is_new(each: Address) -> bool:
            return each.is_local or each.base(self._links.port or 0) != self._links.base

        await self._move(self.choices if self._public_url else sorted(self.choices, key=is_new))

    async def move_on(self) -> None:
        """It looks again, as the computer may have joined another network."""
        found = self.choices = addresses.choices(self._host, self._public_url)
        after = found.index(self.address) + 1 if self.address in found else 0
        await self._move(found[after:] + found[:after])

    async def _move(self, choices: list[Address]) -> None:
        """To the first that works."""
        for address in choices:
            for port in self._ports:
                try:
                    if address.host != self.address.host:
                        self._links.port = await self._server.listen(address.host, port)
                except (OSError, UnicodeError) as error:
                    taken = getattr(error, "errno", None) == errno.EADDRINUSE
                else:
                    self.address, self._links.base = address, address.base(self._links.port or 0)
                    self._ports = list(dict.fromkeys([self._links.port or 0, *self._ports]))
                    return
            if taken:  # Another address would quietly be one that fewer phones can reach.
                break
        why = "another program has that port" if taken else "this computer cannot listen there"
        raise Refusal(f"Cannot share on {addresses.bracketed(address.host)}:{port}: {why}.")
