"""A game that is thrown away, for finding out what a creature or a command would come to."""

from collections.abc import Mapping
from random import Random
from typing import NoReturn

from gmscreen.content.creatures import Creature
from gmscreen.content.index import Content
from gmscreen.engine.runner import Runner
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Game
from gmscreen.game.log import LogEntry
from gmscreen.rules.core.contract import Board, Rules
from gmscreen.rules.core.verb import Verb
from gmscreen.rules.verbs.arrivals import bring_in


def scratch(system: Rules, content: Content, verbs: Mapping[str, Verb]) -> Runner:
    return unrecorded(
        Board(Game(system=system.id, rules=system.source), content, system), verbs, Random(0)
    )


def unrecorded(board: Board, verbs: Mapping[str, Verb], generator: Random) -> Runner:
    """It changes the board's game in memory, with no log behind it."""
    return Runner(board, verbs, generator, _NoHistory(), LogEntry(line="", verb=""))


class _NoHistory:
    def entry(self, number: int) -> NoReturn:
        raise Refusal(f"The log has no entry {number}.")

    game_before = entry


def try_out(
    runner: Runner, creature: Creature, fields: Mapping[str, str] | None = None
) -> Combatant:
    return bring_in(runner.play, creature, 1, fields)[0]
