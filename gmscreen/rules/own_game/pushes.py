"""Rolling the last check, attack or defence again, at a cost."""

from dataclasses import replace
from functools import partial

from gmscreen.dice.check import Modifier
from gmscreen.dice.formulas import Value
from gmscreen.errors import Refusal
from gmscreen.game.state import State
from gmscreen.rules.core.attacks import make_attacks
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.corrections import give_back_blow
from gmscreen.rules.core.rolling import roll_all
from gmscreen.rules.core.steps import run_steps
from gmscreen.rules.core.verb import Call, Verb
from gmscreen.rules.own_game import checks
from gmscreen.rules.own_game.asking import (
    as_typed,
    taking_outcomes,
)
from gmscreen.rules.own_game.blocks import GameBlock, Push
from gmscreen.rules.own_game.checks import Asked, rule_called
from gmscreen.rules.own_game.costs import count_attacks, pay_all
from gmscreen.rules.own_game.defences import LastSwing
from gmscreen.rules.own_game.defend_verb import answer
from gmscreen.rules.own_game.hands import hand_of
from gmscreen.rules.own_game.last_roll import last_roller, note_roll
from gmscreen.rules.own_game.outcomes import attempt, settle
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.this_turn import attacks_made, is_their_turn
from gmscreen.rules.verbs.common import ACTOR

PUSH = "push"


class LastCheck(State):
    """What `push` needs of someone's last roll."""

    check: str
    what: str
    vs: int | None
    given: dict[str, int]
    asked: tuple[str, str, int, list[str], dict[str, int | str]]
    added: str = ""  # the modifier's dice
    target: int | None = None
    clock: str = ""
    pushed: bool = False


def remember(
    play: Play, check: str, asked: Asked, what: str, scope: GameScope, vs: int | None
) -> None:
    given = {key: it for key, it in scope.given.items() if isinstance(it, int)}
    number, dice = asked.modifier
    own = asked.ability, asked.skill, number, list(asked.flags), dict(asked.options)
    last = LastCheck(check=check, what=what, vs=vs, given=given, asked=own, added=dice)
    last.target, last.clock = scope.target.id if scope.target else None, scope.clock
    note_roll(play, scope.who, last)


def _pay(play: Play, scope: GameScope, push: Push, *, again: bool) -> None:
    if again or not scope.holds(push.when):
        play.warn("By the rules, that roll cannot be pushed{}.", " again" if again else "")
    pay_all(play, scope, Asked(), push.spends)


def _push_a_swing(game: GameBlock, play: Play, call: Call, last: LastSwing) -> None:
    """What it led to is given back, and it is rolled afresh."""
    who, kept, target = call.one(), last.attack, play.game.get(last.target)
    blocks = [game.defences.get(it) for it in kept.choices] or game.attacks[last.block :]
    push = blocks[0].push if blocks and blocks[0] else None
    if not (push and target and kept.attacker in play.game.combatants):
        raise Refusal(f"It is too late to push {who.name}'s last roll.")
    play.tell("{:push} the roll.", who)
    give_back_blow(play, target, last.cause)
    scope, typed = GameScope(game, who, play), as_typed(game, play, call, Asked())
    _pay(play, scope, push, again=last.pushed)
    if kept.choices:
        answer(game, play, who, kept, typed, again=True)
    else:
        strike = kept.strike(who, target)
        if is_their_turn(play.game, who) and attacks_made(play.game, who):
            count_attacks(game, play, who, -1)
        play.new_beat()
        make_attacks(play, [strike.but(rolls=1, asked=replace(strike.asked, called=typed.called))])
    run_steps(play, push.cost, scope)
    if LastSwing.__name__ in who.own:
        who.change(LastSwing, pushed=True)


def _push(game: GameBlock, way: str, play: Play, call: Call) -> None:
    who = call.one()
    if way == PUSH and LastSwing.__name__ in who.own:
        _push_a_swing(game, play, call, who.read(LastSwing))
        return
    last = who.read(LastCheck) if LastCheck.__name__ in who.own else None
    rule = rule_called(game, last.check if last else "")
    if last is None or (push := rule.every_push.get(way)) is None:
        what = "can be pushed" if way == PUSH else f"{way} can change"
        raise Refusal(f"{who.name} has made no roll that {what}.")
    before: dict[str, Value] = {f"before.{name}": value for name, value in last.given.items()}
    ability, skill, number, flags, options = last.asked
    asked = Asked(ability, skill, Modifier(number, last.added), flags, options, clock=last.clock)
    scope = GameScope(game, who, play, play.game.get(last.target))
    scope = checks.scope_for(scope, rule, asked).plus(before)
    _pay(play, scope, push, again=last.pushed)
    pushed = rule.but(also=rule.also | push.also)
    hand = replace(hand_of(pushed, scope, last.vs, push.roll or ""), vs=last.vs)
    hand.called = as_typed(game, play, call, asked).called if play.dice.left.totals else None
    (roll,) = roll_all(
        play, [attempt(hand, "test", f"{last.what}, {'pushed' if way == PUSH else f'with {way}'}")]
    )
    run_steps(play, push.cost, settle(play, roll)[1])
    who.change(LastCheck, pushed=True)


def verbs_of(game: GameBlock) -> list[Verb]:
    verbs, who = [], replace(ACTOR, prefer=last_roller)
    rules = (*game.checks.values(), *game.attacks, *game.defences.values())
    for name in dict.fromkeys(name for rule in rules for name in rule.every_push):
        does, key = "Make the last roll again, at its cost", "R" if name == PUSH else ""
        does = does if key else f"Change the last check by {name.replace('-', ' ')}, at its cost"
        verb = Verb(name, does, partial(_push, game, name), (who,), key=key, rolls=True)
        verbs.append(taking_outcomes(game, verb, rules))
    return verbs
