"""Where each transponder is, and so where the wrist maps show its player."""

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.hypersleep.sheet import Crewmate
from gmscreen.rules.hypersleep.ship import names, put_down, room_of


def bearer(board: Board, owner: Combatant) -> Combatant | None:
    """Who has a player's transponder, unless it is smashed or lies on the deck."""
    mate = owner.read(Crewmate)
    if owner.kind != "pc" or mate.smashed or mate.left_in:
        return None
    return board.game.get(mate.carried_by) or owner


def dot_of(board: Board, who: Combatant) -> str | None:
    """The room in which the wrist maps show a player."""
    if who.away or who.kind != "pc":
        return None
    return holder.place if (holder := bearer(board, who)) else who.read(Crewmate).left_in


def borne_by(board: Board, who: Combatant) -> list[Combatant]:
    """The players whose transponders go where `who` goes."""
    return [owner for owner in board.order() if bearer(board, owner) is who]


def lying_in(board: Board, place: str | None) -> list[Combatant]:
    """The players whose transponders lie on the deck of a room."""
    return [who for who in board.order() if not bearer(board, who) and dot_of(board, who) == place]


def warn_if_given_away(play: Play, who: Combatant, other: Combatant) -> None:
    """The table is about to hear that these two have met, and their dots may say otherwise."""
    if play.secret or who.hidden or other.hidden or dot_of(play, who) == dot_of(play, other):
        return
    for liar in (who, other):
        if (dot := dot_of(play, liar)) and dot != liar.place:
            play.warn("This gives away {:'s} transponder in {}; ~ keeps it secret.", liar, dot)


def leave_everything(play: Play, who: Combatant) -> None:
    """A keypass must not vanish with whoever had it."""
    if who.items and not who.is_group:
        play.say("Left in {}: {}.", room := room_of(play, who), names(who.items))
        put_down(play, room, who.items)
        who.items = []
    for owner in borne_by(play, who):
        owner.change(Crewmate, left_in=who.place, carried_by=None)
