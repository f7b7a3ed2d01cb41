"""The log. It follows the newest entry until the GM scrolls back."""

from gmscreen.engine.log import page
from gmscreen.game.log import LogEntry, Sentence
from gmscreen.rules.views.lines import Card, Line, Span, Style, dim
from gmscreen.ui.cells import Cells, fit, restyled, wrap
from gmscreen.ui.desk import LOG, RECENT, Desk
from gmscreen.ui.panes.pane import PaneWidget

GUTTER = 5


class LogPane(PaneWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__(LOG, desk, "log")
        self._back = 0  # how many entries the selection is behind the newest
        self._newest: LogEntry | None = None
        self._wrapped: dict[int, tuple[LogEntry, int, list[Cells]]] = {}
        self._shown: list[int] = []

    @property
    def _head(self) -> int:
        return self.desk.recent[-1][0] if self.desk.recent else 0

    @property
    def chosen(self) -> tuple[int, LogEntry] | None:
        return next(reversed(self._entries()), None)

    def _entries(self) -> list[tuple[int, LogEntry]]:
        """Those that end with the selected one."""
        recent = self.desk.recent
        if (newest := recent[-1][1] if recent else None) is not self._newest:
            self._back, self._newest = 0, newest
        return (
            page(self.desk.engine.save, self._head - self._back, RECENT) if self._back else recent
        )

    def draw(self) -> None:
        (width, height), entries = self.inside, self._entries()
        browsing = self.is_active or self._back
        rows: list[Cells] = []
        self._shown, wrapped = [], {}
        for number, entry in reversed(entries):
            if len(rows) >= height:
                break
            if rows and not browsing and entry.verb == "next" and len(entry.sentences) == 1:
                continue  # Old turns would crowd out what happened in them.
            known = self._wrapped.get(number)
            if not known or known[0] is not entry or known[1] != width:
                known = entry, width, _rows(entry, width)
            wrapped[number], lines = known, known[2]
            if not rows and len(lines) > height > 0:
                key = self.desk.keys.labels.get("log", "")
                lines = [
                    *lines[: height - 1],
                    fit([dim(f"{'':{GUTTER}}… {key} shows it all")], width),
                ]
            if not rows and browsing:
                lines = [restyled(line, "selected") for line in lines]
            rows[:0], self._shown[:0] = lines, [number] * len(lines)
        self._wrapped, self._shown = wrapped, self._shown[-height:]
        if not entries:
            rows = [fit([dim("Every roll shows its arithmetic here.")], width)]
        note = f"entry {self._head - self._back} of {self._head}" if browsing and entries else ""
        title = f"{self.desk.keys.labels.get('log', '')} Log"
        self.show_framed(title, rows[-height:], active=self.is_active, note=note)

    def move(self, by: int) -> None:
        self._entries()
        self._back = max(0, min(self._back - by, self._head - 1))

    def pick(self, y: int) -> None:
        if 0 <= y < len(self._shown):
            self._back = self._head - self._shown[y]

    def leave(self) -> None:
        self._back = 0

    def card(self) -> Card | None:
        if not (chosen := self.chosen):
            return None
        number, entry = chosen
        lines: list[Line] = [[Span(each.text, _style(entry, each))] for each in entry.sentences]
        return Card(f"Entry {number}", [[dim(entry.line)], *lines])


def _style(entry: LogEntry, sentence: Sentence) -> Style:
    """Beside a public outcome, what only the GM sees is faint."""
    if sentence.warning:
        return "warn"
    return "dim" if not sentence.public and any(s.public for s in entry.sentences) else ""


def _rows(entry: LogEntry, width: int) -> list[Cells]:
    text = [Span(f"{each.text} ", _style(entry, each)) for each in entry.sentences[:200]]
    private = not any(each.public for each in entry.sentences)
    gutter = [
        dim(f"R{entry.round}" if entry.round else "", GUTTER - 2),
        Span("~" * private, "secret"),
    ]
    return [
        fit(gutter if at == 0 else [], GUTTER) + row
        for at, row in enumerate(wrap(text, width - GUTTER))
    ]
