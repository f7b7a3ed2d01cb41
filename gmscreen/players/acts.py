"""What one player is offered. It is built from what they may know, so no secret shows in it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from gmscreen.game.combatant import GONE, Combatant
from gmscreen.players.own import known_sheet
from gmscreen.players.view import Seat, shown_seat
from gmscreen.rules.acts.usual import all_of
from gmscreen.rules.core.acts import Act, Actor, Acts, Blank, Pick
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.verb import Verb
from gmscreen.text import titled


def seats_of(board: Board) -> dict[int, Seat]:
    """Of those whom the players see."""
    return {it.id: shown_seat(board, it) for it in board.order() if not (it.hidden or it.away)}


def acts_of(
    board: Board, verbs: Mapping[str, Verb], own: Acts, seats: Mapping[int, Seat], who: Combatant
) -> list[Act]:
    game, titles, seat = board.game, board.system.sheet.titles, shown_seat(board, who)
    known = known_sheet(board, who).without_secrets()
    shown = ((name, seat.tracks.get(titles.get(name) or titled(name))) for name in who.tracks)
    points = {name: level[0] for name, level in shown if level}
    company = own.company(board, who)
    near = seats.keys() if company is None else [it.id for it in company if it.id in seats]
    ids = [id for id in near if id != who.id and seats[id].state not in GONE]
    ids.sort(key=lambda id: re.sub(r"\d+", lambda it: it[0].zfill(4), seats[id].name.casefold()))
    foes, friends = (
        [_pick(game.combatants[id], seats[id]) for id in ids if seats[id].friendly is friendly]
        for friendly in (False, True)
    )
    out = (id for id in near if seats[id].friendly and seats[id].state == "out")
    people = foes + friends, friends, [_pick(game.combatants[id], seats[id]) for id in out]
    actor = Actor(board, verbs, own, known, _is_able(board, who), points, *people)
    # It changes as their turn ends. Before a fight, it is that of their first turn.
    has_had_it = who.id in game.acted and game.turn != who.id and not who.waiting
    has_had_it = has_had_it and not board.system.turns.spotlight  # They may act again at once.
    turn = f"{game.fights} {game.round + has_had_it}" if game.round else f"{game.fights + 1} 1"
    return [it._replace(moment=it.moment or turn) for it in _that_can_be_filled(all_of(actor))]


def _is_able(board: Board, who: Combatant) -> bool:
    if (mask := board.game.masks.get(who.id)) and not board.system.public.feels:
        return mask.takes_turns and not mask.idle and mask.seat["state"] != "dying"
    return can_act(board, who)


def can_act(board: Board, who: Combatant) -> bool:
    return not (who.away or board.is_helpless(who))


def _pick(who: Combatant, seat: Seat) -> Pick:
    standing = f"{seat.standing[0]} standing" if seat.standing else seat.state
    side = "friend" if seat.friendly and seat.state else ""
    return Pick(who, seat.name, ", ".join(filter(None, (side, standing, *seat.effects))))


def _that_can_be_filled(acts: Iterable[Act]) -> Iterator[Act]:
    for act in acts:
        if (blanks := _open(act.blanks)) is not None:
            yield act._replace(blanks=blanks)


def _open(blanks: Sequence[Blank]) -> list[Blank] | None:
    """Without picks that lead nowhere, or come twice. None if that leaves nothing to choose."""
    found = []
    for blank in blanks:
        if blank.kind not in ("one", "many"):
            found.append(blank)
            continue
        picks: dict[str, Pick] = {}
        for pick in blank.picks:
            if not pick.then:
                picks.setdefault(key_of(pick), pick)
            elif (then := _open(pick.then)) is not None:
                picks.setdefault(key_of(pick), pick._replace(then=then))
        if picks:
            found.append(blank._replace(picks=list(picks.values())))
        elif not blank.optional:
            return None
    return found


def key_of(pick: Pick) -> str:
    """Undo never gives an id out again."""
    return f"#{pick.value.id}" if isinstance(pick.value, Combatant) else f" {pick.label}"
