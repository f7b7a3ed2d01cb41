"""What is wrong with one formula, for the place where it stands."""

import re
from collections.abc import Iterator

from gmscreen.dice.faces import READINGS
from gmscreen.dice.formulas import formula
from gmscreen.errors import Refusal
from gmscreen.rules.core.scope import OF_ANYONE, OF_THE_FIGHT
from gmscreen.rules.own_game.blocks import (
    GameBlock,
    Place,
)
from gmscreen.rules.own_game.scope import OF_A_BLOW
from gmscreen.text import hint, hint_or_choices, slug

_ASKED = ("ability", "skill", "modifier", "vs")
ROLLED = ("total", "natural", "margin", *READINGS)
_NAMES_MEANT = dict.fromkeys(("roll", "result", "successes", "dice"), "total")
_NAMES_MEANT |= {"doubles": "matches >= 2", "sixes": "tops", "name": "{who}", "dc": "vs"}
_COMPARED_SUM = re.compile(r"(?:[2-9]|\d\d|\))d\d+\s*[<>]")
_LONE_NUMBER = re.compile(r"\b(?:or|and)\s+\d+\s*(?:$|\)|or\b|and\b)")


def _slips(place: Place, text: str) -> Iterator[str]:
    """What reads as a formula, but is not what a GM means by it."""
    if _COMPARED_SUM.search(text) and "if(" not in text:
        yield "this compares the sum. To count dice, write 5d6cs>=5."
    if _LONE_NUMBER.search(text):
        yield "repeat the name: natural == 2 or natural == 12."
    if place[-2:-1] in (("harm",), ("heal",)) and re.fullmatch(r"-\s*\d+", text):
        yield "this cannot be below 0. To go the other way, swap `harm` and `heal`."


def _given_at(game: GameBlock, place: Place) -> list[str] | None:
    """The names that the moment gives. None where there is no moment, only a sheet."""
    keys = [step for step in place if isinstance(step, str)]
    top, own = keys[0], keys[2:] if keys[0] in ("checks", "sheet") else keys[1:]
    asked = [*_ASKED, *game.flags, *game.options]
    if top in ("checks", "attack"):
        rule = game.checks[keys[1]] if top == "checks" else game.to_hit or game.attack
        given = asked + ["weapon", "bonus"] * (top == "attack")
        read = (f"{name}.{each}" for name in rule.also for each in READINGS)
        rolled = [*ROLLED, *rule.also, *read] * bool(rule.roll)
        if own[0] == "push":
            before = [f"before.{name}" for name in (*rolled, "vs")]
            return [*given, *before, *rolled * (own[1] == "cost")]
        if own[0] in ("roll", "vs", "under", "also"):
            return given
        return given + rolled + {"dealt": ["damage"], "then": ["damage", "dealt"]}.get(own[0], [])
    if top == "harm" or own[:1] == ["at-limit"]:
        return list(OF_A_BLOW)
    if top == "hazards":
        return [*asked, *ROLLED, "damage"]
    if top == "sheet" or own == ["ties"]:
        return None
    return ["damage"] * (own == ["felled"])


def formula_faults(game: GameBlock, place: Place, text: str) -> Iterator[str]:
    try:
        read = formula(text)
    except Refusal as refusal:
        yield str(refusal)
        return
    yield from _slips(place, text)
    given = _given_at(game, place)
    choices = [slug(word) for each in game.sheet.values() for word in each.words or ()]
    sheet = [*game.sheet, *game.skills]
    own = [*sheet, *(f"max-{name}" for name in game.tracks), *game.conditions, *OF_ANYONE]
    own += [*OF_THE_FIGHT, *game.flags] * (given is not None)
    others = (
        ("own", "target") if given is not None and place[0] not in ("turns", "chase") else ("own",)
    )
    known = [*own, *(f"{whose}.{name}" for whose in others for name in own)]
    known += [each for name in given or () for each in (name, f"this.{name}")]
    for name in sorted(read.names):
        spelled = name.replace("-", "_")
        if name in sheet and name in (given or ()):
            yield (
                f"{spelled} is on the sheet, and is given here too. "
                f"Write own.{spelled} for the sheet's, or this.{spelled} for the other."
            )
        elif name in choices and name not in known:
            yield f"a word goes in quotes: '{name}'."
        elif name not in known and not (name.startswith("weapon.") and place[0] == "attack"):
            yield _unknown(name, read.names, known)
    for word in sorted(read.words - {*choices}) if choices and "any" not in choices else ():
        if "==" in text or "!=" in text:
            yield f"no word on the sheet is '{word}'.{hint_or_choices(word, choices)}"
    if read.has_dice and (place[-1] in ("when", "dealt", "ties", "attacks", "least")):
        yield "dice cannot be rolled here. For a chance, use a `check`."


def _unknown(name: str, beside: frozenset[str], known: list[str]) -> str:
    joined = (f"{a}-{b}" for a in beside for b in beside if name in (a, b))
    if meant := next((each for each in joined if each in known), None):
        return f"in a formula a hyphen subtracts, so write {meant.replace('-', '_')}."
    advice = " Add it to `sheet`, `conditions` or `flags`."
    if name in (*_ASKED, *ROLLED, *OF_A_BLOW, *OF_THE_FIGHT, "weapon") or name.startswith(
        "target."
    ):
        advice = " It is not given at this point of the rules."
    near = hint(name, [each for each in known if ("." in each) == ("." in name)])
    near = f" Did you mean {_NAMES_MEANT[name]}?" if name in _NAMES_MEANT else near
    return f"{name} is unknown here.{near or advice}".replace("-", "_")
