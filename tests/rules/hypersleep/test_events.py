"""The event check, the ten events, and the same controls in the GM's hands."""

import pytest

from gmscreen.rules.hypersleep.content import Room
from gmscreen.rules.hypersleep.ship import Ship

ROUND = "next\nnext\n"


def both(table, track):
    return [table[name]["tracks"][track] for name in ("Ann", "Bo")]


def rooms_that(table, test):
    ship = table.engine.game.read(Ship)
    return [room.name for room in table.engine.board.content[Room].all() if test(ship, room)]


def test_events_are_checked_once_a_round_after_two_quiet_ones(ship):
    table = ship(f"next\n{ROUND * 2}next")
    assert not any("Event check" in entry["text"] for entry in table.state["log"])
    assert both(table.run("next @6,5"), "life") == [8, 8]
    assert "Event check" not in table.run("next").last["text"]
    assert both(table.run("next @5,5"), "life") == [8, 8]


@pytest.mark.parametrize(
    ("faces", "rounds", "dark", "sanity"),
    [
        ("1,2,1", 1, 13, [9, 9]),
        ("2,5,1", 1, 2, [10, 9]),
        ("3,3,2", 2, 13, [10, 9]),
        ("4,1,2", 2, 2, [9, 10]),
    ],
)
def test_the_lights_fail_for_whole_rounds(ship, faces, rounds, dark, sanity):
    table = ship(f"move Bo Mess\nnext\n{ROUND * 2}next\nnext @6,{faces}")
    for _ in range(rounds):
        assert len(rooms_that(table, Ship.dark)) == dark
        table.run("next\nnext @1")
    assert rooms_that(table, Ship.dark) == ["Engine Room"]
    assert both(table, "sanity") == sanity


@pytest.mark.parametrize("light", ["flash light", "lantern", "lighter", "goggles"])
def test_a_light_spares_only_its_bearer(ship, light):
    assert both(ship(f"give Ann {light}\nroll events @3,1"), "sanity") == [10, 9]


def test_sanity_checks_go_by_seat_and_pass_over_the_absent(ship):
    table = ship("pc Cy\npc Di\naway Cy\ndamage Di 10\ninit Ann,Bo 1 2\nroll events @1,1,6")
    assert both(table, "sanity") == [10, 9]
    assert "Cy" not in table.last["text"]
    assert "Di" not in table.last["text"]


@pytest.mark.parametrize("gear", ["gas mask", "space suit"])
def test_a_purge_spares_a_mask_or_suit(ship, gear):
    table = ship(f"pc Cy\nmove Cy Mess\ngive Ann {gear}\nroll events 5\nroll events @10,1")
    assert (both(table, "life"), table["Cy"]["tracks"]["life"]) == ([10, 7], 8)


def test_one_room_locks_and_frightens_whoever_is_in_it(ship):
    table = ship("move Bo Mess\nroll events @7,5,2")
    assert both(table, "sanity") == [10, 9]
    assert "Mess is locked" in table.refusal("move Bo pods")
    assert "Mess is locked" in table.refusal("move Ann mess")
    assert table.run("force Bo pods @4\nmove Bo pods")["Bo"]["place"] == "Hypersleep Chamber"


def test_every_door_locks_and_unlocks(ship):
    table = ship("move Ann med\ngive Ann green keypass\nroll events 8")
    assert (len(rooms_that(table, Ship.locked)), both(table, "sanity")) == (13, [10, 10])
    assert "locked" in table.refusal("move Ann pods")
    assert table.run("move Ann bridge")["Ann"]["place"] == "Bridge"
    assert rooms_that(table.run("roll events 9"), Ship.locked) == []


def test_the_self_destruct_kills_everyone_after_five_rounds(ship):
    table = ship("mooks 3 Bugs\nnext\nroll events @6,3,1")
    assert (table.clocks, both(table, "sanity")) == ({"Self destruct": 5}, [10, 9])
    table.run("next\nnext\nnext @1\n" * 4 + "roll events @6,2,3")
    assert (table.clocks, both(table, "sanity")) == ({"Self destruct": 1}, [9, 9])
    table.run("next\nnext\nnext")
    assert {who["status"] for who in table.state["combatants"]} == {"out"}
    assert "Nobody wins" in table.run("scores").last["text"]


@pytest.mark.parametrize("room", ["Bridge", "Pods"])
@pytest.mark.parametrize("getting", ["take Ann body", "give Ann knife\ntake Ann hand @4"])
def test_the_captains_hand_stops_it(ship, getting, room):
    table = ship(f"destruct\nset Ann place=engine\n{getting}")
    assert "no scanner" in table.refusal("scan Ann")
    assert table.run("scan Bo").clocks == {"Self destruct": 5}
    assert table.run(f"set Ann place={room}\nscan Ann").clocks == {}
    assert "Juxtion IV" in table.last["text"]


def test_the_hand_needs_a_blade_and_comes_off_once(ship):
    table = ship("set party place=engine")
    assert "nothing that cuts" in table.refusal("take Ann hand")
    assert table.run("give Ann axe\ntake Ann hand @3")["Ann"]["items"] == ["Axe"]
    table.run("take Ann hand @4\ntake Bo body\nset Ann place=pods")
    assert "has no hand" in table.refusal("take Bo hand")
    assert table.run("set Bo place=bridge\nscan Bo").last["outcome"] == "failure"
    assert table.run("use Ann hand").last["outcome"] == "success"


def test_the_gms_switches_hold_until_thrown_back(ship):
    table = ship(f"move Bo Mess\nnext\nlights Mess @6\nlights off Mess 1 @6\nair off Mess\n{ROUND}")
    assert ("Mess" in rooms_that(table, Ship.dark), both(table, "life")) == (True, [10, 8])
    table.run(f"lights Mess\nair on\n{ROUND}")
    assert ("Mess" in rooms_that(table, Ship.dark), both(table, "life")) == (False, [10, 8])
    assert "Bridge" not in rooms_that(table.run("doors Bridge"), Ship.locked)
    assert "Bridge" in rooms_that(table.run("doors Bridge"), Ship.locked)
    assert table.run("destruct 2\ndestruct stop").clocks == {}


@pytest.mark.parametrize("row", range(1, 11))
def test_every_event_runs_on_an_empty_ship(play, row):
    assert "Skipped" not in play(f"roll events {row}", "hypersleep").last["text"]


def test_the_body_works_no_scanner_once_its_hand_is_cut_off(ship):
    table = ship("give Ann body\ngive Bo knife\ntake Bo hand @4\ndestruct")
    assert table.run("use Ann body").clocks == {"Self destruct": 5}
    assert table.run("use Bo hand").clocks == {}
