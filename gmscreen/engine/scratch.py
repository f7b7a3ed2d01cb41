"""A game that is thrown away, for finding out what a creature or a command would come to."""

from collections.abc import Mapping
from random import Random

from gmscreen.content.catalogue import Catalogue
from gmscreen.content.creatures import Creature
from gmscreen.engine.runner import Runner
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Game
from gmscreen.game.log import LogEntry
from gmscreen.rules.core.play import Board
from gmscreen.rules.core.system import System
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.verbs.arrivals import bring_in


def scratch(system: System, content: Catalogue, verbs: Mapping[str, Verb]) -> Runner:
    board = Board(Game(system=system.id), content, system)
    return Runner(board, verbs, Random(0), _no_past, LogEntry(line="", verb=""))


def _no_past(number: int) -> LogEntry:
    raise Refusal(f"The log has no entry {number}.")


def try_out(
    runner: Runner, creature: Creature, fields: Mapping[str, str] | None = None
) -> Combatant:
    return bring_in(runner.play, creature, 1, fields)[0]
