"""Finds what an earlier release imported as text, and this one would act on."""

from contextlib import suppress

from gmscreen.content.base import Entry
from gmscreen.content.creatures import Creature
from gmscreen.content.spells import Spell
from gmscreen.errors import Refusal
from gmscreen.importers import spells
from gmscreen.importers.entry_yaml import entry_data
from gmscreen.importers.features import ACTION, REACTION, TRAIT, Feature, abilities_of
from gmscreen.importers.imported_files import HEAD
from gmscreen.importers.prose.phrases import Fields
from gmscreen.importers.result import ImportResult
from gmscreen.packs.files import PackFile
from gmscreen.packs.text_files import read_text
from gmscreen.packs.yaml import MOST_MEGABYTES

_ACTING = {"like", "triggers", "when", "lasts"}


def warn_of_old_import(file: PackFile) -> None:
    if not file.entries or not read_text(file.path, MOST_MEGABYTES).startswith(HEAD):
        return
    if behind := [found for found in file.entries if _would_gain(found.entry)]:
        message = (
            "warning: an earlier release imported this file. Importing its source again, with "
            f"--force, would make more of it act: {len(behind)} of {len(file.entries)} entries."
        )
        file.warn(behind[0].document, behind[0].place[:1], message)


def _would_gain(entry: Entry) -> bool:
    """Judged by reading its own notes again."""
    data = entry_data(entry)
    with suppress(Refusal, ValueError):  # Notes that were edited may say anything.
        if isinstance(entry, Spell):
            again = ImportResult(spells.FORMAT)
            spells.read(again, data | {"desc": entry.notes, "range": entry.reach})
            return _acts(entry_data(again.spells[0])) and not _acts(data)
        if isinstance(entry, Creature):
            old = [
                it for it in (*data.get("attacks", ()), *data.get("specials", ())) if "notes" in it
            ]
            features = [Feature(_part(it), it.get("name", ""), it["notes"]) for it in old]
            idle = {each.get("name") for each in old if not _acts(each)}
            attacks, specials = abilities_of(features, "")
            return any(_acts(each) and each["name"] in idle for each in (*attacks, *specials))
    return False


def _part(ability: Fields) -> str:
    if ability.get("timing") == "reaction":
        return REACTION
    is_trait = "kind" in ability and not ability.keys() & {"timing", "cost"}
    return TRAIT if is_trait or ability.get("timing") == "trigger" else ACTION


def _acts(ability: Fields) -> bool:
    parts = (ability, *(ability.get(key) or {} for key in ("save", "inflicts", "hit-inflicts")))
    return any(part.keys() & _ACTING for part in parts)
