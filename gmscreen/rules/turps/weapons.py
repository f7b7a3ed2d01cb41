"""The dice of an attack. A weapon with `damage` shoots; any other adds `bonus`."""

from dataclasses import dataclass
from functools import partial

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Score
from gmscreen.dice.nodes import bounds, dice_in
from gmscreen.dice.notation import parse
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.hearing import heard
from gmscreen.rules.core.requests import AttackRequest
from gmscreen.rules.core.roll_changes import Changes, attack_changes
from gmscreen.rules.core.weapons import ability_names
from gmscreen.rules.turps.content import numbers
from gmscreen.rules.turps.pools import Hand, stat_hand, with_effects

HARMS = ("hurt", "major")


@dataclass(frozen=True, eq=False, repr=False)
class Strike(AttackRequest):
    skill: str = ""
    dice: int = 0
    luck: int = 0
    boost: int = 0  # Luck on a shot's damage
    defend: int = 0  # the target's Luck
    cost: int | None = None  # what a hurt PC loses, if the GM has said
    difficulty: int | None = None  # of a shot
    dodge: bool = False
    dodge_total: int | None = None
    guard: str = ""  # the weapon that the target fights back with

    def hand(self, board: Board, target: Combatant | None = None) -> Hand:
        """The attacker's dice, before Luck. Hand to hand, they are the damage too."""
        who, changes = self.who, attack_changes(board, self, target)
        hand = with_effects(weapon_hand(board, who, self.weapon, self.skill), "attacks")
        if who.is_group and board.house_rule("gang-up"):
            more = max(0, self.many - 1) // max(1, numbers(board).goons_per_die)
            hand = hand.plus(min(numbers(board).most_goon_dice, more), "for numbers")
        if not self.weapon.damage:
            changes = changes._replace(applied=changes.applied + self.dealt(board, target).applied)
        return hand.changed(changes).plus(self.dice, "extra")

    def dealt(self, board: Board, target: Combatant | None) -> Changes:
        """What triggers add to its damage."""
        names = partial(ability_names, board, self.weapon, self.flags)
        found = heard(board, "damage", self.who, target, self.weapon, names)
        return Changes(tuple((each.name, each) for each in found if not each.optional))


def damage_dice(weapon: Attack) -> int:
    """A gun's damage is a number of d6, written `4d6` or `4`."""
    node = parse(weapon.damage or "0")
    return sum(each.number for each in dice_in(node)) or bounds(node)[0]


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


def severity(board: Board, winner: Score, loser: Score) -> str:
    return "major" if winner.total > numbers(board).major_times * loser.total else "hurt"
