"""Whether an attack roll hits, and what follows."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Pool, Score
from gmscreen.dice.notation import dice_in, parse
from gmscreen.dice.roller import Throw
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.core.weapons import UNARMED
from gmscreen.rules.core.wording import does
from gmscreen.rules.d20.damage import (
    Damage,
    Part,
    afflict,
    deal,
    doubled,
    roll_damage,
    suffered,
)
from gmscreen.rules.d20.defences import damage_types
from gmscreen.rules.d20.hit_points import CONCENTRATING, CRITICAL
from gmscreen.rules.d20.pools import aside
from gmscreen.rules.d20.words import HALF
from gmscreen.text import listing

CRITS = (Option("critical", "a critical hit, whatever the roll"), Option("crit", "the same"))

_RIDER = re.compile(r"\bDC \d+(?: \w+ sav(?:e|ing throw))?")
_VERBS = {"miss": "miss", "": "attack"}


class Swing(NamedTuple):
    target: Combatant
    pool: Pool
    ac: int | None


def called_critical(call: Call) -> bool:
    return any(flag.name in call.flags for flag in CRITS)


def judge(ac: int | None, *, critical: bool = False) -> Callable[[Score], str]:
    """Equal or beat AC. With no AC, only a natural 1 or 20 decides."""

    def outcome(score: Score) -> str:
        if critical or score.natural == 20:
            return "hit"
        if score.natural == 1:
            return "miss"
        return "" if ac is None else "hit" if score.total >= ac else "miss"

    return outcome


def spoken(weapon: Attack) -> str:
    """Its name for the players, without a note such as (Recharge 6)."""
    return weapon.name.partition(" (")[0]


def using(weapon: Attack) -> str:
    return "" if weapon.id in (UNARMED, "attack") else f" with {spoken(weapon)}"


def land(
    play: Play, call: Call, who: Combatant, weapon: Attack, rolls: Sequence[tuple[Swing, Throw]]
) -> None:
    """All of one attacker's rolls against one target."""
    target, ac = rolls[0][0].target, rolls[0][0].ac
    outcomes = [judge(ac, critical=called_critical(call))(throw.score) for _, throw in rolls]
    play.result(rolls[0][1].total, outcomes[0] or None)
    volley = len(rolls) > 2 and ac is not None
    if volley:
        hits = f"{outcomes.count('hit')} of {len(rolls)} attacks on {target.name} hit"
        play.tell(f"{who.name}{using(weapon)}: {hits}.")
        totals = (f"{t.total}{' (critical)' * (t.score.natural == 20)}" for _, t in rolls)
        play.say(f"{listing(totals)} against AC {ac}{aside(rolls[0][0].pool)}.")
    half, saved_up = HALF.name in call.flags, []
    with record_blow(play, target, who, weapon.tags):
        for (swing, throw), outcome in zip(rolls, outcomes, strict=True):
            critical = throw.score.natural == 20 or called_critical(call)
            if not volley:
                _announce(play, who, weapon, swing, throw, "critical" if critical else outcome)
            if outcome == "miss":
                continue
            damage = _damage(play, weapon, critical=critical)
            if volley and damage and not target.is_group:
                saved_up.append((suffered(play, target, damage, half=half), damage.tags))
            elif outcome:
                _hit(play, who, weapon, target, damage, half=half)
            else:
                amount = suffered(play, target, damage, half=half) if damage else None
                _leave_to_the_gm(play, target, amount)
        if saved_up:
            _wear_down(play, who, target, saved_up)
            afflict(play, target, weapon.inflicts)
    if "hit" in outcomes and target.present and (rider := _RIDER.search(weapon.notes)):
        play.warn(f"{weapon.name} also has a {rider[0]}: see the card.")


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


def _announce(
    play: Play, who: Combatant, weapon: Attack, swing: Swing, throw: Throw, outcome: str
) -> None:
    did = does(who, _VERBS.get(outcome, "hit"))
    how = {"critical": ": a critical hit", "": f": {throw.total} to hit"}.get(outcome, "")
    play.tell(f"{did} {swing.target.name}{using(weapon)}{how}.")
    against = "" if swing.ac is None else f" against AC {swing.ac}"
    fumble = " A natural 1 always misses." * (throw.score.natural == 1 and outcome == "miss")
    play.say(f"{throw.working}{against}{aside(swing.pool)}.{fumble}")


def _hit(
    play: Play,
    who: Combatant,
    weapon: Attack,
    target: Combatant,
    damage: Damage | None,
    *,
    half: bool,
) -> None:
    if damage:
        deal(play, target, damage, who, half=half)
    elif target.is_group:
        hurt(play, target, 1, source=who)
    elif weapon.id == UNARMED:
        play.say(f"For the damage: damage {target.tag} N.")
    afflict(play, target, weapon.inflicts)


def _damage(play: Play, weapon: Attack, *, critical: bool) -> Damage | None:
    tags = [*weapon.tags, *[CRITICAL] * critical]
    if weapon.damage and (dice_in(parse(weapon.damage)) or not play.dice.left.totals):
        return roll_damage(play, doubled(weapon.damage) if critical else weapon.damage, tags)
    if play.dice.left.totals:  # There are no dice on the sheet, but a total has been called.
        amount = max(0, play.dice.throw(Pool("0")).total)
        return Damage([Part(amount, damage_types(play, tags))], tags)
    return None


def _leave_to_the_gm(play: Play, target: Combatant, amount: int | None) -> None:
    if amount is None:
        play.say(f"{target.name} has no AC, so you judge.")
        return
    play.say(f"{target.name} has no AC. If that hits: damage {target.tag} {amount}.")
    if play.defer_offers:
        play.game.offer.append(f'{"~" * play.secret}damage "{target.name}" {amount}')
