"""The character form. It only writes a `pc` or `set` command, and shows what that would do."""

import re
from collections.abc import Iterator

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from gmscreen.content.reference import Skill
from gmscreen.engine.engine import Preview
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.fields import value_choices
from gmscreen.rules.core.system import FormField
from gmscreen.rules.core.verb import Choice, starting
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import Card, Line, Span, dim, strong
from gmscreen.text import slug, titled
from gmscreen.ui.canvas import Canvas
from gmscreen.ui.cells import fit, with_keys, wrap, wrap_all
from gmscreen.ui.line_input import LineInput
from gmscreen.ui.panes.bars import hint_line
from gmscreen.ui.screens.drawn import DrawnScreen
from gmscreen.ui.state import ScreenState

SKILLS = "skills"
_PAIR = re.compile(r"([^\d,=]+?)\s*(?:=\s*([^\s,]+)|([+-]?\d+)|(?=,|$))")
_STEPS = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}


class FormScreen(DrawnScreen):
    def __init__(self, state: ScreenState, who: Combatant | None) -> None:
        super().__init__()
        system = state.board.system
        self._state, self._who = state, who
        self._blanks = (FormField("name"), *(system.form or map(FormField, system.stats)))
        self._before = {each.field: _present_value(who, each.field) for each in self._blanks}
        self._inputs = {each.field: LineInput(placeholder=each.hint) for each in self._blanks}
        self._labels = {name: Canvas() for name in self._inputs}
        self._title, self._advice = Canvas("header"), Canvas("advice")
        self._card, self._footer = Canvas("detail"), Canvas("footer")
        self._refusal: Line = ()

    def compose(self) -> ComposeResult:
        yield self._title
        with Horizontal(id="body"):
            with Vertical(id="blanks"):
                for name, box in self._inputs.items():
                    yield Horizontal(self._labels[name], box, classes="blank")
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
        """What differs from the sheet as it was."""
        values = {name: box.value.replace('"', "").strip() for name, box in self._inputs.items()}
        for name, value in values.items():
            if value == self._before[name] or (name == "name" and not self._who):
                continue
            if name == SKILLS:
                pairs = (pair for pair in _PAIR.finditer(value) if pair[1].strip())
                typed = {self._skill(pair[1]): pair[2] or pair[3] or "1" for pair in pairs}
                old = (
                    {name: str(each) for name, each in self._who.skills.items()}
                    if self._who
                    else {}
                )
                changes = dict.fromkeys(old, "0") | typed
                yield from (each for each in changes.items() if each not in old.items())
            elif value or name in ("weapon", "armour", *self._state.board.system.field_choices):
                yield name, value or "none"

    def _skill(self, typed: str) -> str:
        """The start of one known skill is enough."""
        index = self._state.board.content[Skill]
        fits = [id for id in index.cards if id.startswith(slug(typed))]
        return fits[0] if len(fits) == 1 and not index.exact(typed) else slug(typed)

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
            await self.app.pop_screen()
        elif key in _STEPS:
            names = list(self._inputs)
            box = self._inputs[names[(names.index(self._field) + _STEPS[key]) % len(names)]]
            self.set_focus(box)
            if self._field != SKILLS:  # Typing replaces a short value, but adds to a list.
                box.select_all()
        elif key == "enter":
            await self._save()
        else:
            return False
        return True

    async def _save(self) -> None:
        state, line = self._state, self._line
        if not self._inputs["name"].value.strip():
            self._refusal = [Span("A name is all that it needs.", "bad")]
            self.set_focus(self._inputs["name"])
        elif not line or state.run(f"{'~' * state.secret}{line}"):
            state.select(self._who.id if self._who else state.board.game.last_id)
            await self.app.pop_screen()
        else:
            self._refusal, state.notice = state.notice, ()

    def _look(self, preview: Preview | None) -> tuple[Card, list[Line]]:
        board = self._state.board
        who = board.game.combatants[self._who.id if self._who else board.game.last_id]
        warnings = [each.text for each in preview.sentences if each.warning] if preview else []
        return combatant_card(board, who), [[Span(text, "warn")] for text in warnings]

    def draw(self) -> None:
        state, line = self._state, self._line
        try:
            card, advice = (
                state.engine.dry_run(line, None, self._look) if line else self._look(None)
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
        hints = [("Enter", "save"), ("Tab", "next"), ("Shift+Tab", "back")]
        self._footer.show([hint_line(hints, [("Esc", "leave")], self.size.width)])


def _present_value(who: Combatant | None, field: str) -> str:
    if who is None:
        return ""
    values = {
        "name": who.name,
        SKILLS: ", ".join(
            f"{n}{' ' if isinstance(v, int) else '='}{v}" for n, v in who.skills.items()
        ),
        "weapon": ", ".join(item.name for item in who.items if item.kind == "weapon"),
        "armour": ", ".join(item.name for item in who.items if item.kind in ("armour", "shield")),
        "items": ", ".join(item.name for item in who.items),
        "notes": who.notes,
    }
    return str((values | who.labels | who.stats | who.tracks).get(field, ""))
