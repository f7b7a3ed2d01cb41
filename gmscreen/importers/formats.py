"""Detects a file's format from its content, and hands it to that format's reader."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from gmscreen.content.catalogue import Catalogue
from gmscreen.errors import Refusal
from gmscreen.importers import (
    fivebits,
    foundry,
    improved_initiative,
    open5e,
    spells,
    spreadsheets,
    statblocks,
)
from gmscreen.importers.markdown import FRONTMATTER, read_markdown
from gmscreen.importers.records import Record, mapping, read_json, text_of
from gmscreen.importers.result import ImportResult, shortened
from gmscreen.importers.rosters import read_roster
from gmscreen.importers.tables import Draft, add_table, in_order
from gmscreen.packs.discovery import SUFFIXES as YAML_SUFFIXES
from gmscreen.packs.loading import Progress
from gmscreen.packs.text_files import read_text
from gmscreen.packs.yaml import MOST_MEGABYTES as MOST_YAML_MEGABYTES
from gmscreen.packs.yaml import BadYaml, read_yaml
from gmscreen.text import counted

MOST_MEGABYTES = 50
_FORMATS = (foundry, improved_initiative, open5e, fivebits, statblocks, spells)
_JSON = re.compile(r'[\s\[]*\{\s*(?:"[^"\n]*"\s*:|\})|\s*\[\s*(?:"|\]\s*\Z|\[\s*\[)')
_MARKDOWN = re.compile(
    r"^[> ]*+(?:(?:`{3,}|~{3,})statblock|[|: ]*+-[-: ]*+\|[-|: ]*+$)", re.M | re.I
)
_FENCED = re.compile(r"\s*```(?:csv|tsv|json|text)?\n([^`]*)```\s*")
_HEADING = re.compile(r"^#{1,6}[ \t]+\w", re.M)
_ADVICE_BY_SUFFIX = {
    **dict.fromkeys((".xlsx", ".xls", ".ods", ".numbers"), "save the sheet as CSV first"),
    **dict.fromkeys((".pdf", ".docx", ".doc", ".odt", ".rtf"), "save it as plain text first"),
}


def read_file(
    path: Path, system: str | None, content: Callable[[str], Catalogue], progress: Progress
) -> ImportResult:
    """`system` and `content` are for a roster, whose columns are a system's fields."""
    suffix = path.suffix.lower()
    try:
        text = read_text(path, MOST_YAML_MEGABYTES if suffix in YAML_SUFFIXES else MOST_MEGABYTES)
    except Refusal as refusal:
        advice = (
            f": {_ADVICE_BY_SUFFIX[suffix]}"
            if suffix in _ADVICE_BY_SUFFIX and path.is_file()
            else ""
        )
        raise Refusal(f"{refusal}{advice}") from None
    if fenced := _FENCED.fullmatch(text):  # as copied from a chat or a web page
        text = f"\n{fenced[1]}"
    if not text.strip():
        raise Refusal("it is empty")
    if re.match(r"\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html)", text, re.I):
        raise Refusal("it is not Markdown, CSV, JSON or plain text")
    title = shortened(re.sub("[-_]+", " ", path.stem), 60) or "Table"
    imported = ImportResult(title[0].upper() + title[1:])
    if _JSON.match(text) or (suffix == ".json" and text.lstrip()[0] in "[{"):
        _read_records(imported, read_json(text), path, progress)
    elif suffix in YAML_SUFFIXES:
        _read_records(imported, _yaml(text), path, progress)
    elif _MARKDOWN.search(text) or FRONTMATTER.match(text):
        read_markdown(imported, text)
    else:
        _read_plain_text(imported, text, suffix, system, content)
    if not (imported.tables or imported.creatures or imported.spells or imported.companion):
        why = " ".join(imported.remarks[:3]).removesuffix(".")
        raise Refusal(f"it has no random table or creature. {why}".removesuffix(". "))
    return imported


def _read_plain_text(
    imported: ImportResult,
    text: str,
    suffix: str,
    system: str | None,
    content: Callable[[str], Catalogue],
) -> None:
    """CSV, plain lines and Markdown lists can look alike, so the suffix breaks ties."""
    sheet, page = suffix in (".csv", ".tsv"), suffix in (".md", ".markdown")
    if not sheet and _HEADING.search(text):
        read_markdown(imported, text)
        if page or imported.tables or imported.remarks:
            return
    try:
        grid = spreadsheets.cells_of(text)
    except Refusal:
        if sheet:
            raise
        grid = []
    if read_roster(imported, grid, system, content):
        return
    if sheet or spreadsheets.has_rolls(grid):
        spreadsheets.read_sheet(imported, grid)
    elif page:
        read_markdown(imported, text)
    elif suffix == ".json":
        read_json(text)  # Raises with the line of the error.
    else:
        spreadsheets.read_lines(imported, text)


def _yaml(text: str) -> list[Any]:
    try:
        values = [document.data for document in read_yaml(text)]
    except BadYaml as error:
        raise Refusal(f"line {error.line}: {str(error).rstrip('.')}") from None
    if any({"tables", "creatures"} & mapping(value).keys() for value in values):
        raise Refusal("it is a pack's file already. Copy it into the packs folder, or use --pack")
    return values


def _read_records(
    imported: ImportResult, values: list[Any], path: Path, progress: Progress
) -> None:
    imported.format = "JSON"
    results = values[0] if len(values) == 1 and isinstance(values[0], list) else []
    if results and all(isinstance(each, str) for each in results):
        return add_table(imported, imported.title, Draft(in_order(results)))
    records = _with_companions(imported, list(_records(values)), path)
    unknown = 0
    for done, record in enumerate(records):
        progress(done, len(records), path.name)
        reader = next((each for each in _FORMATS if each.recognises(record)), None)
        name = text_of((mapping(record.get("fields")) or record).get("name"))
        if reader:
            if reader is not spells or not imported.creatures:
                imported.format = reader.FORMAT
            with imported.skipping_faults(name or f"record {done + 1}"):
                reader.read(imported, record)
        elif (unknown := unknown + 1) <= 3:
            why = "it is neither a RollTable, a spell nor a monster with hit points"
            imported.skip(name or f"record {done + 1}", why)
    if unknown > 3:
        imported.skip(counted(unknown - 3, "more record"), "they are of no known kind")
    return None


def _records(value: Any) -> Iterator[Record]:
    """The records in a list, in an API's `results`, or under the keys of an export."""
    if isinstance(value, list):
        for each in value:
            yield from _records(each)
    elif isinstance(value, dict):
        inner = [each for each in value.values() if isinstance(each, dict | list)]
        if "model" in value or any(each.recognises(value) for each in _FORMATS):
            yield value
        elif blocks := improved_initiative.exported(value):
            yield from map(mapping, blocks)
        else:
            found = list(_records(inner))
            known = any(each.recognises(record) for record in found for each in _FORMATS)
            yield from found if known else [value]


def _with_companions(imported: ImportResult, records: list[Record], path: Path) -> list[Record]:
    """Open5e's actions and traits join their creatures, from this file or those beside it."""
    parts = [each for each in records if open5e.model_of(each) in open5e.COMPANIONS]
    rest = [each for each in records if open5e.model_of(each) not in open5e.COMPANIONS]
    if parts and not rest:
        imported.format, imported.companion = (
            open5e.FORMAT,
            path.with_name("Creature.json").is_file(),
        )
        imported.remark(path.name, "this is read when Creature.json, beside it, is imported")
    elif not parts and any(open5e.model_of(each) == "creature" for each in rest):
        for name in open5e.COMPANIONS.values():
            with imported.skipping_faults(name):
                parts += _records(read_json(read_text(path.with_name(name), MOST_MEGABYTES)))
                imported.remark(name, "read as well, from the same folder")
    open5e.join(rest, parts)
    return rest
