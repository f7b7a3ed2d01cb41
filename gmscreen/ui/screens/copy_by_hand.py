"""A text that may not have reached the clipboard, to select with the mouse or to read out."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from textual.app import ComposeResult

from gmscreen.rules.views.lines import Line, Span, dim
from gmscreen.ui.canvas import Canvas
from gmscreen.ui.cells import wrap
from gmscreen.ui.footer import Footer, Hint
from gmscreen.ui.screens.drawn import DrawnScreen

# While the terminal reports the mouse to the app, it selects no text.
MOUSE_OFF, MOUSE_ON = "\x1b[?1003l\x1b[?1000l", "\x1b[?1000h\x1b[?1003h"


class Delivery(NamedTuple):
    """One player's message, in a round of them."""

    mark_sent: Callable[[], None]
    go_on: Callable[[], Awaitable[None]]  # to the next player who has news
    next_name: str  # empty after the last
    key: str  # that began the round


class CopyByHandScreen(DrawnScreen):
    """The text has no frame and no margin, since the mouse would select them with it."""

    def __init__(
        self, text: str, what: str, attempt: asyncio.Task[bool], delivery: Delivery | None
    ) -> None:
        """`attempt` may yet confirm the copy, if the clipboard is slow."""
        super().__init__()
        self._text, self._what, self._attempt, self._delivery = text, what, attempt, delivery
        self._status, self._page, self._footer = Canvas("status"), Canvas("body"), Footer()
        self._top, self._confirmed = 0, False

    def compose(self) -> ComposeResult:
        yield from (self._status, Canvas("header"), self._page, self._footer)

    def on_mount(self) -> None:
        self._tell_terminal(MOUSE_OFF)
        self._attempt.add_done_callback(self._attempt_ended)

    def on_unmount(self) -> None:
        self._attempt.cancel()

    def _attempt_ended(self, attempt: asyncio.Task[bool]) -> None:
        if not attempt.cancelled() and attempt.result():
            self._confirmed = True
            if self._delivery:
                self._delivery.mark_sent()
            self.redraw_soon()

    def _tell_terminal(self, codes: str) -> None:
        if driver := self.app._driver:  # Textual has no public way to let go of the mouse.
            driver.write(codes)

    async def press(self, key: str) -> bool:
        page, delivery = self._page.room.height, self._delivery
        steps = {"down": 1, "j": 1, "up": -1, "k": -1, "pagedown": page, " ": page, "pageup": -page}
        if key in steps:
            self._top = max(0, self._top + steps[key])
        elif delivery and key in ("enter", delivery.key):
            await self._leave()
            if key == "enter":
                delivery.mark_sent()
            await delivery.go_on()
        elif key in ("enter", "escape", "q"):  # Not Ctrl+C, which a GM may press to copy.
            await self._leave()
        return key != "ctrl+q"

    async def _leave(self) -> None:
        self._tell_terminal(MOUSE_ON)
        await self.app.pop_screen()

    def draw(self) -> None:
        width, height = self._page.room
        rows = [row for line in self._text.splitlines() for row in wrap([line], width)]
        self._top = min(self._top, max(0, len(rows) - 1) // max(1, height) * height)
        self._page.show(rows[self._top : self._top + height])
        self._status.show(wrap(self._heading(), width, most=2))
        below = len(rows) - self._top - height
        hints = [Hint("pagedown", f"{below} more lines")] if below > 0 else []
        hints += [Hint("pageup", "back up")] if self._top else []
        if (delivery := self._delivery) and delivery.next_name:
            hints[:0] = [Hint("enter", f"mark as sent, on to {delivery.next_name}")]
            hints += [Hint(delivery.key, "skip")]
        elif delivery:
            hints[:0] = [Hint("enter", "mark as sent")]
        self._footer.show_hints(hints, [Hint("escape", "leave")])

    def _heading(self) -> Line:
        if self._confirmed:
            return [Span(f"Copied {self._what}.", "good")]
        return [
            Span(f"The copy of {self._what} could not be confirmed. ", "warn"),
            dim("Check what you paste, or select this with the mouse, or read it out."),
        ]
