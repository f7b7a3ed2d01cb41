"""Keeps someone's last roll that can be pushed, and notes who has made the last of all."""

from gmscreen.dice.formulas import Value
from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.scope import Scope

_KINDS = ("LastCheck", "LastSwing")  # The models' names, under which they are saved.


class LastRoller(State):
    id: int | None = None


class LastRoll(State):
    given: dict[str, int] = {}  # its figures
    pushed: bool = False
    secret: bool = False  # from the player who made it

    @property
    def is_on_offer(self) -> bool:
        """On their phone."""
        return not (self.pushed or self.secret)

    @property
    def before(self) -> dict[str, Value]:
        return {f"before.{name}": value for name, value in self.given.items()}


def figures_of(scope: Scope) -> dict[str, int]:
    own = (each for each in scope.given.items() if not each[0].startswith("before."))
    return {name: value for name, value in own if isinstance(value, int)}


def note_roll(play: Play, who: Combatant, roll: LastRoll) -> None:
    roll.secret = play.secret and play.private_to != who.id
    for kind in _KINDS:
        who.own.pop(kind, None)
    who.write(roll)
    if who.kind == "pc":
        play.game.write(LastRoller(id=who.id))


def last_roller(board: Board) -> Combatant | None:
    """Of the players' characters."""
    return board.game.get(board.game.read(LastRoller).id)
