"""What can go wrong with a saved game, in words that say what to do about it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from gmscreen import folders
from gmscreen.errors import Refusal

_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_READONLY": "its file or folder is read-only, or has been moved",
    "SQLITE_READONLY_ROLLBACK": "a crash cut a save short, which gmscreen play will mend",
    "SQLITE_CANTOPEN": "its folder is read-only or missing",
    "SQLITE_IOERR": "the disk is full or failing",
    "SQLITE_BUSY": "another program is holding it",
    "SQLITE_PROTOCOL": "its drive cannot lock files",
}


class SaveError(Refusal):
    """The file could not be read or written. What it held is unchanged."""


class SaveChanged(SaveError):
    """Another program changed the file. The caller must read the game again before going on."""


def damaged(name: str, *, untouched: bool = False) -> SaveError:
    """Only damage that is found as a game opens leaves it `untouched`."""
    from gmscreen.store import backups

    said = f"The saved game {name} is damaged, or is not a game."
    said += " It has not been touched." if untouched else ""
    game = folders.games() / f"{name}{folders.GAME_SUFFIX}"
    if copy := backups.newest_sound(game, with_spare=True):
        said += f' For its copy of {backups.evening_of(copy)}: gmscreen games --recover "{name}".'
    return SaveError(said)


@contextmanager
def explained(name: str, doing: str) -> Iterator[None]:
    """Turns errors of SQLite and the disk into a `SaveError`."""
    try:
        yield
    except OSError as error:
        cause: str | None = (error.strerror or str(error)).lower()
        raise SaveError(f"The game {name} could not be {doing}: {cause}.") from None
    except sqlite3.ProgrammingError:
        raise SaveError(f"The game {name} is closed, or was opened by another thread.") from None
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorname", "")
        cause = _CAUSES.get(code) or _CAUSES.get("_".join(code.split("_")[:2]))
        if cause is None:
            raise damaged(name, untouched=doing == "opened") from None
        raise SaveError(f"The game {name} could not be {doing}: {cause}.") from None
