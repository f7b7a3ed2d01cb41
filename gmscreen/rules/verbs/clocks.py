"""Starting, stopping and moving clocks by hand."""

from collections.abc import Iterable

from gmscreen.errors import BadValue, Refusal
from gmscreen.game.game import Clock
from gmscreen.rules.core.clocks import move_clock, set_clock, stop_clock
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, pick, starting


def _clock(play: Play, name: str) -> Clock:
    if not play.game.clocks:
        raise Refusal("No clock is running. Start one with clock NAME ROUNDS.")
    clocks = {each.name: each for each in play.game.clocks}
    return clocks[pick(name, clocks, "clock", in_play=True)]


def clock(play: Play, call: Call) -> None:
    name, rounds = checked_name(call.word("name")), call.word("rounds")
    if "end" in call.flags:
        stop_clock(play, _clock(play, name))
    elif rounds:
        count = play.dice.amount(rounds, "Rounds").total
        if count < 1:
            raise Refusal("A clock needs at least 1 round. To stop one: clock NAME end.")
        set_clock(play, name, count, public="public" in call.flags)
    elif "public" in call.flags:
        found = _clock(play, name)
        set_clock(play, found.name, found.rounds, public=True)
    else:
        raise BadValue(f"For how many rounds? Such as: clock {name} 3.")


def tick(play: Play, call: Call) -> None:
    move_clock(play, _clock(play, call.word("name")), call.number("by", -call.number("rounds", 1)))


def _clock_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(each.name, str(each.rounds)) for each in board.game.clocks))


_CLOCK = Param("name", Takes.PHRASE, choices=_clock_choices)
VERBS = (
    Verb(
        "clock",
        "Start a countdown that ticks as each round ends",
        clock,
        (_CLOCK, Param("rounds", Takes.AMOUNT, optional=True)),
        flags=(Option("public", "the players see it"), Option("end", "stop it")),
        rolls=True,
        key="K",
        quiet=lambda _, call: "public" not in call.flags,
        example="clock Bomb 3",
    ),
    Verb(
        "tick",
        "Move a clock down, by one unless told; +N moves it up",
        tick,
        (
            _CLOCK,
            Param("rounds", Takes.AMOUNT, optional=True),
            Param("by", Takes.SIGNED, optional=True),
        ),
        example="tick Bomb +2",
    ),
)
