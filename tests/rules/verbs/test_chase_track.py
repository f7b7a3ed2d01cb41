"""Several chases at once, courses, drivers, and the track that shows them."""

import re

import pytest

from tests.support.packs import write
from tests.support.screen import type_keys

TWO = "pc Ann; pc Bo; npc Thug quick=2; npc Dog quick=2; chase party foes at=range; "
CARS = """pc Vera; pc Doc drive=2; add jeep; ride party Jeep; mooks 4 Suits; add sedan name=Limo;
    ride Suits Limo; chase party Suits at=range; """
PACK = """
system: onedice
hazards:
  - {name: Barrier, target: 7, damage: d6, rung: true, listed: false}
  - {name: Spikes, target: 7, damage: 2, rung: true, harms: true, listed: false}
  - {name: Stench, target: 7, ability: strong, damage: 1, listed: false}
  - {name: Alley, target: 6, shortcut: true, listed: false}
tables:
  - {name: Bother, rows: [{text: A barrier drops., hazard: Barrier}]}
  - {name: More, rows: [{text: Help comes., do: [npc Cop, chase Cop join at=sight]}]}
encounters:
  - {name: The road, adventure: Trip, course: [Barrier, clear, Spikes],
     do: [npc Thug quick=2, add horse name=Camel,
          add thug name=Guide side=ally, chase party Thug at=range]}
  - {name: The inn, adventure: Trip}
"""


@pytest.fixture
def start(play):
    write("pack.yaml", PACK)
    return lambda script, system="onedice": play(script.replace(";", "\n"), system)


def gaps(table):
    return {
        "+".join(chase.get("fleeing", [chase["escaper"]])): " ".join(
            f"{each['name']}:{each['rung']}" for each in chase["pursuers"]
        )
        for chase in table.state["chases"]
    }


def health(table, *names):
    return [table[name]["tracks"]["health"] for name in names]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("chase Bo Dog alone", {"Ann": "Thug:range", "Bo": "Dog:range"}),
        ("chase Bo Dog alone at=sight; chase 5 5 4 6", {"Ann": "Thug:sight", "Bo": "Dog:range"}),
        ("chase Bo alone", {"Ann": "Thug:range Dog:range"}),
        ("chase Bo foes alone", {"Bo": "Thug:range Dog:range"}),
        (
            "chase apart; chase Thug:5 Dog:8 Bo:3 Ann:8",
            {"Ann": "Thug:sight Dog:range", "Bo": "Thug:close Dog:close"},
        ),
        ("chase apart; chase 8 3 5 8; chase together", {"Ann+Bo": "Thug:close Dog:close"}),
        ("chase Dog at=close", {"Ann+Bo": "Thug:range Dog:close"}),
        ("chase Dog end", {"Ann+Bo": "Thug:range"}),
        ("npc Cop; chase Cop join at=sight", {"Ann+Bo": "Thug:range Dog:range Cop:sight"}),
    ],
)
def test_runners_split_up_and_join(start, script, expected):
    assert gaps(start(TWO + script)) == expected


@pytest.mark.parametrize("system", ["d20", "turps", "malevolence", "cairn"])
def test_every_system_runs_apart_with_one_roll_for_the_pursuer(start, system):
    table = start("pc Ann; pc Bo; npc Thug; chase party Thug apart; chase 9 3 6", system)
    ladder = list(table.players_view.chases[0].rungs)
    ann, bo = (ladder.index(each.partition(":")[2]) for each in gaps(table).values())
    assert bo - ann == 2


def test_those_in_one_vehicle_stay_together_and_one_who_peels_off_gets_out(start):
    table = start(CARS + "pc Kit; chase Kit Suits; chase Kit,Doc together; chase apart")
    assert list(gaps(table)) == ["Vera+Doc", "Kit"]
    assert "Vera jumps from Jeep" in table.run("chase Vera Suits alone").last["text"]


@pytest.mark.parametrize(
    ("script", "roller", "total"),
    [("", "Doc", 5), ("ride party Jeep driver=Vera", "Vera", 3), ("damage Doc 99", "Vera", 3)],
)
def test_the_best_driver_drives_unless_told(start, script, roller, total):
    (result,) = start(CARS + script).run("chase @1,1").last["results"]
    assert (result["who"], result["total"]) == (roller, total)


@pytest.mark.parametrize("called", ["Doc:9 Suits:4", "Jeep:9 Limo:4", "Vera:9 Suits:4"])
def test_a_total_for_anyone_aboard_is_the_drivers(start, called):
    assert start(CARS).run(f"chase {called}").rungs == {"Suits": "sight"}


@pytest.mark.parametrize(
    ("line", "rolls", "left"),
    [
        ("hazard party moderate @1,2,3", 1, [4, 3, 8]),
        ("hazard Jeep moderate @1,2", 1, [6, 6, 6]),
        ("hazard party moderate ability=quick @1,1,2,3", 2, [4, 3, 8]),
    ],
)
def test_a_driver_rolls_once_and_whoever_is_named_suffers(start, line, rolls, left):
    table = start(CARS).run(line)
    assert (len(table.last["results"]), health(table, "Vera", "Doc", "Jeep")) == (rolls, left)


def test_one_stunt_point_buys_back_the_drivers_roll_for_all(start):
    table = start(CARS + "hazard party Spikes @1; spend Vera success")
    assert (health(table, "Vera", "Doc"), table.rungs) == ([6, 6], {"Suits": "range"})


@pytest.mark.parametrize(("totals", "left"), [("9 6", [8, 2]), ("6 7", [3, 9]), ("7 7", [8, 9])])
def test_the_loser_of_a_ram_takes_the_margin_and_the_others_strong(start, totals, left):
    table = start(CARS + "set Jeep,Limo strong=4; set Limo health=9/9; chase at=close")
    assert health(table.run(f"ram Doc Suits {totals}"), "Jeep", "Limo") == left


@pytest.mark.parametrize(
    ("script", "cause"), [("", "must be at Close"), ("dismount Jeep", "vehicle with a driver")]
)
def test_a_ram_needs_a_vehicle_at_close(start, script, cause):
    assert cause in start(CARS + script).refusal("ram Doc Suits")


@pytest.mark.parametrize(
    ("name", "totals", "rung"),
    [
        ("Barrier", "6 7", "close"),
        ("Barrier", "7 6", "sight"),
        ("Barrier", "6 6", "range"),
        ("Alley", "6 5", "sight"),
        ("Alley", "6 6", "range"),
        ("Bother", "6 7", "close"),
    ],
)
def test_both_sides_face_an_obstacle_after_the_round(start, name, totals, rung):
    table = start(CARS + f"course {name}; chase 8 8 {totals}")
    assert table.rungs == {"Suits": rung}


def test_a_mishap_on_both_sides_catches_nobody(start):
    table = start(CARS + "chase at=close; course Barrier; chase 8 8 6 6")
    assert (table.rungs, "caught" in table.last["text"]) == ({"Suits": "close"}, False)


def test_a_vehicle_meets_what_is_steered_round_and_its_riders_the_rest(start):
    table = start(CARS + "course Spikes, Stench; chase 8 8 6 9; chase 8 8 3 8 9")
    assert health(table, "Jeep", "Vera", "Doc") == [6, 5, 6]


def test_an_obstacle_can_be_made_up_and_costs_a_rung(start):
    table = start(TWO + "obstacle Fence vs=6; chase 5 5 5 7 7 3 8")
    assert table.rungs == {"Thug": "sight", "Dog": "range"}


def test_one_who_peels_off_leaves_the_course(start):
    table = start(TWO + "course Barrier; chase Bo Dog alone; chase 5 5 5 5 3 8")
    assert gaps(table) == {"Ann": "Thug:close", "Bo": "Dog:range"}


def test_a_tables_row_acts_when_it_is_reached(start):
    table = start(TWO + "course More, clear")
    assert "Cop" not in table.order
    assert table.run("chase 5 5 5").rungs["Cop"] == "sight"


def test_a_course_takes_one_key_a_round_and_one_an_obstacle(start):
    table = start("pc Ann; open Trip; chase at=sight")
    assert "ahead: Barrier 7" in type_keys(table, "")
    screen = type_keys(table, "c5 6\r")
    assert "Barrier 7, for Ann and Thug" in screen
    assert "ahead:" not in screen
    type_keys(table, "8 3\r")
    assert table.rungs == {"Thug": "sight"}
    rounds = table.state["time"]
    type_keys(table, "\r")
    assert table.state["time"] == rounds + 6


def test_the_track_reads_from_each_runners_side(start):
    table = start(CARS + "chase 5 9")
    lane = next(line for line in type_keys(table, "30").splitlines() if "Limo, Suits ×4" in line)
    assert re.search(r"d6\+\d +·─+·─+·─+▸●─+ +9 v 5 +catch \d+%", lane)
    assert table.players_view.log[-1] == "Suits gain on Vera and Doc, to Close."


def test_the_log_has_a_row_for_each_runner(start):
    screen = type_keys(start(TWO), "c5 8 3\r")
    assert re.search(r"Thug +8 +gains on Ann, to Close", screen)
    assert re.search(r"Dog +3 +drops back from Ann, to Sight", screen)


def test_a_catch_leads_into_the_fight_without_those_who_are_lost(start):
    table = start(TWO + "chase Ann Thug at=close; chase Ann Dog at=sight")
    assert "Thug caught the party: start the fight, without Dog" in type_keys(table, "c5 8 3\r")
    type_keys(table, "\r")
    assert (table.state["round"], table["Dog"]["away"]) == (1, True)


def test_a_runner_who_got_away_is_not_in_the_fight_of_one_who_was_caught(start):
    table = start("pc Ann; pc Bo; npc Thug; chase Ann,Bo Thug apart; chase Bo Thug at=escaped")
    assert "start the fight, without Bo" in type_keys(table, ":chase Ann Thug at=caught\r")
    type_keys(table, "\r")
    assert [table[name]["away"] for name in ("Ann", "Bo", "Thug")] == [False, True, False]
    assert (table.state["round"], table["Bo"]["initiative"]) == (1, None)


def test_a_pc_who_lost_the_trail_is_not_in_the_fight(start):
    table = start(
        "pc Ann; pc Bo; npc Thug; chase Thug Ann at=caught; chase Thug Bo at=escaped; chase fight"
    )
    assert [table[name]["away"] for name in ("Ann", "Bo", "Thug")] == [False, True, False]


def test_with_nobody_caught_a_fight_keeps_the_party(start):
    table = start("pc Ann; npc Thug; npc Dog; chase Ann Thug at=escaped; chase fight")
    assert [table[name]["away"] for name in ("Ann", "Thug", "Dog")] == [False, True, False]


@pytest.mark.parametrize("keys", ["n", ":spend Ann success\r", ":chase end\r"])
def test_the_offer_of_a_fight_goes_with_its_cause(start, keys):
    table = start("pc Ann; npc Thug; chase Ann Thug at=close")
    assert "start the fight" not in type_keys(table, f"c3 8\r{keys}")


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("3A", {"Ann": "Thug:range Dog:range", "Bo": "Thug:range Dog:range"}),
        ("3-Bo Dog\r", {"Ann": "Thug:range", "Bo": "Dog:range"}),
        ("3jj\x04", {"Ann+Bo": "Thug:range"}),
    ],
)
def test_the_panes_own_keys(start, keys, expected):
    table = start(TWO)
    type_keys(table, keys)
    assert gaps(table) == expected


def test_what_a_scene_brought_goes_with_it(start):
    table = start("pc Ann; open Trip; ride Ann Camel; dismount Ann; open inn")
    assert table.order == ["Ann"]


def test_a_new_scene_offers_to_get_everyone_off_and_to_part_from_allies(start):
    table = start("pc Ann; open Trip; ride Ann Camel")
    assert "Everyone goes on foot, and leaves Camel behind" in type_keys(table, "o\r")
    type_keys(table, "\r⌦")
    assert table.order == ["Ann", "Guide"]


def test_a_new_scene_offers_to_empty_their_own_vehicle(start):
    table = start(CARS + "chase end")
    type_keys(table, "oinn\r\r")
    assert [who.mount for who in table.engine.game.party] == [None, None]
    assert "Jeep" in table.order


def test_a_held_range_reads_as_no_move(start):
    assert (
        "Thug keeps up with Ann and Bo, at Range"
        in start(TWO + "chase 8 3 5; chase hold").last["text"]
    )


@pytest.mark.parametrize(
    ("system", "cast", "totals", "rung"),
    [
        ("d20", "pc Ann", "9 9 4 12", "close"),
        ("turps", "pc Ann", "6 7 4 12", "point-blank"),
        ("malevolence", "pc Ann; pc Bo; vehicle Van; ride party Van", "9 9 4 12", "heels"),
    ],
)
def test_a_made_up_obstacle_in_other_systems(start, system, cast, totals, rung):
    table = start(f"{cast}; npc Thug; chase party Thug; obstacle Gate vs=9", system)
    assert table.run(f"chase {totals}").rungs == {"Thug": rung}


def test_one_who_peels_off_is_spared_the_obstacle_that_waits(start):
    table = start(TWO + "course Barrier")
    assert "Barrier 7, for Ann and Thug." in type_keys(table, "c5 5 5\rcBo Dog alone\r")


def test_catching_a_bystander_offers_no_fight(start):
    table = start("pc Ann; npc Kid side=neutral; chase Kid Ann at=close")
    assert "start the fight" not in type_keys(table, "c3 8\r")


def test_a_chase_is_decided_when_nobody_is_left_to_flee(start):
    assert "is decided" in start("pc Ann; npc Kid; chase Kid Ann; damage Kid 99").refusal("chase")


def test_a_new_scene_puts_the_handout_and_old_offers_away(start):
    table = start("pc Ann; open Trip; chase end; handout A map")
    assert "Bring in Cop" in type_keys(table, "rMore\r")
    type_keys(table, "o\r")
    assert (table.players_view.handout, [it.title for it in table.engine.game.queue]) == (
        None,
        ["Leave Guide behind"],
    )


def test_an_obstacle_has_its_own_table_in_the_log(start):
    screen = type_keys(start(TWO + "course Barrier; chase 5 5 5 8 8 3 8"), "l0")
    assert re.search(r"The chase.*Dog +5 .*Barrier, against 7.*Thug +3 ✗", screen, re.DOTALL)


def test_whoever_has_got_away_is_not_brought_back_together(start):
    table = start(
        TWO + "pc Cy; chase Ann,Cy Thug; chase Dog end; chase apart; chase Ann at=escaped"
    )
    assert gaps(table.run("chase together")) == {"Ann": "Thug:escaped", "Bo+Cy": "Thug:range"}


@pytest.mark.parametrize("totals", ["8 3 5 5", "Ann:8 Bo:3"])
def test_a_total_each_is_refused_for_those_who_flee_together(start, totals):
    assert "only Ann, Thug and Dog roll" in start(TWO).refusal(f"chase {totals}")


@pytest.mark.parametrize(
    ("system", "mount", "total"),
    [("d20", "npc It str=18", 7), ("cairn", "npc It dex=4", 7), ("turps", "npc It moves=1", 9)],
)
def test_every_game_with_chases_can_ride(start, system, mount, total):
    table = start(f"pc Ann; pc Bo; {mount}; ride party It; npc Thug; chase party Thug", system)
    assert table.run("chase @3,3,3,3,3").last["total"] == total


def test_the_ram_key_is_for_the_players_side(start):
    table = start(CARS + "chase at=close")
    type_keys(table, "3jR9 7\r")
    assert (table.last["results"][0]["who"], table.last["total"]) == ("Doc", 9)


def test_the_foes_car_outlasts_the_fight_and_its_chase_does_not(start):
    table = start(CARS + "next; end")
    assert ("Limo" in table.order, table.rungs) == (True, {})
    assert "That ends the chase after the party" in table.last["text"]


def test_taking_an_event_is_undone_without_the_round_that_met_it(start):
    table = start(TWO + "watch More every=round chance=6/6")
    assert "Help comes." in type_keys(table, "c5 5 5\r", (80, 24))
    type_keys(table, "\ru")
    assert ("Cop" in table.order, table.state["time"]) == (False, 6)


def test_the_preview_lists_runners_in_the_order_of_their_totals(start):
    preview = type_keys(start(TWO + "chase apart"), "c").partition("Preview")[2]
    assert re.findall(r"(\w+) +\?", preview) == ["Ann", "Bo", "Thug", "Dog"]
