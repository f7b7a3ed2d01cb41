import pytest

from gmscreen.rules.malevolence.vehicles import speeds

JEEP = "npc Jeep vehicle toughness=5 speed=90 maneuverability=2 occupants=2 price=8000\n"


@pytest.mark.parametrize(
    ("red", "speed", "maneuverability", "status"),
    [
        (4, 90, 2, "up"),
        (5, 45, -3, "up"),
        (9, 45, -3, "up"),
        (10, 0, -3, "out"),
        (99, 0, -3, "out"),
    ],
)
def test_red_chips_cripple_and_then_destroy(deal, red, speed, maneuverability, status):
    jeep = deal(f"{JEEP}damage Jeep {red - 1}\ndamage Jeep 1")["Jeep"]
    assert (jeep["stats"]["speed"], jeep["stats"]["maneuverability"]) == (speed, maneuverability)
    assert (jeep["tracks"]["red"], jeep["status"]) == (red, status)


@pytest.mark.parametrize(
    "made", ["vehicle Jeep toughness=2 manoeuvrability=1", "npc Jeep toughness=2 maneuver=1"]
)
def test_other_ways_to_make_one(deal, made):
    jeep = deal(f"{made}\nset Jeep red=2")["Jeep"]
    assert (jeep["stats"]["maneuverability"], jeep["side"]) == (-4, "neutral")


def test_speed_in_three_units(deal):
    assert speeds(deal().engine.board, 90) == "90 km/h, 25 m/s, 54 mph"


@pytest.mark.parametrize(("red", "cost"), [(1, 80), (4, 320), (5, 2000), (9, 2000)])
def test_repairs_are_priced_and_clear_everything(deal, red, cost):
    table = deal(f"{JEEP}damage Jeep {red}\nrepair Jeep")
    assert table.last["total"] == cost
    assert (table["Jeep"]["tracks"]["red"], table["Jeep"]["stats"]["speed"]) == (0, 90)


def test_a_wreck_is_past_repair_and_takes_no_passengers(deal):
    table = deal(f"{JEEP}pc Ann\nride Ann Jeep\ndestroy Jeep")
    assert "destroyed" in table.refusal("repair Jeep")
    assert "destroyed" in table.refusal("ride Ann Jeep")
    assert "Not riding anything" in table.refusal("dismount Ann")


def test_one_more_than_the_occupants_is_a_squeeze(deal):
    table = deal(f"{JEEP}pc Ann\npc Bo\nride party Jeep")
    assert "room for" not in table.last["text"]
    assert "a squeeze" in table.run("pc Cy\nride Cy Jeep").last["text"]
    assert "do not fit" in table.run("pc Eve\nride Eve Jeep").last["text"]


def test_a_complex_vehicle_wants_a_jockey(deal):
    table = deal("add helicopter\npc Ann killer\nride Ann Helicopter")
    assert "no Jockey" in table.last["text"]
    assert "no Jockey" not in table.run("pc Bo jockey\nride Bo Helicopter").last["text"]


@pytest.mark.parametrize(
    ("typed", "total"),
    [("Ann driving", 6), ("Ann drive", 6), ("Ann vehicle=Jeep", 6), ("Jeep", 6), ("Ann", 4)],
)
def test_maneuverability_goes_on_driving_tasks(deal, typed, total):
    assert deal(f"{JEEP}pc Ann\nride Ann Jeep\ntest {typed} vs=5 4").last["total"] == total


CHASE = f"{JEEP}pc Ann white=1\nnpc Thing\nride Ann Jeep\n"


@pytest.mark.parametrize(
    ("script", "total", "rung"),
    [
        ("chase Ann Thing\nchase 4 5", 6, "far"),
        ("chase Jeep Thing 3 5", 5, "near"),
        ("chase Ann Thing at=heels 2 5", 4, "caught"),
        ("chase Jeep Thing\nchase 2 5 white superior", 6, "far"),
        ("chase Jeep Thing 2 5 white superior", 6, "far"),
        ("chase Ann Thing\nchase 4 5 -2", 4, "heels"),
        ("chase Ann Thing\ndamage Jeep 5\nchase 7 5", 4, "heels"),
        ("chase Ann Thing\nchase 4 5 hold", 6, "near"),
    ],
)
def test_maneuverability_counts_on_the_ladder(deal, script, total, rung):
    table = deal(CHASE + script)
    assert (table.last["total"], table.rungs) == (total, {"Thing": rung})
    assert "not needed" not in table.last["text"]


def test_a_pursuing_player_gets_the_chips(deal):
    table = deal(f"{CHASE}chase Thing Ann\nchase 5 3 white")
    assert (table.rungs, table["Ann"]["tracks"]["white"]) == ({"Ann": "heels"}, 0)


def test_a_chase_round_needs_every_result(deal):
    table = deal(f"{CHASE}chase Ann Thing")
    assert "Ann and Thing" in table.refusal("chase")
    assert "Ann and Thing" in table.refusal("chase 5")
    assert table.run("chase at=far").rungs == {"Thing": "far"}
    assert table.run("chase end").rungs == {}
