"""The contract between shared code and a system.

A system supplies hooks, grouped by job, as `Rules`. A hook is given a `Board` if it only reads,
or a `Play` if it changes the game. Each of the three needs the others, so they share this file.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar, dataclass_transform

from gmscreen.content.base import Entry, Model
from gmscreen.content.gear import Attack
from gmscreen.content.index import SECTIONS, Content
from gmscreen.content.reference import Condition, Hazard
from gmscreen.content.specials import Spellcasting
from gmscreen.content.triggers import Status, Step, Trigger
from gmscreen.content.usage import Usable
from gmscreen.dice.check import Pool
from gmscreen.dice.roller import Roller, Throw
from gmscreen.game.combatant import Combatant, Effect, Wound
from gmscreen.game.facts import GM, TABLE
from gmscreen.game.game import Game
from gmscreen.game.log import LogEntry
from gmscreen.game.occasions import Occasion, Origin
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.rules.core.decider import SCRIPT, Decider
from gmscreen.rules.core.recorder import Recorder, Slot
from gmscreen.rules.core.requests import (
    AttackRequest,
    Attempt,
    AttemptRoll,
    CheckRequest,
    Damage,
    Fate,
    Harm,
    HazardRequest,
    Threat,
)
from gmscreen.rules.core.scope import NO_ORIGIN, Given, Scope
from gmscreen.rules.views.lines import Colour, Line, Row, Span, View
from gmscreen.rules.views.public import Ending, Map

W = TypeVar("W")
A = TypeVar("A", bound=AttackRequest)
T = TypeVar("T", bound=CheckRequest)
Z = TypeVar("Z", bound=HazardRequest)
H = TypeVar("H", bound=Hazard)
REROLL, LOWEST_FIRST = "reroll-each-round", "lowest-first"
BY_SIDES, REVEAL = "by-sides", "reveal-on-action"


DEEPEST = 12  # triggers that set each other off


class Listener(NamedTuple):
    """A trigger, with whatever carries it."""

    trigger: Trigger
    origin: Origin = NO_ORIGIN
    ability: Usable | None = None  # whose uses it spends
    rule: Callable[["Play", Scope], None] | None = None  # in place of `spends` and the steps


ByMoment = dict[str, list[Listener]]


class Listeners(NamedTuple):
    """All who listen, but for effects, which come and go."""

    moments: set[str]
    sheets: dict[int, ByMoment]
    rules: ByMoment  # the game's
    scenery: ByMoment  # the scene's and the clocks'
    watchers: dict[str, dict[int, None]]  # by moment, who listens for those of others


@dataclass(eq=False, repr=False)
class Board:
    """The game, its packs and its rules, for reading."""

    game: Game
    content: Content
    system: "Rules"
    now: float = field(default=0.0, kw_only=True)  # seconds since the epoch, as the engine tells it
    overruled: Mapping[str, bool] = field(default_factory=dict, kw_only=True)  # with= and without=
    listeners: Listeners | None = field(default=None, init=False)  # None when it may have changed
    claimed: set[str] | None = field(default=None, init=False)  # by the rolls of one volley

    def order(self) -> list[Combatant]:
        """Turn order. Ties go as the GM settled them, then by the system, then by joining."""
        game, turns, everyone = self.game, self.system.turns, self.game.combatants.values()
        sign = 1 if self.house_rule(LOWEST_FIRST) else -1

        def rank(who: Combatant) -> tuple[int, ...]:
            settled = game.ties.get(who.initiative or 0, ())
            place = settled.index(who.id) if who.id in settled else len(settled)
            return sign * (who.initiative or 0), place, *turns.tie_break(who)

        ranked = sorted((who for who in everyone if who.initiative is not None), key=rank)
        if self.house_rule(BY_SIDES):
            ridden = {who.mount for who in everyone}  # Their numbers do not show, so do not count.
            sides = [who.camp for who in sorted(ranked, key=lambda who: who.id in ridden)]
            ranked.sort(key=lambda who: sides.index(who.camp))
        ranked.sort(key=turns.acts_last)
        return ranked + [who for who in everyone if who.initiative is None]

    def stats(self, who: Combatant) -> dict[str, int]:
        """The values now in force."""
        return self.system.sheet.in_force(who)

    def conditions(self, who: Combatant) -> Sequence[tuple[Effect, Condition | None]]:
        """The effects in force, each with what the packs say of it."""
        return self.system.triggers.conditions(self, who)

    def is_helpless(self, who: Combatant) -> bool:
        known = (each for _, each in self.conditions(who)) if who.effects else ()
        return who.status != "up" or any(each and each.helpless for each in known)

    def value(self, who: Combatant, name: str) -> int | None:
        """A stat, or a name of the system's own, for a formula."""
        own = self.system.triggers.value(self, who, name)
        stat = own is None and name in self.system.sheet.stats
        return self.stats(who).get(name) if stat else own

    def is_uncounted(self, who: Combatant, name: str) -> bool:
        """Whether that is their health, which their player keeps."""
        track = self.system.sheet.tracks[0]
        is_health = name.removeprefix("max-") == track and track in self.system.sheet.capped
        return is_health and track not in who.tracks

    def scope(
        self,
        who: Combatant,
        target: Combatant | None = None,
        weapon: Attack | None = None,
        given: Given | None = None,
    ) -> Scope:
        return self.system.triggers.scope(who, self, target, weapon, given)

    def worded(self, bare: W, with_words: Callable[[], W]) -> W:
        """For something that is the same to the rules with or without its words."""
        return with_words()

    def house_rule(self, name: str) -> bool:
        return self.game.house_rules.get(name, self.system.house_rules[name].on)

    def columns(self) -> list["Column"]:
        return [it for it in self.system.display.columns if not it.rule or self.house_rule(it.rule)]

    def by_members(self, who: Combatant) -> bool:
        """Whether harm to them is counted in members."""
        return who.is_group and not self.system.harm.groups_as_one

    def opponent(self, who: Combatant) -> Combatant | None:
        """The likeliest target whom `who` can see standing, in their own place if any is."""
        likely = self.system.combat.targets(self, who)
        seen = (each for each in likely if each.status == "up" and who.sees(each))
        first = next(seen, None)
        if first and first.place != who.place:
            return next((each for each in seen if each.place == who.place), first)
        return first


class Commands(Protocol):
    """What the engine does for a rule."""

    def run_line(self, line: str) -> None:
        """Runs a line from a pack. One that does not fit the scene is skipped, with a warning."""

    def run_saved(self, saved: SavedCall) -> None: ...

    def read(self, line: str) -> SavedCall:
        """A line as it would be run now. It is refused if it names someone who is not there."""

    @property
    def verbs(self) -> Container[str]: ...

    def entry(self, number: int) -> LogEntry: ...

    def recall(self, number: int) -> tuple[SavedCall, Game]:
        """A log entry's command with its dice, and the game as it stood before."""


@dataclass(eq=False, repr=False, kw_only=True)
class Play(Recorder, Board):
    """The board during one command, with the dice and the log entry that it writes."""

    dice: Roller
    commands: Commands
    decider: Decider = SCRIPT
    answered: Pending | None = None  # what was waiting for this command
    may_wait: bool = False  # the command can be put back, to wait for saves from phones
    unbroken: bool = False  # time does not stop early, as more steps are to follow
    depth: int = 0  # of triggers that have set each other off
    causes: tuple[int, ...] = ()  # giving back any of these gives back what is done now
    using: AttackRequest | None = None  # the attack that is landing
    stand_ins: set[int] = field(default_factory=set)  # earlier copies, while a blow is moved
    departed: dict[int, Combatant] = field(default_factory=dict)  # during this command
    slipped: set[tuple[int, int]] = field(default_factory=set)  # lanes whose quarry has slipped
    wounding: dict[int, Wound] = field(default_factory=dict)  # blows under way, by target
    # What to do once the blow under way on each target is over.
    afterwards: dict[int, list[Callable[[], None]]] = field(default_factory=dict)
    _has_beat: bool = field(default=False, init=False)

    def tell_state(self, text: str, *slots: Slot, about: Combatant | None = None) -> None:
        """For the table, unless the system shows players nothing of anyone's state."""
        self.remark(TABLE if self.system.public.tracks else GM, text, *slots, about=about)

    def new_beat(self) -> None:
        """Once in a command that attacks or passes the turn. Older offers no longer show."""
        if not self._has_beat:
            self._has_beat, self.game.beat = True, self.game.beat + 1

    @property
    def cause(self) -> int | None:
        return self.causes[-1] if self.causes else None

    @contextmanager
    def caused_by(self, id: int | None) -> Iterator[None]:
        outer, self.causes = self.causes, (*self.causes, id) if id else self.causes
        try:
            yield
        finally:
            self.causes = outer

    @contextmanager
    def as_one_cause(self) -> Iterator[int]:
        """All that is done inside can be given back as one blow."""
        self.game.last_blow_id = id = self.game.last_blow_id + 1
        with self.caused_by(id):
            yield id


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
def hooks(group: type[W]) -> type[W]:
    """A dataclass that is frozen for mypy alone, which makes it twice as quick to define."""
    return dataclass(kw_only=True, eq=False, repr=False)(group)


def _nothing(*_: object) -> None:
    return None


def _last_then_foes(board: Board, who: Combatant) -> Iterable[Combatant]:
    foes = (each for each in board.game.combatants.values() if who.opposes(each))
    return filter(None, (board.game.get(who.target), *foes))


def _as_written(_: Board, __: Combatant, casting: Spellcasting) -> tuple[int, int | None, int]:
    return casting.bonus or 0, casting.dc, 0


class HouseRule(NamedTuple):
    does: str
    on: bool = False


# The house rules that every system has.
TURN_RULES = {
    REROLL: HouseRule("everyone rolls initiative again as each round starts"),
    LOWEST_FIRST: HouseRule("the lowest initiative goes first"),
    BY_SIDES: HouseRule("a side acts together, in the place of its best initiative"),
    REVEAL: HouseRule("a hidden row that attacks comes into sight, unless it does so in secret"),
}


class FormField(NamedTuple):
    """One line of the character form. It becomes FIELD=VALUE in a `pc` or `set` command."""

    field: str  # `skills` takes pairs such as `blades 2, climb 1`, each a field of its own
    hint: str = ""
    value: Callable[[Board, Combatant], str] | None = None  # if not its stat, track or fact


class TypedField(NamedTuple):
    name: str
    value: str
    sign: str = ""  # + or -, if the value adjusts what is there
    spelled_out: bool = False  # as `ac+=2`, and not `ac=+2`
    keeps: bool = False  # it takes away no gear, as `items=` has just said what is carried


class Column(NamedTuple):
    heading: str
    width: int  # the usual one: a longer cell widens it
    cell: Callable[[Board, Combatant], Line]
    track: str = ""  # the one that it shows: a change to it is marked beside the cell
    rising: bool = False  # harm raises that track
    rule: str = ""  # a house rule, without which it does not show


class Pane(NamedTuple):
    title: str
    view: Callable[[Board, Combatant | None], View]  # given the selected combatant
    is_map: bool = False  # its head is a map, which shows at every size


@hooks
class Sheet:
    """Each stat, track and label is a FIELD of `pc`, `npc`, `mooks`, `add` and `set`."""

    stats: tuple[str, ...]
    tracks: tuple[str, ...]  # `damage` and `heal` take the first
    capped: tuple[str, ...] = ()  # tracks that have a maximum
    rising: tuple[str, ...] = ()  # those of them that harm fills
    also_rolled: tuple[str, ...] = ()  # tracks and labels that a save can use, as it can a stat
    titles: Mapping[str, str] = field(default_factory=dict)  # of tracks, if not their names
    # Words for a track's number going up and going down, if not those of harm and healing.
    verbs: Mapping[str, Sequence[str]] = field(default_factory=dict)
    labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # choices; () for any text
    aliases: Mapping[str, str] = field(default_factory=dict)  # other spellings of fields
    shared: Mapping[str, int] = field(default_factory=dict)  # the table's values, as they start
    # Fields for `set_field` that name an entry of the packs, such as a template.
    field_choices: Mapping[str, type[Entry]] = field(default_factory=dict)
    # What each flag does. It reaches `set_field` with an empty value.
    flags: Mapping[str, str] = field(default_factory=dict)
    # Bonuses and the like, where `=+2` is the value itself. `skills` stands for every skill.
    signed: tuple[str, ...] = ()
    reread: Callable[[Play, Combatant, TypedField], TypedField] = lambda _play, _who, typed: typed
    # The number that a field stands at when the sheet does not hold it, for adjusting.
    implied: Callable[[Board, Combatant, str], int | None] = _nothing
    form: tuple[FormField, ...] = ()  # with none, the stats
    # Asked first about every field and value; True if it dealt with it.
    set_field: Callable[[Play, Combatant, str, str], bool | None] = _nothing
    # Fills in defaults and derived values, after a combatant is made or `set`.
    derive: Callable[[Play, Combatant], None]
    check_new: Callable[[Play, Combatant], None] = _nothing  # warns of one that has just been made
    settle: Callable[[Play], None] = _nothing  # after every command
    spends: Callable[[Play, Combatant, str, int], None] = _nothing  # before `spend` takes so many
    in_force: Callable[[Combatant], dict[str, int]] = Combatant.modified_stats


@hooks
class Turns:
    """The order of play, and what happens as it moves on."""

    initiative: Callable[[Board, Combatant], Pool]
    round_seconds: int = 6
    clocks_fill: bool = False  # unless they are given in rounds or as a length of time
    spotlight: bool = False  # turns go in no order, and a fight's one round never ends
    regenerates: Literal["turn-start", "round-end"] = "turn-start"
    numbered: bool = True  # if not, everyone's initiative is 0, and is not shown
    # Gives initiative in place of that roll, by cards or by sides. True if it has.
    deal: Callable[[Play, Sequence[Combatant]], bool | None] = _nothing
    tie_break: Callable[[Combatant], tuple[int, ...]] = lambda _who: ()  # the lower goes first
    acts_last: Callable[[Combatant], bool] = lambda _who: False  # whatever their initiative
    # Whether their turn has a roll in it even if they cannot act, such as a death save.
    must_roll: Callable[[Board, Combatant], bool] = lambda _board, _who: False
    turn_starts: Callable[[Play, Combatant], None] = _nothing
    time_passes: Callable[[Play, int], None] = _nothing  # so many seconds
    round_ends: Callable[[Play], None] = _nothing
    leaves: Callable[[Play, Combatant], None] = _nothing  # by `remove` or `end`
    fight_ends: Callable[[Play], None] = _nothing  # after the foes have left
    scene_ends: Callable[[Play], None] = _nothing  # as an adventure's next one opens


@hooks
class Combat(Generic[A]):
    """An attack has three steps, so that several attackers all roll to hit before any damage."""

    request: type[A]
    # Whom someone might attack, likeliest first: for the card, and a key's default.
    targets: Callable[[Board, Combatant], Iterable[Combatant]] = _last_then_foes
    begins: Callable[[Play, A], None] = _nothing  # once for a whole ability, rolled or not
    # Joins the requests of one command that are to be resolved as one.
    together: Callable[[Sequence[A]], Sequence[A]] = lambda requests: requests
    # Pays its costs, warns, and settles whatever comes before the roll.
    prepare: Callable[[Play, A], A] = lambda _play, request: request
    # The rolls that decide it, if any. Also called with a bare request, for the card's odds.
    attempts: Callable[[Board, A], list[Attempt]]
    # For a preview, after the odds: what else would help the GM to choose.
    advice: Callable[[Board, A], str] = lambda _board, _request: ""
    # Records the rolls and applies what follows.
    resolve: Callable[[Play, A, list[AttemptRoll]], None]
    # An attack's numbers, for the card and the menu.
    describe: Callable[[Board, Combatant, Attack], str] = lambda _b, _w, a: a.damage or ""
    # A caster's bonus to hit, target number and modifier, where the pack may have left them out.
    casting: Callable[[Board, Combatant, Spellcasting], tuple[int, int | None, int]] = _as_written
    # Whether `attempts` gives the saves against a blast. If not, each is rolled as a test.
    rolls_saves: bool = False
    concentrate: Callable[[Play, Combatant, str | None], None] = _nothing  # on a spell, or none
    is_melee: Callable[[Board, Attack], bool | None] = _nothing  # with none, its keys decide
    guards: tuple[str, ...] = ("defence",)  # the stats that a roll to hit must reach
    margin_harms: bool = False  # a hit's margin is part of its damage
    # A group's members roll one by one, going round its targets. If not, each share is a request.
    by_member: bool = False


@hooks
class Checks(Generic[T]):
    """Rolls of an ability or a skill, and saves."""

    request: type[T]
    resolve: Callable[[Play, T], Sequence[AttemptRoll] | None]  # gives the rolls that it judged
    # Rolls a save, and says whether it passed. With none, a save is a test of the best ability.
    save: Callable[[Play, Combatant, Threat], bool] | None = None
    resist: Callable[[Play, Sequence[Combatant], Threat], None] | None = None  # the whole rule
    needs_dc: bool = True  # if not, a save has its own number to reach, such as a score
    by_member: bool = False  # spells and repeated saves take the members of a group one by one
    by_cards: bool = False  # gmscreen cannot roll one, so its result is typed
    escape: tuple[str, ...] = ()  # what can be rolled to break free of a hold
    morale: Callable[[Board, Combatant], Attempt | None] = _nothing  # with none, a d6 for 4


@hooks
class Hazards(Generic[Z, H]):
    """What is a system's own in a hazard. `hazards.face` is the rule."""

    request: type[Z]
    model: type[H]  # of the packs' hazards
    ability: str = ""  # that avoids one, unless it names another
    # Someone's rolls to avoid it, if anything does. Also called with a bare request, for the odds.
    attempts: Callable[[Board, Z, Combatant], list[Attempt]] = lambda _board, _request, _who: []
    record: Callable[[Play, AttemptRoll], object] | None = None  # in place of `record_roll`
    shares_damage: bool = False  # it is rolled once for all
    harm: Callable[[Play, Z, Fate, Damage], None] | None = None  # in place of `damage.deal`
    resolve: Callable[[Play, Z], None] | None = None  # if more happens before or after the rule
    title: str = "Hazards"
    driven: Callable[[Z], bool] = lambda _request: False  # a driver rolls for all who are aboard
    # The pane's columns after the name, with widths, and a row's cells.
    headings: Mapping[str, int] = field(default_factory={"vs": 3, "dmg": 6}.copy)
    cells: Callable[[Board, H], Sequence[str]] | None = None
    has_odds: bool = True  # then comes a column for each of the party
    chance: Callable[[Board, H, Combatant], Span] | None = None  # in place of their plain odds
    card: Callable[[Board, H], list[Line]] = lambda _board, _hazard: []  # further lines
    choices: Sequence[str] = ()  # abilities that the GM picks from: the card has the odds of each
    # For hazards that take several commands: rows above the list, and a foot.
    under_way: Callable[[Board, Combatant | None], View] = lambda _board, _who: View()


@hooks
class HarmRules:
    """`harm.PLAIN` has the simplest of each."""

    # Lowers tracks, and records it. It may give each track that it struck, with names for triggers.
    wound: Callable[[Play, Combatant, Harm], Mapping[str, Given] | None]
    mend: Callable[[Play, Combatant, str, int], None]  # raises the named track
    update_status: Callable[[Play, Combatant], None]  # sets the status to match the tracks
    health_fraction: Callable[[Combatant], float]  # from 0 to 1, for words such as "badly hurt"
    # After someone's status or effects have changed. It may change them further.
    conditions_changed: Callable[[Play, Combatant], None] = _nothing
    roll: Callable[[Play, str, Sequence[str]], Damage] | None = None  # damage with these tags
    # Which of immune, resistant and vulnerable their sheet makes them, to one type of this damage.
    defences: Callable[[Board, Combatant, str, Damage], Iterable[str]] = lambda *_: ()
    # The harm that would fell them, if that is not what the track has left.
    room: Callable[[Board, Combatant], int | None] = _nothing
    # Given a blow and the amount that a reaction leaves of it. True if it has dealt that instead.
    deal_again: Callable[[Play, Combatant, Occasion, int], bool | None] = _nothing
    kinds: tuple[str, ...] = ()  # of harm, that its rules name
    scars: bool = False  # harm that stops regeneration never regenerates
    is_immune: Callable[[Board, Combatant, str], bool] = lambda _board, _who, _effect: False
    groups_as_one: bool = False  # a group is harmed on its own tracks, and not by the member


def _as_given(board: Board, who: Combatant) -> Sequence[tuple[Effect, Condition | None]]:
    return [(effect, board.content[Condition].get(effect.name)) for effect in who.effects_in_force]


@hooks
class TriggerRules:
    """`system.TRIGGERS` has the usual ones. Steps set off triggers, so hooks reach them."""

    take: Callable[[Play, Step, Scope], list[Step]]
    shorthand: Callable[[Board, Any], list[Listener]]  # of a row, an ability, an effect or a clock
    pay: Callable[[Play, Combatant, str, int], None]  # from a track or a shared value
    can_pay: Callable[[Board, Combatant, str], int] = lambda _board, who, name: who.held(name)
    move_shared: Callable[[Play, str, int], None] = _nothing  # by so much
    # A step's harm: to whom, on which track, its formula, its types, and from whom.
    harm: Callable[[Play, Scope, Combatant, str, str, Sequence[str], Combatant | None], None]
    set_status: Callable[[Play, Combatant, Status], None]
    # Whether it passed, with any figures for what follows. None if the GM must judge it.
    check: Callable[[Play, Step, Scope, Threat], tuple[bool, Given] | None]
    label: Callable[[Step, Scope], str]  # of that check, for a player
    scope: Callable[..., Scope] = Scope
    value: Callable[[Board, Combatant, str], int | None] = _nothing  # of its own names
    conditions: Callable[[Board, Combatant], Sequence[tuple[Effect, Condition | None]]] = _as_given
    of_the_game: Sequence[Listener] = ()  # borne by everyone


@hooks
class ChaseRules:
    """What each side of a chase rolls."""

    pool: Callable[[Board, Combatant], Pool] = lambda _board, _who: Pool("0")
    rolled: Callable[[Play, Combatant, Throw], None] = _nothing
    tie: Callable[[Combatant, Combatant], str] = lambda _mine, _theirs: "draw"
    # How good someone is with that mount or vehicle. The best drives.
    handling: Callable[[Board, Combatant, Combatant], int] = lambda _board, _who, _mount: 0
    rams: bool = False  # it has a verb `ram`
    muster: Callable[[Play], None] = _nothing  # after anyone may have joined a chase
    # The moves that a mishap costs. With it, `pool` is each runner's own moves in a round.
    stumble: Callable[[Board, Combatant], Pool] | None = None
    # Where they have their own moves: whether the first gets away from the second at once.
    outruns: Callable[[Board, Combatant, Combatant], bool] = lambda *_: False

    @property
    def by_moves(self) -> bool:
        return self.stumble is not None


@hooks
class Display:
    """What the GM's screen shows of the system."""

    columns: tuple[Column, ...]
    # Its most used verbs, for the footer and help, by situation: calm, fight, dying or chase.
    frequent: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    card: Callable[[Board, Combatant], list[Line]]  # the top of a combatant's card
    footnotes: Callable[[Board, Combatant], list[Line] | None] = _nothing  # and its foot
    group_state: Callable[[Board, Combatant], Line | None] = _nothing  # while it is on nobody
    panes: Mapping[int, Pane] = field(default_factory=dict)  # in place of shared ones, by number
    banner: Callable[[Board], str | None] = _nothing  # beside the clocks
    events: Callable[[Board], Iterable[Row]] = lambda _board: ()  # in that pane, before the tables
    remarks: Callable[[Board, Combatant], Line | None] = _nothing  # on a row, before its effects
    welcome: Callable[[Board], str | None] = _nothing  # when a game is opened on a new day


@hooks
class Public:
    """What the players' screen may show, and what each player may know."""

    tracks: tuple[str, ...] = ()  # of the party; with none, no state of anyone shows
    stats: Mapping[str, str] = field(default_factory=dict)  # of the party too, with their titles
    looks: Callable[[Combatant], str | None] = _nothing  # what anyone can see, such as a species
    colour: Callable[[Combatant], Colour | None] = _nothing  # of a dot beside the name
    map: Callable[[Board], Map | None] = _nothing
    panel: Callable[[Board], list[Line] | None] = _nothing  # that map, drawn for a terminal
    ending: Callable[[Board], Ending | None] = _nothing  # once the game is over
    # After a command, tells each what they have noticed. It can ask for the game as it was.
    senses: Callable[[Play, Callable[[], Game]], None] = _nothing
    values: Callable[[Board], Mapping[str, str] | None] = _nothing  # the table's own, by title
    # What a player knows of their own character, by heading, if that is not the whole sheet.
    own_sheet: Callable[[Board, Combatant], dict[str, str] | None] = _nothing
    feels: tuple[str, ...] = ()  # tracks that each player knows of their own, if the table does not
    # The head of their sheet, such as a class.
    calling: Callable[[Board, Combatant], Mapping[str, str] | None] = _nothing


class XpBudget(NamedTuple):
    """How the game's book rates a fight."""

    word: str
    xp: int
    multiplier: float
    thresholds: dict[str, int]  # by word
    notes: list[str]


class Building(NamedTuple):
    """How a fight is made up to suit the party."""

    # A scene's lines, from words such as `hard forest`, with the difficulty that they came to.
    build: Callable[[Board, Random, str], tuple[str, list[str]]]
    suits: Mapping[str, Container[str]]  # the forecast's words that bear out each difficulty
    party: Callable[[Board, int, int], list[str]]  # the lines of so many characters of a level


class Forecasting(NamedTuple):
    """How the forecast plays the game."""

    needs_gm: str = ""  # why it cannot
    assumes: str = ""  # what the party does without
    house_rules: tuple[str, ...] = ()  # switched on, in place of the GM's word
    cost: str = ""  # the track that a fight costs the party; with none left, one has fallen
    # Names what a sheet lacks, and puts in any stand-in.
    gaps: Callable[[Play, Combatant], Iterable[str]] = lambda _play, _who: ()
    # One request for each roll to hit, where the weapon's `times` does not say how many.
    blows: Callable[[Play, Any], list[Any]] | None = None
    can_harm: Callable[[Attack], object] = lambda _weapon: True
    # What to ask for, of a character who cannot be played. It is given their name, as typed.
    asks: str = "Fill in their sheets, with E or set {}."
    shaken_off: tuple[str, ...] = ()  # effects that their bearer ends at no cost, on their turn
    morale: str = ""  # the verb that tests a foe's nerve, if the game's book has one
    fleeing: tuple[str, ...] = ()  # the effects of those who have failed it
    actions: tuple[str, ...] = ()  # tracks that a turn refills: attacks go on while they can pay
    # Whether nothing in the rules would end this effect. With it, a foe who is so held is beaten.
    lasts: Callable[[Board, Effect], bool] | None = None
    saved: tuple[str, ...] = ()  # the table's values, which nobody chooses to spend
    senseless: str = ""  # why no fight has a verdict
    budget: Callable[[Board, Sequence[Combatant]], XpBudget | None] = _nothing  # against these
    building: Building | None = None


@hooks
class Rules:
    """All of a system's hooks, and what its packs may hold."""

    id: str
    title: str
    about: str = ""  # one sentence, for someone choosing a game
    sheet: Sheet
    turns: Turns
    combat: Combat[Any]
    checks: Checks[Any]
    hazards: Hazards[Any, Any]
    harm: HarmRules
    triggers: TriggerRules
    chase: ChaseRules = ChaseRules()
    display: Display
    public: Public = Public()
    forecast: Forecasting = field(default_factory=Forecasting)
    house_rules: Mapping[str, HouseRule] = field(default_factory=dict)
    sections: Mapping[str, type[Entry]] = field(default_factory=dict)  # of its packs
    numbers: type[Model] = Model
    built_in: Mapping[str, Sequence[Entry]] = field(default_factory=dict)  # before any pack's
    source: str = ""  # of a game that a pack defines: its `game` block, as JSON
    # Keys of `content.mechanisms`. `check` warns of the others.
    acts_on: frozenset[str] = frozenset()

    @property
    def models(self) -> dict[str, type[Entry]]:
        return SECTIONS | dict(self.sections)
