"""Writes files whole, and never over a version of a GM's file that the caller has not read."""

import os
import shutil
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from gmscreen import folders
from gmscreen.errors import Refusal

Files = dict[Path, bytes | None]  # None if there is no such file
LOCK_WAIT_SECONDS = 5


class ChangedOnDisk(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(f"Another program has just changed {path}, so nothing was written.")
        self.path = path


def bytes_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def replace_files(before: Files, after: Files) -> None:
    """Writes or deletes a GM's files, if all are still as `before` and none is read-only.

    `before` is what the caller read, and worked `after` out from. A file that it leaves out must
    not exist. Everything is drafted and checked first, so a refusal changes nothing.
    """
    try:
        with _lock(), ExitStack() as stack:
            drafts: dict[Path, Path] = {}
            for path, data in after.items():
                _refuse_read_only(path)
                if data is not None:
                    drafts[path] = stack.enter_context(_draft(path, data, number=len(drafts)))
            for path in before | after:
                if bytes_of(path) != before.get(path):
                    raise ChangedOnDisk(path)
            for path, draft in drafts.items():
                draft.replace(os.path.realpath(path))
            for path in after.keys() - drafts.keys():
                path.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """For gmscreen's own files. A `private` one is its owner's alone, and not waited for."""
    with _draft(path, data, private=private) as draft:
        draft.replace(os.path.realpath(path))


def _refuse_read_only(path: Path) -> None:
    """A rename pays no heed to a file's own mode, and os.access lets root write to anything."""
    with suppress(FileNotFoundError):
        writable = path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
        if not writable or not os.access(path, os.W_OK):
            raise Refusal(f"{path} is read-only, so nothing was written.")


@contextmanager
def _lock() -> Iterator[None]:
    """One writer at a time. SQLite's lock works on every platform, and ends with its process."""
    path = folders.packs().with_name("writing.lock")
    with ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"Cannot lock {path}, so nothing was written: {error}.") from None
        yield


@contextmanager
def _draft(path: Path, data: bytes, *, number: int = 0, private: bool = False) -> Iterator[Path]:
    """A temporary file, ready to take the place of `path`, or of its target if it is a symlink."""
    draft = Path(os.path.realpath(path)).with_name(f".gmscreen-{os.getpid()}-{number}.tmp")
    try:
        draft.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            if private:
                draft.chmod(0o600)
            file.write(data)
            file.flush()
            if not private:
                os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, draft)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
