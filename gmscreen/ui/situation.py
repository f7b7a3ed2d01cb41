"""Which verbs matter in the present state of a game. The footer and help list them."""

from typing import NamedTuple

from gmscreen.game.game import Game
from gmscreen.game.names import of_a_kind
from gmscreen.game.saved_call import Pending
from gmscreen.rules.core.chases import lanes
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.watches import time_left, watches_of


class Situation(NamedTuple):
    title: str
    verbs: list[str]  # the most useful first


def is_won(game: Game) -> bool:
    """Not while a chase is on."""
    foes = [who for who in game.combatants.values() if who.side == "foe"]
    ids = {who.id for who in foes if who.status == "fled"}
    flees = any(
        it.running and ids & {*chase.escapers} for chase in game.chases for it in chase.pursuers
    )
    return bool(game.round and foes) and not (flees or any(who.present for who in foes))


def situation(board: Board) -> Situation:
    game, frequent = board.game, board.system.display.frequent
    everyone = game.combatants.values()
    calm, fight = frequent.get("calm", ()), frequent.get("fight", ())
    foes = [who for who in everyone if who.side == "foe"]
    if not everyone:
        return Situation("No one in the game yet", ["pc", "open", "add", "npc", "mooks", "roll"])
    urgent: list[str] = []
    if any(who.status == "dying" for who in everyone):
        urgent += frequent.get("dying", ("heal",))
    if any(who.waiting for who in everyone):
        urgent.append("turn")
    chasing = any(lane.running for lane in lanes(board))
    chase = ["chase"] if chasing else []
    if game.round:
        won = is_won(game)
        title = "The fight is won" if won else "In a fight" + (" and a chase" if chasing else "")
        together = ["attack-together"] if game.up and of_a_kind(game, game.up)[1:] else []
        verbs = ["end"] if won else []
        verbs += ["next", "attack", *together, *urgent, *fight[:1], *chase, "damage"]
        verbs += [*fight[1:2], "undo", *fight[2:], "heal", "effect", "end", "add", "roll", "wait"]
    elif chasing:
        title = "In a chase"
        verbs = ["chase", "next", *urgent, "hazard", *frequent.get("chase", ()), "undo", *calm]
    elif foes:
        title = "Before the fight"
        onward = ["open"] if game.scene and game.scene.adventure else []
        verbs = ["next", "init", *urgent, *calm[:2], *onward, "undo", "add", *calm[2:]]
    else:
        title = "A quiet scene"
        verbs = [*urgent, "open", *calm[:2], "add", "next", "undo", *calm[2:], "pc"]
    if not (game.round or chasing):
        verbs.insert(0 if time_left(game) or watches_of(game) else len(verbs), "time")
    verbs += ["roll", "damage", "heal", "add", "open", "effect", "mooks"]
    if board.system.turns.spotlight:
        verbs = [name for name in verbs if name not in ("init", "wait")]
    return Situation(title, list(dict.fromkeys(verbs)))


def enter_rolls(board: Board, pending: Pending) -> bool:
    """Not in a game whose results come from cards, and must be typed."""
    is_a_result = pending.asks and not pending.any_amount
    return pending.rolls and not (is_a_result and board.system.checks.by_cards)
