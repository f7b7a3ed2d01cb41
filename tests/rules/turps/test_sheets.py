import pytest

from gmscreen.narration.sentences import warnings_of


def stats(table, name):
    return [table[name]["stats"][stat] for stat in ("brains", "muscle", "moves", "mojo")]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("", [3, 3, 3, 3]),
        ("mojo=5", [3, 2, 2, 5]),
        ("brains=1 muscle=1", [1, 1, 5, 5]),
        ("freak=corpse", [4, 3, 2, 3]),
    ],
)
def test_points_not_placed_are_shared_out(turps, fields, expected):
    table = turps(f"pc Bo {fields}")
    assert (stats(table, "Bo"), table["Bo"]["tracks"]) == (expected, {"luck": 20})
    assert table.last["text"] == "Bo joins."


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ("brains=5 muscle=5 moves=2 mojo=1", "13 stat points"),
        ("brains=6", "above 5"),
        ("jump=muscle brawl=muscle", "one Muscle skill"),
        ("freak=gargoyle", "new Freak type"),
        ("freak=sensitive", "read-aura=mojo"),
        ("health=10", "no health, so it is left out"),
    ],
)
def test_an_unusual_agent_stands_with_a_word(turps, fields, warning):
    assert warning in turps(f"pc Bo {fields}").last["text"]


@pytest.mark.parametrize(
    ("fields", "word"),
    [
        ("mucsle=3", "muscle"),
        ("moves=0", "from 1"),
        ("skills=knitting", "Which stat"),
        ("jump=legs", "legs"),
        ("freak=firestater", "firestarter"),
        ("moves=3 freak=corpse", "Moves 2 at most"),
    ],
)
def test_refusals(turps, fields, word):
    assert word in turps().refusal(f"pc Bo {fields}")


def test_a_name_or_note_that_spells_a_stat_is_no_skill(turps):
    assert turps("add goon name=Muscle notes=brains")["Muscle"]["skills"] == {}


def test_highest_moves_first_pcs_on_a_tie_and_the_corpse_last(turps):
    table = turps("pc Rot freak=corpse\nnpc Slow moves=1\nnpc Even moves=3\npc Bo\nnext")
    assert table.order == ["Bo", "Even", "Slow", "Rot"]
    assert table.run("init Rot 20\ninit Slow 9").order == ["Slow", "Bo", "Even", "Rot"]
    assert table.run("set Rot freak=no").order[0] == "Rot"


def test_a_corpse_raises_moves_to_three_and_no_further(turps):
    table = turps('pc Rot freak="Reanimated Corpse" luck=90\nspend Rot raise=moves')
    assert table["Rot"]["stats"]["moves"] == 3
    assert "above 3" in table.refusal("spend Rot raise=moves")
    assert table.run("set Rot moves=4")["Rot"]["stats"]["moves"] == 4


@pytest.mark.parametrize("passing", ["hours {}", "hazard Fin drying hours={}"])
def test_a_fish_thing_dries_out_after_eight_hours(turps, passing):
    table = turps("pc Fin brains=2 muscle=5 moves=4 mojo=1 freak=fish-thing swim=muscle\npc Bo")
    assert stats(table.run(passing.format(8)), "Fin") == [2, 5, 4, 1]
    assert stats(table.run(passing.format(2)), "Fin") == [1, 3, 2, 1]
    assert table.run("test Fin swim @2,2,2,2,2,2,2,2").last["total"] == 12
    assert stats(table, "Bo") == [3, 3, 3, 3]
    assert stats(table.run("soak"), "Fin") == [2, 5, 4, 1]


@pytest.mark.parametrize(
    ("freak", "roll", "reminded"),
    [
        ("firestarter", "mojo vs=15 5!", True),
        ("firestarter", "mojo vs=15 5", False),
        ("firestarter", "moves vs=15 5!", False),
        ("mentalist", "read thoughts vs=5 9", True),
        ("mentalist", "bluff vs=5 9", False),
    ],
)
def test_a_roll_brings_up_its_drawback(turps, freak, roll, reminded):
    table = turps(f"pc Bo freak={freak}")
    assert bool(warnings_of(table.engine.run(f"test Bo {roll}"))) == reminded
