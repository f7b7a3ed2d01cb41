"""Checks files under each system that they load into, and gathers one report."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from gmscreen import folders
from gmscreen.content.index import Fault
from gmscreen.content.reference import Handout
from gmscreen.engine import file_verbs
from gmscreen.engine.bug_reports import report
from gmscreen.engine.checking.entries import entry_faults, entry_warnings
from gmscreen.engine.checking.game import check_game
from gmscreen.engine.checking.loops import Links
from gmscreen.engine.checking.old_imports import warn_of_old_import
from gmscreen.engine.checking.trial import Finding, Trial
from gmscreen.engine.checking.triggers import TriggerChecks
from gmscreen.errors import NotInPacks, Refusal
from gmscreen.packs.discovery import DiskSnapshot, Source, pack_around
from gmscreen.packs.files import ANY, UNSTATED, Found, PackFile, stated_system
from gmscreen.packs.games import FaultyGame, find_system, game_files
from gmscreen.packs.loading import PackLoader, Progress
from gmscreen.packs.pictures import read_picture
from gmscreen.packs.text_files import read_text
from gmscreen.packs.yaml import MOST_MEGABYTES
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.systems import system_ids
from gmscreen.rules.verbs.registry import verbs_of
from gmscreen.text import listing, one_line, slug

_NAMED = re.compile(r"\b(?:name|id):([^,}\n]+)", re.I)


@dataclass
class Report:
    files: int = 0
    entries: int = 0
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)


def check_packs(
    roots: Sequence[Path],
    extra: Sequence[Path] = (),
    only: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Every file under `roots`. With `only`, what names no one system is checked for that one."""
    sources = {each.path: each for root in roots for each in DiskSnapshot().sources_in(root)}
    stated = {path: stated_system(Path(path)) or each.system for path, each in sources.items()}
    outside = [
        r for r in roots if r.exists() and not r.absolute().is_relative_to(folders.shipped())
    ]
    packs = [*extra, *map(pack_around, outside), *outside]
    coded = sorted(system_ids(), key=lambda id: id != folders.DEFAULT_SYSTEM)
    every = [*coded, *game_files(packs)]
    # What says `system: any` was written for the systems that it could know of.
    open_to = [find_system(only, packs).id] if only else coded
    results: dict[str, dict[str, PackFile]] = defaultdict(dict)  # by path, then by system
    unplayable: list[Fault] = []
    for id in every:
        wanted = {
            path: sources[path]
            for path, own in stated.items()
            if own == id or (own not in every and id in open_to)
        }
        try:
            loader = PackLoader(find_system(id, packs), packs) if wanted else None
        except FaultyGame as faulty:  # Its entries cannot be judged until it is mended.
            unplayable += sorted(faulty.faults)
            continue
        for file in _check_under(loader, wanted, progress) if loader else ():
            results[str(file.path)][id] = file
    outcome = Report(len(sources), faults=unplayable)
    fits = _best_fits({sources[p]: results[p] for p in sources if stated[p] == UNSTATED})
    for path, source in sources.items():
        files = results[path]
        if stated[path] == UNSTATED and files:
            files = {fits[source.pack]: files[fits[source.pack]]}
        outcome.entries += max((len(file.entries) for file in files.values()), default=0)
        outcome.faults += _gather({id: file.faults for id, file in files.items()})
        outcome.warnings += _gather({id: file.warnings for id, file in files.items()})
    return outcome


def _best_fits(results: Mapping[Source, Mapping[str, PackFile]]) -> dict[str, str]:
    """A pack that names no system is taken to be for the one that it suits best."""
    by_pack: dict[str, dict[str, list[PackFile]]] = defaultdict(lambda: defaultdict(list))
    for source, files in results.items():
        for id, file in files.items():
            by_pack[source.pack][id].append(file)
    return {pack: min(by, key=lambda id: _misfit(by[id])) for pack, by in by_pack.items()}


def _misfit(files: Sequence[PackFile]) -> tuple[int, int]:
    return sum(len(file.faults) for file in files), sum(len(file.warnings) for file in files)


def _gather(found: Mapping[str, Sequence[Fault]]) -> list[Fault]:
    """A fault is told once, and names its systems unless it is a fault in all of them."""
    seen: dict[tuple[int, str, str], dict[str, Fault]] = defaultdict(dict)
    for id, faults in found.items():
        for fault in faults:
            seen[fault.line, fault.field, fault.message.partition(". ")[0]].setdefault(id, fault)
    told = []
    for by_system in seen.values():
        fault = next(iter(by_system.values()))
        if len(by_system) < len(found):
            more = f" (Under {listing(by_system)}: the file says `system: {ANY}`.)"
            fault = fault._replace(message=fault.message + more)
        told.append(fault)
    return sorted(told, key=lambda fault: fault.line)


def _check_under(
    loader: PackLoader, wanted: Mapping[str, Source], progress: Progress | None
) -> list[PackFile]:
    content, files = loader.inspect(wanted, progress)
    verbs = verbs_of(loader.system) | {verb.name: verb for verb in file_verbs.VERBS}
    trial = Trial(loader.system, content, verbs)
    everything = [(file, found) for file in files for found in (*file.entries, *file.salvaged)]
    links = Links(trial, (found.entry for _, found in everything))
    game = GameBlock.model_validate_json(rules) if (rules := loader.system.source) else None
    triggers = TriggerChecks(trial, game, [found.entry for _, found in everything])
    unread = _names_in_unread(files)
    for file, found in everything:
        for where, message in _faults_of(trial, links, triggers, found):
            if not (isinstance(message, NotInPacks) and slug(message.name) in unread):
                file.fault(found.document, found.as_written(where), str(message))
        for where, message in chain(
            entry_warnings(trial, found.entry), triggers.warnings(found.entry)
        ):
            file.warn(found.document, found.as_written(where), f"warning: {message}")
        if isinstance(found.entry, Handout) and found.entry.picture:
            try:
                read_picture(wanted[str(file.path)].pack, found.entry.picture)
            except Refusal as why:
                file.fault(found.document, found.as_written(("picture",)), str(why))
    for file in files if loader.system.id == "d20" else ():
        warn_of_old_import(file)
    if game:
        for file in files:
            check_game(trial, game, triggers, file)
    _find_duplicates(files, wanted)
    by_path = {str(file.path): file for file in files}
    for fault in content.faults:  # Those of `numbers` show only once the packs are merged.
        if fault.file in by_path and fault not in by_path[fault.file].faults:
            by_path[fault.file].faults.append(fault)
    return files


def _names_in_unread(files: Sequence[PackFile]) -> set[str]:
    """What a file with broken YAML holds is not missing as well."""
    names: set[str] = set()
    for file in files:
        if any(not fault.field for fault in file.faults):
            with suppress(Refusal):
                names.update(map(slug, _NAMED.findall(read_text(file.path, MOST_MEGABYTES))))
    return names


def _faults_of(
    trial: Trial, links: Links, triggers: TriggerChecks, found: Found
) -> Iterator[Finding]:
    try:
        yield from entry_faults(trial, found)
        yield from links.faults(found.entry)
        yield from triggers.faults(found.entry)
    except Exception as bug:  # One entry that trips a rule must not hide the faults of the rest.
        yield (), f"this could not be tried. {report(bug)}"


def _find_duplicates(files: Sequence[PackFile], sources: Mapping[str, Source]) -> None:
    first: dict[tuple[str, str, str], str] = {}
    for file in files:
        found = [*file.entries, *file.salvaged]
        for each in sorted(found, key=lambda each: each.document.line_of(each.place)):
            key = sources[str(file.path)].pack, each.section, each.entry.id
            adjusts = slug(getattr(each.entry, "extends", None) or "") == each.entry.id
            if key in first and not adjusts:
                message = f"duplicate id {each.entry.id}, first used at {first[key]}."
                place = (
                    *each.place,
                    "id" if (*each.place, "id") in each.document.lines else "name",
                )
                file.fault(each.document, place, f"{message} Rename one, or give it its own `id`.")
            first.setdefault(key, one_line(f"{file.path.name}:{each.document.line_of(each.place)}"))
