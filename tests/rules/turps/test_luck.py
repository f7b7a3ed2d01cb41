import pytest

from gmscreen.rules.core.decider import SCREEN


def luck(table):
    return table["Ida"]["tracks"]["luck"]


@pytest.mark.parametrize(
    ("hazard", "lost"),
    [
        ("falling storeys=3", 3),
        ("falling stories=6", 5),
        ("fall 2", 2),
        ("falling storeys=d6 @4", 4),
        ("drowning minutes=4", 4),
        ("drowning minutes=45", 10),
        ("sword luck=12", 10),
        ("bullet 15", 15),
        ("poison loss=20", 15),
        ("poison", 0),
        ("horror loss=3 10", 0),
        ("horror loss=3 9", 3),
        ("horror loss=3 luck=1 @2,2,2,2,1,1", 1),
        ("falling vs=12 11 4", 4),
    ],
)
def test_the_loss_table(duel, hazard, lost):
    assert luck(duel(f"hazard Ida {hazard}")) == 20 - lost


def test_a_loss_with_no_number_is_put_to_the_gm(duel):
    table = duel("hazard Ida poison")
    assert list(table.effects("Ida")) == ["owes 1-15 Luck"]
    assert table.run("hazard Ida poison 6").effects("Ida") == {}


def test_ten_minutes_under_water_asks_the_player(duel):
    assert "player now chooses" in duel("hazard Ida drowning 10").last["text"]
    assert "player now chooses" not in duel("hazard Ida drowning 9").last["text"]


@pytest.mark.parametrize(("storeys", "wounds"), [(2, 1), (30, 2)])
def test_a_hazard_wounds_a_foe(duel, storeys, wounds):
    assert duel(f"hazard Goon falling {storeys}")["Goon"]["tracks"] == {"wounds": wounds}


def test_no_luck_kills_nobody_and_offers_the_trade(duel):
    table = duel("damage Ida 25")
    assert (luck(table), table["Ida"]["status"]) == (0, "up")
    assert "lower=" in table.last["text"]


def test_a_pc_knocked_out_stays_down_until_healed(duel):
    table = duel("set Ida status=down\ndamage Ida 1")
    assert table["Ida"]["status"] == "down"
    assert table.run("heal Ida 1")["Ida"]["status"] == "up"


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("spend Ida soften", 19),
        ("spend Ida soften 5", 15),
        ("spend Ida soften=5", 15),
        ("spend Ida 5", 15),
        ("spend Ida luck=5", 15),
        ("spend Ida 5\nrefund Ida 2", 17),
        ("spend Ida 5\nspend Ida refund", 16),
    ],
)
def test_softening_and_refunds(duel, line, left):
    assert duel(line)["Ida"]["tracks"] == {"luck": left, "used": 20 - left}


def test_dice_bought_ahead_last_for_one_roll(duel):
    table = duel("spend Ida dice 2")
    totals = [table.run("test Ida muscle vs=5 @3,3,3,3").last["total"] for _ in range(2)]
    assert (totals, luck(table)) == ([12, 6], 18)


def test_the_gms_luck_is_endless(duel):
    table = duel("test Goon muscle vs=5 luck=2 @3,3,3,3")
    assert (table.last["total"], table["Goon"]["tracks"]) == (12, {})


def test_luck_in_a_chase_buys_dice_for_one_round(duel):
    table = duel("chase Goon Ida\nchase luck=1 @6,6,1,4,4,4")
    assert (table.rungs, luck(table)) == ({"Ida": "short"}, 19)
    assert "a setback for Ida" in table.last["text"]
    assert table.effects("Ida") == {}


def test_trading_a_stat_down_and_up_again_costs_ten(duel):
    table = duel("spend Ida lower=moves")
    assert (table["Ida"]["stats"]["moves"], luck(table)) == (2, 40)
    table.run("spend Ida raise moves")
    assert (table["Ida"]["stats"]["moves"], luck(table)) == (3, 10)


def test_thirty_is_enough_and_a_stat_may_pass_five(duel):
    table = duel("set Ida luck=30\nspend Ida raise=mojo")
    assert (table["Ida"]["stats"]["mojo"], luck(table)) == (6, 0)


@pytest.mark.parametrize(
    ("used", "ending", "gain"),
    [
        (9, "failure", 4),
        (9, "success", 12),
        (9, "excellent", 13),
        (2, "excellent", 5),
        (9, "party success", 12),
        (9, "success Ida luck=1", 1),
    ],
)
def test_the_three_awards(duel, used, ending, gain):
    table = duel(f"test Ida mojo luck=1\ndamage Ida {used - 1}\naward {ending}")
    assert table["Ida"]["tracks"] == {"luck": 20 - used + gain, "used": 0}


def test_an_award_first_takes_the_luck_that_is_owed(duel):
    table = duel()
    table.engine.decider = SCREEN
    table.run("attack Goon Ida 12 3\nattack Goon Ida 8 7\naward failure")  # Owing 5, and 1.
    assert table["Ida"]["tracks"] == {"luck": 20 - 6 + 3, "used": 0}
    assert (table.effects("Ida"), table.engine.game.queue) == ({}, [])


def test_an_award_leaves_out_stats_bought_and_whoever_is_away(duel):
    table = duel("pc Bo\naway Bo\nset Ida luck=30\nspend Ida raise=brains\naward success")
    assert (luck(table), table["Bo"]["tracks"]["luck"]) == (3, 20)


@pytest.mark.parametrize(
    ("before", "line", "word"),
    [
        ("set Ida luck=29", "spend Ida raise=mojo", "needs 30"),
        ("set Ida brains=1", "spend Ida lower=brains", "below 1"),
        ("", "spend Ida lower", "Which stat"),
        ("", "spend Ida 21", "20 Luck"),
        ("", "spend Ida", "on what"),
        ("", "spend Goon 1", "endless"),
        ("", "hazard Ida falling", "Falling: how many storeys"),
        ("", "hazard Ida falling minutes=3", "storeys="),
        ("", "hazard Ida falling storeys=-3", "no sign"),
        ("", "award splendid", "No award"),
    ],
)
def test_refusals(duel, before, line, word):
    assert word in duel(before).refusal(line)
