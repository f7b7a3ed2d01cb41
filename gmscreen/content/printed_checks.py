"""Checks as 5e adventures print them: `a successful DC 15 Wisdom (Perception) check`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_ABILITY = "strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|int|wis|cha"
_SKILL = (
    "acrobatics|animal handling|arcana|athletics|deception|history|insight|intimidation|"
    "investigation|medicine|nature|perception|performance|persuasion|religion|sleight of hand|"
    "stealth|survival"
)
_TOOL = r"[a-z]{1,20}['’]?s?['’]? (?:tools|kit|supplies)"
_ONE = rf"(?:(?:{_ABILITY})\b(?:\s*\([^()\d]{{1,80}}\))?|(?:{_SKILL}|{_TOOL})\b)"
_NOUN = r" (?:(?:ability |skill )?checks?|saving throws?|saves?|score)\b"
_USING = rf" (?:made )?(?:using|with) (?:a set of |an? )?({_TOOL})"
_WAY = rf"{_ONE}(?:{_NOUN})?(?:{_USING})?"
_PRINTED = (
    r"(?<![\w(=])(?:DC:?\s*(?P<before>\d+) (?:group )?)?(?P<passive>passive )?"
    rf"(?P<ways>{_WAY}(?:(?:,? or |, |\s*/\s*){_WAY}){{0,5}})"
    r"(?(before)|(?:[,:]? (?P<open>\()?(?(passive)(?:of )?(?:DC )?|DC:?\s*)(?P<after>\d+)\b"
    rf"(?: or (?:higher|more|better))?(?(open)\))(?:{_NOUN})?)?)"
    r"(?:,? (?:made )?(?:with|at) (?P<edge>(?:dis)?advantage)(?=\s*(?:$|[.;)@\d]|to\b)))?"
).replace(" ", r"\s+")

_DICE = r"\d*d\d+(?: ?[+-] ?\d+)?"
# One amount of damage, in the same sentence as its save.
_HARM = (
    (
        rf"(?i),? (?:or )?(?:tak|suffer)\w* (?:(?:\d+ \()?(?P<dice>{_DICE})\)?|(?P<number>\d+))"
        r" (?P<type>[a-z]+) damage(?P<rest>[^.\d@]*?)(?=\.|$| @)"
    )
    .replace(" ?", r"\s?")
    .replace(" ", r"\s+")
)


def without_averages(line: str) -> str:
    """`7 (2d6)` is `2d6`."""
    return re.sub(rf"(?<=\s)\d+ ?\(({_DICE})\)", lambda it: it[1].replace(" ", ""), line)


class Printed(NamedTuple):
    words: str  # for a command: `Wisdom (Perception) vs=15`
    start: int
    end: int
    save: bool
    sure: bool  # it has a DC, and could be nothing but a check


def printed_checks(text: str) -> Iterator[Printed]:
    for found in re.finditer(_PRINTED, text, re.IGNORECASE):
        whole, dc = found[0].lower(), found["before"] or found["after"]
        ways = re.sub(rf"(?i){_NOUN}", "", " ".join(found["ways"].split()))
        ways = re.sub(r"(?i),? or |, | ?/ ?", " or ", re.sub(rf"(?i){_USING}", r" (\1)", ways))
        save = bool(re.search(r"\bsav(e|ing)", whole))
        harm = re.match(_HARM, text[found.end() :]) if save and dc else None
        half = harm and re.search(r"\bhalf\b", harm["rest"])
        dice = harm and "".join((harm["dice"] or harm["number"]).split())
        stakes = harm and f"damage={dice} type={harm['type']}{'' if half else ' negates'}"
        parts = (found["passive"] and "passive", ways, save and "save", dc and f"vs={dc}", stakes)
        words = " ".join(it for it in (*parts, (found["edge"] or "").lower()) if it)
        sure = bool(dc and (save or re.search(r"check|passive|\w\s*\((?!dc)", whole)))
        yield Printed(words, found.start(), found.end() + (harm.end() if harm else 0), save, sure)
