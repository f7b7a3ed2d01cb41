"""Bringing rows in, changing them by hand, and groups."""

import pytest


@pytest.mark.parametrize(
    ("line", "name", "expected"),
    [
        ("pc Ann", "Ann", {"side": "party", "status": "up", "count": 1, "initiative": None}),
        ("npc Orc", "Orc", {"side": "foe", "hidden": False}),
        ("npc Orc side=neutral init=-2", "Orc", {"side": "neutral", "initiative": -2}),
        ("pc Ann weapon=sword blades=2", "Ann", {"items": ["Sword"], "skills": {"blades": 2}}),
        ("add d3 ZOM @2 hidden", "Zombie 2", {"hidden": True}),
        ("add zombies name=Ned side=ally", "Ned", {"side": "ally"}),
        ("~add zombie", "Zombie", {"hidden": True}),
        ("mooks 5", "Mooks", {"count": 5, "tag": "m"}),
        ("mooks 2d6 Rats @3,4 hidden", "Rats", {"count": 7, "hidden": True}),
        ("npc Slow", "Slow", {"count": 1}),
    ],
)
def test_bringing_in(play, line, name, expected):
    who = play(line)[name]
    assert {key: who[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("health=0", {"status": "out"}),
        ("health=20", {"tracks": {"health": 20}}),
        ("max-health=3", {"tracks": {"health": 3}}),
        ("status=down side=ally init=4", {"status": "down", "side": "ally", "initiative": 4}),
        ("hidden", {"hidden": True}),
        ('items="Rope, Old key"', {"items": ["Rope", "Old key"]}),
    ],
)
def test_set(play, fields, expected):
    who = play(f"npc Orc health=9\nset Orc {fields}")["Orc"]
    assert {key: who[key] for key in expected} == expected


def test_a_lower_value_keeps_the_maximum(play):
    assert play("npc Orc health=9\nset Orc health=2\nheal Orc 99")["Orc"]["tracks"]["health"] == 9


def test_hide_and_reveal(play):
    table = play("pc Ann\nadd 2 zombie\nhide foes\nreveal zo2")
    assert [seat.name for seat in table.players_view.seats] == ["Ann", "Zombie 2"]


@pytest.mark.parametrize("who", ["Bo", "party"])
def test_whoever_is_away_is_left_out_of_the_party(play, who):
    table = play(f"pc Ann health=9\npc Bo health=9\naway Bo\ndamage party 2\nback {who}")
    table.run("damage party 1")
    assert [table[name]["tracks"]["health"] for name in ("Ann", "Bo")] == [6, 8]


@pytest.mark.parametrize(
    ("script", "counts"),
    [
        ("damage g2", {"Guards": 5}),
        ("damage g 2\nheal g 9", {"Guards": 7}),
        ("damage g 9\nreinforce g d6 @2", {"Guards": 2}),
        ("set g count=12", {"Guards": 12}),
        ("split g", {"Guards": 4, "Guards 2": 3}),
        ("split g 2 Flankers\nheal g,f 9", {"Guards": 5, "Flankers": 2}),
        ("split g 2 Flankers\ndamage f 1\nmerge g f", {"Guards": 6}),
    ],
)
def test_groups(play, script, counts):
    rows = play(f"mooks 7 Guards\n{script}").state["combatants"]
    assert {who["name"]: who["count"] for who in rows} == counts
    assert {who["status"] for who in rows} == {"up"}


def test_a_group_with_nobody_standing_is_out(play):
    guards = play("mooks 7 Guards\ndamage g 9")["Guards"]
    assert (guards["count"], guards["status"]) == (0, "out")


def test_splitting_and_merging_grant_no_turn(play):
    table = play("mooks 6 Guards init=9\npc Ann init=5\nnext\nnext\nsplit g 2 Flankers\nnext")
    assert table.turn == (2, "Guards")
    assert table.run("next\nmerge g f").turn == (2, "Ann")


def test_the_limit_is_a_thousand_combatants(play):
    table = play("mooks 5000 Horde\nadd 999 zombie")
    assert len(table.engine.game.combatants) == 1000
    for line in ("pc Ann", "add zombie", "split Horde"):
        assert "1,000 combatants" in table.refusal(line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("add 1001 zombie", "1,000 combatants"),
        ("add 0 zombie", "from 1"),
        ("add zombei", "Did you mean Zombie?"),
        ("mooks 0", "from 1"),
        ('npc ""', "1 to 200"),
        ("npc Elf helth=3", "Did you mean health?"),
        ("npc Elf strong=lots", "whole number"),
        ("npc Elf weapon=swrod", "Did you mean Sword?"),
        ("npc Elf side=enemy", "party, ally, foe or neutral"),
        ("set Ann", "FIELD=VALUE"),
        ("set Ann name=guards", "already"),
        ("set Ann init=3 count=2", "not a group"),
        ("back Ann", "Not away"),
        ("split Ann", "not a mook group"),
        ("split g 7", "some stay"),
        ("merge g g", "another group"),
    ],
)
def test_refusals(play, line, cause):
    assert cause in play("pc Ann\nmooks 7 Guards").refusal(line)
