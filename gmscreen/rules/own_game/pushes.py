"""Rolling the last check again, at a cost."""

from dataclasses import replace
from functools import partial

from gmscreen.dice.check import Modifier
from gmscreen.dice.formulas import Value
from gmscreen.errors import Refusal
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.rolling import roll_all
from gmscreen.rules.core.steps import run_steps
from gmscreen.rules.core.verb import Call, Verb
from gmscreen.rules.own_game import checks
from gmscreen.rules.own_game.asking import (
    as_typed,
    taking_outcomes,
)
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.checks import Asked, rule_called
from gmscreen.rules.own_game.costs import pay_all
from gmscreen.rules.own_game.hands import hand_of
from gmscreen.rules.own_game.outcomes import attempt, settle
from gmscreen.rules.own_game.scope import GameScope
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


def remember(check: str, asked: Asked, what: str, scope: GameScope, vs: int | None) -> None:
    given = {key: it for key, it in scope.given.items() if isinstance(it, int)}
    number, dice = asked.modifier
    own = asked.ability, asked.skill, number, list(asked.flags), dict(asked.options)
    last = LastCheck(check=check, what=what, vs=vs, given=given, asked=own, added=dice)
    last.target, last.clock = scope.target.id if scope.target else None, scope.clock
    scope.who.write(last)


def _push(game: GameBlock, way: str, play: Play, call: Call) -> None:
    who = call.one()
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
    if last.pushed or not scope.holds(push.when):
        play.warn("By the rules, that roll cannot be pushed{}.", " again" if last.pushed else "")
    pay_all(play, scope, Asked(), push.spends)
    pushed = rule.but(also=rule.also | push.also)
    hand = replace(hand_of(pushed, scope, last.vs, push.roll or ""), vs=last.vs)
    hand.called = as_typed(game, play, call, asked).called if play.dice.left.totals else None
    (roll,) = roll_all(
        play, [attempt(hand, "test", f"{last.what}, {'pushed' if way == PUSH else f'with {way}'}")]
    )
    run_steps(play, push.cost, settle(play, roll)[1])
    who.change(LastCheck, pushed=True)


def verbs_of(game: GameBlock) -> list[Verb]:
    verbs = []
    for name in dict.fromkeys(name for rule in game.checks.values() for name in rule.every_push):
        does, key = "Roll the last check again, at its cost", "R" if name == PUSH else ""
        does = does if key else f"Change the last check by {name.replace('-', ' ')}, at its cost"
        verb = Verb(name, does, partial(_push, game, name), (ACTOR,), key=key, rolls=True)
        verbs.append(taking_outcomes(game, verb, game.checks.values()))
    return verbs
