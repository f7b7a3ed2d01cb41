"""`gmscreen import`: other people's tables and monster lists into a pack."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from gmscreen.cli.options import show_progress
from gmscreen.errors import Refusal
from gmscreen.importers.haul import Haul
from gmscreen.importers.holdings import Holdings
from gmscreen.importers.reading import read_file
from gmscreen.importers.shelving import Shelver
from gmscreen.packs.finding import pack_folder
from gmscreen.rules.systems import load_system
from gmscreen.text import clean, counted, listing, quoted

DEFAULT_PACK = "imported"
WORTH_PROGRESS = 300  # records
MOST_LISTED = 40


def import_files(options: Namespace) -> int:
    folder = pack_folder(DEFAULT_PACK if options.pack is None else options.pack)
    system = load_system(options.system).id if options.system else None
    holdings = Holdings(show_progress)
    shelver = Shelver(folder, holdings, lambda paths: options.force or _agreed(paths))
    taken: dict[str, list[Any]] = {"tables": [], "creatures": []}
    failed = False
    for path in map(Path, dict.fromkeys(options.files)):
        try:
            haul = read_file(path, system, holdings.content, _show_records)
            files, written = shelver.shelve(haul, path) if not haul.companion else ([], False)
        except (Refusal, OSError) as error:
            failed = True
            _show_records(0, 0, "")
            print(clean(f"{path}: {_cause(error)}."), file=sys.stderr)
            continue
        _show_records(0, 0, "")
        if haul.creatures and system not in (None, haul.system):
            haul.remarks.append(f"These creatures are for {haul.system}, not {system}.")
        taken["tables"] += (
            {"id": each.id, "title": each.name, "die": each.dice, "rows": len(each.rows)}
            for each in haul.tables
        )
        taken["creatures"] += ({"id": each.id, "name": each.name} for each in haul.creatures)
        if options.json:
            for remark in haul.remarks:
                print(clean(f"{path}: {remark}"), file=sys.stderr)
        else:
            print(clean("\n  ".join(_report(path, haul, files, written))))
    if options.json:
        print(json.dumps(taken, indent=2, ensure_ascii=False))
    return int(failed)


def _cause(error: Refusal | OSError) -> str:
    if isinstance(error, OSError):
        return f"cannot write {error.filename or 'the pack'}: {error.strerror}"
    return str(error).rstrip(".")


def _report(path: Path, haul: Haul, files: list[Path], written: bool) -> list[str]:
    counts = [counted(len(haul.tables), "table")] if haul.tables else []
    if haul.creatures:
        counts.append(f"{counted(len(haul.creatures), 'creature')} for {haul.system}")
    lines = [f"{path} ({haul.format}): {listing(counts) or 'nothing by itself'}"]
    shown = haul.tables[:MOST_LISTED]
    width = max((len(each.name) for each in shown), default=0)
    lines += (f"{t.name:{width}}  {t.dice:>4}  {counted(len(t.rows), 'row')}" for t in shown)
    if len(haul.tables) > MOST_LISTED:
        lines.append(f"and {len(haul.tables) - MOST_LISTED} more")
    if haul.creatures:
        lines.append(listing(each.name for each in haul.creatures))
    lines += haul.remarks
    if files:
        lead = "Written to" if written else "Nothing new: it is already in"
        lines.append(f"{lead} {listing(map(str, files), most=3)}")
    if haul.tables:
        lines.append(f"Try: gmscreen roll {haul.tables[0].id}")
    if haul.creatures:
        lines.append(f"Try, in a game of {haul.system}: add {quoted(haul.creatures[0].name)}")
    return lines


def _agreed(paths: list[Path]) -> bool:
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
