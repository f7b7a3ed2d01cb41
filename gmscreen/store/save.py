"""A game's file: its current parts, and a step for each command with the parts that it replaced.

Undo and redo both exchange a step's swap with the current parts.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from gmscreen.errors import Refusal
from gmscreen.store.journal import Journal

VERSION = 1
APPLICATION = 0x676D7363  # "gmsc"
# A larger file would be slow to check as it opens. Its pages are checked as they are read.
MOST_CHECKED_BYTES = 4_000_000
Changes = Mapping[str, str | None]  # parts by key; None for one that is absent

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
CREATE TABLE part (key TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE step (n INTEGER PRIMARY KEY, entry TEXT NOT NULL, swap TEXT NOT NULL);
CREATE TABLE head (n INTEGER NOT NULL);
INSERT INTO head VALUES (0);
"""
_MOVED = "its file has been moved or replaced. Quit, and open it again"
_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_READONLY": "its file or folder is read-only, or has been moved",
    "SQLITE_READONLY_ROLLBACK": "a crash cut a save short, which gmscreen play will mend",
    "SQLITE_CANTOPEN": "its folder is read-only or missing",
    "SQLITE_IOERR": "the disk is full or failing",
    "SQLITE_BUSY": "another program is holding it",
}


class SaveError(Refusal):
    """The file could not be read or written. What it held is as it was."""


class Save:
    def __init__(self, database: sqlite3.Connection, name: str) -> None:
        self._db, self.name = database, name
        self.deferred_sync = False  # whoever sets this must call `flush` now and then
        self._journal: Journal | None = None  # of a sound file, opened to write

    @classmethod
    def create(cls, path: Path | None, name: str, parts: Mapping[str, str]) -> "Save":
        """A new game; in memory if there is no path."""
        with explained(name, "made"):
            save = cls(sqlite3.connect(path or ":memory:", isolation_level=None), name)
            try:
                save._db.executescript(f"BEGIN; {_SCHEMA}")
                save._write(parts)
                save._db.execute("COMMIT")
            except BaseException:
                save.close()
                raise
        return save

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False) -> "Save":
        """Checks whose file it is, and its version, before anything can be written."""
        uri = f"{path.absolute().as_uri()}?mode={'ro' if read_only else 'rw'}"
        with explained(path.stem, "opened"):
            save = cls(sqlite3.connect(uri, uri=True, isolation_level=None, timeout=2), path.stem)
            try:
                with save.together(write=False):  # No writer changes the file meanwhile.
                    save._check(path)
                save._journal = None if read_only else Journal(save._db, path)
            except BaseException:
                save.close()
                raise
        return save

    def _check(self, path: Path) -> None:
        ours = self._one("PRAGMA application_id") == APPLICATION
        version = self._one("PRAGMA user_version")
        if ours and version > VERSION:
            raise SaveError(
                f"The game {self.name} was saved by a newer version of gmscreen "
                f"(format {version}; this one reads {VERSION}). It has not been touched."
            )
        size = path.stat().st_size
        if not ours or version < 1 or size % self._one("PRAGMA page_size"):
            raise damaged(self.name)
        if self._one("SELECT count(*) FROM head WHERE n = 0 OR n IN (SELECT n FROM step)") != 1:
            raise damaged(self.name)
        small = size <= MOST_CHECKED_BYTES
        if small and self._db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise damaged(self.name)

    def close(self) -> None:
        if self._journal:
            self._journal.stop()
        self._db.close()

    def flush(self) -> None:
        if self._journal:
            self._journal.flush()

    @contextmanager
    def together(self, *, write: bool = True) -> Iterator[None]:
        """One transaction. Inside another, it can fail without taking the rest with it."""
        with explained(self.name, "saved" if write else "read"):
            outermost = not self._db.in_transaction
            if write and outermost and self._journal:
                if not self._journal.is_in_place():
                    raise SaveError(f"The game {self.name} could not be saved: {_MOVED}.")
                if self.deferred_sync:
                    self._journal.before_write()
            self._db.execute("SAVEPOINT step")
            try:
                yield
                self._db.execute("RELEASE step")
            except BaseException:
                if self._db.in_transaction and outermost:
                    self._db.execute("ROLLBACK")
                elif self._db.in_transaction:
                    self._db.execute("ROLLBACK TO step")
                    self._db.execute("RELEASE step")
                raise

    @property
    def head(self) -> int:
        """The number of commands that stand."""
        with explained(self.name, "read"):
            return self._one("SELECT n FROM head")

    def version(self) -> int:
        """Changes whenever another process has written."""
        with explained(self.name, "read"):
            return self._one("PRAGMA data_version")

    def parts(self) -> dict[str, str]:
        with explained(self.name, "read"):
            return dict(self._db.execute("SELECT key, json FROM part"))

    def parts_before(self, number: int) -> dict[str, str]:
        """All the parts as they stood just before step `number`, from 1 to `head`."""
        with self.together(write=False):
            if not 1 <= number <= (head := self.head):
                raise Refusal(f"The log has no entry {number}: it runs from 1 to {head}.")
            parts: dict[str, str | None] = dict(self.parts())
            for each in range(head, number - 1, -1):
                parts |= self._step(each)[1]
        return {key: part for key, part in parts.items() if part is not None}

    def entries(self, last: int, most: int) -> list[tuple[int, str]]:
        """Up to `most` log entries that end with number `last`, oldest first."""
        with explained(self.name, "read"):
            query = "SELECT n, entry FROM step WHERE n > ? AND n <= ? ORDER BY n"
            return self._db.execute(query, (last - most, last)).fetchall()

    def add(self, entry: str, new: Changes, old: Changes) -> None:
        """A command's step. It drops the steps that were undone."""
        with self.together():
            head = self.head
            self._db.execute("DELETE FROM step WHERE n > ?", (head,))
            self._db.execute(
                "INSERT INTO step VALUES (?, ?, ?)", (head + 1, entry, json.dumps(old))
            )
            self._db.execute("UPDATE head SET n = n + 1")
            self._write(new)

    def amend(self, entry: str, new: Changes, old: Changes) -> None:
        """Make more changes part of the last step."""
        with self.together():
            head = self.head
            swap = json.dumps({**old, **self._step(head)[1]})
            self._db.execute("DELETE FROM step WHERE n > ?", (head,))
            self._db.execute("UPDATE step SET entry = ?, swap = ? WHERE n = ?", (entry, swap, head))
            self._write(new)

    def travel(self, by: int) -> tuple[str, Changes]:
        """Undo (-1) or redo (1). Gives the step's entry, and the parts that have changed."""
        with self.together():
            number = self.head + max(by, 0)
            if not self._one(f"SELECT count(*) FROM step WHERE n = {number}"):
                raise Refusal(f"There is nothing to {'undo' if by < 0 else 'redo'}.")
            entry, swap = self._step(number)
            query = "SELECT json FROM part WHERE key = ?"
            now = {key: (self._db.execute(query, (key,)).fetchone() or [None])[0] for key in swap}
            self._db.execute("UPDATE step SET swap = ? WHERE n = ?", (json.dumps(now), number))
            self._db.execute("UPDATE head SET n = n + ?", (by,))
            self._write(swap)
        return entry, swap

    def _step(self, number: int) -> tuple[str, dict[str, str | None]]:
        row = self._db.execute("SELECT entry, swap FROM step WHERE n = ?", (number,)).fetchone()
        try:
            return row[0], dict(json.loads(row[1]))
        except (TypeError, ValueError):
            raise damaged(self.name) from None

    def _write(self, parts: Changes) -> None:
        for key, part in parts.items():
            if part is None:
                self._db.execute("DELETE FROM part WHERE key = ?", (key,))
            else:
                self._db.execute("INSERT OR REPLACE INTO part VALUES (?, ?)", (key, part))

    def _one(self, query: str) -> int:
        row = self._db.execute(query).fetchone()
        if row is None or not isinstance(row[0], int):
            raise damaged(self.name)
        return row[0]


def damaged(name: str) -> SaveError:
    return SaveError(
        f"The saved game {name} is damaged, or is not a game. It has not been touched."
    )


@contextmanager
def explained(name: str, doing: str) -> Iterator[None]:
    """Errors of SQLite and the disk, in words that say what to do about them."""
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
            raise damaged(name) from None
        raise SaveError(f"The game {name} could not be {doing}: {cause}.") from None
