"""`/`: one search over creatures, tables, rules, commands, notes and the log."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from gmscreen.engine.log_search import LOG, NOTE, LogSearch
from gmscreen.engine.search import Hit, search
from gmscreen.rules.views.lines import STRETCH, Span, dim, plain
from gmscreen.ui.canvas import POINTER, Canvas, more, window
from gmscreen.ui.cells import fit, restyled, with_keys, wrap_all
from gmscreen.ui.footer import CHOOSE, LEAVE, Footer, Hint
from gmscreen.ui.line_input import LineInput
from gmscreen.ui.screens.copying import copy
from gmscreen.ui.screens.drawn import DrawnScreen
from gmscreen.ui.state import ScreenState

MOST_HITS = 100
BETWEEN_SLICES = 0.002  # seconds, in which a key can be dealt with
STEPS = {"down": 1, "tab": 1, "ctrl+n": 1, "up": -1, "shift+tab": -1, "ctrl+p": -1}


class SearchScreen(DrawnScreen):
    def __init__(self, state: ScreenState, use: Callable[[str], None], query: str = "") -> None:
        super().__init__()
        self._state, self._use, self._first_query = state, use, query
        self._input = LineInput("query", "Search the packs, the commands, your notes and the log")
        self._log = LogSearch(state.engine.save)
        self._list, self._detail, self._footer = Canvas("hits"), Canvas("detail"), Footer()
        self._query: str | None = None
        self._hits: list[Hit] = []
        self._at = self._top = self._scrolled = 0
        self._copied = False

    def compose(self) -> ComposeResult:
        yield self._input
        yield Horizontal(self._list, self._detail, id="body")
        yield self._footer

    def on_mount(self) -> None:
        self._input.put(self._first_query)
        self.set_focus(self._input)
        self.set_timer(BETWEEN_SLICES, self._read_on)

    def _read_on(self) -> None:
        if self._log.is_whole or self.game_closed:
            return
        with self.host.guarded():
            self._log.read_more()
            self.set_timer(BETWEEN_SLICES, self._read_on)
        if self._log.is_whole and self._query:
            self._hits = self._search(self._query)
            self.redraw_soon()

    def _search(self, typed: str) -> list[Hit]:
        """A note outranks all but whole names, and the log outranks nothing."""
        query = typed[:200]
        found = search(self._state.engine, query, MOST_HITS)
        notes, log = (self._log.hits(kind, query, MOST_HITS) for kind in (NOTE, LOG))
        whole = sum(hit.exact for hit in found)
        return [*found[:whole], *notes, *found[whole:], *log]

    @property
    def _hit(self) -> Hit | None:
        if self._query != self._input.value:
            self._query, self._at, self._scrolled = self._input.value, 0, 0
            self._hits = self._search(self._query)
        return self._hits[self._at] if self._hits else None

    async def press(self, key: str) -> bool:
        self._copied = False
        if key in ("escape", "ctrl+c", "enter"):
            hit = self._hit
            await self.app.pop_screen()
            if key == "enter" and hit and hit.command:
                self._use(hit.command)
        elif key in STEPS and self._hit:
            self._at, self._scrolled = (self._at + STEPS[key]) % len(self._hits), 0
        elif key in ("pageup", "pagedown"):
            self._scrolled += (self._detail.inside[1] - 1) * (1 if key == "pagedown" else -1)
        elif key == "ctrl+y" and self._hit:
            lines = (with_keys(line, self._state.keys.labels) for line in self._hit.card().lines)
            text = "\n".join(map(plain, lines)).replace("\xa0", " ")
            self._copied = await copy(self.app, text, "the card")
        else:
            return False
        return True

    def draw(self) -> None:
        hit, (width, height) = self._hit, self._list.inside
        self._top = window(len(self._hits), height, self._top, self._at, self._at)
        rows = []
        for each in self._hits[self._top : self._top + height]:
            row = fit([Span(each.name, "", STRETCH), dim(f" {each.kind}")], width)
            rows.append((POINTER, *restyled(row, "selected")) if each is hit else row)
        note = more(self._top, len(self._hits) - self._top - height)
        self._list.show_framed(
            "Search" if self._log.is_whole else "Search: still reading the log",
            rows or [fit([dim("Nothing fits.")], width)],
            active=True,
            note=note,
        )
        (width, height), card = self._detail.inside, hit.card() if hit else None
        lines = card.lines[: max(0, self._scrolled) + height + 1] if card else []
        rows = wrap_all((with_keys(line, self._state.keys.labels) for line in lines), width)
        self._scrolled = max(0, min(self._scrolled, len(rows) - height))
        note = "PgDn for more" if len(rows) > self._scrolled + height else ""
        self._detail.show_framed(card.title if card else "", rows[self._scrolled :], note=note)
        enter = Hint("enter", hit.command.strip() if hit and hit.command else "close")
        copy_hint = Hint("ctrl+y", "copied" if self._copied else "copy")
        self._footer.show_hints([enter, CHOOSE, copy_hint], [LEAVE])

    def on_click(self, event: events.Click) -> None:
        if event.widget is self._list and 0 <= (at := self._top + event.screen_y - 2) < len(
            self._hits
        ):
            self._at, self._scrolled = at, 0
            self.redraw_soon()
