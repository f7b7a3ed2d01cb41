"""The initiative tracker. Only the rows in view are worked out."""

from rich.cells import cell_len

from gmscreen.game.combatant import Combatant
from gmscreen.rules.views import tracker
from gmscreen.rules.views.lines import Column, Span, dim, plain
from gmscreen.ui.cells import Cells, fit, restyled, with_keys, wrap, wrap_all
from gmscreen.ui.desk import TRACKER, Desk
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.sheet import more

WIDEST_NAME, NARROWEST_NAME = 22, 9
MOST_EXTRA_LINES = 2  # of remarks that do not fit beside a row


class Tracker(PaneWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__(TRACKER, desk, "tracker")
        self._top = 0
        self._shown: list[int] = []  # the combatant on each line

    def draw(self) -> None:
        (width, height), order = self.inside, self.desk.order
        title = f"{self.desk.keys.labels.get('pane-1', '')} Initiative"
        if not order:
            lines = (with_keys(line, self.desk.keys.labels) for line in tracker.EMPTY)
            self._shown = []
            self.show_framed(title, wrap_all(lines, width), active=self.is_active)
            return
        self._measure(width)
        rows, last = self._in_view(max(1, height - 1))
        head = [dim("", 3 + self._tag_width), dim("Init", -4), " ", dim("Name", self._name_width)]
        head += [dim(f" {column.heading}", column.width + 1) for column in self._columns]
        note = more(self._top, len(order) - last - 1)
        self.show_framed(title, [fit(head, width), *rows], active=self.is_active, note=note)

    def _measure(self, width: int) -> None:
        """Names get the room that they need; if it runs short, the last columns go."""
        order = self.desk.order
        self._tag_width = max(len(who.tag) for who in order) - 1
        self._columns: list[Column] = list(self.desk.board.system.columns)
        while True:
            room = width - 8 - self._tag_width - sum(column.width + 1 for column in self._columns)
            if room >= NARROWEST_NAME or len(self._columns) < 2:
                break
            self._columns.pop()
        longest = max(len(who.name) if who.name.isascii() else cell_len(who.name) for who in order)
        self._name_width = max(4, min(max(longest, NARROWEST_NAME), WIDEST_NAME, room))
        self._spare = room - self._name_width - 1

    def _in_view(self, height: int) -> tuple[list[Cells], int]:
        desk, order = self.desk, self.desk.order
        wanted = next(iter(desk.lit), desk.follow)
        at = next((at for at, who in enumerate(order) if who.id == wanted), None)
        drawn: dict[int, list[Cells]] = {}

        def lines(index: int) -> list[Cells]:
            return drawn.get(index) or drawn.setdefault(index, self._row(order[index]))

        def top_showing(index: int) -> int:
            used = len(lines(index))
            while index and (used := used + len(lines(index - 1))) <= height:
                index -= 1
            return index

        if at is not None and at < self._top:
            self._top = at
        elif at is not None:
            # Past the foot it turns a page, so that most turns repaint only two rows.
            ahead = min(at + 1, len(order) - 1)
            if (
                ahead - self._top >= height
                or sum(len(lines(i)) for i in range(self._top, ahead + 1)) > height
            ):
                self._top = at
        if self._top + height > len(order):
            self._top = min(self._top, top_showing(len(order) - 1))
        rows: list[Cells] = []
        self._shown, index = [], self._top
        while index < len(order) and len(rows) < height:
            rows += lines(index)
            self._shown += [order[index].id] * len(lines(index))
            index += 1
        return rows, index - 1

    def _row(self, who: Combatant) -> list[Cells]:
        desk, width = self.desk, self.inside[0]
        up, selected, lit = (
            who.id == desk.board.game.turn,
            who.id == desk.selected_id,
            who.id in desk.lit,
        )
        initiative = "-" if who.initiative is None else str(who.initiative)
        cells = fit(
            [
                Span("▶" if up else " ", "warn"),
                Span("»" if lit else "›" if selected else " ", "strong"),
                Span(who.tag, "key", self._tag_width + 1),
                Span(initiative, "" if who.present else "dim", -4),
                " ",
                Span(who.name, tracker.name_style(who), self._name_width),
            ],
            8 + self._tag_width + self._name_width,
        )
        cells = restyled(cells, "strong") if up else cells
        for column in self._columns:
            cells += fit([" ", *column.cell(desk.board, who)], column.width + 1)
        remarks = tracker.remarks(desk.board, who)
        if cell_len(plain(remarks).rstrip()) <= max(0, self._spare):
            rows = [cells + fit([" ", *remarks], self._spare + 1)]
        else:
            under = wrap(remarks, width - 8)[:MOST_EXTRA_LINES]
            rows = [cells + fit([], self._spare + 1), *(fit([], 8) + row for row in under)]
        if self._spare < -1:  # A tiny window: cut the row to the frame.
            rows = [fit([Span(text, "") for text, _ in row], width) for row in rows]
        return (
            [restyled(row, "lit" if lit else "selected") for row in rows]
            if lit or selected
            else rows
        )

    def move(self, by: int) -> None:
        ids = [who.id for who in self.desk.order]
        if self.desk.selected_id in ids:
            at = ids.index(self.desk.selected_id) + by
            self.desk.select(ids[max(0, min(at, len(ids) - 1))])

    def pick(self, y: int) -> None:
        if 1 <= y <= len(self._shown):
            self.desk.select(self._shown[y - 1])
