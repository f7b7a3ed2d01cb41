"""Detects a file's format from its content, and hands it to that format's reader."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from gmscreen.content.reference import Skill
from gmscreen.errors import Refusal
from gmscreen.importers import spreadsheets
from gmscreen.importers.derived_creatures import derive_creatures
from gmscreen.importers.existing_packs import ExistingPacks
from gmscreen.importers.fantasy_statblocks import with_list_changes_named
from gmscreen.importers.grids import Grid
from gmscreen.importers.markdown import FRONTMATTER, read_markdown
from gmscreen.importers.own_games import fit_to_game
from gmscreen.importers.plain_text import read_plain_text
from gmscreen.importers.record_formats import read_records
from gmscreen.importers.records import MOST_MEGABYTES, mapping, read_json, with_types
from gmscreen.importers.result import ImportResult, NothingFound
from gmscreen.importers.rosters import read_roster
from gmscreen.importers.stat_text.onedice import ONEDICE, add_stat_lines, has_stat_lines
from gmscreen.importers.stat_text.reader import StatText
from gmscreen.importers.table_links import link_tables
from gmscreen.packs.discovery import SUFFIXES as YAML_SUFFIXES
from gmscreen.packs.loading import Progress
from gmscreen.packs.text_files import decode, read_bytes
from gmscreen.packs.yaml import MOST_MEGABYTES as MOST_YAML_MEGABYTES
from gmscreen.packs.yaml import BadYaml, read_yaml

NAMELESS = Path()  # stands for text that was pasted or piped
_JSON = re.compile(r'[\s\[]*\{\s*(?:"[^"\n]*"\s*:|\})|\s*\[\s*(?:"|\]\s*\Z|\[\s*\[)')
_MARKDOWN = re.compile(
    r"^[> ]*+(?:(?:`{3,}|~{3,})(?:ad-)?statblock|[|: ]*+-[-: ]*+\|[-|: ]*+$|<table\b)", re.M | re.I
)
_HTML = re.compile(
    r"\s*(?:<\?xml[^<>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype html|html|head|body|meta)\b",
    re.I | re.S,
)
_HTML_PART = re.compile(
    r"\s*<(?:table|div|ol|ul|h[1-6]|p|section)\b(?!.*^(?:#|\|)).*>\s*\Z", re.I | re.S | re.M
)
_FENCED = re.compile(r"\s*```(?:csv|tsv|json|text|markdown|md)?\n([^`]*)```\s*")
_HEADING = re.compile(r"^[> ]*#{1,6}[ \t]+[\w*]", re.M)
_PDF_SPACE = "\t\n \xa0"  # how some PDFs give every space to the clipboard
_ARCHIVE_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ADVICE_BY_SUFFIX = {
    ".numbers": "save the sheet as CSV first",
    ".zip": "unpack it, and import the folder",
    **dict.fromkeys(
        (".pdf", ".docx", ".doc", ".odt", ".rtf"),
        "copy its text, and paste that or save it as plain text",
    ),
}


@dataclass
class Reader:
    system: str | None  # the game that creatures are wanted for
    existing: ExistingPacks
    progress: Progress

    def read_file(self, path: Path) -> ImportResult:
        return self.read_data(bytes_of(path), path)

    def read_data(self, data: bytes, path: Path = NAMELESS) -> ImportResult:
        """What one file holds. Raises NothingFound if that is nothing."""
        imported = self.read_part(data, path)
        self.join([imported])
        if imported.empty and not imported.companion:
            why = " ".join(imported.remarks[:3]).removesuffix(".")
            raise NothingFound(f"it has no random table or creature. {why}".removesuffix(". "))
        return imported

    def join(self, results: Sequence[ImportResult]) -> None:
        """Follows the references among files that were read together."""
        derive_creatures(results, self.existing.content)
        link_tables(results)
        for imported in results:
            if imported.creatures and self.system:
                fit_to_game(imported, self.existing.system(self.system))

    def read_part(self, data: bytes, path: Path) -> ImportResult:
        """One of several files, still to be joined."""
        imported, suffix = ImportResult(path.stem), path.suffix.lower()
        archive = data.startswith(_ARCHIVE_MARKS)
        if archive or re.match(rb"\s*(%PDF|\{\\rtf)", data):
            if suffix in _ADVICE_BY_SUFFIX or not archive:
                advice = _ADVICE_BY_SUFFIX.get(suffix, _ADVICE_BY_SUFFIX[".pdf"])
                raise Refusal(f"it is not a text file: {advice}")
            self._read_workbook(imported, data)
            return imported
        text = decode(data, _limit(path)).replace(_PDF_SPACE, " ")
        if fenced := _FENCED.fullmatch(text):  # as copied from a chat or a web page
            text = f"\n{fenced[1]}"
        if not text.strip():
            raise NothingFound("it is empty")
        if _JSON.match(text) or (suffix == ".json" and text.lstrip()[0] in "[{"):
            read_records(imported, read_json(text), path, self.progress, self.existing)
        elif suffix in YAML_SUFFIXES:
            read_records(imported, _yaml(text), path, self.progress, self.existing)
        elif suffix in (".html", ".htm") or _HTML.match(text) or _HTML_PART.match(text):
            from gmscreen.importers.html_pages import markdown_of

            self._read_markdown(imported, markdown_of(text))
            imported.format = imported.format.replace("Markdown", "web page")
        elif text.lstrip().startswith("<?xml"):
            raise NothingFound("it is XML, which cannot be imported")
        elif _MARKDOWN.search(text) or FRONTMATTER.match(text):
            self._read_markdown(imported, text)
        else:
            self._read_text(imported, text, suffix)
        return imported

    def _read_markdown(self, imported: ImportResult, text: str) -> None:
        imported.text = text
        read_markdown(imported, text, partial(self._read_roster, imported))
        self._read_stat_lines(imported, text)

    def _read_stat_lines(self, imported: ImportResult, text: str) -> bool:
        if found := has_stat_lines(text):
            add_stat_lines(imported, text, self.existing.content(ONEDICE)[Skill])
        return found

    def _read_roster(self, imported: ImportResult, grid: Grid) -> bool:
        return read_roster(imported, grid, self.system, self.existing)

    def _read_text(self, imported: ImportResult, text: str, suffix: str) -> None:
        """CSV, plain lines and Markdown lists can look alike, so the suffix breaks ties."""
        imported.text = text
        sheet, page = suffix in (".csv", ".tsv"), suffix in (".md", ".markdown")
        if not sheet and _HEADING.search(text):
            self._read_markdown(imported, text)
            if page or not imported.empty or imported.remarks:
                return
        if not (sheet or page) and self._read_stat_lines(imported, text):
            read_plain_text(imported, text, only_sure=True)
            return
        try:
            grid = spreadsheets.cells_of(text)
        except Refusal:
            if sheet:
                raise
            grid = []
        if self._read_roster(imported, grid):
            return
        stats = StatText("" if sheet else text)
        if sheet or (spreadsheets.has_rolls(grid) and not stats.is_bestiary):
            spreadsheets.read_sheet(imported, grid, imported.title)
        elif page:
            self._read_markdown(imported, text)
        elif suffix == ".json":
            read_json(text)  # Raises with the line of the error.
        else:
            stats.add_to(imported)
            read_plain_text(imported, stats.remainder, only_sure=stats.is_bestiary)

    def _read_workbook(self, imported: ImportResult, data: bytes) -> None:
        from gmscreen.importers.workbooks import sheets_of

        for name, grid in sheets_of(imported, data):
            with imported.skipping_faults(f"the sheet {name}"):
                if not self._read_roster(imported, grid):
                    spreadsheets.read_sheet(
                        imported, grid, spreadsheets.title_of(name) or imported.title
                    )
        imported.format = "workbook"


def bytes_of(path: Path) -> bytes:
    return read_bytes(path, _limit(path))


def _limit(path: Path) -> int:
    return MOST_YAML_MEGABYTES if path.suffix.lower() in YAML_SUFFIXES else MOST_MEGABYTES


def _yaml(text: str) -> list[Any]:
    try:
        values = [document.data for document in read_yaml(with_list_changes_named(text))]
    except BadYaml as error:
        raise Refusal(f"line {error.line}: {str(error).rstrip('.')}") from None
    if any({"tables", "creatures"} & mapping(value).keys() for value in values):
        raise Refusal("it is a pack's file already. Copy it into the packs folder, or use --pack")
    return [with_types(each) for each in values]
