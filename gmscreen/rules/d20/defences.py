"""Resistances, immunities and vulnerabilities, read from a stat block's own words."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.play import Board
from gmscreen.rules.d20.content import Affliction, numbers
from gmscreen.text import field_name, slug, words

KINDS = {"immunities": "immune", "resistances": "resistant", "vulnerabilities": "vulnerable"}
ALL = "all"


class Clause(NamedTuple):
    kind: str  # immune, resistant or vulnerable
    types: list[str]
    condition: str = ""  # the whole clause, where it is more than a list of types

    def covers(self, types: Collection[str]) -> bool:
        return ALL in self.types or any(each in self.types for each in types)


def clauses(board: Board, who: Combatant) -> Iterator[Clause]:
    for fact, kind in KINDS.items():
        for text in filter(str.strip, re.split(r"[;\n]", who.facts.get(fact, ""))):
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
    yield Clause(kind, [ALL] if not named or "spells" in found else named, text)


def standing(board: Board, who: Combatant, damage_type: str) -> set[str]:
    """Which of immune, resistant and vulnerable hold with no condition."""
    found = clauses(board, who)
    return {each.kind for each in found if not each.condition and each.covers([damage_type])}


def doubts(board: Board, who: Combatant, tags: Sequence[str]) -> list[str]:
    """What only the GM can judge about harm with these tags."""
    types = damage_types(board, tags)
    return [
        f"{who.name} may be {each.kind} ({each.condition}). That is not applied"
        + (": add half if it holds." if each.kind == "resistant" else ".")
        for each in clauses(board, who)
        if types and each.condition and each.covers(types) and not _beaten(each, tags)
    ]


def _beaten(clause: Clause, tags: Sequence[str]) -> bool:
    return "magical" in tags and "nonmagical" in "".join(words(clause.condition))


def damage_types(board: Board, tags: Sequence[str]) -> list[str]:
    """The tags without those that only describe the weapon."""
    return [tag for tag in tags if tag not in numbers(board).weapon_tags]


def shrugs_off(board: Board, who: Combatant, condition: str) -> bool:
    listed = field_name(who.facts.get("condition-immunities", ""))
    known = board.content[Affliction].exact(condition)
    return any(f"-{key}-" in f"-{listed}-" for key in (known.keys if known else [slug(condition)]))
