"""Reads a game into memory. It writes nothing, and lets go of the file before the game is used."""

import sqlite3
from contextlib import closing
from pathlib import Path

from gmscreen.store import leftovers, schema
from gmscreen.store.errors import SaveError, damaged, explained

LARGE_FILE = 4_000_000  # bytes; checking all of a larger file would slow the start


def read(path: Path, *, thorough: bool = False, steps: int | None = None) -> sqlite3.Connection:
    """A sound game, in a format that this version reads.

    A `thorough` check finds a save that a power cut has torn. Of a large game, a caller may ask
    for only the last few `steps`.
    """
    with explained(path.stem, "opened"):
        size = path.stat().st_size
        if leftovers.found(path):
            database, mended = leftovers.read(path)
            size = 0 if mended else size
        else:
            with closing(schema.connect(path, "mode=ro")) as file:
                brief = steps is not None and size > LARGE_FILE
                database = _excerpt(file, steps or 1) if brief else schema.in_memory(file)
        try:
            _check(database, path.stem, size, thorough)
        except BaseException:
            database.close()
            raise
    return database


def _excerpt(file: sqlite3.Connection, steps: int) -> sqlite3.Connection:
    database = schema.empty()
    with schema.transaction(file):
        for pragma in ("application_id", "user_version"):
            database.execute(f"PRAGMA {pragma} = {schema.one(file, f'PRAGMA {pragma}')}")
        head = schema.one(file, "SELECT n FROM head")
        database.execute("UPDATE head SET n = ?", (head,))
        database.executemany("INSERT INTO part VALUES (?, ?)", file.execute("SELECT * FROM part"))
        last = file.execute("SELECT * FROM step WHERE n > ?1 - ?2 AND n <= ?1", (head, steps))
        database.executemany("INSERT INTO step VALUES (?, ?, ?)", last)
    return database


def _check(database: sqlite3.Connection, name: str, size: int, thorough: bool) -> None:
    ours = schema.one(database, "PRAGMA application_id") == schema.APPLICATION
    if (version := schema.format_of(database)) > schema.VERSION and ours:
        raise SaveError(
            f"The game {name} was saved by a newer version of gmscreen "
            f"(format {version}; this one reads up to {schema.VERSION}). It has not been touched."
        )
    if (
        not ours
        or version < 1
        or size % schema.one(database, "PRAGMA page_size")
        or not schema.has_head(database)
        or ((thorough or size <= LARGE_FILE) and not schema.is_sound(database))
        or (thorough and not schema.is_sealed(database))
    ):
        raise damaged(name, untouched=True)
