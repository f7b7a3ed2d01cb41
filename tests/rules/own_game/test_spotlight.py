"""Play with no rounds."""

import pytest

from gmscreen.engine.log import whole_log
from gmscreen.players.recap import recap

GAME = """
title: Own
sheet:
  hp: {track: down, start: 20}
  actions: {track: down, start: 2, refill: turn, at-limit: nothing}
  moves: {track: down, start: 2, refill: round, at-limit: nothing}
conditions: {stunned: {helpless: yes}}
turns: spotlight
attack: {damage: 1}
"""
CAST = "npc Orc\npc Ann\npc Bo\n"


def holders(table, times):
    return [table.run("next").turn[1] for _ in range(times)]


def test_it_goes_to_whoever_has_waited_longest_and_the_order_stays(own):
    table = own(GAME, CAST + "next")
    assert table.last["text"] == "The action begins. Ann has the spotlight."
    table.run("turn Orc\nturn Ann\nturn Ann")
    assert table.last["text"] == "Ann has the spotlight."
    assert holders(table, 4) == ["Bo", "Orc", "Ann", "Bo"]
    assert table.order == ["Ann", "Bo", "Orc"]
    assert (table.state["round"], table.state["time"]) == (1, 0)
    assert table.run("end").last["text"] == "The fight ends. Still standing: Orc."


def test_turn_starts_the_action_with_anyone(own):
    assert own(GAME, CAST + "turn Orc").last["text"] == "The action begins. Orc has the spotlight."


def test_a_newcomer_has_waited_longest_and_the_fallen_are_passed_over(own):
    table = own(GAME, CAST + "next\nnext\nnext\npc Cy\ndamage Bo 20")
    assert holders(table, 3) == ["Cy", "Ann", "Orc"]
    assert table.refusal("turn Bo") == "Bo is out, so cannot take a turn."
    assert table.run("remove Orc").turn[1] == "Cy"


def test_turns_and_rounds_are_each_ones_own_spotlights(own):
    table = own(GAME, CAST + "next\nset Ann actions=0 moves=0\neffect Ann slow 2")
    table.run("effect Bo dazed until=round\nturn Orc")
    assert table["Ann"]["tracks"] == {"hp": 20, "actions": 0, "moves": 2}
    table.run("turn Ann\nturn Orc\nturn Orc")
    assert table["Ann"]["tracks"]["actions"] == 2
    assert (table.effects("Ann"), table.effects("Bo")) == ({"slow": 1}, {"dazed": None})
    table.run("turn Ann\nturn Bo\nturn Orc")
    assert (table.effects("Ann"), table.effects("Bo")) == ({}, {})


def test_someone_stunned_loses_one_spotlight(own):
    table = own(GAME, CAST + "next\neffect Bo stunned 1")
    assert holders(table, 3) == ["Orc", "Ann", "Bo"]


def test_a_hazard_that_lasts_is_counted_in_the_spotlights_of_those_in_it(own):
    table = own(GAME, CAST + "turn Orc\nhazard Ann Fire damage=1 lasts=2\nturn Ann\nturn Orc")
    assert (table["Ann"]["tracks"]["hp"], table.state["hazards"][0]["rounds"]) == (18, 1)
    table.run("turn Ann\nturn Orc\nturn Ann")
    assert (table["Ann"]["tracks"]["hp"], table.state["hazards"]) == (17, [])


def test_a_hidden_row_is_not_in_the_line(own):
    table = own(GAME, "npc Spy hidden\n" + CAST)
    assert holders(table, 4) == ["Ann", "Bo", "Orc", "Ann"]
    before = table.players_view
    assert (before.up, before.next, before.spotlight) == ("Ann", "Bo", True)
    assert table.run("turn Spy").players_view == before
    assert table.run("next").players_view.up == "Bo"


def test_a_secret_fall_shows_when_the_spotlight_would_have_come(own):
    table = own(GAME, CAST + "next\nnext\n~damage Orc 20")
    assert (table.players_view.next, table.players_view.seats[2].state) == ("Orc", "unhurt")
    assert table.run("next").players_view.seats[2].state == "out"


@pytest.mark.parametrize("line", ["wait", "init Ann 3", "earlier Bo", "later Ann"])
def test_there_is_no_order_to_change(own, line):
    assert "no order of turns" in own(GAME, CAST + "next").refusal(line)


def test_clocks_fill_unless_the_game_says_otherwise(own):
    assert own(GAME, "clock Vault 4").last["text"] == "Vault: 0 of 4."


def test_a_countdown_says_what_moves_it(own):
    table = own(GAME + "clocks: count-down", CAST + "clock Bomb 2")
    assert "time and tick move it" in table.last["text"]
    holders(table, 7)
    assert table.clocks == {"Bomb": 2}


def test_the_log_and_the_recap_speak_of_no_round(own):
    table = own(GAME, CAST + "next\neffect Orc slow 2\neffect Bo dazed until=round")
    log = whole_log(table.run("damage Orc 20\nend").engine.save)
    told = recap("Own", log, for_players=False, brief=False)
    assert "slow for 2 turns" in told
    assert "**Outcome.** The fight ends." in told
    assert "round" not in (told + recap("Own", log, for_players=True, brief=True)).lower()
