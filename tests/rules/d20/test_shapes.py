"""Borrowed shapes, and summoned creatures."""

import pytest

from tests.support.screen import type_keys


@pytest.fixture
def dru(play):
    start = "pc Dru druid 7 hp=20\npc Bo\nnpc Orc hp=90 ac=5 attack=20 damage=40\n"
    return lambda script: play(start + script, system="d20")


def body(table, name="Dru"):
    return table[name]["tracks"].get("hp"), table[name]["stats"].get("ac")


def test_a_wild_shape_keeps_the_mind_and_spends_a_use(dru):
    table = dru("become Dru brown bear")
    stats = table["Dru"]["stats"]
    assert (body(table), stats["str"], stats["wis"]) == ((34, 11), 19, 18)
    assert table["Dru"]["counters"]["wild-shape"] == 1
    assert table.run("attack Dru Orc @10,10,1,1,1")["Orc"]["tracks"]["hp"] == 90 - 5 - 6


def test_the_rest_of_the_blow_carries_over(dru):
    table = dru("become Dru brown bear\ntemp Dru 3\ndamage Dru 40 fire")
    assert (body(table), table.effects("Dru")) == ((17, 15), {})


def test_a_shape_that_ends_exactly_leaves_them_whole(dru):
    assert body(dru("become Dru brown bear\ndamage Dru 34 fire")) == (20, 15)


@pytest.mark.parametrize("line", ["revert Dru", "drop Dru", "time 4h", "rest party"])
def test_giving_it_up_brings_back_the_body_and_its_gear(dru, line):
    table = dru(f"damage Dru 5 fire\nbecome Dru wolf\ngive Dru torch\ndamage Dru 4 fire\n{line}")
    assert body(table) == (20 if "rest" in line else 15, 15)
    assert "Scimitar, Leather Armour, Shield, Torch" in str(table.run("ledger").last)


def test_a_blow_that_is_given_back_returns_the_shape(dru):
    table = dru("damage Dru 2 fire\nbecome Dru brown bear\ndamage Dru 1 fire\nattack Orc Dru @10")
    assert body(table) == (11, 15)
    assert body(table.run(f"giveback {table.engine.save.head}")) == (33, 11)
    assert body(table.run("revert Dru")) == (18, 15)


def test_someone_who_counts_their_own_hit_points_takes_a_shape_too(dru):
    table = dru("become Bo wolf\ndamage Bo 14 fire")
    assert (body(table, "Bo"), table["Bo"]["tracks"]["taken"]) == ((None, None), 3)


def test_a_spells_shape_goes_with_its_concentration(dru):
    table = dru('cast Dru polymorph Orc as="rat" @1')
    assert body(table, "Orc") == (1, 10)
    assert body(table.run("clear Dru concentrating"), "Orc") == (90, 5)


def test_what_cannot_change_shape(dru):
    table = dru("mooks 3 Rats\ndrop Bo")
    assert "is a group" in table.refusal("become Rats wolf")
    assert "is dying" in table.refusal("become Bo wolf")
    assert "no borrowed shape" in table.refusal("revert Dru")


@pytest.mark.parametrize(
    "end", ["clear Dru concentrating", "drop Dru", "time 2h", "cast Dru bless"]
)
def test_the_summoned_go_with_the_spell(dru, end):
    table = dru('cast Dru conjure animals as="2 wolf"')
    assert [table[name]["side"] for name in ("Wolf 1", "Wolf 2")] == ["ally", "ally"]
    assert table.run(end).order == ["Dru", "Bo", "Orc"]


def test_in_a_fight_they_come_back_with_a_blow_that_is_given_back(dru):
    table = dru('next\ncast Dru conjure animals as="wolf"\nattack Orc Dru @10')
    assert table["Wolf"]["status"] == "out"
    assert table.run(f"giveback {table.engine.save.head}")["Wolf"]["status"] == "up"
    assert "Wolf" not in table.run("clear Dru concentrating\nnext\nnext\nnext\nnext\nnext").order


def test_one_summoned_by_hand_is_not_tied_to_another_spell(dru):
    table = dru("cast Dru bless\nsummon Dru owl\nclear Dru concentrating")
    assert "Owl" in table.order
    assert "Owl" not in table.run("clear Owl summoned").order


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("become Dru mammoth", "too high a challenge"),
        ("become Dru owl", "that can fly"),
        ("become Dru wolf\ncast Dru entangle Orc", "should not cast"),
        ('add ogre\ncast Dru polymorph Ogre as="mammoth" @1', "too high a challenge"),
    ],
)
def test_a_shapes_limits_are_said(dru, line, warning):
    assert warning in dru(line).last["text"]


def test_a_friend_takes_a_shape_willingly(dru):
    assert body(dru('cast Dru polymorph Bo as="wolf"'), "Bo") == (11, 13)


def test_a_shapechanger_takes_its_own_form(dru):
    assert body(dru("add werewolf\nbecome Werewolf wolf"), "Werewolf") == (58, 12)


def test_those_summoned_together_act_together(dru):
    table = dru("next\nsummon Dru 3 wolf")
    assert len({table[f"Wolf {n}"]["initiative"] for n in (1, 2, 3)}) == 1


def test_a_new_shape_is_not_shown_as_healing(dru):
    assert "+14" not in type_keys(dru(""), ":become Dru brown bear\r")
