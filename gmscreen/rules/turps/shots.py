"""Ranged attacks: the range, the dodge, the roll to hit, then damage against Muscle."""

from dataclasses import replace
from functools import partial

from gmscreen.content.gear import Attack
from gmscreen.dice.check import Check, Pool
from gmscreen.dice.roller import Throw
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import CAUGHT
from gmscreen.game.state import State
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Verb, whole
from gmscreen.rules.core.wording import does
from gmscreen.rules.turps.checks import explain_tie
from gmscreen.rules.turps.content import Range, numbers
from gmscreen.rules.turps.luck import (
    DICE,
    LUCK,
    after_roll,
    as_typed,
    before_any_roll,
    buy_dice,
    luck_odds,
    with_preview_notes,
)
from gmscreen.rules.turps.pools import Hand, skill_hand, stat_hand
from gmscreen.rules.turps.weapons import HARMS, damage_check, damage_dice, hit_check
from gmscreen.rules.turps.wounds import land
from gmscreen.rules.verbs.common import ACTOR

DODGING = "dodging"
DIFFICULTY = "difficulty"  # the modifier that makes its bearer harder to shoot


class LastShot(State):
    """The range that the GM last gave, which stands while the target is the same."""

    target: int | None = None
    difficulty: int = 0


def range_to(board: Board, who: Combatant, target: Combatant | None) -> int:
    """The difficulty when none is typed: by the chase ladder, the last shot, or the usual."""
    ranges = board.content[Range]
    pair = {who.id, target.id if target else None}
    for chase in board.game.chases:
        for pursuer in chase.pursuers:
            if {chase.escaper, pursuer.id} == pair:
                if pursuer.rung == CAUGHT:
                    return min(band.target for band in ranges.all())
                if band := ranges.get(pursuer.rung):
                    return band.target
    last = who.read(LastShot)
    if target and last.target == target.id:
        return last.difficulty
    return ranges.find(numbers(board).usual_range).target


def _difficulty(play: Play, call: Call, who: Combatant, target: Combatant) -> int:
    typed = call.fields.get("vs", call.fields.get("range"))
    if typed is None:
        return range_to(play, who, target)
    by_name = typed[:1].isalpha()
    difficulty = play.content[Range].find(typed).target if by_name else whole("vs", typed, 0)
    who.write(LastShot(target=target.id, difficulty=difficulty))
    return difficulty


def _band(board: Board, difficulty: int) -> str:
    bands = board.content[Range].all()
    fits = [b for b in bands if (b.least or b.target) <= difficulty <= (b.most or b.target)]
    return f"{fits[0].name.lower()} {difficulty}" if fits else str(difficulty)


def dodge_hand(board: Board, who: Combatant) -> Hand:
    return skill_hand(board, who, "moves", numbers(board).dodge_skill)


def _start_dodging(play: Play, who: Combatant, total: int) -> None:
    give_effect(play, who, DODGING, edge="start").modifiers[DIFFICULTY] = total


def _dodged(play: Play, hand: Hand, throw: Throw) -> None:
    _start_dodging(play, hand.who, throw.total)
    play.say(f"Dodge, {hand}: {throw.working}, added to the difficulty of shots.")
    after_roll(play, hand.who, throw)


def dodge(play: Play, call: Call) -> None:
    for who in call.who():
        hand = as_typed(play, call, dodge_hand(play, who))
        throw = play.dice.throw(
            replace(hand.pool(play.dice.modifier()), label=f"{who.name} dodges")
        )
        play.result(throw.total)
        _dodged(play, hand, throw)


def _unrolled_dodge(play: Play, call: Call, target: Combatant) -> Hand | None:
    """The target's dice, if it dodges and has no roll standing. One roll meets every shot."""
    typed = call.fields.get("dodge", "yes" if "dodge" in call.flags else "").lower()
    if typed not in ("", "yes", "on", "true", "no", "off", "false"):
        _start_dodging(play, target, whole("dodge", typed, 0))
    standing = target.effect(DODGING)
    if standing and DIFFICULTY in standing.modifiers:
        return None
    return dodge_hand(play, target) if standing or typed in ("yes", "on", "true") else None


def _aimed(modifier: int, difficulty: int, dodging: Pool | None, hand: Hand) -> Check:
    return hit_check(hand.pool(modifier), difficulty, dodging)


def _if_it_hits(play: Play, call: Call, who: Combatant, target: Combatant, weapon: Attack) -> str:
    damage = Hand(who, ((damage_dice(weapon) + call.number("boost"), weapon.name),))
    muscle = stat_hand(play, target, "muscle").plus(call.number("defend"), "Luck")
    return f"If it hits: {damage_check(play, damage, muscle).forecast()}."


def shoot(play: Play, call: Call, hand: Hand, weapon: Attack, cost: int | None) -> None:
    """One roll to hit meets every target, and each that is hit has a damage roll of its own."""
    who, targets, modifier = hand.who, call.who("target"), play.dice.modifier()
    pool, checks, shots = hand.pool(modifier), [], []
    notes: list[str] = []
    for target in targets:
        dodger = _unrolled_dodge(play, call, target)
        dodging = dodger.pool() if dodger else None
        base, harder = _difficulty(play, call, who, target), target.modifier(DIFFICULTY)
        against = _band(play, base) + f" {'-' if harder < 0 else '+'} {abs(harder)}" * bool(harder)
        against += " + dodge" * bool(dodger)
        title = f"{who.name}, {weapon.name} {hand.count}d6 at {target.name}, {against}"
        checks.append(replace(hit_check(pool, base + harder, dodging), title=title))
        shots.append((target, dodger, against))
        if len(targets) == 1 and before_any_roll(play):
            notes.append(luck_odds(play, hand, partial(_aimed, modifier, base + harder, dodging)))
            notes.append(_if_it_hits(play, call, who, target, weapon))
    with with_preview_notes(*notes):
        results = play.dice.checks(checks)
    for (target, dodger, against), result in zip(shots, results, strict=True):
        if dodger:
            _dodged(play, dodger, result.throws[1])
        play.tell(f"{does(who, result.outcome)} {target.name} with {weapon.name}.")
        play.say(f"{hand}: {result.working} against {against}.")
        if target is targets[0]:
            after_roll(play, who, result.throws[0])
        outcome = _damage(play, call, who, target, weapon) if result.outcome == "hit" else "miss"
        play.result(result.total, outcome)
        if outcome in HARMS:
            land(play, who, target, weapon, outcome, cost)


def _damage(play: Play, call: Call, who: Combatant, target: Combatant, weapon: Attack) -> str:
    damage = Hand(who, ((damage_dice(weapon), weapon.name),))
    damage = buy_dice(play, damage, call.number("boost", least=0))
    muscle = buy_dice(play, stat_hand(play, target, "muscle"), call.number("defend", least=0))
    title = f"Damage {damage.count}d6 vs Muscle {muscle.count}d6"
    check = replace(damage_check(play, damage, muscle), title=title)
    outcome, (dealt, resisted) = play.dice.check(check)
    play.say(f"Damage {dealt.working} against Muscle {resisted.working}.")
    explain_tie(play, who, dealt, target, resisted)
    after_roll(play, who, dealt)
    after_roll(play, target, resisted)
    if outcome == "resisted":
        play.tell(f"{does(target, 'shrug')} it off.")
    elif outcome == "major":
        play.tell(f"Major Damage to {target.name}!")
    elif target.kind == "pc":
        play.tell(f"{target.name} is hurt.")
    return outcome


VERBS = (
    Verb(
        "dodge",
        "Do nothing but dodge: the roll is added to the difficulty of shots",
        dodge,
        (ACTOR,),
        (LUCK, DICE),
        rolls=True,
        key="g",
        example="dodge Ann",
    ),
)
