"""What a crash leaves beside a game: a `-journal`, or the `-wal` of an earlier release.

SQLite would apply either to whatever file now has that name. So each is tried on a copy first, to
see whether it belongs.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from gmscreen.store import schema

JOURNAL, LOG, INDEX = SUFFIXES = ("-journal", "-wal", "-shm")
# Sizes and places in bytes, from https://sqlite.org/fileformat2.html
_HEADER, _LOG_HEADER, _FRAME_HEADER = 100, 32, 24
_JOURNAL_MODE, _SAVES, _LOG_PAGE_SIZE = slice(18, 20), slice(24, 28), slice(8, 12)
_LOGGING = b"\2\2"


class _Trial(NamedTuple):
    data: bytes  # of the file, once SQLite has been at it
    database: sqlite3.Connection  # in memory; empty if the file cannot be read

    def is_whole(self) -> bool:
        checks = schema.is_sound, schema.has_head, schema.is_sealed
        with suppress(sqlite3.DatabaseError):
            return all(check(self.database) for check in checks)
        return False


def beside(path: Path, suffix: str) -> Path:
    """SQLite follows a link before it names its own files."""
    return Path(f"{path.resolve()}{suffix}")


def found(path: Path) -> bool:
    """The journal of a writer that is still at work does not count."""
    with path.open("rb") as file:
        if file.read(_HEADER)[_JOURNAL_MODE] == _LOGGING or beside(path, LOG).exists():
            return True
    try:
        if beside(path, JOURNAL).exists():
            with closing(schema.connect(path, "mode=ro")) as database:
                schema.format_of(database)
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorname == "SQLITE_READONLY_ROLLBACK"
    return False


def read(path: Path) -> tuple[sqlite3.Connection, str]:
    """The game in memory, and the suffix of the leftover that belongs to it, if one does."""
    data = path.read_bytes()
    with _trial(data) as alone:
        for suffix, belongs in ((LOG, _log_belongs), (JOURNAL, _journal_belongs)):
            if beside(path, suffix).exists():
                leftover = beside(path, suffix).read_bytes()
                with _trial(data, suffix, leftover) as joined:
                    if joined.is_whole() and belongs(data, leftover, alone, joined):
                        return schema.in_memory(joined.database), suffix
        return schema.in_memory(alone.database), ""


def clear(path: Path) -> None:
    """Makes the game one plain file. A log of some other version is hidden, and not deleted."""
    database, own = read(path)
    database.close()
    if own != LOG and (log := beside(path, LOG)).exists() and log.stat().st_size:
        log.replace(path.with_name(f".{path.stem}.wal"))
    for suffix in set(SUFFIXES) - {own}:
        beside(path, suffix).unlink(missing_ok=True)
    with closing(schema.connect(path)) as file:
        file.execute("PRAGMA locking_mode = EXCLUSIVE")  # It reads a log on a network share too.
        file.execute("PRAGMA journal_mode = DELETE")


def move(path: Path, to: Path) -> None:
    """Renames a file, with whatever lies beside it."""
    to.parent.mkdir(parents=True, exist_ok=True)
    path.rename(to)
    for suffix in SUFFIXES:
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").replace(f"{to}{suffix}")


def _journal_belongs(data: bytes, journal: bytes, alone: _Trial, joined: _Trial) -> bool:
    """A journal takes back half of one save. A whole file at another revision needs none."""
    saves = int.from_bytes(data[_SAVES]) - int.from_bytes(joined.data[_SAVES])
    if saves not in (0, 1) or len(data) < len(joined.data):
        return False
    if not alone.is_whole():
        return True
    revision = schema.last_revision(alone.database)
    return revision is not None and revision == schema.last_revision(joined.database)


def _log_belongs(data: bytes, log: bytes, alone: _Trial, joined: _Trial) -> bool:
    """A log holds the saves after some revision. Its file is at that one, or at one in the log."""
    if data[_JOURNAL_MODE] != _LOGGING:
        return False
    if schema.format_of(alone.database) == 1:  # It has no revisions to go by.
        return True
    if data[:_HEADER] in log and not alone.is_whole():  # Half of the log is in it already.
        return True
    with suppress(sqlite3.DatabaseError), _trial(data, LOG, _first_save(log)) as one_on:
        last, first = schema.last_revision(alone.database), schema.last_revision(one_on.database)
        if last and first and first[1] in log and first[0] <= last[0] + 1:
            return schema.has_revision(joined.database, last)
    return False


def _first_save(log: bytes) -> bytes:
    """The frame that ends a save gives the size of the file, where others have 0."""
    frame = _FRAME_HEADER + int.from_bytes(log[_LOG_PAGE_SIZE])
    ends = (at + frame for at in range(_LOG_HEADER, len(log), frame) if any(log[at + 4 : at + 8]))
    return log[: next(ends, 0)]


@contextmanager
def _trial(data: bytes, suffix: str = "", leftover: bytes = b"") -> Iterator[_Trial]:
    """What SQLite makes of a file with that leftover beside it."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder, closing(sqlite3.connect(":memory:")) as database:
        (copy := Path(folder, "game")).write_bytes(data)
        if suffix:
            beside(copy, suffix).write_bytes(leftover)
        try:
            with closing(schema.connect(copy)) as file:
                file.execute("PRAGMA journal_mode = DELETE")
                schema.copy(file, database)
        except sqlite3.DatabaseError as error:
            if isinstance(error, sqlite3.OperationalError):  # The disk is at fault.
                raise
        yield _Trial(copy.read_bytes(), database)
