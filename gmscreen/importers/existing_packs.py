"""The entries already in the packs, so that an import does not replace one by accident."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from gmscreen.content.index import Content
from gmscreen.packs.files import ANY
from gmscreen.packs.games import every_system, find_system
from gmscreen.packs.loading import PackLoader, Progress
from gmscreen.packs.unloaded import unloaded_names
from gmscreen.rules.core.system import System


class ExistingPacks:
    def __init__(self, progress: Progress, in_use: PackLoader | None = None) -> None:
        """`in_use` is an open screen's library, which then need not parse what is written."""
        self.progress = progress
        self._extra = in_use.extra if in_use else ()
        self._libraries = {in_use.system.id: in_use} if in_use else {}

    def loader(self, system: str) -> PackLoader:
        if system not in self._libraries:
            self._libraries[system] = PackLoader(find_system(system, self._extra), self._extra)
        return self._libraries[system]

    def system(self, id: str) -> System:
        return self.loader(id).system

    def content(self, system: str) -> Content:
        return self.loader(system).load(self.progress)

    def served_by(self, system: str) -> Sequence[str]:
        """The systems that load a file with that `system:`."""
        return self._every_system if system == ANY else [system]

    @cached_property
    def _every_system(self) -> list[str]:
        return list(dict.fromkeys([*every_system(self._extra), *self._libraries]))

    def names(self, section: str, system: str) -> Iterator[tuple[Path, list[str]]]:
        """Each file, with the ids, names and aliases in that section, even of faulty entries."""
        for id in self.served_by(system):
            for path, cards in self.loader(id).cards_by_file(self.progress).items():
                own = (card for kind, card in cards if kind == section and not card.stock)
                if keys := [key for card in own for key in card.keys]:
                    yield Path(path), keys
            yield from unloaded_names(self.content(id), section)
