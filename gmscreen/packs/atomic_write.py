"""Writes a file atomically, through a temporary file."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from gmscreen.errors import Refusal


def write_atomically(path: Path, data: bytes) -> None:
    path = Path(os.path.realpath(path))  # Write through a symlink instead of replacing it.
    draft = path.with_name(f".gmscreen-{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_text(path: Path, text: str) -> None:
    try:
        write_atomically(path, text.encode())
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None
