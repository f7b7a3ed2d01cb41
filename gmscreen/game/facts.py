"""What happened, as data. Rules record facts, and each reader words them for its audience.

A fact names combatants by id. The class fields and the template syntax are in saved games.
Lists default through a lambda, because pydantic is slow to inspect `list` at the start.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from gmscreen.content.triggers import Status
from gmscreen.game.combatant import Edge
from gmscreen.text import titled

Audience = Literal["gm", "table"] | list[int]  # or these characters; the GM reads everything
GM: Audience = "gm"
TABLE: Audience = "table"

RollType = Literal["attack", "test", "save", "hazard", "chase"]
# known: a ruling, met again. listed: one of a list, with a line to itself.
# aside: worded for its audience, and left out of the GM's log, which has it in other words.
# folded: shown only once its entry is picked in the log. card: the same, but on the card at first.
Tone = Literal["", "working", "warning", "ruling", "known", "listed", "aside", "folded", "card"]
Value = str | int | list[int]  # a list holds combatants' ids
PASSING = ("success", "triumph", "setback")  # the outcomes that pass a test, in any system
MEMBERS = ""  # in place of a track: a group's members


@dataclass(slots=True)
class Addressed:
    """Every fact has an audience."""

    to: Audience = field(default=GM, kw_only=True)


@dataclass(slots=True)
class Rolled(Addressed):
    """A check or an attack roll. Players learn the total only if there is no outcome."""

    who: int
    type: RollType
    what: str  # the weapon, skill or danger
    total: int | None
    outcome: str | None
    target: int | None = None  # who is attacked, who opposes, or who forced the save
    note: str = ""  # a few words more, such as "a critical hit"
    working: str = ""  # for the GM: "[5] + 3 Strong = 8"
    against: str = ""  # for the GM: "Defence 6"
    odds: str = ""  # in a preview, for dice that nobody has rolled
    discreet: bool = False  # players are not told `what`
    rival: int | None = None  # in a chase, the pursuer's total
    aimed: bool = False  # a test was made on its target, who did not oppose it
    kind: Literal["rolled"] = "rolled"


@dataclass(slots=True)
class TrackChange(Addressed):
    """One of someone's tracks has moved by an amount."""

    who: int
    track: str
    amount: int
    left: int | None  # None if nobody keeps count
    most: int | None = None
    note: str = ""
    secondary: bool = False  # it is not the track that damage usually comes off
    rising: bool = False  # harm adds to it
    title: str = ""  # of the track, if the game gives one
    verb: str = ""  # for this change, if the game gives one

    @property
    def unit(self) -> str:
        return self.title or titled(self.track)


@dataclass(slots=True)
class Harmed(TrackChange):
    """Damage, or members of a group felled."""

    kind: Literal["harmed"] = "harmed"


@dataclass(slots=True)
class Healed(TrackChange):
    """Damage was made good."""

    kind: Literal["healed"] = "healed"


@dataclass(slots=True)
class Counted(TrackChange):
    """Points were spent (a negative amount) or came back."""

    kind: Literal["counted"] = "counted"


@dataclass(slots=True)
class Affected(Addressed):
    """An effect began or ended."""

    who: int
    effect: str
    on: bool = True
    rounds: int | None = None
    edge: Edge | None = None
    anchor: int | None = None  # whose turn ends it, if it has no rounds
    level: int = 0
    round_seconds: int = 6
    unit: str = "round"  # or `turn`, in a game with no rounds
    kind: Literal["affected"] = "affected"


@dataclass(slots=True)
class StatusChanged(Addressed):
    """Someone is now up, dying, down or out."""

    who: int
    status: Status
    kind: Literal["status"] = "status"


@dataclass(slots=True)
class Moved(Addressed):
    """A pursuer is on a rung of the chase ladder."""

    who: int
    target: int  # who flees
    rung: str
    others: list[int] = field(default_factory=lambda: [])  # who flee along with them
    gained: int | None = None  # rungs; None if they have only just joined
    kind: Literal["moved"] = "moved"


@dataclass(slots=True)
class TurnBegan(Addressed):
    """Someone is up."""

    who: int
    kind: Literal["turn"] = "turn"


@dataclass(slots=True)
class HandoutShown(Addressed):
    """A handout went on the players' screen."""

    name: str
    text: str
    kind: Literal["handout"] = "handout"


@dataclass(slots=True)
class Template(Addressed):
    """A `str.format` template and its values. With no values, the text stands as it is.

    For people, `{}` is their names, `{:'s}` the possessive, and `{:hit}` or `{:is}` the names
    with that verb agreeing. For a number, `{:round}` counts a noun.
    """

    text: str
    values: list[Value] = field(default_factory=lambda: [])
    about: list[int] = field(default_factory=lambda: [])  # unnamed, yet it would give them away
    tone: Tone = ""


@dataclass(slots=True)
class Remark(Template):
    """Anything that no reader treats in a way of its own."""

    kind: Literal["remark"] = "remark"


@dataclass(slots=True)
class Arrived(Template):
    """News of someone's coming. Hiding them takes it back."""

    kind: Literal["arrived"] = "arrived"


Fact = Annotated[
    Rolled
    | Harmed
    | Healed
    | Counted
    | Affected
    | StatusChanged
    | Moved
    | TurnBegan
    | HandoutShown
    | Remark
    | Arrived,
    Field(discriminator="kind"),
]


def people_in(fact: Fact) -> list[int]:
    """The id of everyone whom a fact names or concerns."""
    match fact:
        case Template():
            lists = (value for value in fact.values if isinstance(value, list))
            return [*fact.about, *(id for ids in lists for id in ids)]
        case Moved():
            return [fact.who, fact.target, *fact.others]
        case Rolled(target=int(other)) | Affected(anchor=int(other)):
            return [fact.who, other]
        case HandoutShown():
            return []
    return [fact.who]


def is_aside(fact: Fact) -> bool:
    return isinstance(fact, Template) and fact.tone == "aside"
