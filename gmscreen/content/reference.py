"""The smaller sections of a pack."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from gmscreen.content.base import Commands, DiceText, Entry, Key, Model, Name, Names, Number, Text
from gmscreen.content.triggers import Carrier, FormulaText, Inflict, Trigger

GROWTH = r"(?:[0-9]{1,4}|[0-9]{0,2}d[1-9][0-9]{0,2})"


class Skill(Entry):
    ability: Key
    trained: bool = False  # it cannot be tried without the skill


class Condition(Carrier, Entry):
    """A known effect. Its modifiers apply to stats, to `rolls` and to `attacks`."""

    modifiers: dict[Key, Number] = {}
    adds: dict[Key, FormulaText] = {}  # the same, by formulas that are worked out as it is given
    replaces: Names = []  # effects that end when it is given
    listed: bool = True  # if not, a fragment of a name means a listed one first
    reactions: bool = True  # the bearer can take them
    helpless: bool = False  # the bearer cannot act
    levels: Number = 0  # if it has any, giving it again raises it by one, up to this

    @property
    def shorthand(self) -> list[Trigger]:
        """What a system's own keys stand for."""
        return []


class Difficulty(Entry):
    target: Number


class Countdown(Carrier, Entry):
    """What a clock of this name does."""


class Hazard(Carrier, Entry):
    """With no `target`, nothing avoids it."""

    rung_replaces_damage: ClassVar[bool] = True

    target: Number | None = None
    damage: DiceText | None = None
    ability: Key = ""
    tags: list[Key] = []
    half: bool = False  # a success halves the damage instead of avoiding it
    inflicts: Inflict | None = None
    effect: Text = ""  # short for `inflicts`, with no other key
    rung: bool = False  # in a chase, failing costs a rung
    harms: bool = False  # and its damage too
    shortcut: bool = False  # in a chase, passing gains a rung
    lasts: Annotated[int, Field(ge=1, le=1_000_000)] | Literal["on"] | None = None  # rounds
    grows: Annotated[str, Field(pattern=f"^{GROWTH}$")] | None = None  # damage, each round
    listed: bool = True  # always in the hazard pane; otherwise only when the scene names it

    def cost_a_rung(self) -> None:
        self.rung = True

    @property
    def dice(self) -> str | None:
        """The damage that it does deal."""
        return None if self.rung and self.rung_replaces_damage and not self.harms else self.damage

    @property
    def rider(self) -> Inflict | None:
        return self.inflicts or (Inflict(effect=self.effect) if self.effect else None)

    @property
    def size(self) -> str:
        """Its harm, for a narrow column."""
        return (self.dice or ("rung" if self.rung else "")).replace("x", "×")

    @property
    def losses(self) -> list[str]:
        """Of failing, in words."""
        harm = [" ".join([self.dice.replace("x", "×"), *self.tags])] if self.dice else []
        effect = [self.rider.effect] if self.rider else []
        return [*harm, *effect, "a rung"] if self.rung else [*harm, *effect]


class Rung(Model):
    name: Name
    notes: Text = ""


class Ladder(Entry):
    rungs: list[Rung] = Field(min_length=1)  # nearest first
    start: Name


class Tip(Model):
    """A line of coaching, shown until its verb has been used."""

    verb: Key
    text: Text


class Encounter(Carrier, Entry):
    adventure: Text = ""  # scenes of one adventure follow each other in the pack's order
    do: Commands = []
    table: Name | None = None  # selected in the events pane
    place: Text = ""  # where it is, for a table's rows that depend on that
    hazards: Names = []  # put first in the hazard pane
    course: Names = []  # of its chase: hazards, tables or `clear`, one a round
    tips: list[Tip] = []


class Summary(Entry):
    """A rule in a few words, in `notes`."""

    ruling: bool = False  # the book is unclear or silent, and this is our reading


class Handout(Entry):
    """Text to show the players, in `notes`, or a picture, or both."""

    picture: Text = ""  # a PNG, JPEG, GIF or WebP file, from the pack's folder
