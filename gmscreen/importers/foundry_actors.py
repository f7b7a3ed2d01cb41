"""Foundry VTT's actors. Those of its 5e system are read in full; of others, the main numbers."""

import re
from collections.abc import Iterator
from typing import Any

from gmscreen.errors import Refusal
from gmscreen.importers.features import TRAIT
from gmscreen.importers.foundry_items import Actor, system_of
from gmscreen.importers.foundry_markup import SKILLS
from gmscreen.importers.markup import from_html
from gmscreen.importers.monsters import SHORT, StatBlock, add_creature, modifier, score_for
from gmscreen.importers.prose.spellcasting import spellcasting_in
from gmscreen.importers.records import Record, at_path, first, listed, mapping, number, text_of
from gmscreen.importers.result import ImportResult
from gmscreen.text import field_name

FORMAT = "Foundry actor"
_GEAR = ("spell", "equipment", "consumable", "loot", "tool", "container", "backpack", "class")
_SIZES = {"sm": "Small", "med": "Medium", "lg": "Large", "grg": "Gargantuan"}
_DEFENCES = {"resistances": "dr", "immunities": "di", "vulnerabilities": "dv"}
_DEFENCES |= {"condition-immunities": "ci"}
_WEAPON_TYPES = ("bludgeoning", "piercing", "slashing")
_BYPASSES = {"sil": "silvered", "ada": "adamantine"}
_UNARMOURED = {"default": 10, "mage": 13, "draconic": 13, "unarmoredMonk": 10, "unarmoredBarb": 10}
_SECOND_ABILITY = {"unarmoredMonk": "wis", "unarmoredBarb": "con"}
_MOST_DEXTERITY = {"medium": 2, "heavy": 0}


def recognises(record: Record) -> bool:
    return "name" in record and "hp" in mapping(system_of(record).get("attributes"))


def read(imported: ImportResult, record: Record) -> None:
    actor = Actor(record)
    hp = mapping(actor.get("attributes.hp"))
    if not (points := number(hp.get("max")) or number(hp.get("value")) or hp.get("formula")):
        raise Refusal("it has no hit points")
    scores = {short: _score(mapping(actor.get(f"abilities.{short}"))) for short in SHORT}
    features = [item.feature() for item in actor.items if item.kind not in _GEAR]
    texts = (from_html(text_of(each["desc"])) for _, each in features)
    if not any(map(spellcasting_in, texts)) and (spells := "\n".join(_spell_lists(actor))):
        features.append((TRAIT, {"name": "Spellcasting", "desc": spells}))
    uses = number(actor.get("resources.legact.max"))
    block = StatBlock(
        name=record.get("name"),
        hp=points,
        ac=armour_class(actor, modifier(scores["dex"])),
        scores=scores,
        initiative=_initiative(actor, scores),
        saves=dict(_trained(actor, "abilities", "proficient", "save")),
        skills={
            field_name(SKILLS.get(key, key)): bonus
            for key, bonus in _trained(actor, "skills", "value", "check")
        },
        facts=facts_of(actor),
        features=features,
        legendary_text=uses and f"Legendary action uses: {uses}",
        notes=from_html(text_of(actor.get("details.biography.value"))),
    )
    creature = add_creature(imported, block)
    if record.get("type") == "character":
        creature.kind = "pc"
        imported.lacks(creature.name, "Bonuses from class levels and effects are not counted")


def _score(ability: Record) -> int | None:
    bonus = number(ability.get("mod"))
    return number(ability.get("value")) or (None if bonus is None else score_for(bonus))


def armour_class(actor: Actor, dexterity: int) -> Any:
    """Foundry works most out from what is worn, and does not save the result."""
    ac = mapping(actor.get("attributes.ac"))
    how = text_of(ac.get("calc"))
    worn = {
        text_of(item.get("type.value") or item.get("armour.type")): item
        for item in actor.items
        if item.kind == "equipment" and item.get("equipped")
    }
    values = {
        kind: sum(number(item.get(f"armour.{key}")) or 0 for key in ("value", "magicalbonus"))
        for kind, item in worn.items()
    }
    shield = values.get("shield", 0)
    if how == "custom":
        total = ac.get("formula") and actor.total(f"{ac['formula']}+{shield}")
        return total or ac.get("flat")
    if how not in _UNARMOURED:
        flat = number(first(ac, "flat", "value"))
        return flat and flat + shield * (how == "natural")
    kind = next((each for each in ("heavy", "medium", "light", "natural") if each in worn), "")
    if how == "default" and kind:
        most = _MOST_DEXTERITY.get(kind, dexterity)
        return values[kind] + (0 if kind == "heavy" else min(dexterity, most)) + shield
    return _UNARMOURED[how] + dexterity + actor.modifier(_SECOND_ABILITY.get(how)) + shield


def _initiative(actor: Actor, scores: dict[str, int | None]) -> int | None:
    score = scores.get(text_of(actor.get("attributes.init.ability")) or "dex")
    bonus = number(actor.total(actor.get("attributes.init.bonus"))) or 0
    return None if score is None else modifier(score) + bonus


def _trained(actor: Actor, group: str, rank: str, kind: str) -> Iterator[tuple[str, int]]:
    for key, each in mapping(actor.get(group)).items():
        times = mapping(each).get(rank)
        extra = number(actor.total(at_path(mapping(each), f"bonuses.{kind}"))) or 0
        if times in (0.5, 1, 2, "1", "2"):
            trained = int(float(times) * actor.proficiency)
            yield key, actor.modifier(each.get("ability") or key) + trained + extra


def facts_of(actor: Actor) -> Record:
    size, kind = text_of(actor.get("traits.size")), actor.get("details.type")
    kind = text_of(first(kind, "custom", "value") if isinstance(kind, dict) else kind)
    senses = actor.get("attributes.senses.ranges") or actor.get("attributes.senses")
    return {
        "type": [f"{_SIZES.get(size, size.title())} {kind}", actor.get("details.alignment")],
        "challenge": actor.get("details.cr"),
        "hit-dice": actor.get("attributes.hp.formula"),
        "speed": _distances(actor.get("attributes.movement")),
        "senses": _distances(senses),
        "languages": [actor.get(f"traits.languages.{key}") for key in ("value", "custom")],
        **{ours: _defences(mapping(actor.get(f"traits.{key}"))) for ours, key in _DEFENCES.items()},
    }


def _distances(value: Any) -> list[str]:
    unit = text_of(mapping(value).get("units")) or "ft"
    found = ((name, number(far)) for name, far in mapping(value).items())
    ordered = sorted(found, key=lambda each: each[0] != "walk")
    return [f"{name} {far} {unit}.".removeprefix("walk ") for name, far in ordered if far]


def _defences(trait: Record) -> str:
    types = [text_of(each) for each in listed(trait.get("value"))]
    bypasses = [text_of(each) for each in listed(trait.get("bypasses"))]
    weapons = [each for each in types if each in _WEAPON_TYPES and bypasses]
    weapons = list(_WEAPON_TYPES) if "physical" in types else weapons
    but = " or ".join(_BYPASSES[each] for each in bypasses if each in _BYPASSES)
    proviso = f"from nonmagical attacks that aren't {but}" if but else "from nonmagical attacks"
    plain = text_of([each for each in types if each not in (*weapons, "physical")])
    clauses = (plain, weapons and f"{text_of(weapons)} {proviso}", text_of(trait.get("custom")))
    return "; ".join(text_of(each) for each in clauses if each)


def _spell_lists(actor: Actor) -> Iterator[str]:
    """The spells that it holds as items, in a stat block's words."""
    spells = [item for item in actor.items if item.kind == "spell"]
    if spells and (ability := text_of(actor.get("attributes.spellcasting"))):
        yield f"(spell save DC {8 + actor.proficiency + actor.modifier(ability)})"
    for spell in spells:
        level = number(spell.get("level"))
        slots = number(
            first(mapping(actor.get(f"spells.spell{level}")), "override", "max", "value")
        )
        if re.match(r"\d", spell.usage):
            yield f"{spell.usage}: {spell.name}"
        elif slots and "atwill" not in (spell.get("preparation.mode"), spell.get("method")):
            yield f"{level}th level ({slots} slots): {spell.name}"
        else:
            yield f"At will: {spell.name}"
