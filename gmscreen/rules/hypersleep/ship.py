"""The ship as it now stands: its rooms, locks and lights, and what lies about."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, TypeVar

from gmscreen.content.base import Entry
from gmscreen.content.gear import Item
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.fields import item_called
from gmscreen.rules.core.recorder import HasName
from gmscreen.rules.core.verb import Call, Choice, Choices
from gmscreen.rules.hypersleep.content import Container, Room
from gmscreen.text import listing, slug

E = TypeVar("E", bound=Entry)


class Ship(State):
    """What play has changed, by the room's id. Any other room is as the pack has it."""

    locks: dict[str, bool] = {}
    unlit: dict[str, int | None] = {}  # rounds left; with none, until the lights are put on
    airless: dict[str, int] = {}  # Life lost as each round ends
    floors: dict[str, list[Item]] = {}
    opened: list[str] = []  # room/container
    disabled: list[str] = []  # hazards
    met: dict[str, list[int]] = {}  # whom each hazard has been sprung on
    hand_taken: bool = False
    ends_at: float | None = None  # the evening, in seconds since the epoch

    def locked(self, room: Room) -> bool:
        return self.locks.get(room.id, bool(room.lock))

    def dark(self, room: Room) -> bool:
        return room.dark or room.id in self.unlit

    def shut(self, room: Room) -> list[Container]:
        return [each for each in room.containers if f"{room.id}/{each.name}" not in self.opened]

    def lying(self, board: Board, room: Room) -> list[Item]:
        """While the ship is `changing`, items can be put on this list or taken off it."""
        if room.id not in self.floors:
            self.floors[room.id] = [item_called(board, name) for name in room.items]
        return self.floors[room.id]


@contextmanager
def changing(board: Board) -> Iterator[Ship]:
    """The ship, which is written back to the game afterwards."""
    yield (ship := board.game.read(Ship))
    board.game.write(ship)


def put_down(board: Board, room: Room, items: Iterable[Item]) -> None:
    with changing(board) as ship:
        ship.lying(board, room).extend(items)


def set_locks(board: Board, rooms: Iterable[Room], *, locked: bool) -> None:
    with changing(board) as ship:
        ship.locks |= {room.id: locked for room in rooms}


def names(things: Iterable[HasName], last: str = "and") -> str:
    return listing((each.name for each in things), last) or "nothing"


def room_of(board: Board, who: Combatant) -> Room:
    """A room that the packs have since lost is still somewhere to stand."""
    place = who.place or "Nowhere"
    return board.content[Room].get(place) or Room(name=place)


def room_with(board: Board, who: Combatant, machine: Literal["scanner", "dispenser"]) -> Room:
    """The room that somebody is in, which must have this machine."""
    if not getattr(room := room_of(board, who), machine):
        others = (each for each in board.content[Room].all() if getattr(each, machine))
        raise Refusal(f"{room.name} has no {machine}. Try {names(others, 'or')}.")
    return room


def is_named(entry: Entry, *any_of: str | None) -> bool:
    return any(name is not None and slug(name) in _keys(entry) for name in any_of)


def exits(board: Board, room: Room) -> list[Room]:
    rooms = board.content[Room].all()
    return [each for each in rooms if is_named(each, *room.doors) or is_named(room, *each.doors)]


def barred_ways(board: Board, room: Room) -> list[Room]:
    """A lock on either side bars a door."""
    ship = board.game.read(Ship)
    return [each for each in exits(board, room) if ship.locked(each) or ship.locked(room)]


def aboard(board: Board, rooms: Sequence[Room] | None = None) -> list[Combatant]:
    """Who can suffer from the ship's doings, in seat order."""
    people = (who for who in board.order() if who.present and not who.is_group)
    return [who for who in people if rooms is None or room_of(board, who) in rooms]


def fitting(typed: str, entries: Iterable[E]) -> list[E]:
    """The entries that some words name in full, or else start, or else start a word of."""
    key, first = slug(typed), dict[str, E]()
    known = [first.setdefault(each.id, each) for each in entries if each.id not in first]
    return (
        [each for each in known if key in _keys(each)]
        or [each for each in known if any(name.startswith(key) for name in _keys(each))]
        or [each for each in known if any(f"-{key}" in name for name in _keys(each))]
    )


def choose(typed: str, *lists: Iterable[E]) -> E | None:
    """The entry that some words mean, from the first list in which any fits."""
    found = next(filter(None, (fitting(typed, entries) for entries in lists)), [])
    if len(found) > 1:
        raise Refusal(f"{typed} could be {names(found, 'or')}.")
    return found[0] if found else None


def choices_of(
    among: Callable[[Board, Combatant], Iterable[E]], detail: Callable[[Board, E], str]
) -> Choices:
    """`among` lists what is open to whoever the command is about."""

    def choices(board: Board, call: Call, typed: str) -> list[Choice]:
        entries = (each for who in call.who()[:1] for each in among(board, who))
        return [Choice(each.name, detail(board, each)) for each in fitting(typed, entries)]

    return choices


def find_room(board: Board, typed: str, nearby: Sequence[Room] = ()) -> Room:
    """A whole name wins. Part of one means a nearby room before any other."""
    name = re.sub(r"^(?:(?:in|to|into|the) )+", "", typed, flags=re.IGNORECASE)
    rooms = board.content[Room].all()
    whole = (room for room in rooms if is_named(room, name))
    return choose(name, whole, nearby, rooms) or board.content[Room].find(name)


def conditions(board: Board, room: Room) -> str:
    ship = board.game.read(Ship)
    found = [f"{room.lock} lock" if room.lock else "locked"] if ship.locked(room) else []
    if ship.dark(room):
        found.append("dark" if room.dark else f"dark {ship.unlit[room.id] or ''}".strip())
    return ", ".join([*found, "no air"] if room.id in ship.airless else found)


def _keys(entry: Entry) -> list[str]:
    label = [entry.short] if isinstance(entry, Room) else []
    return [entry.id, *map(slug, (entry.name, *entry.aliases, *label))]
