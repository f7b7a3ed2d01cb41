"""Which files make up the packs, in the order that they load."""

# A Path for each of 500 files is too slow for something that is polled.
# ruff: noqa: PTH100, PTH112, PTH113, PTH116, PTH208

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from gmscreen import folders
from gmscreen.packs.files import ANY, UNSTATED, defined_game, stated_system
from gmscreen.text import slug

SUFFIXES = (".yaml", ".yml")
DEEPEST_FOLDER = 10
_PARENT_LEVELS = 3  # searched for the pack.yaml above a file
_MANIFESTS = ("pack.yaml", "pack.yml")
_GAMES = ("game.yaml", "game.yml")  # one that defines a game stands for a manifest

Stamp = tuple[int, int]  # when a file last changed, and its size


class Source(NamedTuple):
    path: str
    system: str  # its pack's; the file may name its own
    pack: str  # the pack's folder, or the file itself if it stands alone
    changed: int
    size: int


@dataclass
class DiskSnapshot:
    """Folder listings and file stamps, kept so that changes are cheap to detect."""

    listings: dict[str, list[str]] = field(default_factory=dict)
    stamps: dict[str, Stamp | None] = field(default_factory=dict)

    def outdated(self) -> bool:
        return any(_names(folder) != names for folder, names in self.listings.items()) or any(
            _stamp(path) != stamp for path, stamp in self.stamps.items()
        )

    def sources_in(self, root: Path) -> Iterator[Source]:
        """The YAML files of a folder, or one file, which takes its system from its pack."""
        root = Path(os.path.abspath(root))
        around = next(filter(None, map(_system_of, root.parents[:_PARENT_LEVELS])), UNSTATED)
        if os.path.isfile(root):
            yield from self._file(str(root), around, str(root))
        else:
            pack = "" if root == folders.packs() else str(root)
            yield from self._walk(root, around, pack, (), set())

    def _file(self, path: str, system: str, pack: str) -> Iterator[Source]:
        stamp = self.stamps[path] = _stamp(path)
        if stamp:
            yield Source(path, system, pack, *stamp)

    def _walk(
        self,
        folder: Path,
        system: str,
        pack: str,
        above: tuple[str, ...],
        followed: set[tuple[str, str]],
    ) -> Iterator[Source]:
        """Links to one folder are followed once for each system, and never back up."""
        real = os.path.realpath(folder)
        if len(above) > DEEPEST_FOLDER or real in above:
            return
        if above and Path(real) != Path(above[-1], folder.name):
            if (real, system) in followed or Path(above[-1]).is_relative_to(real):
                return
            followed.add((real, system))
        names = self.listings[str(folder)] = _names(str(folder))
        if any(name.lower() in _MANIFESTS + _GAMES for name in names) and _manifest_of(folder):
            system, pack = _system_of(folder) or system, str(folder)
        for name in sorted(names, key=lambda name: (name.lower(), name)):
            path = f"{folder}{os.sep}{name}"
            if name.startswith((".", "~", "__MACOSX")):
                continue
            if os.path.isdir(path):
                yield from self._walk(Path(path), system, pack or path, (*above, real), followed)
            elif name.lower().endswith(SUFFIXES) and os.path.isfile(path):
                yield from self._file(path, system, pack or path)


def sources(system_id: str, extra: Sequence[Path], snapshot: DiskSnapshot) -> list[Source]:
    """The shipped packs, then the packs folder, then packs named on the command line."""
    found: dict[str, Source] = {}
    for root in (
        *(folders.shipped() / id for id in (ANY, slug(system_id))),
        folders.packs(),
        *extra,
    ):
        for each in snapshot.sources_in(root):
            found.setdefault(each.path, each)
    return list(found.values())


def pack_around(path: Path) -> Path:
    """The folder with a `pack.yaml` that holds the path, or else the path itself."""
    path = Path(os.path.abspath(path))
    folders_up = (path, *path.parents[:_PARENT_LEVELS])
    return next((each for each in folders_up if _manifest_of(each)), path)


def pack_folder(name: str) -> Path:
    """The folder of the pack of that name, in any letter case, whether or not it exists."""
    name = folders.safe_name(name, "pack")
    names = _names(str(folders.packs()))
    alike = (each for each in names if each.casefold() == name.casefold())
    return folders.packs() / (name if name in names else next(alike, name))


def _names(folder: str) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:  # It is not there yet, or may not be read.
        return []


def _stamp(path: str) -> Stamp | None:
    try:
        stat = os.stat(path)
    except OSError:  # An editor may remove the file briefly while saving.
        return None
    # A file restored from a copy keeps its old mtime, but gets a new ctime.
    return stat.st_mtime_ns + stat.st_ctime_ns, stat.st_size


def _heads(folder: Path) -> Iterator[Path]:
    names = _names(str(folder))
    yield from (folder / name for name in names if name.lower() in _MANIFESTS)
    games = (folder / name for name in names if name.lower() in _GAMES)
    yield from (path for path in games if folder != folders.packs() and defined_game(path))


def _manifest_of(folder: Path) -> Path | None:
    return next(_heads(folder), None)


def _system_of(folder: Path) -> str | None:
    return next(filter(None, map(stated_system, _heads(folder))), None)
