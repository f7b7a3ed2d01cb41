"""How the forecast plays a game's blocks."""

from functools import partial

from gmscreen.rules.core.contract import Forecasting
from gmscreen.rules.own_game import attacks
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.check_verbs import MORALE_CHECK


def forecasting_of(game: GameBlock) -> Forecasting:
    morale = game.checks.get(MORALE_CHECK)
    outcomes = morale.outcomes if morale else []
    return Forecasting(
        assumes="Nobody spends or pushes, and no roll takes a flag.",
        morale=MORALE_CHECK if morale else "",
        fleeing=tuple(it.effect for it in outcomes if it.effect and not it.wins),
        blows=partial(attacks.blows, game),
    )
