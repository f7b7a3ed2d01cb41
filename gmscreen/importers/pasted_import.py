"""What a paste was found to hold, until the GM keeps it or drops it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from gmscreen.content.base import Entry
from gmscreen.importers import report
from gmscreen.importers.batches import Batch, read_path, text_batch
from gmscreen.importers.existing_packs import ExistingPacks
from gmscreen.importers.formats import Reader
from gmscreen.importers.pack_writer import PackWriter, Plan
from gmscreen.importers.result import UNTITLED, ImportResult, NothingFound, shortened
from gmscreen.packs.loading import PackLoader, Progress


class PastedEntry(NamedTuple):
    section: str
    system: str  # `any` for a table
    entry: Entry


@dataclass
class Pasted:
    batch: Batch
    existing: ExistingPacks
    data: bytes = b""  # of text; a path has none

    @classmethod
    def of(cls, source: Path | str, loader: PackLoader, progress: Progress) -> "Pasted":
        existing = ExistingPacks(progress, loader)
        reader = Reader(loader.system.id, existing, progress)
        if isinstance(source, str):
            imported = reader.read_data(data := source.encode(errors="replace"))
            return cls(text_batch(imported, data), existing, data)
        batch = read_path(reader, source)
        if batch.empty:
            raise NothingFound("it has no random table or creature")
        return cls(batch, existing)

    @property
    def results(self) -> list[ImportResult]:
        return list(self.batch.results.values())

    @property
    def entries(self) -> list[PastedEntry]:
        """Once there is a plan, they have their final names."""
        return [
            PastedEntry(section, imported.system_of(section), entry)
            for imported in self.results
            for section, entries in imported.sections.items()
            for entry in entries
        ]

    @property
    def summary(self) -> str:
        return f"{report.taken_for(self.batch)}: {report.totals(self.results)}"

    @property
    def warnings(self) -> list[str]:
        return [*report.fault_lines(self.batch), *report.warnings_of(self.batch)]

    @property
    def is_nameless(self) -> bool:
        """Whether it is one entry, whose text gave it no name."""
        return bool(self.data) and [each.entry.name for each in self.entries] == [UNTITLED]

    def rename(self, name: str) -> None:
        """For one that is nameless."""
        [imported], [(_, _, entry)] = self.results, self.entries
        entry.name = Entry(name=shortened(name)).name
        self.batch = text_batch(imported, self.data)

    def plan(self, pack: Path) -> Plan:
        """The same text again can only be meant to undo edits, which the card then shows."""
        return PackWriter(pack, self.existing).plan(self.batch, over_edits=bool(self.data))

    def write(self, pack: Path, plan: Plan) -> None:
        PackWriter(pack, self.existing).write(plan)
