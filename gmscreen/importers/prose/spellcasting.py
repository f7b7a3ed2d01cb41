"""Reads which spells a creature casts, how often, and with what numbers."""

import re
from collections.abc import Iterator

from gmscreen.importers.prose.phrases import (
    ABILITIES,
    Fields,
    filled,
    joined,
    pattern,
    sentences,
    tidied,
)
from gmscreen.text import slug

_ORDINAL = r"(?:st|nd|rd|th)"
_HEADING = pattern(
    r"(?:(?P<cantrips>cantrips?(?: \(at[- ]will\))?)|(?P<free>at[- ]will|constant)"
    r"|(?P<uses>[1-9]\d?)e? ?/ ?(?:day|(?:\w+ )?rest)(?P<each> each)?"
    rf"|(?:[1-9]{_ORDINAL} ?- ?)?(?P<level>[1-9]){_ORDINAL}[- ]level ?"
    rf"\((?:(?P<slots>[1-9])(?: [1-9]{_ORDINAL}[- ]level)? slots?|at[- ]will)\)) ?:"
)
_NAMES = "|".join(ABILITIES)
_ABILITY = pattern(rf"ability(?: score)? is ({_NAMES})|us(?:ing|es) ({_NAMES}) as")
_DC = pattern(r"(?:save |\()dc:? ?(\d{1,2})")
_BONUS = pattern(r"([-+] ?\d{1,2}) to hit")
_CASTER_LEVEL = pattern(rf"\b([1-9]\d?){_ORDINAL}[- ]level spellcaster")
_CAST_AT = pattern(rf"level ([1-9]) version|\b([1-9]){_ORDINAL}[- ]level")
_AT_WILL = pattern(r"can (?:innately )?cast ([\w', /-]{1,100}?) at will")
_CASTS = pattern(
    r"(?:the [\w' -]{1,40}?|it|he|she) (?:uses spellcasting to cast|casts|can innately cast) "
    r"(?:the )?(?P<names>(?:[\w'/ -]|, (?!requiring|using|and it)|\([^()]*\)){1,150}?)(?: spells?)?"
    r"(?P<rest>(?:,? (?:requiring|using|and it)| (?:on|in response|twice|at will)\b).*|\.?)"
)
_ONLY_HOW = pattern(
    r"(?:,? (?:and )?(?:requiring no [\w ]{1,20} components|at will|using (?:the same spellcasting "
    r"ability as spellcasting|\w+ as (?:the|its) spellcasting ability(?: \([^()]*\))?)))*\.?"
)
_NO_NAME = pattern(r"(?:an?|one|any|two|its|these|following)\b")
_COMMA = re.compile(r"[,;](?![^()]*\))")
_MARKS = re.compile(r"\([^()]*\)?|[*†‡✦]|\^\w+\^")  # such as the book that a spell is from
_LONGEST_SPELL = 6  # words


def spellcasting_in(text: str, listed_elsewhere: str = "") -> Fields | None:
    """`listed_elsewhere` holds the spells if the text has no lists of them."""
    lines = "\n".join(map(tidied, text.splitlines()))
    heading = _HEADING.search(lines)
    intro = tidied(lines[: heading.start()] if heading else lines)
    found = _lists(lines if heading else listed_elsewhere)
    if not found and _ABILITY.search(intro) and (cast := spells_cast_in(intro)):
        found = {"at-will": list(cast[0]), "unread": cast[1]}
        found["cast-at"] = {slug(name): level for name, level in cast[0].items() if level}
    if not found:
        return None
    if (
        heading
        and (free := _AT_WILL.search(intro))
        and not _NO_NAME.match(free[1].removeprefix("the "))
    ):
        found["at-will"] = [*re.split(r",? and |, ", free[1]), *found.get("at-will", [])]
    return filled({"kind": "spellcasting"} | _numbers(f"{intro} {listed_elsewhere}") | found)


def spells_cast_in(text: str) -> tuple[dict[str, int | None], str] | None:
    """For `The imp casts Blur or Sleep`: each spell with any level given, and what is unread."""
    first, *rest = sentences(tidied(text)) or [""]
    if not (casts := _CASTS.fullmatch(first)) or _NO_NAME.match(casts["names"]):
        return None
    spells = dict(_spells(re.sub(r",? or (?![^()]*\))", ",", casts["names"])))
    if not spells or any(len(name.split()) > _LONGEST_SPELL for name in spells):
        return None
    unread = [first] if not _ONLY_HOW.fullmatch(casts["rest"]) else []
    return spells, joined((*unread, *(each for each in rest if not _ABILITY.search(each))))


def _numbers(text: str) -> Fields:
    ability, dc, bonus, level = (p.search(text) for p in (_ABILITY, _DC, _BONUS, _CASTER_LEVEL))
    return {
        "ability": ability and (ability[1] or ability[2])[:3].lower(),
        "dc": dc and int(dc[1]),
        "bonus": bonus and int(bonus[1].replace(" ", "")),
        "level": level and int(level[1]),
    }


def _lists(text: str) -> Fields:
    found: Fields = {"slots": {}, "spells": {}, "at-will": [], "daily": {}, "cast-at": {}}
    unread = []
    headings = list(_HEADING.finditer(text))
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        body = text[heading.end() : following.start() if following else None].strip()
        line, *notes = re.split(r"(?<!,)\n|\. ", body)
        spells = dict(_spells(line))
        names = [name for name in spells if len(name.split()) <= _LONGEST_SPELL]
        shared = heading["uses"] and not heading["each"] and len(names) > 1
        unread += (
            [f"{heading[0]} {line.strip(' -')}."] if shared or len(names) < len(spells) else []
        )
        unread += [note.strip(" -•") for note in notes]
        if heading["slots"]:
            found["slots"][int(heading["level"])] = int(heading["slots"])
        if heading["slots"] or heading["cantrips"]:
            found["spells"].setdefault(int(heading["level"] or 0), []).extend(names)
            continue
        if heading["uses"]:
            found["daily"].setdefault(int(heading["uses"]), []).extend(names)
        else:
            found["at-will"] += names
        found["cast-at"] |= {slug(name): spells[name] for name in names if spells[name]}
    return filled(found | {"unread": joined(unread)})


def _spells(line: str) -> Iterator[tuple[str, int | None]]:
    for each in _COMMA.split(line):
        level = _CAST_AT.search(each)
        if name := _MARKS.sub("", each).strip(" .-•\n").removeprefix("and "):
            yield name, int(level[1] or level[2]) if level else None
