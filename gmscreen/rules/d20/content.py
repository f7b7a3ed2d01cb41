"""The sections and figures that only d20 packs have."""

import re
from fractions import Fraction
from functools import cached_property
from typing import Literal, Self

from gmscreen.content.base import DiceText, Key, Keys, Model, Names, Number, Text
from gmscreen.content.reference import Condition, Hazard
from gmscreen.content.triggers import Trigger
from gmscreen.content.usage import Count
from gmscreen.rules.core.contract import Board
from gmscreen.text import field_name

_NAMES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
ABILITIES = {name[:3].lower(): name for name in _NAMES}
Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
Edge = Literal["advantage", "disadvantage"]


class Drawbacks(Model):
    """What a condition, or one level of it, does to its bearer."""

    attacks: Edge | None = None  # the bearer's own
    checks: Edge | None = None
    saves: dict[Ability | Literal["all"], Edge | Literal["fails"]] = {}
    speed: Literal["half", "none"] | None = None
    halves_hp: bool = False  # the maximum
    fatal: bool = False


class Affliction(Drawbacks, Condition):
    attacked: Edge | None = None  # attacks on the bearer
    close: Edge | Literal["critical"] | None = None  # and those from within 5 feet
    far: Edge | None = None  # and those from further off
    ask: Text = ""  # what the GM must judge when the bearer is attacked
    ask_of_checks: Text = ""  # and when they make a check
    implies: Names = []  # other conditions, which hold while it does
    at_level: dict[Number, Drawbacks] = {}  # what each level adds
    resistances: Text = ""
    immunities: Text = ""
    condition_immunities: Names = []  # one that the bearer has already is suspended
    charms: bool = False  # whoever caused it has advantage on Cha checks, and is not attacked
    # It ends as the bearer's turn does, or if they or whoever caused it are incapacitated.
    ends_with: Literal["turn", "bearer", "source"] | None = None

    def at(self, level: int) -> Self:
        """With all that its levels add, up to this one."""
        reached = [each for n, each in sorted(self.at_level.items()) if n <= level]
        added = {name: getattr(each, name) for each in reached for name in each.model_fields_set}
        return self.model_copy(update=added) if added else self

    @cached_property
    def shorthand(self) -> list[Trigger]:
        found = [
            *_rules("attacked", self.attacked),
            *_rules("attacked", self.close, "close", f"{self.name} and close"),
            *_rules("attacked", self.far, "not close", f"{self.name} and far"),
        ]
        for level, own in {0: self, **self.at_level}.items():
            when = f"level >= {level}"
            found += _rules("attack", own.attacks, when)
            found += _rules(["check", "initiative"], own.checks, when)
            for ability, does in own.saves.items():
                rolled = when if ability == "all" else f"{when} and with.{ability}"
                found += _rules("save", "failure" if does == "fails" else does, rolled)
        return found


def _rules(
    at: str | list[str], gives: str | None, when: str | None = None, name: str = ""
) -> list[Trigger]:
    keys = {"at": at, "gives": gives, "when": when, "name": name}
    return [Trigger.model_validate(keys)] if gives else []


class Danger(Hazard):
    """`target` is the DC, and `ability` the save. With no DC there is no save."""

    rung_replaces_damage = False

    half: bool = True


class Minion(Model):
    ac: Number
    attack: Number
    damage: DiceText


class BudgetFigures(Model):
    """content/d20/srd/budget.yaml explains them."""

    thresholds: list[tuple[Number, Number, Number, Number]]
    crowds: list[Number]
    multipliers: list[float]
    small: Number
    large: Number
    minions: Count
    most_foes: Count
    most: dict[Number, Count]
    party: Keys
    never: Keys
    bands: list[Keys]


class Numbers(Model):
    budget: BudgetFigures
    proficiency: Number
    passive: Number
    passive_edge: Number  # added for advantage, and taken off for disadvantage
    dc_base: Number  # of an attack's save that names no DC
    death_dc: Number
    death_saves: Number
    concentration_dc: Number
    usual_speed: Number
    races: dict[Key, Number]  # with their speeds; the first whose words all fit counts
    feet_per_chase_bonus: Number
    minion: Minion
    damage_types: Keys
    weapon_types: Keys  # the damage types that a condition such as "nonmagical" is about
    weapon_tags: Keys  # tags that are no damage type
    xp: dict[Key, Number]  # by challenge rating
    levels: list[Number]  # the experience that each takes
    scores: list[Number]  # of a usual character, the best first
    spell_slots: list[list[Number]]  # by caster level, and then by their own
    pact_slots: list[Number]  # the levels that add one
    contests: dict[Key, Text]  # what opposes a skill, if not the same
    chase_skills: Keys
    creature_types: Keys


def numbers(board: Board) -> Numbers:
    return board.content.numbers(Numbers)


def rating(challenge: str) -> Fraction | None:
    found = re.search(r"\d{1,2}/[1-9]|\d{1,2}(?:\.\d{1,3})?", challenge)
    return Fraction(found[0]) if found else None


def worth(board: Board, challenge: str) -> int:
    """In experience."""
    own = rating(challenge)
    return 0 if own is None else numbers(board).xp.get(field_name(str(own)), 0)


def ability_named(typed: str) -> str | None:
    """`dex` or `dexterity`, or anything between."""
    key = typed.lower()
    fits = (short for short, name in ABILITIES.items() if name.lower().startswith(key))
    return next(fits, None) if len(key) >= 3 else None
