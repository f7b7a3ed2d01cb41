"""Rolls a hand, records it, and takes the steps of its outcome."""

from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import Rolled, RollType
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.requests import Attempt, AttemptRoll, Damage
from gmscreen.rules.core.rolling import record_roll
from gmscreen.rules.core.steps import run_steps, take_step
from gmscreen.rules.own_game.blocks import Outcome
from gmscreen.rules.own_game.called import as_called
from gmscreen.rules.own_game.hands import UNDECIDED, Hand, HandCheck
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.text import titled

PLAIN = ("hit", "miss", "success", "failure")


def attempt(hand: Hand, type: RollType, what: str, target: Combatant | None = None) -> Attempt:
    who, bar = hand.scope.who, hand.bar
    on = f" on {target.name}" if target and type == "test" else ""
    title = f"{who.name} {what}{on}{bar and f' vs {bar}'}"
    return Attempt(who, type, what, hand.check(title), target, bar, rivalled=hand.rolled_bar)


def check_of(roll: AttemptRoll) -> HandCheck:
    assert isinstance(roll.attempt.check, HandCheck)
    return roll.attempt.check


def read(play: Play, roll: AttemptRoll) -> tuple[Outcome, GameScope]:
    check = check_of(roll)
    if check.settled is None:
        scores = as_called(play, check.hand, [each.score for each in roll.result.throws])
        outcome = check.hand.outcome_in(scope := check.hand.read(scores))
        if outcome is UNDECIDED:
            play.warn("No outcome of the game's fits that roll. gmscreen check finds such gaps.")
        if unapplied := scope.modifiers.left_to_the_gm:
            play.warn("{}", unapplied)
        check.settled = outcome, scope
    return check.settled


def record(
    play: Play, roll: AttemptRoll, told: str = "", *, note: str = "", headline: bool = True
) -> None:
    """With `told`, it is told as that, such as a hit, with the game's own word beside."""
    (outcome, scope), check, first = read(play, roll), check_of(roll), len(play.entry.facts)
    hand, notes = (
        check.hand,
        [note or outcome.is_] if note or (told and outcome.is_ not in PLAIN) else [],
    )
    further = zip(hand.rule.also, roll.result.throws[1 + hand.rolled_bar :], strict=True)
    notes += [f"{titled(name)} {throw.total}" for name, throw in further]
    if hand.named and roll.result.throws[0].score.faces:
        notes += [f"{titled(it.removesuffix('-die'))} {scope.given[it]}" for it in hand.named]
    roll = roll._replace(result=roll.result._replace(outcome=told or outcome.is_))
    record_roll(play, roll, ", ".join(notes), headline=headline and not check.has_no_total)
    for fact in play.entry.facts[first : first + 1] if check.has_no_total else ():
        if isinstance(fact, Rolled):
            fact.total, fact.working = None, ""
            play.result(None, fact.outcome)


def settle(play: Play, roll: AttemptRoll, *, headline: bool = True) -> tuple[Outcome, GameScope]:
    record(play, roll, headline=headline)
    return follow(play, roll)


def follow(play: Play, roll: AttemptRoll, *, on_target: bool = True) -> tuple[Outcome, GameScope]:
    """Without `on_target`, an outcome that is done to the target is left for later."""
    outcome, scope = read(play, roll)
    if on_target or outcome.to != "target":
        take_step(play, outcome, scope)
    if always := check_of(roll).hand.rule.always:
        run_steps(play, always, scope)
    return outcome, scope


def by_outcome(play: Play, roll: AttemptRoll, damage: Damage) -> Damage:
    """What the outcome of a save `takes` of it, in place of all or half."""
    outcome, scope = read(play, roll)
    if not outcome.takes:
        return damage
    amount = max(0, scope.afresh().plus({"damage": damage.total}).number(outcome.takes))
    play.working("{}: {} becomes {}.", outcome.is_.capitalize(), damage.total, amount)
    return damage._replace(parts=[(amount, damage.tags)], half=False)
