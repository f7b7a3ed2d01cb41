"""Seat order, and the move and two actions of a turn."""

from gmscreen.dice.check import Pool
from gmscreen.game.combatant import GONE, Combatant
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.idle import disabling
from gmscreen.rules.hypersleep.sheet import Crewmate, Step

STEPS: dict[Step, str] = {"move": "move", "public": "public action", "private": "private action"}


def seat(board: Board, who: Combatant) -> Pool:
    """Nobody rolls for turn order: seats count down, and a newcomer takes the last."""
    others = [each for each in board.game.combatants.values() if each is not who]
    taken = [each.initiative for each in others if each.initiative is not None]
    return Pool(str(min(taken, default=len(others) + 2) - 1))


def awake(board: Board, who: Combatant) -> bool:
    return who.present and not disabling(board, who)


def steps_left(board: Board, who: Combatant) -> list[Step]:
    spent = who.read(Crewmate).spent if awake(board, who) else STEPS
    left = [step for step in STEPS if step not in spent]
    for _ in range(list(spent).count("either")):  # The public action is kept for a cover story.
        left = left if left[-1:] == ["move"] else left[:-1]
    return left


def spend(play: Play, who: Combatant, step: Step = "either") -> None:
    """Use up the move, or else an action: the private one if the command is secret."""
    step = "private" if play.secret and step != "move" else step
    spent = who.read(Crewmate).spent
    if why := ["out"] if who.status in GONE else disabling(play, who):
        play.warn("{} is {}, and should not act.", who, why[0])
    elif step != "either" and step in spent:
        play.warn("{} has had this turn's {}.", who, STEPS[step])
    elif step != "move" and not {"public", "private"} & {*steps_left(play, who)}:
        play.warn("{} has had both of this turn's actions.", who)
    if play.game.round:
        who.change(Crewmate, spent=[*spent, step])


def refresh(play: Play) -> None:
    for who in play.game.combatants.values():
        if who.read(Crewmate).spent:
            who.change(Crewmate, spent=[])


def turn_starts(play: Play, who: Combatant) -> None:
    play.entry.target = who.id  # So that the card and the room pane follow the turn.
    if play.game.handout and (play.game.round, play.game.acted) == (1, [who.id]):
        play.game.handout = None
        play.say("The handout is put away, so that the players see their map.")
