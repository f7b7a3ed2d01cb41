"""The room, ship and hazard panes."""

from functools import partial

from gmscreen.dice.check import Pool
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.play import Board
from gmscreen.rules.hypersleep.actions import sanity_check
from gmscreen.rules.hypersleep.content import Danger, Injury, Room, numbers
from gmscreen.rules.hypersleep.hazards import dodge_check, dodge_target, harmless
from gmscreen.rules.hypersleep.plan import BLIP, DARK, LOCK, STRAY, true_map
from gmscreen.rules.hypersleep.ship import Ship, conditions, exits, is_named, room_of
from gmscreen.rules.hypersleep.views import event_line, room_card
from gmscreen.rules.views.hazards import listed_hazards
from gmscreen.rules.views.lines import STRETCH, Card, Line, Pane, Row, Span, View, dim, key, strong
from gmscreen.rules.views.panes import mooks
from gmscreen.text import titled


def here(board: Board, selected: Combatant | None) -> View:
    """Any groups, then all that the selected character can do in their room."""
    groups = mooks(board, selected).rows
    who = selected or board.game.up or next(iter(board.order()), None)
    if who is None:
        hint: Line = [key("pc"), dim(" wakes a player. "), key("deal"), dim(" deals the crew.")]
        return View(foot=[hint])
    ship, room = board.game.read(Ship), room_of(board, who)

    def row(mark: str, name: str, command: str, about: Room = room) -> Row:
        verb, _, what = command.partition(" ")
        prompt = f'{verb} {who.tag} "{what}" ' if what else f"{verb} {who.tag} "
        return Row([[dim(mark, 5), name]], prompt=prompt, card=partial(room_card, board, about))

    rows = [row("take", item.name, f"take {item.name}") for item in ship.lying(board, room)]
    for box in ship.shut(room):
        forced = row("open", box.name, f"force {box.name}")
        rows.append(forced if box.locked else row("look", box.name, "look"))
    rows += [row("read", clue, "look") for clue in room.clues]
    rows += [row("push", f"{room.dispenser} button", "dispense")] * bool(room.dispenser)
    rows += [row("scan", "a hand", "scan")] * room.scanner
    for way in exits(board, room):
        rows.append(row("go", f"{way.short}{LOCK * ship.locked(way)}", f"move {way.name}", way))
    return View([*groups, *rows], head=[[strong(room.name)]])


def ship_view(board: Board, selected: Combatant | None) -> View:
    ship = board.game.read(Ship)
    rooms = board.content[Room].all()
    legend = f"Our map {LOCK}lock {DARK}dark {STRAY}stray dot {BLIP.text}blip"
    rows = [Row([[dim(legend)]], prompt="doors", card=partial(_ship_card, board))]
    rows += [
        Row(
            [[Span(room.name, "", STRETCH), Span(", ".join(conditions(ship, room)), "warn")]],
            prompt=f'doors "{room.name}" ',
            card=partial(room_card, board, room),
        )
        for room in rooms
    ]
    return View(rows, head=true_map(board, selected))


def _ship_card(board: Board) -> Card:
    lines: list[Line] = [
        [dim("The map is ours: the book has none.")],
        [strong("a "), "is where row a really is."],
        [Span(f"{STRAY}a ", "warn"), "is their dot, on a transponder left behind."],
        [BLIP, " is the extra blip, the dead Captain."],
        [Span(f"{LOCK} ", "warn"), "is locked, and ", dim(DARK), " is dark."],
        [key("lights"), " lights  ", key("air"), " air  ", key("doors"), " doors"],
        [event_line(board)],
        [dim("Move down this pane to see into each room.")],
    ]
    return Card(numbers(board).ship, lines)


def hazards(board: Board, selected: Combatant | None) -> View:
    ship, rows = board.game.read(Ship), []
    for danger in listed_hazards(board, Danger):
        target, why = dodge_target(danger, selected), harmless(ship, danger, selected)
        near = selected is not None and is_named(room_of(board, selected), danger.room)
        name = Span(danger.name, "dim" if why else "bad" if near else "", STRETCH)
        needs = f"{target}+" if target else ""
        odds = dim(why) if why else Span(f"{needs} {_safe(board, danger, selected):>4}")
        card = partial(_hazard_card, danger)
        rows.append(
            Row([[name, odds]], value=danger.id, prompt="hazard", note=_costs(danger), card=card)
        )
    whose = f"{selected.name} escapes" if selected else "escape"
    return View(rows, head=[[Span("", "", STRETCH), dim(whose)]])


def _safe(board: Board, danger: Danger, who: Combatant | None) -> str:
    if who is None:
        return ""
    pool = Pool(numbers(board).die)
    if (target := dodge_target(danger, who)) is not None:
        return dodge_check(danger, who, pool, target).percent()
    return sanity_check(board, who, pool).percent() if danger.sanity_check else "0%"


def _costs(harm: Danger | Injury) -> str:
    said = [f"-{amount} {titled(track)}" for track, amount in harm.costs.items()]
    if isinstance(harm, Danger):
        said += [f"damage {harm.damage}"] * bool(harm.damage)
        said += ["sanity check"] * harm.sanity_check + ["an injury"] * bool(harm.injuries)
    return ", ".join(filter(None, [*said, harm.effect]))


def _hazard_card(danger: Danger) -> Card:
    lines: list[Line] = [[dim(danger.room or danger.item or "Anywhere")], [danger.notes]]
    if danger.target:
        others = "".join(f", {titled(name)} {n}+" for name, n in danger.targets.items())
        lines.append([dim("Escape on "), f"{danger.target}+{others}"])
    lines.append([dim("Costs "), _costs(danger)])
    lines += [[strong(f" up to {each.up_to} "), _costs(each)] for each in danger.injuries]
    return Card(danger.name, lines)


PANES = {
    2: Pane("Room", here),
    3: Pane("Ship", ship_view, is_map=True),
    4: Pane("Hazards", hazards),
}
