"""Getting at what the rooms hold: search, force and dispense."""

from gmscreen.content.gear import Item
from gmscreen.content.tables import Table
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.fields import checked_name, item_called
from gmscreen.rules.core.harm import remove_effect
from gmscreen.rules.core.table_draws import draw
from gmscreen.rules.core.verb import Call, Option, Param, Takes
from gmscreen.rules.hypersleep import ship
from gmscreen.rules.hypersleep.actions import action_verb, attempt, quiet_verb
from gmscreen.rules.hypersleep.content import Container, Room
from gmscreen.rules.hypersleep.hazards import spring_all
from gmscreen.rules.hypersleep.items import describe, lying_by, set_down
from gmscreen.rules.hypersleep.senses import WATCHING, act, on_the_screens, onlookers, read_out
from gmscreen.rules.hypersleep.sheet import Crewmate, carry_limit, tagged
from gmscreen.rules.hypersleep.ship import Ship, names, room_of
from gmscreen.rules.hypersleep.turns import awake, spend
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.text import listing


def search(play: Play, call: Call) -> None:
    who = call.one()
    room, state = room_of(play, who), play.game.read(Ship)
    play.confide(onlookers(play, who), "{:search} {}.", who, room)
    blind = "the dark" if state.dark(room) and not tagged(who, "light") else ""
    if attempt(play, call, f"searching {room.name}", "searching", disadvantage=blind):
        play.confide([who], "{:search} {}.", who, room)
        for container in (each for each in state.shut(room) if not each.locked):
            _empty(play, room, container)
        play.say("To take: {}.", names(lying_by(play, who)))
        _note_finds(play, who)
        if locked := [each for each in state.shut(room) if each.locked]:
            play.say("To force: the {}.", names(locked))
            play.confide([who], "Locked: the {}.", names(locked))
        for clue in room.clues:
            read_out(play, who, clue)
    spring_all(play, who, "searching")


def cctv(play: Play, call: Call) -> None:
    """It costs no action. They watch until they move."""
    for who in call.who():
        watching = who.effect(WATCHING)
        if "off" in call.flags:
            if not watching:
                raise Refusal(f"{who.name} is not watching the CCTV.")
            remove_effect(play, who, watching)
            play.confide([who], "The CCTV goes blank.")
        elif not awake(play, who):
            raise Refusal(f"{who.name} is in no state to watch the CCTV.")
        else:
            if not watching:
                give_effect(play, who, WATCHING)
            play.say("{:see} {}.", who, shown := on_the_screens(play, who))
            play.confide([who], "The CCTV shows {}.", shown)


def _note_finds(play: Play, who: Combatant) -> None:
    lying = lying_by(play, who)
    play.confide([who], "{:find} {}.", who, names(lying))
    who.change(Crewmate, noticed=[item.name for item in lying], searched=True)


def force(play: Play, call: Call) -> None:
    who = call.one()
    here, target = room_of(play, who), _to_force(play, who, call.word("what"))
    name = f"the door of {target.name}" if isinstance(target, Room) else f"the {target.name}"
    if not attempt(play, call, f"forcing {name}", "picking locks", advantage=tagged(who, "tool")):
        return
    act(play, who, "{:force} {}.", name)
    if isinstance(target, Container):
        _empty(play, here, target)
        _note_finds(play, who)
        return
    opened = {room.name: room for room in (target, here) if play.game.read(Ship).locked(room)}
    ship.set_locks(play, opened.values(), locked=False)
    play.say("Unlocked: {}.", listing(opened))


def dispense(play: Play, call: Call) -> None:
    who = call.one()
    room, credits = ship.room_with(play, who, "dispenser"), who.stats.get("credits", 0)
    spend(play, who)
    if credits <= 0:
        read_out(play, who, "No credits", is_clue=False)
        play.say("To allow more: set {} credits=1.", who.tag)
        return
    item = _random_item(play, room.dispenser or "")
    who.stats["credits"] = credits - 1
    name = f"{item.name} ({does})" if (does := describe(play, item)) else item.name
    act(play, who, "{:get} {} from the machine.", item)
    if len(who.items) < carry_limit(play, who):
        who.items.append(item)
        play.say("{} gets {}.", who, name)
    else:
        set_down(play, who, item)
        play.say("{} falls to the deck, as {:'s} hands are full.", name, who)
        play.confide([who], "Your hands are full, so it falls to the deck.")
    play.say("{:credit} left.", credits - 1)


def _random_item(play: Play, table: str) -> Item:
    """A row names its item before any brackets."""
    drawn = draw(play, play.content[Table].find(table))
    play.result(drawn.throw.total)
    return item_called(play, checked_name(drawn.text.partition(" (")[0]))


def _empty(play: Play, room: Room, container: Container) -> None:
    found = [_random_item(play, table) for table in container.holds]
    with ship.changing(play) as state:
        state.lying(play, room).extend(found)
        state.opened.append(f"{room.id}/{container.name}")
    play.say("The {}: {}.", container, names(found))


def locked_things(board: Board, who: Combatant) -> list[Container | Room]:
    """The room's locked containers, then the rooms whose doors bar the way."""
    state, here = board.game.read(Ship), room_of(board, who)
    return [*(each for each in state.shut(here) if each.locked), *ship.barred_ways(board, here)]


def _to_force(play: Play, who: Combatant, typed: str) -> Container | Room:
    here, every = room_of(play, who), locked_things(play, who)
    if not every:
        raise Refusal(f"Nothing in or around {here.name} is locked.")
    name = typed.lower().removeprefix("the ").removesuffix("door").strip()
    doors = [each for each in every if isinstance(each, Room)]
    own_door = [here] if play.game.read(Ship).locked(here) else []
    if name and (found := ship.choose(name, every, own_door)):
        return found
    if not name and len(meant := doors if typed else every) == 1:
        return meant[0]
    raise Refusal(f"What does {who.name} force? Try {names(every, 'or')}.")


_LOCKED = ship.choices_of(locked_things, lambda _, it: "door" if isinstance(it, Room) else "")
VERBS = (
    action_verb(
        "look",
        "An action roll to search the room and its unlocked containers",
        search,
        key="L",
        aliases=("search",),
    ),
    action_verb(
        "force",
        "An action roll to open a locked door or container",
        force,
        params=(ACTOR, Param("what", Takes.PHRASE, optional=True, choices=_LOCKED, menu=True)),
        key="F",
        example="force Ann crates",
    ),
    quiet_verb(
        "cctv",
        "Let someone watch the others on the ship's screens, until they move",
        cctv,
        flags=(Option("off", "they see no more"),),
        example="cctv Ann",
    ),
    quiet_verb("dispense", "Push the button of the room's food or weapon machine", dispense),
)
