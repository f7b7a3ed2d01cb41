"""Experience: what a fight is worth, who has earned what, and who can go up a level."""

import re
from bisect import bisect_right

from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Track
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.verb import LARGEST, Call, Option, Param, Takes, Verb
from gmscreen.rules.d20.characters import level_of
from gmscreen.rules.d20.content import numbers, worth
from gmscreen.rules.d20.dying import Summoned

XP = "xp"


class Earned(State):
    """What the foes beaten so far are worth, including those already removed."""

    xp: int = 0


class Likeness(State):
    """The rating of the creature that a group is like. A minion is not worth it."""

    challenge: str = ""


class Due(State):
    level: int = 0  # that the GM has been told they can reach


def count_spoils(play: Play, who: Combatant) -> None:
    """A summoned creature is part of its summoner's worth."""
    like = who.read(Likeness).challenge if who.keeps_hp else ""
    if who.side == "foe" and who.beaten and Summoned.__name__ not in who.own:
        xp = who.beaten * worth(play, who.details.get("challenge", like))
        play.game.write(Earned(xp=play.game.read(Earned).xp + xp))


def share_spoils(play: Play) -> None:
    xp = play.game.read(Earned).xp
    play.game.write(Earned())
    if xp:
        _share(play, [who for who in play.game.party if who.kind == "pc"], xp)


def _share(play: Play, heroes: list[Combatant], xp: int) -> None:
    if heroes[1:]:
        play.tell("{} XP, which is {} each.", xp, xp // len(heroes))
    else:
        play.tell("{} XP.", xp)
    _earn(heroes, xp // max(1, len(heroes)))


def _earn(heroes: list[Combatant], xp: int) -> None:
    for who in heroes:
        who.tracks[XP] = Track(now=min(LARGEST, who.held(XP) + xp))


def level_earned(board: Board, who: Combatant) -> int:
    """The level that their experience allows, if it is above their own. Otherwise 0."""
    level, earned = level_of(who), bisect_right(numbers(board).levels, who.held(XP))
    return earned if 0 < level < earned else 0


def xp_text(board: Board, who: Combatant) -> str:
    """With what the next level takes."""
    goal = numbers(board).levels[level_of(who) :][:1] if level_of(who) else []
    return "/".join(f"{each:,}" for each in (who.held(XP), *goal))


def start_xp(board: Board, who: Combatant) -> None:
    """A level that is given outright comes with the experience for it."""
    least = numbers(board).levels[: level_of(who)][-1:]
    who.tracks[XP] = Track(now=max([who.held(XP), *least]))


def tell_who_can_advance(play: Play) -> None:
    """Once for each level."""
    due: dict[int, list[Combatant]] = {}
    for who in (who for who in play.game.combatants.values() if who.held(XP)):
        level = level_earned(play, who)
        if level > who.own.get(Due.__name__, {}).get("level", 0):
            who.write(Due(level=level))
            due.setdefault(level, []).append(who)
    for level, people in due.items():
        play.tell("{} can go up to level {}.", people, level)
    if due:
        play.say("To do so, type advance.")


def _award(play: Play, call: Call) -> None:
    heroes = [who for who in call.who() or play.game.party if who.kind == "pc"]
    if not heroes:
        raise Refusal("Only a player's character earns experience. Try award party.")
    if (xp := play.dice.amount(call.word("n"), "Experience").total) < 1:
        raise Refusal("An award is at least 1. To take some away, use set with xp-=.")
    if _SHARED.name in call.flags:
        return _share(play, heroes, xp)
    _earn(heroes, xp)
    return play.tell("{:gain} {} XP{}.", heroes, xp, " each" if heroes[1:] else "")


_SHARED = Option("shared", "it is divided between them", aliases=("split",))
AWARD = Verb(
    "award",
    "Give each of them experience",
    _award,
    (Param("who", Takes.WHO, optional=True, fill="party"), Param("n", Takes.AMOUNT)),
    flags=(_SHARED,),
    rolls=True,
    reword=lambda line: re.sub(r"(?i)(?<=[0-9]) ?xp\b", "", line),
    example="award party 300",
)
