"""What stands in the way of an attack. Only a weapon's range refuses; the rest warns."""

from collections.abc import Sequence

from gmscreen.content.gear import Attack
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import CAUGHT
from gmscreen.rules.core.chases import rung_between, rungs
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import hurt
from gmscreen.rules.core.weapons import is_saved_against
from gmscreen.rules.onedice.content import BUSY, MOVING, SURPRISED
from gmscreen.rules.onedice.pools import attack_ability

ARMS_LENGTH = 2  # metres


def range_of(board: Board, who: Combatant, weapon: Attack) -> int | None:
    """In metres, if it has one."""
    if weapon.range_per_strength:
        return weapon.range_per_strength * board.stats(who).get("strong", 1)
    return weapon.range


def is_close(board: Board, weapon: Attack) -> bool:
    """Hand to hand. A gaze or spit may have no printed range, yet it works from afar."""
    ranged = weapon.range or weapon.range_per_strength or is_saved_against(weapon)
    return not ranged and attack_ability(board, weapon) == "strong"


def check_obstacles(
    play: Play, who: Combatant, targets: Sequence[Combatant], weapon: Attack, metres: int
) -> None:
    if who.effect(SURPRISED):
        play.warn("{} is surprised, and should not attack in the first round.", who)
    if who.effect(MOVING) or who.effect(BUSY):
        play.warn("{} has moved or acted this round, in place of attacking.", who)
    if who.kind == "vehicle" and is_close(play, weapon):
        play.warn("To ram, with the drivers' rolls: ram {} {}.", who.tag, targets[0].tag)
    if "ammo" in who.tracks and not who.tracks["ammo"].now and weapon.range:
        play.warn("{} is out of ammunition.", who)
    reach, close = range_of(play, who, weapon), is_close(play, weapon) and not who.is_group
    if (reach and metres > reach) or (close and metres > ARMS_LENGTH):
        limit = f"reaches {reach} m" if reach else "is for hand to hand"
        raise Refusal(f"{weapon.name} {limit}, and {targets[0].name} is {metres} m away.")
    for target in targets:
        if target.kind == "vehicle" and who.scale == "human":
            play.warn("By the book only the Huge harm vehicles; our ruling leaves it to you.")
        rung = rung_between(play, who, target) or CAUGHT
        if rung in rungs(play)[-2:]:
            play.warn("At {}, they are too far apart to attack.", rung)
        elif close and rung != CAUGHT:
            play.warn("At {}, they are too far apart for hand to hand.", rung)


def same_scale(who: Combatant, target: Combatant) -> bool:
    """A kaiju's numbers mean nothing beside anything smaller."""
    return (who.scale == "kaiju") == (target.scale == "kaiju")


def across_scales(play: Play, who: Combatant, target: Combatant) -> None:
    if who.scale == "kaiju":
        play.result(None, "hit")
        play.tell("{} flattens {}.", who, target)
        everything = target.count if target.is_group else target.tracks["health"].now
        hurt(play, target, everything, source=who)
        play.warn("Kaiju are on another scale: only a Stunt Point saves anyone underfoot.")
    else:
        play.result(None, "miss")
        play.tell("{} does not even notice {}.", target, who)
        play.warn("Kaiju are on another scale. To roll anyway: set {} scale=huge.", target.tag)
