import pytest

from tests.support.onedice import health, points, warnings


@pytest.mark.parametrize(
    ("start", "dice", "rung"),
    [
        ("close", "@4,3", "range"),
        ("sight", "@4,3", "escaped"),
        ("sight", "@2,2", "sight"),
        ("close", "@2,3", "caught"),
        ("sight", "3 8", "range"),
        ("range", "hold @6,1", "range"),
    ],
)
def test_the_winner_moves_one_rung(scene, start, dice, rung):
    assert scene(f"add thug\nchase Eve Thug at={start}\nchase {dice}").rungs == {"Thug": rung}


def test_each_pursuer_meets_the_same_roll(scene):
    table = scene("add raptor\nmooks 4 Guards\nadd zombie\nchase Eve foes\nchase @4,4,3,4")
    assert table.rungs == {"Raptor": "close", "Guards": "range", "Zombie": "sight"}


@pytest.mark.parametrize(
    ("mount", "skills", "total"),
    [("jeep", "", 5), ("speedboat", "", 7), ("speedboat", "pilot=1", 8), ("horse", "ride=1", 7)],
)
def test_a_rider_rolls_the_mounts_quick_and_the_fitting_skill(scene, mount, skills, total):
    table = scene(f"add thug\nadd {mount} name=It\nset Eve climb=1 {skills}\nride party It")
    assert table.run("chase Max Thug\nchase @1,1").last["total"] == total


def test_a_wreck_puts_its_riders_on_foot(scene):
    table = scene("add thug\nadd jeep\nride Eve Jeep\ndamage Jeep 8\nchase Eve Thug\nchase @1,1")
    assert (table["Jeep"]["status"], table.last["total"]) == ("out", 3)


def test_only_the_huge_harm_a_vehicle_without_a_warning(scene):
    table = scene("add jeep health=40\nadd dragon")
    assert "Huge" in warnings(table, "attack Max Jeep @3")[0]
    assert warnings(table, "attack Dragon Jeep @1") == []
    assert health(table, "Jeep") == 40 - 5 - 13


def test_the_ladder_limits_who_can_attack(scene):
    table = scene("add thug\nchase Thug party at=range")
    assert warnings(table, "attack Max Thug @1") == []
    assert "hand to hand" in warnings(table, "attack Eve Thug @1")[0]
    assert "too far" in warnings(table.run("chase at=sight"), "attack Max Thug @1")[0]


def test_a_hazard_may_cost_a_rung_which_a_stunt_point_buys_back(scene):
    table = scene("add thug\nchase Eve Thug at=close\nhazard Eve major rung @1")
    assert (table.rungs, health(table, "Eve")) == ({"Thug": "caught"}, 9)
    table.run("spend Eve success")
    assert (table.rungs, points(table, "Eve")) == ({"Thug": "close"}, 5)


@pytest.mark.parametrize("dice", ["@1,6", "@3,3"])
def test_a_stunt_point_wins_a_round_that_was_not_won(scene, dice):
    table = scene(f"add thug\nchase Eve Thug\nchase {dice}\nspend Eve success")
    assert table.rungs == {"Thug": "sight"}


def test_a_pursuer_can_buy_the_round_too(scene):
    table = scene("add thug\nchase Thug Eve at=sight\nchase @6,1\nspend Eve success")
    assert table.rungs == {"Eve": "range"}


def test_only_the_latest_round_can_be_bought(scene):
    table = scene("add thug\nchase Eve Thug\nchase @1,6\nchase @6,1\nspend Eve success")
    assert table.rungs == {"Thug": "range"}


def test_a_dismissed_chase_is_not_brought_back(scene):
    table = scene("add thug\nchase Eve Thug\nchase @1,6\nchase end\nspend Eve success")
    assert table.rungs == {}


def test_a_passenger_is_as_far_away_as_the_driver(scene):
    table = scene("add jeep\nride party Jeep\nadd thug\nchase Eve Thug at=sight")
    assert "too far" in warnings(table, "attack Thug Max @1")[0]
    assert warnings(table, "attack Eve Max @1") == []


def test_the_log_says_whose_quick_a_rider_rolls(scene):
    table = scene("add jeep\nride Eve Jeep\nadd thug\nchase Eve Thug\nchase @1,1")
    assert "2 Jeep's Quick" in table.last["text"]


def test_riding_nothing_says_to_add_a_mount(scene):
    assert "Name a mount or vehicle that is here" in scene().refusal("ride Eve")
