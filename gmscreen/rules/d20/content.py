"""The sections and figures that only d20 packs have."""

from typing import Literal

from gmscreen.content.base import DiceText, Key, Keys, Model, Number, Text
from gmscreen.content.gear import Inflict
from gmscreen.content.reference import Condition, Hazard
from gmscreen.rules.core.contract import Board

_NAMES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
ABILITIES = {name[:3].lower(): name for name in _NAMES}
Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
Edge = Literal["advantage", "disadvantage"]


class Affliction(Condition):
    """A condition, with what it does to the dice."""

    attacks: Edge | None = None  # the bearer's own
    attacked: Edge | None = None  # attacks on the bearer
    checks: Edge | None = None
    saves: dict[Ability, Edge | Literal["fails"]] = {}
    ask: Text = ""  # what the GM must judge when the bearer is attacked

    def on_save(self, ability: str) -> str | None:
        return next((does for save, does in self.saves.items() if save == ability), None)


class Danger(Hazard):
    """`target` is the DC, and `ability` the save. With no DC there is no save."""

    half: bool = True  # a success halves the damage instead of avoiding it
    inflicts: Inflict | None = None


class Minion(Model):
    ac: Number
    attack: Number
    damage: DiceText


class Numbers(Model):
    proficiency: Number
    passive: Number
    dc_base: Number  # of an attack's save that names no DC
    death_dc: Number
    death_saves: Number
    concentration_dc: Number
    usual_speed: Number
    feet_per_chase_bonus: Number
    minion: Minion
    damage_types: Keys
    weapon_types: Keys  # the damage types that a condition such as "nonmagical" is about
    weapon_tags: Keys  # tags that are no damage type
    xp: dict[Key, Number]  # by challenge rating
    chase_skills: Keys


def numbers(board: Board) -> Numbers:
    return board.content.numbers(Numbers)


def ability_named(typed: str) -> str | None:
    """`dex` or `dexterity`, or anything between."""
    key = typed.lower()
    fits = (short for short, name in ABILITIES.items() if name.lower().startswith(key))
    return next(fits, None) if len(key) >= 3 else None
