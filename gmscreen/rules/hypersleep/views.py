"""The columns, the banner, and the cards of characters and rooms."""

from collections import Counter

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.play import Board
from gmscreen.rules.hypersleep.attacks import at_hand, attack_pool, hit_check
from gmscreen.rules.hypersleep.content import TRACKS, Role, Room, numbers
from gmscreen.rules.hypersleep.evening import barred, score, time_left
from gmscreen.rules.hypersleep.hazards import dangers_in, harmless
from gmscreen.rules.hypersleep.items import harms
from gmscreen.rules.hypersleep.sheet import Crewmate, carry_limit, dot_of, steps_left
from gmscreen.rules.hypersleep.ship import Ship, conditions, exits, room_of
from gmscreen.rules.views.lines import (
    STRETCH,
    Card,
    Column,
    Line,
    Span,
    dim,
    gauge,
    pairs,
    strong,
)
from gmscreen.text import counted, listing, titled

_STEP_MARKS = {"move": "→", "public": "!", "private": "~"}


def _number(who: Combatant, name: str, width: int) -> Line:
    if who.is_group or name not in who.tracks:
        return []
    track = who.tracks[name]
    return [Span(str(track.now), gauge(track.now / (track.most or 1)), -width)]


def _life(_: Board, who: Combatant) -> Line:
    return [Span(f"×{who.count}", "", -4)] if who.is_group else _number(who, "life", 4)


def _left(board: Board, who: Combatant) -> Line:
    if not board.game.round:
        return []
    left = steps_left(board, who)
    return [strong(mark) if step in left else dim("·") for step, mark in _STEP_MARKS.items()]


COLUMNS = (
    Column("Life", 4, _life, "life"),
    Column("San", 3, lambda _, who: _number(who, "sanity", 3)),
    Column("Turn", 4, _left),
    Column("Room", 6, lambda board, who: [Span(room_of(board, who).short, "", 6)]),
)


def _role(board: Board, who: Combatant) -> Role | None:
    return board.content[Role].get(who.labels["role"]) if "role" in who.labels else None


def remarks(board: Board, who: Combatant) -> Line:
    found = [Span(titled(role.id), "secret")] if (role := _role(board, who)) else []
    if (why := barred(who)) not in (None, "out") and not who.is_group:
        found.append(dim(why or ""))
    if len(who.items) > carry_limit(board, who):
        found.append(Span("must drop", "bad"))
    if who.items and not who.effects:  # Effects matter more, and the card has the items.
        found.append(dim(", ".join(item.name for item in who.items)))
    return found


def banner(board: Board) -> str | None:
    ship, rooms = board.game.read(Ship), len(board.content[Room].cards)
    found = ["lights out"] * (len(ship.unlit) >= rooms) + ["no air"] * bool(ship.airless)
    return "  ".join(filter(None, [*found, time_left(board)])) or None


def card(board: Board, who: Combatant) -> list[Line]:
    role, lines = _role(board, who), list[Line]()
    if not who.is_group:
        lines.append([Span(role.name, "secret")] if role else [dim("No role")])
        tracks = [(titled(name), who.tracks[name]) for name in TRACKS if name in who.tracks]
        standing = [("Score", barred(who) or score(who))] * (who.side == "party")
        lines.append(pairs([*tracks, *standing]))
    lines.append([dim("In "), room_of(board, who).name, Span(_dot_news(who), "warn")])
    if board.game.round:
        left = "  ".join(f"{_STEP_MARKS[step]}{step}" for step in steps_left(board, who))
        lines.append([dim("Turn "), left or "all spent"])
    lines.append([dim(f"Attacks hit on {numbers(board).success_on}+ (a ruling)")])
    for weapon in at_hand(board, who):
        odds = hit_check(board, "", attack_pool(board, who, weapon)).percent()
        does = ", ".join(harms(weapon))
        lines.append([Span(f" {weapon.name}  {does}", "", STRETCH), strong(odds, -5)])
    return lines


def background(board: Board, who: Combatant) -> list[Line]:
    """Last on the card, so that items and effects come before it."""
    role, own = _role(board, who), not who.is_group
    facts = {
        "Expert": who.labels.get("expert"),
        "Allergy": who.labels.get("allergy"),
        "Tell them": role.looks if role else who.labels.get("species"),
        "Secret": role and role.notes,
    }
    lines: list[Line] = [[dim(f"{name} "), fact] for name, fact in facts.items() if fact]
    hands = f"{len(who.items)}/{carry_limit(board, who)}"
    return lines + [pairs([("Items", hands), ("Credits", who.stats.get("credits", 0))])] * own


def _dot_news(who: Combatant) -> str:
    if who.kind == "pc" and who.read(Crewmate).smashed:
        return "; transponder smashed"
    return f"; dot in {dot}" if (dot := dot_of(who)) and who.read(Crewmate).left_in else ""


def group_lines(board: Board, group: Combatant) -> list[Line]:
    return [[dim("in "), room_of(board, group).name]]


def room_card(board: Board, room: Room) -> Card:
    ship = board.game.read(Ship)
    state = ", ".join(conditions(ship, room))
    lines: list[Line] = [[Span(state, "warn")]] if state else []
    people = [who for who in board.order() if not who.away]
    facts = {
        "Here": [who.name for who in people if who.place == room.name],
        "Dots only": [who.name for who in people if dot_of(who) == room.name != who.place],
        "Doors": [each.name for each in exits(board, room)],
        "To take": [item.name for item in ship.lying(board, room)],
        "Machines": [f"{room.dispenser} dispenser"] * bool(room.dispenser)
        + ["palm scanner"] * room.scanner,
        "Clues": room.clues,
    }
    lines.append([room.notes])
    lines += [[dim(f"{name} "), ", ".join(found)] for name, found in facts.items() if found]
    for box in ship.shut(room):
        holds = (counted(n, name.removesuffix("s")) for name, n in Counter(box.holds).items())
        how = "Force" if box.locked else "Search"
        lines.append([dim(f"{how} "), f"the {box.name}: {listing(holds)}"])
    for danger in dangers_in(board, room):
        lines.append([Span(f"{danger.name} ", "bad"), harmless(ship, danger, None) or danger.notes])
    return Card(room.name, lines)


def event_line(board: Board) -> str:
    quiet = numbers(board).quiet_rounds
    when = (
        "as each round ends" if board.game.round > quiet else f"from the end of round {quiet + 1}"
    )
    return f"Events are checked {when} (a ruling)."
