"""Several actions a turn: what each ability takes from the tracks that a turn refills."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from gmscreen.content.gear import Attack
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.attacks import perform
from gmscreen.rules.core.contract import Play

Price = Mapping[str, int]  # by track. With nothing in it, the ability takes the whole turn
TRIALS, PLENTY = 6, 100
MOST_ACTIONS = 20  # in a turn


def price_of(fresh: Callable[[], Play], who: Combatant, weapon: Attack, foe: Combatant) -> Price:
    """By trying it on copies. The least is taken, since a fumble may cost more."""
    paid: dict[str, int] = {}
    for _ in range(TRIALS):
        play = fresh()
        # Someone who was set apart from a group is not in the copy.
        user = play.game.combatants.setdefault(who.id, who.model_copy(deep=True))
        target = play.game.combatants[foe.id]
        tracks = {it: user.tracks[it] for it in play.system.forecast.actions if it in user.tracks}
        user.spent, play.game.turn, play.game.round = {}, user.id, play.game.round or 1
        for track in tracks.values():
            track.now = track.most = PLENTY
        with suppress(Refusal):
            perform(play, [play.system.combat.request(user, (target,), weapon)])
        paid = {it: min(paid.get(it, PLENTY), PLENTY - user.held(it)) for it in tracks}
    return {name: cost for name, cost in paid.items() if cost > 0}


def can_afford(who: Combatant, price: Price) -> bool:
    """What costs more than a whole turn has, such as a flurry of blows, takes a whole turn."""
    return all(who.held(it) >= min(cost, who.tracks[it].most or 1) for it, cost in price.items())


def times_a_turn(who: Combatant, price: Price) -> float:
    return max(1, min(((who.tracks[it].most or 0) / cost for it, cost in price.items()), default=1))
