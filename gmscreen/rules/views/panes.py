"""Panes 2 to 5, and the keys that belong to each."""

from gmscreen.rules.core.contract import Pane, Rules
from gmscreen.rules.views import chases, events, hazards, mooks

PANE_KEYS = {2: mooks.KEYS, 3: chases.KEYS, 4: hazards.KEYS, 5: events.KEYS}


def panes_of(system: Rules) -> dict[int, Pane]:
    shared = {
        2: Pane("Mooks", mooks.mooks),
        3: Pane("Chase", chases.chases),
        4: Pane(system.hazards.title, hazards.hazard_view),
        5: Pane("Events", events.events),
    }
    return dict(sorted((shared | dict(system.display.panes)).items()))
