"""Reads an action or a spell that heals."""

from gmscreen.importers.prose.damage import DAMAGE, DEFERRED
from gmscreen.importers.prose.phrases import (
    AMOUNT,
    DICE,
    HIT_POINTS,
    MODIFIER,
    Fields,
    dice_of,
    filled,
    joined,
    pattern,
    sentences,
    tidied,
)

_HEALS = pattern(rf"\b(?:regains?|restoring) {AMOUNT} {HIT_POINTS}")
_EQUAL_TO = pattern(rf"(?:a number of )?{HIT_POINTS} equal to ({DICE})({MODIFIER})?")
_PROVISO = pattern(r"\b(?:if|when|whenever|while|until|unless|instead|can(?! see)|at the)\b")
_LATEST_START = 3  # sentences


def healing_in(text: str) -> Fields | None:
    """Only healing that comes at once, without a proviso."""
    every = sentences(tidied(text))
    for at, sentence in enumerate(every[:_LATEST_START]):
        if _PROVISO.search(sentence) or DAMAGE.search(sentence):
            break
        equal = _EQUAL_TO.search(sentence)
        plain = _EQUAL_TO.sub(r"\1 hit points", sentence)
        if (heals := _HEALS.search(plain)) and not DEFERRED.match(plain, heals.end()):
            whole = plain[heals.end() :] in ("", ".", " to it.")
            found = {"heal": dice_of(heals), "adds-modifier": bool(equal and equal[2])}
            return filled(found | {"unread": joined(every[at + whole :])})
    return None
