"""The names that d20 gives to formulas, and what everyone may do."""

from dataclasses import replace

from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Board, Listener
from gmscreen.rules.core.listeners import origin_of
from gmscreen.rules.core.shorthand import trigger
from gmscreen.rules.core.system import TRIGGERS
from gmscreen.rules.d20.conditions import in_force, is_immune
from gmscreen.rules.d20.content import ABILITIES, numbers, worth
from gmscreen.rules.d20.pools import ability_bonus
from gmscreen.text import field_name, words

USUAL_SCORE = 10
SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
_CAN_SWING = "engaged and not blinded and (seeing_the_unseen or not target.invisible)"
FREE_SWING = Listener(
    trigger(
        "leaves", of="foe", when=_CAN_SWING, ask=True, spends="reaction", to="target", use="melee"
    ),
    origin_of("Opportunity Attack"),
)


def _value(board: Board, who: Combatant, name: str) -> int | None:
    """What a sheet lacks is that of a Medium humanoid with usual scores."""
    if name.endswith("-mod") and name[:-4] in ABILITIES:
        return ability_bonus(board, who, name[:-4]) or 0
    if name in ABILITIES and name not in who.stats:
        return USUAL_SCORE
    if name.startswith("immune-"):
        return int(is_immune(board, who, name.removeprefix("immune-")))
    if name == "armoured":
        return int(any(each.kind == "armour" for each in who.items))
    if name == "heavily-armoured":
        return int(any(each.kind == "armour" and "heavy" in each.tags for each in who.items))
    if name == "bare-ac":
        shields = (int(it.values.get("ac", 0)) for it in who.items if it.kind == "shield")
        return who.stats.get("ac", 0) - sum(shields)
    if name == "worth":
        return worth(board, who.details.get("challenge", ""))
    described = words(" ".join(who.details.get(it, "") for it in ("type", "race")))
    if name == "size":
        return 1 + SIZES.index(next((each for each in described if each in SIZES), "medium"))
    if name in ("humanoid", "untyped") and set(described).isdisjoint(numbers(board).creature_types):
        return 1
    if name in described or f"{name}s" in described:
        return 1
    for effect, known in in_force(board, who) if who.effects or who.status != "up" else ():
        if known and name in map(field_name, (known.id, *known.aliases)):
            return effect.level or 1
    return None


RULES = replace(TRIGGERS, value=_value, conditions=in_force, of_the_game=(FREE_SWING,))
