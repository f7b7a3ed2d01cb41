"""Experience and levels, or Improvement Points: for fights, goals and roleplay."""

from collections.abc import Iterable

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import raise_track
from gmscreen.rules.core.verb import Call, Choice, Param, Takes, Verb
from gmscreen.rules.onedice.content import IMPROVEMENT, Award, fitting, numbers
from gmscreen.rules.onedice.records import Career, Spoils
from gmscreen.text import listing


class Rewards(State):
    owed: int = 0  # for levels gained in play, until `improve` gives them


def level_of(board: Board, who: Combatant) -> int:
    return 1 + sum(who.held("xp") >= needed for needed in numbers(board).levels)


def announce_level(play: Play, who: Combatant) -> None:
    if who.kind != "pc":
        return
    level = level_of(play, who)
    gained = 0 if play.house_rule(IMPROVEMENT) else level - who.read(Career).level
    if gained and who.read(Career).counted:  # One who is made at a level has had its rewards.
        who.write(Rewards(owed=max(0, who.read(Rewards).owed + gained)))
    if gained > 0:
        play.tell("{} reaches level {}.", who, level)
        reward = "a skill point" if level == 2 else "what the book's table gives (ruling)"
        play.say("Use improve to give {}.", reward)
    who.change(Career, level=level)


def mend(play: Play, who: Combatant, track: str, amount: int) -> None:
    """`heal track=xp` can bring a level too."""
    raise_track(play, who, track, amount)
    announce_level(play, who)


def _earn(play: Play, heroes: list[Combatant], points: int, track: str, why: str = "") -> None:
    each = " each" if len(heroes) > 1 else ""
    play.tell("{}{} {}{} for {}.", why and f"{why}: ", points, track.upper(), each, heroes)
    for who in heroes:
        who.tracks.setdefault(track, Track(now=0)).now += points
        announce_level(play, who)


def count_spoils(play: Play, who: Combatant) -> None:
    if who.side != "foe" or who.kind == "vehicle" or not who.beaten:
        return
    spoils = play.game.read(Spoils)
    if "xp" in who.tracks:
        spoils.xp += who.beaten * who.tracks["xp"].now
    else:
        spoils.unrated.append(who.name)
    play.game.write(spoils)


def share_spoils(play: Play) -> None:
    spoils = play.game.read(Spoils)
    play.game.write(Spoils())
    heroes = [who for who in play.game.party if who.kind == "pc"]
    if not heroes or play.house_rule(IMPROVEMENT):
        return
    if share := spoils.xp // len(heroes):
        _earn(play, heroes, share, "xp")
        if len(heroes) > 1:
            play.say("{} XP among {}.", spoils.xp, len(heroes))
    if spoils.unrated:
        play.warn("No XP is listed for {}. Use award to give some.", listing(spoils.unrated))


def award(play: Play, call: Call) -> None:
    reason = play.content[Award].find(call.word("for")) if call.word("for") else None
    track = reason.track if reason else _currency(play)
    if not call.word("n"):
        worth = f"{reason.name} is worth {_worth(reason)}." if reason else "What is it for?"
        raise Refusal(f"{worth} Type how many.")
    points = play.dice.amount(call.word("n"), "Award").total
    if points < 1:
        raise Refusal(f"An award is at least 1. To take some away, use set with {track}=.")
    if reason and not reason.least <= points <= reason.most:
        play.warn("The book suggests {}.", _worth(reason))
    heroes = [who for who in call.who() if who.kind == "pc"]
    if not heroes:
        raise Refusal("Only a player's character earns awards. Try award party.")
    shares: dict[int, list[Combatant]] = {}
    for who in heroes:
        times = level_of(play, who) if reason and reason.per_level else 1
        shares.setdefault(points * times, []).append(who)
    for share, these in shares.items():
        _earn(play, these, share, track, reason.name if reason else "")


def _currency(board: Board) -> str:
    return "ip" if board.house_rule(IMPROVEMENT) else "xp"


def _worth(reason: Award) -> str:
    worth = f"{reason.least} to {reason.most} {reason.track.upper()}"
    return f"{worth} × level" if reason.per_level else worth


def _menu(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    offered = [each for each in fitting(board, Award, typed) if each.track == _currency(board)]
    return [Choice(each.id, f"{_worth(each)}  {each.notes}") for each in offered]


AWARD = Verb(
    "award",
    "Give experience or Improvement Points, with the book's ranges",
    award,
    (
        Param("who", Takes.WHO, fill="party"),
        Param("for", Takes.PHRASE, optional=True, choices=_menu, menu=True),
        Param("n", Takes.AMOUNT, optional=True),
    ),
    rolls=True,
    key="V",
    example="award party minor-goal 25",
)
