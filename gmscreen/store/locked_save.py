"""A saved game that is open for play, and what happens when another program changes its file."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from gmscreen.store import backups, games_folder, reading, schema
from gmscreen.store.errors import SaveChanged, SaveError, explained
from gmscreen.store.games_folder import Lock
from gmscreen.store.save import Save
from gmscreen.store.save_file import SaveFile, write_copy

_TRIES = 3  # to write to a file that another program keeps touching


class LockedSave(Save):
    """The game is played in memory, and each transaction goes to the file as it ends.

    So it outlasts its file being overwritten or deleted.
    """

    def __init__(self, path: Path, lock: Lock) -> None:
        """Opens the game, migrating it if need be. It releases the lock when it closes."""
        super().__init__(reading.read(path, thorough=backups.spare_of(path).exists()), path.stem)
        self._path, self._lock = path, lock
        self._file: SaveFile | None = None
        self._closed = self._backed_up = False
        self._changes: list[schema.Change] = []  # of the transaction in hand
        self._unsynced: list[schema.Change] = []  # in the file, and not yet in the spare
        self._spare_at: schema.Revision | None = None  # None while there is no spare
        self._spare_tried = False
        with explained(self.name, "opened"), ExitStack() as on_failure:
            on_failure.callback(self._db.close)
            self.game()  # Refuses a damaged one before anything is written.
            if self._migration:
                write_copy(
                    self._db, games_folder.old_format_path(self.name, self._migration.version)
                )
                self._migration.rewrite(self._db)
                self._migration = None
                write_copy(self._db, path)
            self._revision = self._last_tried = schema.last_revision(self._db)
            self._file = SaveFile(path)
            on_failure.pop_all()

    def flush(self) -> None:
        with suppress(SaveError), explained(self.name, "saved"):  # The next write will say why.
            self._sound_file()
            if self.deferred_sync:
                self._start_spare()
            self._sync()

    def close(self) -> None:
        """A game whose file was deleted is kept among the deleted games."""
        if self._closed:
            return
        if not self._db.in_transaction:  # A signal can cut a write short.
            self._finish()
        self._let_go()
        self._closed = True
        self._db.close()
        self._lock.close()

    def _finish(self) -> None:
        """The file is read once more, since this is the last chance to save what it lacks."""
        try:
            with explained(self.name, "saved"):
                if self._path.exists():
                    self._let_go()
                    self._sound_file()
                    self._sync()
                else:
                    write_copy(self._db, kept := games_folder.deleted_path(self.name))
                    self.warning = (
                        f"The file of {self.name} has been deleted. To bring the game back: "
                        f'gmscreen games --restore "{kept.stem}"'
                    )
                self._rest_spare()
        except SaveError as error:
            self.warning = str(error)

    def save_again(self) -> None:
        with explained(self.name, "saved"):
            if self.missing and not self._path.exists():
                self._lock.renew()
                write_copy(self._db, self._path)
            self._sound_file()

    def rename(self, name: str) -> None:
        with explained(self.name, "moved"), ExitStack() as unused:
            self._sound_file()
            self._sync()
            path, lock = games_folder.renamed_path(self._path, name), self._lock
            if path.stem.casefold() != self.name.casefold():
                lock = unused.enter_context(closing(Lock(path)))
            self._let_go()
            games_folder.move(self._path, path)
            unused.pop_all()
        self._go_on_in(path, lock)

    @contextmanager
    def together(self) -> Iterator[None]:
        with explained(self.name, "saved"):
            outermost, before = not self._db.in_transaction, len(self._changes)
            try:
                with self._saving() if outermost else schema.transaction(self._db):
                    yield
            except BaseException:
                del self._changes[before:]
                raise

    @contextmanager
    def _saving(self) -> Iterator[None]:
        self._sound_file()
        if warning := self.take_warning():
            raise SaveChanged(f"{warning} That command was not run.")
        self._lock.renew()
        self._start_spare()
        with schema.transaction(self._db):
            yield
            written = not self._changes or self._write_changes()
        if not written:  # The file was taken meanwhile. What was done stands, in a new one.
            self._revision = self._last_tried
        if not (written and self.deferred_sync):
            self.flush()

    def _write_changes(self) -> bool:
        """False if the file is gone, or is now another version."""
        self._last_tried = (self._revision or (0,))[0] + 1, schema.new_token(self._db)
        self._change(schema.NEW_REVISION, self._last_tried)
        changes, self._changes = self._changes, []
        for _ in range(_TRIES):
            assert self._file
            if self._file.write(self._revision, changes, sync=self._spare_at is None):
                self._revision = self._last_tried
                self._unsynced += changes
                return True
            self._let_go()
            with closing(self._read_file()) as found:
                if schema.last_revision(found) != self._revision:
                    self._forget_spare()
                    return False
            self._file = SaveFile(self._path)
        raise SaveError(f"The game {self.name} could not be saved: another program is changing it.")

    def _change(self, statement: str, values: Sequence[object] = ()) -> None:
        super()._change(statement, values)
        self._changes.append((statement, values))

    def _start_spare(self) -> None:
        """If none can be kept, each save waits for the disk itself."""
        if not self._spare_tried:
            self._spare_tried, self._spare_at, self._unsynced = True, self._revision, []
            self._update_spare()

    def _update_spare(self) -> None:
        base, changes = self._spare_at, self._unsynced
        self._spare_at, self._unsynced = None, []
        with suppress(OSError, sqlite3.Error):
            backups.update_spare(self._path, self._db, base, changes)
            self._spare_at = self._revision

    def _rest_spare(self) -> None:
        if not self._lock.lost():  # Or it may be another writer's.
            backups.rest_spare(self._path)
        self._forget_spare()

    def _forget_spare(self) -> None:
        self._spare_at, self._spare_tried, self._unsynced = None, False, []

    def _sync(self) -> None:
        if not (self._unsynced and self._file):
            return
        if self._spare_at:
            self._update_spare()
            with suppress(FileNotFoundError):
                self._file.sync()
        self._unsynced = []
        # A copy that lands just as a save ends is taken for that save by its stamp.
        if self._file.changed() or not self._file.is_at(self._revision):
            self._recover()

    def _sound_file(self) -> None:
        """Deals with any change by another program. The first time, it keeps the evening's copy."""
        if self._closed:
            raise SaveError(f"The game {self.name} is closed.")
        if self._file is None or self._file.changed():
            self._recover()
        if not self._backed_up:
            self._backed_up = True
            with suppress(SaveError), explained(self.name, "copied"):
                backups.keep(self._path, self)

    def _let_go(self) -> None:
        if self._file:
            self._file.close()
        self._file = None

    def _recover(self) -> None:
        """Lets go of the file, then goes on with it or with a new one, as its contents allow."""
        self._let_go()
        self.missing = not self._path.exists()
        if self.missing:
            raise SaveError(f"The file of {self.name} has been deleted, so nothing can be saved.")
        found = self._read_file()
        if not self._continues(found):
            self._move_to_new_file()
        elif (revision := schema.last_revision(found)) != self._revision:
            self.warning = f"Another gmscreen has changed {self.name}. Play goes on from there."
            self._db, found, self._revision = found, self._db, revision
            self._forget_spare()
        found.close()
        self._file = SaveFile(self._path)
        with suppress(SaveError):  # If another writer has it now, the next write will say so.
            self._lock.renew()

    def _read_file(self) -> sqlite3.Connection:
        """An empty game, if it cannot be read."""
        try:
            return reading.read(self._path)
        except SaveError:
            return schema.empty()

    def _continues(self, found: sqlite3.Connection) -> bool:
        """Whether it is our own version, or a later one written while the lock was lost."""
        if self._lock.lost() and self._revision:
            return schema.has_revision(found, self._revision)
        return schema.last_revision(found) in (self._revision, self._last_tried)

    def _move_to_new_file(self) -> None:
        path, old_name = games_folder.kept_path(self.name), self.name
        with ExitStack() as on_failure:
            lock = on_failure.enter_context(closing(Lock(path)))
            write_copy(self._db, path)
            on_failure.pop_all()
        self._rest_spare()
        self._go_on_in(path, lock)
        self._backed_up = False
        self.warning = (
            f"Another version has replaced {old_name}, and is left as it is. "
            f"Yours is kept as {self.name}, and play goes on there."
        )

    def _go_on_in(self, path: Path, lock: Lock) -> None:
        if lock is not self._lock:
            self._lock.close()
        if self.deferred_sync and games_folder.remembered() == self.name:
            games_folder.remember(path.stem)
        self._path, self._lock, self.name = path, lock, path.stem
