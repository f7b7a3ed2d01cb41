"""Traits. Those with a `kind` are shorthand for triggers, or pools that others spend from."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, GetPydanticSchema
from pydantic_core import core_schema

from gmscreen.content.base import (
    Commands,
    DiceText,
    Entry,
    Id,
    Key,
    Keys,
    Name,
    Names,
    Number,
    Text,
)
from gmscreen.content.triggers import Carrier, FormulaText
from gmscreen.content.usage import Count, Period, SpellLevel, Usable


class Trait(Carrier, Usable):
    notes: Text = ""
    active: bool = True  # the `special` command switches it
    mode: Key = ""  # it works only in this mode


class SharedTrait(Carrier, Usable, Entry):
    """An entry of a pack's `traits`, which any creature can have."""


class OwnTrait(Trait):
    """It acts by its triggers. With none, it is like the packs' trait of the same name."""

    kind: Literal["trait"]


class Reminder(Trait):
    """Text on the card, which the rules do not act on."""

    kind: Literal["reminder"]


class Regenerate(Trait):
    """Heals once a round. Harm with one of the `stopped-by` tags prevents it."""

    kind: Literal["regenerate"]
    amount: DiceText
    when: FormulaText | None = None
    stopped_by: Keys = []
    at_zero: bool = False  # it works with no health left, so its owner dies only when it fails


class Resist(Trait):
    """No blow does more than `most`, unless it carries one of the `beaten-by` tags."""

    kind: Literal["resist"]
    most: Number
    beaten_by: Keys = []


class Summon(Trait):
    """Sets a clock; when it runs out, the chosen call's commands run."""

    kind: Literal["summon"]
    uses: Count = 1
    delay: DiceText
    calls: dict[Key, Commands]


class Grow(Trait):
    """Feeding heals, and what is left over counts towards the next stage."""

    kind: Literal["grow"]
    stages: list[Number]  # what each stage takes
    gains: dict[Key, Number]  # stats, `attacks` and `grip`, added at each stage
    huge_at: Number | None = None  # the stage at which it becomes huge


class LegendaryResistance(Trait):
    """A use turns a failed save into a success."""

    kind: Literal["legendary-resistance"]
    name: Name = "Legendary Resistance"
    uses: Count = 3
    counter: Id = "legendary-resistance"


class LegendaryActions(Trait):
    """The pool that pays each `cost`, between other combatants' turns."""

    kind: Literal["legendary-actions"]
    name: Name = "Legendary Actions"
    uses: Count = 3
    per: Period = "turn"
    counter: Id = "legendary-actions"


class Spellcasting(Trait):
    """Spells are named, and looked up in the packs' `spells` when they are cast."""

    kind: Literal["spellcasting"]
    name: Name = "Spellcasting"
    ability: Key = ""
    dc: Number | None = None
    bonus: Number | None = None  # to hit
    level: Count | None = None  # the caster's, for cantrips
    slots: dict[SpellLevel, Count] = {}
    spells: dict[SpellLevel, Names] = {}  # by the lowest slot that casts them; 0 needs none
    at_will: Names = []
    daily: dict[Count, Names] = {}  # by the uses that each has between rests
    # To the dice of a spell, by its id; or by its school, a type, or `healing`, to a single roll.
    adds: dict[Key, FormulaText] = {}
    cast_at: dict[Id, SpellLevel] = {}  # spells cast without a slot, above their own level

    @property
    def spell_names(self) -> list[str]:
        lists = (self.at_will, *self.spells.values(), *self.daily.values())
        return [name for names in lists for name in names]


def _with_a_kind(value: Any) -> Any:
    value = {"name": value} if isinstance(value, str) else value
    return {"kind": "trait"} | value if isinstance(value, dict) else value


Special = Annotated[
    OwnTrait
    | Reminder
    | Regenerate
    | Resist
    | Summon
    | Grow
    | LegendaryResistance
    | LegendaryActions
    | Spellcasting,
    Field(discriminator="kind"),
    BeforeValidator(_with_a_kind),
]
_KINDS = {get_args(it.__annotations__["kind"])[0]: it for it in get_args(get_args(Special)[0])}


def _saved(specials: Any) -> list[Any]:
    """Only the kinds that a game has are ever built."""
    try:
        return [
            it if isinstance(it, Trait) else _KINDS[it["kind"]].model_validate(it)
            for it in specials
        ]
    except (KeyError, TypeError):
        raise ValueError("these are no specials") from None


SavedSpecials = Annotated[
    list[Special],
    GetPydanticSchema(lambda *_: core_schema.no_info_plain_validator_function(_saved)),
]
