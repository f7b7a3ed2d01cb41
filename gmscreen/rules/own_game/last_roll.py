"""Keeps someone's last roll that can be pushed, and notes who has made the last of all."""

from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play

_KINDS = ("LastCheck", "LastSwing")  # The models' names, under which they are saved.


class LastRoller(State):
    id: int | None = None


def note_roll(play: Play, who: Combatant, roll: State) -> None:
    for kind in _KINDS:
        who.own.pop(kind, None)
    who.write(roll)
    if who.kind == "pc":
        play.game.write(LastRoller(id=who.id))


def last_roller(board: Board) -> Combatant | None:
    """Of the players' characters."""
    return board.game.get(board.game.read(LastRoller).id)
