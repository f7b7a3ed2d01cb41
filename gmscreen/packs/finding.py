"""Which files make up the packs, in the order that they load."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gmscreen import folders
from gmscreen.errors import Refusal
from gmscreen.packs.decoding import read_text
from gmscreen.packs.files import ANY, declared_system
from gmscreen.packs.yaml import MOST_MEGABYTES

SUFFIXES = (".yaml", ".yml")
DEEPEST_FOLDER = 10


class Source(NamedTuple):
    path: str
    system: str  # its pack's; the file may name its own
    changed: int
    size: int


def sources(system_id: str, extra: Sequence[Path] = ()) -> list[Source]:
    """The shipped pack, then the packs folder, then packs named on the command line."""
    roots = [folders.shipped() / system_id, folders.packs(), *extra]
    return list({each.path: each for root in roots for each in sources_in(root)}.values())


def sources_in(root: Path) -> Iterator[Source]:
    """The YAML files of a folder, or one file, which takes its system from the pack around it."""
    root = root.absolute()
    around = (pack_system(folder) for folder in root.parents[:3])
    if root.is_dir():
        yield from _walk(str(root), next(filter(None, around), ANY), 0)
    elif root.exists():
        stat = root.stat()
        yield Source(str(root), next(filter(None, around), ANY), stat.st_mtime_ns, stat.st_size)


def pack_system(folder: Path) -> str | None:
    for suffix in SUFFIXES:
        if (path := folder / f"pack{suffix}").is_file():
            return _system_of(path)
    return None


def _system_of(path: Path) -> str | None:
    try:
        return declared_system(read_text(path, MOST_MEGABYTES))
    except Refusal:  # Reported when the file itself is loaded.
        return None


def _walk(folder: str, system: str, depth: int) -> Iterator[Source]:
    try:
        with os.scandir(folder) as scan:
            entries = sorted(
                (entry for entry in scan if not entry.name.startswith((".", "~"))),
                key=lambda entry: entry.name.lower(),
            )
        for entry in entries:
            if entry.name.lower() in ("pack.yaml", "pack.yml"):
                system = _system_of(Path(entry.path)) or system
        for entry in entries:
            if entry.is_dir() and depth < DEEPEST_FOLDER:
                yield from _walk(entry.path, system, depth + 1)
            elif entry.name.lower().endswith(SUFFIXES) and entry.is_file():
                stat = entry.stat()
                yield Source(entry.path, system, stat.st_mtime_ns, stat.st_size)
    except OSError:  # It vanished under an editor's save, or may not be read.
        return
