"""What the players' pages put on the GM's screen: who has joined, and what waits for Enter."""

import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

from gmscreen.commands.parsing import restored
from gmscreen.engine.engine import Engine, Preview
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.views.lines import Line, Span, dim, strong
from gmscreen.sharing.declarations import ANSWER, WORDS, Declaration, Status
from gmscreen.sharing.joining import Request
from gmscreen.sharing.links import TABLE
from gmscreen.sharing.sharing import Sharing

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

    def game_changed(self) -> None:
        self.sharing.game_changed()
        self._move_on()

    def _move_on(self) -> None:
        """After a key. Only an answer goes ahead of what the rules are waiting for."""
        queue, waiting = self._engine.game.queue, self.sharing.inbox.waiting()
        every: list[Waiting] = [*self.sharing.requests, *waiting]
        if waiting and waiting[0].type == ANSWER:
            every = [waiting[0]]
        elif queue and not (queue[0].optional or queue[0].asks):
            every = []
        self.first, self._came = next(iter(every), None), 0.0

    def _changed(self) -> None:
        """A page never replaces what the GM may have read, unless it answers that very thing."""
        queue, waiting = self._engine.game.queue, self.sharing.inbox.waiting()
        every: list[Waiting] = [*self.sharing.requests, *waiting]
        if self.first is None:
            if queue:
                every = [each for each in waiting if queue[0].is_answered_by(each.call)]
            self.first, self._came = next(iter(every), None), time.monotonic()
        elif all(each is not self.first for each in every):
            self.first = Withdrawn(self.first.who)
        self._redraw()

    def header(self) -> Line:
        joined, game = self.sharing.joined, self._engine.game
        names = [who.name for id in dict.fromkeys(joined) if (who := game.get(id))]
        said = " ".join([*names, *(["TV"] if TABLE in joined else [])])
        said = said if len(said) <= NAMED else f"{len(set(joined))} joined"
        waiting = len(self.sharing.inbox.waiting()) + len(self.sharing.requests)
        count = [Span(f"  {waiting} waiting", "warn")] if waiting else []
        return [*count, Span(f"  shared{': ' if said else ''}{said}", "good")]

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
        how = " applies, " if preview else " edits, "
        return [
            Span(f"{name}: ", "warn"),
            strong(first.said),
            dim(" · "),
            take,
            dim(how),
            drop,
            dim(" drops. "),
            *(() if first.type == WORDS and preview else said),
        ]

    @property
    def shows_words(self) -> bool:
        """Whether the notice is something that a player has written, to be read in full."""
        return isinstance(self.first, Declaration) and self.first.type == WORDS

    @property
    def is_unread(self) -> bool:
        return time.monotonic() - self._came < READING_TIME

    def take(
        self, first: Waiting, run: Callable[[SavedCall], bool], edit: Callable[[str], None]
    ) -> None:
        """One that the rules would refuse goes to the prompt instead, for the GM to mend."""
        engine = self._engine
        if not isinstance(first, Declaration):
            self._admit(first, yes=True)
        elif run(first.call):
            self._settle(first, "taken")
        elif all(engine.game.get(id) for ids in first.call.people.values() for id in ids):
            self._settle(first, "seen")
            edit(f"{restored(first.call, engine.verbs, engine.game).line()} ")
        else:
            self._settle(first, "declined")
        self._move_on()

    def drop(self, first: Waiting) -> None:
        if isinstance(first, Declaration):
            self._settle(first, "declined")
        else:
            self._admit(first, yes=False)
        self._move_on()

    def _settle(self, declaration: Declaration, status: Status) -> None:
        declaration.status = status
        self.sharing.declarations_changed()

    def _admit(self, first: Request | Withdrawn, *, yes: bool) -> None:
        if isinstance(first, Request):
            self.sharing.admit(first, yes=yes)

    def _preview(self, first: Declaration) -> tuple[Line, Preview | None]:
        parts = self._engine.saved_parts
        if self._previewed[0] is not first or self._previewed[1] is not parts:
            self._previewed = first, parts, *self._previewer(first.call)
        return self._previewed[2:]

    def _name(self, id: int) -> str:
        return who.name if (who := self._engine.game.get(id)) else "someone who has left"
