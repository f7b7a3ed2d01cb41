"""The lines of a scene's notes that can be acted on: passages, checks, handouts, clues, deeds."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from gmscreen.content.printed_checks import Printed, printed_checks

READ, CHECK, HANDOUT, CLUE, DO = "read", "check", "handout", "clue", "do"
_CUE = rf"(?i)\s*(?:[-*] +)?(?:(>)|({READ}|{CHECK}|{HANDOUT}|{CLUE}|{DO})(?: aloud)?:) *(.*)"
_ASIDE = r"[.:;]\s+|\s+[-–—]+\s+|\.$"
_AGAINST = r"(?i)([^\d=]+?) +(?:(?:dc|vs\.?) *)?(\d+)"


class Cue(NamedTuple):
    kind: str  # empty for plain notes
    text: str
    line: int  # of the notes, from 0
    printed: Printed | None = None  # a check that stands in a sentence


@lru_cache(maxsize=16)
def read_notes(notes: str) -> list[Cue]:
    """Every line. Quoted lines that follow each other are one passage."""
    found: list[Cue] = []
    quoting, start = False, 0
    checks = [each for each in printed_checks(notes) if each.sure]
    for at, line in enumerate(notes.split("\n")):
        match = re.fullmatch(_CUE, line)
        if match and match[1] and quoting:
            joint = " " if match[3] and not found[-1].text.endswith("\n") else "\n"
            found[-1] = found[-1]._replace(text=found[-1].text + joint + match[3])
        elif match and match[3]:
            found.append(Cue((match[2] or READ).lower(), match[3].strip(), at))
        else:
            own = [each for each in checks if start <= each.start < start + len(line)]
            found += _in_prose(line, at, start, own) if own else [Cue("", line, at)]
        start += len(line) + 1
        quoting = bool(match and match[1] and found[-1].kind)
    return found


def _in_prose(line: str, at: int, start: int, checks: list[Printed]) -> Iterator[Cue]:
    """The line is cut before each further check, or before its sentence."""
    cuts = [0]
    for before, each in pairwise(checks):
        stop = line.rfind(". ", before.end - start, each.start - start)
        cuts.append(each.start - start if stop < 0 else stop + 1)
    for check, (first, last) in zip(checks, pairwise([*cuts, len(line)]), strict=True):
        yield Cue(CHECK, line[first:last].strip(), at, check)


def cues_of(notes: str) -> list[Cue]:
    return [each for each in read_notes(notes) if each.kind]


def split_cue(cue: Cue) -> tuple[str, str]:
    """What it rolls or does, and the words that follow. Quotes hold a command together."""
    text = cue.text.replace("vs. ", "vs ")
    ends = (it for it in re.finditer(_ASIDE, text) if not text.count('"', 0, it.start()) % 2)
    end = next(ends, None)
    return (text[: end.start()].strip(), text[end.end() :]) if end else (text.strip(), "")


def check_command(cue: Cue, verbs: Container[str]) -> str:
    """`Climb 6. The rope is wet` is `test party Climb vs=6`. A whole command stands as it is."""
    roll = split_cue(cue)[0]
    if not cue.printed and (cue.kind == DO or roll.lstrip("~").partition(" ")[0] in verbs):
        return roll
    own = (it for it in printed_checks(cue.text) if it.start < len(roll))
    found = (it for it in own if it.sure or (not it.start and re.search("[(=]", it.words)))
    if printed := cue.printed or (None if "=" in roll else next(found, None)):
        if printed.save and "save" in verbs:
            return f"save party {printed.words.replace(' save', '')}"
        return f"test party {printed.words}"
    against = re.fullmatch(_AGAINST, roll)
    return f"test party {against[1]} vs={against[2]}" if against else f"test party {roll}"
