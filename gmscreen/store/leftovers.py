"""What a crash leaves beside a game: a `-journal`, or the `-wal` of an earlier release.

SQLite would apply either to whatever file now has that name. So each is tried on a copy first, to
see whether it belongs.
"""

import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from gmscreen.store import schema

JOURNAL, LOG, INDEX = SUFFIXES = ("-journal", "-wal", "-shm")
_LOG_HEADER, _FRAME_HEADER = 32, 24  # bytes, as in https://sqlite.org/fileformat2.html


def beside(path: Path, suffix: str) -> Path:
    """SQLite follows a link before it names its own files."""
    return Path(f"{path.resolve()}{suffix}")


def found(path: Path) -> bool:
    """The journal of a writer that is still at work does not count."""
    if beside(path, LOG).exists() or _uses_log(path):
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
    alone = _trial(path)
    for suffix, belongs in ((LOG, _log_belongs), (JOURNAL, _journal_belongs)):
        with suppress(FileNotFoundError), ExitStack() as unused:
            data = beside(path, suffix).read_bytes()
            joined = unused.enter_context(closing(_trial(path, suffix, data)))
            if _is_whole(joined) and belongs(path, data, alone, joined):
                unused.pop_all()
                alone.close()
                return joined, suffix
    return alone, ""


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


def _journal_belongs(
    path: Path, journal: bytes, alone: sqlite3.Connection, joined: sqlite3.Connection
) -> bool:
    """A journal takes back half a save. A file that is whole at another revision needs none."""
    if not _is_whole(alone):
        return True
    revision = schema.last_revision(alone)
    return revision is not None and revision == schema.last_revision(joined)


def _log_belongs(
    path: Path, log: bytes, alone: sqlite3.Connection, joined: sqlite3.Connection
) -> bool:
    """A log holds the saves after some revision. Its file is at that one, or at one in the log."""
    if not _uses_log(path):
        return False
    if not _is_whole(alone) or (revision := schema.last_revision(alone)) is None:
        return True
    with suppress(sqlite3.DatabaseError), closing(_trial(path, LOG, _first_save(log))) as next_on:
        number, token = schema.last_revision(next_on) or revision
        return token in log and number <= revision[0] + 1 and schema.has_revision(joined, revision)
    return False


def _first_save(log: bytes) -> bytes:
    """The frame that ends a save gives the size of the file, where others have 0."""
    frame = _FRAME_HEADER + int.from_bytes(log[8:12])
    ends = (at + frame for at in range(_LOG_HEADER, len(log), frame) if any(log[at + 4 : at + 8]))
    return log[: next(ends, 0)]


def _uses_log(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(20)[18:] == b"\2\2"


def _trial(path: Path, suffix: str = "", data: bytes = b"") -> sqlite3.Connection:
    """The game as SQLite reads it with that leftover beside it. It is empty if it is unreadable."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        (copy := Path(folder, "game")).write_bytes(path.read_bytes())
        if suffix:
            beside(copy, suffix).write_bytes(data)
        try:
            with closing(schema.connect(copy)) as database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute("PRAGMA journal_mode = DELETE")
                return schema.in_memory(database)
        except sqlite3.OperationalError:  # The disk is at fault, and not the game.
            raise
        except sqlite3.DatabaseError:
            return sqlite3.connect(":memory:")


def _is_whole(database: sqlite3.Connection) -> bool:
    with suppress(sqlite3.DatabaseError):
        return (
            schema.is_sound(database) and schema.has_head(database) and schema.is_sealed(database)
        )
    return False
