"""Panes 2 to 5: whatever view the system puts there, with a row selected."""

from gmscreen.rules.core.contract import Pane
from gmscreen.rules.views.lines import Card, Line, Row, View, dim
from gmscreen.rules.views.panes import panes_of
from gmscreen.ui.canvas import MARGINS, POINTER, more, window
from gmscreen.ui.cells import Cells, fit, full_length, length, restyled, spans_of, with_keys, wrap
from gmscreen.ui.layout import CHASE, EVENTS, FRAME, HAZARDS, MOOKS, Want
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.state import ScreenState

LEAST_WIDTHS = {MOOKS: 23, CHASE: 23, HAZARDS: 27, EVENTS: 21}
COMPACT = 46  # cells of a row, past which it spreads only if it must
NOTE_LINES = 2  # kept for the selected row's note


class RowsPane(PaneWidget):
    def __init__(self, number: int, state: ScreenState) -> None:
        super().__init__(number, state, f"pane-{number}")
        self.title = self.pane.title
        self.want = Want(LEAST_WIDTHS[number])
        self._view = View()
        self._widest: int | None = None  # of the view's lines, once it has been needed
        self._at = self._top = 0
        self._shown: list[int] = []  # the row on each line

    @property
    def pane(self) -> Pane:
        return panes_of(self.state.board.system)[self.number]

    @property
    def row(self) -> Row | None:
        return self._view.rows[self._at] if self._view.rows else None

    @property
    def label(self) -> str:
        return " · ".join(filter(None, (super().label, self._view.caption)))

    @property
    def acts(self) -> dict[str, str]:
        """The selected row's, and then the pane's."""
        own = self.row.acts if self.row else {}
        return own | {name: line for name, line in self._view.acts.items() if name not in own}

    def refresh_view(self) -> None:
        """Read the view again. A new first row, such as the newest chase, takes the selection."""
        old, chosen = self._view.rows, self.row
        self._view = self.pane.view(self.state.board, self.state.selected)
        rows, self._widest = self._view.rows, None
        marks = [(row.value, row.who) for row in rows]
        if not (old and rows) or (rows[0].value and rows[0].value != old[0].value):
            self._at = 0
        elif chosen and (chosen.value or chosen.who) and (chosen.value, chosen.who) in marks:
            self._at = marks.index((chosen.value, chosen.who))
        if (
            on := [at for at, row in enumerate(rows) if row.who == self.state.selection.id]
        ) and rows[on[0]].who:
            self._at = self._at if self._at in on else on[0]
        self._at = max(0, min(self._at, len(rows) - 1))
        self.state.selection.values[self.number] = self.row.value if self.row else ""
        self.want = self._measure()

    def _measure(self) -> Want:
        """A pane never asks for less than before until it empties, so the layout stays still."""
        view, width = self._view, LEAST_WIDTHS[self.number]
        if not view.rows:
            return Want(width)
        lines = len(view.head) + sum(len(row.lines) for row in view.rows) + len(view.foot)
        height = FRAME + lines + NOTE_LINES * any(row.note for row in view.rows)
        height = self.want.height if height <= self.want.height else height + 2
        if not self.pane.is_map:
            return Want(width, height, row_height=FRAME + len(view.rows[0].lines))
        width = max(self.want.width, *(length(line) + MARGINS for line in view.head))
        return Want(width, height, FRAME + len(view.head))

    def summary(self) -> Line:
        """How many rows it holds, or the key that fills it."""
        if self._view.rows:
            return [f"({len(self._view.rows)})"]
        keys = [span for line in self._view.foot for span in spans_of(line) if span.style == "key"]
        if not keys:
            return [dim("none")]
        none = dim("none · " if self.room.width > 22 else "")
        return [none, *with_keys(keys[:1], self.state.keys.labels), dim(" adds")]

    def draw(self) -> None:
        (width, height), view, keys = self.inside, self._view, self.state.keys.labels
        head = [self._fit(line, width) for line in view.head]
        owners = [at for at, row in enumerate(view.rows) for _ in row.lines]
        # The foot gives way to the selected row and a few more. The note gives way to more still.
        least = min(len(owners), max(3, len(self.row.lines) if self.row else 0))
        foot: list[Cells] = []
        for line in view.foot:
            spare = max(0, height - len(head) - least - len(foot))
            foot += wrap(with_keys(line, keys), width, most=spare)
        if self.row and self.row.note:
            spare = height - len(head) - max(least, min(len(owners), 6)) - len(foot)
            foot[:0] = wrap([dim(self.row.note)], width, most=max(0, spare))
        room = height - len(head) - len(foot)
        first = owners.index(self._at) if self._at in owners else 0
        self._top = window(len(owners), room, self._top, first, first + owners.count(self._at) - 1)
        seen = owners[self._top : self._top + max(0, room)]
        body = [
            self._line(at, self._top + y - owners.index(at), width) for y, at in enumerate(seen)
        ]
        gap = [fit([], width)] * (room - len(body)) if view.rows else []
        self._shown = [-1] * len(head) + seen
        note = more(seen[0], len(view.rows) - seen[-1] - 1) if seen else ""
        self.show_framed(self.label, [*head, *body, *gap, *foot], active=self.is_active, note=note)

    def _fit(self, line: Line, width: int) -> Cells:
        """In a wide pane, figures stay near their names."""
        if width > COMPACT and self._widest is None:
            lines = [*self._view.head, *(line for row in self._view.rows for line in row.lines)]
            self._widest = max(map(full_length, lines), default=0) + 2
        used = min(width, max(COMPACT, self._widest or 0))
        return fit(with_keys(line, self.state.keys.labels), used) + fit([], width - used)

    def _line(self, at: int, number: int, width: int) -> Cells:
        cells = self._fit(self._view.rows[at].lines[number], width)
        if at != self._at or number or len(self._view.rows) < 2:
            return cells
        return (POINTER, *restyled(cells, "selected" if self.is_active else "band"))

    def move(self, by: int) -> None:
        self._choose(self._at + by)

    def pick(self, y: int) -> None:
        if 0 <= y < len(self._shown) and self._shown[y] >= 0:
            self._choose(self._shown[y])

    def _choose(self, at: int) -> None:
        self._at = max(0, min(at, len(self._view.rows) - 1))
        if self.row:
            self.state.selection.values[self.number] = self.row.value
            self.state.select(self.row.who)

    def card(self) -> Card | None:
        return self.row.card() if self.row and self.row.card else None
