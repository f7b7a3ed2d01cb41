"""What a hit does: damage, or felled mooks."""

import math

from gmscreen.rules.core.blows import record_blow
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.damage import plain_damage, suffered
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
from gmscreen.rules.onedice.content import numbers

LUCKY = "lucky"  # flags a miss that the lucky six lets through


def mooks_felled(board: Board, margin: int) -> int:
    """One mook for every 2 points of margin, rounded up as in the book's example."""
    return math.ceil(margin / numbers(board).margin_per_mook)


def land(play: Play, hit: Hit, margin: int) -> None:
    """`margin` is by how much Defence was beaten, or the damage of a stunt that ignores it."""
    who, target, weapon, spare = hit.who, hit.target, hit.weapon, hit.margin or 0
    if is_turned(play, hit):
        return
    margin -= spare - (hit.margin or 0)
    with record_blow(play, target, who, weapon.tags):
        if weapon.damage is not None:
            _wound(play, hit, margin)
        if LUCKY in hit.flags:
            return
        hit = follow_hit(play, hit)
    finish_hit(play, hit)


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
    damage = hit_damage(play, hit, margin + own, extra)
    if hit.who.is_group and damage.total == margin:
        play.ruling("mooks deal the margin alone.")
    return damage
