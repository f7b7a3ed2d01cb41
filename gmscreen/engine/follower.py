"""Follows a saved game from another process, without ever writing to it."""

import time
from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from pathlib import Path

from gmscreen import folders
from gmscreen.content.index import Content
from gmscreen.engine.log import newest_first
from gmscreen.errors import Refusal
from gmscreen.packs.games import system_of
from gmscreen.packs.loading import PackLoader
from gmscreen.players.sight import LOOK_BACK
from gmscreen.players.view import PlayersView, current_view
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.system import System
from gmscreen.store import games_folder
from gmscreen.store.save_file import stamp
from gmscreen.text import hint


class _Watch:
    """Says when to look again: at a change, and once more, since a write may be under way."""

    def __init__(self) -> None:
        self._last: object = None
        self._settled = False

    def due(self, stamps: object) -> bool:
        was_settled, self._settled = self._settled, stamps == self._last
        self._last = stamps
        return not (was_settled and self._settled)


class Follower:
    """It has the file open only while it reads, as Windows cannot move an open file."""

    def __init__(self, name: str | None, packs: Sequence[Path] = ()) -> None:
        """With no name, it follows whichever game the GM has on screen."""
        self._name = name and games_folder.path_of(name).stem
        self._packs = packs
        self._folder, self._choice = folders.games(), games_folder.remembered_path()
        self._folder_watch, self._file_watch = _Watch(), _Watch()
        self._path: Path | None = None
        self._content: tuple[System, Content] | None = None
        self.view: PlayersView | None = None
        self.trouble = ""  # why there is no view

    def poll(self) -> bool:
        """Whether there is something new to show."""
        before = self.view, self.trouble
        try:
            if self._folder_watch.due((stamp(self._folder), stamp(self._choice))):
                self._find()
            if (path := self._path) and self._file_watch.due((path, stamp(path))):
                self._read(path)
        except Refusal as refusal:  # Keep the last view: a writer may only be busy.
            self._file_watch = _Watch()
            self.trouble = "" if self.view else str(refusal)
        return before != (self.view, self.trouble)

    def _find(self) -> None:
        name = self._name or games_folder.remembered() or games_folder.last_game()
        self._path = games_folder.path_of(name) if name else None
        if self._path is None or not stamp(self._path).inode:
            self.view = self._path = None
            others = hint(name, games_folder.names()) if name else ""
            raise Refusal(
                f"Waiting for {f'the game {name}' if name else 'a game'} to begin.{others}"
            )

    def _read(self, path: Path) -> None:
        with closing(games_folder.read(path, LOOK_BACK)) as save:
            system = system_of(game := save.game())
            if self._content is None or self._content[0] is not system:
                self._content = system, PackLoader(system, self._packs).load()
            board = Board(game, self._content[1], system, now=time.time())
            self.view = current_view(board, islice(newest_first(save), LOOK_BACK))
        self.trouble = ""
