"""An earlier format to this one: for one row as it is read, or for a whole file."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from gmscreen.game import upgrade
from gmscreen.game.game import RULES
from gmscreen.store import schema
from gmscreen.store.errors import damaged

Part = TypeVar("Part", str, str | None)


class Migration:
    def __init__(self, name: str, system: str, version: int) -> None:
        self._name, self._system, self.version = name, system, version

    def entry(self, text: str) -> str:
        return self._converted(text, upgrade.upgraded_entry) if self.version == 1 else text

    def parts(self, parts: Mapping[str, Part]) -> dict[str, Part]:
        return {key: text if text is None else self._part(key, text) for key, text in parts.items()}

    def rewrite(self, database: sqlite3.Connection) -> None:
        """Converts the current parts and every step, undone or not, in one transaction."""
        with schema.transaction(database):
            parts = self.parts(dict(database.execute("SELECT key, json FROM part")))
            database.executemany("REPLACE INTO part VALUES (?, ?)", parts.items())
            for (number,) in database.execute("SELECT n FROM step").fetchall():
                query = "SELECT entry, swap FROM step WHERE n = ?"
                entry, swap = database.execute(query, (number,)).fetchone()
                swap = self._converted(schema.unpacked(swap), self.parts)
                step = number, self.entry(entry), schema.packed(swap)
                database.execute("REPLACE INTO step VALUES (?, ?, ?)", step)
            if self.version == 1:
                database.execute(schema.REVISION_TABLE)
            number, _ = schema.last_revision(database) or (0, b"")  # No old spare may pass for it.
            database.execute(schema.NEW_REVISION, (number + 1, schema.new_token(database)))
            database.execute(f"PRAGMA user_version = {schema.VERSION}")

    def _part(self, key: str, text: str) -> str:
        def convert(data: dict[str, Any]) -> dict[str, Any]:
            data = upgrade.upgraded_part(key, data, self._system) if self.version == 1 else data
            return upgrade.part_of_format_3(key, data, self._system)

        return text if key == RULES else self._converted(text, convert)

    def _converted(self, text: str, convert: Callable[[dict[str, Any]], dict[str, Any]]) -> str:
        """Text that is no JSON object stays as it is, and is refused by whatever reads it."""
        try:
            data = json.loads(text)
        except (TypeError, ValueError):
            return text
        if not isinstance(data, dict):
            return text
        try:
            return json.dumps(convert(data), separators=(",", ":"))
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise damaged(self._name) from error
