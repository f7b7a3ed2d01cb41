"""Which hazards the pane lists. Each system draws them in its own way."""

from gmscreen.content.reference import Hazard
from gmscreen.rules.core.play import Board


def listed_hazard_ids(board: Board) -> list[str]:
    """The scene's own first."""
    shelf, scene = board.content[Hazard], board.game.scene
    own = [card.id for name in (scene.hazards if scene else ()) if (card := shelf.exact(name))]
    return list(dict.fromkeys([*own, *(id for id, card in shelf.cards.items() if card.listed)]))
