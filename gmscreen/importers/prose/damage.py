"""Reads damage such as `7 (1d8 + 3) slashing damage plus 3 (1d6) fire damage`."""

import re
from typing import NamedTuple

from gmscreen.importers.prose.phrases import AMOUNT, TYPES, Fields, dice_of, filled, pattern
from gmscreen.importers.rolls import plain_dice
from gmscreen.rules.d20.damage import BEFORE_MORE_DICE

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
_ONE_HAND = pattern(r" (?:if|when) (?:used|wielded) (?:with |in )?one[- ]hand(?:ed)?(?=,? or )")
_TWO_HANDS = pattern(
    r" (?:if|when) (?:it is )?(?:used|wielded|held) (?:with |in )?"
    r"(?:two[- ]hand(?:s|ed)|both hands)"
    r"(?: to make a melee attack| in melee)?"
)
_BARE = pattern(rf",? or {AMOUNT}(?: (?:(?:{TYPES}) )?damage)?")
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
    if one_hand := _ONE_HAND.match(text, at):
        other_dice = _BARE.match(text, one_hand.end())
        if other_dice and (hands := _TWO_HANDS.match(text, other_dice.end())):
            two_handed, at = [other_dice], hands.end()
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
    whole = whole and not any(part["choice"] for part in parts)
    types = [(part["type"] or "").lower() for part in parts]
    order, apart = _by_type([*map(dice_of, parts)], types)
    dice = "+".join(dice_of(parts[each]) for each in order)
    if "d" in dice and not plain_dice(dice):
        return None
    tags = [types[each] for each in order] if apart else [*dict.fromkeys(filter(None, types))]
    both_hands = "+".join(dice_of(two_handed[each]) for each in order if each < len(two_handed))
    whole = whole and (apart or len(set(types)) == 1) and len(two_handed) <= len(parts)
    return Damage(dice, tags, at, both_hands if plain_dice(both_hands) else "", whole)


def _by_type(terms: list[str], types: list[str]) -> tuple[list[int], bool]:
    """The order to write the terms in, and whether the rules can then tell each one's type.

    They pair a tag with each term that starts with dice, so a plain number has to come first.
    """
    order = sorted(range(len(terms)), key=lambda at: "d" in terms[at])
    pieces = len(BEFORE_MORE_DICE.split("+".join(terms[at] for at in order)))
    if len(set(types)) > 1 and all(types) and pieces == len(terms):
        return order, all("d" in terms[at] for at in order[1:])
    return [*range(len(terms))], False


def first_damage(text: str) -> Damage | None:
    found = DAMAGE.search(text)
    return damage_at(text, found.start()) if found else None


def _sum_from(text: str, first: re.Match[str]) -> list[re.Match[str]]:
    parts = [first]
    while (link := _PLUS.match(text, parts[-1].end())) and (more := DAMAGE.match(text, link.end())):
        parts.append(more)
    return parts
