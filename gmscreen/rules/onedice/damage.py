"""What a hit does: damage, felled mooks, and whatever rides on the attack."""

import math

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.damage import deal, plain_damage, suffered
from gmscreen.rules.core.effects import give_effect
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.hits import (
    Hit,
    extra_damage,
    finish_hit,
    follow_hit,
    hit_damage,
    is_turned,
)
from gmscreen.rules.core.requests import Damage
from gmscreen.rules.onedice.content import GRIPPED, SWALLOWED, numbers

LUCKY = "lucky"  # flags a miss that the lucky six lets through


def mooks_felled(board: Board, margin: int) -> int:
    """One mook for every 2 points of margin, rounded up as in the book's example."""
    return math.ceil(margin / numbers(board).margin_per_mook)


def held_by(target: Combatant, who: Combatant) -> bool:
    grip = target.effect(GRIPPED)
    return grip is not None and grip.source == who.id


def land(play: Play, hit: Hit, margin: int) -> None:
    """`margin` is by how much Defence was beaten, or the damage of a stunt that ignores it."""
    who, target, weapon = hit.who, hit.target, hit.weapon
    held = held_by(target, who)
    if is_turned(play, hit):
        return
    with record_blow(play, target, who, weapon.tags):
        if weapon.damage is not None:
            _wound(play, hit, margin)
        if LUCKY in hit.flags:
            return
        hit = follow_hit(play, hit)
        # A creature that can swallow does so with any blow on a victim that it holds.
        maws = [each.swallow for each in who.attacks if held and weapon.damage is not None]
        if target.present and (maw := next(filter(None, [weapon.swallow, *maws]), None)):
            _swallow(play, who, target, maw)
        elif target.present and weapon.grip and not held and not target.is_group:
            grip = give_effect(play, target, GRIPPED)
            grip.source, grip.damage, grip.fresh = who.id, weapon.grip, True
    finish_hit(play, hit)


def squeeze(play: Play, who: Combatant, target: Combatant, weapon: Attack) -> None:
    """A grip needs no roll. Used as the attack, it does not bite again as the round ends."""
    grip = target.effect(GRIPPED)
    assert grip and grip.damage
    grip.fresh = True
    play.result(None, "hit")
    play.tell("{} squeezes {}.", who, target)
    amount = play.dice.amount(grip.damage, "Damage").total
    deal(play, target, plain_damage(amount, weapon.tags, who))


def _wound(play: Play, hit: Hit, margin: int) -> None:
    target, lucky = hit.target, LUCKY in hit.flags
    if lucky:
        own = play.dice.amount(hit.weapon.damage or "0", "Damage").total
        damage = plain_damage(own, hit.weapon.tags, hit.who)
        play.ruling("a lucky six deals the weapon's damage alone.")
    else:
        damage = _damage(play, hit, margin)
    amount, dealt, tags = suffered(play, target, damage), damage.total, damage.tags
    if target.is_group and lucky:
        amount = min(amount, 1)
    elif target.is_group:
        play.ruling("one mook for each {}, rounded up.", numbers(play).margin_per_mook)
        # Any hit that is not resisted fells one.
        amount = max(int(amount == dealt), mooks_felled(play, amount))
    hurt(play, target, amount, source=hit.who, tags=tags)


def _damage(play: Play, hit: Hit, margin: int) -> Damage:
    """Margin, weapon, poison and whatever triggers add. The sum is in the log."""
    extra, weapon, rolled = extra_damage(play, hit), hit.weapon, hit.margin is not None
    own = play.dice.amount(extra.instead or weapon.damage or "0", "Damage").total
    if hit.target.is_group and rolled and not play.house_rule("mook-weapon-damage"):
        own = 0
    play.working(
        "Damage {}{}{}.", margin, " margin" if rolled else "", f" + {own} weapon" if own else ""
    )
    poison = [(weapon.poison, (), "Poison")] if weapon.poison else []
    damage = hit_damage(play, hit, margin + own, extra._replace(dice=[*poison, *extra.dice]))
    if hit.who.is_group and damage.total == margin:
        play.ruling("mooks deal the margin alone.")
    return damage


def _swallow(play: Play, who: Combatant, target: Combatant, dice: str) -> None:
    if target.kind == "vehicle":
        strong, needed = play.stats(who).get("strong", 0), 2 * play.stats(target)["strong"]
        if who.scale == "human" or strong < needed:
            play.warn("To swallow {} it must be Huge, with Strong {}.", target, needed)
            return
    if target.is_group:
        hurt(play, target, 1, source=who)
    elif not target.effect(SWALLOWED):
        target.effects = [each for each in target.effects if each.name != GRIPPED]
        rounds = max(1, play.dice.amount(dice, "Rounds to cut them out").total)
        inside = give_effect(play, target, SWALLOWED, rounds, edge="round")
        inside.source, inside.fatal, inside.fresh = who.id, True, bool(play.game.round)
