"""A saved game: its current parts, and a step for each command with the parts that it replaced.

Undo and redo both exchange a step's swap with the current parts.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property

from gmscreen.errors import Refusal
from gmscreen.game.game import HEADER, Game
from gmscreen.store import schema
from gmscreen.store.errors import damaged, explained
from gmscreen.store.migration import Migration

Changes = Mapping[str, str | None]  # parts by key; None for one that is absent


class Save:
    """A game in memory. `LockedSave` writes it to a file too."""

    def __init__(self, database: sqlite3.Connection, name: str) -> None:
        self._db, self.name = database, name
        self.deferred_sync = False  # whoever sets this must call `flush` now and then
        self.missing = False  # its file has been deleted; `save_again` brings it back
        self.warning = ""  # what another program did to the file; the next write is refused with it

    @staticmethod
    def create(name: str, parts: Mapping[str, str]) -> "Save":
        """A new game, in memory."""
        save = Save(schema.empty(), name)
        save._write(parts)
        save._change(schema.NEW_REVISION, (1, schema.new_token(save._db)))
        return save

    @property
    def database(self) -> sqlite3.Connection:
        return self._db

    def close(self) -> None:
        self._db.close()

    def flush(self) -> None:
        """Waits until the disk has every save, if there is a file."""

    def save_again(self) -> None:
        """Writes the file anew from memory, if it is `missing`."""

    def take_warning(self) -> str:
        """For a caller that will tell the user, so that no write is refused with it."""
        warning, self.warning = self.warning, ""
        return warning

    def rename(self, name: str) -> None:
        """Moves the file, if there is one, and the game stays open."""

    @contextmanager
    def together(self) -> Iterator[None]:
        """One transaction. Inside another, it can fail without undoing the rest."""
        with explained(self.name, "saved"), schema.transaction(self._db):
            yield

    @property
    def head(self) -> int:
        """The number of commands that stand."""
        with explained(self.name, "read"):
            return self._one("SELECT n FROM head")

    def system(self) -> str:
        with explained(self.name, "read"):
            header = self._part(HEADER)
        try:
            return str(json.loads(header or "")["system"])
        except (KeyError, TypeError, ValueError):
            raise damaged(self.name, untouched=True) from None

    def parts(self) -> dict[str, str]:
        with explained(self.name, "read"):
            parts: dict[str, str] = dict(self._db.execute("SELECT key, json FROM part"))
            return self._migration.parts(parts) if self._migration else parts

    def game(self) -> Game:
        with suppress(ValueError):
            if HEADER in (parts := self.parts()):
                return Game.from_parts(parts)
        raise damaged(self.name, untouched=True)

    def parts_before(self, number: int) -> dict[str, str]:
        """All the parts as they stood just before step `number`, from 1 to `head`."""
        with explained(self.name, "read"):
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
            rows = self._db.execute(query, (last - most, last)).fetchall()
        migration = self._migration
        return [(number, migration.entry(text)) for number, text in rows] if migration else rows

    def numbers_of(self, verb: str) -> list[int]:
        """Of the log entries of that verb, newest first."""
        with explained(self.name, "read"):
            query = "SELECT n FROM step WHERE n <= ? AND instr(entry, ?) ORDER BY n DESC"
            return [n for (n,) in self._db.execute(query, (self.head, f'"verb":"{verb}"'))]

    def undone_header(self) -> str | None:
        """The header as it would be with every step redone, if any of those steps changes it."""
        with explained(self.name, "read"):
            query = "SELECT n FROM step WHERE n > (SELECT n FROM head) ORDER BY n DESC"
            for (number,) in self._db.execute(query).fetchall():
                with suppress(Refusal):  # A damaged step stops only its own redo.
                    if header := self._step(number)[1].get(HEADER):
                        return header
        return None

    def revision(self) -> str:
        """Names the last write. Undo is a write too, so a name is never used again."""
        with explained(self.name, "read"):
            number, token = schema.last_revision(self._db) or (0, b"")
        return f"{number} {token.hex()}"

    def has_revision(self, revision: str) -> bool:
        """False for one of another game, or one made since this was copied."""
        with explained(self.name, "read"), suppress(ValueError):
            number, token = revision.split()
            return schema.has_revision(self._db, (int(number), bytes.fromhex(token)))
        return False

    def add(self, entry: str, new: Changes, old: Changes) -> None:
        """A command's step. It drops the steps that were undone."""
        with self.together():
            head = self.head
            self._change("DELETE FROM step WHERE n > ?", (head,))
            self._change("INSERT INTO step VALUES (?, ?, ?)", (head + 1, entry, _packed(old)))
            self._change("UPDATE head SET n = n + 1")
            self._write(new)

    def amend(self, entry: str, new: Changes, old: Changes) -> None:
        """Make more changes part of the last step."""
        with self.together():
            head = self.head
            swap = _packed({**old, **self._step(head)[1]})
            self._change("DELETE FROM step WHERE n > ?", (head,))
            self._change("UPDATE step SET entry = ?, swap = ? WHERE n = ?", (entry, swap, head))
            self._write(new)

    def travel(self, by: int) -> tuple[str, Changes]:
        """Undo (-1) or redo (1). Gives the step's entry, and the parts that have changed."""
        with self.together():
            number = self.head + max(by, 0)
            if not self._one(f"SELECT count(*) FROM step WHERE n = {number}"):
                raise Refusal(f"There is nothing to {'undo' if by < 0 else 'redo'}.")
            entry, swap = self._step(number)
            now = {key: self._part(key) for key in swap}
            self._change("UPDATE step SET swap = ? WHERE n = ?", (_packed(now), number))
            self._change("UPDATE head SET n = n + ?", (by,))
            self._write(swap)
        return entry, swap

    def _step(self, number: int) -> tuple[str, dict[str, str | None]]:
        row = self._db.execute("SELECT entry, swap FROM step WHERE n = ?", (number,)).fetchone()
        try:
            entry, swap = row[0], dict(json.loads(schema.unpacked(row[1])))
        except (TypeError, ValueError):
            raise damaged(self.name) from None
        migration = self._migration
        return (migration.entry(entry), migration.parts(swap)) if migration else (entry, swap)

    def _part(self, key: str) -> str | None:
        row = self._db.execute("SELECT json FROM part WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    @cached_property
    def _migration(self) -> Migration | None:
        version = schema.format_of(self._db)
        return Migration(self.name, self.system(), version) if version < schema.VERSION else None

    def _write(self, parts: Changes) -> None:
        for key, part in parts.items():
            if part is None:
                self._change("DELETE FROM part WHERE key = ?", (key,))
            else:
                self._change("INSERT OR REPLACE INTO part VALUES (?, ?)", (key, part))

    def _change(self, statement: str, values: Sequence[object] = ()) -> None:
        self._db.execute(statement, values)

    def _one(self, query: str) -> int:
        row = self._db.execute(query).fetchone()
        if row is None or not isinstance(row[0], int):
            raise damaged(self.name)
        return row[0]


def _packed(swap: Changes) -> bytes:
    return schema.packed(json.dumps(swap))
