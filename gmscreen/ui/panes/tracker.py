"""The initiative tracker. Only the rows in or near the view are worked out."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from rich.cells import cell_len

from gmscreen.rules.views import tracker
from gmscreen.rules.views.lines import Column, Line, Span, dim, plain
from gmscreen.ui.canvas import more
from gmscreen.ui.cells import Cells, fit, length, restyled, with_keys, wrap, wrap_all
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.state import TRACKER, ScreenState

WIDEST_NAME, NARROWEST_NAME = 24, 10
MARKS = 8  # cells for the two marks, the initiative and the gaps
INDENT = 9  # of remarks that do not fit beside their row
MOST_EXTRA_LINES = 2
TIGHT = 60  # below this width, columns give up the cells that no row in view needs
Figures = Callable[[int], list[Line]]  # what each column holds, for a place in the order


class Widths(NamedTuple):
    tag: int
    name: int
    columns: list[Column]
    whole: int

    @property
    def remarks(self) -> int:
        return self.whole - MARKS - self.tag - self.name - sum(c.width + 1 for c in self.columns)


class Tracker(PaneWidget):
    def __init__(self, state: ScreenState) -> None:
        super().__init__(TRACKER, state, "tracker")
        self._top = 0
        self._shown: list[int] = []  # the combatant on each line

    def draw(self) -> None:
        (width, height), order = self.inside, self.state.order
        title = f"{self.state.keys.labels.get('pane-1', '')} Initiative"
        self._shown = []
        if not order:
            lines = (with_keys(line, self.state.keys.labels) for line in tracker.EMPTY)
            self.show_framed(title, wrap_all(lines, width), active=self.is_active)
            return
        height, wanted = max(1, height - 1), self._wanted()
        figures = cache(self._figures)
        widths = self._measure(width, height, wanted, figures)
        lines_of = cache(partial(self._row, widths, figures))
        self._scroll(height, wanted, lambda at: len(lines_of(at)))
        head = [dim("", 3 + widths.tag), dim("Init "), dim("Name", widths.name)]
        head += [dim(f" {column.heading}", column.width + 1) for column in widths.columns]
        rows, at = [fit(head, width)], self._top
        while at < len(order) and len(rows) <= height:
            rows += lines_of(at)
            self._shown += [order[at].id] * len(lines_of(at))
            at += 1
        self.show_framed(title, rows, active=self.is_active, note=more(self._top, len(order) - at))

    def _wanted(self) -> int | None:
        """Where in the order the row is that must be in view."""
        id = next(iter(self.state.lit), self.state.follow)
        return next((at for at, who in enumerate(self.state.order) if who.id == id), None)

    def _figures(self, at: int) -> list[Line]:
        board, who = self.state.board, self.state.order[at]
        return [column.cell(board, who) for column in board.system.columns]

    def _measure(self, width: int, height: int, wanted: int | None, figures: Figures) -> Widths:
        """Figures and names get the room that they need; if it runs short, the last columns go."""
        board, order = self.state.board, self.state.order
        middle = min(self._top, len(order) - 1) if wanted is None else wanted
        few, places = len(order) < height * 3, range(len(order))
        near = places if few else places[max(0, middle - height) : middle + height]
        columns = []
        for number, column in enumerate(board.system.columns):
            least = len(column.heading) if few and width < TIGHT else column.width
            needed = max(length(figures(at)[number]) for at in near)
            columns.append(column._replace(width=max(least, needed)))
        longest = max(len(who.name) if who.name.isascii() else cell_len(who.name) for who in order)
        widths = Widths(max(len(who.tag) for who in order), 0, columns, width)
        while len(columns) > 1 and widths.remarks < min(longest, NARROWEST_NAME):
            columns.pop()
        return widths._replace(name=max(4, min(longest, WIDEST_NAME, widths.remarks)))

    def _scroll(self, height: int, at: int | None, size: Callable[[int], int]) -> None:
        """Past the foot it turns a whole page, so that most turns repaint only two rows."""
        order = self.state.order
        if at is not None:
            through = range(self._top, min(at + 2, len(order)))
            if at < self._top or len(through) > height or sum(map(size, through)) > height:
                self._top = at
        if self._top + height > len(order):
            last_page, used = len(order) - 1, size(len(order) - 1)
            while last_page and (used := used + size(last_page - 1)) <= height:
                last_page -= 1
            self._top = min(self._top, last_page)

    def _row(self, widths: Widths, figures: Figures, at: int) -> list[Cells]:
        state, who = self.state, self.state.order[at]
        up = who.id == state.board.game.turn
        mark, shade = (
            ("»", "lit")
            if who.id in state.lit
            else ("›", "selected")
            if who.id == state.selected_id
            else (" ", "")
        )
        initiative = "-" if who.initiative is None else str(who.initiative)
        line: Line = [
            Span("▶" if up else " ", "warn"),
            Span(f"{mark} ", "strong"),
            Span(who.tag, "key", widths.tag),
            Span(initiative, "" if who.present else "dim", -4),
            " ",
            Span(who.name, tracker.name_style(who), widths.name),
        ]
        cells = restyled(fit(line, MARKS + widths.tag + widths.name), "strong" * up)
        for column, figure in zip(widths.columns, figures(at), strict=False):  # Some may have gone.
            cells += fit([" ", *figure], column.width + 1)
        remarks = tracker.remarks(state.board, who)
        if cell_len(plain(remarks).rstrip()) < max(1, widths.remarks):
            rows = [cells + fit([" ", *remarks], widths.remarks)]
        else:
            under = wrap(remarks, widths.whole - INDENT, most=MOST_EXTRA_LINES)
            rows = [cells + fit([], widths.remarks), *(fit([], INDENT) + row for row in under)]
        if widths.remarks < 0:  # A tiny window: cut the row to the frame.
            rows = [fit([text for text, _ in row], widths.whole) for row in rows]
        return [restyled(row, shade) for row in rows]

    def move(self, by: int) -> None:
        ids = [who.id for who in self.state.order]
        if self.state.selected_id in ids:
            at = ids.index(self.state.selected_id) + by
            self.state.select(ids[max(0, min(at, len(ids) - 1))])

    def pick(self, y: int) -> None:
        if 1 <= y <= len(self._shown):
            self.state.select(self._shown[y - 1])
