"""A creature as the book prints one: `Bog Eel S 3 C 1 Q 4 H 9 D 8 Mv 20 Sk Bite 2 (Damage 3)`.

This is the one reader for such a line, whether it is typed, pasted or imported.
"""

import re
from dataclasses import dataclass, field
from typing import Any

from gmscreen.content.creatures import Creature
from gmscreen.content.index import Index
from gmscreen.content.reference import Skill
from gmscreen.text import field_name

_LABELS = {
    "strong": "S|Strong",
    "clever": "C|Clever",
    "quick": "Q|Quick",
    "magic": "M|Magic",
    "health": "H|Health",
    "defence": "D|Defen[cs]e",
    "move": "Mv|Move",
    "combat": "Combat",
    "else": r"Everything\s+Else",
    "xp": "XP?",
}
_FACTS = {"cargo": "Ca|Cargo", "crew": "Cr|Crew", "passengers": "Psg|Passengers"}
_LABEL = "|".join(f"(?P<{name}>{it})" for name, it in (_LABELS | _FACTS).items())
_STAT = re.compile(
    rf"[,;\s]*(?:{_LABEL}):?\s*(?P<value>(?P<number>\d{{1,3}}(?:,\d{{3}})+|\d{{1,6}})"
    r"(?:\s*[-/]\s*\d+|\.\d+|\s*(?:lb|kg|ton)s?\b|[*+]|\s*\([^()]*\)(?:,?\s*\d+(?=\s*\())?)*"
    r"|(?<=\s)(?:special|varies)\b)",
    re.I,
)
_MARKS = "*¹²³⁴⁵⁶⁷⁸⁹"
_SK, _SP = (re.compile(rf"[,;\s]*(?:{it})\b:?\s*", re.I) for it in ("Sk|Skills", "Sp|Specials?"))
_NEXT = re.compile(r"[,;\s]*\b(?:Sp\b|Specials?:|XP?:?\s*(?:\d|varies))", re.I)
_SKILL = re.compile(
    r"(?P<comma>\s*[,;])?\s*(?P<name>[^\W\d][\w'’/-]*?(?:\s+[^\W\d][\w'’/-]*?){0,3}?)"
    rf"(?P<mark>[{_MARKS}]*)(?:\s*\((?P<kind>[^()\d]*)\))?"
    rf"(?:\s*(?P<rating>\d{{1,2}})\b(?P<mark2>[{_MARKS}]*)|(?=\s*(?:[,;(]|$)))"
    r"(?:\s*\((?P<about>[^()]*)\))?"
)
_DAMAGE = re.compile(r"\bDamage:?\s*\+?(\d*d\d+(?:[-+]\d+)?|\d+)|\+?(\d*d\d+|\d+)\s+Damage\b", re.I)
_RANGE = re.compile(r"\bRange:?\s*(\d+)m?\b", re.I)
_POISON = re.compile(r"\+?\s*poison\b", re.I)
_GRIPS = re.compile(r"pincer|tentacle|tendril|coil|claw|leg", re.I)
_BODY = re.compile(r"\b(?:bite|claws?|kick|sting|gore|tentacles?|pincers?|spit|swallow)\b", re.I)
_BREATH, _HURLED = re.compile(r"\bbreath", re.I), re.compile(r"\b(?:spit|throw)", re.I)
_PILOTED = re.compile(r"boat|ship|cruiser|yacht|submarine|plane|\bjet\b|copter|saucer|rocket", re.I)
_ABILITIES = ("strong", "clever", "quick")
_BREATH_METRES = 3  # for each point of its rating

Data = dict[str, Any]


@dataclass
class StatLine:
    """Reads from the first stat on. What follows the last one is left in `rest`."""

    rest: str
    known: Index[Skill]
    stats: dict[str, str] = field(default_factory=dict)
    skills: dict[str, str] = field(default_factory=dict)
    facts: dict[str, str] = field(default_factory=dict)
    attacks: list[Data] = field(default_factory=list)
    specials: list[Data] = field(default_factory=list)
    huge: bool = False
    guesses: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._read_stats()
        first = _SKILL.match(self.rest)
        if self._take(_SK) or (first and _DAMAGE.search(first["about"] or "")):
            self._read_skills()
        if self._take(_SP):
            self._read_specials()
        self._read_stats()
        self.rest = self.rest.lstrip(" ,.;")

    def creature(self, name: str, notes: str = "") -> Creature:
        data: Data = {"name": name, "notes": notes, "scale": "huge" if self.huge else None}
        if "combat" in self.stats:
            data["kind"] = "mooks"
        elif "clever" not in self.stats and self.facts.keys() & _FACTS.keys():
            self.stats["handling"] = "pilot" if _PILOTED.search(name) else "drive"
            self.guesses.append(f"Its skill is taken to be {self.stats['handling'].title()}")
            data["kind"] = "vehicle"
        if "combat" not in self.stats:
            unprinted = (it for it in ("health", "defence") if it not in self.stats)
            self.guesses += (f"No {it.title()} is given, so it is worked out" for it in unprinted)
        parts = ("stats", "skills", "facts", "attacks", "specials")
        return Creature.model_validate(data | {each: getattr(self, each) for each in parts})

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.rest):
            self.rest = self.rest[found.end() :]
        return found

    def _read_stats(self) -> None:
        """Whatever is printed beside a number goes on the card."""
        while stat := self._take(_STAT):
            name = next(each for each in (*_LABELS, *_FACTS) if stat[each])
            value = " ".join(stat["value"].split())
            if name in self.stats or (name in _LABELS and re.search(r"\),? \d", value)):
                self.guesses.append(f"{name.title()} is given twice, and the first is taken")
            if name in _LABELS and stat["number"]:
                self.stats.setdefault(name, stat["number"].replace(",", ""))
            if name in _FACTS or value != stat["number"]:
                self.facts[name] = value

    def _section(self) -> tuple[str, bool]:
        """The list that comes next, and whether a label ends it. If not, prose may follow."""
        end = _NEXT.search(self.rest)
        own = self.rest[: end.start()] if end else ""
        if end and not re.search(r"[.!?](?:\s|$)", own):
            return own, True
        return self.rest, False

    def _read_skills(self) -> None:
        text, bounded = self._section()
        at = 0
        while not _STAT.match(text, at) and (found := _SKILL.match(text, at)):
            sure = bounded or not at or found["comma"] or found["about"]
            name = " ".join(found["name"].split())
            plain = found["rating"] or found["about"] or self.known.exact(name) or _BODY.match(name)
            if not (plain and (sure or (found["rating"] and self.known.exact(name)))):
                break
            self._add_skill(name, found)
            at = found.end()
        if _STAT.match(text, at):
            self.rest = self.rest[at:]
            self._read_stats()
            return
        unread = text[at:] if bounded else "" if at else re.split(r"(?<=\.)\s|\n", text)[0]
        if words := " ".join(unread.strip(" ,;.\n").split()):
            self.facts["skills"] = words
            self.guesses.append("Some of its skills were not understood, and only show on its card")
        self.rest = self.rest[at + len(unread) :]

    def _add_skill(self, name: str, found: re.Match[str]) -> None:
        rating, about, kind = found["rating"] or "0", found["about"] or "", found["kind"] or ""
        marked = found["mark"] or found["mark2"]
        choices = [it for each in re.split(r" or |/", name) if (it := self.known.get(each))]
        if not found["rating"]:
            self.guesses.append(f"{name} has no rating, so it is 0")
        if not (choices or _DAMAGE.search(about) or _BODY.search(name) or _BREATH.search(name)):
            self.skills[field_name(name)] = rating
            self.guesses.append(f"{name} is taken as a new skill, and no attack")
            self.facts |= {name: kind or about} if kind or about else {}
        elif not choices:
            attack = self._add_attack(name, about, bonus=int(rating))
            attack |= {"ability": kind.lower()} if kind.lower() in _ABILITIES else {}
            if marked:
                attack["unread"] = "See its footnote."
        else:
            speciality = "" if kind.lower() in _ABILITIES else kind.partition("/")[0]
            self.skills |= {field_name(f"{each.id} {speciality}"): rating for each in choices}
            note = marked and re.search(rf"(?<!\S){re.escape(marked)}[^*.]*", self.rest)
            if _DAMAGE.search(about):
                for each in about.split(",") if _DAMAGE.findall(about)[1:] else [about]:
                    weapon = _POISON.sub("", _RANGE.sub("", _DAMAGE.sub("", each))).strip(" ,")
                    self._add_attack(natural(weapon) or name, each, skill=choices[0].id)[
                        "unread"
                    ] = ""
            elif note and (damage := _DAMAGE.search(note[0])):
                self._add_attack(name, damage[0], skill=choices[0].id)
            elif about or "/" in kind:
                self.facts[name] = about or kind

    def _add_attack(self, name: str, about: str, **attack: Any) -> Data:
        damage, reach = _DAMAGE.search(about), _RANGE.search(about)
        rest, poison = _POISON.subn("", _RANGE.sub("", _DAMAGE.sub("", about)))
        rest, area = re.subn(r"(?i)\bto all in (?:its )?path\b", "", rest)
        attack |= {"name": name[0].upper() + name[1:], "area": bool(area)}
        attack["aliases"] = name.split("/") if "/" in name else []
        attack["damage"] = damage and (damage[1] or damage[2])
        attack["unread"] = " ".join(rest.strip(" ,;–-\n").split())
        attack |= {"range": int(reach[1])} if reach else {}
        attack |= {"poison": "d6"} if poison else {}
        if name.lower() == "swallow":
            attack["swallow"] = "d6"
        elif not damage:
            attack["damage"] = "0"
            self.guesses.append(f"{name} has no Damage, so it deals only the margin")
        if "bonus" in attack and (_BREATH.search(name) or _HURLED.search(name)):
            attack["ability"] = "quick"
        if "bonus" in attack and _BREATH.search(name):
            attack = {"range": _BREATH_METRES * attack["bonus"] or None} | attack | {"area": True}
        self.attacks.append(attack)
        return attack

    def _read_specials(self) -> None:
        text, bounded = self._section()
        text = text if bounded else re.split(r"(?<=\.)\s|\n", text)[0]
        self.rest = self.rest[len(text) :]
        parts = re.split(rf"(?:[,;](?!\s*(?:Damage|Range) \d)|[{_MARKS}]+)(?![^()]*\))", text)
        for part in filter(None, (" ".join(each.split()).strip(".") for each in parts)):
            self._add_special(part)

    def _add_special(self, text: str) -> None:
        word = text.lower()
        harmful = [each for each in self.attacks if each["damage"]]
        if word == "huge":
            self.huge = True
        elif word in ("grip", "constrict", "grip/constrict") and harmful:
            limb = next((it for it in harmful if _GRIPS.search(it["name"])), harmful[0])
            limb["grip"] = limb["damage"]
            if harmful[1:]:
                self.guesses.append(f"Grip is taken to go with {limb['name']}")
        elif word == "poison" and harmful:
            for each in () if any("poison" in it for it in harmful) else harmful:
                each["poison"] = "d6"
        elif word == "swallow":
            if not any("swallow" in each for each in self.attacks):
                self._add_attack(text, "", bonus=0)
        elif _DAMAGE.search(text) and (name := re.split(r"(?i)\(|\b(?:Range|Damage)\b", text)[0]):
            skill = "shooting" if re.search(r"(?i)\brange", text) else "bruiser"
            self._add_attack(name.strip(" ,"), re.sub("[()]", "", text[len(name) :]), skill=skill)
        else:
            name = text if len(text) < 40 else "Special"
            notes = "" if name == text else text
            self.specials.append({"kind": "reminder", "name": name, "notes": notes, "judge": True})


def natural(name: str) -> str:
    """`Eel, Giant` is a Giant Eel."""
    kind, *rest = (each.strip() for each in name.strip(" ,:–—-").split(","))
    return f"{rest[0][:1].upper()}{rest[0][1:]} {kind}" if len(rest) == 1 else name.strip(" ,:–—-")
