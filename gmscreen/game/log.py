"""What one command did."""

from gmscreen.game.combatant import Blow
from gmscreen.game.facts import Fact, Remark, StatusChanged, is_aside
from gmscreen.game.saved_call import SavedCall
from gmscreen.game.state import State


class Named(State):
    """How someone was known when a command ended."""

    name: str
    alias: str = ""  # what the players call them, if not the name
    plural: bool = False
    hidden: bool = False
    friendly: bool | None = None  # None for a neutral, and in older games


class Release(State):
    """What the players' screen showed when it stopped being held."""

    names: dict[int, str]  # of everyone whom they may hear of
    handout: str | None = None


class LogEntry(State):
    line: str  # the command, spelled in full
    verb: str
    at: int = 0  # seconds since the epoch; 0 in older games
    fight: int = 0  # 0 between fights
    round: int = 0
    facts: list[Fact] = []
    cast: dict[int, Named] = {}  # everyone in the facts
    total: int | None = None
    outcome: str | None = None
    target: int | None = None  # where the selection moves
    blows: list[Blow] = []
    again: SavedCall | str = ""  # with its dice, for `retarget`; format 1 kept a command line
    secret: bool = False
    hides: list[int] = []  # who went out of the players' sight
    held: bool = False  # the players' screen did not move
    release: Release | None = None

    @property
    def is_bare_turn(self) -> bool:
        """Whether it says only whose turn it is."""
        return self.verb == "next" and len(self.facts) == 1

    @property
    def narrated(self) -> list[Fact]:
        """Without asides, or a status that a trigger has replaced at once."""
        found: list[Fact] = []
        last: StatusChanged | None = None  # if only remarks have followed it
        for fact in (fact for fact in self.facts if not is_aside(fact)):
            if isinstance(fact, StatusChanged) and last and last.who == fact.who:
                found = [each for each in found if each is not last]
            if not isinstance(fact, Remark):
                last = fact if isinstance(fact, StatusChanged) else None
            found.append(fact)
        return found

    @property
    def confidants(self) -> set[int]:
        """The characters who are told something that the table is not."""
        return {id for fact in self.facts if isinstance(fact.to, list) for id in fact.to}
