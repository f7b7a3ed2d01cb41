"""An attack, money, a player and any other fact, on anyone's sheet."""

import pytest

from gmscreen.players.own import numbers_of, status_of
from tests.support.onedice import card
from tests.support.packs import write
from tests.support.screen import type_keys

GAMES = ["onedice", "d20", "turps", "malevolence", "hypersleep", "cairn", "plain"]


def row(table, name):
    return next(each for each in table.engine.game.combatants.values() if each.name == name)


@pytest.mark.parametrize(
    ("system", "ann", "foe", "roll", "track", "left"),
    [
        ("onedice", "health=20", "strong=4 attack=3 damage=3", "@4", "health", 12),
        ("onedice", "health=20", "damage=5 weapon=sword blades=3", "@4", "health", 12),
        ("d20", "hp=20 ac=15", "attack=5 damage=d6+1", "@10,4", "hp", 15),
        ("malevolence", "", "damage=2", "hit", "red", 2),
        ("hypersleep", "life=9", "damage=3", "@6", "life", 6),
        ("cairn", "hp=6", "damage=d8", "@5", "hp", 1),
        ("plain", "hp=9", "damage=d8", "@5", "hp", 4),
    ],
)
def test_a_foe_in_one_line_has_its_attack(play, system, ann, foe, roll, track, left):
    table = play(f"pc Ann {ann}\nnpc Weed {foe}\nattack Weed Ann {roll}", system)
    assert table["Ann"]["tracks"][track] == left


def test_in_turps_they_are_dice(play):
    table = play("pc Ann\nnpc Weed attack=2\nnpc Sniper damage=5", "turps")
    assert "Attack  4d6" in card(table, "Weed")
    assert "dmg 5d6" in card(table, "Sniper").replace("\xa0", " ")
    assert "number of d6" in table.refusal("set Sniper damage=2d8")


@pytest.mark.parametrize("system", ["malevolence", "hypersleep", "cairn", "plain"])
def test_a_game_with_no_bonus_to_hit_refuses_one(play, system):
    assert "to hit" in play("", system).refusal("npc Weed attack=2")


def test_a_mooks_attack_is_its_combat(play):
    table = play("mooks 4 Weeds attack=4\nset Weeds attack+=1")
    assert table["Weeds"]["stats"]["combat"] == 5
    assert "margin" in table.refusal("set Weeds damage=2")


def test_they_change_a_creatures_own_attack(play):
    table = play("add wolf bite=9\nset Wolf attack=5\nset Wolf attack+=1 damage-=1")
    [bite] = row(table, "Wolf").attacks
    assert (bite.name, bite.bonus, bite.damage) == ("Bite", 6, "2")
    assert "bite" not in table["Wolf"]["skills"]


@pytest.mark.parametrize("system", GAMES)
def test_a_sheet_has_room_for_any_fact(play, system, tmp_path):
    table = play('pc Ann money=$30 player=Sam fact:home="Old Town"', system)
    table.run("set Ann money+=5 fact:debt-=2")
    facts = {"money": "$35", "player": "Sam", "home": "Old Town", "debt": "-2"}
    assert row(table, "Ann").details == facts
    assert "Home Old Town" in card(table, "Ann")
    assert "only $35" in table.refusal("set Ann money-=36")
    assert "Did you mean money?" in table.refusal("set Ann mony=3")
    assert "fact:zodiac=" in table.refusal("set Ann zodiac=Leo")
    table.run(f"save-party {tmp_path / 'party.yaml'}")
    assert row(play(f"load-party {tmp_path / 'party.yaml'}", system), "Ann").details == facts
    assert "home" not in row(table.run("set Ann fact:home=none"), "Ann").details


@pytest.mark.parametrize("field", ["money=12.50", "money+=3sp", "money=lots", "fact:strong=3"])
def test_what_would_be_misread_is_refused(play, field):
    assert play("pc Ann money=5gp").refusal(f"set Ann {field}")


def test_a_player_sees_their_money_and_none_of_the_gms_facts(play):
    table = play("pc Ann\nset Ann money=30 fact:curse=lycanthropy")
    board, ann = table.engine.board, row(table, "Ann")
    assert status_of(board, ann)["Money"] == "30"
    seen = status_of(board, ann), numbers_of(board, ann), table.players_view
    assert "lycanthropy" not in repr(seen)


def test_the_form_has_them(play):
    table = play("")
    type_keys(table, "PAnn⇤home: Leeds; fears: rats; mice⇤30⇤Sam\r")
    facts = {"player": "Sam", "money": "30", "home": "Leeds", "fears": "rats; mice"}
    assert row(table, "Ann").details == facts


def test_a_long_form_scrolls_to_its_last_box(play):
    sheet = "".join(f"    n{letter}: {{start: 1}}\n" for letter in "abcdefghijklmnopqrstuv")
    write(
        "big.yaml",
        f"system: big\ngame:\n  attack: weapon\n  sheet:\n    hp: {{track: down}}\n{sheet}",
    )
    assert "› Facts" in type_keys(play("", "big"), "PAnn⇤", (80, 24))


def test_a_kept_scene_keeps_them(play):
    table = play("npc Weed attack=3 damage=2 money=7 fact:home=Fen\ngive Weed 3 seeds")
    table.run("npc Imp fact:wants=tea\nadd horse\nride Imp Horse\nkeep-scene Patch")
    again = play("open Patch")
    weed, imp = row(again, "Weed"), row(again, "Imp")
    assert (weed.details, weed.items[0].label) == ({"money": "7", "home": "Fen"}, "seeds ×3")
    assert (weed.attacks[0].bonus, weed.attacks[0].damage) == (3, "2")
    assert (imp.details, imp.mount) == ({"wants": "tea"}, row(again, "Horse").id)


def test_a_kept_scene_keeps_its_watches(play):
    write("noises.yaml", "tables: [{name: Noises, rows: [An owl]}]")
    play("watch Noises every=10m chance=1/6\nkeep-scene Camp")
    assert play("open Camp\ntime 1h @6,1").state["time"] == 1200
