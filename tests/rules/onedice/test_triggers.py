"""Triggers on OneDice's rolls, its reactions, and the notes of its pack that act."""

import pytest

from gmscreen.game.upgrade import part_of_format_3
from gmscreen.rules.core.reactions import on_offer
from tests.support.onedice import card, health, points, roll
from tests.support.packs import write

CHARM = "effect Eve charm attacks=+1d4 saves=-2 checks=advantage dealt=+1d6 defence=+2\n"
PACK = """
system: onedice
traits:
  - {name: Parry, triggers: {at: struck, when: melee, ask: yes, adds: {defence: 2}}}
  - {name: Doomed, triggers: {at: roll, gives: failure}}
  - {name: Alert, triggers: {at: initiative, gives: advantage}}
  - {name: Mob, triggers: {at: attack, when: target.engaged_by_ally, gives: advantage}}
"""


def offers(table):
    return [offer.id for offer in on_offer(table.engine.board)]


@pytest.fixture
def gifted(play):
    write("gifts.yaml", PACK)
    cast = "pc Eve strong=3 clever=1 quick=2 blades=2 weapon=sword\nadd zombie health=30\n"
    return lambda script: play(cast + script)


def test_a_charm_changes_each_kind_of_roll(scene):
    table = scene(f"add zombie health=30\nadd gorgon\n{CHARM}")
    assert roll(table.run("attack Eve Zombie @3,2,4")) == (10, "hit")
    assert health(table, "Zombie") == 30 - 1 - 3 - 4
    assert roll(table.run("test Eve strong vs=6 @1")) == (6, "success")
    assert roll(table.run("attack Zombie Eve @4")) == (11, "miss")
    assert roll(table.run("attack Gorgon Eve @4")) == (5, "hit")


def test_the_preview_and_the_card_count_it(scene):
    table = scene(f"add zombie\n{CHARM}")
    assert table.engine.preview("attack Eve Zombie").notes == [
        "With charm +d4.",
        "A hit adds d6: charm.",
    ]
    assert "75% Sword" in card(table, "Eve")


@pytest.mark.parametrize(
    ("more", "flag", "total"),
    [("", "advantage", 6), ("effect Eve advantage", "", 6), ("", "disadvantage", 4)],
)
def test_a_roll_has_one_adjustment(scene, more, flag, total):
    assert roll(scene(f"{CHARM}{more}\ntest Eve strong vs=6 {flag} @1"))[0] == total


def test_initiative_and_chases_are_changed(gifted):
    assert gifted("set Eve traits=alert\nnext @1,1")["Eve"]["initiative"] == 5
    assert roll(gifted(f"{CHARM}chase Eve Zombie @1,1"))[0] == 5
    assert roll(gifted(f"{CHARM}add horse\nride Eve Horse\nchase Eve Zombie @1,1"))[0] == 8


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("attack Eve Zombie @6", "miss"),
        ("test Eve strong vs=3 @6", "failure"),
        ("test Zombie clever vs=Eve @1,6", "success"),
        ("chase Eve Zombie @6,1", "failure"),
        ("add gorgon\nattack Gorgon Eve @6", "hit"),
        ("add mermaid\nattack Mermaid Eve siren @1,6", "hit"),
    ],
)
def test_a_roll_that_must_fail(gifted, line, outcome):
    assert roll(gifted(f"set Eve traits=doomed\n{line}"))[1] == outcome


@pytest.mark.parametrize(("rule", "face", "left"), [("off", 4, 9), ("off", 5, 8), ("on", 3, 9)])
def test_a_parry_turns_a_hit_or_lessens_it(gifted, rule, face, left):
    table = gifted(f"set Eve traits=parry\nrule tie-hits={rule}\nattack Zombie Eve @{face}")
    assert health(table.run("react Eve parry"), "Eve") == left


def test_hand_to_hand_engages_until_someone_flees(gifted):
    table = gifted("pc Bo traits=mob strong=2\nattack Eve Zombie @1")
    assert roll(table.run("attack Bo Zombie @1"))[0] == 5
    assert roll(table.run("flee Eve Zombie chase @6,1\nattack Bo Zombie @1"))[0] == 3


def test_a_blow_is_avoided_with_one_key(scene):
    table = scene("add zombie stunt=1\nattack Zombie Max @6")
    assert (table["Max"]["status"], offers(table)) == ("dying", ["avoid-damage", "avoid-death"])
    table.run("react")
    assert (health(table, "Max"), table["Max"]["status"], points(table, "Max")) == (3, "up", 5)
    assert offers(table) == []
    assert table.run("spend Zombie cancel")["Max"]["status"] == "dying"


def test_death_is_avoided_as_a_reaction(scene):
    table = scene("damage Max 5\nreact Max avoid-death")
    assert (table["Max"]["status"], points(table, "Max")) == ("down", 5)


def test_one_blow_of_a_volley_is_avoided(scene):
    table = scene("add zombie\nadd thug\nattack Zombie,Thug Eve @4,6")
    assert health(table, "Eve") == 9 - 2 - 4
    assert health(table.run("react Eve avoid-damage Zombie"), "Eve") == 5
    assert (health(table.run("react"), "Eve"), points(table, "Eve"), offers(table)) == (9, 4, [])


def test_each_hit_of_one_attack_is_offered_in_turn(scene):
    table = scene("add zombie stunt=1\nattack Zombie Eve stunt=double @4,5\nreact")
    assert (health(table, "Eve"), health(table.run("react"), "Eve")) == (6, 9)


def test_a_hit_that_does_no_damage_can_be_avoided(scene):
    table = scene("add frog name=Frog\nattack Frog Eve @6,2")
    assert table.run("react").effects("Eve") == {}


def test_nothing_is_offered_without_a_point(scene):
    assert offers(scene("set Eve stunt=0\ndamage Eve 2")) == []


def test_an_older_game_does_not_count_an_edge_twice():
    effects = [{"name": "invisible", "modifiers": {"attacks": 2, "defence": 2}}]
    old = {"effects": effects, "own": {"Record": {"flurry": [], "fed": 1}}}
    new = part_of_format_3("1", old, "onedice")
    assert (new["effects"][0]["modifiers"], new["own"]) == ({"defence": 2}, {"Record": {"fed": 1}})


@pytest.mark.parametrize(
    ("script", "total"),
    [
        ("add shark name=It\ntest It sneaky with=chameleon", 5 + 2 + 3),
        ("add shark name=It\ntest It perception with=sense", 5 + 3 + 2),
        ("add ripper name=It\ntest It sneaky with=manipulation", 5 + 3 + 2),
        ("add ripper name=It\nspecial It form\ntime 2m anyway\ntest It strong", 3),
        ("add ripper name=It\nspecial It form\ntime 9m anyway\ntest It strong", 0),
        (
            "add ripper name=R\nspecial R form\ntime 1m\nspecial R form\nrest R\ntest R strong",
            5,
        ),
        ("open the-sphinx-wakes\ntest Sphinx strong", 5 - 2),
        ("open through-the-gates\ntest Eve disguise with=gates", 1 + 2),
        ("open the-door-in-time\ntest Eve negotiate with=door", 1 + 2),
        ("open the-road-to-giza\ntest Eve quick with=giza", 2 + 2),
        ("open the-mangrove-path\ntest Eve quick with=mangrove", 2 + 2),
        ("open run-for-the-ship\ntest Stormtroopers quick with=run", 2 + 2),
        ("add thug\nclock Sandstorm 2\nattack Max Thug", 5 - 2),
        ("effect Eve refreshed\ntest Eve strong", 3 + 2),
        ("effect Eve blinded\ntest Eve strong with=blinded", 3 - 2),
    ],
)
def test_a_note_changes_a_roll(scene, script, total):
    assert roll(scene(f"{script} @1"))[0] == 1 + total


def test_a_vampires_weaknesses_act(scene):
    table = scene("add vampire\nset Eve blades=6")
    assert roll(table.run("attack Eve Vampire with=stake @5")) == (12, "hit")
    assert table.effects("Vampire") == {"staked": None}
    assert table.run("undo\nattack Eve Vampire @5").effects("Vampire") == {}
    assert table.run("attack Eve Vampire with=decapitation @5")["Vampire"]["status"] == "out"
    table = scene("add vampire\neffect Vampire sunlit" + "\nnext" * 4)
    assert health(table, "Vampire") == 13


def test_a_rod_earths_the_succubus(scene):
    table = scene("add succubus name=It\nreact It feeding\nattack Eve It @6")
    assert health(table, "It") == 17
    table.run("attack Eve It weapon=iron-rod @4")
    assert (health(table, "It"), table["It"]["stats"]["defence"]) == (3, 3)
    assert table.run("attack Eve It weapon=sword @1")["It"]["status"] == "out"


def test_a_wrecked_pipe_costs_the_brain_health(scene):
    assert health(scene("add bottled-brain name=It\nreact It feed-pipes"), "It") == 16


def test_an_offer_goes_with_the_last_point(scene):
    table = scene("add zombie\nadd thug\nset Eve stunt=1\nattack Zombie,Thug Eve @4,6")
    assert offers(table) == ["avoid-damage"]
    assert offers(table.run("react")) == []


def test_two_attacks_of_one_turn_are_each_avoided(scene):
    table = scene("add zombie\nattack Zombie Eve @4\nattack Zombie Eve @4")
    assert health(table.run("react Eve avoid-damage\nreact Eve avoid-damage"), "Eve") == 9


def test_the_sleeping_are_not_offered_to_avoid_death(scene):
    table = scene('set Eve health=1\nhazard Eve "sleeping gas" @1,6')
    assert (table["Eve"]["status"], offers(table)) == ("down", [])
    assert table.last["text"].endswith("Health. Eve is only asleep. Eve is unconscious.")
