"""Tells a file's format from what is in it, and reads it."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from gmscreen.content.catalogue import Catalogue
from gmscreen.errors import Refusal
from gmscreen.importers import fivebits, foundry, improved, open5e, sheets, statblocks
from gmscreen.importers.haul import Haul, shortened
from gmscreen.importers.markdown import FRONTMATTER, read_markdown
from gmscreen.importers.records import Record, mapping, read_json, text_of
from gmscreen.importers.rosters import read_roster
from gmscreen.importers.tables import Draft, add_table, in_order
from gmscreen.packs.decoding import read_text
from gmscreen.packs.finding import SUFFIXES as YAML_SUFFIXES
from gmscreen.packs.loading import Progress
from gmscreen.packs.yaml import MOST_MEGABYTES as MOST_YAML_MEGABYTES
from gmscreen.packs.yaml import BadYaml, read_yaml
from gmscreen.text import counted

MOST_MEGABYTES = 50
_FORMATS = (foundry, improved, open5e, fivebits, statblocks)
_JSON = re.compile(r'[\s\[]*\{\s*(?:"[^"\n]*"\s*:|\})|\s*\[\s*(?:"|\]\s*\Z|\[\s*\[)')
_MARKDOWN = re.compile(
    r"^[> ]*+(?:(?:`{3,}|~{3,})statblock|[|: ]*+-[-: ]*+\|[-|: ]*+$)", re.M | re.I
)
_FENCED = re.compile(r"\s*```(?:csv|tsv|json|text)?\n([^`]*)```\s*")
_HEADING = re.compile(r"^#{1,6}[ \t]+\w", re.M)
_UNREAD = {
    **dict.fromkeys((".xlsx", ".xls", ".ods", ".numbers"), "save the sheet as CSV first"),
    **dict.fromkeys((".pdf", ".docx", ".doc", ".odt", ".rtf"), "save it as plain text first"),
}


def read_file(
    path: Path, system: str | None, content: Callable[[str], Catalogue], progress: Progress
) -> Haul:
    """`system` and `content` are for a roster, whose columns are a system's fields."""
    suffix = path.suffix.lower()
    try:
        text = read_text(path, MOST_YAML_MEGABYTES if suffix in YAML_SUFFIXES else MOST_MEGABYTES)
    except Refusal as refusal:
        advice = f": {_UNREAD[suffix]}" if suffix in _UNREAD and path.is_file() else ""
        raise Refusal(f"{refusal}{advice}") from None
    if fenced := _FENCED.fullmatch(text):  # as copied from a chat or a web page
        text = f"\n{fenced[1]}"
    if not text.strip():
        raise Refusal("it is empty")
    if re.match(r"\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html)", text, re.I):
        raise Refusal("it is not Markdown, CSV, JSON or plain text")
    title = shortened(re.sub("[-_]+", " ", path.stem), 60) or "Table"
    haul = Haul(title[0].upper() + title[1:])
    if _JSON.match(text) or (suffix == ".json" and text.lstrip()[0] in "[{"):
        _read_records(haul, read_json(text), path, progress)
    elif suffix in YAML_SUFFIXES:
        _read_records(haul, _yaml(text), path, progress)
    elif _MARKDOWN.search(text) or FRONTMATTER.match(text):
        read_markdown(haul, text)
    else:
        _read_loose(haul, text, suffix, system, content)
    if not haul.tables and not haul.creatures and not haul.companion:
        why = " ".join(haul.remarks[:3]).removesuffix(".")
        raise Refusal(f"it has no random table or creature. {why}".removesuffix(". "))
    return haul


def _read_loose(
    haul: Haul, text: str, suffix: str, system: str | None, content: Callable[[str], Catalogue]
) -> None:
    """Rows of cells, lines of text and Markdown lists can look alike, so the name is a hint."""
    sheet, page = suffix in (".csv", ".tsv"), suffix in (".md", ".markdown")
    if not sheet and _HEADING.search(text):
        read_markdown(haul, text)
        if page or haul.tables or haul.remarks:
            return
    try:
        grid = sheets.cells_of(text)
    except Refusal:
        if sheet:
            raise
        grid = []
    if read_roster(haul, grid, system, content):
        return
    if sheet or sheets.has_rolls(grid):
        sheets.read_sheet(haul, grid)
    elif page:
        read_markdown(haul, text)
    elif suffix == ".json":
        read_json(text)  # Says where it breaks.
    else:
        sheets.read_lines(haul, text)


def _yaml(text: str) -> list[Any]:
    try:
        values = [document.data for document in read_yaml(text)]
    except BadYaml as error:
        raise Refusal(f"line {error.line}: {str(error).rstrip('.')}") from None
    if any({"tables", "creatures"} & mapping(value).keys() for value in values):
        raise Refusal("it is a pack's file already. Copy it into the packs folder, or use --pack")
    return values


def _read_records(haul: Haul, values: list[Any], path: Path, progress: Progress) -> None:
    haul.format = "JSON"
    results = values[0] if len(values) == 1 and isinstance(values[0], list) else []
    if results and all(isinstance(each, str) for each in results):
        return add_table(haul, haul.title, Draft(in_order(results)))
    records = _with_companions(haul, list(_records(values)), path)
    unknown = 0
    for done, record in enumerate(records):
        progress(done, len(records), path.name)
        reader = next((each for each in _FORMATS if each.knows(record)), None)
        name = text_of((mapping(record.get("fields")) or record).get("name"))
        if reader:
            haul.format = reader.FORMAT
            with haul.trying(name or f"record {done + 1}"):
                reader.read(haul, record)
        elif (unknown := unknown + 1) <= 3:
            why = "it is neither a RollTable nor a monster with hit points"
            haul.pass_over(name or f"record {done + 1}", why)
    if unknown > 3:
        haul.pass_over(counted(unknown - 3, "more record"), "they are of no known kind")
    return None


def _records(value: Any) -> Iterator[Record]:
    """The records in a list, in an API's `results`, or under the keys of an export."""
    if isinstance(value, list):
        for each in value:
            yield from _records(each)
    elif isinstance(value, dict):
        inner = [each for each in value.values() if isinstance(each, dict | list)]
        if "model" in value or any(each.knows(value) for each in _FORMATS):
            yield value
        elif blocks := improved.exported(value):
            yield from map(mapping, blocks)
        else:
            found = list(_records(inner))
            known = any(each.knows(record) for record in found for each in _FORMATS)
            yield from found if known else [value]


def _with_companions(haul: Haul, records: list[Record], path: Path) -> list[Record]:
    """Open5e's actions and traits join their creatures, from this file or those beside it."""
    parts = [each for each in records if open5e.model_of(each) in open5e.COMPANIONS]
    rest = [each for each in records if open5e.model_of(each) not in open5e.COMPANIONS]
    if parts and not rest:
        haul.format, haul.companion = open5e.FORMAT, path.with_name("Creature.json").is_file()
        haul.remark(path.name, "this is read when Creature.json, beside it, is imported")
    elif not parts and any(open5e.model_of(each) == "creature" for each in rest):
        for name in open5e.COMPANIONS.values():
            with haul.trying(name):
                parts += _records(read_json(read_text(path.with_name(name), MOST_MEGABYTES)))
                haul.remark(name, "read as well, from the same folder")
    open5e.join(rest, parts)
    return rest
