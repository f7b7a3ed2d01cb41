"""A round of one chase or of several, in which each runner rolls once."""

from collections.abc import Callable, Sequence

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.facts import GM
from gmscreen.game.game import Chase
from gmscreen.rules.core.chase_moves import run_moves
from gmscreen.rules.core.chases import (
    Lane,
    chase_check,
    fleeing_name,
    lanes,
    move,
    on_their_feet,
    pace,
    pacesetter,
    rung_at,
    rung_of,
)
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.courses import look_ahead, reach_obstacle
from gmscreen.rules.core.mounts import call_for_drivers, roller
from gmscreen.rules.core.requests import Attempt
from gmscreen.rules.core.rolling import record_roll, roll_all
from gmscreen.rules.core.time import pass_time
from gmscreen.text import listing

_STEPS = {"success": 1, "draw": 0, "failure": -1}
# Given all who roll, in their order. It returns any pools that replace the usual ones, by id.
BeforeRound = Callable[[list[Combatant]], dict[int, Pool]]


def set_pace(play: Play, chase: Chase, *, always: bool = False) -> Combatant:
    who = pacesetter(play, chase)
    is_news = chase.escapers[1:] and (always or who.id != chase.escaper)
    if is_news and len({pace(play, each) for each in on_their_feet(play, chase)}) > 1:
        play.say("{:is} the slowest of those fleeing, and sets the pace.", who)
    chase.fleeing, chase.escaper = chase.escapers, who.id
    return who


def rollers_of(board: Board, running: Sequence[Lane]) -> list[Combatant]:
    """Those who flee, and then their pursuers."""
    chases = {id(lane.chase): lane.chase for lane in running}.values()
    sides = [*(pacesetter(board, each) for each in chases), *(lane.who for lane in running)]
    return list({who.id: who for who in (roller(board, each) for each in sides)}.values())


def run_round(play: Play, chases: Sequence[Chase], before: BeforeRound) -> None:
    """Totals go to those who flee, and then to their pursuers."""
    running = [lane for lane in lanes(play, chases) if lane.running]
    if not running:
        after = fleeing_name(play, chases[0])
        raise Refusal(f"The chase after {after} is decided. Dismiss it with chase end.")
    chases = list({id(lane.chase): lane.chase for lane in running}.values())
    quarries = {id(chase): roller(play, set_pace(play, chase)) for chase in chases}
    pairs = [(quarries[id(lane.chase)], roller(play, lane.who)) for lane in running]
    rollers = rollers_of(play, running)
    call_for_drivers(play, rollers)
    _refuse_spare_totals(play, chases, rollers)
    special, rules = before(rollers), play.system.chase
    pools = {who.id: special.get(who.id) or rules.pool(play, who) for who in rollers}
    pools |= {who.id: play.dice.modified(pools[who.id]) for who in quarries.values()}
    for lane, (quarry, rival) in zip(running, pairs, strict=True):
        if quarry is rival:
            raise Refusal(f"{lane.who.name} cannot pursue anyone who rides with them.")
    if rules.by_moves:
        run_moves(play, running, pools)
    else:
        _contest(play, running, pairs, pools)
    for chase in chases:
        chase.rounds += 1
    if not play.game.round:
        pass_time(play, play.system.turns.round_seconds, stop=True)
    reach_obstacle(play, chases)
    look_ahead(play)


def _contest(
    play: Play,
    running: Sequence[Lane],
    pairs: Sequence[tuple[Combatant, Combatant]],
    pools: dict[int, Pool],
) -> None:
    """Each pair is whoever rolls for the quarry, and for the pursuer."""
    attempts = []
    for lane, (quarry, rival) in zip(running, pairs, strict=True):
        check = chase_check(play, quarry, lane, (pools[quarry.id], pools[rival.id]))
        attempts.append(Attempt(quarry, "chase", "", check, rival))
    rolls, throws = roll_all(play, attempts), {}
    for lane in lanes(play):
        lane.pursuer.was = None
    for lane, (quarry, rival), roll in zip(running, pairs, rolls, strict=True):
        mine, theirs = throws[quarry.id], throws[rival.id] = roll.result.throws
        record_roll(play, roll, to=GM)
        was, number = lane.pursuer.rung, rung_of(play, lane.pursuer)
        move(play, lane, rung_at(play, number + _STEPS[roll.result.outcome]))
        lane.pursuer.was, lane.pursuer.totals = was, (theirs.total, mine.total)
    for id in pools:
        play.system.chase.rolled(play, play.game.combatants[id], throws[id])


def _refuse_spare_totals(play: Play, chases: Sequence[Chase], rollers: list[Combatant]) -> None:
    """A total for each of those who flee together would be read as their pursuers'."""
    left, ids = play.dice.left, {who.id for who in rollers}
    idle = {id for chase in chases for id in chase.escapers} - ids
    for_obstacle = play.game.course and not play.decider.can_wait
    spare = len(left.totals) + len(left.owned) > len(rollers) and not for_obstacle
    if idle and (spare or (not for_obstacle and any(id in idle for id, _ in left.owned))):
        names = listing((who.name for who in rollers), most=8)
        raise Refusal(
            f"The slowest rolls for all, so only {names} roll. For a roll each: chase apart."
        )
