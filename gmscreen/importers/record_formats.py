"""Finds the records in JSON or YAML, and hands each to the reader of its format."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gmscreen.game.game import Game
from gmscreen.importers import (
    beyond_characters,
    fantasy_statblocks,
    fivebits,
    fivetools_monsters,
    fivetools_tables,
    foundry_actors,
    foundry_characters,
    foundry_tables,
    improved_initiative,
    open5e,
    spells,
)
from gmscreen.importers.character_sheets import add_character
from gmscreen.importers.existing_packs import ExistingPacks
from gmscreen.importers.records import (
    MOST_MEGABYTES,
    Record,
    mapping,
    read_json,
    text_of,
    with_types,
)
from gmscreen.importers.result import D20, ImportResult
from gmscreen.importers.tables import Draft, add_table, in_order
from gmscreen.packs.loading import Progress
from gmscreen.packs.text_files import read_text
from gmscreen.rules.core.contract import Board
from gmscreen.text import counted

_CHARACTERS = (beyond_characters, foundry_characters)
# The first that recognises a record reads it, so the looser tests come last.
_FORMATS = (
    *_CHARACTERS,
    *(foundry_tables, foundry_actors, fivetools_tables, fivetools_monsters, improved_initiative),
    *(open5e, fivebits, fantasy_statblocks, spells),
)


def read_records(
    imported: ImportResult, values: list[Any], path: Path, progress: Progress, packs: ExistingPacks
) -> None:
    imported.format = "JSON"
    results = values[0] if len(values) == 1 and isinstance(values[0], list) else []
    if results and all(isinstance(each, str) for each in results):
        add_table(imported, imported.title, Draft(in_order(results)))
        return
    records = _with_companions(imported, list(_records(values)), path)
    for document in map(mapping, values):
        open5e.note_further_pages(imported, document)
        fivetools_monsters.join_lairs(records, document)
    unknown = 0
    for done, record in enumerate(records):
        progress(done, len(records), path.name)
        reader = next((each for each in _FORMATS if each.recognises(record)), None)
        name = text_of((mapping(record.get("fields")) or record).get("name"))
        if reader:
            if reader is not spells or not imported.creatures:
                imported.format = reader.FORMAT
            with imported.skipping_faults(name or f"record {done + 1}"):
                if reader in _CHARACTERS:
                    board = Board(Game(system=D20), packs.content(D20), packs.system(D20))
                    add_character(imported, reader.read(board, with_types(record)))
                else:
                    reader.read(imported, record)
        elif (unknown := unknown + 1) <= 3:
            why = "it is neither a RollTable, a spell nor a monster with hit points"
            imported.skip(name or f"record {done + 1}", why, usual=True)
    if unknown > 3:
        imported.skip(counted(unknown - 3, "more record"), "they are of no known kind", usual=True)


def _records(value: Any) -> Iterator[Record]:
    """The records in a list, in an API's `results`, or under the keys of an export."""
    if isinstance(value, list):
        for each in value:
            yield from _records(each)
    elif isinstance(value, dict):
        about = ("meta", "legendarygroup", "monsterfluff")  # 5etools' notes on its records
        inner = [
            it for key, it in value.items() if isinstance(it, dict | list) and key not in about
        ]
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
        imported.lacks_companion = imported.skipped
    open5e.join(rest, parts)
    return rest
