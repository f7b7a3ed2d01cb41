"""What must carry over from one turn or scene to the next, and what must not."""

import pytest

from tests.support.onedice import menu
from tests.support.packs import write
from tests.support.screen import LARGE, type_keys

PARTY = "pc Fern druid 5 init=20\npc Al paladin 5 init=1"


@pytest.fixture
def game(play):
    return lambda script: play(f"{PARTY}\n{script}", system="d20")


@pytest.mark.parametrize("then", ["next\nend", "rest party short", "rest party"])
def test_the_prone_get_up_in_the_end(game, then):
    assert game(f"add ogre\neffect Al prone\n{then}").effects("Al") == {}


def test_the_prone_may_stand_as_their_turn_starts_unless_held(game):
    table = game("effect Fern prone\nnext\nreact")
    assert table.effects("Fern") == {}
    assert "Stand up" not in table.run("effect Al prone grappled\nnext").last["text"]


def test_whoever_lost_the_trail_is_back_for_the_spoils(game):
    table = game("pc Bo\naway Bo\nadd ogre\nchase Ogre Al at=caught\nchase Ogre Fern at=escaped")
    assert table.run("chase fight")["Fern"]["away"]
    table.run("drop Ogre\nend")
    assert (table["Fern"]["away"], table["Bo"]["away"]) == (False, True)
    assert table["Fern"]["tracks"]["xp"] == 6500 + 225


@pytest.mark.parametrize(("init", "turns"), [(10, 1), (30, 2)])
def test_an_area_cast_on_someone_does_not_strike_again_as_their_turn_starts(game, init, turns):
    table = game(f"add ogre init={init}\nnext" + "\nnext" * (init > 20))
    table.run("cast Fern moonbeam Ogre" + "\nnext" * turns)
    assert (table.turn[1], "Moonbeam" in table.last["text"]) == ("Ogre", False)
    assert "Moonbeam on Ogre" in table.run("next\nnext\nnext").last["text"]


def test_an_area_cast_on_nobody_strikes_as_the_first_turn_starts(game):
    table = game("add ogre init=10\nnext\ncast Fern moonbeam\nnext")
    assert "Moonbeam on Ogre" in table.last["text"]


def test_a_chuul_keeps_its_tentacles_for_the_one_whom_it_holds(game):
    table = game("add chuul\nattack Chuul Al pincer 25 9\nattack Chuul Al tent 20")
    assert [each["what"] for each in table.last["results"]] == ["Tentacles"]
    assert table.run("attack Chuul Fern 22 9").last["results"][0]["what"] == "Pincer"


def test_a_card_has_the_numbers_that_are_rolled(game):
    table = game(
        'set Al weapon="longsword +1" init=30\ngive Al cloak of protection\nadd ogre\nnext'
    )
    shown = " ".join(type_keys(table, "", LARGE).split())
    assert "1d10+5" in shown and "Saves Str +5 Dex +1" in shown
    assert "Turn the Unholy" in shown and "% Turn the Unholy" not in shown


def test_the_dead_are_called_so(game):
    assert "dead" in type_keys(game("damage Al 99\nheal Fern 1"), "").split("Log")[0]


def test_each_hider_is_named(game):
    text = game("add 2 goblin\ntest foes stealth @1,20").last["text"]
    assert "Goblin 1: Noticed by" in text and "Goblin 2: Not noticed by" in text


@pytest.mark.parametrize(
    "printed",
    [
        "DC 15 Constitution 2d10 poison",
        "DC 15 Constitution saving throw or take 11 (2d10) poison damage.",
    ],
)
def test_a_hazard_as_it_is_printed(game, printed):
    table = game(f'hazard Al "Dart trap" {printed} @2,4,5')
    assert "2 Con save = 4 against DC 15" in table.last["text"]
    assert table["Al"]["tracks"]["hp"] == 44 - 9


def test_a_total_each_after_a_blasts_dice_are_their_saves(game):
    table = game("save party dex 15 1d6 fire 5 18")
    assert [each["outcome"] for each in table.last["results"]] == ["failure", "success"]


def test_the_gms_own_scene_is_offered_first(play):
    write("mine/scenes.yaml", "system: d20\nencounters: [{name: Zoo, do: [add ogre]}]")
    assert next(iter(menu(play("", system="d20"), "open "))) == "Zoo"
