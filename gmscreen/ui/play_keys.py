"""What each key does on the GM's screen."""

import re
from collections.abc import Callable

from gmscreen.commands.parsing import parse_again
from gmscreen.content.cues import CHECK, check_command
from gmscreen.errors import Refusal
from gmscreen.game.names import of_a_kind
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.core.idle import is_idle
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.verbs.scene import scene_cues
from gmscreen.rules.views.lines import Span, dim
from gmscreen.ui.keys import ACTIONS, shown
from gmscreen.ui.layout import CARD, LOG, NOTES, TARGET, TRACKER, is_small
from gmscreen.ui.screens.copying import copy_entry, copy_news
from gmscreen.ui.screens.play import PlayScreen

FAR = 1_000_000  # rows: past the end of any list
ROLL_STARTS = "0123456789@§"
TOO_SOON = [Span("This came as you pressed, so nothing was done.", "warn")]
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


class PlayKeys:
    def __init__(self, screen: PlayScreen) -> None:
        self._screen, self._state = screen, screen.state

    async def press(self, key: str) -> bool:
        state, queue = self._state, self._state.board.game.queue
        name = state.keys.actions.get(key)
        if not name and re.fullmatch(r"alt\+(shift\+)?.", key):
            self._screen.prompt.say([dim(f"{shown(key)} does nothing. {WITHOUT_ALT}")])
            return True
        if self._screen.prompt.draft and name == "secret" and len(key) > 1:
            state.secret = not state.secret
            return True
        if self._screen.prompt.draft:
            return self._screen.prompt.answer(key)
        if queue and queue[0].takes_a_number and len(key) == 1 and key in ROLL_STARTS:
            self._screen.prompt.open_on(queue[0], key)
            return True
        if not name:
            return False
        state.notice = ()
        if name in OVERLAYS:
            await self._screen.app.run_action(f"overlay('{name}')")
        elif name == "forecast":
            await self._screen.toggle_forecast()
        elif name == "outbox":
            await copy_news(self._screen.app, state)
        elif name == "copy":
            await copy_entry(self._screen.app, state, self._screen.log_pane.chosen)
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

    def _cue(self, number: int) -> None:
        """A check opens the prompt, for the players' totals."""
        state, cues = self._state, scene_cues(self._state.board.game)
        if number <= len(cues) and cues[number - 1].kind == CHECK:
            self._screen.type_command(f"{check_command(cues[number - 1], state.engine.verbs)} ")
        else:
            state.run(f"{'~' * state.secret}cue {number}")

    def _verb(self, verb: Verb, target: int | None = None) -> None:
        state = self._state
        self._screen.refresh_view()  # Keys may have come faster than the panes were drawn.
        if verb.name == "hide" and state.selected and state.selected.hidden:
            verb = state.engine.verbs["reveal"]
        if verb.instant:
            state.run(f"{'~' * state.secret}{verb.name}", state.fills(by_key=True))
        else:
            self._screen.prompt.open(verb, target=target)

    def _act(self, name: str) -> None:
        state = self._state
        self._screen.refresh_view()
        pane = self._screen.panes[state.active]
        actions: dict[str, Callable[[], object]] = {
            "command": self._screen.type_command,
            "pass-turn": self._pass_turn,
            "use-row": self._use,
            "attack-together": self._attack_together,
            "repeat": self._repeat,
            "secret": lambda: setattr(state, "secret", not state.secret),
            "down": lambda: pane.move(1),
            "up": lambda: pane.move(-1),
            "card": self._next_card,
            "log": lambda: self._screen.go_to(LOG),
            "next-pane": lambda: self._cycle(1),
            "previous-pane": lambda: self._cycle(-1),
            "zoom": lambda: setattr(state, "zoomed", not state.zoomed),
            "log-back": lambda: self._screen.log_pane.move(-3),
            "log-forward": lambda: self._screen.log_pane.move(3),
            "first": lambda: pane.move(-FAR),
            "last": lambda: pane.move(FAR),
            "scene": self._escape,
        }
        actions.get(name, lambda: self._screen.go_to(int(name.removeprefix("pane-"))))()

    def _next_card(self) -> None:
        """A large window has several, and the key goes round them."""
        ring = [number for number in (CARD, TARGET, NOTES) if number in self._screen.placed]
        self._screen.go_to(
            next((n for n in ring if self._state.active in ring and n > self._state.active), CARD)
        )

    def _cycle(self, by: int) -> None:
        ring = [
            number
            for number in self._screen.panes
            if number <= LOG or number in self._screen.placed
        ]
        at = ring.index(self._state.active) if self._state.active in ring else 0
        self._screen.go_to(ring[(at + by) % len(ring)])

    def _escape(self) -> None:
        state = self._state
        at_home = state.active == TRACKER and (
            state.side == CARD or not is_small(self._screen.app.size)
        )
        toggles = at_home and not (state.secret or state.zoomed or state.on_forecast)
        state.on_scene = toggles and (bool(state.welcome) or not state.on_scene)
        state.secret = state.zoomed = state.on_forecast = False
        state.welcome = None
        self._screen.go_to(TRACKER)

    def _pass_turn(self) -> None:
        if self._state.board.game.round:
            self._verb(self._state.engine.verbs["next"])
        else:
            key = self._state.keys.labels.get("next", ":next")
            self._state.notice = [
                dim("No fight is under way. "),
                Span(key, "key"),
                dim(" starts one."),
            ]

    def _attack_together(self) -> None:
        """The kind that is up, if they have yet to act. On a player's turn, the selected kind."""
        state, game = self._state, self._state.board.game
        who = game.up or state.selected
        if who and who.kind == "pc" and state.selected and state.selected.kind != "pc":
            who = state.selected
        kind = [each for each in of_a_kind(game, who) if each.status == "up"] if who else []
        done = {*game.acted, *game.joined_in} - {game.turn}
        able = [each for each in kind if each.takes_turns and not is_idle(state.board, each)]
        if people := [each for each in able if each.id not in done] or able:
            self._screen.prompt.open_for(state.engine.verbs["attack"], people)
        else:
            state.notice = [dim("Nobody of that kind can attack.")]

    def _use(self) -> None:
        state, verbs = self._state, self._state.engine.verbs
        row = self._screen.lists[state.active].row if state.active in self._screen.lists else None
        first = next(iter(state.board.game.queue), None)
        if state.active == LOG:
            self._prompt_for_entry("retarget {} ")
        elif state.phones and state.phones.first and state.phones.is_unread:
            state.notice = TOO_SOON
        elif state.phones and (declared := state.phones.first):
            state.phones.take(declared, self._run_declared, self._screen.type_command)
            if state.typing and state.question:
                self._screen.prompt.submit()  # which asks it
        elif first and not first.rolls:
            self._screen.prompt.open_on(first)
        elif first and not first.optional:
            state.accept()
        elif first and state.active == TRACKER:
            self._screen.prompt.open_on(first)
        elif row and row.prompt in verbs:
            self._screen.prompt.open(verbs[row.prompt], target=row.who)
        elif row and row.prompt:
            self._screen.type_command(row.prompt)
        else:
            name = "add" if not state.selected else "attack" if state.board.game.round else "test"
            empty = {2: "mooks", 3: "chase", 5: "roll"}.get(state.active, name)
            self._verb(verbs[name if row else empty], state.selected_id)

    def _run_declared(self, call: SavedCall) -> bool:
        state = self._state
        return state.run(call.model_copy(update={"secret": call.secret or state.secret}))

    def _dismiss(self) -> None:
        """Drops what waits. It takes nothing else, as what waited may have just gone."""
        state = self._state
        if state.active == LOG:
            self._prompt_for_entry("giveback {}")
        elif state.phones and state.phones.first and state.phones.is_unread:
            state.notice = TOO_SOON
        elif state.phones and (declared := state.phones.first):
            state.phones.drop(declared)
        elif state.board.game.queue:
            state.run("dismiss")
        else:
            key = Span(state.keys.labels.get("remove", ":remove"), "key")
            state.notice = [dim("Nothing is waiting. "), key, dim(" removes the selected row.")]

    def _remove(self) -> None:
        """What is selected in the active pane, never in another."""
        state = self._state
        self._screen.refresh_view()
        row = self._screen.lists[state.active].row if state.active in self._screen.lists else None
        if row and row.prompt == "chase":
            state.run("chase end", state.fills(by_key=True))
        elif state.active == LOG or (state.active in self._screen.lists and not (row and row.who)):
            state.notice = [dim("There is nothing to remove in this pane.")]
        else:
            self._verb(state.engine.verbs["remove"])

    def _prompt_for_entry(self, command: str) -> None:
        chosen = self._screen.log_pane.chosen
        if chosen is None or not (chosen[1].again or chosen[1].blows):
            self._state.notice = [dim("That entry is no blow. Pick an attack, a hazard or damage.")]
        else:
            self._screen.go_to(TRACKER)
            self._screen.type_command(command.format(chosen[0]))

    def _repeat(self) -> None:
        state = self._state
        try:
            if not state.recent:
                raise Refusal("There is no command to repeat yet.")
            call = parse_again(state.recent[-1][1].line, state.engine.verbs, state.board.game)
        except Refusal as refusal:
            state.notice = [Span(str(refusal), "bad")]
            return
        call.secret = call.secret or state.secret
        state.run(call.line(call.given.for_new_dice()))
