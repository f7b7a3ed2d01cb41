"""Saving throws, for one or for all who are caught in a blast."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.content.spells import Spell
from gmscreen.dice.check import Check, at_least
from gmscreen.game.combatant import Combatant
from gmscreen.game.members import member_track, standing
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.damage import suffer, suffered
from gmscreen.rules.core.groups import set_apart
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.queue import leave_to_phones
from gmscreen.rules.core.requests import MOST_ROLLS, Attempt, AttemptRoll, Damage, Threat
from gmscreen.rules.core.roll_changes import gives, unless_failed
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.saves import behind_save, follow_save, save_label
from gmscreen.rules.core.skills import skill_entry
from gmscreen.rules.d20.conditions import is_immune
from gmscreen.rules.d20.content import ability_named
from gmscreen.rules.d20.damage import roll_damage
from gmscreen.rules.d20.defences import warn_of_conditional_defences
from gmscreen.rules.d20.pools import aside, check_pool, save_dc, save_name, save_pool
from gmscreen.text import titled


def roll_saves(play: Play, people: Sequence[Combatant], threat: Threat) -> list[Combatant]:
    """Rolls the saves and applies what follows. Returns those who failed."""
    leave_to_phones(play, people, save_label(threat.abilities))
    play.entry.target = people[-1].id
    if threat.damage:
        warn_of_conditional_defences(play, people, threat.tags)
    return resolve_saves(play, threat, roll_all(play, save_attempts(play, people, threat)))


def save_attempts(board: Board, people: Sequence[Combatant], threat: Threat) -> list[Attempt]:
    """Each member of a group whom it catches saves for itself."""
    most = min(threat.caught, MOST_ROLLS) if _catches_several(threat) else 1
    savers = [who for who in people for _ in range(max(1, min(who.count, most)))]
    return [save_attempt(board, who, threat) for who in savers]


def _catches_several(threat: Threat) -> bool:
    weapon, is_told = threat.weapon, threat.caught < MOST_ROLLS
    if threat.damage and not isinstance(weapon, Spell):
        return True
    return bool(weapon and (threat.damage or threat.inflicts) and (weapon.area or is_told))


def save_attempt(board: Board, who: Combatant, threat: Threat) -> Attempt:
    """A skill in place of an ability makes it a check, and so does an escape."""
    names = [ability_named(each) or each for each in threat.abilities] or ["dex"]
    checks = {name for name in names if threat.is_check or skill_entry(board, name)}
    pools = {
        name: check_pool(board, who, name, threat.flags, None, threat)
        if name in checks
        else save_pool(board, who, name, threat.flags, threat)
        for name in names
    }
    ability, dc = max(pools, key=lambda name: pools[name].bonus), threat.dc
    dc = save_dc(board, threat.source or who, names[0]) if dc is None else dc
    pool, judge = replace(pools[ability], modifier=threat.modifier), at_least(dc)
    why, roll = aside(pool), titled(ability) if ability in checks else save_name(ability)
    if doomed := gives(pool, "failure"):
        why = f" ({doomed}: cannot succeed)"
    check = unless_failed(Check(f"{who.name}, {roll} vs {dc}{why}", (pool,), judge))
    return Attempt(who, "save", threat.name, check, threat.source, f"DC {dc}{why}", needs=dc)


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
        own = [roll for roll in rolls if roll.attempt.who is who]
        if who.is_group and (damage or threat.inflicts):
            if who.count > 1 and not (damage or _catches_several(threat)):
                play.working("It takes one of {}. For more, add caught=N.", who)
            _follow_members(play, who, threat, damage, [roll.passed for roll in own])
        else:
            margin = (own[0].attempt.needs or 0) - own[0].result.total
            follow_save(play, who, threat, damage, passed=own[0].passed, margin=margin)
    return [who for who in people if who.id in failed]


def _follow_members(
    play: Play, group: Combatant, threat: Threat, damage: Damage | None, passed: list[bool]
) -> None:
    """Those who fail and are left with an effect become a row of their own."""
    rider, many = threat.inflicts, passed.count(False)
    amounts = {
        half: suffered(play, group, behind_save(play, threat, damage, passed=half))
        for half in set(passed)
        if damage and (not half or (threat.half and group.keeps_hp))
    }
    if amounts.get(False) and not group.keeps_hp:
        hurt(play, group, many, source=threat.source, tags=threat.tags)
        return
    saves = _by_member(play, group, threat, passed)
    row: Combatant | None = group
    failed = (number for number, saved in saves.items() if not saved)
    left = [each for each in failed if group.held(member_track(each)) > amounts.get(False, 0)]
    many = len(left) if group.keeps_hp else many
    if many and rider and not (rider.out or is_immune(play, group, rider.effect)):
        row = set_apart(play, group, many, left)
    _catch_members(play, group, threat, amounts, saves)
    if row and row is not group:
        _catch_members(play, row, threat, amounts, dict.fromkeys(standing(row), False))
    if row and rider:
        for _ in range(many if rider.out else min(1, many)):
            follow_save(play, row, threat, None, passed=False)


def _by_member(play: Play, group: Combatant, threat: Threat, passed: list[bool]) -> dict[int, bool]:
    """A blast meets them in order, and what is aimed at one meets the worst hurt, unless told."""
    numbers = sorted(standing(group)) if passed[1:] else standing(group)
    if (using := play.using) and using.weapon is threat.weapon:
        numbers.sort(key=lambda number: number != using.member)
    return dict(zip(numbers, passed, strict=False))


def _catch_members(
    play: Play, group: Combatant, threat: Threat, amounts: dict[bool, int], saves: dict[int, bool]
) -> None:
    up = standing(group)
    if due := [(n, amounts[it]) for n, it in saves.items() if it in amounts and n in up]:
        with record_blow(play, group, threat.source, threat.tags):
            for member, amount in due:
                suffer(play, group, amount, threat.tags, threat.source, member)
