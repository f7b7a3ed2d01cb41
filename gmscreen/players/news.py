"""The log as the players may read it. Secrets are kept here, by ids and audiences alone."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from gmscreen.game.facts import (
    TABLE,
    Arrived,
    Fact,
    HandoutShown,
    Moved,
    Remark,
    Rolled,
    Template,
    people_in,
)
from gmscreen.game.log import LogEntry, Named, Release
from gmscreen.narration.second_person import SOMEONE, YOU
from gmscreen.rules.core.weapons import UNARMED
from gmscreen.text import slug

LOG_LINES = 12  # entries on their screen


def public_log(newest_first: Iterable[LogEntry]) -> Iterator[LogEntry]:
    return filter(None, each_as_told(newest_first))


def each_as_told(
    newest_first: Iterable[LogEntry],
    reader: int | None = None,
    *,
    with_table: bool = True,
    with_turns: bool = False,
) -> Iterator[LogEntry | None]:
    """Each entry cut down to what the table has been shown of it, or one character has, if any.

    A GM often adds first and hides or disguises after. So hiding someone takes back the news of
    their coming, and an alias covers what was said before it.
    """
    hidden: set[int] = set()
    aliases: dict[int, str] = {}
    release, room = None, 0
    for entry in newest_first:
        hidden.update(entry.hides)
        aliases |= _aliases_in(entry)
        if entry.release:
            release, room = entry.release, LOG_LINES
        if entry.is_bare_turn and not (with_turns or reader in entry.confidants):
            yield None
            continue
        withheld = not with_table or (entry.held and (release is None or room <= 0))
        held_until = release if entry.held else None
        told = None if withheld else as_told(entry, aliases, hidden, held_until)
        # News that is taken back keeps its room, or something never shown would take it.
        arrived = any(isinstance(fact, Arrived) and fact.to == TABLE for fact in entry.facts)
        room -= bool(told and is_news(entry) and (arrived or told.facts))
        if reader is not None and (told or reader in entry.confidants):
            told = as_told(entry, aliases, hidden, held_until, reader, with_table=not withheld)
        yield told if told and told.facts else None


def as_told_now(entry: LogEntry, newer_first: Iterable[LogEntry]) -> LogEntry:
    """One entry's public part, with whoever has been hidden or disguised since still covered."""
    hidden: set[int] = set()
    aliases: dict[int, str] = {}
    for later in newer_first:
        hidden.update(later.hides)
        aliases |= _aliases_in(later)
    return as_told(entry, aliases, hidden)


def _aliases_in(entry: LogEntry) -> dict[int, str]:
    return {id: each.alias for id, each in entry.cast.items() if each.alias}


def is_news(entry: LogEntry) -> bool:
    """The turn and the handout have places of their own on the players' screen."""
    return not (entry.is_bare_turn or entry.verb == "handout")


def as_told(
    entry: LogEntry,
    aliases: Mapping[int, str] | None = None,
    hidden_since: Collection[int] = (),
    release: Release | None = None,
    reader: int | None = None,
    *,
    with_table: bool = True,
) -> LogEntry:
    """What the table may read of one entry, with what its `reader` alone may.

    One made while the screen was held needs `release`.
    """
    cast, unseen = {}, set()
    for id, each in entry.cast.items():
        if each.hidden or (release and id not in release.names):
            unseen.add(id)
        else:
            name = release.names[id] if release else each.alias or (aliases or {}).get(id)
            cast[id] = Named(name=name or each.name, plural=each.plural, friendly=each.friendly)
    facts: list[Fact | None] = []
    for fact in entry.facts:
        if isinstance(fact.to, list) and reader in fact.to:
            facts.append(_in_private(fact))
        elif fact.to != TABLE or not with_table:
            continue
        elif _is_hit_from_nowhere(fact, reader, unseen):
            facts.append(Remark("Someone hits {}.", [[reader or 0]], to=TABLE))
        elif not (release and isinstance(fact, HandoutShown) and fact.text != release.handout):
            facts.append(
                _without(fact, {*unseen, *hidden_since} if isinstance(fact, Arrived) else unseen)
            )
    if reader is not None:
        cast |= dict.fromkeys(unseen, Named(name=SOMEONE)) | {reader: Named(name=YOU, plural=True)}
    return LogEntry(
        line="",
        verb=entry.verb,
        at=entry.at,
        fight=entry.fight,
        round=entry.round,
        facts=list(filter(None, facts)),
        cast=cast,
    )


def _in_private(fact: Fact) -> Fact | None:
    if isinstance(fact, Template):
        return replace(fact, tone="")
    return _without(replace(fact, discreet=False) if isinstance(fact, Rolled) else fact, set())


def _is_hit_from_nowhere(fact: Fact, reader: int | None, unseen: set[int]) -> bool:
    if reader is None or not isinstance(fact, Rolled):
        return False
    return (fact.type, fact.outcome, fact.target) == (
        "attack",
        "hit",
        reader,
    ) and fact.who in unseen


def _without(fact: Fact, unseen: set[int]) -> Fact | None:
    """The fact with no arithmetic and none of the unseen, unless it makes no sense so."""
    if isinstance(fact, Rolled):
        total = None if fact.outcome else fact.total
        source_only = fact.type == "save"
        target = None if source_only else fact.target
        # The name of an ability would tell who has used it.
        nameless = fact.discreet or fact.target in unseen or slug(fact.what) == UNARMED
        what = "" if nameless else fact.what
        fact = replace(fact, what=what, total=total, target=target, working="", against="")
    elif isinstance(fact, Moved):
        if seen := [id for id in (fact.target, *fact.others) if id not in unseen]:
            fact = replace(fact, target=seen[0], others=seen[1:])
    elif isinstance(fact, Remark | Arrived):
        values = [
            [id for id in value if id not in unseen] or value if isinstance(value, list) else value
            for value in fact.values
        ]
        fact = replace(fact, values=values)
    return fact if unseen.isdisjoint(people_in(fact)) else None
