"""`gmscreen forecast`."""

import json
import sys
import time
from argparse import Namespace
from contextlib import closing

from gmscreen.cli.options import name_faults, opener_of, system_of
from gmscreen.errors import Refusal
from gmscreen.forecast import report
from gmscreen.forecast.simulation import USUAL_FIGHTS, Simulation, check_fights
from gmscreen.rules.verbs.scene import find_scene
from gmscreen.rules.views.lines import padded
from gmscreen.store import games_folder

QUIET = 2.0  # seconds before any progress shows
PROGRESS_EVERY = 0.25, 5.0  # seconds: on a terminal, and otherwise


def forecast(options: Namespace) -> None:
    check_fights(options.fights)
    name = options.game or games_folder.last_game()
    if not (name or options.encounter):
        raise Refusal("A forecast needs a party. Name a saved game: --game GAME.")
    game, opener = name and games_folder.existing(name).stem, opener_of(options)
    system = system_of(options)
    with closing(opener.to_read(game, system) if game else opener.unsaved(system)) as engine:
        board, verbs = engine.board, engine.verbs
    if options.system and not options.game and board.game.system != system.lower():
        with closing(opener.unsaved(system)) as engine:  # The last game is of another system.
            board, verbs, game = engine.board, engine.verbs, ""
    name_faults(board.content)
    typed = " ".join(options.encounter)
    scene = find_scene(board.content, typed, board.game.adventure) if typed else None
    simulation = Simulation(board, verbs, scene, rested=options.rested, seed=options.seed)
    _play(simulation, options.fights)
    found = simulation.forecast()
    if options.json:
        print(json.dumps(report.as_json(found), indent=2, ensure_ascii=False))
        return
    party = f"the party of {game}" if game else "its own party"
    title = f"{scene.name}, against {party}" if scene else game
    print("\n".join([f"{title}: {report.verdict(found).text}", *map(padded, report.lines(found))]))


def _play(simulation: Simulation, fights: int | None) -> None:
    terminal = sys.stderr.isatty()
    every, shown = PROGRESS_EVERY[not terminal], False
    due = time.monotonic() + QUIET
    for played in simulation.steps(fights):
        if time.monotonic() > due:
            due, shown = time.monotonic() + every, True
            line = f"Played {played:,} of {fights or USUAL_FIGHTS:,} fights"
            print(line, end="\r" if terminal else "\n", file=sys.stderr, flush=True)
    if shown and terminal:
        print(" " * 50, end="\r", file=sys.stderr)
