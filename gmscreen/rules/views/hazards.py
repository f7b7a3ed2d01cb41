"""Which hazards the pane lists. Each system draws them in its own way."""

from typing import TypeVar

from gmscreen.content.reference import Hazard
from gmscreen.rules.core.play import Board

H = TypeVar("H", bound=Hazard)


def listed_hazards(board: Board, model: type[H]) -> list[H]:
    """The scene's own first."""
    index, scene = board.content[model], board.game.scene
    own = [card.id for name in (scene.hazards if scene else ()) if (card := index.exact(name))]
    listed = (id for id, card in index.cards.items() if card.listed)
    return [index[id] for id in dict.fromkeys([*own, *listed])]
