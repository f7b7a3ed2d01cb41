"""Sentences that read right for one character and for a group."""

from gmscreen.game.combatant import Combatant


def does(who: Combatant, action: str) -> str:
    """`Ann loses to`, or `Cultists lose to`."""
    verb, space, rest = action.partition(" ")
    one = verb + ("es" if verb.endswith(("s", "ch")) else "s")
    return f"{who.name} {who.agree(one, verb)}{space}{rest}"
