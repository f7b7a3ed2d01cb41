"""Giving and ending effects by hand."""

from collections.abc import Iterable

from gmscreen.content.reference import Condition, Skill
from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant, Edge, Effect, EffectSave
from gmscreen.game.names import find_one
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.effects import end_effect, give_effect
from gmscreen.rules.core.fields import checked_name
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
    starting,
)
from gmscreen.rules.verbs.common import ANY_SELECTED, SELECTED
from gmscreen.rules.verbs.damage import TYPE, known_tags, one_number
from gmscreen.text import field_name, listing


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
    if saves != has_dc and (has_dc or board.system.tests.needs_dc):
        raise Refusal("A save that ends it needs both save= and dc=.")
    if not saves:
        return None
    sheet, typed = board.system.sheet, field_name(call.fields["save"])
    known = [*sheet.stats, *sheet.also_rolled, *board.content[Skill].cards]
    ability = pick(sheet.aliases.get(typed, typed), known, "ability or skill")
    return EffectSave(abilities=[ability], target=call.number("dc") if has_dc else None, at="end")


def effect(play: Play, call: Call) -> None:
    give_typed(play, call)


def give_typed(play: Play, call: Call) -> list[tuple[Combatant, Effect]]:
    name = checked_name(call.word("name"))
    one_number(call, call.word("rounds"))
    if call.given.is_modified:
        raise Refusal(f"An effect lasts at least 1 round, and ROUNDS has no sign: {call.given}.")
    known = [card.name for card in play.content[Condition].cards.values()]
    fits = [each for each in known if each.casefold() == name.casefold()]
    fits = fits or [each for each in known if each.casefold().startswith(name.casefold())]
    rounds = play.dice.amount(call.word("rounds"), "Rounds").total if call.word("rounds") else None
    if rounds is not None and rounds < 1:
        raise Refusal(f"An effect lasts at least 1 round, not {rounds}. To end one, use clear.")
    edge, anchor = _until(play, call.fields.get("until", ""))
    save, name = _save(play, call), fits[0] if len(fits) == 1 else name
    if damage := "".join(call.fields.get("damage", "").split()):
        parse(damage)  # Refuses what is not dice.
    given = [(w, give_effect(play, w, name, rounds, edge=edge, anchor=anchor)) for w in call.who()]
    for who, each in given:
        each.save, play.entry.target = save and save.model_copy(), who.id
        if damage:
            each.damage, each.damage_at, each.tags = damage, "start", known_tags(play, call, [who])
    return given


def clear(play: Play, call: Call) -> None:
    held = dict.fromkeys(each.name for who in call.who() for each in who.effects)
    if not held:
        names = listing(who.name for who in call.who())
        raise Refusal(f"There is no {call.word('name')} to clear: no effect is on {names}.")
    name = pick(call.word("name"), held, "effect", in_play=True)
    for who in call.who():
        if found := who.effect(name):
            end_effect(play, who, found)


def _held_effects(_: Board, call: Call, typed: str) -> Iterable[Choice]:
    names = dict.fromkeys(each.name for who in call.who() for each in who.effects)
    return starting(typed, map(Choice, names))


VERBS = (
    Verb(
        "effect",
        "Give an effect, for some rounds or until cleared",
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
