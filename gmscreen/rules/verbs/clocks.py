"""Starting, stopping and moving clocks by hand."""

from collections.abc import Iterable

from gmscreen.errors import BadValue, Refusal
from gmscreen.game.game import Clock
from gmscreen.rules.core.clocks import move_clock, set_clock, stop_clock
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, Verb, pick, starting
from gmscreen.text import lasting


def _clock(play: Play, name: str) -> Clock:
    if not play.game.clocks:
        raise Refusal("No clock is running. Start one with clock NAME ROUNDS.")
    clocks = {each.name: each for each in play.game.clocks}
    return clocks[pick(name, clocks, "clock", in_play=True)]


def clock(play: Play, call: Call) -> None:
    name, rounds = checked_name(call.word("name")), call.word("rounds")
    do, public = [call.fields["do"]] if "do" in call.fields else [], "public" in call.flags
    if do and (verb := do[0].lstrip("~ ").partition(" ")[0].lower()) not in play.commands.verbs:
        play.warn("do= should start with a command, and {} may be none.", verb)
    if "end" in call.flags:
        stop_clock(play, _clock(play, name))
    elif rounds:
        count = play.dice.amount(rounds, "Rounds").total
        if count < 1:
            raise Refusal("A clock needs at least 1 round. To stop one: clock NAME end.")
        set_clock(play, name, count, public=public, do=do)
    elif public or do:
        found = _clock(play, name)
        set_clock(play, found.name, found.rounds, public=public, do=do)
    else:
        raise BadValue(f"For how many rounds? Such as: clock {name} 3.")


def tick(play: Play, call: Call) -> None:
    move_clock(play, _clock(play, call.word("name")), call.number("by", -call.number("rounds", 1)))


def _clock_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    size, clocks = board.system.turns.round_seconds, board.game.clocks
    return starting(typed, (Choice(it.name, str(lasting(it.rounds, size))) for it in clocks))


_CLOCK = Param("name", Takes.PHRASE, choices=_clock_choices)
VERBS = (
    Verb(
        "clock",
        "Start a countdown that ticks as each round ends",
        clock,
        (_CLOCK, Param("rounds", Takes.AMOUNT, optional=True)),
        (Option("do", "a command, in quotes, to run when it runs out"),),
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
