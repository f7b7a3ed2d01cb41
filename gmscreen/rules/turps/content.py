"""The sections and figures that only TURPS packs have."""

from typing import Literal

from gmscreen.content.base import Entry, Key, Keys, Model, Name, Names, Number, Text
from gmscreen.content.reference import Difficulty, Hazard
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.verb import Choice, Choices, starting

STATS = ("brains", "muscle", "moves", "mojo")


class Band(Difficulty):
    """A span of difficulties. `target` is the one used when the GM gives only its name."""

    least: Number | None = None
    most: Number | None = None

    @property
    def span(self) -> str:
        least = self.target if self.least is None else self.least
        return f"{least}+" if self.most is None else f"{least}-{self.most}"


class Range(Band):
    """How hard a shot is. A rung of the chase ladder with the same name is this far away."""


def band_choices(model: type[Band]) -> Choices:
    return lambda board, _, typed: starting(
        typed,
        (Choice(b.id, f"{b.target}, of {b.span}  {b.notes}") for b in board.content[model].all()),
    )


class Loss(Hazard):
    """A row of the Luck loss table. With a `target`, a roll of `ability` avoids it."""

    least: Number = 1
    most: Number = 10
    per: Literal["storey", "minute", "hour"] | None = None  # a point for each, up to `most`
    at_most: Text = ""  # said to the GM when the loss reaches `most`
    dries: bool = False  # it counts hours out of water, and costs no Luck

    @property
    def costs_luck(self) -> bool:
        if self.rung:
            return self.harms
        return not self.shortcut or bool(self.damage or self.per)

    @property
    def size(self) -> str:
        own = f"{self.least}-{self.most}" if self.costs_luck else ""
        return "stats" if self.dries else super().size or own

    @property
    def losses(self) -> list[str]:
        own = self.size if self.dries else f"{self.size} Luck"
        return super().losses if self.rung or self.damage else [own, *super().losses]


class Freak(Entry):
    """What it can do is in `notes`."""

    drawback: Text = ""
    skills: Names = []  # suggested for Mojo
    acts_last: bool = False
    starts_at_most: dict[Key, Number] = {}
    never_above: dict[Key, Number] = {}
    dries_after: Number | None = None  # hours
    on_disaster: Text = ""  # said to the GM after a disaster with Mojo
    after_power: Text = ""  # said to the GM after a roll of one of its skills
    price: Text = ""  # the effect that such a roll leaves


class Award(Entry):
    percent: Number  # of the Luck used, rounded down
    plus: Number = 0


class Numbers(Model):
    stat_points: Number
    highest_starting_stat: Number
    npc_stat: Number
    skill_dice: Number
    luck: Number
    raise_cost: Number
    lower_gain: Number
    most_refund: Number
    major_times: Number
    usual_range: Name
    melee_skills: Keys
    shot_skills: Keys  # for a weapon that names no skill
    dodge_skill: Key
    chase_skill: Key
    melee_loss: Name
    shot_loss: Name
    hurt_luck: Number
    major_luck: Number
    major_wounds: Number
    wounds_to_drop: Number
    goons_per_die: int
    most_goon_dice: Number


def numbers(board: Board) -> Numbers:
    return board.content.numbers(Numbers)
