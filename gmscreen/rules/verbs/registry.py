"""The one list of verbs that a system plays with."""

from dataclasses import replace
from typing import Any

from gmscreen.rules.core.system import System
from gmscreen.rules.core.verb import Option, Verb, among
from gmscreen.rules.verbs import (
    arrivals,
    chases,
    clocks,
    corrections,
    counters,
    courses,
    damage,
    effects,
    fight,
    groups,
    hazards,
    house_rules,
    mounts,
    notes,
    players_screen,
    reactions,
    requests,
    rolls,
    roster,
    saves,
    scene,
    time,
    waiting,
)
from gmscreen.rules.verbs.common import SPEND

UNDO = Verb("undo", "Take back the last command", None, key="u", instant=True)
REDO = Verb("redo", "Bring it back, with the same dice", None, key="U", instant=True)
SHARED = (
    *fight.VERBS,
    *requests.VERBS,
    *hazards.VERBS,
    *damage.VERBS,
    *effects.VERBS,
    *saves.VERBS,
    *reactions.VERBS,
    *counters.VERBS,
    *corrections.VERBS,
    *arrivals.VERBS,
    *groups.VERBS,
    *roster.VERBS,
    *chases.VERBS,
    *courses.VERBS,
    mounts.RIDE,
    mounts.DISMOUNT,
    *rolls.VERBS,
    *scene.VERBS,
    *clocks.VERBS,
    *time.VERBS,
    *notes.VERBS,
    *players_screen.VERBS,
    *waiting.VERBS,
)


def shared_verb(called: str, /, **changes: Any) -> Verb:
    """A system's own version of a shared verb."""
    return replace(next(verb for verb in SHARED if verb.name == called), **changes)


def verbs_of(system: System) -> dict[str, Verb]:
    switches = tuple(
        Option(name, rule.does, among("on", "off")) for name, rule in system.house_rules.items()
    )
    sheet_flags = [Option(*flag, can_be_name=True) for flag in system.sheet.flags.items()]
    own = (counters.with_counters(v) if v.name == SPEND.name else v for v in system.verbs)
    every = (*SHARED, replace(house_rules.RULE, options=switches), UNDO, REDO, *own)
    verbs = {verb.name: verb for verb in every if verb.name not in system.without}
    if "spells" in system.acts_on:
        verbs.setdefault("cast", requests.cast_verb(verbs["attack"]))
    if "chase" in verbs:
        verbs["obstacle"] = courses.obstacle_verb(verbs["hazard"])
    verbs["effect"] = replace(verbs["effect"], stats=effects.adjustable(system))
    keys = {verb.key: verb.name for verb in every}  # A system's verb may take over a key.
    return {
        name: replace(
            verb,
            key=verb.key if keys.get(verb.key) == name else "",
            flags=(*verb.flags, *sheet_flags) if verb.sheet else verb.flags,
        )
        for name, verb in verbs.items()
    }
