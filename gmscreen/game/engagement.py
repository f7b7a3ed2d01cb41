"""Who is engaged with whom. A melee attack ties the attacker to the target."""

from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Game


def are_engaged(who: Combatant, other: Combatant) -> bool:
    """`who` may have just fallen."""
    tied = who.engaging == other.id or other.engaging == who.id
    return tied and other.status == "up" and not (who.away or other.away)


def engaged_with(game: Game, who: Combatant) -> list[Combatant]:
    return [other for other in game.combatants.values() if are_engaged(who, other)]


def disengage(game: Game, who: Combatant) -> None:
    who.engaging = None
    for other in game.combatants.values():
        if other.engaging == who.id:
            other.engaging = None
