"""Clocks, which belong to the scene. One counts down with time, or is filled by hand."""

from collections.abc import Iterable, Sequence

from gmscreen.errors import Refusal
from gmscreen.game.facts import GM, TABLE
from gmscreen.game.game import Clock, Game
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.listeners import of_clock
from gmscreen.rules.core.triggers import fire_alone
from gmscreen.rules.core.verb import Call, Choice, pick, starting
from gmscreen.text import FEW_ROUNDS, field_name, lasting, lasting_words

MOST_CLOCKS = 100
TIME_IS_UP = "{}: time is up!"
IS_FULL = "{} is full!"


def find_clock(game: Game, name: str) -> Clock | None:
    return next((each for each in game.clocks if each.name.casefold() == name.casefold()), None)


def clock_called(game: Game, typed: str) -> Clock:
    """By any part of its name that no other has."""
    if not game.clocks:
        raise Refusal("No clock is running. Start one with clock NAME NUMBER.")
    clocks = {each.name: each for each in game.clocks}
    return clocks[pick(typed, clocks, "clock", in_play=True)]


def clock_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(it.name, reading(board, it)) for it in board.game.clocks))


def reading(board: Board, clock: Clock) -> str:
    """`3/8` of one that fills. Of a countdown, `3`, `50m` or `NOW`."""
    if clock.size:
        return f"{clock.filled}/{clock.size}"
    return str(lasting(clock.rounds, board.system.turns.round_seconds) or "NOW")


def set_clock(
    play: Play,
    name: str,
    rounds: int,
    *,
    size: int = 0,
    public: bool = False,
    do: Sequence[str] = (),
) -> Clock:
    """Start a clock, or wind one of the same name to a new count. With a size, it fills."""
    clock = find_clock(play.game, name)
    if clock is None:
        if len(play.game.clocks) >= MOST_CLOCKS:
            raise Refusal(f"A game holds at most {MOST_CLOCKS} clocks.")
        clock = Clock(name=name, rounds=rounds)
        play.game.clocks.append(clock)
    clock.rounds, clock.public = rounds, (public or clock.public) and not play.secret
    clock.size, clock.do = size, list(do) or clock.do
    announce(play, clock, "{}: {}.")
    return clock


def move_clock(play: Play, clock: Clock, by: int) -> None:
    """`by` is added to what is left."""
    was, left = clock.rounds, max(0, clock.rounds + by)
    clock.rounds = min(left, clock.size or left)
    if clock.rounds or not was:
        play.listeners = play.listeners if was else None
        announce(play, clock, "{}: {}." if clock.size else "{}: {} left.")
        return
    announce(play, clock, IS_FULL if clock.size else TIME_IS_UP)
    own = [each for each in of_clock(play, clock) if "runs-out" in each.trigger.at]
    clock.do, play.listeners = [], None
    fire_alone(play, own)


def tick_named(play: Play, name: str, by: int) -> None:
    """Towards its end, for a rule that cannot know which clocks are running."""
    clock = find_clock(play.game, name) or next(
        (each for each in play.game.clocks if field_name(each.name) == field_name(name)), None
    )
    if clock and (by < 0 or (by and clock.rounds)):
        move_clock(play, clock, -by)


def countdowns(game: Game) -> list[Clock]:
    return [clock for clock in game.clocks if not clock.size]


def tick_clocks(play: Play, rounds: int) -> None:
    """A countdown shows its zero for one round, then goes. A long one runs down unannounced."""
    play.game.clocks = [clock for clock in play.game.clocks if not clock.is_spent]
    for clock in sorted(countdowns(play.game), key=lambda clock: clock.rounds <= rounds):
        if clock.rounds - rounds > FEW_ROUNDS:
            clock.rounds -= rounds
        else:
            move_clock(play, clock, -rounds)


def announce(play: Play, clock: Clock, text: str) -> None:
    """`text` is a template for the clock's name and how it stands."""
    left = lasting_words(clock.rounds, play.system.turns.round_seconds)
    stands = f"{clock.filled} of {clock.size}" if clock.size else left
    play.remark(TABLE if clock.public else GM, text, clock, stands)


def stop_clock(play: Play, clock: Clock) -> None:
    play.game.clocks.remove(clock)
    play.listeners = None
    announce(play, clock, "{} is stopped.")
