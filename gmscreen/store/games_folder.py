"""The folder of saved games: listing, locking, renaming, deleting and bringing back."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gmscreen import folders
from gmscreen.errors import Refusal
from gmscreen.game.game import HEADER
from gmscreen.store.save import Save, SaveError, damaged, explained
from gmscreen.text import hint

SUFFIX = ".sqlite"
_SIDE_FILES = ("-journal", "-wal", "-shm")  # SQLite's own, which a crash leaves beside a game
_LAST = ".last"
_BIN = "deleted"


class Listing(NamedTuple):
    name: str
    system: str
    commands: int
    played: float  # seconds since the epoch
    trouble: str = ""


def path_of(name: str) -> Path:
    """Where the game is, or would be. Letter case does not tell games apart."""
    name = folders.safe_name(name, "game")
    same = (each for each in names() if each.casefold() == name.casefold())
    return folders.games() / f"{next(same, name)}{SUFFIX}"


def existing(name: str) -> Path:
    if not (path := path_of(name)).exists():
        raise Refusal(f"No game is called {name}.{hint(name, names())}")
    return path


def names(*, deleted: bool = False) -> list[str]:
    """The most recently played first."""
    folder = folders.games() / _BIN if deleted else folders.games()
    paths = [path for path in folder.glob(f"*{SUFFIX}") if path.is_file()]
    return [path.stem for path in sorted(paths, key=lambda path: -path.stat().st_mtime)]


def listings() -> list[Listing]:
    return [_listing(folders.games() / f"{name}{SUFFIX}") for name in names()]


def _listing(path: Path) -> Listing:
    played = path.stat().st_mtime
    try:
        with closing(Save.open(path)) as save:
            return Listing(path.stem, system_of(save), save.head, played)
    except SaveError as error:
        return Listing(path.stem, "", 0, played, str(error))


def system_of(save: Save) -> str:
    try:
        return str(json.loads(save.parts()[HEADER])["system"])
    except (KeyError, TypeError, ValueError):
        raise damaged(save.name) from None


def create(path: Path, parts: Mapping[str, str]) -> None:
    """The file appears whole or not at all."""
    draft = path.with_name(f".{path.stem}.new")
    with explained(path.stem, "made"):
        # A journal that outlived its game would be played back into the new one.
        for stale in (draft, *(Path(f"{path}{side}") for side in _SIDE_FILES)):
            stale.unlink(missing_ok=True)
        try:
            Save.create(draft, path.stem, parts).close()
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def lock(path: Path) -> sqlite3.Connection:
    """Claim a game for writing until the connection closes, or the process ends in any way.

    SQLite's own lock on an empty side file works the same on every platform.
    """
    with explained(path.stem, "opened"):
        path.parent.mkdir(parents=True, exist_ok=True)
        claim = sqlite3.connect(path.with_name(f".{path.stem.casefold()}.lock"), timeout=0.3)
        try:
            claim.execute("PRAGMA journal_mode = OFF")
            claim.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            claim.close()
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            raise SaveError(
                f"The game {path.stem} is already open in another gmscreen. "
                "Close it there, or watch it with: gmscreen players."
            ) from None
    return claim


def last_game() -> str | None:
    """The game that was last on screen, or else the one most recently played."""
    known, name = names(), remembered()
    return name if name in known else next(iter(known), None)


def remembered() -> str | None:
    """The game that was last on screen, even if it has since been deleted."""
    try:
        return (folders.games() / _LAST).read_text(encoding="utf-8")
    except (OSError, ValueError):
        return None


def remember(name: str) -> None:
    with suppress(OSError):
        (folders.games() / _LAST).write_text(name, encoding="utf-8")


def rename(name: str, new_name: str) -> None:
    path = existing(name)
    if (taken := path_of(new_name)).exists() and taken != path:
        raise Refusal(f"There is a game called {taken.stem} already.")
    _move(path, path.with_name(f"{new_name.strip()}{SUFFIX}"))


def delete(name: str) -> str:
    """Into a folder beside the games. Gives the name by which `restore` brings it back."""
    path = existing(name)
    _move(path, binned := _free(folders.games() / _BIN, path.stem, names(deleted=True)))
    return binned.stem


def restore(name: str) -> str:
    """Gives the name that the game comes back under."""
    binned = names(deleted=True)
    found = next((each for each in binned if each.casefold() == name.casefold()), None)
    if found is None:
        raise Refusal(f"No deleted game is called {name}.{hint(name, binned)}")
    back = _free(folders.games(), found, names())
    with explained(name, "restored"):
        _rename(folders.games() / _BIN / f"{found}{SUFFIX}", back)
    return back.stem


def _free(folder: Path, name: str, taken: list[str]) -> Path:
    short = name[: folders.LONGEST_NAME - 5]
    tries = (name if number == 1 else f"{short} {number}" for number in count(1))
    used = {each.casefold() for each in taken}
    return folder / f"{next(each for each in tries if each.casefold() not in used)}{SUFFIX}"


def _move(path: Path, to: Path) -> None:
    with closing(lock(path)), explained(path.stem, "moved"):
        to.parent.mkdir(exist_ok=True)
        _rename(path, to)


def _rename(path: Path, to: Path) -> None:
    path.rename(to)
    for side in _SIDE_FILES:
        with suppress(FileNotFoundError):
            Path(f"{path}{side}").replace(f"{to}{side}")
