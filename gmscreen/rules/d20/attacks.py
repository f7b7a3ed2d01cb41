"""Rolling to hit."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Check, Pool
from gmscreen.dice.notation import looks_like_dice
from gmscreen.dice.roller import Throw
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.core.weapons import aim
from gmscreen.rules.core.wording import does
from gmscreen.rules.d20 import words
from gmscreen.rules.d20.content import numbers
from gmscreen.rules.d20.damage import warn_of_conditional_defences
from gmscreen.rules.d20.hits import CRITS, Swing, called_critical, judge, land, spoken, using
from gmscreen.rules.d20.pools import (
    EDGES,
    ability_bonus,
    aside,
    attack_bonus,
    attack_pool,
    conditions,
    proficiency,
    weapon_ability_bonus,
)
from gmscreen.rules.d20.saves import CAUGHT, MOST_ROLLS, Threat, roll_saves, use_inspiration
from gmscreen.rules.verbs.common import ATTACK, WEAPON


def damage_dice(board: Board, who: Combatant, weapon: Attack) -> str | None:
    """A creature's own attack is complete as written. A weapon adds its ability."""
    own = any(each.id == weapon.id for each in who.attacks)
    bonus = None if own else weapon_ability_bonus(board, who, weapon)
    return f"{weapon.damage}{bonus:+}" if weapon.damage and bonus else weapon.damage


def threat_of(board: Board, who: Combatant, weapon: Attack) -> Threat | None:
    """What the targets save against, if the attack has a save in place of a roll to hit."""
    if weapon.save is None or weapon.bonus is not None:
        return None
    abilities = [words.ability_named(each) or each for each in weapon.save.abilities] or ["dex"]
    dc = weapon.save.target
    if dc is None:
        bonus = ability_bonus(board, who, weapon.ability or abilities[0]) or 0
        dc = numbers(board).dc_base + proficiency(board, who) + bonus
    harm = weapon.damage, weapon.tags, weapon.save.half, weapon.inflicts
    return Threat(spoken(weapon), abilities, dc, *harm, source=who)


def attack(play: Play, call: Call) -> None:
    if looks_like_dice(call.word("with")):
        call.fields["damage"] = call.words.pop("with")
    who, targets, weapon = aim(play, call)
    weapon = weapon.model_copy(
        update={
            "damage": words.read_damage(call) or damage_dice(play, who, weapon),
            "tags": words.read_tags(play, call, weapon.tags),
        }
    )
    for each in conditions(play, who):
        if each.helpless:
            play.warn(f"{who.name} is {each.name}, and should not act.")
    if threat := threat_of(play, who, weapon):
        play.tell(f"{does(who, 'use')} {spoken(weapon)}.")
        threat = replace(threat, dc=words.read_dc(play, call) or threat.dc)
        first = roll_saves(play, call, targets, threat).first
        play.result(first.total, "hit" if first.outcome == "failure" else "miss")
        return
    _warn_of_targets(play, call, targets, weapon)
    swings = _swings(play, call, who, targets, weapon)
    throws = _roll(play, who, weapon, swings, critical=called_critical(call))
    for target in targets:
        own = [(s, t) for s, t in zip(swings, throws, strict=True) if s.target is target]
        land(play, call, who, weapon, own)
    use_inspiration(play, [who])
    if len(swings) > 1:  # One Enter cannot judge several attacks.
        play.game.offer = []


def _warn_of_targets(play: Play, call: Call, targets: list[Combatant], weapon: Attack) -> None:
    if words.HALF.name not in call.flags:
        warn_of_conditional_defences(play, targets, weapon.tags)
    if call.flags:
        return
    for target in targets[:3]:
        asks = [each.ask for each in conditions(play, target) if each.ask]
        if target.status in ("dying", "down"):
            asks = ["from within 5 feet, add advantage, and crit if it hits"]
        for ask in asks:
            play.warn(f"Against {target.name}: {ask}.")


def _swings(
    play: Play, call: Call, who: Combatant, targets: list[Combatant], weapon: Attack
) -> list[Swing]:
    """Every member of a group attacks. Several attacks go round the targets in turn."""
    if "times" in call.fields:
        times = call.number("times", least=1)
    else:
        times = who.count * play.dice.amount(weapon.times, "Attacks").total
    if times > MOST_ROLLS:
        raise Refusal(f"That is over the limit of {MOST_ROLLS} attacks at once. Give times=.")
    bonus = call.number("bonus") if "bonus" in call.fields else attack_bonus(play, who, weapon)
    typed = play.dice.modifier()
    if bonus is None and typed:  # It is the bonus itself, so a called total already has it.
        bonus, typed = typed, 0
    named_ac = next((call.number(name) for name in ("ac", "vs") if name in call.fields), None)
    swings = [
        Swing(
            target,
            replace(attack_pool(play, who, target, bonus, call.flags), modifier=typed),
            play.stats(target).get("ac") if named_ac is None else named_ac,
        )
        for target in islice(cycle(targets), max(times, len(targets)))
    ]
    if weapon.area:
        return [swing._replace(pool=swings[0].pool) for swing in swings[: len(targets)]]
    return swings


def _roll(
    play: Play, who: Combatant, weapon: Attack, swings: Sequence[Swing], *, critical: bool
) -> list[Throw]:
    def title(swing: Swing) -> str:
        count = sum(each.target is swing.target for each in swings)
        times = f" {count} times" * (count > 1)
        odds = "" if swing.ac is None else f", {swing.pool.bonus:+} vs AC {swing.ac}"
        how = f"{times}{using(weapon)}{odds}{aside(swing.pool)}"
        return f"{does(who, 'attack')} {swing.target.name}{how}"

    if all(swing.ac is not None for swing in swings):
        checks = [Check(title(s), (s.pool,), judge(s.ac, critical=critical)) for s in swings]
        return [result.throws[0] for result in play.dice.checks(checks)]
    thrown: dict[Pool, Throw] = {}
    for swing in swings:
        if swing.pool not in thrown:
            thrown[swing.pool] = play.dice.throw(replace(swing.pool, label=title(swing)))
    return [thrown[swing.pool] for swing in swings]


VERBS = (
    replace(
        ATTACK,
        rule=attack,
        options=(
            WEAPON,
            *words.DAMAGE,
            words.TYPE,
            Option("bonus", "the bonus to hit, in place of the attack's own"),
            Option("times", "how many attacks"),
            Option("ac", "the target's AC, this once"),
            Option("vs", "the same as ac, or as dc for an attack with a save"),
            words.DC,
            CAUGHT,
        ),
        flags=(*EDGES, *CRITS, words.HALF, words.MAGICAL),
        example="attack Ann Goblin +5 damage=1d8+3",
    ),
)
