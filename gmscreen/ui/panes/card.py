"""The cards: the main one, and in a large window the target's and the scene's notes."""

from collections.abc import Callable
from itertools import pairwise

from gmscreen.game.combatant import Combatant
from gmscreen.narration.sentences import sentences_of
from gmscreen.rules.views.cards import combatant_card, scene_card, scene_foot
from gmscreen.rules.views.lines import Card, Line, dim, plain, strong
from gmscreen.ui.cells import Cells, with_keys, wrap_all
from gmscreen.ui.layout import CARD, NOTES, TARGET
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.state import ScreenState, Shows

LONGEST = 300  # lines of a card that are wrapped ahead of the scroll
LONG = 9  # lines under the numbers, past which a card wants a whole column


class ScrollingCard(PaneWidget):
    title = "Card"

    def __init__(self, number: int, state: ScreenState, id: str) -> None:
        super().__init__(number, state, id)
        self._top = 0
        self._wrapped: tuple[Card | None, int, list[Cells]] = None, 0, []

    def content(self) -> Card:
        raise NotImplementedError

    def draw(self) -> None:
        (width, height), card = self.inside, self.content()
        card = card._replace(lines=card.lines[: self._top + LONGEST])
        last, last_width, rows = self._wrapped
        if (card, width) != (last, last_width):
            self._top = self._top if last and last.title == card.title else 0
            rows = wrap_all((with_keys(line, self.state.keys.labels) for line in card.lines), width)
            self._wrapped = card, width, rows
        self._top = max(0, min(self._top, len(rows) - height))
        below = len(rows) - self._top - height
        key = self.state.keys.labels.get("down" if self.is_active else "card", "")
        board, note = self.state.board, f"press {key} for more" if below > 0 else ""
        if not note and board.game.scene and card.title == board.game.scene.name:
            note = plain(with_keys(scene_foot(board), self.state.keys.labels))
        self.show_framed(card.title, rows[self._top :], active=self.is_active, note=note)

    def move(self, by: int) -> None:
        self._top = max(0, self._top + 3 * by)


class CardPane(ScrollingCard):
    """The focused pane's row, the prompt's aim, the scene, or whoever is up or selected."""

    def __init__(self, state: ScreenState, from_pane: Callable[[], Card | None]) -> None:
        super().__init__(CARD, state, "card")
        self._from_pane = from_pane
        self.alone = True  # there is no pane for the target, nor for the notes

    def content(self) -> Card:
        state = self.state
        if card := self._from_pane():
            return card
        if Shows.FORECAST in state.card and state.forecast and not state.aimed:
            return Card("Forecast", state.forecast.lines())
        if Shows.WELCOME in state.card and state.welcome and not state.aimed:
            return state.welcome
        if not state.aimed and (card := _text_of_last_command(state)):
            return card
        on_scene = self.alone and (Shows.SCENE in state.card or not state.selected)
        # A roll for the whole party is typed from the notes, so they stay.
        if self.alone and state.aimed and not (on_scene and len(state.typing.lit) > 1):
            return combatant_card(state.board, state.aimed)
        if on_scene and (card := scene_card(state.board)):
            return card
        up = state.board.game.up if Shows.TURN in state.card or not self.alone else None
        if who := up or state.selected:
            return combatant_card(state.board, who)
        return Card("Card", [[dim("The selected row's numbers and odds show here.")]])


class TargetPane(ScrollingCard):
    """The prompt's aim, a row that the GM has moved to, or else the likely target."""

    def __init__(self, state: ScreenState) -> None:
        super().__init__(TARGET, state, "target")

    def _who(self) -> Combatant | None:
        state = self.state
        actor = state.board.game.up or state.selected
        if actor is None:
            return None
        moved_to = None if Shows.TURN in state.card else state.selected
        likely = (state.board.game.get(id) for id in state.target_of(actor))
        return next((w for w in (state.aimed, moved_to, *likely) if w and w.id != actor.id), None)

    def content(self) -> Card:
        if who := self._who():
            return combatant_card(self.state.board, who)
        return Card("Target", [[dim("The target of whoever is up shows here.")]])


class NotesPane(ScrollingCard):
    def __init__(self, state: ScreenState) -> None:
        super().__init__(NOTES, state, "notes")

    def content(self) -> Card:
        return scene_card(self.state.board) or Card("Notes", [])


def _text_of_last_command(state: ScreenState) -> Card | None:
    """Such as a spell's, which the GM must judge."""
    if Shows.TEXT not in state.card:
        return None
    said = sentences_of(state.recent[-1][1])
    texts = [(before, it) for before, it in pairwise(said) if it.tone == "card"]
    lines: list[Line] = [[strong(f"{before.text} "), it.text] for before, it in texts]
    return Card("For you to judge", lines) if lines else None


def has_long_card(who: Combatant) -> bool:
    """A cheap guess, so that the layout need not build every card."""
    prose = len(who.notes) + sum(len(each.notes) for each in (*who.specials, *who.attacks))
    lines = len(who.attacks) + len(who.specials) + len(who.details) + prose // 45
    return who.kind != "pc" and lines > LONG
