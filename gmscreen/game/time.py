"""Lengths of time and hours of the day, as they are typed and as they are shown."""

import re
from fractions import Fraction

from gmscreen.game.combatant import Effect
from gmscreen.game.game import Game
from gmscreen.text import DAY, FEW_ROUNDS, HOUR, MINUTE, lasting

_ROUNDS = ("r", "rd", "rds", "rnd", "rnds", "round", "rounds")
_NAMES = {
    1: ("s", "sec", "second"),
    MINUTE: ("m", "min", "minute"),
    HOUR: ("h", "hr", "hour"),
    DAY: ("day",),
}
_SECONDS = {
    spelling: seconds
    for seconds, names in _NAMES.items()
    for name in names
    for spelling in (name, f"{name}s" if name[1:] else name)
}
_PART = re.compile(r"([0-9]{1,9}(?:\.[0-9]{1,9})?) ?([a-z]+) ?")


def unit_called(word: str, round_seconds: int) -> int:
    """In seconds, or 0 if it is no unit."""
    return round_seconds if word in _ROUNDS else _SECONDS.get(word, 0)


def seconds_in(text: str, round_seconds: int) -> Fraction | None:
    """Of `10m`, `2 hours` or `1h30m`."""
    parts = [(count, unit_called(word, round_seconds)) for count, word in _PART.findall(text)]
    if not parts or _PART.sub("", text) or not all(unit for _, unit in parts):
        return None
    return sum((Fraction(count) * unit for count, unit in parts), Fraction())


def hour_of(game: Game, ago: int = 0) -> str:
    moment = game.calendar_time - ago
    return f"{moment % DAY // HOUR:02}:{moment % HOUR // MINUTE:02}"


def day_and_hour(game: Game, ago: int = 0) -> str:
    return f"day {(game.calendar_time - ago) // DAY + 1}, {hour_of(game, ago)}"


def is_long(rounds: int | None, round_seconds: int) -> bool:
    """Whether so many rounds outlast a fight or a scene."""
    return (rounds or 0) * round_seconds > MINUTE


def with_length(effect: Effect, round_seconds: int) -> str:
    """`prone 2`, or `warded 8h`."""
    if effect.rounds is None or effect.rounds <= FEW_ROUNDS:
        return str(effect)
    return f"{effect.model_copy(update={'rounds': None})} {lasting(effect.rounds, round_seconds)}"
