"""The mook pane's lines, and what its keys cost."""

import pytest

from tests.support.screen import LARGE, SIZES, type_keys

FIGHT = """
pc Ann init=9 hp=40
pc Doc init=8 hp=40
mooks 7 Cultists init=12
mooks 4 Guards init=3
next
attack Cultists Ann,Doc @1,1
damage Cultists 2
damage Guards 3
"""


def targets(table):
    return [each["target"] for each in table.last["results"]]


@pytest.mark.parametrize("size", [*SIZES, LARGE])
def test_a_line_says_whom_it_is_on(play, size):
    lines = type_keys(play(FIGHT), "2", size).splitlines()
    assert any("Cultists" in it and "●●●●●○○" in it and "on Ann" in it for it in lines)
    assert any("Guards" in it and "wavering" in it for it in lines)


def test_zoomed_it_has_the_odds(play):
    text = type_keys(play(FIGHT), "20")
    assert "67% 3 on Ann  d6+4" in text
    assert "holds 67%" in text


def test_two_keys_strike_the_same_way_again(play):
    type_keys(table := play(FIGHT), "x\r")
    assert targets(table) == ["Ann", "Doc"]


def test_three_keys_attack_with_a_group_out_of_turn(play):
    type_keys(table := play(FIGHT + "next"), "2x\r")
    assert targets(table) == ["Ann", "Doc"]


@pytest.mark.parametrize(("key", "status"), [("R", "fled"), ("S", "surrendered")])
def test_one_key_takes_the_panes_row_out_of_the_fight(play, key, status):
    table = play(FIGHT + "next")
    text = type_keys(table, f"2\x1b2↓{key}")
    assert (table["Guards"]["status"], table["Cultists"]["status"]) == (status, "up")
    assert f"Guards {status}" in text


def test_one_key_rolls_morale(play):
    type_keys(table := play(FIGHT), "2↓M")
    assert "Guards" in table.last["text"]
    assert "Morale" in table.last["text"]


@pytest.mark.parametrize("pane", ["", "2"])
def test_minus_splits_a_group_though_a_character_is_selected(play, pane):
    type_keys(table := play("mooks 6 Guards\npc Ann"), f"{pane}-\r")
    assert table["Guards"]["count"] == 3


@pytest.mark.parametrize("key", "-+=")
def test_with_no_group_no_character_is_offered(play, key):
    text = type_keys(play("pc Ann"), f"2{key}")
    assert "needs WHO" in text
    assert "Ann is not" not in text
