"""Experience for a fight."""

from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.state import State
from gmscreen.rules.core.play import Play
from gmscreen.text import listing


class Spoils(State):
    """What the foes beaten so far are worth, including those already removed."""

    xp: int = 0
    unrated: list[str] = []


def count_spoils(play: Play, who: Combatant) -> None:
    beaten = who.size - who.count if who.is_group else int(who.status != "up")
    if who.side != "foe" or who.kind == "vehicle" or not beaten:
        return
    spoils = play.game.read(Spoils)
    if "xp" in who.tracks:
        spoils.xp += beaten * who.tracks["xp"].now
    else:
        spoils.unrated.append(who.name)
    play.game.write(spoils)


def share_spoils(play: Play) -> None:
    spoils = play.game.read(Spoils)
    play.game.write(Spoils())
    heroes = [who for who in play.game.party if who.kind == "pc"]
    if not heroes:
        return
    if share := spoils.xp // len(heroes):
        play.tell(f"{share} XP each for {listing(who.name for who in heroes)}.")
        play.say(f"{spoils.xp} XP among {len(heroes)}.")
        for who in heroes:
            who.tracks.setdefault("xp", Track(now=0)).now += share
    if spoils.unrated:
        play.warn(f"No XP is listed for {listing(spoils.unrated)}: use award if you wish.")
