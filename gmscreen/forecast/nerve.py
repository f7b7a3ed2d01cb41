"""When the foes test their morale, in a game whose book has it."""

from gmscreen.forecast.lineup import health, stands
from gmscreen.game.combatant import Combatant
from gmscreen.game.saved_call import SavedCall
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.harm import set_status
from gmscreen.rules.core.morale import is_fearless, is_halved


class Nerves:
    """At their first loss, and at half their number. A lone foe or a group, when badly hurt."""

    def __init__(self, play: Play, foes: list[Combatant]) -> None:
        self._play, self._foes = play, foes
        self._tested = self._shocks()

    def _shocks(self) -> set[int]:
        """Those of the whole side are negative. One row's is its id."""
        play, foes = self._play, self._foes
        lost = sum(who.status not in ("up", "fled") for who in foes)
        own = (who for who in foes if who.status == "up" and (who.is_group or not foes[1:]))
        found = {who.id for who in own if is_halved(play, who) or health(play, who) <= 0}
        return found | ({-1} if lost else set()) | ({-2} if lost * 2 >= len(foes) else set())

    def test(self) -> None:
        play, rules, new = self._play, self._play.system.forecast, self._shocks() - self._tested
        self._tested |= new
        for who in self._foes if new else ():
            if stands(play, who) and (min(new) < 0 or who.id in new) and not is_fearless(play, who):
                play.commands.run_saved(SavedCall(verb=rules.morale, people={"who": [who.id]}))
                if any(map(who.effect, rules.fleeing)):
                    set_status(play, who, "fled")
