"""The handlers of the actions in `keys.py`. Other screens are imported when first wanted."""

import re
from inspect import isawaitable
from operator import attrgetter

from gmscreen.commands.parsing import parse_again
from gmscreen.content.cues import CHECK, check_command
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import ANY_SLOT
from gmscreen.game.names import of_a_kind
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.core.chases import lanes
from gmscreen.rules.core.idle import is_idle
from gmscreen.rules.core.places import at_the_scene
from gmscreen.rules.core.reactions import answers_of, on_offer
from gmscreen.rules.core.steps import MELEE
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.verbs.scene import scene_cues
from gmscreen.rules.views.chases import next_step
from gmscreen.rules.views.lines import Span, dim
from gmscreen.text import quoted
from gmscreen.ui.keys import ACTIONS, VERB_HANDLERS, shown
from gmscreen.ui.layout import CARD, LOG, NOTES, TARGET, TRACKER
from gmscreen.ui.panes.rows import RowsPane
from gmscreen.ui.screens.play import PlayScreen
from gmscreen.ui.situation import enter_rolls
from gmscreen.ui.state import Shows

ROLL_STARTS = "0123456789@§"
TOO_SOON = [Span("This came as you pressed, so nothing was done.", "warn")]
WITHOUT_ALT = "For ~ press Ctrl+O, and for @ type §."


class PlayKeys:
    def __init__(self, screen: PlayScreen) -> None:
        self.screen, self.state, self.app = screen, screen.state, screen.host

    async def press(self, key: str) -> bool:
        state, queue = self.state, self.state.board.game.queue
        name = state.keys.actions.get(key)
        if self.screen.prompt.finishes_an_answer(key):
            return True
        if not name and re.fullmatch(r"alt\+(shift\+)?.", key):
            self.screen.prompt.say([dim(f"{shown(key)} does nothing. {WITHOUT_ALT}")])
            return True
        if self.screen.prompt.draft and name == "secret" and len(key) > 1:
            self.toggle_secret()
            return True
        if self.screen.prompt.draft:
            return self.screen.prompt.answer(key)
        if queue and queue[0].takes_a_number and len(key) == 1 and key in ROLL_STARTS:
            sent = (
                state.phones.commands.before_a_total(queue[0])
                if state.phones and key.isdigit()
                else ""
            )
            self.screen.prompt.open_on(queue[0], sent + key)
            return True
        self.screen.refresh_view()  # Keys may have come faster than the panes were drawn.
        if self._in_pane(key):
            return True
        if not name:
            return False
        state.notice = ()
        if action := ACTIONS.get(name):
            handler = attrgetter(action.handler)(self)
            result = handler() if action.argument is None else handler(action.argument)
            if isawaitable(result):
                await result
        elif name in VERB_HANDLERS:
            getattr(self, VERB_HANDLERS[name])()
        else:
            self._verb(state.engine.verbs[name])
        return True

    def _in_pane(self, key: str) -> bool:
        """Whether it is one of the focused pane's own keys. Any other acts on that pane's row."""
        state, pane = self.state, self.screen.lists.get(self.state.focus.pane)
        if pane is None:
            return False
        if pane.row and pane.row.who not in (None, state.selection.id):
            state.select(pane.row.who)
        line = next((it for name, it in pane.acts.items() if state.keys.keys.get(name) == key), "")
        if not line or state.keys.actions.get(key) == "use-row":  # What waits comes first.
            return False
        self._act(line)
        return True

    def _act(self, line: str) -> None:
        """A line that ends in a space is for the GM to finish."""
        self.state.notice = ()
        if line.endswith(" "):
            self.screen.type_command(line)
        else:
            self.state.run(self.state.typing.marked(line))

    async def open_search(self) -> None:
        from gmscreen.ui.screens.search import SearchScreen

        await self.app.push_screen(SearchScreen(self.state, self.screen.type_command))

    async def open_help(self) -> None:
        from gmscreen.ui.screens.help import HelpScreen

        await self.app.push_screen(HelpScreen(self.state, self.screen.type_command))

    async def open_recap(self) -> None:
        from gmscreen.ui.screens.recap import RecapScreen

        await self.app.push_screen(RecapScreen(self.state))

    async def open_form(self, who: Combatant | None = None) -> None:
        from gmscreen.ui.screens.form import FormScreen

        await self.app.push_screen(FormScreen(self.state, who))

    async def edit_form(self) -> None:
        await self.open_form(self.state.selected)

    async def blank(self) -> None:
        from gmscreen.ui.screens.blank import BlankScreen

        await self.app.push_screen(BlankScreen())

    async def copy_entry(self) -> None:
        from gmscreen.ui.screens import copying

        await copying.copy_entry(self.app, self.state, self.screen.log_pane.chosen)

    async def copy_news(self) -> None:
        from gmscreen.ui.screens import copying

        await copying.copy_news(self.app, self.state)

    def cue(self, number: int) -> None:
        """A check opens the prompt, for the totals of those who are there to roll."""
        state, cues = self.state, scene_cues(self.state.board.game)
        if number <= len(cues) and cues[number - 1].kind == CHECK:
            line, game = check_command(cues[number - 1], state.engine.verbs), state.board.game
            party = [who for who in game.party if who.present]
            able = [it for it in party if it.status == "up" or not line.startswith("test")]
            if (here := at_the_scene(game, able)) and here != party:
                line = line.replace(" party ", f" {','.join(quoted(it.name) for it in here)} ", 1)
            self.screen.type_command(f"{line} ")
        else:
            state.run(state.typing.marked(f"cue {number}"))

    def _verb(self, verb: Verb, target: int | None = None) -> None:
        state = self.state
        if verb.name == "hide" and state.selected and state.selected.hidden:
            verb = state.engine.verbs["reveal"]
        if verb.instant:
            state.run(state.typing.marked(verb.name), state.fills(by_key=True))
        else:
            self.screen.prompt.open(verb, target=target)

    def toggle_secret(self) -> None:
        self.state.typing.secret = not self.state.typing.secret

    def zoom(self) -> None:
        self.state.focus.zoomed = not self.state.focus.zoomed

    def move(self, by: int) -> None:
        self.screen.panes[self.state.focus.pane].move(by)

    def next_card(self) -> None:
        """A large window has several, and the key goes round them."""
        ring = [number for number in (CARD, TARGET, NOTES) if number in self.screen.placed]
        at = self.state.focus.pane
        self.screen.go_to(next((n for n in ring if at in ring and n > at), CARD))

    def cycle(self, by: int) -> None:
        ring = [n for n in self.screen.panes if n <= LOG or n in self.screen.placed]
        at = ring.index(self.state.focus.pane) if self.state.focus.pane in ring else 0
        self.screen.go_to(ring[(at + by) % len(ring)])

    def escape(self) -> None:
        state, focus, card = self.state, self.state.focus, self.state.card
        at_home = focus.pane == TRACKER
        toggles = at_home and not (state.typing.secret or focus.zoomed or Shows.FORECAST in card)
        state.show(Shows.SCENE, on=toggles and (Shows.WELCOME in card or Shows.SCENE not in card))
        state.card -= {Shows.FORECAST, Shows.WELCOME}
        state.typing.secret = focus.zoomed = False
        self.screen.go_to(TRACKER)

    def pass_turn(self) -> None:
        if self.state.board.game.round:
            self._verb(self.state.engine.verbs["next"])
        else:
            key = Span(self.state.keys.labels.get("next", ":next"), "key")
            self.state.notice = [dim("No fight is under way. "), key, dim(" starts one.")]

    def attack_together(self) -> None:
        """The kind that is up, if they have yet to act. On a player's turn, the selected kind."""
        state, game = self.state, self.state.board.game
        who = game.up or state.selected
        if who and who.kind == "pc" and state.selected and state.selected.kind != "pc":
            who = state.selected
        kind = [each for each in of_a_kind(game, who) if each.status == "up"] if who else []
        acted = () if state.board.system.turns.spotlight else game.acted
        done = {*acted, *game.joined_in} - {game.turn}
        able = [each for each in kind if each.takes_turns and not is_idle(state.board, each)]
        if people := [each for each in able if each.id not in done] or able:
            self.screen.prompt.open_for(state.engine.verbs["attack"], people)
        else:
            state.notice = [dim("Nobody of that kind can attack.")]

    def use_row(self) -> None:
        state, verbs = self.state, self.state.engine.verbs
        pane = self.screen.lists.get(state.focus.pane)
        row = pane.row if pane else None
        first, actor = (
            next(iter(state.board.game.queue), None),
            state.board.game.up or state.selected,
        )
        if state.focus.pane == LOG:
            self._prompt_for_entry("retarget {} ")
        elif state.phones and state.phones.first and state.phones.is_unread:
            state.notice = TOO_SOON
        elif state.phones and (declared := state.phones.first):
            state.phones.take(declared, self._run_declared, self.screen.type_command)
            if self.screen.prompt.draft and state.last.question:
                self.screen.prompt.submit()  # which asks it
        elif first and not enter_rolls(state.board, first):
            self.screen.prompt.open_on(first)
        elif first and not first.optional:
            state.accept()
        elif first and state.focus.pane == TRACKER:
            self.screen.prompt.open_on(first)
        elif line := self._enter_in(pane):
            self._act(line)
        elif row and row.prompt == "hazard" and not row.who:
            self.screen.prompt.open(verbs["hazard"])
            self._aim_at_the_party()
        elif row and row.prompt in verbs:
            self.screen.prompt.open(verbs[row.prompt], target=row.who)
        elif row and row.prompt:
            self.screen.type_command(row.prompt)
        elif state.phones and not pane and actor and actor.id in state.phones.sharing.joined:
            state.notice = [dim(f"Nothing has come from {actor.name}'s phone.")]
        else:
            name = "add" if not state.selected else "attack" if state.board.game.round else "test"
            empty = {2: "mooks", 3: "chase", 5: "roll"}.get(state.focus.pane, name)
            self._verb(verbs[name if row else empty], state.selection.id)

    def _enter_in(self, pane: RowsPane | None) -> str:
        """A pane's own use for Enter. Between fights, the tracker's is a chase's next round."""
        board, keys = self.state.board, self.state.keys.keys
        if pane:
            return next((it for name, it in pane.acts.items() if keys.get(name) == "enter"), "")
        is_on = not board.game.round and any(lane.running for lane in lanes(board))
        return next_step(board) if is_on else ""

    def _aim_at_the_party(self) -> None:
        """Unless the GM has moved to one of them."""
        state, draft = self.state, self.screen.prompt.draft
        is_chosen = state.selected and state.selected.friendly and Shows.TURN not in state.card
        if draft and draft.fills["party"] and not is_chosen:
            draft.fills["selected"] = draft.fills["party"]

    def _run_declared(self, call: SavedCall) -> Refusal | None:
        call.secret = call.secret or self.state.typing.secret
        self.state.run(call)
        return self.state.last.refusal

    def dismiss(self) -> None:
        """Drops what waits. It takes nothing else, as what waited may have just gone."""
        state = self.state
        if state.focus.pane == LOG:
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

    def react(self) -> None:
        """One key takes what is on offer. A player's waits for their totals or slot."""
        state, offers = self.state, on_offer(self.state.board)
        who = state.board.game.combatants[offers[0].who] if offers else None
        own = answers_of(state.board, who)[offers[0].id] if who else []
        if state.phones and state.phones.shows_reaction and state.focus.pane != LOG:
            self.use_row()
        elif who and who.kind == "pc" and own[0].ability and own[0].ability.counter == ANY_SLOT:
            self.screen.prompt.open(state.engine.verbs["react"], f"{who.tag} {offers[0].id} ")
        elif who and not (who.kind == "pc" and own[0].trigger.use == MELEE):
            state.run(state.typing.marked("react"))
        else:
            self.screen.prompt.open(state.engine.verbs["react"])

    def remove(self) -> None:
        """What is selected in the active pane, never in another."""
        state = self.state
        row = pane.row if (pane := self.screen.lists.get(state.focus.pane)) else None
        if state.focus.pane == LOG or (pane and not (row and row.who)):
            state.notice = [dim("There is nothing to remove in this pane.")]
        else:
            self._verb(state.engine.verbs["remove"])

    def _prompt_for_entry(self, command: str) -> None:
        chosen = self.screen.log_pane.chosen
        if chosen is None or not (chosen[1].again or chosen[1].blows):
            self.state.notice = [dim("That entry is no blow. Pick an attack, a hazard or damage.")]
        else:
            self.screen.go_to(TRACKER)
            self.screen.type_command(command.format(chosen[0]))

    def repeat(self) -> None:
        state = self.state
        try:
            if not state.recent:
                raise Refusal("There is no command to repeat yet.")
            call = parse_again(state.recent[-1][1].line, state.engine.verbs, state.board.game)
        except Refusal as refusal:
            state.notice = [Span(str(refusal), "bad")]
            return
        call.secret = call.secret or state.typing.secret
        state.run(call.line(call.given.for_new_dice()))
