import pytest

from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import plain
from tests.support.screen import SIZES, keys, screen_of, type_keys


def card_of(table, name):
    who = next(who for who in table.engine.game.combatants.values() if who.name == name)
    lines = combatant_card(table.engine.board, who).lines
    return " ".join(" ".join(map(plain, lines)).split())


def test_a_monsters_card_has_its_attacks_traits_and_defences(d20):
    card = card_of(d20("add candle widow"), "Candle Widow")
    for part in ("50% Snuff +5 2d8+3", "Wis 13 2d6", "Immunities necrotic", "Wick She cannot"):
        assert part in card


def test_a_name_alone_shows_dashes(d20):
    assert card_of(d20("damage Bo 4"), "Bo").startswith("HP - AC - Init +0 Taken 4")


@pytest.mark.parametrize("size", SIZES)
def test_a_whole_scene_by_keys(play, size):
    table = play("open bakery", system="d20")
    type_keys(table, "nxa17 9\rnxo@15,15,2,2,2,2\rnc20 5\r", size)
    assert table["Sourdough Horror"]["tracks"]["hp"] == 41
    assert table["Odo"]["tracks"] == {"hp": 17, "temp": 0, "xp": 0}
    assert table.rungs == {"Wren": "far"}
    type_keys(table, "Sa,g dex dc=30 damage=41 type=fire\rdo17\rnnD1\r", size)
    assert table["Sourdough Horror"]["status"] == table["Gingerbread"]["status"] == "out"
    assert (table.turn, table["Odo"]["tracks"]["failures"]) == ((1, "Odo"), 2)
    type_keys(table, "ho5\rzw2 7\r\x18\r", size)
    assert (table["Odo"]["status"], table["Wren"]["tracks"]["hp"]) == ("up", 14)
    assert table.turn == (0, None)
    assert "510 XP, which is 170 each" in table.last["text"]


def test_tab_changes_the_attack(d20):
    table = d20("add oven hound init=30\nnext")
    type_keys(table, "xa\t2 9\r")
    assert "Cinder Cough" in table.last["text"]
    assert table["Ann"]["tracks"]["hp"] == 11


def test_enter_lands_a_blow_that_the_gm_must_judge(d20):
    table = d20("set Orc init=30\nnext")
    type_keys(table, "xb@12,3\r\r")
    assert table["Bo"]["tracks"]["taken"] == 5


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_demo_in_mid_fight(play, snap_compare, size):
    table = play("open bakery\nnext\ndamage Odo 21\ndamage g 2\npc Pip init=1", system="d20")
    assert snap_compare(screen_of(table), press=keys("xa"), terminal_size=size)
