"""Who is aboard what, and who drives."""

from collections.abc import Sequence

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play


def carrier(board: Board, who: Combatant) -> Combatant:
    """Their mount or vehicle; on foot, themselves."""
    return board.game.get(who.mount) or who


def travelling_with(board: Board, who: Combatant) -> list[Combatant]:
    """Whatever carries them, and all who are aboard it."""
    mount = carrier(board, who)
    return [mount, *board.game.riders(mount)]


def driver_of(board: Board, mount: Combatant) -> Combatant | None:
    """Whoever the GM has named, while they can; or else the best hand aboard."""
    able = [who for who in board.game.riders(mount) if who.present and not board.is_helpless(who)]
    named, handling = board.game.drivers.get(mount.id), board.system.chase.handling
    return max(able, key=lambda who: (who.id == named, handling(board, who, mount)), default=None)


def roller(board: Board, who: Combatant) -> Combatant:
    """Who rolls for them in a chase: their driver, or they themselves."""
    mount = carrier(board, who)
    return driver_of(board, mount) or mount


def call_for_drivers(play: Play, rollers: Sequence[Combatant]) -> None:
    """A total that is called for a vehicle, or for a passenger, is the driver's."""
    if (left := play.dice.left).owned:
        drivers = {it.id: who.id for who in rollers for it in travelling_with(play, who)}
        left.owned = [(drivers.get(id, id), total) for id, total in left.owned]


def runner(board: Board, who: Combatant) -> Combatant:
    """Whose numbers count, where a game has no rule of its own: a beast's, or else the driver's."""
    mount = carrier(board, who)
    return roller(board, who) if mount.is_vehicle else mount
