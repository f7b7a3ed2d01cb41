"""Draws the ship: the truth for the GM, and the transponders' story for the players."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.hypersleep.content import Room, numbers
from gmscreen.rules.hypersleep.sheet import dot_of
from gmscreen.rules.hypersleep.ship import Ship, exits, room_of
from gmscreen.rules.views.lines import Line, Span, Style, dim, plain, strong
from gmscreen.rules.views.tracker import name_style

BLIP = Span("?", "bad")
LOCK, DARK, STRAY = "#", "░", "·"
WRIST_CELL = 11


class Cell(NamedTuple):
    """A room on the map: a name, and marks on the line below."""

    name: list[Span]
    marks: list[Span]
    fill: str = " "


def blip_rooms(board: Board) -> set[str]:
    """Where the dead Captain's transponder is, whoever has moved the body."""
    ship, rooms = board.game.read(Ship), board.content[Room].all()
    piles = [(room, ship.lying(board, room)) for room in rooms]
    piles += [(room_of(board, who), who.items) for who in board.game.combatants.values()]
    return {room.id for room, items in piles if any("blip" in item.tags for item in items)}


def true_map(board: Board, selected: Combatant | None) -> list[Line]:
    ship, blips = board.game.read(Ship), blip_rooms(board)
    people, strays = defaultdict(list), defaultdict(list)
    for who in (who for who in board.order() if not who.away):
        people[who.place].append(Span(who.tag, name_style(who)))
        if (dot := dot_of(who)) not in (None, who.place):
            strays[dot].append(Span(f"{STRAY}{who.tag}", "warn"))

    def cell(room: Room) -> Cell:
        style: Style = "strong" if selected and selected.place == room.name else ""
        name = Span(room.short, "bad" if room.id in ship.airless else style)
        marks = [*people[room.name], *strays[room.name], *[BLIP] * (room.id in blips)]
        lock = [Span(LOCK, "warn")] * ship.locked(room)
        return Cell([name, *lock], marks, DARK if ship.dark(room) else " ")

    return _draw(board, cell, least=0)


def wrist_map(board: Board) -> list[Line]:
    """Dots alone. Even a lock or a light would show where somebody has really been."""
    blips, dots = blip_rooms(board), defaultdict(list)
    for who in (who for who in board.order() if not who.hidden and not who.away):
        dots[dot_of(who)].append(who)

    def cell(room: Room) -> Cell:
        marks = [Span(who.tag, "good") for who in dots[room.name]]
        return Cell([strong(room.short)], [*marks, *[BLIP] * (room.id in blips)])

    drawing, legend = _draw(board, cell, WRIST_CELL), list[Line]()
    width = max((len(plain(line)) for line in drawing), default=0)
    for room in board.content[Room].all():
        names = [f"{who.tag} {who.public_name}" for who in dots[room.name]]
        if names := names + [f"{BLIP.text} unknown"] * (room.id in blips):
            entry: Line = [dim(f"{room.name}: "), ", ".join(names)]
            # Rooms share a line where they can, or a small screen would lose the last of them.
            if legend and len(plain(joined := [*legend[-1], "   ", *entry])) <= width:
                legend[-1] = joined
            else:
                legend.append(entry)
    return [[dim(numbers(board).ship)], *drawing, *legend]


def _draw(board: Board, cell: Callable[[Room], Cell], least: int) -> list[Line]:
    grid = {room.at: room for room in board.content[Room].all() if room.at}
    columns, rows = (range(max((at[n] for at in grid), default=-1) + 1) for n in (0, 1))
    # A column has room for its longest name, a lock and a length of corridor.
    widths = [
        max([least, *(len(room.short) + 2 for at, room in grid.items() if at[0] == x)])
        for x in columns
    ]
    lines: list[Line] = []
    for y in rows:
        names: list[Span] = []
        below: list[Span] = []
        for x, width in enumerate(widths):
            if (room := grid.get((x, y))) is None:
                names.append(Span(" " * width))
                below.append(Span(" " * width))
                continue
            ways, (name, marks, fill) = [each.at for each in exits(board, room)], cell(room)
            names += _fitted(name, width, "─" if (x + 1, y) in ways else " ")
            below.append(dim("│" if (x, y + 1) in ways else " "))
            below += _fitted(marks, width - 1, fill)
        lines += [names, below]
    return lines


def _fitted(spans: list[Span], width: int, fill: str) -> list[Span]:
    """Filled out to a width. A plus stands for whatever does not fit."""
    if sum(len(span.text) for span in spans) > width:
        spans = [*spans[:width], strong("+")]
        while len(spans) > 1 and sum(len(span.text) for span in spans) > width:
            del spans[-2]
    return [*spans, dim(fill * (width - sum(len(span.text) for span in spans)))]
