"""Runs the GM's commands, and tells which declarations each one carries out."""

from dataclasses import replace

from gmscreen.commands.parsing import Fills, parse, restored
from gmscreen.dice.roller import Given
from gmscreen.engine.engine import Engine
from gmscreen.errors import Refusal
from gmscreen.game.log import LogEntry
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.verb import Call, owned_totals
from gmscreen.sharing.declarations import Declaration
from gmscreen.sharing.inbox import Inbox
from gmscreen.text import quoted


class CarryingOut:
    def __init__(self, engine: Engine, inbox: Inbox) -> None:
        self._engine, self._inbox = engine, inbox
        self._in_hand: list[Declaration] = []  # that the GM has taken up, and may be mending
        engine.decider = replace(engine.decider, on_phones=inbox.playing)

    def take_up(self, first: Declaration) -> SavedCall:
        """With the others' totals for the same command."""
        self._in_hand = self._inbox.together(first)
        return self._inbox.command(first)

    def line_of(self, call: SavedCall) -> str:
        return self._typed(call).line(others=self._engine.game.combatants.values())

    def before_a_total(self, pending: Pending) -> str:
        """As the GM starts to type one: those that phones have sent, and whose is next."""
        if not pending.call or pending.any_amount:
            return ""
        own = (it for it in self._inbox.waiting() if it.along and pending.is_answered_by(it.call))
        self._in_hand, call = list(own), self._typed(pending.call)
        sent = {it.who for it in self._in_hand}
        forced = call.who("target") or call.who() if pending.rollers else ()
        left = (it for it in forced if it.kind == "pc" and it.id not in sent)
        whose = next((f"{quoted(who.name)}:" for who in left), "")
        return f"{self._totals(self._in_hand)} {whose}".lstrip()

    def run(self, line: str | SavedCall, fills: Fills | None) -> LogEntry:
        engine, usual = self._engine, self._engine.decider
        sent = [it for it in self._inbox.waiting() if it.along]
        if not (sent or self._in_hand):
            return engine.run(line, fills)
        if isinstance(line, str):
            call = parse(line, engine.verbs, engine.game, fills)
            held = self._held_for(call.saved(call.given))
            late = [it for it in _that_fit(sent, call) if it not in held]
            line, held = f"{line} {self._totals(late)}".rstrip(), held + late
        else:
            held = self._held_for(line)
        engine.decider = replace(usual, declared_by=held[0].who if held else None)
        try:
            entry = engine.run(line, fills)
        finally:
            engine.decider = usual
        self._inbox.carried_out(held)
        self._in_hand = []
        return entry

    def _held_for(self, call: SavedCall) -> list[Declaration]:
        """Those in hand, if this is their verb for their character."""
        own = call.verb, call.people.get("who")
        held = [it for it in self._in_hand if (it.call.verb, it.call.people.get("who")) == own]
        if gone := next((it for it in held if it.status == "withdrawn"), None):
            self._in_hand, name = [], self._engine.game.combatants[gone.who].name
            raise Refusal(f"{name} has taken that back. Enter does it all the same.")
        return [it for it in held if it.status == "waiting"]

    def _totals(self, declarations: list[Declaration]) -> str:
        given = Given(owned=[each for it in declarations for each in it.call.given.owned])
        return " ".join(owned_totals(given, self._engine.game.combatants.values()))

    def _typed(self, call: SavedCall) -> Call:
        return restored(call, self._engine.verbs, self._engine.game)


def _that_fit(sent: list[Declaration], call: Call) -> list[Declaration]:
    """Totals for this very roll, from those whose own the GM has not typed."""
    typed, named = call.saved(call.given), dict(call.given.owned)
    rollers = [it.id for it in call.who("target") or call.who() if it.id not in named]
    if call.given.totals:  # They go to the first who have none.
        sent = [it for it in sent if it.who in rollers[len(call.given.totals) :]]
    return [it for it in sent if it.who not in named and _is_same(it.call, typed)]


def _is_same(sent: SavedCall, typed: SavedCall) -> bool:
    same = (sent.verb, sent.people, sent.words) == (typed.verb, typed.people, typed.words)
    return same and sent.flags == typed.flags and sent.fields.items() <= typed.fields.items()
