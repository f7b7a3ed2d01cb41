"""What a player knows of their own character."""

from collections import Counter

from gmscreen.content.gear import Item
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board
from gmscreen.rules.hypersleep.content import afflictions
from gmscreen.rules.hypersleep.dots import borne_by
from gmscreen.rules.hypersleep.items import lying_by
from gmscreen.rules.hypersleep.senses import (
    WATCHING,
    as_seen,
    can_see,
    company,
    on_the_screens,
    ways_out,
)
from gmscreen.rules.hypersleep.sheet import Crewmate, colour_of, fate, role_of
from gmscreen.rules.hypersleep.ship import names, room_of
from gmscreen.rules.hypersleep.turns import awake, steps_left
from gmscreen.text import counted, listing


def own_sheet(board: Board, who: Combatant) -> dict[str, str]:
    mate, role = who.read(Crewmate), role_of(board, who)
    states = [fate(who), *(each.name for each in afflictions(board, who))]
    dark = awake(board, who) and not can_see(board, who)
    found = {
        "State": listing(filter(None, states)),
        "This turn": _left(board, who) if board.game.round and awake(board, who) else "",
        "Room": room_of(board, who).name + (" (dark)" if dark else ""),
        "Exits": ways_out(board, who),
        "With": listing(as_seen(board, each) for each in company(board, who)),
        "CCTV": on_the_screens(board, who) if who.effect(WATCHING) and awake(board, who) else "",
        "Carrying": names(who.items),
        "Seen here": listing(item.name for item in seen_here(board, who)),
        "Clues read": listing(mate.clues),
        "Transponder": _transponders(board, who),
        "Dot": colour_of(who) or "",
    }
    if mate.remembers:
        found |= {"Role": role.name if role else "", "Expert": who.labels.get("expert", "")}
    return {heading: text for heading, text in found.items() if text}


def _left(board: Board, who: Combatant) -> str:
    left = steps_left(board, who)
    actions = counted(len({"public", "private"} & {*left}), "action")
    return f"{'a move and ' if 'move' in left else ''}{actions} left"


def seen_here(board: Board, who: Combatant) -> list[Item]:
    """What they have noticed lying in the room, while it is still there."""
    lying = lying_by(board, who)
    by_name = {item.name: item for item in lying}
    still = Counter(who.read(Crewmate).noticed) & Counter(item.name for item in lying)
    return [by_name[name] for name in still.elements()]


def known_to_hold(board: Board, who: Combatant) -> list[Combatant]:
    """Whose transponders they have, but for any that was planted on them."""
    return [owner for owner in borne_by(board, who) if not owner.read(Crewmate).planted]


def _transponders(board: Board, who: Combatant) -> str:
    held = known_to_hold(board, who)
    own = "smashed" if who.read(Crewmate).smashed else "worn" if who in held else "not on you"
    others = [f"{each.public_name}'s" for each in held if each is not who]
    return f"{own}; you have {listing(others)}" if others else own
