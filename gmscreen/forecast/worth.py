"""Rough measures of what an ability is good for, read from its data. They only rank choices."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from statistics import fmean

from gmscreen.content.gear import Attack
from gmscreen.content.reference import Condition
from gmscreen.content.triggers import Inflict, Trigger
from gmscreen.dice.distribution import TooCostly
from gmscreen.dice.formulas import formula
from gmscreen.dice.nodes import bounds
from gmscreen.dice.notation import parse
from gmscreen.forecast.lineup import health
from gmscreen.game.combatant import Combatant, Effect
from gmscreen.rules.core.abilities import steps_of, works_on
from gmscreen.rules.core.attacks import deciding_check
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.listeners import triggers_of
from gmscreen.rules.core.requests import Damage
from gmscreen.rules.core.weapons import ability_names, is_rolled_to_hit

RIDER = 1.25  # how much more an attack is worth for the effect that it leaves
DISABLED = 0.25  # and if that stops the target from acting, this share of their health
GUARD = 0.15  # of a turn, for being harder to hit
# What an edge at each moment is worth, as a share of its bearer's turn.
_MOMENTS = {"attack": 0.25, "attacked": -0.25, "damage": 0.3, "damaged": 0.15, "save": 0.05}
_EDGES = {"advantage": 1, "critical": 1, "resistance": 1, "disadvantage": -1, "half": -1}
_DEFENCES = {"immune": 0, "resistant": 0.5}


def mean(dice: str | None) -> float:
    return max(0, sum(bounds(parse(dice))) / 2) if dice else 0


def chance(board: Board, who: Combatant, weapon: Attack, target: Combatant) -> float:
    """That it hits, or that the target fails the save."""
    if check := deciding_check(board, who, target, weapon):
        with suppress(TooCostly):
            return max(0.01, float(check.chance()))
    return 0.5 if weapon.save else 1


def harm(play: Play, who: Combatant, weapon: Attack, target: Combatant) -> float:
    """To one target."""
    if weapon.judge or weapon.heal or not works_on(play, who, weapon, target):
        return 0
    if weapon.routine:
        return sum(harm(play, who, step, target) for step in steps_of(play, who, weapon))
    rider, rolled = weapon.inflicts or weapon.hit_inflicts, is_rolled_to_hit(weapon)
    if not (weapon.damage or (rider and rider.out) or deciding_check(play, who, target, weapon)):
        return 0
    odds, times = chance(play, who, weapon, target), mean(weapon.times)
    if weapon.save and weapon.save.half and weapon.bonus is None:
        odds = (1 + odds) / 2
    if rolled and weapon.times == "1" and (blows := play.system.forecast.blows):
        times = len(blows(play, play.system.combat.request(who, (target,), weapon))) / who.count
    after_a_save = weapon.save.damage if weapon.save else None
    dealt = mean(weapon.damage) + mean(weapon.poison) + mean(after_a_save) / 2
    dealt = rolled + dealt * _getting_through(play, who, weapon, target)
    if rider and (weapon.damage or rider.out):
        known = play.content[Condition].get(rider.effect)
        share = 1 if rider.out else DISABLED if known and known.helpless else 0
        dealt = dealt * RIDER + share * health(play, target)
    return odds * dealt * times


def _getting_through(board: Board, who: Combatant, weapon: Attack, target: Combatant) -> float:
    given = ability_names(board, weapon)
    damage = Damage((), weapon.tags, who, by_weapon=not given["spell"], given=given)
    found = board.system.harm.defences(board, target, next(iter(weapon.tags), ""), damage)
    return min((_DEFENCES.get(each, 1) for each in found), default=1)


def left_by(board: Board, weapon: Attack) -> tuple[list[Inflict], list[Inflict]]:
    """The effects that it leaves on its target, and those on its user."""
    theirs, own = [weapon.inflicts] if weapon.inflicts else [], list[Inflict]()
    for each in triggers_of(board, weapon)[0]:
        left = each.inflicts or (each.effect and Inflict(effect=each.effect))
        if left and {"used", "hit"} & {*each.at} and not each.if_:
            (theirs if each.to == "target" else own).append(left)
    return theirs, own


def help_of(board: Board, left: Sequence[Inflict], who: Combatant, foe: Combatant) -> float:
    """What these effects add to `who`, as a share of a turn. It is negative if they hinder."""
    names = [name for each in left for name in (each.effect, *each.also)]
    names = [name for name in names if not board.system.harm.is_immune(board, who, name)]
    if not (left and left[0].effect in names):
        return 0
    bearer = who.model_copy(update={"effects": [Effect(name=name) for name in names]})
    known = [each for _, each in board.conditions(bearer) if each]
    triggers = [it for each in known for it in (*each.shorthand, *triggers_of(board, each)[0])]
    if any(each.gives == "failure" and "attacked" in each.at for each in triggers):
        return 0  # Out of reach, so the fight only waits for them.
    changes: list[Mapping[str, str | int]] = [it.adds for it in left]
    changes += [it.adds | it.modifiers for it in known]
    guards = [own[name] for own in changes for name in board.system.combat.guards if name in own]
    share = sum(edge_of(each) for each in triggers if _counts(board, each, who, foe))
    share += GUARD * _sign(guards[0]) if guards else 0
    share -= any(each.helpless for each in known)
    is_brief = any(each.ends and {"hurt", "attack"} & {*each.at} for each in triggers)
    return share * (
        0.3 if is_brief or left[0].until else 0.6 if left[0].repeat or left[0].escape else 1
    )


def edge_of(trigger: Trigger) -> float:
    sign = _sign(trigger.adds[""]) if "" in trigger.adds else _EDGES.get(trigger.gives or "", 0)
    return sign * sum(_MOMENTS.get(moment, 0) for moment in trigger.moments)


def _sign(amount: str | int) -> int:
    return -1 if str(amount).startswith("-") else 1


def _counts(board: Board, trigger: Trigger, who: Combatant, foe: Combatant) -> bool:
    """It is taken to hold, unless it turns only on what the foe is."""
    names = formula(trigger.when).names if trigger.when else ()
    if names and all(name.startswith("target.") for name in names):
        return board.scope(who, foe).holds(trigger.when)
    return not trigger.if_


def hindrance(play: Play, who: Combatant, weapon: Attack, targets: Sequence[Combatant]) -> float:
    """The share of a target's turns that it can be expected to take away."""
    left = left_by(play, weapon)[0]
    shares = [
        -help_of(play, left, each, who) * chance(play, who, weapon, each)
        for each in targets
        if works_on(play, who, weapon, each)
        and all(it.kind != "legendary-resistance" for it in each.specials)
    ]
    return max(0, fmean(shares or [0]))
