"""Attacks, and the things that combatants carry."""

from typing import Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from gmscreen.content.base import DiceText, Entry, Ids, Key, Keys, Model, Name, Names, Number, Text
from gmscreen.content.usage import SpellLevel, Usable

# The start or end of the next turn of the attack's target, or of whoever made it.
Until = Literal["target-start", "target-end", "source-start", "source-end"]


class Inflict(Model):
    """An effect that an attack leaves on its target."""

    effect: Name
    also: Names = []  # further effects, which end with the first
    rounds: DiceText | Literal["margin"] | None = None
    until: Until | None = None
    repeat: Literal["start", "end"] | None = None  # the save is made again, on each of its turns
    escape: Number | None = None  # the target number to break free
    damage: DiceText | None = None  # suffered as each of the bearer's turns starts
    tags: Keys = []  # of that damage
    stacks: bool = False  # each hit adds the effect's modifiers again
    out: bool = False  # it takes the target out of the fight


class SavingThrow(Model):
    """The target rolls to resist: after a hit if the attack has a `bonus`, else in its place."""

    abilities: Keys  # the target uses the best of these
    target: Number | None = None  # with none, the attacker opposes with the first ability
    half: bool = False  # a success halves the damage instead of avoiding it
    damage: DiceText | None = None  # after a hit: the damage that depends on the save
    tags: Keys = []  # of that damage


class Attack(Usable, Entry):
    routine: Ids = []  # the ids of its owner's attacks or spells, made in this order
    slot: SpellLevel | None = None  # the level at which its routine casts spells
    damage: DiceText | None = None
    two_handed: DiceText | None = None  # in place of `damage`, when the GM chooses
    heal: DiceText | None = None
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
    inflicts: Inflict | None = None  # on a failed save if there is a save, else on a hit
    hit_inflicts: Inflict | None = None  # on a hit, whatever the save
    only: Text = ""  # a proviso on its target or its effects. The rules take it as true
    ruling: Text = ""  # shown with the attack when its numbers are our interpretation of the book

    @property
    def only_heals(self) -> bool:
        return bool(self.heal) and not self.damage


class Item(Attack):
    """A weapon is an item with damage."""

    kind: Literal["weapon", "armour", "shield", "gear", "food"] = "gear"
    cost: Text = ""  # its price
    legendary_cost: SkipJsonSchema[None] = Field(None, exclude=True)  # frees the key `cost`
    modifiers: dict[Key, Number] = {}  # to stats and skills, while it is carried
    burden: dict[Key, Number] = {}  # to stats, for a bearer too weak for it
    restores: dict[Key, Number] = {}  # to tracks, when it is used
    uses: Number | None = None  # before it is used up
    capacity: Number | None = None  # rounds when fully loaded
    loaded: Number | None = None

    @property
    def counter_id(self) -> str:
        """An item's `uses` never return, so they are no counter."""
        return self.counter
