"""Reads what a spell rolls, and how it grows with its slot or its caster's level."""

from gmscreen.importers.prose.attacks import Reading
from gmscreen.importers.prose.damage import damage_at
from gmscreen.importers.prose.healing import healing_in
from gmscreen.importers.prose.outcomes import Outcome
from gmscreen.importers.prose.phrases import (
    COUNT,
    DICE,
    MODIFIER,
    TYPES,
    Fields,
    count_of,
    filled,
    joined,
    pattern,
    sentences,
    tidied,
)
from gmscreen.importers.prose.saves import save_in
from gmscreen.importers.prose.spell_wordings import recognised

_EQUAL_TO = pattern(rf"((?:{TYPES}) damage) equal to ({DICE}){MODIFIER}")
_SPELL_ATTACK = pattern(r"\bmakes? (?:an?|one) (?:melee|ranged) spell attack")
_ON_A_HIT = pattern(r"on a hit,? ")
_MISSILE = r"(?:dart|ray|beam|bolt|missile|shard)"
_MISSILES = pattern(rf"you (?:create|hurl|fire) ({COUNT}) (?:\w+ )?{_MISSILE}s")
_EACH_DEALS = pattern(
    rf"(?:an?|each) {_MISSILE} deals |[^,]+ takes (?=[^,]+ when you cast the spell\.)"
)
_HURTS = pattern(rf"\dd\d+ (?:{TYPES}) damage|damage equal to")
_GROWS = pattern(
    rf"(?:damage|healing)\b[^.]{{0,60}}? (?:increases|(?<=types of damage )increase) by "
    rf"(?P<dice>{DICE}|\d{{1,2}}) (?:for (?:each|every)(?P<two> two)?|when you reach)"
)
_MORE_MISSILES = pattern(
    rf"creates? (?:one (?:more|additional) {_MISSILE} for each|(?:more than one|two) {_MISSILE})"
)
_CANTRIP_NOTE = pattern(r"cantrip upgrade|\bwhen you reach\b|\bat (?:5th level|level 5)\b")
_LATEST_START = 7  # A roll that is first named after this many sentences is not the spell's own.


def readings_of(name: str, text: str, higher: str, rounds: int | None) -> dict[str, Fields]:
    """What `spell_in` reads and what the table of wordings adds, for each choice it offers."""
    every = sentences(_EQUAL_TO.sub(r"\2 \1", tidied(text))) + sentences(tidied(higher))
    return recognised(name, spell_in(name, text, higher, rounds), every, filled({"rounds": rounds}))


def spell_in(name: str, text: str, higher: str, rounds: int | None) -> Fields:
    """`higher` is the text on higher slots, and `rounds` the spell's duration."""
    text, modified = _EQUAL_TO.subn(r"\2 \1", tidied(text))
    every = sentences(text)
    growth = joined((tidied(higher), *filter(_CANTRIP_NOTE.search, every)))
    every = [each for each in every if not _CANTRIP_NOTE.search(each)]
    found = _attack(name, every, rounds) or _sure_damage(every) or healing_in(joined(every))
    if not found:
        return {"judge": True}
    if modified and "damage" in found:
        found["adds-modifier"] = True
    if (several := _MISSILES.search(text)) and "save" not in found:
        found["times"] = count_of(several[1])
    scaling = _scaling(growth) if found.keys() & {"damage", "heal"} else {}
    unread = joined((found.get("unread", ""), "" if scaling else growth))
    return filled(found | {"scaling": scaling, "unread": unread})


def _attack(name: str, every: list[str], rounds: int | None) -> Fields:
    reading = Reading(spell=True, failure=Outcome(rounds))
    opening = every[:_LATEST_START]
    if any(map(_SPELL_ATTACK.search, opening)):
        at = next((at for at, each in enumerate(every) if _ON_A_HIT.match(each)), None)
        if at is None:
            return {}
        reading.unread += (each for each in every[:at] if "advantage" in each)
        reading.read_hit(_ON_A_HIT.sub("", joined(every[at:]), count=1))
        return {"spell-attack": True} | reading.fields(name)
    at = next((at for at, each in enumerate(opening) if save_in(each, spell=True)), None)
    if at is None or not reading.read_save(joined(every)):
        return {}
    found = reading.fields(name)
    # A save alone would pass for the whole of a spell whose point is its damage.
    misses_damage = "damage" not in found and _HURTS.search(joined(every[at : at + 5]))
    return {} if misses_damage and "inflicts" not in found else found


def _sure_damage(every: list[str]) -> Fields:
    """Damage that needs no roll, such as that of darts that always hit."""
    for at, sentence in enumerate(every[:_LATEST_START]):
        if (deals := _EACH_DEALS.match(sentence)) and (damage := damage_at(sentence, deals.end())):
            return damage.fields() | {"unread": joined(every[at + 1 :])}
    return {}


def _scaling(text: str) -> Fields:
    if grows := _GROWS.search(text):
        return {"dice": "".join(grows["dice"].split())} | ({"every": 2} if grows["two"] else {})
    return {"times": 1} if _MORE_MISSILES.search(text) else {}
