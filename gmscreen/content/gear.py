"""Attacks, and the things that combatants carry."""

from typing import Literal

from gmscreen.content.base import DiceText, Entry, Key, Keys, Model, Name, Number, Text


class Inflict(Model):
    """An effect that an attack leaves on its target."""

    effect: Name
    rounds: DiceText | Literal["margin"] | None = None
    stacks: bool = False  # each hit adds the effect's modifiers again
    out: bool = False  # it takes the target out of the fight


class SavingThrow(Model):
    """The target rolls to resist, in place of the attacker rolling to hit."""

    abilities: Keys  # the target uses the best of these
    target: Number | None = None  # with none, the attacker opposes with the first ability
    half: bool = False  # a success halves the damage instead of avoiding it


class Attack(Entry):
    damage: DiceText | None = None
    bonus: Number | None = None  # the attack's own rating, in place of a skill
    ability: Key = ""
    skill: Key = ""
    range: Number | None = None
    range_per_strength: Number | None = None  # thrown: the range grows with the thrower
    times: DiceText = "1"  # rolls to hit in one action
    area: bool = False  # one roll applies to every target
    tags: Keys = []  # fire, silver: what resistances and regeneration look for
    poison: DiceText | None = None  # extra damage on a hit
    grip: DiceText | None = None  # a hit grabs the target, for this damage each round
    swallow: DiceText | None = None  # a hit swallows; the victim has this many rounds
    save: SavingThrow | None = None
    inflicts: Inflict | None = None
    ruling: Text = ""  # shown with the attack when its numbers are our interpretation of the book


class Item(Attack):
    """A weapon is an item with damage."""

    kind: Literal["weapon", "armour", "shield", "gear", "food"] = "gear"
    cost: Text = ""
    modifiers: dict[Key, Number] = {}  # to stats and skills, while it is carried
    burden: dict[Key, Number] = {}  # to stats, for a bearer too weak for it
    restores: dict[Key, Number] = {}  # to tracks, when it is used
    uses: Number | None = None
    capacity: Number | None = None  # rounds when fully loaded
    loaded: Number | None = None
