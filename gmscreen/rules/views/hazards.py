"""The hazard pane, and a hazard's card."""

from collections.abc import Sequence

from gmscreen.content.reference import Hazard
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.hazards import odds
from gmscreen.rules.views.lines import STRETCH, Card, Line, PaneKey, Row, Span, View, dim, pairs
from gmscreen.text import listing, titled

KEYS: dict[str, PaneKey] = {}


def listed_hazards(board: Board) -> list[Hazard]:
    """The scene's own first."""
    index, scene = board.content[board.system.hazards.model], board.game.scene
    own = [card.id for name in (scene.hazards if scene else ()) if (card := index.exact(name))]
    listed = (id for id, card in index.cards.items() if card.listed)
    return [index[id] for id in dict.fromkeys([*own, *listed])]


def _cost(hazard: Hazard) -> str:
    halves = hazard.half and hazard.dice and (hazard.target is not None or hazard.ability)
    return f"{listing(hazard.losses)}{', half on a success' if halves else ''}"


def _summary(board: Board, hazard: Hazard) -> str:
    """What the row's cells leave out."""
    cost, is_usual = _cost(hazard), hazard.ability in ("", board.system.hazards.ability)
    is_shown = hazard.size and len(hazard.losses) == 1 and not hazard.half
    if not cost or (is_usual and is_shown):
        return hazard.notes
    lead = f"{_title(board, hazard.ability)} or" if hazard.ability else "Costs"
    return f"{lead} {cost}. {hazard.notes}".strip()


def _title(board: Board, ability: str) -> str:
    return board.system.sheet.titles.get(ability) or titled(ability)


def outline(hazard: Hazard) -> list[Line]:
    figures = {"Target": hazard.target, "Failing costs": _cost(hazard) or None}
    return [pairs([it for it in figures.items() if it[1] is not None]), [hazard.notes]]


def _card(board: Board, hazard: Hazard) -> Card:
    rules = board.system.hazards
    lines = [*outline(hazard), *rules.card(board, hazard)]
    lines += [[dim("These numbers are ours, not the book's.")]] if hazard.ours else []
    ways = [hazard.model_copy(update={"ability": it}) for it in rules.choices] or [hazard]
    chances = {who.name: [odds(board, it, who) for it in ways] for who in board.game.party}
    if any(map(any, chances.values())):
        titles = [_title(board, it.ability or rules.ability) for it in ways]
        widths = [-max(len(title), 6) - 1 for title in titles]
        lines += [[], [dim("To avoid it", STRETCH), *map(dim, titles, widths)]]
        lines += [_in_columns(name, own, widths) for name, own in chances.items()]
    return Card(hazard.name, lines)


def _cells(board: Board, hazard: Hazard, who: Combatant | None) -> list[str]:
    bar = _title(board, hazard.ability)[:3] if hazard.target is None else str(hazard.target)
    return [bar, hazard.size, odds(board, hazard, who) if who else ""]


def _in_columns(name: str, cells: Sequence[str], widths: Sequence[int]) -> Line:
    spans = (Span(cell, "", width) for cell, width in zip(cells, widths, strict=True))
    return [Span(name, "", STRETCH), *spans]


def hazard_view(board: Board, who: Combatant | None) -> View:
    rules = board.system.hazards
    widths = [-width for width in rules.headings.values()]

    def row(hazard: Hazard) -> Row:
        return Row(
            [_in_columns(hazard.name, (rules.cells or _cells)(board, hazard, who), widths)],
            hazard.id,
            prompt="hazard",
            note=_summary(board, hazard),
            card=lambda: _card(board, hazard),
        )

    head = [dim(f"for {who.name}" if who else "", STRETCH), *map(dim, rules.headings, widths)]
    begun = rules.under_way(board, who)
    return View([*begun.rows, *map(row, listed_hazards(board))], [head], begun.foot)
