"""Who is told of a change to someone, and the fact that tells them."""

from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import (
    GM,
    TABLE,
    Audience,
    Counted,
    Harmed,
    Healed,
)
from gmscreen.game.members import member_track
from gmscreen.rules.core.contract import Board, Play


def state_audience(board: Board, secret: bool = False) -> Audience:
    """For news of anyone's state: the table, unless the system shows players none."""
    return TABLE if board.system.public.tracks and not secret else GM


def sheet_audience(who: Combatant) -> Audience:
    """For news of someone's numbers or gear: the table, only if they are of the party."""
    return TABLE if who.side == "party" else GM


def track_audience(board: Board, who: Combatant, track: str) -> Audience:
    """For a track's numbers: the table, only for what the party may see of its own."""
    return sheet_audience(who) if track in board.system.public.tracks else GM


def report(
    play: Play,
    kind: type[Harmed | Healed | Counted],
    who: Combatant,
    track: str,
    amount: int,
    note: str = "",
) -> None:
    """Records a change that has been made to a track."""
    play.for_the_log(lambda: _report(play, kind, who, track, amount, note))


def _report(
    play: Play,
    kind: type[Harmed | Healed | Counted],
    who: Combatant,
    track: str,
    amount: int,
    note: str,
) -> None:
    found = who.tracks.get(track)
    left, most = (found.now, found.most) if found else (None, None)
    rising = track in play.system.sheet.rising
    most = None if rising else most  # It would read as what is left.
    secondary, to = track != play.system.sheet.tracks[0], track_audience(play, who, track)
    title = play.system.sheet.titles.get(track, "")
    fact = kind(who.id, track, amount, left, most, note, secondary, rising, title, to=to)
    if amount and (verbs := play.system.sheet.verbs.get(track)):
        goes_up = amount > 0 and not rising if kind is Counted else (kind is Harmed) == rising
        fact.verb = verbs[not goes_up]
    play.record(fact)


def report_member(
    play: Play, kind: type[Harmed | Healed], group: Combatant, number: int, amount: int
) -> None:
    """Records a change to one member of a group that keeps hit points."""
    note = f"#{number} {group.tracks[member_track(number)]}"
    play.record(kind(group.id, play.system.sheet.tracks[0], amount, None, None, note))
