"""Rolling damage, and what is left of it after saves and resistances."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gmscreen.dice.check import UNMODIFIED, Modifier, Pool
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Part
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.damage import Share, suffer
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.resistance import resisted
from gmscreen.rules.core.verb import pick
from gmscreen.rules.d20.content import numbers
from gmscreen.rules.d20.defences import damage_types, standing
from gmscreen.rules.d20.hit_points import CRITICAL
from gmscreen.text import listing

_DICE = re.compile(r"(\d*)(d(?:\d+|%|f))((?:!|[kd][hl]\d*)*)", re.IGNORECASE)
BEFORE_MORE_DICE = re.compile(r"\+(?=\d*d)", re.IGNORECASE)


class Damage(NamedTuple):
    parts: Sequence[tuple[int, Sequence[str]]]  # each amount, with its damage types
    tags: Sequence[str] = ()
    source: Combatant | None = None
    half: bool = False
    member: int = 0  # of a group that keeps hit points

    @property
    def total(self) -> int:
        return sum([amount for amount, _ in self.parts])


def doubled(dice: str) -> str:
    """A critical hit rolls every die twice. The numbers added stay as they are."""

    def twice(match: re.Match[str]) -> str:
        return f"({match[0]}+{match[0]})" if match[3] else f"{2 * int(match[1] or 1)}{match[2]}"

    return _DICE.sub(twice, dice)


def roll_damage(
    play: Play, dice: str, tags: Sequence[str], modifier: Modifier = UNMODIFIED
) -> Damage:
    """With no `dice`, a total has been called. Typed parts add to these, or take their place."""
    types, typed = damage_types(play, tags), play.dice.left.parts and play.dice.take_parts()
    terms = _terms(play, dice, types)
    if typed:
        replaced = not (typed[0].adds or play.dice.left.totals)
        terms = [*([] if replaced else terms), *(_term(play, part, tags) for part in typed)]
        kinds = (kind for _, own in terms for kind in own)
        tags = list(dict.fromkeys([*kinds, *(tag for tag in tags if tag not in types)]))
    parts, workings = [], []
    for at, (term, own) in enumerate(terms):
        if (modifier and not at) or (not term and play.dice.left.totals):
            throw = play.dice.throw(Pool(term or "0", label="Damage", modifier=modifier))
        else:
            throw = play.dice.amount(term or "0", "Damage")
        parts.append((max(0, throw.total), own))
        workings.append((throw.working, own))
    if not play.simulating and (modifier or terms[1:] or dice_in(parse(terms[0][0] or "0"))):
        play.working("Damage {}.", listing(f"{it} {listing(of)}".strip() for it, of in workings))
    return Damage(parts, tags)


def _terms(play: Play, dice: str, types: list[str]) -> list[tuple[str, list[str]]]:
    """`2d6+3+1d4` with two types is 2d6+3 of the first and 1d4 of the second."""
    terms = BEFORE_MORE_DICE.split(dice) if len(types) > 1 else []
    apart = len(terms) == len(types) > 1 and all(terms) and "(" not in dice
    if apart and not play.dice.left.totals:
        return [(term, [kind]) for term, kind in zip(terms, types, strict=True)]
    return [(dice, types)]


def _term(play: Play, part: Part, tags: Sequence[str]) -> tuple[str, list[str]]:
    amount, known = part.amount.removeprefix("+"), numbers(play).damage_types
    own = [pick(part.type, known, "damage type")] if part.type else damage_types(play, tags)[:1]
    return doubled(amount) if CRITICAL in tags else amount, own


def share_of(play: Play, dice: str, tags: Sequence[str]) -> Share:
    damage = roll_damage(play, dice, tags)
    return lambda who, half: suffered(play, who, damage._replace(half=half))


def suffered(play: Play, who: Combatant, damage: Damage) -> int:
    """Parts that are treated alike are halved together, so rounding happens once."""
    if not (damage.half or who.details or who.effects or who.specials):
        return damage.total
    amounts: Counter[frozenset[str]] = Counter()
    why = ["half"] * damage.half
    for amount, types in damage.parts:
        amounts[stance := _stance(play, who, types)] += amount
        if stance:
            why.append(f"{listing(sorted(stance))} to {listing(types) or 'all'}")
    left = 0
    for stance, amount in amounts.items():
        amount //= 2 ** (damage.half + ("resistant" in stance))
        left += 0 if "immune" in stance else amount * 2 if "vulnerable" in stance else amount
    if left != damage.total:
        play.working("{} becomes {}: {}.", damage.total, left, ", ".join(why))
    return resisted(play, who, left, damage.tags)


def _stance(play: Play, who: Combatant, types: Sequence[str]) -> frozenset[str]:
    each = {frozenset(standing(play, who, kind)) for kind in types or [""]}
    if len(each) > 1:
        play.warn("{} takes {} differently. Adjust the total by hand.", who, listing(types))
        return frozenset()
    return each.pop()


def deal(play: Play, who: Combatant, damage: Damage) -> None:
    amount = suffered(play, who, damage)
    if who.falls_to_one_hit and who.held("hp") and play.house_rule("overkill"):
        felled = max(min(1, amount), amount // who.held("hp"))
        hurt(play, who, felled, source=damage.source, tags=damage.tags)
    else:
        suffer(play, who, amount, damage.tags, damage.source, damage.member)
