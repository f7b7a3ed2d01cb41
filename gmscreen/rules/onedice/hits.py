"""What a hit does: damage, felled mooks, and whatever rides on the attack."""

import math
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.content.specials import Resist
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.effects import give_effect, inflict
from gmscreen.rules.core.harm import hurt, striking
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.onedice.content import numbers

GRIPPED, SWALLOWED = "gripped", "swallowed"


class Strike(NamedTuple):
    who: Combatant
    target: Combatant
    weapon: Attack
    margin: int  # by which Defence was beaten; 0 or less only under a house rule
    rolled: bool = True  # False when a stunt's damage stands for the margin


def mooks_felled(board: Board, margin: int) -> int:
    """One mook for every 2 points of margin, rounded up as in the book's example."""
    return math.ceil(margin / numbers(board).margin_per_mook)


def held_by(target: Combatant, who: Combatant) -> bool:
    grip = target.effect(GRIPPED)
    return grip is not None and grip.source == who.id


def land(play: Play, strike: Strike) -> None:
    who, target, weapon = strike.who, strike.target, strike.weapon
    held = held_by(target, who)
    with striking(play, target, who, weapon.tags):
        if weapon.damage is not None:
            _wound(play, strike, weapon.damage)
        if target.status == "out":
            return
        if weapon.inflicts:
            inflict(play, target, weapon.inflicts, strike.margin)
        maw = weapon.swallow or next(
            (each.swallow for each in who.attacks if held and each.swallow), None
        )
        if maw:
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
    play.tell(f"{who.name} squeezes {target.name}.")
    amount = play.dice.amount(grip.damage, "Damage").total
    hurt(play, target, _resisted(play, target, weapon, amount), source=who, tags=weapon.tags)


def _wound(play: Play, strike: Strike, damage: str) -> None:
    target, weapon = strike.target, strike.weapon
    margin, extra = max(0, strike.margin), play.dice.amount(damage, "Damage").total
    lucky = strike.margin < (0 if play.house_rule("tie-hits") else 1) and strike.rolled
    if (
        target.is_group
        and strike.rolled
        and not lucky
        and not play.house_rule("mook-weapon-damage")
    ):
        extra = 0
    sums = [f"{margin}{' margin' * strike.rolled}", *[f"{extra} weapon"] * bool(extra)]
    if weapon.poison and not lucky:
        poison = play.dice.amount(weapon.poison, "Poison")
        extra += poison.total
        sums.append(f"{poison.working} poison")
    play.say("A lucky six: the weapon's damage alone." if lucky else f"Damage {' + '.join(sums)}.")
    amount = _resisted(play, target, weapon, margin + extra)
    if target.is_group:
        least = 0 if amount < margin + extra else 1  # Any hit that is not resisted fells one.
        amount = min(amount, 1) if lucky else max(least, mooks_felled(play, amount))
    hurt(play, target, amount, source=strike.who, tags=weapon.tags)


def _resisted(play: Play, target: Combatant, weapon: Attack, amount: int) -> int:
    for special in target.working_specials():
        if not isinstance(special, Resist) or set(special.beaten_by) & set(weapon.tags):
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
