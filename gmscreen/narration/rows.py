"""A log entry as rows, one for each person affected, for the GM's screen."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby

from gmscreen.game.facts import (
    Affected,
    Counted,
    Fact,
    HandoutShown,
    Harmed,
    Healed,
    Moved,
    Remark,
    Rolled,
    StatusChanged,
    Template,
    TurnBegan,
)
from gmscreen.game.log import LogEntry
from gmscreen.game.names import kind_name
from gmscreen.narration.sentences import Sentence, effect_words, move_words, sentence, working
from gmscreen.narration.templates import Cast, filled
from gmscreen.text import listing

RULING = "(ruling)"
_ROW_FACTS = (Rolled, Harmed, Healed, Counted)


@dataclass
class ResultRow:
    """One person's part in a command."""

    name: str
    rolls: list[Rolled] = field(default_factory=list)  # theirs, or against them
    changes: list[Harmed | Healed | Counted] = field(default_factory=list)
    status: str = ""  # a new one
    news: list[str] = field(default_factory=list)  # effects, and moves in a chase
    working: list[str] = field(default_factory=list)


@dataclass
class Results:
    """A command's rolls, as a table."""

    heading: str  # what was rolled, if anything
    rows: list[ResultRow]


def blocks_of(entry: LogEntry) -> list[Results | list[Sentence]]:
    """Results, and runs of the sentences that are no part of a row, in the order they began."""
    facts = list(_each_runner(entry.narrated))
    turns = accumulate(_begins_a_table(facts))
    blocks: list[Results | list[Sentence]] = []
    for _, numbered in groupby(zip(turns, facts, strict=True), lambda pair: pair[0]):
        for block in _one_turn(entry.cast, [fact for _, fact in numbered]):
            last = blocks[-1] if blocks else None
            if (
                isinstance(block, list)
                and isinstance(last, list)
                and "listed" not in (last[-1].tone, block[0].tone)
            ):
                last += block
            else:
                blocks.append(block)
    return blocks


def _begins_a_table(facts: Iterable[Fact]) -> Iterator[bool]:
    """Each turn has one, and so has whatever befalls them after a round of a chase."""
    in_chase = False
    for fact in facts:
        is_chase = fact.type == "chase" if isinstance(fact, Rolled) else in_chase
        is_chase = is_chase and not isinstance(fact, Harmed)
        yield isinstance(fact, TurnBegan) or (in_chase and not is_chase)
        in_chase = is_chase


def _each_runner(facts: Iterable[Fact]) -> Iterator[Fact]:
    """A round of a chase has a roll for each runner, and no outcome but the moves."""
    facts, seen = list(facts), set[int]()
    rolls = [it for it in facts if isinstance(it, Rolled) and it.type == "chase" and it.target]
    for fact in facts:
        if rolls and fact is rolls[0]:  # Those who flee come first, as their totals do.
            for own in {each.who: each for each in rolls}.values():
                seen.add(own.who)
                pool = own.odds.partition(", ")[0]
                yield replace(own, outcome=None, target=None, against="", odds=pool)
        if not (isinstance(fact, Rolled) and fact.type == "chase" and fact.target):
            yield fact
        elif (odds := fact.odds.partition(", ")[2]) or fact.target not in seen:
            seen.add(fact.target)
            yield Rolled(
                fact.target, "chase", "", fact.rival, None, working=fact.against, odds=odds
            )


def _subject(fact: Fact) -> int | None:
    """Whose row a fact belongs on."""
    if isinstance(fact, Rolled) and fact.type == "attack" and fact.target is not None:
        return fact.target
    return None if isinstance(fact, Template | HandoutShown | TurnBegan) else fact.who


def _one_turn(cast: Cast, facts: list[Fact]) -> Iterator[Results | list[Sentence]]:
    ids = (_subject(fact) for fact in facts if isinstance(fact, _ROW_FACTS))
    rows = {id: ResultRow(cast[id].name) for id in ids if id is not None}
    rolls = [fact for fact in facts if isinstance(fact, Rolled)]
    last: ResultRow | None = None
    for fact, following in zip(facts, [*facts[1:], None], strict=True):
        row = rows.get(_subject(fact) or 0)
        if isinstance(fact, Remark) and fact.tone in ("working", "known"):
            hurt = following.who if isinstance(following, Harmed | Healed) else 0
            row = rows.get(hurt) or last
        if row is None:
            yield [sentence(cast, fact)]
            continue
        if last is None:
            yield Results(_heading(cast, rolls, len(rows)), list(rows.values()))
        _add(cast, last := row, fact)


def _add(cast: Cast, row: ResultRow, fact: Fact) -> None:
    match fact:
        case Rolled():
            row.rolls.append(fact)
            row.working += filter(None, [working(fact)])
        case Harmed() | Healed() | Counted():
            row.changes.append(fact)
            row.working += filter(None, [fact.note])
        case StatusChanged():
            row.status = fact.status
        case Affected():
            row.news.append(effect_words(cast, fact))
        case Moved():
            row.news.append(move_words(cast, replace(fact, others=[])))
        case Remark(tone="known"):
            row.working += [] if RULING in row.working else [RULING]
        case _:
            row.working.append(sentence(cast, fact).text.rstrip("."))


def _heading(cast: Cast, rolls: list[Rolled], rows: int) -> str:
    if not rolls:
        return ""
    first = rolls[0]
    if len(rolls) == 1 == rows and not first.odds:
        return sentence(cast, replace(first, note="")).text.rstrip(".")
    alike = [roll for roll in rolls if roll.type == first.type]
    what = listing(dict.fromkeys(roll.what for roll in alike if roll.what), most=4)
    rollers = list(dict.fromkeys(roll.who for roll in alike))
    if first.type == "attack":
        names = [cast[id].name for id in rollers]
        many = len(names) > 2 and len(set(map(kind_name, names))) == 1
        who = f"{len(names)} × {kind_name(names[0])} attack" if many else "{:attack}"
        return (who if many else filled(cast, who, [rollers])) + (what and f" with {what}")
    if first.type == "chase":
        return "The chase"
    against = {roll.against for roll in alike}
    rival = cast[first.target].name if first.target and first.type == "test" else ""
    bar = rival or (against.pop() if len(against) == 1 else "")
    title = f"Save{what and f' against {what}'}" if first.type == "save" else what
    joint = ", " if first.type == "save" and what else ", against "
    return title[:1].upper() + title[1:] + (bar and joint + bar)
