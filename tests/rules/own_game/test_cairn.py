import json

import pytest

from gmscreen.importers.stat_text.cairn import attacks_in
from gmscreen.rules.core.decider import SCREEN
from tests.support.packs import faults_in, write
from tests.support.screen import type_keys

CAST = """
    pc Ann hp=4 str=12 dex=12 wil=9 armour=1 weapon=sword
    npc Ogre hp=6 str=14 wil=8
    npc Wolf hp=3
    mooks 20 Levy hp=6 str=12
"""


@pytest.fixture
def cairn(play):
    return lambda script="": play(f"{CAST}{script}", "cairn")


@pytest.mark.parametrize(
    ("script", "outcome"),
    [
        ("test Ann dex @12", "success"),
        ("test Ann dex @13", "failure"),
        ("save Ann wil +2 @11", "success"),
        ("set Ann str=25\ntest Ann str @20", "failure"),
        ("test Ann wil -20 @1", "success"),
        ("damage Ann 5 @1\ntest Ann str @12", "failure"),
    ],
)
def test_a_save(cairn, script, outcome):
    assert cairn(script).last["outcome"] == outcome


@pytest.mark.parametrize(
    ("line", "who", "hp", "strength", "status"),
    [
        ("attack Ogre Ann damage=d10 @1", "Ann", 4, 12, "up"),
        ("attack Ogre Ann damage=d10 @4", "Ann", 1, 12, "up"),
        ("attack Ogre Ann damage=d10 @8,9", "Ann", 0, 9, "up"),
        ("attack Ogre Ann damage=d10 @8,10", "Ann", 0, 9, "dying"),
        ("attack Ogre Ann damage=17", "Ann", 0, 0, "out"),
        ("attack Ann Wolf @5,9", "Wolf", 0, 8, "out"),
        ("attack Ogre,Wolf Ann damage=d8 @2,4", "Ann", 1, 12, "up"),
        ("set Ann armour=9\nattack Ogre Ann damage=d10 @5", "Ann", 2, 12, "up"),
        ("attack Ann Levy blast @8,13", "Levy", 0, 10, "out"),
    ],
)
def test_damage_goes_through_hp_into_str(cairn, line, who, hp, strength, status):
    found = cairn(line)[who]
    assert (found["tracks"]["hp"], found["tracks"]["str"], found["status"]) == (
        hp,
        strength,
        status,
    )


@pytest.mark.parametrize(
    ("line", "die"),
    [
        ("attack Ann Ogre", "d8"),
        ("attack Ann Ogre impaired", "d4"),
        ("attack Ann Ogre enhanced", "d12"),
        ("attack Ann Ogre impaired enhanced", "d8"),
        ("attack Ann Levy", "d4"),
        ("attack Ann Levy blast", "d8"),
        ("attack Levy Ogre damage=d6", "d12"),
    ],
)
def test_the_die(cairn, line, die):
    assert f", {die}. To take all 6 HP" in cairn().engine.preview(line).odds


def test_a_blast_rolls_for_each_target(cairn):
    table = cairn("attack Ann Ogre,Wolf blast @4,2")
    assert (table["Ogre"]["tracks"]["hp"], table["Wolf"]["tracks"]["hp"]) == (2, 1)


def test_exactly_no_hp_leaves_a_scar(cairn):
    assert "Scars" in cairn("attack Ogre Ann damage=5").last["text"]
    assert "Scars" not in cairn("attack Ogre Ann damage=6 @1").last["text"]


def test_morale_is_due_at_the_first_loss_and_a_failure_flees(cairn):
    table = cairn("attack Ann Wolf @5,9")
    assert "time for morale" in table.last["text"]
    assert table.run("morale Ogre @8").effects("Ogre") == {}
    assert table.run("morale Ogre @9").effects("Ogre") == {"fleeing": None}


def test_a_failed_dex_save_costs_the_first_round(cairn):
    table = cairn("next @13")
    assert list(table.effects("Ann")) == ["slow to act"]
    assert table.run("next\n" * 4).effects("Ann") == {} and table.turn == (2, "Ann")


def test_an_effect_can_end_on_a_save_with_an_attribute(cairn):
    table = cairn("effect Ann webbed save=str\nshake Ann webbed @13")
    assert list(table.effects("Ann")) == ["webbed"]
    assert table.run("shake Ann webbed @12").effects("Ann") == {}


def test_a_monsters_save_uses_the_targets_own_score(play):
    gaze = "{name: Gaze, save: {abilities: wil}, inflicts: {effect: fleeing, repeat: end}}"
    file = write("a.yaml", f"system: cairn\ncreatures: [{{name: Owl, attacks: [{gaze}]}}]")
    assert faults_in(file) == []
    table = play("pc Ann wil=9\nadd Owl\nattack Owl Ann @9", "cairn")
    assert table.effects("Ann") == {}
    assert list(table.run("attack Owl Ann @10").effects("Ann")) == ["fleeing"]
    assert table.run("shake Ann fleeing @9").effects("Ann") == {}


def test_rest_brings_back_hp_and_not_str(cairn):
    tracks = cairn("attack Ogre Ann damage=d10 @8,9\nrest")["Ann"]["tracks"]
    assert (tracks["hp"], tracks["str"]) == (4, 9)


def test_a_blow_can_be_moved_with_its_critical_damage(cairn):
    table = cairn("attack Wolf Ann damage=d10 @8,10")
    table.run(f"retarget {table.engine.save.head} Ogre")
    assert (table["Ann"]["tracks"]["hp"], table["Ann"]["tracks"]["str"]) == (4, 12)
    assert (table["Ann"]["status"], table["Ogre"]["tracks"]["str"]) == ("up", 12)


def test_on_screen_a_players_save_waits_for_their_die(cairn):
    table = cairn()
    assert "Ann must roll: STR save against" in type_keys(table, ":attack Ogre Ann damage=8\r")
    assert table["Ann"]["status"] == "up"
    type_keys(table, "10\r")
    assert (table["Ann"]["status"], table.engine.game.queue) == ("dying", [])


def test_the_deprived_recover_nothing_but_can_be_bandaged(cairn):
    table = cairn("damage Ann 2\neffect Ann deprived\nrest\nheal Ann 1")
    assert table["Ann"]["tracks"]["hp"] == 2
    assert table.run("clear Ann deprived\nrest")["Ann"]["tracks"]["hp"] == 4
    assert table.run("effect Ann deprived\ndamage Ann 6 @20\nheal Ann 1")["Ann"]["status"] == "up"


def test_a_day_of_deprivation_offers_a_fatigue(cairn):
    table = cairn("effect Ann deprived\ntime 1day")
    assert "a whole day" in table.last["text"]
    assert table.run("react Ann deprived")["Ann"]["tracks"]["fatigue"] == 1


@pytest.mark.parametrize(("how", "hp"), [("damage=d6", 2), ("damage=d6 pierce", 1), ("sting", 1)])
def test_an_attack_can_ignore_armour(play, how, hp):
    [attack], _ = attacks_in("sting (d6, ignores armor)")
    assert "unread" not in attack
    write("a/a.yaml", json.dumps({"system": "cairn", "items": [attack]}))
    assert play(f"{CAST}attack Wolf Ann {how} @3", "cairn")["Ann"]["tracks"]["hp"] == hp


@pytest.mark.parametrize(("face", "status"), [(7, "up"), (10, "dying")])
def test_a_blow_that_is_cut_short_of_strength_is_not_critical(play, face, status):
    brace = "{name: Brace, triggers: {at: hurt, ask: yes, takes: damage - 3}}"
    write("a/a.yaml", f"system: cairn\ntraits: [{brace}]")
    script = f"set Ann traits+=brace\nattack Wolf Ann damage=d10 @{face},20\nreact Ann brace"
    assert play(f"{CAST}{script}", "cairn")["Ann"]["status"] == status


def test_a_waiting_save_keeps_its_ability_when_the_game_is_reopened(play):
    table = play("pc Ann hp=1 str=10 dex=20 wil=20", "cairn", game="night")
    table.engine.decider = SCREEN
    table.run("damage Ann 3").engine.close()
    table = play(game="night")
    table.engine.accept()
    assert "against 8" in table.last["text"]


@pytest.mark.parametrize(
    ("lost", "scar", "faces", "track", "most"),
    [
        (1, "scarred", "5", "hp", 5),
        (2, "rattled", "1", "hp", 2),
        (3, "floored", "2", "hp", 5),
        (4, "fractured", "3,4", "hp", 7),
        (5, "festering", "4,4", "hp", 8),
        (6, "concussed", "3,6,6,5", "dex", 17),
        (7, "lamed", "6,6,1", "dex", 13),
        (8, "deafened", "9,3", "wil", 12),
        (9, "unhinged", "4,4,3", "wil", 11),
        (10, "maimed", "10", "wil", 9),
        (11, "stricken", "1,2", "hp", 3),
        (13, "doomed", "6,6,6", "hp", 18),
    ],
)
def test_a_scar_changes_a_maximum_once_it_is_settled(cairn, lost, scar, faces, track, most):
    table = cairn(f"set Ann hp={lost}/{lost}\ndamage Ann {lost}\nrest")
    assert (list(table.effects("Ann")), scar in table.last["text"]) == ([scar], True)
    table.run(f"react @{faces}")
    assert (table.engine.game.party[0].tracks[track].most, table.effects("Ann")) == (most, {})


def test_the_doomed_die_of_critical_damage(cairn):
    assert cairn("effect Ann doomed\ndamage Ann 6 @20")["Ann"]["status"] == "out"
