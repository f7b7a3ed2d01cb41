"""`?`: the keys that matter now, then every key and command. Typing searches them."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult
from textual.containers import Container

from gmscreen.rules.views.lines import Line, Span, strong
from gmscreen.ui.canvas import POINTER, Canvas, more, window
from gmscreen.ui.cells import Cells, fit, restyled, wrap_all
from gmscreen.ui.footer import CHOOSE, LEAVE, Footer, Hint
from gmscreen.ui.help_topics import TYPING_CARD, Topic, matching, sections
from gmscreen.ui.keys import shown
from gmscreen.ui.line_input import LineInput
from gmscreen.ui.screens.drawn import DrawnScreen
from gmscreen.ui.screens.search import STEPS, SearchScreen
from gmscreen.ui.state import ScreenState

SIDE_BY_SIDE = 150  # columns, from which the details go beside the list
_PAGES = {"pagedown": 1, "pageup": -1}


class HelpScreen(DrawnScreen):
    def __init__(self, state: ScreenState, use: Callable[[str], None]) -> None:
        super().__init__()
        self._use, self._state = use, state
        self._sections = sections(state)
        self._input = LineInput("query", "Type a word or a key to search: undo, hide, initiative")
        self._list, self._detail, self._footer = Canvas("topics"), Canvas("about"), Footer()
        self._query: str | None = None
        self._rows: list[Topic | str] = []  # a string is a heading
        self._at: int | None = None
        self._top = 0

    def compose(self) -> ComposeResult:
        yield self._input
        yield Container(self._list, self._detail, id="body")
        yield self._footer

    def on_mount(self) -> None:
        self.set_focus(self._input)

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width >= SIDE_BY_SIDE, "wide")

    def _search(self) -> None:
        if (query := self._input.value.strip()) == self._query:
            return
        self._query, self._top, self._at = query, 0, 0 if query else None
        if query:
            look_up = Topic("", f"Look up {query} in the rules and packs", lookup=query)
            self._rows = [*matching(self._sections, query), look_up]
        else:
            self._rows = []
            for title, topics in self._sections.items():
                self._rows += ["", title, *topics] if self._rows else [title, *topics]

    @property
    def _topic(self) -> Topic | None:
        row = None if self._at is None else self._rows[self._at]
        return row if isinstance(row, Topic) else None

    def _move(self, by: int) -> None:
        """Headings are passed over."""
        places = [at for at, row in enumerate(self._rows) if isinstance(row, Topic)]
        at = -1 if self._at is None else places.index(self._at)
        self._at = places[max(0, min(at + by, len(places) - 1))]

    def _scroll(self, by: int) -> None:
        self._top, self._at = self._top + by, None

    async def press(self, key: str) -> bool:
        self._search()
        empty = not self._input.value
        if key in ("escape", "ctrl+c", "f1") or (empty and key == "?"):
            await self.app.pop_screen()
        elif key == "enter":
            await self._do(self._topic)
        elif key in STEPS and self._at is None:
            self._at = next(
                at
                for at, row in enumerate(self._rows)
                if at >= min(self._top, len(self._rows) - 1) and isinstance(row, Topic)
            )
        elif key in STEPS:
            self._move(STEPS[key])
        elif key in _PAGES or (empty and key == " "):
            self._scroll(_PAGES.get(key, 1) * (self._list.inside[1] - 1))
        else:
            return empty and key == "/"  # It starts a search in most programs.
        return True

    async def _do(self, topic: Topic | None) -> None:
        if topic and topic.lookup:
            await self.app.switch_screen(SearchScreen(self._state, self._use, topic.lookup))
            return
        await self.app.pop_screen()
        if topic and topic.key:
            await self.host.press(topic.key)
        elif topic and topic.command:
            self._use(topic.command)

    def on_click(self, event: events.Click) -> None:
        if (y := self._list.row_at(event)) is None:
            return
        if (at := self._top + y) < len(self._rows) and isinstance(self._rows[at], Topic):
            if at == self._at:
                self.app.post_message(events.Key("enter", None))
            self._at = at
            self.redraw_soon()

    def on_mouse_scroll_down(self) -> None:
        self._scroll(3)
        self.redraw_soon()

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-3)
        self.redraw_soon()

    def _row(self, at: int, width: int) -> Cells:
        row = self._rows[at]
        if isinstance(row, str):
            return fit([Span(row, "warn")], width)
        key = shown(row.key) or (":" if row.command else "")
        lead = [Span(f"{key:6} ", "key"), strong(f"{row.name:{19 - max(6, len(key))}} ")]
        line: Line = [row.does] if row.lookup else [*lead, row.does]
        cells = fit(line, width)
        return (POINTER, *restyled(cells, "selected")) if at == self._at else cells

    def draw(self) -> None:
        self._search()
        (width, height), count, topic = self._list.inside, len(self._rows), self._topic
        self._top = max(0, min(self._top, count - height))
        if self._at is not None:
            self._top = window(count, height, self._top, self._at - 1, self._at)
        rows = [self._row(at, width) for at in range(self._top, min(count, self._top + height))]
        note = more(self._top, count - self._top - height)
        self._list.show_framed("Keys and commands", rows, active=True, note=note)

        card, (width, height) = (topic and topic.card) or TYPING_CARD, self._detail.inside
        rows = wrap_all(card.lines, width)
        note = f"/{card.title} in the game shows the rest" if topic and rows[height:] else ""
        self._detail.show_framed(card.title, rows, note=note)

        usable = topic and (topic.key or topic.command or topic.lookup)
        enter = Hint("enter", (topic.name or "look it up") if topic and usable else "close")
        self._footer.show_hints([enter, CHOOSE, Hint("pagedown", "more")], [LEAVE])
