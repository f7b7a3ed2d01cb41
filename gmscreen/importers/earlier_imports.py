"""Pairs what has been read with what earlier imports left in the pack.

An import may replace only an entry that came from the same source, and is still as it was written.
"""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gmscreen.content.base import Entry
from gmscreen.content.tables import NESTED
from gmscreen.dice.notation import looks_like_dice
from gmscreen.importers.batches import Batch
from gmscreen.importers.entry_yaml import entry_yaml
from gmscreen.importers.imported_files import Piece, gist_of
from gmscreen.importers.origins import Origin, Origins, is_gone
from gmscreen.importers.result import ImportResult
from gmscreen.text import slug, words

NUMBER = re.compile(r" \(\d+\)$")  # that is added to a name which is taken
_CHARACTER = "\n    kind: pc\n"


@dataclass(eq=False)
class Arrival:
    """An entry that has just been read."""

    entry: Entry
    section: str
    result: ImportResult
    source: str
    title: str
    own_id: str
    link_id: str  # by which other tables of this import draw on it
    piece: Piece | None = None  # that stands for it in the pack
    owns: bool = True  # whether that piece is known to be this source's

    @property
    def system(self) -> str:
        return self.result.system_of(self.section)

    @cached_property
    def gist(self) -> str:
        return gist_of(entry_yaml(self.entry))

    def would_lose(self, old: str, new: str, going: set[str]) -> bool:
        """Whether the new text lacks what came from another file, which was not read this time."""
        draws = {*NESTED.findall(old)} - {*NESTED.findall(new)} - going
        shorter = self.result.lacks_companion and new.count("\n") < old.count("\n")
        return shorter or bool(draws and self.link_id in self.result.unlinked)


class Pairing:
    def __init__(self, batch: Batch, pieces: Sequence[Piece], origins: Origins) -> None:
        self._batch = batch
        self.results: dict[str, ImportResult] = {}  # by source
        self.arrivals: list[Arrival] = []
        for path, result in batch.results.items():
            place = batch.source / path if batch.folder else batch.source
            source = str(place) if batch.is_text else origins.source_at(place)
            self.results[source] = result
            self.arrivals += _arrivals(result, source, origins.titles.get(source, result.title))
        self._pair_own(pieces)
        self._pair_characters(pieces)
        self._pair_strays(pieces)
        paired = {each.piece for each in self.arrivals}
        self.left = [it for it in pieces if it not in paired and self._concerns(it.origin)]
        self._systems = {(it.source, it.section, it.own_id): it.system for it in self.arrivals}

    def _pair_own(self, pieces: Sequence[Piece]) -> None:
        """Of a source's entries with one name, the unchanged are paired first, then in order."""
        olds, news = defaultdict(list), defaultdict(list)
        for piece in pieces:
            if (origin := piece.origin) and origin.source in self.results:
                olds[origin.source, piece.file.section, origin.system, origin.own_id].append(piece)
        for each in self.arrivals:
            news[each.source, each.section, each.system, each.own_id].append(each)
        for key in olds.keys() & news.keys():
            alike = defaultdict(list)
            for piece in reversed(olds[key]):
                alike[_gist(piece)].append(piece)
            for each in news[key]:
                each.piece = alike[each.gist].pop() if alike[each.gist] else None
            paired = {each.piece for each in news[key]}
            old = [it for it in olds[key] if it not in paired and not it.edited]
            new = [each for each in news[key] if not each.piece]
            if len(old) <= len(new):  # Otherwise any of them may be one that now fails.
                for each, piece in zip(new, old, strict=False):
                    each.piece = piece

    def _pair_characters(self, pieces: Sequence[Piece]) -> None:
        """A player's character is known by name, as each level comes in a new file or paste."""
        paired = {each.piece for each in self.arrivals}
        free = (it for it in pieces if it not in paired and _CHARACTER in it.text and not it.edited)
        olds = {(it.file.system, slug(it.name)): it for it in free}
        for each in self.arrivals:
            if not each.piece and getattr(each.entry, "kind", "") == "pc":
                each.piece = olds.pop((each.system, each.own_id), None)

    def _pair_strays(self, pieces: Sequence[Piece]) -> None:
        """An entry whose source has moved, or is not known, is not imported a second time.

        It becomes this source's only if all that the source gives is there, and this import
        gives most of what came with it.
        """
        gone = set(filter(is_gone, {it.origin.source for it in pieces if it.origin}))
        strays, sizes = defaultdict(list), Counter[object]()
        for piece in reversed(pieces):
            if not piece.origin or piece.origin.source in gone:
                sizes[_group(piece)] += 1
                system = piece.origin.system if piece.origin else piece.file.system
                for id in {slug(piece.name), slug(NUMBER.sub("", piece.name))}:
                    strays[piece.file.section, system, id].append(piece)
        found: dict[Piece, Arrival] = {}
        for each in (each for each in self.arrivals if not each.piece):
            named = strays[each.section, each.system, each.own_id]
            if same := [it for it in named if it not in found and _gist(it) == each.gist]:
                each.piece, found[same[-1]] = same[-1], each
        partial = {each.source for each in self.arrivals if not each.piece}
        counts = Counter(map(_group, found))
        for piece, each in found.items():
            most = 2 * counts[_group(piece)] > sizes[_group(piece)]
            each.owns = most and each.source not in partial

    def _concerns(self, origin: Origin | None) -> bool:
        if origin is None or self._batch.is_text:  # The same text cannot have dropped an entry.
            return False
        inside = self._batch.folder and Path(origin.source).is_relative_to(self._folder)
        return inside or origin.source in self.results

    @cached_property
    def _folder(self) -> str:
        return os.path.realpath(self._batch.source)

    def was_dropped(self, piece: Piece) -> bool:
        """Whether a piece that is left was taken out of its source, and did not just fail."""
        if piece.edited or not (origin := piece.origin):
            return False
        if (result := self.results.get(origin.source)) is None:
            all_read = not (self._batch.faults or self._batch.empty)
            return all_read and origin.in_folder and is_gone(origin.source)
        system = self._systems.get((origin.source, piece.file.section, origin.own_id))
        for_another_game = system not in (None, origin.system)
        may_have_failed = result.empty or result.skipped or origin.own_id in result.labels
        return for_another_game or not may_have_failed


def _arrivals(result: ImportResult, source: str, title: str) -> Iterator[Arrival]:
    """`title` is from the file's name when it was first imported, which a link may not share."""
    for section, entries in result.sections.items():
        for entry in entries:
            if entry.name == result.title:
                entry.name = title
            # A table called `d20` would be mistaken for the die.
            if not words(entry.name) or looks_like_dice(slug(entry.name)):
                entry.name += f" {section.removesuffix('s')}"
            yield Arrival(entry, section, result, source, title, slug(entry.name), entry.id)


def _gist(piece: Piece) -> str:
    return piece.origin.gist if piece.origin else gist_of(piece.text)


def _group(piece: Piece) -> object:
    return piece.origin.source if piece.origin else piece.file
