"""Which triggers a moment concerns: whose conditions hold, and which are only offered."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.content.spells import Spell
from gmscreen.content.triggers import Step, Trigger
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import ANY_SLOT, REACTION, can_pay, counters_of, slot_id
from gmscreen.game.engagement import are_engaged
from gmscreen.rules.core.contract import Board, Listener
from gmscreen.rules.core.listeners import (
    NOBODY,
    OF_ITS_OWN_USE,
    listening,
    may_be_heard,
    triggers_of,
)
from gmscreen.rules.core.requests import NO_BLOW
from gmscreen.rules.core.scope import Given, Scope
from gmscreen.rules.core.spells import spells_of

CLOSE = 5  # feet
Naming = Callable[[], Given]  # gives the moment's names, if anyone listens


class Heard(NamedTuple):
    """A trigger whose moment has come, and whose `when` holds."""

    listener: Listener
    scope: Scope  # its bearer's
    doubt: str = ""  # what the GM has yet to judge
    optional: bool = False  # it waits to be taken

    @property
    def trigger(self) -> Trigger:
        return self.listener.trigger

    @property
    def name(self) -> str:
        return self.listener.trigger.name or self.listener.origin.name

    @property
    def key(self) -> str:
        """The same for the triggers of one bearer's ability at one moment."""
        return f"{self.scope.who.id} {self.listener.origin.id} {self.trigger.at[0]}"


def heard(
    board: Board,
    moment: str,
    who: Combatant,
    other: Combatant | None = None,
    weapon: Attack | None = None,
    naming: Naming = dict,
    track: str = "",
) -> list[Heard]:
    """`weapon` is that of the attack or the save, whoever is using it."""
    wielded = weapon if moment in OF_ITS_OWN_USE else None
    if not may_be_heard(board, moment, who, wielded):
        return []
    usual, found = board.system.sheet.tracks[0], listening(board, moment, who, wielded)
    found = [it for it in found if not track or (it[0].trigger.track or usual) in (track, "any")]
    given = naming() if found else {}
    scopes = (
        (listener, board.scope(bearer, other if bearer is who else who, weapon, given))
        for listener, bearer in found
    )
    return [
        it for each, scope in scopes if (it := weighed(board, as_cast(board, each, scope), scope))
    ]


def as_cast(board: Board, listener: Listener, scope: Scope) -> Listener:
    """A spell's listener, with the slot and the numbers that its bearer would cast it with."""
    if isinstance(spell := listener.ability, Spell):
        spell = spell if spell.slot else next(iter(spells_of(board, scope.who, spell.id)), spell)
        origin = listener.origin.model_copy(update={"values": triggers_of(board, spell)[1]})
        listener = listener._replace(origin=origin, ability=spell)
    elif listener.ability and listener.ability.counter == ANY_SLOT:
        left = [id for id, it in counters_of(scope.who).items() if it.left]
        listener = in_slot(listener, next((n for n in range(1, 10) if slot_id(n) in left), 1))
    scope.origin = listener.origin
    return listener


def in_slot(listener: Listener, slot: int) -> Listener:
    """A trait that any slot pays for."""
    assert listener.ability
    values = listener.origin.values | {"slot": str(slot)}
    return listener._replace(
        origin=listener.origin.model_copy(update={"values": values}),
        ability=listener.ability.model_copy(update={"counter": slot_id(slot)}),
    )


def is_for_each(step: Step, scope: Scope) -> bool:
    """Whether its `when` is read for each to whom it is done."""
    return step.is_for_each or (scope.who is NOBODY and step.to is not None)


def is_due(step: Step, scope: Scope) -> bool:
    is_unknown = scope.origin.name and scope.cannot_tell(step.when)
    return is_for_each(step, scope) or (not is_unknown and scope.holds(step.when))


def weighed(board: Board, listener: Listener, scope: Scope) -> Heard | None:
    """`with=` answers what is in doubt. If nothing is, it overrules `when`."""
    trigger, who, target, id = listener.trigger, scope.who, scope.target, listener.origin.id
    told = board.overruled.get(id)
    unsure = bool(trigger.if_ or trigger.ask or trigger.within is not None)
    is_unknown = not listener.rule and scope.cannot_tell(trigger.when)
    if told is False or not ((told and not unsure) or is_unknown or is_due(trigger, scope)):
        return None
    if trigger.ask and scope.given.get(f"damage.{NO_BLOW[0]}"):
        return None
    if told:
        return Heard(listener, scope)
    spell = who.effect(listener.origin.name) if trigger.strikes_as_turns_start else None
    if spell and target and spell.early.get(target.id) == board.game.round:
        return None
    doubts = [trigger.if_.rstrip(".")] if trigger.if_ else []
    doubts += ["their health allows"] if is_unknown else []
    if trigger.within is not None and not (target and are_engaged(who, target)):
        if trigger.within <= CLOSE:
            return None
        doubts.insert(0, f"within {trigger.within} feet")
    found = Heard(listener, scope, " and ".join(doubts), trigger.ask or bool(doubts))
    spent = trigger.once and found.key in board.game.once
    return None if spent or not can_afford(board, who, listener) else found


def can_afford(board: Board, who: Combatant, listener: Listener) -> bool:
    if listener.ability and not can_pay(who, listener.ability):
        return False
    own = counters_of(who) if listener.trigger.spends else {}
    free = {REACTION} - who.tracks.keys()
    held = partial(board.system.triggers.can_pay, board, who)
    return all(
        (own[name].left if name in own else 1 if name in free else held(name)) >= cost
        for name, cost in listener.trigger.spends.items()
    )
