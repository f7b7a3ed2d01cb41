"""Joins a form's changes to those that another program made while it was open."""

from typing import Any

from gmscreen.packs.yaml_writer import Data


def merged(was: Data, mine: Data, theirs: Data) -> tuple[Data, list[str]]:
    """Where both changed the same thing, `mine` wins, and its key is listed."""
    data, clashes = Data(), list[str]()
    for key in mine | theirs:
        value, clashed = _merged(was.get(key), mine.get(key), theirs.get(key))
        data |= {} if value is None else {key: value}
        clashes += [key] if clashed else []
    return data, clashes


def _merged(was: Any, mine: Any, theirs: Any) -> tuple[Any, bool]:
    if mine == was or theirs in (was, mine):
        return theirs if mine == was else mine, False
    old, new, other = map(_by_name, (was or {}, mine, theirs))
    if old is None or new is None or other is None:
        return mine, True
    data, clashes = merged(old, new, other)
    return list(data.values()) if isinstance(mine, list) else data, bool(clashes)


def _by_name(value: Any) -> Data | None:
    """A mapping, or a list of things with names, such as attacks."""
    if isinstance(value, list) and all(isinstance(it, dict) and "name" in it for it in value):
        named = {each["name"]: each for each in value}
        return named if len(named) == len(value) else None
    return value if isinstance(value, dict) else None
