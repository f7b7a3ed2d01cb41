"""The hazard verb, and the options that change a hazard for one command."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from gmscreen.content.reference import Hazard
from gmscreen.dice.notation import parse
from gmscreen.errors import Refusal
from gmscreen.game.combatant import Combatant
from gmscreen.rules.core.contract import Play
from gmscreen.rules.core.hazards import face
from gmscreen.rules.core.verb import Call, Option, Param, Takes, Verb, from_packs
from gmscreen.rules.verbs.common import SELECTED, opposition
from gmscreen.rules.verbs.damage import TYPE, known_tags
from gmscreen.rules.verbs.requests import Reader

HAZARD = Param("hazard", Takes.PHRASE, fill="hazard", choices=from_packs(Hazard))
VS = Option("vs", "another target number")
RUNG = Option("rung", "in a chase, failing costs a rung and no damage")


def as_typed(play: Play, call: Call) -> Hazard:
    """The hazard that is named, with whichever of the common options the verb takes."""
    found: Hazard = play.content[play.system.hazards.model].find(call.word("hazard"))
    hazard, fields = found.model_copy(), call.fields
    if typed := fields.get("vs", fields.get("dc")):
        if isinstance(target := opposition(play, typed), Combatant):
            raise Refusal(f"A hazard is rolled against a number, not {target.name}.")
        hazard.target = target
    if "damage" in fields:
        parse(fields["damage"])  # Refuses what is not dice.
        hazard.damage = "".join(fields["damage"].split())
    if TYPE in call.verb.options:
        hazard.tags = [*hazard.tags, *known_tags(play, call, call.who())]
    if RUNG.name in call.flags:
        hazard.rung, hazard.damage = True, None
    hazard.ability = fields.get("ability", hazard.ability)
    return hazard


def hazard_verb(
    read: Reader[Any] = lambda _play, _call, request: request,
    hazard_of: Callable[[Play, Call], Hazard] = as_typed,
    **changes: Any,
) -> Verb:
    """`read` adds a system's own options to the request. `changes` are to the `Verb`."""

    def rule(play: Play, call: Call) -> None:
        hazards, play.entry.target = play.system.hazards, call.who()[-1].id
        request = hazards.request(tuple(call.who()), hazard_of(play, call), tuple(call.flags))
        if request.hazard.target is not None:
            request = replace(request, modifier=play.dice.modifier())
        (hazards.resolve or face)(play, read(play, call, request))

    verb = Verb("hazard", "Resolve a row of the hazard table", rule, (SELECTED, HAZARD))
    return replace(replace(verb, rolls=True, several=True, key="z", victim="who"), **changes)


VERBS = (hazard_verb(),)
