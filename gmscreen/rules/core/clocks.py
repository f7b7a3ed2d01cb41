"""Countdowns that belong to the scene, not to a combatant."""

from collections.abc import Sequence

from gmscreen.errors import Refusal
from gmscreen.game.facts import GM, TABLE
from gmscreen.game.game import Clock, Game
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.listeners import of_clock
from gmscreen.rules.core.triggers import fire_alone
from gmscreen.text import FEW_ROUNDS, lasting_words

MOST_CLOCKS = 100
TIME_IS_UP = "{}: time is up!"


def find_clock(game: Game, name: str) -> Clock | None:
    return next((each for each in game.clocks if each.name.casefold() == name.casefold()), None)


def set_clock(
    play: Play, name: str, rounds: int, *, public: bool = False, do: Sequence[str] = ()
) -> Clock:
    """Start a clock, or wind one of the same name to a new count."""
    clock = find_clock(play.game, name)
    if clock is None:
        if len(play.game.clocks) >= MOST_CLOCKS:
            raise Refusal(f"A game holds at most {MOST_CLOCKS} clocks.")
        clock = Clock(name=name, rounds=rounds)
        play.game.clocks.append(clock)
    clock.rounds, clock.public = rounds, (public or clock.public) and not play.secret
    clock.do = list(do) or clock.do
    announce(play, clock, "{}: {}.")
    return clock


def move_clock(play: Play, clock: Clock, by: int) -> None:
    was, clock.rounds = clock.rounds, max(0, clock.rounds + by)
    if clock.rounds or not was:
        announce(play, clock, "{}: {} left.")
        return
    announce(play, clock, TIME_IS_UP)
    own = [each for each in of_clock(play, clock) if "runs-out" in each.trigger.at]
    clock.do, play.listeners = [], None
    fire_alone(play, own)


def tick_clocks(play: Play, rounds: int) -> None:
    """A clock shows its zero for one round, then goes. A long one runs down unannounced."""
    play.game.clocks = [clock for clock in play.game.clocks if clock.rounds]
    for clock in sorted(play.game.clocks, key=lambda clock: clock.rounds <= rounds):
        if clock.rounds - rounds > FEW_ROUNDS:
            clock.rounds -= rounds
        else:
            move_clock(play, clock, -rounds)


def announce(play: Play, clock: Clock, text: str) -> None:
    """`text` is a template for the clock's name and what is left of it."""
    left = lasting_words(clock.rounds, play.system.turns.round_seconds)
    play.remark(TABLE if clock.public else GM, text, clock, left)


def stop_clock(play: Play, clock: Clock) -> None:
    play.game.clocks.remove(clock)
    play.listeners = None
    announce(play, clock, "{} is stopped.")
