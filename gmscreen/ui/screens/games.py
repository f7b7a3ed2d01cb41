"""`G`, and the first screen: try a demo, and switch, make, rename or delete games."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing
from datetime import date
from functools import cache, cached_property, partial
from itertools import zip_longest
from typing import NamedTuple, Protocol

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from gmscreen.engine.engine import Engine
from gmscreen.engine.opener import Opener
from gmscreen.errors import Refusal
from gmscreen.folders import DEFAULT_SYSTEM
from gmscreen.packs.games import find_system
from gmscreen.packs.loading import PackLoader
from gmscreen.packs.titles import Title, system_titles
from gmscreen.rules.views.lines import STRETCH, Card, Line, Span, dim, strong
from gmscreen.store import backups, games_folder
from gmscreen.ui.canvas import POINTER, Canvas, more, window
from gmscreen.ui.cells import Cells, fit, restyled, wrap, wrap_all
from gmscreen.ui.footer import CHOOSE, Footer, Hint
from gmscreen.ui.game_previews import demo_card, game_lines, saved_card, system_card
from gmscreen.ui.letters import large
from gmscreen.ui.line_input import LineInput
from gmscreen.ui.screens.drawn import DrawnScreen

ABOUT = (
    "A game master's screen: initiative, mooks, chases, hazards and events, "
    "with the rules built in."
)
WIDEST_TEXT = 110  # columns of a preview
_STEPS = {"down": 1, "j": 1, "tab": 1, "up": -1, "k": -1, "shift+tab": -1}


class GameHolder(Protocol):
    opener: Opener
    engine: Engine | None

    def close_game(self) -> Line: ...
    async def rename_game(self, name: str) -> None: ...
    async def switch_game(self, engine: Engine, said: Line = ()) -> None: ...


class Pick(NamedTuple):
    label: str
    does: Callable[[], Awaitable[None]]
    preview: Callable[[], Card]
    word: str = "open"  # for Enter, in the footer
    heading: str = ""  # shown over the first pick that has it
    game: str = ""
    key: str = ""
    copy: Callable[[], date | None] = lambda: None  # of its backup, if its game cannot be opened


class GamesScreen(DrawnScreen):
    def __init__(
        self, holder: GameHolder, system: str | None, typed: str = "", near: str = ""
    ) -> None:
        super().__init__()
        self._holder, self._system = holder, system
        self._intro, self._list, self._preview = Canvas("intro"), Canvas("games"), Canvas("detail")
        self._status, self._footer = Canvas("status"), Footer()
        self._demo_cards: dict[str, Card] = {}  # by system, once its packs have been read
        self._previewing = False
        self._reading = asyncio.Lock()  # so that no pack is parsed twice at once
        self._shown: list[int | None] = []  # the pick on each row
        self._input = LineInput("query")
        self._answer: Callable[[str], Awaitable[None]] | None = None  # while a name is asked for
        self._said: Line = ()
        self._deleted = games_folder.names(deleted=True)[::-1]
        self._list_games()
        if near:
            empty = Card(typed, [["An empty game."]])
            found = next(pick for pick in self._picks if pick.game == near)
            self._show(
                "Which game?",
                [
                    found._replace(label=f"Open {near}", heading="", game="", key="y"),
                    Pick(f"Make {typed}", partial(self._open, typed), lambda: empty, key="n"),
                ],
            )
            self._said = [strong(f"No game is called {typed}. Did you mean {near}?")]

    def compose(self) -> ComposeResult:
        self._input.display = False
        yield self._intro
        yield Horizontal(self._list, self._preview, id="body")
        yield from (self._status, self._input, self._footer)

    def _show(self, title: str, picks: list[Pick]) -> None:
        self._title, self._picks, self._at, self._top = title, picks, 0, 0
        self._choosing_rules = False

    def _systems(self) -> dict[str, str]:
        """Titles by id. The first is that of the game in hand, or else the one asked for."""
        engine = self._holder.engine
        first = engine.system.id if engine else self._system or DEFAULT_SYSTEM
        ids = sorted(self._known, key=lambda id: id != first)
        return {id: self._known[id].name for id in ids}

    @cached_property
    def _known(self) -> dict[str, Title]:
        return system_titles(self._holder.opener.packs)

    def _list_games(self) -> None:
        titles = self._systems()
        games = [self._saved_pick(name, titles) for name in games_folder.names()]
        demos = [
            Pick(title, partial(self._demo, id), partial(self._demo_card, id), "try it", "Demos")
            for id, title in titles.items()
        ]
        ask = partial(self._ask, "A name for the new game:", self._choose_rules)
        new = [Pick("New game", ask, self._new_game_card, "name it", "Your games", key="n")]
        if chosen := self._chosen_rules():
            about = f"An empty game of {titles[chosen]}, saved after every command."
            question = f"A name for the new game of {titles[chosen]}:"
            ask = partial(self._ask, question, partial(self._make, system=chosen))
            new.insert(0, new[0]._replace(does=ask, preview=lambda: Card("New game", [[about]])))
            new[1] = new[1]._replace(label="With other rules", key="N")
        own = [*self._keep_picks(), *games, *new]
        self._show("Games", [*own, *demos] if own != new or chosen else [*demos, *own])

    def _chosen_rules(self) -> str | None:
        """Those of the demo in hand, or those that the command line named."""
        engine = self._holder.engine
        demo = engine.system.id if engine and not engine.save.name else None
        chosen = demo if engine else self._system
        return chosen if chosen in self._known else None

    def _saved_pick(self, name: str, titles: dict[str, str]) -> Pick:
        """Its file is opened only once it is selected."""
        listing = cache(partial(games_folder.listing_named, name))
        return Pick(
            name,
            partial(self._open, name),
            cache(lambda: saved_card(listing(), titles)),
            heading="Your games",
            game=name,
            copy=cache(lambda: _evening_of_copy(name) if listing().trouble else None),
        )

    def _keep_picks(self) -> list[Pick]:
        engine = self._holder.engine
        if engine is None or engine.save.name:
            return []
        about = "Name this demo, and it carries on as a real game, saved after every command."
        fresh: Line = ["To start with nobody, choose New game: ", Span("n", "key"), "."]
        card = Card("This demo", [[about], [], *game_lines(engine.game), [], fresh])
        ask = partial(self._ask, "A name for this game:", partial(self._keep, engine))
        return [Pick("Save this demo", ask, lambda: card, "name it", "Your games")]

    def _new_game_card(self) -> Card:
        about = "An empty game for your own party. It is saved after every command."
        systems: list[Line] = [
            [strong(f"{each.name}\n"), each.about]
            for each in map(self._known.__getitem__, self._systems())
        ]
        return Card("New game", [[about], [dim("Name it, then choose its rules:")], [], *systems])

    def _demo_card(self, system: str) -> Card:
        """Its first line shows at once, and the rest when its packs have been read."""
        if system not in self._demo_cards and not self._previewing:
            self._previewing = True
            self.run_worker(self._load_demo_card(system))
        return self._demo_cards.get(system) or system_card(self._known[system])

    async def _load_demo_card(self, system: str) -> None:
        try:
            await self._read_packs(system)
            with closing(self._holder.opener.demo(system)) as demo:
                card = demo_card(demo, self.host.settings.keys)
        except Refusal as refusal:
            card = system_card(self._known[system], [Span(str(refusal), "bad")])
        self._demo_cards[system], self._previewing = card, False
        self.redraw_soon()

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

    async def _keep(self, demo: Engine, name: str) -> None:
        await self._holder.switch_game(self._holder.opener.saved_copy(demo, name))

    async def _make(self, name: str, system: str) -> None:
        games_folder.require_unused(name)
        await self._open(name, system)

    async def _choose_rules(self, name: str) -> None:
        games_folder.require_unused(name)
        self._stop_asking()
        picks = [
            Pick(title, partial(self._open, name, id), partial(self._demo_card, id), "start")
            for id, title in self._systems().items()
        ]
        self._show("Which rules?", picks)
        self._choosing_rules = True

    def _is_open(self, name: str) -> bool:
        return bool(self._holder.engine and self._holder.engine.save.name == name)

    async def _open(self, name: str, system: str | None = None) -> None:
        if self._is_open(name):
            await self.app.pop_screen()
            return
        system = system or self._system or DEFAULT_SYSTEM
        path = games_folder.path_of(name)
        saved = games_folder.listing_named(path.stem) if path.exists() else None
        await self._read_packs(saved.system if saved else system)
        await self._holder.switch_game(self._holder.opener.saved(name, system))

    async def _read_packs(self, system: str) -> None:
        """Warm the cache in a thread, so that this screen can show how far it has got."""

        def progress(done: int, total: int, name: str) -> None:
            line: Line = [" ", dim(f"Reading packs, {100 * done // max(1, total)}%: {name}")]
            if not (self._said or loop.is_closed()):
                loop.call_soon_threadsafe(self._status.show, [fit(line, self.size.width)])

        if system in self._known:  # A damaged game has none, and a game's pack may be gone.
            loop, packs = asyncio.get_running_loop(), self._holder.opener.packs
            loader = PackLoader(find_system(system, packs), packs)
            async with self._reading:
                await asyncio.to_thread(loader.load, progress)

    async def _demo(self, system: str) -> None:
        await self._read_packs(system)
        await self._holder.switch_game(self._holder.opener.demo(system))

    async def _rename(self, old: str, new: str) -> None:
        if self._is_open(old):
            await self._holder.rename_game(new)
            return
        games_folder.rename(old, new)
        self._stop_asking()
        self._list_games()

    async def _delete(self, name: str) -> None:
        was_open = self._is_open(name)
        said = self._holder.close_game() if was_open else ()
        try:
            self._deleted.append(games_folder.delete(name))
        except Refusal as refusal:
            if not was_open:
                raise
            engine = self._holder.opener.saved(name, DEFAULT_SYSTEM)
            await self._holder.switch_game(engine, [*said, Span(f"{refusal} ", "bad")])
        else:
            self._list_games()
            self._said = [*said, f"{name} is deleted. ", Span("u", "key"), " brings it back."]

    async def _recover(self, name: str) -> None:
        await self._open(games_folder.recover(name))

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
            await self._delete(pick.game)
        elif key == "c" and pick.game and pick.copy():
            await self._recover(pick.game)
        elif key == "u" and self._deleted:
            self._restore()
        elif key == "escape" and self._choosing_rules:
            self._list_games()
        elif key in ("escape", "q", "ctrl+c") and self._holder.engine:
            await self.app.pop_screen()
        elif key in ("escape", "q", "ctrl+c"):
            self.app.exit()

    def on_click(self, event: events.Click) -> None:
        """The first click selects, and the second chooses."""
        y = self._list.row_at(event)
        at = self._shown[y] if y is not None and y < len(self._shown) else None
        if self._answer is None and at is not None:
            if at == self._at:
                self.app.post_message(events.Key("enter", None))
            self._at = at
            self.redraw_soon()

    def draw(self) -> None:
        self._intro.show(_intro(self.size.width))
        self._draw_list()
        card, (width, height) = self._picks[self._at].preview(), self._preview.inside
        rows = wrap_all(card.lines, min(width, WIDEST_TEXT))
        margin = fit([], width - WIDEST_TEXT)
        self._preview.show_framed(
            card.title, [row + margin for row in rows], note="…" if len(rows) > height else ""
        )
        self._status.show([fit([], 1) + row for row in wrap(self._said, self.size.width - 2)])
        back = self._holder.engine or self._answer or self._choosing_rules
        self._footer.show_hints(self._hints(), [Hint("escape", "back" if back else "quit")])

    def _draw_list(self) -> None:
        width, height = self._list.inside
        rows: list[tuple[int | None, Cells]] = []
        for at, pick in enumerate(self._picks):
            if pick.heading != (self._picks[at - 1].heading if at else ""):
                rows += [(None, fit([], width))] if at else []
                rows.append((None, fit([Span(pick.heading, "warn")], width)))
            row = fit([strong(pick.label, STRETCH), Span(pick.key, "key")], width)
            rows.append((at, (POINTER, *restyled(row, "selected")) if at == self._at else row))
        selected = [at for at, _ in rows].index(self._at)
        self._top = window(len(rows), height, self._top, selected - 1, selected)
        in_view, note = rows[self._top :][:height], more(self._top, len(rows) - self._top - height)
        self._shown = [at for at, _ in in_view]
        self._list.show_framed(self._title, [row for _, row in in_view], active=True, note=note)

    def _hints(self) -> list[Hint]:
        if self._answer:
            return [Hint("enter", "done")]
        pick = self._picks[self._at]
        hints = [Hint("enter", pick.word), CHOOSE]
        hints += [Hint(each.key, each.label.lower()) for each in self._picks if each.key]
        hints += [Hint("r", "rename"), Hint("delete", "delete")] if pick.game else []
        if pick.game and (evening := pick.copy()):
            hints.insert(1, Hint("c", f"open its copy of {evening}"))
        return hints + [Hint("u", f"bring back {name}") for name in self._deleted[-1:]]


def _evening_of_copy(name: str) -> date | None:
    return backups.evening_of(copy) if (copy := games_folder.newest_backup(name)) else None


def _intro(width: int) -> list[Cells]:
    """The program's name in large letters, and beside it what it is."""
    name = large("gmscreen", width - 36) or ["gmscreen"]
    left = len(name[0]) + 4
    about = wrap([ABOUT], min(width - left, 36))
    return [
        fit(["  ", Span(letters or "", "key")], left) + (words or ())
        for letters, words in zip_longest(name, about)
    ]
