"""What each player notices: their own body and gear, and whatever happens in their room.

A secret command is somebody's private action. Its effects are felt and seen, but never its doer.
"""

from collections import Counter
from collections.abc import Callable

from gmscreen.game.combatant import GAVE_UP, Combatant
from gmscreen.game.facts import GM, Affected, Harmed, Healed, Rolled, StatusChanged
from gmscreen.game.game import Game
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import remove_effect
from gmscreen.rules.core.recorder import Slot
from gmscreen.rules.hypersleep.content import TRACKS, Affliction, Clue, afflictions
from gmscreen.rules.hypersleep.sheet import Crewmate, fate, tagged
from gmscreen.rules.hypersleep.ship import Ship, barred_ways, exits, names, room_of
from gmscreen.rules.hypersleep.turns import awake
from gmscreen.text import listing, titled

WATCHING = "watching CCTV"


def _is_lit(board: Board, who: Combatant) -> bool:
    """One light in a dark room serves everyone there."""
    others = (each for each in board.game.combatants.values() if each.place == who.place)
    lit = not board.game.read(Ship).dark(room_of(board, who))
    return lit or any(tagged(each, "light") for each in others if not each.hidden)


def can_see(board: Board, who: Combatant) -> bool:
    return awake(board, who) and _is_lit(board, who)


def is_on_camera(board: Board, who: Combatant, watcher: Combatant) -> bool:
    """The screens show whoever is elsewhere, and in the light."""
    watches = watcher.effect(WATCHING) and awake(board, watcher) and watcher.place != who.place
    return bool(watches) and _is_in_sight(board, who) and _is_lit(board, who)


def on_the_screens(board: Board, watcher: Combatant) -> str:
    """Such as `Bo and Cy (dead) in Mess`."""
    rooms: dict[str, list[str]] = {}
    for who in (each for each in board.order() if is_on_camera(board, each, watcher)):
        rooms.setdefault(room_of(board, who).name, []).append(as_seen(board, who))
    return "; ".join(f"{listing(people)} in {room}" for room, people in rooms.items()) or "nobody"


def as_seen(board: Board, who: Combatant) -> str:
    return f"{who.public_name} ({state})" if (state := plight(board, who)) else who.public_name


def company(board: Board, who: Combatant) -> list[Combatant]:
    """Whom they see."""
    here = (each for each in board.order() if each.place == who.place and each is not who)
    return [each for each in here if _is_in_sight(board, each)] if can_see(board, who) else []


def witnesses(board: Board, who: Combatant, *but: Combatant) -> list[Combatant]:
    """In the room, or at the screens."""
    apart = {each.id for each in (who, *but)}
    players = (each for each in board.order() if each.kind == "pc" and each.id not in apart)
    return [it for it in players if _sees_near(board, it, who) or is_on_camera(board, who, it)]


def _sees_near(board: Board, witness: Combatant, who: Combatant) -> bool:
    return witness.place == who.place and _is_in_sight(board, who) and can_see(board, witness)


def onlookers(play: Play, who: Combatant) -> list[Combatant]:
    """Of what `who` is doing. A private action has none."""
    return [] if play.secret else witnesses(play, who)


def act(play: Play, who: Combatant, text: str, *slots: Slot) -> None:
    """What `who`, the first slot, does: known to them, and unless it is private to the room."""
    play.confide([who, *onlookers(play, who)], text, who, *slots)


def plight(board: Board, who: Combatant) -> str:
    """What anyone can see of someone who cannot act, such as `dead`."""
    if awake(board, who):
        return ""
    if who.status in GAVE_UP:
        return who.status
    return fate(who) or listing(each.name for each in afflictions(board, who)) or "out"


def read_out(play: Play, who: Combatant, handout: str, *, is_clue: bool = True) -> None:
    """To the GM and to that player. A clue stays on their page."""
    if (found := play.content[Clue].get(handout)) is None:
        play.say("{}.", handout)
        return
    play.say("{} (handout): {}", found, found.notes)
    play.confide([who], "{0}: {1}" if is_clue else "{1}", found, found.notes)
    if is_clue and found.name not in (clues := who.read(Crewmate).clues):
        who.change(Crewmate, clues=[*clues, found.name])


def ways_out(board: Board, who: Combatant) -> str:
    here = room_of(board, who)
    shut = barred_ways(board, here)
    return listing(f"{it.name} (locked)" if it in shut else it.name for it in exits(board, here))


def after_command(play: Play, before: Callable[[], Game]) -> None:
    _feel(play)
    earlier, first = Board(before(), play.content, play.system), len(play.entry.facts)
    old = earlier.game.combatants
    pairs = [(old[id], who) for id, who in play.game.combatants.items() if id in old]
    for was, who in pairs:
        if was.place != who.place:
            _arrive(play, was, who)
    # Where they are comes before what befalls them there.
    play.entry.facts = play.entry.facts[first:] + play.entry.facts[:first]
    for was, who in pairs:
        _notice_gear(play, was, who)
        _notice_tracks(play, was, who)
        if was.place == who.place and not can_see(earlier, was):
            _look_around(play, who, "{:see} {}.")
    _notice_harm(play, pairs)


def _feel(play: Play) -> None:
    """An effect of the GM's own making stays the GM's."""
    for fact in play.entry.facts:
        match fact:
            case Affected() if not play.content[Affliction].exact(fact.effect):
                continue
            case StatusChanged(status="out"):  # They are told whether they are dead or mad.
                continue
            case Harmed() | Healed() | StatusChanged() | Affected() | Rolled(type="hazard"):
                if fact.to == GM and (who := play.game.get(fact.who)) and who.kind == "pc":
                    fact.to = [who.id]


def _look_around(play: Play, who: Combatant, text: str) -> None:
    if met := company(play, who):
        play.confide([who], text, who, met)
    for each in met:
        if state := plight(play, each):
            play.confide([who], "{:is} {}.", each, state)


def _arrive(play: Play, was: Combatant, who: Combatant) -> None:
    if who.kind == "pc":
        who.change(Crewmate, noticed=[], searched=False)
    if watching := who.effect(WATCHING):
        remove_effect(play, who, watching)
    play.confide([who], "{:is} in {}. Exits: {}.", who, who.place or "", ways_out(play, who))
    if not can_see(play, who) and awake(play, who):
        play.confide([who], "It is too dark to see.")
    _look_around(play, who, "{:meet} {}.")
    seeing = witnesses(play, who)
    here = [each for each in seeing if each.place == who.place]
    watchers = (each for each in seeing if each.place != who.place)
    play.confide(watchers, "On CCTV, {:is} now in {}.", who, room_of(play, who))
    if was.status == "out" and who.status != "out":  # A new body came through no door.
        play.confide(here, "{:appear}.", who)
        return
    play.confide(here, "{:come} in.", who)
    stayed = (each for each in play.order() if each.place == was.place and can_see(play, each))
    play.confide(stayed if _is_in_sight(play, who) else (), "{:leave} the room.", who)


def _is_in_sight(board: Board, who: Combatant) -> bool:
    """While the players' view is held, nobody is who has come since."""
    game = board.game
    return not (who.hidden or who.away) and (game.held_view is None or who.id in game.held_names)


def _notice_gear(play: Play, was: Combatant, who: Combatant) -> None:
    had, has = (Counter(item.name for item in each.items) for each in (was, who))
    if who.kind != "pc" or had == has:
        return
    unexplained = who.id not in play.entry.confidants
    for text, these in (("{:find} {}.", has - had), ("{:lose} {}.", had - has)):
        if these and unexplained:
            play.confide([who], text, who, listing(these.elements()))
    play.confide([who], "{:carry} {}.", who, names(who.items))
    left = Counter(who.read(Crewmate).noticed) - (has - had)
    who.change(Crewmate, noticed=list(left.elements()))


def _notice_tracks(play: Play, was: Combatant, who: Combatant) -> None:
    """A number that the GM has set outright."""
    facts = (fact for fact in play.entry.facts if isinstance(fact, Harmed | Healed))
    told = {fact.track for fact in facts if fact.who == who.id}
    changed = (name for name in TRACKS if was.tracks.get(name) != who.tracks.get(name))
    if levels := [f"{who.tracks.get(it, 0)} {titled(it)}" for it in changed if it not in told]:
        play.confide([who], "{:has} {}.", who, listing(levels))


def _notice_harm(play: Play, pairs: list[tuple[Combatant, Combatant]]) -> None:
    """One sentence for all whom a witness sees suffer alike."""
    seen: dict[tuple[int, str], list[Combatant]] = {}
    for was, who in pairs:
        earlier = {each.id for each in afflictions(play, was)}
        signs = [each.name for each in afflictions(play, who) if each.id not in earlier]
        if who.status == "out" and was.status != "out":
            signs = [fate(who) or "out"]
            play.confide([who], "{:is} {}.", who, *signs)
        elif who.held("life") < was.held("life") and was.status != "out":
            signs.insert(0, "hurt")
        for witness in witnesses(play, who) if signs else ():
            seen.setdefault((witness.id, listing(signs)), []).append(who)
    for (id, state), people in seen.items():
        play.confide([play.game.combatants[id]], "{:is} {}.", people, state)
