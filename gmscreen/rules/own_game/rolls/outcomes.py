"""Rolls a hand, records it, and takes the steps of its outcome."""

from gmscreen.dice.roller import Result
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import Rolled, RollType
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.listeners import NOBODY
from gmscreen.rules.core.requests import Attempt, AttemptRoll, Damage
from gmscreen.rules.core.rolling import record_roll
from gmscreen.rules.core.steps import run_steps, take_step
from gmscreen.rules.own_game.roll_blocks import Outcome
from gmscreen.rules.own_game.rolls.called import as_called, higher_die
from gmscreen.rules.own_game.rolls.hands import UNDECIDED, Hand, HandCheck
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.text import titled, words

PLAIN = ("hit", "miss", "success", "failure")


def attempt(hand: Hand, type: RollType, what: str, target: Combatant | None = None) -> Attempt:
    who, bar = hand.scope.who, hand.bar
    on = f" on {target.name}" if target and type == "test" else ""
    title = f"{who.name} {what}{on}{bar and f' vs {bar}'}"
    title = title.removeprefix(f"{who.name} ") if who is NOBODY else title
    made = Attempt(who, type, what, hand.check(title), target, bar, rivalled=hand.rolled_bar)
    return made._replace(aimed=bool(on))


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
    for at, name in enumerate(hand.rule.also, 1 + hand.rolled_bar):
        if hand.pools[at].takes_a_total:
            notes.append(f"{titled(name)} {roll.result.throws[at].total}")
    if hand.named and roll.result.throws[0].score.faces:
        notes += [f"{titled(it.removesuffix('-die'))} {scope.given[it]}" for it in hand.named]
    elif (higher := higher_die(hand, scope)) and words(higher)[0] not in words(outcome.is_):
        notes.append(f"with {titled(higher.removesuffix('-die'))}")
    if scope.who is NOBODY:
        _tell_the_tables(play, roll, outcome, notes)
        return
    own, *rest = roll.result.throws
    throws = own._replace(working=own.working.removeprefix("0 + ")), *rest
    roll = roll._replace(result=Result(told or outcome.is_, throws))
    record_roll(play, roll, ", ".join(notes), headline=headline and not check.has_no_total)
    for fact in play.entry.facts[first : first + 1] if check.has_no_total else ():
        if isinstance(fact, Rolled):
            fact.total, fact.working = None, ""
            play.result(None, fact.outcome)


def _tell_the_tables(play: Play, roll: AttemptRoll, outcome: Outcome, notes: list[str]) -> None:
    play.tell("{}: {}.", roll.attempt.what, ", ".join([outcome.is_, *notes]))
    if not check_of(roll).has_no_total:
        play.working(
            "{}.", " against ".join(filter(None, (roll.result.working, roll.attempt.against)))
        )
    play.result(None if check_of(roll).has_no_total else roll.result.total, outcome.is_)


def settle(play: Play, roll: AttemptRoll, *, headline: bool = True) -> tuple[Outcome, GameScope]:
    record(play, roll, headline=headline)
    return follow(play, roll)


def follow(
    play: Play, roll: AttemptRoll, *, on_target: bool = True, counts: bool = True
) -> tuple[Outcome, GameScope]:
    """Without `on_target`, an outcome that is done to the target is left for later.

    One that does not count, as another's is better, has only the steps of `always`.
    """
    outcome, scope = read(play, roll)
    if counts and (on_target or outcome.to != "target"):
        take_step(play, outcome, scope)
    if (always := check_of(roll).hand.rule.always) and not check_of(roll).repeats:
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
