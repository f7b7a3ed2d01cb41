"""Opens games: saved, in memory, or a demo."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from gmscreen.engine.engine import Engine
from gmscreen.game.game import Game
from gmscreen.packs.games import find_system, system_of
from gmscreen.packs.loading import PackLoader, Progress
from gmscreen.rules.verbs.scene import DEMO
from gmscreen.store import games_folder
from gmscreen.store.locked_save import LockedSave
from gmscreen.store.save import Save


@dataclass(frozen=True, eq=False, repr=False)
class Opener:
    """The command line's choices, which hold for every game opened under it."""

    packs: Sequence[Path] = ()
    seed: int | None = None
    progress: Progress | None = None

    def saved(self, name: str, system: str) -> Engine:
        """The game of that name, made with `system` if it is new. Only one writer at a time."""
        path = games_folder.path_of(name)
        with ExitStack() as on_failure:
            parts = None if path.exists() else self._new_game(system)
            lock = on_failure.enter_context(closing(games_folder.Lock(path)))
            if parts and not path.exists():
                with closing(Save.create(name, parts)) as new:
                    games_folder.create(path, new)
            save = on_failure.enter_context(closing(LockedSave(path, lock)))
            engine = self._engine(save)
            on_failure.pop_all()
        return engine

    def to_read(self, name: str, system: str) -> Engine:
        """As `saved`, for a caller that will run nothing, and so need not wait for a writer."""
        if not (path := games_folder.path_of(name)).exists():
            return self.saved(name, system)
        with ExitStack() as on_failure:
            save = on_failure.enter_context(closing(games_folder.read(path)))
            engine = self._engine(save)
            on_failure.pop_all()
        return engine

    def unsaved(self, system: str, name: str = "") -> Engine:
        return self._engine(Save.create(name, self._new_game(system)))

    def demo(self, system: str) -> Engine:
        engine = self.unsaved(system)
        engine.run(f"open {DEMO}")
        return engine

    def saved_copy(self, engine: Engine, name: str) -> Engine:
        """A new saved game that carries on from one in memory, with its log."""
        path = games_folder.path_of(name)
        with closing(games_folder.Lock(path)):
            games_folder.require_unused(name)
            games_folder.create(path, engine.save)
        return self.saved(name, engine.system.id)

    def _new_game(self, id: str) -> dict[str, str]:
        system = PackLoader(find_system(id, self.packs), self.packs).system
        return Game(system=system.id, rules=system.source).parts()

    def _engine(self, save: Save) -> Engine:
        game = save.game()
        loader = PackLoader(system_of(game), self.packs)
        return Engine(save, loader, loader.load(self.progress), self.seed, game)
