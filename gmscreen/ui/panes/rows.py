"""Panes 2 to 5: whatever view the system puts there, with a row selected."""

from itertools import zip_longest

from gmscreen.rules.core.contract import Pane
from gmscreen.rules.views.lines import STRETCH, Card, Line, Row, Span, View, dim, strong
from gmscreen.rules.views.panes import panes_of
from gmscreen.ui.canvas import MARGINS, POINTER, more, window
from gmscreen.ui.cells import (
    Cells,
    fit,
    full_length,
    length,
    restyled,
    spans_of,
    up_to,
    with_keys,
    wrap,
    wrap_all,
)
from gmscreen.ui.layout import CHASE, EVENTS, FRAME, HAZARDS, MOOKS, Want
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.state import ScreenState

LEAST_WIDTHS = {MOOKS: 23, CHASE: 23, HAZARDS: 27, EVENTS: 21}
COMPACT = 46  # cells of a row, past which it spreads only if it must
WIDEST_LEAST = 52  # that any pane insists on
LEAST_NAME = 16  # cells of a name, for which spare spans give way
CARD_WIDTH, WIDEST_CARD = 40, 90  # of the card in a zoomed pane
MOST_MEASURED = 100  # rows
NOTE_LINES = 2  # kept for the selected row's note


class RowsPane(PaneWidget):
    def __init__(self, number: int, state: ScreenState) -> None:
        super().__init__(number, state, f"pane-{number}")
        self.title = self.pane.title
        self.want = Want(LEAST_WIDTHS[number])
        self._view = View()
        self._widths = _widths(self._view)  # least and whole, by the last rank kept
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
        """Enter's, then the selected row's, and then the pane's."""
        keys, shared = self.state.keys.keys, self._view.acts
        first = {name: line for name, line in shared.items() if keys.get(name) == "enter"}
        own = first | (self.row.acts if self.row else {})
        return own | {name: line for name, line in shared.items() if name not in own}

    def refresh_view(self) -> None:
        """Read the view again. A new first row, such as a hazard in force, takes the selection."""
        old, chosen, was_busy = self._view.rows, self.row, self._view.busy
        self._view = self.pane.view(self.state.board, self.state.selected)
        rows, self._widths = self._view.rows, _widths(self._view)
        marks, idle = [(row.value, row.who) for row in rows], rows[self._view.busy :]
        known = [row.value for row in old[: was_busy + 1]]
        has_begun = (
            chosen
            and (chosen.value, chosen.who) in marks[: self._view.busy]
            and chosen not in old[:was_busy]
        )
        if not (old and rows) or (rows[0].value and rows[0].value != old[0].value):
            self._at = 0
        elif idle and idle[0].value not in known and not has_begun:
            self._at = self._view.busy  # such as a new scene's table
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
        height = FRAME + _height(view) + NOTE_LINES * any(row.note for row in view.rows)
        height = (
            self.want.height if height <= self.want.height else height + (0 if view.busy else 2)
        )
        if not self.pane.is_map:
            busy, whole = _busy_lines(view), self._widths[max(self._widths)][1] + MARGINS
            rows = FRAME + len(view.head) + max(busy, len(view.rows[0].lines))
            width = max(
                width,
                len(self.label) + 2 * MARGINS - 2,
                min(self._widths[0][0] + MARGINS, WIDEST_LEAST),
            )
            return Want(width, height, row_height=rows, full_width=whole, busy=bool(busy))
        width = max(self.want.width, *(length(line) + MARGINS for line in view.head))
        return Want(width, height, FRAME + len(view.head))

    def summary(self) -> Line:
        """What is going on in it; or how many rows it holds, or the key that fills it."""
        first = spans_of(self._view.rows[0].lines[0])[:2] if self._view.busy else []
        if name := next((span.text for span in first if span.width == STRETCH), ""):
            return [Span(name, "warn")]
        if self._view.rows:
            return [f"({len(self._view.rows)})"]
        keys = [span for line in self._view.foot for span in spans_of(line) if span.style == "key"]
        if not keys:
            return [dim("none")]
        none = dim("none · " if self.room.width > 22 else "")
        return [none, *with_keys(keys[:1], self.state.keys.labels), dim(" adds")]

    def draw(self) -> None:
        (width, height), view = self.inside, self._view
        card = self.card() if self.state.focus.zoomed and not self.pane.is_map else None
        cells = self._with_card(card, width, height) if card else self._listed(width, height)
        seen = [at for at in self._shown if at >= 0]
        note = more(seen[0], len(view.rows) - seen[-1] - 1) if seen else ""
        if len(cells) > height and card:
            note = f"{note}  press {self.state.keys.labels.get('card', '')} for more".strip()
        self.show_framed(self.label, cells, active=self.is_active, note=note)

    def _with_card(self, card: Card, width: int, height: int) -> list[Cells]:
        """Beside the rows if there is room, and otherwise under them."""
        keys, left = self.state.keys.labels, max(self._widths[max(self._widths)][1], CARD_WIDTH)
        lines = [[strong(card.title)], *(with_keys(it, keys) for it in card.lines[:height])]
        if left + CARD_WIDTH + 3 > width:
            text = wrap_all(lines, min(width, WIDEST_CARD))
            text = [line + fit([], width - WIDEST_CARD) for line in text]
            top = min(
                _height(self._view),
                max(
                    height // 3,
                    _busy_lines(self._view) + len(self._view.head),
                    height - len(text) - 1,
                ),
            )
            top = min(top, height)
            return [*self._listed(width, top, note=False), fit([dim("─" * width)], width), *text]
        right = width - left - 3
        text = [
            it + fit([], right - WIDEST_CARD) for it in wrap_all(lines, min(right, WIDEST_CARD))
        ]
        rows = self._listed(left, height, note=False)
        pairs = zip_longest(rows, text, fillvalue=fit([], right))
        return [(*row, (" │ ", "frame"), *beside) for row, beside in pairs]

    def _listed(self, width: int, height: int, *, note: bool = True) -> list[Cells]:
        view, keys = self._view, self.state.keys.labels
        head = [self._fit(line, width) for line in view.head]
        owners = [at for at, row in enumerate(view.rows) for _ in row.lines]
        # The foot gives way to the selected row and a few more. The note gives way to more still.
        least = min(len(owners), max(3, _busy_lines(view), len(self.row.lines) if self.row else 0))
        foot: list[Cells] = []
        for line in view.foot:
            spare = max(0, height - len(head) - least - len(foot))
            foot += wrap(with_keys(line, keys), width, most=spare)
        if note and self.row and self.row.note:
            spare = height - len(head) - max(least, min(len(owners), 6)) - len(foot)
            foot[:0] = wrap([dim(self.row.note)], width, most=max(0, spare))
        room = height - len(head) - len(foot)
        first = owners.index(self._at) if self._at in owners else 0
        self._top = window(len(owners), room, self._top, first, first + owners.count(self._at) - 1)
        if not self.is_active and self._at >= view.busy > 0:  # What is going on matters more.
            self._top = 0
        seen = owners[self._top : self._top + max(0, room)]
        body = [
            self._line(at, self._top + y - owners.index(at), width) for y, at in enumerate(seen)
        ]
        gap = [fit([], width)] * (room - len(body)) if view.rows else []
        self._shown = [-1] * len(head) + seen
        return [*head, *body, *gap, *foot]

    def _fit(self, line: Line, width: int) -> Cells:
        """A narrow pane leaves out what it can spare. In a wide one, figures stay near names."""
        rank = max((at for at, (least, _) in self._widths.items() if least <= width), default=0)
        used = min(width, max(COMPACT, self._widths[rank][1] + 2))
        kept = with_keys(up_to(rank, line), self.state.keys.labels)
        return fit(kept, used) + fit([], width - used)

    def _line(self, at: int, number: int, width: int) -> Cells:
        row = self._view.rows[at]
        cells = self._fit((row.drawn() if row.drawn else row.lines)[number], width)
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


def _height(view: View) -> int:
    return len(view.head) + sum(len(row.lines) for row in view.rows) + len(view.foot)


def _busy_lines(view: View) -> int:
    return sum(len(row.lines) for row in view.rows[: view.busy])


def _widths(view: View) -> dict[int, tuple[int, int]]:
    lines = [*view.head, *(line for row in view.rows[:MOST_MEASURED] for line in row.lines)]
    ranks = {0, *(span.spare for line in lines for span in line if isinstance(span, Span))}
    found = {}
    for rank in ranks:
        sizes = [(length(it), full_length(it)) for it in (up_to(rank, line) for line in lines)]
        least = max((min(whole, bare + LEAST_NAME) for bare, whole in sizes), default=0)
        found[rank] = least, max((whole for _, whole in sizes), default=0)
    return found
