"""The initiative tracker: one line a row. Only the rows in or near the view are worked out."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Column
from gmscreen.rules.core.idle import next_up
from gmscreen.rules.views import tracker
from gmscreen.rules.views.cards import skill_list
from gmscreen.rules.views.lines import BAR, Line, Span, dim, plain
from gmscreen.ui.canvas import NEXT_MARK, TURN_MARK, more
from gmscreen.ui.cells import Cells, fit, length, spans_of, up_to, with_keys, wrap_all
from gmscreen.ui.layout import TRACKER
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.panes.tracker_row import (
    CHANGE,
    INITIATIVE,
    LEAST_REMARKS,
    MARKS,
    TrackerRow,
    Widths,
    change,
    draw_row,
    folded_line,
    riding,
    with_bar,
)
from gmscreen.ui.state import ScreenState

WIDEST_NAME, NARROWEST_NAME, SHORTEST_NAME = 32, 9, 6
TIGHT = 60  # below this width, bars are short and columns no wider than their figures
SHORT_BAR, SHORTEST_STATUS = 4, 7
Figures = dict[int, list[Line]]  # what each column holds, by a combatant's id


class Tracker(PaneWidget):
    title = "Initiative"

    def __init__(self, state: ScreenState) -> None:
        super().__init__(TRACKER, state, "tracker")
        self._top = 0
        self._entries: list[tracker.Entry] = []
        self._inputs: object = None
        self._tags = self._names = self._initiatives = 0  # the width of each

    @property
    def entries(self) -> list[tracker.Entry]:
        """A row that has just fallen folds away with the next command. Zoomed, none does."""
        state = self.state
        if (inputs := (state.changes, state.focus.zoomed)) != self._inputs:
            folded = set() if state.focus.zoomed else state.aside - state.last.touched
            self._inputs, self._entries = inputs, tracker.entries(state.board, state.order, folded)
            rows = [it for it in self._entries if isinstance(it, Combatant)]
            names = (len(it.name) if it.name.isascii() else cell_len(it.name) for it in rows)
            self._names = max(names, default=0)
            self._tags = max((len(it.tag) for it in rows), default=0)
            numbers = (len(str(it.initiative)) + 1 for it in rows if it.initiative is not None)
            self._initiatives = max(INITIATIVE, most) if (most := max(numbers, default=0)) else 0
        return self._entries

    def draw(self) -> None:
        (width, height), entries, state = self.inside, self.entries, self.state
        self.title = "Spotlight" if state.board.system.turns.spotlight else Tracker.title
        if not entries:
            lines = (with_keys(line, state.keys.labels) for line in tracker.EMPTY)
            self.show_framed(self.label, wrap_all(lines, width), active=self.is_active)
            return
        self._scroll(max(1, height))
        shown = entries[self._top : self._top + max(1, height)]
        rows = [it for it in shown if isinstance(it, Combatant)]
        widths, figures = self._measure(width, rows)
        remarks = self._remarks(rows, widths.remarks)
        jumps = state.board.system.turns.spotlight or any(isinstance(it, str) for it in entries)
        following = next_up(state.board, state.order) if jumps else None
        drawn = []
        for entry in shown:
            if isinstance(entry, str):
                drawn.append(fit([dim(f" ─ {entry} ─")], width))
            elif isinstance(entry, list):
                marks = {it.id: mark for it in entry if (mark := self._mark(it.id))[1]}
                drawn.append(folded_line(entry, marks, width))
            else:
                cells = self._row(widths, entry, figures[entry.id], remarks[entry.id])
                is_up = state.board.game.turn in _ids(entry)
                margin = (TURN_MARK,) if is_up else (NEXT_MARK,) if entry is following else ()
                drawn.append((*margin, *cells))
        note = more(self._top, len(entries) - self._top - height)
        headings = _headings(widths)
        dropped = len(state.board.columns()) - len(widths.columns)
        if dropped and state.board.system.source:  # The GM has asked for them.
            said, (x, last) = f"+{dropped} on card", headings[-1]
            if x + cell_len(last) + len(said) + 4 > width:
                note = f"{note}  {said}".lstrip()
            else:
                headings.append((width - len(said) - 1, said))
        self.show_framed(self.label, drawn, active=self.is_active, note=note, headings=headings)

    def _scroll(self, height: int) -> None:
        """Past the foot it turns a whole page, so that most turns repaint only two rows."""
        entries, id = self.entries, next(iter(self.state.typing.lit), self.state.selection.follow)
        at = next((at for at, entry in enumerate(entries) if id in _ids(entry)), None)
        if at is not None and not self._top <= at < self._top + height - 1:
            self._top = at
        if at == self._top > 0 and height > 2 and isinstance(entries[self._top - 1], str):
            self._top -= 1
        self._top = max(0, min(self._top, len(entries) - height))

    def _measure(self, width: int, rows: list[Combatant]) -> tuple[Widths, Figures]:
        """Figures get the room that they need, then names and remarks."""
        board, lead = self.state.board, self._tags + self._initiatives
        shortest = SHORTEST_NAME + (0 if self._initiatives else INITIATIVE)  # It clears the title.
        longest, columns = max(self._names, shortest), board.columns()
        least_name, for_remarks = min(longest, NARROWEST_NAME), max(LEAST_REMARKS, width // 4)
        whole = {who.id: [column.cell(board, who) for column in columns] for who in rows}
        pressing = any(who.status != "up" or who.effects for who in rows)
        is_dire = any(who.status in ("dying", "down") for who in rows)
        for count, bar, least, rank in _narrowings(columns, width, pressing=is_dire):
            figures = {
                id: [up_to(rank, it if bar == BAR else with_bar(it, bar)) for it in cells]
                for id, cells in whole.items()
            }
            fitted = []
            for at, column in enumerate(columns[:count]):
                usual = len(column.heading) if width < TIGHT or column.track else column.width
                usual -= CHANGE if column.track else 0  # A heading may overhang.
                needed = max((length(each[at]) for each in figures.values()), default=0)
                fitted.append(column._replace(width=max(usual, needed)))
            widths = Widths(lead, 0, tuple(fitted), width)
            if widths.remarks >= least_name + least:
                break
        if mounts := [(who, mount) for who in rows if (mount := self.state.mount_of(who))]:
            mounted = max(cell_len(who.name + riding(board, mount)) for who, mount in mounts)
            longest = max(longest, mounted) if mounted <= widths.remarks - for_remarks else longest
        if pressing:
            least_name = max(SHORTEST_NAME, min(least_name, widths.remarks - SHORTEST_STATUS))
        name = min(longest, WIDEST_NAME, max(least_name, widths.remarks - for_remarks))
        return widths._replace(name=name), figures

    def _remarks(self, rows: list[Combatant], room: int) -> dict[int, Line]:
        """Between fights the party's skills follow, if there is room for all of them."""
        board = self.state.board
        found = {who.id: tracker.remarks(board, who) for who in rows}
        party = [who for who in rows if who.side == "party" and who.skills and not board.game.round]
        longer: dict[int, Line] = {it.id: [*found[it.id], dim(skill_list(it))] for it in party}
        needed = (length(line) + len(", ") * (len(line) - 1) for line in longer.values())
        fits = all(each <= room for each in needed) and not any(who.mount for who in party)
        return found | longer if fits else found

    def _mark(self, id: int) -> tuple[str, str]:
        """The mark before a tag, and the name of the style that shades it."""
        if id in self.state.typing.lit:
            return "»", "lit"
        return ("›", "selected") if id == self.state.selection.id else (" ", "")

    def _row(self, widths: Widths, who: Combatant, figures: list[Line], remarks: Line) -> Cells:
        board, turn = self.state.board, self.state.board.game.turn
        mark, shade = self._mark(who.id)
        row = TrackerRow(
            mark=mark,
            shade=shade,
            tag=who.tag,
            initiative=tracker.initiative(board, who) if self._initiatives else "",
            name=Span(who.name, tracker.name_style(who)),
            is_up=who.id == turn,
            is_group=who.is_group,
            has_status=who.status != "up",
            figures=tuple(map(tuple, figures)),
            changes=tuple(self.state.last.differences.get(who.id, {}).items()),
            remarks=tuple(remarks),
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
        return draw_row(row, widths)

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
        ids = list(dict.fromkeys(id for entry in self.entries for id in _ids(entry)))
        if self.state.selection.id in ids:
            at = ids.index(self.state.selection.id) + by
            self.state.select(ids[max(0, min(at, len(ids) - 1))])

    def pick(self, y: int) -> None:
        shown = self.entries[self._top :][: self.inside[1]]
        if 0 <= y < len(shown):
            self.state.select(next(iter(_ids(shown[y])), None))


def _ids(entry: tracker.Entry) -> Sequence[int]:
    if isinstance(entry, Combatant):
        return (entry.id, entry.mount) if entry.mount and entry.present else (entry.id,)
    return () if isinstance(entry, str) else [who.id for who in entry]


def _narrowings(
    columns: Sequence[Column], width: int, *, pressing: bool
) -> Iterator[tuple[int, int, int, int]]:
    """How many columns, how long a bar, how much room for remarks, and the rank of spans to keep.

    What a cell can spare goes before its column.
    The last columns go, then the bar. The second, such as AC, gives way only to someone's fall.
    """
    for count in range(len(columns), min(2, len(columns)) - 1, -1):
        least = 0 if count in (2, 3) and columns[count - 1].track else LEAST_REMARKS
        bars: Sequence[int] = (
            (SHORT_BAR,) if width < TIGHT else (BAR, SHORT_BAR) if count > 3 else (BAR,)
        )
        if count == 3 < len(columns) and not least:  # Effects need the room more than a bar does.
            yield count, bars[0], LEAST_REMARKS, 0
            bars = (0,)
        for bar in bars:
            yield count, bar, max(LEAST_REMARKS, width // 4), 1
            yield count, bar, least, 0
    yield 2, 0, SHORTEST_STATUS if pressing and not columns[:2][-1].track else 0, 0
    yield 1, 0, 0, 0


def _headings(widths: Widths) -> list[tuple[int, str]]:
    """Each column's heading, and how far inside the frame it starts."""
    found, x = [], MARKS + widths.lead + widths.name + 1
    for column in widths.columns:
        heading = column.heading.lstrip()
        found.append((x + len(column.heading) - len(heading), heading))
        x += 1 + column.width + CHANGE * bool(column.track)
    return found
