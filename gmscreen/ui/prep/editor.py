"""The form of one entry, with its faults as they are typed and its card beside it."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from operator import eq
from pathlib import Path

from rich.cells import cell_len
from textual import events

from gmscreen.commands.completion import NONE, Completions
from gmscreen.content.reference import Encounter
from gmscreen.content.tables import Table
from gmscreen.engine.cast_list import cast_line
from gmscreen.errors import Refusal
from gmscreen.importers.pasted import has_stats
from gmscreen.packs.atomic_write import ChangedOnDisk
from gmscreen.packs.yaml import Place
from gmscreen.packs.yaml_writer import Data
from gmscreen.prep import scene_lines
from gmscreen.prep.boxes import Box, Lines, Paragraphs, Rows, Shown
from gmscreen.prep.form import Form
from gmscreen.prep.listing import Listed
from gmscreen.prep.pasted_rows import pasted_rows
from gmscreen.prep.review import Review, card_of, review, try_table
from gmscreen.prep.wording import SECTIONS, label
from gmscreen.rules.core.verb import Choice, starting
from gmscreen.rules.views.lines import STRETCH, Card, Line, Span, Style, dim, strong
from gmscreen.text import listing, one_line
from gmscreen.ui.canvas import more, window
from gmscreen.ui.cells import Cells, fit, wrap
from gmscreen.ui.footer import Hint
from gmscreen.ui.prep.builder import Builder
from gmscreen.ui.prep.frame import PrepFrame, PrepState

LABEL = 15  # cells
CAST = "do"
MOST_PASTED_LINES = 1000
ECHO = 8  # rows that show the whole of a long line while it is typed
_LEAVING = {"escape": "Esc", "ctrl+c": "Ctrl+C", "ctrl+q": "Ctrl+Q"}


class EditorScreen(PrepFrame):
    def __init__(
        self,
        state: PrepState,
        section: str,
        data: Data,
        row: Listed | None,
        select: Callable[[str], None],
        unsaved: Form | None = None,
    ) -> None:
        """`row` is what it replaces, if anything. `select` is given the id that it is saved as."""
        super().__init__(state)
        self._section, self._row, self._select = section, row, select
        form = Form(self.workspace, section, data)
        self._saved = form.data() if row or "name" not in data else {}
        self._form = unsaved or form
        self._brought_back = unsaved.data() if unsaved else None
        self._again = partial(EditorScreen, state, section, data, row, select, self._form)
        self._box = self._form.shown()[0].box
        self._history: list[tuple[Box, str]] = []  # each box that was left changed, as it had been
        self._entered = self._box.text
        self._reviewed: tuple[Data, Review, Card] | None = None
        self._on_rows: list[Box] = []
        self._top, self._sizing, self._builder = 0, False, Builder(state)
        self._refused: tuple[str, str] | None = None  # the last key, and why it could not save

    def on_mount(self) -> None:
        self.input.put(self._box.text)
        self.input.select_all()

    def _sync(self) -> list[Shown]:
        self._box.text = self.input.value
        shown = self._form.shown()
        if all(each.box is not self._box for each in shown):  # Its group has been emptied.
            self._enter(next(e.box for e in shown if e.box in self._on_rows or e is shown[-1]))
        return shown

    @property
    def _here(self) -> Shown:
        return next(each for each in self._sync() if each.box is self._box)

    def _review(self) -> tuple[Data, Review, Card]:
        self._sync()
        data, engine = self._form.data(), self.workspace.engine
        if self._reviewed is None or self._reviewed[0] != data:
            found = review(engine, self._section, data, self._row.card.id if self._row else "")
            if unloaded := self.workspace.unloaded(self._section, data, self._row):
                found.faults.insert(0, (("name",), f"{unloaded} Ctrl+O opens it."))
            entry = found.entry
            card = (
                card_of(engine, found.content, self._section, entry.id) if entry else Card("", [])
            )
            self._reviewed = data, found, card
        return self._reviewed

    async def act(self, key: str) -> bool:
        refused, self._refused = self._refused, None
        self._builder.stop()
        if key in ("escape", "ctrl+s", "ctrl+c", "ctrl+q", "ctrl+o"):
            return await self._finish(key, refused)
        if key == "tab" and self._complete():
            return True
        if isinstance(lines := self._box.lines, Paragraphs) and self._split_or_join(key, lines):
            return True
        if key in ("enter", "tab", "down", "up", "shift+tab"):
            self._step(-1 if key in ("up", "shift+tab") else 1, new_line=key == "enter")
        elif key in ("shift+up", "shift+down"):
            self._move_line(1 if key == "shift+down" else -1)
        elif key == "backspace" and self._box.lines and not self.input.value:
            self._step(-1, dropping=True)
        elif key == "ctrl+t":
            self._here.group.expanded = not self._here.group.expanded
        elif key == "ctrl+x":
            self._remove()
        elif key == "ctrl+z":
            self._undo()
        elif key == "ctrl+b" and self._section == "encounters":
            is_wish = self._box.key == CAST and self.input.value != self._entered
            self.build(self.input.value if is_wish else "")
        elif key == "ctrl+f":
            self._sizing = not self._sizing
        elif key == "ctrl+r" and isinstance(table := self._review()[1].entry, Table):
            self.say(try_table(self.workspace.engine, self._review()[1].content, table))
        else:
            return False
        return True

    def build(self, wish: str) -> None:
        lines = self._builder.build(wish)
        if wish and self._box.key == CAST:
            self.input.put(self._entered)
        self._put_foes(lines)

    def _put_foes(self, foes: list[str]) -> None:
        """In place of the scene's own. Its other lines stay."""
        engine, cast = self.workspace.engine, next(e.box for e in self._sync() if e.box.key == CAST)
        assert cast.lines
        self._go_to(cast.lines.boxes[-1])
        for box in cast.lines.filled():
            line = scene_lines.as_command(engine, box.text)
            if scene_lines.foe_of(engine, line) and "side=" not in line:
                self._history.append((box, box.text))
                cast.lines.boxes.remove(box)
        for at, line in enumerate(foes):
            self._history.append((cast.lines.insert(at, scene_lines.as_typed(engine, line)), ""))

    async def _finish(self, key: str, refused: tuple[str, str] | None) -> bool:
        """What cannot be saved says why. If the same key fails in the same way again, it leaves."""
        try:
            clashed = self._save()
        except Refusal as refusal:
            if key == "ctrl+o" and (fault := self._fault_in_the_way()):
                await self.open_file(*fault)
                self._reviewed = None
                return True
            if refused != (key, str(refusal)) or key not in _LEAVING:
                self._refused = key, str(refusal)
                advice = f" {_LEAVING[key]} again leaves without saving." if key in _LEAVING else ""
                raise Refusal(f"{refusal}{advice}") from None
            self.state.notice = [Span("It is not saved.", "warn")]
            if self._form.data() != self._brought_back:  # Or no undo could get past it.
                self.state.unsaved.append((self.workspace.steps, self._again))
                self.state.notice = [Span("It is not saved. Ctrl+Z brings the form back.", "warn")]
            clashed = False
        await self.app.pop_screen()
        if key in ("ctrl+q", "ctrl+o") and not clashed:
            await self.host.press(key)
        return True

    def _fault_in_the_way(self) -> tuple[Path, int] | None:
        if found := self.workspace.unloaded(self._section, self._form.data(), self._row):
            return found.path, found.line
        faults = [(Path(each.file), each.line or 1) for each in self.workspace.content.faults]
        own = (each for each in faults if self._row and each[0] == self._row.path)
        return next(own, faults[0] if faults else None)

    def _save(self) -> bool:
        """Whether it clashed with another program's change."""
        try:
            return self._save_once()
        except ChangedOnDisk:  # The second try starts from what the other program wrote.
            return self._save_once()

    def _save_once(self) -> bool:
        workspace, self._reviewed = self.workspace, None
        workspace.reload_if_changed()
        data, found, _ = self._review()
        if data == self._saved:
            return False
        if found.faults or found.entry is None:
            place, why = found.faults[0]
            self._go_to(box := self._box_at(place))
            raise Refusal(f"Not saved. {_about(box, why)}")
        data, row, clashes = workspace.brought_up_to_date(self._section, data, self._row)
        path = workspace.save(self._section, data, row, clashes)
        self._select(found.entry.id)
        if lost := listing(label(key, self._section) for key in clashes):
            over = f"{found.entry.name} is saved over another program's change to {lost}."
            kept = "That is kept as a comment, and Ctrl+Z brings it back."
            self.state.notice = [Span(f"{over} {kept}", "warn")]
        else:
            self.say(f"{found.entry.name} is saved in {path}")
        return bool(clashes)

    def _box_at(self, place: Place) -> Box:
        """The first box that has most to do with a place in the data."""
        place = place or ("rows",)  # A fault of a whole table is in its rows.

        def shared(each: Shown) -> int:
            return len(list(takewhile(bool, map(eq, each.place, place))))

        return max(self._form.shown(), key=shared).box

    def _enter(self, box: Box) -> None:
        self._box, self._entered = box, box.text
        self.input.put(box.text)
        if not box.lines:  # Typing replaces a short value, but adds to a line.
            self.input.select_all()

    def _go_to(self, box: Box) -> None:
        old = self._box
        if old.text != self._entered:
            self._history.append((old, self._entered))
        self._enter(box)

    def _step(self, by: int, *, new_line: bool = False, dropping: bool = False) -> None:
        """Enter on a line of a list starts another below it, and on an empty one moves on."""
        box = self._here.box
        if box.key == CAST and box.text != self._entered:
            self.input.put(scene_lines.as_typed(self.workspace.engine, box.text))
        elif box.closed:
            self._complete()
        boxes = [each.box for each in self._sync()]
        following = boxes[(boxes.index(box) + by) % len(boxes)]
        if lines := box.lines:
            if new_line and box.text and following.text:
                following = lines.insert(lines.boxes.index(box) + 1)
            if (dropping or box not in lines.filled()) and box is not lines.boxes[-1]:
                lines.boxes.remove(box)
        self._go_to(following)

    def _split_or_join(self, key: str, lines: Lines) -> bool:
        """Enter inside a paragraph, and Backspace at its start, do as in any editor."""
        box, cursor = self._here.box, self.input.cursor_position
        at, text = lines.boxes.index(box), box.text
        if key == "enter" and cursor < len(text):
            other = lines.insert(at + 1, text[cursor:].lstrip())
            self._history += [(box, text), (other, "")]
            box.text, cursor = text[:cursor].rstrip(), 0
        elif key == "backspace" and text and at and self.input.selection == (0, 0):
            other = lines.boxes[at - 1]
            self._history += [(other, other.text), (lines.boxes.pop(at), text)]
            other.text, cursor = f"{other.text} {text}".lstrip(), len(other.text)
        else:
            return False
        self._enter(other)
        self.input.cursor_position = cursor
        return True

    def _move_line(self, by: int) -> None:
        boxes = self._box.lines.boxes if self._here.box.lines and self._box.lines else []
        at = boxes.index(self._box) if boxes else 0
        if self._box.text and 0 <= at + by < len(boxes) - 1:
            boxes[at], boxes[at + by] = boxes[at + by], boxes[at]

    def _remove(self) -> None:
        """Empties the line, or every box of the attack or ability that it names."""
        here, shown = self._here, self._form.shown()
        in_an_item = len(here.place) > 2 and isinstance(here.place[1], int) and here.box.text
        same_item = [each.box for each in shown if each.place[:2] == here.place[:2]]
        boxes = same_item if in_an_item and here.place[2] == "name" else [here.box]
        self._history += [(box, box.text) for box in reversed(boxes) if box.text]
        for box in boxes:
            box.text = ""
        self._enter(boxes[0])

    def _undo(self) -> None:
        if self.input.value != self._entered:
            self.input.put(self._entered)
        elif self._history:
            box, text = self._history.pop()
            box.text = text
            if box.lines and box not in box.lines.boxes:
                box.lines.boxes.insert(len(box.lines.boxes) - 1, box)
            self._enter(box)

    def _completions(self) -> Completions:
        box, typed = self._box, self.input.value
        if box.key == CAST:
            return scene_lines.completions(self.workspace.engine, typed) if typed else NONE
        last = typed.rpartition(",")[2].lstrip() if box.key != "table" else typed
        choices = starting(last, map(Choice, box.choices()))[:40]
        return Completions(len(typed) - len(last), choices, raw=True)

    def _complete(self) -> bool:
        """Whether it changed anything."""
        found, typed = self._completions(), self.input.value
        word = typed[found.start :].strip().casefold()
        if not (word and found.choices) or word in (e.value.casefold() for e in found.choices):
            return False
        whole = found.applied(typed, found.choices[0])
        if self._box.key != CAST:
            whole = whole.rstrip()
        self.input.put(whole)
        return whole.strip() != typed.strip()

    async def take_paste(self, text: str) -> bool:
        """Several lines into a list become a line each. A table's go to its rows."""
        boxes, pasted, die = [each.box for each in self._sync()], text.strip().splitlines(), ""
        blank = self._row is None and self._form.data() == self._saved
        if blank and self._section == "creatures" and has_stats(text):
            await self.app.pop_screen()  # The list imports it.
            await self.host.pasted(text)
            return True
        box = self._box if self._box.lines else next((e for e in boxes if e.key == "rows"), None)
        if box is None or (lines := box.lines) is None or len(pasted) < 2:
            return False
        if len(pasted) > MOST_PASTED_LINES:
            self.show_error(f"That is over {MOST_PASTED_LINES:,} lines. Use gmscreen import.")
            return True
        if isinstance(lines, Rows):
            pasted, die = pasted_rows(text)
        box = box if box is self._box else lines.boxes[-1]
        at = lines.boxes.index(box) + bool(box.text)
        kept = [one_line(e) for e in pasted if e.strip() or isinstance(lines, Paragraphs)]
        added = [lines.insert(at + number, line) for number, line in enumerate(kept)]
        self._history += [(each, "") for each in added]
        self._go_to(added[-1] if added else box)
        for each in boxes:
            each.text = each.text or (die if each.key == "die" else "")
        return True

    def draw(self) -> None:
        data, found, card = self._review()
        started = [(at, why) for at, why in found.faults if self._box_at(at).text or self._refused]
        marks: dict[Box, tuple[str, Style]] = {}
        marks |= {self._box_at(at): (why, "warn") for at, why in reversed(found.doubts)}
        marks |= {self._box_at(at): (why, "bad") for at, why in reversed(started)}
        self._draw_boxes({box: style for box, (_, style) in marks.items()})
        scene = found.entry.do if isinstance(found.entry, Encounter) else None
        self.draw_beside(card, scene, self._foe_line(scene) if scene and self._sizing else None)
        if scene and (foes := self._builder.second_thoughts()):
            self._put_foes(foes)
            self.redraw_soon()
        noun = SECTIONS[self._section][1]
        title = f"{'Edit' if self._row else 'New'} {noun}"
        title += (
            ": yours will replace the built-in one" if self._row and self._row.is_shipped else ""
        )
        self.draw_bars([title], self._advice(marks))
        done = Hint("escape", "back" if data == self._saved else "save")
        self.footer.show_hints(self._hints(), [done])

    def _foe_line(self, scene: list[str]) -> int | None:
        """The line that the cursor is on, or else the last that brings someone in."""
        foes = [
            at for at, line in enumerate(scene) if scene_lines.foe_of(self.workspace.engine, line)
        ]
        place = self._here.place
        return next((at for at in foes if place == (CAST, at)), foes[-1] if foes else None)

    def _advice(self, marks: dict[Box, tuple[str, Style]]) -> list[Line]:
        choices = [each.value for each in self._completions().choices]
        offered = [dim("  ".join(choices))]
        if choices == [self.input.value]:
            choices = []
        elif choices and self.input.value:
            offered = [Span("Tab ", "key"), strong(choices[0]), dim(f"  {'  '.join(choices[1:])}")]
        box = self._box if self._box in marks else next(iter(marks), None)
        lines: list[Line] = [[dim(self._box.hint)]] if self._box.hint else []
        if box and not (box is self._box and choices and self.input.value != self._entered):
            why, style = marks[box]
            lines = [[Span(_about(box, why), style)]]
        offered[-1] = offered[-1]._replace(width=STRETCH)
        return [offered, *lines] if choices else lines

    def _draw_boxes(self, marks: dict[Box, Style]) -> None:
        (width, height), rows, at = self.left.inside, list[tuple[Box, Cells]](), (0, 0)
        for box, _, _, depth in self._sync():
            style = marks.get(box, "")
            mark = Span({"bad": "✗ ", "warn": "! "}.get(style, "  "), style)
            head = Span(f"{'  ' * depth}{box.label}", "key" if box is self._box else "dim", LABEL)
            if box.lines and box is box.lines.boxes[0]:
                rows.append((box, fit([head], width)))
            lead: list[Span] = [mark] if box.lines else [head._replace(width=LABEL - 2), mark]
            if box is self._box:
                at = len(rows), 2 if box.lines else LABEL
            rows += [(box, cells) for cells in self._cells(box, lead, width)]
        own = sum(box is self._box for box, _ in rows)
        self._top = window(len(rows), height, self._top, max(0, at[0] - 1), at[0] + own)
        visible = rows[self._top : self._top + height]
        self._on_rows = [box for box, _ in visible]
        note = more(self._top, len(rows) - self._top - height)
        title = SECTIONS[self._section][1].capitalize()
        self.left.show_framed(title, [cells for _, cells in visible], active=True, note=note)
        self.put_input(at[1], at[0] - self._top, width - at[1])

    def _cells(self, box: Box, lead: list[Span], width: int) -> list[Cells]:
        engine = self.workspace.engine
        if box is self._box:
            is_long = cell_len(box.text) >= width - (2 if box.lines else LABEL)
            echo = wrap([Span("", "", 4), dim(box.text)], width, 4, most=ECHO) if is_long else []
            return [fit(lead, width), *echo]
        if not box.text:
            is_last = box.lines and box is box.lines.boxes[-1]
            return [fit([*lead, dim("+" if is_last else "" if box.lines else "·")], width)]
        if box.key == CAST:
            line = scene_lines.as_command(engine, box.text)
            return [fit([*lead, *cast_line(line, engine.board.content, engine.verbs)], width)]
        if isinstance(box.lines, Paragraphs):
            return wrap([lead[0]._replace(width=2), box.text], width, 2, most=4)
        return [fit([*lead, Span(f"{box.text}\xa0")], width)]

    def _hints(self) -> list[Hint]:
        own = {
            "encounters": [
                *self.building_hints(),
                Hint("ctrl+f", "how many", "^F"),
                Hint("ctrl+g", "party", "^G"),
            ],
            "tables": [Hint("ctrl+r", "roll", "^R")],
        }
        return [
            Hint("enter", "next"),
            *own.get(self._section, ()),
            Hint("ctrl+t", "fewer boxes" if self._here.group.expanded else "more boxes", "^T"),
            Hint("ctrl+x", "remove", "^X"),
            Hint("ctrl+z", "undo", "^Z"),
            *([Hint("shift+down", "order", "⇧↑↓")] if self._box.lines else []),
            Hint("ctrl+o", "editor", "^O"),
        ]

    def on_click(self, event: events.Click) -> None:
        if (y := self.left.row_at(event)) is not None and y < len(self._on_rows):
            self._sync()
            self._go_to(self._on_rows[y])
            self.redraw_soon()


def _about(box: Box, why: str) -> str:
    """`Damage needs filling in`, with no word said twice."""
    if box.lines and why.startswith("this ") and not why.startswith("this needs"):
        return f"{box.label}: {why}"
    for start in ("this ", f"{box.key} "):
        if why.startswith(start):
            return f"{box.label} {why.removeprefix(start)}"
    return f"{box.label}: {why}"
