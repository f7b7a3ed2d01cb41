"""Starting, stopping and moving clocks and watches by hand."""

import math

from gmscreen.content.tables import Table
from gmscreen.errors import BadValue, Refusal
from gmscreen.game.game import Clock
from gmscreen.game.time import seconds_in
from gmscreen.rules.core.clocks import (
    clock_called,
    clock_choices,
    find_clock,
    move_clock,
    set_clock,
    stop_clock,
)
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.table_lookup import find_table, listed_tables
from gmscreen.rules.core.verb import (
    Call,
    Option,
    Param,
    Takes,
    Verb,
    always,
    among,
    pick,
)
from gmscreen.rules.core.watches import (
    MOST_WATCHES,
    Watch,
    chance_in,
    stop_watches,
    watches_of,
    watching,
)
from gmscreen.rules.verbs.rolls import ADD, WHERE, adding, table_choices


def clock(play: Play, call: Call) -> None:
    name, rounds = checked_name(call.word("name")), call.word("rounds")
    do, public = [call.fields["do"]] if "do" in call.fields else [], "public" in call.flags
    here = "here" in call.flags
    if do and (verb := do[0].lstrip("~ ").partition(" ")[0].lower()) not in play.commands.verbs:
        play.warn("do= should start with a command, and {} may be none.", verb)
    if "end" in call.flags:
        return stop_clock(play, clock_called(play.game, name))
    if rounds:
        left, size = _wound(play, call, find_clock(play.game, name))
    elif (public or do or here) and not _asks_to_fill(call):
        found = clock_called(play.game, name)
        name, left, size = found.name, found.rounds, found.size
    else:
        fills = _asks_to_fill(call) or play.system.turns.clocks_fill
        asked = "Of how many segments" if fills else "For how many rounds"
        raise BadValue(f"{asked}? Such as: clock {name} {'6 fill' if fills else 3}.")
    set_clock(play, name, left, size=size, public=public, do=do).here |= here
    if play.system.turns.spotlight and rounds and not size:
        play.working("No time passes by itself in this game: time and tick move it.")
    return None


def _asks_to_fill(call: Call) -> bool:
    return "fill" in call.flags or "filled" in call.fields


def _wound(play: Play, call: Call, old: Clock | None) -> tuple[int, int]:
    """What is left of it, and its size. It keeps its kind, and with a new size its segments."""
    if _asks_to_fill(call) and "rounds" in call.flags:
        raise BadValue(
            "A clock that fills has segments, not a length. Such as: clock Vault 8 fill."
        )
    usually = bool(old.size) if old else play.system.turns.clocks_fill
    fills = _asks_to_fill(call) or (usually and "rounds" not in call.flags)
    count = play.dice.amount(call.word("rounds"), "Segments" if fills else "Rounds").total
    if count < 1:
        unit = "segment" if fills else "round"
        raise Refusal(f"A clock needs at least 1 {unit}. To stop one: clock NAME end.")
    if not fills:
        return count, 0
    kept = old.filled if old and old.size not in (0, count) and old.filled < count else 0
    if (filled := call.number("filled", kept, least=0)) > count:
        raise Refusal(f"A clock of {count} cannot have {filled} filled.")
    return count - filled, count


def tick(play: Play, call: Call) -> None:
    found = clock_called(play.game, call.word("name"))
    move_clock(play, found, call.number("by", -call.number("rounds", 1)))


def watch(play: Play, call: Call) -> None:
    """Whatever is not given stays as it was."""
    game, size, name = play.game, play.system.turns.round_seconds, call.word("table")
    if "end" in call.flags:
        return stop_watches(play, _watched(play, name))
    if not (name := name or next(iter(listed_tables(play)), "")):
        raise Refusal(f"watch needs a table. Such as: {call.verb.example}")
    table = find_table(play.content, name)
    with watching(game) as state:
        kept = next((each for each in state.watches if each.table == table.id), None)
        if not kept and len(state.watches) >= MOST_WATCHES:
            raise Refusal(f"A game holds at most {MOST_WATCHES} watches.")
        own = kept or Watch(table=table.id, name=table.name, scenery=call.nested)
        every = _period(call.fields["every"], size) if "every" in call.fields else own.every
        if every == size and play.system.turns.spotlight:
            raise Refusal("This game has no rounds. Give a length of time, such as every=10m.")
        if not kept or every != own.every:
            own.every, own.due = every, game.time + every
        if typed := call.fields.get("chance"):
            if not (chance := chance_in(typed)):
                raise BadValue(f"Cannot read {typed} as a chance. Try 1/6, 2-in-6 or 25%.")
            own.chance = chance
        own.where = call.fields.get("where", own.where)
        own.add = adding(call) if "add" in call.fields else own.add
        state.watches += [] if kept else [own]
    return play.say("Watching for {}: {}, {}.", table, str(own.chance), own.how_often(size))


def _watched(play: Play, name: str) -> list[str]:
    """The ids of the tables that `watch NAME end` means. With no name, all."""
    ids = {each.name: each.table for each in watches_of(play.game)}
    if not ids:
        raise Refusal("No table is being watched.")
    if not name:
        return list(ids.values())
    known = play.content[Table].exact(name)
    if known and known.id in ids.values():
        return [known.id]
    return [ids[pick(name, ids, "watch", in_play=True)]]


def _period(typed: str, round_seconds: int) -> int:
    seconds = seconds_in((typed if typed[0].isdigit() else f"1{typed}").lower(), round_seconds)
    if not seconds:
        raise BadValue(f"Cannot read every={typed} as a length of time. Try round, 10m, 4h or day.")
    if seconds < round_seconds:
        raise BadValue(f"A watch is checked at most once a round, and {typed} is less.")
    return math.ceil(seconds)


_CLOCK = Param("name", Takes.PHRASE, choices=clock_choices)
VERBS = (
    Verb(
        "clock",
        "Start a countdown of rounds, or a clock to fill",
        clock,
        (_CLOCK, Param("rounds", Takes.AMOUNT, optional=True)),
        (
            Option("do", "a command, in quotes, to run when it runs out or is full"),
            Option("filled", "how many segments are filled already"),
        ),
        flags=(
            Option("public", "the players see it"),
            Option("here", "it ends with the scene, however long it is"),
            Option("end", "stop it"),
            Option("fill", "it has so many segments, and only tick moves it", can_be_name=True),
            Option("rounds", "it counts down, in a game whose clocks fill", can_be_name=True),
        ),
        rolls=True,
        key="K",
        quiet=lambda _, call: "public" not in call.flags,
        example="clock Bomb 3",
    ),
    Verb(
        "tick",
        "Move a clock on, by one unless told; +N moves it back",
        tick,
        (
            _CLOCK,
            Param("rounds", Takes.AMOUNT, optional=True),
            Param("by", Takes.SIGNED, optional=True),
        ),
        example="tick Bomb +2",
    ),
    Verb(
        "watch",
        "Check for a table's event every so often, as time passes",
        watch,
        (Param("table", Takes.PHRASE, optional=True, choices=table_choices),),
        (
            Option("every", "how often; 10m unless told", among("round", "10m", "1h", "4h", "day")),
            Option("chance", "of an event; 1/6 unless told", among("1/6", "2/6", "25%")),
            WHERE,
            ADD,
        ),
        (Option("end", "stop it"),),
        quiet=always,
        example="watch weather every=4h chance=2/6",
    ),
)
