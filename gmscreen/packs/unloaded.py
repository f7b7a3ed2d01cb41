"""Finds an entry that a file holds but that did not load, so that nothing is saved in its place."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from gmscreen import folders
from gmscreen.content.base import Entry
from gmscreen.content.index import Content
from gmscreen.errors import Refusal
from gmscreen.packs.entry_edits import entries_in
from gmscreen.packs.text_files import read_text
from gmscreen.packs.validation import validate
from gmscreen.packs.yaml import MOST_MEGABYTES, BadYaml
from gmscreen.packs.yaml_writer import Data
from gmscreen.text import slug

_NAMING = re.compile(r"""\b(?:name|id)["']? *:(?=(.*))""", re.IGNORECASE)


class Unloaded(NamedTuple):
    name: str
    path: Path
    line: int

    def __str__(self) -> str:
        home = folders.packs()
        path = self.path.relative_to(home) if self.path.is_relative_to(home) else self.path
        return f"{self.name} is in {path}, line {self.line}, but a fault keeps it from loading."


def unloaded_namesake(
    content: Content, section: str, entry: Data, others: Sequence[Path] = ()
) -> Unloaded | None:
    """One with that id or name, in the files that had faults when they loaded, or in `others`."""
    faulty = dict.fromkeys(each.file for each in content.faults)
    for path in (*others, *map(Path, faulty)):
        with suppress(Refusal):  # A file that cannot be read is never written either.
            text = read_text(path, MOST_MEGABYTES)
            lines = _skimmed(text)  # which spares most files a slow parse
            if path in others or lines.keys() & _keys(entry):
                lines = _faulty(path, text, section, content.models[section])
            if found := [lines[key] for key in _keys(entry) if key in lines]:
                return Unloaded(entry.get("name") or entry["id"], path, found[0])
    return None


def unloaded_names(content: Content, section: str) -> Iterator[tuple[Path, list[str]]]:
    """Each file that had faults when it loaded, with the ids and names that did not."""
    for path in map(Path, dict.fromkeys(each.file for each in content.faults)):
        with suppress(Refusal):
            text = read_text(path, MOST_MEGABYTES)
            yield path, list(_faulty(path, text, section, content.models[section]))


@lru_cache(maxsize=64)
def _skimmed(text: str) -> dict[str, int]:
    """The line of whatever looks like an id or a name."""
    return {
        slug(name): number
        for number, line in enumerate(text.split("\n"), start=1)
        for rest in _NAMING.findall(line)
        for name in (rest, re.split("[,#]", rest)[0])
    }


@lru_cache(maxsize=64)
def _faulty(path: Path, text: str, section: str, model: type[Entry]) -> dict[str, int]:
    """The line of each faulty entry, by its id and by its name."""
    try:
        entries = entries_in(path, text, section)
    except BadYaml:
        return _skimmed(text)
    faulty = ((data, line) for data, line in entries if validate(model, data)[0] is None)
    return {key: line for data, line in faulty for key in _keys(data)}


def _keys(entry: Data) -> Iterator[str]:
    return (slug(str(entry[key])) for key in ("id", "name") if entry.get(key))
