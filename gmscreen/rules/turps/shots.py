"""Ranged attacks: the range, the dodge, the roll to hit, then damage against Muscle."""

from dataclasses import dataclass, replace

from gmscreen.dice.check import Check, Pool, Score
from gmscreen.dice.roller import Throw
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import Rolled
from gmscreen.game.game import CAUGHT
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.hits import Hit
from gmscreen.rules.core.requests import Attempt, AttemptRoll, Threat
from gmscreen.rules.core.roll_changes import follow_rolls, gives, unless_failed
from gmscreen.rules.core.verb import Call, Verb
from gmscreen.rules.turps.checks import explain_tie, record_hands
from gmscreen.rules.turps.content import Range, numbers
from gmscreen.rules.turps.luck import DICE, LUCK, after_roll, buy_dice
from gmscreen.rules.turps.pools import Hand, skill_hand
from gmscreen.rules.turps.sheet import DEFENCE, tie
from gmscreen.rules.turps.weapons import HARMS, Strike, damage_dice, severity
from gmscreen.rules.turps.wounds import land
from gmscreen.rules.verbs.common import ACTOR

DODGING = "dodging"
DIFFICULTY = "difficulty"  # the modifier that makes its bearer harder to shoot


class LastShot(State):
    """The range that the GM last gave, which stands while the target is the same."""

    target: int | None = None
    difficulty: int = 0


@dataclass(unsafe_hash=True)
class DodgePool(Pool):
    """Equal for the same dodger, so that one roll meets every shot."""

    who: int = 0


def _range_to(board: Board, who: Combatant, target: Combatant) -> int:
    """The difficulty when none is typed: by the chase ladder, the last shot, or the usual."""
    ranges = board.content[Range]
    for chase in board.game.chases:
        for pursuer in chase.pursuers:
            if any({id, pursuer.id} == {who.id, target.id} for id in chase.escapers):
                if pursuer.rung == CAUGHT:
                    return min(band.target for band in ranges.all())
                if band := ranges.get(pursuer.rung):
                    return band.target
    last = who.read(LastShot)
    if last.target == target.id:
        return last.difficulty
    return ranges.find(numbers(board).usual_range).target


def _band(board: Board, difficulty: int) -> str:
    bands = board.content[Range].all()
    fits = [b for b in bands if (b.least or b.target) <= difficulty <= (b.most or b.target)]
    return f"{fits[0].name.lower()} {difficulty}" if fits else str(difficulty)


def _dodge_hand(board: Board, who: Combatant) -> Hand:
    return skill_hand(board, who, "moves", numbers(board).dodge_skill)


def _has_dodged(who: Combatant) -> bool:
    return bool((standing := who.effect(DODGING)) and DIFFICULTY in standing.modifiers)


def _start_dodging(play: Play, who: Combatant, total: int) -> None:
    give_effect(play, who, DODGING, edge="start").modifiers[DIFFICULTY] = total


def _dodged(play: Play, who: Combatant, pool: Pool, throw: Throw) -> None:
    working, note = f"{pool.label}: {throw.working}", "added to the difficulty of shots"
    play.record(Rolled(who.id, "test", "Dodge", throw.total, None, None, note, working))
    _start_dodging(play, who, 0 if gives(pool, "failure") else throw.total)
    follow_rolls(play)
    after_roll(play, who, throw)


def dodge(play: Play, call: Call) -> None:
    for who in call.who():
        hand = _dodge_hand(play, who).plus(call.number("dice"), "extra")
        pool = buy_dice(play, hand, call.number("luck", least=0)).pool(play.dice.modifier())
        throw = play.dice.throw(replace(pool, label=f"{who.name} dodges"), who.id)
        play.result(throw.total)
        _dodged(play, who, pool, throw)


def prepare(play: Play, strike: Strike, target: Combatant) -> None:
    if strike.dodge_total is not None:
        _start_dodging(play, target, strike.dodge_total)
    if strike.difficulty is not None:
        strike.who.write(LastShot(target=target.id, difficulty=strike.difficulty))


def _difficulty(board: Board, strike: Strike, target: Combatant) -> tuple[int, int]:
    """That of the range, and what the target adds to it."""
    base = _range_to(board, strike.who, target) if strike.difficulty is None else strike.difficulty
    return base, target.modifier(DIFFICULTY) + board.stats(target).get(DEFENCE, 0)


def attempt(board: Board, strike: Strike, pool: Pool, target: Combatant) -> Attempt:
    who, what, pools = strike.who, strike.weapon.name, [pool]
    base, harder = _difficulty(board, strike, target)
    against = _band(board, base) + (
        f" {'-' if harder < 0 else '+'} {abs(harder)}" if harder else ""
    )
    if (strike.dodge or target.effect(DODGING)) and not _has_dodged(target):
        pools.append(DodgePool(**vars(_dodge_hand(board, target).pool()), who=target.id))
        against += " + dodge"

    def judge(shot: Score, dodged: Score | None = None) -> str:
        more = dodged.total if dodged and not gives(pools[1], "failure") else 0
        return (
            "hit" if shot.total >= base + harder + more and not gives(pool, "failure") else "miss"
        )

    title = f"{who.name}, {what} {pool.dice} at {target.name}, {against}"
    check = Check(title, tuple(pools), judge, ("hit",))
    return Attempt(who, "attack", what, check, target, against)


def _damage_hands(board: Board, strike: Strike, target: Combatant) -> tuple[Hand, Hand]:
    """The roll of Muscle is a save."""
    who, weapon = strike.who, strike.weapon
    damage = Hand(who, ((damage_dice(weapon), weapon.name),)).changed(strike.dealt(board, target))
    threat = Threat(weapon.name, ["muscle"], None, tags=weapon.tags, source=who, weapon=weapon)
    return damage, skill_hand(board, target, "muscle", threat=threat)


def damage_check(board: Board, strike: Strike, target: Combatant) -> Check:
    """A PC wins a tie against an NPC. Any other tie goes to the target."""
    damage, muscle = _damage_hands(board, strike, target)
    pools = damage.plus(strike.boost, "Luck").pool(), muscle.plus(strike.defend, "Luck").pool()
    wins_tie = tie(strike.who, target) == "success"

    def judge(dealt: Score, resisted: Score) -> str:
        harms = dealt.total > resisted.total or (wins_tie and dealt.total == resisted.total)
        return severity(board, dealt, resisted) if harms else "resisted"

    check = Check(f"A hit. Damage {pools[0]} vs Muscle {pools[1]}", pools, judge, HARMS)
    return unless_failed(check, "resisted", "hurt")


def resolve(play: Play, strike: Strike, target: Combatant, roll: AttemptRoll) -> None:
    """Each target that is hit has a damage roll of its own."""
    who, throws = strike.who, roll.result.throws
    if throws[1:] and not _has_dodged(target):
        _dodged(play, target, roll.attempt.check.pools[1], throws[1])
    if roll.result.outcome == "miss":
        record_hands(play, roll)
        return
    damage, muscle = _damage_hands(play, strike, target)
    buy_dice(play, damage, strike.boost)
    buy_dice(play, muscle, strike.defend)
    check = damage_check(play, strike, target)
    (result,) = play.dice.checks([check], dict(zip(check.pools, (who.id, target.id), strict=True)))
    dealt, resisted = result.throws
    record_hands(play, roll, result.outcome)
    play.working("Damage {} against Muscle {}.", dealt.working, resisted.working)
    explain_tie(play, who, target, result)
    if result.outcome in HARMS:
        margin = max(0, throws[0].total - sum(_difficulty(play, strike, target)))
        land(play, Hit(who, target, strike.weapon, margin), result.outcome, strike.cost)
    else:
        play.tell("{:shrug} it off.", target)
    after_roll(play, who, dealt)
    after_roll(play, target, resisted)


VERBS = (
    Verb(
        "dodge",
        "Do nothing but dodge: the roll is added to the difficulty of shots",
        dodge,
        (ACTOR,),
        (LUCK, DICE),
        rolls=True,
        several=True,
        key="g",
        example="dodge Ann",
    ),
)
