"""A character of Foundry's 5e system. Its effects are applied to its fields, as Foundry does."""

import re
from collections.abc import Iterator
from functools import reduce
from typing import Any

from gmscreen.importers.character_sheets import NEWER_RULES, PREPARERS, Gear, Sheet, Weapon
from gmscreen.importers.foundry_actors import armour_class, facts_of
from gmscreen.importers.foundry_items import Actor, Item, system_of
from gmscreen.importers.foundry_markup import SKILLS
from gmscreen.importers.monsters import SHORT
from gmscreen.importers.records import Record, at_path, key_name, listed, mapping, number, text_of
from gmscreen.rules.core.contract import Board
from gmscreen.text import field_name, slug

FORMAT = "Foundry character"
_ADD, _UPGRADE, _OVERRIDE = ("2", "add"), ("4", "upgrade"), ("5", "override")
_READ = re.compile(
    r"(abilities|skills)\.\w+\.(value|proficient|bonuses\.\w+)|bonuses\.(abilities\.\w+|spell\.dc)"
    r"|attributes\.(ac\.(bonus|calc|formula|flat)|init\.bonus|hp\.bonuses\.\w+|(movement|senses)\..+)"
    r"|traits\.(d[riv]|ci|languages|weaponprof)\.value"
)
_THINGS = ("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack")
_SUITS = {"light": "armour", "medium": "armour", "heavy": "armour", "shield": "shield"}
_TAGS = {"fin": "finesse", "lgt": "light", "hvy": "heavy", "two": "two-handed", "thr": "thrown"}
_TAGS |= {"lod": "loading", "rch": "reach", "sil": "silvered", "ada": "adamantine"}
_DICE = re.compile(r"\d*d\d+")


def recognises(record: Record) -> bool:
    """Other systems have characters too, but not these scores."""
    own = number(at_path(system_of(record), "abilities.str.value"))
    is_5e = at_path(record, "stats.systemid") in (None, "dnd5e")
    return record.get("type") == "character" and is_5e and bool(own) and "items" in record


class _Character(Actor):
    sheet: Sheet

    @property
    def proficiency(self) -> int:
        return self.sheet.proficiency

    def of_kind(self, *kinds: str) -> list[Item]:
        return [each for each in self.items if each.kind in kinds]

    def whole(self, formula: Any, about: str) -> int:
        """One that is no plain number counts for nothing, and is named."""
        text = re.sub(r"@(?:classes|scale|details)\.[\w.-]+", self._looked_up, text_of(formula))
        if re.fullmatch(r"-?\d+", total := self.total(text)):
            return int(total)
        self.sheet.gaps.append(f"{text_of(formula).lstrip('+')[:40]} is left out of {about}")
        return 0

    def _looked_up(self, found: re.Match[str]) -> str:
        known = {"@details.level": self.sheet.level}
        for each in self.of_kind("class"):
            id, level = text_of(each.get("identifier")) or slug(each.name), _levels(each)
            known[f"@classes.{id}.levels"] = level
            for step in _advances(each, "ScaleValue"):
                name = at_path(step, "configuration.identifier") or slug(text_of(step.get("title")))
                scale = mapping(at_path(step, "configuration.scale"))
                due = [number(scale[str(at)]) for at in range(level + 1) if str(at) in scale]
                known[f"@scale.{id}.{name}"] = known[f"@scale.{id}.{name}.value"] = (
                    due[-1] or 0 if due else 0
                )
        return str(known.get(found[0], found[0]))

    def bonus(self, path: str, about: str) -> int:
        return self.whole(self.get(path), about)


def _levels(career: Item) -> int:
    return number(career.get("levels")) or 0


def _advances(career: Item, kind: str) -> list[Record]:
    steps = career.get("advancement")
    every = map(mapping, steps.values() if isinstance(steps, dict) else listed(steps))
    return [each for each in every if each.get("type") == kind]


def _is_in_use(item: Item) -> bool:
    """Before version 3, `attunement` was 1 if it was lacking and 2 once it was made."""
    lacking = item.get("attunement") in (1, "required") and not item.get("attuned")
    return item.kind not in _THINGS or bool(item.get("equipped") and not lacking)


def read(board: Board, record: Record) -> Sheet:
    actor = _Character(record)
    classes = actor.of_kind("class")
    classes.sort(key=lambda each: each.record.get("id") != actor.get("details.originalclass"))
    older = [text_of(each.get("subclass")) for each in classes]
    subclasses = [*(each.name for each in actor.of_kind("subclass")), *filter(None, older)]
    levels = {each.name: _levels(each) for each in classes}
    actor.sheet = sheet = Sheet(board, text_of(record.get("name")), levels, subclasses)
    sheet.features += (each.name for each in actor.of_kind("feat"))
    sheet.features += (NEWER_RULES for it in classes if text_of(it.get("source.rules")) == "2024")
    races = actor.of_kind("race")
    for race, part in ((it, part) for it in races for part in ("movement", "senses")):
        given = mapping(race.get(f"{part}.ranges") or race.get(part))
        own = _made(record, f"attributes.{part}" + ".ranges" * bool(race.get(f"{part}.ranges")))
        own |= {name: far for name, far in given.items() if own.get(name) in (None, "")}
    for name, change in _changes(actor):
        if not sheet.acts_by_itself(name) and not _apply(actor, name, change):
            sheet.features.append(name)
    sheet.stats["race"] = races[0].name if races else text_of(actor.get("details.race"))
    sheet.stats["xp"], sheet.coins = number(actor.get("details.xp")), mapping(actor.get("currency"))
    sheet.stats |= {name: number(actor.get(f"abilities.{name}.value")) for name in SHORT}
    sheet.stats |= {"hp": _hit_points(actor), "ac": _armour_class(actor)}
    facts = {name: text_of(value) for name, value in facts_of(actor).items()}
    sheet.facts = {k: it for k, it in facts.items() if k not in ("type", "challenge", "hit-dice")}
    sheet.gear = [_gear(actor, it) for it in actor.of_kind(*_THINGS) if it.name != "Unarmed Strike"]
    _rolls(actor)
    _spells(actor)
    return sheet


def _made(record: Record, path: str) -> Record:
    """The mapping at that path of the actor's fields, made if it is not there."""

    def inner(outer: Record, key: str) -> Record:
        outer[key] = mapping(outer.get(key))
        return mapping(outer[key])

    return reduce(inner, path.split("."), system_of(record))


def _changes(actor: _Character) -> Iterator[tuple[str, Record]]:
    """Those that last, each with its source. Older versions copy an item's to the actor."""
    items = {text_of(each.record.get("id")): each for each in actor.items}
    own = map(mapping, listed(actor.record.get("effects")))
    effects = [(items.get(text_of(it.get("origin")).rpartition(".")[2] or "?"), it) for it in own]
    copied = {id(item) for item, _ in effects}
    for item in (each for each in actor.items if id(each) not in copied):
        given = map(mapping, listed(item.record.get("effects")))
        effects += ((item, each) for each in given if each.get("transfer"))
    for source, effect in effects:
        lasts = any(
            at_path(effect, f"duration.{it}") for it in ("seconds", "rounds", "turns", "value")
        )
        name = source.name if source else text_of(effect.get("name") or effect.get("label"))
        if effect.get("disabled") or (source and not _is_in_use(source)):
            continue
        if lasts or effect.get("statuses"):
            actor.sheet.features.append(name)
        else:
            changes = effect.get("changes") or at_path(effect, "system.changes")
            yield from ((name, mapping(each)) for each in listed(changes))


def _apply(actor: _Character, name: str, change: Record) -> bool:
    path = ".".join(map(key_name, text_of(change.get("key")).split(".")[1:]))
    mode, value = text_of(change.get("mode", change.get("type"))), change.get("value")
    if not _READ.fullmatch(path) or mode not in (*_ADD, *_UPGRADE, *_OVERRIDE):
        return any(each.name == name for each in actor.of_kind(*_THINGS))  # Gear is named later.
    where, _, key = path.rpartition(".")
    fields = _made(actor.record, where)
    if path.startswith("traits"):
        fields[key] = [*listed(fields.get(key)), value]
    elif mode in _OVERRIDE:
        fields[key] = value
    else:
        had, more = actor.whole(fields.get(key), path), actor.whole(value, name)
        fields[key] = had + more if mode in _ADD else max(had, more)
    return True


def _hit_points(actor: _Character) -> int | None:
    """Newer versions keep only what each level gave."""
    sheet, gains = actor.sheet, []
    if fixed := number(actor.get("attributes.hp.max")):
        return fixed
    for each in actor.of_kind("class"):
        die = number(text_of(each.get("hd.denomination") or each.get("hitdice")).lstrip("d")) or 0
        taken = mapping(next((it.get("value") for it in _advances(each, "HitPoints")), None))
        for gain in (taken.get(str(at + 1)) for at in range(_levels(each))):
            gains.append({"max": die, "avg": die // 2 + 1}.get(str(gain)) or number(gain))
    if not (gains and all(gains)):
        sheet.gaps.append("the file has only its present hit points, and no maximum")
        return number(actor.get("attributes.hp.value")) or None
    more = actor.bonus("attributes.hp.bonuses.level", "hit points") * sheet.level
    more += actor.bonus("attributes.hp.bonuses.overall", "hit points")
    return sum(max(1, (gain or 0) + sheet.mod("con")) for gain in gains) + more


def _armour_class(actor: _Character) -> int | None:
    found = text_of(armour_class(actor, actor.sheet.mod("dex")))
    if not found.isdecimal():
        return None
    is_fixed = actor.get("attributes.ac.calc") in (None, "flat")
    return int(found) + (0 if is_fixed else actor.bonus("attributes.ac.bonus", "AC"))


def _rolls(actor: _Character) -> None:
    sheet, flags = actor.sheet, mapping(at_path(actor.record, "flags.dnd5e"))
    rolls = {f"{it}-save": (f"abilities.{it}", "proficient", "save") for it in SHORT}
    rolls |= {field_name(it): (f"skills.{id}", "value", "check") for id, it in SKILLS.items()}
    rolls["thieves-tools"] = ("tools.thief", "value", "check")
    for name, (path, rank, kind) in rolls.items():
        times = 1 if kind == "save" and flags.get("diamondsoul") else actor.get(f"{path}.{rank}")
        sheet.training[name] = times if times in (0.5, 1, 2) else 0
        sheet.bonuses[name] = actor.bonus(f"{path}.bonuses.{kind}", name)
    if "thief" in listed(actor.get("traits.toolprof.value")):
        sheet.training["thieves-tools"] = 1
    if flags.get("jackofalltrades"):
        sheet.untrained = dict.fromkeys(SHORT, sheet.proficiency // 2)
    if flags.get("remarkableathlete") and NEWER_RULES not in sheet.features:
        sheet.untrained |= dict.fromkeys(("str", "dex", "con"), (sheet.proficiency + 1) // 2)
    alert = sheet.proficiency if NEWER_RULES in sheet.features else 5
    start = sum(actor.bonus(f"attributes.init.{it}", "initiative") for it in ("bonus", "value"))
    sheet.bonuses.update(
        {
            "saves": actor.bonus("bonuses.abilities.save", "saves"),
            "skills": sum(
                actor.bonus(f"bonuses.abilities.{it}", "checks") for it in ("check", "skill")
            ),
            "init-bonus": start + alert * bool(flags.get("initiativealert")),
            "passive": actor.bonus("skills.prc.bonuses.passive", "Perception")
            + 5 * bool(flags.get("observantfeat")),
            "spell-dc": actor.bonus("bonuses.spell.dc", "the spell DC"),
        }
    )
    for kind in ("mwak", "rwak", "msak", "rsak"):
        given = mapping(actor.get(f"bonuses.{kind}")).items()
        sheet.features += (f"{by} on each {to}" for to, by in given if text_of(by).strip("+0"))


def _gear(actor: _Character, item: Item) -> Gear:
    traits = text_of(item.get("properties")).split(", ")
    plus = number(item.get("magicalbonus") or item.get("armour.magicalbonus")) or 0
    magic = bool(plus or "mgc" in traits or slug(text_of(item.get("rarity"))) not in ("", "common"))
    kind = text_of(item.get("type.value") or item.get("armour.type") or item.get("weapontype"))
    count = max(1, number(item.get("quantity")) or 1)
    parts = item.damage_parts if item.kind == "weapon" else []
    if not (parts and (dice := _DICE.search(parts[0][0]))):
        own = "weapon" if item.kind == "weapon" else _SUITS.get(kind, "gear")
        return Gear(item.name, own, count, _is_in_use(item), magic, plus)
    to_damage = actor.whole(re.sub(rf"{_DICE.pattern}|@mod", "0", parts[0][0]), item.name)
    to_hit = actor.whole(item.attack.get("bonus") or item.get("attackbonus"), item.name)
    both = max(0, min(to_hit, to_damage))  # How older versions write a magic weapon.
    skilled = listed(actor.get("traits.weaponprof.value"))
    is_taught = (
        kind[:3] in skilled or (item.get("type.baseitem") or item.get("baseitem")) in skilled
    )
    told, ability = item.get("proficient"), item.attack.get("ability") or item.get("ability")
    sides = int(dice[0].partition("d")[2])
    return Weapon(
        *(
            item.name,
            "weapon",
            count,
            _is_in_use(item),
            magic or len(parts) > 1,
            plus + both,
            dice[0],
        ),
        two_handed=f"1d{sides + 2}" if "ver" in traits else "",
        tags=[parts[0][1], *(_TAGS[each] for each in traits if each in _TAGS)],
        range=(number(item.get("range")) or 5) if kind.endswith("R") else None,
        ability=ability if ability in ("int", "wis", "cha") else "",
        trained=bool(is_taught or not skilled or kind == "natural" if told is None else told),
        to_hit=to_hit - both,
        to_damage=to_damage - both,
    )


def _spells(actor: _Character) -> None:
    sheet = actor.sheet
    for each in actor.of_kind("class", "subclass"):
        if each.get("spellcasting.progression") not in (None, "none"):
            sheet.casts_with.add(text_of(each.get("spellcasting.ability")))
    if not any(sheet.casts_with) and actor.of_kind("spell"):
        sheet.casts_with.add(text_of(actor.get("attributes.spellcasting")))
    preparing = PREPARERS & {*map(slug, sheet.classes)}
    for each in actor.of_kind("spell"):
        mode = each.get("method") or each.get("preparation.mode")
        is_ready = each.get("prepared") or each.get("preparation.prepared")
        is_known = not PREPARERS & ({slug(text_of(each.get("sourceclass")))} - {""} or preparing)
        if at_path(each.record, "flags.dnd5e.cachedfor"):  # An item's own.
            continue
        if number(each.get("level")) and mode in ("innate", "atwill", "ritual"):
            sheet.features.append(f"{each.name} without a slot")
        elif is_ready or is_known or mode in ("always", "pact") or not number(each.get("level")):
            sheet.spells.append(each.name)
