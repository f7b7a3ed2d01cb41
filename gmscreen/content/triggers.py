"""Triggers: a moment, a condition, a change to a roll, and steps. See docs/triggers.md."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import (
    BeforeValidator,
    Field,
    GetPydanticSchema,
    PlainSerializer,
    TypeAdapter,
    model_validator,
)
from pydantic_core import core_schema

from gmscreen.content.base import (
    Commands,
    DiceText,
    Ids,
    Key,
    Keys,
    Model,
    Name,
    Names,
    Number,
    Text,
    text_read_by,
)
from gmscreen.dice.formulas import formula
from gmscreen.errors import Refusal
from gmscreen.text import one_line

MOST = 200  # of anything in a block
THIS = "this"  # in `ends`, `lowers` and `use`: whatever carries the trigger

Status = Literal["up", "dying", "down", "out", "fled", "surrendered"]
STATUSES = {"dead": "out", "killed": "out", "defeated": "out", "unconscious": "down"}
STATUSES |= {each: each for each in get_args(Status)}

Moment = Literal[
    "roll", "attack", "attacked", "save", "check", "initiative",
    "struck", "damage", "damaged", "hit", "saved", "failed", "affected", "used", "cast", "leaves",
    "hurt", "limit", "falling", "fallen", "healing", "healed",
    "turn-start", "turn-end", "round-end", "fight-start", "fight-end", "scene-start", "scene-end",
    "time", "short-rest", "rest", "runs-out",
]  # fmt: skip
ROLLS = ("attack", "save", "check")  # what `roll` stands for
Verdict = Literal[
    "advantage", "disadvantage", "success", "failure", "critical", "miss", "no-advantage",
    "resistance", "immunity", "vulnerability", "half", "magical",
]  # fmt: skip
# The start or end of the next turn of an effect's bearer, or of whoever gave it; or of the round.
Until = Literal["target-start", "target-end", "source-start", "source-end", "round"]
_OF_THE_TARGET = ("target.", "yours.", "theirs.", "engaged", "is-source")


def _formula(text: str) -> str:
    if _minutes(text) != text:
        raise ValueError(
            f"for a length of time, write inflicts: {{effect: NAME, minutes: {text}}}."
        )
    try:
        return formula(one_line(text).replace("=>", ">=").replace("=<", "<=")).text
    except Refusal as refusal:
        raise ValueError(str(refusal)) from None


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [] if value in ("nothing", "none") else [value]


def _by_name(value: Any) -> Any:
    return value if isinstance(value, dict) else {"": value}


def counted(value: Any) -> Any:
    return value if isinstance(value, dict) else dict.fromkeys(map(str, as_list(value)), 1)


def _minutes(value: Any) -> Any:
    """`2h` is 120."""
    length = re.fullmatch(r"(\d{1,6}) ?(m|min|h|hr|hour|day)s?", str(value))
    return str(int(length[1]) * {"m": 1, "h": 60, "d": 1440}[length[2][0]]) if length else value


def _status(word: Any) -> Any:
    return STATUSES.get(str(word).lower(), word)


FormulaText = Annotated[str, text_read_by(_formula)]
Minutes = Annotated[Number, Field(ge=1), BeforeValidator(_minutes, int | str)]
# By track or stat. A lone formula has the key "", which stands for the usual one.
Amounts = Annotated[
    dict[Key, FormulaText],
    BeforeValidator(_by_name),
    PlainSerializer(lambda amounts: amounts[""] if list(amounts) == [""] else amounts),
]


class Block(Model):
    """One value may stand for the whole block, if it has a `short` key."""

    short: ClassVar[str] = ""

    @classmethod
    def key_for(cls, _value: Any) -> str:
        return cls.short

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, data: Any) -> Any:
        if data in (None, ""):
            return {}
        return data if isinstance(data, dict) or not cls.short else {cls.key_for(data): data}


class Inflict(Model):
    """An effect that an attack or a step leaves."""

    effect: Name
    when: FormulaText | None = None
    also: Names = []  # further effects, which end with the first
    rounds: FormulaText | None = None
    minutes: Annotated[FormulaText, BeforeValidator(_minutes)] | None = None
    level: Number = 0  # in place of one more
    until: Until | None = None
    repeat: Literal["start", "end"] | None = None  # the save is made again, on each of its turns
    escape: Number | Literal["dc"] | None = None  # the target number to break free
    escape_by: Keys = []  # what is rolled for that, if not the game's usual
    damage: DiceText | None = None  # suffered as each of the bearer's turns starts
    tags: Keys = []  # of that damage
    adds: dict[Key, FormulaText] = {}  # to stats and to maximums, worked out as it is given
    stacks: bool = False  # each hit adds the effect's modifiers again
    out: bool = False  # it takes the target out of the fight


class Step(Block):
    """Something that happens to someone. A lone word is a status, or else an effect."""

    short = "effect"

    when: FormulaText | None = None
    to: Literal["who", "target", "source", "engaged", "allies", "foes", "party", "all"] | None = (
        None
    )
    name: Text = ""  # in the log, if not that of whatever carries it
    check: Key = ""
    with_: Key = ""
    roll: FormulaText | None = None  # plain dice, in place of a check
    vs: FormulaText | None = None
    success: "Steps" = []
    failure: "Steps" = []
    gives: Verdict | None = None
    takes: FormulaText | None = None  # in place of the damage or the healing
    stays_at: FormulaText | None = None
    harm: Amounts = {}
    type: Keys = []  # of that harm, or of the dice that a trigger adds
    heal: Amounts = {}
    gain: Amounts = {}  # the track's number goes up, whether that is good or bad
    lose: Amounts = {}
    tick: Amounts = {}  # by clock. A lone amount is for the one that the roll names
    status: Annotated[Status, BeforeValidator(_status)] | None = None
    effect: Text = ""
    rounds: FormulaText | None = None  # of that effect; 0 is until the round ends
    level: FormulaText | None = None  # of that effect, unless theirs is higher
    inflicts: Inflict | None = None
    ends: Names = []  # effects
    lowers: Text = ""  # an effect, by one level
    use: Text = ""  # an attack or a spell of the bearer's
    say: Text = ""
    do: Commands = []

    @classmethod
    def key_for(cls, value: Any) -> str:
        return "status" if str(value).lower() in STATUSES else "effect"

    def branches(self) -> Iterator["Step"]:
        """This one, and all that may follow its roll."""
        yield self
        for step in (*self.success, *self.failure):
            yield from step.branches()

    @property
    def is_for_each(self) -> bool:
        """Whether it is done to several, and its `when` is about each of them."""
        if not self.when or self.to in (None, "who", "target", "source"):
            return False
        return any(name.startswith(_OF_THE_TARGET) for name in formula(self.when).names)

    @property
    def acts(self) -> bool:
        """Whether it does anything to a sheet."""
        effects = self.effect or self.inflicts or self.ends or self.lowers
        return bool(self.harm or self.heal or self.gain or self.lose or self.status or effects)

    def needs_someone(self, shared: Iterable[str]) -> bool:
        """Whether it is done to a person, and not only to these values of the table."""
        on_tracks = {*self.gain, *self.lose} - {*shared}
        rest = self.model_copy(update={"gain": {}, "lose": {}})
        return bool(on_tracks or rest.acts or self.check or self.use)

    @property
    def judges(self) -> bool:
        """Whether it may change how the moment comes out."""
        return any(each.gives or each.takes or each.stays_at for each in self.branches())


Steps = Annotated[list[Step], BeforeValidator(as_list), Field(max_length=MOST)]


class _Timed(Block):
    """A class of its own, so that these keys are written first."""

    at: Annotated[list[Moment], BeforeValidator(as_list)] = Field(min_length=1)
    of: Literal["self", "ally", "foe", "other"] = "self"  # whose moment it is


class Trigger(Step, _Timed):
    short = ""

    track: Key = ""  # at `hurt`, `limit`, `healing` and `healed`, if not the usual one
    every: Minutes | None = None  # at `time`
    within: Number | None = None  # feet, between the bearer and the other
    if_: Text = ""  # what only the GM can judge
    ask: bool = False  # its bearer may choose to
    once: bool = False  # a turn
    spends: Annotated[dict[Key, Number], BeforeValidator(counted)] = {}  # counters or tracks
    adds: Amounts = {}
    instead: FormulaText | None = None  # at `damage`, in place of the weapon's dice

    @property
    def moments(self) -> list[str]:
        return [each for at in self.at for each in (ROLLS if at == "roll" else (at,))]

    @property
    def strikes_as_turns_start(self) -> bool:
        return self.use == THIS and "turn-start" in self.at


@cache
def _adapter() -> TypeAdapter[list[Trigger]]:
    """It is built once for all that carry triggers, and only when one is read."""
    return TypeAdapter(Annotated[list[Trigger], BeforeValidator(as_list), Field(max_length=MOST)])


def _triggers(value: Any) -> list[Trigger]:
    return [] if value == [] else _adapter().validate_python(value)


Triggers = Annotated[
    list[Trigger],
    GetPydanticSchema(
        lambda *_: core_schema.no_info_plain_validator_function(_triggers),
        lambda _, for_editors: for_editors(_adapter().core_schema),
    ),
]


class Carrier(Model):
    """Whatever can carry triggers."""

    triggers: Triggers = []
    values: dict[Key, DiceText] = {}  # names for its formulas, such as `dc`
    like: Ids = []  # traits of the packs, whose triggers it has too
