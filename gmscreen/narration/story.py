"""What is worth retelling of a stretch of the log."""

import re
from collections.abc import Iterable, Iterator, Sequence

from gmscreen.game.facts import (
    Arrived,
    Fact,
    HandoutShown,
    Harmed,
    Moved,
    Remark,
    Rolled,
    StatusChanged,
    TurnBegan,
)
from gmscreen.game.game import CAUGHT, ESCAPED
from gmscreen.game.log import LogEntry
from gmscreen.game.names import kind_name
from gmscreen.narration.sentences import entry_text, sentence
from gmscreen.narration.templates import filled
from gmscreen.rules.core.clocks import IS_FULL, TIME_IS_UP
from gmscreen.rules.core.turns import IN_SIGHT
from gmscreen.rules.core.weapons import UNARMED
from gmscreen.rules.verbs.scene import CLUE_FOUND
from gmscreen.text import listing, slug

# Verbs whose whole result is retold: loot, awards, and what the GM has written down.
_REWARDS = ("loot", "award", "improve", "inspire", "give", "take", "gear")
_WHOLE = (*_REWARDS, "end", "note", "rest")
_FALLEN = ("dying", "down", "out")
# The first release logged a fall only as a sentence.
_FALL = re.compile(r"[^.:{}]+ (?:is|are) (?:out|dying|unconscious)\.")


def stands_alone(entry: LogEntry) -> bool:
    """Whether its highlight may be the GM's own words, which run into nothing else."""
    return entry.verb in _WHOLE or any(isinstance(fact, HandoutShown) for fact in entry.facts)


def highlight(entry: LogEntry) -> str:
    """The entry's turning points, or all of it if it hands something out. Often nothing."""
    if entry.verb in _WHOLE:
        plain = [fact for fact in entry.facts if getattr(fact, "tone", "") in ("", "listed")]
        return entry_text(entry.model_copy(update={"facts": plain}))
    return " ".join(_turning_points(entry))


def _turning_points(entry: LogEntry) -> Iterator[str]:
    blows: dict[int, Rolled] = {}  # the last aimed at each
    for fact in entry.facts:
        if isinstance(fact, Rolled) and fact.target is not None and fact.type == "attack":
            blows[fact.target] = fact
        elif isinstance(fact, StatusChanged) and fact.status in _FALLEN and fact.who in blows:
            blow = blows.pop(fact.who)
            how = f" with {blow.what}" if slug(blow.what) not in ("", UNARMED) else ""
            how += f": {blow.note}" if blow.note else ""
            yield filled(entry.cast, "{:bring} down {}{}.", [[blow.who], [fact.who], how])
        elif _is_turning_point(entry, fact):
            yield sentence(entry.cast, fact).text


def _is_turning_point(entry: LogEntry, fact: Fact) -> bool:
    match fact:
        case StatusChanged() | HandoutShown():
            return True
        case Arrived():
            return bool(entry.fight or entry.round)
        case Moved():
            return fact.rung in (CAUGHT, ESCAPED)
        case Remark():
            fell = not entry.at and _FALL.fullmatch(fact.text)
            return bool(fell) or fact.text in (TIME_IS_UP, IS_FULL, IN_SIGHT, CLUE_FOUND)
    return False


def who_fought_whom(fight: Sequence[LogEntry]) -> str:
    """`Ann and Bo fought 3 × Raptor.` Empty if no blow was struck."""
    names: dict[int, str] = {}
    sides: dict[bool | None, dict[int, None]] = {True: {}, False: {}, None: {}}
    for entry in fight:
        names |= {id: each.name for id, each in entry.cast.items()}
        for id in _fighters(entry.facts):
            sides[entry.cast[id].friendly][id] = None
    ours, theirs, unknown = (_grouped(names[id] for id in sorted(ids)) for ids in sides.values())
    if ours and theirs:
        return f"{ours} fought {theirs}."
    return f"In the fight: {ours or theirs or unknown}." if ours or theirs or unknown else ""


def _fighters(facts: Iterable[Fact]) -> Iterator[int]:
    for fact in facts:
        if isinstance(fact, Rolled) and fact.type in ("attack", "save"):
            yield from (id for id in (fact.who, fact.target) if id is not None)
        elif isinstance(fact, Harmed | StatusChanged | TurnBegan):
            yield fact.who


def _grouped(names: Iterable[str]) -> str:
    kinds: dict[str, list[str]] = {}
    for name in names:
        kinds.setdefault(kind_name(name), []).append(name)
    said = (f"{len(them)} × {kind}" if them[1:] else them[0] for kind, them in kinds.items())
    return listing(said, most=20)
