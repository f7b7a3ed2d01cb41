"""Reads a file, or every file under a folder such as an Obsidian vault, as one import."""

# Given a name that is too long, os.path says no where a Path would raise.
# ruff: noqa: PTH112, PTH113

import os
import zlib
from dataclasses import dataclass, field, replace
from pathlib import Path

from gmscreen.errors import Refusal
from gmscreen.importers.formats import NAMELESS, Reader, bytes_of
from gmscreen.importers.result import ImportResult, NothingFound
from gmscreen.importers.sources import files_in
from gmscreen.text import words


@dataclass
class Batch:
    """What was read from one file or one folder, to be written together."""

    source: Path
    results: dict[Path, ImportResult] = field(default_factory=dict)  # by path within the folder
    faults: dict[Path, str] = field(default_factory=dict)
    of_other_kinds: int = 0
    folder: bool = False
    is_text: bool = False  # pasted or piped, so `source` is only a name

    @property
    def empty(self) -> bool:
        return all(each.empty for each in self.results.values())


def text_batch(imported: ImportResult, data: bytes) -> Batch:
    """Only the same text again is the same source."""
    names = (entry.name for entries in imported.sections.values() for entry in entries)
    source = Path(f"{'-'.join(words(next(names, '')))[:40]}-{zlib.crc32(data):08x}.txt")
    return Batch(source, {NAMELESS: imported}, is_text=True)


def read_path(reader: Reader, path: Path) -> Batch:
    if not os.path.isdir(path):
        if os.path.isfile(path) and not os.path.realpath(path).startswith("/dev/fd/"):
            return Batch(path, {path: reader.read_file(path)})
        data = bytes_of(path)  # A pipe's path says nothing of what comes through it.
        return text_batch(reader.read_data(data, path), data)
    paths, others, errors = files_in(path)
    batch = Batch(path, of_other_kinds=others, folder=True)
    for error in errors:
        batch.faults[Path(error.filename).relative_to(path)] = (
            f"it cannot be read: {error.strerror}"
        )
    quiet = replace(reader, progress=lambda *_: None)
    for done, each in enumerate(paths):
        reader.progress(done, len(paths), each.name)
        try:
            batch.results[each.relative_to(path)] = quiet.read_part(bytes_of(each), each)
        except NothingFound:
            batch.results[each.relative_to(path)] = ImportResult("")
        except Refusal as refusal:
            batch.faults[each.relative_to(path)] = str(refusal).rstrip(".")
    reader.join(list(batch.results.values()))
    return batch
