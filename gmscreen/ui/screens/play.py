"""The GM's screen: its layout, and what each key does there."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Region

from gmscreen.commands.parsing import parse_again
from gmscreen.dice.roller import Given
from gmscreen.errors import Refusal
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.views.lines import Card, Span, dim
from gmscreen.ui.canvas import Canvas
from gmscreen.ui.cells import wrap
from gmscreen.ui.clipboard import copy
from gmscreen.ui.keys import ACTIONS
from gmscreen.ui.layout import is_small, places
from gmscreen.ui.panes import bars
from gmscreen.ui.panes.card import CardPane
from gmscreen.ui.panes.log import LogPane
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.panes.prompt import Prompt
from gmscreen.ui.panes.rows import RowsPane
from gmscreen.ui.panes.tracker import Tracker
from gmscreen.ui.screens.drawn import DrawnScreen
from gmscreen.ui.state import CARD, LOG, TRACKER, ScreenState

FAR = 1_000_000  # rows: past the end of any list
OVERLAYS = ("search", "help", "form", "edit-form", "blank", "games", "quit")


class PlayScreen(DrawnScreen):
    def __init__(self, state: ScreenState) -> None:
        super().__init__()
        self.state = state
        self.prompt, self.log_pane = Prompt(state), LogPane(state)
        self.small = {number: RowsPane(number, state) for number in range(2, 6)}
        self.panes: dict[int, PaneWidget] = {TRACKER: Tracker(state), **self.small}
        self.panes |= {CARD: CardPane(state, self._pane_card), LOG: self.log_pane}
        self._header, self._status, self._footer = (
            Canvas("header"),
            Canvas("status"),
            Canvas("footer"),
        )
        self._looked: object = None
        self._placed: dict[int, Region] = {}

    def compose(self) -> ComposeResult:
        yield self._header
        with Container(id="panes"):
            yield from self.panes.values()
        yield from (self.prompt, self._status, self._footer, self.prompt.menu)

    def on_mount(self) -> None:
        self.draw()

    def on_resize(self) -> None:
        self.redraw_soon()

    def _arrange(self) -> None:
        size, state = self.app.size, self.state
        shares = {number: 1 + pane.pane.is_map for number, pane in self.small.items()}
        placed = places(size, shares, state.side, reading=state.active == LOG)
        if placed == self._placed:
            return
        self._placed = placed
        for number, widget in self.panes.items():
            x, y, width, height = placed.get(number, Region())
            widget.styles.offset, widget.styles.width, widget.styles.height = (x, y), width, height
            widget.display = number in placed
            widget.make_room(width, height)
        for bar, lines in ((self._header, 1), (self._status, 2), (self._footer, 1)):
            bar.make_room(size.width, lines)

    def refresh_view(self) -> None:
        """Have the panes read their views, unless nothing that they depend on has changed."""
        state = self.state
        now = (
            state.changes,
            state.selected_id,
            id(state.board.content),
            state.board.system.banner(state.board),
        )
        if now != self._looked:
            self._looked = now
            for pane in self.small.values():
                pane.refresh_view()

    def draw(self) -> None:
        state, width = self.state, self.app.size.width
        said = self.prompt.dry_run() if self.prompt.draft else bars.notice(state)
        self._arrange()
        self._status.show(self.prompt.draw(bars.save_warning(state) or said))
        self._header.show([bars.header(state, width)])
        self._footer.show(
            [bars.footer(state, self.prompt.draft, width, small=is_small(self.app.size))]
        )
        self.refresh_view()
        for pane in self.panes.values():
            if pane.display:
                pane.draw()

    def show_error(self, message: str) -> None:
        """Shown at once, since it may be the drawing itself that has failed."""
        self.state.notice = [Span(message, "bad")]
        self._status.show(wrap(self.state.notice, self.size.width))

    def _pane_card(self) -> Card | None:
        return None if self.state.source == CARD else self.panes[self.state.source].card()

    def action_prompt(self, what: str) -> None:
        getattr(self.prompt, what)()

    async def press(self, key: str) -> bool:
        state = self.state
        if self.prompt.draft or not (name := state.keys.actions.get(key)):
            return False
        state.notice = ()
        if name in OVERLAYS:
            await self.app.run_action(f"overlay('{name}')")
        elif name in ACTIONS:
            self._act(name)
        elif name == "remove":
            self._remove()
        else:
            self._verb(state.engine.verbs[name])
        return True

    def _verb(self, verb: Verb, target: int | None = None) -> None:
        state = self.state
        self.refresh_view()  # Keys may have come faster than the panes were drawn.
        if verb.name == "hide" and state.selected and state.selected.hidden:
            verb = state.engine.verbs["reveal"]
        if verb.instant:
            state.run(f"{'~' * state.secret}{verb.name}", state.fills(by_key=True))
        else:
            self.prompt.open(verb, target=target)

    def type_command(self, text: str = "") -> None:
        self.refresh_view()
        self.prompt.open(None, text)

    def _act(self, name: str) -> None:
        state = self.state
        self.refresh_view()
        pane = self.panes[state.active]
        actions: dict[str, Callable[[], object]] = {
            "command": self.type_command,
            "pass-turn": self._pass_turn,
            "use-row": self._use,
            "repeat": self._repeat,
            "secret": lambda: setattr(state, "secret", not state.secret),
            "down": lambda: pane.move(1),
            "up": lambda: pane.move(-1),
            "card": lambda: self._go_to(CARD),
            "log": lambda: self._go_to(LOG),
            "next-pane": lambda: self._go_to(state.active % LOG + 1),
            "previous-pane": lambda: self._go_to((state.active - 2) % LOG + 1),
            "log-back": lambda: self.log_pane.move(-3),
            "log-forward": lambda: self.log_pane.move(3),
            "first": lambda: pane.move(-FAR),
            "last": lambda: pane.move(FAR),
            "scene": self._escape,
            "copy": self._copy,
        }
        actions.get(name, lambda: self._go_to(int(name.removeprefix("pane-"))))()

    def _go_to(self, pane: int) -> None:
        if pane not in (LOG, CARD):
            self.log_pane.leave()
        self.state.go_to(pane)

    def _escape(self) -> None:
        state = self.state
        at_home = state.active == TRACKER and state.side == CARD and not state.secret
        state.on_scene, state.secret = at_home and not state.on_scene, False
        self._go_to(TRACKER)

    def _pass_turn(self) -> None:
        if self.state.board.game.round:
            self._verb(self.state.engine.verbs["next"])
        else:
            key = self.state.keys.labels.get("next", ":next")
            self.state.notice = [
                dim("No fight is under way. "),
                Span(key, "key"),
                dim(" starts one."),
            ]

    def _use(self) -> None:
        state, verbs = self.state, self.state.engine.verbs
        row = self.small[state.active].row if state.active in self.small else None
        if state.board.game.offer:
            state.accept()
        elif state.active == LOG:
            self._mend("retarget {} ")
        elif row and row.prompt in verbs:
            self.prompt.open(verbs[row.prompt], target=row.who)
        elif row and row.prompt:
            self.type_command(row.prompt)
        else:
            name = "add" if not state.selected else "attack" if state.board.game.round else "test"
            empty = {2: "mooks", 3: "chase", 5: "roll"}.get(state.active, name)
            self._verb(verbs[name if row else empty], state.selected_id)

    def _remove(self) -> None:
        """Whatever is selected in the active pane, and never a row in another."""
        state = self.state
        self.refresh_view()
        row = self.small[state.active].row if state.active in self.small else None
        if state.active == LOG:
            self._mend("giveback {}")
        elif row and row.prompt == "chase":
            state.run("chase end", state.fills(by_key=True))
        elif state.active in self.small and not (row and row.who):
            state.notice = [dim("There is nothing to remove in this pane.")]
        else:
            self._verb(state.engine.verbs["remove"])

    def _mend(self, command: str) -> None:
        chosen = self.log_pane.chosen
        if chosen is None or not (chosen[1].again or chosen[1].blows):
            self.state.notice = [dim("That entry is no blow. Pick an attack, a hazard or damage.")]
        else:
            self._go_to(TRACKER)
            self.type_command(command.format(chosen[0]))

    def _repeat(self) -> None:
        state = self.state
        try:
            if not state.recent:
                raise Refusal("There is no command to repeat yet.")
            call = parse_again(state.recent[-1][1].line, state.engine.verbs, state.board.game)
        except Refusal as refusal:
            state.notice = [Span(str(refusal), "bad")]
            return
        call.secret = call.secret or state.secret
        state.run(call.line(Given(modifier=call.given.modifier)))

    def _copy(self) -> None:
        if chosen := self.log_pane.chosen:
            public = chosen[1].public_text
            copy(self.app, public or chosen[1].text)
            said = Span("Copied: ", "good") if public else Span("Copied, though GM only: ", "warn")
            self.state.notice = [said, public or chosen[1].text]
