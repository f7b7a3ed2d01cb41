"""What a player knows of their own character, and can declare."""

from gmscreen.content.gear import Attack
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Act, Board
from gmscreen.rules.hypersleep.attacks import at_hand
from gmscreen.rules.hypersleep.content import TRACKS, afflictions
from gmscreen.rules.hypersleep.senses import (
    WATCHING,
    as_seen,
    can_see,
    company,
    on_the_screens,
    ways_out,
)
from gmscreen.rules.hypersleep.sheet import Crewmate, colour_of, fate, role_of
from gmscreen.rules.hypersleep.ship import exits, names, room_of
from gmscreen.rules.hypersleep.turns import awake
from gmscreen.text import listing, titled


def own_sheet(board: Board, who: Combatant) -> dict[str, str]:
    mate, role = who.read(Crewmate), role_of(board, who)
    states = [fate(who), *(each.name for each in afflictions(board, who))]
    dark = awake(board, who) and not can_see(board, who)
    found = {titled(name): str(who.tracks[name]) for name in TRACKS if name in who.tracks}
    found |= {
        "State": listing(filter(None, states)),
        "Room": room_of(board, who).name + (" (dark)" if dark else ""),
        "Exits": ways_out(board, who),
        "With": listing(as_seen(board, each) for each in company(board, who)),
        "CCTV": on_the_screens(board, who) if who.effect(WATCHING) and awake(board, who) else "",
        "Carrying": names(who.items),
        "Seen here": listing(mate.noticed),
        "Clues read": listing(mate.clues),
        "Dot": colour_of(who) or "",
    }
    if mate.remembers:
        found |= {"Role": role.name if role else "", "Expert": who.labels.get("expert", "")}
    return {heading: text for heading, text in found.items() if text}


def acts(board: Board, who: Combatant) -> list[Act]:
    carried = list(dict.fromkeys(item.name for item in who.items))
    with_choices = [
        Act("move", "Move to", [room.name for room in exits(board, room_of(board, who))]),
        Act("take", "Take", list(dict.fromkeys(who.read(Crewmate).noticed))),
        Act("use", "Use", carried),
        Act("drop", "Drop", carried),
    ]
    found = [each for each in with_choices if each.choices]
    found += [] if who.effect(WATCHING) else [Act("cctv", "Watch the CCTV")]
    return [*found[:1], Act("look", "Search the room"), *found[1:]] if who.present else []


def reach(board: Board, who: Combatant) -> tuple[list[Combatant], list[Attack]]:
    return company(board, who), at_hand(board, who)
