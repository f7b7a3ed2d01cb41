"""The write-ahead log that a game uses while it is on screen.

SQLite's usual journal waits for the disk three times a commit. A write-ahead log outlives the
process at once without waiting. It is emptied into the file between keys, since a log left full
would be played into any backup that was later copied over the game.
"""

import sqlite3
from contextlib import suppress
from pathlib import Path


class Journal:
    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        self._db, self._path, self._file = database, path, path.stat().st_ino
        self._started = self._unflushed = False

    def is_in_place(self) -> bool:
        """With a write-ahead log, SQLite would go on writing to a file that had been replaced."""
        try:
            return self._path.stat().st_ino == self._file
        except OSError:
            return False

    def before_write(self) -> None:
        if not self._started:
            with suppress(sqlite3.Error):  # The write that follows will name the cause.
                if self._db.execute("PRAGMA journal_mode = WAL").fetchone() == ("wal",):
                    self._db.execute("PRAGMA synchronous = NORMAL")
                    self._started = True
        self._unflushed = self._started

    def flush(self) -> None:
        """If the disk is full or a reader is busy, the log keeps it all until the next time."""
        if self._unflushed:
            with suppress(sqlite3.Error):
                self._unflushed = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

    def stop(self) -> None:
        """Back to one plain file, even after another's crash, unless it is open elsewhere."""
        self.flush()
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA busy_timeout = 0")
            self._db.execute("PRAGMA journal_mode = DELETE")
