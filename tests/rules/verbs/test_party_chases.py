"""Several who flee together."""

import pytest

from gmscreen.engine.follower import Follower
from gmscreen.ui.screens.players import PlayersApp
from gmscreen.ui.settings import Settings
from tests.support.screen import drive, text_of, type_keys

# Ann's Quick is 1 and Bo's 2.
PARTY = "pc Ann quick=1; pc Bo quick=2; npc Thug quick=2; chase party Thug at=range; "


@pytest.fixture
def start(play):
    return lambda script, system="onedice": play(script.replace(";", "\n"), system)


@pytest.mark.parametrize(
    ("script", "escaper", "total"),
    [
        ("", "Ann", 4),
        ("add horse; ride Ann Horse", "Bo", 5),
        ("set Ann quick=3", "Bo", 5),
        ("damage Ann 99", "Bo", 5),
        ("remove Ann", "Bo", 5),
        ("pc Cy quick=0; chase party Thug", "Cy", 3),
    ],
)
def test_the_slowest_rolls_as_things_stand(start, script, escaper, total):
    table = start(PARTY + script).run("chase @3,3")
    assert ([each["escaper"] for each in table.state["chases"]], table.last["total"]) == (
        [escaper],
        total,
    )


@pytest.mark.parametrize(
    ("system", "hazard"),
    [("onedice", "moderate rung"), ("d20", "obstacle")],
)
@pytest.mark.parametrize(("who", "totals"), [("Ann", "1"), ("Bo", "1"), ("party", "1 1")])
def test_a_mishap_of_any_or_all_costs_one_rung(start, system, hazard, who, totals):
    table = start("pc Ann; pc Bo; npc Thug; chase party Thug", system)
    ladder = list(table.players_view.chases[0].rungs)
    was = ladder.index(table.rungs["Thug"])
    assert table.run(f"hazard {who} {hazard} {totals}").rungs == {"Thug": ladder[was + 1]}


def test_all_who_failed_must_buy_the_rung_back(start):
    table = start(PARTY + "hazard party moderate rung 1 1; spend Bo success")
    assert table.rungs == {"Thug": "close"}
    assert table.run("spend Ann success").rungs == {"Thug": "range"}


def test_the_range_holds_for_all_of_them(start):
    table = start(PARTY + "chase Bo at=sight; attack Thug Bo @1")
    assert "too far" in table.last["text"]


def test_luck_goes_to_the_one_who_rolls(start):
    table = start("pc Ann moves=3; pc Bo moves=2; npc Thug moves=1; chase party Thug", "turps")
    table.run("chase luck=2 @2,2,2,2,3")
    assert (table.last["total"], table.effects("Bo")) == (8, {})


def test_all_get_away_and_the_hidden_are_not_named(start):
    table = start(PARTY + "pc Cy; chase party Thug; hide Ann; chase at=escaped")
    assert table.state["chases"][0]["fleeing"] == ["Ann", "Bo", "Cy"]
    assert table.players_view.log[-1] == "Bo and Cy get away from Thug."
    assert table.players_view.chases[0].escaper == "the party"


def test_nobody_is_on_both_sides(start):
    assert "both flee and pursue" in start(PARTY).refusal("chase Ann Bo")


def test_the_pane_shows_the_pace_at_once(start):
    screen = type_keys(start(PARTY + "add horse; ride Ann Horse"), "")
    assert "Bo & Ann" in screen


@pytest.mark.parametrize(
    ("script", "keys", "mounts"),
    [
        ("add 3 horse", "Mparty ho\r", [1, 2, 3]),
        ("add 2 horse", "Mparty horses\r", [1, 2, 1]),
        ("add 3 horse", "Mparty ho3,ho1,ho2\r", [3, 1, 2]),
        ("add 3 horse; damage Ho1 99", "Mparty ho\r", [2, 3, 2]),
        ("add 3 horse; npc Thug; ride Thug Ho2", "Mparty ho\r", [1, 3, 1]),
    ],
)
def test_one_command_mounts_them_all(start, script, keys, mounts):
    table = start(f"pc Ann; pc Bo; pc Cy; {script}")
    type_keys(table, keys)
    game = table.engine.game
    assert [game.get(who.mount).name for who in game.party] == [f"Horse {n}" for n in mounts]


def test_the_players_see_a_rider_and_a_mount_as_one_row(play):
    mounted = "pc Ann\npc Bo\nadd 2 horse\nride party horses\ndamage Ho1 1\nhide Ho2"
    play(mounted, game="friday")

    async def order(pilot):
        return text_of(pilot.app).partition("Latest")[0].splitlines()

    lines = drive(PlayersApp(Settings(), Follower("friday")), order)
    [row] = [" ".join(line.split()) for line in lines if "Horse" in line]
    assert "Ann" in row
    assert "on Horse 1, hurt" in row
