"""A pasted stat block, table or path, as a card: Enter keeps it, and Escape drops it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from textual.app import ComposeResult

from gmscreen.errors import Refusal
from gmscreen.importers.pack_writer import Plan
from gmscreen.importers.pasted_import import Pasted
from gmscreen.importers.result import NothingFound
from gmscreen.packs.loading import Progress
from gmscreen.rules.views.lines import Card, Line, Span, dim, strong
from gmscreen.ui.canvas import Canvas, more
from gmscreen.ui.cells import fit, restyled, with_keys, wrap, wrap_all
from gmscreen.ui.footer import Footer, Hint
from gmscreen.ui.line_input import LineInput
from gmscreen.ui.paste_cards import news_of, paste_card, what_enter_does
from gmscreen.ui.paste_destination import Destination, not_imported
from gmscreen.ui.screens.drawn import DrawnScreen

REPLACE = "ctrl+r"


class _Dropped(Exception):
    """Ends the reading of a paste that is no longer wanted."""


class _Ready(NamedTuple):
    pasted: Pasted
    plan: Plan
    card: Card


class PasteScreen(DrawnScreen):
    """Reading and writing run in a thread. Keys wait for it, and then act in their order."""

    shows_errors = writes_packs = True

    def __init__(self, destination: Destination, read: Callable[[Progress], Pasted | None]) -> None:
        super().__init__()
        self._destination, self._read = destination, read
        self._header, self._card, self._status = Canvas("header"), Canvas("body"), Canvas("status")
        self._name_box, self._footer = LineInput("query", "It has no name. Type one"), Footer()
        self._ready: _Ready | None = None
        self._doing = "Reading…"  # empty when no thread is at work
        self._held: list[Callable[[], Awaitable[None]]] = []
        self._keeping = False  # Enter is among the held keys, so an Escape is for what follows
        self._dropped = False
        self._notice: Line = []
        self._scrolled = 0

    def compose(self) -> ComposeResult:
        self._name_box.display = False
        yield from (self._header, self._card, self._name_box, self._status, self._footer)

    def on_mount(self) -> None:
        self._in_thread(self._read_and_plan, self._show)

    def on_unmount(self) -> None:
        self._dropped = True

    def _in_thread(self, job: Callable[[], Any], then: Callable[[Any], Awaitable[None]]) -> None:
        app = self.app

        def work() -> None:
            step: Callable[[], Awaitable[None]]
            try:
                step = partial(then, job())
            except Exception as error:
                step = partial(self._fail, error)
            app.call_later(self._finish, step)

        app.run_worker(work, thread=True)

    async def _finish(self, step: Callable[[], Awaitable[None]]) -> None:
        """In the app's own queue, so no newer key gets ahead of those that were held."""
        if self._dropped:
            return
        host, held = self.host, self._held
        self._doing, self._held, self._keeping = "", [], False
        for each in (step, *held):
            with host.guarded():
                await each()
        host.after_key()

    async def _fail(self, error: Exception) -> None:
        raise Refusal(not_imported(error)) if isinstance(error, Refusal | OSError) else error

    def _read_and_plan(self) -> tuple[Pasted, Plan, bool]:
        if (pasted := self._read(self._progress)) is None:
            raise NothingFound("it has no random table or creature")
        nameless = pasted.is_nameless  # The plan may number it.
        return pasted, pasted.plan(self._destination.pack), nameless

    def _progress(self, done: int, total: int, name: str) -> None:
        if self._dropped:
            raise _Dropped
        if self._doing and done < total:
            self._doing = f"Reading {name}: {100 * done // total}%"
            self.redraw_soon()

    async def _show(self, found: tuple[Pasted, Plan, bool]) -> None:
        pasted, plan, nameless = found
        self._ready = _Ready(pasted, plan, paste_card(pasted, plan, self._destination.engine))
        self._name_box.display = nameless
        self.set_focus(self._name_box if nameless else None)

    async def press(self, key: str) -> bool:
        if key == "ctrl+q":
            return False
        writing = self._doing and self._ready
        if not writing and (key == "ctrl+c" or (key == "escape" and not self._keeping)):
            self._dropped = True
            await self.app.pop_screen()
        elif self._doing:
            self._keeping |= key in ("enter", REPLACE)
            self._held.append(partial(self.host.press, key))
        elif key == "tab" and (type_instead := self._destination.type_instead):
            await self.app.pop_screen()
            await type_instead()
        elif key in ("enter", REPLACE) and self._ready:
            await self._keep(self._ready, replace=key == REPLACE)
        elif key in ("up", "down", "pageup", "pagedown"):
            step = max(1, self._card.inside[1] - 1) if key.startswith("page") else 1
            self._scrolled = max(0, self._scrolled + (step if key.endswith("down") else -step))
        else:
            return not self._name_box.display
        return True

    async def paste_lines(self, text: str) -> bool:
        if self._doing:
            self._held.append(partial(self.host.pasted, text))
        elif self._name_box.display and "\n" not in text.strip():
            return False
        elif self._ready:
            self._notice = [Span("Keep this one or drop it, and then paste again.", "warn")]
        return True

    async def _keep(self, ready: _Ready, *, replace: bool) -> None:
        """A typed name that is taken, or would replace an entry, is shown first."""
        pasted, plan, _ = ready
        self._notice = []
        if name := self._name_box.value.strip():
            self._name_box.put("")
            pasted.rename(name)
            await self._show((pasted, plan := pasted.plan(self._destination.pack), False))
            if plan.remarks or plan.replaced:
                return
        if replace or not plan.replaced:
            self._doing = "Writing…"
            self._in_thread(
                partial(self._destination.write, pasted, plan), lambda _: self._leave(pasted, plan)
            )

    async def _leave(self, pasted: Pasted, plan: Plan) -> None:
        await self.app.pop_screen()
        self._destination.kept(pasted, news_of(pasted, plan, self._destination))

    def show_error(self, message: str) -> None:
        self._notice = [Span(message, "bad")]

    def draw(self) -> None:
        ready, across = self._ready, self.app.size.width
        title: Line = [strong(" Pasted  "), ready.pasted.summary if ready else ""]
        self._header.show([restyled(fit(title, across), "band")])
        if ready:
            self._draw_card(ready.card)
            pack, name = self._destination.pack.stem, self._name_box.value.strip()
            said = self._notice or what_enter_does(ready.pasted, ready.plan, pack, name)
        else:
            self._draw_card(Card("", [self._notice]))
            said = []
        rows = wrap([dim(self._doing)] if self._doing else said, across - 2, most=2)
        self._status.show([((" ", ""), *row) for row in rows])
        hints = [Hint("tab", "type it instead")] if self._destination.type_instead else []
        if ready:
            keep = Hint(REPLACE, "replace", "^R") if ready.plan.replaced else Hint("enter", "keep")
            hints.insert(0, keep)
        self._footer.show_hints(hints, [Hint("escape", "drop")])

    def _draw_card(self, card: Card) -> None:
        width, height = self._card.inside
        lines = card.lines[: self._scrolled + height + 1]
        rows = wrap_all((with_keys(line, self._destination.keys) for line in lines), width)
        top = self._scrolled = max(0, min(self._scrolled, len(rows) - height))
        note = "PgDn for more" if len(rows) > top + height else more(top, 0)
        self._card.show_framed(card.title, rows[top:], active=True, note=note)
