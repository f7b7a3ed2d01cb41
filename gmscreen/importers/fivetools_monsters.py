"""5etools' monsters, for the rules of 2014 and 2024."""

from collections.abc import Iterable, Iterator
from typing import Any

from gmscreen.importers.features import ACTION, BONUS, LAIR, LEGENDARY, MYTHIC, REACTION, TRAIT
from gmscreen.importers.fivetools_text import text_of_entries, without_tags
from gmscreen.importers.monsters import (
    SHORT,
    StatBlock,
    add_creature,
    creature_of,
    modifier,
    proficiency_at,
)
from gmscreen.importers.records import Record, first, listed, mapping, number, text_of
from gmscreen.importers.result import Derived, ImportResult
from gmscreen.text import listing

FORMAT = "5etools"
_PARTS = {"trait": TRAIT, "action": ACTION, "bonus": BONUS, "reaction": REACTION}
_PARTS |= {"legendary": LEGENDARY, "mythic": MYTHIC}
_DEFENCES = {"resistances": "resist", "immunities": "immune", "vulnerabilities": "vulnerable"}
_DEFENCES |= {"condition-immunities": "conditionimmune"}
_SIZES = {size[0]: size for size in ("Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan")}
_ALIGNMENTS = {
    word[0].upper(): word
    for word in ("lawful", "neutral", "chaotic", "good", "evil", "unaligned", "any alignment")
}
_PERIODS = {"daily": "day", "rest": "rest", "restlong": "long rest", "weekly": "week"}
_ORDINALS = {"1": "1st", "2": "2nd", "3": "3rd"}


def recognises(record: Record) -> bool:
    hp = mapping(record.get("hp"))
    own = not hp.keys().isdisjoint(("average", "formula", "special")) and "stats" not in record
    return "name" in record and (own or ("source" in record and "name" in _copy(record)))


def join_lairs(records: Iterable[Record], document: Record) -> None:
    """A file keeps lair actions apart from its monsters, in legendary groups."""
    groups = {text_of(each): mapping(each) for each in listed(document.get("legendarygroup"))}
    for record in records:
        if group := groups.get(text_of(record.get("legendarygroup"))):
            record["lairactions"] = group.get("lairactions") or []


def read(imported: ImportResult, record: Record) -> None:
    if _copy(record):
        imported.derived.append(_derived(imported, record))
        return
    name = add_creature(imported, _block(record)).name
    if "legendarygroup" in record and "lairactions" not in record:
        imported.lacks(name, "Any lair actions are in another file, and were not read")
    if text_of(mapping(record.get("hp")).get("special")).lstrip("0123456789"):
        imported.lacks(name, "Of hit points that vary, only the first number was taken")


def _copy(record: Record) -> Record:
    return mapping(record.get("copy"))


def _derived(imported: ImportResult, record: Record) -> Derived:
    own, removed = dict(record), list[str]()
    unread = ["a template"] if first(_copy(record), "templates", "trait") else []
    for key, changes in mapping(_copy(record).get("mod")).items():
        for change in map(mapping, listed(changes)):
            mode = text_of(change.get("mode"))
            if key in _PARTS and mode.endswith("Arr"):
                own[key] = [*listed(own.get(key)), *listed(change.get("items"))]
                removed += map(text_of_entries, listed(first(change, "names", "replace")))
            elif mode != "replaceTxt":  # That only puts its own name in the text.
                unread.append(mode or key)
    creature = creature_of(_block(own))
    if unread:
        imported.remark(creature.name, f"not applied to it: {listing(dict.fromkeys(unread))}")
    return Derived(creature, text_of(_copy(record)), removed, "action" in record)


def _block(record: Record) -> StatBlock:
    hp, rating = mapping(record.get("hp")), record.get("cr")
    challenge = mapping(rating).get("cr", rating)
    passive = text_of(record.get("passive"))
    facts = {
        "type": [_type(record), _alignment(record.get("alignment"))],
        "challenge": challenge,
        "hit-dice": hp.get("formula"),
        "speed": _speeds(record.get("speed")),
        "senses": [record.get("senses"), passive and f"passive Perception {passive}"],
        "languages": record.get("languages"),
        "armour": _armour(record.get("ac")),
        **{ours: _defences(record.get(key), key) for ours, key in _DEFENCES.items()},
    }
    ac = next(iter(listed(record.get("ac"))), None)
    uses = number(record.get("legendaryactions"))
    return StatBlock(
        name=record.get("name"),
        hp=first(hp, "average", "formula", "special"),
        ac=first(ac, "ac", "special") if isinstance(ac, dict) else ac,
        scores={short: record.get(short) for short in SHORT},
        initiative=_initiative(record, challenge),
        saves=mapping(record.get("save")),
        skills={key: it for key, it in mapping(record.get("skill")).items() if key != "other"},
        facts={key: without_tags(text_of(value)) for key, value in facts.items()},
        features=list(_features(record)),
        legendary_text=f"Legendary action uses: {uses}"
        if uses
        else text_of_entries(record.get("legendaryheader")),
        notes=text_of_entries(mapping(record.get("fluff")).get("entries")),
    )


def _initiative(record: Record, challenge: Any) -> Any:
    given = record.get("initiative")
    if not isinstance(given, dict) or "initiative" in given:
        return mapping(given).get("initiative", given)
    times = number(given.get("proficiency")) or 0
    return modifier(record.get("dex")) + times * proficiency_at(challenge)


def _type(record: Record) -> str:
    size = " or ".join(_SIZES.get(text_of(each), "") for each in listed(record.get("size")))
    kind = mapping(record.get("type")) or {"type": record.get("type")}
    name = " or ".join(map(text_of, listed(mapping(kind.get("type")).get("choose"))))
    name = name or text_of(kind.get("type"))
    if swarm := _SIZES.get(text_of(kind.get("swarmsize"))):
        name = f"swarm of {swarm} {name}s"
    tags = text_of([mapping(each).get("tag", each) for each in listed(kind.get("tags"))])
    return f"{size} {name} ({tags})".removesuffix(" ()").strip()


def _alignment(value: Any) -> str:
    """Only a plain one is kept."""
    words = [_ALIGNMENTS.get(text_of(each), "") for each in listed(value)]
    return " ".join(words) if all(words) and len(words) <= 2 else ""


def _armour(value: Any) -> str:
    usual, *others = map(mapping, listed(value) or [None])
    also = (f"{text_of(each.get('ac'))} {text_of(each.get('condition'))}" for each in others)
    return text_of([usual.get("from"), usual.get("condition"), usual.get("special"), *also])


def _speeds(value: Any) -> list[str]:
    found = []
    for move, far in (value if isinstance(value, dict) else {"walk": value}).items():
        if (feet := number(mapping(far).get("number", far))) is not None:
            note = text_of(mapping(far).get("condition"))
            found.append(f"{move} {feet} ft. {note}".removeprefix("walk ").strip())
    return found


def _defences(value: Any, key: str) -> str:
    """A semicolon parts the plain ones from each that has a proviso."""
    clauses = [text_of([each for each in listed(value) if isinstance(each, str)])]
    for each in filter(None, map(mapping, listed(value))):
        parts = (each.get("special"), each.get("prenote"), _defences(each.get(key), key))
        clauses.append(" ".join(filter(None, map(text_of, (*parts, each.get("note"))))))
    return "; ".join(filter(None, clauses))


def _features(record: Record) -> Iterator[tuple[str, Record]]:
    for key, part in _PARTS.items():
        for each in map(mapping, listed(record.get(key))):
            yield part, _feature(each, each.get("entries"))
        for each in map(mapping, listed(record.get("spellcasting"))):
            if (text_of(each.get("displayas")) or "trait") == key:
                lines = [each.get("headerentries"), *_spell_lists(each), each.get("footerentries")]
                yield part, _feature(each, lines)
    if lair := text_of_entries(record.get("lairactions")):
        yield LAIR, {"name": "Lair Actions", "desc": lair}


def _feature(record: Record, entries: Any) -> Record:
    return {"name": without_tags(text_of(record.get("name"))), "desc": text_of_entries(entries)}


def _spell_lists(casting: Record) -> Iterator[str]:
    lists = {"constant": casting.get("constant"), "at will": casting.get("will")}
    if "will" in listed(casting.get("hidden")):
        del lists["at will"]
    for key, period in _PERIODS.items():
        if key not in listed(casting.get("hidden")):
            for uses, spells in mapping(casting.get(key)).items():
                lists[
                    f"{uses.removesuffix('e')}/{period}{' each' if uses.endswith('e') else ''}"
                ] = spells
    for level, each in mapping(casting.get("spells")).items():
        slots = number(mapping(each).get("slots"))
        heading = f"{_ORDINALS.get(level, f'{level}th')} level" if level != "0" else "cantrips"
        lists[f"{heading} ({f'{slots} slots' if slots else 'at will'})"] = mapping(each).get(
            "spells"
        )
    for heading, spells in lists.items():
        shown = [each for each in listed(spells) if not mapping(each).get("hidden")]
        if shown:
            yield f"{heading.capitalize()}: {', '.join(map(text_of_entries, shown))}"
