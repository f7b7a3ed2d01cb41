"""A stat block's traits and actions as a creature's attacks and specials.

Each is read by itself first. Those that use others, such as a Multiattack, are read last.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from gmscreen.content.usage import without_brackets
from gmscreen.importers.prose.attacks import attack_in
from gmscreen.importers.prose.healing import healing_in
from gmscreen.importers.prose.library import acting_attack_in, trait_in
from gmscreen.importers.prose.limits import cost_in, limits_in, once_a_round
from gmscreen.importers.prose.phrases import Fields, filled, joined
from gmscreen.importers.prose.routines import attack_built_on, routines_in
from gmscreen.importers.prose.short_saves import short_save_in
from gmscreen.importers.prose.spellcasting import spellcasting_in, spells_cast_in
from gmscreen.importers.prose.traits import (
    legendary_actions_in,
    legendary_resistance_in,
    regeneration_in,
)
from gmscreen.importers.result import shortened
from gmscreen.text import listing, slug, words

TRAIT, ACTION, BONUS, REACTION = "trait", "action", "bonus action", "reaction"
LEGENDARY, MYTHIC, LAIR = "legendary", "mythic", "lair"
_TIMINGS = {BONUS: "bonus", REACTION: "reaction", LAIR: "lair"}
_OPTION = re.compile(
    r"(?:\n|(?<=[.:]) )[-*• ]*(?:\d{1,2}[.:] )?(?!Failure|Success|Hit|Miss|\w+ Failure)"
    r"([A-Z][a-z'’-]+(?: (?:of|the|[A-Z][a-z'’-]+)){0,3}(?: \([^()]{1,40}\))?)\.\s"
)
_BULLET = re.compile(r"\n[-*•] ()")
_ONLY_OFFERS = re.compile(r"[^.:]* one of the following[^.:]*[.:]?")


@dataclass
class Feature:
    part: str  # of the stat block: TRAIT, ACTION and so on
    name: str  # with its limits and its part in brackets
    text: str
    usage: str = ""  # its limits, if the format keeps them apart
    fields_as_text: str = ""  # the format's own fields, for when the text lacks the numbers
    cost: int | None = None  # in legendary actions
    shared: Fields = field(default_factory=dict)  # keys that do not come from its own text

    @property
    def limits(self) -> Fields:
        return limits_in(self.name) or limits_in(self.usage)


def abilities_of(
    features: Sequence[Feature], legendary_text: str
) -> tuple[list[Fields], list[Fields]]:
    """The attacks and the specials."""
    features = [option for each in _under_headings(features) for option in _options(each)]
    actions = [each.name for each in features if each.part != TRAIT]
    entries = [_entry(each, actions) for each in features]
    _number_namesakes(entries)
    own = [each for each in entries if "kind" not in each and each.get("timing") != "trigger"]
    own.sort(key=lambda each: "cost" in each)
    traits = joined(each.text for each in features if each.part == TRAIT)
    casting = joined(each["notes"] for each in entries if each.get("kind") == "spellcasting")
    alternatives: list[Fields] = []
    for at, feature in enumerate(features):
        if entries[at].get("judge") and (routines := _routines(feature, own, traits, casting)):
            entries[at] = routines[0]
            alternatives += routines[1:]
    attacks = [each for each in (*entries, *alternatives) if "kind" not in each]
    attacks.sort(key=lambda each: each.get("timing") == "trigger")
    specials = [each for each in entries if "kind" in each]
    if any("cost" in each for each in entries):
        stated = joined((legendary_text, *(f"{each.name} {each.text}" for each in features)))
        specials.append(filled({"kind": "legendary-actions", "uses": legendary_actions_in(stated)}))
    return attacks, specials


def _under_headings(features: Sequence[Feature]) -> Iterator[Feature]:
    """Some files list each option as an action of its own, after a heading that has the limit."""
    heading = None
    for each in features:
        if each.limits or (heading and each.part != heading.part):
            heading = each if each.limits and _ONLY_OFFERS.fullmatch(each.text) else None
        if not heading or each is heading:
            yield each
        elif long_words(each.name) & long_words(heading.name):
            shared = {"counter": slug(without_brackets(heading.name))}
            yield replace(each, usage=heading.usage or heading.name, shared=shared)
        elif " to hit" in each.text or each.name.startswith("Multiattack"):
            heading = None
            yield each
        else:
            yield replace(each, shared={"unread": f"It may be a use of {heading.name}."})


def long_words(name: str) -> set[str]:
    return {word.removesuffix("s") for word in words(without_brackets(name)) if len(word) > 3}


def _options(feature: Feature) -> Iterator[Feature]:
    """An ability that offers several, such as two breaths, is split. They share its limit."""
    if feature.part == TRAIT and feature.name.lower().startswith("lair action"):
        feature = replace(feature, part=LAIR)
    intro, *rest = (_BULLET if feature.part == LAIR else _OPTION).split(feature.text)
    options = list(zip(rest[::2], rest[1::2], strict=True))
    readable = [name for name, text in options if attack_in(text)]
    if len(options) < 2 or feature.part == TRAIT or not readable or attack_in(intro):
        yield feature
        return
    if feature.part == LAIR:
        yield replace(feature, text=intro)
    base, limits = without_brackets(feature.name), feature.limits
    shared = {"counter": slug(base)} if limits.keys() & {"uses", "recharge"} else {}
    shared |= {} if _ONLY_OFFERS.fullmatch(intro) or feature.part == LAIR else {"unread": intro}
    marks, aliases = feature.name.removeprefix(base), list(dict.fromkeys((feature.name, base)))
    for name, text in options:
        first = bool(name and name == readable[0])
        yield replace(
            feature,
            name=shortened(f"{name or base}{marks}"),
            text=text.strip(),
            fields_as_text="",
            shared=shared | ({"aliases": aliases} if first else {}),
        )


def _entry(feature: Feature, actions: Sequence[str]) -> Fields:
    text, name = once_a_round(feature.text)[0], feature.name
    found = legendary_resistance_in(name, text) or spellcasting_in(text, feature.fields_as_text)
    found = found or (trait_in(name, text, actions) if feature.part in (TRAIT, REACTION) else None)
    if not found and feature.part == TRAIT:
        found = regeneration_in(text) or _triggered(feature)
    elif not found:
        effect = without_brackets(name)
        found = acting_attack_in(text, effect) or acting_attack_in(feature.fields_as_text)
        found = found or healing_in(text)
        if found and "adds-modifier" in found:  # Only a spell has a modifier.
            found = None
        if found and feature.fields_as_text and "bonus" in found and not attack_in(text):
            found["unread"] = text
    if not found and (found := short_save_in(text, without_brackets(name))):
        acts = feature.part != TRAIT or re.search(r"(?i)in place of attacks|spell\)", name + text)
        found |= {} if acts else {"timing": "trigger"}
    return _with_usage(feature, found or {"kind": "reminder", "judge": True})


def _triggered(feature: Feature) -> Fields | None:
    """A trait that forces a save, such as a stench. With no trigger, the GM says when."""
    found = acting_attack_in(feature.text, without_brackets(feature.name))
    if not found or "bonus" in found or not found.keys() & {"damage", "inflicts"}:
        return None
    return {"timing": "trigger"} | found


def _with_usage(feature: Feature, found: Fields) -> Fields:
    limits = once_a_round(feature.text)[1] | feature.limits
    if found.pop("once", False):  # Its trigger keeps the limit of once a turn.
        limits.pop("unread", None)
    entry: Fields = {
        "name": feature.name,
        "notes": feature.text,
        "timing": _TIMINGS.get(feature.part),
    }
    entry |= limits | feature.shared | found
    explains = legendary_actions_in(f"{feature.name} {feature.text}")
    if feature.part in (LEGENDARY, MYTHIC) and not explains:
        entry["cost"] = cost_in(feature.name) or feature.cost or 1
    unread = [each.get("unread", "") for each in (limits, feature.shared, found)]
    unread += ["Only while its mythic trait is active."] if feature.part == MYTHIC else []
    entry["unread"] = "" if entry.get("judge") else joined(unread)
    if "kind" in entry:
        entry.pop("aliases", None)
    return filled(entry)


def _routines(
    feature: Feature, attacks: Sequence[Fields], traits: str, casting: str
) -> list[Fields]:
    """The usual routine under the feature's own name, then one for each other choice.

    `traits` and `casting` are the texts of the creature's traits and of its spellcasting.
    """
    text = once_a_round(feature.text)[0]
    if feature.part == TRAIT and not feature.name.lower().startswith("multiattack"):
        return []
    cast = spells_cast_in(text) if casting else None
    if cast and ("spell" in text.lower() or all(n.lower() in casting.lower() for n in cast[0])):
        unread = cast[1]
        choices = [([name], {"slot": level}) for name, level in cast[0].items()]
    elif built := attack_built_on(text, attacks):
        return [_with_usage(feature, built)]
    elif routines := routines_in(text, attacks, traits):
        unread = routines.unread
        choices = [([each["name"] for each in steps], {}) for steps in routines.choices]
    else:
        return []
    entries = [
        _with_usage(feature, {"routine": list(map(slug, names)), "unread": unread} | more)
        for names, more in choices
    ]
    for entry, (names, _) in zip(entries[1:], choices[1:], strict=True):
        new = [name for name in names if name not in choices[0][0]] or names
        label = listing(dict.fromkeys(map(without_brackets, new)))
        entry["name"] = shortened(f"{feature.name} ({label})")
        entry.pop("aliases", None)
    _number_namesakes(entries)
    return entries


def _number_namesakes(entries: Sequence[Fields]) -> None:
    seen = Counter[str]()
    for entry in entries:
        if "kind" not in entry:
            seen[key := slug(entry["name"])] += 1
            entry["name"] += f" {seen[key]}" if seen[key] > 1 else ""
