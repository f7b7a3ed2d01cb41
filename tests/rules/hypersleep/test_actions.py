"""The sheet, the action roll, sanity checks and the turn."""

import pytest

from gmscreen.rules.hypersleep.turns import steps_left


def test_everyone_wakes_in_the_chamber_with_ten_and_ten(ship):
    table = ship("npc Intruder")
    for name in ("Ann", "Intruder"):
        assert table[name]["tracks"] == {"life": 10, "sanity": 10}
        assert table[name]["place"] == "Hypersleep Chamber"


@pytest.mark.parametrize(
    ("roll", "total", "outcome", "sanity"),
    [
        ("@1,1", 1, "failure", 9),
        ("@1,2", 1, "failure", 9),
        ("@1,3", 1, "failure", 10),
        ("1 2", 1, "failure", 9),
        ("@2", 2, "failure", 10),
        ("@3", 3, "failure", 10),
        ("@4", 4, "success", 10),
        ("@5", 5, "success", 10),
        ("@6", 6, "triumph", 10),
        ("@3 +1", 4, "success", 10),
        ("advantage @1,4", 4, "success", 10),
        ("advantage @1,1,2", 1, "failure", 9),
        ("adv @2,6", 6, "triumph", 10),
        ("disadvantage @6,3", 3, "failure", 10),
        ("dis @6,1,1", 1, "failure", 9),
        ("advantage disadvantage @5", 5, "success", 10),
        ("vs=5 @4", 4, "failure", 10),
        ("vs=Bo @3,2", 3, "success", 10),
        ("vs=Bo @5,5", 5, "draw", 10),
        ("sanity @2", 2, "failure", 9),
    ],
)
def test_action_roll(ship, roll, total, outcome, sanity):
    table = ship(f"test Ann {roll}")
    assert (table.last["total"], table.last["outcome"]) == (total, outcome)
    assert table["Ann"]["tracks"]["sanity"] == sanity
    assert "not needed" not in table.last["text"]


@pytest.mark.parametrize(
    ("edge", "odds"), [("", "failure 50%"), ("advantage", "failure 25%"), ("dis", "failure 75%")]
)
def test_the_preview_gives_the_odds(ship, edge, odds):
    assert odds in ship().engine.preview(f"test Ann {edge}").odds


@pytest.mark.parametrize(
    ("script", "kept"),
    [
        ("test Ann medicine", 5),
        ('test Ann "pick the lock"', 5),
        ("test Ann medicine advantage", 5),
        ("test Ann navigation", 2),
        ("test Ann blocking", 2),
        ("test Ann medicine plain", 2),
        ("effect Ann disorientated 3\ntest Ann medicine", 2),
    ],
)
def test_hidden_expertise_gives_advantage(ship, script, kept):
    assert ship(f"set Ann role=zeus\n{script} @2,5").last["total"] == kept


def test_disorientation_keeps_the_lower_die(ship):
    assert ship("effect Ann disorientated 3\ntest Ann @6,2").last["total"] == 2


def test_several_act_before_any_sanity_check(ship):
    table = ship("test party @1,6,2")
    assert [table[name]["tracks"]["sanity"] for name in ("Ann", "Bo")] == [9, 10]
    assert "Bo triumphs" in table.last["text"]


def test_a_sanity_check_fails_on_one_or_two(ship):
    table = ship("sanity party @2,3")
    assert [table[name]["tracks"]["sanity"] for name in ("Ann", "Bo")] == [9, 10]


@pytest.mark.parametrize("track", ["life", "sanity", "health"])
def test_zero_in_either_track_is_out(ship, track):
    table = ship(f"damage Ann 9 track={track}")
    assert table["Ann"]["status"] == "up"
    assert table.run(f"damage Ann 4 track={track}\nnext")["Ann"]["status"] == "out"
    assert table.turn == (1, "Bo")


def test_healing_stops_at_ten_unless_the_house_rule_is_off(ship):
    table = ship("damage Ann 2\nheal Ann 5")
    assert table["Ann"]["tracks"]["life"] == 10
    assert table.run("rule cap-healing=off\nheal Ann 5")["Ann"]["tracks"]["life"] == 15


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_turns_go_by_seat_and_a_newcomer_sits_last(ship, seed):
    table = ship("pc Cy\nnext\nremove Ann\npc Abe", seed)
    assert table.order == ["Bo", "Cy", "Abe"]
    assert table.run("next\nnext").turn == (1, "Abe")


def test_a_turn_has_a_move_and_two_actions(ship):
    table = ship("next\nmove Ann Mess\ntest Ann @4\n~test Ann @4")
    assert not any("has had" in entry["text"] for entry in table.state["log"])
    assert "this turn's move" in table.run("move Ann Pods").last["text"]
    assert "this turn's public action" in table.run("test Ann @2").last["text"]
    assert "both of this turn's actions" in table.run("search Ann @2").last["text"]
    assert "this turn's private action" in table.run("~attack Ann Bo @2").last["text"]
    assert "has had" not in table.run("next\nnext\ntest Ann @4").last["text"]


@pytest.mark.parametrize(
    ("acts", "left"),
    [
        (["~attack Ann Bo @2"], ["move", "public"]),
        (["look Ann @2"], ["move", "public"]),
        (["look Ann @2", "test Ann @4"], ["move"]),
        (["look Ann @2", "~attack Ann Bo @2"], ["move"]),
        (["~look Ann @2", "scan Ann", "move Ann mess"], []),
        (["move Ann mess", "dispense Ann", "look Ann @2"], []),
    ],
)
def test_an_act_that_nobody_hears_of_leaves_the_public_action_for_a_cover_story(ship, acts, left):
    table = ship("next")
    assert not any("has had" in table.run(act).last["text"] for act in acts)
    assert steps_left(table.engine.board, table.engine.game.up) == left


def test_groups_and_foes_come_and_go(ship):
    table = ship("mooks 5 Bugs\nnpc Thief items=red-keypass\nnext\ndamage Bugs 2\nair")
    assert (table["Bugs"]["count"], table["Thief"]["tracks"]["life"]) == (3, 8)
    table.run("end\ntake Ann keypass")
    assert (table.order, table["Ann"]["items"]) == (["Ann", "Bo"], ["Red keypass"])
