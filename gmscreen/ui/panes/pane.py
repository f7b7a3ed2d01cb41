"""What every pane of the GM's screen can do."""

from textual import events

from gmscreen.rules.views.lines import Card
from gmscreen.ui.desk import Desk
from gmscreen.ui.sheet import Sheet


class PaneWidget(Sheet):
    def __init__(self, number: int, desk: Desk, id: str) -> None:
        super().__init__(id)
        self.number, self.desk = number, desk

    @property
    def is_active(self) -> bool:
        return self.desk.active == self.number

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
        self.desk.go_to(self.number)
        self.pick(event.y - 1)
        self.ask_redraw()

    def on_mouse_scroll_down(self) -> None:
        self.move(1)
        self.ask_redraw()

    def on_mouse_scroll_up(self) -> None:
        self.move(-1)
        self.ask_redraw()
