"""The character form. It only writes a `pc` or `set` command, and shows what that would do."""

import re
from collections.abc import Iterator, Mapping

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from gmscreen.content.reference import Skill
from gmscreen.engine.engine import Preview
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.narration.sentences import warnings_of
from gmscreen.rules.core.contract import Board, FormField
from gmscreen.rules.core.details import FACT
from gmscreen.rules.core.fields import CUSTOM, GEAR, field_names, typed_facts, value_choices
from gmscreen.rules.core.verb import Choice, starting
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import Card, Line, Span, dim, strong
from gmscreen.text import NEAR, field_name, nearest, slug, titled
from gmscreen.ui.canvas import Canvas
from gmscreen.ui.cells import fit, with_keys, wrap, wrap_all
from gmscreen.ui.footer import LEAVE, Footer, Hint
from gmscreen.ui.line_input import LineInput
from gmscreen.ui.screens.drawn import DrawnScreen
from gmscreen.ui.state import ScreenState

SKILLS, FACTS = "skills", "facts"
_USUAL = (
    FormField("player"),
    FormField("money", "30, $30 or 30gp"),
    FormField(FACTS, "home: Leeds; fears: rats"),
)
_BOX_OF_KIND = {"weapon": "weapon", "armour": "armour", "shield": "armour"}
_PAIR = re.compile(r"([^\d,=]+?)\s*(?:=\s*([^\s,]+)|([+-]?\d+)|(?=,|$))")
_STEPS = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}


class FormScreen(DrawnScreen):
    def __init__(self, state: ScreenState, who: Combatant | None) -> None:
        super().__init__()
        system = state.board.system
        self._state, self._who = state, who
        form = (FormField("name"), *(system.sheet.form or map(FormField, system.sheet.stats)))
        usual = [each for each in _USUAL if all(each.field != own.field for own in form)]
        form = (*form, *usual)
        self._before = {each.field: _current_value(state.board, who, each) for each in form}
        skills = {name: str(rating) for name, rating in who.skills.items()} if who else {}
        granted = self._granted_skills(self._before).items()
        self._own_skills = dict(each for each in skills.items() if each not in granted)
        self._before[SKILLS] = ", ".join(_skill_text(*each) for each in self._own_skills.items())
        facts = typed_facts(state.board, who).items() if who else ()
        self._facts = {name: who.details[name] for name, typed in facts if who and name != typed}
        self._before[FACTS] = "; ".join(f"{name}: {text}" for name, text in self._facts.items())
        self._inputs = {each.field: LineInput(placeholder=each.hint) for each in form}
        self._labels = {name: Canvas() for name in self._inputs}
        self._title, self._advice = Canvas("header"), Canvas("advice")
        self._card, self._footer = Canvas("detail"), Footer()
        self._refusal: Line = ()

    def compose(self) -> ComposeResult:
        yield self._title
        with Horizontal(id="body"):
            with Vertical(id="fields"):
                for name, box in self._inputs.items():
                    yield Horizontal(self._labels[name], box, classes="field")
                yield self._advice
            yield self._card
        yield self._footer

    def on_mount(self) -> None:
        for name, box in self._inputs.items():
            box.put(self._before[name])
        self.set_focus(self._inputs["name"])

    def on_descendant_focus(self) -> None:
        self.redraw_soon()

    @property
    def _field(self) -> str:
        return next((name for name, box in self._inputs.items() if box is self.focused), "name")

    def _fields(self) -> Iterator[tuple[str, str]]:
        """The fields to set: only what the GM has changed."""
        values = {name: box.value.replace('"', "").strip() for name, box in self._inputs.items()}
        clearable = (*GEAR, "player", "money", *self._state.board.system.sheet.field_choices)
        for name, value in values.items():
            untouched = self._inputs[name].value.strip() == self._before[name]
            if untouched or (name == "name" and not self._who):
                continue
            if name == SKILLS:
                yield from self._changed_skills(value, self._granted_skills(values))
            elif name == FACTS:
                yield from self._changed_facts(value)
            elif name == "items" and self._who:
                kept = (
                    each
                    for box in ("weapon", "armour")
                    for each in _gear(self._who, box).split(", ")
                    if box not in values or each in map(str.strip, values[box].split(","))
                )
                yield name, ", ".join(filter(None, [value, *kept])) or "none"
            elif value or name in clearable:
                yield name, value or "none"

    def _changed_facts(self, text: str) -> Iterator[tuple[str, str]]:
        """A semicolon starts another only before `name:`. Words with no name are `also`."""
        typed = dict.fromkeys(self._facts, "none")
        for part in filter(None, re.split(r";\s*(?=[^:;]+:|$)", text)):
            name, _, fact = part.partition(":") if ":" in part else ("also", "", part)
            typed[field_name(name) or "also"] = fact.strip()
        return ((FACT + name, it) for name, it in typed.items() if self._facts.get(name) != it)

    def _granted_skills(self, values: Mapping[str, str]) -> dict[str, str]:
        """The skills that a template gives. The skills box lists only those beyond them."""
        board = self._state.board
        chosen = [name for name in board.system.sheet.field_choices if values.get(name)]
        if not (self._who and chosen):
            return {}

        def skills(_: Preview) -> dict[str, str]:
            made = board.game.combatants[board.game.last_id]
            return {name: str(rating) for name, rating in made.skills.items()}

        fields = "".join(f' {name}="{values[name]}"' for name in chosen)
        try:
            return self._state.engine.dry_run(f"pc Template{fields}", None, skills)
        except Refusal:
            return {}

    def _changed_skills(self, text: str, granted: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        """A skill taken out of the box goes back to what the template gives."""
        listed = {_skill_text(*each): each for each in self._own_skills.items()}
        typed: dict[str, str] = {}
        for part in map(str.strip, text.split(",")):
            pairs = (pair for pair in _PAIR.finditer(part) if pair[1].strip())
            parsed = [(self._skill_id(pair[1]), pair[2] or pair[3] or "1") for pair in pairs]
            typed.update([listed[part]] if part in listed else parsed)
        changes = {name: granted.get(name, "none") for name in self._own_skills} | typed
        known = field_names(self._state.board)
        for name, value in changes.items():
            if (name, value) not in self._own_skills.items():  # Here a new name is a new skill.
                yield name if nearest(name, known, NEAR) else f"{CUSTOM}{name}", value

    def _skill_id(self, typed: str) -> str:
        """The start of one known skill is enough."""
        index = self._state.board.content[Skill]
        fits = [id for id in index.cards if id.startswith(slug(typed))]
        whole = index.exact(typed) or slug(typed) in self._own_skills
        return fits[0] if len(fits) == 1 and not whole else slug(typed)

    @property
    def _line(self) -> str:
        fields = "".join(f' {name}="{value}"' for name, value in self._fields())
        if self._who:
            return f'set "{self._who.name}"{fields}' if fields else ""
        name = self._inputs["name"].value.replace('"', "").strip()
        return f'pc "{name or "New character"}"{fields}'

    def _choices(self) -> list[Choice]:
        board, typed = self._state.board, self._inputs[self._field].value
        if self._field != SKILLS:
            return value_choices(board, self._field, typed.strip())
        last = re.split(r"[\d,]", typed)[-1].strip()
        return starting(last, map(Choice, board.content[Skill].cards))

    async def press(self, key: str) -> bool:
        self._refusal = ()
        if key in ("escape", "ctrl+c"):
            await self._leave()
        elif key == "ctrl+z" and (unsaved := self._state.unsaved_forms.pop(self._whose, None)):
            for name in unsaved.keys() & self._inputs:
                self._inputs[name].put(unsaved[name])
        elif key in _STEPS:
            names = list(self._inputs)
            box = self._inputs[names[(names.index(self._field) + _STEPS[key]) % len(names)]]
            self.set_focus(box, scroll_visible=False)
            box.scroll_visible(animate=False, immediate=True)
            if self._field not in (
                SKILLS,
                FACTS,
            ):  # Typing replaces a short value, but adds to a list.
                box.select_all()
        elif key == "enter":
            await self._save()
        else:
            return False
        return True

    @property
    def _whose(self) -> int | None:
        return self._who.id if self._who else None

    async def _leave(self) -> None:
        typed = {name: box.value for name, box in self._inputs.items()}
        if changed := {name: it for name, it in typed.items() if it != self._before[name]}:
            self._state.unsaved_forms[self._whose] = changed
            self._state.notice = [dim("Not saved. In the form, Ctrl+Z brings back what you typed.")]
        await self.app.pop_screen()

    async def _save(self) -> None:
        state, line = self._state, self._line
        if not self._inputs["name"].value.strip():
            self._refusal = [Span("Type a name. Everything else is optional.", "bad")]
            self.set_focus(self._inputs["name"])
        elif not line or state.run(state.typing.marked(line)):
            state.select(self._who.id if self._who else state.board.game.last_id)
            await self.app.pop_screen()
        else:
            self._refusal, state.notice = state.notice, ()

    def _card_and_warnings(self, preview: Preview | None) -> tuple[Card, list[Line]]:
        board = self._state.board
        who = board.game.combatants[self._who.id if self._who else board.game.last_id]
        warnings = warnings_of(preview.entry) if preview else []
        return combatant_card(board, who), [[Span(text, "warn")] for text in warnings]

    def draw(self) -> None:
        state, line = self._state, self._line
        try:
            card, advice = (
                state.engine.dry_run(line, None, self._card_and_warnings)
                if line
                else self._card_and_warnings(None)
            )
        except Refusal as refusal:
            card, advice = None, [[Span(str(refusal), "warn")]]
        state.refresh_view()
        for name, label in self._labels.items():
            mark = Span("› ", "key") if name == self._field else Span("  ")
            label.show([fit([mark, strong(titled(name))], label.size.width)])
        hint = [self._inputs[self._field].placeholder]
        choices = [dim(", ".join(each.value for each in self._choices()[:60]))]
        width = self._advice.size.width - 3
        rows = [
            row
            for line in ([], *([self._refusal] if self._refusal else advice), hint, choices)
            for row in wrap(line, width)
        ]
        self._advice.show([fit([], 2) + row for row in rows])
        if card:
            lines = (with_keys(line, state.keys.labels) for line in card.lines)
            self._card.show_framed(card.title, wrap_all(lines, self._card.inside[0]))
        title = f" Edit {self._who.name}" if self._who else " New character"
        self._title.show([fit([strong(title)], self.size.width)])
        hints = [Hint("enter", "save"), Hint("tab", "next"), Hint("shift+tab", "back")]
        hints += [Hint("ctrl+z", "bring back")] if self._whose in state.unsaved_forms else []
        self._footer.show_hints(hints, [LEAVE])


def _current_value(board: Board, who: Combatant | None, box: FormField) -> str:
    if who is None:
        return ""
    if box.value:
        return box.value(board, who)
    if (field := box.field) in GEAR:
        return _gear(who, field)
    values = {"name": who.name, "notes": who.notes, "place": who.place}
    return str((who.details | values | who.labels | who.stats | who.tracks).get(field, ""))


def _gear(who: Combatant, field: str) -> str:
    """Each item shows in one box only. The weapon in hand comes first, so it stays in hand."""
    items = [item for item in who.items if _BOX_OF_KIND.get(item.kind, "items") == field]
    items.sort(key=lambda item: not (who.weapon and who.weapon.id == item.id))
    return ", ".join(item.id if re.search('[,"]', item.name) else item.name for item in items)


def _skill_text(name: str, rating: str) -> str:
    return f"{name}{' ' if rating.lstrip('-').isdigit() else '='}{rating}"
