"""Triggers that set each other off, with nothing to stop them."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Any, NamedTuple

from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Attack
from gmscreen.content.triggers import THIS, Trigger
from gmscreen.content.usage import Usable
from gmscreen.game.counters import costs_of
from gmscreen.packs.yaml import Place
from gmscreen.rules.core.listeners import OF_ITS_OWN_USE

_LEADS_TO = {  # a step's keys, with the moments that they bring
    "harm": ("damaged", "hurt"),
    "heal": ("healing", "healed"),
    "effect": ("affected",),
    "inflicts": ("affected",),
    "check": ("save", "check"),
    "use": ("used", "attack", "attacked", "struck", "damage", "hit", "damaged", "hurt"),
}


class Link(NamedTuple):
    """A trigger, and where it stands."""

    entry: Any
    place: Place
    carrier: Any
    trigger: Trigger

    def __str__(self) -> str:
        name = self.trigger.name or getattr(self.carrier, "name", "") or self.place[-3:][0]
        return f"{name} at {self.trigger.at[0]}"


def loops_in(links: Sequence[Link]) -> dict[int, list[str]]:
    """Each is told once, by the identity of its first trigger."""
    free = dict(enumerate(each for each in links if not _stops(each)))
    causes = {b: [a for a in free if _sets_off(free[a], free[b])] for b in free}
    found = {}
    while True:
        try:
            TopologicalSorter(causes).prepare()
        except CycleError as circle:
            way = " > ".join(str(free[at]) for at in circle.args[1])
            why = f"this is a loop that never ends: {way}. Give one a `when`, or `once: yes`."
            found[id(free[circle.args[1][0]].trigger)] = [why]
            del causes[circle.args[1][0]]
        else:
            return found


def _stops(link: Link) -> bool:
    it, is_limited = link.trigger, isinstance(link.carrier, Usable) and costs_of(link.carrier)
    waits = it.when or it.if_ or it.ask or it.within is not None
    return bool(waits or it.once or it.spends or is_limited or THIS in (*it.ends, it.lowers))


def _sets_off(first: Link, second: Link) -> bool:
    step, heard, is_same = first.trigger, second.trigger, first.carrier is second.carrier
    strangers = first.entry is not second.entry and all(
        isinstance(each.entry, Creature) for each in (first, second)
    )
    if step.to in (None, "who") and heard.of == "self" and strangers:
        return False
    if is_same and (step.to == "source" or (step.to in (None, "who") and heard.of != "self")):
        return False
    moments = {at for key, brings in _LEADS_TO.items() if getattr(step, key) for at in brings}
    if isinstance(second.carrier, Attack) and step.use not in (second.carrier.id, is_same and THIS):
        moments -= {*OF_ITS_OWN_USE}
    tracks = {*step.harm, *step.heal} or {""}
    return bool(moments & {*heard.moments}) and heard.track in (*tracks, "any")
