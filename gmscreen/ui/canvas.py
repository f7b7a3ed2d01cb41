"""A widget that shows rows of cells and repaints only those that have changed."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region, Size
from textual.reactive import Reactive
from textual.strip import Strip
from textual.widget import Widget

from gmscreen.ui.base import BaseApp
from gmscreen.ui.cells import Cells, cut, fit

MARGINS = 4  # cells of a row that its frame takes
POINTER = ("›", "strong key")  # before a row, it stands in the frame's margin
TURN_MARK, NEXT_MARK = ("▶", "warn"), ("▷", "dim")  # so do these
_THIN, _THICK = tuple("╭╮╰╯─│"), tuple("┏┓┗┛━┃")


@runtime_checkable
class Redraws(Protocol):
    def redraw_soon(self) -> None: ...


class Unscrolled(Widget, inherit_css=False):
    """Textual lays out and paints a widget again whenever its scrolling area changes size."""

    virtual_size = Reactive(Size(), repaint=False)


class Canvas(Unscrolled):
    """It draws its own frame and takes no padding or border from the style sheet."""

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self.room = Size()  # a copy of `size`, which is slow to read
        self.has_foot = True  # without its bottom edge, a frame holds one more row
        self._rows: list[Cells] = []
        self._strips: dict[int, Strip] = {}
        self._framed: object = None

    @property
    def inside(self) -> tuple[int, int]:
        """The width and height within a frame and its margin."""
        return max(0, self.room.width - MARGINS), max(0, self.room.height - 1 - self.has_foot)

    def row_at(self, event: events.MouseEvent) -> int | None:
        """The row inside the frame that the mouse is on, if any."""
        y = event.screen_y - self.region.y - 1
        return y if self.region.contains(*event.screen_offset) and 0 <= y < self.inside[1] else None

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
        self,
        title: str,
        rows: Sequence[Cells],
        *,
        active: bool = False,
        note: str = "",
        headings: Sequence[tuple[int, str]] = (),
    ) -> None:
        """`rows` are as wide as `inside`. The active frame is thick, not only coloured.

        `headings` go in the top edge, each at its distance from the start of a row.
        """
        width, height = self.inside
        if (framed := (title, rows[:height], active, note, headings, self.room)) == self._framed:
            return
        left, right, low_left, low_right, rule, side = _THICK if active else _THIN
        frame = "active" if active else "frame"

        def edge(labels: Sequence[tuple[int, str, str]]) -> Cells:
            """A rule with words in it. Those that would overlap or overrun are left out."""
            cells, used = [], -1
            for x, words, style in labels:
                if words and used <= x and x + cell_len(words) < width:
                    gap = " " if used < x else ""
                    cells += [(rule * (x - used - 1), frame), (f"{gap}{words} ", style)]
                    used = x + cell_len(words) + 1
            return (*cells, (rule * (width + 1 - used), frame))

        title, note = cut(title, width - 2), cut(note, width - 2)
        above = [(1, title, "key" if active else "strong"), *((*h, "dim") for h in headings)]
        below = [(width - cell_len(note) - 1, note, "dim")]
        top = ((left, frame), *edge(above if self.has_foot else above + below), (right, frame))
        foot = ((low_left, frame), *edge(below), (low_right, frame))
        body = [*rows[:height], *[fit([], width)] * (height - len(rows))]
        sided = (((side, frame), *_margined(row), (f" {side}", frame)) for row in body)
        self.show([top, *sided, *([foot] if self.has_foot else [])])
        self._framed = framed

    def render_lines(self, crop: Region) -> list[Strip]:
        """Uses the cached strips. Textual's own method restyles every line at every paint."""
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
        """Whether the size is new. Call it ahead of Textual's layout, to avoid an empty paint."""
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
    return row if row[0] in (POINTER, TURN_MARK, NEXT_MARK) else ((" ", ""), *row)


def window(length: int, height: int, top: int, first: int, last: int) -> int:
    """The top row from which rows `first` to `last` show, with the least scrolling."""
    top = min(max(top, last - height + 1), first)
    return max(0, min(top, length - height))


def more(above: int, below: int) -> str:
    return " ".join(f"{arrow}{rows}" for arrow, rows in (("↑", above), ("↓", below)) if rows > 0)
