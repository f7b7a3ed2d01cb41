"""Creatures that a file gives only as changes to another, which may be in a pack or elsewhere."""

from collections.abc import Callable, Sequence
from typing import Any

from gmscreen.content.creatures import Creature
from gmscreen.content.index import Content
from gmscreen.content.usage import without_brackets
from gmscreen.importers.monsters import note_gaps
from gmscreen.importers.result import D20, Derived, ImportResult
from gmscreen.text import slug


def derive_creatures(results: Sequence[ImportResult], content: Callable[[str], Content]) -> None:
    known = {each.id: each for imported in results for each in imported.creatures}
    waiting = [(imported, each) for imported in results for each in imported.derived]
    while waiting:
        # One may be the base of another, so those whose base is still to come go last.
        names = {each.own.id for _, each in waiting} - known.keys()
        later = [it for it in waiting if slug(it[1].base) in names - {it[1].own.id}]
        later = later if len(later) < len(waiting) else []
        held = {id(each) for _, each in later}
        for imported, each in (it for it in waiting if id(it[1]) not in held):
            base = known.get(slug(each.base)) or content(D20)[Creature].get(each.base)
            if creature := _completed(imported, each, base):
                imported.creatures.append(creature)
                note_gaps(imported, creature)
                known.setdefault(creature.id, creature)
        waiting = later


def _completed(imported: ImportResult, derived: Derived, base: Creature | None) -> Creature | None:
    own = derived.own
    if base:
        imported.remark(own.name, f"it takes what it does not state from {base.name}")
        return _merged(base, derived)
    advice = f"Import {derived.base} first, or with it"
    if "hp" not in own.stats:
        why = f"it takes its numbers from {derived.base}, which is elsewhere in the bestiary"
        imported.skip(own.name, f"{why}. {advice}")
        return None
    imported.remark(own.name, f"it has only its own lines, as its base is missing. {advice}")
    return own


def _merged(base: Creature, derived: Derived) -> Creature:
    old, new = (each.model_dump(exclude_unset=True, by_alias=True) for each in (base, derived.own))
    gone = {slug(without_brackets(name)) for name in derived.removed}
    gone |= {_key(each) for key in ("attacks", "specials") for each in new.get(key, [])}
    data = {key: value for key, value in old.items() if key not in ("aliases", "extends")} | new
    for key in ("stats", "skills", "facts"):
        data[key] = old.get(key, {}) | new.get(key, {})
    for key in ("attacks", "specials"):
        inherited = [] if key == "attacks" and derived.own_attacks_only else old.get(key, [])
        data[key] = [*(each for each in inherited if _key(each) not in gone), *new.get(key, [])]
    lost = {each.id for each in base.attacks} - {slug(each["name"]) for each in data["attacks"]}
    for attack in data["attacks"]:
        if not lost.isdisjoint(attack.get("routine", [])):
            del attack["routine"]
            attack["judge"] = True
    return Creature.model_validate({key: value for key, value in data.items() if value})


def _key(ability: dict[str, Any]) -> str:
    return slug(without_brackets(ability.get("name") or ability["kind"]))
