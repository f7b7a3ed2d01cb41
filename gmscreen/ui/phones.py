"""What the players' pages put on the GM's screen: who has joined, and what waits for Enter."""

import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

from gmscreen.engine.engine import Engine, Preview
from gmscreen.errors import Barred, Refusal
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.views.lines import Line, Span, dim, strong
from gmscreen.sharing.carrying_out import CarryingOut
from gmscreen.sharing.declarations import Declaration
from gmscreen.sharing.inbox import Urgency
from gmscreen.sharing.joining import Request
from gmscreen.sharing.links import TABLE
from gmscreen.sharing.sharing import Sharing
from gmscreen.text import listing

NAMED = 24  # cells of names in the header; more are counted
READING_TIME = 0.4  # seconds: a key that comes sooner was meant for what was there before


class Withdrawn(NamedTuple):
    """Keeps the place of something that went while it was on show, until the GM's next key."""

    who: int


Waiting = Request | Declaration | Withdrawn
Previewer = Callable[[SavedCall], tuple[Line, Preview | None]]


class Phones:
    def __init__(
        self, engine: Engine, preview: Previewer, redraw: Callable[[], None], public_url: str
    ) -> None:
        self._engine, self._previewer, self._redraw = engine, preview, redraw
        self.sharing = Sharing(engine, self._changed, public_url)
        self._previewed: tuple[object, object, Line, Preview | None] = None, None, (), None
        self.first: Waiting | None = None  # what is under the prompt, and what Enter takes
        self._came = 0.0  # when a page put it there
        self._inbox = self.sharing.inbox
        self.commands = CarryingOut(engine, self._inbox)

    def game_changed(self) -> None:
        self.sharing.game_changed()
        self._move_on()

    def _next(self, *, over_a_roll: bool) -> Waiting | None:
        """Only an answer goes ahead of what the rules are waiting for."""
        queue, waiting = self._engine.game.queue, self._inbox.waiting()
        if waiting and self._inbox.urgency(waiting[0]) < Urgency.USUAL:
            return waiting[0]
        is_free = not queue or queue[0].optional or (queue[0].asks and over_a_roll)
        every: list[Waiting] = [*self.sharing.requests, *waiting] if is_free else []
        return next(iter(every), None)

    def _move_on(self) -> None:
        """After a key."""
        self.first, self._came = self._next(over_a_roll=True), 0.0

    def _changed(self) -> None:
        """What the GM may have read gives way only to something that must come before a roll."""
        waiting = self._inbox.waiting()
        every: list[Waiting] = [*self.sharing.requests, *waiting]
        is_a_roll = isinstance(self.first, Declaration) and self.first.kind == "owed"
        is_outranked = is_a_roll and Urgency.BEFORE_A_ROLL in map(self._inbox.urgency, waiting)
        if self.first is None or is_outranked:
            self.first, self._came = self._next(over_a_roll=False), time.monotonic()
        elif all(each is not self.first for each in every):
            self.first = Withdrawn(self.first.who)
        self._redraw()

    def count(self) -> Line:
        waiting = len(self._inbox.waiting()) + len(self.sharing.requests)
        return [Span(f"  {waiting} waiting", "warn")] if waiting else []

    def header(self) -> Line:
        joined, game = self.sharing.joined, self._engine.game
        names = [who.name for id in dict.fromkeys(joined) if (who := game.get(id))]
        said = " ".join([*names, *(["TV"] if TABLE in joined else [])])
        said = said if len(said) <= NAMED else f"{len(set(joined))} joined"
        return [Span(f"  shared{': ' if said else ''}{said}", "good")]

    def notice(self, first: Waiting, labels: Mapping[str, str]) -> Line:
        name = self._name(first.who)
        take, drop = (Span(labels.get(each, ""), "key") for each in ("use-row", "dismiss"))
        if isinstance(first, Withdrawn):
            return [dim(f"What came for {name} has been withdrawn. "), take, dim(" goes on.")]
        if isinstance(first, Request):
            twice = f" {name} has a page open already." if first.who in self.sharing.joined else ""
            asks = Span(f"A phone with the code {first.code} asks to play {name}.{twice} ", "warn")
            return [asks, take, " lets it, ", drop, " says no."]
        said, preview = self._preview(first)
        together = self._inbox.together(first)
        others = [f"; {self._name(it.who)}: {it.said}" for it in together if it is not first]
        awaited = listing(map(self._name, self._inbox.awaited(first)))
        how = " applies, " if preview else " goes on, "
        return [
            Span(f"{name}: ", "warn"),
            strong("".join([first.said, *others])),
            dim(" · "),
            take,
            dim(f" does not wait for {awaited}, " if awaited else how),
            drop,
            dim(" drops. "),
            *(() if self.shows_words and preview else sorted(said, key=_is_no_warning)),
        ]

    @property
    def shows_words(self) -> bool:
        """Whether the notice is something that a player has written, to be read in full."""
        return isinstance(self.first, Declaration) and self.first.kind == "words"

    @property
    def shows_reaction(self) -> bool:
        return isinstance(self.first, Declaration) and self.first.kind == "reaction"

    @property
    def is_unread(self) -> bool:
        return time.monotonic() - self._came < READING_TIME

    def take(
        self,
        first: Waiting,
        run: Callable[[SavedCall], Refusal | None],
        edit: Callable[[str], None],
    ) -> None:
        """What the rules bar goes back to its player. Any other refusal goes to the prompt."""
        if not isinstance(first, Declaration):
            self._admit(first, yes=True)
            return self._move_on()
        together, call = self._inbox.together(first), self.commands.take_up(first)
        if isinstance(refusal := run(call), Barred):
            self._inbox.settle(together, "refused", refusal.told)
        elif refusal and first.status == "waiting":
            self._inbox.settle(together, "waiting", "The GM is judging it.")
            edit(f"{self.commands.line_of(call)} ")
        self.sharing.declarations_changed()
        return self._move_on()

    def drop(self, first: Waiting) -> None:
        if isinstance(first, Declaration):
            self._inbox.settle([first], "refused", "The GM said no.")
            self.sharing.declarations_changed()
        else:
            self._admit(first, yes=False)
        self._move_on()

    def _admit(self, first: Request | Withdrawn, *, yes: bool) -> None:
        if isinstance(first, Request):
            self.sharing.admit(first, yes=yes)

    def _preview(self, first: Declaration) -> tuple[Line, Preview | None]:
        call, parts = self._inbox.command(first), self._engine.saved_parts
        if self._previewed[0] != call or self._previewed[1] is not parts:
            self._previewed = call, parts, *self._previewer(call)
        return self._previewed[2:]

    def _name(self, id: int) -> str:
        return who.name if (who := self._engine.game.get(id)) else "someone who has left"


def _is_no_warning(span: Span | str) -> bool:
    """The end of a long notice is cut off, so warnings go first."""
    return isinstance(span, str) or span.style != "warn"
