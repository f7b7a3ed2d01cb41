"""What stands in the way of an attack. Only a weapon's range refuses; the rest warns."""

from gmscreen.content.gear import Attack
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import CAUGHT
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.verbs.chases import rungs

SURPRISED, MOVING = "surprised", "moving"


def range_of(board: Board, who: Combatant, weapon: Attack) -> int | None:
    """In metres; None for hand to hand."""
    if weapon.range_per_strength:
        return weapon.range_per_strength * board.stats(who).get("strong", 1)
    return weapon.range


def check_reach(play: Play, who: Combatant, target: Combatant, weapon: Attack, metres: int) -> None:
    reach = range_of(play, who, weapon)
    if metres > (reach or 1) and not who.is_group:
        limit = f"reaches {reach} m" if reach else "is for hand to hand"
        raise Refusal(f"{weapon.name} {limit}, and {target.name} is {metres} m away.")
    if target.kind == "vehicle" and who.scale == "human":
        play.warn("By the book, only Huge or Super-Strong attackers can harm a vehicle.")
    for chase in play.game.chases:
        for pursuer in chase.pursuers:
            if {chase.escaper, pursuer.id} != {who.id, target.id} or pursuer.rung == CAUGHT:
                continue
            if pursuer.rung in rungs(play)[-2:]:
                play.warn(f"At {pursuer.rung}, they are too far apart to attack.")
            elif reach is None and not who.is_group and not weapon.save:
                play.warn(f"At {pursuer.rung}, they are too far apart for hand to hand.")


def warn_of_state(play: Play, who: Combatant) -> None:
    if who.effect(SURPRISED):
        play.warn(f"{who.name} is surprised, and should not attack in the first round.")
    if who.effect(MOVING):
        play.warn(f"{who.name} has moved this round, in place of attacking.")
