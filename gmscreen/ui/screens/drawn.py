"""A screen that draws itself from its state, once, when the keys in hand have been dealt with."""

from textual.screen import Screen

from gmscreen.ui.base import BaseApp


class DrawnScreen(Screen[None], inherit_bindings=False):
    _due = False
    game_closed = False  # its game has been put down

    @property
    def host(self) -> BaseApp:
        assert isinstance(self.app, BaseApp)
        return self.app

    def redraw_soon(self) -> None:
        if not self._due:
            self._due = True
            self.app.call_later(self._redraw_if_due)

    def redraw(self) -> None:
        self._due = True
        self._redraw_if_due()

    def _redraw_if_due(self) -> None:
        due, self._due = self._due, False
        if self.game_closed or not (due and self.is_attached and self.app.is_running and self.size):
            return
        with self.host.guarded():
            self.draw()

    def draw(self) -> None:
        raise NotImplementedError

    async def press(self, key: str) -> bool:
        """Offered every key first. Whether it was dealt with."""
        return False

    def on_screen_resume(self) -> None:
        if self.stack_updates:
            self.redraw_soon()
        else:
            self.app.call_later(self._shown_first)

    def _shown_first(self) -> None:
        """Its first layout has painted all of it, which Textual would do again a frame later."""
        self._repaint_required = False
        self.redraw_soon()
