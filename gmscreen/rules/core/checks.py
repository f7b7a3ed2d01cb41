"""Checks in which each rolls a pool and adds: against a number, an opponent, or nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gmscreen.content.reference import Difficulty
from gmscreen.dice.check import Check, Pool, Score, at_least, higher
from gmscreen.dice.roller import Throw
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import Rolled
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.reports import sheet_audience
from gmscreen.rules.core.requests import Attempt, AttemptRoll
from gmscreen.rules.core.roll_changes import follow_rolls, unless_failed
from gmscreen.rules.core.rolling import record_roll, roll_all

Judge = Callable[[int], Callable[[Score], str]]  # given a target number
Hands = Sequence[tuple[Combatant, Pool]]


def roll_against(
    play: Play, hands: Hands, what: str, target: int, judge: Judge = at_least, *, unit: str = ""
) -> list[AttemptRoll]:
    """`unit` names the target number, as in `DC 15`."""
    against = f"{unit} {target}".strip()
    checks = [
        Check(f"{pool.label} {what} vs {target}", (pool,), judge(target)) for _, pool in hands
    ]
    pairs = zip(hands, checks, strict=True)
    return _recorded(play, [Attempt(who, "test", what, c, None, against) for (who, _), c in pairs])


def roll_opposed(
    play: Play, hands: Hands, what: str, foe: Combatant, theirs: Pool
) -> list[AttemptRoll]:
    """The foe rolls once, against them all."""
    checks = [Check(f"{p.label} {what} vs {foe.name}", (p, theirs), higher) for _, p in hands]
    pairs = zip(hands, checks, strict=True)
    return _recorded(play, [Attempt(who, "test", what, check, foe) for (who, _), check in pairs])


def roll_open(play: Play, hands: Hands, what: str, judge: Judge = at_least) -> None:
    """With no target number, each roll is read against the whole ladder."""
    ladder = sorted(play.content[Difficulty].all(), key=lambda step: step.target)
    for who, pool in hands:
        odds = (f"{s.target}: {Check('', (pool,), judge(s.target)).percent()}" for s in ladder)
        label = f"{pool.label}, {what} (vs {', '.join(odds)})"
        throw = play.dice.throw(replace(pool, label=label), who.id)
        reached = [step for step in ladder if judge(step.target)(throw.score) == "success"]
        note = f"good for {reached[-1].name} ({reached[-1].target})" if reached else ""
        record_open(play, who, what, throw, note)


def record_open(play: Play, who: Combatant, what: str, throw: Throw, note: str) -> None:
    """A roll that neither succeeds nor fails. `note` says what it is good for."""
    to = sheet_audience(who)
    play.record(Rolled(who.id, "test", what, throw.total, None, None, note, throw.working, to=to))
    play.result(throw.total)
    follow_rolls(play)


def _recorded(play: Play, attempts: list[Attempt]) -> list[AttemptRoll]:
    rolls = roll_all(play, [it._replace(check=unless_failed(it.check)) for it in attempts])
    for roll in rolls:
        record_roll(play, roll)
    return rolls
