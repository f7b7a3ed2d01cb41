"""The die and its bonuses, for each kind of roll."""

from collections.abc import Sequence

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Pool
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.requests import AttackRequest, Threat
from gmscreen.rules.core.roll_changes import Changes, attack_changes, gives, roll_changes
from gmscreen.rules.core.skills import find_skill, skill_choices, skill_entry
from gmscreen.rules.core.weapons import UNARMED
from gmscreen.rules.onedice.content import ABILITIES, numbers
from gmscreen.text import titled

SIGNATURE = "signature-weapon"
VERDICTS = ("advantage", "disadvantage")


def rating(who: Combatant, skill: str) -> int:
    """A speciality serves for its skill, Drive (Chariot) for Drive, and the skill for it."""
    general = skill.split("-")[0]
    near = [n for name, n in who.skills.items() if name == general or name.startswith(f"{skill}-")]
    return int(who.skills.get(skill, max(near, default=0)))


def read_what(board: Board, people: Sequence[Combatant], typed: str) -> tuple[str, str]:
    """The ability and the skill. A skill that the packs lack goes with Clever."""
    ability, skill = find_skill(board, people, typed, ABILITIES)
    return ability or ("clever" if skill else ""), skill


def with_changes(board: Board, who: Combatant, pool: Pool, changes: Changes) -> Pool:
    return changes.on(pool.plus(who.modifier("rolls"), "for effects"), numbers(board).advantage)


def skill_pool(
    board: Board,
    who: Combatant,
    ability: str,
    skill: str = "",
    foe: Combatant | None = None,
    threat: Threat | None = None,
) -> Pool:
    """With a threat it is a save, and otherwise a check."""
    stats, pool = board.stats(who), Pool(numbers(board).die, label=who.name)
    if who.is_group:
        pool = pool.plus(stats["else"], "Everything Else")
    else:
        pool = pool.plus(stats.get(ability, 0), titled(ability))
        pool = pool.plus(rating(who, skill), titled(skill)).plus(who.modifier(skill), "gear")
    changes = roll_changes(board, "save" if threat else "check", who, (ability, skill), foe, threat)
    return with_changes(board, who, pool, changes)


def attack_ability(board: Board, weapon: Attack) -> str:
    skill = skill_entry(board, weapon.skill) if weapon.skill else None
    return weapon.ability or (skill.ability if skill else "strong")


def attack_pool(
    board: Board, use: AttackRequest, target: Combatant | None = None, abilities: Sequence[str] = ()
) -> Pool:
    who, weapon, stats, figures = use.who, use.weapon, board.stats(use.who), numbers(board)
    pool = Pool(figures.die, label=who.name)
    if who.is_group:
        pool = pool.plus(stats["combat"], "Combat")
        pool = pool.plus(use.many // figures.mooks_per_bonus, f"for {use.many}")
    else:
        for ability in abilities or [attack_ability(board, weapon)]:
            pool = pool.plus(stats.get(ability, 0), titled(ability))
        if weapon.bonus is None:
            # Signature Weapon serves for whichever weapon the GM hands to someone who has it.
            unskilled = weapon.id != UNARMED and not rating(who, weapon.skill)
            skill = SIGNATURE if unskilled and SIGNATURE in who.skills else weapon.skill
            pool = pool.plus(rating(who, skill), titled(skill)).plus(who.modifier(skill), "gear")
        else:  # The book prints these ratings as skills, so `set Wolf bite=5` changes one.
            typed = (who.skills.get(name) for name in (weapon.id, *weapon.aliases))
            pool = pool.plus(int(next(filter(None, typed), weapon.bonus)), weapon.name)
    pool = pool.plus(who.modifier("attacks"), "for effects")
    return with_changes(board, who, pool, attack_changes(board, use, target))


def with_edge(board: Board, pool: Pool, flags: Sequence[str]) -> Pool:
    """One adjustment a roll: a flag adds nothing to a trigger that gives the same."""
    better, worse = (each in flags and not gives(pool, each) for each in VERDICTS)
    edge = (better - worse) * numbers(board).advantage
    return pool.plus(edge, "advantage" if edge > 0 else "disadvantage")


def initiative(board: Board, who: Combatant) -> Pool:
    name, title = ("else", "Everything Else") if who.is_group else ("quick", "Quick")
    pool = Pool(numbers(board).die, label=f"Initiative for {who.name}")
    pool = pool.plus(board.stats(who).get(name, 0), title)
    return roll_changes(board, "initiative", who, [name]).on(pool, numbers(board).advantage)


def _bonuses(board: Board, people: list[Combatant], name: str) -> str:
    what = read_what(board, people, name)
    return "  ".join(f"{who.name} {skill_pool(board, who, *what)}" for who in people[:6])


what_choices = skill_choices(ABILITIES, _bonuses)
