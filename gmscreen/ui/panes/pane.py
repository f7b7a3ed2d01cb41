"""What every pane of the GM's screen can do."""

from collections.abc import Callable

from textual import events

from gmscreen.rules.views.lines import Card, Line, Span, dim
from gmscreen.ui.base import BaseApp
from gmscreen.ui.canvas import Canvas
from gmscreen.ui.cells import fit
from gmscreen.ui.layout import CARD, LOG
from gmscreen.ui.state import ScreenState


class PaneWidget(Canvas):
    title = ""

    def __init__(self, number: int, state: ScreenState, id: str) -> None:
        super().__init__(id)
        self.number, self.state = number, state

    @property
    def is_active(self) -> bool:
        return self.state.focus.pane == self.number

    @property
    def key(self) -> str:
        """The key that goes to this pane."""
        action = {CARD: "card", LOG: "log"}.get(self.number, f"pane-{self.number}")
        return self.state.keys.labels.get(action, "")

    @property
    def label(self) -> str:
        return f"{self.key} {self.title}".lstrip()

    def summary(self) -> Line:
        """A few words after the name, while the pane is folded."""
        return ()

    def draw_folded(self) -> None:
        line = [" ", Span(self.key, "key"), dim(f" {self.title} "), *self.summary()]
        self.show([fit(line, self.room.width)])

    def draw(self) -> None:
        raise NotImplementedError

    def move(self, by: int) -> None:
        raise NotImplementedError

    def pick(self, y: int) -> None:
        """A click on row `y` inside the frame."""

    def card(self) -> Card | None:
        """What the card shows while this pane is active, if not the selected combatant."""
        return None

    def on_click(self, event: events.Click) -> None:
        self.state.go_to(self.number)
        self._by_mouse(self.pick, event.y - 1)

    def on_mouse_scroll_down(self) -> None:
        self._by_mouse(self.move, 1)

    def on_mouse_scroll_up(self) -> None:
        self._by_mouse(self.move, -1)

    def _by_mouse(self, act: Callable[[int], None], amount: int) -> None:
        assert isinstance(self.app, BaseApp)
        with self.app.guarded():
            act(amount)
        self.ask_redraw()
