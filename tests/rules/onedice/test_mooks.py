import pytest

from tests.support.onedice import health, roll


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("attack Eve Guards weapon=unarmed 6", 9),
        ("attack Eve Guards weapon=unarmed 7", 8),
        ("attack Eve Guards weapon=unarmed 8", 8),
        ("attack Eve Guards weapon=unarmed 9", 7),
        ("attack Eve Guards 10", 5),  # (4 + 3) / 2, rounded up
        ("rule mook-weapon-damage=off\nattack Eve Guards 10", 7),
        ("rule tie-hits=on\nattack Eve Guards weapon=unarmed 6", 8),
        ("attack Eve Guards stunt=ignore-defence @2", 6),
        ("attack Eve Guards 40", 0),
        ("hazard Guards moderate @1,5", 6),
        ("add gorgon\nattack Gorgon Guards @1", 8),
    ],
)
def test_one_mook_falls_for_every_two_of_margin(scene, line, left):
    table = scene(f"mooks 9 Guards\n{line}")
    assert table["Guards"]["count"] == left
    assert table["Guards"]["status"] == ("up" if left else "out")


@pytest.mark.parametrize(("standing", "total"), [(1, 8), (2, 9), (5, 10), (12, 14)])
def test_a_group_adds_one_for_every_two_standing(scene, standing, total):
    table = scene(f"mooks 12 Guards\ndamage Guards {12 - standing}\nattack Guards Eve @5")
    assert table.last["total"] == total
    assert health(table, "Eve") == 9 - max(0, total - 9)


def test_a_group_rolls_once_and_adds_no_weapon(scene):
    table = scene('mooks 4 Guards\nattack Guards Eve weapon="machine gun" @6')
    assert health(table, "Eve") == 7


def test_a_lone_mook_attacks_in_the_singular(scene):
    assert "Guard misses Eve." in scene("mooks 1 Guard\nattack Guard Eve @1").last["text"]


@pytest.mark.parametrize(
    ("grades", "stats"),
    [
        ("", (3, 3, 6, 20)),
        ("inept stoopid weak slow", (2, 2, 3, 10)),
        ("grade=dangerous,specialist tough fast", (4, 4, 9, 30)),
    ],
)
def test_grades(play, grades, stats):
    found = play(f"mooks 3 Guards {grades}")["Guards"]["stats"]
    assert (found["combat"], found["else"], found["defence"], found["move"]) == stats


def test_only_mooks_have_grades(play):
    assert "not a group" in play().refusal("npc Bob tough")


def test_everything_else_serves_for_initiative_and_checks(play):
    table = play("mooks 3 Guards specialist\ninit Guards @2\ntest Guards perception vs=8 @4")
    assert table["Guards"]["initiative"] == 6
    assert roll(table) == (8, "success")


def test_a_group_rolls_in_the_plural(scene):
    table = scene("mooks 3 Guards\ntest Guards vs=6 @6")
    assert "Guards pass the roll." in table.last["text"]
    assert "Guards catch Eve" in table.run("flee Eve Guards chase @1,6").last["text"]
