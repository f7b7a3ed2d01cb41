"""`python -m tests.tools.forecast_table`: rewrites the table in docs/forecast-table.md."""

import re
from contextlib import closing
from pathlib import Path

from gmscreen.engine.opener import Opener
from gmscreen.forecast.simulation import Simulation

PAGE = Path(__file__).parents[2] / "docs" / "forecast-table.md"
FIGHTS = 200
ENCOUNTERS = {
    1: ("2 goblin", "bugbear", "4 kobold", "3 goblin", "4 goblin", "ogre"),
    3: ("ogre", "owlbear", "5 orc", "8 goblin", "troll"),
    5: ("troll", "mage", "10 orc", "young green dragon", "3 wight", "2 troll"),
    8: ("medusa", "hydra", "young red dragon", "12 ghoul", "3 hill giant"),
    11: ("fire giant", "behir", "6 veteran", "3 vrock", "adult red dragon"),
    15: ("archmage", "purple worm", "8 minotaur", "adult red dragon", "3 fire giant", "lich"),
}
HEAD = """\
| Level | Foes | XP | Budget | Forecast | Party wins | Anyone down | Rounds |
|---:|---|---:|---|---|---:|---:|---:|
"""


def row(level, foes, fights=FIGHTS):
    with closing(Opener(seed=1).unsaved("d20")) as engine:
        for line in (*engine.system.forecast.building.party(engine.board, 4, level), f"add {foes}"):
            engine.run(line)
        found = Simulation(engine.board, engine.verbs, seed=1).run(fights)
    budget, tallies = found.budget, found.tactics.values()
    cells = (
        *(level, foes, f"{budget.xp * budget.multiplier:,.0f}", budget.word, found.word),
        " / ".join(f"{each.share(each.wins):.0%}" for each in tallies),
        " / ".join(f"{each.share(each.anyone_down):.0%}" for each in tallies),
        f"{max(each.mean_rounds for each in tallies):.1f}",
    )
    return f"| {' | '.join(map(str, cells))} |\n"


if __name__ == "__main__":
    rows = "".join(row(level, foes) for level, own in ENCOUNTERS.items() for foes in own)
    page = PAGE.read_text(encoding="utf-8")
    PAGE.write_text(re.sub(r"(?m)^\| Level .*\n(?:\|.*\n)*", HEAD + rows, page), encoding="utf-8")
