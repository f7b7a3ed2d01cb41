"""One trigger means the same, whichever system is played."""

import pytest

from tests.support.packs import write

TRAITS = """
traits:
  - {name: Wet, triggers: {at: damaged, gives: immunity, type: fire}}
  - {name: Fiery, triggers: {at: damage, adds: 2, type: fire}}
  - {name: Undying, triggers: {at: falling, stays-at: 1}}
  - {name: Ghostly, triggers: {at: attacked, gives: failure}}
  - {name: Wary, triggers: {at: struck, adds: {defence: 2}}}
  - {name: Tough, triggers: {at: damaged, takes: damage - 1}}
"""


@pytest.fixture
def game(play):
    def start(system, script):
        write("traits.yaml", f"system: {system}{TRAITS}")
        return play(script.replace("; ", "\n"), system)

    return start


@pytest.mark.parametrize("system", ["onedice", "hypersleep", "plain"])
def test_typed_damage_meets_a_trait(game, system):
    table = game(system, "npc Eel traits=wet" + (" hp=9" if system == "plain" else ""))
    whole = table["Eel"]["tracks"]
    assert table.run("damage Eel 2 fire")["Eel"]["tracks"] == whole
    assert table.run("damage Eel 2 acid")["Eel"]["tracks"] != whole


@pytest.mark.parametrize(
    ("system", "sheet", "attack"),
    [
        ("onedice", "health=30", "weapon=sword @6"),
        ("plain", "hp=30", "3"),
        ("cairn", "hp=30", "damage=3"),
        ("hypersleep", "", "weapon=axe @6"),
        ("malevolence", "", "hit damage=3"),
    ],
)
def test_an_immunity_stops_only_the_dice_of_its_type(game, system, sheet, attack):
    def left(mine, theirs):
        table = game(system, f"pc Ann {mine}; npc Eel {sheet} {theirs}; attack Ann Eel {attack}")
        return table["Eel"]["tracks"]

    assert left("traits=fiery", "traits=wet") == left("", "") != left("traits=fiery", "")


@pytest.mark.parametrize(
    ("system", "sheet", "harm"),
    [("turps", "", "3"), ("cairn", "hp=2 str=10", "5 @20"), ("cairn", "hp=2 str=10", "50")],
)
def test_a_fall_can_be_refused(game, system, sheet, harm):
    assert game(system, f"npc Orc {sheet}; damage Orc {harm}")["Orc"]["status"] == "out"
    table = game(system, f"npc Orc {sheet} traits=undying; damage Orc {harm}")
    assert table["Orc"]["status"] == "up"


def test_armour_does_not_stop_fatigue(game):
    table = game("cairn", "pc Ann traits=tough; effect Ann deprived; time 1day; react Ann deprived")
    assert table["Ann"]["tracks"]["fatigue"] == 1


def test_an_edge_that_the_game_lacks_is_left_to_the_gm(game):
    table = game("cairn", "pc Ann; npc Orc hp=9; effect Ann dazed attacks=disadvantage")
    assert "yours to apply" in table.run("attack Ann Orc damage=d6").last["text"]


def test_each_typed_blow_is_its_own(game):
    table = game("plain", "pc Ann; npc Orc hp=40; attack Ann Orc 4; attack Ann Orc 7")
    assert table["Orc"]["tracks"]["hp"] == 29


def test_a_parry_that_falls_short_still_takes_from_the_margin(game):
    def left(traits):
        script = f"pc Ann; npc Eel health=30 defence=3 {traits}; attack Ann Eel weapon=sword @6"
        return game("onedice", script)["Eel"]["tracks"]["health"]

    assert left("traits=wary") == left("") + 2


@pytest.mark.parametrize("targets", ["Eel,Orc", "Orc,Eel"])
def test_one_target_who_cannot_be_hit_does_not_decide_for_another(game, targets):
    cast = "pc Ann; npc Eel; npc Orc traits=ghostly"
    table = game("hypersleep", f"{cast}; attack Ann {targets} weapon=axe @6,6")
    assert [table[name]["tracks"]["life"] for name in ("Eel", "Orc")] == [8, 10]
