"""Finds what an earlier release imported as text, and this one would act on."""

from contextlib import suppress

from gmscreen.content.base import Entry
from gmscreen.content.spells import Spell
from gmscreen.errors import Refusal
from gmscreen.importers import spells
from gmscreen.importers.entry_yaml import entry_data
from gmscreen.importers.features import ACTION, REACTION, TRAIT, Feature, abilities_of
from gmscreen.importers.imported_files import HEAD
from gmscreen.importers.prose.library import formulas_in
from gmscreen.importers.prose.phrases import Fields
from gmscreen.packs.files import PackFile
from gmscreen.packs.text_files import read_text
from gmscreen.packs.yaml import MOST_MEGABYTES

_ADVICE = "warning: an earlier release imported this. Import it again with --force, and more acts"


def warn_of_old_import(file: PackFile) -> None:
    imported = file.entries and read_text(file.path, MOST_MEGABYTES).startswith(HEAD)
    if behind := [it for it in file.entries if imported and _would_gain(it.entry)]:
        count = f"{len(behind)} of {len(file.entries)} entries"
        file.warn(behind[0].document, behind[0].place[:1], f"{_ADVICE} in {count}.")


def _would_gain(found: Entry) -> bool:
    """Judged by reading its own notes again."""
    if isinstance(found, Spell):
        return spells.reads_further(found)
    entry = entry_data(found)
    old = [it for it in (*entry.get("attacks", ()), *entry.get("specials", ())) if "notes" in it]
    with suppress(Refusal, ValueError):  # Notes that were edited may say anything.
        idle = {it.get("name") for it in old if not formulas_in(it)}
        new = abilities_of([Feature(_part(it), it.get("name", ""), it["notes"]) for it in old], "")
        return any(formulas_in(it) and it["name"] in idle for each in new for it in each)
    return False


def _part(ability: Fields) -> str:
    usual = TRAIT if "kind" in ability and "cost" not in ability else ACTION
    return {"reaction": REACTION, "trigger": TRAIT, None: usual}.get(ability.get("timing"), ACTION)
