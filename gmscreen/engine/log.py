"""Pages of a saved game's log."""

from collections.abc import Iterator

from pydantic import ValidationError

from gmscreen.game.log import LogEntry
from gmscreen.store.errors import damaged
from gmscreen.store.save import Save

PAGE = 50


def page(save: Save, last: int, most: int) -> list[tuple[int, LogEntry]]:
    """Up to `most` numbered entries that end with number `last`, oldest first."""
    return [(number, read_entry(save, text)) for number, text in save.entries(last, most)]


def read_entry(save: Save, text: str) -> LogEntry:
    try:
        return LogEntry.model_validate_json(text)
    except ValidationError:
        raise damaged(save.name) from None


def whole_log(save: Save) -> list[LogEntry]:
    return [entry for _, entry in page(save, save.head, save.head)]


def newest_first(save: Save) -> Iterator[LogEntry]:
    for last in range(save.head, 0, -PAGE):
        for _, entry in reversed(page(save, last, PAGE)):
            yield entry
