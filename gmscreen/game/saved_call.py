"""A command as data, to be run later. It names combatants by id, so a rename cannot mislead it."""

from typing import Any

from pydantic import ConfigDict

from gmscreen.dice.roller import Given
from gmscreen.game.occasions import Occasion, Origin
from gmscreen.game.state import State


class SavedCall(State):
    model_config = ConfigDict(defer_build=False)  # Built once, for the game and the log alike.

    verb: str
    people: dict[str, list[int]] = {}
    words: dict[str, str] = {}
    fields: dict[str, str] = {}
    flags: list[str] = []
    given: Given = Given()
    secret: bool = False
    victim: str = ""  # which of `people` a blow fell on
    entry: int | None = None  # the log entry that first ran it, if it has been moved since

    def names(self, id: int) -> bool:
        return any(id in ids for ids in self.people.values())


class Owed(State):
    """A step that waits for a player's roll."""

    step: dict[str, Any]  # a `Step`
    bearer: int
    origin: Origin
    occasion: Occasion


class Pending(State):
    """Something that waits for the GM: Enter takes it, and Delete drops it."""

    title: str
    lines: list[str] = []  # commands from a pack
    call: SavedCall | None = None
    owed: Owed | None = None  # what its call stands for
    kept: dict[str, Any] = {}  # what its verb needs of the moment, as a system's own model
    asks: bool = False  # for a player's total, which is typed straight away; Enter rolls it
    any_amount: bool = False  # its call is a `damage`, for which another amount may be typed
    label: str = ""  # of that roll, on the player's page
    dice: str = ""  # that the page names
    rollers: list[int] = []  # whom it is asked of, even in secret, if not its call's WHO
    optional: bool = False  # Enter opens the prompt on it, and it waits behind the rest
    passing: bool = False  # the next command drops it
    key: str = ""  # a rule's name for it, by which it is replaced or settled
    blow: int | None = None  # it is dropped if that blow is given back
    secret: bool = False
    fresh: bool = True  # no command has run since, so it is part of that step

    @property
    def rolls(self) -> bool:
        """Whether Enter has dice to roll."""
        return not self.any_amount or bool(self.call and self.call.words)

    @property
    def asked_of(self) -> list[int]:
        """Those whose pages ask for it."""
        if not (self.call and self.asks and self.label):
            return []
        return self.rollers or ([] if self.secret else self.call.people["who"])

    @property
    def takes_a_number(self) -> bool:
        """Whether a total or an amount that is typed straight away is for it."""
        return self.asks or self.any_amount

    def is_answered_by(self, call: SavedCall) -> bool:
        """Whether that command is the very roll that this asks for."""
        own = self.call
        if not (own and self.asks):
            return False
        if self.any_amount:
            same_hand = call.fields.get("by", own.fields["by"]) == own.fields["by"]
            return same_hand and (own.verb, own.people) == (call.verb, call.people)
        if any(call.fields.get(name, value) != value for name, value in own.fields.items()):
            return False  # Such as a save at another DC.
        return (own.verb, own.people, own.words) == (call.verb, call.people, call.words)
