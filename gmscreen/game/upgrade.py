"""Turns the saved data of format 1 into format 2. Both functions are pure."""

from typing import Any


def upgraded_part(key: str, data: dict[str, Any], system: str) -> dict[str, Any]:
    """A part of a game of `system`: its header or a combatant."""
    return data


def upgraded_entry(data: dict[str, Any]) -> dict[str, Any]:
    """A log entry."""
    return data
