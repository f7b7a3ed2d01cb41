import pytest

from tests.support.onedice import card, health, menu, warnings


@pytest.mark.parametrize(
    ("built", "numbers"),
    [
        ("", (3, 3, 9, 9, 30)),
        ("stronger strong=4", (7, 3, 21, 21, 30)),
        ("superstrong", (9, 3, 27, 27, 30)),
        ("quicker tough", (3, 6, 9, 21, 60)),
        ("superquick quick=1", (3, 7, 9, 21, 70)),
        ("powers=supertough-skin strong=1 quick=2", (1, 2, 3, 12, 20)),
        ("stronger superstrong", (6, 3, 18, 18, 30)),
        ("tough-skin supertough-skin", (3, 3, 9, 12, 30)),
    ],
)
def test_powers_change_scores_once_and_the_rest_follows(play, built, numbers):
    table = play(f"kaiju Moth {built}")
    stats = table["Moth"]["stats"]
    found = stats["strong"], stats["quick"], health(table, "Moth"), stats["defence"], stats["move"]
    assert found == numbers


def test_powers_add_to_skills(play):
    table = play("kaiju Moth deadshot mighty-punch throw=2")
    assert table["Moth"]["skills"] == {"throw": 5, "shooting": 3, "bruiser": 6}


def test_a_fourth_pick_is_allowed_with_a_warning(play):
    table = play()
    assert warnings(table, "kaiju Moth deadshot flight") == []
    assert "4 picks" in warnings(table, "set Moth powers=claws")[0]
    assert "Powers Deadshot, Flight, Claws/Teeth" in card(table, "Moth")


def test_printed_powers_are_not_applied_twice(play):
    table = play("add radzilla\nadd soar\nset Radzilla powers=tough-skin\nset Soar powers=deadshot")
    assert table["Radzilla"]["stats"]["defence"] == 12
    assert table["Soar"]["skills"] == {"bruiser": 2, "perception": 2, "throw": 5}


@pytest.mark.parametrize(
    ("built", "dice", "lost"),
    [
        ("claws bruiser=4", "@6", 1 + 3),
        ("ranged-attack shooting=5", "range=900 @6", 2 + 3),
        ("venom claws bruiser=4", "@6,2", 1 + 3 + 2),
        ("venom bruiser=4", "@6,2", 1 + 2),
    ],
)
def test_kaiju_fight_each_other_by_the_usual_rules(play, built, dice, lost):
    table = play(f"add radzilla\nkaiju Moth {built}\nattack Moth Radzilla {dice}")
    assert health(table, "Radzilla") == 15 - lost


@pytest.mark.parametrize("escape", ["struggle Radzilla", "spend Radzilla slip-free"])
def test_a_web_hampers_for_the_margin_in_rounds(play, escape):
    table = play("add radzilla stunt=1\nkaiju Moth web\nattack Moth Radzilla @4,2")
    assert table.effects("Radzilla") == {"webbed": 3}
    assert table.run("attack Radzilla Moth @1").last["total"] == 1 + 5 + 2 - 2
    assert table.run(escape).effects("Radzilla") == {}


def test_the_menu_offers_the_powers_not_yet_picked(play):
    table = play()
    assert len(menu(table, "kaiju Moth ")) == 15
    left = menu(table, "kaiju Moth web ")
    assert "web" not in left
    assert left["venom"].startswith("2 picks")
