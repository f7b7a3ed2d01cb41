"""What someone has done in this turn, in a game with several actions to one."""

from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Game
from gmscreen.game.state import State

ATTACKS_MADE = "attacks-made"


class ThisTurn(State):
    moment: tuple[int, int] = (0, 0)  # the fight and the round
    attacks: int = 0


def is_their_turn(game: Game, who: Combatant) -> bool:
    """Or they act along with an ally, before their own. Anything else is a reaction."""
    up = game.up
    return bool(up and (who.id == up.id or (who.camp == up.camp and who.id not in game.acted)))


def attacks_made(game: Game, who: Combatant) -> int:
    if ThisTurn.__name__ not in who.own or not is_their_turn(game, who):
        return 0
    own = who.read(ThisTurn)
    return own.attacks if own.moment == (game.fights, game.round) else 0


def start_turn(who: Combatant) -> None:
    who.own.pop(ThisTurn.__name__, None)
