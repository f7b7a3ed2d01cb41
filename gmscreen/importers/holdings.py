"""What the packs hold already, so that nothing imported hides it by accident."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from gmscreen.content.base import Entry
from gmscreen.content.catalogue import Card, Catalogue
from gmscreen.packs import loading
from gmscreen.packs.cache import write_cache
from gmscreen.packs.files import Found, PackFile
from gmscreen.packs.finding import Survey, sources
from gmscreen.packs.loading import Library, Progress
from gmscreen.packs.yaml import Document
from gmscreen.rules.systems import load_system


class _Library(Library):
    def cards_by_file(self, progress: Progress) -> dict[str, list[tuple[str, Card]]]:
        return {
            path: [(section, Card(*fields)) for section, *fields in record["cards"]]
            for path, record in self._refresh(progress)[0].items()
        }

    def expect(self, written: Mapping[str, Sequence[tuple[str, Entry]]]) -> None:
        """Caches files that were just written from these entries, to spare parsing them."""
        records = self._records or {}
        for source in sources(self.system.id, self.extra, Survey()):
            if source.path in written:
                found = [Found(*each, (), Document()) for each in written[source.path]]
                records[source.path] = loading._record(source, PackFile(Path(source.path), found))
        write_cache(self.system.id, records.values())


class Holdings:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self._libraries: dict[str, _Library] = {}

    def library(self, system: str) -> _Library:
        if system not in self._libraries:
            self._libraries[system] = _Library(load_system(system))
        return self._libraries[system]

    def content(self, system: str) -> Catalogue:
        return self.library(system).load(self.progress)

    def names(self, section: str, systems: Sequence[str]) -> Iterator[tuple[Path, list[str]]]:
        """Each file, with all that the section's entries in it answer to."""
        for system in systems:
            for path, cards in self.library(system).cards_by_file(self.progress).items():
                if keys := [key for kind, card in cards if kind == section for key in card.keys]:
                    yield Path(path), keys
