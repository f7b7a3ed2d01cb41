"""Reads what follows a command's parameters: totals, faces, modifiers and damage with its type."""

import re

from gmscreen.commands.tokens import Token
from gmscreen.dice.nodes import bounds
from gmscreen.dice.notation import parse
from gmscreen.dice.roller import Called, Part
from gmscreen.errors import Ambiguous, Refusal
from gmscreen.rules.core.verb import Call, whole
from gmscreen.rules.verbs.damage import NO_KIND
from gmscreen.text import hint

_FILLER = ("and", "plus", "+")  # as in `9 slashing and 7 fire`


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
            kind = rest.pop(0).text.lower() if has_type else ""
            _take_part(call, token, "" if kind in NO_KIND else kind)
        elif verb.sort_parts and token.raw.lower() in NO_KIND and _has_damage(call):
            continue
        elif token.shape == "word" and not (verb.rolls and token.is_amount and not is_dice):
            raise _unknown(call, token)
        elif not verb.rolls or (verb.sheet and token.shape != "faces"):
            raise Refusal(f"{verb.name} has no use for {token.raw}. Usage: {verb.usage}")
        else:
            _take_dice(call, token)
    if verb.sort_parts:
        verb.sort_parts(call)


def _has_damage(call: Call) -> bool:
    return bool(call.given.parts or call.word("n"))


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


def _roll_or_damage(typed: str, roll: str, as_damage: str) -> Ambiguous:
    return Ambiguous(
        f"Is {typed} on {roll}, or more damage? For the roll, type it before the damage; "
        f"for damage, type {as_damage}."
    )


def _take_part(call: Call, token: Token, kind: str) -> None:
    """It goes on top of an earlier part, unless it is what that one's dice gave: `8d6 28 fire`."""
    given, amount = call.given, "".join(token.raw.split())
    parse(amount)  # Refuses what is not dice.
    if not (given.totals or given.parts or kind) and re.match(r"[0-9]+[+-]", amount):
        apart = re.sub("([+-])", r" \1", amount, count=1)
        raise Ambiguous(f"For a total and a die on top, type {apart}; for damage, damage={amount}.")
    if apart_die := re.search(r"\s([+-]\S+)", token.raw):
        raise _roll_or_damage(apart_die[1], "the roll", amount)
    if not token.has_dice and token.shape == "word":
        amount = str(bounds(parse(amount))[0])
    last = given.parts[-1] if given.parts else None
    is_its_total = last and not (last.type or last.adds or last.amount.isdigit() or token.has_dice)
    on_top = not is_its_total and (last or (token.has_dice and given.totals[1:]))
    given.parts.append(Part(f"+{amount.lstrip('+')}" if on_top else amount, kind))


def _follows_a_blow(call: Call, token: Token) -> bool:
    """Whether it comes after one attacker's hit and its called damage."""
    given = call.given
    if not call.verb.sort_parts or "target" not in call.people or call.who()[1:]:
        return False
    called = any(part.amount.isdigit() for part in given.parts)
    return called or (token.has_dice and len(given.totals) > 1)


def _is_bare(part: Part) -> bool:
    """Dice with no number added, as `1d8` is in `17 1d8 +3`."""
    return bool(re.fullmatch(r"[0-9]*d[0-9]+", part.amount, re.IGNORECASE))


def _take_dice(call: Call, token: Token) -> None:
    given = call.given
    if token.shape == "faces":
        faces = [face.strip() for face in token.raw[1:].split(",")]
        if not all(faces):
            raise Refusal("Give the faces after @, joined by commas: @4,2.")
        given.faces += faces
    elif token.shape.startswith("signed") and _follows_a_blow(call, token):
        raise _roll_or_damage(token.raw, "the roll to hit", f"{token.raw} damage")
    elif token.shape == "signed" and given.totals and given.parts and _is_bare(given.parts[-1]):
        raise _roll_or_damage(token.raw, "the roll", given.parts[-1].amount + token.raw)
    elif token.shape == "signed":
        given.modifier += whole("A modifier", token.raw)
    elif token.shape == "signed dice":
        given.added += "".join(token.raw.split())
        parse(f"0{given.added}")
    elif any(part.amount.lstrip("+").isdigit() for part in given.parts):
        raise Ambiguous(
            f"What is the {token.raw}? Type the hit, then each damage and its type: 17 9 fire. "
            "Another swing is another command."
        )
    else:  # A sum, such as `11+4`, is one total.
        total = str(bounds(parse(token.raw))[0]) if token.shape == "word" else token.raw.strip("=!")
        given.totals.append(Called(whole("A total", total), "!" in token.raw))
