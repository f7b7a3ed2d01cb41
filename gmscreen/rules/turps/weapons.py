"""The dice and the checks of an attack. A weapon with `damage` shoots; any other adds `bonus`."""

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Check, Pool, Score
from gmscreen.dice.notation import bounds, dice_in, parse
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.play import Board
from gmscreen.rules.core.weapons import weapons_by, weapons_of
from gmscreen.rules.turps.content import numbers
from gmscreen.rules.turps.pools import Hand, stat_hand, with_effects
from gmscreen.rules.turps.sheet import tie

HARMS = ("hurt", "major")
BARE_HANDS = Attack(name="Unarmed")


def damage_dice(weapon: Attack) -> int:
    """A gun's damage is a number of d6, written `4d6` or `4`."""
    node = parse(weapon.damage or "0")
    return sum(each.number for each in dice_in(node)) or bounds(node)[0]


def describe(weapon: Attack) -> str:
    return f"damage {damage_dice(weapon)}d6" if weapon.damage else f"{weapon.bonus or 0:+} dice"


weapon_choices = weapons_by(describe)


def weapon_hand(board: Board, who: Combatant, weapon: Attack, skill: str = "") -> Hand:
    """A skill named after the weapon counts too. A gun's own dice do not help to hit."""
    figures = numbers(board)
    if weapon.damage:
        usual = [weapon.skill] if weapon.skill else figures.shot_skills
    else:
        usual = [weapon.skill, *figures.melee_skills]
    stat = weapon.ability or ("moves" if weapon.damage else "muscle")
    skills = [skill] if skill else [weapon.id, *usual]
    hand = stat_hand(board, who, str(who.skills.get(skill, stat)), *skills)
    return hand.plus(weapon.bonus or 0, weapon.name)


def attack_hand(board: Board, who: Combatant, weapon: Attack, skill: str = "") -> Hand:
    hand, figures = with_effects(weapon_hand(board, who, weapon, skill), "attacks"), numbers(board)
    if who.is_group and board.house_rule("gang-up"):
        extra = max(0, who.count - 1) // max(1, figures.goons_per_die)
        hand = hand.plus(min(figures.most_goon_dice, extra), "for numbers")
    return hand


def guard(board: Board, who: Combatant) -> Attack:
    """What `who` fights back with: whichever hand weapon gives the most dice."""
    held = [weapon for weapon in weapons_of(board, who) if not weapon.damage]
    return max(held, key=lambda each: weapon_hand(board, who, each).count, default=BARE_HANDS)


def severity(board: Board, winner: Score, loser: Score) -> str:
    return "major" if winner.total > numbers(board).major_times * loser.total else "hurt"


def melee_check(board: Board, who: Combatant, mine: Pool, target: Combatant, theirs: Pool) -> Check:
    """A miss is a lost exchange, in which the attacker is the one hurt."""
    on_tie = {"success": "hurt", "failure": "miss", "draw": "draw"}[tie(who, target)]

    def judge(attack: Score, defence: Score) -> str:
        if attack.total == defence.total:
            return on_tie
        return severity(board, attack, defence) if attack.total > defence.total else "miss"

    return Check("", (mine, theirs), judge, HARMS)


def hit_check(pool: Pool, difficulty: int, dodge: Pool | None = None) -> Check:
    def judge(shot: Score, *dodged: Score) -> str:
        return "hit" if shot.total >= difficulty + sum(each.total for each in dodged) else "miss"

    return Check("", (pool, dodge) if dodge else (pool,), judge, ("hit",))


def damage_check(board: Board, damage: Hand, muscle: Hand) -> Check:
    """A PC wins a tie against an NPC. Any other tie goes to the target."""
    wins_tie = tie(damage.who, muscle.who) == "success"

    def judge(dealt: Score, resisted: Score) -> str:
        harms = dealt.total > resisted.total or (wins_tie and dealt.total == resisted.total)
        return severity(board, dealt, resisted) if harms else "resisted"

    return Check("", (damage.pool(), muscle.pool()), judge, HARMS)
