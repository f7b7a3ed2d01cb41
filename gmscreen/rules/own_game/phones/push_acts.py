"""Each way in which a player may make their last roll again, with its cost."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from gmscreen.content.triggers import Step
from gmscreen.errors import Refusal
from gmscreen.rules.core.acts import Act, Actor
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.combat.kept_attacks import LastSwing
from gmscreen.rules.own_game.combat.strikes import scope_of
from gmscreen.rules.own_game.phones import blanks
from gmscreen.rules.own_game.phones.known import may, own_scope
from gmscreen.rules.own_game.roll_blocks import CheckBlock, Push
from gmscreen.rules.own_game.rolls.checks import Asked, rule_called, scope_for
from gmscreen.rules.own_game.rolls.hands import Hand, hand_of
from gmscreen.rules.own_game.rolls.pushes import PUSH, LastCheck
from gmscreen.rules.own_game.scope import GameScope
from gmscreen.rules.own_game.usage import names_in
from gmscreen.text import listing, titled


def _last(game: GameBlock, actor: Actor) -> tuple[CheckBlock, GameScope, int | None] | None:
    """With its number to reach. A defence can be pushed by one whom the blow has felled."""
    who = actor.who
    if LastSwing.__name__ in who.own and (swing := who.read(LastSwing)).is_on_offer:
        kept, target = swing.attack, actor.board.game.get(swing.target)
        if made := next(filter(None, map(game.defences.get, kept.choices)), None):
            asked = Asked(name=kept.choices[0], is_save=True)
            return (
                made,
                scope_for(own_scope(game, actor, kept.attacker), made, asked).plus(swing.before),
                None,
            )
        if actor.able and target and not kept.choices:
            scope = scope_of(game, actor.board, kept.strike(who, target), target, earlier=-1)
            return scope.attack, scope.plus(swing.before), None
    if LastCheck.__name__ in who.own and actor.able and (last := who.read(LastCheck)).is_on_offer:
        rule, (ability, skill, _, flags, options) = rule_called(game, last.check), last.asked
        asked = Asked(ability, skill, flags=flags, options=options)
        scope = scope_for(own_scope(game, actor, last.target), rule, asked)
        return rule, scope.plus(last.before), last.vs
    return None


def _hand(
    rule: CheckBlock, scope: GameScope, vs: int | None, push: Push, _: Collection[str]
) -> Hand:
    return replace(hand_of(rule, scope, vs, push.roll or ""), vs=vs)


def _cost(scope: GameScope, steps: Sequence[Step]) -> str:
    said = [it.effect for it in steps if it.effect]
    for amounts in (each for it in steps for each in (it.harm, it.lose, it.gain)):
        for name, text in amounts.items():
            if (track := name or scope.game.tracks[0]) in scope.who.tracks:
                said.append(blanks.so_many(scope.game, track, "some" if names_in(text) else text))
    does = "may cost" if any(it.when for it in steps) else "costs"
    return f"{does} {listing(said)}" if said else ""


def acts(game: GameBlock, actor: Actor) -> Iterator[Act]:
    with suppress(Refusal):  # A formula cannot be worked out for them.
        if not (last := _last(game, actor)):
            return
        rule, scope, _ = last
        for way, push in rule.every_push.items():
            if may(scope, push.when) and (cost := blanks.price(scope, push.spends)) is not None:
                hand_with = partial(_hand, *last, push)
                own = blanks.roll(actor, actor.verbs[way], hand_with, is_known=not push.roll)
                note = "; ".join(filter(None, (cost, _cost(scope, push.cost))))
                label = "Push the last roll" if way == PUSH else f"{titled(way)} on the last roll"
                yield actor.act(way, label, *own, kind="more", note=note)
