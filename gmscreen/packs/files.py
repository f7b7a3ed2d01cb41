"""Reads one YAML file of a pack into a system's models. Bad entries are reported and skipped."""

import re
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from gmscreen import folders
from gmscreen.content.base import Entry
from gmscreen.content.index import Fault
from gmscreen.errors import Refusal
from gmscreen.packs.text_files import read_ascii, read_text
from gmscreen.packs.validation import UNKNOWN_KEY, keys_at, salvage, validate
from gmscreen.packs.yaml import GAME, MOST_MEGABYTES, BadYaml, Document, Place, read_yaml
from gmscreen.rules.core.system import System
from gmscreen.rules.systems import system_ids
from gmscreen.text import field_name, hint, hint_or_choices, one_line, slug

ANY = "any"  # the `system` of content that serves every system
UNSTATED = ""  # loads as `any` does, but is not checked against every system
ABOUT = ("system", "title", "credit")  # keys that describe a file or pack
NUMBERS = "numbers"
_CREATURES = ("monsters", "npcs", "foes", "enemies", "bestiary")
_MISPLACED_STAT = "unknown key. It is a stat, so put it under `stats`."
_SYSTEM = re.compile(r"""^["']?system["']?[ \t]*:[ \t\xa0]*["']?([^\s"'#.]+)""", re.I | re.M)
_GAME = re.compile(r"""^["']?game["']?[ \t]*:""", re.I | re.M)
_NAMED_FOR_ITS_FOLDER = ("pack", "game", "rules")


class Found(NamedTuple):
    section: str
    entry: Entry
    place: Place
    document: Document
    dropped: tuple[Place, ...] = ()  # what had to be left out of a faulty entry

    def as_written(self, where: Place) -> Place:
        """A place in the entry as a place in the file, counting the items that were left out."""
        steps = list(where)
        for gone in reversed(self.dropped):
            last = len(gone) - 1
            if 0 <= last < len(steps) and tuple(steps[:last]) == gone[:last]:
                mine, theirs = steps[last], gone[last]
                if isinstance(mine, int) and isinstance(theirs, int) and mine >= theirs:
                    steps[last] = mine + 1
        return *self.place, *steps


@dataclass
class PackFile:
    """What one file holds, and its faults."""

    path: Path
    entries: list[Found] = field(default_factory=list)
    trusted: Container[str] = ()  # sections whose entries are not validated, but kept in `plain`
    plain: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    salvaged: list[Found] = field(default_factory=list)  # faulty entries, kept only for `check`
    numbers: dict[str, Any] = field(default_factory=dict)
    number_lines: dict[str, int] = field(default_factory=dict)
    defines: str = ""  # the id of a game that it has the rules of
    names: str = ""  # a system that it names, which only another pack can define
    rules: str = ""  # that game's, as JSON, if they are sound
    game: Document | None = None  # where they are written
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)  # only `check` finds these

    def fault(self, document: Document, place: Place, message: str) -> None:
        self.faults.append(self._located(document, place, message))

    def warn(self, document: Document, place: Place, message: str) -> None:
        self.warnings.append(self._located(document, place, message))

    def _located(self, document: Document, place: Place, message: str) -> Fault:
        named = ".".join(str(step + 1 if isinstance(step, int) else step) for step in place)
        line = document.line_of(place)
        return Fault(str(self.path), line, one_line(named), one_line(message))


def stated_system(path: Path) -> str | None:
    """The file's own `system:`, or the game that it defines, found without parsing it."""
    text = _skimmed(path)
    return match[1].lower() if (match := _SYSTEM.search(text)) else _defined(path, text) or None


def defined_game(path: Path, pack_system: str = UNSTATED) -> str:
    return _defined(path, _skimmed(path), pack_system)


def _skimmed(path: Path) -> str:
    try:
        return read_ascii(path, MOST_MEGABYTES)
    except Refusal:  # Reported when the file itself is loaded.
        return ""


def _defined(path: Path, text: str, pack_system: str = UNSTATED) -> str:
    """With no `system:`, a game goes by the name of its file or folder."""
    if not _GAME.search(text):
        return ""
    if match := _SYSTEM.search(text):
        return match[1].lower()
    in_folder = path.stem.lower() in _NAMED_FOR_ITS_FOLDER
    return pack_system or slug(path.absolute().parent.name if in_folder else path.stem)


def read_game_file(path: Path) -> PackFile:
    """Only its `game` block."""
    file = PackFile(path)
    with _as_a_fault(file):
        for document in read_yaml(read_text(path, MOST_MEGABYTES)):
            if isinstance(document.data, dict) and GAME in document.data:
                _read_game(file, document)
        if not (file.rules or file.faults):
            raise Refusal("its `game` block is empty. It needs a `title` and a `sheet`.")
    return file


def read_pack_file(
    path: Path,
    system: System,
    pack_system: str = ANY,
    progress: Callable[[float], None] = lambda _share: None,
    trusted: Container[str] = (),
) -> PackFile:
    """The file's entries and faults. It has no entries if it is for another system."""
    file = PackFile(path, trusted=trusted)
    with _as_a_fault(file):
        text = read_text(path, MOST_MEGABYTES)
        file.defines = _defined(path, text, pack_system)
        match = _SYSTEM.search(text)
        stated = match[1].lower() if match else file.defines or pack_system
        if match and stated not in (*system_ids(), ANY, system.id, file.defines):
            file.names, known = stated, {*(it.name for it in folders.shipped().iterdir()), ANY}
            message = f"no system is called {match[1]}.{hint_or_choices(stated, sorted(known))}"
            line = text.count("\n", 0, match.start()) + 1
            file.faults.append(Fault(str(path), line, "system", one_line(message)))
        if stated in (ANY, UNSTATED, system.id):
            for document in read_yaml(text, progress=progress):
                _read_document(file, document, system)
    return file


@contextmanager
def _as_a_fault(file: PackFile) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        line = refusal.line if isinstance(refusal, BadYaml) else 0
        file.faults.append(Fault(str(file.path), line, "", one_line(str(refusal))))


def _read_game(file: PackFile, document: Document) -> None:
    from gmscreen.packs.game_faults import faults_of, key_advice
    from gmscreen.rules.own_game.blocks import GameBlock

    data = document.data[GAME]
    if isinstance(data, dict):
        data = {"title": document.data.get("title") or file.path.stem} | data
    game, faults = validate(GameBlock, data)
    for where, message in (faults := faults_of(game) if game else faults):
        if message == UNKNOWN_KEY:
            message += key_advice(str(where[-1]), keys_at(GameBlock, where[:-1]))
        file.fault(document, (GAME, *where), message)
    if game and not faults:
        file.rules, file.game = game.model_dump_json(exclude_unset=True, by_alias=True), document


def _read_document(file: PackFile, document: Document, system: System) -> None:
    data, models = document.data, system.models
    # In creatures/ or creatures.yaml, a bare list or a single entry needs no heading.
    implied = next(
        (n for n in map(field_name, (file.path.stem, file.path.parent.name)) if n in models), None
    )
    if implied and isinstance(data, list):
        _read_section(file, document, implied, (), data, system)
    elif implied and isinstance(data, dict) and "name" in data:
        entry = {key: value for key, value in data.items() if key != "system"}
        _read_section(file, document, implied, (), entry, system)
    elif not isinstance(data, dict):
        file.fault(document, (), "a file needs a heading such as `creatures:` or `tables:`.")
    else:
        for key, value in data.items():
            if key in models:
                _read_section(file, document, key, (key,), value, system)
            elif key == NUMBERS and isinstance(value, dict):
                file.numbers |= value
                file.number_lines |= {name: document.line_of((key, name)) for name in value}
            elif key == NUMBERS:
                file.fault(document, (key,), "this should be `key: value` pairs.")
            elif key == GAME and system.source and file.defines == system.id:
                _read_game(file, document)
            elif key == GAME:
                file.fault(document, (key,), "a game needs a `system` of its own: any new name.")
            elif key not in ABOUT:
                known = [*models, NUMBERS, GAME, *ABOUT]
                advice = " Did you mean creatures?" if key in _CREATURES else hint(key, known)
                advice = advice or (" Is it indented, under `game:`?" if GAME in data else "")
                file.fault(document, (key,), f"unknown section.{advice}")


def _read_section(
    file: PackFile, document: Document, section: str, place: Place, value: Any, system: System
) -> None:
    if section in file.trusted:
        file.plain += [(section, each) for each in value]
        return
    model, listed = system.models[section], isinstance(value, list)
    stats = (
        (*system.sheet.stats, *system.sheet.tracks, *system.sheet.aliases)
        if section == "creatures"
        else ()
    )
    for at, data in enumerate(value if listed else [value]):
        here = (*place, at) if listed else place
        entry, faults = validate(model, data)
        if entry:
            file.entries.append(Found(section, entry, here, document))
            continue
        stand_in = f"{file.path.name[:100]} line {document.line_of(here)}"
        entry, dropped = salvage(model, data, stand_in)
        if entry:
            file.salvaged.append(Found(section, entry, here, document, dropped))
        for where, message in faults:
            misplaced = len(where) == 1 and where[0] in stats and message.startswith("unknown key")
            file.fault(document, (*here, *where), _MISPLACED_STAT if misplaced else message)
