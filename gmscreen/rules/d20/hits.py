"""What follows the rolls to hit."""

import re
from collections.abc import Sequence

from gmscreen.content.gear import Attack
from gmscreen.content.spells import Spell
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Result
from gmscreen.game.combatant import Blow, Combatant
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.damage import by_type, suffered
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.hits import (
    NO_EXTRA,
    Extra,
    Hit,
    extra_damage,
    finish_hit,
    follow_hit,
    is_plain,
    is_turned,
)
from gmscreen.rules.core.listeners import listening, may_be_heard
from gmscreen.rules.core.queue import ask, waits_for_player
from gmscreen.rules.core.requests import AttackRequest, AttemptRoll, Damage
from gmscreen.rules.core.roll_changes import gives
from gmscreen.rules.core.rolling import record_roll
from gmscreen.rules.core.weapons import UNARMED
from gmscreen.rules.d20.concentration import concentration_of
from gmscreen.rules.d20.damage import brutal_dice, deal, doubled, roll_damage
from gmscreen.rules.d20.hit_points import CRITICAL
from gmscreen.rules.d20.options import CRIT, EXACT, HALF, HIT, MAGICAL
from gmscreen.rules.d20.pools import DICE

_EDGES = {dice: edge for edge, dice in DICE.items()}
_RIDER = re.compile(r"\bDC \d+(?: \w+ sav(?:e|ing throw))?")


def critical_faces(who: Combatant, weapon: Attack) -> range:
    more = who.stats.get("critical-range", 0)
    return range(20 - more if more > 0 and not isinstance(weapon, Spell) else 20, 21)


def _hit(strike: AttackRequest, target: Combatant, roll: AttemptRoll) -> Hit:
    pool, score, ac = roll.attempt.check.pools[0], roll.result.throws[0].score, roll.attempt.needs
    flags = [flag for flag in strike.flags if flag not in DICE] if strike.flags else []
    if pool.dice in _EDGES:
        flags.append(_EDGES[pool.dice])
    is_given = pool.causes and gives(pool, "critical")
    if is_given or score.natural in critical_faces(strike.who, strike.weapon):
        flags.append(CRITICAL)
    if any(it.kind == "armour" and "adamantine" in it.tags for it in target.items):
        flags = [flag for flag in flags if flag != CRITICAL]
    return Hit(strike.who, target, strike.weapon, None if ac is None else score.total - ac, flags)


def land(
    play: Play,
    strike: AttackRequest,
    target: Combatant,
    rolls: list[AttemptRoll],
    member: int,
) -> None:
    """All of one attacker's rolls against one target, as one blow."""
    who, weapon, hits, volley, landed = strike.who, strike.weapon, [], [], []
    for roll in rolls:
        if roll.result.outcome != "miss":
            hits.append((hit := _hit(strike, target, roll), roll.result))
            record_roll(play, roll, "a critical hit" if CRITICAL in hit.flags else "")
        else:
            record_roll(play, roll)
    play.for_the_log(lambda: _note_natural_ones(play, rolls))
    plain = hits and is_plain(play, who, target, weapon)
    with record_blow(play, target, who, weapon.tags) as blow:
        for hit, result in hits:
            if not plain and is_turned(play, hit):
                continue
            extra = NO_EXTRA if plain else extra_damage(play, hit)
            if not rolls[1:] and _is_yet_to_be_called(play, strike, target):
                _wait_for_damage(play, hit, extra, result, blow, member)
                landed += [follow_hit(play, hit, 0)] if _follows_at_once(hit, result) else []
                continue
            damage = _damage(play, hit, extra, member)
            if damage and (weapon.triggers or weapon.like):
                hit.dealt_of = by_type(play, target, damage)
            if not result.outcome:
                _leave_to_the_gm(play, hit, result.total, damage)
            elif damage and rolls[2:] and hit.margin is not None and not target.is_group:
                hit.dealt, hit.blow = suffered(play, target, damage), blow.id
                volley.append((hit.dealt, damage.tags))
                landed.append(hit)
            elif plain and not blow.id:
                _harm(play, hit, damage)
            else:
                landed.append(follow_hit(play, hit, _harm(play, hit, damage)))
        if volley:
            _wear_down(play, who, target, volley)
            follow_hit(play, landed[0], landed[0].dealt)
    for hit in landed:
        finish_hit(play, hit)
    if landed and weapon.notes:
        play.for_the_log(lambda: _warn_of_rider(play, weapon, target))


def _note_natural_ones(play: Play, rolls: list[AttemptRoll]) -> None:
    if any(roll.result.natural == 1 and roll.result.outcome == "miss" for roll in rolls):
        play.working("A natural 1 always misses.")


def _warn_of_rider(play: Play, weapon: Attack, target: Combatant) -> None:
    read = weapon.save or weapon.inflicts or weapon.unread or weapon.triggers or weapon.like
    if target.present and not read and (rider := _RIDER.search(weapon.notes)):
        play.warn("{} also has a {}: see the card.", weapon, rider[0])


def _wear_down(
    play: Play, who: Combatant, target: Combatant, hits: Sequence[tuple[int, Sequence[str]]]
) -> None:
    """Many hits land as one, unless each may bring a save, a failed death save or a trigger."""
    total, hp = sum(amount for amount, _ in hits), target.tracks.get("hp")
    stays_up = target.status == "up" and (hp is None or total < hp.now)
    if stays_up and not (concentration_of(play, target) or listening(play, "hurt", target)):
        hits = [(total, hits[0][1])]
    for amount, tags in hits:
        hurt(play, target, amount, source=who, tags=tags)


def _harm(play: Play, hit: Hit, damage: Damage | None) -> int:
    """Gives what it took."""
    if damage:
        return deal(play, hit.target, damage)
    if hit.target.falls_to_one_hit:
        hurt(play, hit.target, 1, source=hit.who)
        return 1
    if hit.weapon.id == UNARMED:
        play.say("For the damage: damage {} N.", hit.target.tag)
    return 0


def _tags(hit: Hit, extra: Extra) -> list[str]:
    is_magical = MAGICAL.name in extra.gives or isinstance(hit.weapon, Spell)
    return [*hit.weapon.tags, MAGICAL.name] if is_magical else hit.weapon.tags


def _is_halved(hit: Hit, extra: Extra) -> bool:
    return HALF.name in hit.flags or HALF.name in extra.gives


def _damage(play: Play, hit: Hit, extra: Extra, member: int) -> Damage | None:
    dice, left, critical = extra.instead or hit.weapon.damage, play.dice.left, CRITICAL in hit.flags
    if not (dice or left.totals or left.parts or extra.dice):
        return None
    if not dice or (left.totals and not dice_in(parse(dice))):
        dice = ""
    tags = [*_tags(hit, extra), CRITICAL] if critical else _tags(hit, extra)
    dice = doubled(dice, brutal_dice(play, hit.who, hit.weapon)) if critical else dice
    rolled = roll_damage(play, dice, tags, extra=extra.dice)
    given = {"spell": 1} if isinstance(hit.weapon, Spell) else {}
    return Damage(rolled.parts, rolled.tags, hit.who, _is_halved(hit, extra), member, True, given)


def _is_yet_to_be_called(play: Play, strike: AttackRequest, target: Combatant) -> bool:
    """A player who calls the hit will call its damage, and so will one whose sheet has none."""
    if not waits_for_player(play, strike.who) or target.falls_to_one_hit or strike.weapon.area:
        return False
    if strike.weapon.damage:
        called = play.dice.used.totals or play.dice.used.owned
        return bool(called and dice_in(parse(strike.weapon.damage)))
    return not (strike.weapon.inflicts or strike.weapon.hit_inflicts or strike.weapon.save)


def _follows_at_once(hit: Hit, result: Result) -> bool:
    """In a group, what a hit leaves waits until it is known whether the member stands."""
    return bool(result.outcome) and not hit.target.keeps_hp


def _wait_for_damage(
    play: Play, hit: Hit, extra: Extra, result: Result, blow: Blow, member: int
) -> None:
    who, target, tags, hit.waits = hit.who, hit.target, _tags(hit, extra), True
    own, more = extra.instead or hit.weapon.damage, [dice for dice, *_ in extra.dice]
    tags = [*tags, *(kind for _, types, _ in extra.dice for kind in types if own)]
    fields = {"by": who.tag, "type": ",".join(tags), "member": str(member or "")}
    fields["plus"] = "+".join(more).replace("+-", "-")
    flags = {CRIT.name: CRITICAL in hit.flags, HALF.name: _is_halved(hit, extra)}
    flags[HIT.name] = not (_follows_at_once(hit, result) or is_plain(play, who, target, hit.weapon))
    if flags[HIT.name] or flags[CRIT.name] or may_be_heard(play, "hit", who, hit.weapon):
        fields["weapon"] = hit.weapon.id
    call = SavedCall(
        verb="damage",
        people={"who": [target.id]},
        words={"n": "+".join([own, *more]).replace("+-", "-")} if own else {},
        fields={name: value for name, value in fields.items() if value},
        flags=[name for name, on in flags.items() if on],
    )
    named = "".join(f", with {name} {dice}" for dice, _, name in extra.dice)
    doubt = "" if result.outcome else f", if {result.total} hits"
    title = f"{who.name}'s damage to {target.name}{named}{doubt}"
    pending = Pending(title=title, call=call, asks=True, any_amount=True, blow=blow.id)
    if not play.secret or play.confidant == who.id:
        dice, pending.label, pending.rollers = call.words.get("n", ""), "Damage", [who.id]
        if flags[CRIT.name]:
            dice, pending.label = (
                doubled(dice, brutal_dice(play, who, hit.weapon)),
                "Critical damage",
            )
        pending.dice = f"{dice}{named}".removeprefix(", ")
    ask(play, pending)


def _leave_to_the_gm(play: Play, hit: Hit, total: int, damage: Damage | None) -> None:
    who, target, plain = hit.who, hit.target, is_plain(play, hit.who, hit.target, hit.weapon)
    if damage is None and plain:
        play.say("{} has no AC, so you judge.", target)
        return
    amount = suffered(play, target, damage) if damage else 0
    fields = {} if plain else {"by": who.tag, "weapon": hit.weapon.id}
    fields |= {"type": ",".join(damage.tags)} if fields and damage and damage.tags else {}
    flags = [EXACT.name] if plain else [EXACT.name, HIT.name]
    rest = " ".join([*(f"{name}={value}" for name, value in fields.items()), *flags])
    play.say("{} has no AC. If {} hits: damage {} {} {}.", target, total, target.tag, amount, rest)
    people, words = {"who": [target.id]}, {"n": str(amount)}
    call = SavedCall(verb="damage", people=people, words=words, fields=fields, flags=flags)
    what = f"{amount} damage to" if damage else f"{hit.weapon.name} on"
    ask(play, Pending(title=f"{what} {target.name}, if {total} hits", call=call))
