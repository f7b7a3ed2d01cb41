"""Hazards that are made up on the spot, and those that last."""

import re

import pytest

from tests.support.screen import type_keys

FIGHT = "pc Ann strong=9 init=9; npc Thug strong=9 init=2; next; "
# The track that harm takes, and which way.
TRACKS = {
    "onedice": ("health", "", -1),
    "d20": ("hp", "hp=20", -1),
    "turps": ("luck", "", -1),
    "hypersleep": ("life", "life=9", -1),
    "malevolence": ("red", "", 1),
    "cairn": ("str", "", -1),
    "plain": ("hp", "hp=20", -1),
}


@pytest.fixture
def start(play):
    return lambda script, system="onedice": play(script.replace(";", "\n"), system)


def lost(table, name="Ann"):
    return 27 - table[name]["tracks"]["health"]


@pytest.mark.parametrize("system", TRACKS)
def test_one_that_is_made_up_lasts_and_grows_in_every_system(start, system):
    track, fields, way = TRACKS[system]
    table = start(f"pc Ann {fields} init=9; pc Bo {fields} init=2; next", system)
    before = table["Ann"]["tracks"][track]
    table.run("hazard Ann Smog damage=1 lasts=2 grows=1" + "\nnext all" * 6)
    assert (table["Ann"]["tracks"][track] - before) * way == 3
    assert (table.effects("Ann"), table.state["hazards"]) == ({}, [])


@pytest.mark.parametrize("system", TRACKS)
def test_a_number_to_reach_can_be_met_in_every_system(start, system):
    track, fields, _ = TRACKS[system]
    table = start(f"pc Ann {fields}", system)
    before = table["Ann"]["tracks"][track]
    table.run(f"hazard Ann Smog vs=5 damage=1 {2 if system == 'cairn' else 6}")
    assert table.last["results"][0]["outcome"] in ("success", "triumph")
    assert table["Ann"]["tracks"][track] == before


@pytest.mark.parametrize(
    ("script", "harm"),
    [
        ("next; next; next; next; next; next", 1 + 2 + 3),
        ("next; clear Ann Smoke; next", 1),
        ("next; put-out smo; next", 1),
        ("hazard Ann Smoke damage=5; next; next", 1 + 5 + 6),
        ("hazard Ann Smoke lasts=1; next; next", 1 + 1),
        ("end; time 1m", 1),
    ],
)
def test_it_strikes_until_it_is_over(start, script, harm):
    assert lost(start(FIGHT + f"hazard Ann Smoke damage=1 lasts=3 grows=1; {script}")) == harm


def test_a_newcomer_meets_it_as_it_has_grown(start):
    table = start(
        FIGHT + "hazard Ann Smoke damage=1 lasts=3 grows=2; next; next; hazard Thug smoke"
    )
    assert (lost(table, "Thug"), table.effects("Thug")) == (3, {"Smoke": 2})
    assert table.state["hazards"] == [
        {"name": "Smoke", "rounds": 2, "damage": "3", "in": ["Ann", "Thug"]}
    ]


def test_it_grows_by_dice(start):
    table = start(FIGHT + "hazard Ann Smoke damage=d6 lasts=on grows=d4 @1" + "; next @1,1,1" * 4)
    assert table.state["hazards"][0]["damage"] == "d6+2d4"


@pytest.mark.parametrize(("total", "effects"), [(8, {}), (7, {"Fire": None})])
def test_a_roll_escapes_it(start, total, effects):
    table = start(FIGHT + f"hazard Ann Fire vs=8 damage=1 lasts=on 8; shake Ann {total}")
    assert table.effects("Ann") == effects


@pytest.mark.parametrize("line", ["time 1h", "chase 5 5"])
def test_it_strikes_outside_a_fight_too(start, line):
    table = start("pc Ann strong=9; npc Thug; chase Ann Thug; hazard Ann Smoke damage=1 lasts=on")
    assert (lost(table.run(line)), table.state["time"]) == (2, 6)


def test_a_burning_vehicle_is_struck_each_round(start):
    table = start(FIGHT + "add jeep; hazard Jeep Blaze damage=1 lasts=on; next; next")
    assert table["Jeep"]["tracks"]["health"] == 6


def test_a_player_calls_their_own_roll_each_turn(start):
    table = start(FIGHT + "hazard Ann Fire vs=8 damage=2 lasts=on 8")
    assert "Fire 8, for Ann" in type_keys(table, "nn")
    type_keys(table, "7\r")
    assert lost(table) == 2


def test_a_secret_one_stays_secret(start):
    table = start(FIGHT + "~hazard Thug Venom damage=1 lasts=3; next")
    assert "Venom" not in table.players_view.model_dump_json()
    assert lost(table, "Thug") == 2


@pytest.mark.parametrize("line", ["deadly times=5", "deadly damage=d6x5"])
def test_deadly_can_be_worse(start, line):
    assert lost(start(FIGHT + f"hazard Ann {line} @1,4")) == 20


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hazard Ann Quicksilver", "add damage="),
        ("hazard Ann mjaor damage=3", "Did you mean Major?"),
        ("hazard Ann Smoke damage=1 lasts=soon", "lasts= takes"),
        ("hazard Ann Smoke damage=1 lasts=0", "from 1"),
        ("hazard Ann Smoke damage=1 grows=d6x2", "grows= takes"),
        ("put-out Smoke", "No hazard is in force"),
    ],
)
def test_refusals(start, line, cause):
    assert cause in start(FIGHT).refusal(line)


def test_the_pane_has_the_partys_odds_and_who_is_in_it(start):
    table = start("pc Ann quick=3; pc Bo quick=1; npc Thug; attack Ann Thug 2")
    screen = type_keys(table.run("hazard Bo Barn vs=6 damage=2 lasts=3 grows=1 6"), "40")
    assert re.search(r"▲ Barn +6 +2 +· +33%", screen)
    assert "Bo, for 3 rounds, +1 a round" in screen
    assert re.search(r"Moderate +6 +d6 +67% +33%", screen)


@pytest.mark.parametrize(("keys", "count"), [("4C", 1), ("4\x04", 0)])
def test_one_key_gets_someone_out_or_puts_it_out(start, keys, count):
    table = start(FIGHT + "hazard Ann Smoke damage=1 lasts=3")
    type_keys(table, keys)
    assert (table.effects("Ann"), len(table.state["hazards"])) == ({}, count)


def test_enter_in_the_pane_is_for_the_party_and_not_the_last_target(start):
    table = start("pc Ann; pc Bo; npc Thug; next")
    type_keys(table, ":attack Ann Thug 2\r4\r\r")
    assert {each["who"] for each in table.last["results"]} == {"Ann", "Bo"}


def test_one_that_is_moved_takes_its_new_victim_in_place_of_the_old(start):
    table = start(FIGHT + "hazard Ann Smoke damage=1 lasts=3; retarget 4 Thug")
    assert (lost(table), lost(table, "Thug")) == (0, 1)
    assert table.state["hazards"][0]["in"] == ["Thug"]


def test_a_stunt_point_avoids_its_harm_but_leaves_them_in_it(start):
    table = start(FIGHT + "hazard Ann Smoke damage=2 lasts=3; spend Ann avoid-damage")
    assert (lost(table), table.effects("Ann")) == (0, {"Smoke": 3})


def test_a_clocks_hazard_waits_for_totals_and_spares_whoever_is_elsewhere(start):
    table = start('pc Ann strong=9; pc Bo place=Roof; clock Bomb 1 do="hazard party moderate"')
    assert "Moderate 6, for Ann." in type_keys(table, ":tick Bomb\r")
    type_keys(table, "3 4\r")
    assert (lost(table), table["Bo"]["tracks"]["health"]) == (4, 6)


def test_between_fights_it_grows_as_it_does_in_one(start):
    table = start("pc Ann strong=9; hazard Ann Smoke damage=1 lasts=3 grows=1" + "; time 6s" * 4)
    assert lost(table) == 1 + 2 + 3


def test_in_turps_a_rung_can_cost_luck_too(start):
    table = start("pc Ann; npc Thug; chase Ann Thug; hazard Ann Wall vs=30 damage=2 rung", "turps")
    assert (table["Ann"]["tracks"]["luck"], table.rungs) == (18, {"Thug": "short"})


def test_in_malevolence_enter_asks_for_the_cards(start):
    table = start("pc Ann; npc Thug; chase Ann Thug; obstacle Wall vs=5", "malevolence")
    type_keys(table, "c5 5\r\r3 6\r")
    assert table.rungs == {"Thug": "heels"}


def test_in_malevolence_a_mishap_on_both_sides_catches_nobody(start):
    script = "pc Ann; npc Thug; chase Ann Thug at=heels; hazard Ann,Thug Wall vs=5 rung 1 1"
    assert start(script, "malevolence").rungs == {"Thug": "heels"}


def test_in_malevolence_a_trap_stays_behind_with_its_scene(start):
    table = start("pc Ann; open The Drains; hazard Ann deadly; open", "malevolence")
    assert "is in no trap" in table.refusal("hazard Ann 5")


def test_a_passenger_who_is_on_fire_rolls_for_herself(start):
    table = start("pc Ann; pc Doc drive=2; add jeep; ride party Jeep")
    assert table.run("hazard Ann Blaze vs=6 damage=1 lasts=2").last["results"][0]["who"] == "Ann"


@pytest.mark.parametrize(
    ("system", "name"), [("turps", "Fire"), ("turps", "fire"), ("d20", "Fume")]
)
def test_a_name_that_is_like_a_packs_is_still_made_up(start, system, name):
    table = start(f"pc Ann; hazard Ann {name} damage=1 lasts=3", system)
    assert (table.last["results"], table.effects("Ann")) == ([], {name: 3})


def test_a_made_up_one_takes_its_type_and_its_ability(start):
    table = start("pc Ann hp=9 resistances=fire; hazard Ann Jet damage=4 fire", "d20")
    assert table["Ann"]["tracks"]["hp"] == 7
    table = start("pc Ann dex=12; hazard Ann Scree vs=dex damage=1 12", "cairn")
    assert table.last["outcome"] == "success"


def test_nobody_rests_in_one(start):
    assert "Get Ann out" in start("pc Ann; hazard Ann Smoke damage=1 lasts=on").refusal("rest")


def test_in_malevolence_one_strikes_in_the_middle_of_a_trap(start):
    script = "pc Ann; hazard Ann deadly tasks=3 vs=7; hazard Ann Tide vs=4 damage=1 2"
    table = start(script, "malevolence")
    assert table["Ann"]["tracks"]["red"] == 1
    assert "Task 2" in table.run("hazard Ann 8").last["text"]


def test_it_strikes_all_who_are_in_it_wherever_they_are(start):
    script = "pc Ann strong=9; pc Bo strong=9 place=Roof; hazard party Smoke damage=1 lasts=3"
    table = start(f"{script}; time 6s")
    assert (lost(table), lost(table, "Bo")) == (2, 2)


def test_a_new_one_is_not_taken_for_one_whose_name_it_begins(start):
    table = start(FIGHT + "hazard Ann Smoke cloud damage=1 lasts=3; hazard Thug Smoke damage=5")
    assert [(it["damage"], it["in"]) for it in table.state["hazards"]] == [("1", ["Ann"])]
