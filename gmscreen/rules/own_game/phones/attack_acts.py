"""Attacks and spells on a player's page: what each costs, and the rolls that are the player's."""

from collections.abc import Collection, Iterator, Mapping
from functools import partial
from typing import cast

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.rules.acts import attacks
from gmscreen.rules.core.abilities import is_rolled_by_system, needs_no_target
from gmscreen.rules.core.acts import Act, Actor, Blank, Pick, as_field, total
from gmscreen.rules.core.amounts import has_dice, shown
from gmscreen.rules.core.spells import spells_of
from gmscreen.rules.core.weapons import is_rolled_to_hit, weapons_of
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.combat import defences
from gmscreen.rules.own_game.combat.strikes import TYPED, Strike, bare_scope, scope_of
from gmscreen.rules.own_game.fallback import or_else
from gmscreen.rules.own_game.phones import blanks
from gmscreen.rules.own_game.rolls.checks import Asked
from gmscreen.rules.own_game.rolls.hands import Hand, hand_of
from gmscreen.rules.own_game.usage import reads_the_target


@or_else(list[Blank]())
def _rolls(game: GameBlock, actor: Actor, weapon: Attack, target: Combatant | None) -> list[Blank]:
    """The hit, unless the target rolls in its place, and then the damage of a plain one."""
    board, verb, strike = actor.board, actor.verbs["attack"], Strike(actor.who, (), weapon)
    seen = board.game.get(target.id) if target else None
    scope = scope_of(game, board, strike, seen)
    own, made = blanks.extras(game, actor, verb, scope.attack), []

    def hand_with(flags: Collection[str]) -> Hand:
        flagged = strike.but(asked=Asked(flags=(*flags,)))
        return hand_of(scope.attack, scope_of(game, board, flagged, seen))

    if weapon.times != "1":  # One total cannot stand for several rolls.
        return own
    if target:
        made = defences.open_to(scope.but(target=target.without_secrets()), ())
    if scope.attack.roll and not (made and defences.stands_in(scope, made[0])):
        own = blanks.roll(actor, verb, hand_with, attacks.TO_HIT, own)
    if weapon.name == TYPED and not weapon.damage:
        return [*own, Blank("damage", attacks.DAMAGE, "number", as_field("damage"), least=0)]
    pool = scope.pool(scope.attack.damage)
    if scope.attack.dice or "(" in pool.dice:  # It may turn on how the hit fell.
        apart = {name: at for at, name in enumerate(scope.attack.dice, 1)}
        pool = scope.plus(apart).pool(scope.attack.damage)
    put = partial(blanks.as_damage, pool.dice, pool.bonus)
    return [*own, *([total(attacks.DAMAGE, shown(pool), put)] if has_dice(pool) else [])]


def _blanks(game: GameBlock, actor: Actor, weapon: Attack) -> list[Blank]:
    whom = attacks.whom(actor, weapon)
    texts = (text for it in game.attacks for text in (it.when, it.roll, it.damage))
    varies = reads_the_target(*texts) or any(
        it.rolled == "instead" and it.when != "pc" for it in game.defences.values()
    )
    if not (varies and whom and whom[0].kind == "one"):
        return [*whom, *_rolls(game, actor, weapon, None)]
    picks = [it._replace(then=_rolls(game, actor, weapon, it.value)) for it in whom[0].picks]
    return [whom[0]._replace(picks=picks)]


@or_else(cast(str | None, ""))
def _price(game: GameBlock, actor: Actor, weapon: Attack) -> str | None:
    if not (game.costs_to_attack and is_rolled_by_system(actor.board, weapon)):
        return ""
    scope = bare_scope(game, actor.board, Strike(actor.who, (), weapon), None)
    return blanks.price(scope, scope.attack.spends)


def _picks(
    game: GameBlock, actor: Actor, act: Act, by_value: Mapping[str, Attack]
) -> Iterator[Pick]:
    for pick in act.blanks[0].picks:
        weapon = by_value[pick.value]
        if (cost := _price(game, actor, weapon)) is None:
            continue
        is_aimed = not (weapon.heal or weapon.judge or needs_no_target(actor.board, weapon))
        then = _blanks(game, actor, weapon) if is_aimed and is_rolled_to_hit(weapon) else pick.then
        yield pick._replace(detail="; ".join(filter(None, (pick.detail, cost))), then=then)


def acts(game: GameBlock, actor: Actor) -> Iterator[Act]:
    """They take the place of the shared ones. With nothing that can be paid for, neither shows."""
    board, who, at_hand = actor.board, actor.who, attacks.weapons(actor)
    usual = [(attacks.attack(actor, at_hand), {it.id: it for it in at_hand})]
    if "cast" in actor.verbs and who.specials:
        usual.append((attacks.cast(actor), {it.name: it for it in spells_of(board, who)}))
    for act, by_value in usual:
        picks = [*_picks(game, actor, act, by_value)]
        yield act._replace(blanks=[act.blanks[0]._replace(picks=picks)])
    bare = Attack(name=TYPED)
    if not weapons_of(board, who) and (cost := _price(game, actor, bare)) is not None:
        yield actor.act("attack", "Attack", *_blanks(game, actor, bare), note=cost)
