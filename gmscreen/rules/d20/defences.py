"""Resistances, immunities and vulnerabilities, read from a stat block's own words."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.requests import Damage
from gmscreen.rules.core.verb import pick
from gmscreen.rules.d20.conditions import conditions_of
from gmscreen.rules.d20.content import numbers
from gmscreen.text import listing, words

KINDS = {"resistances": "resistant", "immunities": "immune", "vulnerabilities": "vulnerable"}
ALL = "all"
_ABOUT_WEAPONS = {
    *("damage", "from", "and", "or", "that", "aren", "arent", "t", "are", "not", "made", "with"),
    *("nonmagical", "non", "magical", "attack", "attacks", "weapon", "weapons"),
    *("silver", "silvered", "nonsilver", "nonsilvered", "adamantine", "nonadamantine"),
}


class Clause(NamedTuple):
    kind: str  # immune, resistant or vulnerable
    types: list[str]
    condition: str = ""  # the whole clause, where it is more than a list of types
    is_about_weapons: bool = False  # nonmagical ones, and it says no more than which metals beat it
    is_about_spells: bool = False

    @property
    def is_understood(self) -> bool:
        return self.is_about_weapons or self.is_about_spells

    def beaten_by(self, tags: Collection[str]) -> bool:
        metals = (tag for tag in ("silvered", "adamantine") if tag[:6] in self.condition.lower())
        return "nonmagical" in "".join(words(self.condition)) and any(
            tag in tags for tag in ("magical", *metals)
        )

    def holds(self, board: Board, kind: str, damage: Damage) -> bool:
        """A weapon's damage with no type is of one of the three that weapons deal."""
        if not self.is_about_weapons:
            is_met = not self.condition or (self.is_about_spells and damage.given.get("spell"))
            return bool(is_met) and self.covers([kind])
        kinds = [kind] if kind or not damage.source else numbers(board).weapon_types
        fits = all(self.covers([each]) for each in kinds)
        return fits and damage.by_weapon and not self.beaten_by(damage.tags)

    def covers(self, types: Collection[str]) -> bool:
        return ALL in self.types or any(each in self.types for each in types)


def clauses(board: Board, who: Combatant) -> Iterator[Clause]:
    conditions = conditions_of(board, who)
    for fact, kind in KINDS.items():
        texts = [who.details.get(fact, ""), *(getattr(each, fact, "") for each in conditions)]
        joined = re.sub(r"\(from [\w ]+\)|(?<=from spells),", ";", ";".join(texts))
        for text in filter(str.strip, re.split(r"[;\n]", joined)):
            yield from _read(board, kind, text.strip())


def _read(board: Board, kind: str, text: str) -> Iterator[Clause]:
    figures = numbers(board)
    pieces = [
        [word for word in words(piece) if word != "damage"]
        for piece in re.split(r"[,/&]|\band\b|\bor\b", text.lower())
    ]
    pieces = [piece for piece in pieces if piece]
    found = [word for piece in pieces for word in piece]
    if all(len(piece) == 1 or set(piece) <= set(figures.damage_types) for piece in pieces):
        yield Clause(kind, found)
        return
    # In "cold, fire, bludgeoning and slashing from nonmagical attacks", cold and fire are plain.
    plain: list[str] = []
    if set(found) & set(figures.weapon_types):
        while len(pieces[0]) == 1 and pieces[0][0] not in figures.weapon_types:
            plain += pieces.pop(0)
        yield Clause(kind, plain)
    named = [word for word in found if word in figures.damage_types and word not in plain]
    said = set(found) - set(figures.damage_types)
    weapons = "nonmagical" in "".join(found) and said <= _ABOUT_WEAPONS
    types = [ALL] if not named or "spells" in found else named
    yield Clause(kind, types, text, weapons, said == {"from", "spells"})


def defences(board: Board, who: Combatant, kind: str, damage: Damage) -> list[str]:
    if not (who.effects or KINDS.keys() & who.details.keys()):
        return []
    return [each.kind for each in clauses(board, who) if each.holds(board, kind, damage)]


def warn_of_conditional_defences(
    play: Play, people: Sequence[Combatant], tags: Sequence[str], *, by_weapon: bool = False
) -> None:
    """Only the GM can judge these. Call it before the dice, so that the preview shows it."""
    called = [part.type for part in play.dice.left.parts if part.type]
    known = numbers(play).damage_types
    types = [*damage_types(play, tags), *(pick(each, known, "damage type") for each in called)]
    held = [
        (who, each)
        for who in people
        for each in clauses(play, who)
        if each.condition and not each.is_understood
    ]
    doubts = [(who, it) for who, it in held if it.covers(types) and not it.beaten_by(tags)]
    if not types:
        _warn_of_no_type(play, people, tags, by_weapon)
    for who, (kind, _, condition, *_) in doubts[:3] if types else ():
        advice = ": add half if it holds" if kind == "resistant" else ""
        play.warn("{} may be {} ({}). That is not applied{}.", who, kind, condition, advice)


def _warn_of_no_type(
    play: Play, people: Sequence[Combatant], tags: Sequence[str], by_weapon: bool
) -> None:
    def missed(who: Combatant) -> list[str]:
        found = (it for it in clauses(play, who) if it.types and not it.beaten_by(tags))
        found = (
            it for it in found if not (it.is_about_spells or (by_weapon and it.is_about_weapons))
        )
        return [
            f"{each.kind} to {each.condition or listing(each.types)}"
            for each in found
            if each.condition or ALL not in each.types
        ]

    for who in [who for who in people if missed(who)][:3]:
        play.warn(
            "No damage type, and {:is} {}. Add its type if it matters.", who, "; ".join(missed(who))
        )


def damage_types(board: Board, tags: Sequence[str]) -> list[str]:
    """The tags without those that only describe the weapon."""
    return [tag for tag in tags if tag not in numbers(board).weapon_tags]
