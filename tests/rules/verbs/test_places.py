"""A split party."""

import pytest

from tests.support.screen import type_keys


def places(table):
    return {each["name"]: each["place"] for each in table.state["combatants"]}


@pytest.mark.parametrize("system", ["onedice", "d20", "turps", "malevolence", "cairn", "plain"])
def test_a_place_is_set_and_cleared(play, system):
    table = play("pc Ann\npc Bo\npc Cy\nset Ann place=Cellar\nset Bo place=cellar", system)
    assert places(table) == {"Ann": "Cellar", "Bo": "Cellar", "Cy": None}
    table.run("set Ann place=none\nset Bo place=")
    assert set(places(table).values()) == {None}


def test_a_vehicle_and_its_riders_go_together(play):
    table = play("pc Ann\npc Bo\npc Cy\nadd jeep\nride Ann,Bo Jeep\nset Ann place=Road")
    assert places(table) == {"Ann": "Road", "Bo": "Road", "Cy": None, "Jeep": "Road"}


def test_a_newcomer_turns_up_where_the_party_is_or_by_whoever_is_up(play):
    table = play("pc Ann init=9\npc Bo init=5\nset party place=Cellar\nnpc Rat init=1")
    table.run("set Ann place=Roof\nnpc Cat init=1\nnext\nnpc Owl\nnpc Dog place=Yard")
    found = [places(table)[name] for name in ("Rat", "Cat", "Owl", "Dog")]
    assert found == ["Cellar", None, "Roof", "Yard"]


def test_a_key_brings_a_foe_in_by_the_selected_row(play):
    table = play("pc Ann place=Roof\npc Bo place=Cellar")
    type_keys(table, "jARat\r")
    assert places(table)["Rat"] == "Cellar"


def test_a_ship_keeps_its_rooms(play):
    table = play("pc Ann place=Mess\nnpc Thing", "hypersleep")
    assert places(table)["Thing"] != "Mess"
    assert "Cellar" in table.refusal("set Ann place=Cellar")


def test_a_default_target_is_in_the_same_place(play):
    table = play("pc Ann init=1\npc Bo init=2 place=Roof\nnpc Owl init=9 place=Roof\nnext")
    type_keys(table, "x\r")
    assert table.last["results"][0]["target"] == "Bo"
