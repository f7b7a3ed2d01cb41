"""Chases on the shared ladder, from typed results. The book's own chase rules are unwritten."""

from dataclasses import replace
from functools import partial

from gmscreen.dice.check import Pool
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, ChaseRules, Play
from gmscreen.rules.core.harm import spend_points
from gmscreen.rules.core.mounts import roller, travelling_with
from gmscreen.rules.core.verb import Call
from gmscreen.rules.malevolence import tasks
from gmscreen.rules.malevolence.gear import class_of
from gmscreen.rules.malevolence.vehicles import vehicle_of
from gmscreen.rules.verbs import chases


def _pool(board: Board, who: Combatant) -> Pool:
    return tasks.task_pool(board, roller(board, who), vehicle=vehicle_of(board, who))


def _handling(board: Board, who: Combatant, _: Combatant) -> int:
    """A Jockey, and then any other character."""
    own = class_of(board, who)
    return 2 if own and own.complex_vehicles else int(who.kind == "pc")


def _before_round(play: Play, call: Call, runners: list[Combatant]) -> dict[int, Pool]:
    """The chips are those of the first player's character on either side, or at either wheel."""
    tasks.need_results(play, runners, f"chase {' '.join(['6', *['4'] * (len(runners) - 1)][:9])}")
    players = [(w, pc) for w in runners for pc in (w, *travelling_with(play, w)) if pc.kind == "pc"]
    helped, spender = next(iter(players), (runners[0], runners[0]))
    vehicle = vehicle_of(play, helped)
    tasks.offer_superior(play, call, [spender], "driving" if vehicle else "running")
    spend_points(play, spender, "white", white := tasks.white_chips(call))
    return {helped.id: tasks.task_pool(play, helped, white, call.flags, vehicle)}


RULES = ChaseRules(pool=_pool, handling=_handling)
VERBS = (
    replace(
        chases.CHASE,
        rule=partial(chases.chase, before_round=_before_round),
        roll_hint=tasks.RESULT_HINT,
        does="Start a chase, set a rung, or type a round's results, those who flee first",
        options=(*chases.CHASE.options, tasks.WHITE),
        flags=(*chases.CHASE.flags, *tasks.CHIP_FLAGS),
        example="chase 6 4 white=1",
    ),
)
