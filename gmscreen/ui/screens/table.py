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
from gmscreen.ui.cells import wrap
from gmscreen.ui.clipboard import copy
from gmscreen.ui.desk import CARD, LOG, TRACKER, Desk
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
from gmscreen.ui.sheet import Sheet

FAR = 1_000_000  # rows: past the end of any list
OVERLAYS = ("search", "help", "form", "edit-form", "blank", "games", "quit")


class TableScreen(DrawnScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.prompt, self.log_pane = Prompt(desk), LogPane(desk)
        self.small = {number: RowsPane(number, desk) for number in range(2, 6)}
        self.panes: dict[int, PaneWidget] = {TRACKER: Tracker(desk), **self.small}
        self.panes |= {CARD: CardPane(desk, self._pane_card), LOG: self.log_pane}
        self._header, self._status, self._footer = Sheet("header"), Sheet("status"), Sheet("footer")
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
        size, desk = self.app.size, self.desk
        shares = {number: pane.pane.share for number, pane in self.small.items()}
        placed = places(size, shares, desk.side, reading=desk.active == LOG)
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

    def look(self) -> None:
        """Have the panes read their views, unless nothing that they depend on has changed."""
        desk = self.desk
        now = (
            desk.changes,
            desk.selected_id,
            id(desk.board.content),
            desk.board.system.banner(desk.board),
        )
        if now != self._looked:
            self._looked = now
            for pane in self.small.values():
                pane.look()

    def draw(self) -> None:
        desk, width = self.desk, self.app.size.width
        said = self.prompt.rehearse() if self.prompt.draft else bars.notice(desk)
        self._arrange()
        self._status.show(self.prompt.draw(said))
        self._header.show([bars.header(desk, width)])
        self._footer.show(
            [bars.footer(desk, self.prompt.draft, width, small=is_small(self.app.size))]
        )
        self.look()
        for pane in self.panes.values():
            if pane.display:
                pane.draw()

    def alarm(self, message: str) -> None:
        """Shown at once, since it may be the drawing itself that has failed."""
        self.desk.notice = [Span(message, "bad")]
        self._status.show(wrap(self.desk.notice, self.size.width))

    def _pane_card(self) -> Card | None:
        return None if self.desk.source == CARD else self.panes[self.desk.source].card()

    def action_prompt(self, what: str) -> None:
        getattr(self.prompt, what)()

    async def press(self, key: str) -> bool:
        desk = self.desk
        if self.prompt.draft or not (name := desk.keys.actions.get(key)):
            return False
        desk.notice = ()
        if name in OVERLAYS:
            await self.app.run_action(f"overlay('{name}')")
        elif name in ACTIONS:
            self._act(name)
        elif name == "remove":
            self._remove()
        else:
            self._verb(desk.engine.verbs[name])
        return True

    def _verb(self, verb: Verb, target: int | None = None) -> None:
        desk = self.desk
        self.look()  # Keys may have come faster than the panes were drawn.
        if verb.name == "hide" and desk.selected and desk.selected.hidden:
            verb = desk.engine.verbs["reveal"]
        if verb.instant:
            desk.run(f"{'~' * desk.secret}{verb.name}", desk.fills(by_key=True))
        else:
            self.prompt.open(verb, target=target)

    def type_command(self, text: str = "") -> None:
        self.look()
        self.prompt.open(None, text)

    def _act(self, name: str) -> None:
        desk = self.desk
        self.look()
        pane = self.panes[desk.active]
        actions: dict[str, Callable[[], object]] = {
            "command": self.type_command,
            "pass-turn": self._pass_turn,
            "use-row": self._use,
            "repeat": self._repeat,
            "secret": lambda: setattr(desk, "secret", not desk.secret),
            "down": lambda: pane.move(1),
            "up": lambda: pane.move(-1),
            "card": lambda: self._go_to(CARD),
            "log": lambda: self._go_to(LOG),
            "next-pane": lambda: self._go_to(desk.active % LOG + 1),
            "previous-pane": lambda: self._go_to((desk.active - 2) % LOG + 1),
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
        self.desk.go_to(pane)

    def _escape(self) -> None:
        desk = self.desk
        at_home = desk.active == TRACKER and desk.side == CARD and not desk.secret
        desk.on_scene, desk.secret = at_home and not desk.on_scene, False
        self._go_to(TRACKER)

    def _pass_turn(self) -> None:
        if self.desk.board.game.round:
            self._verb(self.desk.engine.verbs["next"])
        else:
            key = self.desk.keys.labels.get("next", ":next")
            self.desk.notice = [
                dim("No fight is under way. "),
                Span(key, "key"),
                dim(" starts one."),
            ]

    def _use(self) -> None:
        desk, verbs = self.desk, self.desk.engine.verbs
        row = self.small[desk.active].row if desk.active in self.small else None
        if desk.board.game.offer:
            desk.accept()
        elif desk.active == LOG:
            self._mend("retarget {} ")
        elif row and row.prompt in verbs:
            self.prompt.open(verbs[row.prompt], target=row.who)
        elif row and row.prompt:
            self.type_command(row.prompt)
        else:
            name = "add" if not desk.selected else "attack" if desk.board.game.round else "test"
            empty = {2: "mooks", 3: "chase", 5: "roll"}.get(desk.active, name)
            self._verb(verbs[name if row else empty], desk.selected_id)

    def _remove(self) -> None:
        """Whatever is selected in the active pane, and never a row in another."""
        desk = self.desk
        self.look()
        row = self.small[desk.active].row if desk.active in self.small else None
        if desk.active == LOG:
            self._mend("giveback {}")
        elif row and row.prompt == "chase":
            desk.run("chase end", desk.fills(by_key=True))
        elif desk.active in self.small and not (row and row.who):
            desk.notice = [dim("There is nothing to remove in this pane.")]
        else:
            self._verb(desk.engine.verbs["remove"])

    def _mend(self, command: str) -> None:
        chosen = self.log_pane.chosen
        if chosen is None or not (chosen[1].again or chosen[1].blows):
            self.desk.notice = [dim("That entry is no blow. Pick an attack, a hazard or damage.")]
        else:
            self._go_to(TRACKER)
            self.type_command(command.format(chosen[0]))

    def _repeat(self) -> None:
        desk = self.desk
        try:
            if not desk.recent:
                raise Refusal("There is no command to repeat yet.")
            call = parse_again(desk.recent[-1][1].line, desk.engine.verbs, desk.board.game)
        except Refusal as refusal:
            desk.notice = [Span(str(refusal), "bad")]
            return
        call.secret = call.secret or desk.secret
        desk.run(call.line(Given(modifier=call.given.modifier)))

    def _copy(self) -> None:
        if chosen := self.log_pane.chosen:
            public = chosen[1].public_text
            copy(self.app, public or chosen[1].text)
            said = Span("Copied: ", "good") if public else Span("Copied, though GM only: ", "warn")
            self.desk.notice = [said, public or chosen[1].text]
