"""What follows the rolls to hit."""

import re
from collections.abc import Sequence

from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Result
from gmscreen.game.combatant import Blow, Combatant
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.queue import ask, waits_for_player
from gmscreen.rules.core.requests import AttackRequest, AttemptRoll
from gmscreen.rules.core.rolling import record_roll
from gmscreen.rules.core.saves import demand_save, follow_hit
from gmscreen.rules.core.weapons import UNARMED
from gmscreen.rules.d20.concentration import concentration_of
from gmscreen.rules.d20.conditions import hits_are_critical
from gmscreen.rules.d20.damage import Damage, deal, doubled, roll_damage, suffered
from gmscreen.rules.d20.hit_points import CRITICAL
from gmscreen.rules.d20.options import CRIT, EXACT, HALF

_RIDER = re.compile(r"\bDC \d+(?: \w+ sav(?:e|ing throw))?")


def land(
    play: Play, strike: AttackRequest, target: Combatant, rolls: list[AttemptRoll], member: int
) -> None:
    """All of one attacker's rolls against one target, as one blow."""
    who, weapon, volley = strike.who, strike.weapon, []
    critical = CRIT.name in strike.flags or hits_are_critical(play, strike, target)
    landed = [roll.result for roll in rolls if roll.result.outcome != "miss"]
    if not play.simulating:
        _record_rolls(play, rolls, critical=critical)
    elif not landed:
        return
    adds_up = len(rolls) > 2 and rolls[0].attempt.check.wins and not target.is_group
    with record_blow(play, target, who, weapon.tags) as blow:
        for result in landed:
            doubles = critical or result.natural == 20
            if not rolls[1:] and _is_yet_to_be_called(play, strike, target):
                _wait_for_damage(play, strike, target, result, blow, member, critical=doubles)
                continue
            damage = _damage(play, strike, critical=doubles)
            if not result.outcome:
                _leave_to_the_gm(play, target, result.total, damage)
            elif damage and adds_up:
                volley.append((suffered(play, target, damage), damage.tags))
            else:
                damage = damage._replace(member=member) if damage and member else damage
                _hit(play, strike, target, damage)
        if volley:
            _wear_down(play, who, target, volley)
            follow_hit(play, who, target, weapon)
    if weapon.save or (weapon.notes and not play.simulating):
        _riders(play, strike, target, sum(result.outcome == "hit" for result in landed))


def _record_rolls(play: Play, rolls: list[AttemptRoll], *, critical: bool) -> None:
    for roll in rolls:
        doubles = roll.result.natural == 20 or (critical and roll.result.outcome == "hit")
        record_roll(play, roll, "a critical hit" * doubles)
    if any(roll.result.natural == 1 and roll.result.outcome == "miss" for roll in rolls):
        play.working("A natural 1 always misses.")


def _riders(play: Play, strike: AttackRequest, target: Combatant, hits: int) -> None:
    weapon = strike.weapon
    for _ in range(hits):
        demand_save(play, strike.who, target, weapon)
    read = weapon.save or weapon.inflicts or weapon.unread
    if hits and target.present and not read and (rider := _RIDER.search(weapon.notes)):
        play.warn("{} also has a {}: see the card.", weapon, rider[0])


def _wear_down(
    play: Play, who: Combatant, target: Combatant, hits: Sequence[tuple[int, Sequence[str]]]
) -> None:
    """Many hits land as one, unless each may bring a save or a failed death save."""
    total, hp = sum(amount for amount, _ in hits), target.tracks.get("hp")
    stays_up = target.status == "up" and (hp is None or total < hp.now)
    if stays_up and not concentration_of(play, target):
        hits = [(total, hits[0][1])]
    for amount, tags in hits:
        hurt(play, target, amount, source=who, tags=tags)


def _hit(play: Play, strike: AttackRequest, target: Combatant, damage: Damage | None) -> None:
    if damage:
        deal(play, target, damage)
    elif target.falls_to_one_hit:
        hurt(play, target, 1, source=strike.who)
    elif strike.weapon.id == UNARMED:
        play.say("For the damage: damage {} N.", target.tag)
    follow_hit(play, strike.who, target, strike.weapon)


def _damage(play: Play, strike: AttackRequest, *, critical: bool) -> Damage | None:
    dice, tags = strike.weapon.damage, [*strike.weapon.tags, *[CRITICAL] * critical]
    if not (dice or play.dice.left.totals or play.dice.left.parts):
        return None
    if not dice or (play.dice.left.totals and not dice_in(parse(dice))):
        dice = ""
    rolled = roll_damage(play, doubled(dice) if critical else dice, tags)
    return Damage(rolled.parts, rolled.tags, strike.who, HALF.name in strike.flags)


def _is_yet_to_be_called(play: Play, strike: AttackRequest, target: Combatant) -> bool:
    """A player who calls the hit will call its damage, and so will one whose sheet has none."""
    if not waits_for_player(play, strike.who) or target.falls_to_one_hit or strike.weapon.area:
        return False
    if strike.weapon.damage:
        called = play.dice.used.totals or play.dice.used.owned
        return bool(called and dice_in(parse(strike.weapon.damage)))
    return not (strike.weapon.inflicts or strike.weapon.hit_inflicts or strike.weapon.save)


def _wait_for_damage(
    play: Play,
    strike: AttackRequest,
    target: Combatant,
    result: Result,
    blow: Blow,
    member: int,
    *,
    critical: bool,
) -> None:
    who, weapon = strike.who, strike.weapon
    fields = {"by": who.tag, "type": ",".join(weapon.tags), "member": str(member or "")}
    call = SavedCall(
        verb="damage",
        people={"who": [target.id]},
        words={"n": weapon.damage} if weapon.damage else {},
        fields={name: value for name, value in fields.items() if value},
        flags=[
            flag.name for flag, on in ((CRIT, critical), (HALF, HALF.name in strike.flags)) if on
        ],
    )
    doubt = "" if result.outcome else f", if {result.total} hits"
    title = f"{who.name}'s damage to {target.name}{doubt}"
    ask(play, Pending(title=title, call=call, asks=True, any_amount=True, blow=blow.id))
    if result.outcome:
        follow_hit(play, who, target, weapon)


def _leave_to_the_gm(play: Play, target: Combatant, total: int, damage: Damage | None) -> None:
    if damage is None:
        play.say("{} has no AC, so you judge.", target)
        return
    amount = suffered(play, target, damage)
    play.say("{} has no AC. If {} hits: damage {} {} exact.", target, total, target.tag, amount)
    people, words = {"who": [target.id]}, {"n": str(amount)}
    call = SavedCall(verb="damage", people=people, words=words, flags=[EXACT.name])
    ask(play, Pending(title=f"{amount} damage to {target.name}, if {total} hits", call=call))
