"""Reads what follows a command's parameters: totals, faces, modifiers and damage with its type."""

import re

from gmscreen.commands.tokens import Token
from gmscreen.dice.nodes import bounds
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Called, Part
from gmscreen.errors import Ambiguous, Refusal
from gmscreen.rules.core.verb import Call, whole
from gmscreen.text import hint

_FILLER = ("and", "plus", "+", "damage", "dmg")  # as in `9 slashing and 7 fire damage`


def read_roll(call: Call, typed: list[Token]) -> None:
    verb = call.verb
    rest = [token for token in typed if not _take_flag(call, token)]
    if verb.sort_parts:
        rest = [token for token in rest if token.raw.lower() not in _FILLER]
    while rest:
        token = rest.pop(0)
        has_type = bool(rest) and rest[0].shape == "word" and not rest[0].is_amount
        is_dice = token.is_amount and token.has_dice
        is_amount = token.is_amount or (token.raw[0] == "+" and token.shape != "word")
        if verb.sort_parts and (is_dice or (has_type and is_amount)):
            _take_part(call, token, rest.pop(0).text.lower() if has_type else "")
        elif token.shape == "word" and not (verb.rolls and token.is_amount and not is_dice):
            raise _unknown(call, token)
        elif not verb.rolls or (verb.sheet and token.shape != "faces"):
            raise Refusal(f"{verb.name} has no use for {token.raw}. Usage: {verb.usage}")
        else:
            _take_dice(call, token)
    if verb.sort_parts:
        verb.sort_parts(call)


def _take_flag(call: Call, token: Token) -> bool:
    """By its first three letters or more."""
    started = [flag.name for flag in call.verb.flags if flag.name.startswith(token.raw.lower())]
    if len(started) != 1 or len(token.raw) < 3 or call.verb.sheet:
        return False
    call.flags += started
    return True


def _unknown(call: Call, token: Token) -> Refusal:
    verb, flags = call.verb, [flag.name for flag in call.verb.flags]
    advice = hint(token.text, flags) if flags else f" Usage: {verb.usage}"
    if verb.sheet:
        advice = " Write each field as NAME=VALUE. A name with spaces needs double quotes."
    return Refusal(f"{verb.name} does not know what to do with {token.raw}.{advice}")


def _take_part(call: Call, token: Token, kind: str) -> None:
    """Dice that follow a hit and its damage go on top of that."""
    given, amount = call.given, "".join(token.raw.split())
    parse(amount)  # Refuses what is not dice.
    if not (given.totals or given.parts or kind) and re.match(r"[0-9]+[+-]", amount):
        apart = re.sub("([+-])", r" \1", amount, count=1)
        raise Ambiguous(f"For a total and a die on top, type {apart}; for damage, damage={amount}.")
    if not token.has_dice and token.shape == "word":
        amount = str(bounds(parse(amount))[0])
    on_top = given.parts or (token.has_dice and given.totals[1:])
    given.parts.append(Part(f"+{amount.lstrip('+')}" if on_top else amount, kind))


def _take_dice(call: Call, token: Token) -> None:
    given = call.given
    if token.shape == "faces":
        faces = [face.strip() for face in token.raw[1:].split(",")]
        if not all(faces):
            raise Refusal("Give the faces after @, joined by commas: @4,2.")
        given.faces += faces
    elif token.shape == "signed":
        given.modifier += whole("A modifier", token.raw)
    elif token.shape == "signed dice":
        given.added += "".join(token.raw.split())
        parse(f"0{given.added}")
    elif any(part.amount.lstrip("+").isdigit() for part in given.parts):
        raise Ambiguous(f"What is the {token.raw}? Totals come first, and damage needs a type.")
    else:  # A sum, such as `11+4`, is one total.
        total = str(bounds(parse(token.raw))[0]) if token.shape == "word" else token.raw.strip("=!")
        given.totals.append(Called(whole("A total", total), "!" in token.raw))
