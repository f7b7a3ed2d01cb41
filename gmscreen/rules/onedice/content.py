"""The sections and figures that only OneDice packs have."""

from typing import Literal

from gmscreen.content.base import DiceText, Entry, Key, Keys, Model, Number
from gmscreen.rules.core.play import Board

ABILITIES = ("strong", "clever", "quick")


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


def numbers(board: Board) -> Numbers:
    return board.content.numbers(Numbers)
