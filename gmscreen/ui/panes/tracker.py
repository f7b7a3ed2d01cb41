"""The initiative tracker: one line a row. Only the rows in or near the view are worked out."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from rich.cells import cell_len

from gmscreen.game.combatant import Combatant
from gmscreen.rules.views import tracker
from gmscreen.rules.views.lines import Column, Line, Span, dim, plain, strong
from gmscreen.ui.canvas import TURN_MARK, more
from gmscreen.ui.cells import Cells, fit, length, restyled, spans_of, with_keys, wrap_all
from gmscreen.ui.changes import MEMBERS
from gmscreen.ui.layout import TRACKER
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.panes.tracker_row import change, fit_remarks, riding, with_short_bar
from gmscreen.ui.state import ScreenState

WIDEST_NAME, NARROWEST_NAME, SHORTEST_NAME = 32, 9, 6
MARKS = 6  # cells for the selection's mark, the initiative and the gaps
CHANGE = 3  # cells kept for a change, such as -12, after a column that shows a track
LEAST_REMARKS = 9  # cells: enough for a status and a count of the rest
TIGHT = 60  # below this width, bars are short and columns no wider than their figures
Figures = Callable[[int], list[Line]]  # what each column holds, for a combatant's id


class Widths(NamedTuple):
    tag: int
    name: int
    columns: list[Column]
    whole: int

    @property
    def remarks(self) -> int:
        columns = sum(each.width + 1 + CHANGE * bool(each.track) for each in self.columns)
        return self.whole - MARKS - self.tag - self.name - columns - 1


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
        id = next(iter(state.lit), state.follow)
        places = (at for at, who in enumerate(state.rows) if id in _ids(who))
        at = next(places, None)
        if at is not None and not self._top <= at < self._top + height - 1:
            self._top = at
        self._top = max(0, min(self._top, len(state.rows) - height))

    def _figures(self, tight: bool, id: int) -> list[Line]:
        board = self.state.board
        cells = [column.cell(board, board.game.combatants[id]) for column in board.system.columns]
        return [with_short_bar(cells[0]), *cells[1:]] if tight else cells

    def _measure(self, width: int, height: int, figures: Figures) -> Widths:
        """Figures get the room that they need, then names and remarks. The last columns may go."""
        board, rows = self.state.board, self.state.rows
        shown = rows[self._top : self._top + max(1, height)]
        columns = []
        for number, column in enumerate(board.system.columns):
            least = len(column.heading) if width < TIGHT or column.track else column.width
            needed = max(length(figures(who.id)[number]) for who in shown)
            columns.append(column._replace(width=max(least, needed)))
        longest = max(
            SHORTEST_NAME,
            *(len(who.name) if who.name.isascii() else cell_len(who.name) for who in rows),
        )
        widths = Widths(max(len(who.tag) for who in rows), 0, columns, width)
        least_name, for_remarks = min(longest, NARROWEST_NAME), max(LEAST_REMARKS, width // 4)
        while len(columns) > 1 and widths.remarks < least_name + (
            0 if columns[-1].track else LEAST_REMARKS
        ):
            columns.pop()
        if mounts := [(who, mount) for who in shown if (mount := self.state.mount_of(who))]:
            mounted = max(cell_len(who.name + riding(board, mount)) for who, mount in mounts)
            longest = max(longest, mounted) if mounted <= widths.remarks - for_remarks else longest
        name = min(longest, WIDEST_NAME, max(least_name, widths.remarks - for_remarks))
        return widths._replace(name=name)

    def _mark(self, id: int) -> tuple[str, str]:
        """The mark before a tag, and the name of the style that shades it."""
        if id in self.state.lit:
            return "»", "lit"
        return ("›", "selected") if id == self.state.selected_id else (" ", "")

    def _row(self, widths: Widths, who: Combatant, figures: list[Line]) -> Cells:
        turn, shade = self.state.board.game.turn, self._mark(who.id)[1]
        changes = dict(self.state.differences.get(who.id, {}))
        mount = self.state.mount_of(who)
        on = riding(self.state.board, mount) if mount else ""
        on = on if cell_len(who.name + on) <= widths.name else ""
        cells = restyled(self._start(widths, who, on), "strong" * (who.id == turn))
        for number, (column, figure) in enumerate(zip(widths.columns, figures, strict=False)):
            track = MEMBERS if who.is_group and number == 0 else column.track
            size = 1 + column.width + CHANGE * bool(column.track)
            line = [" ", *figure]
            if column.track and (by := changes.get(track)) and length([*line, f" {by:+}"]) <= size:
                line += [" ", change(changes.pop(track), rising=column.rising)]
            cells += fit(line, size)
        cells = restyled(cells + fit([], 1), shade)
        cells += self._ending(who, changes, widths.remarks, named=bool(on))
        if widths.remarks < 0:  # A tiny window: cut the row to the frame.
            cells = fit([text for text, _ in cells], widths.whole)
        return (TURN_MARK, *cells) if turn in _ids(who) else cells

    def _start(self, widths: Widths, who: Combatant, on: str) -> Cells:
        line = [
            Span(self._mark(who.id)[0], "strong"),
            Span(who.tag, "key", widths.tag + 1),
            Span("-" if who.initiative is None else str(who.initiative), "dim", -3),
            Span(" "),
            Span(who.name, tracker.name_style(who), 0 if on else widths.name),
            dim(on),
        ]
        return fit(line, MARKS + widths.tag + widths.name)

    def _ending(self, who: Combatant, changes: dict[str, int], room: int, *, named: bool) -> Cells:
        """Changes that no column showed, then the mount, then the remarks."""
        board, shade = self.state.board, self._mark(who.id)[1]
        remarks = tracker.remarks(board, who)
        changed: Line = [strong(f"{by:+} {name}".rstrip() + " ") for name, by in changes.items()]
        parts = [(changed, shade)] if changes else []
        if mount := self.state.mount_of(who):
            figure = self._mount(mount)
            on = [dim("on ")] * (not named and length(figure) + 3 <= room)
            parts.append(([*on, *figure], self._mark(mount.id)[1] or shade))
            its = [span for span in spans_of(tracker.remarks(board, mount)) if span.style != "dim"]
            remarks = [*remarks, *(span._replace(text=f"{mount.tag} {span.text}") for span in its)]
        cells: Cells = ()
        kept = 0 if who.status == "up" else LEAST_REMARKS  # A status always shows.
        for line, style in parts:
            size = max(0, min(room - kept, length(line)))
            cells += restyled(fit(line, size), style)
            room -= size
        return cells + restyled(fit(fit_remarks(remarks, room), room), shade)

    def _mount(self, mount: Combatant) -> Line:
        """`h 12/12`, for its rider's row."""
        board, mark = self.state.board, self._mark(mount.id)[0]
        column = max(board.system.columns, key=lambda each: bool(each.track))
        by = self.state.differences.get(mount.id, {}).get(column.track)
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
        if self.state.selected_id in ids:
            at = ids.index(self.state.selected_id) + by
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
