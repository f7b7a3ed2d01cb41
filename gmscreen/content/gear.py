"""Attacks, and the things that combatants carry."""

from typing import Annotated, Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from gmscreen.content.base import DiceText, Entry, Id, Ids, Key, Keys, Model, Names, Number, Text
from gmscreen.content.triggers import Carrier, FormulaText, Inflict
from gmscreen.content.usage import Count, SpellLevel, Usable


class SavingThrow(Model):
    """The target rolls to resist: after a hit if the attack has a `bonus`, else in its place."""

    abilities: Keys  # the target uses the best of these
    target: Number | None = None  # with none, the attacker opposes with the first ability
    when: FormulaText | None = None  # after a hit: whom it is asked of
    half: bool = False  # a success halves the damage instead of avoiding it
    damage: DiceText | None = None  # after a hit: the damage that depends on the save
    tags: Keys = []  # of that damage


class Attack(Carrier, Usable, Entry):
    routine: Ids = []  # the ids of its owner's attacks or spells, made in this order
    slot: SpellLevel | None = None  # the level at which its routine casts spells
    damage: DiceText | None = None
    damage_formula: FormulaText | None = None  # in place of `damage`, on its user's sheet
    two_handed: DiceText | None = None  # in place of `damage`, when the GM chooses
    heal: DiceText | None = None
    bonus: Number | None = None  # the attack's own rating, in place of a skill
    ability: Key = ""
    skill: Key = ""
    range: Number | None = None
    melee: bool | None = None  # with none, it is unless it has a range or an area
    range_per_strength: Number | None = None  # thrown: the range grows with the thrower
    sure: bool = False  # it needs no roll to hit
    times: DiceText = "1"  # rolls to hit in one action
    area: bool = False  # one roll applies to every target
    track: Key = ""  # that it strikes, if not the usual one
    tags: Keys = []  # fire, silver: what resistances and regeneration look for
    poison: DiceText | None = None  # extra damage on a hit
    grip: DiceText | None = None  # a hit grabs the target, for this damage each round
    swallow: DiceText | None = None  # a hit swallows; the victim has this many rounds
    save: SavingThrow | None = None
    inflicts: Inflict | None = None  # on a failed save if there is a save, else on a hit
    hit_inflicts: Inflict | None = None  # on a hit, whatever the save
    when: FormulaText | None = None  # whom it works on
    only: Text = ""  # a proviso that the GM must judge. The rules take it as true
    ruling: Text = ""  # shown with the attack when its numbers are our interpretation of the book

    @property
    def sets_off(self) -> bool:
        """Whether it has triggers, or keys that stand for some."""
        return bool(self.triggers or self.like or self.poison or self.grip or self.swallow)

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
    count: Annotated[Number, Field(ge=1)] | None = None  # of things that come several at a time
    rarity: Text = ""
    attunement: Text = ""  # yes, or by whom
    base: Text = ""  # it is magic to lay on a plain item: this one, unless another is named
    plus: Number = 0  # to that weapon's attacks and damage, or to that armour's AC
    without: Names = []  # tags or values of that item that it takes away, or `triggers`
    at_least: dict[Key, Number] = {}  # stats that it raises to these
    at_most: dict[Key, Number] = {}  # its `modifiers` take those stats no higher
    charges: Count | None = None  # what remains of them is `left`, in its `values`
    regains: DiceText | None = None  # charges, with a rest
    casts: dict[Id, Number] = {}  # spells, with the charges that each takes
    cast_at: dict[Id, SpellLevel] = {}  # those that it casts above their own level
    powers: list[Attack] = []  # its other uses. One takes a charge, or the `charges` in its values

    @property
    def left(self) -> int:
        left = self.values.get("left", "")
        return int(left) if left.isdigit() else self.charges or 0

    @property
    def label(self) -> str:
        name = f"{self.name} {self.left}/{self.charges}" if self.charges else self.name
        return name if self.count is None else f"{name} ×{self.count}"

    @property
    def counter_id(self) -> str:
        """An item's `uses` never return, so they are no counter."""
        return self.counter
