"""A widget that shows rows of cells and repaints only those that have changed."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from gmscreen.ui.base import BaseApp
from gmscreen.ui.cells import Cells, cut, fit

POINTER = ("›", "strong key")  # before a row, it stands in the frame's margin
_THIN, _THICK = tuple("╭╮╰╯─│"), tuple("┏┓┗┛━┃")


@runtime_checkable
class Redraws(Protocol):
    def redraw_soon(self) -> None: ...


class Sheet(Widget):
    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._rows: list[Cells] = []

    @property
    def inside(self) -> tuple[int, int]:
        """The width and height within a frame and its margin."""
        return max(0, self.size.width - 4), max(0, self.size.height - 2)

    def show(self, rows: Sequence[Cells]) -> None:
        width, height = self.size
        old, self._rows = self._rows, list(rows[:height])
        changed = [y for y in range(height) if old[y : y + 1] != self._rows[y : y + 1]]
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def show_framed(
        self, title: str, rows: Sequence[Cells], *, active: bool = False, note: str = ""
    ) -> None:
        """`rows` are as wide as `inside`. The active frame is thick, not only coloured."""
        width, height = self.inside
        left, right, low_left, low_right, rule, side = _THICK if active else _THIN
        frame = "active" if active else "frame"

        def edge(first: str, words: str, style: str, last: str, *, end: bool) -> Cells:
            words = f" {cut(words, width - 2)} " if words and width > 3 else ""
            rest = rule * (width - cell_len(words))
            return (
                (first + rule + rest * end, frame),
                (words, style),
                (rest * (not end) + rule + last, frame),
            )

        body = [*rows[:height], *[fit([], width)] * (height - len(rows))]
        self.show(
            [
                edge(left, title, "key" if active else "strong", right, end=False),
                *(((side, frame), *_margined(row), (f" {side}", frame)) for row in body),
                edge(low_left, note, "dim", low_right, end=True),
            ]
        )

    def render_line(self, y: int) -> Strip:
        assert isinstance(self.app, BaseApp)
        palette = self.app.palette
        cells = self._rows[y] if y < len(self._rows) else ()
        strip = Strip([Segment(text, palette[style]) for text, style in cells if text])
        return strip.adjust_cell_length(self.size.width, palette[""])

    def on_resize(self) -> None:
        if isinstance(self.screen, Redraws):
            self.screen.redraw_soon()


def _margined(row: Cells) -> Cells:
    return row if row[0] == POINTER else ((" ", ""), *row)


def window(length: int, height: int, top: int, first: int, last: int) -> int:
    """The top row from which rows `first` to `last` show, moving as little as may be."""
    top = min(max(top, last - height + 1), first)
    return max(0, min(top, length - height))


def more(above: int, below: int) -> str:
    return " ".join([f"↑{above}"] * (above > 0) + [f"↓{below}"] * (below > 0))
