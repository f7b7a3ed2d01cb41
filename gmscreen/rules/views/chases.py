"""The chase pane: a track, with a line for each quarry and a lane for each pursuer."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from gmscreen.dice.check import Check
from gmscreen.dice.distribution import percent
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import CAUGHT, ESCAPED, Chase, Obstacle
from gmscreen.rules.core.amounts import shown
from gmscreen.rules.core.chase_moves import (
    gains_ahead,
    is_outrun,
    moves_ahead,
    moves_left,
    owed_by,
    standing_still,
)
from gmscreen.rules.core.chases import (
    Lane,
    chase_check,
    fleeing_in,
    fleeing_name,
    ladder,
    lanes,
    on_their_feet,
    pacesetter,
    rung_at,
    rung_of,
)
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.courses import facing, hazard_in, in_brief, on_the_course
from gmscreen.rules.core.mounts import carrier, roller
from gmscreen.rules.views.hazards import odds_table, outline
from gmscreen.rules.views.lines import (
    STRETCH,
    Card,
    Line,
    PaneKey,
    Row,
    Span,
    View,
    dim,
    key,
    spare,
    strong,
)
from gmscreen.rules.views.track import QUARRY, blank, heading, lane_of, standing
from gmscreen.rules.views.tracker import name_style
from gmscreen.text import counted, listing, quoted

MOST_ODDS = 30  # lanes
WIDEST_NAME, NARROW_NAME, POOL, TOTALS = 22, 13, 7, 9
KEYS = {
    "chase-round": PaneKey("enter", "round", "Roll a round of every chase"),
    "closer": PaneKey("right", "closer", "Move the pursuer one rung closer"),
    "further": PaneKey("left", "back", "Move the pursuer one rung back"),
    "peel-off": PaneKey("-", "peel off", "Have someone peel off, with any who follow them"),
    "scatter": PaneKey("A", "apart", "Have everyone run for themselves"),
    "regroup": PaneKey("=", "together", "Have them run as one again"),
    "add-obstacle": PaneKey("z", "obstacle", "Put an obstacle in the way of the next round"),
    "hold-range": PaneKey("w", "hold", "Let the last round's winner keep the range as it was"),
    "ram-them": PaneKey("R", "ram", "Ram, from the closest rung"),
    "end-chase": PaneKey("ctrl+d", "end", "Dismiss the chase, or only this pursuer"),
}


def _label(board: Board, who: Combatant) -> str:
    """`Jeep, Doc`, or `Suits ×4`."""
    mount, driver = carrier(board, who), roller(board, who)
    name = f"{driver.name} ×{driver.count}" if driver.is_group else driver.name
    if mount is driver:
        return name
    return f"{mount.name}, {name}" if mount.is_vehicle else f"{name}, {mount.name}"


def _quarry_label(board: Board, chase: Chase) -> str:
    slowest, able = pacesetter(board, chase), on_their_feet(board, chase)
    if len({carrier(board, who).id for who in able}) == 1:
        return _label(board, slowest)
    if len(able) > 2 and fleeing_name(board, chase) == "the party":
        return f"Party ({slowest.name})"
    other = next(who for who in able if who is not slowest)
    return f"{slowest.name} & {f'{len(able) - 1} more' if able[2:] else other.name}"


def _check(board: Board, lane: Lane) -> Check:
    quarry, pool = pacesetter(board, lane.chase), board.system.chase.pool
    return chase_check(board, quarry, lane, (pool(board, quarry), pool(board, lane.who)))


def _roll(board: Board, who: Combatant) -> str:
    """Where the result is typed, only what goes on top of it."""
    pool = board.system.chase.pool(board, who)
    if board.system.chase.by_moves:
        if carrier(board, who).id in (still := standing_still(board)):
            return "stands"
        moves, *others = moves_ahead(board, who, still)
        owed = owed_by(board, who)
        return f"{pool}{f'{-owed:+}' if owed else ''}" if others else counted(moves, "move")
    return str(pool).removeprefix("0") if pool.raw else str(pool)


def _outlook(board: Board, lane: Lane) -> Span:
    chase, pursuer, who, has_quarry = lane
    if not who.present:
        return dim("away" if who.away else who.status)
    if pursuer.rung == CAUGHT:
        said = f"caught {fleeing_name(board, chase)}"
        said = said if pursuer.spare is None else f"caught, {moves_left(pursuer.spare)}"
        return Span(said, "good" if who.friendly else "bad")
    if pursuer.rung == ESCAPED:
        return dim(f"lost {fleeing_name(board, chase)}")
    if not has_quarry:
        return dim("nobody flees")
    if board.system.chase.by_moves:
        return _by_moves(board, lane)
    if (check := _check(board, lane)).pools[0].raw:
        return dim("")
    is_close = rung_of(board, pursuer) == 1
    return Span(f"{check.words['failure']} {check.percent()}", "warn" if is_close else "")


def _by_moves(board: Board, lane: Lane) -> Span:
    """What the next round will do. With dice, the chance of a catch, or else of a gain."""
    who, gap, still = lane.who, rung_of(board, lane.pursuer), standing_still(board)
    lost = Span(who.agree("is lost", "are lost"))
    if is_outrun(board, lane, still):
        return lost
    gains = gains_ahead(board, lane, still)
    best, closer = max(gains), who.agree("gains", "gain")
    closer, least = (who.agree("catches", "catch"), gap) if best >= gap else (closer, 1)
    if len(gains) > 1:
        closer, least = (closer, least) if best > 0 else (who.agree("keeps up", "keep up"), 0)
        chance = sum((odds for gain, odds in gains.items() if gain >= least), Fraction())
        return Span(f"{closer} {percent(chance)}", "warn" if best >= gap else "")
    if best >= gap:
        return Span(closer, "warn")
    if rung_at(board, gap - best) == ESCAPED:
        return lost
    way = closer if best > 0 else who.agree("drops back", "drop back")
    return Span(f"{way} {abs(best)}" if best else who.agree("keeps up", "keep up"))


def _name(label: Span, indent: str, width: int) -> list[Span]:
    """A narrow pane keeps the start of it."""
    text = f"{indent}{label.text}"
    text = text if len(text) <= width else f"{text[: width - 1]}…"
    narrow = min(width, NARROW_NAME)
    rest = [Span(text[narrow:], label.style, width - narrow)] if width > narrow else []
    return [Span(text[:narrow], label.style, narrow), *spare(1, *rest), Span(" ")]


def _dice(board: Board, text: str) -> list[Span]:
    """In a narrow pane, moves matter more than the last round's totals, and dice matter less."""
    return (
        spare(2, dim(text, POOL + 1)) if board.system.chase.by_moves else spare(4, dim(text, POOL))
    )


def _totals(board: Board, text: str) -> list[Span]:
    return spare(4 if board.system.chase.by_moves else 2, dim(f"{text} ", -TOTALS))


def _ram(board: Board, among: Sequence[Lane]) -> dict[str, str]:
    """By the players' side, if it has a vehicle."""
    for lane in (it for it in among if board.system.chase.rams and rung_of(board, it.pursuer) <= 1):
        pair = sorted((pacesetter(board, lane.chase), lane.who), key=lambda who: not who.friendly)
        for who, other in (pair, pair[::-1]):
            if lane.who.present and carrier(board, who).is_vehicle:
                return {"ram-them": f"ram {quoted(who.name)} {quoted(carrier(board, other).name)} "}
    return {}


def _lane_row(board: Board, lane: Lane, names: Sequence[str], width: int, *, odds: bool) -> Row:
    chase, pursuer, who, _ = lane
    at, pair = rung_of(board, pursuer), f"{board.game.combatants[chase.escapers[0]].tag} {who.tag}"
    totals = "{} v {}".format(*pursuer.totals) if pursuer.totals else ""
    line: Line = [
        *_name(Span(_label(board, who), name_style(who)), "  ", width),
        *_dice(board, _roll(board, who)),
        *lane_of(names, at, pursuer.gained, "warn" if lane.running else "dim"),
        *_totals(board, totals),
        " ",
        *([_outlook(board, lane)] if odds else []),
    ]
    acts = {"closer": f"chase {pair} at={rung_at(board, at - 1)}"}
    acts["further"] = f"chase {pair} at={rung_at(board, at + 1)}"
    acts |= _ram(board, [lane])
    acts["end-chase"] = f"chase {pair} end"
    return Row([line], pair, who.id, card=partial(_card, board, chase), acts=acts)


def _quarry_row(board: Board, chase: Chase, names: Sequence[str], width: int, ahead: str) -> Row:
    slowest, first = pacesetter(board, chase), board.game.combatants[chase.escapers[0]]
    line: Line = [
        *_name(strong(_quarry_label(board, chase)), "", width),
        *_dice(board, _roll(board, slowest)),
        *blank(names),
        Span(QUARRY, "secret" if chase.secret else "good" if slowest.friendly else "strong"),
        *([dim("  ahead: "), Span(ahead, "warn", STRETCH)] if ahead else []),
    ]
    acts = _ram(board, list(lanes(board, [chase]))) | {"end-chase": f"chase {first.tag} end"}
    return Row([line], first.tag, slowest.id, card=partial(_card, board, chase), acts=acts)


def next_step(board: Board) -> str:
    """What Enter does about the chases. A round whose results must be typed opens the prompt."""
    running = [lane for lane in lanes(board) if lane.running]
    if not running:
        return "" if any(lane.pursuer.rung == CAUGHT for lane in lanes(board)) else "chase end"
    return "chase " if board.system.chase.pool(board, running[0].who).raw else "chase"


def _acts(board: Board) -> dict[str, str]:
    running, step = [lane for lane in lanes(board) if lane.running], next_step(board)
    acts = {"chase-round": step} if step else {}
    acts |= {"add-obstacle": "obstacle "} if running else {}
    if any(lane.chase.escapers[1:] for lane in running):
        acts["peel-off"] = "chase alone "
    if any(len({carrier(board, it).id for it in fleeing_in(board, c)}) > 1 for c, *_ in running):
        acts["scatter"] = "chase apart"
    if len({id(lane.chase) for lane in running}) > 1:
        acts["regroup"] = "chase together"
    if any(it.pursuer.was and it.pursuer.gained for it in lanes(board)):
        acts["hold-range"] = "chase hold"
    return acts


def chases(board: Board, _: Combatant | None) -> View:
    if not board.game.chases:
        how = dim(" starts one: who flees, then who follows.")
        return View(foot=[[dim("No chase. "), key("chase"), how]])
    try:
        return _track(board)
    except Refusal as why:  # A formula of the game's cannot be worked out.
        return View(foot=[[Span(str(why), "bad")]], acts={"end-chase": "chase end"})


def _track(board: Board) -> View:
    game, names = board.game, [rung.name for rung in ladder(board).rungs]
    labels = [_quarry_label(board, each) for each in game.chases]
    labels += [f"  {_label(board, lane.who)}" for lane in lanes(board)]
    width, rows = min(WIDEST_NAME, max(map(len, labels))), list[Row]()
    ahead = in_brief(board, game.course[0]) if game.course[:1] not in ([], [Obstacle()]) else ""
    for chase in game.chases:
        meets = ahead if on_the_course(board, [chase]) else ""
        rows.append(_quarry_row(board, chase, names, width, meets))
        for lane in lanes(board, [chase]):
            rows.append(_lane_row(board, lane, names, width, odds=len(rows) <= MOST_ODDS))
    has_odds = next_step(board) == "chase"
    head: Line = [*_name(Span(""), "", width), *_dice(board, ""), *heading(names)]
    last = "moved" if board.system.chase.by_moves else "rolled"
    head = [*head, "  ", *_totals(board, last), dim(" next round" if has_odds else "")]
    done = max(chase.rounds for chase in game.chases)
    is_on = any(lane.running for lane in lanes(board))
    caption, busy = (
        f"round {done + 1}" if is_on else "over",
        len(rows) if is_on or not game.round else 0,
    )
    return View(rows, [head], acts=_acts(board), busy=busy, caption=caption)


def _rolls(board: Board, chase: Chase) -> list[Line]:
    slowest, pool = pacesetter(board, chase), board.system.chase.pool
    able = {roller(board, who).id: roller(board, who) for who in on_their_feet(board, chase)}

    def rolls(who: Combatant) -> Line:
        parts = ", ".join(f"{by:+} {why}".strip() for by, why in pool(board, who).parts)
        if board.system.chase.by_moves and (owed := owed_by(board, who)):
            parts += f", {-owed:+} for {'a mishap' if owed > 0 else 'a short cut'}"
        return [strong(_label(board, who)), f" {_roll(board, who)} ", dim(parts)]

    lines: list[Line] = []
    for who in able.values():
        sets = who is roller(board, slowest) and len(able) > 1
        lines.append([*rolls(who), *([Span(" sets the pace", "warn")] if sets else [])])
    for lane in list(lanes(board, [chase]))[:MOST_ODDS]:
        if board.system.chase.by_moves:
            odds = f": {_by_moves(board, lane).text}" if lane.running else ""
        else:
            check = _check(board, lane)
            odds = f": {check.in_words()}" if lane.running and not check.pools[0].raw else ""
        lines += [rolls(lane.who), [f"  {standing(lane.pursuer.rung)}", dim(odds)]]
    return lines


def _course(board: Board, chase: Chase) -> list[Line]:
    course, runners = board.game.course, on_the_course(board, [chase])
    if not (course and runners):
        return []
    first, *rest = course
    hazard = hazard_in(board, first)
    lines: list[Line] = [[dim("Ahead "), Span(in_brief(board, first), "warn")]]
    if hazard:
        lines += [[first.text]] if first.text else []
        cost, *notes = outline(hazard)[: 1 if first.text else 2]
        if hazard.rung and (stumble := board.system.chase.stumble):
            many = shown(stumble(board, runners[0]))
            moves = "a move" if many == "1" else f"{many} moves"
            cost = [dim("Failing costs "), listing([*hazard.losses[:-1], moves])]
        lines += [cost, *notes]
        lines += odds_table(board, [hazard], facing(board, hazard, runners))[1:]
    later = ", ".join(in_brief(board, each) for each in rest)
    lines += [[dim("Then "), later]] if later else []
    return [*lines, []]


def _card(board: Board, chase: Chase) -> Card:
    lines = [*_course(board, chase), *_rolls(board, chase)]
    lines += [[], *([strong(f"{it.name} "), dim(it.notes)] for it in ladder(board).rungs)]
    lines += [[dim("The ladder is ours, not the book's.")]] if ladder(board).ours else []
    name = fleeing_name(board, chase)
    return Card(f"{name[:1].upper()}{name[1:]}, on the run", lines)
