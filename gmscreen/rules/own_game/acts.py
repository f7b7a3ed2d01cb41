"""What a character is offered on their page, as the game's blocks have it."""

from collections.abc import Iterator
from functools import partial

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.rules.acts import attacks, usual
from gmscreen.rules.core.acts import Act, Actor, Acts, Blank, Pick, as_field, as_people, one, total
from gmscreen.rules.core.weapons import is_rolled_to_hit, weapons_of
from gmscreen.rules.own_game.attacks import rolled_damage
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.forced_rolls import MORALE_CHECK
from gmscreen.rules.own_game.pushes import LastCheck
from gmscreen.rules.own_game.usage import names_in
from gmscreen.text import titled


def _own(game: GameBlock, actor: Actor) -> Iterator[Act]:
    who = actor.who
    if not actor.able:
        return
    if not weapons_of(actor.board, who):
        target = one("target", "At", as_people("target"), actor.others, "on")
        damage = Blank("damage", attacks.DAMAGE, "number", as_field("damage"), least=0)
        yield actor.act("attack", "Attack", target, *_to_hit(game), damage)
    elif any(name.startswith("target.") for each in game.attacks for name in names_in(each.damage)):
        yield attacks.attack(actor, attacks.weapons(actor), partial(_by_target, game, actor))
    held = {name: actor.points[name] for name in game.currencies if actor.points.get(name)}
    picks = (Pick(it, game.titles[it], then=usual.amount(n, "n")) for it, n in sorted(held.items()))
    yield usual.spend(actor, picks)
    unrolled = {
        game.tracks[0],
        *(it.removeprefix("target.") for each in game.attacks for it in names_in(each.armour)),
    }
    known = [it for it in game.rollable if it not in unrolled and not game.sheet[it].secret]
    known = [it for it in known if game.sheet[it].track not in ("up", "count")]
    for name, rule in (it for it in game.checks.items() if it[0] != MORALE_CHECK):
        read = {it for text in (rule.roll, rule.under, rule.vs) for it in names_in(text)}
        read |= {it for each in rule.outcomes for it in names_in(each.when)}
        names = [*known, *who.skills] if {"ability", "skill"} & read and not rule.with_ else []
        act = usual.check(actor, names, label=titled(name))._replace(id=f"check-{name}")
        act.call.fields |= {"check": name} if len(game.checks) > 1 else {}
        yield act
    if LastCheck.__name__ in who.own and "push" in actor.verbs and not who.read(LastCheck).pushed:
        yield actor.act("push", "Push the last roll", *actor.roll("push"), kind="more")


def _to_hit(game: GameBlock) -> list[Blank]:
    return [total(attacks.TO_HIT)] if any(each.roll for each in game.attacks) else []


def _by_target(game: GameBlock, actor: Actor, weapon: Attack) -> list[Blank] | None:
    """The dice turn on the target, as that is seen to be."""
    if weapon.area or not is_rolled_to_hit(weapon) or weapon.times != "1":
        return None
    seen = ((it, it.value.without_secrets()) for it in actor.others)
    picks = (it._replace(then=_attack_rolls(game, actor, weapon, own) or ()) for it, own in seen)
    return [one("target", "At", as_people("target"), picks, "on")]


def _attack_rolls(
    game: GameBlock, actor: Actor, weapon: Attack, target: Combatant | None = None
) -> list[Blank] | None:
    if not is_rolled_to_hit(weapon):
        return None
    dice = rolled_damage(game, actor.board, actor.who, weapon, target)
    return [*_to_hit(game), *([total(attacks.DAMAGE, dice)] if dice else [])]


def calling(game: GameBlock, _: object, who: Combatant) -> dict[str, str]:
    known = (name for name in who.labels if name in game.sheet and not game.sheet[name].secret)
    return {game.titles[name]: who.labels[name] for name in known}


def acts_of(game: GameBlock) -> Acts:
    return Acts(own=partial(_own, game), attack_rolls=partial(_attack_rolls, game))
