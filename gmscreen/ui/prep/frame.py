"""What the list and the form share: the bars, the card, and the forecast beside a scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Horizontal

from gmscreen.errors import Refusal
from gmscreen.packs.atomic_write import bytes_of
from gmscreen.prep.scene_lines import foe_of
from gmscreen.prep.workspace import Workspace
from gmscreen.rules.views.lines import STRETCH, Card, Line, Span, dim, strong
from gmscreen.ui.canvas import Canvas, more
from gmscreen.ui.cells import fit, length, restyled, with_keys, wrap, wrap_all
from gmscreen.ui.footer import Footer, Hint
from gmscreen.ui.line_input import LineInput
from gmscreen.ui.live_forecast import LiveForecast
from gmscreen.ui.prep import text_editor
from gmscreen.ui.prep.party import Party
from gmscreen.ui.screens.drawn import DrawnScreen

TITLE = " Prep  "
_LEVEL_HINT = " 5⏎ is four of level 5, and 5 6⏎ is six."
WIDE = 160  # columns, from which the forecast has one of its own


@dataclass
class PrepState:
    workspace: Workspace
    party: Party
    forecast: LiveForecast
    keys: dict[str, str]  # the labels of the game's keys, for cards
    notice: Line = field(default_factory=list)
    # Each form that was left unsaved: the workspace's steps at the time, and what opens it again.
    unsaved: list[tuple[int, Callable[[], DrawnScreen]]] = field(default_factory=list)


class PrepFrame(DrawnScreen):
    shows_errors = True

    def __init__(self, state: PrepState) -> None:
        super().__init__()
        self.state, self.workspace = state, state.workspace
        self.left, self.input = Canvas("entries"), LineInput("typing")
        self._header, self._status, self.footer = Canvas("header"), Canvas("status"), Footer()
        self._card, self._forecast = Canvas("entry"), Canvas("forecast")
        self._scrolled = 0
        self._level: str | None = None  # as it is being typed, for a usual party
        self._ignoring_keys = False
        self._placed: tuple[int, int, int] | None = None

    def compose(self) -> ComposeResult:
        yield self._header
        with Horizontal(id="body"):
            yield self.left
            yield Container(self._card, self._forecast, id="beside")
        yield from (self._status, self.footer, self.input)

    def on_mount(self) -> None:
        self.set_focus(self.input)

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width >= WIDE, "wide")

    async def press(self, key: str) -> bool:
        if self._ignoring_keys:
            return True
        self.state.notice = []
        self.set_focus(self.input)  # A key may come before the screen has been shown.
        try:
            if self._level is not None and key not in ("ctrl+c", "ctrl+q"):
                self._type_level(self._level, key)
            elif key == "ctrl+l" and self.workspace.engine.system.forecast.building:
                self._level = ""
            elif key in ("pageup", "pagedown"):
                self._scrolled += 6 if key == "pagedown" else -6
            elif key == "ctrl+g":
                self.state.party.next_game()
            else:
                self._scrolled = 0
                return await self.act(key)
        except Refusal as refusal:
            self.show_error(str(refusal))
        return True

    def _type_level(self, typed: str, key: str) -> None:
        self._level = None if key in ("enter", "escape") else typed
        if key == "enter" and typed.strip():
            self.state.party.make_up(self.workspace.engine, *map(int, typed.split()[:2]))
            self.say(f"The party is a usual {self.state.party.name}.")
        elif key == "backspace":
            self._level = typed[:-1]
        elif key.isdecimal() or key == " ":
            self._level = (typed + key)[:5]

    def building_hints(self) -> list[Hint]:
        own = [Hint("ctrl+b", "build", "^B"), Hint("ctrl+l", "level", "^L")]
        return own if self.workspace.engine.system.forecast.building else []

    async def act(self, key: str) -> bool:
        raise NotImplementedError

    async def paste_lines(self, text: str) -> bool:
        return self._ignoring_keys or await self.take_paste(text)

    async def take_paste(self, text: str) -> bool:
        raise NotImplementedError

    async def open_file(self, path: Path, line: int) -> None:
        """In the GM's editor. Keys that are queued behind the one that opened it were for it."""
        before = bytes_of(path)
        await text_editor.edit(self.app, path, line)
        self._ignoring_keys = True
        self.app.call_later(setattr, self, "_ignoring_keys", False)
        self.workspace.note_outside_edit(path, before)

    def show_error(self, message: str) -> None:
        self.state.notice = [Span(message, "bad")]

    def say(self, text: str) -> None:
        self.state.notice = [Span(text, "good")]

    def put_input(self, x: int, y: int, width: int) -> None:
        """Over the left pane, counting from inside its frame."""
        if (x, y, width) != self._placed:
            self._placed = x, y, width
            self.input.styles.offset, self.input.styles.width = (x + 2, y + 2), max(1, width)

    def draw_bars(self, title: Line, advice: Sequence[Line]) -> None:
        width, workspace = self.app.size.width, self.workspace
        where = dim(f"  {workspace.engine.system.title} · pack {workspace.pack.stem} ")
        line = [strong(TITLE), *title, Span("", "", STRETCH)]
        roomy = length(line) + length([where]) + 4 <= width
        self._header.show([restyled(fit([*line, where] if roomy else line[:-1], width), "band")])
        lines = [self.state.notice] if self.state.notice else advice
        if self._level is not None:
            lines = [[strong(f"A usual party of level {self._level}▏"), dim(_LEVEL_HINT)]]
        rows = [row for line in lines if line for row in wrap(line, width - 2, most=2)]
        self._status.show([((" ", ""), *row) for row in rows[:2]])

    def draw_beside(
        self, card: Card, scene: list[str] | None = None, foe: int | None = None
    ) -> None:
        """With a scene's commands, also its forecast; `foe` is a line whose number to suggest."""
        self._forecast.display = scene is not None
        self._forecast.set_class(bool(self._why_no_forecast()), "brief")
        self._draw_card(self._card, card)
        if scene is not None:
            self._draw_card(self._forecast, self._forecast_card(scene, foe))

    def _why_no_forecast(self) -> str:
        system = self.workspace.engine.system
        if system.forecast.needs_gm:
            return f"{system.title} cannot be played without the GM."
        need = f"It needs a party: a saved {system.title} game with characters."
        need += " Or Ctrl+L makes up a usual one." if system.forecast.building else ""
        return "" if self.state.party.name else need

    def _forecast_card(self, scene: list[str], foe: int | None) -> Card:
        party, forecast, engine = self.state.party, self.state.forecast, self.workspace.engine
        if why := self._why_no_forecast():
            return Card("Forecast", [[dim(why)]])
        name = "" if foe is None else foe_of(engine, scene[foe])
        forecast.ask(engine, party.parts, scene, foe=foe if name else None, foe_name=name)
        return Card(f"Against {party.name}, rested", forecast.lines())

    def _draw_card(self, canvas: Canvas, card: Card) -> None:
        (width, height), scrolled = canvas.inside, max(0, self._scrolled)
        lines = (with_keys(line, self.state.keys) for line in card.lines[: scrolled + height + 1])
        rows = wrap_all(lines, width)
        top = max(0, min(scrolled, len(rows) - height))
        note = "PgDn for more" if len(rows) > top + height else more(top, 0)
        canvas.show_framed(card.title, rows[top:], note=note)
