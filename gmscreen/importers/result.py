"""The entries read from one file, with remarks on whatever was skipped."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pydantic import ValidationError

from gmscreen.content.base import LONGEST_NAME
from gmscreen.content.creatures import Creature
from gmscreen.content.spells import Spell
from gmscreen.content.tables import Table
from gmscreen.errors import Refusal
from gmscreen.text import one_line

D20 = "d20"


@dataclass
class ImportResult:
    title: str  # from the file's name, for untitled tables
    format: str = ""
    system: str = D20  # of the creatures and spells; tables serve every system
    tables: list[Table] = field(default_factory=list)
    creatures: list[Creature] = field(default_factory=list)
    spells: list[Spell] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    companion: bool = False  # the file is only read as part of another

    def remark(self, about: str, what: str) -> None:
        self.remarks.append(f"{shortened(about, 60)}: {what}.")

    def skip(self, what: str, why: str) -> None:
        remark = f"Passed over {shortened(what, 80)}: {one_line(why).rstrip('.')}"
        self.remarks.append(remark if remark.endswith("?") else f"{remark}.")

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
