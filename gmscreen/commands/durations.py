"""Reads a length of time, such as `10m` or `for 2 hours`, as a number of a parameter's unit."""

import math

from gmscreen.commands.tokens import Token
from gmscreen.game.game import Game
from gmscreen.game.time import seconds_in, unit_called
from gmscreen.rules.core.contract import Turns

UNITS = ("rounds", "minutes", "hours")  # the names of parameters that take a length


def turns_in(game: Game | None) -> Turns | type[Turns]:
    """Only a game written in YAML has rounds of another length, or none."""
    if game is None or not game.rules:
        return Turns
    from gmscreen.rules.own_game.system import own_system  # Only such games pay for the import.

    return own_system(game.system, game.rules).turns


def round_of(game: Game | None) -> int:
    """In seconds."""
    return turns_in(game).round_seconds


def in_units(typed: list[Token], name: str, round_seconds: int) -> list[Token]:
    unit = unit_called(name, round_seconds)

    def count_of(text: str) -> str:
        """Part of a round counts as one. Of a longer unit, it is no count at all."""
        sign = text[0] if text.startswith(("+", "-")) else ""
        seconds = seconds_in(text.removeprefix(sign), round_seconds)
        if seconds is None or (name != "rounds" and seconds % unit):
            return ""
        return f"{sign}{math.ceil(seconds / unit)}"

    found: list[Token] = []
    for token in typed:
        last, word = found[-1] if found else Token("", 0), token.raw.lower()
        if count := count_of(word):
            token = Token(count, token.start)
        elif word[1:] and (count := count_of(f"{last.raw} {word}")):  # A letter may be a tag.
            token = Token(count, found.pop().start)
        elif word[1:] and unit_called(word, round_seconds) == unit and last.is_amount:
            continue  # `d4 rounds`
        if found and found[-1].raw.lower() == "for" and token.is_amount:
            found.pop()
        found.append(token)
    return found
