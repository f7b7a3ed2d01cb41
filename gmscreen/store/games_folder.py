"""The folder of saved games: listing, locking, renaming, deleting and bringing back."""

import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gmscreen import folders
from gmscreen.errors import Refusal
from gmscreen.store import backups, leftovers, reading
from gmscreen.store.errors import SaveError, explained
from gmscreen.store.save import Save
from gmscreen.store.save_file import stamp, write_copy
from gmscreen.text import hint

SUFFIX = folders.GAME_SUFFIX
_RENAME_TRIES = 20  # a twentieth of a second apart
_LAST = ".last"
_DELETED = "deleted"
OUTBOX, LINKS = SIDE_FILES = ("outbox", "links")


class Listing(NamedTuple):
    name: str
    system: str
    commands: int
    played: float  # seconds since the epoch
    trouble: str = ""  # why it cannot be opened


def path_of(name: str) -> Path:
    """Where the game is, or would be. Letter case does not tell games apart."""
    name = folders.safe_name(name, "game")
    same = (each for each in names() if each.casefold() == name.casefold())
    return folders.games() / f"{next(same, name)}{SUFFIX}"


def existing(name: str) -> Path:
    if not (path := path_of(name)).exists():
        raise Refusal(f"No game is called {name}.{hint(name, names())}")
    return path


def require_unused(name: str) -> None:
    if (path := path_of(name)).exists():
        raise Refusal(f"There is a game called {path.stem} already.")


def names(*, deleted: bool = False) -> list[str]:
    """The most recently played first."""
    folder = folders.games() / _DELETED if deleted else folders.games()
    paths = [path for path in folder.glob(f"[!.]*{SUFFIX}") if path.is_file()]  # none hidden
    return [path.stem for path in sorted(paths, key=lambda path: -stamp(path).modified)]


def listings() -> list[Listing]:
    return [listing_named(name) for name in names()]


def listing_named(name: str) -> Listing:
    path = folders.games() / f"{name}{SUFFIX}"
    played = stamp(path).modified / 1e9
    try:
        with closing(read(path)) as save:
            return Listing(name, save.game().system, save.head, played)
    except SaveError as error:
        return Listing(name, "", 0, played, str(error))


def read(path: Path, steps: int | None = None) -> Save:
    """The game as it is now, only to read. With `steps`, older ones may be left out."""
    thorough = steps is None and backups.spare_of(path).exists()
    database = reading.read(path, thorough=thorough, steps=steps)
    database.execute("PRAGMA query_only = ON")
    return Save(database, path.stem)


def create(path: Path, save: Save) -> None:
    """It inherits no links from an earlier game of its name."""
    with explained(path.stem, "made"):
        write_copy(save.database, path)
        _drop_side_files(path.stem)


def side_file(name: str, kind: str) -> Path:
    """For what belongs to a game on this machine, and is no part of its play or its undo."""
    return folders.games() / f".{name.strip().casefold()}.{kind}.json"


def _drop_side_files(name: str) -> None:
    for kind in SIDE_FILES:
        side_file(name, kind).unlink(missing_ok=True)


def kept_path(name: str) -> Path:
    """An unused name for a game whose own has been taken by another version."""
    return _unused_path(folders.games(), name, " (kept)")


def deleted_path(name: str) -> Path:
    return _unused_path(folders.games() / _DELETED, name)


def old_format_path(name: str, version: int) -> Path:
    """Where a game is copied before it is migrated."""
    return _unused_path(folders.games() / f"format-{version}", name)


class Lock:
    """The right to write a game, until it is closed or the process ends in any way.

    It is SQLite's own lock on an empty side file, which works the same on every platform.
    """

    def __init__(self, game: Path, wait: float = 0.3) -> None:
        self._name, self._wait = game.stem, wait
        self._path = game.with_name(f".{game.stem.casefold()}.lock")
        self._take()

    def _take(self) -> None:
        with explained(self._name, "opened"):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self._path, timeout=self._wait)
            try:
                connection.execute("PRAGMA journal_mode = OFF")
                connection.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                connection.close()
                if error.sqlite_errorname != "SQLITE_BUSY":
                    raise
                raise SaveError(
                    f"The game {self._name} is already open in another gmscreen. "
                    "Close it there, or watch it with: gmscreen players."
                ) from None
        self._connection, self._inode = connection, stamp(self._path).inode

    def lost(self) -> bool:
        """Whether its file has been deleted or replaced, which lets another writer in."""
        return stamp(self._path).inode != self._inode

    def renew(self) -> None:
        if self.lost():
            old = self._connection
            self._take()
            old.close()

    def close(self) -> None:
        self._connection.close()


def last_game() -> str | None:
    """The game that was last on screen, or else the one most recently played."""
    known, name = names(), remembered()
    return name if name in known else next(iter(known), None)


def remembered_path() -> Path:
    return folders.games() / _LAST


def remembered() -> str | None:
    """The game that was last on screen, even if it has since been deleted."""
    try:
        return remembered_path().read_text(encoding="utf-8")
    except (OSError, ValueError):
        return None


def remember(name: str) -> None:
    with suppress(OSError):
        remembered_path().write_text(name, encoding="utf-8")


def rename(name: str, new_name: str) -> None:
    to = renamed_path(path := existing(name), new_name)
    with closing(Lock(path)), explained(path.stem, "moved"):
        move(path, to)


def renamed_path(path: Path, new_name: str) -> Path:
    if (taken := path_of(new_name)).exists() and taken != path:
        raise Refusal(f"There is a game called {taken.stem} already.")
    return path.with_name(f"{new_name.strip()}{SUFFIX}")


def move(path: Path, to: Path) -> None:
    """Gives a game a new name, with all that belongs to it. The caller holds its lock."""
    if path.stem.casefold() == to.stem.casefold():
        # Some drives ignore a change of letter case, so it goes by another name.
        _rename(path, between := _unused_path(path.parent, path.stem))
        _rename(between, to)
        return
    _rename(path, to)
    _drop_side_files(to.stem)
    for kind in SIDE_FILES:
        with suppress(OSError):
            side_file(path.stem, kind).replace(side_file(to.stem, kind))


def delete(name: str) -> str:
    """Moves it to a folder beside the games. Gives the name by which `restore` brings it back."""
    path = existing(name)
    with closing(Lock(path)), explained(path.stem, "moved"):
        _rename(path, moved := deleted_path(path.stem))
    _drop_side_files(name)
    return moved.stem


def restore(name: str) -> str:
    """Gives the name that the game comes back under."""
    deleted = names(deleted=True)
    found = next((each for each in deleted if each.casefold() == name.casefold()), None)
    if found is None:
        raise Refusal(f"No deleted game is called {name}.{hint(name, deleted)}")
    back = _unused_path(folders.games(), found)
    with explained(name, "restored"):
        _rename(folders.games() / _DELETED / f"{found}{SUFFIX}", back)
    return back.stem


def newest_backup(name: str) -> Path | None:
    """The spare counts only for a game that cannot be read."""
    path = path_of(name)
    with suppress(SaveError), closing(Save(reading.read(path, thorough=True), name)) as save:
        save.game()
        return backups.newest_sound(path, with_spare=False)
    return backups.newest_sound(path, with_spare=True)


def recover(name: str) -> str:
    """Makes a new game of the newest copy, and gives its name. The game itself is left alone."""
    if (copy := newest_backup(name)) is None:
        raise Refusal(f"There is no copy of {existing(name).stem} that can be read.")
    path = _unused_path(folders.games(), path_of(name).stem, f" ({backups.evening_of(copy)})")
    with closing(Save(reading.read(copy), name)) as save:
        create(path, save)
    return path.stem


def _unused_path(folder: Path, name: str, ending: str = "") -> Path:
    """The name with its ending, shortened and numbered as needed."""
    tries = (folders.with_ending(name, ending if n == 1 else f"{ending} {n}") for n in count(1))
    used = {path.stem.casefold() for path in folder.glob(f"*{SUFFIX}")}
    return folder / f"{next(each for each in tries if each.casefold() not in used)}{SUFFIX}"


def _rename(path: Path, to: Path) -> None:
    for tries_left in reversed(range(_RENAME_TRIES)):
        try:
            leftovers.move(path, to)
            break
        except PermissionError:  # Windows moves no file while the players' screen is reading it.
            if not tries_left:
                raise
            time.sleep(0.05)
    with suppress(OSError):  # The game has moved, whatever becomes of its copies.
        backups.move(path, to)
