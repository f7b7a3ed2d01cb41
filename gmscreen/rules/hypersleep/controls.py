"""What the ship does to its crew, by event or at the GM's whim: lights, air, doors and worse."""

from dataclasses import replace

from gmscreen.dice.check import Check, Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one
from gmscreen.rules.core.clocks import announce, find_clock, set_clock
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.play import Play
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb
from gmscreen.rules.hypersleep.actions import check_sanity
from gmscreen.rules.hypersleep.content import Room, numbers
from gmscreen.rules.hypersleep.sheet import refresh, spend, tagged
from gmscreen.rules.hypersleep.ship import Ship, aboard, find_room, room_choices, set_locks
from gmscreen.text import counted, listing

DESTRUCT = "Self destruct"
_WHOLE_SHIP = ("", "all", "ship", "everywhere", "doors", "all doors")


def _rooms(play: Play, call: Call) -> list[Room]:
    typed = call.word("room")
    return play.content[Room].all() if typed.lower() in _WHOLE_SHIP else [find_room(play, typed)]


def _where(play: Play, rooms: list[Room]) -> str:
    whole = len(rooms) == len(play.content[Room].cards)
    return "all over the ship" if whole else f"in {listing(room.name for room in rooms)}"


def _unprotected(play: Play, rooms: list[Room], tag: str) -> list[Combatant]:
    people = aboard(play, rooms)
    if spared := [f"{who.name} ({item})" for who in people if (item := tagged(who, tag))]:
        play.say(f"Spared: {listing(spared)}.")
    return [who for who in people if not tagged(who, tag)]


def lights(play: Play, call: Call) -> None:
    rooms, ship = _rooms(play, call), play.game.read(Ship)
    rounds = call.number("rounds", least=1) or None
    toggled = not (call.flags or rounds) and all(room.id in ship.unlit for room in rooms)
    if "on" in call.flags or toggled:
        for room in rooms:
            ship.unlit.pop(room.id, None)
        play.game.write(ship)
        play.tell(f"The lights come back {_where(play, rooms)}.")
        if always := [room.name for room in rooms if room.dark]:
            play.say(f"{listing(always)} stays dark.")
        return
    for room in rooms:  # A short failure does not end a longer one.
        left = ship.unlit.get(room.id, 0)
        ship.unlit[room.id] = None if rounds is None or left is None else max(rounds, left)
    play.game.write(ship)
    play.tell(f"The lights go out {_where(play, rooms)}.")
    check_sanity(play, _unprotected(play, rooms, "light"))


def air(play: Play, call: Call) -> None:
    rooms, ship, figures = _rooms(play, call), play.game.read(Ship), numbers(play)
    loss = call.number("life", figures.ship_purge if len(rooms) > 1 else figures.room_purge, 0)
    if "on" in call.flags:
        for room in rooms:
            ship.airless.pop(room.id, None)
        play.tell(f"The air comes back {_where(play, rooms)}.")
    else:
        if "off" in call.flags:
            ship.airless |= {room.id: loss for room in rooms}
        play.tell(f"The air is {'cut' if call.flags else 'purged'} {_where(play, rooms)}.")
        _choke(play, rooms, loss)
    play.game.write(ship)


def _choke(play: Play, rooms: list[Room], loss: int) -> None:
    for who in _unprotected(play, rooms, "air"):
        hurt(play, who, loss)


def doors(play: Play, call: Call) -> None:
    rooms, ship = _rooms(play, call), play.game.read(Ship)
    asked = {call.verb.name, *call.flags} & {"lock", "unlock"}
    locking = "lock" in asked if asked else not all(map(ship.locked, rooms))
    holder = find_one(play.game, call.fields["by"]) if "by" in call.fields else None
    set_locks(play, rooms, locked=locking)
    if holder is None:
        play.tell(f"The doors {'lock' if locking else 'unlock'} {_where(play, rooms)}.")
    elif len(rooms) > 1 or not rooms[0].lock or not tagged(holder, rooms[0].lock):
        raise Refusal(f"{holder.name} has no keypass for the doors {_where(play, rooms)}.")
    else:
        spend(play, holder)
        play.say(f"{holder.name} {'locks' if locking else 'unlocks'} {rooms[0].name}.")
    if locking and len(rooms) == 1:
        check_sanity(play, [who for who in aboard(play, rooms) if who is not holder])


def destruct(play: Play, call: Call) -> None:
    clock = find_clock(play.game, DESTRUCT)
    if "stop" in call.flags:
        if clock is None:
            raise Refusal("The self destruct is not running.")
        stop_destruct(play)
    elif "now" in call.flags:
        play.tell(f"The {numbers(play).ship} blows up.")
        for who in [who for who in play.order() if who.present]:
            hurt(play, who, who.count if who.is_group else who.tracks["life"].now)
    else:
        if clock and clock.rounds:
            announce(play, clock, f"{DESTRUCT} runs on: {counted(clock.rounds, 'round')} left.")
        else:
            rounds = call.number("rounds", numbers(play).destruct_rounds, 1)
            set_clock(play, DESTRUCT, rounds, public=True).do = ["destruct now"]
        check_sanity(play, aboard(play))


def stop_destruct(play: Play) -> None:
    if clock := find_clock(play.game, DESTRUCT):
        play.game.clocks.remove(clock)
        announce(play, clock, f"{DESTRUCT} is stopped.")


def round_ends(play: Play) -> None:
    refresh(play)
    ship, rooms = play.game.read(Ship), play.content[Room].all()
    relit = [room for room in rooms if ship.unlit.get(room.id) == 1]
    ship.unlit = {id: left and left - 1 for id, left in ship.unlit.items() if left != 1}
    play.game.write(ship)
    if relit:
        play.tell(f"The lights come back {_where(play, relit)}.")
    for room in (room for room in rooms if room.id in ship.airless and aboard(play, [room])):
        play.say(f"{room.name} still has no air.")
        _choke(play, [room], ship.airless[room.id])
    if play.game.round > numbers(play).quiet_rounds and aboard(play):
        _check_for_event(play)


def _check_for_event(play: Play) -> None:
    figures = numbers(play)
    check = Check(
        "Event check",
        (Pool(figures.die),),
        lambda score: "event" if score.total >= figures.event_on else "quiet",
        ("event",),
    )
    result = play.dice.check(check)
    play.result(result.total, result.outcome)
    play.say(f"Event check {result.working}: {result.outcome}.")
    if play.game.round == figures.quiet_rounds + 1:
        play.say("A ruling: from now on there is one check as each round ends.")
    if result.outcome == "event":
        play.run("roll events")


_ROOM = Param("room", Takes.PHRASE, optional=True, choices=room_choices)
_ROUNDS = Param("rounds", Takes.AMOUNT, optional=True)
_LOCK = Verb(
    "lock",
    "Lock a room, or every door",
    doors,
    (_ROOM,),
    (Option("by", "who does it with a keypass"),),
    rolls=True,
    example="lock Mess",
)
VERBS = (
    Verb(
        "lights",
        "Switch the lights of a room or the ship, for some rounds or until told",
        lights,
        (_ROOM, _ROUNDS),
        flags=(Option("off", "put them out"), Option("on", "bring them back")),
        rolls=True,
        aliases=("light",),
        example="lights off Mess 2",
    ),
    Verb(
        "air",
        "Purge the air of a room or the ship",
        air,
        (_ROOM, Param("life", Takes.AMOUNT, optional=True)),
        flags=(Option("off", "and again as each round ends"), Option("on", "bring it back")),
        aliases=("oxygen", "purge"),
        example="air Mess",
    ),
    replace(
        _LOCK,
        name="doors",
        does="Switch the locks of a room or the ship",
        flags=(Option("lock", "lock them"), Option("unlock", "unlock them")),
        aliases=("door",),
        example="doors Bridge",
    ),
    _LOCK,
    replace(_LOCK, name="unlock", does="Unlock a room, or every door", example="unlock all"),
    Verb(
        "destruct",
        "Start the self destruct",
        destruct,
        (_ROUNDS,),
        flags=(Option("stop", "call it off"), Option("now", "blow up the ship")),
        rolls=True,
        example="destruct stop",
        aliases=("self-destruct", "selfdestruct"),
    ),
)
