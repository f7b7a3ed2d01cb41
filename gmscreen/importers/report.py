"""Tells the GM what an import took each file for, with enough of it to see a wrong guess."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from gmscreen.content.creatures import Creature
from gmscreen.content.tables import NESTED, Table
from gmscreen.importers.batches import Batch
from gmscreen.importers.result import ImportResult, shortened
from gmscreen.text import counted, listing

MOST_TABLES, MOST_CREATURES = 40, 12  # that get a line each
_WIDEST_NAME = 30
_SHOWN_STATS = {"hp": "HP {}", "ac": "AC {}", "init-bonus": "init {}"}


def taken_for(batch: Batch) -> str:
    if not batch.folder:
        return next(iter(batch.results.values())).format
    formats = Counter(
        it.format.removesuffix("s") if " stat block" in it.format else it.format
        for it in batch.results.values()
        if not it.empty
    )
    kinds = ", ".join(f"{count} {name}" for name, count in formats.most_common())
    return f"folder; files: {kinds}" if kinds else "folder"


def totals(results: Iterable[ImportResult]) -> str:
    counts = Counter[tuple[str, str]]()
    for each in results:
        counts["table", ""] += len(each.tables)
        counts["creature", f" for {each.system}"] += len(each.creatures)
        counts["spell", " for d20"] += len(each.spells)
    return listing(f"{counted(n, noun)}{whose}" for (noun, whose), n in counts.items() if n)


def previews(results: Sequence[ImportResult]) -> Iterator[str]:
    """A first row for each table, and a line of stats for each creature."""
    tables = [table for each in results for table in each.tables]
    creatures = [creature for each in results for creature in each.creatures]
    yield from _lined_up([(it.name, _first_row(it)) for it in tables[:MOST_TABLES]])
    if len(tables) > MOST_TABLES:
        yield f"and {len(tables) - MOST_TABLES} more"
    yield from _lined_up([(it.name, _stats(it)) for it in creatures[:MOST_CREATURES]])
    if len(creatures) > MOST_CREATURES:
        yield f"and {listing(each.name for each in creatures[MOST_CREATURES:])}"
    if spells := listing(spell.name for each in results for spell in each.spells):
        yield spells


def warnings_of(batch: Batch) -> list[str]:
    if not batch.folder:
        return next(iter(batch.results.values())).warnings
    whole, usual = ImportResult(""), 0
    for path, each in batch.results.items():
        own = [remark for remark in each.remarks if remark not in each.usual]
        usual += len(each.remarks) - len(own)
        whole.remarks += (f"{path}: {remark}" for remark in own)
        for what, names in each.missing.items():
            whole.missing.setdefault(what, []).extend(names)
    without_entries = sum(it.empty and not it.companion for it in batch.results.values())
    passed = (
        (without_entries, "file", "with no table or creature"),
        (batch.of_other_kinds, "file", "of other kinds"),
        (usual, "list", "or the like with no die to roll"),
    )
    if counts := listing(f"{counted(n, noun)} {which}" for n, noun, which in passed if n):
        return [*whole.warnings, f"Passed over {counts}. Import a file by itself to see why."]
    return whole.warnings


def fault_lines(batch: Batch) -> list[str]:
    return [f"{Path(batch.source, path)}: {fault}." for path, fault in batch.faults.items()]


def _lined_up(pairs: list[tuple[str, str]]) -> Iterator[str]:
    width = min(_WIDEST_NAME, max((len(name) for name, _ in pairs), default=0))
    return (f"{name:{width}}  {text}" for name, text in pairs)


def _first_row(table: Table) -> str:
    row = table.rows[0]
    text = shortened(NESTED.sub(r"→ \1", row.text), 40)
    return f"{table.dice:>4}  {counted(len(table.rows), 'row'):8}  {row.roll}: {text}"


def _stats(creature: Creature) -> str:
    stats = creature.stats
    shown = [form.format(stats[key]) for key, form in _SHOWN_STATS.items() if key in stats]
    if len(shown) < 2:
        shown += [f"{key} {value}" for key, value in stats.items() if key not in _SHOWN_STATS][:5]
    attacks = [
        " ".join(filter(None, (it.name, "" if it.bonus is None else f"{it.bonus:+}", it.damage)))
        for it in creature.attacks
        if not it.routine
    ]
    career = " ".join(stats[key] for key in ("class", "level") if key in stats)
    career = stats["class"] if "," in career else career
    arms = listing([*attacks, *creature.items], most=3)
    return "; ".join(filter(None, (career, ", ".join(shown), arms)))
