"""Packs of monsters: their strength, and whom they dare attack."""

from gmscreen.dice.check import Pool
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.morale import morale_roll
from gmscreen.rules.core.requests import Attempt
from gmscreen.rules.core.verb import Call
from gmscreen.rules.malevolence.record import Record
from gmscreen.rules.verbs import groups
from gmscreen.rules.verbs.registry import shared_verb


def shifts(pack: Combatant) -> list[int]:
    """What each standing member's card did. The last to be drawn for are the first to fall."""
    return pack.read(Record).members[: pack.count]


def strength(board: Board, who: Combatant, share: int = 0) -> int:
    """DUDEness, summed over a pack's standing members. A share of them has its part of that."""
    each = board.stats(who).get("dudeness", 0)
    if not who.is_group:
        return each
    drawn = shifts(who)
    total = sum(max(1, each + shift) for shift in drawn) + each * (who.count - len(drawn))
    return total * share // who.count if share else total


def minds_the_odds(who: Combatant) -> bool:
    """The book gives the test to animals. A pack of no stated type is taken for them."""
    if who.effect("desperate"):
        return False
    return who.labels.get("type", "animal" if who.is_group else "") == "animal"


def dares(board: Board, pack: Combatant, target: Combatant, share: int = 0) -> bool:
    return strength(board, pack, share) >= board.stats(target).get("dudeness", 0)


def foes_of(board: Board, pack: Combatant) -> list[Combatant]:
    return [who for who in board.game.combatants.values() if pack.opposes(who) and who.takes_turns]


def morale(board: Board, pack: Combatant) -> Attempt:
    """No card is played: they stay if there is anyone whom an animal would dare attack."""
    least = min((board.stats(it).get("dudeness", 0) for it in foes_of(board, pack)), default=0)
    return morale_roll(pack, Pool(str(strength(board, pack)), label="DUDEness"), least)


def split(play: Play, call: Call) -> None:
    pack = call.one()
    drawn = shifts(pack)
    groups.split(play, call)
    pack.change(Record, members=drawn[: pack.count])
    play.game.combatants[play.game.last_id].change(Record, members=drawn[pack.count :])


def merge(play: Play, call: Call) -> None:
    drawn = [shift for pack in groups.merging(play, call) for shift in shifts(pack)]
    groups.merge(play, call)
    call.who()[0].change(Record, members=drawn)


def reinforce(play: Play, call: Call) -> None:
    """Newcomers are average: they do not take over the cards of the fallen."""
    call.one().change(Record, members=shifts(call.one()))
    groups.reinforce(play, call)


VERBS = tuple(shared_verb(rule.__name__, rule=rule) for rule in (reinforce, split, merge))
