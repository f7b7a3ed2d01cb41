"""One row of the tracker. It keeps its own copy of everything that a pack gave it."""

from collections.abc import Collection
from typing import Literal

from gmscreen.content.creatures import Kind, Scale, Side
from gmscreen.content.gear import Attack, Item
from gmscreen.content.specials import SavedSpecials, Special
from gmscreen.content.triggers import Status, Triggers
from gmscreen.content.usage import Usable
from gmscreen.game.occasions import Occasion
from gmscreen.game.state import HoldsOwnState, State

GAVE_UP = ("fled", "surrendered")
GONE = ("out", *GAVE_UP)  # the statuses of those who take no more part
Edge = Literal["start", "end", "round"]
KEEP_HP = "keep-hp"  # a group's label

Item.model_rebuild()  # Built once, for the packs and for a combatant's items alike.


class Track(State):
    now: int
    most: int | None = None

    def __str__(self) -> str:
        return str(self.now) if self.most is None else f"{self.now}/{self.most}"


class Debt(State):
    """A loss that has been dealt, whose size the GM has yet to set."""

    least: int
    most: int
    suggested: int


class EffectSave(State):
    """The roll that ends an effect."""

    abilities: list[str]  # the bearer uses the best
    target: int | None  # with none, whoever inflicted it opposes
    at: Edge | None = None  # of each of the bearer's turns; with none it takes an action
    stakes: list[str] = []  # what else it is against, such as a spell
    is_check: bool = False  # and no save, in a game that has both


class Effect(State):
    name: str
    rounds: int | None = None
    edge: Edge | None = None  # when it counts down; with no rounds, when it ends
    anchor: int | None = None  # whose turn the edge belongs to
    fresh: bool = False  # the turn or round under way does not count
    modifiers: dict[str, int] = {}
    triggers: Triggers = []  # besides those that the packs give it
    values: dict[str, str] = {}  # for their formulas, from whatever gave it
    by: int | None = None  # who inflicted it
    source: int | None = None  # it ends when this combatant is out
    sustained_by: int | None = None  # it ends with this combatant's concentration
    level: int = 0  # of a condition that has levels
    detail: str = ""  # for the GM's card, such as the spell that is kept up
    damage: str | None = None  # dice, suffered again and again
    damage_at: Edge = "round"  # as the round ends, or as the bearer's turn starts
    tags: list[str] = []  # of that damage
    save: EffectSave | None = None
    part_of: str = ""  # the effect that it ends with
    out: bool = False  # the bearer is out while it lasts
    fatal: bool = False  # the bearer is out if it runs its course
    secret: bool = False
    blow: int | None = None  # the id of the blow that left it
    debt: Debt | None = None
    offer: str = ""  # the key of what waits in the queue until it ends
    early: dict[int, int] = {}  # by id, the round whose strike a spell made as it was cast

    def __str__(self) -> str:
        name = f"{self.name} (level {self.level})" if self.level else self.name
        return name if self.rounds is None else f"{name} {self.rounds}"


class Blow(State):
    """What one harm took, so that it can be given back."""

    id: int | None = None
    target: int
    source: int | None = None
    tracks: dict[str, int] = {}  # what each track lost
    felled: int = 0
    effects: list[str] = []
    tags: list[str] = []
    cost: bool = False  # a price that was paid, not harm that was suffered
    secret: bool = False


class Vitals(State):
    """Someone's tracks and status at one moment."""

    tracks: dict[str, int]
    count: int
    status: Status


class Wound(State):
    """A blow or a healing as it was dealt, so that it can be worked out again."""

    blow: int | None  # None for a healing
    target: int  # not its holder, if groups have merged
    amounts: list[tuple[int, str, list[str]]]  # with their tracks and tags
    before: Vitals
    after: Vitals
    given_back: bool = False
    causes: list[int] = []  # the blows and the spell that set it off
    floor: int | None = None  # a trigger let it take the track no lower
    spent: dict[str, int] = {}  # of the target's counters, by the triggers that it set off
    stacked: dict[str, dict[str, int]] = {}  # the modifiers that it added, by effect
    settled: Effect | None = None  # the debt that it paid
    ended: list[tuple[int, Effect]] = []  # effects that it broke, by who had them

    @property
    def dealt(self) -> int:
        return sum(amount for amount, *_ in self.amounts)


class Combatant(HoldsOwnState):
    id: int
    name: str
    alias: str = ""  # what the players call it, if not the name
    tag: str
    kind: Kind
    side: Side
    initiative: int | None = None
    status: Status = "up"
    countdown: int | None = None  # rounds that a dying combatant has left
    hidden: bool = False
    met: bool = True  # it has been on the players' screen
    away: bool = False
    waiting: bool = False
    count: int = 1  # a group's members still standing
    size: int = 1
    scale: Scale = "human"
    stats: dict[str, int] = {}  # before items, modes and effects
    skills: dict[str, int | str] = {}
    tracks: dict[str, Track] = {}
    labels: dict[str, str] = {}  # the system's text fields, such as a class
    pinned: list[str] = []  # fields that were given outright, so no formula replaces them
    effects: list[Effect] = []
    items: list[Item] = []
    attacks: list[Attack] = []
    specials: SavedSpecials = []
    tallies: list[Usable] = []  # counters of the GM's own
    spent: dict[str, int] = {}  # by counter
    modes: dict[str, dict[str, int]] = {}
    mode: str = ""
    details: dict[str, str] = {}  # for the card: crew, senses
    notes: str = ""
    ours: bool = False
    place: str | None = None
    mount: int | None = None
    weapon: Attack | None = None  # of the last attack
    target: int | None = None  # of the last attack
    engaging: int | None = None  # whom it is in melee with, by its last attack
    occasions: list[Occasion] = []  # the last few
    last_blow: Blow | None = None
    wounds: list[Wound] = []  # the last few

    def clone(self) -> "Combatant":
        """A copy to play a fight with. It shares only its abilities, which no fight changes."""
        twin = self.shallow_copy()
        vars(twin).update(
            tracks={name: Track(now=it.now, most=it.most) for name, it in self.tracks.items()},
            effects=[effect.model_copy(deep=True) for effect in self.effects],
            wounds=[],
        )
        return twin

    @property
    def is_group(self) -> bool:
        return self.kind == "mooks"

    @property
    def keeps_hp(self) -> bool:
        """A group whose members each have hit points."""
        return self.kind == "mooks" and self.labels.get(KEEP_HP) == "on"

    @property
    def falls_to_one_hit(self) -> bool:
        return self.kind == "mooks" and not self.keeps_hp

    @property
    def is_vehicle(self) -> bool:
        return self.kind == "vehicle"

    @property
    def plural(self) -> bool:
        return self.kind == "mooks" and (self.size > 1 or self.name.endswith("s"))

    def agree(self, one: str, many: str) -> str:
        """The form of a verb that goes with this name: Ann is, Cultists are."""
        return many if self.plural else one

    @property
    def public_name(self) -> str:
        return self.alias or self.name

    @property
    def present(self) -> bool:
        return self.status not in GONE and not self.away

    @property
    def takes_turns(self) -> bool:
        return self.status not in GONE and not self.away and self.kind != "vehicle"

    @property
    def friendly(self) -> bool:
        return self.side in ("party", "ally")

    @property
    def camp(self) -> Side:
        """Their side, with allies counted among the party."""
        return "party" if self.friendly else self.side

    @property
    def beaten(self) -> int:
        """How many of this row have fallen."""
        if self.status in GAVE_UP:
            return self.size if self.is_group else 1
        return self.size - self.count if self.is_group else int(self.status != "up")

    def held(self, track: str) -> int:
        """What a track stands at, or 0 without it."""
        found = self.tracks.get(track)
        return found.now if found else 0

    def vitals(self) -> Vitals:
        tracks = {name: track.now for name, track in self.tracks.items()}
        return Vitals(tracks=tracks, count=self.count, status=self.status)

    def opposes(self, other: "Combatant") -> bool:
        return "neutral" not in (self.side, other.side) and self.friendly != other.friendly

    def sees(self, other: "Combatant") -> bool:
        """Whether they would pick `other` as a target. The players' side cannot see the hidden."""
        return not other.away and not (other.hidden and self.friendly and not self.hidden)

    @property
    def effects_in_force(self) -> Collection[Effect]:
        """Of several with one name, the last. The others run on beneath it."""
        return {it.name: it for it in self.effects}.values() if self.effects[1:] else self.effects

    def effect(self, name: str) -> Effect | None:
        for effect in reversed(self.effects):
            if effect.name.casefold() == name.casefold():
                return effect
        return None

    def without_secrets(self) -> "Combatant":
        """A copy, to read, with no secret effect."""
        return self.model_copy(update={"effects": [it for it in self.effects if not it.secret]})

    def add_debt(self, effect: Effect) -> None:
        """Debts add up, so each takes a name of its own."""
        while self.effect(effect.name):
            effect.name += "+"
        self.effects.append(effect)

    def modifier(self, name: str) -> int:
        """What effects and carried items add to a stat, a skill, `rolls` or `attacks`."""
        total = 0
        for effect in self.effects and self.effects_in_force:
            total += effect.modifiers.get(name, 0)
        for item in self.items:
            total += item.modifiers.get(name, 0)
        return total

    def modified_stats(self) -> dict[str, int]:
        stats = self.stats | self.modes.get(self.mode, {})
        if not (self.effects or self.items):
            return stats
        sources: tuple[Effect | Item, ...] = (*self.effects_in_force, *self.items)
        for each in sources:
            for name, by in each.modifiers.items():
                if name in stats:
                    stats[name] += by
        return stats

    def working_specials(self) -> list[Special]:
        return [each for each in self.specials if each.active and each.mode in ("", self.mode)]
