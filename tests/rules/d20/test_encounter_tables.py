"""The tables of encounters by terrain, and rows that depend on the party's level."""

import pytest

from gmscreen.rules.core.table_lookup import listed_tables
from gmscreen.rules.d20.budget import rate

TERRAINS = (
    *("arctic", "coast", "desert", "forest", "grassland", "hills", "mountains", "swamp"),
    *("underground", "underwater", "town"),
)
BANDS = {"1-4": 2, "5-10": 7, "11-16": 13, "17-20": 18}  # and a level in the middle


@pytest.mark.parametrize(("band", "level"), BANDS.items())
def test_every_row_brings_in_a_fight_from_easy_to_deadly(play, band, level):
    table = play("\n".join(f"pc {name} level={level}" for name in ("Ann", "Bo", "Cy", "Di")), "d20")
    for terrain, face in ((terrain, face) for terrain in TERRAINS for face in range(1, 9)):
        table.run(f"roll {terrain}-{band} @{face}")
        foes = [who for who in table.engine.game.combatants.values() if who.kind != "pc"]
        budget = rate(table.engine.board, foes)
        assert budget, (terrain, face)
        least, *_, most = budget.thresholds.values()
        assert least <= budget.xp * budget.multiplier <= most, (terrain, face)
        table.run("undo")


@pytest.mark.parametrize(
    ("party", "met"),
    [
        ("", "Goblin 1"),
        ("pc Ann\npc Bo level=4", "Goblin 1"),
        ("pc Ann level=4\npc Bo level=5", "Young Green Dragon"),
        ("pc Ann level=16", "Adult Green Dragon"),
    ],
)
def test_a_terrain_goes_by_the_party_s_average_level(play, party, met):
    assert met in play(f"{party}\nroll forest @1,1", "d20").order


def test_a_party_outside_every_band_meets_the_nearest(play, home):
    (home / "packs").mkdir()
    rows = "[{text: Low., levels: 3-4}, {text: High., levels: 6-8}]"
    (home / "packs" / "t.yaml").write_text(f"tables: [{{name: Bog, rows: {rows}}}]")
    assert "High." in str(play("pc Ann level=12\nroll bog @1", "d20").last)


def test_they_stay_out_of_the_events_pane_until_watched(play):
    table = play("pc Ann level=7", "d20")
    assert not [id for id in listed_tables(table.engine.board) if id.startswith(TERRAINS)]
    assert "Hydra" in table.run("watch swamp chance=6/6\ntime 10m @1,1,1").order
