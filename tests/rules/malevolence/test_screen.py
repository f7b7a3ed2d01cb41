import pytest

from tests.support.screen import SIZES, keys, screen_of, type_keys


@pytest.mark.parametrize("size", SIZES)
def test_a_whole_scene_by_keys(deal, size):
    table = deal("open demo")
    typed = [
        "Ja @KH\r",  # The Shambler draws a red King.
        "n",
        "xa hit\r",
        "xa3 5 white superior\r",
        "R\r",
        ":incapacitate a\r",
        "n",
        "xr bite hit\r",
        ":infect r of=3\r",
        "n",
        "zo3\rz white\rz6\rz5\r",  # Okoro slips, jams the switch, and cuts the right wire.
        "db7\r",
        "c7 4\r",
        "de6\r",
        "c9 4\r",
        "Te\r",
        ":destroy a\r",
        "Vparty 2\r",
        "so dudeness 5\r",
    ]
    type_keys(table, "".join(typed), size)
    assert table["Shambler"]["stats"]["dudeness"] == 3
    assert (table["Shambler"]["tracks"]["red"], table["Shambler"]["status"]) == (2, "out")
    assert table["Reyes"]["tracks"] == {"white": 4, "blue": 1, "red": 1, "infection": 1}
    assert (table["Okoro"]["stats"]["dudeness"], table["Okoro"]["tracks"]["white"]) == (4, 0)
    assert (table["Drain Rats"]["count"], table.rungs) == (2, {"Stalker": "near"})
    log = " ".join(entry["text"] for entry in table.state["log"])
    for news in ("7/7 loaded, clips of 7, 5", "Okoro is clear of Purge charge", "cost $5,000"):
        assert news in log
    type_keys(table, "\x18\r:reset\r", size)
    assert table.order == ["Reyes", "Okoro", "Mack", "Van"]
    assert table["Okoro"]["stats"]["dudeness"] == 3


def test_the_demos_tips_work_as_written(deal):
    table = deal("open demo")
    type_keys(table, "J\rnx\rhxa6 5\rzo5\rzo white\rc7 4\r")
    assert table.engine.game.scene.tips == []
    assert table["Shambler"]["tracks"]["red"] == 2
    assert "Next for Okoro: Cut the wire" in table.state["log"][-2]["text"]
    assert table.rungs == {"Stalker": "far"}


def test_a_trap_is_begun_from_its_pane_and_carried_on_with_one_key(deal):
    screen = type_keys(deal("pc Ann"), "4jj\r\rz9\r")
    assert "Ann Deadly trap" in screen
    assert "✓ Task 1" in screen
    assert "▶ Task 2" in screen


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "typed", ["Ja @AS\rn", "nzo3\r4", "de6\r"], ids=["draw", "trap", "vehicle"]
)
def test_snapshot(deal, snap_compare, typed, size):
    assert snap_compare(screen_of(deal("open demo")), press=keys(typed), terminal_size=size)


def test_a_colour_after_a_key_is_not_taken_for_a_name(deal):
    table = deal("pc Ann white=5")
    type_keys(table, "s\rVblue 3\rV2\rsblue\rs2\rs↓↓\r")
    assert table["Ann"]["tracks"] == {"white": 4, "red": 0, "blue": 2}


def test_chips_that_are_handed_out_are_gained_not_healed(deal):
    assert "Ann  2 gained  2 White" in type_keys(deal("pc Ann"), "V2\r")


def test_a_flag_typed_in_full_opens_no_menu(deal):
    assert "spend one white chip" not in type_keys(deal("pc Ann white=1"), "t4 6 white")
