"""Which source each imported entry came from. This is kept outside the pack, which may be shared.

Lines are only added, so an entry that is undone or restored from a copy is still recognised.
"""

# ruff: noqa: PTH116, PTH117

import hashlib
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from gmscreen import folders
from gmscreen.packs.atomic_write import bytes_of


class Origin(NamedTuple):
    file: str  # in the pack, such as `tables/loot-md.yaml`
    id: str
    system: str
    digest: str  # of the entry as it was written
    gist: str  # the same, whatever numbers its name and its links were given
    own_id: str  # of its name in the source
    source: str  # a file's real path, or a name made from pasted text
    title: str  # what the source's name was for entries with none
    in_folder: bool  # the source was imported with its folder


class Origins:
    def __init__(self, pack: Path) -> None:
        place = os.path.realpath(pack).removeprefix(os.path.realpath(folders.packs()))
        self._path = folders.imports() / f"{digest(place)}.jsonl"
        known: list[Origin] = []
        for line in (bytes_of(self._path) or b"").split(b"\n"):
            with suppress(ValueError, TypeError):  # A line that a crash cut short.
                known.append(Origin(*json.loads(line)))
        self._by_digest = {(each.file, each.digest): each for each in known}
        self._by_id = {(each.file, each.id): each for each in known}
        self.files = {each.file for each in known}
        self.titles = {each.source: each.title for each in known}

    def of(self, file: str, id: str, text: str) -> Origin | None:
        """Of the entry with that text, or else of the last one written there with that id."""
        return self._by_digest.get((file, digest(text))) or self._by_id.get((file, id))

    def source_at(self, path: Path) -> str:
        """A file has one name, through any link and in any letter case that finds it."""
        real = os.path.realpath(path)
        return real if real in self.titles else self._by_inode.get(_inode(real), real)

    @cached_property
    def _by_inode(self) -> dict[tuple[int, int] | None, str]:
        return {inode: it for it in self.titles if os.path.isabs(it) and (inode := _inode(it))}

    def add(self, origins: Sequence[Origin]) -> None:
        if origins:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.write("".join(f"\n{json.dumps(each)}" for each in origins).encode())


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:16]


def is_gone(source: str) -> bool:
    """Whether it was a file, and is known to be there no longer."""
    try:
        os.lstat(source)
    except OSError as error:
        return isinstance(error, FileNotFoundError) and os.path.isabs(source)
    return False


def _inode(path: str) -> tuple[int, int] | None:
    with suppress(OSError):
        if (stat := os.stat(path)).st_ino:  # Some network drives give every file 0.
            return stat.st_dev, stat.st_ino
    return None
