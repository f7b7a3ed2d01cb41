"""Items are given, passed on and lost."""

import pytest

from tests.support.onedice import card
from tests.support.screen import type_keys

GAMES = ["onedice", "d20", "turps", "malevolence", "cairn", "plain"]


def carries(table, name):
    who = next(each for each in table.engine.game.combatants.values() if each.name == name)
    return [item.label for item in who.items]


@pytest.mark.parametrize("system", GAMES)
def test_any_item_changes_hands_and_is_lost(play, system):
    table = play("pc Ann\npc Bo\ngive Ann brass idol\ngive Ann idol to Bo", system)
    assert (table["Ann"]["items"], table["Bo"]["items"]) == ([], ["brass idol"])
    assert "carries nothing" in table.refusal("give Ann idol to Bo")
    assert "no lamp, only brass idol" in table.refusal("lose Bo lamp")
    assert table.run("lose Bo idol")["Bo"]["items"] == []


def test_things_are_counted(play):
    table = play("pc Ann\npc Bo\ngive Ann 5 berries\ngive Ann a berry\nlose Ann berry")
    table.run("give Ann 2 berries to Bo")
    assert (carries(table, "Ann"), carries(table, "Bo")) == (["berries ×3"], ["berries ×2"])
    assert "only berries ×3" in table.refusal("lose Ann 4 berries")
    assert carries(table.run("lose Ann berries"), "Ann") == []


def test_a_number_typed_on_the_sheet_is_counted_too(play):
    assert carries(play('pc Ann items="3 flares"\nlose Ann flare'), "Ann") == ["flares ×2"]


@pytest.mark.parametrize("name", ["10 foot pole", "key to the cellar", "Wolf pelt", "key 2"])
def test_a_name_stays_whole(play, name):
    assert carries(play(f"pc Ann\nadd wolf\ngive Ann {name}"), "Ann") == [name]


def test_a_slip_in_the_receiver_makes_no_item(play):
    assert "Bob" in play("pc Ann weapon=sword\npc Cy").refusal("give Ann sword to Bob")


def test_a_weapon_and_armour_work_for_their_new_owner_alone(play):
    table = play("pc Ann weapon=sword armour=light damage=4\npc Bo\nnpc Post defence=1 health=99")
    table.run("attack Bo Post @1\ngive Ann sword to Bo\ngive Ann light armour to Bo")
    assert [table[name]["stats"]["defence"] for name in ("Ann", "Bo")] == [6, 7]
    table.run("set Post health=99\nattack Ann Post @1")
    assert table["Post"]["tracks"]["health"] == 97
    assert table.run("attack Bo Post @1")["Post"]["tracks"]["health"] == 92
    assert "Sword" not in card(table, "Ann")


def test_two_suits_of_armour_do_not_add_up(play):
    table = play("pc Ann armour=light\ngive Ann light armour\ngive Ann heavy armour")
    assert table["Ann"]["items"] == ["Heavy Armour"]


def test_a_gun_brings_its_own_clips_and_a_found_one_none(play):
    table = play("pc Ann weapon=pistol clips=1\npc Bo\npc Cy", "malevolence")
    table.run("give Ann pistol to Bo\ngive Cy pistol\nnpc Rat")
    assert "a clip of 7" in card(table, "Bo")
    assert "no spares" in card(table, "Cy")


def test_the_table_hears_nothing_of_a_foes_pockets(play):
    table = play("pc Ann\nnpc Spy\ngive Spy poison\ngive Ann map")
    assert "poison" not in repr(table.players_view)
    assert "map" in repr(table.players_view)


def test_one_key_gives_to_the_selected_row(play):
    table = play("pc Ann")
    type_keys(table, "I3 flares\r")
    assert carries(table, "Ann") == ["flares ×3"]
