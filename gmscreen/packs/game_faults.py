"""The faults that keep a game's blocks from being played: unknown names, and circles."""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from pydantic import BaseModel

from gmscreen.content.parts import Place, parts_of
from gmscreen.content.triggers import Step, Trigger
from gmscreen.dice.formulas import formula
from gmscreen.dice.grammar import CALLS
from gmscreen.dice.notation import looks_like_dice
from gmscreen.game.counters import REACTION
from gmscreen.packs.formula_faults import ASKED, ROLLED, formula_faults
from gmscreen.packs.game_names import vocabulary
from gmscreen.packs.trigger_faults import trigger_faults
from gmscreen.rules.core.fields import COMMON
from gmscreen.rules.own_game.blocks import GameBlock, HarmStep, SheetValue
from gmscreen.rules.own_game.combat.defences import DEFEND
from gmscreen.rules.own_game.commands import TAKEN
from gmscreen.rules.own_game.roll_blocks import AttackBlock, CheckBlock, DefenceBlock, Outcome
from gmscreen.rules.own_game.steps import FALL
from gmscreen.rules.own_game.usage import formulas_of, names_under
from gmscreen.text import hint_or_choices, listing, slug, words

Finding = tuple[Place, str]

LONGEST_CHAIN = 20  # of values that follow from each other
_RESERVED = {*COMMON, "and", "or", "not", *CALLS, FALL}
_RESERVED -= {"armour", "weapon", "traits", "top", "best", "mod"}
_OPTIONS = ("vs", "against", "check", "weapon", "damage", "ability", "type", "hidden")
_KEYS_BY_KIND = {
    "track": {"track", "start", "most", "refill", "at_limit", "secret", "verbs"},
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
    **dict.fromkeys(("cost", "costs"), "spends"),
    **dict.fromkeys(("defense", "defences", "defenses"), "defence"),
    **dict.fromkeys(("table", "pools", "globals"), "shared"),
    **{"mark": "gain", "clear": "lose", "spend": "lose", "raises": "effect", "moves": "procedures"},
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
    parts = dict(parts_of(game))
    for place, block in parts.items():
        own: list[Finding] = []
        if isinstance(block, Trigger):
            own += trigger_faults(block, vocabulary(game, place, block.branches()))
            if place[0] == "triggers" and not block.name and (block.ask or block.if_):
                own.append(((), "give it a `name`, by which it is offered."))
        elif "triggers" not in place:
            own += _misfits(game, block)
            own += _misplaced(place[0], block) if isinstance(block, Outcome) else ()
            outer = (parts.get(place[:at]) for at in range(len(place)))
            above = [each for each in outer if isinstance(each, Step)]
            for where, text in formulas_of(block):
                known = vocabulary(game, (*place, *where), above)
                own += ((where, why) for why in formula_faults(where, text, known))
        found += [((*place, *where), why) for where, why in own]
    return found or list(_circles(game))


def _own_names(game: GameBlock) -> Iterator[Finding]:
    for section in ("sheet", "skills", "shared", "flags", "options"):
        for name in getattr(game, section):
            taken = name in (_OPTIONS if section in ("flags", "options") else _RESERVED)
            if taken or not name[:1].isalpha() or looks_like_dice(name) or name.startswith("max-"):
                yield (section, name), f"{name} means something else to gmscreen. Rename it."
            elif section != "sheet" and name in game.sheet:
                yield (section, name), f"{name} is on the sheet too. Rename one of them."
    own = {*game.sheet, *game.skills, *game.conditions, *game.flags, *game.options}
    for name in (it for it in game.shared if it in own and it not in game.sheet):
        yield ("shared", name), f"the game has something else called {name}. Rename one of them."
    for place, block in parts_of(game):
        for key in ("dice", "reads") if isinstance(block, CheckBlock) else ():
            for name in getattr(block, key).keys() & {*own, *game.shared, *ASKED, *ROLLED}:
                advice = f"Call it {name}-die." if key == "dice" else "Rename it."
                yield (*place, key, name), f"{name} means something else already. {advice}"
    for place, block in parts_of(game):
        for name in getattr(block, "pushes", {}).keys() & {*TAKEN, *game.checks, *game.procedures}:
            yield (*place, "pushes", name), f"there is a command called {name} already."
    for check, rule in game.checks.items():
        own_names = rule.names & {*game.sheet, *game.skills, "ability", "skill"}
        if rule.by == "table" and (used := own_names - names_under(rule.outcomes, rule.always)):
            yield (
                ("checks", check),
                f"the table has no sheet, so it has no {listing(sorted(used))}.",
            )
    for name in game.procedures:
        if name in (*TAKEN, "gain", "lose", DEFEND, *game.checks):
            more = " For steps at a rest, use a trigger with at: rest." if name == "rest" else ""
            yield (
                ("procedures", name),
                f"there is a command called {name} already. Rename it.{more}",
            )
    if game.defence and DEFEND in game.checks:
        yield ("checks", DEFEND), "with a `defence` block, defend is a command already. Rename it."
    for name in game.defence.keys() & game.flags.keys():
        yield ("defence", name), f"{name} is a flag too. Take the flag out: a defence has its own."


def _references(game: GameBlock) -> Iterator[Finding]:
    for at, name in enumerate(game.columns or ()):
        yield from _among(("columns", at), name, list(game.sheet), "value on the sheet")
    for name, ability in game.skills.items():
        yield from _among(("skills", name), slug(ability), list(game.sheet), "value on the sheet")
    modified = [*game.sheet, *game.skills, "rolls", "attacks"]
    modified += (f"max-{name}" for name in game.tracks)
    for name, condition in game.conditions.items():
        for key in condition.modifiers:
            yield from _among(("conditions", name, "modifiers", key), key, modified, "value")
    for name, check in game.checks.items():
        for key in check.push.also if check.push else ():
            yield from _among(("checks", name, "push", "also", key), key, [*check.also], "`also`")
        if not check.roll:
            yield ("checks", name), "its `roll` is missing. Add one, such as `roll: d20 + ability`."
    if game.turns.order == "roll" and not game.turns.roll:
        yield (
            ("turns",),
            "this needs a `roll`, or an `order`: none, sides, cards, pick or spotlight.",
        )
    for key in sorted(game.turns.model_fields_set - {"order", "round"}):
        if game.turns.order == "spotlight":
            yield ("turns", key.replace("_", "-")), "a spotlight has no order to work out."
    for at, rule in enumerate(game.attacks):
        if rule.several == "one":
            yield ("attack", at, "several"), "attackers each roll. Try `highest`, or `mooks`."
        if rule.outcomes and not rule.roll:
            yield ("attack", at, "outcomes"), "outcomes need a `roll`, or a `check` that has one."
        if rule.roll and not (rule.vs or rule.under or rule.outcomes):
            why = "a roll to hit needs a `vs`, such as `vs: target.defence`, or `under`."
            yield ("attack", at), why
        if bool(rule.when) == (rule is game.attacks[-1]):
            why = "of several attacks, each has a `when` but the last, which is for everyone else."
            yield ("attack", at), why
    for name, defence in game.defences.items():
        if not (defence.roll and (defence.vs or defence.under or defence.outcomes)):
            why = "a defence needs a `roll` or a `check`, and a `vs`, an `under` or `outcomes`."
            yield ("defence", name), why
    for name, value in game.shared.items():
        if value.at_limit and not value.most:
            yield ("shared", name), "`at-limit` needs a `most` to reach."
    for key in ("stumble", "escapes") if not game.chase.moves else ():
        if key in game.chase.model_fields_set:
            yield ("chase", key), f"`{key}` is for a chase with `moves`."


def _among(place: Place, name: str, known: list[str], what: str) -> Iterator[Finding]:
    if name and name not in known:
        yield place, f"no {what} is called {name}.{hint_or_choices(name, known)}"


def _misfits(game: GameBlock, block: BaseModel) -> Iterator[Finding]:
    """Keys that name what is not there, or that do not go together."""
    tracks = game.of_kind("track")
    if isinstance(block, SheetValue):
        for key in sorted(block.model_fields_set - _KEYS_BY_KIND[block.kind] - {"title", "for_"}):
            key = key.rstrip("_").replace("_", "-")
            more = " For a track, add `track: down`." if block.kind == "number" else ""
            yield (key,), f"`{key}` means nothing for a {block.kind} value.{more}"
        return
    yield from _among(("check",), getattr(block, "check", ""), list(game.checks), "check")
    yield from _among(("with",), getattr(block, "with_", ""), [*game.sheet, *game.skills], "value")
    for key in ("track", "overflow", "soaked_by"):
        yield from _among((key.replace("_", "-"),), getattr(block, key, ""), tracks, "track")
    if getattr(block, "under", None) and getattr(block, "vs", None):
        yield ("under",), "a check has a `vs` or an `under`, not both."
    for key in ("harm", "heal", "gain", "lose", "spends"):
        known = [*tracks, *game.shared, *([REACTION] if key == "spends" else [])]
        for name in own if isinstance(own := getattr(block, key, None), dict) else ():
            yield from _among((key, name), name, known, "track")
            if name in game.shared and key in ("harm", "heal"):
                yield (key, name), f"{name} is shared, so write `gain` or `lose`."
    for name in block.dice if isinstance(block, CheckBlock) and block.roll else ():
        if re.search(rf"{name.replace('-', '_')} *!", getattr(block, "roll", "")):
            yield ("roll",), f"for {name} to explode, put the ! on it in `dice`."
    if isinstance(block, AttackBlock | DefenceBlock) and any(
        each.also for each in block.every_push.values()
    ):
        yield (), "the push of an attack or a defence takes no `also`."
    if isinstance(block, Step):
        if block.level and not block.effect:
            yield ("level",), "`level` is that of an `effect`, which is missing."
        if (block.success or block.failure) and not (block.check or block.roll):
            yield (), "`success` and `failure` follow a `check`, which is missing."
    if isinstance(block, HarmStep):
        yield from _among(("after",), block.after, [*tracks, FALL], "track")
        plain = {"track", "overflow", "soaked_by", *(["when"] if block.overflow else [])}
        if not block.after and block.model_fields_set - plain:
            yield (), "say when this happens: `after` a track is struck, or `after: fall`."


def _misplaced(section: str | int, outcome: Outcome) -> Iterator[Finding]:
    if outcome.strikes_back and section != "defence":
        yield ("strikes-back",), "only the outcome of a `defence` strikes back."
    if outcome.takes and section != "checks":
        yield ("takes",), "`takes` is for the outcome of a save. Here, write `damage`."
    is_theirs = not {"hit", "hits", "struck", "miss", "misses"}.isdisjoint(words(outcome.is_))
    if section == "defence" and is_theirs and outcome.passes is None:
        yield (), "say whether this stops the attack: `passes: yes`, or `passes: no`."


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
