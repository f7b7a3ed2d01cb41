"""Reads a length of time, such as `10m` or `for 2 hours`, as a number of rounds."""

import math
import re

from gmscreen.commands.tokens import Token

ROUND = 6  # seconds
_UNITS = {
    ROUND: ("r", "rd", "rnd", "round"),
    1: ("s", "sec", "second"),
    60: ("m", "min", "minute"),
    3600: ("h", "hr", "hour"),
    86400: ("day",),
}
_SECONDS = {
    spelling: seconds
    for seconds, names in _UNITS.items()
    for name in names
    for spelling in (name, f"{name}s" if name[1:] else name)
}


def in_rounds(typed: list[Token]) -> list[Token]:
    found: list[Token] = []
    for token in typed:
        last, word = found[-1] if found else Token("", 0), token.raw.lower()
        glued = re.fullmatch(r"([0-9]{1,9}(?:\.[0-9]+)?)([a-z]+)", word)
        if glued and glued[2] in _SECONDS:
            token = Token(_rounds(glued[1], glued[2]), token.start)
        elif word[1:] and word in _SECONDS and re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", last.raw):
            token = Token(_rounds(found.pop().raw, word), last.start)
        elif word[1:] and _SECONDS.get(word) == ROUND and last.is_amount:
            continue
        if found and found[-1].raw.lower() == "for" and token.is_amount:
            found.pop()
        found.append(token)
    return found


def _rounds(number: str, unit: str) -> str:
    return str(math.ceil(float(number) * _SECONDS[unit] / ROUND))
