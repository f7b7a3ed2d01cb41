"""The columns, the card and the packs in the mook pane."""

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Column
from gmscreen.rules.core.weapons import UNARMED, weapons_of
from gmscreen.rules.malevolence import ammo, gear, vehicles
from gmscreen.rules.malevolence.budget import budget_of
from gmscreen.rules.malevolence.content import CHIPS, INFECTION, numbers
from gmscreen.rules.malevolence.deck import cards_left
from gmscreen.rules.malevolence.record import BOSS, Record, is_undead
from gmscreen.rules.malevolence.swarms import dares, foes_of, minds_the_odds, strength
from gmscreen.rules.malevolence.traps import Run
from gmscreen.rules.views.lines import Line, Span, Style, dim, key, pairs, spare, strong
from gmscreen.rules.views.matchup import matchup
from gmscreen.text import counted, listing, titled

_TRAITS = ("powers", "drawbacks")
_LEVELS = {"1": "first level", "2": "rank and file", "3": "final monster"}


def _dudeness(board: Board, who: Combatant) -> Line:
    if who.is_vehicle:
        return []
    times = f"×{who.count}" if who.is_group else ""
    return [strong(str(board.stats(who).get("dudeness", ""))), dim(times)]


def _chips(colour: str, heading: str, style: Style) -> Column:
    def cell(_: Board, who: Combatant) -> Line:
        if colour not in who.tracks:
            return []
        count = who.held(colour)
        limit = who.stats.get("toughness") if colour == "red" else None
        text = f"{count}/{limit}" if limit else str(count)
        return [Span(text, style if count else "dim", -len(heading))]

    return Column(heading, len(heading), cell)


def _rounds(_: Board, who: Combatant) -> Line:
    if not (guns := ammo.guns(who)):
        return []
    loaded, spare = ammo.loaded(guns[0]), sum(ammo.spares(who, guns[0]))
    return [Span(str(loaded), "" if loaded else "bad"), dim(f"+{spare}")]


COLUMNS = (
    Column("DUDE", 5, _dudeness),
    _chips("white", "Wht", "strong"),
    _chips("red", "  Red", "bad")._replace(track="red", rising=True),
    _chips("blue", "Blu", ""),
    Column("Ammo", 5, _rounds),
)


def remarks(board: Board, who: Combatant) -> Line:
    found = []
    if who.held(INFECTION):
        found.append(Span(f"infected {who.tracks[INFECTION]}", "secret"))
    if who.present and who.read(Run).task:
        found.append(Span("trap", "warn"))
    if not board.game.round and "class" in who.labels:
        found.append(dim(who.labels["class"]))
    return found


def banner(board: Board) -> str:
    budget, deck = budget_of(board), f"Deck {len(cards_left(board))}"
    return f"Budget {budget.percent}%  {deck}" if all(budget) else deck


def card(board: Board, who: Combatant) -> list[Line]:
    if who.is_vehicle:
        return [*_vehicle(board, who), *_attacks(board, who)]
    stats = board.stats(who)
    first: list[tuple[str, object]] = [("DUDEness", stats.get("dudeness", 0))]
    first += [(titled(n), who.tracks[n]) for n in (*CHIPS, INFECTION) if n in who.tracks]
    first += [("Speed", stats["speed"])] if "speed" in stats else []
    about = _character(board, who) if who.kind == "pc" or "class" in who.labels else []
    about += _monster(board, who) if not about or "type" in who.labels else []
    extras: list[Line] = [[dim(f"{titled(n)} "), who.labels[n]] for n in _TRAITS if n in who.labels]
    return [pairs(first), *about, *_attacks(board, who), *extras]


def _character(board: Board, who: Combatant) -> list[Line]:
    calling, start = gear.class_of(board, who), who.read(Record).start
    if calling is None:
        lines: list[Line] = [[dim("No class. "), key("set"), dim(" then class= gives one.")]]
    else:
        field = who.labels.get("field")
        lines = [[strong(f"{calling.name} "), dim("superior at "), field or calling.superior]]
    if allowed := gear.allowance(board, who):
        carried = gear.bought(board, who)
        used = ", ".join(f"{carried[band]}/{count}\xa0{band}" for band, count in allowed.items())
        lines.append([dim("Income "), who.labels["income"], dim("  Gear "), used])
    if start != who.stats.get("dudeness"):
        lines.append([dim(f"DUDEness resets to {start}")])
    return lines + [[Span(slip, "warn")] for slip in gear.slips(board, who)]


def _monster(board: Board, who: Combatant) -> list[Line]:
    cards = who.read(Record).cards
    kind = [titled(who.labels.get("type", "")), _LEVELS.get(who.labels.get("level", ""), "")]
    rank = "Boss" if who.effect(BOSS) else "Extras" if who.is_group else "Extra"
    lines: list[Line] = [[strong(rank), *(f", {each}" for each in kind if each)]]
    if cards:
        lines.append([dim("Drew "), listing(cards)])
    elif who.side == "foe":
        lines.append([dim("No card yet: "), key("draw"), dim(" draws one.")])
    if is_undead(who):
        lines.append([dim("Feels no pain. A ruling: "), key("incapacitate"), dim(" cripples it.")])
    if who.is_group or minds_the_odds(who):
        lines.append(group_state(board, who))
    return lines


def _weapons(board: Board, who: Combatant) -> list[Attack]:
    return [each for each in weapons_of(board, who) if each.id != UNARMED]


def _attacks(board: Board, who: Combatant) -> list[Line]:
    most = who.stats.get("attacks")
    limit: list[Line] = [] if most is None else [[dim(f"{counted(most, 'attack')} a turn")]]
    return [*limit, *matchup(board, who, _weapons)]


def _vehicle(board: Board, who: Combatant) -> list[Line]:
    stats, red = board.stats(who), who.held("red")
    lines = [pairs([("Maneuverability", f"{stats.get('maneuverability', 0):+}"), ("Red", red)])]
    if "speed" in stats:
        lines.append([vehicles.speeds(board, stats["speed"])])
    if toughness := who.stats.get("toughness"):
        destroyed = toughness * numbers(board).destroyed_at
        limits = pairs([("Crippled at", toughness), ("destroyed at", destroyed)])
        lines.append([*limits, dim("(a\xa0ruling)")])
    seats = f"{vehicles.seats_taken(board, who)}/{stats.get('occupants', '?')}"
    riders = listing(rider.name for rider in board.game.riders(who))
    lines.append([*pairs([("Occupants", seats)]), riders])
    if who.labels.get("controls") == "complex":
        lines.append([Span("Complex: only a Jockey can handle it.", "warn")])
    if who.status == "out":
        lines.append([Span("Destroyed: cover or scrap.", "bad")])
    elif red:
        lines.append([dim("Repair "), vehicles.repair_bill(board, who)])
    return lines


def group_state(board: Board, pack: Combatant) -> Line:
    """Its strength, and whom it dares attack."""
    total = spare(1, dim("DUDE "), strong(f"{strength(board, pack)} "))
    if not minds_the_odds(pack):
        return [*total, Span("attacks at any odds", "bad")]
    foes = foes_of(board, pack)
    if prey := [who.name for who in foes if dares(board, pack, who)]:
        return [*total, Span("dares ", "bad"), "all" if len(prey) == len(foes) else listing(prey)]
    return [*total, Span("dares nobody" if foes else "", "good")]
