"""Sets triggers off: pays for each, and takes its steps."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.content.triggers import THIS, Step, Trigger
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import DEEPEST, Listener, Play
from gmscreen.rules.core.counters import pay_for, spend
from gmscreen.rules.core.hearing import Heard, Naming, as_cast, heard, weighed
from gmscreen.rules.core.listeners import (
    NOBODY,
    all_listeners,
    may_be_heard,
)
from gmscreen.rules.core.occasions import keep, occasion
from gmscreen.rules.core.scope import Scope

TRIGGER_WORK = 20  # of a command's budget


class Taken(NamedTuple):
    step: Step
    scope: Scope


def name_to_tell(play: Play, scope: Scope, name: str, instead: str = "Something") -> str:
    """That of a scene, a private clock or a disguised foe's trait is for the GM alone."""
    if name != scope.origin.name or not (scope.origin.nameless or scope.who.alias):
        return name
    play.working("{}.", name)
    return instead


def set_off(play: Play, found: Heard) -> list[Taken]:
    """Pays for it, and takes its steps."""
    (trigger, origin, ability, rule), scope = found.listener, found.scope
    if trigger.once and found.key in play.game.once:
        if not play.overruled.get(origin.id):
            return []
        play.warn("{} has been used this turn already.", found.name)
    with nested(play, found.name) as has_room, play.secretly(origin.secret or scope.who.hidden):
        if not has_room:
            return []
        play.dice.budget.spend(TRIGGER_WORK)
        if trigger.once:
            play.game.once.append(found.key)
        if ability and not any(step.use == THIS for step in trigger.branches()):
            pay_for(play, scope.who, ability)
        if rule:
            rule(play, scope)
            return []
        for name, cost in trigger.spends.items():
            if name in scope.who.tracks or name in play.system.sheet.shared:
                play.system.triggers.pay(play, scope.who, name, cost)
            else:
                spend(play, scope.who, name, cost)
        return [Taken(each, scope) for each in play.system.triggers.take(play, trigger, scope)]


@contextmanager
def nested(play: Play, name: str) -> Iterator[bool]:
    """Once a chain has run too deep, nothing more is set off until all of it has ended."""
    outer = play.depth
    if outer == DEEPEST:
        play.warn("Triggers have set each other off {} deep, so they stop at {}.", DEEPEST, name)
    play.depth += 1
    try:
        yield outer < DEEPEST
    finally:
        play.depth = outer if play.depth <= DEEPEST or not outer else play.depth


def fire(
    play: Play,
    moment: str,
    who: Combatant,
    other: Combatant | None = None,
    weapon: Attack | None = None,
    naming: Naming = dict,
    track: str = "",
) -> list[Taken]:
    """Every `when` is read before any step is taken."""
    if not may_be_heard(play, moment, who, weapon):
        return []
    found = heard(play, moment, who, other, weapon, naming, track)
    if not found:
        return []
    taken = set_off_all(play, found)
    if any(each.optional for each in found):
        kept = occasion(play, moment, who, other, weapon, naming)
        kept.track = track
        keep(play, who, kept, found)
    return taken


def set_off_all(play: Play, found: Iterable[Heard]) -> list[Taken]:
    return [taken for each in found if not each.optional for taken in set_off(play, each)]


def fire_for_all(play: Play, moment: str, fits: Callable[[Trigger], int] = lambda _: 1) -> None:
    """A moment of the whole table. `fits` says how often a trigger is set off."""
    everyone, by_any = play.game.combatants.values(), moment in all_listeners(play).moments
    scenery = all_listeners(play).scenery.get(moment, [])
    for who in [who for who in everyone if (by_any or who.effects) and who.present]:
        fire_own(play, moment, who, fits)
    if scenery:
        fire_alone(play, [each for each in scenery for _ in range(fits(each.trigger))])


def fire_own(
    play: Play, moment: str, who: Combatant, fits: Callable[[Trigger], int] = lambda _: 1
) -> None:
    """Without the scene's and the clocks', which happen once for all."""
    scenery = all_listeners(play).scenery.get(moment, [])
    found = [it for it in heard(play, moment, who) if it.listener not in scenery]
    found = [it for it in found if it.scope.who is who for _ in range(fits(it.trigger))]
    set_off_all(play, found)
    if any(each.optional for each in found):
        keep(play, who, occasion(play, moment, who), found)


def fire_alone(play: Play, listeners: Iterable[Listener], who: Combatant = NOBODY) -> None:
    """Those of one scene, clock or effect. What the GM must judge is said."""
    for listener in listeners:
        scope = play.scope(who, None if who is NOBODY else who)
        found = weighed(play, as_cast(play, listener, scope), scope)
        if found and found.optional:
            play.say(
                "{}{}: yours to judge.", found.name, f", if {found.doubt}" if found.doubt else ""
            )
        elif found:
            set_off(play, found)
