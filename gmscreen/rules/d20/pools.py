"""What each kind of roll adds to the d20, and when it has advantage."""

import re
from collections.abc import Sequence
from dataclasses import replace

from gmscreen.content.gear import Attack
from gmscreen.content.spells import Spell
from gmscreen.dice.check import Pool
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import costs_of
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.mounts import runner
from gmscreen.rules.core.requests import Threat
from gmscreen.rules.core.roll_changes import Changes, roll_changes
from gmscreen.rules.core.skills import skill_entry
from gmscreen.rules.core.verb import Option
from gmscreen.rules.core.weapons import is_ordinary, is_rolled_to_hit
from gmscreen.rules.d20.conditions import conditions_of, is_charmed_by
from gmscreen.rules.d20.content import ABILITIES, numbers
from gmscreen.text import titled

EDGES = (
    Option("advantage", "roll two d20 and keep the higher", aliases=("adv",)),
    Option("disadvantage", "roll two d20 and keep the lower", aliases=("dis",)),
    Option("straight", "one d20, whatever the conditions say"),
)
STYLES = ("archery", "defence", "duelling", "great-weapon", "protection", "two-weapon")
TWO_HANDED, OFF_HAND = "two-handed", "off-hand"  # tags of a weapon, as it is used
DICE = {"advantage": "2d20kh1", "disadvantage": "2d20kl1"}


def modifier(score: int) -> int:
    return (score - 10) // 2


def d20_pool(
    who: Combatant,
    bonus: int | None,
    what: str,
    flags: Sequence[str],
    changes: Changes,
    favour: str = "",
) -> Pool:
    pool = Pool("d20", loose=bonus is None).plus(bonus or 0, what)
    return with_edge(pool.plus(who.modifier("rolls"), "effects"), flags, changes, favour)


def with_edge(pool: Pool, flags: Sequence[str], changes: Changes, favour: str = "") -> Pool:
    """Any advantage and any disadvantage cancel. The label says which there is, and why.

    `favour` is a reason for advantage that no trigger gives.
    """
    if not (flags or favour or any(changes)):
        return pool
    given = {why: edge for edge in DICE for why in changes.giving(edge)}
    given |= {favour: "advantage"} if favour else {}
    pool, edges = changes.on(pool), {*given.values(), *(flag for flag in flags if flag in DICE)}
    edges -= {"advantage"} if changes.giving("no-advantage") else set()
    given = {why: edge for why, edge in given.items() if edge in edges}
    if "straight" in flags or not edges:
        return pool
    if len(edges) > 1:
        why = f": {', '.join(given)}" if given else ""
        return replace(pool, label=f"advantage and disadvantage cancel{why}")
    edge = edges.pop()
    return replace(pool, dice=DICE[edge], label=f"{edge}: {', '.join(given)}" if given else edge)


def aside(pool: Pool) -> str:
    return f" ({pool.label})" if pool.label else ""


def ability_bonus(board: Board, who: Combatant, ability: str) -> int | None:
    score = board.stats(who).get(ability) if ability in ABILITIES else None
    return None if score is None else modifier(score)


def check_pool(
    board: Board,
    who: Combatant,
    what: str,
    flags: Sequence[str] = (),
    foe: Combatant | None = None,
    threat: Threat | None = None,
) -> Pool:
    """`what` is an ability, a skill or nothing. A skill on the sheet is the whole bonus."""
    skill = skill_entry(board, what) if what else None
    ability, bonus = skill.ability if skill else what, who.skills.get(what)
    if not isinstance(bonus, int):
        bonus = ability_bonus(board, who, ability)
        bonus = bonus if bonus is None else bonus + who.stats.get("untrained", 0)
    elif ability in who.stats and (who.items or who.effects):  # They may have changed the score.
        bonus += (ability_bonus(board, who, ability) or 0) - modifier(who.stats[ability])
    favour = (
        "has charmed them" if foe and ability == "cha" and is_charmed_by(board, foe, who) else ""
    )
    training = "training" if what in who.skills else ""
    changes = roll_changes(board, "check", who, (ability, what, training), foe, threat)
    pool = d20_pool(who, bonus, titled(what), flags, changes, favour)
    least = training and who.stats.get("least-face")
    return replace(pool, dice=f"max({least},{pool.dice})") if least else pool


def save_name(ability: str) -> str:
    return f"{titled(ability)} save".strip()


def save_pool(
    board: Board,
    who: Combatant,
    ability: str,
    flags: Sequence[str] = (),
    threat: Threat | None = None,
) -> Pool:
    bonus = board.stats(who).get(f"{ability}-save", ability_bonus(board, who, ability))
    changes = roll_changes(board, "save", who, (ability,), threat=threat)
    return d20_pool(who, bonus, save_name(ability), flags, changes)


def _weapon_ability_bonus(board: Board, who: Combatant, weapon: Attack) -> int | None:
    abilities = ("str", "dex") if "finesse" in weapon.tags else (weapon.ability,)
    known = (ability_bonus(board, who, ability) for ability in abilities)
    return max((bonus for bonus in known if bonus is not None), default=None)


def _proficiency(board: Board, who: Combatant) -> int:
    return board.stats(who).get("proficiency", numbers(board).proficiency)


def styles_of(who: Combatant) -> list[str]:
    return who.details.get("style", "").split(", ")


def _is_shot(weapon: Attack) -> bool:
    return bool(weapon.range) and not weapon.melee


def swings(who: Combatant, weapon: Attack) -> str:
    """How often a weapon strikes in one action. Extra Attack is for plain ones."""
    many = who.stats["swings"] + who.modifier("swings") if "swings" in who.stats else 1
    if many < 2 or weapon.times != "1" or weapon.routine:
        return weapon.times
    slow = isinstance(weapon, Spell) or weapon.area or {"loading", OFF_HAND} & {*weapon.tags}
    plain = is_ordinary(weapon) and is_rolled_to_hit(weapon) and not costs_of(weapon)
    return str(many) if plain and not slow and _is_a_weapon(weapon) else "1"


def _is_a_weapon(weapon: Attack) -> bool:
    return getattr(weapon, "kind", "weapon") == "weapon"


def attack_bonus(board: Board, who: Combatant, weapon: Attack) -> int | None:
    """The sheet's, else the attack's own, else the weapon's ability with proficiency."""
    own = None if isinstance(weapon, Spell) else board.stats(who).get("attack-bonus")
    bonus = weapon.bonus if own is None else own
    if bonus is None and (ability := _weapon_ability_bonus(board, who, weapon)) is not None:
        aim = 2 if _is_shot(weapon) and "archery" in styles_of(who) else 0
        bonus = ability + _proficiency(board, who) + aim
    plus = weapon.values.get("plus", "").lstrip("+")
    return bonus + int(plus) if plus.isdigit() and bonus is not None else bonus


def damage_dice(board: Board, who: Combatant, weapon: Attack) -> str | None:
    """A creature's own attack is complete as written. A weapon adds its ability."""
    own = weapon.id in [each.id for each in who.attacks]
    bonus = None if own else _weapon_ability_bonus(board, who, weapon)
    if bonus is None or not (dice := weapon.damage):
        return weapon.damage
    styles = styles_of(who)
    if OFF_HAND in weapon.tags:
        bonus = bonus if "two-weapon" in styles else min(0, bonus)
    elif TWO_HANDED in weapon.tags and "great-weapon" in styles and not _is_shot(weapon):
        dice = re.sub(r"^\d*d\d+\b", r"\g<0>r<=2", dice)
    elif "duelling" in styles and not (
        {TWO_HANDED, "bare-handed"} & {*weapon.tags} or _is_shot(weapon)
    ):
        bonus += 2
    if magic := re.fullmatch(r"([^+-]+)\+(\d+)", dice):
        dice, bonus = magic[1], bonus + int(magic[2])
    return f"{dice}{bonus:+}" if bonus else dice


def save_dc(board: Board, who: Combatant, ability: str) -> int:
    """Of a save that `who` forces."""
    bonus = ability_bonus(board, who, ability) or 0
    return numbers(board).dc_base + _proficiency(board, who) + bonus


def chase_pool(board: Board, who: Combatant) -> Pool:
    """The better running skill, and a bonus for walking speed. A mount's, for its rider."""
    figures, who = numbers(board), runner(board, who)
    pools = (check_pool(board, who, skill) for skill in figures.chase_skills)
    pool = max(pools, key=lambda pool: (not pool.loose, pool.bonus))
    feet = re.search(r"\d{1,4}", who.details.get("speed", ""))
    speed = int(feet[0]) if feet else figures.usual_speed
    slowed = {each.speed for each in conditions_of(board, who)}
    spare = (
        0 if "none" in slowed else speed // 2 if "half" in slowed else speed
    ) - figures.usual_speed
    return pool.plus(spare // max(1, figures.feet_per_chase_bonus), "speed")
