"""What is asked of a system: an attack, a test or a hazard, and the rolls that decide it.

A system may subclass a request, to add fields with defaults for its own options.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from gmscreen.content.gear import Attack
from gmscreen.content.reference import Hazard
from gmscreen.content.triggers import Inflict
from gmscreen.dice.check import UNMODIFIED, Check, Modifier
from gmscreen.dice.formulas import Value
from gmscreen.dice.roller import Result
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import RollType

MOST_ROLLS = 100  # for one group
NO_BLOW = ("gained",)  # the tags of harm that is only a number moving, which nothing defends


@dataclass(frozen=True, eq=False, repr=False)
class AttackRequest:
    """One attacker's use of one weapon."""

    who: Combatant
    targets: tuple[Combatant, ...]
    weapon: Attack
    flags: tuple[str, ...] = ()
    modifier: Modifier = field(default=UNMODIFIED, kw_only=True)  # if the system uses it
    caught: int = field(default=MOST_ROLLS, kw_only=True)  # how many of a group, if the GM has said
    member: int = field(default=0, kw_only=True)  # of a group that keeps hit points
    share: int = field(default=0, kw_only=True)  # of a group that has several targets

    @property
    def many(self) -> int:
        """How many make it."""
        return self.share or self.who.count

    def but(self, **changes: object) -> Self:
        """`dataclasses.replace` at a tenth of the cost, for the path of every attack."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), **changes)
        return twin


@dataclass(frozen=True, eq=False, repr=False)
class CheckRequest:
    """A test for each of some people."""

    people: tuple[Combatant, ...]
    what: str = ""
    against: int | Combatant | None = None  # a target number, or who opposes
    flags: tuple[str, ...] = ()
    threat: "Threat | None" = field(default=None, kw_only=True)  # if it is a save


@dataclass(frozen=True, eq=False, repr=False)
class HazardRequest:
    """A hazard, and who must face it."""

    people: tuple[Combatant, ...]
    hazard: Hazard
    flags: tuple[str, ...] = ()
    modifier: Modifier = field(default=UNMODIFIED, kw_only=True)  # to each roll


@dataclass(frozen=True)
class Threat:
    """What a save is made against, and what failing it costs."""

    name: str
    abilities: Sequence[str]  # each target uses their best
    dc: int | None  # with none, the source sets or opposes it
    damage: str | None = None
    tags: Sequence[str] = ()
    half: bool = True  # a success halves the damage instead of avoiding it
    inflicts: Inflict | None = None
    source: Combatant | None = None
    flags: Sequence[str] = ()  # such as advantage
    modifier: Modifier = UNMODIFIED  # to every save
    caught: int = MOST_ROLLS  # how many of a group must save
    weapon: Attack | None = None  # that forces it
    stakes: Sequence[str] = ()  # what else it is against, for triggers
    is_check: bool = False  # and no save, as an escape is


class Attempt(NamedTuple):
    """A roll that someone is about to make. It becomes a `Rolled` fact."""

    who: Combatant
    type: RollType
    what: str
    check: Check  # judged from this one's side; with no `wins`, it is for the GM to judge
    target: Combatant | None = None
    against: str = ""  # "Defence 6"; if empty, the working of the check's other pool
    own: int = 0  # which of the check's pools is this one's; the other is the target's
    discreet: bool = False  # players are not told `what`
    rivalled: bool = True  # the check's other pool, if it has one, is rolled against this one
    aimed: bool = False  # a test is made on its target, who does not oppose it
    needs: int | None = None  # the total to reach, where the margin matters


class AttemptRoll(NamedTuple):
    attempt: Attempt
    result: Result

    @property
    def passed(self) -> bool:
        return self.result.outcome in self.attempt.check.wins


class Fate(NamedTuple):
    """How someone has fared against a hazard."""

    who: Combatant
    passed: bool = False
    rolls: Sequence[AttemptRoll] = ()  # a group may have one for each member


class Harm(NamedTuple):
    amount: int
    track: str
    source: Combatant | None = None
    tags: Sequence[str] = ()


class Damage(NamedTuple):
    """As it was rolled, before any defence."""

    parts: Sequence[tuple[int, Sequence[str]]]  # each amount, with its damage types
    tags: Sequence[str] = ()
    source: Combatant | None = None
    half: bool = False
    member: int = 0  # of a group that keeps hit points
    by_weapon: bool = False  # it is an attack's, or may be
    given: Mapping[str, Value] = {}  # names, for triggers

    @property
    def total(self) -> int:
        return sum([amount for amount, _ in self.parts])
