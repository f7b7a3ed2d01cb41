"""Rolling damage, and what is left of it after saves and resistances."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.dice.check import Pool
from gmscreen.dice.notation import dice_in, parse
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.resistance import resisted
from gmscreen.rules.d20.defences import damage_types, standing
from gmscreen.text import listing

_DICE = re.compile(r"(\d*)(d(?:\d+|%|f))((?:!|[kd][hl]\d*)*)", re.IGNORECASE)
_BEFORE_MORE_DICE = re.compile(r"\+(?=\d*d)", re.IGNORECASE)


class Part(NamedTuple):
    amount: int
    types: Sequence[str] = ()


class Damage(NamedTuple):
    parts: Sequence[Part]
    tags: Sequence[str] = ()

    @property
    def total(self) -> int:
        return sum(part.amount for part in self.parts)


def doubled(dice: str) -> str:
    """A critical hit rolls every die twice. The numbers added stay as they are."""

    def twice(match: re.Match[str]) -> str:
        return f"({match[0]}+{match[0]})" if match[3] else f"{2 * int(match[1] or 1)}{match[2]}"

    return _DICE.sub(twice, dice)


def roll_damage(play: Play, dice: str, tags: Sequence[str], modifier: int = 0) -> Damage:
    """`2d6+3+1d4` with two types is 2d6+3 of the first and 1d4 of the second."""
    types, terms = damage_types(play, tags), _BEFORE_MORE_DICE.split(dice)
    apart = len(terms) == len(types) > 1 and all(terms) and "(" not in dice
    if apart and not play.dice.left.totals:
        rolls = [(term, [kind]) for term, kind in zip(terms, types, strict=True)]
    else:
        rolls = [(dice, types)]
    parts: list[Part] = []
    workings = []
    for term, kinds in rolls:
        if modifier and not parts:
            throw = play.dice.throw(Pool(term, label="Damage", modifier=modifier))
        else:
            throw = play.dice.amount(term, "Damage")
        parts.append(Part(max(0, throw.total), kinds))
        workings.append(f"{throw.working} {listing(kinds)}".strip())
    if modifier or dice_in(parse(dice)):
        play.working("Damage {}.", listing(workings))
    return Damage(parts, tags)


def suffered(play: Play, who: Combatant, damage: Damage, *, half: bool = False) -> int:
    stances = [_stance(play, who, part) for part in damage.parts]
    # Parts that are treated alike are halved together, so rounding happens once.
    amounts = {
        stance: sum(p.amount for p, its in zip(damage.parts, stances, strict=True) if its == stance)
        for stance in stances
    }
    left = sum(_reduced(amount // 2 if half else amount, s) for s, amount in amounts.items())
    why = ["half"] * half + [
        f"{listing(sorted(stance))} to {listing(part.types) or 'all'}"
        for part, stance in zip(damage.parts, stances, strict=True)
        if stance
    ]
    if left != damage.total:
        play.working("{} becomes {}: {}.", damage.total, left, ", ".join(why))
    return resisted(play, who, left, damage.tags)


def _stance(play: Play, who: Combatant, part: Part) -> frozenset[str]:
    each = {frozenset(standing(play, who, kind)) for kind in part.types or [""]}
    if len(each) > 1:
        play.warn("{} takes {} differently. Adjust the total by hand.", who, listing(part.types))
        return frozenset()
    return each.pop()


def _reduced(amount: int, stance: frozenset[str]) -> int:
    if "immune" in stance:
        return 0
    return (amount // 2 if "resistant" in stance else amount) * (2 if "vulnerable" in stance else 1)


def deal(
    play: Play,
    who: Combatant,
    damage: Damage,
    source: Combatant | None = None,
    *,
    half: bool = False,
) -> None:
    amount = suffered(play, who, damage, half=half)
    if who.is_group:
        each = who.held("hp")
        spilled = amount // each if each and play.house_rule("overkill") else 0
        amount = max(min(1, amount), spilled)
    hurt(play, who, amount, source=source, tags=damage.tags)
