"""A chase in which each runner has their own moves."""

import pytest

from gmscreen.rules.views.chases import chases
from gmscreen.rules.views.lines import plain
from tests.support.forms import choose, labels
from tests.support.screen import type_keys
from tests.support.shared_game import in_a_loop, shared

GAME = """
sheet: {hp: {track: down, start: 9}, mov: 8, con: 50}
conditions: {swift: {modifiers: {mov: 1}}, winded: {modifiers: {mov: -1}}, held: {helpless: yes}}
checks: {check: {roll: d100, under: ability}}
chase: {rungs: [One, Two, Three, Four, Five], %s}
"""
MOVES = "moves: 1 + mov - slowest.mov"
SPEED = f"{MOVES}, start: {{check: check, with: con, success: swift, failure: winded}}"
MORE = """
hazards: [{name: Fence, ability: con, damage: 2, rung: yes}]
creatures: [{name: Car, kind: vehicle, stats: {mov: 12}}]
"""
CAST = "pc Ann mov=6\npc Bo mov=9\nnpc Wolf mov=9\n"


@pytest.fixture
def running(own):
    return lambda script, keys=MOVES: own(GAME % keys, CAST + script, MORE)


def gaps(table):
    return [it["rung"] for chase in table.state["chases"] for it in chase["pursuers"]]


def pane(table):
    return [" ".join(plain(row.lines[0]).split()) for row in chases(table.engine.board, None).rows]


def test_each_gap_changes_by_the_difference_in_moves(running):
    table = running("chase party Wolf at=five")
    ann, on_ann, bo, on_bo = pane(table)
    assert (ann, bo) == ("Ann 1 move ▶", "Bo 4 moves ▶")
    assert on_ann.endswith("gains 3") and on_bo.endswith("keeps up")
    assert gaps(table.run("chase")) == ["two", "five"]
    assert "Moves: Ann 1, Bo 4 and Wolf 4." in table.last["text"]
    assert gaps(table.run("undo")) == ["five", "five"]


def test_a_pursuer_stops_at_a_catch_with_moves_left(running):
    table = running("chase party Wolf at=one")
    assert pane(table)[1].endswith("catches") and pane(table)[3].endswith("drops back 2")
    assert gaps(table.run("chase")) == ["caught", "three"]
    assert "Wolf has 2 moves left." in table.last["text"]
    assert pane(table)[1].endswith("caught, 2 moves left")
    assert gaps(table.run("chase")) == ["caught", "escaped"]


def test_a_pursuer_runs_on_once_the_catch_has_fallen(running):
    table = running("chase party Wolf at=one\nchase\ndamage Ann 20\nset Wolf mov=10\nchase")
    assert gaps(table) == ["caught", "two"]


def test_the_helpless_do_not_move(running):
    assert gaps(running("chase Bo Wolf\neffect Bo held\nchase")) == ["two"]


def test_someone_faster_may_be_away_at_once(running):
    table = running(
        "set Bo mov=10\nchase party Wolf at=five", f"{MOVES}, escapes: mov > target.mov"
    )
    table.run("chase Bo Wolf at=one")
    assert pane(table)[3].endswith("is lost")
    assert gaps(table.run("chase")) == ["two", "escaped"]


def test_moves_may_be_rolled(running):
    table = running("chase Ann Wolf at=two", "moves: d4")
    assert pane(table)[1].endswith("catches 19%")  # 3 of 16 are two or more apart.
    assert gaps(table.run("chase Wolf:1 Ann:3")) == ["four"]


def test_the_odds_allow_for_stopping_at_someone_nearer(running):
    table = running("chase party Wolf at=two\nchase Ann Wolf at=one", "moves: d4")
    assert pane(table)[3].endswith("catches 13%")  # In 8 of 64, Ann is no nearer than Bo.


def test_a_failed_obstacle_comes_off_the_next_moves(running):
    table = running("chase Ann Wolf at=five\nhazard Wolf Fence 99", f"{MOVES}, stumble: 5")
    assert table["Wolf"]["tracks"]["hp"] == 7 and "Wolf loses 5 moves." in table.last["text"]
    table.run("chase Ann Wolf at=three\nchase")
    assert gaps(table) == ["four"] and "Wolf 0 (4 lost)" in table.last["text"]
    assert gaps(table.run("chase")) == ["two"]


def test_lost_moves_are_forgotten_with_the_chase(running):
    table = running("chase Bo Wolf\nhazard Bo Fence 99\nchase end\nchase Bo Wolf\nchase")
    assert gaps(table) == ["three"]


def test_the_start_is_rolled_once_for_each_and_lasts_for_the_chase(running):
    table = running("effect Bo swift\nchase party Wolf 99 1 1", SPEED)
    assert gaps(table) == ["three", "three"]  # The totals were not for a round.
    assert [list(table.effects(it)) for it in ("Ann", "Wolf")] == [["winded"], ["swift"]]
    assert pane(table)[1].startswith("Wolf 6 moves")
    table.run("npc Dog\nchase Dog join 99")
    assert list(table.effects("Dog")) == ["winded"] and list(table.effects("Ann")) == ["winded"]
    table.run("remove Wolf\nremove Dog")
    assert not table.effects("Ann") and list(table.effects("Bo")) == ["swift"]


def test_a_players_start_waits_for_their_total_until_the_chase_ends(running):
    table = running("", SPEED)
    type_keys(table, ":chase party Wolf\r99\r")
    assert list(table.effects("Ann")) == ["winded"] and len(table.engine.game.queue) == 1
    assert not table.run("chase end").engine.game.queue


def test_those_in_a_vehicle_go_together_at_its_speed_and_their_drivers_roll(running):
    table = running("add Car\nride party Car driver=Ann\nchase party Wolf at=one 99 1", SPEED)
    assert not table.effects("Bo")
    assert gaps(table.run("chase")) == ["two"] and "Car 2 and Wolf 1" in table.last["text"]


def test_nobody_holds_the_range(running):
    assert "nobody wins a round" in running("chase Ann Wolf").refusal("chase hold")


@in_a_loop
async def test_a_phone_is_asked_only_for_moves_that_have_dice(running):
    table = running("chase party Wolf", "moves: 'if(mov > 6, d4, 1)'")
    async with shared(table) as game:
        ann, bo = await game.open("Ann"), await game.open("Bo")
        assert labels(ann, "owed") == []
        await choose(bo, "Chase roll", your_total=3)
        await game.keys("\r")
        assert "Moves: Ann 1, Bo 3" in table.last["text"]


def test_players_see_the_gaps_and_not_a_foes_moves(running):
    view = running("chase party Wolf at=one\nchase").players_view
    assert [it.rungs["caught"] for it in view.chases] == [["Wolf"], []]
    assert "moves" not in view.model_dump_json().lower()
