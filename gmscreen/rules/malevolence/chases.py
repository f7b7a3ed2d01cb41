"""Chases on the shared ladder, from typed results. The book's own chase rules are unwritten."""

from dataclasses import replace
from functools import partial

from gmscreen.dice.check import Pool
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Chase
from gmscreen.rules.core.chases import pacesetter
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.harm import spend_points
from gmscreen.rules.core.verb import Call
from gmscreen.rules.malevolence import tasks
from gmscreen.rules.malevolence.vehicles import maneuverability, speeds, vehicle_of
from gmscreen.rules.verbs import chases
from gmscreen.rules.views import chases as panes
from gmscreen.rules.views.lines import Card, Line, View, dim, key, strong


def chase_pool(board: Board, who: Combatant) -> Pool:
    return tasks.task_pool(board, who, vehicle=vehicle_of(board, who))


def _runners(board: Board, found: Chase) -> list[Combatant]:
    everyone = board.game.combatants
    after = (everyone[each.id] for each in found.pursuers if each.running)
    return [pacesetter(board, found), *(who for who in after if who.present)]


def _before_round(play: Play, call: Call, runners: list[Combatant]) -> dict[int, Pool]:
    """The chips are those of the first player's character on either side, or at either wheel."""
    if runners[0].status == "out":
        raise Refusal(f"{runners[0].name} is out, so cannot flee. Dismiss it with chase end.")
    tasks.need_results(play, runners, f"chase {' '.join(['6', *['4'] * (len(runners) - 1)][:9])}")
    players = [(w, pc) for w in runners for pc in (w, *play.game.riders(w)) if pc.kind == "pc"]
    helped, spender = next(iter(players), (runners[0], runners[0]))
    vehicle = vehicle_of(play, helped)
    tasks.offer_superior(play, call, [spender], "driving" if vehicle else "running")
    spend_points(play, spender, "white", white := tasks.white_chips(call))
    return {helped.id: tasks.task_pool(play, helped, white, call.flags, vehicle)}


def view(board: Board, who: Combatant | None) -> View:
    """The shared ladder, with each vehicle's Maneuverability and no odds."""
    shown = panes.chases(board, who)
    for row, found in zip(shown.rows, reversed(board.game.chases), strict=True):
        runners = _runners(board, found)
        vehicles = {v.id: v for each in runners if (v := vehicle_of(board, each))}.values()
        row.lines += [
            [dim(f"{v.name} steers at "), strong(f"{maneuverability(board, v):+}")]
            for v in vehicles
        ]
        row.card = partial(_card, board, panes.fleeing_name(board, found), runners)
    return shown


def _card(board: Board, fleeing: str, runners: list[Combatant]) -> Card:
    lines: list[Line] = []
    for who in runners:
        vehicle = vehicle_of(board, who)
        said = f"Maneuverability {maneuverability(board, vehicle):+}" if vehicle else "on foot"
        if vehicle and "speed" in vehicle.stats:
            said += f", {speeds(board, board.stats(vehicle)['speed'])}"
        lines.append([strong(f"{who.name} "), said])
    how = " then a result for each, in that order. The higher total gains a rung."
    lines += [[], [key("chase"), dim(how)], [dim("The ladder is ours: the book has no chases.")]]
    return Card(f"Chase after {fleeing}", lines)


VERBS = (
    replace(
        chases.CHASE,
        rule=partial(chases.chase, before_round=_before_round),
        roll_hint=tasks.RESULT_HINT,
        does="Start a chase, set a rung, or type a round's results, the escaper first",
        options=(*chases.CHASE.options, tasks.WHITE),
        flags=(*chases.CHASE.flags, *tasks.CHIP_FLAGS),
        example="chase 6 4 white=1",
    ),
)
