"""The entries read from one file, with remarks on whatever was skipped."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import ValidationError

from gmscreen.content.base import LONGEST_NAME, Entry
from gmscreen.content.creatures import Creature
from gmscreen.content.spells import Spell
from gmscreen.content.tables import Table
from gmscreen.errors import Refusal
from gmscreen.packs.files import ANY
from gmscreen.text import listing, one_line, slug

D20 = "d20"
UNTITLED = "Untitled"
TABLES, CREATURES, SPELLS = "tables", "creatures", "spells"


class NothingFound(Refusal):
    """The file has no fault, but holds nothing to import."""


@dataclass
class Derived:
    """A creature that is given as changes to another."""

    own: Creature
    base: str
    removed: Sequence[str] = ()  # the names of the base's abilities that it does not have
    own_attacks_only: bool = False


@dataclass
class ImportResult:
    name: str  # the file's, without its suffix. Pasted and piped text has none
    format: str = ""  # what it was taken for
    system: str = D20  # of the creatures
    tables: list[Table] = field(default_factory=list)
    creatures: list[Creature] = field(default_factory=list)
    spells: list[Spell] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    usual: set[str] = field(default_factory=set)  # remarks that a folder's summary only counts
    missing: dict[str, list[str]] = field(default_factory=dict)  # who lacks each thing
    anchors: dict[str, Table] = field(default_factory=dict)  # by the names that links use
    derived: list[Derived] = field(default_factory=list)  # until their bases are looked up
    companion: bool = False  # the file is only read as part of another
    lacks_companion: bool = False  # such a file could not be read
    unlinked: set[str] = field(default_factory=set)  # tables with a link to one that was not read
    skipped: bool = False  # something in it was passed over
    text: str = ""  # of a note or a list, in which a faulty entry may pass for prose

    @cached_property
    def labels(self) -> set[str]:
        """The id of each line and cell of the text, any of which may be a name."""
        return set(map(slug, re.split(r"[\n|:<>]", self.text)))

    @property
    def title(self) -> str:
        """For whatever has no name of its own."""
        title = shortened(re.sub("[-_]+", " ", self.name), 60) or UNTITLED
        return title[0].upper() + title[1:]

    @property
    def sections(self) -> dict[str, Sequence[Entry]]:
        """The entries, by their section of a pack."""
        return {TABLES: self.tables, CREATURES: self.creatures, SPELLS: self.spells}

    def system_of(self, section: str) -> str:
        return {TABLES: ANY, CREATURES: self.system, SPELLS: D20}[section]

    @property
    def empty(self) -> bool:
        return not any(self.sections.values())

    @property
    def warnings(self) -> list[str]:
        lacking = (f"{what}: {listing(who, most=6)}." for what, who in self.missing.items())
        return [*self.remarks, *lacking]

    def add(self, creature: Creature, system: str = D20) -> None:
        if self.creatures and system != self.system:
            raise Refusal(f"it is for {system}, and the others here are for {self.system}")
        self.system = system
        self.creatures.append(creature)

    def lacks(self, name: str, what: str) -> None:
        """For a remark that many entries may share, such as `No attacks found`."""
        self.missing.setdefault(what, []).append(name)

    def remark(self, about: str, what: str) -> None:
        self.remarks.append(f"{shortened(about, 60)}: {what}.")

    def skip(self, what: str, why: str, *, usual: bool = False) -> None:
        remark = f"Passed over {shortened(what, 80)}: {one_line(why).rstrip('.')}"
        self.remarks.append(remark if remark.endswith("?") else f"{remark}.")
        self.skipped = True
        if usual:
            self.usual.add(self.remarks[-1])

    @contextmanager
    def skipping_faults(self, what: str) -> Iterator[None]:
        """Skips the entry in hand with a remark if it is faulty, so that the import goes on."""
        try:
            yield
        except Refusal as refusal:
            self.skip(what, str(refusal))
        except ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, fault["loc"]))
            self.skip(what, f"{place}: {fault['msg'].removeprefix('Value error, ')}")


def shortened(text: str, most: int = LONGEST_NAME // 2) -> str:
    text = one_line(text)
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"
