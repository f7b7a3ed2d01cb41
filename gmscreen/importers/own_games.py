"""Fits another game's creatures to one that a pack defines, such as `plain`."""

from gmscreen.content.creatures import Creature
from gmscreen.importers.entry_yaml import entry_data
from gmscreen.importers.prose.library import formulas_in
from gmscreen.importers.result import ImportResult
from gmscreen.importers.stat_text.cairn import CAIRN
from gmscreen.importers.stat_text.onedice import ONEDICE
from gmscreen.rules.core.system import System
from gmscreen.text import listing, titled


def fit_to_game(imported: ImportResult, system: System) -> None:
    """Only if its sheet has `hp`. Cairn has stat blocks of its own, on another scale."""
    sheet = system.sheet
    if not system.source or system.id in (CAIRN, imported.system) or imported.system == ONEDICE:
        return
    names = {name: name for name in (*sheet.stats, *sheet.tracks)} | dict(sheet.aliases)
    if "hp" not in names:
        return
    taken = dict.fromkeys(key for each in imported.creatures for key in each.stats if key in names)
    imported.remarks.append(
        f"Read as {imported.system}, for {system.id}: its sheet takes {listing(taken)}. "
        "Any other numbers only show on the card."
    )
    imported.creatures = [_fitted(each, names) for each in imported.creatures]
    imported.system = system.id


def _fitted(creature: Creature, names: dict[str, str]) -> Creature:
    """`names` gives the sheet's name for each stat that it has."""
    data, stats = entry_data(creature), creature.stats
    shown = {"stats": {key: it for key, it in stats.items() if key not in names}}
    shown["skills"] = data.pop("skills", {})
    facts = {
        key: ", ".join(f"{titled(name)} {value}" for name, value in numbers.items())
        for key, numbers in shown.items()
        if numbers
    }
    data["stats"] = {names[key]: value for key, value in stats.items() if key in names}
    facts |= {"gear": ", ".join(data.pop("items"))} if creature.items else {}  # Of d20's packs.
    data["facts"] = facts | creature.facts
    for attack in data.get("attacks", []):
        attack.pop("two-handed", None)  # Only d20 offers the choice. The attack's text gives it.
    for ability in (*data.get("attacks", []), *data.get("specials", [])):
        dropped = [part.pop(key) for part, key in formulas_in(ability)]  # They need d20's sheet.
        if ability.get("kind") == "trait":
            ability |= {"kind": "reminder", "judge": True, "unread": ""}
        elif dropped:
            ability["unread"] = ability.get("notes", "")
    return Creature.model_validate({key: value for key, value in data.items() if value})
