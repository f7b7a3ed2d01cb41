"""A chase in which each runner covers their own number of rungs, and nobody is rolled against."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product

from gmscreen.dice.check import Pool
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM
from gmscreen.game.game import CAUGHT, ESCAPED
from gmscreen.rules.core.amounts import has_dice, thrown
from gmscreen.rules.core.chases import (
    Lane,
    Stumbled,
    audience_of,
    fleeing_in,
    lanes,
    move,
    pacesetter,
    rung_at,
    rung_of,
)
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.mounts import carrier, roller
from gmscreen.text import counted, listing

Chances = Mapping[int, Fraction]


def standing_still(board: Board) -> set[int]:
    """Those on either side of a catch, by whatever carries them."""
    held = (it for it in lanes(board) if it.pursuer.rung == CAUGHT)
    held = (it for it in held if it.has_quarry and it.who.present)
    return {carrier(board, who).id for it in held for who in (it.who, *fleeing_in(board, it.chase))}


def _stands(board: Board, who: Combatant, still: set[int]) -> bool:
    driver = roller(board, who)
    is_helpless = driver.status != "fled" and board.is_helpless(driver)
    return is_helpless or carrier(board, who).id in still


def moves_ahead(board: Board, who: Combatant, still: set[int]) -> Chances:
    """In the next round."""
    if _stands(board, who, still):
        return {0: Fraction(1)}
    scores, owed = board.system.chase.pool(board, who).scores(), owed_by(board, who)
    found, every = defaultdict[int, Fraction](Fraction), sum(scores.values())
    for score, ways in scores.items():
        found[max(0, max(0, score.total) - owed)] += Fraction(ways, every)
    return found


def owed_by(board: Board, who: Combatant) -> int:
    return carrier(board, who).read(Stumbled).moves


def is_outrun(board: Board, lane: Lane, still: set[int]) -> bool:
    quarry = pacesetter(board, lane.chase)
    return not _stands(board, quarry, still) and board.system.chase.outruns(board, quarry, lane.who)


def gains_ahead(board: Board, lane: Lane, still: set[int]) -> Chances:
    """The rungs that a pursuer will gain. They stop at the first whom they reach."""
    reach = moves_ahead(board, lane.who, still)
    for other in (it for it in lanes(board) if it.who is lane.who and it.running):
        if other.chase is not lane.chase and not is_outrun(board, other, still):
            gap, nearest = rung_of(board, other.pursuer), defaultdict[int, Fraction](Fraction)
            theirs = moves_ahead(board, pacesetter(board, other.chase), still)
            for own, fled in product(reach, theirs):
                nearest[min(own, gap + fled)] += reach[own] * theirs[fled]
            reach = nearest
    theirs = moves_ahead(board, pacesetter(board, lane.chase), still)
    found = defaultdict[int, Fraction](Fraction)
    for own, fled in product(reach, theirs):
        found[own - fled] += reach[own] * theirs[fled]
    return found


def _take_moves(play: Play, who: Combatant, pool: Pool) -> tuple[int, str]:
    """Less any that they have lost. With the working, if there is any."""
    throw = play.dice.throw(pool, who.id) if has_dice(pool) else thrown(play, pool)
    total, owed = max(0, throw.total), owed_by(play, who)
    paid, notes = min(owed, total), [throw.working] if has_dice(pool) else []
    if paid:
        carrier(play, who).write(Stumbled(moves=owed - paid))
        notes.append(f"{paid} lost" if paid > 0 else f"{-paid} gained")
    return total - paid, f" ({', '.join(notes)})" if notes else ""


def run_moves(play: Play, running: Sequence[Lane], pools: Mapping[int, Pool]) -> None:
    """`pools` are by roller, in the order that totals are typed."""
    still, moves, said = standing_still(play), dict[int, int](), []
    outrun = [is_outrun(play, lane, still) for lane in running]
    for id, pool in pools.items():
        who = play.game.combatants[id]
        moves[id], how = (0, "") if _stands(play, who, still) else _take_moves(play, who, pool)
        said.append(f"{carrier(play, who).name} {moves[id]}{how}")
    play.say("Moves: {}.", listing(said, most=12))
    fled = [moves[roller(play, pacesetter(play, lane.chase)).id] for lane in running]
    ids, covered = [roller(play, lane.who).id for lane in running], dict(moves)
    for lane, id, theirs, is_lost in zip(running, ids, fled, outrun, strict=True):
        if not is_lost:
            covered[id] = min(covered[id], rung_of(play, lane.pursuer) + theirs)
    for lane, id, theirs, is_lost in zip(running, ids, fled, outrun, strict=True):
        pursuer, number = lane.pursuer, rung_of(play, lane.pursuer) + theirs - covered[id]
        move(play, lane, ESCAPED if is_lost else rung_at(play, number))
        pursuer.totals = moves[id], theirs
        if pursuer.rung == CAUGHT:
            pursuer.spare = moves[id] - covered[id]
            to = audience_of(lane.chase) if lane.who.friendly else GM
            play.remark(to, "{:has} {}.", lane.who, moves_left(pursuer.spare))


def moves_left(spare: int) -> str:
    return f"{counted(spare, 'move') if spare else 'no moves'} left"
