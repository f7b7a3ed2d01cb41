"""Rows that draw from other tables: marked while files are read, and joined up afterwards."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from gmscreen.content.tables import NESTED, Table
from gmscreen.importers.result import ImportResult
from gmscreen.text import listing, slug

# Characters for private use, which no other step touches.
_LINK = re.compile("\ue000([^\ue000\ue001]*)\ue001")


def link_to(target: str) -> str:
    """`target` is `Note#^block`, `Note#Heading` or `Note`; with no note, it is in the same file."""
    return f"\ue000{target}\ue001"


def link_tables(results: Sequence[ImportResult]) -> None:
    """Gives the tables distinct ids, and turns each link into a draw or else into its name."""
    seen = Counter[str]()
    for table in (table for imported in results for table in imported.tables):
        seen[table.id] += 1
        table.id += f"--{seen[table.id]}" if seen[table.id] > 1 else ""
    notes = {slug(imported.name): imported for imported in results}
    for imported in results:
        for table in imported.tables:
            lost: list[str] = []
            for row in table.rows:
                if "\ue000" in row.text:
                    row.text = _LINK.sub(partial(_draw, imported, notes, lost), row.text)
            if names := listing(dict.fromkeys(lost), most=4):
                imported.unlinked.add(table.id)
                imported.remark(table.name, f"it rolls on {names}, not found here: kept as words")


def relink(tables: Sequence[Table], new_ids: Mapping[str, str]) -> None:
    """Makes the draws follow tables whose ids have changed."""
    for row in (row for table in tables for row in table.rows if "{table:" in row.text):
        row.text = NESTED.sub(lambda draw: f"{{table:{new_ids.get(draw[1], draw[1])}}}", row.text)


def _draw(
    own: ImportResult, notes: Mapping[str, ImportResult], lost: list[str], link: re.Match[str]
) -> str:
    path, *parts = re.split(r"#\^|[#^]", link[1])
    note, block = path.rpartition("/")[2].removesuffix(".md"), parts[-1] if parts else ""
    # A note that has been renamed, or pasted, still links to itself by its old name.
    imported = notes.get(slug(note), own) if note else own
    if block:
        titled = (each for each in imported.tables if slug(each.name) == slug(block))
        table = imported.anchors.get(slug(block)) or next(titled, None)
    else:
        table = imported.tables[0] if len(imported.tables) == 1 and imported is not own else None
    if table:
        return f"{{table:{table.id}}}"
    lost.append(name := ": ".join(filter(None, (note, block))))
    return name
