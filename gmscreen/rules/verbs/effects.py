"""Giving and ending effects by hand."""

import re
from collections.abc import Iterable
from itertools import product

from gmscreen.content.reference import Condition, Skill
from gmscreen.content.triggers import Trigger
from gmscreen.dice.notation import looks_like_dice, parse
from gmscreen.errors import Ambiguous, BadValue, Refusal
from gmscreen.game.combatant import Combatant, Edge, Effect, EffectSave
from gmscreen.game.names import find_one
from gmscreen.rules.core.blows import record_gain
from gmscreen.rules.core.contract import Board, Play, Rules
from gmscreen.rules.core.effects import end_effect, give_effect, namesakes, namesakes_to_keep
from gmscreen.rules.core.fields import canonical, checked_name
from gmscreen.rules.core.harm import effects_changed
from gmscreen.rules.core.verb import (
    Call,
    Choice,
    Option,
    Param,
    Takes,
    Verb,
    among,
    from_packs,
    pick,
    spellings,
    starting,
    whole,
)
from gmscreen.rules.verbs.common import ANY_SELECTED, SELECTED
from gmscreen.rules.verbs.damage import TYPE, known_tags, one_number
from gmscreen.text import field_name, listing, nearest

_CHANGES = {  # the options that change rolls, with their moments
    "attacks": ("attack", "added to their rolls to hit: +2, +1d4 or advantage"),
    "saves": ("save", "the same, for their saves"),
    "checks": ("check", "the same, for their checks"),
    "attacked": ("attacked", "the same, for attacks on them"),
    "dealt": ("damage", "added to the damage of their hits"),
}
A_SLIP = 0.85  # how alike a name must be to a condition's


def _until(play: Play, typed: str) -> tuple[Edge | None, Combatant | None]:
    edge, _, name = typed.partition(":")
    match edge.lower():
        case "":
            return None, None
        case "round" if not name:
            return "round", None
        case "start":
            return "start", find_one(play.game, name) if name else None
        case "end":
            return "end", find_one(play.game, name) if name else None
    raise Refusal(f"until= takes start:WHO, end:WHO or round, not {typed}.")


def _save(board: Board, call: Call) -> EffectSave | None:
    saves, has_dc = "save" in call.fields, "dc" in call.fields
    if saves != has_dc and (has_dc or board.system.checks.needs_dc):
        raise Refusal("A save that ends it needs both save= and dc=.")
    if not saves:
        return None
    sheet, typed = board.system.sheet, field_name(call.fields["save"])
    known = [*sheet.stats, *sheet.also_rolled, *board.content[Skill].cards]
    ability = pick(sheet.aliases.get(typed, typed), known, "ability or skill")
    return EffectSave(abilities=[ability], target=call.number("dc") if has_dc else None, at="end")


def effect(play: Play, call: Call) -> None:
    give_typed(play, call)


def _whole_name(board: Board, typed: str) -> str | None:
    """Of the one condition that it names or begins."""
    index, start = board.content[Condition], typed.casefold()
    cards = [card for card in index.cards.values() if card.name.casefold().startswith(start)]
    fits = [card.name for card in cards if card.listed] or [card.name for card in cards]
    return card.name if (card := index.exact(typed)) else fits[0] if len(fits) == 1 else None


def _names(board: Board, typed: str) -> list[str]:
    """Conditions, or one name of the GM's own. What is nearly a condition would have no rules."""
    index = board.content[Condition]
    if typed[0] in "+-" and index.exact(typed[1:]):
        raise Refusal(f"An effect takes no sign. To end one: clear WHO {typed[1:]}.")
    if name := _whole_name(board, typed):
        return [name]
    first, *rest = words = [each for each in re.split(r"[,\s]+", typed) if each != "and"] or [typed]
    if rest and all(map(index.exact, words)):
        return [index.find(each).name for each in words]
    if rest and re.match("[0-9]+[a-z]", rest[-1]):
        raise Refusal(f"Cannot read {rest[-1]} as a time. Try 3, 30s, 90m, 2h or 3days.")
    if rest and index.exact(first):
        raise Ambiguous(
            f"{first} is a condition, but what is {' '.join(rest)}? Leave it out, or give it as "
            "an option such as until=end."
        )
    alike = (
        it.name for it in index.cards.values() if it.listed and abs(len(it.name) - len(typed)) < 2
    )
    if near := nearest(typed, alike, A_SLIP):
        raise Ambiguous(f"There is no condition {typed}. Did you mean {near}?")
    return [typed]


def adjustable(system: Rules) -> tuple[str, ...]:
    """What an effect that is made on the spot can add a number to."""
    sheet = system.sheet
    own = (*sheet.stats, *(f"max-{name}" for name in sheet.capped))
    return (*own, *(alias for alias, name in sheet.aliases.items() if name in own))


def _modifiers(board: Board, call: Call) -> dict[str, int]:
    own = {name: typed for name, typed in call.fields.items() if name in call.verb.stats}
    own = {name: typed for name, typed in own.items() if name not in spellings(call.verb.options)}
    if bare := next((name for name, typed in own.items() if typed[0] not in "+-"), None):
        raise BadValue(f"An effect changes {bare} by a number with a sign, such as {bare}=+2.")
    return {canonical(board, name): whole(name, typed) for name, typed in own.items()}


def _trigger(name: str, typed: str, types: list[str]) -> Trigger:
    """`attacks=+1d4`, `checks=advantage` or `dealt=+1d6 fire`."""
    at, (amount, _, kind) = _CHANGES[name][0], typed.lower().partition(" ")
    edges = [each for each in ("advantage", "disadvantage") if each.startswith(amount)]
    if edges and at != "damage":
        return Trigger.model_validate({"at": at, "gives": edges[0]})
    if not looks_like_dice(amount.lstrip("+-")) or (kind and at != "damage"):
        raise BadValue(
            f"{name}= takes +2, -1d4{'' if at == 'damage' else ' or advantage'}, not {typed}."
        )
    parse(f"0{amount}" if amount[0] in "+-" else amount)  # Refuses what is not dice.
    return Trigger.model_validate(
        {
            "at": at,
            "adds": amount.removeprefix("+"),
            "type": kind.split() or (types if at == "damage" else []),
        }
    )


def give_typed(
    play: Play, call: Call, by: Combatant | None = None, level: int = 0
) -> list[tuple[Combatant, Effect]]:
    name = checked_name(call.word("name"))
    one_number(call, call.word("rounds"))
    if call.given.is_modified:
        raise Refusal(f"An effect lasts at least 1 round, and ROUNDS has no sign: {call.given}.")
    modifiers = _modifiers(play, call)
    types = known_tags(play, call, call.who())
    triggers = [_trigger(it, call.fields[it], types) for it in _CHANGES if it in call.fields]
    if (modifiers or triggers) and not play.content[Condition].exact(name):
        names = [name]
    else:
        names = [_whole_name(play, name) or name] if call.nested else _names(play, name)
    rounds = play.dice.amount(call.word("rounds"), "Rounds").total if call.word("rounds") else None
    if rounds is not None and rounds < 1:
        raise Refusal(f"An effect lasts at least 1 round, not {rounds}. To end one, use clear.")
    edge, anchor = _until(play, call.fields.get("until", ""))
    save = _save(play, call)
    if damage := "".join(call.fields.get("damage", "").split()):
        parse(damage)  # Refuses what is not dice.
    given = []
    for who, name in product(call.who(), names):
        over, under = namesakes_to_keep(play, who, name, by.id, {}) if by else ([], [])
        own = (it for it in reversed(namesakes(play, who, name)) if it not in (*over, *under))
        old = next(own, Effect(name=name))
        with record_gain(play, who):
            each = give_effect(
                play,
                who,
                name,
                rounds,
                edge=edge,
                anchor=anchor,
                level=level,
                over=over,
                under=under,
            )
        each.by = by.id if by else None
        given.append((who, each))
        each.save, play.entry.target = save and save.model_copy(), who.id
        # One that is given again keeps whatever is not typed anew.
        each.triggers = list({it.at[0]: it for it in (*old.triggers, *triggers)}.values())
        each.modifiers, each.values = old.modifiers | each.modifiers | modifiers, old.values
        if each.modifiers:
            effects_changed(play, who)
        if lacking := [it for it in modifiers if it not in play.stats(who) and "max-" not in it]:
            play.warn("{} has no {} on the sheet, so that is yours to add.", who, listing(lacking))
        if damage:
            each.damage, each.damage_at, each.tags = damage, "start", types
    return given


def clear(play: Play, call: Call) -> None:
    held = dict.fromkeys(each.name for who in call.who() for each in who.effects)
    if not held:
        names = listing(who.name for who in call.who())
        raise Refusal(f"There is no {call.word('name')} to clear: no effect is on {names}.")
    name = pick(call.word("name"), held, "effect", in_play=True)
    for who in call.who():
        for found in namesakes(play, who, name):
            end_effect(play, who, found)


def _held_effects(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    names = dict.fromkeys(each.name for who in call.who() for each in who.effects)
    return starting(typed, map(Choice, names))


VERBS = (
    Verb(
        "effect",
        "Give an effect, for some time or until cleared. Any stat can be changed: ac=+2",
        effect,
        (
            SELECTED,
            Param("name", Takes.PHRASE, choices=from_packs(Condition)),
            Param("rounds", Takes.AMOUNT, optional=True),
        ),
        (
            Option("until", "start:WHO, end:WHO or round", among("start:", "end:", "round")),
            Option("damage", "dice, suffered as each of their turns starts"),
            TYPE,
            Option("save", "what they roll to end it, as each of their turns ends"),
            Option("dc", "that save's target number"),
            *(Option(name, does, signed=True) for name, (_, does) in _CHANGES.items()),
        ),
        rolls=True,
        key="e",
        example="effect Ann prone 2",
    ),
    Verb(
        "clear",
        "End an effect",
        clear,
        (ANY_SELECTED, Param("name", Takes.PHRASE, choices=_held_effects, menu=True)),
        key="C",
        example="clear Ann prone",
    ),
)
