"""The chase ladder, and moving on it."""

from collections.abc import Callable

from gmscreen.content.reference import Ladder
from gmscreen.dice.check import Check, Pool, Score, higher
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM, TABLE, Audience, Moved
from gmscreen.game.game import CAUGHT, ESCAPED, Chase, Pursuer
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.roll_changes import unless_failed
from gmscreen.text import known_as, slug

_WORDS = {"success": "pulls away", "failure": "loses ground"}


def ladder(board: Board) -> Ladder:
    found = board.content[Ladder].all()
    if not found:
        raise Refusal("No pack has a chase ladder for this system.")
    return found[-1]


def rungs(board: Board) -> list[str]:
    """From caught to escaped."""
    return [CAUGHT, *(slug(rung.name) for rung in ladder(board).rungs), ESCAPED]


def rung_of(board: Board, pursuer: Pursuer) -> int:
    """Counted from caught. A rung that the pack has since lost counts as the first."""
    known = rungs(board)
    rung = known_as(pursuer.rung, known)
    return known.index(rung) if rung in known else 1


def fleeing_in(board: Board, found: Chase) -> list[Combatant]:
    return [board.game.combatants[id] for id in found.escapers]


def pacesetter(board: Board, found: Chase) -> Combatant:
    """The slowest of those who flee, as things stand. The fallen count only if all have fallen."""
    fleeing, pool = fleeing_in(board, found), board.system.chase.pool
    able = [who for who in fleeing if who.status == "up" and not who.away] or fleeing
    return min(able, key=lambda who: _pace(pool(board, who))) if able[1:] else able[0]


def _pace(pool: Pool) -> int:
    return max(score.total for score in pool.scores())


def contest(board: Board, mine: Combatant, theirs: Combatant) -> Callable[[Score, Score], str]:
    """The judge of an opposed roll, with the system's ruling on a tie."""
    tie = board.system.chase.tie(mine, theirs)
    return lambda a, b: tie if a.total == b.total else higher(a, b)


def chase_check(
    board: Board, escaper: Combatant, pool: Pool, pursuer: Combatant, theirs: Pool | None = None
) -> Check:
    judge = contest(board, escaper, pursuer)
    pools = (pool, theirs or board.system.chase.pool(board, pursuer))
    title = f"{escaper.name} from {pursuer.name}"
    return unless_failed(Check(title, pools, judge, words=_WORDS))


def lose_rung(play: Play, who: Combatant) -> list[tuple[Chase, Pursuer, str]]:
    """A mishap: an escaper's pursuers close in, and a pursuer drops back. Gives the rungs before.

    A party loses one rung to a command, however many of them slip.
    """
    ids, lost = {who.id, *(each.id for each in play.game.riders(who))}, []
    for chase in play.game.chases:
        flees = not ids.isdisjoint(chase.escapers)
        for pursuer in (each for each in chase.pursuers if flees or each.id in ids):
            key, was = (chase.escapers[0], pursuer.id), pursuer.rung
            if flees and chase.escapers[1:] and key in play.slipped:
                lost.append((chase, pursuer, play.slipped[key]))
            elif pursuer.running:
                lost.append((chase, pursuer, was))
                if flees:
                    play.slipped[key] = was
                step = -1 if flees else 1
                place(play, chase, pursuer, rungs(play)[rung_of(play, pursuer) + step])
    if not lost:
        play.warn("{} is in no chase, so loses no rung.", who)
    return lost


def place(play: Play, found: Chase, pursuer: Pursuer, rung: str) -> None:
    pursuer.rung, pursuer.was = rung, None
    here = [who.id for who in fleeing_in(play, found) if who.present] or [found.escaper]
    first, *others = sorted(here, key=lambda id: id != found.escaper)
    play.record(Moved(pursuer.id, first, rung, others, to=audience_of(found)))


def audience_of(found: Chase) -> Audience:
    return GM if found.secret else TABLE
