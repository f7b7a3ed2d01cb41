"""Saving throws, for one or for all who are caught in a blast."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.dice.check import Check, at_least
from gmscreen.game.combatant import Combatant
from gmscreen.game.members import standing
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.damage import suffer, suffered
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.requests import MOST_ROLLS, Attempt, AttemptRoll, Damage, Threat
from gmscreen.rules.core.roll_changes import gives, unless_failed
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.saves import behind_save, follow_save
from gmscreen.rules.core.skills import skill_entry
from gmscreen.rules.d20.content import ability_named
from gmscreen.rules.d20.damage import roll_damage
from gmscreen.rules.d20.defences import warn_of_conditional_defences
from gmscreen.rules.d20.pools import aside, check_pool, save_dc, save_name, save_pool
from gmscreen.text import titled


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
    """A skill in place of an ability makes it a check, as in an escape."""
    names = [ability_named(each) or each for each in threat.abilities] or ["dex"]
    pools = {
        name: check_pool(board, who, name, threat.flags, None, threat)
        if skill_entry(board, name)
        else save_pool(board, who, name, threat.flags, threat)
        for name in names
    }
    ability, dc = max(pools, key=lambda name: pools[name].bonus), threat.dc
    dc = save_dc(board, threat.source or who, names[0]) if dc is None else dc
    pool, judge = replace(pools[ability], modifier=threat.modifier), at_least(dc)
    why, roll = aside(pool), titled(ability) if skill_entry(board, ability) else save_name(ability)
    if doomed := gives(pool, "failure"):
        why = f" ({doomed}: cannot succeed)"
    check = unless_failed(Check(f"{who.name}, {roll} vs {dc}{why}", (pool,), judge))
    return Attempt(who, "save", threat.name, check, threat.source, f"DC {dc}{why}")


def passes(play: Play, who: Combatant, threat: Threat) -> bool:
    [roll] = roll_all(play, [save_attempt(play, who, threat)])
    record_roll(play, roll)
    return roll.result.outcome == "success"


def resolve_saves(play: Play, threat: Threat, rolls: Sequence[AttemptRoll]) -> list[Combatant]:
    """The damage is rolled once for all. Returns those who failed."""
    for roll in rolls:
        record_roll(play, roll)
    people = {roll.attempt.who.id: roll.attempt.who for roll in rolls}.values()
    failed = [roll.attempt.who.id for roll in rolls if roll.result.outcome == "failure"]
    harmful = threat.half or failed
    damage = roll_damage(play, threat.damage, threat.tags) if threat.damage and harmful else None
    for who in people:
        failures = failed.count(who.id)
        if failures and who.count > 1 and _holds_one(threat):
            text = "{} takes one of {}. Split that one off, and give the effect."
            play.warn(text, threat, who)
        elif not (damage and who.is_group):
            follow_save(play, who, threat, damage, passed=not failures)
        elif who.keeps_hp:
            own = [roll.result.outcome == "success" for roll in rolls if roll.attempt.who is who]
            _catch_members(play, who, threat, damage, own)
        elif failures and suffered(play, who, behind_save(play, threat, damage, passed=False)):
            hurt(play, who, failures, source=threat.source, tags=threat.tags)
    return [who for who in people if who.id in failed]


def _holds_one(threat: Threat) -> bool:
    """Whether it leaves an effect on one creature, which a whole group must not get."""
    rider, weapon = threat.inflicts, threat.weapon
    return bool(rider and weapon and not (rider.out or weapon.area or threat.damage))


def _catch_members(
    play: Play, group: Combatant, threat: Threat, damage: Damage, passed: Sequence[bool]
) -> None:
    amounts = {
        half: suffered(play, group, behind_save(play, threat, damage, passed=half))
        for half in set(passed)
        if threat.half or not half
    }
    with record_blow(play, group, threat.source, threat.tags):
        for member, half in zip(sorted(standing(group)), passed, strict=False):
            if half in amounts:
                suffer(play, group, amounts[half], threat.tags, threat.source, member)
