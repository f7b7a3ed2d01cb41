"""The items of a Foundry actor as a stat block's text.

Foundry keeps an attack's numbers in fields, and its newer descriptions only refer to them. Up to
version 3 of its 5e system the fields are the item's own; from 4 they are in its activities.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gmscreen.importers.features import ACTION, BONUS, LAIR, LEGENDARY, MYTHIC, REACTION, TRAIT
from gmscreen.importers.fivebits import recharge
from gmscreen.importers.foundry_markup import COMMAND
from gmscreen.importers.markup import from_html
from gmscreen.importers.monsters import modifier, proficiency_at
from gmscreen.importers.prose.phrases import ABILITIES
from gmscreen.importers.records import Record, at_path, first, listed, mapping, number, text_of
from gmscreen.text import field_name

_PARTS = {"action": ACTION, "bonus": BONUS, "reaction": REACTION, "legendary": LEGENDARY}
_PARTS |= {"mythic": MYTHIC, "lair": LAIR}
_ATTACKS = ("mwak", "rwak", "msak", "rsak")
_PERIODS = {"day": "day", "dawn": "day", "lr": "long rest", "sr": "short rest", "round": "round"}
_RANGED = re.compile(r"r.ak|ranged|R\b")
_DC_BASE = 8


def system_of(document: Record) -> Record:
    """Before Foundry 10, `system` was `data`."""
    return mapping(first(document, "system", "data"))


def _formula_and_types(part: Any) -> tuple[str, str]:
    given = mapping(part)
    sides, types = number(given.get("denomination")), listed(given.get("types"))
    dice = f"{number(given.get('number')) or 1}d{sides}" if sides else ""
    formula = f"{dice}+{text_of(given.get('bonus'))}".strip("+")
    if isinstance(part, list):
        formula, types = text_of(part[:1]), part[1:]
    elif at_path(given, "custom.enabled"):
        formula = text_of(at_path(given, "custom.formula"))
    return formula, " or ".join(map(text_of, types))


@dataclass
class Actor:
    record: Record

    @cached_property
    def items(self) -> list["Item"]:
        return [Item(self, mapping(each)) for each in listed(self.record.get("items"))]

    @property
    def proficiency(self) -> int:
        return proficiency_at(self.get("details.cr"))

    def get(self, path: str) -> Any:
        return at_path(system_of(self.record), path)

    def modifier(self, ability: Any) -> int:
        if ability == "spellcasting":
            ability = self.get("attributes.spellcasting")
        return modifier(self.get(f"abilities.{text_of(ability)}.value"))

    def total(self, formula: Any, own_modifier: int = 0) -> str:
        """A formula with its references filled in and its plain numbers added up."""
        text = re.sub(r"\[[^\[\]]*\]|\s", "", text_of(formula)[:200])
        text = re.sub(r"@abilities\.(\w+)\.mod", lambda it: str(self.modifier(it[1])), text)
        text = re.sub(r"@(?:attributes\.)?prof", str(self.proficiency), text)
        text = re.sub(r"\++-", "-", text.replace("@mod", str(own_modifier)))
        terms = re.findall(r"[-+]?[^-+]+", text)
        plain = [term for term in terms if re.fullmatch(r"[-+]?[0-9]{1,6}", term)]
        rest, added = "".join(t for t in terms if t not in plain), sum(map(int, plain))
        return f"{rest}{added:+}".removesuffix("+0").lstrip("+") if rest else str(added)


@dataclass
class Item:
    actor: Actor
    record: Record

    @property
    def name(self) -> str:
        return text_of(self.record.get("name"))

    @property
    def kind(self) -> str:
        return text_of(self.record.get("type")).lower()

    @cached_property
    def activities(self) -> list[Record]:
        return [mapping(each) for each in mapping(self.get("activities")).values()]

    def get(self, path: str) -> Any:
        return at_path(system_of(self.record), path)

    def feature(self) -> tuple[str, Record]:
        """Its part of the stat block, and its name and text."""
        own = self.activities[0] if self.activities else system_of(self.record)
        activation = mapping(own.get("activation"))
        part = _PARTS.get(text_of(activation.get("type")), ACTION if self._to_hit() else TRAIT)
        text = COMMAND.sub(
            self._filled, text_of(self.get("description.value") or self.get("description"))
        )
        hit = self._to_hit() and f"{self._to_hit()}. Hit: {self._damage(self._activity('attack'))}."
        save = self._activity("save")
        forced = (
            f"{self._save(save)}. Failure: {self._damage(save)}."
            if save and self._damage(save)
            else ""
        )
        half = "Success: Half damage." if at_path(save, "damage.onsave") == "half" else ""
        return part, {
            "name": self.name,
            "desc": from_html(text) or hit or forced,
            "usage": self.usage,
            "fields-as-text": hit or (forced and f"{forced} {half}"),
            "legendary-cost": first(activation, "cost", "value"),
        }

    @property
    def usage(self) -> str:
        uses = mapping(self.get("uses"))
        if not uses.get("max") and self.activities:
            uses = mapping(self.activities[0].get("uses"))
        recovery = mapping(next(iter(listed(uses.get("recovery"))), None))
        period = text_of(recovery.get("period") or uses.get("per"))
        least = recovery.get("formula") if period == "recharge" else self.get("recharge.value")
        if rolled := number(least):
            return recharge(rolled)
        times = number(uses.get("max"))
        return f"{times}/{_PERIODS[period]}" if times and period in _PERIODS else ""

    def _activity(self, kind: str) -> Record:
        return next((each for each in self.activities if each.get("type") == kind), {})

    @property
    def attack(self) -> Record:
        return mapping(self._activity("attack").get("attack") or self.get("attack"))

    @property
    def _attack_kinds(self) -> str:
        """Such as `rwak`, `martialR` or `ranged spell`."""
        return text_of([self.get("actiontype"), self.get("type.value"), self.attack.get("type")])

    def _modifier(self) -> int:
        if ability := self.attack.get("ability") or self.get("ability"):
            return self.actor.modifier(ability)
        strength, dexterity = map(self.actor.modifier, ("str", "dex"))
        if re.search("sak|spell", self._attack_kinds):
            return self.actor.modifier("spellcasting")
        natural = self.activities and self.get("type.value") == "natural"
        if natural or "fin" in text_of(self.get("properties")).split(", "):
            return max(strength, dexterity)
        return dexterity if _RANGED.search(self._attack_kinds) else strength

    def _to_hit(self) -> str:
        if not self._activity("attack") and self.get("actiontype") not in _ATTACKS:
            return ""
        bonus = number(self.actor.total(self.attack.get("bonus") or self.get("attackbonus"))) or 0
        if not self.attack.get("flat"):
            bonus += self._modifier() + (number(self.get("magicalbonus")) or 0)
            bonus += self.actor.proficiency * (self.get("proficient") not in (0, False))
        reach = "Ranged" if _RANGED.search(self._attack_kinds) else "Melee"
        return f"{reach} Attack Roll: {bonus:+}"

    @property
    def damage_parts(self) -> list[tuple[str, str]]:
        """Of a weapon: each formula, with its type."""
        more = at_path(self._activity("attack"), "damage.parts") or self.get("damage.parts")
        parts = map(_formula_and_types, [self.get("damage.base"), *listed(more)])
        return [each for each in parts if each[0]]

    def _damage(self, activity: Record) -> str:
        given = at_path(activity, "damage.parts") if self.activities else self.get("damage.parts")
        parts = [self._part(each) for each in listed(given)]
        with_base = at_path(activity, "damage.includebase") is not False
        if activity.get("type") == "attack" and with_base:
            parts.insert(0, self._part(self.get("damage.base"), base=True))
        return " plus ".join(f"{each} damage" for each in parts if each)

    def _part(self, part: Any, *, base: bool = False) -> str:
        """Such as `1d6+2 fire`. A weapon's own dice gain the modifier."""
        formula, types = _formula_and_types(part)
        if base and "@mod" not in formula and re.search(r"d\d", formula):
            formula += f"+@mod+{number(self.get('magicalbonus')) or 0}"
        total = formula and self.actor.total(formula, self._modifier())
        return total and f"{total} {types}".strip()

    def _dc(self, activity: Record) -> str:
        how = text_of(at_path(activity, "save.dc.calculation"))
        if not how:
            return self.actor.total(at_path(activity, "save.dc.formula"), self._modifier())
        return str(_DC_BASE + self.actor.proficiency + self.actor.modifier(how))

    def _save(self, activity: Record) -> str:
        return f"{self._abilities(activity)} Saving Throw: DC {self._dc(activity)}"

    def _abilities(self, activity: Record) -> str:
        named = listed(at_path(activity, "save.ability"))
        return " or ".join(name.title() for name in ABILITIES if name[:3] in named)

    def _filled(self, match: re.Match[str]) -> str:
        """A command that refers to the item's own fields, as what Foundry would show."""
        command, inside = match[1], match[2]
        named = re.search(r"activity=(\w+)", inside)
        activity = mapping(named and mapping(self.get("activities")).get(field_name(named[1])))
        if command == "lookup":
            return self._looked_up(inside, activity) or match[3] or ""
        if command == "/item":
            ids = re.findall(r"\w{16}", inside)
            found = (it.name for it in self.actor.items if it.record.get("id") in ids)
            return match[3] or next(found, inside.partition(" activity=")[0])
        if re.search(r"(?<![\w=])\d|(?:formula|dc)=", inside):  # It has numbers of its own.
            return re.sub(
                r"\d*d\d+(?: ?[-+] ?[@\w.]+)*",
                lambda it: self.actor.total(it[0], self._modifier()),
                match[0],
            )
        if command == "/attack":
            return self._to_hit()
        if command == "/damage":
            dealing = (each for each in self.activities if self._damage(each))
            damage = self._damage(activity or next(dealing, {}))
            return f"Hit: {damage}" if "extended" in inside else damage.removesuffix(" damage")
        if command in ("/heal", "/healing"):
            return self._part((activity or self._activity("heal")).get("healing")).partition(" ")[0]
        if command == "/save" and (activity := activity or self._activity("save")):
            return f"[[/save {self._abilities(activity).split(' ')[0]} {self._dc(activity)}]]"
        return match[0]

    def _looked_up(self, inside: str, activity: Record) -> str:
        path = inside.split()[0].lstrip("@").lower()
        if path == "name":
            name = text_of(self.actor.record.get("name"))
            return name.lower() if "lowercase" in inside else name
        if path in ("save.dc.value", "save.dc"):
            return self._dc(activity or self._activity("save"))
        if path in ("attributes.spell.dc", "attributes.spelldc"):
            return self._dc({"save": {"dc": {"calculation": "spellcasting"}}})
        if path == "attributes.spell.attack":
            return str(self.actor.proficiency + self.actor.modifier("spellcasting"))
        if found := re.fullmatch(r"abilities\.(\w+)\.dc", path):
            return self._dc({"save": {"dc": {"calculation": found[1]}}})
        own = at_path(activity, path) or self.get(path.removeprefix("item."))
        return text_of(own or self.actor.get(path)) or ("" if "special" in path else "?")
