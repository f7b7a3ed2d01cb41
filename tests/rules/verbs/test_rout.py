"""Fleeing and surrendering."""

import pytest

from gmscreen.rules.views.lines import plain
from gmscreen.rules.views.tracker import remarks
from gmscreen.ui.situation import is_won
from tests.support.systems import EVERY

WAYS = [("rout", "fled"), ("surrender", "surrendered")]


@pytest.mark.parametrize("system", EVERY)
@pytest.mark.parametrize(("verb", "status"), WAYS)
def test_they_take_no_more_part_until_set_up(play, system, verb, status):
    table = play(f"pc Ann init=9\nnpc Thug init=5\nnext\n{verb} Thug\nnext all", system)
    board = table.engine.board
    round = 1 if system in ("my-two-dice", "my-clocks") else 2  # A spotlight has no rounds.
    assert (table["Thug"]["status"], table.turn) == (status, (round, "Ann"))
    assert status in plain(remarks(board, board.order()[1]))
    assert is_won(board.game)
    assert table.refusal(f"{verb} Thug")
    assert table.run("set Thug status=up")["Thug"]["status"] == "up"
    assert table.run("undo\nundo\nundo")["Thug"]["status"] == "up"


@pytest.mark.parametrize(("verb", "status"), WAYS)
def test_the_players_see_it(play, verb, status):
    assert play(f"npc Thug\n{verb} Thug").players_view.seats[0].state == status


def test_they_let_go(play):
    table = play("pc Ann\nnpc Thug\neffect Ann held")
    ann, thug = table.engine.game.combatants.values()
    ann.effects[0].source = thug.id
    assert table.run("rout Thug").effects("Ann") == {}


def test_they_are_worth_experience(play):
    assert play("pc Ann\nnpc Thug xp=10\nrout Thug\nend")["Ann"]["tracks"]["xp"] == 10


def test_a_whole_group_is_worth_experience(play):
    table = play("pc Ann\nmooks 4 Thugs xp=10\ndamage Thugs 1\nsurrender Thugs\nend")
    assert table["Ann"]["tracks"]["xp"] == 40


@pytest.mark.parametrize("system", [id for id in EVERY if id != "my-step"])  # One wound fells.
@pytest.mark.parametrize("foe", ["npc Thugs", "mooks 4 Thugs"])
def test_neither_harm_nor_healing_brings_them_back(play, system, foe):
    sheet = (
        {"d20": "hp=9", "cairn": "hp=5", "plain": "hp=5"}.get(system, "")
        if foe.startswith("npc")
        else ""
    )
    table = play(f"{foe} {sheet}\nsurrender Thugs", system)
    for line in ("damage Thugs 1", "heal Thugs 1", "set Thugs init=3"):
        assert table.run(line)["Thugs"]["status"] == "surrendered"


def test_a_captive_can_still_be_killed(play):
    assert play("npc Thug health=3\nsurrender Thug\ndamage Thug 3")["Thug"]["status"] == "out"
