"""Saving throws, for one or for all who are caught in a blast."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from gmscreen.content.gear import Inflict
from gmscreen.dice.check import Check, at_least
from gmscreen.dice.roller import Result
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.effects import end_effect
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.core.wording import does, tell_who_passed
from gmscreen.rules.d20.damage import (
    Damage,
    afflict,
    deal,
    roll_damage,
    suffered,
    warn_of_conditional_defences,
)
from gmscreen.rules.d20.pools import INSPIRED, aside, conditions, save_name, save_pool
from gmscreen.text import listing

MOST_ROLLS = 100  # for one group
CAUGHT = Option("caught", "how many of a group must save; all unless told")


@dataclass(frozen=True)
class Threat:
    name: str
    abilities: Sequence[str]  # each target uses their best
    dc: int
    damage: str | None = None
    tags: Sequence[str] = ()
    half: bool = True
    inflicts: Inflict | None = None
    source: Combatant | None = None


class Saves(NamedTuple):
    first: Result
    failed: list[Combatant]


def use_inspiration(play: Play, people: Sequence[Combatant]) -> None:
    for who in people:
        if effect := who.effect(INSPIRED):
            end_effect(play, who, effect)


def save_check(
    board: Board, who: Combatant, threat: Threat, flags: Sequence[str] = (), modifier: int = 0
) -> Check:
    pools = {ability: save_pool(board, who, ability, flags) for ability in threat.abilities}
    ability = max(pools, key=lambda ability: pools[ability].bonus)
    pool = replace(pools[ability], modifier=modifier)
    title = f"{who.name}, {save_name(ability)} vs {threat.dc}"
    for each in conditions(board, who):
        if (ability, "fails") in each.saves.items():
            return Check(f"{title} ({each.name})", (pool,), lambda _: "failure")
    return Check(f"{title}{aside(pool)}", (pool,), at_least(threat.dc))


def roll_saves(play: Play, call: Call, people: Sequence[Combatant], threat: Threat) -> Saves:
    """Everyone saves, and then the damage is rolled once. Each minion saves for itself."""
    play.entry.target = people[-1].id
    if threat.damage:
        warn_of_conditional_defences(play, people, threat.tags)
    modifier = play.dice.modifier()
    caught = min(MOST_ROLLS, call.number(CAUGHT.name, MOST_ROLLS, least=1))
    counts = [max(1, min(who.count, caught)) if threat.damage else 1 for who in people]
    checks = [
        save_check(play, who, threat, call.flags, modifier)
        for who, count in zip(people, counts, strict=True)
        for _ in range(count)
    ]
    results = play.dice.checks(checks)
    rest = iter(results)
    rows = [(who, list(islice(rest, count))) for who, count in zip(people, counts, strict=True)]
    for who, own in rows:
        _announce(play, who, own, threat)
    use_inspiration(play, people)
    harmful = threat.half or any(map(_failed, results))
    damage = roll_damage(play, threat.damage, threat.tags) if threat.damage and harmful else None
    for who, own in rows:
        with record_blow(play, who, threat.source, threat.tags):
            _suffer(play, who, sum(map(_failed, own)), threat, damage)
    if len(people) > 1 and not threat.damage:
        passed = [who.name for who, own in rows if not _failed(own[0])]
        tell_who_passed(play, passed)
    return Saves(results[0], [who for who, own in rows if any(map(_failed, own))])


def _failed(result: Result) -> bool:
    return result.outcome == "failure"


def _announce(play: Play, who: Combatant, results: list[Result], threat: Threat) -> None:
    against = f" against {threat.name}" if threat.name else ""
    if len(results) > 1:
        failed = sum(map(_failed, results))
        play.tell(f"{failed} of {len(results)} {who.name} fail the save{against}.")
        play.say(f"{listing(str(each.total) for each in results)} against DC {threat.dc}.")
        return
    did = does(who, "fail" if _failed(results[0]) else "make")
    play.tell(f"{did} the save{against}.")
    helpless = ", but cannot succeed" * (_failed(results[0]) and results[0].total >= threat.dc)
    play.say(f"{results[0].working} against DC {threat.dc}{helpless}.")


def _suffer(
    play: Play, who: Combatant, failures: int, threat: Threat, damage: Damage | None
) -> None:
    if damage and who.is_group:
        if failures and suffered(play, who, damage):
            hurt(play, who, failures, source=threat.source, tags=threat.tags)
        return
    if damage and (failures or threat.half):
        deal(play, who, damage, threat.source, half=not failures)
    if failures:
        afflict(play, who, threat.inflicts)
