"""Tasks against a difficulty, and opposed tasks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from gmscreen.dice.check import Check, Pool, Score
from gmscreen.dice.roller import Result, Throw
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.harm import report
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call, Choice, Option, Param, Takes, starting
from gmscreen.rules.core.wording import does, tell_who_passed, versus
from gmscreen.rules.turps.content import Band
from gmscreen.rules.turps.freaks import mind_drawback
from gmscreen.rules.turps.luck import (
    DEFEND,
    DICE,
    LUCK,
    ROLL_HINT,
    after_roll,
    as_typed,
    buy_dice,
    luck_odds,
    use_bought_dice,
    with_preview_notes,
)
from gmscreen.rules.turps.pools import Hand, read_what, skill_hand, what_choices
from gmscreen.rules.verbs.chases import contest
from gmscreen.rules.verbs.common import ACTOR, TEST, VS, opposition
from gmscreen.text import titled

PASSES = ("success", "setback")
_ENDINGS = {"setback": ", with a setback.", "disaster": ": a disaster!"}


def task_check(hand: Hand, difficulty: int, modifier: int = 0) -> Check:
    """The total decides success, and the Luck Die whether it comes with trouble."""

    def judge(score: Score) -> str:
        if score.total >= difficulty:
            return "setback" if score.jinxed else "success"
        return "disaster" if score.jinxed else "failure"

    return Check("", (hand.pool(modifier),), judge, PASSES)


def opposed_check(board: Board, hand: Hand, rival: Combatant, pool: Pool, modifier: int) -> Check:
    return Check("", (hand.pool(modifier), pool), contest(board, hand.who, rival), ("success",))


def explain_tie(play: Play, who: Combatant, mine: Throw, rival: Combatant, other: Throw) -> None:
    if mine.total == other.total:
        winner = "nobody" if play.system.tie(who, rival) == "draw" else "the PC"
        play.say(f"The tie goes to {winner} (a ruling).")


def attempt(play: Play, hands: Sequence[Hand], difficulty: int, what: str) -> list[Result]:
    """Roll a task for each hand, and say how it went."""
    check_with = partial(task_check, difficulty=difficulty, modifier=play.dice.modifier())
    checks = []
    for hand in hands:
        title = f"{hand.who.name} {hand.count}d6"
        if len(hands) == 1:
            title = f"{hand.who.name}, {what} {hand.count}d6 vs {difficulty}"
        checks.append(replace(check_with(hand), title=title))
    with with_preview_notes(luck_odds(play, hands[0], check_with) if len(hands) == 1 else ""):
        results = play.dice.checks(checks)
    for hand, result in zip(hands, results, strict=True):
        play.result(result.total, result.outcome)
        did = does(hand.who, "succeed" if result.outcome in PASSES else "fail")
        ending = _ENDINGS.get(result.outcome, ".")
        play.tell(f"{did} at {what}{ending}")
        play.say(f"{hand}: {result.working} against {difficulty}.")
        if result.total == difficulty:
            play.say("Equal is enough (a ruling).")
        use_bought_dice(hand.who)
    return results


def _oppose(play: Play, hands: Sequence[Hand], theirs: Hand, what: str) -> list[Result]:
    rival = theirs.who
    if any(hand.who is rival for hand in hands):
        raise Refusal(f"{rival.name} cannot be on both sides of a roll.")
    check_with = partial(
        opposed_check, play, rival=rival, pool=theirs.pool(), modifier=play.dice.modifier()
    )
    checks = []
    for hand in hands:
        title = f"{hand.who.name}, {what} {hand.count}d6 vs {rival.name} {theirs.count}d6"
        checks.append(replace(check_with(hand), title=title))
    with with_preview_notes(luck_odds(play, hands[0], check_with) if len(hands) == 1 else ""):
        results = play.dice.checks(checks)
    for hand, (outcome, (mine, other)) in zip(hands, results, strict=True):
        play.result(mine.total, outcome)
        play.tell(f"{versus(hand.who, outcome, rival)} at {what}.")
        play.say(f"{hand}: {mine.working} against {theirs}: {other.working}.")
        explain_tie(play, hand.who, mine, rival, other)
        after_roll(play, hand.who, mine)
    after_roll(play, rival, results[0].throws[1])
    return results


def _open_roll(play: Play, hand: Hand, what: str) -> None:
    """With no difficulty, the roll is read against the bands."""
    modifier = play.dice.modifier()
    bands = sorted(play.content[Band].all(), key=lambda band: band.target)
    odds = (f"{b.target}: {task_check(hand, b.target, modifier).percent()}" for b in bands)
    label = f"{hand.who.name}, {what} (vs {', '.join(odds)})"
    throw = play.dice.throw(replace(hand.pool(modifier), label=label))
    reached = [band for band in bands if throw.total >= (band.least or band.target)]
    within = f", in the {reached[-1].name} band ({reached[-1].span})" if reached else ""
    play.result(throw.total)
    report(play, hand.who, "luck", f"{does(hand.who, 'get')} {throw.total} for {what}{within}.")
    play.say(f"{hand}: {throw.working}.")
    after_roll(play, hand.who, throw)


def test(play: Play, call: Call) -> None:
    people = call.who()
    typed = " ".join(filter(None, (call.word("what"), call.fields.get("skill"))))
    if not typed:
        raise Refusal("Name what is rolled: brains, muscle, moves, mojo or a skill.")
    stat, skill = read_what(play, people, typed)
    what = titled(skill or stat)
    against = opposition(play, call.fields["vs"]) if "vs" in call.fields else None
    hands = [as_typed(play, call, skill_hand(play, who, stat, skill)) for who in people]
    if against is None:
        for hand in hands:
            _open_roll(play, hand, what)
            mind_drawback(play, hand.who, stat, skill, "")
        return
    if isinstance(against, int):
        results = attempt(play, hands, against, what)
    else:
        other = call.fields.get("against")
        rolls = read_what(play, [against], other) if other else (stat, skill)
        theirs = buy_dice(play, skill_hand(play, against, *rolls), call.number("defend", least=0))
        results = _oppose(play, hands, theirs, what)
    for who, result in zip(people, results, strict=True):
        mind_drawback(play, who, stat, skill, result.outcome)
    if len(people) > 1:
        passed = [w.name for w, r in zip(people, results, strict=True) if r.outcome in PASSES]
        tell_who_passed(play, passed)


def band_choices(bands: Iterable[Band], typed: str) -> list[Choice]:
    return starting(typed, (Choice(b.id, f"{b.target}, of {b.span}  {b.notes}") for b in bands))


VERBS = (
    replace(
        TEST,
        rule=test,
        params=(ACTOR, Param("what", Takes.PHRASE, optional=True, choices=what_choices)),
        options=(
            replace(VS, choices=lambda b, _, typed: band_choices(b.content[Band].all(), typed)),
            LUCK,
            DICE,
            Option("skill", "the skill, if WHAT is its stat", what_choices),
            Option("against", "what the opponent rolls, if not the same", what_choices),
            DEFEND,
        ),
        roll_hint=ROLL_HINT,
        example="test Ann jump vs=15 luck=2",
    ),
)
