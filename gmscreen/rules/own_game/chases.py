"""How a game's runners fare in a chase."""

from functools import partial

from gmscreen.dice.check import Pool
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, ChaseRules
from gmscreen.rules.core.mounts import runner
from gmscreen.rules.own_game.blocks import GameBlock
from gmscreen.rules.own_game.checks import plain_roll
from gmscreen.rules.own_game.scope import GameScope


def chase_of(game: GameBlock) -> ChaseRules:
    return ChaseRules(pool=partial(_pool, game))


def _pool(game: GameBlock, board: Board, who: Combatant) -> Pool:
    scope = GameScope(game, runner(board, who), board)
    return plain_roll(scope, "check", game.chase.roll, who.name, "chase")
