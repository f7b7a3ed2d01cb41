"""Tables that are checked for every so often, as time passes."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pydantic import Field

from gmscreen.content.tables import Table
from gmscreen.dice.check import Pool
from gmscreen.dice.notation import even_die
from gmscreen.dice.roller import Given
from gmscreen.errors import BadValue, Refusal, TooMuchWork
from gmscreen.game.game import Game
from gmscreen.game.saved_call import SavedCall
from gmscreen.game.state import State
from gmscreen.game.time import hour_of
from gmscreen.rules.core.circumstances import Circumstances
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.events import roll_table
from gmscreen.text import MINUTE, length

MOST_WATCHES, MOST_CHECKS, MOST_EVENTS = 20, 5000, 100  # the last two in one stretch of time
MOST_SIDES, MOST_SHOWN = 1000, 8
_CHANCE = re.compile(r"(\d{1,9})(?:[ -]*(?:/|in|:)[ -]*d?(\d{1,9})| ?%)", re.ASCII | re.IGNORECASE)


class Chance(State):
    """So much or less, on a die."""

    most: int = 1
    sides: int = 6

    def __str__(self) -> str:
        return f"{self.most}%" if self.sides == 100 else f"{self.most} in {self.sides}"

    def roll(self, play: Play, label: str) -> int:
        return play.dice.throw(Pool(even_die(self.sides), label=label)).total


def chance_in(text: str) -> Chance | None:
    """`1/6`, `2-in-6` or `25%`."""
    text = "50%" if text in ("50/50", "50-50", "50:50") else text
    if not (found := _CHANCE.fullmatch(text)):
        return None
    most, sides = int(found[1]), int(found[2] or 100)
    if not 1 <= most <= sides <= MOST_SIDES:
        raise BadValue(f"{text} is no chance. It runs from 1 in {MOST_SIDES:,} to 100%.")
    return Chance(most=most, sides=sides)


class Watch(State):
    table: str  # its id
    name: str
    every: int = 10 * MINUTE  # seconds
    chance: Chance = Field(default_factory=lambda: Chance())
    due: int = 0  # the game's time at the next check
    where: str = ""
    add: bool | None = None  # as for `roll_table`
    scenery: bool = False  # it goes with the scene

    @property
    def line(self) -> str:
        """The command that starts it."""
        where = f' where="{self.where}"' if self.where else ""
        chance = f"{self.chance.most}/{self.chance.sides}"
        return f'watch "{self.table}" every={length(self.every)} chance={chance}{where}'

    def how_often(self, round_seconds: int) -> str:
        return "every round" if self.every == round_seconds else f"every {length(self.every)}"


class Watching(State):
    watches: list[Watch] = []
    until: int = 0  # the game's time to which it was going, when an event stopped it
    rest: SavedCall | None = None  # which that time was for
    rest_began: int = 0


def watches_of(game: Game) -> list[Watch]:
    return game.read(Watching).watches if Watching.__name__ in game.own else []


def time_left(game: Game) -> int:
    """Of a stretch that was cut short."""
    return max(0, game.read(Watching).until - game.time) if Watching.__name__ in game.own else 0


@contextmanager
def watching(game: Game) -> Iterator[Watching]:
    yield (state := game.read(Watching))
    game.write(state)
    if not (state.watches or state.until):
        forget_watches(game)


def forget_watches(game: Game) -> None:
    game.own.pop(Watching.__name__, None)


def stop_watches(play: Play, tables: Iterable[str]) -> None:
    ids = set(tables)
    with watching(play.game) as state:
        for watch in (each for each in state.watches if each.table in ids):
            play.say("No more checks for {}.", watch)
        state.watches = [each for each in state.watches if each.table not in ids]


def leave_scene(play: Play) -> None:
    """The scene's watches stay behind, and so does any time that was left to pass."""
    stop_watches(play, [each.table for each in watches_of(play.game) if each.scenery])
    with watching(play.game) as state:
        state.until, state.rest = 0, None


@contextmanager
def _own_dice(play: Play) -> Iterator[None]:
    """A total or a modifier that was typed is for whatever made the time pass."""
    with play.dice.given(Given()):
        totals, play.dice.left.totals = play.dice.left.totals, []
        yield
        play.dice.left.totals += totals


@dataclass(eq=False, repr=False)
class Checks:
    """Those of one stretch of time. The quiet ones share a line."""

    play: Play
    quiet: dict[str, list[int]] = field(default_factory=dict)  # what was rolled, by table
    made: int = 0
    events: int = 0

    def waits(self) -> list[int]:
        return [max(1, each.due - self.play.game.time) for each in watches_of(self.play.game)]

    def make(self) -> bool:
        """Those that are due. Whether any brought an event."""
        game, before = self.play.game, self.events
        while any(each.due <= game.time for each in watches_of(game)):
            with watching(game) as state:  # Before the check, whose result may change them.
                watch = min(state.watches, key=lambda each: each.due)
                watch.due += watch.every
            with _own_dice(self.play):
                self._check(watch)
        return self.events > before

    def _check(self, watch: Watch) -> None:
        play, table = self.play, self.play.content[Table].get(watch.table)
        self.made += 1
        if self.made > MOST_CHECKS or self.events >= MOST_EVENTS:
            raise TooMuchWork(
                f"That is more than the limit of {MOST_CHECKS:,} checks or {MOST_EVENTS} events"
                f" at once. Let less time pass, or stop the watch for {watch.name}."
            )
        if table is None:
            play.warn("No pack has the table {} any more.", watch)
            stop_watches(play, [watch.table])
            return
        play.dice.budget.spend(len(table.rows))
        if not any(map((here := Circumstances.of(play.game, watch.where)).suit, table.rows)):
            return
        if (rolled := watch.chance.roll(play, watch.name)) > watch.chance.most:
            self.quiet.setdefault(watch.name, []).append(rolled)
            return
        self.events += 1
        self.report()
        play.say("An event at {} [{}].", hour_of(play.game), rolled)
        is_typed = play.dice.left.has_dice
        try:
            roll_table(play, table, here, add=watch.add, apart=True)
        except Refusal as refusal:  # A fault in the pack must not keep the round from ending.
            if is_typed or isinstance(refusal, TooMuchWork):
                raise
            play.warn("{}", str(refusal))

    def report(self) -> None:
        for name, rolls in self.quiet.items():
            shown = f" {rolls}" if len(rolls) <= MOST_SHOWN else ""
            self.play.say("{}: {:quiet check}{}.", name, len(rolls), shown)
        self.quiet.clear()
