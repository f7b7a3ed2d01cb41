"""Tasks against a difficulty, and opposed tasks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from gmscreen.dice.check import UNMODIFIED, Check, Modifier, Score
from gmscreen.dice.roller import Result
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import RollType
from gmscreen.rules.core.chases import contest
from gmscreen.rules.core.checks import record_open
from gmscreen.rules.core.contract import Board, Checks, Play
from gmscreen.rules.core.morale import morale_roll
from gmscreen.rules.core.requests import Attempt, AttemptRoll, CheckRequest
from gmscreen.rules.core.roll_changes import gives, unless_failed
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.verb import Call, Option
from gmscreen.rules.turps import luck
from gmscreen.rules.turps.content import Band, band_choices
from gmscreen.rules.turps.freaks import mind_drawback
from gmscreen.rules.turps.pools import Hand, read_what, skill_hand, what_choices
from gmscreen.rules.turps.sheet import tie
from gmscreen.rules.verbs.common import VS
from gmscreen.rules.verbs.requests import check_verb, read_opposition
from gmscreen.text import titled

PASSES = ("success", "setback")


@dataclass(frozen=True, eq=False, repr=False)
class SkillCheck(CheckRequest):
    dice: int = 0
    luck: int = 0
    theirs: str = ""  # what the opponent rolls, if not the same
    defend: int = 0  # the opponent's Luck


def task_check(hand: Hand, difficulty: int, modifier: Modifier = UNMODIFIED) -> Check:
    """The total decides success, and the Luck Die whether it comes with trouble."""
    pool = hand.pool(modifier)
    fails = gives(pool, "failure")

    def judge(score: Score) -> str:
        if score.total >= difficulty and not fails:
            return "setback" if score.jinxed else "success"
        return "disaster" if score.jinxed else "failure"

    return Check("", (pool,), judge, PASSES)


def record_hands(play: Play, roll: AttemptRoll, outcome: str = "") -> None:
    """Records a roll with the reasons for each side's dice. `outcome` replaces the check's."""
    sides = zip(roll.attempt.check.pools, roll.result.throws, strict=True)
    throws = tuple(t._replace(working=f"{pool.label}: {t.working}") for pool, t in sides)
    record_roll(play, roll._replace(result=Result(outcome or roll.result.outcome, throws)))


def explain_tie(play: Play, who: Combatant, rival: Combatant, result: Result) -> None:
    if result.total == result.throws[1].total:
        play.ruling("the tie goes to {}.", "nobody" if tie(who, rival) == "draw" else "the PC")


def _roll(
    play: Play, hands: Sequence[Hand], points: int, attempt: Callable[[Hand], Attempt]
) -> list[AttemptRoll]:
    """Each spends `points` of Luck, and all roll together."""
    attempts, first = [attempt(luck.buy_dice(play, hand, points)) for hand in hands], hands[0]
    odds = partial(luck.luck_odds, first.who, points, lambda n: attempt(first.plus(n, "Luck")))
    return roll_all(play, attempts, odds)


def roll_tasks(
    play: Play, hands: Sequence[Hand], points: int, kind: RollType, what: str, difficulty: int
) -> list[AttemptRoll]:
    def attempt(hand: Hand) -> Attempt:
        check = task_check(hand, difficulty, play.dice.modifier())
        title = f"{hand.who.name}, {what} {hand.count}d6 vs {difficulty}"
        return Attempt(hand.who, kind, what, replace(check, title=title), None, str(difficulty))

    rolls = _roll(play, hands, points, attempt)
    for roll in rolls:
        record_hands(play, roll)
        if roll.result.total == difficulty:
            play.ruling("equal is enough.")
    return rolls


def _oppose(
    play: Play, task: SkillCheck, hands: Sequence[Hand], theirs: Hand, what: str
) -> list[AttemptRoll]:
    rival, pool = theirs.who, luck.buy_dice(play, theirs, task.defend).pool()
    if any(hand.who is rival for hand in hands):
        raise Refusal(f"{rival.name} cannot be on both sides of a roll.")

    def attempt(hand: Hand) -> Attempt:
        who, pools = hand.who, (hand.pool(play.dice.modifier()), pool)
        title = f"{who.name}, {what} {hand.count}d6 vs {rival.name} {pool}"
        check = unless_failed(Check(title, pools, contest(play, who, rival)))
        return Attempt(who, "test", what, check, rival)

    rolls = _roll(play, hands, task.luck, attempt)
    for roll in rolls:
        record_hands(play, roll)
        explain_tie(play, roll.attempt.who, rival, roll.result)
        luck.after_roll(play, roll.attempt.who, roll.result.throws[0])
    luck.after_roll(play, rival, rolls[0].result.throws[1])
    return rolls


def _open_roll(play: Play, hand: Hand, what: str) -> None:
    """With no difficulty, the roll is read against the bands."""
    who, modifier = hand.who, play.dice.modifier()
    bands = sorted(play.content[Band].all(), key=lambda band: band.target)
    odds = (f"{b.target}: {task_check(hand, b.target, modifier).percent()}" for b in bands)
    label = f"{who.name}, {what} (vs {', '.join(odds)})"
    throw = play.dice.throw(replace(hand.pool(modifier), label=label), who.id)
    reached = [band for band in bands if throw.total >= (band.least or band.target)]
    note = f"in the {reached[-1].name} band ({reached[-1].span})" if reached else ""
    record_open(play, who, what, throw._replace(working=f"{hand}: {throw.working}"), note)
    luck.after_roll(play, who, throw)


def _test(play: Play, task: SkillCheck) -> list[AttemptRoll]:
    if not task.what:
        raise Refusal("Name what is rolled: brains, muscle, moves, mojo or a skill.")
    stat, skill = read_what(play, task.people, task.what)
    what, against = titled(skill or stat), task.against
    rival = against if isinstance(against, Combatant) else None
    hands = [skill_hand(play, who, stat, skill, rival, task.threat) for who in task.people]
    hands = [hand.plus(task.dice, "extra") for hand in hands]
    if against is None:
        for hand in [luck.buy_dice(play, each, task.luck) for each in hands]:
            _open_roll(play, hand, what)
            mind_drawback(play, hand.who, stat, skill, "")
        return []
    if isinstance(against, int):
        rolls = roll_tasks(play, hands, task.luck, "test", what, against)
    else:
        theirs = read_what(play, [against], task.theirs) if task.theirs else (stat, skill)
        rolls = _oppose(play, task, hands, skill_hand(play, against, *theirs, task.people[0]), what)
    for attempt, result in rolls:
        mind_drawback(play, attempt.who, stat, skill, result.outcome)
    return rolls


def _read(play: Play, call: Call, task: SkillCheck) -> SkillCheck:
    return replace(
        read_opposition(play, call, task),
        what=f"{task.what} {call.fields.get('skill', '')}".strip(),
        dice=call.number("dice"),
        luck=call.number("luck", least=0),
        theirs=call.fields.get("against", ""),
        defend=call.number("defend", least=0),
    )


def _morale(board: Board, who: Combatant) -> Attempt:
    """Against the least that is Easy, as most goons have only a die or two of Mojo."""
    return morale_roll(who, skill_hand(board, who, "mojo").pool(), 6)


CHECKS = Checks(request=SkillCheck, resolve=_test, morale=_morale)
VERBS = (
    check_verb(
        _read,
        what_choices,
        options=(
            replace(VS, choices=band_choices(Band)),
            luck.LUCK,
            luck.DICE,
            Option("skill", "the skill, if WHAT is its stat", what_choices),
            Option("against", "what the opponent rolls, if not the same", what_choices),
            luck.DEFEND,
        ),
        roll_hint=luck.ROLL_HINT,
        example="test Ann jump vs=15 luck=2",
    ),
)
