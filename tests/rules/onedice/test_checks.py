import pytest

from tests.support.onedice import health, roll, warnings


@pytest.mark.parametrize(
    ("line", "total", "outcome"),
    [
        ("test Eve climb vs=6 @3", 6, "success"),
        ("test Eve climb vs=6 @2", 5, "failure"),
        ("test Eve strong vs=3 @1", 4, "success"),
        ("test Eve navigate vs=hard @6", 7, "failure"),
        ("test Eve strong climb vs=8 @4", 8, "success"),
        ("test Eve climbing vs=6 advantage @1", 6, "success"),
        ("set Eve items=climbing-kit\ntest Eve climb vs=6 @2", 6, "success"),
        ("set Eve lore-geology=2\ntest Eve lore geology vs=6 @3", 6, "success"),
        ("test Max science physics vs=6 @1", 6, "success"),
        ("test Eve quick vs=Max @3,3", 5, "draw"),
        ("test Eve strong vs=Max @2,3", 5, "success"),
        ("test Eve sneaky vs=Max against=science @4,2", 6, "failure"),
        ("test Max medicine vs=3 @1", 6, "failure"),
        ("test Max science @4", 9, None),
    ],
)
def test_a_check_is_a_die_plus_ability_and_skill(scene, line, total, outcome):
    assert roll(scene(line)) == (total, outcome)


def test_a_party_check_lists_who_passed(scene):
    assert "Passed: Max." in scene("test party clever vs=6 @4,3").last["text"]


@pytest.mark.parametrize(
    ("tier", "passes", "lost"),
    [("minor", 3, 2), ("moderate", 6, 5), ("major", 10, 10), ("deadly", 12, 15)],
)
def test_the_four_hazards(scene, tier, passes, lost):
    table = scene(f"set Eve health=20\nhazard Eve {tier} {passes}")
    assert health(table, "Eve") == 20
    assert health(table.run(f"hazard Eve {tier} {passes - 1} @5"), "Eve") == 20 - lost


def test_a_party_rolls_every_check_before_any_damage(scene):
    table = scene("hazard party moderate ability=strong @3,4,2")
    assert (health(table, "Eve"), health(table, "Max")) == (9, 1)


@pytest.mark.parametrize(
    ("rest", "left"),
    [
        ("@2,5", 3),
        ("@2,1", 2),
        ("@1", 1),
        ("vs=8 @3,5", 6),
        ("vs=8 @2", 1),
        ("vs=10 @5,3", 7),
        ("vs=10 @5,6", 9),
        ("vs=hard stunt=success @4", 5),
    ],
)
def test_the_three_levels_of_medicine(scene, rest, left):
    assert health(scene(f"damage Eve 8\ntreat Max Eve {rest}"), "Eve") == left


def test_a_doctors_bag_helps_the_roll_and_not_the_healing(scene):
    table = scene("set Max items=doctors-bag\ndamage Eve 8\ntreat Max Eve vs=8 @2,3")
    assert health(table, "Eve") == 4


def test_medicine_needs_training_even_with_a_stunt_point(scene):
    assert "untrained" in scene().refusal("treat Eve Max stunt=success")


def test_medicine_does_not_raise_the_dead(scene):
    assert "cannot help" in scene("add thug\ndamage Thug 9").refusal("treat Max Thug @6,6")


def test_one_try_a_day_even_if_it_fails(scene):
    table = scene("damage Eve 8\ntreat Max Eve @1\nrest party 12")
    assert "last day" in warnings(table, "treat Max Eve @1")[0]
    assert warnings(table.run("rest party 24"), "treat Max Eve @1") == []


def test_rest_heals_one_for_each_twelve_hours(scene):
    table = scene("damage Eve 5\nrest Eve 30")
    assert health(table, "Eve") == 6
    assert health(table.run("rest Eve 6"), "Eve") == 7
    assert health(table.run("rest Eve 240"), "Eve") == 9


def test_a_player_dies_at_the_end_of_the_third_full_round(scene):
    table = scene("init party 9 8\nnext\ndamage Max 7" + "\nnext all" * 7)
    assert (table.turn[0], table["Max"]["status"], health(table, "Max")) == (4, "dying", 0)
    assert table.run("next")["Max"]["status"] == "out"


def test_any_healing_saves_the_dying(scene):
    table = scene("next\ndamage Eve 9\nnext\nnext\ntreat Max Eve @2,1" + "\nnext" * 9)
    assert (table["Eve"]["status"], health(table, "Eve")) == ("up", 1)


def test_a_hazards_ability_may_follow_its_name(scene):
    assert roll(scene("hazard Eve moderate strong @3")) == (6, "success")


def test_the_untrained_are_told_who_has_medicine(scene):
    assert "Ask Max." in scene().refusal("treat Eve Max")


def test_treating_the_unhurt_brings_a_warning(scene):
    assert warnings(scene(), "treat Max Eve @4,4") == ["Eve is unhurt."]
