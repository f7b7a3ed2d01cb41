"""What one player knows: their own sheet, and the news as it is worded for them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import counters_of, slot_id
from gmscreen.game.game import Game
from gmscreen.game.log import LogEntry
from gmscreen.narration.second_person import to_the_reader
from gmscreen.narration.sentences import entry_text
from gmscreen.players.news import each_as_told
from gmscreen.players.view import shown_seat
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.details import MONEY
from gmscreen.rules.core.weapons import describe, weapons_of
from gmscreen.text import titled


class News(NamedTuple):
    back: int  # entries since
    text: str
    private: bool  # the table has not heard all of it
    round: int


def players_of(game: Game) -> list[Combatant]:
    return [who for who in game.combatants.values() if who.kind == "pc"]


def news_for(
    reader: int, newest_first: Iterable[LogEntry], *, private_only: bool = False
) -> Iterator[News]:
    for back, told in enumerate(each_as_told(newest_first, reader, with_table=not private_only)):
        if told and not (told.is_bare_turn and not told.confidants):
            yield News(back, to_the_reader(entry_text(told)), bool(told.confidants), told.round)


def gauges_of(board: Board, who: Combatant) -> dict[str, tuple[int, int | None]]:
    """Their tracks, by title."""
    if not board.system.public.feels:
        return shown_seat(board, who).tracks
    own = (name for name in board.system.public.feels if name in who.tracks)
    return {titled(name): (who.tracks[name].now, who.tracks[name].most) for name in own}


def status_of(board: Board, who: Combatant) -> dict[str, str]:
    """What changes in play, by heading. A secret change shows when the table would see it."""
    levels = gauges_of(board, who).items()
    found = {name: f"{now}/{most}" if most else str(now) for name, (now, most) in levels}
    if (own := board.system.public.own_sheet(board, who)) is not None:
        return found | own
    seat = shown_seat(board, who)
    found["State"] = ", ".join(each for each in (seat.state, *seat.effects) if each != "unhurt")
    found |= _belongings(known_sheet(board, who))
    return {heading: text for heading, text in found.items() if text}


def _belongings(who: Combatant) -> dict[str, str]:
    own = counters_of(who)
    slots = {level: own.pop(slot_id(level), None) for level in range(1, 10)}
    counters = {each.name: f"{each.left}/{each.most}" for each in own.values()}
    counters["Slots"] = " · ".join(f"L{n}\xa0{it.left}/{it.most}" for n, it in slots.items() if it)
    carrying = ", ".join(item.label for item in who.items)
    return counters | {"Carrying": carrying, "Money": who.details.get(MONEY, "")}


def known_sheet(board: Board, who: Combatant) -> Combatant:
    """As it was before any secret change that has yet to show."""
    mask = board.game.masks.get(who.id)
    return Combatant.model_validate_json(mask.sheet) if mask and mask.sheet else who


def own_sheet_differs(board: Board, was: Combatant, who: Combatant) -> bool:
    """In what only its player is shown. A game with a sheet of its own keeps its own secrets."""
    if who.kind != "pc" or board.system.public.own_sheet(board, who) is not None:
        return False
    return _belongings(was) != _belongings(who) or numbers_of(board, was) != numbers_of(board, who)


def numbers_of(board: Board, who: Combatant) -> dict[str, str]:
    """The rest of the sheet, where the player may know it."""
    if board.system.public.own_sheet(board, who) is not None:
        return {}
    known = who.without_secrets()
    found = dict(board.system.public.calling(board, known) or {})
    found |= {titled(name): str(value) for name, value in board.stats(known).items()}
    skills = (
        titled(name) + (f" {n}" if isinstance(n, int) else "") for name, n in who.skills.items()
    )
    found["Skills"] = ", ".join(skills)
    found |= {each.name: describe(board, known, each) for each in weapons_of(board, known)[:12]}
    return {heading: text for heading, text in found.items() if text}


def status_line(board: Board, who: Combatant) -> str:
    return " · ".join(f"{heading}: {text}" for heading, text in status_of(board, who).items())
