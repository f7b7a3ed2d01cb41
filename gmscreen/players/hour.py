"""The hour as the players know it. Time that passes in secret does not move their clock."""

from collections.abc import Mapping

from gmscreen.game.game import Game
from gmscreen.game.time import day_and_hour
from gmscreen.rules.core.contract import Play


def public_hour(game: Game) -> str:
    if game.began is None or game.time_unseen is None:
        return ""
    return day_and_hour(game, ago=game.time_unseen)


def update_hour(play: Play, saved_parts: Mapping[str, str]) -> None:
    """Their clock catches up when time next passes in the open, outside a fight."""
    game = play.game
    if game.began is None or (game.time_unseen == 0 and not play.entry.secret):
        return
    was = Game.from_parts(saved_parts)
    moved = game.calendar_time - was.calendar_time
    if not play.entry.secret:
        if moved and not was.round:
            game.time_unseen = 0
    elif was.began is None or game.time_unseen is None:
        game.time_unseen = None
    else:
        game.time_unseen += moved
