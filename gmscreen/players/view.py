"""The players' view: its own type, built only from what may be shown."""

from collections.abc import Iterable
from hashlib import sha256
from itertools import islice

from pydantic import ConfigDict

from gmscreen.content.reference import Handout
from gmscreen.game.combatant import GONE, Combatant
from gmscreen.game.log import LogEntry
from gmscreen.game.state import State
from gmscreen.game.time import with_length
from gmscreen.narration.sentences import entry_text
from gmscreen.players.hour import public_hour
from gmscreen.players.news import LOG_LINES, is_news, public_log
from gmscreen.rules.core.chases import rungs
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.idle import next_up
from gmscreen.rules.views.lines import Colour, Span
from gmscreen.rules.views.public import Ending, Map
from gmscreen.text import lasting, listing, titled


class Seat(State):
    name: str
    friendly: bool
    state: str  # in words
    standing: tuple[int, int] | None = None  # of a group
    tracks: dict[str, tuple[int, int | None]] = {}  # of the party alone
    effects: list[str] = []
    mount: str = ""  # the name of another seat, which is drawn as part of this one
    looks: str | None = None
    colour: Colour | None = None


class Pursuit(State):
    escaper: str
    rungs: dict[str, list[str]]  # from escaped down to caught, with who is on each
    ladder: list[str] = []  # their order, which a browser would lose if any were a number
    gained: dict[str, int] = {}  # rungs, by each pursuer's last move


class PlayersView(State):
    model_config = ConfigDict(extra="ignore")  # A saved game may hold one of an earlier release.

    title: str
    round: int
    spotlight: bool = False  # a fight has no rounds to show, and `next` has waited longest
    up: str | None
    next: str | None
    seats: list[Seat]
    chases: list[Pursuit]
    clocks: dict[str, int | str | tuple[int, int]]  # rounds, a length such as 50m, or filled of all
    values: dict[str, str] = {}  # the table's own, by title
    hour: str = ""
    map: Map | None = None
    panel: list[list[Span]]  # the map, drawn for a terminal
    handout: tuple[str, str] | None
    picture: str = ""  # the id of the handout's
    ending: Ending | None = None
    log: list[str]


def current_view(board: Board, newest_first: Iterable[LogEntry]) -> PlayersView:
    if board.game.held_view is not None:
        return PlayersView.model_validate(board.game.held_view)
    game, size = board.game, board.system.turns.round_seconds
    seen = [who for who in board.order() if not who.hidden and not who.away]
    following = next_up(board, seen, game.masks)
    log = [
        entry_text(entry) for entry in islice(filter(is_news, public_log(newest_first)), LOG_LINES)
    ]
    panel = board.system.public.panel(board) or []
    return PlayersView(
        title=board.system.title,
        round=game.round,
        spotlight=board.system.turns.spotlight,
        up=game.up.public_name if game.up and not game.up.hidden else None,
        next=following.public_name if following else None,
        seats=[shown_seat(board, who) for who in seen],
        chases=_pursuits(board),
        clocks={
            it.name: (it.filled, it.size) if it.size else lasting(it.rounds, size)
            for it in game.clocks
            if it.public
        },
        values=dict(board.system.public.values(board) or {}),
        panel=[[Span(each) if isinstance(each, str) else each for each in line] for line in panel],
        hour=public_hour(game),
        map=board.system.public.map(board),
        ending=board.system.public.ending(board),
        handout=(game.handout.name, game.handout.notes) if game.handout else None,
        picture=picture_id(game.handout) if game.handout and game.handout.picture else "",
        log=log[::-1],
    )


def picture_id(handout: Handout) -> str:
    """A file's name could give a secret away."""
    return sha256(f"{handout.id} {handout.picture}".encode()).hexdigest()[:16]


def shown_seat(board: Board, who: Combatant) -> Seat:
    if mask := board.game.masks.get(who.id):
        return Seat.model_validate(mask.seat | {"name": who.public_name})
    return seat_of(board, who)


def seat_of(board: Board, who: Combatant) -> Seat:
    public = board.system.public
    shown, looks, colour = public.tracks, public.looks(who), public.colour(who)
    if not shown:
        return Seat(name=who.public_name, friendly=True, state="", looks=looks, colour=colour)
    own = [name for name in shown if name in who.tracks] if who.side == "party" else []
    stats, titles = board.stats(who) if own else {}, board.system.public.stats
    tracks: dict[str, tuple[int, int | None]] = {
        title: (stats[name], None) for name, title in titles.items() if name in stats
    }
    for name in own:  # A bar that harm fills would be read as health.
        most = None if name in board.system.sheet.rising else who.tracks[name].most
        tracks[board.system.sheet.titles.get(name) or titled(name)] = who.tracks[name].now, most
    mount = board.game.get(who.mount) if who.present else None
    size = board.system.turns.round_seconds
    seen = {each.name: each for each in who.effects if not each.secret}
    return Seat(
        name=who.public_name,
        friendly=who.friendly,
        state=_state(board, who),
        standing=(who.count, who.size) if who.is_group else None,
        tracks=tracks,
        effects=[with_length(each, size) if own else each.name for each in seen.values()],
        mount=mount.public_name if mount and not (mount.hidden or mount.away) else "",
        looks=looks,
        colour=colour,
    )


def _state(board: Board, who: Combatant) -> str:
    if who.status != "up":
        return who.status if who.friendly or who.status in GONE else "out"
    fraction = board.system.harm.health_fraction
    left = who.count / max(1, who.size) if board.by_members(who) else fraction(who)
    return "unhurt" if left >= 1 else "hurt" if left > 0.5 else "badly hurt"


def _pursuits(board: Board) -> list[Pursuit]:
    everyone, found = board.game.combatants, []
    for chase in board.game.chases:
        seen = [each for each in chase.pursuers if not everyone[each.id].hidden]
        fleeing = [everyone[id].public_name for id in chase.escapers if not everyone[id].hidden]
        if seen and fleeing and not chase.secret:
            ladder: dict[str, list[str]] = {rung: [] for rung in reversed(rungs(board))}
            for pursuer in seen:
                ladder.setdefault(pursuer.rung, []).append(everyone[pursuer.id].public_name)
            party = {who.public_name for who in board.game.party if not who.hidden}
            name = "the party" if fleeing[1:] and set(fleeing) == party else listing(fleeing)
            gained = {everyone[it.id].public_name: it.gained or 0 for it in seen}
            found.append(Pursuit(escaper=name, rungs=ladder, ladder=list(ladder), gained=gained))
    return found
