import pytest


def hit_points(table, *names):
    return [table[name]["tracks"]["hp"] for name in names]


@pytest.mark.parametrize(
    "line",
    [
        "save Orc,Imp dex dc=15 damage=2d6 @12,12,6,3",
        "save foes Dexterity vs=15 damage=2d6 half 15 14 9",
        "save foes dex dc15 dmg=9 @12,12",
        "test foes dex save vs=medium damage=2d6 @12,12,6,3",
        "test foes dex-save vs=15 damage=2d6 half @12,12,6,3",
        "damage foes 2d6 save=dex dc=15 @12,12,6,3",
        "hazard foes minor vs=15 damage=2d6 @12,12,6,3",
    ],
)
def test_one_roll_of_damage_and_half_for_those_who_save(d20, line):
    table = d20(line)
    assert hit_points(table, "Orc", "Imp") == [36, 31]
    assert (table.last["total"], table.last["outcome"]) == (15, "success")


def test_a_save_may_negate(d20):
    table = d20("save foes dex dc=15 damage=9 negates 15 14")
    assert hit_points(table, "Orc", "Imp") == [40, 31]


def test_resistance_comes_after_the_save(d20):
    table = d20("set Orc resist=fire\nsave Orc dex fire dc=10 damage=11 @19")
    assert hit_points(table, "Orc") == [38]


def test_the_stunned_fail_whatever_they_roll(d20):
    table = d20("effect Orc stunned\nsave Orc dex dc=5 @20")
    assert table.last["outcome"] == "failure"
    assert table.run("save Orc wis dc=5 @20").last["outcome"] == "success"


def test_breath_is_a_save_for_each_target(d20):
    table = d20("add oven hound\nattack oven Ann,Imp cinder @10,10,3,3,3")
    assert hit_points(table, "Ann", "Imp") == [16, 31]


def test_a_failed_save_leaves_the_condition(d20):
    table = d20("hazard Ann,Imp fumes 11 12 @2,2")
    assert (table.effects("Ann"), table.effects("Imp")) == ({"poisoned": 2}, {})


def test_a_fall_has_no_save(d20):
    table = d20("hazard Ann fall damage=3d6 @1,2,3")
    assert (hit_points(table, "Ann"), table.effects("Ann")) == ([14], {"prone": None})


def test_an_obstacle_costs_a_rung(d20):
    assert d20("chase Ann Orc\nhazard Ann obstacle @2").rungs == {"Orc": "close"}


def test_speed_and_the_better_skill_count_in_a_chase(d20):
    table = d20('set Ann speed="40 ft."\nchase Ann Orc\nchase @10,14')
    assert (table.last["total"], table.rungs) == (15, {"Orc": "far"})


@pytest.mark.parametrize(
    ("line", "total", "outcome"),
    [
        ("test Ann perception vs=15 @10", 15, "success"),
        ("test Ann perc dc=hard @14", 19, "failure"),
        ("test Ann sleight of hand dc=12 @10", 12, "success"),
        ("test Ann strength dc=12 adv @2,9", 12, "success"),
        ("test Ann athletics vs=Orc @10,13", 13, "draw"),
        ("test Orc stealth vs=Ann against=perception @10,6", 10, "failure"),
        ("test Bo 24", 24, None),
        ("save Orc dex @10", 13, None),
    ],
)
def test_checks(d20, line, total, outcome):
    last = d20(line).last
    assert (last["total"], last["outcome"]) == (total, outcome)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("save Ann luck dc=10", "no ability called luck"),
        ("save Ann dex damage=2d6", "needs a DC"),
        ("save Ann dex vs=Orc", "against a number"),
        ("test Ann save", "Which save?"),
        ("damage Ann 5 dc=10", "Which save"),
        ("damage Ann 5 custard", "no damage type called custard"),
    ],
)
def test_refusals(d20, line, why):
    assert why in d20().refusal(line)


def test_a_save_with_a_dc_needs_no_ability(d20):
    table = d20("save Ann,Orc dc=13 damage=5 15 5")
    assert (table["Ann"]["tracks"]["hp"], table["Orc"]["tracks"]["hp"]) == (18, 35)


def test_a_group_is_plural(d20):
    assert d20("mooks 4 Rats\ntest Rats vs=5 9").last["text"].startswith("Rats pass the check.")


@pytest.mark.parametrize("line", ["test Orc stealth 17", "death Orc 12"])
def test_players_hear_none_of_a_foes_totals(d20, line):
    table = d20("set Orc hp=0 status=dying")
    before = table.players_view.log
    assert table.run(line).players_view.log == before
