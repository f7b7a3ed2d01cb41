"""The sections and figures that only Malevolence packs have."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from gmscreen.content.base import DiceText, Entry, Keys, Model, Name, Number, Text
from gmscreen.content.reference import Hazard
from gmscreen.content.tables import read_range
from gmscreen.rules.core.contract import Board
from gmscreen.text import hint, slug

Income = Literal["low", "medium", "high"]
INCOMES: tuple[Income, ...] = ("low", "medium", "high")
CHIPS, INFECTION = ("white", "red", "blue"), "infection"  # tracks
CLEAR, SPRUNG = "clear", "sprung"  # the two ways out of a trap
MOST_TASKS = 50


class CharacterClass(Entry):
    incomes: list[Income] = Field(list(INCOMES), min_length=1)  # the first, unless told
    superior: Text = ""  # at what, for the card
    tasks: Keys = []  # words for tasks that it is superior at
    only: Keys = []  # words for tasks that no other class can do
    weapon: Name | None = None  # free, unless the player names another
    specialist: bool = False  # it names a field
    complex_vehicles: bool = False


def _spread(text: str) -> str:
    low, high = read_range(text)
    if not 1 <= low <= high <= MOST_TASKS:
        raise ValueError(f"this needs a number or a range from 1 to {MOST_TASKS}, such as 3-5")
    return text


Spread = Annotated[str, AfterValidator(_spread)]


class Task(Model):
    """A box of a flowchart. Each way out names a task, `clear` or `sprung`."""

    name: Name
    difficulty: Number
    success: Name | None = None  # with none, the next task, and after the last, clear
    failure: Name = SPRUNG
    notes: Text = ""


class Trap(Hazard):
    """Either `tasks`, or a `length` and `difficulty` to pick within, or one `target`."""

    rung_replaces_damage = False

    tasks: list[Task] = Field([], max_length=MOST_TASKS)
    length: Spread = "1"
    difficulty: Spread | None = None
    save: Number | None = None  # the difficulty of the saving task
    saved_damage: DiceText | None = None
    driving: bool = False  # Maneuverability counts, and the vehicle takes the damage

    def cost_a_rung(self) -> None:
        self.rung = self.driving = True

    @property
    def losses(self) -> list[str]:
        losses = super().losses
        return [f"{losses[0]} red", *losses[1:]] if self.dice else losses

    def after(self, task: Task) -> str:
        """Where passing a task leads."""
        names = [*(each.name for each in self.tasks), CLEAR]
        return task.success or names[names.index(task.name) + 1]

    @model_validator(mode="after")
    def _paths_lead_somewhere(self) -> Self:
        names = [*(task.name for task in self.tasks), CLEAR, SPRUNG]
        known = set(map(slug, names))
        if len(known) < len(names):
            raise ValueError(f"each task needs a name of its own, and not {CLEAR} or {SPRUNG}")
        for task in self.tasks:
            for way in filter(None, (task.success, task.failure)):
                if slug(way) not in known:
                    raise ValueError(f"{task.name} leads to {way}, no task here.{hint(way, names)}")
        return self


Positive = Annotated[int, Field(ge=1, le=1_000_000)]


class Numbers(Model):
    dudeness: Positive
    pack_dudeness: Positive
    least_dudeness: Number
    white_chip: Number
    superior_white_chip: Number
    draw: dict[Literal["ace", "red-face", "black-face"], Number]
    allowance: list[Number]  # items at one's income, one level lower, two lower
    dearest: dict[Income, Number]  # dollars; anything dearer is high
    spare_clips: Number
    clip_turns: Number
    empty_turns: Number
    speed_loader_turns: Number
    rounds_a_turn: Positive
    budget: tuple[Number, Number]  # percent of the monsters' DUDEness
    destroyed_at: Positive  # times Toughness
    repair_percent: Number  # for each red chip
    crippled_repair_percent: Number
    squeeze: Number
    kmh_per_ms: float = Field(gt=0)
    miles_per_km: float


def numbers(board: Board) -> Numbers:
    return board.content.numbers(Numbers)
