"""A pack's `classes`, and what one gives at a level. See docs/characters.md."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from gmscreen.content.base import Entry, Key, Keys, Model, Name, Names, Text
from gmscreen.content.gear import Attack
from gmscreen.content.specials import OwnTrait, Trait
from gmscreen.content.triggers import FormulaText
from gmscreen.content.usage import SpellLevel
from gmscreen.dice.formulas import Names as Numbers
from gmscreen.dice.formulas import formula
from gmscreen.rules.core.amounts import shown
from gmscreen.rules.d20.content import ABILITIES, Ability

TOP_LEVEL = 20
_NAMES = {"level", "proficiency", *(f"{ability}-mod" for ability in ABILITIES)}


def _by_level(value: Any) -> Any:
    return value if isinstance(value, dict) else {1: value}


def _known_names(steps: dict[int, str]) -> dict[int, str]:
    for name in (name for text in steps.values() for name in formula(text).names - _NAMES):
        raise ValueError(f"{name} is not level, proficiency or a modifier such as str_mod")
    return dict(sorted(steps.items()))


Level = Annotated[int, Field(ge=1, le=TOP_LEVEL)]
# A formula, or several by the class level from which each holds.
ByLevel = Annotated[
    dict[Level, FormulaText],
    BeforeValidator(_by_level, str | int | dict[str, str | int]),
    AfterValidator(_known_names),
]


def dice_at(steps: dict[int, str], names: Numbers) -> str:
    level = formula("level").number(names)
    text = next((text for start, text in reversed(steps.items()) if start <= level), "0")
    return shown(formula(text).pool(names))


def number_at(steps: dict[int, str], names: Numbers) -> int:
    return formula(dice_at(steps, names)).number({})


class Grant(Model):
    """When a class gives something, and what that does to the sheet."""

    level: Level = 1
    until: Level = TOP_LEVEL
    subclass: bool = False  # only the class's own subclass has it
    scales: dict[Key, ByLevel] = {}  # its keys, such as `uses`, or else its `values`
    adds: dict[Key, ByLevel] = {}  # to a stat, `hp` or `speed`
    unarmoured: ByLevel = {}  # the AC with no armour
    unless_wearing: Keys = []  # kinds or tags of armour that rule out those two
    styles: Keys = []  # of fighting
    saves: list[Ability] = []
    skills: Keys = []  # each mention adds proficiency, so a second is expertise
    spells: dict[Level, Names] = {}  # always ready, by class level
    daily: dict[Level, Names] = {}  # cast once between long rests, with no slot
    spells_add: dict[Key, FormulaText] = {}  # as `adds` of spellcasting

    def _keys(self, model: type[Model], names: Numbers) -> dict[str, Any]:
        keys = self.model_dump(exclude_unset=True, exclude={*Grant.model_fields})
        scaled = {key: dice_at(steps, names) for key, steps in self.scales.items()}
        own = {key: scaled.pop(key) for key in list(scaled) if key in model.model_fields}
        return keys | own | ({"values": keys.get("values", {}) | scaled} if scaled else {})


class Feature(Grant, Trait):
    def given(self, names: Numbers) -> OwnTrait:
        return OwnTrait.model_validate({"kind": "trait", **self._keys(OwnTrait, names)})


class Action(Grant, Attack):
    """A feature that is used, as an attack is."""

    def given(self, names: Numbers) -> Attack:
        return Attack.model_validate(self._keys(Attack, names))


class Casting(Model):
    ability: Ability
    pace: Literal["full", "half", "pact"] = "full"  # at which slots come
    cantrips: ByLevel = {}
    ready: ByLevel  # how many spells are known or prepared
    spells: dict[SpellLevel, Names]  # the likeliest of each level first

    def usual(self, names: Numbers, highest: int, besides: list[str]) -> list[str]:
        """The best of each level that can be cast, then the next best, until there are enough."""
        ranked = sorted(
            (rank, level, name)
            for level, listed in self.spells.items()
            for rank, name in enumerate(it for it in listed if it not in besides)
            if 0 < level <= highest
        )
        cantrips = self.spells.get(0, [])[: number_at(self.cantrips, names)]
        return cantrips + [name for *_, name in ranked[: max(1, number_at(self.ready, names))]]


class CharacterClass(Entry):
    """A usual member of it. Every choice that a player would make is made here."""

    hit_die: Annotated[int, Field(ge=2, le=20)]
    scores: list[Ability] = Field(min_length=6, max_length=6)  # the best first
    improves: list[Level] = [4, 8, 12, 16, 19]  # the levels that add 2 to a score
    saves: list[Ability] = []
    skills: Keys = []
    items: Names = []
    opens_with: Name | None = None  # the attack or cantrip in hand, if not the first weapon
    subclass: Text = ""
    casting: Casting | None = None
    actions: list[Action] = []
    features: list[Feature] = []
