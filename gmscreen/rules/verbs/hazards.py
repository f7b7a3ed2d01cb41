"""The hazard verb, with the options that change a hazard or make one up."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from gmscreen.content.reference import GROWTH, Hazard
from gmscreen.dice.nodes import bounds
from gmscreen.dice.notation import parse
from gmscreen.errors import Ambiguous, BadValue, Refusal
from gmscreen.game.combatant import Combatant, EffectSave
from gmscreen.game.names import named
from gmscreen.game.saved_call import Pending
from gmscreen.game.time import seconds_in
from gmscreen.rules.core.contract import Board, Play
from gmscreen.rules.core.fields import checked_name
from gmscreen.rules.core.hazards import bar_of, face, listed_hazards, roll_label, threat_of
from gmscreen.rules.core.lasting_hazards import (
    all_in_force,
    as_it_stands,
    catch,
    in_force,
    put_in_force,
    put_out,
)
from gmscreen.rules.core.places import at_the_scene
from gmscreen.rules.core.queue import ask, waits_for_player
from gmscreen.rules.core.requests import HazardRequest
from gmscreen.rules.core.verb import (
    OVERRULING,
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
from gmscreen.rules.verbs.common import SELECTED, opposition
from gmscreen.rules.verbs.damage import TYPE, kinds_of_harm, known_tags
from gmscreen.rules.verbs.requests import Reader
from gmscreen.text import listing, nearest, slug

A_SLIP = 0.8  # how alike a name must be to a listed hazard's
VS = Option("vs", "the number to reach")
RUNG = Option("rung", "in a chase, failing costs a rung, and no damage unless that is given too")
_COMMON = (
    VS,
    Option("damage", "dice or a number; with a name of your own, it makes a hazard up"),
    Option("effect", "what failing leaves on them"),
    Option("lasts", "rounds or a time for which it strikes each turn; or on", among("on")),
    Option("grows", "more damage each round, such as 1 or d6"),
)
AVOIDS = {"vs", "dc", "ability", "save"}  # the options that give a hazard its roll
_COSTS = {"damage", "effect", "loss"}
_FOLDED_IN = {"damage", "type", "effect", "lasts", "grows", "times"}  # to the hazard itself


def _in_force_choices(board: Board, _: Call, typed: str) -> Iterable[Choice]:
    return starting(typed, (Choice(each.name, "in force") for each in all_in_force(board)))


def _choices(board: Board, call: Call, typed: str) -> Iterable[Choice]:
    listed = (Choice(each.name, each.notes) for each in listed_hazards(board))
    known = from_packs(Hazard)(board, call, typed) if typed else listed
    return [*_in_force_choices(board, call, typed), *known]


HAZARD = Param("hazard", Takes.PHRASE, fill="hazard", choices=_choices)


def is_made_up(board: Board, call: Call) -> bool:
    """For one that is given a cost. A name with a capital, or with `damage=`, is taken as it is."""
    name = call.word("hazard")
    if (known := board.content[Hazard].exact(name)) and (
        slug(name) in (known.id, slug(known.name)) or "damage" not in call.fields
    ):
        return False
    listed = [each.name for each in listed_hazards(board) if name.islower()]
    if any(each.casefold().startswith(name) for each in listed):
        return False
    if near := nearest(name, listed, A_SLIP):
        raise Ambiguous(f"Did you mean {near}? For a new hazard, write {name.capitalize()}.")
    return True


def _named(play: Play, call: Call) -> Hazard:
    name, model = call.word("hazard"), play.system.hazards.model
    index, begun = play.content[model], list(_in_force_choices(play, call, name))
    has_cost = _COSTS & call.fields.keys() or (
        RUNG.name in call.flags and AVOIDS & call.fields.keys()
    )
    is_whole = has_cost or index.exact(name) or not begun
    if found := in_force(play, name if is_whole else begun[0].value):
        call.words["hazard"], call.fields = found.name, found.options | call.fields
        return as_it_stands(play, found)
    if has_cost and is_made_up(play, call):
        made: Hazard = model(name=checked_name(name))
        last = name.lower().rpartition(" ")[2]  # as in `damage=2d6 fire`
        made.tags = [last] if last in kinds_of_harm(play, call.who()) else []
        return made
    if not index.matches(name) and not nearest(name, (it.name for it in index.cards.values())):
        raise BadValue(f"There is no hazard {name}. To make it up, add damage= and perhaps vs=.")
    known: Hazard = index.find(name)
    return known.model_copy()


def _rounds(play: Play, typed: str) -> int:
    size = play.system.turns.round_seconds
    seconds = seconds_in(typed.lower(), size)
    if not (seconds or typed.isdecimal()):
        raise BadValue(f"lasts= takes rounds, a time such as 10m, or on; not {typed}.")
    return whole("lasts", str(ceil(seconds / size)) if seconds else typed, least=1)


def typed_damage(call: Call) -> str:
    if bounds(parse(typed := call.fields["damage"]))[1] < 0:
        raise Refusal(f"damage cannot be negative, as {typed} is.")
    return "".join(typed.split())


def with_its_cost(play: Play, call: Call) -> Hazard:
    """The hazard that is named or made up, with what it costs and how long it lasts."""
    hazard, fields = _named(play, call), call.fields
    if "damage" in fields:
        hazard.damage, hazard.harms = typed_damage(call), True
    if RUNG.name in call.flags:
        hazard.cost_a_rung()
        hazard.damage = hazard.damage if "damage" in fields else None
    if "effect" in fields:
        hazard.effect, hazard.inflicts = checked_name(fields["effect"]), None
    if typed := fields.get("lasts"):
        hazard.lasts = "on" if typed.lower() in ("on", "yes") else _rounds(play, typed)
    if typed := fields.get("grows"):
        if not re.fullmatch(GROWTH, typed.lower()):
            raise BadValue(f"grows= takes a number or plain dice, such as 1 or d6; not {typed}.")
        hazard.grows = typed.lower()
    return hazard


def as_typed(play: Play, call: Call) -> Hazard:
    """With whichever of the common options the verb takes."""
    hazard, fields = with_its_cost(play, call), call.fields
    typed, sheet = fields.get("vs", fields.get("dc", "")), play.system.sheet
    if typed.lower() in (*sheet.stats, *sheet.also_rolled) and not named(play.game, typed):
        hazard.ability = typed.lower()
    elif typed:
        if isinstance(target := opposition(play, typed), Combatant):
            raise Refusal(f"A hazard is rolled against a number, not {target.name}.")
        hazard.target = target
    if TYPE in call.verb.options:
        hazard.tags = list(dict.fromkeys([*hazard.tags, *known_tags(play, call, call.who())]))
    hazard.ability = fields.get("ability", hazard.ability)
    return hazard


def _let_it_last(play: Play, call: Call, request: HazardRequest, once: Sequence[str]) -> None:
    hazard, found = request.hazard, in_force(play, request.hazard.name)
    options = {k: v for k, v in call.fields.items() if k not in (*_FOLDED_IN, *OVERRULING, *once)}
    if not found or options != found.options or _FOLDED_IN & call.fields.keys():
        found = put_in_force(play, hazard, options, anew="lasts" in call.fields)
    abilities = list(threat_of(play, request).abilities)
    typed = options.get("vs", "")  # A system may keep it apart from the hazard.
    target = int(typed) if hazard.target is None and typed.isdecimal() else hazard.target
    is_rolled = target is not None or hazard.ability
    escape = EffectSave(abilities=abilities, target=target) if is_rolled else None
    catch(play, found, request.people, escape)


def _is_left_to_the_players(play: Play, call: Call, hazard: Hazard) -> bool:
    """One that a clock or the like sets off spares those who are elsewhere, and waits for rolls."""
    is_aimed = call.given or in_force(play, hazard.name) or (hazard.rung and play.game.chases)
    here = call.who() if is_aimed else at_the_scene(play.game, call.who())
    if elsewhere := [who for who in call.who() if who not in here]:
        play.say("Elsewhere, and spared: {}.", elsewhere)
        call.people["who"] = here
    bar, people = call.fields.get("vs") or bar_of(play, hazard), call.who()
    if not (bar and any(who.status == "up" and waits_for_player(play, who) for who in people)):
        return False
    saved = call.saved(play.dice.left.for_new_dice())
    saved.words = {"hazard": hazard.name}
    effect = None if people[1:] else people[0].effect(hazard.name)
    title = f"{hazard.name} {bar}, for {listing((who.name for who in people), most=5)}"
    key = effect.offer if effect else ""
    label = roll_label(play, hazard)
    ask(play, Pending(title=title, call=saved, asks=True, label=label, key=key))
    return True


def hazard_verb(
    read: Reader[Any] = lambda _play, _call, request: request,
    hazard_of: Callable[[Play, Call], Hazard] = as_typed,
    *,
    options: Sequence[Option] = (),
    flags: Sequence[Option] = (),
    once: Sequence[str] = (),
    **changes: Any,
) -> Verb:
    """`read` adds a system's own options to the request. `changes` are to the `Verb`.

    The options in `once` are for one roll, and not for each time that a lasting hazard strikes.
    """

    def rule(play: Play, call: Call) -> None:
        hazards, hazard = play.system.hazards, hazard_of(play, call)
        if call.nested and _is_left_to_the_players(play, call, hazard):
            return
        if not (call.nested or call.who()[1:]):
            play.entry.target = call.who()[0].id
        request = hazards.request(tuple(call.who()), hazard, tuple(call.flags))
        if request.hazard.target is not None:
            request = replace(request, modifier=play.dice.modifier())
        request = read(play, call, request)
        (hazards.resolve or face)(play, request)
        if (request.hazard.lasts or request.hazard.grows) and "end" not in call.flags:
            _let_it_last(play, call, request, once)

    verb = Verb(
        "hazard",
        "Face a hazard of the table, or one that you make up",
        rule,
        (SELECTED, HAZARD),
        (*options, *(each for each in _COMMON if each.name not in spellings(options))),
        (*flags, RUNG),
    )
    return replace(replace(verb, rolls=True, several=True, key="z", victim="who"), **changes)


def end_hazard(play: Play, call: Call) -> None:
    if not (found := {each.name: each for each in all_in_force(play)}):
        raise Refusal("No hazard is in force. One that is given lasts= would be.")
    put_out(play, found[pick(call.word("hazard"), found, "hazard in force", in_play=True)])


VERBS = (
    hazard_verb(),
    Verb(
        "put-out",
        "End a hazard that is in force, for all who are in it",
        end_hazard,
        (Param("hazard", Takes.PHRASE, choices=_in_force_choices, menu=True),),
    ),
)
