"""The log. It follows the newest entry until the GM scrolls back."""

from gmscreen.engine.log import page
from gmscreen.game.log import LogEntry
from gmscreen.narration.evenings import evening_of, scene_of, spelled
from gmscreen.narration.sentences import Sentence, entry_text, sentences_of
from gmscreen.players.news import as_told
from gmscreen.rules.views.lines import Card, Span, dim, strong
from gmscreen.ui.canvas import MARGINS, POINTER
from gmscreen.ui.cells import Cells, cut, fit, length, restyled, wrap
from gmscreen.ui.layout import LOG
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.results import entry_cells, sentence_spans
from gmscreen.ui.state import RECENT, ScreenState

GUTTER = 5


class LogPane(PaneWidget):
    title = "Log"

    def __init__(self, state: ScreenState) -> None:
        super().__init__(LOG, state, "log")
        self._picked: int | None = None  # an entry's number; None while it follows the newest
        self._newest: LogEntry | None = None
        self._shown: list[int] = []  # the entry on each line
        self._drawn: dict[tuple[int, int, bool, bool], tuple[LogEntry, list[Cells]]] = {}

    @property
    def _head(self) -> int:
        return self.state.recent[-1][0] if self.state.recent else 0

    @property
    def chosen(self) -> tuple[int, LogEntry] | None:
        return next(reversed(self._entries()), None)

    def _entries(self) -> list[tuple[int, LogEntry]]:
        """Those that end with the picked one. A new command lets go of the pick."""
        recent = self.state.recent
        if (newest := recent[-1][1] if recent else None) is not self._newest:
            self._picked, self._newest = None, newest
        return page(self.state.engine.save, self._picked, RECENT) if self._picked else recent

    def _later(self, room: int) -> list[tuple[int, LogEntry]]:
        """Near the log's start, what follows the picked entry fills the rest of the pane."""
        if not self._picked or room <= 0:
            return []
        last = min(self._picked + RECENT, self._head)
        found = page(self.state.engine.save, last, last - self._picked)
        return [each for each in found if not each[1].is_bare_turn][:room]

    def newest_lines(self, width: int) -> int:
        """How many lines the newest entry takes in a pane this wide, so that the log can grow."""
        recent = self.state.recent
        return len(self._lines(*recent[-1], width - MARGINS)) if recent else 0

    def _lines(
        self, number: int, entry: LogEntry, width: int, *, whole: bool = True
    ) -> list[Cells]:
        """Each key shows mostly the same entries again, so their rows are kept."""
        mended = number in self.state.board.game.given_back
        key = number, width, mended, whole
        if key not in self._drawn or self._drawn[key][0] is not entry:
            if len(self._drawn) > 4 * RECENT:
                self._drawn.clear()
            self._drawn[key] = entry, _rows(entry, width, mended=mended, whole=whole)
        return list(self._drawn[key][1])

    def draw_folded(self) -> None:
        """Across the window, it has room for the newest entry's first line."""
        width, recent = self.room.width, self.state.recent
        if not recent or width < self.app.size.width:
            return super().draw_folded()
        label = fit([" ", Span(self.key, "key"), dim(" Log")], GUTTER + 2)
        lines = entry_cells(recent[-1][1], width - GUTTER - MARGINS)
        return self.show([label + next(iter(lines), ())])

    def draw(self) -> None:
        (width, height), entries = self.inside, self._entries()
        browsing = self.is_active or self._picked
        rows: list[Cells] = []
        self._shown = []
        later = evening_of(entries[-1][1]) if entries else None
        for number, entry in reversed(entries):
            if len(rows) >= height:
                break
            if rows and entry.is_bare_turn:  # Old turns would crowd out what happened in them.
                continue
            if later and later != (evening := evening_of(entry)):
                rows[:0], self._shown[:0] = [_heading(spelled(later), width)], [number + 1]
                later = evening
            if rows and not browsing and entry.verb == "open":
                lines = [_heading(f"Scene: {scene_of(entry)}", width)]
            else:
                lines = self._lines(number, entry, width, whole=not rows)
            if not rows and len(lines) > height:
                key = self.state.keys.labels.get("log", "")
                rest = fit([dim(f"{'':{GUTTER}}… {key} shows it all")], width)
                lines = [*lines[: height - 1], rest] if height > 1 else lines[:1]
            if not rows and browsing:
                lines = [(POINTER, *restyled(line, "selected")) for line in lines]
            rows[:0], self._shown[:0] = lines, [number] * len(lines)
        rows, self._shown = rows[-height:], self._shown[-height:]
        for number, entry in self._later(height - len(rows)):
            lines = self._lines(number, entry, width)
            rows, self._shown = rows + lines, self._shown + [number] * len(lines)
        if not entries:
            rows = [fit([dim("Every roll shows its arithmetic here.")], width)]
        note = f"entry {self._picked or self._head} of {self._head}" if browsing and entries else ""
        title = f"{self.state.keys.labels.get('log', '')} Log"
        self.show_framed(title, rows, active=self.is_active, note=note)

    def move(self, by: int) -> None:
        """By entries, passing over those that only say whose turn it is."""
        self._entries()
        at = self._picked or self._head
        near = page(self.state.engine.save, at + RECENT, 2 * RECENT)
        stops = [n for n, entry in near if (n - at) * by > 0 and not entry.is_bare_turn]
        steps = (stops if by > 0 else stops[::-1])[: abs(by)]
        to = steps[-1] if len(steps) == abs(by) else max(1, at + by * RECENT)
        self._picked = to if to < self._head else None

    def pick(self, y: int) -> None:
        if 0 <= y < len(self._shown):
            self._picked = self._shown[y]

    def leave(self) -> None:
        self._picked = None

    def card(self) -> Card | None:
        if not (chosen := self.chosen):
            return None
        number, entry = chosen
        lines = [[span] for span in sentence_spans(_spelled_out(sentences_of(entry)))]
        return Card(f"Entry {number}", [[dim(entry.line)], *lines])


def _spelled_out(sentences: list[Sentence]) -> list[Sentence]:
    return [each._replace(tone="ruling") if each.tone == "known" else each for each in sentences]


def _heading(title: str, width: int) -> Cells:
    """A rule across the log. A scene's takes the place of the list of who came and went."""
    title = cut(title, width - GUTTER - 1)
    rule = "─" * (width - GUTTER - length([title]) - 1)
    return fit([dim("─" * (GUTTER - 1), GUTTER), strong(title), dim(f" {rule}")], width)


def _rows(entry: LogEntry, width: int, *, mended: bool, whole: bool) -> list[Cells]:
    if mended:
        rows = wrap([Span("Since put right: ", "warn"), dim(entry_text(entry))], width - GUTTER)
    else:
        rows = entry_cells(entry, width - GUTTER, whole=whole)
    round = dim(f"R{entry.round}" if entry.round else "", GUTTER - 2)
    gutter = [round, Span("~" if not as_told(entry).facts else "", "secret")]
    return [fit([] if at else gutter, GUTTER) + row for at, row in enumerate(rows)]
