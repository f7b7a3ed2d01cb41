"""Where things stood, for a game that is opened on a new day."""

from datetime import date

from gmscreen.game.log import LogEntry
from gmscreen.narration.evenings import spelled
from gmscreen.narration.story import highlight
from gmscreen.players.view import seat_of
from gmscreen.rules.core.clocks import reading
from gmscreen.rules.core.contract import Board
from gmscreen.rules.views.lines import Card, Line, Span, dim, key, strong
from gmscreen.text import listing

LAST_EVENTS = 4


def where_things_stood(board: Board, day: date, recent: list[LogEntry]) -> Card:
    game = board.game
    lines: list[Line] = [[dim(spelled(day))]]
    if game.scene:
        lines.append([dim("Scene "), strong(game.scene.name)])
    if game.round:
        foes = [who.name for who in board.order() if who.side == "foe" and who.present]
        up = f", {game.up.name} up" if game.up else ""
        against = f", against {listing(foes, most=4)}" if foes else ""
        when = "" if board.system.turns.spotlight else f"round {game.round} of "
        lines.append([Span(f"In {when}a fight", "warn"), f"{up}{against}."])
    seats = [seat_of(board, who) for who in game.party]
    for seat in seats:
        if troubles := [each for each in (seat.state, *seat.effects) if each not in ("", "unhurt")]:
            lines.append([strong(f"{seat.name} "), listing(troubles)])
    lines += [[dim("Clock "), f"{it.name} {reading(board, it)}"] for it in game.clocks]
    lines += [[dim("Note "), note] for note in game.notes]
    events = [text for each in recent if each.verb != "note" and (text := highlight(each))]
    lines += [[dim("Lately "), " ".join(events[-LAST_EVENTS:])]] if events else []
    return Card("Where things stood", [*lines, [key("recap"), dim(" has the recap.")]])
