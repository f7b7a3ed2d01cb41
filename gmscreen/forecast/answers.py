"""Which of the triggers that are offered the forecast takes."""

from gmscreen.content.triggers import THIS, Trigger
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.amounts import has_dice
from gmscreen.rules.core.contract import Board
from gmscreen.rules.core.reactions import offered_to
from gmscreen.rules.core.scope import restored

_BEFORE_A_ROLL = {"roll", "attack", "attacked", "save", "check", "initiative", "damage", "damaged"}


def is_aura(trigger: Trigger) -> bool:
    """It may catch someone else as their turn starts or ends."""
    in_turn = not {"turn-start", "turn-end"}.isdisjoint(trigger.at)
    return in_turn and trigger.use == THIS and trigger.of != "self" and not trigger.ask


def is_taken(board: Board, trigger: Trigger) -> bool:
    """When it is offered. What belongs to the table is the table's to spend."""
    if not board.system.source:
        return is_aura(trigger) or (trigger.ask and not trigger.if_)
    is_free = {*board.system.forecast.saved}.isdisjoint(trigger.spends)
    comes = is_free and not _BEFORE_A_ROLL.issuperset(trigger.at)
    return is_aura(trigger) or (trigger.ask and not trigger.if_ and comes)


def is_wasted(board: Board, who: Combatant, id: str) -> bool:
    """Whether it would soak none of the damage."""
    for (trigger, origin, *_), kept in ((own[0], it) for own, it in offered_to(board, who)):
        if origin.id == id and trigger.takes and kept.moment == "hurt":
            scope = board.scope(who, board.game.get(kept.other), None, restored(kept.given))
            scope.origin, had = origin, scope.number("this.damage")
            return not has_dice(scope.pool(trigger.takes)) and (
                max(0, scope.number(trigger.takes)) >= had
            )
    return False
