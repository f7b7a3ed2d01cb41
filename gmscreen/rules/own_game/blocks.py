"""The `game` section of a pack. docs/own-game.md explains each block."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import BeforeValidator, Field, model_validator

from gmscreen.content.base import DiceText, Key, Keys, Name, Names, Number, Text
from gmscreen.content.parts import parts_of
from gmscreen.content.triggers import (
    MOST,
    Block,
    FormulaText,
    Step,
    Steps,
    Triggers,
    as_list,
)
from gmscreen.content.usage import Period
from gmscreen.dice.formulas import formula
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.time import seconds_in
from gmscreen.rules.core.verb import LARGEST
from gmscreen.rules.own_game.roll_blocks import (
    AttackBlock,
    CheckBlock,
    Costs,
    DefenceBlock,
    Push,
)
from gmscreen.rules.own_game.shorthand import as_mapping, unlike_health
from gmscreen.rules.own_game.usage import names_in, names_under
from gmscreen.text import titled

KINDS_OF_ATTACK = ("melee", "ranged", "spell")
Order = Literal["none", "roll", "sides", "cards", "pick", "spotlight"]


def _named_checks(value: Any) -> Any:
    """A game with one check need not name it."""
    keys = {each.alias for each in CheckBlock.model_fields.values()} - {"check"}
    bare = isinstance(value, dict) and isinstance(value.get("roll"), str) and keys >= value.keys()
    return {"check": value} if bare or isinstance(value, str) else value


def _named_defences(value: Any) -> Any:
    """Nor need one with one defence."""
    keys = {each.alias for each in DefenceBlock.model_fields.values()}
    bare = isinstance(value, dict) and not keys.isdisjoint(value)
    return {"defence": value} if bare or isinstance(value, str) else value


Described = Annotated[dict[Key, Text], BeforeValidator(as_mapping), Field(max_length=MOST)]
Verbs = Annotated[Names, Field(min_length=2, max_length=2)]  # for going up, and for going down


class HarmStep(Step):
    track: Key = ""
    overflow: Key = ""  # takes what `track` cannot
    soaked_by: Key = ""  # takes what it can, before `track`
    after: Key = ""  # a track, or `fall`


class SheetValue(Block):
    """A number, unless it is a `track`, `dice`, `words` or worked out by `is`."""

    short = "start"

    title: Text = ""
    start: FormulaText | None = None
    least: FormulaText | None = None
    most: FormulaText | None = None
    is_: FormulaText | None = None
    dice: DiceText | None = None
    words: Names | None = None  # `any` for free text
    track: Literal["down", "up", "count"] | None = None
    refill: Period | None = None
    at_limit: Steps | None = None
    secret: bool = False  # players are not shown the track
    verbs: Verbs | None = None
    for_: Literal["pc", "npc"] | None = None  # others have it only if it is typed for them

    @classmethod
    def key_for(cls, value: Any) -> str:
        if isinstance(value, list):
            return "words"
        try:
            read = formula(str(value))
        except Refusal:
            return "is"
        if read.names or not read.has_dice:
            return "is" if read.names else "start"
        if not re.fullmatch(r"1?[dDwW]\d+( ?- ?\d+)?", str(value)):
            raise ValueError(
                f"write {{start: {value}}} to roll it once, for a score, "
                f"or {{dice: {value}}} to roll it each time that it is used"
            )
        return "dice"

    @cached_property
    def kind(self) -> Literal["track", "derived", "dice", "word", "number"]:
        if self.track or self.is_:
            return "track" if self.track else "derived"
        return "dice" if self.dice else "number" if self.words is None else "word"

    def is_for(self, who: Combatant) -> bool:
        return self.for_ in (None, "pc" if who.kind == "pc" else "npc")

    def room_in(self, track: Track) -> int:
        """How much more harm it can take."""
        if self.track != "up":
            return max(0, track.now)
        return max(0, (LARGEST if track.most is None else track.most) - track.now)


class SharedValue(Block):
    """A tally that belongs to the table."""

    short = "start"

    title: Text = ""
    start: Annotated[Number, Field(ge=0)] = 0
    most: Annotated[Number, Field(ge=1)] | None = None
    at_limit: Steps = []  # when it reaches `most`
    secret: bool = False


class Word(Block):
    """A flag or an option."""

    short = "about"

    about: Text = ""
    spends: Costs = {}
    required: bool = False  # of an option: whatever reads it is refused without it


Words = Annotated[dict[Key, Word], BeforeValidator(as_mapping), Field(max_length=MOST)]


def _as_seconds(value: Any) -> Any:
    return float(seconds) if (seconds := seconds_in(str(value), 0)) else value


class TurnsBlock(Block):
    short = "roll"

    order: Order = "roll"
    roll: FormulaText | None = None
    ties: FormulaText | None = None  # the higher goes first
    last: FormulaText | None = None  # whoever it holds for goes after everyone else
    lowest_first: bool = False
    each_round: bool | None = None  # with none, only playing cards are dealt again
    deck: Annotated[int, Field(ge=2, le=1000)] | None = None  # numbered cards
    round: Annotated[int, Field(ge=1, le=3600), BeforeValidator(_as_seconds)] = 6  # or as `10s`

    @classmethod
    def key_for(cls, value: Any) -> str:
        return "order" if str(value).lower() in get_args(Order) else "roll"


Length = Annotated[int, Field(ge=60, le=30 * 86_400), BeforeValidator(_as_seconds)]


class Rests(Block):
    short_: Length = 3600
    long: Length = 3600


Borrowing = TypeVar("Borrowing", bound=CheckBlock)


class Procedure(Block):
    short = "steps"

    about: Text = ""
    when: FormulaText | None = None  # it is refused otherwise
    spends: Costs = {}
    steps: Steps = []

    @model_validator(mode="before")
    @classmethod
    def _lone_step(cls, data: Any) -> Any:
        """Its keys may stand beside the procedure's own."""
        if not isinstance(data, dict) or "steps" in data:
            return data
        own = {key: value for key, value in data.items() if key in cls.model_fields}
        step = {key: value for key, value in data.items() if key not in own}
        return own | {"steps": [step]} if step else data


class MooksBlock(Block):
    short = "felled"

    felled: FormulaText = "min(1, this.damage)"
    attacks: FormulaText | None = None  # with none, one for each member
    as_one: bool = False


class ChaseBlock(Block):
    short = "roll"

    roll: FormulaText = "d6"
    moves: FormulaText | None = None  # rungs a round, in place of a roll against each other
    stumble: FormulaText = "1"  # the moves that a failed obstacle costs
    escapes: FormulaText | None = None  # whoever flees is away from `target` at once
    start: Steps = []  # for each runner, as they join a chase
    rungs: Names = Field(["Close", "Near", "Far"], min_length=1, max_length=12)


class HazardsBlock(Block):
    short = "check"

    check: Key = ""  # with none, the first
    with_: Key = ""
    track: Key = ""
    dealt: FormulaText | None = None


class ConditionBlock(Block):
    short = "notes"

    notes: Text = ""
    modifiers: dict[Key, Number] = {}
    helpless: bool = False
    levels: Number = 0
    runs_down: Literal["turn-start", "turn-end", "round-end", "fight-end", "rest"] | None = None
    triggers: Triggers = []


class GameBlock(Block):
    title: Name
    about: Text = ""
    sheet: dict[Key, SheetValue] = Field(max_length=MOST)
    shared: Annotated[dict[Key, SharedValue], BeforeValidator(as_mapping)] = Field(
        {}, max_length=12
    )
    clocks: Literal["count-down", "fill"] = "count-down"
    skills: Described = {}  # each with its ability, if any
    conditions: Annotated[dict[Key, ConditionBlock], BeforeValidator(as_mapping)] = Field(
        {}, max_length=MOST
    )
    difficulties: dict[Name, Number] = Field({}, max_length=MOST)
    flags: Words = {}  # that the GM may add to a roll
    options: Words = {}  # and numbers, as NAME=2
    columns: Keys | None = Field(None, min_length=1, max_length=12)
    turns: TurnsBlock = TurnsBlock.model_construct(order="none")
    rests: Rests = Rests.model_construct()
    each_turn: Steps = []
    each_turn_end: Steps = []
    each_round: Steps = []
    after_healing: Steps = []
    triggers: Triggers = []
    checks: Annotated[dict[Key, CheckBlock], BeforeValidator(_named_checks)] = Field(
        {}, max_length=MOST
    )
    attack: Annotated[list[AttackBlock], BeforeValidator(as_list)] = Field(
        [AttackBlock.model_construct()], min_length=1, max_length=12
    )
    defence: Annotated[dict[Key, DefenceBlock], BeforeValidator(_named_defences)] = Field(
        {}, max_length=12
    )
    procedures: dict[Key, Procedure] = Field({}, max_length=MOST)
    harm: Annotated[list[HarmStep], BeforeValidator(as_list)] = Field([], max_length=MOST)
    mooks: MooksBlock = MooksBlock.model_construct()
    chase: ChaseBlock = ChaseBlock.model_construct()
    hazards: HazardsBlock = HazardsBlock.model_construct()

    @model_validator(mode="after")
    def _borrow(self) -> Self:
        """A check may borrow from one above it."""
        for name, block in self.checks.items():
            self.checks[name] = self._with_its_check(block) if block.check else block
        return self

    def of_kind(self, *kinds: str) -> list[str]:
        return [name for name, each in self.sheet.items() if each.kind in kinds]

    @cached_property
    def tracks(self) -> list[str]:
        """The one that damage comes off is first."""
        every, lines = self.of_kind("track"), [it for it in self.harm if it.track in self.sheet]
        named = [it.track for it in lines if not (it.overflow or it.soaked_by)]
        likely = sorted([*every[:1], *(it.track for it in lines[:1])], key=unlike_health)
        return list(dict.fromkeys([*(named or likely)[:1], *every]))

    @cached_property
    def rollable(self) -> list[str]:
        return self.of_kind("number", "dice", "derived", "track")

    @cached_property
    def abilities(self) -> list[str]:
        """The same, as they are offered: the likeliest first."""
        read = self.names_read
        own = sorted(
            self.of_kind("number", "dice"), key=lambda it: bool({it, f"target.{it}"} & read)
        )
        return [*own, *self.of_kind("derived"), *self.tracks[1:]]

    @cached_property
    def overflows(self) -> dict[str, str]:
        """The usual ones, which have no `when`."""
        usual = (each for each in self.harm if each.overflow and not each.when)
        return {each.track or self.tracks[0]: each.overflow for each in usual}

    @cached_property
    def limited_by_conditions(self) -> list[str]:
        limits = {name: self.sheet[name].most or self.sheet[name].start for name in self.tracks}
        return [name for name, it in limits.items() if not names_in(it).isdisjoint(self.conditions)]

    @cached_property
    def soaks(self) -> dict[str, str]:
        return {it.track or self.tracks[0]: it.soaked_by for it in self.harm if it.soaked_by}

    @cached_property
    def vital(self) -> list[str]:
        """The tracks that damage runs through, in order."""
        found = self.tracks[:1]
        while (following := self.overflows.get(found[-1])) and following not in found:
            found.append(following)
        return found

    @cached_property
    def costs(self) -> set[str]:
        """The tracks that pay for something."""
        steps = (
            step for _, it in parts_of(self.checks) if isinstance(it, Push) for step in it.cost
        )
        paid = {name for step in steps for name in (*step.harm, *step.lose)}
        return paid | {name for _, part in parts_of(self) for name in getattr(part, "spends", ())}

    @cached_property
    def currencies(self) -> set[str]:
        """The tracks that are spent rather than hurt."""
        kinds = {name: self.sheet[name].track for name in self.tracks if name not in self.vital}
        tallies = {name for name, kind in kinds.items() if kind == "count"}
        return tallies | {name for name in self.costs if kinds.get(name) == "down"}

    @cached_property
    def limits(self) -> dict[str, list[Step]]:
        """Unless it says otherwise, whoever runs out of the last of those is out."""
        own = {name: it.at_limit for name, it in self.sheet.items() if it.at_limit is not None}
        return {self.vital[-1]: [Step(status="out")]} | own

    @cached_property
    def titles(self) -> dict[str, str]:
        return {name: each.title or titled(name) for name, each in self.sheet.items()}

    @cached_property
    def attacks(self) -> list[AttackBlock]:
        """One with no `roll` always hits."""
        return [self._with_its_check(each) for each in self.attack]

    @cached_property
    def defences(self) -> dict[str, DefenceBlock]:
        return {name: self._with_its_check(each) for name, each in self.defence.items()}

    @cached_property
    def unarmed(self) -> str | None:
        """The damage of the weapon that everyone has, if there is one."""
        armed = any("weapon" in names_in(each.damage) for each in self.attacks)
        return next((it.unarmed for it in self.attacks if it.unarmed), None if armed else "0")

    @cached_property
    def names_read(self) -> frozenset[str]:
        return names_under(self)

    @cached_property
    def kinds_of_attack(self) -> list[str]:
        """Names such as `melee`, if it reads them and has none of its own so called."""
        own = {*self.sheet, *self.skills, *self.conditions, *self.flags, *self.options}
        return [it for it in KINDS_OF_ATTACK if it in self.names_read and it not in own]

    @cached_property
    def costs_to_attack(self) -> bool:
        words = (*self.flags.values(), *self.options.values())
        return any(it.spends for it in self.attacks) or any(it.spends for it in words)

    def _with_its_check(self, block: Borrowing) -> Borrowing:
        check = self.checks.get(block.check, CheckBlock())
        own = block.model_fields_set | ({"vs", "under"} if block.vs or block.under else set())
        own |= (
            {"about"}
            if type(block) is CheckBlock
            else {"push", "pushes", "counts_as_attack", "several"}
        )
        return block.but(**{name: getattr(check, name) for name in check.model_fields_set - own})
