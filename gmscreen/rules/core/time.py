"""Game time."""

from gmscreen.rules.core.clocks import tick_clocks
from gmscreen.rules.core.contract import Play


def round_passes(play: Play) -> None:
    play.game.time += play.system.turns.round_seconds
    tick_clocks(play)
