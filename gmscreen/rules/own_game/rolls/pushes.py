"""Rolling the last check, attack or defence again, at a cost."""

from dataclasses import replace
from functools import partial

from gmscreen.dice.check import Modifier
from gmscreen.dice.formulas import Value
from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.amounts import shown
from gmscreen.rules.core.attacks import make_attacks
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.corrections import give_back_blow
from gmscreen.rules.core.rolling import roll_all
from gmscreen.rules.core.steps import run_steps
from gmscreen.rules.core.verb import Call, Verb
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.combat.defend_verb import answer
from gmscreen.rules.own_game.combat.kept_attacks import LastSwing
from gmscreen.rules.own_game.roll_blocks import CheckBlock, Push
from gmscreen.rules.own_game.rolls import checks
from gmscreen.rules.own_game.rolls.asking import (
    as_typed,
    own_words,
    taking_outcomes,
)
from gmscreen.rules.own_game.rolls.checks import Asked, rule_called
from gmscreen.rules.own_game.rolls.hands import hand_of
from gmscreen.rules.own_game.rolls.last_roll import LastRoll, figures_of, last_roller, note_roll
from gmscreen.rules.own_game.rolls.outcomes import attempt, settle
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.this_turn import attacks_made, is_their_turn
from gmscreen.rules.own_game.tracks.costs import count_attacks, pay_all
from gmscreen.rules.own_game.usage import names_under
from gmscreen.rules.verbs.common import ACTOR
from gmscreen.rules.views.trigger_wording import formula_words
from gmscreen.text import titled

PUSH = "push"


class LastCheck(LastRoll):
    """What `push` needs of someone's last roll."""

    check: str
    what: str
    vs: int | None
    asked: tuple[str, str, int, list[str], dict[str, int | str]]
    added: str = ""  # the modifier's dice
    target: int | None = None
    clock: str = ""


def remember(
    play: Play, check: str, asked: Asked, what: str, scope: GameScope, vs: int | None
) -> None:
    given = figures_of(scope)
    number, dice = asked.modifier
    own = asked.ability, asked.skill, number, list(asked.flags), dict(asked.options)
    last = LastCheck(check=check, what=what, vs=vs, given=given, asked=own, added=dice)
    last.target, last.clock = scope.target.id if scope.target else None, scope.clock
    note_roll(play, scope.who, last)


def _way(rule: CheckBlock | None, way: str, who: Combatant) -> Push:
    if not (push := rule.every_push.get(way) if rule else None):
        what = "can be pushed" if way == PUSH else f"{way} can change"
        raise Refusal(f"{who.name} has made no roll that {what}.")
    return push


def _options(game: GameBlock, play: Play, call: Call) -> dict[str, Value]:
    typed = as_typed(game, play, call, Asked()).options if call.fields.keys() & game.options else {}
    return {name: it if isinstance(it, int) else parse(it) for name, it in typed.items()}


def _pay(play: Play, scope: GameScope, way: str, push: Push, last: LastRoll) -> None:
    """A plain push is the GM's to allow."""
    if way != PUSH and not scope.holds(push.when):
        raise Refusal(f"{titled(way)} is only for when {formula_words(push.when or '')}.")
    if last.pushed or not scope.holds(push.when):
        play.warn("By the rules, that roll cannot be pushed{}.", " again" if last.pushed else "")
    pay_all(play, scope, Asked(), push.spends)


def _push_a_swing(game: GameBlock, way: str, play: Play, call: Call) -> None:
    """What it led to is given back, and it is rolled afresh."""
    who, last = call.one(), call.one().read(LastSwing)
    kept, target = last.attack, play.game.get(last.target)
    rule = game.defences.get(kept.choices[0]) if kept.choices else None
    push = _way(rule if kept.choices else next(iter(game.attacks[last.block :]), None), way, who)
    if not (target and (attacker := play.game.get(kept.attacker))):
        raise Refusal(f"It is too late to change {who.name}'s last roll.")
    play.tell("{:push} the roll." if way == PUSH else "{:use} {}.", who, titled(way))
    give_back_blow(play, target, last.cause)
    scope = GameScope(game, who, play, attacker if kept.choices else target)
    scope = scope.plus({**last.given, **last.before, **_options(game, play, call)})
    _pay(play, scope, way, push, last)
    typed = as_typed(
        game, play, call, Asked(dice=shown(scope.pool(push.roll)) if push.roll else "")
    )
    if kept.choices:
        answer(game, play, who, kept, typed, again=True)
    else:
        strike = kept.strike(who, target)
        if is_their_turn(play.game, who) and attacks_made(play.game, who):
            count_attacks(game, play, who, -1)
        play.new_beat()
        asked = replace(strike.asked, called=typed.called, dice=typed.dice)
        make_attacks(play, [strike.but(rolls=1, asked=asked)])
    run_steps(play, push.cost, scope)
    if LastSwing.__name__ in who.own:
        who.change(LastSwing, pushed=True)


def _push(game: GameBlock, way: str, play: Play, call: Call) -> None:
    who = call.one()
    if LastSwing.__name__ in who.own:
        _push_a_swing(game, way, play, call)
        return
    last = who.read(LastCheck) if LastCheck.__name__ in who.own else None
    push = _way(rule := rule_called(game, last.check) if last else None, way, who)
    assert last and rule
    ability, skill, number, flags, options = last.asked
    asked = Asked(ability, skill, Modifier(number, last.added), flags, options, clock=last.clock)
    scope = GameScope(game, who, play, play.game.get(last.target))
    scope = checks.scope_for(scope, rule, asked).plus(last.before | _options(game, play, call))
    _pay(play, scope, way, push, last)
    pushed = rule.but(also=rule.also | push.also)
    hand = replace(hand_of(pushed, scope, last.vs, push.roll or ""), vs=last.vs)
    hand.called = as_typed(game, play, call, asked).called if play.dice.left.totals else None
    what = f"{last.what}, {'pushed' if way == PUSH else f'with {titled(way)}'}"
    (roll,) = roll_all(play, [attempt(hand, "test", what)])
    run_steps(play, push.cost, scope := settle(play, roll)[1])
    who.change(LastCheck, pushed=True, given=figures_of(scope))


def verbs_of(game: GameBlock) -> list[Verb]:
    verbs, who = [], replace(ACTOR, prefer=last_roller)
    rules = (*game.checks.values(), *game.attacks, *game.defences.values())
    for name in dict.fromkeys(name for rule in rules for name in rule.every_push):
        does, key = "Make the last roll again, at its cost", "R" if name == PUSH else ""
        does = does if key else f"Change the last roll by {name.replace('-', ' ')}, at its cost"
        read = names_under([rule.every_push.get(name) for rule in rules])
        options = tuple(each for each in own_words(game)[0] if each.name in read)
        verb = Verb(name, does, partial(_push, game, name), (who,), options, key=key, rolls=True)
        verbs.append(taking_outcomes(game, verb, rules))
    return verbs
