"""A spell takes only those of a group whom it catches."""

import pytest

from gmscreen.forecast.simulation import Simulation
from gmscreen.game.facts import MEMBERS
from gmscreen.rules.core.decider import SCREEN
from gmscreen.rules.core.weapons import describe, find_weapon
from gmscreen.ui.changes import differences, levels_of
from tests.support.packs import write

PACK = """
system: d20
spells:
  - {name: Pin, save: {abilities: wis}, inflicts: {effect: paralysed}}
  - {name: Singe, damage: 3, save: {abilities: dex, half: no}}
  - {name: Snare, area: yes, save: {abilities: dex}, inflicts: {effect: restrained}}
  - {name: Wail, area: yes, save: {abilities: con}, inflicts: {effect: slain, out: yes}}
  - {name: Glare, area: yes, damage: 4, save: {abilities: con, half: yes},
     inflicts: {effect: blinded, rounds: 1}}
  - {name: Lull, area: yes, pool: 12, inflicts: {effect: unconscious}}
  - {name: Nap, area: yes, pool: 14, inflicts: {effect: unconscious, also: slumbering}}
  - {name: Slay, triggers: {at: used, to: target, status: out}}
  - {name: Speed, inflicts: {effect: hasted, rounds: 10}}
  - {name: Chill, spell-attack: yes, damage: 1d8, inflicts: {effect: poisoned, rounds: 1}}
  - {name: Hold, concentration: yes, save: {abilities: wis},
     inflicts: {effect: paralysed, repeat: end}}
"""
KEPT = "set Imps keep-hp=on"


@pytest.fixture
def game(play):
    write("spells.yaml", PACK)
    cast = "pc Ann hp=40 ac=15 spell-dc=13; mooks 4 Imps hp=7"
    return lambda script: play(f"{cast}; {script}".replace("; ", "\n"), "d20")


def rows(table):
    """Each group's count and effects."""
    return [(table[name]["count"], *table.effects(name)) for name in table.order[1:]]


def health(table, name):
    return [now for track, now in table[name]["tracks"].items() if track.startswith("member")]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("cast Ann pin Imps @1", [(3,), (1, "paralysed")]),
        ("cast Ann pin Imps @20", [(4,)]),
        ("cast Ann pin Imps caught=2 @1,1", [(2,), (2, "paralysed")]),
        ("cast Ann singe Imps @1", [(3,)]),
        ("cast Ann snare Imps @1,20,1,1", [(1,), (3, "restrained")]),
        ("cast Ann snare Imps @1,1,1,1", [(4, "restrained")]),
        ("set Imps condition-immunities=restrained; cast Ann snare Imps @1,20,1,1", [(4,)]),
        ("cast Ann wail Imps @1,20,1,20", [(2,)]),
        ("cast Ann glare Imps @1,20,1,20", [(2,)]),
        ("cast Ann slay Imps", [(3,), (0,)]),
        ("cast Ann speed Imps", [(3,), (1, "hasted")]),
        ("cast Ann speed Imps caught=3", [(1,), (3, "hasted")]),
        (f"{KEPT}; cast Ann speed Imps caught=3", [(1,), (3, "hasted")]),
        ("~cast Ann pin Imps @1", [(4,)]),
        ("cast Ann hold Imps caught=4 @1,1,1,1; shake Imps @20,1,1,1", [(3, "paralysed"), (1,)]),
        (f"{KEPT}; cast Ann chill Imps @19,2", [(3,), (1, "poisoned")]),
        (f"{KEPT}; cast Ann chill Imps @19,7", [(3,)]),
        (f"{KEPT}; cast Ann chill Imps @19,2; giveback 4", [(3,), (1,)]),
        (
            f'{KEPT}; cast Ann nap Imps; damage "Imps 2" 1',
            [(2,), (1, "unconscious", "slumbering"), (1,)],
        ),
        ("cast Ann lull Imps", [(3,), (1, "unconscious")]),
        (f"{KEPT}; damage Imps 2; cast Ann lull Imps", [(2,), (2, "unconscious")]),
    ],
)
def test_only_those_who_fail_are_taken(game, script, expected):
    assert rows(game(script)) == expected


def test_a_blast_leaves_its_effect_on_those_who_fail_and_stand(game):
    table = game(f"{KEPT}; damage Imps 3; cast Ann glare Imps @1,20,1,20")
    assert rows(table) == [(2,), (1, "blinded")]
    assert (health(table, "Imps"), health(table, "Imps 2")) == ([0, 5, 5], [3])
    table.run("giveback 5")
    assert rows(table) == [(3,), (1,)]
    assert (health(table, "Imps"), health(table, "Imps 2")) == ([4, 7, 7], [7])


def test_the_forecast_fights_those_who_are_set_apart(game):
    table = game("set Imps hp=20 count=6 damage=0 keep-hp=on; set Ann traits+=glare")
    simulation = Simulation(table.engine.board, table.engine.verbs, seed=1)
    simulation.run(10)
    # One row would fall in 10 rounds at most. An area catches only half of several.
    assert all(it.wins == 10 and max(it.rounds) > 10 for it in simulation.tallies.values())


@pytest.mark.parametrize(
    "move",
    [
        "cast Ann pin Imps @1",
        "cast Ann chill Imps @19,1; giveback 5",
        "split Imps 1 Few; merge Few Imps",
    ],
)
def test_a_blow_goes_back_to_its_member_in_another_row(game, move):
    table = game(f"{KEPT}; damage Imps 3; {move}; giveback 4")
    assert [now for name in table.order[1:] for now in health(table, name)] == [7] * 4


def test_a_spell_takes_the_member_who_is_named(game):
    table = game(f"{KEPT}; damage Imps 3 member=2; cast Ann pin Imps member=3 @1")
    assert (health(table, "Imps"), health(table, "Imps 2")) == ([7, 4, 7], [7])


def test_a_hit_whose_damage_is_called_later_marks_the_one_whom_it_hurts(game):
    table = game(KEPT)
    table.engine.decider = SCREEN
    table.run("cast Ann chill Imps 19").run("damage Imps 2")
    assert (rows(table), health(table, "Imps 2")) == ([(3,), (1, "poisoned")], [5])


def test_the_last_to_shake_off_a_spell_ends_it(game):
    assert game('cast Ann hold Imps @1; shake "Imps 2" @20').effects("Ann") == {}


def test_a_merge_says_what_is_lost(game):
    table = game('cast Ann pin Imps @1; merge Imps "Imps 2"')
    assert "They lose: paralysed." in table.last["text"]


def test_a_buff_shows_no_bonus_to_hit(game):
    board = game("set Ann attack=6 traits+=speed").engine.board
    ann = board.game.party[0]
    assert describe(board, ann, find_weapon(board, ann, "speed")) == "hasted"


def test_those_who_are_set_apart_are_not_marked_as_lost(game):
    table = game("")
    before = levels_of(table.engine.game)
    table.run("cast Ann snare Imps @1,1,20,20\ndamage Imps 1")
    assert differences(before, levels_of(table.engine.game)) == {2: {MEMBERS: -1}}
