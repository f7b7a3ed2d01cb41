"""Draws the ship: the truth for the GM, and the transponders' story for the players."""

from collections import defaultdict
from collections.abc import Callable

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.hypersleep.content import Room, numbers
from gmscreen.rules.hypersleep.dots import dot_of
from gmscreen.rules.hypersleep.sheet import colour_of
from gmscreen.rules.hypersleep.ship import Ship, exits, is_named, room_of
from gmscreen.rules.views.lines import Line, Span, Style, dim, plain, strong
from gmscreen.rules.views.public import Dot, Map, MapRoom
from gmscreen.rules.views.tracker import name_style

BLIP = Span("?", "strong")  # in none of the players' colours
LOCK, DARK, STRAY = "#", "░", "·"
WRIST_CELL = 11
# A room on the map: its name, the marks on the line below, and what fills out that line.
Cell = tuple[list[Span], list[Span], str]


def blip_rooms(board: Board) -> set[str]:
    """Where the dead Captain's transponder is, whoever has moved the body."""
    ship, rooms = board.game.read(Ship), board.content[Room].all()
    piles = [(room, ship.lying(board, room)) for room in rooms]
    piles += [(room_of(board, who), who.items) for who in board.game.combatants.values()]
    return {room.name for room, items in piles if any("blip" in item.tags for item in items)}


def true_map(board: Board, selected: Combatant | None) -> list[Line]:
    ship, people = board.game.read(Ship), [who for who in board.order() if not who.away]
    strays = [(who, dot) for who in people if (dot := dot_of(board, who)) != who.place]

    def cell(room: Room) -> Cell:
        style: Style = "strong" if selected and selected.place == room.name else ""
        name = Span(room.short, "bad" if room.id in ship.airless else style)
        marks = [_true_mark(who) for who in people if who.place == room.name]
        marks += [_dot(who, STRAY + who.tag) for who, dot in strays if dot == room.name]
        lock = [Span(LOCK, "warn")] if ship.locked(room) else []
        return [name, *lock], marks, DARK if ship.dark(room) else " "

    return _draw(board, cell, least=0)


def _dot(who: Combatant, text: str) -> Span:
    return Span(text, colour_of(who) or "")


def _true_mark(who: Combatant) -> Span:
    in_play = who.kind == "pc" and who.present and not who.hidden
    return _dot(who, who.tag) if in_play else Span(who.tag, name_style(who))


def _dots(board: Board) -> dict[str | None, list[Combatant]]:
    """Whom the wrist map shows in each room."""
    dots = defaultdict(list)
    for who in (who for who in board.order() if not who.hidden):
        dots[dot_of(board, who)].append(who)
    return dots


def signals(board: Board) -> Map:
    """Dots alone. Even a lock or a light would show where somebody has really been."""
    blips, dots, rooms = blip_rooms(board), _dots(board), []
    for room in board.content[Room].all():
        marks = [Dot(name=who.public_name, colour=colour_of(who)) for who in dots[room.name]]
        marks += [Dot()] if room.name in blips else []
        if room.at or marks:
            rooms.append(MapRoom(name=room.name, label=room.short, at=room.at, dots=marks))
    grid = {room.at: room for room in board.content[Room].all() if room.at}
    doors = [
        (room.name, other.name)
        for (x, y), room in grid.items()
        for other in (grid.get((x + 1, y)), grid.get((x, y + 1)))
        if other and (is_named(other, *room.doors) or is_named(room, *other.doors))
    ]
    return Map(title=numbers(board).ship, rooms=rooms, doors=doors)


def wrist_map(board: Board) -> list[Line]:
    """The same, for a terminal."""
    blips, dots = blip_rooms(board), _dots(board)

    def cell(room: Room) -> Cell:
        return [Span(room.short)], [_dot(who, who.tag) for who in dots[room.name]], " "

    drawing, legend = _draw(board, cell, WRIST_CELL), list[Line]()
    width = max((len(plain(line)) for line in drawing), default=0)
    for room in board.content[Room].all():
        names = [_dot(who, f"{who.tag} {who.public_name}") for who in dots[room.name]]
        names += [strong(f"{BLIP.text} unknown")] if room.name in blips else []
        if spans := [span for name in names for span in (dim(", "), name)][1:]:
            entry: Line = [dim(f"{room.name}: "), *spans]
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
    widths = [least] * len(columns)
    for (x, _), each in grid.items():
        widths[x] = max(widths[x], len(each.short) + 2)
    lines, blips = list[Line](), blip_rooms(board)
    for y in rows:
        names, below = list[Span](), list[Span]()
        for x, width in enumerate(widths):
            room = grid.get((x, y))
            ways = [each.at for each in exits(board, room)] if room else []
            name, marks, fill = cell(room) if room else ([], [], " ")
            names += _fitted(name, width, "─" if (x + 1, y) in ways else " ")
            below.append(dim("│" if (x, y + 1) in ways else " "))
            marks += [BLIP] if room and room.name in blips else []
            below += _fitted(marks, width - 1, fill)
        lines += [names, below]
    return lines


def _fitted(spans: list[Span], width: int, fill: str) -> list[Span]:
    """Filled out to a width. A plus stands for whatever does not fit."""
    if len(plain(spans)) > width:
        spans = [*spans[:width], strong("+")]
        while len(spans) > 1 and len(plain(spans)) > width:
            del spans[-2]
    return [*spans, dim(fill * (width - len(plain(spans))))]
