"""What the packs hold already, so that nothing imported hides it by accident."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from gmscreen.content.catalogue import Catalogue
from gmscreen.packs.loading import Library, Progress
from gmscreen.rules.systems import load_system


class Holdings:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self._libraries: dict[str, Library] = {}

    def library(self, system: str) -> Library:
        if system not in self._libraries:
            self._libraries[system] = Library(load_system(system))
        return self._libraries[system]

    def content(self, system: str) -> Catalogue:
        return self.library(system).load(self.progress)

    def names(self, section: str, systems: Sequence[str]) -> Iterator[tuple[Path, list[str]]]:
        """Each file, with all that the section's entries in it answer to."""
        for system in systems:
            for path, cards in self.library(system).cards_by_file(self.progress).items():
                if keys := [key for kind, card in cards if kind == section for key in card.keys]:
                    yield Path(path), keys
