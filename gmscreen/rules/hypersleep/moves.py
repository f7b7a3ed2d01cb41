"""Moving about the ship."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.verb import Call, Param, Takes
from gmscreen.rules.hypersleep import ship
from gmscreen.rules.hypersleep.actions import quiet_verb
from gmscreen.rules.hypersleep.content import Room, afflictions
from gmscreen.rules.hypersleep.dots import borne_by
from gmscreen.rules.hypersleep.hazards import spring_all
from gmscreen.rules.hypersleep.sheet import tagged
from gmscreen.rules.hypersleep.ship import choices_of, exits, room_of
from gmscreen.rules.hypersleep.turns import spend
from gmscreen.rules.verbs.common import ACTOR


def move(play: Play, call: Call) -> None:
    for who in call.who():
        here = room_of(play, who)
        ways = exits(play, here)
        there = ship.find_room(play, call.word("room"), ways)
        override = f'To override: set {who.tag} place="{there.name}".'
        if there.id == here.id:
            raise Refusal(f"{who.name} is in {here.name} already.")
        if there not in ways:
            doors = ship.names(ways, "or") if ways else "no room"
            raise Refusal(f"{there.name} is not adjacent: {here.name} leads to {doors}. {override}")
        if grip := next((each for each in afflictions(play, who) if each.freed_by), None):
            raise Refusal(f"{who.name} is {grip.name}. {grip.notes} {override}")
        _open_door(play, who, here, there)
        spend(play, who, "move")
        _arrive(play, who, there)
    for who in call.who():
        spring_all(play, who, "entering")


def _keyed(who: Combatant, *rooms: Room) -> list[Room]:
    return [room for room in rooms if room.lock and tagged(who, room.lock)]


def barrier(board: Board, who: Combatant, here: Room, there: Room) -> Room | None:
    """A keypass opens its room's door from either side, whatever else the ship has locked."""
    keyed, locked = (
        _keyed(who, there, here),
        filter(board.game.read(ship.Ship).locked, (there, here)),
    )
    return next((room for room in locked if room not in keyed and (room.lock or not keyed)), None)


def _open_door(play: Play, who: Combatant, here: Room, there: Room) -> None:
    if room := barrier(play, who, here, there):
        key = f"the {room.lock} keypass, " if room.lock else ""
        raise Refusal(f"{room.name} is locked. It takes {key}force or the GM's unlock.")
    for room in filter(play.game.read(ship.Ship).locked, _keyed(who, there, here)):
        ship.set_locks(play, [room], locked=False)
        play.say("{} unlocks {}.", tagged(who, room.lock), room)


def _arrive(play: Play, who: Combatant, room: Room) -> None:
    company, dots = ship.aboard(play, [room]), borne_by(play, who)
    who.place, play.entry.target = room.name, who.id
    if who not in dots:
        play.say(
            "{:go} to {}, and {}.", who, room, "takes another's dot" if dots else "no dot shows it"
        )
    for owner in dots:
        play.tell("{:'s} dot moves to {}.", owner, room)
    if company:
        play.say("There already: {}.", company)
    if play.game.read(ship.Ship).dark(room):
        play.say("It is dark, and {:has} {}.", who, tagged(who, "light") or "no light")


_WAYS = choices_of(lambda board, who: exits(board, room_of(board, who)), ship.conditions)
VERBS = (
    quiet_verb(
        "move",
        "Go to an adjacent room; a keypass opens its door",
        move,
        params=(ACTOR, Param("room", Takes.PHRASE, choices=_WAYS, menu=True)),
        several=True,
        key="g",
        aliases=("go",),
        example="move Ann Mess",
    ),
)
