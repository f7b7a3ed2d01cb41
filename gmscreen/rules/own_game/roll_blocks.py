"""The blocks of a game that are rolled: checks, attacks and defences, with their outcomes."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self, cast

from pydantic import BeforeValidator, Field

from gmscreen.content.base import DiceText, Key, Name, Text
from gmscreen.content.triggers import (
    MOST,
    Block,
    FormulaText,
    Step,
    Steps,
    counted,
)
from gmscreen.dice.faces import READINGS
from gmscreen.rules.own_game.shorthand import FAILING, as_band
from gmscreen.rules.own_game.usage import names_in, names_under
from gmscreen.text import words

AFTER_THE_ROLL = ("total", "natural", "margin", *READINGS)
Costs = Annotated[dict[Key, FormulaText], BeforeValidator(counted)]  # by track or shared value


class Outcome(Step):
    short = "is"

    is_: Name
    when: Annotated[FormulaText, BeforeValidator(as_band)] | None = None
    passes: bool | None = None  # with none, its words decide
    damage: FormulaText | None = None  # of an attack, in place of the usual
    strikes_back: bool = False  # of a defence: their own weapon hits the attacker

    @classmethod
    def key_for(cls, _value: Any) -> str:
        return "is"

    @cached_property
    def wins(self) -> bool:
        return FAILING.isdisjoint(words(self.is_)) if self.passes is None else self.passes

    @property
    def is_critical(self) -> bool:
        return not {"crit", "critical"}.isdisjoint(words(self.is_))


class Push(Block):
    roll: FormulaText | None = None  # with none, the same again
    also: dict[Key, FormulaText] = {}  # and the same for each of the check's further dice
    when: FormulaText | None = None  # it is warned of otherwise
    spends: Costs = {}
    cost: Steps = []


class CheckBlock(Block):
    short = "roll"

    about: Text = ""
    check: Key = ""  # gives whatever keys this block leaves out
    by: Literal["anyone", "table"] = "anyone"
    roll: FormulaText | None = None
    with_: Key = ""  # what it is rolled with, if the GM names nothing
    vs: FormulaText | None = None  # to equal or beat
    under: FormulaText | None = None  # to equal or stay under
    dice: dict[Key, FormulaText] = Field({}, max_length=4)  # of the roll, by name
    also: dict[Key, FormulaText] = Field({}, max_length=4)  # further dice, by name
    reads: dict[Key, FormulaText] = Field({}, max_length=12)  # figures that follow from the roll
    outcomes: list[Outcome] = Field([], max_length=MOST)
    always: Steps = []  # after any outcome
    spends: Costs = {}
    several: Literal["each", "highest", "one"] = "each"  # whose roll counts, when several make it
    counts_as_attack: bool = False  # in `attacks_made`
    ties: FormulaText | None = None  # of two like passes the higher wins; with none, by margin
    push: Push | None = None
    pushes: dict[Key, Push] = Field({}, max_length=4)  # further ways, each a command

    __hash__ = object.__hash__  # Its odds are kept.

    @cached_property
    def names(self) -> frozenset[str]:
        """All that its formulas read."""
        return names_under(self)

    @cached_property
    def every_push(self) -> dict[str, Push]:
        return ({"push": self.push} if self.push else {}) | self.pushes

    @cached_property
    def early_reads(self) -> list[str]:
        """Those of `reads` that need no dice, and so are known to the roll."""
        late, found = {*AFTER_THE_ROLL, "vs", *self.dice, *self.also}, []
        for name, text in self.reads.items():
            if late.isdisjoint(it.partition(".")[0] for it in names_in(text)):
                found.append(name)
            else:
                late.add(name)
        return found

    @cached_property
    def names_after(self) -> frozenset[str]:
        """Those that are read once the dice have fallen."""
        used = names_under(self.outcomes, self.every_push, self.always, getattr(self, "then", None))
        later = [getattr(self, key, None) for key in ("damage", "armour", "dealt", "ties")]
        used = used.union(*map(names_in, (*later, *self.reads.values())))
        return frozenset(name.removeprefix("before.") for name in used)

    def but(self, **changes: Any) -> Self:
        """A copy that has nothing cached."""
        own = {name: getattr(self, name) for name in self.model_fields_set}
        return cast(Self, self.model_construct(**own | changes))


class AttackBlock(CheckBlock):
    short = "damage"

    when: FormulaText | None = None  # of several, the first that holds is used
    damage: FormulaText = "this.weapon"
    armour: FormulaText | None = None
    dealt: FormulaText | None = None  # what comes off the track
    track: Key = ""
    unarmed: DiceText | None = None
    then: Steps = []  # after a hit


class DefenceBlock(CheckBlock):
    """Its formulas speak of whoever is attacked, and `target` is the attacker."""

    when: FormulaText | None = None  # they may make it
    usual: FormulaText | None = None  # and do, unless another is named
    rolled: Literal["if-hit", "always", "instead"] = "if-hit"
