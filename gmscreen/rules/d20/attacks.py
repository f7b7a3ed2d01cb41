"""An attack, decided by rolls to hit or by the targets' saves."""

from dataclasses import dataclass

from gmscreen.content.gear import Attack, Item
from gmscreen.content.specials import Spellcasting
from gmscreen.content.spells import Spell
from gmscreen.content.usage import without_brackets
from gmscreen.dice.check import Check, Pool, Score
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Combat, Play
from gmscreen.rules.core.requests import MOST_ROLLS, AttackRequest, Attempt, AttemptRoll, Threat
from gmscreen.rules.core.roll_changes import attack_changes, unless_failed
from gmscreen.rules.core.shares import going_round
from gmscreen.rules.core.weapons import UNARMED, is_rolled_to_hit, is_saved_against
from gmscreen.rules.d20.concentration import concentrate
from gmscreen.rules.d20.conditions import warn_of_conditions
from gmscreen.rules.d20.content import ability_named, numbers
from gmscreen.rules.d20.defences import warn_of_conditional_defences
from gmscreen.rules.d20.hits import critical_faces, land
from gmscreen.rules.d20.options import CRIT, HALF
from gmscreen.rules.d20.pools import (
    ability_bonus,
    aside,
    attack_bonus,
    d20_pool,
    damage_dice,
    save_dc,
    swings,
)
from gmscreen.rules.d20.saves import resolve_saves, save_attempts
from gmscreen.text import titled


@dataclass(frozen=True, eq=False, repr=False)
class Strike(AttackRequest):
    """What is None comes from the weapon and the sheets."""

    damage: str | None = None
    bonus: int | None = None
    ac: int | None = None
    times: int | None = None


def _threat(board: Board, strike: Strike) -> Threat | None:
    who, weapon, save = strike.who, strike.weapon, strike.weapon.save
    if not (save and is_saved_against(weapon)):
        return None
    abilities = [ability_named(each) or each for each in save.abilities] or ["dex"]
    dc = save.target or save_dc(board, who, weapon.ability or abilities[0])
    harm = weapon.damage, weapon.tags, save.half, weapon.inflicts
    rolling = strike.flags, strike.modifier, strike.caught
    return Threat(without_brackets(weapon.name), abilities, dc, *harm, who, *rolling, weapon)


def _prepare(play: Play, strike: Strike) -> Strike:
    """Settles the damage dice and the number of attacks. Every member of a group attacks."""
    who, times, saves = strike.who, strike.times, is_saved_against(strike.weapon)
    damage = strike.damage or damage_dice(play, who, strike.weapon)
    if damage != (weapon := strike.weapon).damage:
        weapon = weapon.model_copy(update={"damage": damage})

    def warn() -> None:
        warn_of_conditions(play, strike, aimed=not saves)
        is_blank = who.stats.keys().isdisjoint(("spell-dc", "int", "wis", "cha"))
        if (
            isinstance(weapon, Spell)
            and who.kind == "pc"
            and is_blank
            and "item" not in weapon.values
        ):
            text = "{} has no spell DC, so {} stands in. To give one: set {} spell-dc=N."
            play.warn(text, who, weapon.values.get("dc", ""), who.tag)
        if damage if saves else HALF.name not in strike.flags:
            warn_of_conditional_defences(play, strike.targets, weapon.tags, by_weapon=not saves)

    play.for_the_log(warn)
    if not saves:
        times = times or _how_many(play, strike)
        if times > MOST_ROLLS:
            raise Refusal(f"That is over the limit of {MOST_ROLLS} attacks at once. Give times=.")
    return strike.but(weapon=weapon, times=times)


def _how_many(play: Play, strike: Strike) -> int:
    return strike.who.count * play.dice.amount(strike.weapon.times, "Attacks").total


def with_swings(who: Combatant, weapon: Attack) -> Attack:
    times = swings(who, weapon)
    return weapon if times == weapon.times else weapon.model_copy(update={"times": times})


def one_by_one(play: Play, strike: Strike) -> list[Strike]:
    if strike.who.count == 1 and swings(strike.who, strike.weapon) == "1":
        return [strike]
    if "swings" in strike.who.stats:
        strike = strike.but(weapon=with_swings(strike.who, strike.weapon))
    return [strike.but(times=1)] * min(MOST_ROLLS, _how_many(play, strike))


def _attempts(board: Board, strike: Strike) -> list[Attempt]:
    """Several attacks go round the targets in turn. An area has one roll for them all."""
    if threat := _threat(board, strike):
        return save_attempts(board, strike.targets, threat)
    who, targets, modifier = strike.who, strike.targets, strike.modifier
    bonus = attack_bonus(board, who, strike.weapon) if strike.bonus is None else strike.bonus
    if bonus is None and modifier.number:  # It is the bonus, so a called total already has it.
        bonus, modifier = modifier.number, modifier._replace(number=0)

    def pool(target: Combatant) -> Pool:
        dice = d20_pool(who, bonus, "to hit", strike.flags, attack_changes(board, strike, target))
        dice = dice.plus(who.modifier("attacks"), "effects")
        return dice.modified(modifier) if modifier else dice

    if len(targets) == 1 and (strike.times or 1) == 1:
        return [_to_hit(board, strike, targets[0], pool(targets[0]), 1)]
    shared = pool(targets[0]) if strike.weapon.area else None
    times = 1 if shared else strike.times or 1
    aimed = list(going_round(board, strike, times))
    return [_to_hit(board, strike, each, shared or pool(each), aimed.count(each)) for each in aimed]


def _to_hit(board: Board, strike: Strike, target: Combatant, pool: Pool, times: int) -> Attempt:
    """Equal or beat AC. With no AC, only a natural 1 or 20 decides."""
    who, ac = strike.who, board.stats(target).get("ac") if strike.ac is None else strike.ac

    crits = critical_faces(who, strike.weapon)

    def judge(score: Score) -> str:
        if score.natural in crits or CRIT.name in strike.flags:
            return "hit"
        if score.natural == 1:
            return "miss"
        return "" if ac is None else "hit" if score.total >= ac else "miss"

    check = Check("", (pool,), judge, () if ac is None else ("hit",))
    check = unless_failed(check, "miss", "hit") if pool.causes else check
    attempt = Attempt(who, "attack", "", check, target, needs=ac)
    return board.worded(attempt, lambda: _worded(attempt, strike.weapon, target, ac, times))


def _worded(
    bare: Attempt, weapon: Attack, target: Combatant, ac: int | None, times: int
) -> Attempt:
    who, pool = bare.who, bare.check.pools[0]
    what = "" if weapon.id in (UNARMED, "attack") else without_brackets(weapon.name)
    against = ("an unknown AC" if ac is None else f"AC {ac}") + aside(pool)
    how = (f" {times} times" if times > 1 else "") + (what and f" with {what}")
    title = f"{who.name} {who.agree('attacks', 'attack')} {target.name}{how}"
    bare.check.title = f"{title}, {pool.bonus:+}{pool.added_dice} vs {against}"
    return bare._replace(what=what, against=against)


def _resolve(play: Play, strike: Strike, rolls: list[AttemptRoll]) -> None:
    if threat := _threat(play, strike):
        first = rolls[0].result
        play.tell("{:use} {}.", strike.who, threat)
        play.result(first.total, "hit" if first.outcome == "failure" else "miss")
        resolve_saves(play, threat, rolls)
        return
    for target in strike.targets:
        own = [it for it in rolls if it.attempt.target is target] if strike.targets[1:] else rolls
        land(play, strike, target, own, strike.member)


def _describe(board: Board, who: Combatant, weapon: Attack) -> str:
    if threat := _threat(board, Strike(who, (), weapon)):
        roll = f"{titled(threat.abilities[0])} {threat.dc}"
    else:
        bonus = attack_bonus(board, who, weapon) if is_rolled_to_hit(weapon) else None
        roll = "" if bonus is None else f"{bonus:+}"
    times = "" if (many := swings(who, weapon)) == "1" else f"×{many}"
    damage = damage_dice(board, who, weapon) or ""
    return " ".join(filter(None, (roll, "for" if damage.isdigit() else "", damage, times)))


def _casting(board: Board, who: Combatant, casting: Spellcasting) -> tuple[int, int, int]:
    """With no ability named it is their best of the mind, or else follows from their DC."""
    stats, base = board.stats(who), numbers(board).dc_base
    minds = [each for each in ("int", "wis", "cha") if each in stats]
    ability = ability_named(casting.ability) or max(minds, key=stats.__getitem__, default="")
    dc = stats.get("spell-dc", casting.dc)
    dc = dc or (base + casting.bonus if casting.bonus else save_dc(board, who, ability))
    modifier = ability_bonus(board, who, ability) if ability else dc - save_dc(board, who, "")
    return casting.bonus or dc - base, dc, modifier or 0


def _is_melee(board: Board, weapon: Attack) -> bool | None:
    """Older games and imports kept no range: there the packs' weapon or the text tells."""
    known = board.content[Item].get(weapon.id)
    said = weapon.notes[:200].lower()
    if "melee" in said or isinstance(weapon, Spell):
        return "melee" in said or (isinstance(weapon, Spell) and weapon.reach.lower() == "touch")
    return False if said.startswith("ranged") or (known and known.range) else None


COMBAT = Combat(
    request=Strike,
    prepare=_prepare,
    attempts=_attempts,
    resolve=_resolve,
    describe=_describe,
    casting=_casting,
    rolls_saves=True,
    is_melee=_is_melee,
    guards=("ac",),
    by_member=True,
    concentrate=concentrate,
)
