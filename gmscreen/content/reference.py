"""The smaller sections of a pack."""

from pydantic import Field

from gmscreen.content.base import Commands, DiceText, Entry, Key, Model, Name, Names, Number, Text
from gmscreen.content.triggers import Carrier, Trigger


class Skill(Entry):
    ability: Key
    trained: bool = False  # it cannot be tried without the skill


class Condition(Carrier, Entry):
    """A known effect. Its modifiers apply to stats, to `rolls` and to `attacks`."""

    modifiers: dict[Key, Number] = {}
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
    target: Number | None = None
    damage: DiceText | None = None
    ability: Key = ""
    tags: list[Key] = []
    rung: bool = False  # in a chase, failing costs a rung
    listed: bool = True  # always in the hazard pane; otherwise only when the scene names it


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
    hazards: Names = []  # put first in the hazard pane
    tips: list[Tip] = []


class Summary(Entry):
    """A rule in a few words, in `notes`."""

    ruling: bool = False  # the book is unclear or silent, and this is our reading


class Handout(Entry):
    """Text to show the players, in `notes`."""
