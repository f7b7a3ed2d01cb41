"""A spreadsheet of creatures, for any system."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Any, get_args

from gmscreen.content.creatures import Creature, Side
from gmscreen.content.gear import Item
from gmscreen.content.index import Content
from gmscreen.content.reference import Skill
from gmscreen.errors import Refusal
from gmscreen.folders import DEFAULT_SYSTEM
from gmscreen.importers.d20_roster_cells import tidy_d20_cells
from gmscreen.importers.existing_packs import ExistingPacks
from gmscreen.importers.grids import Grid, rectangular
from gmscreen.importers.markup import from_cell
from gmscreen.importers.monsters import (
    DEFENCES,
    StatBlock,
    armour_class,
    hit_points,
    modifier,
    note_gaps,
)
from gmscreen.importers.records import number
from gmscreen.importers.result import D20, ImportResult, shortened
from gmscreen.importers.rolls import plain_dice
from gmscreen.importers.stat_text.attack_lines import add_attack_line
from gmscreen.importers.stat_text.cairn import CAIRN, attacks_in
from gmscreen.importers.table_hints import names_roll
from gmscreen.rules.core.system import System
from gmscreen.rules.core.verb import LARGEST, pick
from gmscreen.text import field_name

_NAMES = ("name", "monster", "creature", "npc", "character", "monster-name", "character-name")
_ARMOUR_CLASS = ("ac", "armour-class", "armorclass", "armourclass")
_BLANKS = ("", "-", "–", "—", "n/a")
_SPELLINGS = {"note": "notes", "weapons": "weapon", "hit-points": "hp"}
_D20_SPELLINGS = {
    **dict.fromkeys(_ARMOUR_CLASS, "ac"),
    **dict.fromkeys(("init", "initiative", "initiative-mod", "init-modifier"), "init-bonus"),
    "challenge-rating": "challenge",
    **{theirs: ours for ours, theirs in DEFENCES.items()},
}


def is_roster_head(row: list[str]) -> bool:
    """A stricter test, for a table in a page, which is more often a list of armour or prices."""
    keys = {field_name(cell) for cell in row}
    return all(keys & set(each) for each in (_NAMES, _ARMOUR_CLASS, ("hp", "hit-points")))


def read_roster(
    imported: ImportResult, grid: Grid, system_id: str | None, existing: ExistingPacks
) -> bool:
    """Returns False unless a header row has a name column and one of the system's fields."""
    for at, row in enumerate(grid[:20]):
        keys = [field_name(from_cell(cell)) for cell in row]
        name = next((key for key in _NAMES if key in keys), None)
        if name is None or names_roll(row[0]):
            continue
        chosen = system_id or _likely_system(keys)
        roster = _Roster(imported, existing.system(chosen), existing.content(chosen))
        heads, *body = rectangular([[*map(from_cell, each)] for each in grid[at:]])
        fields = [
            "name" if field_name(head) == name else roster.field(head or f"column {column}")
            for column, head in enumerate(heads, start=1)
        ]
        columns = zip(fields, *body[:20], strict=True)
        if any(roster.on_sheet(field, cells) for field, *cells in columns):
            if twice := [each for each in fields if fields.count(each) > 1]:
                raise Refusal(f"two columns both give {twice[0]}")
            if not body:
                raise Refusal("it has a roster's head, but no rows below it")
            imported.format = "roster"
            roster.read(fields, [row for row in body if row != heads])
            return True
        if sum(number(cell) is not None for row in body[:1] for cell in row) > 1:
            why = f"no column is a stat of {chosen}, so it is not a roster for that --system"
            imported.remark(imported.title, why)
    return False


def _likely_system(keys: list[str]) -> str:
    if not set(keys).isdisjoint(_ARMOUR_CLASS):
        return D20
    return CAIRN if {"hp", "wil"} <= set(keys) else DEFAULT_SYSTEM


@dataclass
class _Roster:
    imported: ImportResult
    system: System
    content: Content

    def field(self, head: str) -> str:
        key = field_name(head)
        sheet = self.system.sheet
        known = (*sheet.stats, *sheet.tracks, *sheet.aliases, *_SPELLINGS, *_D20_SPELLINGS)
        key = next((each for each in known if each.replace("-", "") == key), key)  # `initBonus`
        key = _SPELLINGS.get(key, key)
        key = _D20_SPELLINGS.get(key, key) if self.system.id == D20 else key
        key = self.system.sheet.aliases.get(key, key)
        skill = self.content[Skill].exact(key)
        return (
            skill.id
            if skill and key not in (*self.system.sheet.stats, *self.system.sheet.tracks)
            else key
        )

    def on_sheet(self, field: str, cells: list[str]) -> bool:
        system = self.system
        own = (
            *system.sheet.stats,
            *system.sheet.tracks,
            *system.sheet.labels,
            *system.sheet.field_choices,
        )
        if field in self.content[Skill].cards:  # A column of trades is not the skill Trade.
            return any(number(cell) is not None for cell in cells)
        return field in (*own, "weapon", "armour")

    def read(self, fields: list[str], body: Grid) -> None:
        rows = [dict(zip(fields, row, strict=True)) for row in body]
        if self.system.id == D20:
            tidy_d20_cells(self.imported, rows)
        for at, cells in enumerate(rows, start=1):
            with self.imported.skipping_faults(cells["name"] or f"row {at} below the head"):
                self.imported.add(creature := self._creature(cells), self.system.id)
                if self.system.id == D20:
                    note_gaps(self.imported, creature)

    def _creature(self, cells: dict[str, str]) -> Creature:
        if not (name := shortened(cells.pop("name"))):
            raise Refusal("it has no name")
        if field_name(name) in ("total", "totals", "grand-total"):
            raise Refusal("it is the spreadsheet's sum")
        data: dict[str, Any] = {"name": name, "stats": {}, "skills": {}, "facts": {}}
        for field, cell in cells.items():
            if cell.lower() not in _BLANKS:
                self._fill(data, field, cell)
        for track in self.system.sheet.capped:
            if most := data["facts"].pop(f"max-{track}", None):
                most = _whole(f"max-{track}", most, least=0)
                now = str(data["stats"].get(track, most)).partition("/")[0]
                data["stats"][track] = f"{now}/{most}"
        if self.system.id == D20:
            _finish_d20(data)
        elif self.system.source:
            _read_attacks(data)
        return Creature.model_validate({key: value for key, value in data.items() if value})

    def _fill(self, data: dict[str, Any], field: str, cell: str) -> None:
        system, stats, facts = self.system, data["stats"], data["facts"]
        if field == "ac" and system.id == D20:
            ac, note = armour_class(re.sub(r"[.,]0+$", "", cell))
            stats[field] = _whole(field, cell if ac is None else str(ac))
            facts |= {"armour": note} if note else {}
        elif field in system.sheet.tracks:
            both = re.fullmatch(r"[0-9]{1,6}/[0-9]{1,6}", cell)
            average = hit_points(cell) if number(cell) is None else None
            stats[field] = cell if both else average or _whole(field, cell, least=0)
        elif field in system.sheet.stats:
            stats[field] = _whole(field, cell)
        elif field in system.sheet.labels and system.id != D20:
            stats[field] = (
                pick(cell, system.sheet.labels[field], field)
                if system.sheet.labels[field]
                else cell
            )
        elif field in system.sheet.field_choices:
            stats[field] = self.content[system.sheet.field_choices[field]].find(cell).name
        elif field == "weapon" or (field == "armour" and system.id != D20):
            self._equip(data, field, cell)
        elif field in self.content[Skill].cards:
            data["skills"][field] = _whole(field, cell)
        elif field == "notes":
            data[field] = cell
        elif field == "side" and cell.lower() in get_args(Side):
            data[field] = cell.lower()
        else:
            facts[field] = cell

    def _equip(self, data: dict[str, Any], field: str, cell: str) -> None:
        names = [name.strip() for name in re.split("[,;]", cell) if name.strip()]
        items = [item for item in map(self.content[Item].get, names) if item]
        kinds = ("weapon",) if field == "weapon" else ("armour", "shield")
        if len(items) == len(names) and all(item.kind in kinds for item in items):
            data["stats"][field] = ", ".join(item.id for item in items)
        elif cell.lower() != "none":
            data["facts"][field] = cell
            self.imported.remark(
                data["name"], f"no pack has the {field} {cell}, so it is only noted"
            )


def _finish_d20(data: dict[str, Any]) -> None:
    stats, facts = data["stats"], data["facts"]
    if "dex" in stats:
        stats.setdefault("init-bonus", modifier(stats["dex"]))
    if "ac" not in stats and re.fullmatch("[0-9]{1,2}", facts.get("armour", "")):
        stats["ac"] = facts.pop("armour")
    if plain_dice(facts.get("damage", "")):
        stats["damage"] = facts.pop("damage")
    block = StatBlock(data["name"], None, None, {})
    add_attack_line(block, facts.get("attacks", ""), number(stats.get("attack-bonus")))
    data["attacks"] = block.attacks if any("damage" in each for each in block.attacks) else []


def _read_attacks(data: dict[str, Any]) -> None:
    """For a game that a pack defines: `bite (d6) or claws (d8)`. Any other words stay a fact."""
    for key in ("attack", "attacks"):
        attacks, others = attacks_in(data["facts"].get(key, ""))
        data["attacks"] = [*data.get("attacks", []), *attacks]
        if attacks and not others:
            del data["facts"][key]


def _whole(field: str, cell: str, least: int = -LARGEST) -> int:
    """`12`, `12.0`, `1,200`, `1.2E+03` or `12 (a note)`."""
    plain = re.sub(
        r"(?<=\d)[,. '’](?=\d{3}(?![\deE]))", "", re.sub(r"[.,]00?$", "", cell.lstrip("'"))
    )
    plain = unicodedata.normalize("NFKC", plain)
    if re.fullmatch(r"[0-9](\.[0-9]+)?[eE]\+?0?[0-9]", plain):
        plain = f"{float(plain):.6f}".removesuffix(".000000")
    found = number(plain)
    if found is None or not re.fullmatch(r"[-+−–]? ?\d+(?: *[(\[].*| [^\W\d].*)?", plain):
        raise Refusal(f"{field} needs a whole number, not {cell[:40]!r}")
    if not least <= found <= LARGEST:
        raise Refusal(f"{field} must be from {least:,} to {LARGEST:,}, not {found:,}")
    return found
