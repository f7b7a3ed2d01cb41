"""Sums of money in coins, such as `12gp 5sp`. A bare number is gold."""

import re

from gmscreen.errors import BadValue, Refusal
from gmscreen.rules.core.verb import whole

_COPPER = {"p": 1000, "g": 100, "e": 50, "s": 10, "c": 1}
_COINS = (
    r"(?i) *([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,9}) ?"
    r"(?:([pgesc])p|(platinum|gold|electrum|silver|copper)|$)[ ,]*(?:and )?"
)


def is_coins(typed: str) -> bool:
    return bool(typed) and not re.sub(_COINS, "", typed)


def in_copper(typed: str) -> int:
    if not is_coins(typed):
        raise BadValue(f"Cannot read {typed or 'nothing'} as money. Try 30gp, or 12gp 5sp.")
    found = ((n.replace(",", ""), (a or b or "g")[0]) for n, a, b in re.findall(_COINS, typed))
    return sum(whole("Money", number) * _COPPER[coin.lower()] for number, coin in found)


def coins_text(copper: int) -> str:
    coins = {"gp": copper // 100, "sp": copper // 10 % 10, "cp": copper % 10}
    return " ".join(f"{number}{coin}" for coin, number in coins.items() if number) or "0gp"


def with_more(whose: str, had: str, sign: str, typed: str) -> str:
    now = in_copper(had or "0") + in_copper(typed) * int(f"{sign}1")
    if now < 0:
        raise Refusal(f"{whose} has only {had or '0gp'}, and cannot pay {typed.strip()}.")
    whole("Money", str(now // 100))
    return coins_text(now)
