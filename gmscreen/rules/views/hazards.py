"""The hazard pane."""

from gmscreen.content.reference import Hazard
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.views.lines import STRETCH, Card, Row, Span, View, dim


def listed_hazards(board: Board) -> list[Hazard]:
    """The scene's own first."""
    index, scene = board.content[board.system.hazards.model], board.game.scene
    own = [card.id for name in (scene.hazards if scene else ()) if (card := index.exact(name))]
    listed = (id for id, card in index.cards.items() if card.listed)
    return [index[id] for id in dict.fromkeys([*own, *listed])]


def hazard_view(board: Board, who: Combatant | None) -> View:
    rules = board.system.hazards
    widths = [-width for width in rules.headings.values()]

    def row(hazard: Hazard) -> Row:
        cells = zip(rules.cells(board, hazard, who), widths, strict=True)
        return Row(
            [[Span(hazard.name, "", STRETCH), *(Span(cell, "", width) for cell, width in cells)]],
            hazard.id,
            prompt="hazard",
            note=rules.summary(board, hazard),
            card=lambda: Card(hazard.name, rules.card(board, hazard)),
        )

    head = [dim(f"for {who.name}" if who else "", STRETCH), *map(dim, rules.headings, widths)]
    begun = rules.under_way(board, who)
    return View([*begun.rows, *map(row, listed_hazards(board))], [head], begun.foot)
