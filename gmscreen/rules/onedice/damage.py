"""What a hit does: damage, felled mooks, and whatever rides on the attack."""

import math
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core import hits
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.damage import resisted
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.onedice.content import GRIPPED, SWALLOWED, numbers


class Hit(NamedTuple):
    who: Combatant
    target: Combatant
    weapon: Attack
    margin: int  # by which Defence was beaten; 0 or less only under a house rule
    rolled: bool = True  # False when a stunt's damage stands for the margin
    lucky: bool = False  # a miss that the lucky six lets through


def mooks_felled(board: Board, margin: int) -> int:
    """One mook for every 2 points of margin, rounded up as in the book's example."""
    return math.ceil(margin / numbers(board).margin_per_mook)


def held_by(target: Combatant, who: Combatant) -> bool:
    grip = target.effect(GRIPPED)
    return grip is not None and grip.source == who.id


def land(play: Play, hit: Hit) -> None:
    who, target, weapon = hit.who, hit.target, hit.weapon
    held = held_by(target, who)
    struck = hits.Hit(who, target, weapon, hit.margin)
    if hits.is_turned(play, struck):
        return
    with record_blow(play, target, who, weapon.tags):
        if weapon.damage is not None:
            _wound(play, hit, struck, weapon.damage)
        if hit.lucky:
            return
        struck = hits.follow_hit(play, struck)
        # A creature that can swallow does so with any blow on a victim that it holds.
        maws = [each.swallow for each in who.attacks if held and weapon.damage is not None]
        if target.present and (maw := next(filter(None, [weapon.swallow, *maws]), None)):
            _swallow(play, who, target, maw)
        elif target.present and weapon.grip and not held and not target.is_group:
            grip = give_effect(play, target, GRIPPED)
            grip.source, grip.damage, grip.fresh = who.id, weapon.grip, True
    hits.finish_hit(play, struck)


def squeeze(play: Play, who: Combatant, target: Combatant, weapon: Attack) -> None:
    """A grip needs no roll. Used as the attack, it does not bite again as the round ends."""
    grip = target.effect(GRIPPED)
    assert grip and grip.damage
    grip.fresh = True
    play.result(None, "hit")
    play.tell("{} squeezes {}.", who, target)
    amount = play.dice.amount(grip.damage, "Damage").total
    hurt(play, target, resisted(play, target, amount, weapon.tags), source=who, tags=weapon.tags)


def _wound(play: Play, hit: Hit, struck: hits.Hit, damage: str) -> None:
    target, weapon = hit.target, hit.weapon
    dealt = hits.with_extra(play, struck, _damage(play, hit, damage))
    amount = resisted(play, target, dealt, weapon.tags, hit.who)
    if target.is_group and hit.lucky:
        amount = min(amount, 1)
    elif target.is_group:
        play.ruling("one mook for each {}, rounded up.", numbers(play).margin_per_mook)
        # Any hit that is not resisted fells one.
        amount = max(amount == dealt, mooks_felled(play, amount))
    hurt(play, target, int(amount), source=hit.who, tags=weapon.tags)


def _damage(play: Play, hit: Hit, damage: str) -> int:
    """Margin, weapon and poison, with the sum in the log."""
    weapon = play.dice.amount(damage, "Damage").total
    if hit.lucky:
        play.ruling("a lucky six deals the weapon's damage alone.")
        return weapon
    if hit.target.is_group and hit.rolled and not play.house_rule("mook-weapon-damage"):
        weapon = 0
    total, sums = hit.margin + weapon, [f"{hit.margin}{' margin' * hit.rolled}"]
    if weapon:
        sums.append(f"{weapon} weapon")
    if hit.weapon.poison:
        poison = play.dice.amount(hit.weapon.poison, "Poison")
        total += poison.total
        sums.append(f"{poison.working} poison")
    play.working("Damage {}.", " + ".join(sums))
    if hit.who.is_group and total == hit.margin:
        play.ruling("mooks deal the margin alone.")
    return total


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
