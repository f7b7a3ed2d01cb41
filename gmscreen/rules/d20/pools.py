"""What each kind of roll adds to the d20, and when it has advantage."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Pool
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.skills import skill_entry
from gmscreen.rules.core.verb import Option
from gmscreen.rules.d20.conditions import conditions_of, is_charmed_by
from gmscreen.rules.d20.content import ABILITIES, numbers
from gmscreen.rules.d20.inspiration import INSPIRED
from gmscreen.text import titled

EDGES = (
    Option("advantage", "roll two d20 and keep the higher", aliases=("adv",)),
    Option("disadvantage", "roll two d20 and keep the lower", aliases=("dis",)),
    Option("straight", "one d20, whatever the conditions say"),
)
_DICE = {"advantage": "2d20kh1", "disadvantage": "2d20kl1"}
Reasons = Mapping[str, str | None]  # the edge that each cause gives, if any


def modifier(score: int) -> int:
    return (score - 10) // 2


def d20_pool(
    who: Combatant, bonus: int | None, what: str, flags: Sequence[str], reasons: Reasons
) -> Pool:
    pool = Pool("d20", loose=bonus is None).plus(bonus or 0, what)
    return with_edge(pool.plus(who.modifier("rolls"), "effects"), flags, reasons)


def with_edge(pool: Pool, flags: Sequence[str], reasons: Reasons) -> Pool:
    """Any advantage and any disadvantage cancel. The label says which there is, and why."""
    if not (flags or reasons):
        return pool
    given = {why: edge for why, edge in reasons.items() if edge in _DICE}
    edges = {*given.values(), *(flag for flag in flags if flag in _DICE)}
    if "straight" in flags or not edges:
        return pool
    if len(edges) > 1:
        return replace(pool, label="advantage and disadvantage cancel")
    edge = edges.pop()
    return replace(pool, dice=_DICE[edge], label=f"{edge}: {', '.join(given)}" if given else edge)


def aside(pool: Pool) -> str:
    return f" ({pool.label})" if pool.label else ""


def ability_bonus(board: Board, who: Combatant, ability: str) -> int | None:
    score = board.stats(who).get(ability) if ability in ABILITIES else None
    return None if score is None else modifier(score)


def check_pool(
    board: Board, who: Combatant, what: str, flags: Sequence[str] = (), foe: Combatant | None = None
) -> Pool:
    """`what` is an ability, a skill or nothing. A skill on the sheet is the whole bonus."""
    skill = skill_entry(board, what) if what else None
    ability, bonus = skill.ability if skill else what, who.skills.get(what)
    if not isinstance(bonus, int):
        bonus = ability_bonus(board, who, ability)
    reasons = {each.name: each.checks for each in conditions_of(board, who)}
    if foe and ability == "cha" and is_charmed_by(board, foe, who):
        reasons["has charmed them"] = "advantage"
    return d20_pool(who, bonus, titled(what), flags, reasons)


def standing_edges(board: Board, who: Combatant) -> Reasons:
    """For initiative and passive scores, which inspiration is not spent on."""
    return {each.name: each.checks for each in conditions_of(board, who) if each.id != INSPIRED}


def passive_score(board: Board, who: Combatant, bonus: int) -> int:
    edges, figures = standing_edges(board, who).values(), numbers(board)
    edge = ("advantage" in edges) - ("disadvantage" in edges)
    return board.stats(who).get("passive", figures.passive + bonus) + edge * figures.passive_edge


def save_name(ability: str) -> str:
    return f"{titled(ability)} save".strip()


def save_pool(board: Board, who: Combatant, ability: str, flags: Sequence[str] = ()) -> Pool:
    bonus = board.stats(who).get(f"{ability}-save", ability_bonus(board, who, ability))
    reasons = {each.name: each.on_save(ability) for each in conditions_of(board, who)}
    return d20_pool(who, bonus, save_name(ability), flags, reasons)


def _weapon_ability_bonus(board: Board, who: Combatant, weapon: Attack) -> int | None:
    abilities = ("str", "dex") if "finesse" in weapon.tags else (weapon.ability,)
    known = (ability_bonus(board, who, ability) for ability in abilities)
    return max((bonus for bonus in known if bonus is not None), default=None)


def _proficiency(board: Board, who: Combatant) -> int:
    return board.stats(who).get("proficiency", numbers(board).proficiency)


def attack_bonus(board: Board, who: Combatant, weapon: Attack) -> int | None:
    """The sheet's, else the attack's own, else the weapon's ability with proficiency."""
    bonus = board.stats(who).get("attack-bonus", weapon.bonus)
    if bonus is None and (ability := _weapon_ability_bonus(board, who, weapon)) is not None:
        return ability + _proficiency(board, who)
    return bonus


def damage_dice(board: Board, who: Combatant, weapon: Attack) -> str | None:
    """A creature's own attack is complete as written. A weapon adds its ability."""
    own = weapon.id in [each.id for each in who.attacks]
    bonus = None if own else _weapon_ability_bonus(board, who, weapon)
    return f"{weapon.damage}{bonus:+}" if weapon.damage and bonus else weapon.damage


def save_dc(board: Board, who: Combatant, ability: str) -> int:
    """Of a save that `who` forces."""
    bonus = ability_bonus(board, who, ability) or 0
    return numbers(board).dc_base + _proficiency(board, who) + bonus


def chase_pool(board: Board, who: Combatant) -> Pool:
    """The better running skill, and a bonus for walking speed."""
    figures = numbers(board)
    pools = (check_pool(board, who, skill) for skill in figures.chase_skills)
    pool = max(pools, key=lambda pool: (not pool.loose, pool.bonus))
    feet = re.search(r"\d{1,4}", who.details.get("speed", ""))
    speed = int(feet[0]) if feet else figures.usual_speed
    slowed = {each.speed for each in conditions_of(board, who)}
    spare = (
        0 if "none" in slowed else speed // 2 if "half" in slowed else speed
    ) - figures.usual_speed
    return pool.plus(spare // max(1, figures.feet_per_chase_bonus), "speed")
