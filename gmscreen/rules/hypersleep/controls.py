"""What the ship does to its crew, by event or at the GM's whim: lights, air, doors and worse."""

from functools import partial

from gmscreen.content.triggers import Step
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import find_one
from gmscreen.rules.core.clocks import announce, find_clock, set_clock, stop_clock
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.damage import resisted
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.listeners import NOBODY
from gmscreen.rules.core.steps import take_step
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb, from_packs
from gmscreen.rules.hypersleep import ship
from gmscreen.rules.hypersleep.actions import check_sanity
from gmscreen.rules.hypersleep.content import Room, numbers
from gmscreen.rules.hypersleep.senses import act
from gmscreen.rules.hypersleep.sheet import tagged
from gmscreen.rules.hypersleep.ship import Ship, aboard, changing, names
from gmscreen.rules.hypersleep.turns import refresh, spend

DESTRUCT = "Self destruct"
_WHOLE_SHIP = ("", "all", "ship", "everywhere", "doors", "all doors")


def _rooms(play: Play, call: Call) -> list[Room]:
    whole = call.word("room").lower() in _WHOLE_SHIP
    return play.content[Room].all() if whole else [ship.find_room(play, call.word("room"))]


def _where(play: Play, rooms: list[Room]) -> str:
    whole = len(rooms) == len(play.content[Room].cards)
    return "all over the ship" if whole else f"in {names(rooms)}"


def _unprotected(play: Play, rooms: list[Room], tag: str) -> list[Combatant]:
    people = aboard(play, rooms)
    for spared in (who for who in people if tagged(who, tag)):
        play.say("{} is spared by {}.", spared, tagged(spared, tag))
    return [who for who in people if not tagged(who, tag)]


def lights(play: Play, call: Call) -> None:
    rooms, rounds = _rooms(play, call), call.number("rounds", least=1) or None
    with changing(play) as state:
        all_out = all(room.id in state.unlit for room in rooms)
        on = "on" in call.flags or (all_out and not call.flags and not rounds)
        for room in rooms:
            left = state.unlit.pop(room.id, 0)
            if not on:  # A short failure does not end a longer one.
                state.unlit[room.id] = None if rounds is None or left is None else max(rounds, left)
    if not all(room.dark for room in rooms) or not on:
        play.tell("The lights {} {}.", "come back" if on else "go out", _where(play, rooms))
    if not on:
        check_sanity(play, _unprotected(play, rooms, "light"))
    elif always := [room for room in rooms if room.dark]:
        play.say("{} stays dark.", names(always))


def air(play: Play, call: Call) -> None:
    rooms, figures = _rooms(play, call), numbers(play)
    loss = call.number("life", figures.ship_purge if len(rooms) > 1 else figures.room_purge, 0)
    with changing(play) as state:
        if "on" in call.flags:
            for room in rooms:
                state.airless.pop(room.id, None)
            play.tell("The air comes back {}.", _where(play, rooms))
            return
        state.airless |= {room.id: loss for room in rooms if "off" in call.flags}
    play.tell("The air is {} {}.", "cut" if call.flags else "purged", _where(play, rooms))
    _choke(play, rooms, loss)


def _choke(play: Play, rooms: list[Room], loss: int) -> None:
    for who in _unprotected(play, rooms, "air"):
        hurt(play, who, resisted(play, who, loss, ["air"]))


def doors(play: Play, call: Call, *, lock: bool | None = None) -> None:
    rooms, state = _rooms(play, call), play.game.read(Ship)
    if lock is None:
        lock = "lock" in call.flags if call.flags else not all(map(state.locked, rooms))
    holder = find_one(play.game, call.fields["by"]) if "by" in call.fields else None
    ship.set_locks(play, rooms, locked=lock)
    if holder is None:
        play.tell("The doors {} {}.", "lock" if lock else "unlock", _where(play, rooms))
    elif len(rooms) > 1 or not rooms[0].lock or not tagged(holder, rooms[0].lock):
        raise Refusal(f"{holder.name} has no keypass for the doors {_where(play, rooms)}.")
    else:
        spend(play, holder)
        play.say("{} {} {}.", holder, "locks" if lock else "unlocks", rooms[0])
        act(play, holder, "{:lock} {}." if lock else "{:unlock} {}.", rooms[0])
    if lock and len(rooms) == 1:
        check_sanity(play, [who for who in aboard(play, rooms) if who is not holder])


def destruct(play: Play, call: Call) -> None:
    clock = find_clock(play.game, DESTRUCT)
    if "stop" in call.flags:
        if clock is None:
            raise Refusal("The self destruct is not running.")
        stop_clock(play, clock)
    elif "now" in call.flags:
        play.tell("The {} blows up.", numbers(play).ship)
        for who in [who for who in play.order() if who.present]:
            hurt(play, who, who.count if who.is_group else who.tracks["life"].now)
    else:
        if clock and clock.rounds:
            announce(play, clock, "{} runs on: {} left.")
        else:
            rounds = call.number("rounds", numbers(play).destruct_rounds, 1)
            set_clock(play, DESTRUCT, rounds, public=True, do=numbers(play).destruct_do)
        check_sanity(play, aboard(play))


def round_ends(play: Play) -> None:
    refresh(play)
    rooms = play.content[Room].all()
    with changing(play) as state:
        if relit := [room for room in rooms if state.unlit.get(room.id) == 1]:
            play.tell("The lights come back {}.", _where(play, relit))
        state.unlit = {id: left and left - 1 for id, left in state.unlit.items() if left != 1}
    for room in (room for room in rooms if room.id in state.airless and aboard(play, [room])):
        play.say("{} still has no air.", room)
        _choke(play, [room], state.airless[room.id])
    if play.game.round > numbers(play).quiet_rounds and aboard(play):
        _check_for_event(play)


def _check_for_event(play: Play) -> None:
    figures, event = numbers(play), Step(do=["roll events"])
    if play.game.round == figures.quiet_rounds + 1:
        play.ruling("from now on there is one check as each round ends.")
    check = Step(name="Event check", roll=figures.die, vs=str(figures.event_on), success=[event])
    take_step(play, check, play.scope(NOBODY))


_ROOMS = from_packs(Room, lambda board, id: ship.conditions(board, board.content[Room][id]))
_ROOM = Param("room", Takes.PHRASE, optional=True, choices=_ROOMS)
_ROUNDS = Param("rounds", Takes.AMOUNT, optional=True)
_BY = Option("by", "who does it with a keypass")
# Any number of the crew may have to check their sanity.
_control = partial(Verb, rolls=True, several=True)
_door = partial(_control, params=(_ROOM,), options=(_BY,))
VERBS = (
    _control(
        "lights",
        "Switch the lights of a room or the ship, for some rounds or until told",
        lights,
        (_ROOM, _ROUNDS),
        flags=(Option("off", "put them out"), Option("on", "bring them back")),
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
    _door(
        "doors",
        "Switch the locks of a room or the ship",
        doors,
        flags=(Option("lock", "lock them"), Option("unlock", "unlock them")),
        aliases=("door",),
        example="doors Bridge",
    ),
    _door("lock", "Lock a room, or every door", partial(doors, lock=True), example="lock Mess"),
    _door("unlock", "Unlock a room, or them all", partial(doors, lock=False), example="unlock all"),
    _control(
        "destruct",
        "Start the self destruct",
        destruct,
        (_ROUNDS,),
        flags=(Option("stop", "call it off"), Option("now", "blow up the ship")),
        example="destruct stop",
        aliases=("self-destruct", "selfdestruct"),
    ),
)
