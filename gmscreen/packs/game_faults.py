"""The faults that keep a game's blocks from being played: unknown names, and circles."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from pydantic import BaseModel

from gmscreen.content.parts import Place, parts_of
from gmscreen.content.triggers import Step, Trigger
from gmscreen.dice.faces import READINGS
from gmscreen.dice.formulas import formula
from gmscreen.dice.grammar import CALLS
from gmscreen.dice.notation import looks_like_dice
from gmscreen.packs.formula_faults import ASKED, ROLLED, Vocabulary, formula_faults
from gmscreen.packs.trigger_faults import trigger_faults
from gmscreen.rules.core.fields import COMMON
from gmscreen.rules.core.scope import OF_ANYONE, OF_THE_FIGHT
from gmscreen.rules.own_game.blocks import GameBlock, HarmStep, SheetValue
from gmscreen.rules.own_game.scope import OF_A_BLOW
from gmscreen.rules.own_game.steps import FALL
from gmscreen.rules.own_game.usage import formulas_of
from gmscreen.text import hint_or_choices, listing, slug

Finding = tuple[Place, str]

LONGEST_CHAIN = 20  # of values that follow from each other
_RESERVED = {*COMMON, "and", "or", "not", *CALLS, FALL}
_RESERVED -= {"armour", "weapon", "traits", "top", "mod"}
_OPTIONS = ("vs", "against", "check", "weapon", "damage", "ability", "type", "hidden")
_KEYS_BY_KIND = {
    "track": {"track", "start", "most", "refill", "at_limit", "secret"},
    "derived": {"is_", "least", "most"},
    "dice": {"dice"},
    "word": {"words"},
    "number": {"start", "least", "most"},
}


# What a GM may write, and what gmscreen calls it.
_KEYS_MEANT = {
    **dict.fromkeys(("stats", "attributes", "abilities", "tracks"), "sheet"),
    **dict.fromkeys(("target", "dc", "difficulty", "against"), "vs"),
    **dict.fromkeys(("results", "bands"), "outcomes"),
    **dict.fromkeys(("max", "maximum"), "most"),
    **dict.fromkeys(("min", "minimum"), "least"),
    **{"initiative": "turns", "dice": "roll", "default": "start", "if": "when", "formula": "is"},
}


def key_advice(key: str, known: list[str]) -> str:
    if (meant := _KEYS_MEANT.get(key)) in known:
        return f" Did you mean {meant}?"
    return f" Try {listing(known, 'or', most=24)}."


def faults_of(game: GameBlock) -> list[Finding]:
    if not game.of_kind("track"):
        return [(("sheet",), "a track for damage is missing. Add `hp: {track: down, start: 6}`.")]
    found = [*_own_names(game), *_references(game)]
    for place, block in parts_of(game):
        own: list[Finding] = []
        if isinstance(block, Trigger):
            own += trigger_faults(block, vocabulary(game, place))
            if place[0] == "triggers" and not block.name and (block.ask or block.if_):
                own.append(((), "give it a `name`, by which it is offered."))
        elif "triggers" not in place:
            own += _misfits(game, block)
            for where, text in formulas_of(block):
                known = vocabulary(game, (*place, *where))
                own += ((where, why) for why in formula_faults(where, text, known))
        found += [((*place, *where), why) for where, why in own]
    return found or list(_circles(game))


def vocabulary(game: GameBlock, place: Place) -> Vocabulary:
    sheet, given = [*game.sheet, *game.skills], _given_at(game, place)
    own = [*sheet, *(f"max-{name}" for name in game.tracks), *game.conditions]
    own += OF_ANYONE if given is None else (*OF_ANYONE, *OF_THE_FIGHT, *game.flags)
    if given is not None and place[0] not in ("turns", "chase", "triggers", "conditions"):
        given.append("target.")
    words = [slug(word) for each in game.sheet.values() for word in each.words or ()]
    return Vocabulary(
        own, given or (), " Add it to `sheet`, `conditions` or `flags`.", sheet, words
    )


def _given_at(game: GameBlock, place: Place) -> list[str] | None:
    """The names that the moment gives. None where there is no moment, only a sheet."""
    keys = [step for step in place if isinstance(step, str)]
    top, own = keys[0], keys[2:] if keys[0] in ("checks", "sheet") else keys[1:]
    asked = [*ASKED, *game.flags, *game.options]
    if top in ("checks", "attack"):
        rule = game.checks[keys[1]] if top == "checks" else game.to_hit or game.attack
        given = [*asked, "weapon", "weapon.", "bonus"] if top == "attack" else asked
        read = (f"{name}.{each}" for name in rule.also for each in READINGS)
        rolled = [*ROLLED, *rule.also, *read] if rule.roll else []
        if own[0] == "push":
            before = [f"before.{name}" for name in (*rolled, "vs")]
            return [*given, *before, *(rolled if own[1] == "cost" else ())]
        if own[0] in ("roll", "vs", "under", "also"):
            return given
        return given + rolled + {"dealt": ["damage"], "then": ["damage", "dealt"]}.get(own[0], [])
    if top == "harm" or own[:1] == ["at-limit"]:
        return list(OF_A_BLOW)
    if top == "hazards":
        return [*asked, *ROLLED, "damage"]
    if top == "sheet" or own == ["ties"]:
        return None
    if top == "conditions":
        return ["level", "source."]
    return ["damage"] if own == ["felled"] else []


def _own_names(game: GameBlock) -> Iterator[Finding]:
    for section in ("sheet", "skills", "flags", "options"):
        for name in getattr(game, section):
            taken = name in (_RESERVED if section in ("sheet", "skills") else _OPTIONS)
            if taken or not name[:1].isalpha() or looks_like_dice(name) or name.startswith("max-"):
                yield (section, name), f"{name} means something else to gmscreen. Rename it."
            elif section != "sheet" and name in game.sheet:
                yield (section, name), f"{name} is on the sheet too. Rename one of them."


def _references(game: GameBlock) -> Iterator[Finding]:
    for at, name in enumerate(game.columns or ()):
        yield from _among(("columns", at), name, list(game.sheet), "value on the sheet")
    for name, ability in game.skills.items():
        yield from _among(("skills", name), slug(ability), list(game.sheet), "value on the sheet")
    modified = [*game.sheet, *game.skills, "rolls", "attacks"]
    for name, condition in game.conditions.items():
        for key in condition.modifiers:
            yield from _among(("conditions", name, "modifiers", key), key, modified, "value")
    for name, check in game.checks.items():
        for key in check.push.also if check.push else ():
            yield from _among(("checks", name, "push", "also", key), key, [*check.also], "`also`")
        if not check.roll:
            yield ("checks", name), "its `roll` is missing. Add one, such as `roll: d20 + ability`."
    if game.turns.order == "roll" and not game.turns.roll:
        yield ("turns",), "this needs a `roll`, or an `order`: none, sides, cards or pick."
    if game.attack.outcomes and not game.to_hit:
        yield ("attack", "outcomes"), "outcomes need a `roll`, or a `check` that has one."
    rule = game.to_hit
    if rule and not (rule.vs or rule.under or rule.outcomes):
        yield ("attack",), "a roll to hit needs a `vs`, such as `vs: target.defence`, or `under`."


def _among(place: Place, name: str, known: list[str], what: str) -> Iterator[Finding]:
    if name and name not in known:
        yield place, f"no {what} is called {name}.{hint_or_choices(name, known)}"


def _misfits(game: GameBlock, block: BaseModel) -> Iterator[Finding]:
    """Keys that name what is not there, or that do not go together."""
    tracks = game.of_kind("track")
    if isinstance(block, SheetValue):
        for key in sorted(block.model_fields_set - _KEYS_BY_KIND[block.kind] - {"title"}):
            key = key.rstrip("_").replace("_", "-")
            more = " For a track, add `track: down`." if block.kind == "number" else ""
            yield (key,), f"`{key}` means nothing for a {block.kind} value.{more}"
        return
    yield from _among(("check",), getattr(block, "check", ""), list(game.checks), "check")
    yield from _among(("with",), getattr(block, "with_", ""), [*game.sheet, *game.skills], "value")
    for key in ("track", "overflow"):
        yield from _among((key,), getattr(block, key, ""), tracks, "track")
    if getattr(block, "under", None) and getattr(block, "vs", None):
        yield ("under",), "a check has a `vs` or an `under`, not both."
    if isinstance(block, Step):
        for key in ("harm", "heal"):
            for name in getattr(block, key):
                yield from _among((key, name), name, tracks, "track")
        if (block.success or block.failure) and not (block.check or block.roll):
            yield (), "`success` and `failure` follow a `check`, which is missing."
    if isinstance(block, HarmStep):
        yield from _among(("after",), block.after, [*tracks, FALL], "track")
        if not block.after and block.model_fields_set - {"track", "overflow"}:
            yield (), "say when this happens: `after` a track is struck, or `after: fall`."


def _circles(game: GameBlock) -> Iterator[Finding]:
    needs: dict[str, set[str]] = {}
    for name, value in game.sheet.items():
        used = (each for _, text in formulas_of(value) for each in formula(text).names)
        needs[name] = {it.removeprefix("own.").removeprefix("max-") for it in used} & {*game.sheet}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as circle:
        names = circle.args[1][::-1]
        why = f"this goes in a circle: {' needs '.join(names)}. Give one of them a plain number."
        yield ("sheet", names[0]), why
        return
    steps: dict[str, int] = {}
    for name in order:
        steps[name] = 1 + max((steps[each] for each in needs[name]), default=0)
        if steps[name] == LONGEST_CHAIN + 1:
            yield ("sheet", name), f"values follow from each other at most {LONGEST_CHAIN} deep."
    following = game.overflows.get(game.vital[-1])
    if following:
        yield ("harm",), f"the overflow goes in a circle, back to {following}. Take one out."
