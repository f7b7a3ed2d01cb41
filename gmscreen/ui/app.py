"""The GM's app: it holds the open game, opens the other screens, and watches the packs."""

import math
import time
from functools import partial
from typing import TYPE_CHECKING

from textual.screen import Screen

from gmscreen.content.index import Content
from gmscreen.engine.engine import Engine
from gmscreen.engine.file_verbs import USUAL_PACK
from gmscreen.engine.opener import Opener
from gmscreen.errors import Refusal
from gmscreen.narration.evenings import evening_at
from gmscreen.packs.discovery import pack_folder
from gmscreen.rules.views.lines import Card, Line, Span, dim
from gmscreen.store import games_folder
from gmscreen.text import listing
from gmscreen.ui.base import STYLES
from gmscreen.ui.draft import previewed
from gmscreen.ui.keys import SAVE_AGAIN, Keymap
from gmscreen.ui.play_keys import PlayKeys
from gmscreen.ui.screens.drawn import DrawnApp
from gmscreen.ui.screens.play import PlayScreen
from gmscreen.ui.settings import Settings
from gmscreen.ui.state import ScreenState, Shows

if TYPE_CHECKING:
    from gmscreen.ui.phones import Phones

WATCH_EVERY = 0.75  # seconds: an edit shows within one, and 500 files cost under 1% while idle
NEWER_RULES: Line = [Span("The pack has newer rules. To play by them, type :update-rules", "warn")]


class ScreenApp(DrawnApp):
    TITLE = "gmscreen"
    CSS_PATH = [STYLES]

    def __init__(
        self,
        settings: Settings,
        opener: Opener,
        engine: Engine | None,
        system: str | None = None,
        near_miss: tuple[str, str] = ("", ""),
        *,
        share: str | None = None,
        public_url: str = "",
    ) -> None:
        """With no game it starts on the list of games, or on a typed name and its near miss.

        With an address to `share` on, or an empty one, the first game is shared at once.
        """
        super().__init__(settings)
        self.opener, self.engine = opener, engine
        self._system, self._near_miss = system, near_miss
        self._play_screen = self._screen_for(engine) if engine else None
        self._address, self._public_url = share or "", public_url
        self._share_at_once = share is not None
        self._loading = False
        self._banner: str | None = None
        self.parting = ""  # what the GM must know of the game that was last open when they quit

    def get_default_screen(self) -> Screen[None]:
        return self._play_screen or Screen()

    async def on_mount(self) -> None:
        self.set_interval(WATCH_EVERY, self._tick)
        if self.engine is None:
            await self.open_games()
        await self._share_if_asked()

    async def _share_if_asked(self) -> None:
        if self._share_at_once and self._play_screen:
            self._share_at_once, state = False, self._play_screen.state
            try:
                await self._share(state)
            except Refusal as refusal:
                self.exit(return_code=1, message=str(refusal))
            else:
                key = Span(state.keys.labels.get("share", ""), "key")
                self._say([Span("Sharing is on. ", "good"), key, " shows the links and a QR code."])

    async def _share(self, state: ScreenState) -> "Phones":
        from gmscreen.ui.phones import Phones

        if state.phones is None:
            preview = partial(previewed, state)
            phones = Phones(state.engine, preview, self._redraw_soon, self._public_url)
            await phones.sharing.start(self._address)
            state.phones = phones
        return state.phones

    def _redraw_soon(self) -> None:
        if self.drawn:
            self.drawn.redraw_soon()

    def on_unmount(self) -> None:
        if not self.is_headless and (engine := self.engine):
            self.close_game()
            self.parting = engine.save.warning

    def _screen_for(self, engine: Engine) -> PlayScreen:
        state = ScreenState(engine, Keymap(engine.verbs, self.settings.keys))
        state.welcome = _welcome(state)
        state.show(Shows.WELCOME, on=bool(state.welcome))
        state.notice = self._greeting(state)
        if engine.save.name:
            games_folder.remember(engine.save.name)
        return PlayScreen(state)

    def _greeting(self, state: ScreenState) -> Line:
        engine, faults = state.engine, self.settings.faults
        if faults:
            return [Span(" ".join(faults), "bad")]
        if state.keys.displaced:
            return [
                Span(f"config.yaml leaves {listing(state.keys.displaced)} with no key.", "warn")
            ]
        if engine.has_newer_rules:
            return NEWER_RULES
        offer = engine.system.display.welcome(engine.board) if state.welcome else None
        return [Span(offer, "good")] if offer else ()

    def close_game(self) -> Line:
        """Gives what the GM must be told: that sharing has stopped, or what became of the file."""
        said, name = [], self.engine.save.name if self.engine else ""
        if self._play_screen and (phones := self._play_screen.state.phones):
            phones.sharing.close()
            said.append(f"{name or 'The demo'} is no longer shared.")
        if self.engine:
            self.engine.close()
            said.append(self.engine.save.warning)
        if self._play_screen:
            self._play_screen.game_closed = True
        self.engine = self._play_screen = None
        return [Span(f"{each} ", "warn") for each in said if each]

    async def rename_game(self, name: str) -> None:
        """It stays open, and shared if it was. The list of games makes way for it."""
        assert self._play_screen
        state = self._play_screen.state
        state.engine.save.rename(name)
        if state.phones:
            state.phones.sharing.game_changed()
        await self.pop_screen()

    async def switch_game(self, engine: Engine, said: Line = ()) -> None:
        """Switch games. The list of games, which is on top, makes way for the new one."""
        screen, old = self._screen_for(engine), self._play_screen
        screen.state.notice = [*said, *self.close_game(), *screen.state.notice]
        if old:
            await old.state.stop_sharing()
        while len(self.screen_stack) > 2:
            await self.pop_screen()
        self.engine, self._play_screen = engine, screen
        await self.switch_screen(screen)
        await self._share_if_asked()

    async def open_games(self) -> None:
        from gmscreen.ui.screens.games import GamesScreen

        near_miss, self._near_miss = self._near_miss, ("", "")
        await self.push_screen(GamesScreen(self, self._system, *near_miss))

    async def open_share(self) -> None:
        from gmscreen.ui.screens.share import ShareScreen

        assert self._play_screen
        state = self._play_screen.state
        await self.push_screen(ShareScreen(state, await self._share(state)))

    async def open_prep(self) -> None:
        from gmscreen.prep.workspace import Workspace
        from gmscreen.ui.prep.opening import prep_screen

        assert self.engine
        workspace = Workspace(self.opener, self.engine.system.id, pack_folder(USUAL_PACK))
        await self.push_screen(prep_screen(self, workspace, self.engine))

    async def press(self, key: str) -> None:
        if key == SAVE_AGAIN and self.engine and self.engine.save.missing:
            self.engine.save.save_again()
            self._say([Span("The game is saved again.", "good")])
        elif not (isinstance(self.drawn, PlayScreen) and await PlayKeys(self.drawn).press(key)):
            await super().press(key)

    async def pasted(self, text: str) -> None:
        if isinstance(self.drawn, PlayScreen):
            from gmscreen.ui.play_pasting import paste_in_play

            if await paste_in_play(self.drawn, text):
                return
        await super().pasted(text)

    async def paste(self, text: str) -> None:
        if (screen := self._play_screen) and self.screen is screen and not screen.prompt.draft:
            screen.type_command()
        await super().paste(text)

    def takes_any_text(self) -> bool:
        draft = self._play_screen.prompt.draft if self._play_screen else None
        return bool(draft and draft.is_free_text) or super().takes_any_text()

    def show_error(self, message: str) -> None:
        """A bug costs the key that met it. The screen stays up."""
        if self._play_screen and not (self.drawn and self.drawn.shows_errors):
            return self._play_screen.show_error(message)
        return super().show_error(message)

    def _tick(self) -> None:
        """Between keys: flush the save, move a system's timer on, and look for edited packs."""
        engine, screen = self.engine, self._play_screen
        if not (engine and screen):
            return
        before = engine.save.missing, engine.save.warning
        engine.save.flush()
        if before != (engine.save.missing, engine.save.warning):
            screen.redraw_soon()
        engine.board.now = time.time()
        if (banner := engine.system.display.banner(engine.board)) != self._banner:
            self._banner = banner
            screen.redraw_soon()
        busy = self._loading or (self.drawn and self.drawn.writes_packs)
        if not busy and engine.loader.changed():
            self._loading = True
            self.run_worker(lambda: self._reload(engine), thread=True)

    def _reload(self, engine: Engine) -> None:
        """In a thread, so that a large pack never holds up play."""
        started = time.monotonic()

        def progress(done: int, total: int, name: str) -> None:
            if time.monotonic() - started > WATCH_EVERY and done < total:
                self.call_from_thread(self._say, [dim(f"Reading {name}: {100 * done // total}%")])

        self.call_from_thread(self._reloaded, engine, engine.loader.load(progress))

    def _reloaded(self, engine: Engine, content: Content) -> None:
        edited = content.rules != engine.board.content.rules
        engine.board.content, self._loading = content, False
        newer = edited and engine.has_newer_rules and engine is self.engine
        if newer and self._play_screen and self._play_screen.state.is_demo:
            self._play_screen.state.take_newer_rules()
            self.after_key()
        elif newer:
            self._say(NEWER_RULES)
        else:
            self._say([] if content.faults else [dim("The packs have been read again.")])

    def _say(self, line: Line) -> None:
        if self._play_screen:
            self._play_screen.state.notice = line
            self.after_key()


def _welcome(state: ScreenState) -> Card | None:
    """On a new day. An older game's log has no dates, but its file has one."""
    name, entries = state.engine.save.name, [entry for _, entry in state.recent]
    if not (name and entries and (path := games_folder.path_of(name)).exists()):
        return None
    played = min(entries[-1].at or math.inf, path.stat().st_mtime)
    if (day := evening_at(played)) == evening_at(time.time()):
        return None
    from gmscreen.ui.welcome import where_things_stood

    return where_things_stood(state.board, day, entries)
