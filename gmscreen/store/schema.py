"""The tables of a saved game, and opening a file that should hold them."""

import os
import re
import sqlite3
import sys
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any

VERSION = 3
APPLICATION = 0x676D7363  # "gmsc"
PATIENCE = 2.0  # seconds to wait for another program's lock
_RANDOM = 8  # bytes at the start of a token

# Every save adds a row with a token of its own, which tells versions of a game apart.
NEW_REVISION = "INSERT INTO revision VALUES (?, ?)"
REVISION_TABLE = "CREATE TABLE revision (n INTEGER PRIMARY KEY, token BLOB NOT NULL)"
SCHEMA = f"""
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
CREATE TABLE part (key TEXT PRIMARY KEY, json TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE step (n INTEGER PRIMARY KEY, entry TEXT NOT NULL, swap BLOB NOT NULL);
CREATE TABLE head (n INTEGER NOT NULL);
INSERT INTO head VALUES (0);
{REVISION_TABLE};
"""
Revision = tuple[int, bytes]
Change = tuple[str, Sequence[object]]  # a statement and its values


def packed(swap: str) -> bytes:
    """Swaps are most of a long game, and the whole file is read as it opens."""
    return zlib.compress(swap.encode(), 1)


def unpacked(swap: bytes | str) -> str:
    """Formats 1 and 2 kept plain text. What cannot be unpacked is no JSON."""
    try:
        return zlib.decompress(swap).decode() if isinstance(swap, bytes) else swap
    except (zlib.error, UnicodeError):
        return ""


def connect(path: Path, options: str = "mode=rw", wait: float = PATIENCE) -> sqlite3.Connection:
    """Nothing is read yet."""
    uri = f"{uri_of(path.absolute())}?{options}"
    database = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=wait)
    database.execute("PRAGMA fullfsync = ON")  # Or macOS leaves writes in the drive's cache.
    return database


def uri_of(path: PurePath) -> str:
    """SQLite refuses a host in a URI, so a network share's goes into the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def empty() -> sqlite3.Connection:
    """The tables, in memory."""
    database = sqlite3.connect(":memory:", isolation_level=None)
    database.executescript(SCHEMA)
    return database


def in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    copy(source, database := sqlite3.connect(":memory:", isolation_level=None))
    return database


def one(database: sqlite3.Connection, query: str) -> Any:
    return next(iter(database.execute(query).fetchone() or ()), None)


def apply(database: sqlite3.Connection, changes: Iterable[Change]) -> None:
    for statement, values in changes:
        database.execute(statement, values)


def has_head(database: sqlite3.Connection) -> bool:
    query = "SELECT count(*) FROM head WHERE n = 0 OR n IN (SELECT n FROM step)"
    return bool(one(database, query) == 1)


def new_token(database: sqlite3.Connection) -> bytes:
    return os.urandom(_RANDOM) + _seal(database)


def is_sealed(database: sqlite3.Connection) -> bool:
    """Whether all of the last save is there. A token with no seal cannot tell, and passes."""
    revision = last_revision(database)
    return revision is None or revision[1][_RANDOM:] in (b"", _seal(database))


def _seal(database: sqlite3.Connection) -> bytes:
    """A checksum of all that one command can change."""
    query = """
    SELECT CAST(n AS BLOB) FROM head
    UNION ALL SELECT CAST(group_concat(json) AS BLOB) FROM part
    UNION ALL SELECT CAST(entry || swap AS BLOB) FROM step
        WHERE n BETWEEN (SELECT n FROM head) AND (SELECT n + 1 FROM head)
    """
    return zlib.crc32(b"".join(data or b"" for (data,) in database.execute(query))).to_bytes(4)


def is_sound(database: sqlite3.Connection) -> bool:
    """Reads every page."""
    return bool(one(database, "PRAGMA quick_check(1)") == "ok")


def format_of(database: sqlite3.Connection) -> int:
    return int(one(database, "PRAGMA user_version"))


def last_revision(database: sqlite3.Connection, up_to: int = sys.maxsize) -> Revision | None:
    """None for a file that records no revisions."""
    try:
        query = "SELECT n, token FROM revision WHERE n <= ? ORDER BY n DESC LIMIT 1"
        row: Revision | None = database.execute(query, (up_to,)).fetchone()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname != "SQLITE_ERROR":  # which is for a missing table
            raise
        return None
    return row


def has_revision(database: sqlite3.Connection, revision: Revision) -> bool:
    return last_revision(database, revision[0]) == revision


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    """Inside another transaction, it can fail without undoing the rest."""
    outermost = not database.in_transaction
    database.execute("BEGIN" if outermost else "SAVEPOINT inner")
    try:
        yield
        database.execute("COMMIT" if outermost else "RELEASE inner")
    except BaseException:
        if database.in_transaction and outermost:
            database.execute("ROLLBACK")
        elif database.in_transaction:
            database.execute("ROLLBACK TO inner")
            database.execute("RELEASE inner")
        raise


def copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Copies a whole database."""
    with transaction(source):
        format_of(source)  # Takes the read lock, for which `backup` would wait without limit.
        source.backup(target)
