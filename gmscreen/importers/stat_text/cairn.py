"""Cairn's stat lines: `4 HP, 1 Armor, 8 STR, 14 DEX, 8 WIL, bite (d8) or claws (d6+d6)`."""

import re
from collections.abc import Sequence

from gmscreen.content.creatures import Creature
from gmscreen.errors import Refusal
from gmscreen.importers.line_wrapping import run_on
from gmscreen.importers.prose.phrases import Fields, filled
from gmscreen.importers.result import ImportResult, shortened
from gmscreen.importers.rolls import plain_dice
from gmscreen.importers.stat_text.abilities import title_in
from gmscreen.importers.stat_text.attack_lines import split_outside_brackets
from gmscreen.importers.stat_text.headers import Header
from gmscreen.importers.stat_text.lines import Line

CAIRN = "cairn"
_STATS = {"hp": "hp", "hi": "hp", "ar": "armour", "st": "str", "de": "dex", "wi": "wil"}
_SCORES, _USUAL_SCORE = ("str", "dex", "wil"), 10
_LABEL = r"HP|Hit Protection|Armou?r|STR|DEX|WILL?"
_STAT = re.compile(
    rf"(?:(?P<before>\d{{1,4}}|[~∞?]) ?(?P<first>{_LABEL})\b"
    rf"|(?P<second>{_LABEL}):? ?(?P<after>\d{{1,4}})\b)"
    r"(?: ?\((?P<note>[^()]*)\)| (?P<each>each|per \w+)\b)?[ ,;.|]*",
    re.I,
)
_FIRST_STAT = re.compile(rf"(?<![\w/+-]){_STAT.pattern}", re.I)
_OTHER_GAME = re.compile(r"\b(?:AC|HD|CON|WIS|Armou?r Class)\b")
_BETWEEN = re.compile(
    r"[,;.] ?(?:or |and )?|(?:(?<=\))|(?<=blast)) (?:or|and) | (?:or|and) (?=\d?d\d)"
)
_ATTACK = re.compile(
    r"(?P<name>[^()]*?) ?\((?P<lead>[^()]*?)"
    r"\b(?P<dice>\d?d\d+(?: ?\+ ?\d?d\d+)*(?: ?\+ ?\d+\b)?)(?P<rest>[^()]*)\)(?P<after>.*)"
)
_BARE_ATTACK = re.compile(
    r"(?P<lead>)(?P<dice>\d?d\d+(?:\+\d?d\d+)*) (?P<name>[\w' -]+?)(?P<rest>(?: blast)?)(?P<after>)"
)
_PLAIN = re.compile(r"\b(?:blast|bulky|damage)\b", re.I)
_PIERCES = re.compile(r"(?:^|(?<=[,;] ))ignor(?:es?|ing) armou?r(?=$|[,;])", re.I)
_ATTACKS_LABEL = re.compile(r"^Attacks?: ")
_UNFINISHED = re.compile(r"(?:,| or| and|, \d+)$")
_MOST_LINES, _NEAR = 8, 100
_DETACHMENT = re.compile(r"\bdetachment\b", re.I)


def cairn_header_at(lines: Sequence[Line], start: int) -> Header | None:
    """Its fields are the stats, and under CAIRN the rest of the line."""
    line = lines[start]
    first = None if line.level else _FIRST_STAT.search(line.text, 0, 200)
    if not first or _OTHER_GAME.search(line.text):
        return None
    header, text = Header(start, start + 1, line.text[: first.start()]), line.text[first.start() :]
    for more in lines[start + 1 : start + _MOST_LINES]:
        if not _continues(text, more):
            break
        text, header.end = run_on(text, more.text), header.end + 1
    fields, at = header.fields, 0
    while (stat := _STAT.match(text, at)) and _key(stat) not in fields:
        fields[_key(stat)], at = stat["before"] or stat["after"], stat.end()
        if note := stat["note"] or stat["each"]:
            fields[f"{_key(stat)}-note"] = note
    rest = _ATTACKS_LABEL.sub("", text[at:])
    fields[CAIRN] = rest.rpartition(")")[0] if rest.count(")") > rest.count("(") else rest
    # Without WIL, `heals 3 HP, 2 STR` in a sentence must not pass for a creature.
    named = not header.before or header.before.rstrip().endswith((*":(-–—,", line.lead or ":"))
    fights = not fields.keys().isdisjoint(("armour", *_SCORES)) or _ATTACK.match(rest)
    known = "wil" in fields or (first["before"] and named and fights)
    alone = first["before"] and not (header.before or rest) and start and lines[start - 1].level
    known = known or (alone and _among_others(lines, start))
    return header if "hp" in fields and known else None


def _among_others(lines: Sequence[Line], start: int) -> bool:
    """`4 HP` alone under a heading is a creature only on a page of Cairn's."""
    near = lines[max(0, start - _NEAR) : start + _NEAR]
    return any(re.search(r"\d WIL\b", line.text) for line in near)


def _continues(text: str, more: Line) -> bool:
    """Whether a line is the rest of one that was wrapped, or gives the next stat."""
    only_stats, stat = not _STAT.sub("", text), _STAT.match(more.text)
    new_stat = stat and _key(stat) not in map(_key, _STAT.finditer(text))
    if more.level or (only_stats and (new_stat or _ATTACKS_LABEL.match(more.text))):
        return not more.level
    wrapped = _UNFINISHED.search(text) or text.count("(") > text.count(")")
    mid_name = not only_stats and text[-1].isalpha() and more.text[0].islower()
    attacks = more.text.startswith(("(", "or ")) or (only_stats and _ATTACK.fullmatch(more.text))
    return not (more.apart or more.bullet) and bool(wrapped or mid_name or attacks)


def add_cairn_creature(
    imported: ImportResult, name: str, fields: dict[str, str], body: Sequence[Line], notes: str
) -> None:
    if not fields["hp"].isdigit():
        raise Refusal(f"its hit protection, {fields['hp']!r}, is no number")
    stats = {"hp": fields["hp"], "armour": fields.get("armour", 0)}
    stats |= {score: fields.get(score, _USUAL_SCORE) for score in _SCORES}
    attacks, others = attacks_in(_DETACHMENT.sub("", fields[CAIRN]).replace("()", ""))
    specials, paragraphs = _specials(body)
    facts = {key.removesuffix("-note"): it for key, it in fields.items() if key.endswith("-note")}
    data = {
        "name": shortened(name),
        "kind": "mooks" if _DETACHMENT.search(fields[CAIRN]) else None,
        "stats": stats,
        "attacks": attacks,
        "specials": specials,
        "facts": filled(facts | {"also": ", ".join(others)}),
        "notes": "\n".join(filter(None, (notes, *paragraphs))),
    }
    imported.add(creature := Creature.model_validate(filled(data)), CAIRN)
    if not attacks:
        imported.lacks(creature.name, "No attacks found")
    if not fields.keys() >= set(_SCORES):
        imported.lacks(creature.name, f"A score that is not given is {_USUAL_SCORE}")


def _key(stat: re.Match[str]) -> str:
    return _STATS[(stat["first"] or stat["second"])[:2].lower()]


def attacks_in(text: str) -> tuple[list[Fields], list[str]]:
    """The attacks of a list such as `bite (d8) or a net`, and its other items."""
    attacks: list[Fields] = []
    others = []
    for part in split_outside_brackets(text[:1000], _BETWEEN):
        if attack := _attack(part, [each["name"] for each in attacks]):
            attacks.append(attack)
        elif attacks and part.lower() == "blast":
            attacks[-1]["area"] = True
        else:
            others.append(part)
    return attacks, others


def _attack(text: str, taken: list[str]) -> Fields | None:
    found = _ATTACK.fullmatch(text) or _BARE_ATTACK.fullmatch(text)
    # In `a potion (heals d6)`, the die is no damage.
    if not found or _PLAIN.sub("", found["lead"]).strip(" ,") or not plain_dice(found["dice"]):
        return None
    name = shortened(found["name"][:1].upper() + found["name"][1:], 60) or "Attack"
    unread = _PLAIN.sub("", f"{found['rest']} {found['after']}").strip(" ,;")
    unread, pierces = _PIERCES.subn("", unread)
    unread = unread.strip(" ,;")
    return filled(
        {
            "name": f"{name} {taken.count(name) + 1}" if name in taken else name,
            "damage": damage_of(found["dice"]),
            "area": "blast" in text[found.end("name") :].lower(),
            "tags": ["ignores armour"] if pierces else [],
            "unread": unread,
            "notes": text if unread else "",
        }
    )


def damage_of(printed: str) -> str:
    """`d6+d6` is two weapons at once, and the higher die counts."""
    dice = [plain_dice(each) or each.strip() for each in printed.split("+")]
    if len(dice) == 1 or not all(each.startswith("d") for each in dice):
        return "+".join(dice)
    return f"{len(dice)}{dice[0]}kh1" if len(set(dice)) == 1 else f"max({','.join(dice)})"


def _specials(body: Sequence[Line]) -> tuple[list[Fields], list[str]]:
    """Each named point, such as `Critical Damage`, is a reminder. The others are its notes."""
    points: list[tuple[str, str]] = []
    for line in body:
        title = title_in(line)
        if title and (line.lead or title.stop == ":") and (title.stop or not line.bullet):
            points.append((title.name, title.rest))
        elif points and not line.bullet and not (line.apart and points[-1][1]):
            points[-1] = points[-1][0], run_on(points[-1][1], line.text)
        else:
            points.append(("", line.text))
    named = [
        {"kind": "reminder", "name": shortened(it), "notes": text} for it, text in points if it
    ]
    return named, [text for name, text in points if not name]
