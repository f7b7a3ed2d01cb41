"""Counters. A combatant's abilities say which it has, so only what is spent is saved."""

from collections.abc import Iterator
from typing import NamedTuple

from gmscreen.content.specials import LegendaryActions, Spellcasting
from gmscreen.content.usage import Period, Usable, without_brackets
from gmscreen.game.combatant import Combatant
from gmscreen.text import earlier_id, known_as, slug, titled

# For a creature that names no pool. To validate it would build the model at every start.
LEGENDARY = LegendaryActions.model_construct(kind="legendary-actions")
REACTION = "reaction"  # anyone has one, which shows once it is spent
HIT_DICE = "hit-dice"
ANY_SLOT = "slot"  # as a trait's counter: the lowest that is left, unless told
_ONCE: dict[str, Period] = {REACTION: "turn", "lair": "round"}  # by timing


class Counter(NamedTuple):
    name: str
    most: int
    per: Period
    recharge: int | None = None
    minor: bool = False  # only the card has room for it
    left: int = 0


def slot_id(level: int) -> str:
    return f"slot-{level}"


def costs_of(ability: Usable) -> dict[str, int]:
    """What a use takes, by counter."""
    costs = {ability.counter_id: 1} if ability.counter_id else {}
    if ability.legendary_cost:
        costs[LEGENDARY.counter] = ability.legendary_cost
    if ability.timing in _ONCE:
        costs[ability.timing] = 1
    return costs


def counters_of(who: Combatant) -> dict[str, Counter]:
    """By id. One of the GM's own replaces an ability's."""
    found: dict[str, Counter] = {}
    for id, counter in _limits(who):
        found.setdefault(id, counter._replace(left=max(0, counter.most - who.spent.get(id, 0))))
    return found


def respell_spent(who: Combatant) -> None:
    """Moves what an earlier release saved as spent to the id that its counter has now."""
    if not "".join(who.spent).isascii():
        own = counters_of(who)
        who.spent = {known_as(id, own): spent for id, spent in who.spent.items()}


def can_pay(who: Combatant, ability: Usable) -> bool:
    if not (costs := costs_of(ability)):
        return True
    counters = counters_of(who)
    return all(counters[id].left >= cost for id, cost in costs.items() if id in counters)


def _limits(who: Combatant) -> Iterator[tuple[str, Counter]]:
    abilities: list[Usable] = [*who.tallies, *who.attacks, *who.specials]
    abilities += [item for item in who.items if item.counter and item.uses]
    for each in abilities:
        if each.uses or each.recharge:
            id, name = each.counter_id, without_brackets(each.name)
            name = name if id in (slug(name), earlier_id(slug(name))) else titled(id)
            yield id, Counter(name, each.uses or 1, each.per, each.recharge, id == HIT_DICE)
        if isinstance(each, Spellcasting):
            for level, slots in each.slots.items():
                yield slot_id(level), Counter(f"Slot {level}", slots, each.per, minor=True)
            for uses, names in each.daily.items():
                for id in map(slug, names):
                    yield id, Counter(titled(id), uses, "rest", minor=True)
    for each in (*who.attacks, *who.specials):
        if each.legendary_cost:
            yield LEGENDARY.counter, Counter(LEGENDARY.name, LEGENDARY.uses, LEGENDARY.per)
        if per := _ONCE.get(each.timing):
            yield each.timing, Counter(titled(each.timing), 1, per, minor=True)
    if REACTION in who.spent:
        yield REACTION, Counter(titled(REACTION), 1, _ONCE[REACTION], minor=True)
