"""A game while it is shared: who has joined, and keeping every page current."""

import asyncio
import json
import secrets
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

from pydantic import ValidationError

from gmscreen.engine.bug_reports import report
from gmscreen.engine.engine import Engine
from gmscreen.errors import Refusal
from gmscreen.players.own import players_of
from gmscreen.sharing import messages
from gmscreen.sharing.addresses import checked_url
from gmscreen.sharing.connection import Page
from gmscreen.sharing.inbox import Inbox
from gmscreen.sharing.joining import ABOUT_THE_LINK, Join, Request, StillHere
from gmscreen.sharing.links import TABLE, Links, lock_links, read_links, write_links
from gmscreen.sharing.listener import Listener
from gmscreen.sharing.pictures import picture_message
from gmscreen.sharing.server import PageServer

SETTLE = 0.03  # seconds: the GM's screen is drawn first
MOST_WAITING = 8  # requests to join


class Sharing:
    def __init__(self, engine: Engine, changed: Callable[[], None], public_url: str = "") -> None:
        """`changed` is called when the GM's screen has something new to show."""
        self._engine, self._changed, self._name = engine, changed, engine.save.name
        public_url = public_url and checked_url(public_url)
        self._server, self._held = PageServer(self, public_url), ExitStack()
        self.links, self._written = _links_of(engine), ""
        self.listener = Listener(self._server, self.links, public_url)
        self.requests: list[Request] = []
        self.trouble = ""
        self.inbox = Inbox(engine, self.links.declared)
        self._due = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def start(self, address: str = "") -> None:
        await self.listener.start(address)
        self.game_changed()
        self._save()
        if self._name:
            self._held.enter_context(closing(lock_links(self._name)))
        self._task = asyncio.create_task(self._keep_current())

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
        if key := yes and self.links.in_play().get(request.who):
            request.page.reply(link=key)
        else:
            request.page.reply(refused="The GM said no.")

    def revoke(self, holder: int) -> None:
        """Their pages close, and what they have declared is dropped."""
        self.links.revoke(holder)
        self.inbox.forget(holder)
        for page in self._server.pages:
            if page.holder == holder:
                page.turn_away()
        self._save()

    async def next_address(self) -> None:
        await self.listener.move_on()
        self._save()

    # For the server

    def holders(self) -> dict[str, int | None]:
        return self.links.holders()

    def opened(self, page: Page) -> None:
        self._due.set()
        self._changed()

    def closed(self, page: Page) -> None:
        self.requests = [each for each in self.requests if each.page is not page]
        self._changed()

    def heard(self, page: Page, message: bytes) -> None:
        if not self._task or page.link_key in self.links.revoked:
            return
        id = None
        try:
            read = _read(message)
            if isinstance(read, StillHere):
                page.reply(here=True)
                return
            if isinstance(read, Join):
                self._join(page, read.name)
            else:
                id = read.id
                self.inbox.hear(page.holder, read)
                self._due.set()
        except ValidationError:
            page.reply(refused="That message cannot be read.")
        except Refusal as refusal:
            page.reply(refused=str(refusal), id=id)
        self._changed()

    def _join(self, page: Page, name: str | None) -> None:
        self.requests = [each for each in self.requests if each.page is not page]
        if name is None:
            return
        if (who := self.inbox.pages.players.get(name)) is None or page.holder != TABLE:
            raise Refusal("There is no such character to play.")
        if len(self.requests) >= MOST_WAITING:
            raise Refusal("Too many are asking to join. Try again in a moment.")
        self.requests.append(request := Request(page, who, f"{secrets.randbelow(900) + 100}"))
        page.reply(code=request.code, name=name)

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
        self.inbox.show_statuses()
        self._save()
        for holder in dict.fromkeys(self.joined):
            view, picture = self._view_for(holder)
            for page in self._server.pages:
                if page.holder == holder:
                    page.show(view, picture)
            await asyncio.sleep(0)  # The GM's keys come first.

    def _view_for(self, holder: int) -> tuple[str, tuple[str, str] | None]:
        """A character who has gone is not missed until the players' view moves again."""
        pages = self.inbox.pages
        if holder != TABLE and all(who.id != holder for who in players_of(pages.board.game)):
            return json.dumps({"away": True}), None
        view = pages.table if holder == TABLE else self.inbox.view_for(holder)
        return json.dumps(view), picture_message(pages.board, pages.view)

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


def _read(message: bytes) -> StillHere | Join | messages.Declare | messages.Withdraw:
    with suppress(ValidationError):
        return ABOUT_THE_LINK.validate_json(message)
    return messages.MESSAGE.validate_json(message)


def _links_of(engine: Engine) -> Links:
    """The saved links, without any that were made for another history.

    The file may now hold an older copy, or a new game of that name, where ids mean other people.
    """
    save, links = engine.save, read_links(engine.save.name)
    if links.revision and not save.has_revision(links.revision):
        links = Links(port=links.port, base=links.base)
    links.revision = links.revision or save.revision()
    links.players = {id: it for id, it in links.players.items() if save.has_revision(it.revision)}
    return links
