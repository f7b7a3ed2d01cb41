"""The sections and figures that only OneDice packs have."""

from typing import Literal, TypeVar

from gmscreen.content.base import DiceText, Entry, Key, Keys, Model, Number
from gmscreen.content.gear import Attack
from gmscreen.content.triggers import Triggers
from gmscreen.rules.core.contract import Board

E = TypeVar("E", bound=Entry)

ABILITIES = ("strong", "clever", "quick")
IMPROVEMENT = "improvement-points"  # the house rule

# Effects that a rule gives or looks for.
MOVING, BUSY, SURPRISED = "moving", "busy", "surprised"
GRIPPED, SWALLOWED, WEBBED = "gripped", "swallowed", "webbed"


class Grade(Entry):
    """A word for a group's quality, such as `tough`."""

    stats: dict[Key, Number]


class Stunt(Entry):
    cost: Number
    does: Literal["succeed", "attack", "avoid-damage", "avoid-death", "cancel", "slip", "story"]
    attacks: Number = 1
    abilities: Keys = []  # added to the roll to hit, in place of the usual one
    damage: DiceText | None = None  # dealt with no roll to hit
    adds_weapon: bool = False


class Template(Entry):
    """A ready set of skills. What is left of the skill points is free."""

    skills: dict[Key, Number] = {}
    either: dict[Key, Number] = {}  # one of these: the first, unless another is given


class Award(Entry):
    least: Number
    most: Number
    track: Literal["xp", "ip"] = "xp"
    per_level: bool = False  # multiplied by the character's level


class Power(Entry):
    """One of a kaiju's powers. One that changes no number shows as a reminder."""

    picks: Number = 1
    stats: dict[Key, Number] = {}
    skills: dict[Key, Number] = {}
    attack: Attack | None = None
    poison: DiceText | None = None  # added to its close attacks
    triggers: Triggers = []


class Numbers(Model):
    die: DiceText
    ability: Number  # of someone made with only a name
    health_per_strong: Number
    defence_per_point: Number
    move_per_quick: Number
    stunt_points: Number
    advantage: Number
    dying_rounds: Number
    rest_hours: Number  # for each point of Health
    hours_between_treatments: Number
    medicine: dict[Number, DiceText]  # healing, by target number
    mooks_per_bonus: Number
    margin_per_mook: Number
    lucky_face: Number
    ability_points: Number
    best_starting_ability: Number
    skill_points: Number
    best_starting_skill: Number
    levels: list[Number]  # the experience that each level takes, from the second
    cost_per_skill_level: Number  # in Improvement Points
    cost_per_ability_level: Number
    cost_of_new_skill: Number
    kaiju_ability: Number  # of one made with only a name
    kaiju_picks: Number


def fitting(board: Board, section: type[E], typed: str) -> list[E]:
    """The entries that a half-typed word could mean, for a menu."""
    index = board.content[section]
    return [index[card.id] for card in index.matches(typed)]


def numbers(board: Board) -> Numbers:
    return board.content.numbers(Numbers)
