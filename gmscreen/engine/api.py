"""The public way to play from Python."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any, Self

from gmscreen.engine.engine import Engine
from gmscreen.engine.json_state import entry_of, state_of
from gmscreen.engine.opener import Opener
from gmscreen.folders import DEFAULT_SYSTEM
from gmscreen.store.errors import SaveChanged


class OpenGame:
    """A game from `open_game`. Close it, or use it in a `with` statement."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def run(self, command: str) -> dict[str, Any]:
        """Run and save one command. Gives its log entry; bad input raises `Refusal`."""
        return entry_of(self._engine.run(command))

    def state(self) -> dict[str, Any]:
        """The same data as `gmscreen run --json` prints."""
        return state_of(self._engine)

    def close(self) -> None:
        """Raises `Refusal` if another program has changed the file, and `run` has not said so."""
        self._engine.close()
        if warning := self._engine.save.take_warning():
            raise SaveChanged(warning)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_game(
    name: str | None = None,
    *,
    system: str = DEFAULT_SYSTEM,
    seed: int | None = None,
    packs: Iterable[str | PathLike[str]] = (),
) -> OpenGame:
    """Open a saved game, making it with `system` if it is new. With no name, nothing is saved."""
    opener = Opener([Path(each) for each in packs], seed)
    return OpenGame(opener.unsaved(system) if name is None else opener.saved(name, system))
