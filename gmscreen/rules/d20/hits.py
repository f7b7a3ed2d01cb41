"""What follows the rolls to hit."""

import re
from collections.abc import Sequence

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Pool
from gmscreen.dice.notation import dice_in, parse
from gmscreen.game.combatant import Combatant
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.queue import ask
from gmscreen.rules.core.requests import AttemptRoll
from gmscreen.rules.core.rolling import record_roll
from gmscreen.rules.core.weapons import UNARMED
from gmscreen.rules.d20.conditions import afflict
from gmscreen.rules.d20.damage import Damage, Part, deal, doubled, roll_damage, suffered
from gmscreen.rules.d20.defences import damage_types
from gmscreen.rules.d20.hit_points import CONCENTRATING, CRITICAL

_RIDER = re.compile(r"\bDC \d+(?: \w+ sav(?:e|ing throw))?")


def land(
    play: Play,
    who: Combatant,
    target: Combatant,
    weapon: Attack,
    rolls: Sequence[AttemptRoll],
    critical: bool = False,
    half: bool = False,
) -> None:
    """All of one attacker's rolls against one target, as one blow."""
    results, volley = [roll.result for roll in rolls], []
    naturals = [result.throws[0].score.natural for result in results]
    for roll, natural in zip(rolls, naturals, strict=True):
        record_roll(play, roll, "a critical hit" * (critical or natural == 20))
    if 1 in naturals and not critical:
        play.working("A natural 1 always misses.")
    adds_up = len(rolls) > 2 and rolls[0].attempt.check.wins and not target.is_group
    with record_blow(play, target, who, weapon.tags):
        for result, natural in zip(results, naturals, strict=True):
            if result.outcome == "miss":
                continue
            damage = _damage(play, weapon, critical=critical or natural == 20)
            if not result.outcome:
                _leave_to_the_gm(play, target, result.total, damage, half=half)
            elif damage and adds_up:
                volley.append((suffered(play, target, damage, half=half), damage.tags))
            else:
                _hit(play, who, target, weapon, damage, half=half)
        if volley:
            _wear_down(play, who, target, volley)
            afflict(play, target, weapon.inflicts)
    hit = any(result.outcome == "hit" for result in results)
    if hit and target.present and (rider := _RIDER.search(weapon.notes)):
        play.warn("{} also has a {}: see the card.", weapon, rider[0])


def _wear_down(
    play: Play, who: Combatant, target: Combatant, hits: Sequence[tuple[int, Sequence[str]]]
) -> None:
    """Many hits land as one, unless each may bring a save or a failed death save."""
    total, hp = sum(amount for amount, _ in hits), target.tracks.get("hp")
    stays_up = target.status == "up" and (hp is None or total < hp.now)
    if stays_up and not target.effect(CONCENTRATING):
        hits = [(total, hits[0][1])]
    for amount, tags in hits:
        hurt(play, target, amount, source=who, tags=tags)


def _hit(
    play: Play, who: Combatant, target: Combatant, weapon: Attack, damage: Damage | None, half: bool
) -> None:
    if damage:
        deal(play, target, damage, who, half=half)
    elif target.is_group:
        hurt(play, target, 1, source=who)
    elif weapon.id == UNARMED:
        play.say("For the damage: damage {} N.", target.tag)
    afflict(play, target, weapon.inflicts)


def _damage(play: Play, weapon: Attack, *, critical: bool) -> Damage | None:
    tags = [*weapon.tags, *[CRITICAL] * critical]
    if weapon.damage and (dice_in(parse(weapon.damage)) or not play.dice.left.totals):
        return roll_damage(play, doubled(weapon.damage) if critical else weapon.damage, tags)
    if play.dice.left.totals:  # There are no dice on the sheet, but a total has been called.
        amount = max(0, play.dice.throw(Pool("0")).total)
        return Damage([Part(amount, damage_types(play, tags))], tags)
    return None


def _leave_to_the_gm(
    play: Play, target: Combatant, total: int, damage: Damage | None, half: bool
) -> None:
    if damage is None:
        play.say("{} has no AC, so you judge.", target)
        return
    amount = suffered(play, target, damage, half=half)
    play.say("{} has no AC. If {} hits: damage {} {}.", target, total, target.tag, amount)
    people, words = {"who": [target.id]}, {"n": str(amount)}
    call = SavedCall(verb="damage", people=people, words=words)
    ask(play, Pending(title=f"{amount} damage to {target.name}, if {total} hits", call=call))
