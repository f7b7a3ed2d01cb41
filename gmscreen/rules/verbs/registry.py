"""The one list of verbs that a system plays with."""

from dataclasses import replace

from gmscreen.rules.core.system import System
from gmscreen.rules.core.verb import Option, Verb, among
from gmscreen.rules.verbs import (
    arrivals,
    asides,
    chases,
    clocks,
    fight,
    groups,
    rolls,
    roster,
    scene,
    wounds,
)

UNDO = Verb("undo", "Take back the last command", None, key="u", instant=True)
REDO = Verb("redo", "Bring it back, with the same dice", None, key="U", instant=True)
SHARED = (
    *fight.VERBS,
    *wounds.VERBS,
    *arrivals.VERBS,
    *groups.VERBS,
    *roster.VERBS,
    *chases.VERBS,
    *rolls.VERBS,
    *scene.VERBS,
    *clocks.VERBS,
    *asides.VERBS,
)


def verbs_of(system: System) -> dict[str, Verb]:
    switches = tuple(
        Option(name, rule.does, among("on", "off")) for name, rule in system.house_rules.items()
    )
    sheet_flags = [replace(flag, can_be_name=True) for flag in system.sheet_flags]
    every = (*SHARED, replace(asides.RULE, options=switches), UNDO, REDO, *system.verbs)
    verbs = {verb.name: verb for verb in every if verb.name not in system.without}
    keys = {verb.key: verb.name for verb in every}  # A system's verb may take over a key.
    return {
        name: replace(
            verb,
            key=verb.key if keys[verb.key] == name else "",
            flags=(*verb.flags, *sheet_flags) if verb.sheet else verb.flags,
        )
        for name, verb in verbs.items()
    }
