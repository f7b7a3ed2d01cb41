"""Saving throws, for one or for all who are caught in a blast."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gmscreen.content.gear import Inflict
from gmscreen.dice.check import Check, at_least
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import hurt, record_blow
from gmscreen.rules.core.requests import Attempt, AttemptRoll
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.d20.conditions import afflict, conditions_of
from gmscreen.rules.d20.damage import deal, roll_damage, suffered
from gmscreen.rules.d20.defences import warn_of_conditional_defences
from gmscreen.rules.d20.inspiration import use_inspiration
from gmscreen.rules.d20.pools import aside, save_name, save_pool

MOST_ROLLS = 100  # for one group


@dataclass(frozen=True)
class Threat:
    """What a save is made against, and what failing it costs."""

    name: str
    abilities: Sequence[str]  # each target uses their best
    dc: int
    damage: str | None = None
    tags: Sequence[str] = ()
    half: bool = True  # a success halves the damage instead of avoiding it
    inflicts: Inflict | None = None
    source: Combatant | None = None
    flags: Sequence[str] = ()  # such as advantage
    modifier: int = 0  # to every save
    caught: int = MOST_ROLLS  # how many of a group must save


def roll_saves(play: Play, people: Sequence[Combatant], threat: Threat) -> list[Combatant]:
    """Rolls the saves and applies what follows. Returns those who failed."""
    play.entry.target = people[-1].id
    if threat.damage:
        warn_of_conditional_defences(play, people, threat.tags)
    return resolve_saves(play, threat, roll_all(play, save_attempts(play, people, threat)))


def save_attempts(board: Board, people: Sequence[Combatant], threat: Threat) -> list[Attempt]:
    """Against damage, each minion saves for itself."""
    most = min(threat.caught, MOST_ROLLS) if threat.damage else 1
    savers = [who for who in people for _ in range(max(1, min(who.count, most)))]
    return [save_attempt(board, who, threat) for who in savers]


def save_attempt(board: Board, who: Combatant, threat: Threat) -> Attempt:
    pools = {ability: save_pool(board, who, ability, threat.flags) for ability in threat.abilities}
    ability = max(pools, key=lambda ability: pools[ability].bonus)
    pool, judge = replace(pools[ability], modifier=threat.modifier), at_least(threat.dc)
    why = aside(pool)
    for each in conditions_of(board, who):
        if each.on_save(ability) == "fails":
            why, judge = f" ({each.name}: cannot succeed)", lambda _: "failure"
    check = Check(f"{who.name}, {save_name(ability)} vs {threat.dc}{why}", (pool,), judge)
    return Attempt(who, "save", threat.name, check, threat.source, f"DC {threat.dc}{why}")


def resolve_saves(play: Play, threat: Threat, rolls: Sequence[AttemptRoll]) -> list[Combatant]:
    """The damage is rolled once for all. Returns those who failed."""
    for roll in rolls:
        record_roll(play, roll)
    people = {roll.attempt.who.id: roll.attempt.who for roll in rolls}.values()
    failed = [roll.attempt.who.id for roll in rolls if roll.result.outcome == "failure"]
    use_inspiration(play, people)
    harmful = threat.half or failed
    damage = roll_damage(play, threat.damage, threat.tags) if threat.damage and harmful else None
    for who in people:
        failures = failed.count(who.id)
        with record_blow(play, who, threat.source, threat.tags):
            if damage and who.is_group:
                if failures and suffered(play, who, damage):
                    hurt(play, who, failures, source=threat.source, tags=threat.tags)
                continue
            if damage and (failures or threat.half):
                deal(play, who, damage._replace(source=threat.source, half=not failures))
            if failures:
                afflict(play, who, threat.inflicts)
    return [who for who in people if who.id in failed]
