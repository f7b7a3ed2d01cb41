"""The sections and figures that only this game's packs have."""

from typing import Annotated, Literal

from pydantic import Field

from gmscreen.content.base import DiceText, Entry, Key, Keys, Model, Name, Names, Number, Text
from gmscreen.content.gear import Item
from gmscreen.content.reference import Condition, Handout, Hazard
from gmscreen.content.triggers import Trigger
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.shorthand import trigger
from gmscreen.text import titled

TRACKS = ("life", "sanity")
PLAIN_DIE = "plain"  # in `with.plain`: the roll is no action roll
Costs = dict[Literal["life", "sanity"], Number]
Cell = Annotated[int, Field(ge=0, le=20)]


class Container(Entry):
    holds: Names  # a table for each thing in it
    locked: bool = False


class Room(Entry):
    label: Text = ""  # its name on the map
    at: tuple[Cell, Cell] | None = None  # column and row; with none, it is not drawn
    doors: Names = []
    lock: Key = ""  # the colour of its keypass; such a room starts locked
    dark: bool = False
    scanner: bool = False
    items: Names = []
    containers: list[Container] = []
    dispenser: Name | None = None  # a table
    clues: Names = []  # handouts

    @property
    def short(self) -> str:
        return self.label or self.name


class Role(Entry):
    species: Key = "human"
    looks: Text = "human"  # all that its player may be told
    expert: Names = []
    allergy: Key = ""  # an item's tag
    dealt: bool = True
    first: Number | None = None  # always dealt, in this order
    bonus: Number = 0  # to the score, while undiscovered


class Expertise(Entry):
    """Something to be expert in. Its aliases are the words that bring it into a test."""


def _in_words(costs: Costs) -> list[str]:
    return [f"{amount} {titled(track)}" for track, amount in costs.items()]


class Injury(Model):
    up_to: Number
    costs: Costs = {}
    effect: Name | None = None

    @property
    def losses(self) -> list[str]:
        return [*_in_words(self.costs), *filter(None, [self.effect])]


class Danger(Hazard):
    room: Name | None = None
    item: Name | None = None  # using this springs it
    sprung_by: Literal["entering", "searching"] | None = None
    once: Literal["each", "ever"] | None = None
    targets: dict[Key, Number] = {}  # by species, in place of `target`
    costs: Costs = {}
    sanity_check: bool = False
    injuries: list[Injury] = []  # a second die picks one

    @property
    def losses(self) -> list[str]:
        more = {"a sanity check": self.sanity_check, "an injury": self.injuries}
        return [*_in_words(self.costs), *super().losses, *(it for it in more if more[it])]

    def to_escape(self, who: Combatant) -> int | None:
        return self.targets.get(who.labels.get("species", ""), self.target)


class Affliction(Condition):
    edge: Literal["advantage", "disadvantage"] | None = None
    carry: Number | None = None
    freed_by: Keys = []  # it stops moves until an item with one of these tags is used

    @property
    def shorthand(self) -> list[Trigger]:
        return [trigger("roll", when=f"not with.{PLAIN_DIE}", gives=self.edge)] if self.edge else []


class Gear(Item):
    felt: Text = ""  # what its victim is told, when they cannot tell who used it


class Clue(Handout):
    needs: Names = []  # using one of these items reveals it, if all are within reach


class Numbers(Model):
    ship: Name
    start: Name
    printer: Name
    tracks: Costs
    simuloid: Costs
    carry: Number
    credits: Number
    die: DiceText
    advantage_dice: DiceText
    disadvantage_dice: DiceText
    shaken_on: Number
    success_on: Number
    triumph_on: Number
    sane_on: Number
    sanity_loss: Number
    quiet_rounds: Number
    event_on: Number
    ship_purge: Number
    room_purge: Number
    destruct_rounds: Number
    destruct_do: list[Text]  # commands, for when the count runs out


def numbers(board: Board) -> Numbers:
    return board.content.numbers(Numbers)


def afflictions(board: Board, who: Combatant) -> list[Affliction]:
    return [known for _, known in board.conditions(who) if isinstance(known, Affliction)]
