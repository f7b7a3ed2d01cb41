"""An attack, decided by a roll to hit, by a save, or by a stunt with no roll."""

from dataclasses import dataclass, replace
from itertools import cycle, islice

from gmscreen.content.gear import Attack, SavingThrow
from gmscreen.dice.check import UNMODIFIED, Check, Pool, Score, at_least
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Combat, Play
from gmscreen.rules.core.damage import plain_damage
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.hits import Hit
from gmscreen.rules.core.requests import AttackRequest, Attempt, AttemptRoll, Threat
from gmscreen.rules.core.roll_changes import gives, likeness, unless_failed
from gmscreen.rules.core.rolling import record_roll
from gmscreen.rules.core.saves import follow_save, threat_of
from gmscreen.rules.core.weapons import is_saved_against
from gmscreen.rules.onedice.content import Stunt, numbers
from gmscreen.rules.onedice.damage import LUCKY, land
from gmscreen.rules.onedice.holds import held_by, squeeze
from gmscreen.rules.onedice.obstacles import (
    across_scales,
    check_obstacles,
    is_close,
    range_of,
    same_scale,
)
from gmscreen.rules.onedice.pools import VERDICTS, attack_pool, skill_pool, with_edge
from gmscreen.rules.onedice.records import Record, Setback, note_roll
from gmscreen.rules.onedice.stunt_points import buy, remember
from gmscreen.text import titled

MOST_STRIKES = 100


@dataclass(frozen=True, eq=False, repr=False)
class Strike(AttackRequest):
    """An attack, with OneDice's options."""

    stunt: Stunt | None = None
    metres: int = 0
    rolls: int = 1

    @property
    def save(self) -> SavingThrow | None:
        """The one that takes the place of a roll to hit."""
        return self.weapon.save if is_saved_against(self.weapon) else None

    @property
    def near(self) -> list[Combatant]:
        return [target for target in self.targets if same_scale(self.who, target)]


def _prepare(play: Play, strike: Strike) -> Strike:
    who, weapon, near = strike.who, strike.weapon, strike.near
    if who.is_group:
        if weapon.damage not in (None, "0"):
            play.warn("Mooks add no weapon: their damage is the margin.")
        weapon = weapon.model_copy(update={"damage": weapon.damage and "0", "times": "1"})
    play.for_the_log(lambda: check_obstacles(play, who, strike.targets, weapon, strike.metres))
    note_roll(who)
    stunt, rolls, modifier = _pay_for_stunt(play, strike), 1, UNMODIFIED
    if near and not (stunt and stunt.damage):
        modifier = play.dice.modifier()
        rolls = 1 if strike.save else play.dice.amount(weapon.times, "Attacks").total
        rolls *= stunt.attacks if stunt else 1
    if not 1 <= rolls <= MOST_STRIKES:
        raise Refusal(f"{weapon.name} gives {rolls} attacks: it must be 1 to {MOST_STRIKES}.")
    if len(near) > rolls and not weapon.area:
        play.warn("That is {:attack} for {} targets.", rolls, len(near))
    return strike.but(weapon=weapon, stunt=stunt, rolls=rolls, modifier=modifier)


def _pay_for_stunt(play: Play, strike: Strike) -> Stunt | None:
    """One attack stunt an attack: the one named, or else one already paid for."""
    if not (strike.stunt or strike.who.own):
        return None
    who, ready = strike.who, strike.who.read(Record).ready
    stunt = strike.stunt or play.content[Stunt].get(ready)
    if strike.save and strike.stunt:
        name = strike.weapon.name
        raise Refusal(f"{name} is resisted, not aimed, so {strike.stunt.name} cannot help it.")
    if stunt is None or strike.save:
        return None
    if stunt.does != "attack":
        raise Refusal(f"{stunt.name} is not an attack. Use: spend {who.tag} {stunt.id}.")
    if stunt.id == ready:
        who.change(Record, ready="")
        play.tell("{}!", stunt, about=who)
    else:
        buy(play, who, stunt)
    return stunt


def _attempts(board: Board, strike: Strike) -> list[Attempt]:
    """Several rolls go round the targets; each roll of a sweep meets them all."""
    stunt, near = strike.stunt, strike.near
    if strike.save:
        return [_save(board, strike, target, strike.save) for target in near]
    if stunt and stunt.damage:
        return []
    if strike.weapon.area:
        rolls = [near] * strike.rolls
    else:
        rolls = [[each] for each in islice(cycle(near), max(strike.rolls, len(near)))]
    attempts = []
    for targets in rolls:
        shared: dict[object, Pool] = {}  # Targets who change the roll are met by another.
        for target in (each for each in targets if not _squeezes(strike, each)):
            pool = attack_pool(board, strike, target, stunt.abilities if stunt else ())
            pool = with_edge(board, pool, strike.flags).modified(strike.modifier)
            pool = shared.setdefault(likeness(pool), pool)
            attempts.append(_to_hit(board, strike, target, pool))
    return attempts


def _squeezes(strike: Strike, target: Combatant) -> bool:
    grip = strike.weapon.grip
    return bool(grip) and grip == strike.weapon.damage and held_by(target, strike.who)


def _defence(board: Board, strike: Strike, target: Combatant) -> int:
    covered = "cover" in strike.flags and not target.effect("cover")
    return board.stats(target)["defence"] + numbers(board).advantage * covered


def _needed(board: Board, defence: int) -> int:
    return defence if board.house_rule("tie-hits") else defence + 1


def _to_hit(board: Board, strike: Strike, target: Combatant, pool: Pool) -> Attempt:
    """The total must beat Defence. Two house rules let a lesser roll through."""
    who, defence = strike.who, _defence(board, strike, target)
    needed, what = _needed(board, defence), "" if who.is_group else strike.weapon.name
    lucky = numbers(board).lucky_face if board.house_rule("lucky-six") else None

    def judge(score: Score) -> str:
        return "hit" if score.total >= needed or score.natural == lucky else "miss"

    title = f"{who.name} {who.agree('attacks', 'attack')} {target.name}{what and f' with {what}'}"
    check = unless_failed(Check(title, (pool,), judge), "miss")
    return Attempt(who, "attack", what, check, target, f"Defence {defence}")


def _save(board: Board, strike: Strike, target: Combatant, save: SavingThrow) -> Attempt:
    """The target resists with their best ability: against a number, or the attacker's roll.

    A modifier goes to whoever rolls first: the attacker if opposed, or else the target.
    """

    def first(pool: Pool) -> Pool:
        return with_edge(board, pool, strike.flags).modified(strike.modifier)

    who, stats, what = strike.who, board.stats(target), strike.weapon.name
    ability = max(save.abilities, key=lambda name: stats.get(name, 0), default="")
    pool = skill_pool(board, target, ability, threat=_threat(strike))
    title = f"{target.name} {target.agree('resists', 'resist')} {what} with {titled(ability)}"
    if save.target is not None:
        check = Check(f"{title} vs {save.target}", (first(pool),), at_least(save.target))
        return Attempt(target, "save", what, unless_failed(check), who, str(save.target))
    pools = first(skill_pool(board, who, next(iter(save.abilities), ""), foe=target)), pool
    check = Check(title, pools, lambda a, b: "failure" if a.total > b.total else "success")
    return Attempt(target, "save", what, unless_failed(check, "success", "failure"), who, own=1)


def _threat(strike: Strike) -> Threat:
    return replace(threat_of(strike.who, strike.weapon), tags=strike.weapon.tags)


def _resolve(play: Play, strike: Strike, rolls: list[AttemptRoll]) -> None:
    who, weapon, stunt, first = strike.who, strike.weapon, strike.stunt, len(play.entry.blows)
    standing = [target for target in strike.near if target.status == "up"]
    for target in strike.targets:
        if not same_scale(who, target):
            across_scales(play, who, target)
        elif _squeezes(strike, target) and not (strike.save or (stunt and stunt.damage)):
            squeeze(play, who, target, weapon)
    if strike.near and stunt and stunt.damage:
        _ignore_defence(play, strike, stunt, stunt.damage)
    for roll in rolls:
        if strike.save:
            _saved(play, strike, strike.save, roll)
        elif (met := roll.attempt.target) and (met.status == "up" or met not in standing):
            _struck(play, strike, met, roll)  # But not if an earlier shot has felled them.
    if rolls and weapon.ruling and not strike.save:
        play.ruling("{}.", weapon.ruling.rstrip("."))
    if stunt:
        blows = [it for it in play.entry.blows[first:] if it.tracks or it.effects or it.felled]
        remember(play, who, stunt, blows)


def _struck(play: Play, strike: Strike, target: Combatant, roll: AttemptRoll) -> None:
    defence, total = _defence(play, strike, target), roll.result.total
    record_roll(play, roll)
    if roll.result.outcome == "hit":
        play.entry.outcome = "hit"
        pool, spare = roll.attempt.check.pools[0], total - _needed(play, defence)
        flags = [*strike.flags, *(each for each in VERDICTS if gives(pool, each))]
        hit = Hit(strike.who, target, strike.weapon, spare, flags)
        land(play, hit if spare >= 0 else replace(hit, margin=None, flags=[LUCKY]), total - defence)
    elif total == defence:
        play.ruling("equal misses.")


def _ignore_defence(play: Play, strike: Strike, stunt: Stunt, dice: str) -> None:
    throw = play.dice.amount(dice, f"{stunt.name} on {strike.near[0].name}")
    play.result(throw.total, "hit")
    damage = (strike.weapon.damage or "0") if stunt.adds_weapon else "0"
    weapon = strike.weapon.model_copy(update={"damage": damage})
    for target in strike.near:
        play.tell("{:hit} {} with {}.", strike.who, target, weapon)
        play.working("No roll to hit: {}.", throw.working)
        if not stunt.adds_weapon:
            play.ruling("{} adds no weapon.", stunt)
        land(play, Hit(strike.who, target, weapon, None, strike.flags), throw.total)


def _saved(play: Play, strike: Strike, save: SavingThrow, roll: AttemptRoll) -> None:
    weapon, target, result = strike.weapon, roll.attempt.who, roll.result
    failed = result.outcome == "failure"
    play.result(result.total, "hit" if failed else "miss")
    record_roll(play, roll)
    harmful = weapon.damage and (failed or save.half)
    amount = play.dice.amount(weapon.damage or "0", "Damage").total if harmful else 0
    share = plain_damage(amount, weapon.tags) if harmful else None
    margin = (save.target or result.total) - result.throws[-1].total
    if target.is_group and harmful:  # Each point fells a mook.
        hurt(play, target, amount // (2 - failed), tags=weapon.tags)
        share = None
    blow = follow_save(play, target, _threat(strike), share, passed=not failed, margin=margin)
    setback = Setback(
        what=f"resisting {weapon.name}", blow=blow, secret=play.secret or strike.who.hidden
    )
    note_roll(target, setback if failed else None)


def _describe(board: Board, who: Combatant, weapon: Attack) -> str:
    if weapon.save and is_saved_against(weapon):
        return f"save {weapon.save.target or 'opposed'}"
    words = [str(attack_pool(board, AttackRequest(who, (), weapon)))]
    if weapon.damage not in (None, "0") and not who.is_group:
        words.append(f"dmg\xa0{weapon.damage}")
    if weapon.times != "1":
        words.append(f"×{weapon.times}")
    if reach := range_of(board, who, weapon):
        words.append(f"{reach}m")
    words += [rider for rider in ("area", "poison", "grip", "swallow") if getattr(weapon, rider)]
    return " ".join(words)


COMBAT = Combat(
    request=Strike,
    prepare=_prepare,
    attempts=_attempts,
    resolve=_resolve,
    describe=_describe,
    rolls_saves=True,
    is_melee=is_close,
    margin_harms=True,
)
