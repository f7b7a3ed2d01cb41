"""`gmscreen import`: other people's tables, monsters and spells into a pack."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from gmscreen.cli.options import show_progress
from gmscreen.errors import Refusal
from gmscreen.importers import report
from gmscreen.importers.batches import Batch, read_path, text_batch
from gmscreen.importers.existing_packs import ExistingPacks
from gmscreen.importers.formats import Reader
from gmscreen.importers.pack_writer import PackWriter, Plan
from gmscreen.importers.records import MOST_MEGABYTES
from gmscreen.importers.result import ImportResult
from gmscreen.importers.sources import paths_for
from gmscreen.packs.discovery import pack_folder
from gmscreen.packs.games import find_system
from gmscreen.packs.text_files import MEGABYTE, within_limit
from gmscreen.text import clean, listing, quoted

DEFAULT_PACK = "imported"
WORTH_PROGRESS = 50  # records or files
STANDARD_INPUT = "-"


def import_files(options: Namespace) -> int:
    folder = pack_folder(DEFAULT_PACK if options.pack is None else options.pack)
    system = find_system(options.system).id if options.system else None
    existing = ExistingPacks(show_progress)
    reader = Reader(system, existing, _show_records)
    writer = PackWriter(folder, existing)
    results: list[ImportResult] = []
    faults: list[str] = []
    for name, path in dict(_expanded(options.files, faults)).items():
        try:
            batch = read_path(reader, path) if path else _read_standard_input(reader)
            own = list(batch.results.values())
            plan = writer.plan(batch)
            if plan.replaced and not (options.force or _confirm_replace(plan)):
                advice = "Give --force, or another pack with --pack"
                raise Refusal(f"it would {_losses(plan)}. {advice}")
            writer.write(plan)
        except (Refusal, OSError) as error:
            _fail(faults, f"{name}: {_cause(error)}.")
            continue
        _show_records(0, 0, "")
        results += own
        warnings = [*report.warnings_of(batch), *plan.remarks, *_other_systems(own, system)]
        warnings += plan.losses("Replaced: {}.", "Removed: {}.")
        if options.json:
            for warning in warnings:
                print(clean(f"{name}: {warning}"), file=sys.stderr)
        else:
            print(clean("\n  ".join(_report(name, batch, warnings, plan))))
        for fault in report.fault_lines(batch):
            _fail(faults, fault)
        if batch.folder and batch.empty:
            _fail(faults, f"{name}: no file in it has a random table or creature.")
    if options.json:
        print(json.dumps(_as_json(results), indent=2, ensure_ascii=False))
    return int(bool(faults))


def _expanded(arguments: Sequence[str], faults: list[str]) -> Iterator[tuple[str, Path | None]]:
    """What to call each source, and its path. Standard input has none."""
    for argument in arguments:
        try:
            if argument == STANDARD_INPUT:
                yield "Standard input", None
            else:
                yield from ((str(path), path) for path in paths_for(argument))
        except Refusal as refusal:
            _fail(faults, f"{argument}: {_cause(refusal)}.")


def _read_standard_input(reader: Reader) -> Batch:
    if sys.stdin.isatty():
        print("Paste the text, then press Ctrl+D (on Windows, Ctrl+Z and Enter).", file=sys.stderr)
    data = within_limit(sys.stdin.buffer.read(MOST_MEGABYTES * MEGABYTE + 1), MOST_MEGABYTES)
    return text_batch(reader.read_data(data), data)


def _fail(faults: list[str], fault: str) -> None:
    faults.append(fault)
    _show_records(0, 0, "")
    print(clean(fault), file=sys.stderr)


def _cause(error: Refusal | OSError) -> str:
    if isinstance(error, OSError):
        return f"cannot write {error.filename or 'the pack'}: {error.strerror}"
    return str(error).rstrip(".")


def _other_systems(results: Sequence[ImportResult], asked: str | None) -> list[str]:
    found = {
        f"These {'creatures' if each.creatures else 'spells'} are for {each.system}, not {asked}."
        for each in results
        if (each.creatures or each.spells) and asked not in (None, each.system)
    }
    return sorted(found)


def _as_json(results: Sequence[ImportResult]) -> dict[str, list[Any]]:
    taken: dict[str, list[Any]] = {"tables": [], "creatures": []}
    for imported in results:
        taken["tables"] += (
            {"id": each.id, "title": each.name, "die": each.dice, "rows": len(each.rows)}
            for each in imported.tables
        )
        taken["creatures"] += ({"id": each.id, "name": each.name} for each in imported.creatures)
        for spell in imported.spells:
            taken.setdefault("spells", []).append({"id": spell.id, "name": spell.name})
    return taken


def _report(name: str, batch: Batch, warnings: list[str], plan: Plan) -> list[str]:
    results = list(batch.results.values())
    totals = report.totals(results) or ("nothing" if batch.folder else "nothing by itself")
    lines = [f"{name} ({report.taken_for(batch)}): {totals}", *report.previews(results), *warnings]
    if plan.files:
        lead = "Written to" if plan.changes_anything else "Nothing new: it is already in"
        lines.append(f"{lead} {listing(map(str, plan.files), most=3)}")
    if tabled := next((each for each in results if each.tables), None):
        lines.append(f"Try: gmscreen roll {tabled.tables[0].id}")
    if cast := next((each for each in results if each.creatures), None):
        lines.append(f"Try, in a game of {cast.system}: add {quoted(cast.creatures[0].name)}")
    return lines


def _losses(plan: Plan) -> str:
    what = ", and ".join(plan.losses("replace {}", "remove {}"))
    return f"{what}, in {listing(map(str, plan.replaced), most=3)}"


def _confirm_replace(plan: Plan) -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    _show_records(0, 0, "")
    question = f"This would {_losses(plan)}. Go on? [y/N] "
    print(clean(question), end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _show_records(done: int, total: int, name: str) -> None:
    """One line that rewrites itself, on a terminal only. With no total, it is wiped."""
    if sys.stderr.isatty() and (not total or (total >= WORTH_PROGRESS and done % 10 == 0)):
        line = f"Importing, {100 * done // total}%: {clean(name)}" if total else ""
        print(f"\r{line[:78]:78}\r", end="", file=sys.stderr, flush=True)
