"""Harm and effects by hand, and putting a wrong blow right."""

import pytest

# Three log entries, so the next is number 4.
CAST = """
pc Ann strong=2 blades=1 weapon=sword health=10
npc Orc health=10 defence=6
npc "Orc 2" health=10 defence=3
"""


def health(table):
    return [table[name]["tracks"]["health"] for name in ("Orc", "Orc 2")]


@pytest.mark.parametrize(
    ("script", "left"),
    [
        ("damage Orc 3", [7, 10]),
        ("damage foes 2d6 @1,3", [6, 6]),
        ("damage Orc 2d6 7", [3, 10]),
        ("damage Orc d6 @1 +2", [7, 10]),
        ("damage Orc d6-3 @1", [10, 10]),
        ("damage Orc 99", [0, 10]),
        ("damage Orc 99\nheal Orc d6 @4", [4, 10]),
        ("damage Orc 3\nheal foes 99", [10, 10]),
        ("damage Orc 7\ndamage Orc 5\nundo", [3, 10]),
        ("damage Orc 3\ndamage foes 2\ngiveback 4", [8, 8]),
        ("damage Orc 7\ndamage Orc 5\ngiveback 5", [3, 10]),
        ("damage Orc 3\nheal Orc 2\ngiveback 4", [10, 10]),
        ("damage Orc 3\ngiveback 4\nundo\ngiveback 4", [10, 10]),
        ("damage Orc 2d6 @5,6\ndamage foes 1\nretarget 4 orc2", [10, 0]),
        ("damage Orc 3\nretarget 4 orc2\nretarget 5 Orc", [7, 10]),
        ("damage Orc 3\nretarget 4 orc2\nundo", [7, 10]),
    ],
)
def test_health(play, script, left):
    table = play(CAST + script)
    assert health(table) == left
    assert [table[name]["status"] == "up" for name in ("Orc", "Orc 2")] == [n > 0 for n in left]


def test_another_track(play):
    tracks = play(CAST + "damage Ann 2 track=stunt")["Ann"]["tracks"]
    assert (tracks["stunt"], tracks["health"]) == (4, 10)


@pytest.mark.parametrize("roll", ["@4", "7", "@2 +2", "@1"])
def test_a_moved_attack_is_the_attack_that_was_meant(play, roll):
    moved = play(CAST + f"attack Ann Orc {roll}\nnote later\nretarget 4 orc2")
    assert health(moved) == health(play(CAST + f"attack Ann orc2 {roll}")) != [10, 10]


def test_a_moved_blow_keeps_the_dice_that_the_program_rolled(play):
    table = play(CAST + "set foes health=900\ndamage Orc 30d20")
    assert health(table)[::-1] == health(table.run("retarget 5 orc2"))


def test_giving_back_stands_mooks_up(play):
    assert play("mooks 3 Rats\ndamage Rats 5\ngiveback 2")["Rats"]["count"] == 3


@pytest.mark.parametrize(
    ("script", "effects"),
    [
        ("effect Orc pr 2", {"prone": 2}),
        ("effect Orc p", {"p": None}),  # Several known effects start so.
        ("effect Orc On Fire d4 @3", {"On Fire": 3}),
        ("effect Orc hexed 5\neffect Orc HEXED 2", {"hexed": 2}),
        ("effect Orc prone\neffect Orc hexed\nclear foes pr", {"hexed": None}),
    ],
)
def test_effects(play, script, effects):
    assert play(CAST + script).effects("Orc") == effects


def test_stats_are_the_values_in_force(play):
    table = play(CAST + "effect Orc cover")
    assert table["Orc"]["stats"]["defence"] == 8
    assert table.run("clear Orc cover")["Orc"]["stats"]["defence"] == 6


@pytest.mark.parametrize(
    ("script", "line", "cause"),
    [
        ("", "damage Orc 2 3", "quotes"),
        ("", "damage Orc 1-4", "negative"),
        ("", "damage Orc d6 @7", "7"),
        ("", "damage Ann,Orc 1 track=stunt", "Orc has no Stunt"),
        ("", "effect Orc prone 0", "at least 1"),
        ("", "effect Orc prone -1", "round"),
        ("", "effect Orc prone until=noon", "start:WHO"),
        ("", "effect Orc prone until=end:Zed", "Zed"),
        ("", "clear Orc prone", "no prone"),
        ("", "giveback 9", "no entry 9"),
        ("", "giveback 1", "no blow"),
        ("", "retarget 1 Orc", "no blow"),
        ("hazard foes major 7 8 4 4", "retarget 4 Ann", "2 targets"),
        ("damage Orc 1\ngiveback 4", "retarget 4 Ann", "already"),
    ],
)
def test_refusals(play, script, line, cause):
    assert cause in play(CAST + script).refusal(line)
