"""What the players' pages put on the GM's screen: who has joined, and what waits for Enter."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from gmscreen.commands.parsing import Fills, parse, restored
from gmscreen.dice.roller import Given
from gmscreen.engine.engine import Engine, Preview
from gmscreen.errors import Barred, Refusal
from gmscreen.game.log import LogEntry
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.verb import Call, owned_totals
from gmscreen.rules.views.lines import Line, Span, dim, strong
from gmscreen.sharing.declarations import Declaration
from gmscreen.sharing.joining import Request
from gmscreen.sharing.links import TABLE
from gmscreen.sharing.sharing import Sharing
from gmscreen.text import listing, quoted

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
        # Declarations that the GM has taken up, with the command or the start of its line.
        self._in_hand: tuple[list[Declaration], SavedCall | str] = [], ""
        engine.decider = replace(engine.decider, on_phones=self._inbox.playing)

    def run(self, line: str | SavedCall, fills: Fills | None) -> LogEntry:
        """Any command of the screen's. It may be the one that a player has declared."""
        engine, usual, held = self._engine, self._engine.decider, self._held_for(line)
        if isinstance(line, str):
            late = [it for it in self._sent_for(line, fills) if it not in held]
            totals = Given(owned=[each for it in late for each in it.call.given.owned])
            line += f" {self._totals(totals)}" if late else ""
            held += late
        if not held:
            return engine.run(line, fills)
        engine.decider = replace(usual, confidant=held[0].who)
        try:
            entry = engine.run(line, fills)
        finally:
            engine.decider = usual
        self._inbox.carried_out(held)
        self._in_hand = [], ""
        return entry

    def _held_for(self, line: str | SavedCall) -> list[Declaration]:
        held, start = self._in_hand
        is_typed = isinstance(line, str) and isinstance(start, str)
        if not (str(line).lstrip("~ ").startswith(str(start)) if is_typed else line is start):
            return []
        if gone := next((it for it in held if it.status == "withdrawn"), None):
            self._in_hand = [], ""
            raise Refusal(
                f"{self._name(gone.who)} has taken that back. Enter does it all the same."
            )
        return [it for it in held if it.status == "waiting"]

    def _sent_for(self, line: str, fills: Fills | None) -> list[Declaration]:
        """Totals that have come for this very roll, from those whose own the GM has not typed."""
        if not (sent := [it for it in self._inbox.waiting() if it.along]):
            return []
        call = parse(line, self._engine.verbs, self._engine.game, fills)
        typed, named = call.saved(call.given), {id for id, _ in call.given.owned}
        rollers = [it.id for it in call.who("target") or call.who() if it.id not in named]
        if call.given.totals:  # They go to the first who have none.
            sent = [it for it in sent if it.who in rollers[len(call.given.totals) :]]
        return [it for it in sent if it.who not in named and _is_same(it.call, typed)]

    def game_changed(self) -> None:
        self.sharing.game_changed()
        self._move_on()

    def _next(self, *, over_a_roll: bool) -> Waiting | None:
        """Only an answer goes ahead of what the rules are waiting for."""
        queue, waiting = self._engine.game.queue, self._inbox.waiting()
        if waiting and self._inbox.urgency(waiting[0]) < 2:
            return waiting[0]
        is_free = not queue or queue[0].optional or (queue[0].asks and over_a_roll)
        every: list[Waiting] = [*self.sharing.requests, *waiting] if is_free else []
        return next(iter(every), None)

    def _move_on(self) -> None:
        """After a key."""
        self.first, self._came = self._next(over_a_roll=True), 0.0

    def _changed(self) -> None:
        """What the GM may have read gives way only to something that must come before a roll."""
        every: list[Waiting] = [*self.sharing.requests, *self._inbox.waiting()]
        ranks = [
            self._inbox.urgency(it) for it in (self.first, *every) if isinstance(it, Declaration)
        ]
        is_outranked = isinstance(self.first, Declaration) and ranks[0] == 1 and 0 in ranks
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
        how = (
            f" does not wait for {awaited}, "
            if awaited
            else " applies, "
            if preview
            else " goes on, "
        )
        return [
            Span(f"{name}: ", "warn"),
            strong("".join([first.said, *others])),
            dim(" · "),
            take,
            dim(how),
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
        together, call = self._inbox.together(first), self._inbox.command(first)
        self._in_hand = together, call
        if isinstance(refusal := run(call), Barred):
            self._inbox.settle(together, "refused", refusal.told)
        elif refusal and first.status == "waiting":
            self._inbox.settle(together, "waiting", "The GM is judging it.")
            edit(self._hand_over(together, call))
        self.sharing.declarations_changed()
        return self._move_on()

    def before_a_total(self, pending: Pending) -> str:
        """As the GM starts to type one: those that phones have sent, and whose is next."""
        if not pending.call or pending.any_amount:
            return ""
        sent = [it for it in self._inbox.waiting() if it.along and pending.is_answered_by(it.call)]
        owned = [each for it in sent for each in it.call.given.owned]
        call = self._typed(pending.call)
        forced = call.who("target") or call.who() if pending.rollers else ()
        left = (it for it in forced if it.kind == "pc" and it.id not in dict(owned))
        whose = next((f"{quoted(who.name)}:" for who in left), "")
        if sent:
            self._hand_over(sent, pending.call)
        return f"{self._totals(Given(owned=owned))} {whose}".lstrip()

    def _totals(self, given: Given) -> str:
        return " ".join(owned_totals(given, self._engine.game.combatants.values()))

    def _hand_over(self, together: list[Declaration], call: SavedCall) -> str:
        """Gives its line. They are done once the GM runs that verb for that character."""
        typed = self._typed(call)
        start = Call(typed.verb, {"who": typed.who()} if "who" in typed.people else {})
        self._in_hand = together, start.line()
        return f"{typed.line(others=self._engine.game.combatants.values())} "

    def _typed(self, call: SavedCall) -> Call:
        return restored(call, self._engine.verbs, self._engine.game)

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


def _is_same(sent: SavedCall, typed: SavedCall) -> bool:
    same = (sent.verb, sent.people, sent.words) == (typed.verb, typed.people, typed.words)
    return same and sent.flags == typed.flags and sent.fields.items() <= typed.fields.items()


def _is_no_warning(span: Span | str) -> bool:
    """The end of a long notice is cut off, so warnings go first."""
    return isinstance(span, str) or span.style != "warn"
