"""Finds the d20 pack's traits in a monster's text, by what the text says."""

import json
import re
from collections.abc import Sequence
from string import Template

from gmscreen.content.triggers import as_list
from gmscreen.content.usage import without_brackets
from gmscreen.importers.prose.attacks import attack_in
from gmscreen.importers.prose.phrases import Fields, filled, joined, pattern, sentences, tidied
from gmscreen.importers.prose.wordings import data_in, rows_of, words_of
from gmscreen.text import slug

# In a sentence that is not understood: it may govern those after it, or those before it too.
_GOVERNS = pattern(r"\b(?:if|when\w*|while|until|during|action|following|for \d+|once|must)\b|:")
_LIMITS = pattern(
    r"\bth(?:is|ese) (?:trait|benefit|feature|abilit|advantage|work|appl)|\b(?:loses|unless|except"
    r"|only (?:at|in|on|if|while|when|against|once|during)|does(?:n't| not) (?:gain|get|have))\b"
)
_RANGED = pattern(r"^\W*ranged (?:weapon |spell )?attack")
_MAGIC_HIT = pattern(r"^[^.:]*\bspell attack")
_MAGIC_SAVE = pattern(r"against this magic|\bmagically\b|\bmagical (?!healing|means|darkness)")


def trait_in(name: str, text: str, actions: Sequence[str]) -> Fields | None:
    """`actions` are the names of the creature's own, which a trait may speak of."""
    once = bool(re.search(r"(?i)\b1 ?/ ?turn\b", name)) and "once " not in text.lower()
    rest = f"Once per turn, {tidied(text)}" if once else tidied(text)
    trait: Fields | None = None
    unread = [f"{name}."] if re.search(r"(?i)\bonly\)", name) else []
    while rest:
        for wording, row in rows_of("traits"):
            found = wording.match(rest)
            if found and (more := _with_row(trait or {}, row, found, actions)) is not None:
                trait, rest = more, rest[found.end() :]
                unread += [found[0].strip()] if "partly" in row else []
                break
        else:
            first, *later = sentences(rest)
            passed = rest if _GOVERNS.search(first) else first
            if _LIMITS.search(passed):
                return None
            unread.append(passed)
            rest = "" if passed is rest else " ".join(later)
    if not trait:
        return None if trait is None or unread else {"kind": "reminder"}
    return filled({"kind": "trait", "once": once, "unread": joined(unread)} | _keys(trait))


def acting_attack_in(action: str, name: str = "affected") -> Fields | None:
    """An attack, with whatever rides on it or sets it off."""
    text, riders = tidied(action), Fields()
    found = attack_in(text, name)
    for wording, row in rows_of("riders"):
        if not (rider := wording.search(text)):
            continue
        words = words_of(rider)
        lead = text[: rider.start()] + Template(row.get("leaves", "")).substitute(words)
        rest = attack_in(shorter := tidied(lead + text[rider.end() :]), name)
        more = _with_row(riders, row, rider, ())
        if rest and more is not None and _can_ride(row, rest, text[: rider.start()], riders):
            text, found, riders = shorter, rest, more
    if not found:
        return None
    found |= _keys(riders) | {"unread": joined([found.get("unread", "")])}
    if (_MAGIC_HIT if "bonus" in found else _MAGIC_SAVE).search(action):
        found["tags"] = [*found.get("tags", []), "magical"]
    afar = _RANGED.search(action) if "bonus" in found else not found.get("area")
    return filled(found) | ({"melee": False} if afar else {})


def formulas_in(ability: Fields) -> list[tuple[Fields, str]]:
    """Each key that has triggers or a formula, with the mapping that holds it."""
    parts = (ability, *(ability.get(key) or {} for key in ("save", "inflicts", "hit-inflicts")))
    keys = ("like", "triggers", "values", "when", "adds")
    return [(part, key) for part in parts for key in keys if key in part]


def _can_ride(row: Fields, rest: Fields, before: str, riders: Fields) -> bool:
    """Not if it clashes with the rest, or if something unread before it may govern it."""
    earlier = (each for each in sentences(rest.get("unread", "")) if each[:30] in before)
    in_parts = "save" in rest and ("bonus" in rest or "half" in rest["save"])
    clashes = rest.keys() & row.get("sets", {}) or ("save" in row and in_parts)
    follows = "after" not in row or row["after"] in riders.get("like", [])
    return follows and not clashes and not any(map(_GOVERNS.search, earlier))


def _with_row(
    known: Fields, row: Fields, found: re.Match[str], actions: Sequence[str]
) -> Fields | None:
    """None if it names an attack that is not there, or gives a value a second meaning."""
    words = words_of(found)
    if "weapon" in words:
        stem = slug(words["weapon"]).removesuffix("s")
        ids = [slug(it) for it in actions if slug(without_brackets(it)).removesuffix("s") == stem]
        if len(ids) != 1 or not ids[0][0].isalpha():
            return None
        words["weapon"] = f"weapon.{ids[0].replace('-', '_')}"
    more: Fields = json.loads(Template(json.dumps(row.get("sets", {}))).substitute(words))
    like, library = as_list(row.get("like", [])), data_in("traits.yaml")["traits"]
    traits = [each for id in like for each in library if slug(each["name"]) == id]
    values = {key: words[key] for each in traits for key in each.get("values", {})}
    values |= more.get("values", {})
    if any(known.get("values", {}).get(key, value) != value for key, value in values.items()):
        return None
    usual = triggers = json.dumps([it for each in traits for it in as_list(each["triggers"])])
    for old, new in row.get("swap", {}).items():
        triggers = triggers.replace(old, Template(new or "").substitute(words))
    more |= {"like": known.get("like", []) + like, "values": known.get("values", {}) | values}
    more["triggers"] = known.get("triggers", []) + json.loads(triggers.replace('[""]', "[]"))
    return known | filled(more | {"own": triggers != usual})


def _keys(found: Fields) -> Fields:
    """It has triggers of its own only where its words differ from the library's."""
    dropped = ("own", "like" if "own" in found else "triggers")
    return {key: value for key, value in found.items() if key not in dropped}
