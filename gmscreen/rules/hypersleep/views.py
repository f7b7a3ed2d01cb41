"""The columns, the banner, and a character's card."""

from functools import partial

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Column, Display
from gmscreen.rules.hypersleep.attacks import at_hand
from gmscreen.rules.hypersleep.content import TRACKS, Room
from gmscreen.rules.hypersleep.dots import bearer, borne_by
from gmscreen.rules.hypersleep.evening import barred, score, time_left
from gmscreen.rules.hypersleep.panes import PANES
from gmscreen.rules.hypersleep.sheet import Crewmate, carry_limit, colour_of, role_of
from gmscreen.rules.hypersleep.ship import Ship, room_of
from gmscreen.rules.hypersleep.turns import steps_left
from gmscreen.rules.views.lines import Line, Span, dim, gauge, pairs, strong
from gmscreen.rules.views.matchup import matchup
from gmscreen.text import titled

_STEP_MARKS = {"move": "→", "public": "!", "private": "~"}


def _number(track: str, width: int, _: Board, who: Combatant) -> Line:
    if who.is_group:
        return [Span(f"×{who.count}", "", -width)] if track == "life" else []
    found = who.tracks.get(track)
    return [Span(str(found.now), gauge(found.now / (found.most or 1)), -width)] if found else []


def _left(board: Board, who: Combatant) -> Line:
    if not board.game.round:
        return []
    left = steps_left(board, who)
    return [strong(mark) if step in left else dim("·") for step, mark in _STEP_MARKS.items()]


COLUMNS = (
    Column("Life", 4, partial(_number, "life", 4), "life"),
    Column("San", 3, partial(_number, "sanity", 3), "sanity"),
    Column("Turn", 4, _left),
    Column("Room", 6, lambda board, who: [Span(room_of(board, who).short, "", 6)]),
)


def remarks(board: Board, who: Combatant) -> Line:
    found = [Span(titled(role.id), "secret")] if (role := role_of(board, who)) else []
    if (why := barred(who)) not in (None, who.status) and not who.is_group:
        found.append(dim(why or ""))
    if len(who.items) > carry_limit(board, who):
        found.append(Span("must drop", "bad"))
    if who.items and not who.effects:  # Effects matter more, and the card has the items.
        found.append(dim(", ".join(item.name for item in who.items)))
    return found


def banner(board: Board) -> str | None:
    ship, rooms = board.game.read(Ship), len(board.content[Room].cards)
    found = ["lights out" if len(ship.unlit) >= rooms else "", "no air" if ship.airless else ""]
    return "  ".join(filter(None, [*found, time_left(board)])) or None


def card(board: Board, who: Combatant) -> list[Line]:
    """What a narrow tracker leaves out comes first."""
    role, lines = role_of(board, who), list[Line]()
    if not who.is_group:
        lines.append([Span(role.name, "secret")] if role else [dim("No role")])
    if board.game.round:
        left = " ".join(f"{_STEP_MARKS[step]}{step}" for step in steps_left(board, who))
        lines.append([dim("Turn "), left or "all spent"])
    dot = [Span(f"  ●\xa0{colour}", colour)] if (colour := colour_of(who)) else []
    lines += [[dim("In "), room_of(board, who).name, *dot], *_transponders(board, who)]
    if not who.is_group:
        tracks = [(titled(name), who.tracks[name]) for name in TRACKS if name in who.tracks]
        standing = [("Score", barred(who) or score(who))] if who.side == "party" else []
        lines.append(pairs([*tracks, *standing]))
    return lines


def _transponders(board: Board, who: Combatant) -> list[Line]:
    """Where their own is, if they do not wear it, and whose else they have."""
    mate, holder = who.read(Crewmate), bearer(board, who)
    news = [f"Has {each.name}'s transponder" for each in borne_by(board, who) if each is not who]
    if holder and holder is not who:
        news.append(f"Transponder on {holder.name}, in {holder.place}")
    elif who.kind == "pc" and not holder:
        news.append("Transponder smashed" if mate.smashed else f"Transponder in {mate.left_in}")
    return [[Span(each, "warn")] for each in news]


def background(board: Board, who: Combatant) -> list[Line]:
    """Last on the card, so that items and effects come before it."""
    role, own = role_of(board, who), not who.is_group
    facts = {
        "Expert": who.labels.get("expert"),
        "Allergy": who.labels.get("allergy"),
        "Tell them": role.looks if role else who.labels.get("species"),
        "Secret": role and role.notes,
    }
    lines: list[Line] = [[dim(f"{name} "), fact] for name, fact in facts.items() if fact]
    hands = f"{len(who.items)}/{carry_limit(board, who)}"
    lines += [pairs([("Items", hands), ("Credits", who.stats.get("credits", 0))])] if own else []
    return lines + matchup(board, who, at_hand)


DISPLAY = Display(
    columns=COLUMNS,
    frequent={"calm": ("deal", "move", "look"), "fight": ("move", "look", "take", "test", "use")},
    card=card,
    footnotes=background,
    remarks=remarks,
    banner=banner,
    panes=PANES,
)
