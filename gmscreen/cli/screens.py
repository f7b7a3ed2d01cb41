"""The subcommands that open a screen."""

import asyncio
import gc
import os
import signal
import sys
from argparse import Namespace
from dataclasses import replace

from gmscreen.cli.options import opener_of, packs_of, system_of
from gmscreen.engine.engine import Engine
from gmscreen.errors import Refusal
from gmscreen.packs.games import find_system
from gmscreen.store import games_folder
from gmscreen.store.errors import SaveError
from gmscreen.text import clean, nearest
from gmscreen.ui.app import ScreenApp
from gmscreen.ui.base import BaseApp
from gmscreen.ui.settings import read_settings

NEAR = 0.8  # how alike a typed name must be to a saved game's, to be taken for a slip


def resume(options: Namespace) -> int:
    need_terminal()
    last = games_folder.last_game()
    try:
        engine = opener_of(options).saved(last, system_of(options)) if last else None
    except SaveError as error:
        raise Refusal(f"{error} For another game: gmscreen play NAME.") from None
    return _show(options, engine)


def demo(options: Namespace) -> int:
    system = find_system(options.of or system_of(options), packs_of(options))
    need_terminal()
    return _show(options, opener_of(options).demo(system.id))


def play(options: Namespace) -> int:
    path = games_folder.path_of(options.game)
    near = None if path.exists() else nearest(path.stem, games_folder.names(), NEAR)
    if near:
        need_terminal(f"No game is called {path.stem}. Did you mean {near}? ")
        return _show(options, None, (path.stem, near))
    if not path.exists():
        need_terminal()
    engine = opener_of(options).saved(path.stem, system_of(options))
    need_terminal()
    return _show(options, engine)


def players(options: Namespace) -> int:
    from gmscreen.engine.follower import Follower
    from gmscreen.ui.screens.players import PlayersApp

    follower = Follower(options.game, opener_of(options).packs)
    need_terminal()
    return run_app(PlayersApp(read_settings(), follower))


def need_terminal(first: str = "") -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal(f"{first}The screen needs a terminal. For scripts there is gmscreen run.")


def _show(options: Namespace, engine: Engine | None, near_miss: tuple[str, str] = ("", "")) -> int:
    named = options.system and not engine
    system = find_system(options.system, packs_of(options)).id if named else None
    opener = replace(opener_of(options), progress=None)  # The screen owns the terminal now.
    app = ScreenApp(
        read_settings(),
        opener,
        engine,
        system,
        near_miss,
        share=options.share,
        public_url=options.public_url or "",
    )

    def hang_up(number: int, _: object) -> None:
        """Everything is saved already; this only waits for the disk."""
        app.close_game()
        os._exit(128 + number)

    if hang_up_signal := getattr(signal, "SIGHUP", None):
        signal.signal(hang_up_signal, hang_up)
    status = run_app(app)
    if app.parting:
        print(clean(app.parting), file=sys.stderr)
    return status


def run_app(app: BaseApp) -> int:
    gc.freeze()  # What is loaded by now stays for good, so no key need wait while it is searched.
    gc.set_threshold(50_000)
    sys.setswitchinterval(0.0005)  # Textual writes from a thread, which would wait 5 ms at a time.
    asyncio.run(_until_ended(app))
    return app.return_code or 0


async def _until_ended(app: BaseApp) -> None:
    """SIGTERM quits as `q` does, which gives the terminal back as it was."""
    soon = asyncio.get_running_loop().call_soon_threadsafe
    usual = signal.signal(signal.SIGTERM, lambda number, _: soon(app.exit, None, 128 + number))
    await app.run_async()
    signal.signal(signal.SIGTERM, usual)
