"""Builds a system's catalogue from the packs, parsing only the files that have changed."""

import json
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import Any

from gmscreen import folders
from gmscreen.content.base import Entry
from gmscreen.content.creatures import Creature
from gmscreen.content.index import Content, Fault, IndexCard, inherit
from gmscreen.content.reference import Encounter
from gmscreen.content.tables import Table, TableRow
from gmscreen.content.triggers import as_list
from gmscreen.errors import Refusal
from gmscreen.packs.atomic_write import bytes_of
from gmscreen.packs.cache import Record, read_cache, write_cache
from gmscreen.packs.discovery import DiskSnapshot, Source, sources
from gmscreen.packs.files import NUMBERS, Found, PackFile, read_pack_file
from gmscreen.packs.validation import validate
from gmscreen.packs.yaml import Document
from gmscreen.rules.core.system import System
from gmscreen.text import one_line, slug

STOCK = "srd"  # the folder of a shipped pack whose entries give way to all others
# The bulk of stock. The tests validate it, so a start leaves that until an entry is used.
_TRUSTED = ("creatures", "spells", "items")
Progress = Callable[[int, int, str], None]  # bytes done, bytes in all, the current file


class PackLoader:
    """The packs of one system, as they are on disk."""

    def __init__(self, system: System, extra: Sequence[Path] = ()) -> None:
        if missing := [path for path in extra if not path.exists()]:
            raise Refusal(f"There is no pack at {missing[0]}.")
        self.system, self.extra = system, extra
        self._records: dict[str, Record] | None = None
        self._snapshot: DiskSnapshot | None = None
        self._unloaded = False  # files have been read again since the last `load`

    def changed(self) -> bool:
        if self._snapshot is None or self._records is None or self._unloaded:
            return True
        if not self._snapshot.outdated():
            return False
        # An editor's swap file, say, changes a folder but no pack.
        found = sources(self.system.id, self.extra, snapshot := DiskSnapshot())
        if [list(each) for each in found] != [each["source"] for each in self._records.values()]:
            return True
        self._snapshot = snapshot
        return False

    def load(self, progress: Progress | None = None) -> Content:
        records, self._unloaded = self._refresh(progress, quick=True)[0], False
        return self._assemble(records.values())

    def read_again(self, path: Path) -> None:
        """For a file that has changed, though its size and time may not show it."""
        (self._records or {}).pop(str(path), None)
        self._refresh(None, quick=True)

    def play_by(self, system: System) -> Content:
        """Takes other rules for the same game, without looking at the disk again."""
        self.system = system
        return self._assemble((self._records or {}).values())

    def shipped(self) -> Content:
        """What comes with the program, without the GM's changes to it."""
        records, _ = self._refresh(None)
        return self._assemble(each for path, each in records.items() if _is_shipped(path))

    def inspect(
        self, paths: Container[str], progress: Progress | None = None
    ) -> tuple[Content, list[PackFile]]:
        """Parses those files afresh, for `check`. The catalogue includes their faulty entries."""
        records, files = self._refresh(progress, paths, quick=True)
        fuller = {
            path: records[path] | {"cards": _cards(path, [*file.salvaged, *file.entries])}
            for path, file in files.items()
        }
        return self._assemble((records | fuller).values()), list(files.values())

    def cards_by_file(
        self, progress: Progress | None = None
    ) -> dict[str, list[tuple[str, IndexCard]]]:
        """Each file's entries with their sections, even those that a later file replaces."""
        return {
            path: [(section, IndexCard(*fields)) for section, *fields in record["cards"]]
            for path, record in self._refresh(progress)[0].items()
        }

    def cache_written(self, written: Mapping[str, Sequence[tuple[str, Entry]]]) -> None:
        """Caches files that were just written from these entries, so they need no parsing."""
        records = dict(self._records or read_cache(self.system.id))
        for source in sources(self.system.id, self.extra, DiskSnapshot()):
            if source.path in written:
                entries = written[source.path]
                found = [Found(kind, _as_written(it), (), Document()) for kind, it in entries]
                records[source.path] = _record(source, PackFile(Path(source.path), found))
        write_cache(self.system.id, records.values())
        self._records, self._snapshot = records, None

    def cache_edit(
        self, path: Path, written: bytes, section: str, at: int, entries: Sequence[object]
    ) -> None:
        """Caches a file in which `entries` have just replaced one, so it needs no parsing."""
        records = self._records or {}
        record = records[str(path)]
        made = [validate(self.system.models[section], each)[0] for each in entries]
        if record["faults"] or record["numbers"] or None in made:  # These need line numbers.
            return
        cards = list(record["cards"])
        place = [n for n, card in enumerate(cards) if card[0] == section][at]
        cards[place : place + 1] = [[section, *index_card(each)] for each in made if each]
        for source in sources(self.system.id, self.extra, DiskSnapshot()):
            if source.path == str(path) and bytes_of(path) == written:
                records[source.path] = record | {"source": list(source), "cards": cards}
        write_cache(self.system.id, records.values())

    def _refresh(
        self, progress: Progress | None, wanted: Container[str] = (), *, quick: bool = False
    ) -> tuple[dict[str, Record], dict[str, PackFile]]:
        """With `quick`, a stock card's body may be as it is written, not as its model gives it."""
        found = sources(self.system.id, self.extra, snapshot := DiskSnapshot())
        known = read_cache(self.system.id) if self._records is None else self._records
        records = {each.path: known.get(each.path, {}) for each in found}
        stale = {each for each in found if records[each.path].get("source") != list(each)}
        stale |= {each for each in found if not quick and records[each.path].get("plain")}
        due = [each for each in found if each in stale or each.path in wanted]
        files, done, total = {}, 0, sum(each.size for each in due)
        for each in due:
            report = partial(_report, progress, each, done, total)
            report(0)
            trusted = _TRUSTED if quick and _is_stock(each.path) and each.path not in wanted else ()
            file = read_pack_file(Path(each.path), self.system, each.system, report, trusted)
            records[each.path] = _record(each, file)
            if each.path in wanted:
                files[each.path] = file
            done += each.size
        if stale:
            write_cache(self.system.id, records.values())
        if progress:
            progress(total, total, "")
        self._unloaded |= records != known
        self._records, self._snapshot = records, snapshot
        return records, files

    def _assemble(self, every: Iterable[Record]) -> Content:
        catalogue, records = Content(self.system.models), list(every)
        for section, entries in self.system.built_in.items():
            catalogue.cards[section] = {each.id: index_card(each) for each in entries}
        defined = {record["defines"] for record in records}
        for record in records:
            name = record["names"]
            if name and (name in defined or (folders.shipped() / slug(name)).is_dir()):
                continue
            if record["defines"] == self.system.id:
                catalogue.rules = record["rules"]
            catalogue.faults += [Fault(*fault) for fault in record["faults"]]
            for section, *fields in record["cards"]:
                index, card = catalogue.cards.setdefault(section, {}), IndexCard(*fields)
                index[card.id] = override(index[card.id], card) if card.id in index else card
                if section == "handouts":
                    catalogue.handout_packs[card.id] = Source(*record["source"]).pack
            if record["numbers"]:
                self._add_numbers(catalogue, record)
        catalogue.cards = {name: _stock_last(cards) for name, cards in catalogue.cards.items()}
        return catalogue

    def _add_numbers(self, catalogue: Content, record: Record) -> None:
        path, merged = record["source"][0], inherit(catalogue.figures, record["numbers"])
        # The tests validate the shipped numbers. Skipping them here makes the start faster.
        faults = [] if _is_shipped(path) else validate(self.system.numbers, merged, mend=False)[1]
        for place, message in faults:
            line = record["lines"].get(place[0], 0) if place else 0
            field = one_line(".".join(map(str, (NUMBERS, *place))))
            catalogue.faults.append(Fault(path, line, field, one_line(message)))
        if not faults:
            catalogue.figures = merged


def _stock_last(cards: dict[str, IndexCard]) -> dict[str, IndexCard]:
    """Where another entry has taken a name, such as by the alias `troll`, it is `SRD Troll`."""
    if not (stock := [card for card in cards.values() if card.stock]):
        return cards
    ordered = {id: card for id, card in cards.items() if not card.stock}
    taken = {key for card in ordered.values() for key in card.keys}
    for card in stock:
        name = f"{STOCK.upper()} {card.name}"
        is_taken = card.keys[0] in taken
        ordered[card.id] = card._replace(name=name, keys=[slug(name)]) if is_taken else card
    return ordered


def _as_written(entry: Entry) -> Entry:
    """An import leaves out the rolls of a table whose rows just count up to its die."""
    if not isinstance(entry, Table) or not entry.counts_up:
        return entry
    return entry.model_copy(update={"rows": [TableRow(text=row.text) for row in entry.rows]})


def _is_shipped(path: str) -> bool:
    return Path(path).is_relative_to(folders.shipped())


def _is_stock(path: str) -> bool:
    return _is_shipped(path) and STOCK in Path(path).relative_to(folders.shipped()).parts


def _report(progress: Progress | None, source: Source, done: int, total: int, share: float) -> None:
    if progress:
        progress(done + int(source.size * share), total, Path(source.path).name)


def _record(source: Source, file: PackFile) -> Record:
    return {
        "source": list(source),
        "cards": [*_cards(source.path, file.entries), *starmap(_plain_card, file.plain)],
        "plain": bool(file.plain),
        "numbers": file.numbers,
        "lines": file.number_lines,
        "defines": file.defines,
        "names": file.names,
        "rules": file.rules,
        "faults": [list(fault) for fault in file.faults],
    }


def _cards(path: str, entries: Iterable[Found]) -> list[list[object]]:
    stock = _is_stock(path)
    shipped = _is_shipped(path)
    return [
        [each.section, *index_card(each.entry, stock=stock)._replace(shipped=shipped)]
        for each in entries
    ]


def _plain_card(section: str, data: dict[str, Any]) -> list[object]:
    name, id = data["name"], slug(data.get("id", data["name"]))
    keys = list(dict.fromkeys(map(slug, (name, id, *as_list(data.get("aliases", []))))))
    body = json.dumps(data | {"id": id}, ensure_ascii=False, separators=(",", ":"))
    genre = data.get("genre", "")
    return [section, *IndexCard(id, name, keys, genre, True, body, stock=True, shipped=True)]


def index_card(entry: Entry, *, stock: bool = False) -> IndexCard:
    group = ""
    if isinstance(entry, Creature):
        group = entry.genre
    elif isinstance(entry, Encounter):
        group = entry.adventure
    elif isinstance(entry, Table):
        group = entry.dice
    keys = list(dict.fromkeys(map(slug, (entry.name, entry.id, *entry.aliases))))
    body = entry.model_dump_json(exclude_unset=True, by_alias=True)
    listed = getattr(entry, "listed", True)
    return IndexCard(entry.id, entry.name, keys, group, listed, body, stock)


def override(old: IndexCard, new: IndexCard) -> IndexCard:
    """A later entry replaces an earlier one, or adjusts it if it `extends` its own name."""
    own = json.loads(new.body)
    parent = own.pop("extends", None)
    if not parent or slug(parent) not in old.keys:
        return new
    body = json.dumps(inherit(json.loads(old.body), own))
    return new._replace(keys=[*new.keys, *old.keys], group=new.group or old.group, body=body)
