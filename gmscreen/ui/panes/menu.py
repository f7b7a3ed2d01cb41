"""The list above the prompt. It lies over the log, so that no pane moves."""

from collections.abc import Callable

from rich.cells import cell_len
from textual import events

from gmscreen.rules.views.lines import dim, strong
from gmscreen.ui.canvas import POINTER, Canvas, more, window
from gmscreen.ui.cells import Cells, fit, restyled
from gmscreen.ui.draft import Draft


class Menu(Canvas):
    """Choices for the word being typed, or a preview too long for its two lines."""

    def __init__(self, choose: Callable[[int], None]) -> None:
        super().__init__("menu")
        self._choose, self._top = choose, 0
        self.full_width = 0  # with its frame; the screen sets it to the log's

    @property
    def text_width(self) -> int:
        return max(0, self.full_width - 4)

    def draw(self, draft: Draft | None, overflow: list[Cells]) -> None:
        choices = draft.menu if draft else []
        most = 13 if draft and draft.completions.ready else 8
        height = min(len(choices or overflow), most, self.app.size.height // 2 - 3)
        self.display = height > 0
        if height <= 0 or draft is None:
            return
        if self.make_room(self.full_width, height + 2):
            self.styles.width, self.styles.height = self.full_width, height + 2
        if not choices:
            self.show_framed("Preview", overflow)
            return
        width, at = self.inside[0], draft.chosen or 0
        self._top = window(len(choices), height, self._top, at, at)
        column = min(max(cell_len(each.value) for each in choices), width // 2) + 2
        rows = []
        for number, choice in enumerate(choices[self._top : self._top + height], start=self._top):
            row = fit([strong(choice.value, column), dim(choice.detail)], width)
            rows.append((POINTER, *restyled(row, "selected")) if number == draft.chosen else row)
        self.show_framed(
            draft.verb.does if draft.verb else "",
            rows,
            note=more(self._top, len(choices) - self._top - height),
        )

    def on_click(self, event: events.Click) -> None:
        self._choose(self._top + event.y - 1)
        self.ask_redraw()
