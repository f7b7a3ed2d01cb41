"""The game whose party the workspace's forecasts are against. It is only ever read."""

from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain

from gmscreen.engine.engine import Engine
from gmscreen.engine.scratch import scratch
from gmscreen.errors import Refusal
from gmscreen.game.game import Game
from gmscreen.store import games_folder


class Party:
    def __init__(self, system: str, playing: Engine | None = None) -> None:
        """It starts as the game in play, or else the last one of that system."""
        self._system, self._playing = system, playing
        self.name = ""
        self.parts: dict[str, str] = {}
        self.next_game()

    @property
    def has_characters(self) -> bool:
        return bool(self.parts and Game.from_parts(self.parts).party)

    def make_up(self, engine: Engine, level: int, many: int = 4) -> None:
        """A usual party, in no game."""
        runner = scratch(engine.system, engine.board.content, engine.verbs)
        building = engine.system.forecast.building
        for line in building.party(runner.play, many, level) if building else ():
            runner.run_line(line)
        self.name, self.parts = f"{many} of level {level}", runner.play.game.parts()

    def next_game(self) -> None:
        playing, last = self._playing, games_folder.last_game()
        first = [playing.save.name or "Demo"] if playing else [last] if last else []
        names = list(dict.fromkeys([*first, *games_folder.names()]))
        at = names.index(self.name) + 1 if self.name in names else 0
        games = self._games(chain(names[at:], names[:at]), first[0] if playing else None)
        self.name, self.parts = next(games, (self.name, self.parts))

    def _games(
        self, names: Iterator[str], open_now: str | None
    ) -> Iterator[tuple[str, dict[str, str]]]:
        for name in names:
            if self._playing and name == open_now:
                yield name, self._playing.saved_parts
                continue
            parts = None
            with suppress(Refusal), closing(games_folder.read(games_folder.path_of(name))) as save:
                parts = save.parts() if save.system() == self._system else None
            if parts:
                yield name, parts
