"""Writes a game's file: a save at a time, or a whole copy."""

import os
import sqlite3
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from gmscreen.store import leftovers, schema

PATIENCE = 0.2  # seconds that a save waits for another program's lock


class Stamp(NamedTuple):
    """Tells whether a file has changed without opening it, which would drop SQLite's locks."""

    inode: int = 0  # 0 for a missing file
    size: int = 0
    modified: int = 0
    touched: int = 0


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return Stamp()
    return Stamp(status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def write_copy(database: sqlite3.Connection, path: Path) -> None:
    """The file appears whole or not at all."""
    path = path.resolve()
    draft = path.with_name(f".{path.stem}.new")
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.unlink(missing_ok=True)
    try:
        with closing(schema.connect(draft, "mode=rwc")) as target:
            schema.copy(database, target)
        with suppress(FileNotFoundError), path.open("r+b"):  # A read-only file is not replaced.
            draft.chmod(path.stat().st_mode)
        for suffix in leftovers.SUFFIXES:
            leftovers.beside(path, suffix).unlink(missing_ok=True)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class SaveFile:
    """A writer's connection. Between saves it holds no lock, and nothing lies beside the file."""

    def __init__(self, path: Path) -> None:
        if leftovers.found(path):
            leftovers.clear(path)
        self._path = path
        self._beside = [leftovers.beside(path, each) for each in (leftovers.JOURNAL, leftovers.LOG)]
        self._connect()

    def _connect(self) -> None:
        self._stamps, self.database = self._stamps_now(), schema.connect(self._path, wait=PATIENCE)
        self.database.execute("PRAGMA cache_spill = OFF")  # Nothing is written before the commit.
        self._syncs = True

    def _stamps_now(self) -> list[Stamp]:
        return [stamp(each) for each in (self._path, *self._beside)]

    def changed(self) -> bool:
        """Whether another program has written, replaced or deleted the file."""
        return self._stamps_now() != self._stamps

    def is_at(self, revision: schema.Revision | None) -> bool:
        with suppress(sqlite3.DatabaseError):
            self.database.execute("PRAGMA shrink_memory")  # Its cache would hide a copy in place.
            return schema.last_revision(self.database) == revision
        return False

    def write(
        self, base: schema.Revision | None, changes: Sequence[schema.Change], *, sync: bool
    ) -> bool:
        """False, with nothing written, if the file is no longer as it was at `base`."""
        try:
            return self._write(base, changes, sync)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or self.changed():
                raise
            # A program that goes on reading is left with the old file. Windows does not allow it.
            try:
                self.database.executescript("BEGIN IMMEDIATE; ROLLBACK")  # Fails if it writes.
                write_copy(self.database, self._path)
            except PermissionError:
                raise error from None
        self.close()
        self._connect()
        return self._write(base, changes, sync)

    def _write(
        self, base: schema.Revision | None, changes: Sequence[schema.Change], sync: bool
    ) -> bool:
        if self.changed():
            return False
        try:
            if sync != self._syncs:
                self.database.execute(f"PRAGMA synchronous = {'FULL' if sync else 'OFF'}")
                self._syncs = sync
            self.database.execute("BEGIN IMMEDIATE")
            if schema.last_revision(self.database) != base:
                return False
            schema.apply(self.database, changes)
            if stamp(self._path) != self._stamps[0]:
                return False
            self.database.commit()
        except sqlite3.DatabaseError as error:
            gone = error.sqlite_errorname in ("SQLITE_CORRUPT", "SQLITE_NOTADB")
            if gone or stamp(self._path).inode != self._stamps[0].inode:
                return False
            raise
        finally:
            self.database.rollback()
        self._stamps = self._stamps_now()
        return True

    def sync(self) -> None:
        """Waits until the disk has the file."""
        with self._path.open("r+b") as file:
            os.fsync(file)
            if sys.platform == "darwin":  # There, fsync leaves writes in the drive's cache.
                import fcntl

                fcntl.fcntl(file, fcntl.F_FULLFSYNC)

    def close(self) -> None:
        self.database.close()
