"""Experience for a fight, by challenge rating."""

import re
from fractions import Fraction

from gmscreen.game.combatant import Combatant
from gmscreen.game.state import State
from gmscreen.rules.core.contract import Play
from gmscreen.rules.d20.content import numbers
from gmscreen.text import field_name

_RATING = re.compile(r"\d{1,2}/[1-9]|\d{1,2}(?:\.\d{1,3})?")


class Earned(State):
    """What the foes beaten so far are worth, including those already removed."""

    xp: int = 0


class Likeness(State):
    """The rating of the creature that a group is like. A minion is not worth it."""

    challenge: str = ""


def count_spoils(play: Play, who: Combatant) -> None:
    like = who.read(Likeness).challenge if who.keeps_hp else ""
    rating = _RATING.search(who.details.get("challenge", like))
    if who.side == "foe" and rating and who.beaten:
        worth = numbers(play).xp.get(field_name(str(Fraction(rating[0]))), 0)
        play.game.write(Earned(xp=play.game.read(Earned).xp + who.beaten * worth))


def share_spoils(play: Play) -> None:
    xp = play.game.read(Earned).xp
    play.game.write(Earned())
    heroes = sum(who.kind == "pc" for who in play.game.party)
    if xp and heroes > 1:
        play.tell("{} XP, which is {} each.", xp, xp // heroes)
    elif xp:
        play.tell("{} XP.", xp)
