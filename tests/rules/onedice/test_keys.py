"""OneDice on the real screen."""

import pytest

from tests.support.onedice import health, points
from tests.support.screen import SIZES, keys, screen_of, type_keys


def test_a_whole_scene(play):
    table = play()
    type_keys(table, "PKit\tbarb\t3\t1\t2\tclimb 2\t\tsword\tlight\rPMo\tdoctor\t1\t3\t2\r")
    assert table["Kit"]["skills"] == {"bruiser": 1, "bludgeon": 1, "blades": 2, "climb": 2}
    assert table["Kit"]["stats"]["defence"] == 10

    type_keys(table, "obroken tomb\r:init foes 6 2\ri8 4\rn")
    assert table.order == ["Kit", "Digger 1", "Mo", "Digger 2"]

    # Kit hits for 5. The Digger drops Mo, who spends a point to dodge, and then moves away.
    type_keys(table, "xa11\rnxm@1\rs\rng")
    assert (health(table, "Digger 1"), health(table, "Mo"), points(table, "Mo")) == (4, 3, 5)
    assert table["Mo"]["stats"]["defence"] == 4

    type_keys(table, "nxk@6\rnsk double\rxa,b 10 11\rnTk vs=8 9 2\rn")
    assert (table["Digger 1"]["status"], health(table, "Digger 2")) == ("out", 4)
    assert table.turn == (2, "Digger 2")

    type_keys(table, "db4\r\x18\rV\r25\r")
    assert table.order == ["Kit", "Mo"]
    assert table["Kit"]["tracks"] == {"health": 8, "stunt": 5, "xp": 50}


def test_the_medicine_key_sends_the_medic_to_the_dying(scene):
    table = scene("pc Kit\ndamage Kit 2\ndamage Eve 9\ninit Kit 20\nnext")
    assert "vs=10 for d6x2" in type_keys(table, "T")
    type_keys(table, "T@4,6\r")
    assert (table["Eve"]["status"], health(table, "Eve")) == ("up", 3)


def test_the_form_warns_as_one_types_and_still_saves(play):
    table = play()
    assert "3 ability points over the usual 6" in type_keys(table, "PKit\t\t3\t3\t3")
    type_keys(table, "PKit\t\t3\t3\t3\r")
    assert health(table, "Kit") == 9


def test_the_form_edits_the_selected_character(play):
    table = play("pc Kit template=scientist")
    type_keys(table, "\x05\t\t3\t1\t\t, swim 2\r")
    assert health(table, "Kit") == 9
    assert table["Kit"]["skills"] == {"science": 2, "research": 2, "swim": 2}


def test_advancement_and_recasting_from_their_menus(play):
    table = play("pc Kit pilot=2 shooting=1")
    type_keys(table, "V150\rY↓\r:recast Kit ↓\r↓\r")
    assert table["Kit"]["skills"] == {"acrobatics": 2, "shooting": 2}


def test_a_kaiju_is_built_from_its_menu(play):
    table = play()
    type_keys(table, ":kaiju Moth stronger ven\t\r")
    assert health(table, "Moth") == 18
    assert "Powers Stronger, Venom" in type_keys(table, "")


def test_the_demos_tips_do_what_they_say(play):
    table = play("open demo")
    tips = " ".join(tip.text for tip in table.engine.game.scene.tips)
    assert "xc11" in tips and "d, then e2" in tips
    type_keys(table, "nxc11\rde2\rc\rr\r")
    assert (health(table, "Zombie"), table["Cultists"]["count"]) == (4, 5)
    assert table.engine.game.scene.tips == []


@pytest.mark.parametrize("size", SIZES)
def test_the_form(snap_compare, play, size):
    typed = keys("PKit\tinventor\t1\t3\t3\tpilot 1")
    assert snap_compare(screen_of(play()), press=typed, terminal_size=size)


@pytest.mark.parametrize("size", SIZES)
def test_the_stunt_menu(snap_compare, scene, size):
    table = scene("add zombie init=9\nnext\nattack Zombie Max @3")
    assert snap_compare(screen_of(table), press=keys("s"), terminal_size=size)


@pytest.mark.parametrize("size", SIZES)
def test_a_vehicle_chase(snap_compare, scene, size):
    table = scene("""
        add hot rod
        add biker
        add vintage motorbike name=Hog
        add t-rex name=Rex
        ride party "Hot Rod"
        ride Biker Hog
        chase Eve Biker,Rex
        chase @4,1,1
    """)
    assert snap_compare(screen_of(table), press=keys("3c"), terminal_size=size)
