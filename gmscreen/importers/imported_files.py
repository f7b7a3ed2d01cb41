"""A file that an import wrote, cut into entries, so that one can change and all else stay."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from gmscreen.content.base import Entry
from gmscreen.content.tables import NESTED
from gmscreen.errors import Refusal
from gmscreen.importers.origins import Origin, Origins, digest
from gmscreen.packs.atomic_write import bytes_of
from gmscreen.packs.text_files import MEGABYTE, decode
from gmscreen.packs.yaml import MOST_MEGABYTES, BadYaml, read_yaml
from gmscreen.text import slug

HEAD = "# Imported from "
# An item of a section, to its last indented line.
_ENTRY = re.compile(r"^(  - .*\n(?:(?:[ \t]*\n| {0,2}#.*\n)*+(?:   | *\t).*\n)*+)", re.M)
_NAME = re.compile(r'  - (?:name: +)?"?(.*?)"? *$', re.M)
_SYSTEM = re.compile(r"^system: (\S+)", re.M)


@dataclass(eq=False)
class Piece:
    """The lines of one entry."""

    file: "ImportedFile"
    text: str  # empty once it is removed
    name: str
    origin: Origin | None = None  # None if no import is known to have written it
    entry: Entry | None = None  # what the text reads as, if that is known

    @property
    def edited(self) -> bool:
        written = self.origin and (self.origin.digest, self.origin.system)
        return written != (digest(self.text), self.file.system)


@dataclass(eq=False)
class ImportedFile:
    path: Path
    system: str
    before: bytes | None = None
    parts: list[Piece | str] = field(default_factory=list)  # entries, and the text around them
    by_hand: bool = False  # it holds something that no import is known to have written

    @property
    def section(self) -> str:
        return self.path.parent.name

    @property
    def key(self) -> str:
        return f"{self.section}/{self.path.name}"

    @property
    def pieces(self) -> list[Piece]:
        return [part for part in self.parts if isinstance(part, Piece) and part.text]

    def data(self) -> bytes | None:
        """As it is now to be written. None if nothing is left of it."""
        if not (self.pieces or self.by_hand):
            return None
        text = "".join(part if isinstance(part, str) else part.text for part in self.parts)
        text = text.replace("\n", "\r\n") if b"\r\n" in (self.before or b"") else text
        data = text.encode(errors="surrogateescape")
        if len(data) > MOST_MEGABYTES * MEGABYTE:
            largest = max(self.pieces, key=lambda piece: len(piece.text)).name
            limit = f"the limit of {MOST_MEGABYTES} MB"
            raise Refusal(f"{largest} would make a pack's file larger than {limit}")
        if self.by_hand:
            try:
                read_yaml(decode(data, MOST_MEGABYTES))
            except BadYaml as error:
                raise Refusal(f"mend {self.path} first, near line {error.line}: {error}") from None
        return data


def imported_files(folder: Path, origins: Origins) -> Iterator[ImportedFile]:
    """Those in the folder of one section."""
    for path in sorted(folder.glob("[!.~]*.yaml")):
        with suppress(Refusal):  # One that cannot be read is left alone.
            data = bytes_of(path) or b""
            if data.startswith(HEAD.encode()) or f"{folder.name}/{path.name}" in origins.files:
                yield _cut(path, data, origins)


def _cut(path: Path, data: bytes, origins: Origins) -> ImportedFile:
    text = data.decode(errors="surrogateescape").replace("\r\n", "\n").removesuffix("\n") + "\n"
    head, *rest = _ENTRY.split(text)
    system = found[1] if (found := _SYSTEM.search(head)) else ""
    file = ImportedFile(path, system, data, [head])
    for lines, after in zip(rest[::2], rest[1::2], strict=True):
        name = _NAME.findall(lines.partition("\n")[0])[0]
        file.parts += Piece(file, lines, name, origins.of(file.key, slug(name), lines)), after
    as_written = re.fullmatch(rf"{HEAD}.*\.\nsystem: \S+\n{file.section}:\n", head)
    file.by_hand = not as_written or any(rest[1::2]) or any(it.edited for it in file.pieces)
    return file


def gist_of(text: str) -> str:
    """Stands for an entry, without its name and the ids that it draws on: those may be numbered."""
    return digest(NESTED.sub("{}", text.partition("\n")[2]))
