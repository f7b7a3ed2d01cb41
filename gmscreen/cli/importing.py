"""`gmscreen import`: other people's tables, monsters and spells into a pack."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from gmscreen.cli.options import show_progress
from gmscreen.errors import Refusal
from gmscreen.importers.existing_packs import ExistingPacks
from gmscreen.importers.formats import read_file
from gmscreen.importers.pack_writer import PackWriter
from gmscreen.importers.result import ImportResult
from gmscreen.packs.discovery import pack_folder
from gmscreen.rules.systems import load_system
from gmscreen.text import clean, counted, listing, quoted

DEFAULT_PACK = "imported"
WORTH_PROGRESS = 300  # records
MOST_LISTED = 40


def import_files(options: Namespace) -> int:
    folder = pack_folder(DEFAULT_PACK if options.pack is None else options.pack)
    system = load_system(options.system).id if options.system else None
    existing = ExistingPacks(show_progress)
    writer = PackWriter(folder, existing, lambda paths: options.force or _confirm_replace(paths))
    taken: dict[str, list[Any]] = {"tables": [], "creatures": []}
    failed = False
    for path in map(Path, dict.fromkeys(options.files)):
        try:
            imported = read_file(path, system, existing.content, _show_records)
            files, written = writer.write(imported, path) if not imported.companion else ([], False)
        except (Refusal, OSError) as error:
            failed = True
            _show_records(0, 0, "")
            print(clean(f"{path}: {_cause(error)}."), file=sys.stderr)
            continue
        _show_records(0, 0, "")
        if (imported.creatures or imported.spells) and system not in (None, imported.system):
            what = "creatures" if imported.creatures else "spells"
            imported.remarks.append(f"These {what} are for {imported.system}, not {system}.")
        taken["tables"] += (
            {"id": each.id, "title": each.name, "die": each.dice, "rows": len(each.rows)}
            for each in imported.tables
        )
        taken["creatures"] += ({"id": each.id, "name": each.name} for each in imported.creatures)
        if imported.spells:
            spells = ({"id": each.id, "name": each.name} for each in imported.spells)
            taken.setdefault("spells", []).extend(spells)
        if options.json:
            for remark in imported.remarks:
                print(clean(f"{path}: {remark}"), file=sys.stderr)
        else:
            print(clean("\n  ".join(_report(path, imported, files, written))))
    if options.json:
        print(json.dumps(taken, indent=2, ensure_ascii=False))
    return int(failed)


def _cause(error: Refusal | OSError) -> str:
    if isinstance(error, OSError):
        return f"cannot write {error.filename or 'the pack'}: {error.strerror}"
    return str(error).rstrip(".")


def _report(path: Path, imported: ImportResult, files: list[Path], written: bool) -> list[str]:
    counts = [counted(len(imported.tables), "table")] if imported.tables else []
    if imported.creatures:
        counts.append(f"{counted(len(imported.creatures), 'creature')} for {imported.system}")
    if imported.spells:
        counts.append(f"{counted(len(imported.spells), 'spell')} for {imported.system}")
    lines = [f"{path} ({imported.format}): {listing(counts) or 'nothing by itself'}"]
    shown = imported.tables[:MOST_LISTED]
    width = max((len(each.name) for each in shown), default=0)
    lines += (f"{t.name:{width}}  {t.dice:>4}  {counted(len(t.rows), 'row')}" for t in shown)
    if len(imported.tables) > MOST_LISTED:
        lines.append(f"and {len(imported.tables) - MOST_LISTED} more")
    if imported.creatures:
        lines.append(listing(each.name for each in imported.creatures))
    if imported.spells:
        lines.append(listing(each.name for each in imported.spells))
    lines += imported.remarks
    if files:
        lead = "Written to" if written else "Nothing new: it is already in"
        lines.append(f"{lead} {listing(map(str, files), most=3)}")
    if imported.tables:
        lines.append(f"Try: gmscreen roll {imported.tables[0].id}")
    if imported.creatures:
        lines.append(
            f"Try, in a game of {imported.system}: add {quoted(imported.creatures[0].name)}"
        )
    return lines


def _confirm_replace(paths: list[Path]) -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    _show_records(0, 0, "")
    question = f"Replace {listing(map(str, paths), most=3)}, and any edits there? [y/N] "
    print(clean(question), end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _show_records(done: int, total: int, name: str) -> None:
    """One line that rewrites itself, on a terminal only. With no total, it is wiped."""
    if sys.stderr.isatty() and (not total or (total >= WORTH_PROGRESS and done % 50 == 0)):
        line = f"Importing, {100 * done // total}%: {clean(name)}" if total else ""
        print(f"\r{line[:78]:78}\r", end="", file=sys.stderr, flush=True)
