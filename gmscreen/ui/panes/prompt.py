"""The prompt, and the two lines under it."""

import time

from textual.app import ComposeResult
from textual.binding import Binding

from gmscreen.commands.parsing import restored
from gmscreen.game.combatant import Combatant
from gmscreen.game.log import LogEntry
from gmscreen.game.saved_call import Pending
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.views.lines import Line, Span, dim
from gmscreen.ui.canvas import Canvas, Unscrolled
from gmscreen.ui.cells import Cells, cut, fit, length, wrap
from gmscreen.ui.draft import Draft
from gmscreen.ui.line_input import LineInput
from gmscreen.ui.panes.menu import Menu
from gmscreen.ui.results import entry_cells, has_table
from gmscreen.ui.state import FILLING_PANES, ScreenState, Typing

BADGE = 19
_PUBLIC, _PRIVATE = Span("public", "good"), Span("GM only", "secret")
_SHOWS = Span("GM only, yet shows", "warn")

TYPING_PAUSE = 1.0  # seconds, after which a key is no longer part of a word


class PromptInput(LineInput):
    BINDINGS = [
        Binding("enter", "screen.prompt('submit')"),
        Binding("escape,ctrl+c,ctrl+g", "screen.prompt('close')"),
        Binding("tab", "screen.prompt('tab')"),
        Binding("shift+tab", "screen.prompt('shift_tab')"),
        Binding("up,ctrl+p", "screen.prompt('up')"),
        Binding("down,ctrl+n", "screen.prompt('down')"),
    ]


class Prompt(Unscrolled):
    def __init__(self, state: ScreenState) -> None:
        super().__init__(id="prompt")
        self.state = state
        self.draft: Draft | None = None
        self.label, self.input, self.badge = Canvas("label"), PromptInput("line"), Canvas("badge")
        self.menu = Menu(self._choose)
        self._audience = Span("")
        self._overridden = False  # the text names someone in place of whom the key filled in
        self._table: LogEntry | None = None  # a preview with a row for each roll
        self._recalled = 0
        self._unfinished: tuple[list[str], float] = (
            [],
            0.0,
        )  # an answer's keys, and the last one's time
        self._refused: str | None = None  # the text for which the notice is the answer

    def compose(self) -> ComposeResult:
        self.input.can_focus = False
        self.badge.styles.width = BADGE
        yield from (self.label, self.input, self.badge)

    def open(self, verb: Verb | None, text: str = "", target: int | None = None) -> None:
        state = self.state
        self.draft = Draft(state, verb, state.fills(by_key=verb is not None))
        if target is not None and [target] != self.draft.fills.get("actor"):
            self.draft.fills["target"] = [target]
        for param in verb.params if verb else ():
            if preferred := param.prefer and param.prefer(state.board):
                self.draft.fills[param.fill] = [preferred.id]
            state.typing.consulted = FILLING_PANES.get(param.fill, state.typing.consulted)
        state.notice, self._recalled, self._refused = (), 0, None
        self.input.can_focus = True
        self.input.put(text)
        self.screen.set_focus(self.input, scroll_visible=False)

    def open_for(self, verb: Verb, people: list[Combatant]) -> None:
        """With those as the ones who act."""
        self.open(verb)
        fills = self._current().fills
        fills["actor"], fills["target"] = (
            [who.id for who in people],
            self.state.target_of(people[0]),
        )

    def open_on(self, pending: Pending, text: str = "") -> None:
        """For the total of a roll that waits, or the target of something on offer."""
        assert pending.call
        state, saved = self.state, pending.call
        call = restored(saved, state.engine.verbs, state.board.game)
        state.typing.secret = state.typing.secret or pending.secret
        self.open_for(call.verb, call.who())
        words = "".join(f"{word} " for word in saved.words.values() if pending.optional)
        self.input.put(text or words)
        draft = self._current()
        if pending.takes_a_number or words:
            draft.fills[call.verb.params[0].fill] = saved.people["who"]
        if pending.takes_a_number:
            draft.answers = pending
        else:
            draft.weapon = saved.fields.get("weapon", "")

    def say(self, notice: Line) -> None:
        """If the prompt is open, it shows in place of the preview until the text changes."""
        self.state.notice, self._refused = notice, self.input.value if self.draft else None

    def close(self) -> None:
        self.draft, self._audience = None, Span("")
        self.state.typing = Typing()
        self.state.notice = self.state.notice if self._refused is None else ()
        self.input.put("")
        self.screen.set_focus(None)
        self.input.can_focus = False

    def _current(self) -> Draft:
        assert self.draft
        self.draft.text = self.input.value
        return self.draft

    def _choose(self, at: int) -> None:
        if self.draft and 0 <= at < len(self.draft.menu):
            self.input.put(self.draft.with_choice(at))

    def submit(self) -> None:
        """A refusal leaves the text where it is, to be mended."""
        draft = self._current()
        if draft.verb is None and not draft.text.strip():
            return self.close()
        if self.state.run(draft.line, draft.fills):
            self._refused = None
            return self.close()
        if draft.menu and draft.chosen is not None:
            self.input.put(draft.with_choice(draft.chosen))
        self._refused = self.input.value
        if question := self.state.last.question:
            self.input.put(f"{self.input.value.rstrip()} ".lstrip())
            self.state.notice, self._refused = (), None
            self._current().ask(question)
        return None

    def answer(self, key: str) -> bool:
        """Whether the key answers a question, which runs the command at once."""
        draft = self._current()
        keys = [choice.value[0] for choice in draft.menu] if draft.question else []
        if key not in keys or not draft.question:  # Reading the menu drops a stale question.
            return False
        draft.chosen = keys.index(key)
        rest = draft.menu[draft.chosen].value[1:]
        self._unfinished = [*rest, "enter"] if rest else [], time.monotonic()
        self.submit()
        return True

    def finishes_an_answer(self, key: str) -> bool:
        """Whether the key is the rest of a word whose first letter has answered already."""
        (first, *rest), when = self._unfinished[0] or [""], self._unfinished[1]
        fits = key == first and time.monotonic() - when < TYPING_PAUSE
        self._unfinished = rest if fits else [], time.monotonic()
        return fits

    def tab(self) -> None:
        draft = self._current()
        mid_word = bool(draft.text) and not draft.text.endswith(" ")
        if draft.menu and (
            mid_word
            or not draft.subject
            or (draft.chosen is not None and not draft.completions.ready)
        ):
            self.input.put(draft.with_choice(draft.chosen or 0))
        elif draft.has_weapons:
            draft.next_weapon()
        else:
            draft.next_actor()

    def shift_tab(self) -> None:
        draft = self._current()
        draft.next_actor(1 if draft.has_weapons else -1)

    def up(self) -> None:
        if not self._current().step(-1):
            self._recall(1)

    def down(self) -> None:
        if not self._current().step(1):
            self._recall(-1)

    def _recall(self, by: int) -> None:
        """History is the log's own commands, so it outlasts a restart."""
        lines = list(dict.fromkeys(entry.line for _, entry in reversed(self.state.recent)))
        if 0 <= self._recalled + by <= len(lines):
            self._recalled += by
            self.input.put(lines[self._recalled - 1] if self._recalled else "")
            self.draft = Draft(self.state, None, self.state.fills(by_key=False), self.input.value)
            self.draft.hide_menu()

    def dry_run(self) -> Line:
        """Preview the draft and light the rows that it is aimed at. Gives the line to show."""
        draft = self._current()
        line, preview = draft.preview()
        people = list(preview.call.people.values()) if preview else []
        self.state.typing.lit = {who.id for who in people[-1]} if people else set()
        self._overridden = not draft.is_about(people[0]) if people else bool(draft.text)
        public = not draft.is_secret and (preview.public if preview else draft.may_be_public)
        shows = preview and (preview.shows or preview.shows_later)
        self._audience = _PUBLIC if public else _SHOWS if shows else _PRIVATE
        told = preview and not public and not shows and preview.entry.confidants
        if told:
            names = [who.name for who in self.state.order if who.id in told]
            self._audience = Span(cut(f"to {', '.join(names)}", BADGE - 1), "secret")
        self._table = preview.entry if preview and has_table(preview.entry) else None
        return self.state.notice if self._refused == draft.text else line

    def draw(self, said: Line) -> list[Cells]:
        """Gives the two lines to show under the prompt."""
        draft, width, secret = self.draft, self.app.size.width - 2, self.state.typing.secret
        label: Line = [Span(" ~ the next command is secret", "secret")] if secret else []
        if draft:
            name = draft.verb.name if draft.verb else ""
            subject = f" {cut(draft.subject, 16)}" if draft.subject and not self._overridden else ""
            label = [
                Span(f" {'~' if secret else ''}{name}", "strong"),
                dim(subject),
                Span(" › " if name else ":", "key"),
            ]
        size = length(label)
        self.label.styles.width = size
        self.label.make_room(size, 1)
        self.label.show([fit(label, size)])
        self.badge.make_room(BADGE, 1)
        self.badge.show([fit([self._audience._replace(width=1 - BADGE)], BADGE)])
        if draft and self._table and draft.is_settled:
            rows = entry_cells(self._table, self.menu.text_width, whole=False)
            self.menu.draw(draft, rows, listing=False)
            return [((" ", ""), *row) for row in wrap(said, width, most=2)]
        if not draft and (rows := _a_row_each(said, width)):
            self.menu.draw(None, [])
            return [((" ", ""), *row) for row in rows]
        words = self.state.phones and self.state.phones.shows_words
        whole = not draft.menu if draft else words or "\n" in said
        overflows = whole and len(wrap(said, width)) > 2
        self.menu.draw(draft, wrap(said, self.menu.text_width) if overflows else [])
        if overflows and self.menu.display:
            return []
        return [((" ", ""), *row) for row in wrap(said, width, most=2)]


def _a_row_each(said: Line, width: int) -> list[Cells]:
    """News above what waits, cut to fit. Nothing if what waits, or an error, would be cut."""
    spans = list(said)
    if "\n" not in spans:
        return []
    news, waiting = spans[: spans.index("\n")], spans[spans.index("\n") + 1 :]
    is_error = any(isinstance(span, Span) and span.style == "bad" for span in news)
    if length(waiting) > width or (is_error and length(news) > width):
        return []
    return [*wrap(news, width, most=1), *wrap(waiting, width)]
