"""Reads regeneration, legendary resistance and the number of legendary actions."""

import re

from gmscreen.importers.prose.phrases import (
    AMOUNT,
    COUNT,
    HIT_POINTS,
    TYPES,
    Fields,
    count_of,
    dice_of,
    filled,
    joined,
    pattern,
    sentences,
    tidied,
)

_OWNER = r"(?:(?!if |while |when|as )[\w'-]+ ){1,5}?"
_TURN = r"at the (?:start|beginning) of (?:each of )?(?:its|his|her|their) turns?"
_REGAINS = pattern(
    rf"(?P<first>{_TURN},? )?{_OWNER}regains {AMOUNT} {HIT_POINTS}(?(first)| {_TURN})"
    rf"(?P<alive> if \w+ has at least (?:1|one) {HIT_POINTS})?(?P<rest>.*?)\.?"
)
_STOPPED = pattern(
    rf"if {_OWNER}takes (?P<harm>[^.]{{1,120}}?),? (?:this trait|its regeneration|it) "
    r"(?:doesn'?t|does not) function (?:at the start of|on) [\w' -]{1,40} next turn\.?"
)
_PLAIN_HARM = pattern(rf"(?:(?:{TYPES}|damage|or)\b[ ,]*)+")
_AT_ZERO = pattern(
    rf"{_OWNER}(?:dies|is destroyed) only if \w+ starts \w+ turn with 0 {HIT_POINTS} and "
    r"(?:doesn'?t|does not) regenerate\.?"
)
_SUCCEEDS = pattern(r".* fails a saving throw,? \w+ can choose to succeed instead\.?")
_POOL = pattern(rf"can take ({COUNT}) legendary actions?|legendary action uses:? ({COUNT})")


def regeneration_in(text: str) -> Fields | None:
    """None if it heals only under a proviso that comes first, such as `While in water`."""
    first, *rest = sentences(tidied(text)) or [""]
    if not (regains := _REGAINS.fullmatch(first)):
        return None
    if regains["rest"] and not re.match(
        r" (?:and|if \w+) (?:isn't|is not)| unless", regains["rest"]
    ):
        return None
    found: Fields = {"kind": "regenerate", "amount": dice_of(regains)}
    unread = [first] if regains["rest"] else []
    if re.search(r"(?:isn't|is not|unless \w+ is) in (?:direct )?sunlight", regains["rest"]):
        found["when"] = "not sunlit"
    for sentence in rest:
        if stopped := _STOPPED.fullmatch(sentence):
            # In `slashing damage from a silvered weapon`, the type alone is not enough.
            plain = re.sub(
                rf"(?:(?:{TYPES})\W+(?:or )?)+damage from.*", "", stopped["harm"].lower()
            )
            found["stopped-by"] = re.findall(TYPES, plain)
            unread += [] if _PLAIN_HARM.fullmatch(stopped["harm"]) else [sentence]
        elif _AT_ZERO.fullmatch(sentence):
            found["at-zero"] = True
        else:
            unread.append(sentence)
    return filled(found | {"unread": joined(unread)})


def legendary_resistance_in(name: str, text: str) -> Fields | None:
    if not name.lower().startswith("legendary resistance"):
        return None
    unread = (each for each in sentences(tidied(text)) if not _SUCCEEDS.fullmatch(each))
    return filled({"kind": "legendary-resistance", "unread": joined(unread)})


def legendary_actions_in(text: str) -> int | None:
    pool = _POOL.search(text)
    return count_of(pool[1] or pool[2]) if pool else None
