"""Getting at what the rooms hold: search, force and dispense."""

from collections.abc import Iterable

from gmscreen.content.gear import Item
from gmscreen.content.tables import Table
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.fields import checked_name, item_called
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.table_draws import draw
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb, always, starting
from gmscreen.rules.hypersleep.actions import EDGES, attempt, expert_at, without_edges
from gmscreen.rules.hypersleep.content import Container, Room, words_of
from gmscreen.rules.hypersleep.hazards import spring_all
from gmscreen.rules.hypersleep.items import describe, lying_by
from gmscreen.rules.hypersleep.sheet import carry_limit, spend, tagged
from gmscreen.rules.hypersleep.ship import (
    Ship,
    exits,
    fitting,
    only,
    put_down,
    room_of,
    room_with,
    set_locks,
)
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.text import counted, listing


def search(play: Play, call: Call) -> None:
    who = call.one()
    room, ship = room_of(play, who), play.game.read(Ship)
    blind = ["the dark"] if ship.dark(room) and not tagged(who, "light") else []
    if attempt(play, call, f"searching {room.name}", hinders=blind):
        for container in (each for each in ship.shut(room) if not each.locked):
            _empty(play, room, container)
        play.say(f"To take: {listing(item.name for item in lying_by(play, who)) or 'nothing'}.")
        if locked := [each.name for each in ship.shut(room) if each.locked]:
            play.say(f"To force: the {listing(locked)}.")
        for clue in room.clues:
            play.say(words_of(play, clue))
    spring_all(play, who, "searching")


def force(play: Play, call: Call) -> None:
    who = call.one()
    here, target = room_of(play, who), _to_force(play, who, without_edges(call, "what"))
    helps = [*filter(None, [tagged(who, "tool")]), *expert_at(play, who, "picking locks")]
    name = f"the door of {target.name}" if isinstance(target, Room) else f"the {target.name}"
    if not attempt(play, call, f"forcing {name}", helps):
        return
    if isinstance(target, Container):
        _empty(play, here, target)
        return
    opened = {room.name: room for room in (target, here) if play.game.read(Ship).locked(room)}
    set_locks(play, opened.values(), locked=False)
    play.say(f"Unlocked: {listing(opened)}.")


def dispense(play: Play, call: Call) -> None:
    who = call.one()
    room, credits = room_with(play, who, "dispenser"), who.stats.get("credits", 0)
    assert room.dispenser
    spend(play, who)
    if credits <= 0:
        play.say(f"{words_of(play, 'No credits')} To allow more: set {who.tag} credits=1.")
        return
    item = _random_item(play, room.dispenser)
    who.stats["credits"] = credits - 1
    name = f"{item.name} ({does})" if (does := describe(item)) else item.name
    if len(who.items) < carry_limit(play, who):
        who.items.append(item)
        play.say(f"{who.name} gets {name}.")
    else:
        put_down(play, room, [item])
        play.say(f"{name} falls to the deck, as {who.name}'s hands are full.")
    play.say(f"{counted(credits - 1, 'credit')} left.")


def _random_item(play: Play, table: str) -> Item:
    """A row names its item before any brackets."""
    drawn = draw(play, play.content[Table].find(table))
    play.result(drawn.throw.total)
    return item_called(play, checked_name(drawn.text.partition(" (")[0]))


def _empty(play: Play, room: Room, container: Container) -> None:
    found = [_random_item(play, table) for table in container.holds]
    put_down(play, room, found)
    ship = play.game.read(Ship)
    ship.opened.append(f"{room.id}/{container.name}")
    play.game.write(ship)
    play.say(f"The {container.name}: {listing(item.name for item in found)}.")


def _locked_things(board: Board, who: Combatant) -> tuple[list[Container], list[Room]]:
    """The room's locked containers, and the rooms whose doors bar the way."""
    ship, here = board.game.read(Ship), room_of(board, who)
    barred = [room for room in exits(board, here) if ship.locked(room) or ship.locked(here)]
    return [each for each in ship.shut(here) if each.locked], barred


def _to_force(play: Play, who: Combatant, typed: str) -> Container | Room:
    here, (containers, rooms) = room_of(play, who), _locked_things(play, who)
    every: list[Container | Room] = [*containers, *rooms]
    name = typed.lower().removeprefix("the ").removesuffix("door").strip()
    if not every:
        raise Refusal(f"Nothing in or around {here.name} is locked.")
    if name and (box := next((c for c in containers if c.name.lower().startswith(name)), None)):
        return box
    if name and (doors := fitting(name, [*rooms, *[here] * play.game.read(Ship).locked(here)])):
        return only(name, doors)
    meant = rooms if typed else every
    if not name and len(meant) == 1:
        return meant[0]
    raise Refusal(f"What does {who.name} force? Try {listing((e.name for e in every), 'or')}.")


def _forceable(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    for who in call.who()[:1]:
        containers, rooms = _locked_things(board, who)
        yield from starting(typed, (Choice(each.name) for each in containers))
        yield from (Choice(room.name, "door") for room in fitting(typed, rooms))


VERBS = (
    Verb(
        "look",
        "An action roll to search the room and its unlocked containers",
        search,
        (ACTOR,),
        flags=EDGES,
        rolls=True,
        key="L",
        quiet=always,
        example="look Ann",
        aliases=("search",),
    ),
    Verb(
        "force",
        "An action roll to open a locked door or container",
        force,
        (ACTOR, Param("what", Takes.PHRASE, optional=True, choices=_forceable, menu=True)),
        flags=EDGES,
        rolls=True,
        key="F",
        quiet=always,
        example="force Ann crates",
    ),
    Verb(
        "dispense",
        "Push the button of the room's food or weapon machine",
        dispense,
        (ACTOR,),
        rolls=True,
        quiet=always,
        example="dispense Ann",
    ),
)
