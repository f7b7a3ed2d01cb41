"""Letting time pass: time and rest."""

import math
from collections.abc import Callable, Iterator

from gmscreen.content.hours import hour_in, is_during
from gmscreen.content.usage import Period
from gmscreen.dice.roller import Given, Unrolled
from gmscreen.errors import BadValue, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Rest
from gmscreen.game.time import day_and_hour, seconds_in
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.counters import refill
from gmscreen.rules.core.lasting_hazards import all_in_force, caught_in
from gmscreen.rules.core.listeners import all_listeners
from gmscreen.rules.core.queue import drop_stale
from gmscreen.rules.core.time import pass_time
from gmscreen.rules.core.triggers import fire_alone, fire_own
from gmscreen.rules.core.verb import LARGEST, Call, Choice, Option, Param, Takes, Verb
from gmscreen.rules.core.watches import Watching, time_left, watches_of, watching
from gmscreen.text import DAY, HOUR, MINUTE, counted, length, listing

# What so many hours of rest do for someone. True if their counters refill too.
Recover = Callable[[Play, Combatant, int], bool]


def time(play: Play, call: Call) -> None:
    game, typed = play.game, call.word("when").lower()
    hour, seconds = hour_in(typed), seconds_in(typed, play.system.turns.round_seconds)
    if "now" in call.flags or "day" in call.fields:
        if hour is None or "now" not in call.flags:
            raise BadValue("To say what the hour is, give it with now: time 21:00 now day=2.")
        day = call.number("day", game.calendar_time // DAY + 1, least=1)
        moment = (day - 1) * DAY + hour
        if call.nested and "day" not in call.fields and game.began is not None:
            moment = _no_earlier(moment, game.calendar_time)
        game.began = moment - game.time
        game.time_unseen = game.time_unseen if play.secret else 0
    elif hour is not None:
        seconds_to_go = (hour - game.calendar_time) % DAY or DAY
        return go_on(play, seconds_to_go, stop="anyway" not in call.flags)
    elif seconds:
        return go_on(play, math.ceil(seconds), stop="anyway" not in call.flags)
    elif typed.isdecimal():
        raise BadValue(f"{typed} is ambiguous. Give its unit, as in {typed}m, or an hour: 21:00.")
    elif typed:
        raise BadValue(f"Cannot read {typed} as a time. Try 10m, 1h30m, 3days, 21:00 or 9pm.")
    return play.say("It is {}.", day_and_hour(game))


def _no_earlier(moment: int, now: int) -> int:
    """A scene's hour that is well past is tomorrow's. One that has just passed stands at now."""
    return moment + DAY if now - moment > 3 * HOUR else max(moment, now)


def go_on(play: Play, seconds: int, *, stop: bool) -> None:
    if seconds > LARGEST * HOUR:
        raise Refusal(f"At most {LARGEST:,} hours pass at once.")
    stop = stop and not play.unbroken
    if not play.game.round:
        play.game.began = play.game.began or 0
    if play.dice.has_nothing_to_throw and (odds := _odds(play, seconds)):
        raise Unrolled(f"{'Up to ' if stop else ''}{length(seconds)} passes. {odds}")
    if seconds > MINUTE:
        drop_stale(play, lambda each: bool(each.lines))
    first = len(play.entry.facts)
    game, goal = play.game, play.game.time + seconds
    left = pass_time(play, seconds, stop=stop)
    play.tell("Time passes: {}.", length(seconds - left))
    _put_first(play, first)
    play.say("It is {}.", day_and_hour(play.game))
    with watching(game) as state:
        rest = state.rest if state.until <= goal else None
        if state.rest and not rest:
            play.say("The rest is given up.")
        is_rested = game.time >= state.until
        state.until, state.rest = (goal, None if is_rested else rest) if left else (0, None)
    if left:
        at_once = seconds - left <= play.system.turns.round_seconds
        advice = f" To go straight on: time {length(left)} anyway." if at_once else ""
        play.warn("Stopped with {} left.{}", length(left), advice)
    if (
        rest
        and is_rested
        and (people := [id for id in rest.people["who"] if id in game.combatants])
    ):
        game.last_rest = Rest(began=state.rest_began, ended=game.time, people=[])
        play.commands.run_saved(rest.model_copy(update={"people": {"who": people}}))


def _put_first(play: Play, first: int) -> None:
    """The last thing told reads before what it led to."""
    facts = play.entry.facts
    facts[first:] = [*facts[first:][-1:], *facts[first:-1]]


def _odds(board: Board, seconds: int) -> str:
    """Of the checks in so long, for a preview."""
    said, end = [], board.game.time + seconds
    for watch in (each for each in watches_of(board.game) if each.due <= end):
        checks = (end - watch.due) // watch.every + 1
        each = watch.chance.most / watch.chance.sides
        odds = min(1 - (1 - each) ** checks, max(0.99, each))
        said.append(f"{watch.name}: {counted(checks, 'check')}, {odds:.0%} for an event.")
    return " ".join(said)


def _lengths(board: Board, _: Call, typed: str) -> Iterator[Choice]:
    """Only while nothing is typed, since the first stands ready for Enter."""
    game, found = board.game, dict[str, str]()
    if left := time_left(game):
        found[length(left)] = "finish the rest" if game.read(Watching).rest else "what was left"
    for watch in sorted(watches_of(game), key=lambda each: each.due):
        if watch.every >= MINUTE:
            found.setdefault(length(watch.due - game.time), f"to the next check for {watch.name}")
    turn = "dusk" if is_during(game.calendar_time, "day") else "dawn"
    usual = {"10m": "ten minutes", "1h": "an hour", turn: "until then", "8h": "eight hours"}
    for value, means in () if typed else (found | usual | found).items():
        yield Choice(value, means)


def _span(seconds: int) -> str:
    return length(seconds) if seconds % HOUR else counted(seconds // HOUR, "hour")


def _rest(play: Play, call: Call, seconds: int, recover: Recover, period: Period) -> None:
    """Whoever was not in a rest that has just ended takes it alongside, not after."""
    people = call.people["who"] = call.who() or [who for who in play.game.party if who.present]
    game, ids, last = play.game, [who.id for who in people], play.game.last_rest
    if not any(who.present for who in people):
        raise Refusal("Nobody is here to rest.")
    for found in all_in_force(play):
        if inside := [who.name for who in caught_in(play, found) if who.id in ids]:
            raise Refusal(
                f"Nobody can rest in {found.name}. Get {listing(inside)} out, or put it out."
            )
    if not last or last.ended != game.time or set(ids) & set(last.people):
        last = Rest(began=game.time, ended=game.time, people=[])
    game.began = game.began if game.round else game.began or 0
    first = len(play.entry.facts)
    left = pass_time(play, max(0, last.began + seconds - game.time), on_watch=True)
    with watching(game) as state:
        state.until, state.rest = (game.time + left, call.saved(Given())) if left else (0, None)
        state.rest_began = last.began
    if left:
        play.tell("{:settle} down to rest.", people)
    else:
        play.tell("{:rest} for {}{}.", people, _span(seconds), ", meanwhile" if last.people else "")
    _put_first(play, first)
    if left:
        play.warn("The rest is interrupted. It counts once the {} left has passed.", length(left))
        return
    game.last_rest = Rest(began=last.began, ended=game.time, people=[*last.people, *ids])
    moment = "rest" if period == "rest" else "short-rest"
    scenery = all_listeners(play).scenery.get(moment, [])
    for who in people:
        if who.status == "dying" or not who.present:
            play.warn("Rest is no help to {}.", who)
            continue
        fire_own(play, moment, who)
        if recover(play, who, seconds // HOUR):
            refill(who, period)
    fire_alone(play, scenery)


def rest_verb(
    does: str = "Rest for an hour unless told, and refill every counter",
    recover: Recover = lambda _play, _who, _hours: True,
    hours: Callable[[Board], int] = lambda _board: 1,
    *,
    short: int = 0,
    long: int = 0,
) -> Verb:
    """A game with a `short` rest, has only that and the long one. Those are in seconds."""
    flags = (Option("short", f"it takes {_span(short)}"), Option("long", "as is usual"))

    def rule(play: Play, call: Call) -> None:
        if "short" in call.flags:
            _rest(play, call, short, recover, "short")
        else:
            typed = call.number("hours", least=1) * HOUR
            _rest(play, call, typed or long or hours(play) * HOUR, recover, "rest")

    who, typed = Param("who", Takes.WHO, True, "party"), Param("hours", Takes.AMOUNT, True)
    if short:
        return Verb("rest", does, rule, (who,), flags=flags, example="rest party short")
    return Verb("rest", does, rule, (who, typed), example="rest party")


VERBS = (
    Verb(
        "time",
        "Let a while pass, or go on to an hour; it stops at an event",
        time,
        (Param("when", Takes.TIME, optional=True, choices=_lengths, menu=True),),
        (Option("day", "with now, which day it is"),),
        (Option("now", "it is that hour, and nothing passes"), Option("anyway", "do not stop")),
        rolls=True,
        roll_hint="@6,1 the checks' dice",
        key="ctrl+t",
        example="time 10m",
    ),
    rest_verb(),
)
