"""What the rules remember of one combatant, and the marks that it can bear."""

from gmscreen.game.combatant import Combatant, Effect
from gmscreen.game.state import State

BOSS, CRIPPLED, RELOADING = "boss", "crippled", "reloading"


class Record(State):
    start: int | None = None  # the DUDEness that a reset returns to
    issued: str | None = None  # the id of the free weapon that came with the class
    cards: list[str] = []  # drawn for it
    shift: int = 0  # what its card did to the average DUDEness
    promoted: bool = False  # its card made it a Boss
    members: list[int] = []  # in a pack, what each one's own card did
    attacked: list[str] = []  # the attacks used this turn


def set_boss(who: Combatant, *, boss: bool) -> None:
    """The players are left to find out."""
    who.effects = [each for each in who.effects if each is not who.effect(BOSS)]
    who.effects += [Effect(name=BOSS, secret=True)] if boss else []


def is_undead(who: Combatant) -> bool:
    return who.labels.get("type") == "undead"
