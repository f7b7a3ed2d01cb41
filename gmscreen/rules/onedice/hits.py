"""What a hit does: damage, felled mooks, and whatever rides on the attack."""

import math
from typing import NamedTuple

from gmscreen.content.gear import Attack, Inflict
from gmscreen.content.specials import Resist
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.effects import give_effect, inflict
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.onedice.content import GRIPPED, SWALLOWED, numbers
from gmscreen.rules.onedice.wounds import gets_through


class Strike(NamedTuple):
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


def land(play: Play, strike: Strike) -> None:
    who, target, weapon = strike.who, strike.target, strike.weapon
    held = held_by(target, who)
    with record_blow(play, target, who, weapon.tags):
        if weapon.damage is not None:
            _wound(play, strike, weapon.damage)
        if target.status == "out" or strike.lucky:
            return
        if weapon.inflicts:
            afflict(play, target, weapon.inflicts, strike.margin)
        # A creature that can swallow does so with any blow on a victim that it holds.
        maws = [each.swallow for each in who.attacks if held and weapon.damage is not None]
        if maw := next(filter(None, [weapon.swallow, *maws]), None):
            _swallow(play, who, target, maw)
        elif weapon.grip and not held and not target.is_group:
            grip = give_effect(play, target, GRIPPED)
            grip.source, grip.damage, grip.fresh = who.id, weapon.grip, True


def afflict(play: Play, target: Combatant, rider: Inflict, margin: int) -> None:
    """What would put one victim out of the fight takes one mook, not the group."""
    if target.is_group and rider.out:
        hurt(play, target, 1)
    else:
        inflict(play, target, rider, margin)


def squeeze(play: Play, who: Combatant, target: Combatant, weapon: Attack) -> None:
    """A grip needs no roll. Used as the attack, it does not bite again as the round ends."""
    grip = target.effect(GRIPPED)
    assert grip and grip.damage
    grip.fresh = True
    play.result(None, "hit")
    play.tell(f"{who.name} squeezes {target.name}.")
    amount = play.dice.amount(grip.damage, "Damage").total
    hurt(play, target, _resisted(play, target, weapon, amount), source=who, tags=weapon.tags)


def _wound(play: Play, strike: Strike, damage: str) -> None:
    target, weapon = strike.target, strike.weapon
    dealt = _damage(play, strike, damage)
    amount = _resisted(play, target, weapon, dealt)
    if target.is_group and strike.lucky:
        amount = min(amount, 1)
    elif target.is_group:
        play.say(f"One mook for each {numbers(play).margin_per_mook}, rounded up (ruling).")
        # Any hit that is not resisted fells one.
        amount = max(amount == dealt, mooks_felled(play, amount))
    hurt(play, target, int(amount), source=strike.who, tags=weapon.tags)


def _damage(play: Play, strike: Strike, damage: str) -> int:
    """Margin, weapon and poison, with the sum in the log."""
    weapon = play.dice.amount(damage, "Damage").total
    if strike.lucky:
        play.say(f"A lucky six: the weapon's {weapon} alone (ruling).")
        return weapon
    if strike.target.is_group and strike.rolled and not play.house_rule("mook-weapon-damage"):
        weapon = 0
    total, sums = strike.margin + weapon, [f"{strike.margin}{' margin' * strike.rolled}"]
    if weapon:
        sums.append(f"{weapon} weapon")
    if strike.weapon.poison:
        poison = play.dice.amount(strike.weapon.poison, "Poison")
        total += poison.total
        sums.append(f"{poison.working} poison")
    alone = " alone (ruling)" if strike.who.is_group and total == strike.margin else ""
    play.say(f"Damage {' + '.join(sums)}{alone}.")
    return total


def _resisted(play: Play, target: Combatant, weapon: Attack, amount: int) -> int:
    for special in target.working_specials():
        if not isinstance(special, Resist) or gets_through(target, weapon.tags, special.beaten_by):
            continue
        if amount > special.most:
            play.say(f"{special.name} cuts it to {special.most}.")
            amount = special.most
    return amount


def _swallow(play: Play, who: Combatant, target: Combatant, dice: str) -> None:
    if target.kind == "vehicle":
        strong, needed = play.stats(who).get("strong", 0), 2 * play.stats(target)["strong"]
        if who.scale == "human" or strong < needed:
            play.warn(f"To swallow {target.name} it must be Huge, with Strong {needed}.")
            return
    if target.is_group:
        hurt(play, target, 1, source=who)
    elif not target.effect(SWALLOWED):
        target.effects = [each for each in target.effects if each.name != GRIPPED]
        rounds = max(1, play.dice.amount(dice, "Rounds to cut them out").total)
        inside = give_effect(play, target, SWALLOWED, rounds, edge="round")
        inside.source, inside.fatal, inside.fresh = who.id, True, bool(play.game.round)
