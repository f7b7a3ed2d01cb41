"""The copies of a game: one for each of the last few evenings, and a spare while it is open.

A save does not wait for the disk, so a power cut can tear it. The spare always waits, and so is
always whole.
"""

import sqlite3
import sys
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import date
from itertools import count
from pathlib import Path

from gmscreen import folders
from gmscreen.narration.evenings import evening_at
from gmscreen.store import leftovers, reading, schema
from gmscreen.store.errors import SaveError
from gmscreen.store.save import Save
from gmscreen.store.save_file import write_copy

KEPT = 5
_SPARE = "spare"
_RESTING = ".spare"  # the spare of a closed game, so that a long one need not be copied again
_OTHERS = "other versions"


def folder_of(game: Path) -> Path:
    """A deleted game's copies are set apart, so that a new game of its name is not offered them."""
    apart = "" if game.parent == folders.games() else ".deleted"
    return folders.backups() / apart / game.stem.casefold()


def spare_of(game: Path) -> Path:
    return folder_of(game) / f"{_SPARE}{game.suffix}"


def _spares(game: Path) -> list[Path]:
    return list(filter(Path.exists, [spare_of(game), folder_of(game) / _RESTING]))


def evening_of(copy: Path) -> date:
    if copy.stem in (_SPARE, _RESTING):
        return evening_at(copy.stat().st_mtime)
    return date.fromisoformat(copy.stem)


def newest_first(game: Path) -> list[Path]:
    """The evenings' copies. Those that a wrong clock has dated in the future come last."""
    evenings, today = {}, evening_at(time.time())
    for copy in filter(Path.is_file, folder_of(game).glob(f"????-??-??{game.suffix}")):
        with suppress(ValueError):
            evenings[copy] = evening_of(copy)
    return sorted(evenings, key=lambda copy: (evenings[copy] <= today, copy), reverse=True)


def newest_sound(game: Path, *, with_spare: bool) -> Path | None:
    """Of this game, and not of another that had its name."""
    copies = [*(_spares(game) if with_spare else ()), *newest_first(game)]
    # If the game cannot say which it is, its newest copy does.
    known = next((each for each in (game, *copies) if _revision(each)), game)
    for copy in copies:
        with suppress(SaveError):
            if not _have_parted(known, copy):
                with closing(Save(reading.read(copy, thorough=True), copy.stem)) as save:
                    save.game()
                return copy
    return None


def _revision(path: Path, up_to: int = sys.maxsize) -> schema.Revision | None:
    """It reads what it can of a damaged file."""
    with suppress(sqlite3.Error), closing(schema.connect(path, "mode=ro&immutable=1")) as database:
        database.execute("PRAGMA writable_schema = ON")  # Or one that is cut short is refused.
        return schema.last_revision(database, up_to)
    return None


def _have_parted(one: Path, other: Path) -> bool:
    """Whether they are known to differ at the last revision that both have reached."""
    last = min((_revision(each) or (0,))[0] for each in (one, other))
    first, second = _revision(one, last), _revision(other, last)
    return bool(first and second and first != second)


def keep(game: Path, save: Save) -> None:
    """Keeps the game as this evening found it, and sets apart the copies of other versions."""
    for copy in (*_spares(game), *newest_first(game)):
        if not ((last := _revision(copy)) and schema.has_revision(save.database, last)):
            _set_apart(copy)
    today = folder_of(game) / f"{evening_at(time.time())}{game.suffix}"
    if save.head and not today.exists() and schema.is_sound(save.database):
        save.game()  # A damaged game must not take the place of a sound copy.
        write_copy(save.database, today)
        for old in [copy for copy in newest_first(game) if copy <= today][KEPT:]:
            old.unlink()


def update_spare(
    game: Path,
    database: sqlite3.Connection,
    base: schema.Revision | None,
    changes: Sequence[schema.Change],
) -> None:
    """Only the changes are written, if the spare is at the revision that they start from."""
    folder_of(game).mkdir(parents=True, exist_ok=True)
    resting = folder_of(game) / _RESTING
    if base and not (changes or spare_of(game).exists()) and _revision(resting) == base:
        resting.replace(spare_of(game))
    with closing(schema.connect(spare_of(game), "mode=rwc", wait=0)) as spare:
        if base and schema.last_revision(spare) == base:
            with schema.transaction(spare):
                schema.apply(spare, changes)
        else:
            schema.copy(database, spare)


def rest_spare(game: Path) -> None:
    """Once the disk has the game itself. A spare that is not at rest is the sign of a crash."""
    with suppress(OSError, sqlite3.Error):
        with closing(schema.connect(spare_of(game), wait=0)) as spare:
            schema.format_of(spare)  # Reading it mends an update that was cut short.
        spare_of(game).replace(folder_of(game) / _RESTING)


def move(game: Path, to: Path) -> None:
    """Copies that another game has left under the new name are set apart."""
    if folder_of(game) == folder_of(to):
        return
    for copy in (*_spares(to), *newest_first(to)):
        _set_apart(copy)
    for copy in (*_spares(game), *newest_first(game)):
        leftovers.move(copy, folder_of(to) / copy.name)


def _set_apart(copy: Path) -> None:
    names = (f"{evening_of(copy)} {number}{folders.GAME_SUFFIX}" for number in count(1))
    places = (copy.parent / _OTHERS / name for name in names)
    leftovers.move(copy, next(each for each in places if not each.exists()))
