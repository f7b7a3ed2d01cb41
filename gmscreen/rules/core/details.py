"""What a sheet holds besides its game's numbers: money, a player's name and any other fact."""

import re

from gmscreen.dice.notation import looks_like_dice
from gmscreen.errors import BadValue, Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.verb import whole

MONEY = "money"
FACT = "fact-"  # `fact:home=Leeds` insists on a name that is no field
_SUM = re.compile(r"([^\d+-]*)([0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(\D*)")  # $30, or 30 gp


def set_detail(play: Play, who: Combatant, name: str, value: str) -> None:
    if value.lower() in ("", "none"):
        who.details.pop(name, None)
    elif name == MONEY:
        before, amount, after = _read_sum(play, value)
        who.details[name] = f"{before}{amount}{after}"
    else:
        who.details[name] = value


def adjusted_money(play: Play, who: Combatant, sign: str, typed: str) -> str:
    """The unit stays as it was first written."""
    had = who.details.get(MONEY, "0")
    (before, now, after), (lead, by, tail) = _read_sum(play, had), _read_sum(play, typed)
    unit, other = (f"{a}{b}".strip().casefold() for a, b in ((before, after), (lead, tail)))
    if unit and other not in ("", unit):
        raise Refusal(f"{who.name} has {had}, and {typed} is in another unit. Give it in {unit}.")
    if sign == "-" and by > now:
        raise Refusal(f"{who.name} {who.agree('has', 'have')} only {had}, and cannot pay {by}.")
    before, after = (before, after) if unit else (lead, tail)
    return f"{before}{now + by if sign == '+' else now - by}{after}"


def _read_sum(play: Play, typed: str) -> tuple[str, int, str]:
    if looks_like_dice(typed):
        return "", whole(MONEY, str(play.dice.amount(typed, "Money").total), 0), ""
    if not (found := _SUM.fullmatch(typed)):
        raise BadValue(
            f"money needs one whole number, such as 30, $30 or 30gp, not {typed or 'nothing'}. "
            "A second coin can be a fact: fact:silver=5."
        )
    return found[1], whole(MONEY, found[2].replace(",", ""), 0), found[3]
