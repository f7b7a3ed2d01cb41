"""What the players have declared, and what has become of it."""

from typing import Any

from gmscreen.engine.engine import Engine
from gmscreen.errors import Refusal
from gmscreen.sharing import messages
from gmscreen.sharing.declarations import ANSWER, END, Declaration
from gmscreen.sharing.pages import Pages

MOST_WAITING = 8  # declarations of one player
KEPT = 12  # of one player's declarations, so that one that is sent again is known


class Inbox:
    def __init__(self, engine: Engine, declarations: list[Declaration]) -> None:
        """It changes that list in place."""
        self._engine, self._declarations = engine, declarations
        self._pages: Pages | None = None
        self._stale, self._head, self._undone = True, engine.save.head, False

    @property
    def pages(self) -> Pages:
        if self._pages is None or self._stale:
            self._pages = Pages(self._engine, None if self._undone else self._pages)
            self._stale = self._undone = False
        return self._pages

    def game_changed(self) -> None:
        game, head = self._engine.game, self._engine.save.head
        self._stale, self._undone, self._head = True, self._undone or head < self._head, head
        for each in self._declarations:
            if each.status == "waiting" and each.is_overtaken(game):
                each.status = "late"

    def show_statuses(self) -> None:
        if self._engine.game.held_view is None:
            for each in self._declarations:
                each.shown = each.status

    def forget(self, who: int) -> None:
        self._declarations[:] = [each for each in self._declarations if each.who != who]

    def waiting(self) -> list[Declaration]:
        """Answers first, then whoever is up. The end of a turn waits until it is theirs."""
        turn = self._engine.game.turn
        found = (each for each in self._declarations if each.status == "waiting")
        ready = (each for each in found if each.type != END or each.who == turn)
        return sorted(ready, key=lambda each: (each.type != ANSWER, each.who != turn))

    def hear(self, who: int, message: messages.Declaring) -> None:
        if not (own := self.pages.own(who)):
            raise Refusal("Choose a character first.")
        theirs = self._declared_by(who)
        if any(each.id == message.id for each in theirs):
            return
        waiting = [each for each in theirs if each.shown == "waiting"]
        if len(waiting) >= MOST_WAITING:
            raise Refusal(f"{MOST_WAITING} things of yours wait for the GM already.")
        if message.type == END and any(each.type == END for each in waiting):
            raise Refusal("The GM has that already.")
        declaration = own[1].declaration(message)
        declaration.revision = self._engine.save.revision()
        if declaration.is_overtaken(self._engine.game):
            declaration.status = "late"
        done = [each for each in theirs if each.shown != "waiting"][:-KEPT]
        kept = [each for each in self._declarations if all(each is not it for it in done)]
        self._declarations[:] = [*kept, declaration]

    def _declared_by(self, who: int) -> list[Declaration]:
        return [each for each in self._declarations if each.who == who]

    def view_for(self, who: int) -> dict[str, Any]:
        own = self.pages.own(who)
        sent = [{"id": it.id, "said": it.said, "status": it.shown} for it in self._declared_by(who)]
        return {"table": self.pages.table["table"], "you": own and own[0] | {"sent": sent}}
