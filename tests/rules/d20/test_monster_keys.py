"""Monsters on screen: how few keys they take, and what is offered."""

import pytest

from tests.support.screen import LARGE, SIZES, keys, screen_of, type_keys


def hp(table, name):
    return table[name]["tracks"]["hp"]


def test_three_attacks_in_three_keys(against):
    table = against("bog ogre", "next")
    type_keys(table, "xa\r")
    assert [each["what"] for each in table.last["results"]] == ["Bite", "Claw", "Claw"]


@pytest.mark.parametrize(("total", "effects"), [("9", {"paralysed": 10}), ("12", {})])
def test_a_hit_the_players_save_and_its_effect_in_seven_keys(against, total, effects):
    table = against("crypt thing", "set Ann ac=1\nnext")
    screen = type_keys(table, "x\ta\r")
    assert "Ann must save against Claws, Con 10. Type the total" in screen
    type_keys(table, f"{total}\r")
    assert (table.effects("Ann"), table.engine.game.queue) == (effects, [])


def test_enter_rolls_a_waiting_save_and_each_hit_has_its_own(against):
    table = against("crypt thing", "next")
    type_keys(table, "xa claws times=2 19 19\r\r")
    assert table.last["results"][0]["who"] == "Ann"
    assert len(table.engine.game.queue) == 1


def test_a_waiting_save_goes_with_the_blow_that_forced_it(against):
    table = against("crypt thing", "next")
    type_keys(table, "xa claws 19\r:retarget 6 Bo\r")
    assert [each.title for each in table.engine.game.queue] == [
        "Bo must save against Claws, Con 10"
    ]


def test_a_repeated_save_is_asked_for_as_n_passes_the_victim(against):
    table = against("crypt thing", "next\nattack Foe Bo claws @15,1,1,1")
    assert "Bo must save against paralysed" in type_keys(table, "n")
    type_keys(table, "15\r")
    assert (table.turn, table.effects("Bo")) == ((2, "Ann"), {})


def test_a_blast_on_the_party_in_thirteen_keys(against):
    table = against("hedge mage", "next")
    type_keys(table, "xparty fireb\r")
    assert max(hp(table, "Ann"), hp(table, "Bo")) < 90
    assert table["Foe"]["counters"]["slot-3"] == 0


def test_a_legendary_attack_in_three_keys_once_a_turn(against):
    table = against("old wyrm", "next\nnext")
    assert "Foe, legendary action, 3 left: Tail Attack, Wings or Sniff" in type_keys(table, "n")
    type_keys(table, "\rb\r")
    assert table.last["results"][0]["target"] == "Bo"
    assert (table["Foe"]["counters"]["legendary-actions"], table.engine.game.queue) == (2, [])


def test_the_offer_just_before_its_own_turn_is_of_the_old_pool(against):
    table = against("old wyrm", "remove Bo\nnext\nnext\nspend Foe legendary-actions 2")
    assert table.turn[1] == "Ann"
    assert "Foe, legendary action, 1 left" in type_keys(table, "n")
    type_keys(table, "\ra\r")
    assert table.last["results"][0]["what"] == "Tail"
    assert (table["Foe"]["counters"]["legendary-actions"], table.engine.game.queue) == (3, [])


def test_a_warning_is_given_once_however_many_attack(play):
    table = play('pc Bo hp=99 ac=10 resistances="all while it rains"\nadd 3 hedge reaver', "d20")
    assert table.run("attack foes Bo").last["text"].count("Bo may be resistant") == 1


def test_nothing_is_offered_to_the_stunned(against):
    table = against("old wyrm", "next\nnext\neffect Foe stunned")
    type_keys(table, "n")
    assert table.engine.game.queue == []


def test_the_lair_has_its_turn_after_initiative_twenty(against):
    table = against("cave lord")
    assert "Foe, lair action: Rockfall" in type_keys(table, "n")
    type_keys(table, "\ra\rn")
    assert (hp(table, "Ann"), table.engine.game.queue) == (86, [])


def test_legendary_resistance_is_offered_when_a_save_fails(against):
    table = against("old wyrm")
    assert "Legendary Resistance for Foe" in type_keys(table, "Sc dex dc=20 damage=30 1\r")
    type_keys(table, "\r")
    assert (hp(table, "Foe"), table["Foe"]["counters"]["legendary-resistance"]) == (185, 1)


def test_counters_are_pips_on_the_row_and_the_card(against):
    screen = type_keys(against("old wyrm", "attack Foe Ann breath\nnext @1"), "")
    assert "legend ●●● breath ○ resist ●●" in screen
    assert "Fire Breath ○ 5+" in screen.replace("\xa0", " ")


@pytest.mark.parametrize("size", [*SIZES, LARGE], ids=str)
def test_the_demos_boss(play, snap_compare, size):
    script = "open bakery\nset Dowager init=30\nnext\nattack Dowager party boil"
    table = play(script, system="d20")
    table.engine.game.scene.tips = []
    assert snap_compare(screen_of(table), press=keys("xb,o multi 19 19 19\r"), terminal_size=size)
