"""The card: the selected combatant, the active pane's row, or the scene."""

from collections.abc import Callable

from gmscreen.rules.views.cards import combatant_card, scene_card
from gmscreen.rules.views.lines import Card, dim
from gmscreen.ui.cells import Cells, with_keys, wrap_all
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.state import CARD, ScreenState

LONGEST = 300  # lines of a card that are wrapped ahead of the scroll


class CardPane(PaneWidget):
    def __init__(self, state: ScreenState, from_pane: Callable[[], Card | None]) -> None:
        super().__init__(CARD, state, "card")
        self._from_pane = from_pane
        self._top = 0
        self._wrapped: tuple[Card | None, int, list[Cells]] = None, 0, []

    def _card(self) -> Card:
        state = self.state
        if card := self._from_pane():
            return card
        if aimed := next((who for who in state.order if who.id in state.lit), None):
            return combatant_card(state.board, aimed)
        if (state.on_scene or not state.selected) and (card := scene_card(state.board)):
            return card
        if who := (state.board.game.up if state.on_turn else None) or state.selected:
            return combatant_card(state.board, who)
        return Card("Card", [[dim("The selected row's numbers and odds show here.")]])

    def draw(self) -> None:
        (width, height), card = self.inside, self._card()
        card = card._replace(lines=card.lines[: self._top + LONGEST])
        last, last_width, rows = self._wrapped
        if (card, width) != (last, last_width):
            self._top = self._top if last and last.title == card.title else 0
            rows = wrap_all((with_keys(line, self.state.keys.labels) for line in card.lines), width)
            self._wrapped = card, width, rows
        self._top = max(0, min(self._top, len(rows) - height))
        below = len(rows) - self._top - height
        key = self.state.keys.labels.get("down" if self.is_active else "card", "")
        note = f"press {key} for more" if below > 0 else ""
        self.show_framed(card.title, rows[self._top :], active=self.is_active, note=note)

    def move(self, by: int) -> None:
        self._top = max(0, self._top + 3 * by)
