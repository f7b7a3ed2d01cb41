"""Who answers a rule's questions: a script, the screen, or the forecast."""

from collections.abc import Container
from dataclasses import dataclass

from gmscreen.game.combatant import Combatant
from gmscreen.game.occasions import Occasion


@dataclass(frozen=True, eq=False)
class Decider:
    """A script's: everything is done at once, and no reaction is taken unasked."""

    can_wait: bool = False  # something can be left in the queue
    may_write: bool = True  # to the GM's files, which a preview does not
    on_phones: Container[int] = ()  # characters whose players can be asked for a roll
    declared_by: int | None = None  # the player whose command this is

    def calls_own_rolls(self, who: Combatant) -> bool:
        """Whether a roll of theirs waits for its total."""
        return self.can_wait and who.kind == "pc"

    def may_look_back(self, who: Combatant) -> bool:
        """Whether a blow to them might be given back, and so must be recorded."""
        return True

    @property
    def may_push(self) -> bool:
        """Whether a roll might be made again, and so must be kept."""
        return True

    def may_answer(self, who: Combatant, occasion: Occasion) -> bool:
        """Whether to keep it. A player may have an answer that is not on their sheet."""
        return (
            bool(occasion.offers)
            or occasion.moment == "cast"
            or who.kind == "pc"
            or bool(who.specials)
        )

    def beyond_the_best(self, round: int, target: Combatant, amount: int) -> int:
        """What a blow adds, where only the best on one target counts. They are rolled together."""
        return amount


SCRIPT, SCREEN = Decider(), Decider(can_wait=True)
