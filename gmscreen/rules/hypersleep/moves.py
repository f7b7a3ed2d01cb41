"""Moving about the ship, with a transponder or without."""

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, among, pick
from gmscreen.rules.hypersleep import ship
from gmscreen.rules.hypersleep.actions import quiet_verb
from gmscreen.rules.hypersleep.content import Room, afflictions
from gmscreen.rules.hypersleep.hazards import spring_all
from gmscreen.rules.hypersleep.sheet import Crewmate, amend, dot_of, spend, tagged
from gmscreen.rules.hypersleep.ship import choices_of, exits, room_of
from gmscreen.rules.verbs.common import ACTOR

_DEEDS = {
    "leave": "the dot stays in this room",
    "smash": "the dot goes out",
    "wear": "the dot follows again",
}
_SPELLINGS = {"drop": "leave", "remove": "leave", "off": "leave", "take": "wear", "on": "wear"}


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


def _open_door(play: Play, who: Combatant, here: Room, there: Room) -> None:
    """A keypass opens its room's door from either side, whatever else the ship has locked."""
    keyed = [room for room in (there, here) if room.lock and tagged(who, room.lock)]
    for room in filter(play.game.read(ship.Ship).locked, (there, here)):
        if room not in keyed and (room.lock or not keyed):
            key = f"the {room.lock} keypass, " if room.lock else ""
            raise Refusal(f"{room.name} is locked. It takes {key}force or the GM's unlock.")
        if room in keyed:
            ship.set_locks(play, [room], locked=False)
            play.say("{} unlocks {}.", tagged(who, room.lock), room)


def _arrive(play: Play, who: Combatant, room: Room) -> None:
    company, dot = ship.aboard(play, [room]), dot_of(who)
    who.place, play.entry.target = room.name, who.id
    if dot_of(who) != dot:
        play.tell("{:'s} dot moves to {}.", who, room)
    else:
        play.say("{:go} to {}, and no dot shows it.", who, room)
    if company:
        play.say("There already: {}.", company)
    if play.game.read(ship.Ship).dark(room):
        play.say("It is dark, and {:has} {}.", who, tagged(who, "light") or "no light")


def transponder(play: Play, call: Call) -> None:
    who, typed = call.one(), call.word("what").lower()
    what, mate = pick(_SPELLINGS.get(typed, typed), _DEEDS, "choice"), who.read(Crewmate)
    if who.kind != "pc":
        raise Refusal(f"Only a player has a transponder, and {who.name} is not one.")
    if what != "wear" and mate.smashed:
        raise Refusal(f"{who.name}'s transponder is smashed. To give a new one, use wear.")
    if what == "leave" and mate.left_in:
        raise Refusal(f"{who.name}'s transponder lies in {mate.left_in} already.")
    if mate.left_in and mate.left_in != who.place:
        play.warn("It lies in {}, and {} is in {}.", mate.left_in, who, room_of(play, who))
    amend(who, smashed=what == "smash", left_in=who.place if what == "leave" else None)
    play.say("{:'s} transponder: {}.", who, _DEEDS[what])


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
    Verb(
        "transponder",
        "Leave a transponder behind, smash it or wear it again",
        transponder,
        (ACTOR, Param("what", choices=among(*map(Choice._make, _DEEDS.items())), menu=True)),
        key="Q",
        example="transponder Ann leave",
    ),
)
