"""Recognises what else a spell does, by a shipped table whose head explains its keys."""

import json
import re
from functools import cache
from string import Template
from typing import Any

from gmscreen.importers.prose.phrases import DICE, TYPES, Fields, filled, joined, pattern
from gmscreen.importers.prose.wordings import data_in
from gmscreen.importers.records import listed

_CAPTURES = {"type": f"(?P<type>{TYPES})", "ability": r"(?P<ability>str|dex|con|int|wis|cha)\w*"}
_TABLE = "spells.wordings"
_ROLLS = ("judge", "spell-attack", "save", "damage", "heal")


@cache
def _phrase(source: str) -> re.Pattern[str]:
    """Each piece between two gaps is a group whose name starts with `_`."""
    source = source.replace("HARM", f"(?:{DICE}) (?:{TYPES}) damage")
    source = re.sub(
        r"\$(\w+)", lambda it: _CAPTURES.get(it[1], rf"(?P<{it[1]}>{DICE}|\d+)"), source
    )
    pieces = (f"(?P<_{at}>{piece})" for at, piece in enumerate(source.split(" ... ")))
    return pattern(rf"\b{'.{0,300}?'.join(pieces)}(?!\w)")


def _has(words: str, rest: str) -> bool:
    table = data_in(_TABLE)
    return bool(_phrase(table[words]).search(_phrase(table["usual"]).sub(" ", rest)))


def _merged(old: Any, new: Any, key: str = "") -> Any:
    if isinstance(old, dict):
        return old | {name: _merged(old.get(name), each, name) for name, each in new.items()}
    if old and key in ("triggers", "also"):
        return [*listed(old), *listed(new)]
    return f"({old}) and ({new})" if old and key == "when" else new


def _applied(wording: Fields, plain: list[str], rests: list[str], known: Fields) -> Fields | None:
    """The wording's keys, if the text says it. What it reads is then blanked out of `rests`."""
    trial, said = list(rests), dict(known)
    for key in ("mentions", "says", "may-say"):
        for phrase in map(_phrase, listed(wording.get(key))):
            hits = ((at, found) for at, each in enumerate(plain) if (found := phrase.search(each)))
            at, found = next(hits, (0, None))
            if not found and key != "may-say":
                return None
            groups = found.groupdict() if found else dict.fromkeys(phrase.groupindex)
            said |= {name: text or "0" for name, text in groups.items()}
            for name in groups if found and key != "mentions" else ():
                start, end = found.span(name) if found and name[0] == "_" else (0, 0)
                trial[at] = trial[at][:start] + " " * (end - start) + trial[at][end:]
    if any(new != old and _has("governs", new) for new, old in zip(trial, rests, strict=True)):
        return None
    keys = Template(json.dumps(wording.get("gives", {})))
    if not said.keys() >= set(keys.get_identifiers()):
        return None
    rests[:] = trial
    return dict(json.loads(keys.substitute(said)))


def recognised(name: str, found: Fields, every: list[str], known: Fields) -> dict[str, Fields]:
    """The spell's keys with those of each wording, by the choice that it offers, if any."""
    plain = [each.lower() for each in every]
    for long, short in data_in(_TABLE)["shortened"].items():
        plain = [each.replace(long, short) for each in plain]
    rests, unread, choices = list(plain), found.get("unread", ""), dict[str, Fields]()
    for wording in data_in(_TABLE)["wordings"]:
        effect = found.get("inflicts", {}).get("effect", name)
        has, before = (found.keys() & _ROLLS | {effect}) - {name}, list(rests)
        fits = has == set(listed(wording.get("after", "judge")))
        if "with" in wording:
            fits = "judge" not in has and has >= set(listed(wording["with"]))
        if not fits or (keys := _applied(wording, plain, rests, known)) is None:
            continue
        offered = wording.get("choices", {}).items()
        more = {label: _applied(each, plain, rests, known) for label, each in offered}
        if None in more.values():
            rests = before
            continue
        if "judge" in has or "afresh" in wording:
            first = next((at for at, each in enumerate(rests) if each != plain[at]), 0)
            kept = (at >= first or _has("mechanics", each) for at, each in enumerate(plain))
            found, unread = {}, joined(it for it, keep in zip(every, kept, strict=True) if keep)
        found, choices = _merged(found, keys), filled(more) or choices
    pairs = zip(every, plain, rests, strict=True)
    left = (it for it, whole, rest in pairs if rest == whole or _has("mechanics", rest))
    found |= {"unread": joined(it for it in left if it.removeprefix("On a hit, ") in unread)}
    return {label: _merged(found, keys) for label, keys in (choices or {"": {}}).items()}
