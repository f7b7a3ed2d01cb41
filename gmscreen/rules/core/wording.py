"""Sentences that every system needs, right for one character and for a group."""

from collections.abc import Iterable

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.play import Play
from gmscreen.text import listing

_OPPOSED = {"success": "beat", "failure": "lose to", "draw": "draw with"}


def does(who: Combatant, action: str) -> str:
    """`Ann loses to`, or `Cultists lose to`."""
    verb, space, rest = action.partition(" ")
    one = verb + ("es" if verb.endswith(("s", "ch")) else "s")
    return f"{who.name} {who.agree(one, verb)}{space}{rest}"


def versus(who: Combatant, outcome: str, rival: Combatant) -> str:
    """`Ann draws with Thug`."""
    return f"{does(who, _OPPOSED[outcome])} {rival.name}"


def tell_who_passed(play: Play, names: Iterable[str]) -> None:
    play.tell(f"Passed: {listing(names) or 'nobody'}.")
