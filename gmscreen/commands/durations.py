"""Reads a length of time, such as `10m` or `for 2 hours`, as a number of a parameter's unit."""

import math
import re
from fractions import Fraction

from gmscreen.commands.tokens import Token

ROUND = 6  # seconds
UNITS = {"rounds": ROUND, "minutes": 60, "hours": 3600}  # by the name of a parameter
_NAMES = {
    ROUND: ("r", "rd", "rnd", "round"),
    1: ("s", "sec", "second"),
    60: ("m", "min", "minute"),
    3600: ("h", "hr", "hour"),
    86400: ("day",),
}
_SECONDS = {
    spelling: seconds
    for seconds, names in _NAMES.items()
    for name in names
    for spelling in (name, f"{name}s" if name[1:] else name)
}
_TIME = re.compile(r"([+-]?)([0-9]{1,9}(?:\.[0-9]{1,9})?) ?([a-z]+)")


def in_units(typed: list[Token], unit: int) -> list[Token]:
    found: list[Token] = []
    for token in typed:
        last, word = found[-1] if found else Token("", 0), token.raw.lower()
        if count := _count(word, unit):
            token = Token(count, token.start)
        elif word[1:] and (count := _count(f"{last.raw} {word}", unit)):  # A letter may be a tag.
            token = Token(count, found.pop().start)
        elif word[1:] and _SECONDS.get(word) == unit and last.is_amount:  # `d4 rounds`
            continue
        if found and found[-1].raw.lower() == "for" and token.is_amount:
            found.pop()
        found.append(token)
    return found


def _count(text: str, unit: int) -> str:
    """Part of a round counts as one. Of a longer unit, it is no count at all."""
    time = _TIME.fullmatch(text)
    if not time or time[3] not in _SECONDS:
        return ""
    count = Fraction(time[2]) * _SECONDS[time[3]] / unit
    return f"{time[1]}{math.ceil(count)}" if unit == ROUND or count.denominator == 1 else ""
