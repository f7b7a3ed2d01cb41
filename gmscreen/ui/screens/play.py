"""The GM's screen: its layout, and what each key does there."""

import re
from collections.abc import Callable
from contextlib import suppress

from textual.app import ComposeResult
from textual.geometry import Region

from gmscreen.commands.parsing import parse_again
from gmscreen.content.cues import CHECK, check_command
from gmscreen.errors import Refusal
from gmscreen.game.names import kind_name, of_a_kind
from gmscreen.rules.core.idle import is_idle
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.verbs.scene import scene_cues
from gmscreen.rules.views.lines import Card, Span, dim
from gmscreen.ui.canvas import Canvas, Unscrolled
from gmscreen.ui.cells import wrap
from gmscreen.ui.copying import copy_entry, copy_news
from gmscreen.ui.footer import Footer
from gmscreen.ui.keys import ACTIONS, shown
from gmscreen.ui.layout import (
    CARD,
    CHASE,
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
from gmscreen.ui.panes.card import CardPane, NotesPane, TargetPane, has_long_card
from gmscreen.ui.panes.log import LogPane
from gmscreen.ui.panes.pane import PaneWidget
from gmscreen.ui.panes.prompt import Prompt
from gmscreen.ui.panes.rows import RowsPane
from gmscreen.ui.panes.tracker import Tracker
from gmscreen.ui.screens.drawn import DrawnScreen
from gmscreen.ui.state import ScreenState

FAR = 1_000_000  # rows: past the end of any list
ROLL_STARTS = "0123456789@§"
WITHOUT_ALT = "For ~ press Ctrl+O, and for @ type §."
OVERLAYS = (
    "search",
    "help",
    "form",
    "edit-form",
    "recap",
    "prep",
    "share",
    "blank",
    "games",
    "quit",
)


class PlayScreen(DrawnScreen):
    def __init__(self, state: ScreenState) -> None:
        super().__init__()
        self.state = state
        self.prompt, self.log_pane = Prompt(state), LogPane(state)
        self.lists = {number: RowsPane(number, state) for number in LISTS}
        self.card = CardPane(state, self._pane_card)
        self.panes: dict[int, PaneWidget] = {
            pane.number: pane
            for pane in (
                Tracker(state),
                *self.lists.values(),
                self.card,
                TargetPane(state),
                NotesPane(state),
                self.log_pane,
            )
        }
        self._header, self._status, self._footer = (
            Canvas("header"),
            Canvas("status"),
            Footer(),
        )
        self._view_inputs: object = None
        self._changes = state.changes
        self._layout_inputs: object = None
        self._long_cards: tuple[list[int], bool] = [], False  # with the ids that it holds for
        self._placed: Regions = {}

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
        return Wants(
            rows=len(state.rows),
            lists={number: pane.want for number, pane in self.lists.items()},
            long_cards=self._long_cards[1],
            log_lines=self.log_pane.newest_lines(log_width(self.app.size))
            if state.has_result
            else 0,
            notes=bool(game.scene or game.notes),
            fighting=bool(game.round),
            focus=state.active,
            side=state.side,
            zoomed=state.zoomed,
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
            if (region := placed.get(number)) != self._placed.get(number) or not self._placed:
                x, y, width, height = region or Region()
                widget.styles.offset = x, y
                widget.styles.width, widget.styles.height = width, height
                widget.display = bool(region)
                widget.make_room(width, height)
        self._placed = placed
        for bar, lines in ((self._header, 1), (self._status, 2), (self._footer, 1)):
            bar.make_room(size.width, lines)
        return None

    def refresh_view(self) -> None:
        """Read the views of panes 2 to 5 again, if anything that they depend on has changed."""
        state = self.state
        now = (
            state.changes,
            state.selected_id,
            id(state.board.content),
            state.board.system.display.banner(state.board),
        )
        if state.changes != self._changes:
            self._changes = state.changes
            self._follow_chase()
        if now != self._view_inputs:
            self._view_inputs = now
            for pane in self.lists.values():
                pane.refresh_view()

    def _follow_chase(self) -> None:
        """In a small window, the ladder takes the card's place when the GM has just moved it."""
        state = self.state
        chased = state.recent and state.recent[-1][1].verb == "chase"
        if chased and state.board.game.chases and state.active == TRACKER:
            state.side = CHASE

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
        small, notes = is_small(self.app.size), NOTES in self._placed
        hints = bars.footer(state, self.prompt.draft, small=small, has_notes_pane=notes)
        self._footer.show_hints(*hints)
        for number, region in self._placed.items():
            if region.height == 1:
                self.panes[number].draw_folded()
            else:
                self.panes[number].draw()

    async def _toggle_forecast(self) -> None:
        """From off it goes on the card; from only the header, back on the card; then off."""
        from gmscreen.ui.live_forecast import LiveForecast

        state = self.state
        if state.on_forecast:
            await self._stop_forecast()
        else:
            state.forecast = state.forecast or LiveForecast(self.redraw_soon)
            state.on_forecast = True
            self._go_to(TRACKER)

    async def _stop_forecast(self) -> None:
        forecast, self.state.forecast, self.state.on_forecast = self.state.forecast, None, False
        if forecast:
            await forecast.close()

    def _update_forecast(self) -> None:
        state, engine = self.state, self.state.engine
        if not state.forecast:
            return
        chosen = state.selected if state.on_forecast else None
        foe = chosen if chosen and chosen.side == "foe" and chosen.takes_turns else None
        name, id = (kind_name(foe.name), foe.id) if foe else ("", None)
        state.forecast.ask(engine, engine.saved_parts, foe=id, foe_name=name)

    def _cue(self, number: int) -> None:
        """A check opens the prompt, for the players' totals."""
        state, cues = self.state, scene_cues(self.state.board.game)
        if number <= len(cues) and cues[number - 1].kind == CHECK:
            self.type_command(f"{check_command(cues[number - 1], state.engine.verbs)} ")
        else:
            state.run(f"{'~' * state.secret}cue {number}")

    def show_error(self, message: str) -> None:
        """Shown at once, since it may be the drawing itself that has failed."""
        self.state.notice = [Span(message, "bad")]
        self._status.show(wrap(self.state.notice, self.size.width))

    def _pane_card(self) -> Card | None:
        return self.panes[self.state.source].card()

    def action_prompt(self, what: str) -> None:
        getattr(self.prompt, what)()

    async def press(self, key: str) -> bool:
        state, queue = self.state, self.state.board.game.queue
        name = state.keys.actions.get(key)
        if not name and re.fullmatch(r"alt\+(shift\+)?.", key):
            self.prompt.say([dim(f"{shown(key)} does nothing. {WITHOUT_ALT}")])
            return True
        if self.prompt.draft and name == "secret" and len(key) > 1:
            state.secret = not state.secret
            return True
        if self.prompt.draft:
            return self.prompt.answer(key)
        if queue and queue[0].takes_a_number and len(key) == 1 and key in ROLL_STARTS:
            self.prompt.open_on(queue[0], key)
            return True
        if not name:
            return False
        state.notice = ()
        if name in OVERLAYS:
            await self.app.run_action(f"overlay('{name}')")
        elif name == "forecast":
            await self._toggle_forecast()
        elif name == "outbox":
            await copy_news(self.app, state)
        elif name == "copy":
            await copy_entry(self.app, state, self.log_pane.chosen)
        elif name.startswith("cue-"):
            self._cue(int(name.removeprefix("cue-")))
        elif name in ACTIONS:
            self._act(name)
        elif name == "remove":
            self._remove()
        elif name == "dismiss":
            self._dismiss()
        else:
            self._verb(state.engine.verbs[name])
        return True

    async def paste_lines(self, text: str) -> bool:
        from gmscreen.ui.play_pasting import paste_in_play

        return await paste_in_play(self, text)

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
            "attack-together": self._attack_together,
            "repeat": self._repeat,
            "secret": lambda: setattr(state, "secret", not state.secret),
            "down": lambda: pane.move(1),
            "up": lambda: pane.move(-1),
            "card": self._next_card,
            "log": lambda: self._go_to(LOG),
            "next-pane": lambda: self._cycle(1),
            "previous-pane": lambda: self._cycle(-1),
            "zoom": lambda: setattr(state, "zoomed", not state.zoomed),
            "log-back": lambda: self.log_pane.move(-3),
            "log-forward": lambda: self.log_pane.move(3),
            "first": lambda: pane.move(-FAR),
            "last": lambda: pane.move(FAR),
            "scene": self._escape,
        }
        actions.get(name, lambda: self._go_to(int(name.removeprefix("pane-"))))()

    def _go_to(self, pane: int) -> None:
        if pane not in (LOG, CARD):
            self.log_pane.leave()
        self.state.go_to(pane)

    def _next_card(self) -> None:
        """A large window has several, and the key goes round them."""
        ring = [number for number in (CARD, TARGET, NOTES) if number in self._placed]
        self._go_to(
            next((n for n in ring if self.state.active in ring and n > self.state.active), CARD)
        )

    def _cycle(self, by: int) -> None:
        ring = [number for number in self.panes if number <= LOG or number in self._placed]
        at = ring.index(self.state.active) if self.state.active in ring else 0
        self._go_to(ring[(at + by) % len(ring)])

    def _escape(self) -> None:
        state = self.state
        at_home = state.active == TRACKER and (state.side == CARD or not is_small(self.app.size))
        toggles = at_home and not (state.secret or state.zoomed or state.on_forecast)
        state.on_scene = toggles and (bool(state.welcome) or not state.on_scene)
        state.secret = state.zoomed = state.on_forecast = False
        state.welcome = None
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

    def _attack_together(self) -> None:
        """The kind that is up, if they have yet to act. On a player's turn, the selected kind."""
        state, game = self.state, self.state.board.game
        who = game.up or state.selected
        if who and who.kind == "pc" and state.selected and state.selected.kind != "pc":
            who = state.selected
        kind = [each for each in of_a_kind(game, who) if each.status == "up"] if who else []
        done = {*game.acted, *game.joined_in} - {game.turn}
        able = [each for each in kind if each.takes_turns and not is_idle(state.board, each)]
        if people := [each for each in able if each.id not in done] or able:
            self.prompt.open_for(state.engine.verbs["attack"], people)
        else:
            state.notice = [dim("Nobody of that kind can attack.")]

    def _use(self) -> None:
        state, verbs = self.state, self.state.engine.verbs
        row = self.lists[state.active].row if state.active in self.lists else None
        first = next(iter(state.board.game.queue), None)
        if state.active == LOG:
            self._prompt_for_entry("retarget {} ")
        elif state.phones and (declared := state.phones.first):
            state.phones.take(declared, self.type_command)
            if state.typing and state.question:
                self.prompt.submit()  # which asks it
        elif first and not first.rolls:
            self.prompt.open_on(first)
        elif first and not first.optional:
            state.accept()
        elif first and state.active == TRACKER:
            self.prompt.open_on(first)
        elif row and row.prompt in verbs:
            self.prompt.open(verbs[row.prompt], target=row.who)
        elif row and row.prompt:
            self.type_command(row.prompt)
        else:
            name = "add" if not state.selected else "attack" if state.board.game.round else "test"
            empty = {2: "mooks", 3: "chase", 5: "roll"}.get(state.active, name)
            self._verb(verbs[name if row else empty], state.selected_id)

    def _dismiss(self) -> None:
        """Drops what waits. It takes nothing else, as what waited may have just gone."""
        state = self.state
        if state.active == LOG:
            self._prompt_for_entry("giveback {}")
        elif state.phones and (declared := state.phones.first):
            state.phones.drop(declared)
        elif state.board.game.queue:
            state.run("dismiss")
        else:
            key = Span(state.keys.labels.get("remove", ":remove"), "key")
            state.notice = [dim("Nothing is waiting. "), key, dim(" removes the selected row.")]

    def _remove(self) -> None:
        """What is selected in the active pane, never in another."""
        state = self.state
        self.refresh_view()
        row = self.lists[state.active].row if state.active in self.lists else None
        if row and row.prompt == "chase":
            state.run("chase end", state.fills(by_key=True))
        elif state.active == LOG or (state.active in self.lists and not (row and row.who)):
            state.notice = [dim("There is nothing to remove in this pane.")]
        else:
            self._verb(state.engine.verbs["remove"])

    def _prompt_for_entry(self, command: str) -> None:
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
        state.run(call.line(call.given.for_new_dice()))
