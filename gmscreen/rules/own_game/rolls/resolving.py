"""Rolls a check that the GM has asked for: for one or several, on a target, or opposed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product

from gmscreen.content.reference import Difficulty
from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.checks import record_open
from gmscreen.rules.core.contract import Checks, Play
from gmscreen.rules.core.listeners import NOBODY
from gmscreen.rules.core.morale import steady
from gmscreen.rules.core.requests import AttemptRoll, CheckRequest
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.roll_blocks import CheckBlock
from gmscreen.rules.own_game.rolls import called, checks, forced_rolls
from gmscreen.rules.own_game.rolls.asking import (
    need_an_ability,
    need_options,
)
from gmscreen.rules.own_game.rolls.checks import Asked, hand_for, rule_called
from gmscreen.rules.own_game.rolls.forced_rolls import MORALE_CHECK
from gmscreen.rules.own_game.rolls.hands import Hand, HandCheck, has_a_bar
from gmscreen.rules.own_game.rolls.outcomes import attempt, check_of, follow, read, record
from gmscreen.rules.own_game.rolls.pushes import remember
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.this_turn import is_their_turn
from gmscreen.rules.own_game.tracks.costs import count_attacks, pay_all
from gmscreen.rules.own_game.turns import take_spotlight
from gmscreen.rules.own_game.usage import reads_the_target, steps_under
from gmscreen.text import listing, titled


@dataclass(frozen=True, eq=False, repr=False)
class SkillCheck(CheckRequest):
    check: str = ""
    asked: Asked = field(default_factory=Asked)
    theirs: Asked | None = None  # what the opponent rolls with, if not the same
    targets: tuple[Combatant, ...] = ()  # on whom it is made; they do not roll


def has_a_target(rule: CheckBlock) -> bool:
    is_aimed = any(step.to == "target" for step in steps_under(rule.outcomes, rule.always))
    return is_aimed or reads_the_target(rule.roll, rule.vs, rule.under, *rule.reads.values())


def _what(game: GameBlock, request: SkillCheck, scope: GameScope) -> str:
    named = request.check if request.check and request.check != next(iter(game.checks)) else ""
    own = request.asked.dice or scope.rolled_with
    if named and own and (request.asked.ability or request.asked.skill):
        return f"{titled(named)} with {own}"
    return titled(named) or own or titled(next(iter(game.checks), "")) or "the roll"


def _need_a_target(game: GameBlock, rule: CheckBlock, request: SkillCheck) -> None:
    """The usual check may be made on nobody, unless its number to reach is the target's."""
    name, who = request.check or next(iter(game.checks), ""), request.people[0]
    if request.targets or isinstance(request.against, Combatant) or not has_a_target(rule):
        return
    is_usual = rule is rule_called(game, "") or any(it.check == name for it in game.attack)
    needs_their_number = request.against is None and reads_the_target(rule.vs, rule.under)
    if needs_their_number or not (is_usual or request.against is not None):
        raise Refusal(f"Whom is {titled(name)} against? Give a name or a tag after {who.name}'s.")


def _test(game: GameBlock, play: Play, request: SkillCheck) -> None:
    rule, asked, foe = rule_called(game, request.check), request.asked, request.against
    need_an_ability(game, rule, asked)
    need_options(game, rule.names, asked)
    if asked.dice and request.check and not rule.names.isdisjoint(game.options):
        own = listing((f"{name}=" for name in game.options if name in rule.names), "and")
        raise Refusal(f"{titled(request.check)} has its own dice. It takes {own}.")
    _need_a_target(game, rule, request)
    rival, vs = (foe, None) if isinstance(foe, Combatant) else (None, foe)
    if (
        rule is rule_called(game, "")
        and rule.by != "table"
        and not (request.people[1:] or play.depth)
    ):
        take_spotlight(game, play, request.people[0])
    if fallen := [who for who in request.people if who.status in ("down", "out")]:
        play.warn("{:is} in no state to roll.", fallen)
    for who in request.people:
        pay_all(play, GameScope(game, who, play), asked, rule.spends)
    pairs = product(request.people, request.targets or (rival,))
    hands = [hand_for(GameScope(game, who, play, it), rule, asked, vs) for who, it in pairs]
    what = _what(game, request, hands[0].scope)
    _share_dice(rule, hands)
    if rival:
        same = Asked(asked.ability, asked.skill, dice=asked.dice)
        theirs = hand_for(
            GameScope(game, rival, play, request.people[0]), rule, request.theirs or same
        )
        attempts = [checks.opposed(hand, theirs, what) for hand in hands]
    elif hands[0].is_open:
        if rule.by == "table":
            raise Refusal(f"{what} needs a number to reach: vs=.")
        for hand in hands:
            _roll_open(play, hand, what)
        return
    else:
        attempts = [attempt(hand, "test", what, hand.scope.target) for hand in hands]
    if vs is not None and not has_a_bar(rule):
        play.warn("This check has fixed bands, so vs= changes nothing. Try a modifier: -2.")
    called.stand_in_for_a_total(play, attempts[0].check)
    _follow(play, request, rule, what, roll_all(play, attempts))
    for who in request.people if rule.counts_as_attack else ():
        if is_their_turn(play.game, who):
            count_attacks(game, play, who, 1)


def _share_dice(rule: CheckBlock, hands: Sequence[Hand]) -> None:
    """One roll meets all its targets, and with `several: one` it is everyone's."""
    thrown: dict[tuple[int, int, str], Pool] = {}
    for hand in hands:
        whose = 0 if rule.several == "one" else hand.scope.who.id
        hand.pools = tuple(
            it if at == 1 and hand.rolled_bar else thrown.setdefault((whose, at, str(it)), it)
            for at, it in enumerate(hand.pools)
        )


def _best(play: Play, rolls: Sequence[AttemptRoll]) -> AttemptRoll:
    """A pass, and of those the outcome that is listed first."""

    def rank(roll: AttemptRoll) -> tuple[bool, int, int]:
        outcome, scope = read(play, roll)
        places = (at for at, each in enumerate(check_of(roll).hand.outcomes) if each is outcome)
        return outcome.wins, -next(places, 0), scope.number("this.margin")

    return max(rolls, key=rank)


def _follow(
    play: Play, request: SkillCheck, rule: CheckBlock, what: str, rolls: Sequence[AttemptRoll]
) -> None:
    is_a_team = rule.several == "highest" and isinstance(rolls[0].attempt.check, HandCheck)
    best = _best(play, rolls) if is_a_team and rolls[1:] else None
    if best:
        play.result(best.result.total, read(play, best)[0].is_)
    for at, roll in enumerate(rolls):
        if isinstance(check := roll.attempt.check, checks.Contest):
            record_roll(play, roll, check.in_brief(roll.result.throws))
            if bars := [f"{it.scope.who.name} {it.bar}" for it in check.hands if it.bar]:
                play.working("To pass: {}.", listing(bars))
            continue
        check_of(roll).repeats = bool(at % max(1, len(request.targets)))
        record(play, roll)
        outcome, scope = follow(play, roll, counts=best is None or roll is best)
        if request.check == MORALE_CHECK and outcome.wins:
            steady(scope.who)
        hand, asked = check_of(roll).hand, request.asked
        if rule.every_push and not (hand.rolled_bar or asked.dice or scope.who is NOBODY):
            remember(play, request.check, asked, what, scope, hand.vs)
    if best:
        play.tell("The best is {:'s}.", best.attempt.who)


def _roll_open(play: Play, hand: Hand, what: str) -> None:
    """With no target number, the roll is read against the game's difficulties."""
    who, ladder = hand.scope.who, sorted(play.content[Difficulty].all(), key=lambda it: it.target)
    tries = [(step, replace(hand, vs=step.target).check("")) for step in ladder]
    odds = ", ".join(f"{step.target}: {check.percent()}" for step, check in tries)
    label = f"{who.name}, {what}{odds and f' (vs {odds})'}"
    throws = [play.dice.throw(replace(hand.pools[0], label=label), who.id)]
    throws += map(play.dice.throw, hand.pools[1:])
    scores = [each.score for each in throws]
    reached = [step for step, check in tries if check.hand.outcome(scores).wins]
    note = f"good for {reached[-1].name} ({reached[-1].target})" if reached else ""
    record_open(play, who, what, throws[0], note)


def checks_of(game: GameBlock) -> Checks[SkillCheck]:
    rule = rule_called(game, "save")
    return Checks(
        request=SkillCheck,
        resolve=partial(_test, game),
        save=partial(forced_rolls.save, game),
        resist=partial(forced_rolls.resist, game),
        morale=partial(forced_rolls.morale, game),
        needs_dc=not (rule.vs or rule.under) and has_a_bar(rule),
        escape=tuple(game.rollable[:1]) if not rule.with_ else (),
    )
