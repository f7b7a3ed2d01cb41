"""`G`: switch, make, rename and delete games. Also the first screen, and the near-miss offer."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple, Protocol

from textual import events
from textual.app import ComposeResult

from gmscreen.engine.engine import Engine
from gmscreen.engine.opener import Opener
from gmscreen.errors import Refusal
from gmscreen.folders import DEFAULT_SYSTEM
from gmscreen.packs.loading import Library
from gmscreen.rules.systems import load_system, system_ids
from gmscreen.rules.views.lines import Line, Span, dim, strong
from gmscreen.store import games_folder
from gmscreen.text import counted
from gmscreen.ui.canvas import POINTER, Canvas, more, window
from gmscreen.ui.cells import fit, restyled, wrap
from gmscreen.ui.line_input import LineInput
from gmscreen.ui.panes.bars import hint_line
from gmscreen.ui.screens.drawn import DrawnScreen

_STEPS = {"down": 1, "j": 1, "tab": 1, "up": -1, "k": -1, "shift+tab": -1}


class Host(Protocol):
    opener: Opener
    engine: Engine | None

    def close_game(self) -> None: ...
    def show_error(self, message: str) -> None: ...
    async def switch_game(self, engine: Engine) -> None: ...


class Pick(NamedTuple):
    label: str
    detail: str
    does: Callable[[], Awaitable[None]]
    game: str = ""
    key: str = ""


class GamesScreen(DrawnScreen):
    def __init__(self, host: Host, system: str | None, typed: str = "", near: str = "") -> None:
        super().__init__()
        self._host, self._system = host, system
        self._body, self._status, self._footer = Canvas("body"), Canvas("status"), Canvas("footer")
        self._input = LineInput("query")
        self._answer: Callable[[str], Awaitable[None]] | None = None  # while a name is asked for
        self._said: Line = ()
        self._deleted = games_folder.names(deleted=True)[::-1]
        self._list_games()
        if near:
            self._show(
                f"No game is called {typed}. Did you mean {near}?",
                [
                    Pick(f"Open {near}", "y", partial(self._open, near), key="y"),
                    Pick(f"Make a new game, {typed}", "n", partial(self._open, typed), key="n"),
                ],
            )

    def compose(self) -> ComposeResult:
        self._input.display = False
        yield from (self._body, self._status, self._input, self._footer)

    def _show(self, title: str, picks: list[Pick]) -> None:
        self._title, self._picks, self._at, self._top = title, picks, 0, 0

    def _systems(self) -> dict[str, str]:
        first = self._system or DEFAULT_SYSTEM
        return {
            id: load_system(id).title for id in sorted(system_ids(), key=lambda id: id != first)
        }

    def _list_games(self) -> None:
        games = [
            Pick(each.name, _about(each), partial(self._open, each.name), each.name)
            for each in games_folder.listings()
        ]
        demos = [
            Pick(f"Demo: {title}", "a ready scene; nothing is saved", partial(self._demo, id))
            for id, title in self._systems().items()
        ]
        new = Pick(
            "New game", "n", partial(self._ask, "A name for the new game:", self._named), key="n"
        )
        self._show(
            "Games" if games else "Welcome to gmscreen",
            [*games, new, *demos] if games else [demos[0], new, *demos[1:]],
        )

    async def _ask(
        self, question: str, answer: Callable[[str], Awaitable[None]], text: str = ""
    ) -> None:
        self._said, self._answer, self._input.display = [strong(question)], answer, True
        self._input.put(text)
        self._input.select_all()
        self.set_focus(self._input)

    def _stop_asking(self) -> None:
        self._said, self._answer, self._input.display = (), None, False
        self.set_focus(None)

    async def _named(self, name: str) -> None:
        if games_folder.path_of(name).exists():
            raise Refusal(f"There is a game called {name} already.")
        self._stop_asking()
        picks = [
            Pick(title, id, partial(self._open, name, id)) for id, title in self._systems().items()
        ]
        self._show(f"Which rules for {name}?", picks)

    def _is_open(self, name: str) -> bool:
        return bool(self._host.engine and self._host.engine.save.name == name)

    async def _open(self, name: str, system: str | None = None) -> None:
        if self._is_open(name):
            await self.app.pop_screen()
            return
        system = system or self._system or DEFAULT_SYSTEM
        path = games_folder.path_of(name)
        await self._read_packs(games_folder.listing_of(path).system if path.exists() else system)
        await self._host.switch_game(self._host.opener.saved(name, system))

    async def _read_packs(self, system: str) -> None:
        """Warm the cache in a thread, so that this screen can show how far it has got."""

        def progress(done: int, total: int, name: str) -> None:
            line: Line = [" ", dim(f"Reading packs, {100 * done // max(1, total)}%: {name}")]
            loop.call_soon_threadsafe(self._status.show, [fit(line, self.size.width)])

        if system:  # A damaged game has none, and opening it says so.
            loop, library = (
                asyncio.get_running_loop(),
                Library(load_system(system), self._host.opener.packs),
            )
            await asyncio.to_thread(library.load, progress)

    async def _demo(self, system: str) -> None:
        await self._read_packs(system)
        await self._host.switch_game(self._host.opener.demo(system))

    async def _rename(self, old: str, new: str) -> None:
        if not self._is_open(old):
            games_folder.rename(old, new)
            self._stop_asking()
            self._list_games()
            return
        self._host.close_game()
        try:
            games_folder.rename(old, new)
        except Refusal as refusal:
            await self._open(old)
            self._host.show_error(str(refusal))
        else:
            await self._open(new)

    def _delete(self, name: str) -> None:
        if self._is_open(name):
            self._host.close_game()
        self._deleted.append(games_folder.delete(name))
        self._list_games()
        self._said = [f"{name} is deleted. ", Span("u", "key"), " brings it back."]

    def _restore(self) -> None:
        name = games_folder.restore(self._deleted.pop())
        self._list_games()
        self._said = [f"{name} is back."]

    async def press(self, key: str) -> bool:
        try:
            if self._answer is None:
                await self._choose(key)
            elif key == "enter":
                await self._answer(self._input.value.strip())
            elif key in ("escape", "ctrl+c"):
                self._stop_asking()
            else:
                return False
        except Refusal as refusal:
            self._said = [Span(str(refusal), "bad")]
        return True

    async def _choose(self, key: str) -> None:
        pick, self._said = self._picks[self._at], ()
        if key in _STEPS:
            self._at = (self._at + _STEPS[key]) % len(self._picks)
        elif (
            chosen := pick
            if key == "enter"
            else next((p for p in self._picks if p.key == key), None)
        ):
            await chosen.does()
        elif key == "r" and pick.game:
            await self._ask(
                f"A new name for {pick.game}:", partial(self._rename, pick.game), pick.game
            )
        elif key in ("delete", "d") and pick.game:
            self._delete(pick.game)
        elif key == "u" and self._deleted:
            self._restore()
        elif key in ("escape", "q", "ctrl+c") and self._host.engine:
            await self.app.pop_screen()
        elif key in ("escape", "q", "ctrl+c"):
            self.app.exit()

    async def on_click(self, event: events.Click) -> None:
        if self._answer is None and 0 <= (at := self._top + event.screen_y - 1) < len(self._picks):
            again, self._at = at == self._at, at
            if again:
                self.app.post_message(events.Key("enter", None))
            self.redraw_soon()

    def draw(self) -> None:
        width, height = self._body.inside
        self._top = window(len(self._picks), height, self._top, self._at, self._at)
        rows = []
        for at, pick in enumerate(self._picks[self._top : self._top + height], start=self._top):
            row = fit([strong(pick.label, min(36, width // 2)), " ", dim(pick.detail)], width)
            rows.append((POINTER, *restyled(row, "selected")) if at == self._at else row)
        note = more(self._top, len(self._picks) - self._top - height)
        self._body.show_framed(self._title, rows, active=True, note=note)
        self._status.show([fit([], 1) + row for row in wrap(self._said, self.size.width - 2)])
        hints = (
            [("Enter", "choose"), ("↑↓", "move")] if self._answer is None else [("Enter", "done")]
        )
        if self._answer is None:
            hints += [("r", "rename"), ("Del", "delete")] * bool(self._picks[self._at].game)
            hints += [("u", f"bring back {name}") for name in self._deleted[-1:]]
        leave = "back" if self._host.engine or self._answer else "quit"
        self._footer.show([hint_line(hints, [("Esc", leave)], self.size.width)])


def _about(game: games_folder.Listing) -> str:
    played = time.strftime("%d %b %Y", time.localtime(game.played))
    return game.trouble or f"{game.system}, {counted(game.commands, 'command')}, {played}"
