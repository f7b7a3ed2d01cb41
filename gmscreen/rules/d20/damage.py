"""Rolling damage, by its types."""

import re
from collections.abc import Sequence

from gmscreen.content.gear import Attack
from gmscreen.content.spells import Spell
from gmscreen.dice.check import UNMODIFIED, Modifier, Pool
from gmscreen.dice.nodes import dice_in
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Part
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.damage import suffer, suffered
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.requests import Damage
from gmscreen.rules.core.verb import pick
from gmscreen.rules.core.weapons import is_melee
from gmscreen.rules.d20.content import numbers
from gmscreen.rules.d20.defences import damage_types
from gmscreen.rules.d20.hit_points import CRITICAL
from gmscreen.text import listing

_DICE = re.compile(r"(\d*)(d(?:\d+|%|f))((?:!|[kd][hl]\d*)*)", re.IGNORECASE)
BEFORE_MORE_DICE = re.compile(r"\+(?=\d*d)", re.IGNORECASE)


def doubled(dice: str, more: int = 0) -> str:
    """A critical hit rolls every die twice, and `more` of the first. The numbers added stay."""

    def twice(match: re.Match[str]) -> str:
        many = 2 * int(match[1] or 1) + (0 if match.start() else more)
        return f"({match[0]}+{match[0]})" if match[3] else f"{many}{match[2]}"

    return _DICE.sub(twice, dice)


def brutal_dice(board: Board, who: Combatant, weapon: Attack) -> int:
    many = max(0, who.stats.get("brutal-dice", 0))
    return many if many and is_melee(board, weapon) and not isinstance(weapon, Spell) else 0


def roll_damage(
    play: Play,
    dice: str,
    tags: Sequence[str],
    modifier: Modifier = UNMODIFIED,
    extra: Sequence[tuple[str, Sequence[str], str]] = (),
) -> Damage:
    """With no `dice`, a total has been called. Typed parts add to these, or take their place.

    `extra` is what triggers add, which a called amount has already.
    """
    types, typed = damage_types(play, tags), play.dice.left.parts and play.dice.take_parts()
    terms = _terms(play, dice, types)
    is_called = play.dice.left.totals or (typed and not typed[0].adds)
    for more, own, name in extra:
        play.working("With {}{}.", name, ", in the total" if is_called else f" {more}")
        if not is_called:
            terms.append((doubled(more) if CRITICAL in tags else more, [*own] or types[:1]))
            tags = [*tags, *own]
        elif dice and not terms[1:]:  # So that the total is one that the dice can give.
            more = doubled(more) if CRITICAL in tags else more
            terms = [(f"{terms[0][0]}+{more}".replace("+-", "-"), terms[0][1])]
    if typed:
        replaced = not (typed[0].adds or play.dice.left.totals)
        terms = [*([] if replaced else terms), *(_term(play, part, tags) for part in typed)]
        kinds = (kind for _, own in terms for kind in own)
        tags = list(dict.fromkeys([*kinds, *(tag for tag in tags if tag not in types)]))
    parts: list[tuple[int, list[str]]] = []
    workings = []
    for at, (term, own) in enumerate(terms):
        if (modifier and not at) or (not term and play.dice.left.totals):
            throw = play.dice.throw(Pool(term or "0", label="Damage", modifier=modifier))
        else:
            throw = play.dice.amount(term or "0", "Damage")
        if throw.total < 0 and parts and extra:  # A penalty comes off the weapon's own.
            parts[0] = max(0, parts[0][0] + throw.total), parts[0][1]
        parts.append((max(0, throw.total), own))
        workings.append((throw.working, own))

    def show() -> None:
        if modifier or terms[1:] or dice_in(parse(terms[0][0] or "0")):
            play.working(
                "Damage {}.", listing(f"{it} {listing(of)}".strip() for it, of in workings)
            )

    play.for_the_log(show)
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


def deal(play: Play, who: Combatant, damage: Damage) -> int:
    """Gives what it took: of a group that falls to one hit, members."""
    amount = suffered(play, who, damage)
    if who.falls_to_one_hit and who.held("hp") and play.house_rule("overkill"):
        felled = max(min(1, amount), amount // who.held("hp"))
        hurt(play, who, felled, source=damage.source, tags=damage.tags)
        return felled
    suffer(play, who, amount, damage.tags, damage.source, damage.member)
    return min(1, amount) if who.falls_to_one_hit else amount
