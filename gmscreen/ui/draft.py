"""The command being typed: what a key filled in, its completions and its preview."""

from dataclasses import dataclass

from gmscreen.commands.completion import NONE, Completions, complete
from gmscreen.commands.parsing import Fills, restored
from gmscreen.engine.bug_reports import report
from gmscreen.engine.engine import Preview
from gmscreen.errors import Question, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.names import kind_name
from gmscreen.game.saved_call import Pending, SavedCall
from gmscreen.narration.sentences import sentences_of
from gmscreen.rules.core.verb import Call, Choice, Takes, Verb
from gmscreen.rules.core.weapons import weapons_of
from gmscreen.rules.views.lines import Line, Span, dim, strong
from gmscreen.text import listing, titled
from gmscreen.ui.results import has_table, sentence_spans, unfolded
from gmscreen.ui.state import ScreenState

# The fills that Tab changes, each with the only kind of row that it goes to.
_KINDS = {"actor": None, "selected": None, "victim": "pc", "character": "pc", "group": "mooks"}


@dataclass(eq=False, repr=False)
class Draft:
    """The command that is being typed."""

    state: ScreenState
    verb: Verb | None  # None after `:`
    fills: dict[str, list[int] | str]
    text: str = ""
    weapon: str = ""  # chosen with Tab
    answers: Pending | None = None  # a roll that waits, whose total is being typed
    completions: Completions = NONE
    chosen: int | None = None  # in the menu
    question: str = ""  # what the menu answers, if anything
    _completed: str | None = None

    @property
    def _prefix(self) -> str:
        if self.verb is None:
            return ""
        if self.answers and self.answers.call:
            engine = self.state.engine
            call = restored(self.answers.call, engine.verbs, engine.game)
            if self.answers.any_amount and self._body[:1].isalnum():  # It takes the amount's place.
                call.words.clear()
            return f"{call.line()} "
        return f"{self.verb.name} " + (f'weapon="{self.weapon}" ' if self.weapon else "")

    @property
    def _body(self) -> str:
        return self.text.lstrip().removeprefix("~")

    @property
    def is_secret(self) -> bool:
        return self.state.typing.secret or self.text.lstrip().startswith("~")

    @property
    def _typed_verb(self) -> Verb | None:
        return self.verb or self.state.engine.verbs.get(self._body.partition(" ")[0])

    @property
    def may_be_public(self) -> bool:
        """For a command too unfinished to preview. In doubt, it is."""
        verb = self._typed_verb
        return not (verb and verb.quiet(self.state.board, Call(verb)))

    @property
    def is_free_text(self) -> bool:
        verb = self._typed_verb
        return bool(verb and any(param.takes is Takes.TEXT for param in verb.params))

    @property
    def menu(self) -> list[Choice]:
        """Worked out only when asked for, so that a burst of keys costs nothing."""
        if self._completed != (line := self._prefix + self._body):
            self.question = ""
            engine, self._completed = self.state.engine, line
            found = complete(line, engine.verbs, engine.board, self.fills)
            # A key that has all that it needs shows no list until something is typed.
            self.completions = NONE if self._has_its_word() and not self._body else found
            self.chosen = 0 if found.ready and found.choices else None
        return self.completions.choices

    @property
    def is_settled(self) -> bool:
        """There is nothing left to choose between."""
        return len(self.menu) <= 1

    def _has_its_word(self) -> bool:
        params = self.verb.params if self.verb else ()
        return any(p.takes is not Takes.WHO and self.fills.get(p.fill) for p in params)

    def hide_menu(self) -> None:
        self._completed, self.completions, self.chosen = self._prefix + self._body, NONE, None

    def ask(self, question: Question) -> None:
        """Its answers are the menu, until the text changes."""
        line, choices = self._prefix + self._body, [Choice(*a) for a in question.answers.items()]
        self._completed, self.question, self.chosen = line, question.text, 0
        self.completions = Completions(len(line), choices, ready=True, raw=True)

    def step(self, by: int) -> bool:
        """Move in the menu, opening it if it was held back. False if there is none."""
        if not self.menu and self.verb and not self._body:
            engine = self.state.engine
            self.completions = complete(self._prefix, engine.verbs, engine.board, self.fills)
        if count := len(self.completions.choices):
            self.chosen = (min(by, 0) if self.chosen is None else self.chosen + by) % count
        return bool(count)

    def with_choice(self, at: int) -> str:
        """The typed text with a choice from the menu in it."""
        line = self.completions.applied(self._prefix + self._body, self.menu[at])
        return ("~" if self.text.lstrip().startswith("~") else "") + line[len(self._prefix) :]

    @property
    def line(self) -> str:
        """What Enter would run."""
        typed = (
            self.with_choice(self.chosen) if self.menu and self.chosen is not None else self.text
        )
        return ("~" if self.is_secret else "") + self._prefix + typed.lstrip().removeprefix("~")

    @property
    def _who_fill(self) -> str:
        first = self.verb.params[0] if self.verb and self.verb.params else None
        return first.fill if first and first.fill in _KINDS else ""

    @property
    def has_weapons(self) -> bool:
        return bool(self.verb and self._who_fill == "actor" and self.verb.victim == "target")

    @property
    def _filled_in(self) -> Combatant | None:
        ids = self.fills.get(self._who_fill)
        return self.state.board.game.get(int(ids[0])) if ids else None

    @property
    def subject(self) -> str:
        """Whom the key filled in."""
        if (who := self._filled_in) is None:
            return ""
        many = len(self.fills[self._who_fill])
        if many > 1 and self.fills[self._who_fill] == self.fills.get("party"):
            return "the party"
        return f"{many} × {kind_name(who.name)}" if many > 1 else who.name

    def is_about(self, people: list[Combatant]) -> bool:
        """Whether those are the ones that the key filled in."""
        return [who.id for who in people] == self.fills.get(self._who_fill)

    def next_actor(self, by: int = 1) -> None:
        fill, state = self._who_fill, self.state
        able = [who for who in state.order if who.present or who.side == "party"]
        able = [who for who in able if _KINDS.get(fill) in (None, who.kind)] or able
        if self.answers or not (fill and able and self.fills.get(fill)):
            return
        at = next((at for at, who in enumerate(able) if who is self._filled_in), -by)
        who = able[(at + by) % len(able)]
        self.fills[fill], self.weapon, self._completed = [who.id], "", None
        self.fills["target"] = state.target_of(who)

    def next_weapon(self) -> None:
        """Past the last weapon it moves on to the next actor, so Tab alone reaches everything."""
        if (actor := self._filled_in) is None:
            return
        ids = [weapon.id for weapon in weapons_of(self.state.board, actor)]
        chosen, self.weapon = self.weapon, ""
        preview = self.preview()[1]
        usual = preview.call.fields.get("weapon") if preview else next(iter(ids), None)
        others = [id for id in ids if id != usual]
        at = others.index(chosen) + 1 if chosen in others else 0
        if at < len(others):
            self.weapon = others[at]
        elif len(self.fills["actor"]) == 1:
            self.next_actor()

    def preview(self) -> tuple[Line, Preview | None]:
        if self.verb is None and not self._body:
            return [dim("Type a command. Tab completes, and Up recalls earlier ones.")], None
        return previewed(self.state, self.line, self.fills)


def previewed(
    state: ScreenState, line: str | SavedCall, fills: Fills | None = None
) -> tuple[Line, Preview | None]:
    """What a command would do, in words. With no preview, they say why it would be refused."""
    try:
        preview = state.engine.preview(line, fills)
    except Question as question:
        keys = listing((answer[0] for answer in question.answers), "or")
        return [strong(f"{question.text} "), dim(f"Enter, then {keys}.")], None
    except Refusal as refusal:
        return [dim(str(refusal))], None
    except Exception as bug:
        return [Span(report(bug), "bad")], None
    finally:
        # A preview swaps the combatants that it touched for fresh copies.
        state.refresh_view()
    table = bool(preview.odds) and has_table(preview.entry)
    sentences = sentences_of(preview.entry)[:40]
    said = sentence_spans(
        s for s in unfolded(sentences) if s.tone == "warning" or not has_table(preview.entry)
    )
    if preview.odds:
        verb, typing = preview.call.verb, isinstance(line, str)
        how = (
            "Enter rolls the rest, or type NAME:N." if table else "Enter rolls, or type the total."
        )
        said += [
            strong(_terms(preview.call) + ("" if table else f"{preview.odds} ")),
            *(Span(f"{note} ", "warn") for note in preview.notes),
            dim(how if typing and takes_totals(verb) else ""),
        ]
    else:
        said += [dim(f"{note} ") for note in preview.notes]
    if preview.shows:
        said.append(Span(f"Players will see {listing(preview.shows, most=4)}. ", "warn"))
    if preview.shows_later:
        later = listing(preview.shows_later, most=4)
        said.append(Span(f"As turns come, players will see {later}.", "warn"))
    return said, preview


def _terms(call: Call) -> str:
    """What the odds of a save leave out, as it was read."""
    if not (call.word("what") and "damage" in call.fields):
        return ""
    harm = " ".join(filter(None, map(call.fields.get, ("damage", "type"))))
    return f"{titled(call.word('what'))} save; damage {harm}. "


def takes_totals(verb: Verb) -> bool:
    return verb.rolls and not verb.sheet and not verb.roll_hint
