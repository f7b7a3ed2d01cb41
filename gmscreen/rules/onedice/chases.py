"""The shared chase, remembering who lost a round so that a Stunt Point can win it."""

from dataclasses import replace

from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Chase
from gmscreen.rules.core.play import Board, Play
from gmscreen.rules.core.verb import Call
from gmscreen.rules.onedice.pools import riders
from gmscreen.rules.onedice.records import Place, Setback, note_roll
from gmscreen.rules.verbs import chases


def places(board: Board) -> list[Place]:
    return [
        Place(escaper=chase.escaper, pursuer=each.id, rung=each.rung)
        for chase in board.game.chases
        for each in chase.pursuers
    ]


def chase(play: Play, call: Call) -> None:
    before = [each.model_copy(deep=True) for each in play.game.chases]
    chases.chase(play, call)
    if call.flags:
        return
    # A second draw running leaves a chase just as it was.
    moved = [each for each in play.game.chases if each not in before]
    for each in moved or play.game.chases:
        _note_round(play, each)


def _note_round(play: Play, chase: Chase) -> None:
    rungs, escapes = chases.rungs(play), []
    ran = [each for each in chase.pursuers if each.was in rungs[1:-1]]
    for pursuer in ran:
        was = rungs.index(pursuer.was or "")
        closer, further = (
            [Place(escaper=chase.escaper, pursuer=pursuer.id, rung=rungs[was + step])]
            if rungs[was + step] != pursuer.rung
            else []
            for step in (-1, 1)
        )
        _note(play, play.game.combatants[pursuer.id], closer)
        escapes += further
    if ran:
        _note(play, play.game.combatants[chase.escaper], escapes)


def _note(board: Board, runner: Combatant, if_won: list[Place]) -> None:
    """Anyone aboard may pay."""
    for who in (runner, *riders(board, board.game.get(runner.mount) or runner)):
        note_roll(who, Setback(what="the chase", places=if_won) if if_won else None)


VERBS = (replace(chases.CHASE, rule=chase),)
