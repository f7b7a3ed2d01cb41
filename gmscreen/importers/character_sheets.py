"""A player's 5e character, as any export gives it, and the creature that follows from it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Item
from gmscreen.content.reference import Skill
from gmscreen.content.specials import SharedTrait
from gmscreen.content.spells import Spell
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.importers.monsters import SHORT, modifier
from gmscreen.importers.records import Record, number
from gmscreen.importers.result import ImportResult, shortened
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.items import WORN, known_item
from gmscreen.rules.d20.careers import Career, proficiency_at
from gmscreen.rules.d20.classes import TOP_LEVEL, Action, CharacterClass
from gmscreen.rules.d20.pools import STYLES
from gmscreen.text import field_name, listing, slug, words

PREPARERS = {"artificer", "cleric", "druid", "paladin", "wizard"}  # the others know their spells
NEWER_RULES = "2024 class features"
_COINS = ("pp", "gp", "ep", "sp", "cp")
_RACIAL = ("Brave", "Fey Ancestry", "Gnome Cunning", "Magic Resistance", "Sunlight Sensitivity")
# What the usual member of a class has chosen, and this one may not have.
_CHOICES = re.compile(r".*-(blast|spell)|devils-sight|colossus-slayer|steel-will|volley|staff")
# Headings of a sheet, features that are only its numbers, and those played under another name.
_NO_RULE = re.compile(
    r"(.*-)?ability-scores?(-.*)?|age|alignment|size|speed|languages?|creature-type|hit-points"
    r"|equipment|.*proficienc(y|ies)|core-.*-traits|(superior-)?darkvision|expertise|feat|skills"
    r"|spellcasting(-.*)?|pact-magic|(additional-)?fighting-style|(unarmored|fast)-movement"
    r"|.*-(subclass|archetype|tradition)|primal-path|bard-college|divine-domain|druid-circle"
    r"|sacred-oath|sorcerous-origin|otherworldly-patron|martial-arts|channel-divinity|metamagic"
    r"|font-of-.*|disciple-of-life|open-hand-technique|eldritch-invocations|hunters-prey|"
)
_SPELLINGS = {"ising": "izing", "oured": "ored", "quill": "quil", "duell": "duel"}


@dataclass
class Gear:
    name: str
    kind: str = "gear"  # as an item's
    count: int = 1
    in_use: bool = True  # worn or held, and attuned if it must be
    magic: bool = False
    plus: int = 0


@dataclass
class Weapon(Gear):
    dice: str = ""
    two_handed: str = ""
    tags: list[str] = field(default_factory=list)  # its type of damage comes first
    range: int | None = None  # of one that shoots
    ability: str = ""  # that may be used in place of the usual one
    trained: bool = True
    to_hit: int = 0  # and to damage, besides `plus`
    to_damage: int = 0


@dataclass
class Sheet:
    """A roll is named as on our sheet: `stealth`, `dex-save`, `init-bonus`."""

    board: Board
    name: str
    classes: dict[str, int]
    subclasses: list[str]
    stats: dict[str, Any] = field(default_factory=dict)  # final, with the magic of what is worn
    training: dict[str, float] = field(default_factory=dict)  # times proficiency, by roll
    bonuses: Counter[str] = field(default_factory=Counter)  # by roll, or `saves` or `skills`
    untrained: dict[str, int] = field(default_factory=dict)  # to other checks, by ability
    casts_with: set[str] = field(default_factory=set)
    coins: Record = field(default_factory=dict)
    facts: dict[str, str] = field(default_factory=dict)
    gear: list[Gear] = field(default_factory=list)
    spells: list[str] = field(default_factory=list)
    features: list[str] = field(default_factory=list)  # and whatever else may not be understood
    gaps: list[str] = field(default_factory=list)  # numbers that could not be worked out

    def __post_init__(self) -> None:
        if not self.name:
            raise Refusal("it has no name")
        self.level = sum(self.classes.values())
        if self.level > TOP_LEVEL or not all(it and n > 0 for it, n in self.classes.items()):
            raise Refusal(f"each class needs a name and a level, up to {TOP_LEVEL} in all")
        self.proficiency = proficiency_at(self.board, self.level or 1)
        index, taken = self.board.content[CharacterClass], {*words(" ".join(self.subclasses))}
        known = ((index.get(name), level) for name, level in self.classes.items())
        self.careers = [Career(it, n, taken >= {*words(it.subclass)}) for it, n in known if it]
        self.grants = {_plain(each.name): each for it in self.careers for each in it.grants}

    def mod(self, ability: str) -> int:
        return modifier(self.stats.get(ability))

    def acts_by_itself(self, feature: str) -> bool:
        """Whether its class adds it to each roll, so that the sheet must not."""
        own = self.grants.get(_plain(feature))
        shared = own and self.board.content[SharedTrait].get(own.name)
        return bool(own and (own.triggers or own.like or shared or isinstance(own, Action)))


def _plain(feature: str) -> str:
    """`Channel Divinity: Turn Undead (2/rest)` is `turn-undead`, in either spelling."""
    name = field_name(re.sub(r"\(.*\)", "", feature[:200]).rpartition(":")[2])
    return re.sub("|".join(_SPELLINGS), lambda found: _SPELLINGS[found[0]], name)


def _style(feature: str) -> str:
    name = _plain(feature).removesuffix("-fighting")
    return next((each for each in STYLES if _plain(each) == name), "")


def add_character(imported: ImportResult, sheet: Sheet) -> None:
    if lacking := [name.title() for name in SHORT if not sheet.stats.get(name)]:
        raise Refusal(f"it has no score for {listing(lacking)}")
    unknown = (name for name in ("hp", "ac") if not sheet.stats.get(name))
    sheet.gaps += (f"its {name.upper()} could not be worked out" for name in unknown)
    styles = list(dict.fromkeys(filter(None, map(_style, sheet.features))))
    specials = list(_specials(sheet))
    items, attacks, stowed = _sort_gear(sheet, styles)
    skills = _skills(sheet, _added_by(items, "check"))
    stats = _career(sheet, styles) | _net_of(sheet.board, items, _numbers(sheet, items))
    if (spells := _spells(sheet)) or any(each.of.casting for each in sheet.careers):
        stats["spells"] = ", ".join(spells) or "none"
    unread = [
        shortened(name, 40)
        for name in dict.fromkeys(sheet.features)
        if not (name in _RACIAL or _style(name) or _NO_RULE.fullmatch(_plain(name)))
        and _plain(name) not in sheet.grants
    ]
    gaps = list(dict.fromkeys(sheet.gaps))
    facts = sheet.facts | {"to-judge": listing(unread), "unsure": "; ".join(gaps)}
    data = {
        "name": shortened(sheet.name),
        "kind": "pc",
        "stats": {name: str(value) for name, value in stats.items() if value not in (None, "")},
        "skills": {name: str(bonus) for name, bonus in skills.items()},
        "items": [it.name if it.count is None else f"{it.name} ×{it.count}" for it in items],
        "attacks": attacks,
        "specials": specials,
        "facts": {name: text for name, text in facts.items() if text},
        "notes": stowed and f"Also has: {', '.join(stowed)}.",
    }
    imported.add(creature := Creature.model_validate({k: it for k, it in data.items() if it}))
    if stats["ac"] != sheet.stats["ac"]:
        gaps.append(f"with its magic items, its AC is {sheet.stats['ac']}")
    every = listing(unread, most=len(unread))
    for remark in filter(None, (*gaps, every and f"yours to judge, beyond its numbers: {every}")):
        imported.remark(creature.name, remark)


def _specials(sheet: Sheet) -> Iterator[str | Record]:
    """One that is switched off keeps out the class's own of that name."""
    yield from (name for name in _RACIAL if name in sheet.features)
    lacked = sheet.grants.keys() - map(_plain, sheet.features)
    for own in (sheet.grants[key] for key in sorted(lacked) if _CHOICES.fullmatch(key)):
        yield {"name": own.name, "kind": "reminder", "active": False}


def _career(sheet: Sheet, styles: list[str]) -> Record:
    """With no subclass or style named, they would get the usual ones."""
    own = {slug(each.of.subclass) for each in sheet.careers if each.has_subclass}
    others = [it for it in sheet.subclasses if not any(each in slug(it) for each in own)]
    index = sheet.board.content[CharacterClass]
    sheet.features[:0] = [*(name for name in sheet.classes if not index.exact(name)), *others]
    coins = ((number(sheet.coins.get(coin)) or 0, coin) for coin in _COINS)
    levels = ", ".join(f"{name} {level}" for name, level in sheet.classes.items())
    usual = [it for each in sheet.careers for it in each._replace(has_subclass=True).grants]
    unknown = "unknown" if any(each.subclass for each in usual) else ""
    return {
        "class": levels if len(sheet.classes) > 1 else "".join(sheet.classes),
        "level": sheet.level or None,
        "subclass": ", ".join(sheet.subclasses) or unknown,
        "style": ", ".join(styles) or ("none" if any(each.styles for each in usual) else ""),
        "money": " ".join(f"{many}{coin}" for many, coin in coins if many > 0),
    }


def _skills(sheet: Sheet, by_items: int) -> dict[str, int]:
    """Those that are not just their ability's modifier. An item that adds to checks still will."""
    found, to_all = {}, sheet.bonuses["skills"] - min(max(0, sheet.bonuses["skills"]), by_items)
    for skill in sheet.board.content[Skill].all():
        mod, times = sheet.mod(skill.ability), sheet.training.get(skill.id, 0)
        trained = max(int(times * sheet.proficiency), sheet.untrained.get(skill.ability, 0))
        total = sheet.stats.pop(skill.id, mod + trained + to_all + sheet.bonuses[skill.id])
        if total != mod:
            found[skill.id] = total
    if more := sheet.bonuses["passive"]:
        sheet.stats.setdefault("passive", 10 + found.get("perception", sheet.mod("wis")) + more)
    return found


def _numbers(sheet: Sheet, items: list[Item]) -> Record:
    to_all = sheet.bonuses["saves"] - min(max(0, sheet.bonuses["saves"]), _added_by(items, "save"))
    start = sheet.mod("dex") + sheet.untrained.get("dex", 0) + sheet.bonuses["init-bonus"]
    found = {"init-bonus": start}
    for name in SHORT:
        save = f"{name}-save"
        more = int(sheet.training.get(save, 0) * sheet.proficiency) + to_all + sheet.bonuses[save]
        found |= {save: sheet.mod(name) + more} if more else {}
    if len(minds := sheet.casts_with & {*SHORT}) == 1:
        found["spell-dc"] = 8 + sheet.proficiency + sheet.mod(*minds) + sheet.bonuses["spell-dc"]
    return sheet.stats | found | sheet.stats


def _added_by(items: list[Item], moment: str) -> int:
    own = (it for item in items for it in item.triggers if moment in it.at and it.of == "self")
    return sum(number(it.adds.get("")) or 0 for it in own if not (it.when or it.if_ or it.ask))


def _net_of(board: Board, items: list[Item], stats: Record) -> Record:
    """Less what those items will add in play, so that the totals are the export's."""
    net = {name: value for name, value in stats.items() if isinstance(value, int)}
    for name in SHORT:
        net[name] -= sum(each.modifiers.get(name, 0) for each in items)
    who = Combatant(id=0, name="", tag="", kind="pc", side="party", stats=net, items=items)
    shown = board.stats(who)
    return stats | {key: it if key in SHORT else 2 * it - shown[key] for key, it in net.items()}


def _sort_gear(sheet: Sheet, styles: list[str]) -> tuple[list[Item], list[Record], list[str]]:
    """The packs' items, attacks of their own, and the rest. In play, what is carried is in use."""
    items, attacks, stowed = dict[str, Item](), dict[str, Record](), []
    for gear in sorted(sheet.gear, key=lambda each: not each.in_use):
        item = _item_for(sheet.board, gear)
        if gear.magic and not (item and item.rarity):
            sheet.features.append(gear.name)
        if isinstance(gear, Weapon) and item:
            _as_a_monk(sheet, gear, item)
        is_worn = item and item.kind in WORN
        is_passive = item and (is_worn or item.attunement or item.modifiers or item.at_least)
        is_spare = item and is_worn and any(each.kind == item.kind for each in items.values())
        if isinstance(gear, Weapon) and not (item and _is_usual(gear, item)):
            attacks.setdefault(gear.name, _attack(sheet, gear, styles))
            has_more = item and item.rarity and (item.attunement or item.notes)
            sheet.features += [gear.name] if has_more else []
        elif not item or is_spare or (is_passive and not gear.in_use):
            stowed.append(gear.name if gear.count == 1 else f"{gear.name} ×{gear.count}")
        else:
            count = gear.count + (items[item.id].count or 1 if item.id in items else 0)
            items[item.id] = item.model_copy(update={"count": count if count > 1 else None})
    return list(items.values()), list(attacks.values()), stowed


def _as_a_monk(sheet: Sheet, weapon: Weapon, item: Item) -> None:
    """Martial arts lend a simple weapon Dexterity, and their own die."""
    level = next((it.level for it in sheet.careers if it.of.id == "monk"), 0)
    fits = "simple" in item.tags or "shortsword" in item.id
    if level and fits and not (item.range or "two-handed" in item.tags):
        die = f"1d{4 + (level + 1) // 6 * 2}"
        weapon.ability, weapon.dice = "dex", max(weapon.dice, die, key=lambda it: (len(it), it))


def _item_for(board: Board, gear: Gear) -> Item | None:
    item = known_item(board, re.sub(r"(?<=Potion of )(Healing) \((\w+)\)", r"\2 \1", gear.name))
    if item and gear.plus and not item.rarity:
        item = known_item(board, f"{item.name} +{gear.plus}")
    is_other = item and gear.kind != item.kind and (gear.kind != "gear" or item.kind in WORN)
    return None if is_other else item


def _is_usual(weapon: Weapon, item: Item) -> bool:
    """Whether the packs' weapon rolls as this one does."""
    changed = weapon.ability or weapon.to_hit or weapon.to_damage or not weapon.trained
    return not changed and (bool(item.rarity) or item.damage == weapon.dice)


def _attack(sheet: Sheet, weapon: Weapon, styles: list[str]) -> Record:
    usual = ("str", "dex") if "finesse" in weapon.tags else ("dex" if weapon.range else "str",)
    ability = max(filter(None, (*usual, weapon.ability)), key=sheet.mod)
    both = sheet.mod(ability) + weapon.plus
    aim = 2 * bool(weapon.range and "archery" in styles)
    duels = 2 * ("duelling" in styles and not weapon.range and "two-handed" not in weapon.tags)
    found = {
        "name": shortened(weapon.name),
        "ability": ability,
        "damage": f"{weapon.dice}{both + weapon.to_damage + duels:+}".removesuffix("+0"),
        "two-handed": weapon.two_handed and f"{weapon.two_handed}{both + weapon.to_damage:+}",
        "range": weapon.range,
        "tags": [tag for tag in (*weapon.tags, weapon.magic and "magical") if tag],
    }
    bonus = both + weapon.to_hit + aim + sheet.proficiency * weapon.trained
    return {key: value for key, value in found.items() if value} | {"bonus": bonus}


def _spells(sheet: Sheet) -> list[str]:
    """The SRD leaves out the wizard in `Tasha's Hideous Laughter`."""
    index, found = sheet.board.content[Spell], []
    for name in sheet.spells:
        if card := index.exact(name) or index.exact(re.sub(r"^\w+['’]s | \(.*\)$", "", name)):
            found.append(card.name)
        else:
            sheet.features.append(f"the spell {name}")
    return list(dict.fromkeys(found))
