"""The lines of a scene's notes that can be acted on: passages, checks, handouts, clues, deeds."""

import re
from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

READ, CHECK, HANDOUT, CLUE, DO = "read", "check", "handout", "clue", "do"
_CUE = rf"(?i)\s*(?:[-*] +)?(?:(>)|({READ}|{CHECK}|{HANDOUT}|{CLUE}|{DO})(?: aloud)?:) *(.*)"
_ASIDE = r"[.:;]\s+|\s+[-–—]+\s+|\.$"
_AGAINST = r"(?i)([^\d=]+?) +(?:(?:dc|vs\.?) *)?(\d+)"


class Cue(NamedTuple):
    kind: str  # empty for plain notes
    text: str
    line: int  # of the notes, from 0


@lru_cache(maxsize=16)
def read_notes(notes: str) -> list[Cue]:
    """Every line. Quoted lines that follow each other are one passage."""
    found: list[Cue] = []
    quoting = False
    for at, line in enumerate(notes.split("\n")):
        match = re.fullmatch(_CUE, line)
        if match and match[1] and quoting:
            joint = " " if match[3] and not found[-1].text.endswith("\n") else "\n"
            found[-1] = found[-1]._replace(text=found[-1].text + joint + match[3])
        elif match and match[3]:
            found.append(Cue((match[2] or READ).lower(), match[3].strip(), at))
        else:
            found.append(Cue("", line, at))
        quoting = bool(match and match[1] and found[-1].kind)
    return found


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
    if cue.kind == DO or roll.lstrip("~").partition(" ")[0] in verbs:
        return roll
    against = re.fullmatch(_AGAINST, roll)
    return f"test party {against[1]} vs={against[2]}" if against else f"test party {roll}"
