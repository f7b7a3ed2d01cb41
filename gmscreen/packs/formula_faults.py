"""What is wrong with one formula, for the place where it stands."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from gmscreen.dice.faces import READINGS
from gmscreen.dice.formulas import Formula, formula
from gmscreen.errors import Refusal
from gmscreen.packs.yaml import Place
from gmscreen.rules.core.scope import OF_A_MOMENT, OF_THE_FIGHT, OF_THE_TWO, OPEN
from gmscreen.text import hint, hint_or_choices

ASKED = ("ability", "skill", "modifier", "vs")
ROLLED = ("total", "natural", "margin", *READINGS)
_OTHERS = ("target.", "source.")
_ELSEWHERE = {*ASKED, *ROLLED, *OF_A_MOMENT, *OF_THE_FIGHT, *OF_THE_TWO, *_OTHERS, "weapon"}
_ELSEWHERE |= {f"{each}." for each in OPEN}
_NAMES_MEANT = dict.fromkeys(("roll", "result", "successes", "dice"), "total")
_NAMES_MEANT |= {"doubles": "matches >= 2", "sixes": "tops", "name": "{who}", "dc": "vs"}
_PLAIN = ("when", "usual", "last", "dealt", "ties", "attacks", "least", "escapes")  # take no dice
_COMPARED_SUM = re.compile(r"(?:[2-9]|\d\d|\))d\d+\s*[<>]")
_LONE_NUMBER = re.compile(r"\b(?:or|and)\s+\d+\s*(?:$|\)|or\b|and\b)")


class Vocabulary(NamedTuple):
    """The names that a formula may use."""

    own: Collection[str]  # of anyone
    given: Sequence[str]  # by its place. One such as `weapon.` takes a further word
    advice: str  # for an unknown name that is like no other
    sheet: Collection[str] = ()  # those of `own` that must not be given too
    words: Collection[str] = ()  # that go in quotes

    def has(self, name: str) -> bool:
        whose, dot, own = name.rpartition(".")
        if name.removeprefix("this.") in self.given:
            return True
        if whose in ("", "own"):
            return own in self.own
        return whose + dot in self.given and (whose in OPEN or own in self.own)


def _slips(place: Place, text: str) -> Iterator[str]:
    """What reads as a formula, but is not what a GM means by it."""
    if _COMPARED_SUM.search(text) and "if(" not in text:
        yield "this compares the sum. To count dice, write 5d6cs>=5."
    if _LONE_NUMBER.search(text):
        yield "repeat the name: natural == 2 or natural == 12."
    if place[-2:-1] in (("harm",), ("heal",)) and re.fullmatch(r"-\s*\d+", text):
        yield "this cannot be below 0. To go the other way, swap `harm` and `heal`."


def formula_faults(place: Place, text: str, known: Vocabulary) -> Iterator[str]:
    try:
        read = formula(text)
    except Refusal as refusal:
        yield str(refusal)
        return
    yield from _slips(place, text)
    yield from dict.fromkeys(filter(None, (_fault(it, read, known) for it in sorted(read.names))))
    if known.words and "any" not in known.words and ("==" in text or "!=" in text):
        for word in sorted(read.words - {*known.words}):
            yield f"no word on the sheet is '{word}'.{hint_or_choices(word, known.words)}"
    if read.has_dice and (place[-1] in _PLAIN or place[-2:-1] == ("reads",)):
        yield "dice cannot be rolled here. For a chance, use a `check`."


def _fault(name: str, read: Formula, known: Vocabulary) -> str:
    if name in known.sheet and name in known.given:
        spelled = name.replace("-", "_")
        return (
            f"{spelled} is on the sheet, and is given here too. "
            f"Write own.{spelled} for the sheet's, or this.{spelled} for the other."
        )
    if known.has(name):
        return ""
    if name in known.words:
        return f"a word goes in quotes: '{name}'."
    joined = (f"{a}-{b}" for a in read.names for b in read.names if name in (a, b))
    if meant := next(filter(known.has, joined), None):
        return f"in a formula a hyphen subtracts, so write {meant.replace('-', '_')}."
    return f"{name} is unknown here.{_advice(name, known)}".replace("-", "_")


def _advice(name: str, known: Vocabulary) -> str:
    whose = name[: name.find(".") + 1]
    if name in _NAMES_MEANT and known.sheet:
        return f" Did you mean {_NAMES_MEANT[name]}?"
    if (whose or name) in _ELSEWHERE and whose not in known.given:
        return " It is not given at this point of the rules."
    own = [whose + each for each in known.own] if whose in ("", "own.", *_OTHERS) else []
    given = [each for each in known.given if ("." in each) == bool(whose)]
    return hint(name, [*own, *given]) or known.advice
