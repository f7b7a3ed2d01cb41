"""A moment that has passed, kept so that a reaction or a player's roll can still answer it."""

from typing import Any

from gmscreen.game.state import State

KEPT_FOR = 3  # further attacks and turns, after which nobody can answer


class Origin(State):
    """Whatever carries a trigger, as its formulas and steps know it."""

    name: str = ""
    id: str = ""
    values: dict[str, str] = {}
    source: int | None = None  # who gave the effect
    level: int = 0
    secret: bool = False
    nameless: bool = False  # the table sees what it does, and is not told its name


class Offer(State):
    """A trigger that someone could take."""

    who: int
    id: str
    title: str


class Spared(State):
    """What a reaction has taken off someone."""

    who: int
    harm: int
    effects: list[dict[str, Any]]


class Occasion(State):
    """It is kept by whoever the moment was of."""

    moment: str
    other: int | None = None
    track: str = ""  # that was hurt or healed
    given: dict[str, int | str] = {}  # the names that the moment gave: numbers, or dice
    beat: int = 0  # the game's, when it happened
    blow: int | None = None  # that it dealt; or for a spell, the cause of all its blows
    parts: list[tuple[int, list[str]]] = []  # the damage that a made save would have halved
    tags: list[str] = []  # of that damage
    ends: str = ""  # the effect that a made save would have ended
    offers: list[Offer] = []
    taken: list[str] = []  # answers that have lessened its blow, each by its bearer and id
    spared: list[Spared] = []  # by this spell, as a reaction. It comes back if the spell fails
    unmade: list[tuple[int, str, int]] = []  # attacks that the fall stopped: whose, what, and total
    secret: bool = False
    confidant: int | None = None  # who declared it, and so knows of it all the same
