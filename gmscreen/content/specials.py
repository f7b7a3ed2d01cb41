"""Special abilities: a closed set of mechanisms that any creature can have."""

from typing import Annotated, Literal

from pydantic import Field

from gmscreen.content.base import Commands, DiceText, Key, Keys, Model, Name, Number, Text


class Trait(Model):
    name: Name
    notes: Text = ""
    active: bool = True  # the `special` command switches it
    mode: Key = ""  # it works only in this mode


class Reminder(Trait):
    """Text on the card, which the rules do not act on."""

    kind: Literal["reminder"]


class Regenerate(Trait):
    """Heals as each round ends, but never harm that carried one of the `stopped-by` tags."""

    kind: Literal["regenerate"]
    amount: DiceText
    stopped_by: Keys = []


class Resist(Trait):
    """No blow does more than `most`, unless it carries one of the `beaten-by` tags."""

    kind: Literal["resist"]
    most: Number
    beaten_by: Keys = []


class Summon(Trait):
    """Sets a clock; when it runs out, the chosen call's commands run."""

    kind: Literal["summon"]
    delay: DiceText
    calls: dict[Key, Commands]


class Grow(Trait):
    """Feeding heals, and what is left over counts towards the next stage."""

    kind: Literal["grow"]
    stages: list[Number]  # what each stage takes
    gains: dict[Key, Number]  # stats, `attacks` and `grip`, added at each stage
    huge_at: Number | None = None  # the stage at which it becomes huge


Special = Annotated[Reminder | Regenerate | Resist | Summon | Grow, Field(discriminator="kind")]
