"""The initiative tracker: one line a row. Only the rows in or near the view are worked out."""

from collections.abc import Callable
from functools import cache, partial

from rich.cells import cell_len

from gmscreen.game.combatant import Combatant
from gmscreen.rules.views import tracker
from gmscreen.rules.views.lines import Line, Span, plain
from gmscreen.ui.canvas import TURN_MARK, more
from gmscreen.ui.cells import Cells, length, spans_of, with_keys, wrap_all
from gmscreen.ui.layout import TRACKER
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.panes.tracker_row import (
    CHANGE,
    LEAST_REMARKS,
    MARKS,
    TrackerRow,
    Widths,
    change,
    draw_row,
    riding,
    with_short_bar,
)
from gmscreen.ui.state import ScreenState

WIDEST_NAME, NARROWEST_NAME, SHORTEST_NAME = 32, 9, 6
TIGHT = 60  # below this width, bars are short and columns no wider than their figures
Figures = Callable[[int], list[Line]]  # what each column holds, for a combatant's id


class Tracker(PaneWidget):
    title = "Initiative"

    def __init__(self, state: ScreenState) -> None:
        super().__init__(TRACKER, state, "tracker")
        self._top = 0

    def draw(self) -> None:
        (width, height), rows = self.inside, self.state.rows
        if not rows:
            lines = (with_keys(line, self.state.keys.labels) for line in tracker.EMPTY)
            self.show_framed(self.label, wrap_all(lines, width), active=self.is_active)
            return
        self._scroll(max(1, height))
        figures = cache(partial(self._figures, width < TIGHT))
        widths = self._measure(width, height, figures)
        self.show_framed(
            self.label,
            [self._row(widths, who, figures(who.id)) for who in rows[self._top :][:height]],
            active=self.is_active,
            note=more(self._top, len(rows) - self._top - height),
            headings=_headings(widths),
        )

    def _scroll(self, height: int) -> None:
        """Past the foot it turns a whole page, so that most turns repaint only two rows."""
        state = self.state
        id = next(iter(state.typing.lit), state.selection.follow)
        places = (at for at, who in enumerate(state.rows) if id in _ids(who))
        at = next(places, None)
        if at is not None and not self._top <= at < self._top + height - 1:
            self._top = at
        self._top = max(0, min(self._top, len(state.rows) - height))

    def _figures(self, tight: bool, id: int) -> list[Line]:
        board = self.state.board
        cells = [
            column.cell(board, board.game.combatants[id]) for column in board.system.display.columns
        ]
        return [with_short_bar(cells[0]), *cells[1:]] if tight else cells

    def _measure(self, width: int, height: int, figures: Figures) -> Widths:
        """Figures get the room that they need, then names and remarks. The last columns may go."""
        board, rows = self.state.board, self.state.rows
        shown = rows[self._top : self._top + max(1, height)]
        columns = []
        for number, column in enumerate(board.system.display.columns):
            least = len(column.heading) if width < TIGHT or column.track else column.width
            needed = max(length(figures(who.id)[number]) for who in shown)
            columns.append(column._replace(width=max(least, needed)))
        longest = max(
            SHORTEST_NAME,
            *(len(who.name) if who.name.isascii() else cell_len(who.name) for who in rows),
        )
        widths = Widths(max(len(who.tag) for who in rows), 0, tuple(columns), width)
        least_name, for_remarks = min(longest, NARROWEST_NAME), max(LEAST_REMARKS, width // 4)
        while len(widths.columns) > 1 and widths.remarks < least_name + (
            0 if widths.columns[-1].track else LEAST_REMARKS
        ):
            widths = widths._replace(columns=widths.columns[:-1])
        if mounts := [(who, mount) for who in shown if (mount := self.state.mount_of(who))]:
            mounted = max(cell_len(who.name + riding(board, mount)) for who, mount in mounts)
            longest = max(longest, mounted) if mounted <= widths.remarks - for_remarks else longest
        name = min(longest, WIDEST_NAME, max(least_name, widths.remarks - for_remarks))
        return widths._replace(name=name)

    def _mark(self, id: int) -> tuple[str, str]:
        """The mark before a tag, and the name of the style that shades it."""
        if id in self.state.typing.lit:
            return "»", "lit"
        return ("›", "selected") if id == self.state.selection.id else (" ", "")

    def _row(self, widths: Widths, who: Combatant, figures: list[Line]) -> Cells:
        board, turn = self.state.board, self.state.board.game.turn
        mark, shade = self._mark(who.id)
        row = TrackerRow(
            mark=mark,
            shade=shade,
            tag=who.tag,
            initiative=tracker.initiative(board, who),
            name=Span(who.name, tracker.name_style(who)),
            is_up=who.id == turn,
            is_group=who.is_group,
            has_status=who.status != "up",
            figures=tuple(map(tuple, figures)),
            changes=tuple(self.state.last.differences.get(who.id, {}).items()),
            remarks=tuple(tracker.remarks(board, who)),
            has_news=who.kind == "pc" and who.id in self.state.unsent,
        )
        if mount := self.state.mount_of(who):
            its = [span for span in spans_of(tracker.remarks(board, mount)) if span.style != "dim"]
            row = row._replace(
                riding=riding(board, mount),
                mount=tuple(self._mount(mount)),
                mount_shade=self._mark(mount.id)[1],
                remarks=(*row.remarks, *(s._replace(text=f"{mount.tag} {s.text}") for s in its)),
            )
        cells = draw_row(row, widths)
        return (TURN_MARK, *cells) if turn in _ids(who) else cells

    def _mount(self, mount: Combatant) -> Line:
        """`h 12/12`, for its rider's row."""
        board, mark = self.state.board, self._mark(mount.id)[0]
        column = max(board.system.display.columns, key=lambda each: bool(each.track))
        by = self.state.last.differences.get(mount.id, {}).get(column.track)
        figure = plain(column.cell(board, mount)).strip("▆▁●○ ")
        line: Line = [
            Span(mark.strip(), "strong"),
            Span(mount.tag, "key"),
            f" {figure} ",
        ]
        return [*line, change(by, rising=column.rising), " "] if by else line

    def move(self, by: int) -> None:
        """A mount is the stop after its rider."""
        ids = list(dict.fromkeys(id for who in self.state.rows for id in _ids(who)))
        if self.state.selection.id in ids:
            at = ids.index(self.state.selection.id) + by
            self.state.select(ids[max(0, min(at, len(ids) - 1))])

    def pick(self, y: int) -> None:
        if 0 <= y < min(self.inside[1], len(self.state.rows) - self._top):
            self.state.select(self.state.rows[self._top + y].id)


def _ids(row: Combatant) -> tuple[int, ...]:
    return (row.id, row.mount) if row.mount and row.present else (row.id,)


def _headings(widths: Widths) -> list[tuple[int, str]]:
    """Each column's heading, and how far inside the frame it starts."""
    found, x = [], MARKS + widths.tag + widths.name + 1
    for column in widths.columns:
        heading = column.heading.lstrip()
        found.append((x + len(column.heading) - len(heading), heading))
        x += 1 + column.width + CHANGE * bool(column.track)
    return found
