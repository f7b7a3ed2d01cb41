"""A widget that shows rows of cells and repaints only those that have changed."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from gmscreen.ui.base import BaseApp
from gmscreen.ui.cells import Cells, cut, fit

POINTER = ("›", "strong key")  # before a row, it stands in the frame's margin
_THIN, _THICK = tuple("╭╮╰╯─│"), tuple("┏┓┗┛━┃")


@runtime_checkable
class Redraws(Protocol):
    def redraw_soon(self) -> None: ...


class Canvas(Widget):
    """It draws its own frame and takes no padding or border from the style sheet."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.room = Size()  # `size`, which Textual works out afresh at every use
        self._rows: list[Cells] = []
        self._strips: dict[int, Strip] = {}
        self._framed: object = None

    @property
    def inside(self) -> tuple[int, int]:
        """The width and height within a frame and its margin."""
        return max(0, self.room.width - 4), max(0, self.room.height - 2)

    def show(self, rows: Sequence[Cells]) -> None:
        old, self._rows, self._framed = self._rows, list(rows), None
        changed = [
            y for y in range(max(len(old), len(rows))) if old[y : y + 1] != self._rows[y : y + 1]
        ]
        for y in changed:
            self._strips.pop(y, None)
        if changed:
            self.refresh(*(Region(0, y, self.room.width, 1) for y in changed))

    def show_framed(
        self, title: str, rows: Sequence[Cells], *, active: bool = False, note: str = ""
    ) -> None:
        """`rows` are as wide as `inside`. The active frame is thick, not only coloured."""
        width, height = self.inside
        if (framed := (title, rows[:height], active, note, self.room)) == self._framed:
            return
        left, right, low_left, low_right, rule, side = _THICK if active else _THIN
        frame = "active" if active else "frame"

        def label(words: str) -> tuple[str, str]:
            """The words, and the rule that fills the rest of their edge."""
            words = f" {cut(words, width - 2)} " if words and width > 3 else ""
            return words, rule * (width - cell_len(words))

        (title, after), (note, before) = label(title), label(note)
        top = (
            (left + rule, frame),
            (title, "key" if active else "strong"),
            (after + rule + right, frame),
        )
        foot = (low_left + rule + before, frame), (note, "dim"), (rule + low_right, frame)
        body = [*rows[:height], *[fit([], width)] * (height - len(rows))]
        self.show(
            [top, *(((side, frame), *_margined(row), (f" {side}", frame)) for row in body), foot]
        )
        self._framed = framed

    def render_lines(self, crop: Region) -> list[Strip]:
        """Straight from the kept strips: Textual's own route restyles each line at each paint."""
        strips = [self._strips.get(y) or self._strip(y) for y in crop.line_range]
        return (
            strips
            if crop.width == self.room.width
            else [s.crop(crop.x, crop.right) for s in strips]
        )

    def _strip(self, y: int) -> Strip:
        app = self.app
        assert isinstance(app, BaseApp)
        cells = self._rows[y] if y < len(self._rows) else ()
        strip = Strip([Segment(text, app.palette[style]) for text, style in cells if text])
        strip = strip.simplify().adjust_cell_length(
            self.room.width or self.size.width, app.palette[""]
        )
        for each in app.get_line_filters() if app.no_color else ():
            strip = strip.apply_filter(each, app.palette.paper)
        self._strips[y] = strip
        return strip

    def on_resize(self, event: events.Resize) -> None:
        if self.make_room(*event.size):
            self.ask_redraw()

    def make_room(self, width: int, height: int) -> bool:
        """Whether the size is new. Told before the layout is, a sheet is never painted empty."""
        if self.room == (width, height):
            return False
        self.room = Size(width, height)
        self._strips.clear()
        self.refresh()
        return True

    def ask_redraw(self) -> None:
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
