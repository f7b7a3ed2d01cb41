"""A small, plain system for d20 games."""

from gmscreen.dice.check import Pool
from gmscreen.rules.core.system import System
from gmscreen.rules.d20 import sheet
from gmscreen.rules.d20.content import Affliction, Danger, Numbers

SYSTEM = System(
    id="d20",
    title="d20",
    stats=sheet.STATS,
    tracks=("hp", "temp"),
    capped=("hp",),
    labels={"damage": ()},
    aliases=sheet.ALIASES,
    set_field=sheet.set_field,
    settle=sheet.settle,
    initiative=lambda _, who: Pool("d20").plus(who.stats.get("init-bonus", 0), "bonus"),
    chase_pool=lambda _board, _who: Pool("d20"),
    verbs=(),
    sections={"effects": Affliction, "hazards": Danger},
    numbers=Numbers,
    columns=(),
    card=lambda _board, _who: [],
    group_lines=lambda _board, _who: [],
    panes={},
)
