"""What the rules are handed in a forecast."""

from collections.abc import Callable
from dataclasses import dataclass, field

from gmscreen.game.combatant import Combatant
from gmscreen.game.occasions import Occasion
from gmscreen.rules.core.contract import Play, W
from gmscreen.rules.core.decider import Decider


@dataclass(frozen=True, eq=False)
class ForecastDecider(Decider):
    """What waits is taken at once, by `Fight`. Only what a trigger might look back at is kept."""

    keeps_blows: bool = False  # anyone may have an answer to one
    _best: dict[int, tuple[int, int]] = field(default_factory=dict)  # a round and its damage

    def calls_own_rolls(self, who: Combatant) -> bool:
        return False

    def may_look_back(self, who: Combatant) -> bool:
        return bool(who.specials or who.effects or self.keeps_blows)

    @property
    def may_push(self) -> bool:
        return False

    def may_answer(self, who: Combatant, occasion: Occasion) -> bool:
        return bool(occasion.offers)

    def beyond_the_best(self, round: int, target: Combatant, amount: int) -> int:
        """Here attackers act one by one, so the best damage of a round is kept."""
        when, best = self._best.get(target.id, (round, 0))
        best = best if when == round else 0
        self._best[target.id] = round, max(best, amount)
        return max(0, amount - best)


@dataclass(eq=False, repr=False, kw_only=True)
class SilentPlay(Play):
    """It drops every remark, and sorts the order only when an initiative has changed."""

    _sorted: tuple[list[int | None], list[Combatant]] = field(default=([], []), init=False)

    def remark(self, *_: object, **__: object) -> None:
        return None

    tell = say = confide = warn = working = ruling = record = for_the_log = remark

    def worded(self, bare: W, with_words: Callable[[], W]) -> W:
        return bare

    def order(self) -> list[Combatant]:
        initiatives = [who.initiative for who in self.game.combatants.values()]
        if initiatives != self._sorted[0]:
            self._sorted = initiatives, super().order()
        return self._sorted[1]
