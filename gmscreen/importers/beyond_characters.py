"""D&D Beyond's characters. The file holds no totals, only the modifiers that they come from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from gmscreen.content.reference import Skill
from gmscreen.importers.character_sheets import NEWER_RULES, PREPARERS, Gear, Sheet, Weapon
from gmscreen.importers.records import Record, at_path, listed, mapping, number, text_of
from gmscreen.rules.core.contract import Board
from gmscreen.rules.d20.content import ABILITIES, Affliction, numbers
from gmscreen.text import slug

FORMAT = "D&D Beyond character"
_ABILITY = dict(enumerate(ABILITIES, 1))
_SKILLS = (  # by id, from 2
    "athletics acrobatics sleight-of-hand stealth arcana history investigation nature religion "
    "animal-handling insight medicine perception survival deception intimidation performance "
    "persuasion"
)
_SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")
_MOVES = {"walk": "walk", "burrow": "burrow", "climb": "climb", "fly": "fly", "swim": "swimm"}
_TRAINING = {"half-proficiency": 0.5, "proficiency": 1, "expertise": 2}  # its levels 2, 3 and 4
_LIGHT, _MEDIUM, _HEAVY, _SHIELD = 1, 2, 3, 4
_BOOKS_OF_2024 = {145, 148}
_NO_PROVISO = r"(?i)|.*(already h|maximum|this trait|proficiency in|heavy armor).*"
_OF_NO_WEIGHT = ("language", "size", "proficiency")  # such as with a flute


class Modifier(NamedTuple):
    source: str
    type: str
    of: str
    value: int  # with the modifier of `ability` still to add
    ability: str
    levels: int  # of the class that gives it, or else all


def recognises(record: Record) -> bool:
    return "basehitpoints" in record and "stats" in record


def _each(record: Record, path: str) -> list[Record]:
    return [mapping(each) for each in listed(at_path(record, path))]


def _name(record: Record, key: str = "definition") -> str:
    return text_of(at_path(record, f"{key}.name"))


def _by_ability(record: Record, key: str) -> dict[str, int]:
    pairs = ((number(it.get("id")) or 0, number(it.get("value"))) for it in _each(record, key))
    return {_ABILITY[id]: value for id, value in pairs if id in _ABILITY and value}


def _is_in_use(item: Record) -> bool:
    own = mapping(item.get("definition"))
    held = item.get("equipped") or own.get("canequip") is False
    return bool(held and (item.get("isattuned") or not own.get("canattune")))


def read(board: Board, record: Record) -> Sheet:
    classes = sorted(_each(record, "classes"), key=lambda it: not it.get("isstartingclass"))
    levels = {_name(each): number(each.get("level")) or 0 for each in classes}
    subclasses = [name for each in classes if (name := _name(each, "subclassdefinition"))]
    sheet = Sheet(board, text_of(record.get("name")), levels, subclasses)
    _Character(record, sheet).fill()
    return sheet


@dataclass
class _Character:
    record: Record
    sheet: Sheet

    def fill(self) -> None:
        record, sheet = self.record, self.sheet
        self.values = _each(record, "charactervalues")  # what the player has typed over
        self.worn = [it for it in _each(record, "inventory") if _is_in_use(it)]
        self.every = list(self._modifiers())
        self.left = {it for it in self.every if it.type not in _OF_NO_WEIGHT}
        sheet.stats["race"] = text_of(at_path(record, "race.fullname"))
        sheet.stats["xp"], sheet.coins = record.get("currentxp"), mapping(record.get("currencies"))
        self._scores()
        self._rolls()
        self._body()
        sheet.gear = [self._gear(each) for each in _each(record, "inventory")]
        sheet.gear += [Gear(text_of(it.get("name"))) for it in _each(record, "customitems")]
        self._spells()
        gear = {each.name for each in sheet.gear}  # It is named if the packs lack it.
        sheet.features += (
            it.source for it in self.every if it in self.left and it.source not in gear
        )
        sheet.features += (text_of(it.get("name")) for it in _each(record, "customactions"))
        if record.get("customdefenseadjustments"):
            sheet.features.append("custom defences")

    def _sources(self) -> Iterator[tuple[str, Record, Record]]:
        """Each feature that the character has, with its group and any class that gives it."""
        record = self.record
        replaced = [
            it.get("affectedclassfeatureid") for it in _each(record, "optionalclassfeatures")
        ]
        for career in _each(record, "classes"):
            for each in _each(career, "classfeatures"):
                own = mapping(each.get("definition"))
                is_due = (number(own.get("requiredlevel")) or 0) <= (
                    number(career.get("level")) or 0
                )
                yield "class" if is_due and own.get("id", 0) not in replaced else "", own, career
        paths = {"race": "race.racialtraits", "feat": "feats"}
        for group, path in (*paths.items(), *((it, f"options.{it}") for it in ("class", *paths))):
            yield from ((group, mapping(it.get("definition")), {}) for it in _each(record, path))

    def _modifiers(self) -> Iterator[Modifier]:
        """Those in force. One with a proviso, such as `while raging`, is only named."""
        sheet, sources, given = self.sheet, dict[str, tuple[str | None, Record]](), []
        for group, own, career in self._sources():
            name = text_of(own.get("name"))
            sources[text_of(own.get("id"))] = (name if group else None, career)
            is_due = group and (number(own.get("requiredlevel")) or 0) <= sheet.level
            sheet.features += [name] if is_due and not own.get("hideinsheet") else []
        feats = _each(self.record, "background.definition.grantedfeats")
        has_new_origin = any("Ability Score" in text_of(each.get("name")) for each in feats)
        for group in ("race", "class", "background", "feat"):
            for each in _each(self.record, f"modifiers.{group}"):
                giver, career = sources.get(text_of(each.get("componentid")) or "?", ("", {}))
                is_barred = each.get("availabletomulticlass") is False
                is_barred &= career.get("isstartingclass") is False
                is_old = has_new_origin and group == "race" and "-score" in str(each.get("subtype"))
                given += [] if giver is None or is_barred or is_old else [(giver, career, each)]
        for item in self.worn:
            if not at_path(item, "definition.isconsumable"):
                given += (
                    (_name(item), {}, it) for it in _each(item, "definition.grantedmodifiers")
                )
        for name, career, each in given:
            kind, of = text_of(each.get("type")), text_of(each.get("subtype"))
            source = name or f"{kind} {of}".replace("-", " ")
            is_on = re.fullmatch(_NO_PROVISO, text_of(each.get("restriction")))
            if not is_on or each.get("dice") or name.startswith("Activate"):
                yield Modifier(source, "", of, 0, "", 0)
            elif kind != "bonus" or not sheet.acts_by_itself(name):
                value = number(each.get("value")) or 0
                value += sheet.proficiency * (1 in listed(each.get("bonustypes")))
                ability = _ABILITY.get(number(each.get("statid")) or 0, "")
                yield Modifier(
                    source, kind, of, value, ability, number(career.get("level")) or sheet.level
                )

    def _take(self, kind: str, *names: str) -> list[Modifier]:
        found = [each for each in self.every if each.type == kind and each.of in names]
        self.left -= {*found}
        return found

    def _amounts(self, kind: str, *names: str) -> list[int]:
        return [it.value + self.sheet.mod(it.ability) for it in self._take(kind, *names)]

    def _bonus(self, *names: str) -> int:
        return sum(self._amounts("bonus", *names))

    def _typed(self, kind: int, id: Any = None) -> int | None:
        own = (it for it in self.values if it.get("typeid") == kind)
        found = next(
            (it.get("value") for it in own if id is None or text_of(it.get("valueid")) == str(id)),
            None,
        )
        return 1 if found is True else number(found)

    def _typed_sum(self, id: Any, *kinds: int) -> int:
        return sum(self._typed(kind, id) or 0 for kind in kinds)

    def _scores(self) -> None:
        more, fixed = (_by_ability(self.record, it) for it in ("bonusstats", "overridestats"))
        caps = self._take("bonus", "ability-score-maximum")
        for name, score in _by_ability(self.record, "stats").items():
            key = f"{ABILITIES[name].lower()}-score"
            most = max(score, 20 + sum(each.value for each in caps if each.ability == name))
            score = min(most, score + sum(it.value for it in self._take("bonus", key)))
            least = [each.value for each in self._take("set", key)]
            self.sheet.stats[name] = fixed.get(name) or max([score + more.get(name, 0), *least])

    def _rolls(self) -> None:
        sheet = self.sheet
        ids = {name: id for id, name in enumerate(_SKILLS.split(), 2)}
        rolls = [(it.id, it.id, ids.get(it.id, 0), 23) for it in sheet.board.content[Skill].all()]
        for id, name in _ABILITY.items():
            word = ABILITIES[name].lower()
            rolls.append((f"{name}-save", f"{word}-saving-throws", id, 38))
            halves = {"half-proficiency": 0, "half-proficiency-round-up": 1}
            own = (
                up
                for it, up in halves.items()
                if self._take(it, "ability-checks", f"{word}-ability-checks")
            )
            sheet.untrained[name] = max(
                ((sheet.proficiency + up) // 2 for up in list(own)), default=0
            )
        # Four kinds of typed value follow each other: the total, two bonuses, and the training.
        for ours, theirs, id, first in rolls:
            names = (theirs, "saving-throws") if ours != theirs else (theirs,)
            times = [0, *(n for kind, n in _TRAINING.items() if self._take(kind, *names))]
            typed = dict(enumerate((0, *_TRAINING.values()), 1)).get(
                self._typed(first + 3, id) or 0
            )
            sheet.training[ours] = max(times) if typed is None else typed
            sheet.bonuses[ours] = self._bonus(theirs) + self._typed_sum(id, first + 1, first + 2)
            if (total := self._typed(first, id)) is not None:
                sheet.stats[ours] = total
        for kind in ("half-proficiency", "half-proficiency-round-up"):
            self._take(kind, "initiative")  # It is a check of Dexterity.
        sheet.bonuses["saves"] = self._bonus("saving-throws")
        sheet.bonuses["skills"] = self._bonus("ability-checks")
        sheet.bonuses["init-bonus"] = self._bonus("initiative")
        sheet.bonuses["passive"] = self._bonus("passive-perception")
        casters = (f"{slug(name)}-spell-save-dc" for name in sheet.classes)
        sheet.bonuses["spell-dc"] = self._bonus("spell-save-dc", *casters)
        sheet.stats |= {"passive": passive} if (passive := self._typed(5)) else {}

    def _body(self) -> None:
        record, sheet = self.record, self.sheet
        gains = sum(it.value * it.levels for it in self._take("bonus", "hit-points-per-level"))
        gains += sheet.mod("con") * sheet.level + (number(record.get("bonushitpoints")) or 0)
        base = number(record.get("basehitpoints"))
        sheet.stats["hp"] = (
            number(record.get("overridehitpoints")) or (base and max(1, base + gains)) or None
        )
        suits = [mapping(it.get("definition")) for it in self.worn]
        suits = [it for it in suits if number(it.get("armorclass"))]
        kinds = {number(each.get("armortypeid")) or 0 for each in suits}
        sheet.stats["ac"] = self._armour_class(suits, kinds)
        sheet.facts["speed"] = self._speed(kinds)
        typed = {
            number(it.get("senseid")): it.get("distance") for it in _each(record, "customsenses")
        }
        senses = {
            name: number(typed.get(id))
            or max([0, *self._amounts("set-base", name)]) + sum(self._amounts("sense", name))
            for id, name in enumerate(_SENSES, 1)
        }
        sheet.facts["senses"] = ", ".join(f"{it} {far} ft." for it, far in senses.items() if far)
        types, conditions = (
            numbers(sheet.board).damage_types,
            sheet.board.content[Affliction].cards.values(),
        )
        for fact, kind in (
            ("resistances", "resistance"),
            ("immunities", "immunity"),
            ("vulnerabilities", "vulnerability"),
        ):
            sheet.facts[fact] = _joined(self._take(kind, *types))
        sheet.facts["condition-immunities"] = _joined(
            self._take("immunity", *(key for it in conditions for key in it.keys))
        )
        sheet.facts["languages"] = _joined([it for it in self.every if it.type == "language"])

    def _armour_class(self, suits: list[Record], kinds: set[int]) -> int:
        dex, is_armoured = self.sheet.mod("dex"), bool(kinds - {_SHIELD})
        most = max([2, *self._amounts("set", "ac-max-dex-armored-modifier")])
        adds = {_LIGHT: dex, _MEDIUM: min(dex, most), _HEAVY: 0}
        worth = [(number(it.get("armortypeid")), number(it.get("armorclass")) or 0) for it in suits]
        shield = max([0, *(ac for kind, ac in worth if kind == _SHIELD)])
        capped = min([dex, *self._amounts("set", "ac-max-dex-modifier")])
        capped = 0 if self._take("ignore", "unarmored-dex-ac-bonus") else capped
        own = self._take("set", "unarmored-armor-class")
        own = [it for it in own if not (shield and it.ability == "wis")]  # A monk's needs none.
        bare = max([10 + dex, *(10 + capped + it.value + self.sheet.mod(it.ability) for it in own)])
        bare += self._bonus("unarmored-armor-class") * (not shield)
        worn = max([0, *(ac + adds.get(kind or 0, dex) for kind, ac in worth if kind != _SHIELD)])
        worn += self._bonus("armored-armor-class")
        base = self._typed(4) or (worn if is_armoured else bare)
        more = shield + self._bonus("armor-class") + self._typed_sum(None, 2, 3)
        return self._typed(1) or base + more

    def _speed(self, kinds: set[int]) -> str:
        usual = mapping(at_path(self.record, "race.weightspeeds.normal"))
        hasty = self._take("bonus", "speed", "speed-walking")
        more = sum(it.value for it in hasty if _HEAVY not in kinds or it.source != "Fast Movement")
        more += self._bonus("unarmored-movement") * (not kinds)
        typed = {
            number(it.get("movementid")): it.get("distance")
            for it in _each(self.record, "customspeeds")
        }
        speeds: dict[str, int] = {}
        for id, (name, stem) in enumerate(_MOVES.items(), 1):
            innate = self._amounts("set", f"innate-speed-{stem}ing")
            far = max(
                [number(usual.get(name)) or 0, *(it or speeds.get("walk", 0) for it in innate)]
            )
            speeds[name] = number(typed.get(id)) or (far and far + more * (name == "walk"))
        return ", ".join(
            f"{it} {far} ft.".removeprefix("walk ") for it, far in speeds.items() if far
        )

    def _gear(self, item: Record) -> Gear:
        own, id = mapping(item.get("definition")), item.get("id", 0)
        granted = _each(own, "grantedmodifiers")
        plus = sum(number(it.get("value")) or 0 for it in granted if it.get("subtype") == "magic")
        suit = number(own.get("armorclass")) and number(own.get("armortypeid"))
        kind = "shield" if suit == _SHIELD else "armour" if suit else "gear"
        count, magic = max(1, number(item.get("quantity")) or 1), bool(own.get("magic"))
        if not (dice := text_of(at_path(own, "damage.dicestring"))):
            return Gear(_name(item), kind, count, _is_in_use(item), magic)
        traits = {slug(text_of(it.get("name"))): it.get("notes") for it in _each(own, "properties")}
        skilled = {each.of for each in self.every if each.type == "proficiency"}
        group = "simple-weapons" if own.get("categoryid") == 1 else "martial-weapons"
        is_trained = {group, slug(text_of(own.get("type")))} & skilled or not skilled
        if self._typed(11, id) or self._typed(13, id):
            self.sheet.features.append(f"{_name(item)} as customised")
        return Weapon(
            *(_name(item), "weapon", count, _is_in_use(item), magic, plus, dice),
            two_handed=text_of(traits.get("versatile")),
            tags=[
                text_of(own.get("damagetype")).lower(),
                *(it for it in traits if it != "versatile"),
            ],
            range=number(own.get("range")) if own.get("attacktype") == 2 else None,
            ability="cha" if self._typed(29, id) else "",
            trained=bool(is_trained or self._typed_sum(id, 17, 28)),
            to_hit=self._typed_sum(id, 12),
            to_damage=self._typed_sum(id, 10),
        )

    def _spells(self) -> None:
        sheet, lists = self.sheet, _each(self.record, "classspells")
        for career in _each(self.record, "classes"):
            for part in (mapping(career.get(it)) for it in ("definition", "subclassdefinition")):
                if part.get("cancastspells"):
                    sheet.casts_with.add(
                        _ABILITY.get(number(part.get("spellcastingabilityid")) or 0, "")
                    )
            books = {number(it.get("sourceid")) for it in _each(career, "definition.sources")}
            sheet.features += [NEWER_RULES] if books & _BOOKS_OF_2024 else []
            own = (it for it in lists if it.get("characterclassid") == career.get("id"))
            for each in (each for it in own for each in _each(it, "spells")):
                is_ready = each.get("prepared") or each.get("alwaysprepared")
                is_known = slug(_name(career)) not in PREPARERS
                if is_ready or is_known or not at_path(each, "definition.level"):
                    sheet.spells.append(_name(each))
        for each in (
            it
            for group in ("race", "class", "feat")
            for it in _each(self.record, f"spells.{group}")
        ):
            if each.get("usesspellslot") or not at_path(each, "definition.level"):
                sheet.spells.append(_name(each))
            else:
                sheet.features.append(f"{_name(each)} without a slot")


def _joined(modifiers: list[Modifier]) -> str:
    return ", ".join(dict.fromkeys(each.of.replace("-", " ") for each in modifiers))
