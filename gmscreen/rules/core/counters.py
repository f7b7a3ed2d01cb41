"""Spends and refills counters."""

from gmscreen.content.usage import Period, Usable
from gmscreen.game.combatant import Combatant
from gmscreen.game.counters import REACTION, costs_of, counters_of
from gmscreen.rules.core.contract import Play
from gmscreen.text import known_as

_SHORTEST_FIRST: list[Period] = ["turn", "round", "fight", "short", "rest"]


def spend(play: Play, who: Combatant, id: str, amount: int = 1) -> None:
    """With too little left it warns, and the GM decides. A negative amount gives some back."""
    if id == REACTION:
        who.spent.setdefault(id, 0)
    own = counters_of(who)
    if (counter := own.get(id := known_as(id, own))) is None:
        return
    if counter.left < amount:
        play.warn("{}: {:has} {} left, not {}.", counter, who, counter.left or "none", amount)
    who.spent[id] = max(0, min(counter.most, counter.most - counter.left + amount))
    if not who.spent[id]:
        del who.spent[id]


def pay_for(play: Play, who: Combatant, ability: Usable) -> None:
    for id, cost in costs_of(ability).items():
        spend(play, who, id, cost)


def refill(who: Combatant, passed: Period) -> None:
    """A fight's end or a rest refills whatever comes back sooner, and whatever recharges."""
    if not who.spent:
        return
    long = passed in ("fight", "short", "rest")
    periods = _SHORTEST_FIRST[: _SHORTEST_FIRST.index(passed) + 1] if long else [passed]
    for id, counter in counters_of(who).items():
        if long if counter.recharge else counter.per in periods:
            who.spent.pop(id, None)


def recharge(play: Play, who: Combatant) -> None:
    for id, counter in counters_of(who).items():
        if counter.recharge and id in who.spent:
            throw = play.dice.amount("d6", f"Recharge of {counter.name}")
            if throw.total >= counter.recharge:
                del who.spent[id]
            text = "{:'s} {} stays spent: {}." if id in who.spent else "{:'s} {} is back: {}."
            play.say(text, who, counter, f"{throw.working} against {counter.recharge}")
