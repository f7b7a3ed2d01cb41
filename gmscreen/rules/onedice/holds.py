"""The triggers that an attack's `poison`, `grip` and `swallow` stand for."""

from typing import Any

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.blows import record_gain
from gmscreen.rules.core.contract import Board, Listener, Play
from gmscreen.rules.core.damage import deal, plain_damage
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.listeners import origin_of
from gmscreen.rules.core.scope import Scope
from gmscreen.rules.core.shorthand import listeners_of, trigger
from gmscreen.rules.onedice.content import GRIPPED, SWALLOWED


def shorthand(board: Board, thing: Any) -> list[Listener]:
    if isinstance(thing, Combatant) and any(each.swallow for each in thing.attacks):
        other = trigger("hit", when="yours.gripped")
        return [Listener(other, origin_of("Swallow"), rule=_swallow_the_held)]
    if not isinstance(thing, Attack):
        return listeners_of(board, thing)
    poison = [trigger("damage", adds=thing.poison)] if thing.poison else []
    found = [Listener(each, origin_of("Poison")) for each in poison]
    if thing.grip or thing.swallow:
        found.append(Listener(trigger("hit"), origin_of(thing.name, id=thing.id), rule=_take_hold))
    return found


def held_by(target: Combatant, who: Combatant) -> bool:
    grip = target.effect(GRIPPED)
    return grip is not None and grip.source == who.id


def _swallow_the_held(play: Play, scope: Scope) -> None:
    if scope.weapon and not (scope.weapon.grip or scope.weapon.swallow):
        _take_hold(play, scope)


def _take_hold(play: Play, scope: Scope) -> None:
    """A creature that can swallow does so with any blow on a victim that it holds."""
    who, target, weapon = scope.who, scope.target, scope.weapon
    if not (target and weapon and target.present):
        return
    held = held_by(target, who)
    maws = [each.swallow for each in who.attacks if held and weapon.damage is not None]
    with record_gain(play, target):
        if maw := next(filter(None, [weapon.swallow, *maws]), None):
            _swallow(play, who, target, maw)
        elif weapon.grip and not held and not target.is_group:
            grip = give_effect(play, target, GRIPPED)
            grip.source, grip.damage, grip.fresh = who.id, weapon.grip, True


def squeeze(play: Play, who: Combatant, target: Combatant, weapon: Attack) -> None:
    """A grip needs no roll. Used as the attack, it does not bite again as the round ends."""
    grip = target.effect(GRIPPED)
    assert grip and grip.damage
    grip.fresh = True
    play.result(None, "hit")
    play.tell("{} squeezes {}.", who, target)
    amount = play.dice.amount(grip.damage, "Damage").total
    deal(play, target, plain_damage(amount, weapon.tags, who))


def _swallow(play: Play, who: Combatant, target: Combatant, dice: str) -> None:
    if target.kind == "vehicle":
        strong, needed = play.stats(who).get("strong", 0), 2 * play.stats(target)["strong"]
        if who.scale == "human" or strong < needed:
            play.warn("To swallow {} it must be Huge, with Strong {}.", target, needed)
            return
    if target.is_group:
        hurt(play, target, 1, source=who)
    elif not target.effect(SWALLOWED):
        target.effects = [each for each in target.effects if each.name != GRIPPED]
        rounds = max(1, play.dice.amount(dice, "Rounds to cut them out").total)
        inside = give_effect(play, target, SWALLOWED, rounds, edge="round")
        inside.source, inside.fatal, inside.fresh = who.id, True, bool(play.game.round)
