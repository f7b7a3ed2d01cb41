"""The GM's screen: its panes, where they go, and drawing them."""

from contextlib import suppress

from textual.app import ComposeResult
from textual.geometry import Region

from gmscreen.errors import Refusal
from gmscreen.game.names import kind_name
from gmscreen.rules.views.cards import scene_card
from gmscreen.rules.views.lines import Span
from gmscreen.ui.canvas import Canvas, Unscrolled
from gmscreen.ui.cells import with_keys, wrap
from gmscreen.ui.footer import Footer
from gmscreen.ui.layout import (
    CARD,
    LISTS,
    LOG,
    NOTES,
    TARGET,
    TRACKER,
    Regions,
    Wants,
    arrange,
    is_small,
    log_width,
)
from gmscreen.ui.panes import bars
from gmscreen.ui.panes.card import LONGEST, CardPane, NotesPane, TargetPane, has_long_card
from gmscreen.ui.panes.log import LogPane
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.panes.prompt import Prompt
from gmscreen.ui.panes.rows import RowsPane
from gmscreen.ui.panes.tracker import Tracker
from gmscreen.ui.screens.drawn import DrawnScreen
from gmscreen.ui.state import ScreenState, Shows


class PlayScreen(DrawnScreen):
    def __init__(self, state: ScreenState) -> None:
        super().__init__()
        self.state = state
        self.prompt, self.log_pane = Prompt(state), LogPane(state)
        self.lists = {number: RowsPane(number, state) for number in LISTS}
        self.card: CardPane = CardPane(state, lambda: self.panes[state.focus.source].card())
        cards = self.card, TargetPane(state), NotesPane(state)
        self.tracker = Tracker(state)
        panes = self.tracker, *self.lists.values(), *cards, self.log_pane
        self.panes: dict[int, PaneWidget] = {pane.number: pane for pane in panes}
        self._header, self._status, self._footer = Canvas("header"), Canvas("status"), Footer()
        self._view_inputs: object = None
        self._layout_inputs: object = None
        self._long_cards: tuple[list[int], bool] = [], False  # with the ids that it holds for
        self.placed: Regions = {}

    def compose(self) -> ComposeResult:
        yield self._header
        with Unscrolled(id="panes"):
            yield from self.panes.values()
        yield from (self.prompt, self._status, self._footer, self.prompt.menu)

    def on_mount(self) -> None:
        self.draw()
        self.call_after_refresh(self._warm_up)

    def _warm_up(self) -> None:
        """The first command builds much that later ones reuse. A preview spares it the wait."""
        if not self.game_closed:
            with self.host.guarded(), suppress(Refusal):
                self.state.engine.preview("note -")

    async def on_unmount(self) -> None:
        await self._stop_forecast()
        await self.state.stop_sharing()

    def on_resize(self) -> None:
        self.redraw_soon()

    def _wants(self) -> Wants:
        state, game = self.state, self.state.board.game
        if (ids := list(game.combatants)) != self._long_cards[0]:
            self._long_cards = ids, any(map(has_long_card, state.order))
        width = log_width(self.app.size)
        notes, asked = scene_card(state.board), Shows.SCENE in state.card
        return Wants(
            rows=len(self.tracker.entries),
            lists={number: pane.want for number, pane in self.lists.items()},
            long_cards=self._long_cards[1],
            log_lines=self.log_pane.newest_lines(width) if state.last.has_result else 0,
            notes=[with_keys(it, state.keys.labels) for it in notes.lines[:LONGEST]]
            if notes
            else (),
            reading=bool(notes) and (asked or bool(game.scene and not game.round)),
            focus=state.focus.pane,
            consulted=state.typing.consulted,
            zoomed=state.focus.zoomed,
        )

    def _arrange(self) -> None:
        """Textual lays the screen out again only when a pane has moved."""
        size, wants = self.app.size, self._wants()
        if (size, wants) == self._layout_inputs:
            return None
        self._layout_inputs, placed = (size, wants), arrange(size, wants)
        if wants.focus not in placed and wants.focus > LOG:  # Only a large window has it.
            self.state.go_to(TRACKER)
            return self._arrange()
        self.card.alone = TARGET not in placed
        self.prompt.menu.full_width = log_width(size)
        self.prompt.menu.log_height = placed.get(LOG, Region()).height
        self.log_pane.has_foot = wants.zoomed or not is_small(size)
        for number, widget in self.panes.items():
            if (region := placed.get(number)) != self.placed.get(number) or not self.placed:
                x, y, width, height = region or Region()
                widget.styles.offset = x, y
                widget.styles.width, widget.styles.height = width, height
                widget.display = bool(region)
                widget.make_room(width, height)
        self.placed = placed
        for bar, lines in ((self._header, 1), (self._status, 2), (self._footer, 1)):
            bar.make_room(size.width, lines)
        return None

    def refresh_view(self) -> None:
        """Read the views of panes 2 to 5 again, if anything that they depend on has changed."""
        state, board = self.state, self.state.board
        banner = board.system.display.banner(board)
        now = state.changes, state.selection.id, id(board.content), banner
        if now != self._view_inputs:
            self._view_inputs = now
            for pane in self.lists.values():
                pane.refresh_view()

    def draw(self) -> None:
        state, width = self.state, self.app.size.width
        if self.prompt.draft:
            preview = self.prompt.dry_run()
            said = bars.save_warning(state) or preview
        else:
            said = bars.notice(state)
        self.refresh_view()
        self._arrange()
        self._update_forecast()
        self._status.show(self.prompt.draw(said))
        self._header.show([bars.header(state, width)])
        small, notes = is_small(self.app.size), NOTES in self.placed
        acts = pane.acts if (pane := self.lists.get(state.focus.pane)) else {}
        hints = bars.footer(state, self.prompt.draft, acts, small=small, has_notes_pane=notes)
        self._footer.show_hints(*hints)
        for number, region in self.placed.items():
            if region.height == 1:
                self.panes[number].draw_folded()
            else:
                self.panes[number].draw()

    async def toggle_forecast(self) -> None:
        """From off it goes on the card; from only the header, back on the card; then off."""
        from gmscreen.ui.live_forecast import LiveForecast

        state = self.state
        if Shows.FORECAST in state.card:
            await self._stop_forecast()
        else:
            state.forecast = state.forecast or LiveForecast(self.redraw_soon)
            state.card.add(Shows.FORECAST)
            self.go_to(TRACKER)

    async def _stop_forecast(self) -> None:
        forecast, self.state.forecast = self.state.forecast, None
        self.state.card.discard(Shows.FORECAST)
        if forecast:
            await forecast.close()

    def _update_forecast(self) -> None:
        state, engine = self.state, self.state.engine
        if not state.forecast:
            return
        chosen = state.selected if Shows.FORECAST in state.card else None
        foe = chosen if chosen and chosen.side == "foe" and chosen.takes_turns else None
        name, id = (kind_name(foe.name), foe.id) if foe else ("", None)
        state.forecast.ask(engine, engine.saved_parts, foe=id, foe_name=name)

    def show_error(self, message: str) -> None:
        """Shown at once, since it may be the drawing itself that has failed."""
        self.state.notice = [Span(message, "bad")]
        self._status.show(wrap(self.state.notice, self.size.width))

    def action_prompt(self, what: str) -> None:
        getattr(self.prompt, what)()

    def type_command(self, text: str = "") -> None:
        self.refresh_view()
        self.prompt.open(None, text)

    def go_to(self, pane: int) -> None:
        if pane not in (LOG, CARD):
            self.log_pane.leave()
        self.state.go_to(pane)
