"""The short ways and the everyday words in which a GM may write a game's blocks."""

import re
from typing import Any

# In an outcome's name, these say that it fails.
FAILING = {
    *("fail", "fails", "failed", "failure", "miss", "misses", "fumble", "botch", "blunder"),
    *("disaster", "mishap", "loss", "lose", "loses", "draw", "tie", "no", "not", "bad"),
}
_HEALTH = {"hp", "health", "hit-points", "hits", "life", "body", "vitality", "wounds", "harm"}
_NERVES = {"stress", "strain", "sanity", "san", "fatigue", "fear", "dread", "panic", "willpower"}
_BANDS = {  # as a book prints them
    r"(\d+) ?[-–] ?(\d+)": r"total >= \1 and total <= \2",
    r"(-?\d+) ?(?:\+|or (?:more|higher|above))": r"total >= \1",
    r"(-?\d+) ?(?:[-–]|or (?:less|lower|below|fewer))": r"total <= \1",
    r"(-?\d+)": r"total == \1",
}


def as_band(text: Any) -> Any:
    for pattern, meaning in _BANDS.items():
        if match := re.fullmatch(pattern, str(text).strip()):
            return match.expand(meaning)
    return text


def as_mapping(value: Any) -> Any:
    """A list of names stands for those names with nothing said of each."""
    names = value if isinstance(value, list) else [value] if isinstance(value, str) else ()
    return dict.fromkeys(names, "") if names and all(isinstance(n, str) for n in names) else value


def unlike_health(track: str) -> int:
    """By its name. The lower, the likelier that damage is meant for it."""
    return (track in _NERVES) - (track in _HEALTH)


def third_person(verb: str) -> str:
    """`mark` or `marks`, as `marks`."""
    first, space, rest = verb.partition(" ")
    ending = "es" if first.endswith(("ss", "sh", "ch", "x")) else "" if first[-1] == "s" else "s"
    return f"{first}{ending}{space}{rest}"
