"""Reads an attack's numbers out of a 5e action's text, in the wording of 2014 or 2024."""

import re
from typing import Any

from gmscreen.importers.rolls import plain_dice

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_ABILITY = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in ABILITIES)
_TYPES = (
    "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant"
    "|slashing|thunder"
)
_DICE = r"\d{0,3}d\d{1,3}(?: ?[-+] ?\d{1,3}(?:d\d{1,3})?){0,4}"
_TO_HIT = re.compile(
    r"attack(?: roll)?[:.]? ?([-+]? ?\d{1,2})\b(?! ?\()|([-+] ?\d{1,2}) to hit(?! with spell)"
)
_DAMAGE = re.compile(
    rf"(?:\b\d{{1,3}} ?\( ?(?P<rolled>{_DICE})[^()]{{0,20}}\)|\b(?P<bare>{_DICE}|\d{{1,3}}))"
    rf" ?(?:(?:magical )?(?P<type>{_TYPES})\b(?: damage)?|(?:[a-z]+ )?damage)"
)
_SAVE = re.compile(
    rf"dc ?(?P<dc>\d{{1,2}}) (?P<ability>{_ABILITY}) sav"
    rf"|(?P<first>{_ABILITY}) sav(?:e|ing throw):? \(?dc ?(?P<then>\d{{1,2}})"
)
_SENTENCE_END = re.compile(r"(?<!\bft)\.(?: |$)|\n|\bmust\b|saving throw")
# Common bestiaries were scanned from print, and have OCR errors such as `l6d8`, `3d1O` and `1 d4`.
_OCR_ERROR = re.compile(r"(?<=\()[\dlos]{1,2} ?d[\dl][\do]?\b|(?<=dc )l\d")
_OCR_FIXES = str.maketrans("los", "105", " ")
_HALF = re.compile(r"half (?:as much |the |that )?damage|half as much")
_AREA = re.compile(r"\b(?:each|every|all|any) (?:\w+ )?(?:creature|enem|target)|\b(?:cone|line)\b")


def attack_in(action: str) -> dict[str, Any] | None:
    """The fields of an attack that rolls to hit, or that deals damage on a failed save."""
    text = re.sub("[−–]", "-", action.lower())
    text = _OCR_ERROR.sub(lambda error: error[0].translate(_OCR_FIXES), text)
    hit, save = _TO_HIT.search(text), _SAVE.search(text)
    if hit and not (save and save.start() < hit.start()):
        bonus = int((hit[1] or hit[2]).replace(" ", ""))
        return {"bonus": bonus} | _damage(text[hit.end() : save.start() if save else None])
    if not save:
        return None
    # What a later sentence deals, such as acid on each turn, is not the action's own damage.
    after = re.split(
        r"(?<!\bft)\. (?!failure|on a fail|if it fails|a \w+ takes)", text[save.end() :]
    )
    if not (damage := _damage(after[0])):
        return None
    resisted: dict[str, Any] = {"abilities": [(save["ability"] or save["first"])[:3]]}
    resisted |= {"target": int(save["dc"] or save["then"])}
    resisted |= {"half": True} if _HALF.search(text) else {}
    return damage | {"save": resisted} | ({"area": True} if _AREA.search(text) else {})


def _damage(text: str) -> dict[str, Any]:
    """The first damage, and what the same sentence adds to it without a condition."""
    if not (main := _DAMAGE.search(text)):
        return {}
    if re.search(r"hit:.*(?<!\bft)\. ", text[: main.start()], re.S):
        return {}
    rest = _SENTENCE_END.split(text[main.end() :], maxsplit=1)[0]
    parts = [main]
    for more in _DAMAGE.finditer(rest):
        added = rest[: more.start()].endswith(("plus ", "and ", "+ "))
        repeated = any(more[0] == part[0] for part in parts[1:])
        if added and not repeated and not rest[more.end() :].startswith((" if", " to ", " when")):
            parts.append(more)
    dice = "+".join("".join((part["rolled"] or part["bare"]).split()) for part in parts)
    if "d" in dice and not plain_dice(dice):
        return {}
    tags = list(dict.fromkeys(part["type"] for part in parts if part["type"]))
    return {"damage": dice} | ({"tags": tags} if tags else {})
