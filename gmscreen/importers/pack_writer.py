"""Gives imported entries unique names, and writes them into a pack."""

# Given a name that is too long, os.path says no where a Path would raise.
# ruff: noqa: PTH100

import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from gmscreen import folders
from gmscreen.content.base import Entry
from gmscreen.errors import Refusal
from gmscreen.importers.batches import Batch
from gmscreen.importers.earlier_imports import NUMBER, Arrival, Pairing
from gmscreen.importers.entry_yaml import entry_yaml
from gmscreen.importers.existing_packs import ExistingPacks
from gmscreen.importers.imported_files import HEAD, ImportedFile, Piece, gist_of, imported_files
from gmscreen.importers.origins import Origin, Origins, digest
from gmscreen.importers.result import CREATURES, SPELLS, TABLES
from gmscreen.importers.table_links import relink
from gmscreen.packs.atomic_write import ChangedOnDisk, bytes_of, replace_files
from gmscreen.packs.text_files import MEGABYTE
from gmscreen.text import listing, one_line, slug, words

FILE_BYTES = MEGABYTE  # kept small, so that an edited file reloads quickly

NUMBERED, OVER_SHIPPED = "Numbered, as the name was taken", "Used in place of gmscreen's own"
EDITED = "Kept with your edits (to import one afresh, delete it first)"
UNREAD = "Kept from the earlier import, as it was not read in full this time"
STRAY = "Left alone, as the earlier import of that name may be of another file"


@dataclass
class Plan:
    """What an import would do to a pack."""

    origins: Origins
    new_origins: list[Origin] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)  # that hold the entries
    due: dict[ImportedFile, bytes | None] = field(default_factory=dict)  # None deletes it
    replacing: list[Piece] = field(default_factory=list)
    removing: list[Piece] = field(default_factory=list)
    edits: list[str] = field(default_factory=list)  # the GM's own lines in what is replaced
    noted: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # names

    @property
    def changes_anything(self) -> bool:
        return bool(self.due)

    @property
    def replaced(self) -> list[Path]:
        """The files in which an entry is replaced or removed."""
        return list(dict.fromkeys(it.file.path for it in (*self.replacing, *self.removing)))

    @property
    def remarks(self) -> list[str]:
        return [f"{what}: {listing(names, most=8)}." for what, names in self.noted.items()]

    def losses(self, replace: str, remove: str) -> list[str]:
        """Every entry that is replaced, and every one that is removed, each in that wording."""
        removed = [
            f"{it.name} for {it.file.system}" if it.file.section == CREATURES else it.name
            for it in self.removing
        ]
        said = {replace: [it.name for it in self.replacing], remove: removed}
        return [how.format(listing(names, most=len(names))) for how, names in said.items() if names]


@dataclass
class PackWriter:
    folder: Path  # the pack's
    existing: ExistingPacks

    def plan(self, batch: Batch, *, over_edits: bool = False) -> Plan:
        """Entries may get new names. With `over_edits`, one that the GM has edited is replaced."""
        plan = Plan(Origins(self.folder))
        sections = (self.folder / section for section in (TABLES, CREATURES, SPELLS))
        files = [file for folder in sections for file in imported_files(folder, plan.origins)]
        pieces = [piece for file in files for piece in file.pieces]
        pairing = Pairing(batch, pieces, plan.origins)
        arrivals = pairing.arrivals
        for piece in pairing.left:
            if pairing.was_dropped(piece):
                plan.removing.append(piece)
                piece.text = ""
            else:
                plan.noted[EDITED if piece.edited else UNREAD].append(piece.name)
        for section, system in dict.fromkeys((each.section, each.system) for each in arrivals):
            alike = [each for each in arrivals if (each.section, each.system) == (section, system)]
            self._name(plan, alike, pieces)
        new_ids = {each.link_id: each.entry.id for each in arrivals if each.section == TABLES}
        relink([table for each in batch.results.values() for table in each.tables], new_ids)
        shelf, changed = _Shelf(self.folder, batch, files, pairing), list[Piece]()
        going = {slug(piece.name) for piece in plan.removing}
        for each in arrivals:
            text = entry_yaml(each.entry)
            if not each.piece:
                changed.append(piece := shelf.add(each, text))
            elif (piece := each.piece).text != text and each.owns:
                _replace(plan, each, piece, text, going, over_edits=over_edits)
            if piece.text == text:
                piece.entry = each.entry
            if each.owns and (origin := _origin(each, piece, batch)) != piece.origin:
                plan.new_origins.append(origin)
            plan.files.append(piece.file.path)
        plan.files = list(dict.fromkeys(plan.files))
        due = dict.fromkeys(piece.file for piece in (*changed, *plan.replacing, *plan.removing))
        plan.due = {file: file.data() for file in due}
        return plan

    def write(self, plan: Plan) -> None:
        """Changes nothing if a file is read-only, or is no longer as the plan found it."""
        _write_all(plan)
        written = defaultdict[str, dict[str, list[tuple[str, Entry]]]](dict)
        for file in (file for file in plan.due if not file.by_hand):
            entries = [(file.section, piece.entry) for piece in file.pieces if piece.entry]
            if len(entries) == len(file.pieces):
                for system in self.existing.served_by(file.system):
                    written[system][str(file.path)] = entries
        for system, by_path in written.items():
            self.existing.loader(system).cache_written(by_path)

    def _name(self, plan: Plan, arrivals: Sequence[Arrival], pieces: Sequence[Piece]) -> None:
        """Numbers a name that is taken. Only a shipped creature or spell may be replaced.

        The arrivals are of one section and system. One that is in the pack keeps its number.
        """
        section, system = arrivals[0].section, arrivals[0].system
        freed = {(os.path.abspath(it.file.path), slug(it.name)) for it in plan.removing}
        alike = [it for it in pieces if (it.file.section, it.file.system) == (section, system)]
        taken, shipped = {slug(it.name) for it in alike if it.text}, set[str]()
        strays = {slug(it.name): it for it in alike if not it.origin}
        for path, keys in self.existing.names(section, system):
            if section != TABLES and path.is_relative_to(folders.shipped()):
                shipped.update(keys)
            else:
                taken.update(key for key in keys if (str(path), key) not in freed)
        tries = Counter[str]()
        for each in arrivals:
            entry, name = each.entry, each.entry.name
            if not each.piece:
                while slug(entry.name) in taken:
                    tries[each.own_id] += 1
                    entry.name = f"{name} ({tries[each.own_id] + 1})"
                if entry.name != name:
                    plan.noted[NUMBERED].append(entry.name)
                if stray := strays.get(each.own_id):
                    plan.noted[STRAY].append(f"{stray.name} in {stray.file.key}")
            elif slug(each.piece.name) != each.own_id:
                entry.name += "".join(NUMBER.findall(each.piece.name))
            entry.id = slug(entry.name)
            taken.add(entry.id)
            if entry.id in shipped:
                plan.noted[OVER_SHIPPED].append(entry.name)


class _Shelf:
    """Finds room for new entries: in a file that is wholly this import's, or else in a new one."""

    def __init__(
        self, pack: Path, batch: Batch, files: Sequence[ImportedFile], pairing: Pairing
    ) -> None:
        source = Path(os.path.abspath(batch.source))
        called = "".join(filter(str.isprintable, one_line(source.name)))
        self._pack, self._stem = pack, _stem(source, folder=batch.folder)
        self._head = f"{HEAD}{called}.\n"
        self._made: set[Path] = set()
        own = {*pairing.left, *(each.piece for each in pairing.arrivals if each.owns)}
        self._open = {
            (file.section, file.system): (file, sum(len(it.text.encode()) for it in file.pieces))
            for file in files
            if not file.by_hand
            and str(file.parts[0]).startswith(self._head)
            and own.issuperset(file.pieces)
        }

    def add(self, arrival: Arrival, text: str) -> Piece:
        section, system, more = arrival.section, arrival.system, len(text.encode())
        file, size = self._open.get((section, system), (None, 0))
        if file is None or (size and size + more > FILE_BYTES):
            head = f"{self._head}system: {system}\n{section}:\n"
            file, size = ImportedFile(next(self._free_paths(section)), system, parts=[head]), 0
            self._made.add(file.path)
        self._open[section, system] = file, size + more
        file.parts.append(piece := Piece(file, text, arrival.entry.name))
        return piece

    def _free_paths(self, section: str) -> Iterator[Path]:
        for at in count(1):
            name = f"{self._stem}-{at}.yaml" if at > 1 else f"{self._stem}.yaml"
            if not ((path := self._pack / section / name) in self._made or os.path.lexists(path)):
                yield path


def _stem(source: Path, *, folder: bool) -> str:
    """`Old Tables.md` gives `old-tables-md`."""
    suffix = "folder" if folder else "".join(words(source.suffix))[:10] or "text"
    name = "-".join(words(source.name if folder else source.stem))
    return f"{name.encode()[:120].decode(errors='ignore') or 'file'}-{suffix}"


def _replace(
    plan: Plan, arrival: Arrival, piece: Piece, text: str, going: set[str], *, over_edits: bool
) -> None:
    if piece.origin and piece.edited and not over_edits:
        plan.noted[EDITED].append(piece.name)
    elif arrival.would_lose(piece.text, text, going):
        plan.noted[UNREAD].append(piece.name)
    else:
        if piece.edited:
            lines = set(text.splitlines())
            plan.edits += (it.strip() for it in piece.text.splitlines() if it not in lines)
        plan.replacing.append(piece)
        piece.text = text


def _origin(arrival: Arrival, piece: Piece, batch: Batch) -> Origin:
    """An entry that was kept as it stood is still known by the text that was first written."""
    old = None if piece.entry else piece.origin
    return Origin(
        piece.file.key,
        slug(piece.name),
        arrival.system,
        old.digest if old else digest(piece.text),
        old.gist if old else gist_of(piece.text),
        arrival.own_id,
        arrival.source,
        arrival.title,
        batch.folder,
    )


def _write_all(plan: Plan) -> None:
    """If it fails part of the way, the files that have been written are put back."""
    before = {file.path: file.before for file in plan.due}
    after = {file.path: data for file, data in plan.due.items()}
    try:
        replace_files(before, after)
        plan.origins.add(plan.new_origins)
    except ChangedOnDisk:
        raise
    except (Refusal, OSError, KeyboardInterrupt):
        with suppress(Refusal):
            done = {path: data for path, data in after.items() if bytes_of(path) == data}
            replace_files(done, {path: before[path] for path in done})
        raise
