"""The room and ship panes, with their cards."""

from collections import Counter
from functools import partial

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Pane
from gmscreen.rules.hypersleep.content import Room, numbers
from gmscreen.rules.hypersleep.dots import dot_of, lying_in
from gmscreen.rules.hypersleep.hazards import dangers_in, harmless
from gmscreen.rules.hypersleep.maps import BLIP, DARK, LOCK, STRAY, true_map
from gmscreen.rules.hypersleep.ship import Ship, conditions, exits, room_of
from gmscreen.rules.hypersleep.transponders import as_items
from gmscreen.rules.views.lines import STRETCH, Card, Line, Row, Span, View, dim, key, strong
from gmscreen.rules.views.mooks import mooks
from gmscreen.text import counted, listing


def here(board: Board, selected: Combatant | None) -> View:
    """Any groups, then all that the selected character can do in their room."""
    who = selected or board.game.up or next(iter(board.order()), None)
    if who is None:
        hint: Line = [key("pc"), dim(" wakes a player. "), key("deal"), dim(" deals the crew.")]
        return View(foot=[hint])
    ship, room = board.game.read(Ship), room_of(board, who)

    def row(mark: str, name: str, verb: str, what: str = "", about: Room = room) -> Row:
        prompt = f'{verb} {who.tag} "{what}" ' if what else f"{verb} {who.tag} "
        return Row([[dim(mark, 5), name]], prompt=prompt, card=partial(room_card, board, about))

    lying = ship.lying(board, room) + as_items(lying_in(board, room.name))
    rows = [row("take", item.name, "take", item.name) for item in lying]
    for box in ship.shut(room):
        forced = row("open", box.name, "force", box.name)
        rows.append(forced if box.locked else row("look", box.name, "look"))
    rows += [row("read", clue, "look") for clue in room.clues]
    rows += [row("push", f"{room.dispenser} button", "dispense")] if room.dispenser else []
    rows += [row("scan", "a hand", "scan")] if room.scanner else []
    for danger in (each for each in dangers_in(board, room) if not harmless(board, each, None)):
        mark, verb = ("stop", "disable") if danger.sprung_by else ("risk", "hazard")
        rows.append(row(mark, danger.name, verb, danger.name))
    for way in exits(board, room):
        rows.append(
            row("go", way.short + (LOCK if ship.locked(way) else ""), "move", way.name, way)
        )
    rows.append(row("see", "the CCTV", "cctv"))
    groups = mooks(board, selected)
    return View(groups.rows + rows, head=[[strong(room.name)]], busy=groups.busy)


def ship_view(board: Board, selected: Combatant | None) -> View:
    legend = f"Our map {LOCK}lock {DARK}dark {STRAY}stray dot {BLIP.text}blip"
    rows = [Row([[dim(legend)]], prompt="doors", card=partial(_ship_card, board))]
    for room in board.content[Room].all():
        line = [Span(room.name, "", STRETCH), Span(conditions(board, room), "warn")]
        card = partial(room_card, board, room)
        rows.append(Row([line], prompt=f'doors "{room.name}" ', card=card))
    return View(rows, head=true_map(board, selected))


def _ship_card(board: Board) -> Card:
    first = numbers(board).quiet_rounds + 1
    lines: list[Line] = [
        [dim("The map is ours: the book has none.")],
        [strong("a "), "is where row a really is, in the colour of their dot."],
        [strong(f"{STRAY}a "), "is their dot, if the transponder is somewhere else."],
        [BLIP, " is the extra blip, the dead Captain."],
        [Span(f"{LOCK} ", "warn"), "is locked, and ", dim(DARK), " is dark."],
        [key("lights"), " lights  ", key("air"), " air  ", key("doors"), " doors"],
        [f"Events are checked as each round ends, from round {first} (a ruling)."],
        [dim("Move down this pane to see into each room.")],
    ]
    return Card(numbers(board).ship, lines)


def room_card(board: Board, room: Room) -> Card:
    ship, state = board.game.read(Ship), conditions(board, room)
    lines: list[Line] = [[Span(state, "warn")], [room.notes]] if state else [[room.notes]]
    people = [who for who in board.order() if not who.away]
    machines = {f"{room.dispenser} dispenser": room.dispenser, "palm scanner": room.scanner}
    facts = {
        "Here": [who.name for who in people if who.place == room.name],
        "Dots only": [who.name for who in people if dot_of(board, who) == room.name != who.place],
        "Doors": [each.name for each in exits(board, room)],
        "To take": [item.name for item in ship.lying(board, room)],
        "Machines": [name for name, there in machines.items() if there],
        "Clues": room.clues,
    }
    lines += [[dim(f"{name} "), ", ".join(found)] for name, found in facts.items() if found]
    for box in ship.shut(room):
        holds = (counted(n, name.removesuffix("s")) for name, n in Counter(box.holds).items())
        how = "Force" if box.locked else "Search"
        lines.append([dim(f"{how} "), f"the {box.name}: {listing(holds)}"])
    for danger in dangers_in(board, room):
        said = harmless(board, danger, None) or danger.notes
        lines.append([Span(f"{danger.name} ", "bad"), said])
    return Card(room.name, lines)


PANES = {2: Pane("Room", here), 3: Pane("Ship", ship_view, is_map=True)}
