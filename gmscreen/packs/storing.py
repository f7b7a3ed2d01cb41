"""Writes a file whole or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from gmscreen.errors import Refusal


def write_whole(path: Path, data: bytes) -> None:
    path = Path(os.path.realpath(path))  # A link stays a link.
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
        write_whole(path, text.encode())
    except OSError as error:
        raise Refusal(f"Cannot write {path}: {error.strerror}.") from None
