"""Builds a system's catalogue from the packs, parsing only the files that have changed."""

import json
import os
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from gmscreen import folders, version
from gmscreen.content.base import Entry
from gmscreen.content.catalogue import Card, Catalogue, Fault, inherit
from gmscreen.content.creatures import Creature
from gmscreen.content.reference import Encounter
from gmscreen.content.tables import Table
from gmscreen.errors import Refusal
from gmscreen.packs.files import complaints, read_pack_file
from gmscreen.packs.finding import Source, sources
from gmscreen.rules.core.system import System
from gmscreen.text import slug

Progress = Callable[[int, int, str], None]  # bytes done, bytes in all, the file in hand
Record = dict[str, Any]  # what one file came to, as it is cached


class Library:
    """The packs of one system, as they are on disk."""

    def __init__(self, system: System, extra: Sequence[Path] = ()) -> None:
        if missing := [path for path in extra if not path.exists()]:
            raise Refusal(f"There is no pack at {missing[0]}.")
        self.system, self.extra = system, extra
        self._cache = folders.cache() / f"{system.id}.json"
        self._records: dict[str, Record] | None = None
        self._loaded: list[Source] = []

    def changed(self) -> bool:
        return sources(self.system.id, self.extra) != self._loaded

    def load(self, progress: Progress | None = None) -> Catalogue:
        found = sources(self.system.id, self.extra)
        known = self._read_cache() if self._records is None else self._records
        records = {each.path: known.get(each.path, {}) for each in found}
        stale = [each for each in found if records[each.path].get("source") != list(each)]
        done, total = 0, sum(each.size for each in stale)
        for each in stale:
            if progress:
                progress(done, total, Path(each.path).name)
            records[each.path] = self._parse(each)
            done += each.size
        if stale:
            self._write_cache(records)
        if progress:
            progress(total, total, "")
        self._records, self._loaded = records, found
        return self._assemble(records)

    def _parse(self, source: Source) -> Record:
        file = read_pack_file(Path(source.path), self.system, source.system)
        cards = [[each.section, *index_card(each.entry)] for each in file.entries]
        faults = [list(fault) for fault in file.faults]
        return {"source": list(source), "cards": cards, "numbers": file.numbers, "faults": faults}

    def _assemble(self, records: dict[str, Record]) -> Catalogue:
        catalogue = Catalogue(self.system.models)
        for path, record in records.items():
            catalogue.faults += [Fault(*fault) for fault in record["faults"]]
            for section, *fields in record["cards"]:
                shelf, card = catalogue.cards.setdefault(section, {}), Card(*fields)
                shelf[card.id] = _over(shelf[card.id], card) if card.id in shelf else card
            if record["numbers"]:
                self._add_numbers(catalogue, path, record["numbers"])
        return catalogue

    def _add_numbers(self, catalogue: Catalogue, path: str, numbers: dict[str, Any]) -> None:
        merged = inherit(catalogue.figures, numbers)
        try:
            if catalogue.figures or not Path(path).is_relative_to(folders.shipped()):
                self.system.numbers.model_validate(merged)
        except ValidationError as error:
            for place, message in complaints(error, self.system.numbers):
                field = ".".join(map(str, ("numbers", *place)))
                catalogue.faults.append(Fault(path, 0, field, message))
        else:
            catalogue.figures = merged

    def _read_cache(self) -> dict[str, Record]:
        try:
            stamp, _, body = self._cache.read_bytes().partition(b"\n")
            records: dict[str, Record] = json.loads(body) if stamp == _stamp(body) else {}
        except (OSError, ValueError):
            return {}
        return records

    def _write_cache(self, records: dict[str, Record]) -> None:
        body = json.dumps(records, separators=(",", ":")).encode()
        draft = self._cache.with_suffix(f".{os.getpid()}.tmp")
        try:
            self._cache.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_stamp(body) + b"\n" + body)
            draft.replace(self._cache)
        except OSError:  # Without a cache the next start is only slower.
            with suppress(OSError):
                draft.unlink()


def _stamp(body: bytes) -> bytes:
    """Tells a whole cache, written by this installation, from any other."""
    installed = Path(version.__file__).stat().st_mtime_ns
    return f"{version.__version__} {installed} {zlib.crc32(body)}".encode()


def index_card(entry: Entry) -> Card:
    group = ""
    if isinstance(entry, Creature):
        group = entry.genre
    elif isinstance(entry, Encounter):
        group = entry.adventure
    elif isinstance(entry, Table):
        group = entry.dice
    keys = list(dict.fromkeys(map(slug, (entry.name, entry.id, *entry.aliases))))
    body = entry.model_dump_json(exclude_unset=True, by_alias=True)
    return Card(entry.id, entry.name, keys, group, getattr(entry, "listed", True), body)


def _over(old: Card, new: Card) -> Card:
    """A later entry replaces an earlier one, or adjusts it if it `extends` its own name."""
    own = json.loads(new.body)
    if slug(own.pop("extends", None) or "-") not in old.keys:
        return new
    body = json.dumps(inherit(json.loads(old.body), own))
    return new._replace(keys=[*new.keys, *old.keys], group=new.group or old.group, body=body)
