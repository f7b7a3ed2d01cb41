"""A section of the packs as a list to filter and sort."""

import json
import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from gmscreen.content.base import Entry
from gmscreen.content.index import Index, IndexCard
from gmscreen.errors import Refusal
from gmscreen.text import hint_or_choices, slug

SHIPPED = "built in"
_FILTER = re.compile(r'(\w+) *[=:] *("[^"]*"?|\S*)')
_RATING = r"\d+(?:/[1-9]\d*|\.\d+)?"
_RATINGS = re.compile(rf"(?:({_RATING})|(?=-))(?:([-+])({_RATING})?)?")


class Listed(NamedTuple):
    card: IndexCard  # as its own file has it
    path: Path
    pack: str
    type: str  # a creature's genre and type, a scene's adventure, a table's die
    challenge: str = ""
    health: str = ""

    @property
    def is_shipped(self) -> bool:
        return self.pack == SHIPPED


def listed(card: IndexCard, path: Path, pack: str, track: str) -> Listed:
    """`track` is the one that damage comes off."""
    body = json.loads(card.body)
    about = {**body.get("stats", {}), **body.get("facts", {})}
    kind = [card.group, str(about.get("type", "")), "" if "stats" in body else body.get("kind", "")]
    challenge = str(about.get("challenge", about.get("cr", ""))).partition(" ")[0]
    return Listed(
        card, path, pack, " ".join(filter(None, kind)), challenge, str(about.get(track, ""))
    )


def _number(text: str) -> Fraction:
    """Of `1/4` or `45 (6d10)`. Whatever has none sorts first."""
    found = re.match(_RATING, text[:20])
    return Fraction(found[0]) if found else Fraction(-1)


SORTS: dict[str, Callable[[Listed], Any]] = {
    "yours first": lambda each: each.is_shipped,
    "name": lambda each: each.card.keys[0],
    "challenge": lambda each: (_number(each.challenge), _number(each.health)),
    "health": lambda each: _number(each.health),
    "type": lambda each: (not each.type, each.type.casefold()),
    "pack": lambda each: each.pack.casefold(),
}


def sorts_for(rows: Sequence[Listed]) -> list[str]:
    """Only by a column that some row fills."""
    columns = ("challenge", "health", "type")
    return [it for it in SORTS if it not in columns or any(getattr(row, it) for row in rows)]


def _within(wanted: str, value: str) -> bool:
    """`2`, `1-3`, `5+` or `-1/2`."""
    if not (match := _RATINGS.fullmatch(wanted.rstrip("/."))):
        raise Refusal(f"{wanted} is not a number or a range, such as 2, 1-3 or 5+.")
    low, sign, high = Fraction(match[1] or 0), match[2], match[3]
    number = _number(value)
    return low <= number and (number <= Fraction(high) if high else bool(sign) or number == low)


def _has(wanted: str, value: str) -> bool:
    return f"-{slug(wanted)}" in f"-{slug(value)}"


_FILTERS: dict[str, Callable[[str, Listed], bool]] = {
    **dict.fromkeys(("type", "genre", "adventure"), lambda wanted, each: _has(wanted, each.type)),
    **dict.fromkeys(("cr", "challenge"), lambda wanted, each: _within(wanted, each.challenge)),
    **dict.fromkeys(("hp", "health"), lambda wanted, each: _within(wanted, each.health)),
    "pack": lambda wanted, each: _has(wanted, each.pack),
}


def browse(rows: Sequence[Listed], index: Index[Entry], query: str, sort: str) -> list[Listed]:
    """Words match the name, and then the type. `cr=1-3` and its like filter."""
    if name := _FILTER.sub("", query).strip():
        by_id = {each.card.id: each for each in rows}
        named = {card.id: by_id[card.id] for card in index.matches(name) if card.id in by_id}
        rows = [
            *named.values(),
            *(e for e in rows if e.card.id not in named and _has(name, e.type)),
        ]
    for field, typed in _FILTER.findall(query.lower()):
        if field not in _FILTERS:
            raise Refusal(f"There is no filter {field}.{hint_or_choices(field, _FILTERS)}")
        if wanted := typed.strip('"'):
            rows = [each for each in rows if _FILTERS[field](wanted, each)]
    return list(rows) if name and sort == next(iter(SORTS)) else sorted(rows, key=SORTS[sort])
