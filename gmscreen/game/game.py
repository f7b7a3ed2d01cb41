"""One group's play, and its division into the parts that are saved."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from gmscreen.content.reference import Encounter, Handout
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import respell_spent
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.game.state import HoldsOwnState, State

HEADER, RULES = "game", "rules"
MOST_COMBATANTS = 1000
CAUGHT, ESCAPED = "caught", "escaped"


class Clock(State):
    name: str
    rounds: int  # or segments: what is left
    size: int = 0  # of one that fills, and so does not move with time
    public: bool = False
    do: list[str] = []  # commands that run when it reaches zero
    scenery: bool = False  # the scene started it
    here: bool = False  # it stays behind with the scene, however long it is

    @property
    def filled(self) -> int:
        return self.size - self.rounds

    @property
    def is_spent(self) -> bool:
        """A countdown at zero, which is about to go. A full clock stays."""
        return not (self.rounds or self.size)


class Rest(State):
    began: int
    ended: int
    people: list[int]


class Pursuer(State):
    id: int
    rung: str
    was: str | None = None  # before the last round, for a winner who holds the range
    gained: int | None = None  # rungs, by the last move; None before the first
    totals: tuple[int, int] | None = None  # of the last round: their own, and the quarry's
    spare: int | None = None  # moves that were left over from a catch

    @property
    def running(self) -> bool:
        return self.rung not in (CAUGHT, ESCAPED)


class Chase(State):
    escaper: int  # who last set the pace
    pursuers: list[Pursuer]
    secret: bool = False
    fleeing: list[int] = []  # all of them; empty in older saves
    rounds: int = 0
    on_course: bool = True  # it meets the game's obstacles

    @property
    def escapers(self) -> list[int]:
        return self.fleeing or [self.escaper]


class Obstacle(State):
    """One round's stretch of a chase. With nothing in it, the way is clear."""

    hazard: dict[str, Any] = {}  # as the system's model holds it
    call: SavedCall | None = None  # that faces it
    table: str = ""  # that has yet to give it
    text: str = ""  # what that table gave
    do: list[str] = []


class InForce(State):
    """A hazard that lasts. Its rounds are counted from the start of the game."""

    name: str
    hazard: dict[str, Any]  # as the system's model holds it
    options: dict[str, str] = {}  # of the command, for each time that it strikes
    began: int  # or last changed; it grows from then
    until: int | None = None
    secret: bool = False


class Mask(State):
    """What players go on seeing of someone whom a secret has changed, until that one's turn."""

    seat: dict[str, Any]
    takes_turns: bool
    idle: bool = False
    sheet: str = ""  # a character as they were, in JSON, if their own page would show the change


class Game(HoldsOwnState):
    system: str
    combatants: dict[int, Combatant] = Field({}, exclude=True)  # each is a part of its own
    rules: str = Field("", exclude=True)  # its copy of those that a pack defined; a part too
    time: int = 0  # seconds since the game began
    began: int | None = None  # seconds after day 1, 00:00; None until the hour matters
    time_unseen: int | None = 0  # seconds that passed in secret; None if the hour itself is one
    last_rest: Rest | None = None
    fights: int = 0
    round: int = 0
    turn: int | None = None
    acted: list[int] = []  # whose place has passed this round
    interrupted: list[int] = []  # turns that someone cut in on, oldest first
    joined_in: list[int] = []  # who have had this round's attack in another's turn
    ties: dict[int, list[int]] = {}  # the order that the GM has settled, by initiative
    last_id: int = 0
    numbered: dict[str, int] = {}  # the highest number that each name has had
    numbered_in_sight: dict[str, int] = {}  # the same for players, where some were hidden
    merged: dict[int, int] = {}  # the group that each merged one joined
    last_blow_id: int = 0
    beat: int = 0  # counts attacks and turns, by which reactions lapse
    once: list[str] = []  # triggers that have had their one use of this turn
    retired_tags: list[str] = []  # of those removed during this fight
    given_back: list[int] = []  # log entries whose blows were given back
    clocks: list[Clock] = []
    chases: list[Chase] = []
    course: list[Obstacle] = []  # still to come
    drivers: dict[int, int] = {}  # whom the GM has named, by vehicle
    hazards: list[InForce] = []
    drawn: dict[str, list[int]] = {}  # rows used up, by table
    event: str = ""  # the last result from a table
    queue: list[Pending] = []
    shared: dict[str, int] = {}  # the table's own values, once they have moved
    purse: str = ""  # the party's shared money
    rulings: list[str] = []  # spelled out this evening
    ruled_at: int = 0  # the hour of the last, since the epoch
    house_rules: dict[str, bool] = {}
    notes: list[str] = []  # the last few, to show when the game is opened
    extras: list[int] = []  # foes and neutrals that a scene or an event brought in
    guests: list[int] = []  # allies that one brought in, and extras that have been ridden
    scene: Encounter | None = None
    cued: list[int] = []  # the scene's passages, handouts and clues that are done with
    handout: Handout | None = None
    frozen: bool = False
    held_view: dict[str, Any] | None = None  # what players go on seeing, while it must not change
    held_names: dict[int, str] = {}  # of those on it
    masks: dict[int, Mask] = {}  # by combatant

    def get(self, id: int | None) -> Combatant | None:
        return None if id is None else self.combatants.get(id)

    @property
    def up(self) -> Combatant | None:
        return self.get(self.turn)

    @property
    def calendar_time(self) -> int:
        """Seconds since day 1, 00:00."""
        return self.time + (self.began or 0)

    @property
    def adventure(self) -> str:
        return self.scene.adventure if self.scene else ""

    @property
    def party(self) -> list[Combatant]:
        """In the order that they joined, without whoever is away."""
        return [who for who in self.combatants.values() if who.side == "party" and not who.away]

    def riders(self, mount: Combatant) -> list[Combatant]:
        id = mount.id
        return [who for who in self.combatants.values() if who.mount == id]

    def check_room(self, rows: int) -> None:
        if len(self.combatants) + rows > MOST_COMBATANTS:
            raise Refusal(f"That is more than the limit of {MOST_COMBATANTS:,} combatants.")

    def clone(self) -> "Game":
        """A quick copy to play a fight with, once it has no clocks, chases or queue."""
        twin = self.shallow_copy()
        twin.combatants = {id: who.clone() for id, who in self.combatants.items()}
        return twin

    def parts(self) -> dict[str, str]:
        # After every command, for every row: `model_dump_json` would add a quarter to the time.
        dump = Combatant.__pydantic_serializer__.to_json
        parts = {str(id): dump(who).decode() for id, who in self.combatants.items()}
        parts[HEADER] = self.model_dump_json()
        if self.rules:
            parts[RULES] = self.rules
        return parts

    def with_parts(self, parts: Mapping[str, str | None]) -> "Game":
        """The game after some parts are replaced or, if None, taken out."""
        kept = {id: who for id, who in self.combatants.items() if str(id) not in parts}
        header = parts.get(HEADER) or self.model_dump_json()
        game = Game.from_parts(
            {key: part for key, part in parts.items() if part} | {HEADER: header}
        )
        game.combatants = dict(sorted((kept | game.combatants).items()))
        game.rules = game.rules or self.rules
        return game

    @classmethod
    def from_parts(cls, parts: Mapping[str, str]) -> "Game":
        combatants = {
            int(key): Combatant.model_validate_json(part)
            for key, part in parts.items()
            if key not in (HEADER, RULES)
        }
        for who in combatants.values():
            respell_spent(who)
        game = cls.model_validate_json(parts[HEADER])
        game.combatants, game.rules = dict(sorted(combatants.items())), parts.get(RULES, "")
        return game
