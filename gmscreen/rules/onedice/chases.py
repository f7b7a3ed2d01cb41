"""The shared chase, remembering who lost a round so that a Stunt Point can win it."""

from dataclasses import replace

from gmscreen.game.combatant import Combatant
from gmscreen.game.game import Chase, Pursuer
from gmscreen.rules.core.chases import rungs
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.verb import Call
from gmscreen.rules.onedice.pools import carrier
from gmscreen.rules.onedice.records import Place, Setback, note_roll
from gmscreen.rules.verbs import chases


def chase(play: Play, call: Call) -> None:
    chases.chase(play, call)
    if not call.flags and (call.given or not (call.who("pursuer") or call.fields)):
        _note_round(play, chases.chosen_chase(play, call))


def _note_round(play: Play, chase: Chase) -> None:
    ladder, escapes = rungs(play), []
    ran = [each for each in chase.pursuers if each.was in ladder[1:-1]]
    for pursuer in ran:
        was = ladder.index(pursuer.was or "")
        _note(
            play, play.game.combatants[pursuer.id], _unless_there(chase, pursuer, ladder[was - 1])
        )
        escapes += _unless_there(chase, pursuer, ladder[was + 1])
    if ran:
        _note(play, play.game.combatants[chase.escaper], escapes)


def _unless_there(chase: Chase, pursuer: Pursuer, rung: str) -> list[Place]:
    place = Place(escaper=chase.escaper, pursuer=pursuer.id, rung=rung)
    return [] if pursuer.rung == rung else [place]


def _note(board: Board, runner: Combatant, if_won: list[Place]) -> None:
    """Anyone aboard may pay."""
    for who in (runner, *board.game.riders(carrier(board, runner))):
        note_roll(who, Setback(what="the chase", places=if_won) if if_won else None)


VERBS = (replace(chases.CHASE, rule=chase),)
