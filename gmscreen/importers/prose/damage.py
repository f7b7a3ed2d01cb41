"""Reads damage such as `7 (1d8 + 3) slashing damage plus 3 (1d6) fire damage`."""

import re
from typing import NamedTuple

from gmscreen.importers.prose.phrases import AMOUNT, TYPES, Fields, dice_of, filled, pattern
from gmscreen.importers.rolls import plain_dice

DAMAGE = pattern(
    rf"{AMOUNT} ?(?:points of )?(?:(?:magical )?(?P<type>{TYPES})\b"
    rf"(?P<choice>(?:,? (?:or )?(?:{TYPES})\b){{1,6}})?(?: damage)?|(?:[a-z]+ )?damage)"
)
# What follows damage that is not dealt now, or not always.
DEFERRED = pattern(
    r" (?:if|unless|when|whenever|per|each|every|for (?:each|every)|at the (?:start|end|beginning)"
    r"|to (?!the target|its target|it\b))"
)
_PLUS = pattern(r"(?: immediately)?,? (?:plus|and|\+) ")
_OR = pattern(r"(?: in melee)?(?:,? or |, )")
_TWO_HANDS = pattern(
    r" (?:if|when) (?:it is )?(?:used|wielded|held) (?:with |in )?"
    r"(?:two[- ]hand(?:s|ed)|both hands)"
    r"(?: to make a melee attack| in melee)?"
)
_PROVISO = pattern(r"(?:(?!,| plus )[^.]){0,120}")


class Damage(NamedTuple):
    dice: str
    tags: list[str]
    end: int  # where its text ends
    two_handed: str = ""
    whole: bool = True  # false if the text also offers damage that was not read

    def fields(self) -> Fields:
        return filled({"damage": self.dice, "tags": self.tags, "two-handed": self.two_handed})


def damage_at(text: str, at: int) -> Damage | None:
    """The damage that starts there, with all that is added to it without a proviso."""
    if not (main := DAMAGE.match(text, at)):
        return None
    parts, at, whole = [main], main.end(), True
    two_handed: list[re.Match[str]] = []
    while link := _PLUS.match(text, at) or _OR.match(text, at):
        if not (more := DAMAGE.match(text, link.end())):
            break
        if link.re is _PLUS and not DEFERRED.match(text, more.end()):
            at = more.end()
            parts.append(more)
            two_handed += [more] if two_handed else []
            continue
        other = _sum_from(text, more) if link.re is _OR else [more]
        if hands := _TWO_HANDS.match(text, other[-1].end()):
            two_handed, at = [*other, *parts[len(other) :]], hands.end()
            if len(parts) > len(other):  # What is added may be printed again after the proviso.
                again = _PLUS.match(text, at)
                repeated = again and text.startswith(parts[-1][0], again.end())
                at = again.end() + len(parts[-1][0]) if again and repeated else at
        else:
            proviso = _PROVISO.match(text, other[-1].end())
            at, whole = (proviso or more).end(), False
    dice = _added(parts)
    if "d" in dice and not plain_dice(dice):
        return None
    tags = list(dict.fromkeys(part["type"].lower() for part in parts if part["type"]))
    whole = whole and not any(part["choice"] for part in parts)
    both_hands = _added(two_handed)
    return Damage(dice, tags, at, both_hands if plain_dice(both_hands) else "", whole)


def first_damage(text: str) -> Damage | None:
    found = DAMAGE.search(text)
    return damage_at(text, found.start()) if found else None


def _sum_from(text: str, first: re.Match[str]) -> list[re.Match[str]]:
    parts = [first]
    while (link := _PLUS.match(text, parts[-1].end())) and (more := DAMAGE.match(text, link.end())):
        parts.append(more)
    return parts


def _added(parts: list[re.Match[str]]) -> str:
    return "+".join(map(dice_of, parts))
