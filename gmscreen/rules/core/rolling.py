"""Rolls attempts, and records them as facts."""

from collections.abc import Callable, Sequence

from gmscreen.dice.roller import Result, Unrolled, judged
from gmscreen.game.facts import TABLE, Audience, Rolled
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.requests import Attempt, AttemptRoll
from gmscreen.rules.core.roll_changes import edge_notes, follow_rolls

MOST_PREVIEWED = 40


def roll_all(
    play: Play, attempts: Sequence[Attempt], advice: Callable[[], str] = str
) -> list[AttemptRoll]:
    """Rolls that happen together. A total called by name goes to that one's roll.

    In a preview of a lone roll with no dice typed, `advice` follows the odds.
    """
    owners = {
        pool: who.id
        for each in (attempts if play.dice.left.owned or play.dice.left.whose else ())
        for at, pool in enumerate(each.check.pools)
        if (who := each.who if at == each.own else each.target)
    }
    try:
        results = play.dice.checks([each.check for each in attempts], owners)
    except Unrolled as unrolled:
        for attempt in attempts[:MOST_PREVIEWED] if attempts[1:] else ():
            play.record(_previewed(attempt, unrolled))
        if attempts[1:]:
            play.dice.notes += (it for each in attempts for it in edge_notes(each.check.pools[0]))
        if len(attempts) == 1 and not play.dice.used.has_dice:
            unrolled.odds = f"{unrolled.odds} {advice()}".rstrip()
        raise
    return list(map(AttemptRoll, attempts, results))


def record_roll(
    play: Play, roll: AttemptRoll, note: str = "", *, to: Audience = TABLE, headline: bool = True
) -> None:
    """If `headline`, it is the command's result, unless one has been given."""

    def record() -> None:
        fact = _fact(roll.attempt, roll.result)
        fact.note, fact.to = note, to
        play.record(fact)
        if headline:
            play.result(fact.total, fact.outcome)

    play.for_the_log(record)
    if play.dice.causes:
        follow_rolls(play)


def _fact(attempt: Attempt, result: Result | None) -> Rolled:
    target = attempt.target.id if attempt.target else None
    fact = Rolled(attempt.who.id, attempt.type, attempt.what, None, None, target)
    fact.against, fact.discreet, fact.aimed = attempt.against, attempt.discreet, attempt.aimed
    if result:
        throws = list(result.throws)
        own = throws.pop(attempt.own)
        fact.total, fact.outcome, fact.working = own.total, result.outcome or None, own.working
        fact.rival = throws[0].total if attempt.type == "chase" else None
        fact.against = fact.against or "".join(each.working for each in throws[: attempt.rivalled])
    return fact


def _previewed(attempt: Attempt, unrolled: Unrolled) -> Rolled:
    check, thrown = attempt.check, unrolled.thrown
    if all(pool in thrown for pool in check.pools):
        return _fact(attempt, judged(check, [thrown[pool] for pool in check.pools]))
    fact, own = _fact(attempt, None), check.pools[attempt.own]
    fact.total = thrown[own].total if own in thrown else None
    fact.odds = f"{own}, {check.in_words(unrolled.known)}"
    return fact
