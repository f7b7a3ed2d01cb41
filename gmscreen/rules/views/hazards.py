"""The hazard pane, and a hazard's card."""

from collections.abc import Sequence
from functools import cache, partial

from gmscreen.content.reference import Hazard
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import InForce
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.hazards import ability_title, bar_of, listed_hazards, odds
from gmscreen.rules.core.lasting_hazards import all_in_force, as_it_stands, caught_in, rounds_left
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
    pairs,
    strong,
)
from gmscreen.text import lasting_words, listing, quoted

MOST_COLUMNS = 6  # of odds; the card has everyone's
ODDS, NAME = -5, 14  # cells
AVOID = "To pass"
KEYS = {
    "make-up-hazard": PaneKey("a", "make one up", "Make up a hazard: a name, damage= and vs="),
    "get-out": PaneKey("C", "get out", "Take someone out of the hazard in force"),
    "roll-to-escape": PaneKey("Z", "escape", "Have someone roll to escape it"),
    "end-hazard": PaneKey("ctrl+d", "put out", "End the hazard in force"),
}


def _cost(hazard: Hazard) -> str:
    halves = hazard.half and hazard.dice and (hazard.target is not None or hazard.ability)
    return f"{listing(hazard.losses)}{', half on a success' if halves else ''}"


def _goes_on(board: Board, hazard: Hazard, rounds: int | str | None) -> str:
    size, unit = (
        board.system.turns.round_seconds,
        "turn" if board.system.turns.spotlight else "round",
    )
    length = (
        f"for {lasting_words(rounds, size, unit)}" if isinstance(rounds, int) else "until put out"
    )
    return f"{length}{f', +{hazard.grows} a {unit}' if hazard.grows else ''}"


def _summary(board: Board, hazard: Hazard) -> str:
    """What the row's cells leave out."""
    cost, is_usual = _cost(hazard), hazard.ability in ("", board.system.hazards.ability)
    is_shown = hazard.size and len(hazard.losses) == 1 and not hazard.half
    said = [f"Lasts {_goes_on(board, hazard, hazard.lasts)}."] if hazard.lasts else []
    if cost and not (is_usual and is_shown):
        lead = f"{ability_title(board, hazard.ability)} or" if hazard.ability else "Costs"
        said.insert(0, f"{lead} {cost}.")
    return " ".join([*said, hazard.notes]).strip()


def outline(hazard: Hazard) -> list[Line]:
    figures = {"Target": hazard.target, "Failing costs": _cost(hazard) or None}
    figures["Passing gains"] = "a rung" if hazard.shortcut else None
    return [
        pairs([it for it in figures.items() if it[1] is not None]),
        *([[hazard.notes]] if hazard.notes else []),
    ]


def odds_table(board: Board, ways: Sequence[Hazard], people: Sequence[Combatant]) -> list[Line]:
    """A column for each way to avoid it."""
    chances = {who.name: [odds(board, it, who) for it in ways] for who in people}
    if not any(map(any, chances.values())):
        return []
    titles = [ability_title(board, it.ability or board.system.hazards.ability) for it in ways]
    widths = [-max(len(title), 6) - 1 for title in titles]
    first = min(NAME, max(map(len, [AVOID, *chances])))
    rows = ([Span(name, "", first), *_cells(own, widths)] for name, own in chances.items())
    return [[], [dim(AVOID, first), *map(dim, titles, widths)], *rows]


def _card(board: Board, hazard: Hazard, found: InForce | None = None) -> Card:
    rules, inside = board.system.hazards, caught_in(board, found) if found else []
    lines = [*outline(hazard), *rules.card(board, hazard)]
    if found:
        lines.insert(0, [dim("In it: "), listing(who.name for who in inside) or "nobody"])
    if found or hazard.lasts:
        rounds = rounds_left(board, found) if found else hazard.lasts
        lines.insert(1, [Span(f"It strikes each turn, {_goes_on(board, hazard, rounds)}.", "warn")])
    lines += [[dim("These numbers are ours, not the book's.")]] if hazard.ours else []
    ways = [hazard.model_copy(update={"ability": it}) for it in rules.choices if not found]
    people = list({who.id: who for who in (*inside, *board.game.party)}.values())
    return Card(hazard.name, [*lines, *odds_table(board, ways or [hazard], people)])


def _cells(cells: Sequence[str], widths: Sequence[int]) -> list[Span]:
    return [Span(cell, "", width) for cell, width in zip(cells, widths, strict=True)]


def _figures(board: Board, hazard: Hazard | None) -> list[Span]:
    """With no hazard, their headings."""
    rules = board.system.hazards
    widths = [-width for width in rules.headings.values()]
    if hazard is None:
        return list(map(dim, rules.headings, widths))
    cells = rules.cells(board, hazard) if rules.cells else (bar_of(board, hazard), hazard.size)
    return _cells(cells, widths)


def _chances(board: Board, hazard: Hazard, party: Sequence[Combatant]) -> list[Span]:
    chance = board.system.hazards.chance
    found = [chance(board, hazard, it) if chance else Span(odds(board, hazard, it)) for it in party]
    return [each._replace(width=ODDS) for each in found]


def _row(board: Board, hazard: Hazard, party: Sequence[Combatant]) -> Row:
    start = [Span(hazard.name, "", STRETCH), *_figures(board, hazard)]

    def with_odds() -> list[Line]:
        return [[*start, *_chances(board, hazard, party)]]

    return Row(
        [[*start, Span("", "", ODDS * len(party))]],
        hazard.id,
        prompt="hazard",
        note=_summary(board, hazard),
        card=partial(_card, board, hazard),
        drawn=cache(with_odds),
    )


def _in_force_row(
    board: Board, found: InForce, party: Sequence[Combatant], selected: Combatant | None
) -> Row:
    hazard, inside, name = as_it_stands(board, found), caught_in(board, found), quoted(found.name)
    chances = (
        (chance if chance.text else Span("in", "bad", ODDS)) if who in inside else dim("·", ODDS)
        for who, chance in zip(party, _chances(board, hazard, party), strict=True)
    )
    top = [Span("▲ ", "bad"), strong(found.name, STRETCH), *_figures(board, hazard), *chances]
    names = listing((who.name for who in inside), most=4) or "nobody in it"
    left = _goes_on(board, hazard, rounds_left(board, found))
    acts = {"end-hazard": f"put-out {name}"}
    if inside:
        likely = [it for it in (board.game.up, selected) if it in inside] if inside[1:] else inside
        whom = f"{likely[0].tag} {name}" if likely and likely[0] else ""
        acts = {
            "get-out": f"clear {whom}",
            "roll-to-escape": f"shake {whom and whom + ' '}",
            **acts,
        }
    if not any(effect.save for who in inside if (effect := who.effect(found.name))):
        acts.pop("roll-to-escape", None)
    below: Line = ["  ", Span(names, "warn" if inside else "dim"), dim(f", {left}", STRETCH)]
    card = partial(_card, board, hazard, found)
    return Row([top, below], found.name, prompt="hazard", card=card, acts=acts)


def hazard_view(board: Board, selected: Combatant | None) -> View:
    rules = board.system.hazards
    party = [who for who in board.game.party if who.present and not who.is_vehicle]
    party = party[:MOST_COLUMNS] if rules.has_odds else []
    begun, burning = rules.under_way(board, selected), all_in_force(board)
    rows = [*begun.rows, *(_in_force_row(board, each, party, selected) for each in burning)]
    busy, taken = len(rows), {each.name for each in burning}
    rows += [_row(board, each, party) for each in listed_hazards(board) if each.name not in taken]
    head = [dim("", STRETCH), *_figures(board, None), *(dim(it.name[:4], ODDS) for it in party)]
    empty: list[Line] = [[key("hazard"), dim(" makes one up: party Acid vs=8 damage=d6")]]
    foot = begun.foot if rows else empty
    return View(rows, [head], foot, {"make-up-hazard": "hazard party "}, busy)
