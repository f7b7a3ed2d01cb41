"""The workspace's list: browse as you type, then make, copy, change, move or delete."""

from itertools import accumulate, count
from pathlib import Path
from typing import TYPE_CHECKING

from textual import events

from gmscreen.content.reference import Encounter
from gmscreen.content.tables import Table
from gmscreen.errors import Refusal
from gmscreen.packs.files import ANY
from gmscreen.packs.yaml_writer import Data
from gmscreen.prep.listing import SORTS, Listed, browse, sorts_for
from gmscreen.prep.review import card_of, review, try_table
from gmscreen.prep.wording import SECTIONS
from gmscreen.prep.workspace import data_of
from gmscreen.rules.views.lines import STRETCH, Card, Line, Span, dim
from gmscreen.text import slug, titled
from gmscreen.ui.canvas import POINTER, more, window
from gmscreen.ui.cells import Cells, fit, restyled, wrap
from gmscreen.ui.footer import Hint
from gmscreen.ui.paste_destination import Destination
from gmscreen.ui.pasting import offer_import
from gmscreen.ui.prep.editor import EditorScreen
from gmscreen.ui.prep.frame import TITLE, PrepFrame, PrepState

if TYPE_CHECKING:
    from gmscreen.importers.pack_writer import Plan
    from gmscreen.importers.pasted_import import Pasted

WATCH_EVERY = 0.75  # seconds
CREATURES, SCENES, TABLES = "creatures", "encounters", "tables"
_STARTS: dict[str, Data] = {"items": {"kind": "weapon"}}
_FILTERS = {CREATURES: "type=undead  cr=1-3  hp=20+  pack=mine", SCENES: "adventure=…  pack=mine"}


class BrowserScreen(PrepFrame):
    def __init__(self, state: PrepState) -> None:
        super().__init__(state)
        self._section, self._sort = CREATURES, next(iter(SORTS))
        self._listed: tuple[object, list[Listed], str] = None, [], ""
        self._at = self._top = 0
        self._sizing = False  # the forecast says how many of the selected creature would suit
        self._delete_is_spent = False  # what Delete was aimed at has gone, so it waits for a key
        self._reviewed: tuple[object, Card, list[Line]] = None, Card("", []), []

    def on_mount(self) -> None:
        self.set_interval(WATCH_EVERY, self._watch)

    async def on_unmount(self) -> None:
        await self.state.forecast.close()
        self.workspace.engine.close()

    def _watch(self) -> None:
        with self.host.guarded():
            row = self._row
            if self.is_active and self.workspace.reload_if_changed():
                ids = [each.card.id for each in self._rows]
                if row and row.card.id in ids:
                    self._at = ids.index(row.card.id)
                self._delete_is_spent |= self._row != row
                self.redraw_soon()

    @property
    def _rows(self) -> list[Listed]:
        content, query = self.workspace.content, self.input.value[:200]
        if (inputs := (self._section, query, self._sort, content)) != self._listed[0]:
            index, every = (
                content[content.models[self._section]],
                self.workspace.rows(self._section),
            )
            try:
                rows, trouble = browse(every, index, query, self._sort), ""
            except Refusal as refusal:
                rows, trouble = [], str(refusal)
            old = self._listed[0]
            same = isinstance(old, tuple) and old[:3] == inputs[:3]
            self._at = max(0, min(self._at, len(rows) - 1)) if same else 0
            self._listed = inputs, rows, trouble
        return self._listed[1]

    @property
    def _row(self) -> Listed | None:
        return self._rows[self._at] if self._rows else None

    def _select(self, id: str) -> None:
        if all(each.card.id != id for each in self._rows):
            self.input.put("")
        self._at = next((at for at, each in enumerate(self._rows) if each.card.id == id), 0)

    async def act(self, key: str) -> bool:
        workspace, row, unsaved = self.workspace, self._row, self.state.unsaved
        if key == "delete" and min(self.input.selection) < len(self.input.value):
            self._delete_is_spent = True
            return False  # It deletes from the search.
        self._delete_is_spent &= key == "delete"
        if key in ("up", "down"):
            self._at = (self._at + (1 if key == "down" else -1)) % max(1, len(self._rows))
        elif key in ("tab", "shift+tab"):
            self._switch(_next(list(SECTIONS), self._section, 1 if key == "tab" else -1))
        elif key == "escape" and self.input.value:
            self.input.put("")
        elif key in ("escape", "ctrl+c", "ctrl+p"):
            await self._leave()
        elif key == "ctrl+t":
            self._sort = _next(sorts_for(workspace.rows(self._section)), self._sort, 1)
        elif key == "ctrl+z" and unsaved and unsaved[-1][0] >= workspace.steps:
            await self.app.push_screen(unsaved.pop()[1]())
        elif key in ("ctrl+z", "ctrl+y"):
            self.say(workspace.undo() if key == "ctrl+z" else workspace.redo())
        elif key == "ctrl+n" or (key == "enter" and row is None):
            await self._open(self._blank(row), None)
        elif key == "ctrl+b" and self._section == SCENES:
            await self._build(self.input.value.strip())
        elif key == "ctrl+o":
            await self._open_in_editor(row)
        elif row:
            return await self._act_on(row, key)
        else:
            return False
        return True

    async def _act_on(self, row: Listed, key: str) -> bool:
        workspace, section, name = self.workspace, self._section, row.card.name
        if key == "enter":
            await self._open(data_of(row), row)
        elif key == "ctrl+d":
            await self._open(self._copy(row), None)
        elif key == "delete" and self._delete_is_spent:
            self.state.notice = [dim("To delete an entry, select it first.")]
        elif key == "delete":
            workspace.delete(section, row)
            self.say(f"{name} is deleted. Ctrl+Z brings it back.")
        elif key in ("shift+up", "shift+down"):
            workspace.move(section, row, 1 if key == "shift+down" else -1)
            self._select(row.card.id)
        elif key == "ctrl+r" and section == TABLES:
            table = workspace.content[Table][row.card.id]
            self.say(try_table(workspace.engine, workspace.content, table))
        elif key == "ctrl+f" and section == CREATURES:
            self._sizing = not self._sizing
        else:
            return False
        return True

    async def take_paste(self, text: str) -> bool:
        workspace, self.state.notice = self.workspace, []
        here = Destination(
            workspace.engine,
            workspace.pack,
            self.state.keys,
            self._write_pasted,
            self._go_to_pasted,
        )
        return await offer_import(self.host, text, here)

    def _write_pasted(self, pasted: "Pasted", plan: "Plan") -> None:
        from gmscreen.prep.imports import write_pasted

        write_pasted(self.workspace, pasted, plan)

    def _go_to_pasted(self, pasted: "Pasted", news: Line) -> None:
        self.state.notice = news
        for section, system, entry in pasted.entries:
            if section in SECTIONS and system in (ANY, self.workspace.engine.system.id):
                self._switch(section)
                self._select(entry.id)
                break

    def _switch(self, section: str) -> None:
        self._section, self._sort, self._sizing = section, next(iter(SORTS)), False
        self.input.put("")

    async def _leave(self) -> None:
        if len(self.app.screen_stack) > 1:
            await self.app.pop_screen()
        else:
            self.app.exit()

    def _blank(self, row: Listed | None) -> Data:
        """It takes a name that found nothing, and the selected scene's adventure."""
        data, typed = dict(_STARTS.get(self._section, {})), self.input.value.strip()
        if row is None and typed and "=" not in typed:
            data["name"] = typed
        if self._section == SCENES and row and row.card.group and not row.is_shipped:
            data["adventure"] = row.card.group
        return data

    def _copy(self, row: Listed) -> Data:
        taken = self.workspace.content.cards[self._section]
        names = (f"{row.card.name[:180]} copy {n}".removesuffix(" 1") for n in count(1))
        whole = data_of(row._replace(card=taken[row.card.id]))
        data = {key: value for key, value in whole.items() if key not in ("id", "aliases")}
        return data | {"name": next(name for name in names if slug(name) not in taken)}

    async def _open(self, data: Data, row: Listed | None) -> None:
        await self.app.push_screen(EditorScreen(self.state, self._section, data, row, self._select))

    async def _build(self, wish: str) -> None:
        """A new scene, named after what was typed."""
        editor = EditorScreen(self.state, SCENES, {"name": wish.capitalize()}, None, self._select)
        await self.app.push_screen(editor)
        try:
            editor.build(wish)
        except Refusal:
            await self.app.pop_screen()
            raise

    async def _open_in_editor(self, row: Listed | None) -> None:
        """A fault that keeps an entry from loading comes first. A shipped entry is copied."""
        workspace = self.workspace
        if faults := workspace.content.faults:
            path, line = Path(faults[0].file), faults[0].line or 1
        elif row:
            if row.is_shipped:
                workspace.save(self._section, data_of(row), row)
                self._select(row.card.id)
            row = self._row or row
            path, line = row.path, workspace.line_of(self._section, row)
        else:
            raise Refusal("Nothing is selected to open.")
        await self.open_file(path, line)

    def draw(self) -> None:
        rows, row, (width, height) = self._rows, self._row, self.left.inside
        self.put_input(2, 0, width - 2)
        self.input.placeholder = "Type to search"
        self._top = window(len(rows), height - 2, self._top, self._at, self._at)
        lines: list[Cells] = [fit([Span("/", "key")], width), fit(self._cells(None, width), width)]
        for each in rows[self._top : self._top + height - 2]:
            cells = fit(self._cells(each, width), width)
            lines.append((POINTER, *restyled(cells, "selected")) if each is row else cells)
        if not rows:
            make = f"Nothing fits. Enter makes a new {SECTIONS[self._section][1]}."
            lines += wrap([dim(self._listed[2] or make)], width)
        note = f"{len(rows):,} by {self._sort}".replace("by yours", "· yours")
        note += f" {more(self._top, len(rows) - self._top - height + 2)}".rstrip()
        self.left.show_framed(SECTIONS[self._section][0], lines, active=True, note=note)
        card, doubts = self._review(row)
        scene = self._scene(row) if row else None
        self.draw_beside(card, scene, 0 if self._sizing and scene else None)
        filters = [dim(f"Filters: {_FILTERS.get(self._section, 'pack=mine')}")]
        self.draw_bars(self._tabs(), [*self._load_faults(), *doubts, filters])
        self.footer.show_hints(self._hints(row), [Hint("escape", "leave")])

    def _scene(self, row: Listed) -> list[str] | None:
        if self._section == SCENES:
            return self.workspace.content[Encounter][row.card.id].do
        return [f'add "{row.card.id}"'] if self._sizing else None

    def _cells(self, row: Listed | None, width: int) -> Line:
        """With no row, the headings."""
        name = Span(row.card.name if row else "", "" if row is None or row.is_shipped else "strong")
        kind = {CREATURES: "Type", SCENES: "Adventure", TABLES: "Die"}.get(self._section, "")
        room = {CREATURES: width // 4 * (width > 40), SCENES: width // 3}.get(self._section, 7)
        line = [name._replace(width=STRETCH)]
        line += [dim(f" {row.type if row else kind}", room)] if room else []
        if self._section == CREATURES:
            track = titled(self.workspace.engine.system.sheet.tracks[0])
            rated = any(each.challenge for each in self.workspace.rows(CREATURES))
            line += [Span(row.challenge, "", -4) if row else dim("CR", -4)] if rated else []
            line += [Span(row.health, "", -7) if row else dim(track, -7)]
        return [*line, dim(f" {row.pack if row else 'Pack'}", 9)] if width > 56 else line

    def _review(self, row: Listed | None) -> tuple[Card, list[Line]]:
        engine, content = self.workspace.engine, self.workspace.content
        if row is None:
            return Card("", []), []
        if (row, content) != self._reviewed[0]:
            id, section = row.card.id, self._section
            doubts = [] if row.is_shipped else review(engine, section, data_of(row), id).doubts
            said: list[Line] = [[Span(why[:1].upper() + why[1:], "warn")] for _, why in doubts[:1]]
            self._reviewed = (row, content), card_of(engine, content, section, id), said
        return self._reviewed[1:]

    def _load_faults(self) -> list[Line]:
        faults = [
            each._replace(file=Path(each.file).name) for each in self.workspace.content.faults
        ]
        return [[Span(f"Not loaded: {each} Ctrl+O opens it.", "warn")] for each in faults[:1]]

    def _tabs(self) -> Line:
        return [
            Span(f"[{title}]", "key") if section == self._section else dim(f" {title} ")
            for section, (title, _) in SECTIONS.items()
        ]

    def _hints(self, row: Listed | None) -> list[Hint]:
        own = {
            CREATURES: [Hint("ctrl+f", "how many", "^F")],
            SCENES: [
                *self.building_hints(),
                Hint("shift+down", "order", "⇧↑↓"),
                Hint("ctrl+g", "party", "^G"),
            ],
            TABLES: [Hint("ctrl+r", "roll", "^R")],
        }
        return [
            Hint("enter", "edit" if row else "new"),
            Hint("ctrl+n", "new", "^N"),
            Hint("tab", "list"),
            Hint("ctrl+d", "copy", "^D"),
            *own.get(self._section, ()),
            Hint("ctrl+z", "undo", "^Z"),
            Hint("ctrl+t", "sort", "^T"),
            Hint("ctrl+o", "editor", "^O"),
            Hint("delete", "delete"),
            Hint("ctrl+y", "redo", "^Y"),
        ]

    def on_click(self, event: events.Click) -> None:
        y = self.left.row_at(event)
        if y is not None and 0 <= (at := self._top + y - 2) < len(self._rows) and y > 1:
            self._at, self._delete_is_spent = at, False
        elif event.screen_y == 0:
            ends = accumulate(
                (len(title) + 2 for title, _ in SECTIONS.values()), initial=len(TITLE)
            )
            passed = sum(end <= event.screen_x for end in ends)
            self._switch(
                list(SECTIONS)[passed - 1] if 0 < passed <= len(SECTIONS) else self._section
            )
        self.redraw_soon()


def _next(ring: list[str], now: str, by: int) -> str:
    return ring[(ring.index(now) + by) % len(ring)] if now in ring else ring[0]
