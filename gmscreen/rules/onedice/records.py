"""What the rules remember between commands."""

from gmscreen.game.combatant import Blow, Combatant
from gmscreen.game.state import State


class Place(State):
    """One pursuer's rung."""

    escaper: int
    pursuer: int
    rung: str


class Setback(State):
    """A roll just failed, and what a Stunt Point would put right."""

    what: str
    blow: Blow | None = None  # in games from before `blows`
    blows: list[Blow] = []  # on all for whom it was rolled
    places: list[Place] = []  # as they would be after a success
    own_share: bool = False  # all who have the same setback must buy it back, not just one
    patient: int | None = None
    healing: str = ""  # the dice that the patient has missed
    secret: bool = False  # the table is not told `what`


class Record(State):
    """Of one combatant."""

    ready: str = ""  # an attack stunt that is paid for
    setback: Setback | None = None
    since_treated: int | None = None  # seconds since Medicine was last tried on them
    rested: int = 0  # hours towards the next point of Health
    fed: int = 0  # towards the next stage of growth
    stage: int = 0


class Career(State):
    """Of one character, from making to advancement."""

    either: dict[str, int] = {}  # a template's choice of skills, until all fields are in
    counted: dict[str, int] = {}  # abilities and skills, when their points were last counted
    seasoned: bool = False  # the limits of a new character no longer hold
    level: int = 1  # the last one announced
    role: str = "Role 1"
    roles: dict[str, dict[str, int]] = {}  # an Actor's skills in each earlier role


class LastStunt(State):
    """Of the game: the stunt that can still be cancelled."""

    by: int | None = None
    name: str = ""
    does: str = ""
    blows: list[Blow] = []  # that it dealt, or that it avoided


class Spoils(State):
    """Of the game: what the foes beaten so far are worth, including those already removed."""

    xp: int = 0
    unrated: list[str] = []


def note_roll(who: Combatant, setback: Setback | None = None) -> None:
    """Only someone's latest roll can be bought back."""
    if (setback or who.own) and who.read(Record).setback != setback:
        who.change(Record, setback=setback)
