"""The game on the real screen, by keys."""

import pytest

from gmscreen.players.changes import places
from gmscreen.rules.hypersleep.maps import true_map
from gmscreen.rules.hypersleep.panes import here
from gmscreen.rules.views.lines import plain
from gmscreen.rules.views.panes import panes_of
from tests.support.screen import SIZES, keys, screen_of, type_keys


@pytest.fixture
def demo(play):
    return play("open demo", "hypersleep")


def test_an_evening_from_waking_to_the_marines(play):
    table = play("", "hypersleep")
    evening = [
        "pAnn\rpBo\rpCy\rJ@blart,smgrthh,pudsey\rowak\ro\r",
        # Round 1: Ann finds the keypass, Bo a knife; Cy leaves a dot behind.
        "ngbunk a\rL@4,1,2,3\rIkey\r",
        "ngmess\rIknife\r:dispense b @9\r",
        "n~Qleave\r~gmed\r",
        # Round 2: the self destruct starts, and Ann makes for the Engine Room.
        "nrevents @6,1,3,3\rgcourt\rngpods\rn",
        "ngmess\rnn:next @2\rgengine\rIbody\r",
        "nn:next @2\rgmess\rnn:next @2\rgpods\r*body\r",
        "nxa@4\rdb3\r*sand\r:discover Cy\rdc1\ro\r",
    ]
    screen = type_keys(table, "".join(evening))
    assert table["Ann"]["items"] == ["Orange keypass", "Captain's body"]
    assert table["Ann"]["tracks"] == {"life": 9, "sanity": 9}
    assert (table["Bo"]["tracks"]["life"], table["Bo"]["items"]) == (10, ["Knife"])
    assert (table["Cy"]["place"], table.clocks, table.turn) == ("Medical Bay", {}, (6, "Bo"))
    assert "Bo wins with 20." in screen
    assert table.players_view.handout[0] == "Ending"


def test_the_demos_tips_do_what_they_say(demo):
    type_keys(demo, "ngbunk a\rL\rIkey\rr\r\r")
    assert (demo["Ann"]["place"], demo["Ann"]["items"]) == (
        "Sleeping Quarters A",
        ["Orange keypass"],
    )
    assert (demo.engine.game.scene.tips, demo.engine.game.queue) == ([], [])


def test_a_theft_a_planted_dot_and_a_cover_story_by_keys(demo):
    type_keys(demo, "n~Ilan 4\rt4\rn~Qpl c4\rngmess\r*disp 9\r")
    assert (demo["Ann"]["items"], demo["Cy"]["items"]) == (
        ["Lantern"],
        ["Triple fried egg sandwich"],
    )
    assert places(demo.players_view)["Bo's dot"] == "Mess"
    assert not any("has had" in entry["text"] for entry in demo.state["log"])


@pytest.mark.parametrize(
    ("keys", "victim"), [("nx4\r", "Bo"), ("njjx4\r", "Cy"), ("nx b2\rgmess\rx4\r", "Eve")]
)
def test_the_attack_key_aims_at_somebody_in_the_room(demo, keys, victim):
    type_keys(demo, keys)
    assert [who["name"] for who in demo.state["combatants"] if who["tracks"]["life"] < 10] == [
        victim
    ]


def test_the_room_pane_offers_its_hazards(ship):
    table = ship("set Ann place=cargo\nset Bo place=shop")
    board = table.engine.board
    ann, bo = ([row.prompt for row in here(board, who).rows] for who in board.order())
    assert ('hazard a "Cat" ' in ann, 'disable b "Laser" ' in bo) == (True, True)
    table.run("disable Bo @4")
    assert not any("Laser" in row.prompt for row in here(board, board.order()[1]).rows)


def test_lost_sanity_is_not_mistaken_for_life(demo):
    assert "1 damage  9/10 Sanity" in type_keys(demo, "S1\r")


def test_each_role_of_the_deal_has_a_line(ship):
    lines = type_keys(ship("pc Cy"), "J@blart,smgrthh,pudsey\r").splitlines()
    assert [line.count("tell them only") for line in lines if "tell them" in line] == [1, 1, 1]


def test_the_map_shows_unasked_in_the_smallest_window(demo):
    assert "Bridge#─Med────Pods────Mess───Engine#" in type_keys(demo, "n", (80, 24))


def test_an_event_waits_for_enter(demo):
    assert "Purge the air everywhere. Enter applies it" in type_keys(demo, "r5\r")
    assert demo["Ann"]["tracks"]["life"] == 10
    type_keys(demo, "\r")
    assert demo["Ann"]["tracks"]["life"] == 8


def test_enter_acts_on_a_row_of_the_room_or_the_ship(demo):
    type_keys(demo, "n2jjj\r\r")
    assert demo["Ann"]["place"] == "Sleeping Quarters B"
    type_keys(demo, "3jj\r\r")
    assert demo.last["text"] == "The doors unlock in Engine Room."


@pytest.mark.parametrize("size", SIZES)
def test_the_whole_map_fits(demo, size):
    screen = type_keys(demo, "3", size)
    for line in map(plain, true_map(demo.engine.board, None)):
        assert line.strip() in screen
    assert "│abc·e  │e" in screen


def test_a_crowded_room_keeps_the_map_in_line(ship):
    lines = list(map(plain, true_map(ship("npc X\n" * 12).engine.board, None)))
    assert "│abcefg+" in lines[3]
    assert len(set(map(len, lines))) == 1


def test_every_view_copes_with_odd_rows(ship):
    script = "add marines\nadd cat\nset Marines life=3\nset Ann life=0/0 credits=-1"
    script += "\nset Ann items=axe,axe,axe,axe\ntransponder Ann plant Marines @6"
    board = ship(f"{script}\nnext\nlights\nair off").engine.board
    for who in (None, *board.order()):
        for pane in panes_of(board.system).values():
            rows = pane.view(board, who).rows
            assert rows
            assert all(row.card().lines for row in rows if row.card)
    assert all(board.system.display.card(board, who) for who in board.order())


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_snapshot(demo, snap_compare, size):
    demo.run("timer off")
    assert snap_compare(screen_of(demo), press=keys("ngbunk a\rL@4,1,7,19\r3"), terminal_size=size)


def test_the_card_has_what_the_gm_must_know(demo):
    screen = type_keys(demo, "nn")
    for text in ("Doctor Zeus", "Carries Lantern", "Allergy nuts", "Tell them human"):
        assert text in screen
