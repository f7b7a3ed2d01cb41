"""Each player's news that the GM has yet to send them."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from gmscreen.engine.engine import Engine
from gmscreen.engine.held import as_players_see_it
from gmscreen.engine.log import read_entry
from gmscreen.game.combatant import Combatant
from gmscreen.game.log import LogEntry
from gmscreen.packs.atomic_write import write_atomically
from gmscreen.players.own import news_for, status_line
from gmscreen.store import games_folder

LOOK_BACK = 500  # entries
TABLE_NEWS = 30  # lines in one message, besides the private ones

# A log entry's number and checksum. After an undo, the number alone may be another entry's.
Mark = tuple[int, int]


class Message(NamedTuple):
    to: int
    text: str
    covers: set[Mark]


class Outbox:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._log: dict[Mark, LogEntry] = {}  # the newest entries, oldest first
        self._private: list[tuple[Mark, int]] = []  # of those, with who is told
        self._sent: dict[int, set[Mark]] = {}  # by character
        self.refresh()
        with suppress(OSError, ValueError, TypeError, AttributeError, KeyError):
            self._sent = self._saved_marks()

    @property
    def unsent(self) -> set[int]:
        return {id for mark, id in self._private if mark not in self._sent.get(id, ())}

    def refresh(self) -> None:
        """After any command. It may have amended the newest entry, so that is read again."""
        save, head = self._engine.save, self._engine.save.head
        kept = [each for each in self._log.items() if each[0][0] <= head][:-1]
        read_to = kept[-1][0][0] if kept else 0
        fresh = [
            ((number, crc32(text.encode())), read_entry(save, text))
            for number, text in save.entries(head, min(head - read_to, LOOK_BACK))
        ]
        self._log = dict([*kept, *fresh][-LOOK_BACK:])
        self._private = [each for each in self._private if head - LOOK_BACK < each[0][0] <= read_to]
        self._private += [(mark, id) for mark, entry in fresh for id in entry.confidants]

    def message_for(self, who: Combatant) -> Message:
        """Their status, and the news that they have not been sent."""
        marks, sent = list(reversed(self._log)), self._sent.get(who.id, set())
        news = news_for(who.id, reversed(self._log.values()))
        fresh = [each for each in news if marks[each.back] not in sent]
        lines = [each.text for at, each in enumerate(fresh) if each.private or at < TABLE_NEWS]
        board, _ = as_players_see_it(self._engine)
        then = board.game.get(who.id)
        status = status_line(board, then) if then else ""
        text = "\n".join([f"For {(then or who).public_name}:", *reversed(lines), status])
        return Message(who.id, text.strip(), {marks[each.back] for each in fresh})

    def mark_sent(self, message: Message) -> None:
        oldest = self._engine.save.head - 2 * LOOK_BACK  # Undo brings older entries back in reach.
        marks = self._sent.get(message.to, set()) | message.covers
        self._sent[message.to] = {mark for mark in marks if mark[0] > oldest}
        with suppress(OSError):  # At worst, some news is marked twice.
            if file := self._file():
                saved = {"marks": {id: sorted(marks) for id, marks in self._sent.items()}}
                write_atomically(file, json.dumps(saved).encode(), private=True)

    def _file(self) -> Path | None:
        name = self._engine.save.name
        return games_folder.side_file(name, games_folder.OUTBOX) if name else None

    def _saved_marks(self) -> dict[int, set[Mark]]:
        saved = json.loads(file.read_bytes()) if (file := self._file()) else {}
        if "sent" in saved:  # Version 1 kept only the number of the last entry sent.
            return {
                int(id): {mark for mark in self._log if mark[0] <= last}
                for id, (last, _) in saved["sent"].items()
            }
        return {int(id): set(map(tuple, marks)) for id, marks in saved["marks"].items()}
