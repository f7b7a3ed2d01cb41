"""A game while it is shared: who has joined, and keeping every page current."""

import asyncio
import errno
import json
import secrets
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from typing import NamedTuple

from pydantic import ValidationError

from gmscreen.engine.bug_reports import report
from gmscreen.engine.engine import Engine
from gmscreen.errors import Refusal
from gmscreen.players.own import players_of
from gmscreen.sharing import addresses, messages
from gmscreen.sharing.inbox import Inbox
from gmscreen.sharing.links import TABLE, Links, lock_links, read_links, write_links
from gmscreen.sharing.server import Page, PageServer

SETTLE = 0.03  # seconds: the GM's screen is drawn first
MOST_WAITING = 8  # requests to join


class Request(NamedTuple):
    """A page that asks to play a character."""

    page: Page
    who: int
    code: str  # which the page shows too


class Sharing:
    def __init__(self, engine: Engine, changed: Callable[[], None], public_url: str = "") -> None:
        """`changed` is called when the GM's screen has something new to show."""
        self._engine, self._changed, self._name = engine, changed, engine.save.name
        self._public = [addresses.checked_url(public_url)] if public_url else []
        self._server, self._held = PageServer(self, public_url), ExitStack()
        self.links, self._written = _links_of(engine), ""
        self.bases: list[str] = []  # what a link could start with, the likeliest first
        self.requests: list[Request] = []
        self.trouble = ""
        self.inbox = Inbox(engine, self.links.declarations)
        self._due = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def start(self, address: str = "") -> None:
        """With no port it takes the last one if it can, so that links stay good."""
        host, port = addresses.host_and_port(address)
        last = [self.links.port] if self.links.port else []
        ports = [port] if port else [*last, *([addresses.USUAL_PORT] if port is None else []), 0]
        self.links.port = await self._listen(host, ports)
        reached = addresses.reachable_at(host)
        self.bases = self._public + [f"http://{each}:{self.links.port}" for each in reached]
        if self._public or self.links.base not in self.bases:
            self.links.base = self.bases[0]
        self.game_changed()
        self._save()
        if self._name:
            self._held.enter_context(closing(lock_links(self._name)))
        self._task = asyncio.create_task(self._keep_current())

    async def _listen(self, host: str, ports: list[int]) -> int:
        for port in ports:
            try:
                return await self._server.listen(host, port)
            except (OSError, UnicodeError) as error:
                taken = getattr(error, "errno", None) == errno.EADDRINUSE
                why = (
                    "another program has that port"
                    if taken
                    else "this computer cannot listen there"
                )
        raise Refusal(f"Cannot share on {host}:{ports[-1]}: {why}.")

    def close(self) -> None:
        """From now on it touches neither the game nor its files."""
        if self._task:
            self._task.cancel()
            self._save()
        self._task = None
        self._held.close()
        self._server.close()

    async def stop(self) -> None:
        self.close()
        await self._server.wait_closed()

    # For the GM

    @property
    def joined(self) -> list[int]:
        """The holder of each open page."""
        return [page.holder for page in self._server.pages]

    def game_changed(self) -> None:
        """After every command."""
        self.links.follow(players_of(self._engine.game), self._engine.save.revision())
        self.inbox.game_changed()
        self._due.set()

    def declarations_changed(self) -> None:
        """After the GM has dealt with one."""
        self._save()
        self._due.set()

    def admit(self, request: Request, *, yes: bool) -> None:
        self.requests.remove(request)
        token = self.links.tokens().get(request.who) if yes else None
        request.page.reply(json.dumps({"link": token} if token else {"refused": "The GM said no."}))

    def revoke(self, holder: int) -> None:
        """Their pages close, and what they have declared is dropped."""
        self.links.revoke(holder)
        self.inbox.forget(holder)
        self._turn_away_the_revoked()
        self._save()

    def next_address(self) -> None:
        self.links.base = self.bases[(self.bases.index(self.links.base) + 1) % len(self.bases)]
        self._save()

    # For the server

    def holder_of(self, token: str) -> int | None:
        return self.links.holder_of(token) if self._task else None

    def opened(self, page: Page) -> None:
        self._due.set()
        self._changed()

    def closed(self, page: Page) -> None:
        self.requests = [each for each in self.requests if each.page is not page]
        self._changed()

    def heard(self, page: Page, message: str | bytes) -> None:
        id = None
        try:
            read = messages.MESSAGE.validate_json(message)
            id = getattr(read, "id", None)
            if self.holder_of(page.token) != page.holder or isinstance(read, messages.StillHere):
                return
            if isinstance(read, messages.Join):
                self._join(page, read)
            else:
                self.inbox.hear(page.holder, read)
                self._due.set()
        except ValidationError:
            page.reply(json.dumps({"refused": "That message cannot be read."}))
        except Refusal as refusal:
            page.reply(json.dumps({"refused": str(refusal), "id": id}))
        else:
            self._changed()

    def _join(self, page: Page, message: messages.Join) -> None:
        who = self.inbox.pages.players.get(message.name)
        self.requests = [each for each in self.requests if each.page is not page]
        if who is None or page.holder != TABLE:
            raise Refusal("There is no such character to play.")
        if len(self.requests) >= MOST_WAITING:
            raise Refusal("Too many are asking to join. Try again in a moment.")
        self.requests.append(request := Request(page, who, f"{secrets.randbelow(900) + 100}"))
        page.reply(json.dumps({"code": request.code}))

    async def _keep_current(self) -> None:
        while await self._due.wait():
            await asyncio.sleep(SETTLE)
            self._due.clear()
            try:
                await self._publish()
                self.trouble = ""
            except Exception as error:  # The pages stay as they were, and play goes on.
                self.trouble = str(error) if isinstance(error, Refusal) else report(error)
                self._changed()

    async def _publish(self) -> None:
        self._turn_away_the_revoked()
        self.inbox.show_statuses()
        self._save()
        for holder in dict.fromkeys(self.joined):
            view = json.dumps(
                self.inbox.pages.table if holder == TABLE else self.inbox.view_for(holder)
            )
            for page in self._server.pages:
                if page.holder == holder and self.links.tokens().get(holder) == page.token:
                    page.show(view)
            await asyncio.sleep(0)  # The GM's keys come first.

    def _turn_away_the_revoked(self) -> None:
        """A character who has only gone is not missed until the players' view moves again."""
        held = self._engine.game.held_view is not None
        for page in self._server.pages:
            link = self.links.players.get(page.holder)
            if self.holder_of(page.token) is None and not (
                held and link and link.token == page.token
            ):
                page.turn_away()

    def _save(self) -> None:
        if self._name != self._engine.save.name:  # The game has been renamed.
            self._name, self._written = self._engine.save.name, ""
            self._held.close()
            with suppress(Refusal):  # Only `gmscreen links` needs the lock.
                self._held.enter_context(closing(lock_links(self._name)))
        if (text := self.links.model_dump_json()) != self._written:
            with suppress(OSError):  # The links then last only until gmscreen closes.
                write_links(self._name, text)
                self._written = text


def _links_of(engine: Engine) -> Links:
    """The saved links and declarations, without any that were made for another history.

    The file may now hold an older copy, or a new game of that name, where ids mean other people.
    """
    save, links = engine.save, read_links(engine.save.name)
    if links.revision and not save.has_revision(links.revision):
        links = Links(port=links.port, base=links.base)
    links.revision = links.revision or save.revision()
    names = {who.id: who.name for who in players_of(engine.game)}
    links.players = {
        id: link  # Version 1 noted no revision, so there the name decides.
        for id, link in links.players.items()
        if (save.has_revision(link.revision) if link.revision else link.name == names.get(id))
    }
    links.declarations = [each for each in links.declarations if save.has_revision(each.revision)]
    return links
