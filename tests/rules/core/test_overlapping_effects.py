"""One effect from two givers counts once, and lasts for as long as either does."""

import pytest

from tests.support.packs import write

PACK = """
system: d20
effects:
  - {name: guarded, modifiers: {ac: 2}}
  - {name: stout}
spells:
  - {name: Guard, level: 1, concentration: yes, inflicts: {effect: guarded, rounds: 10}}
  - {name: Fatten, level: 1, inflicts: {effect: stout, minutes: 8h, adds: {max-hp: 5 * slot}},
     triggers: {at: used, to: target, heal: 5 * slot}}
  - {name: Undo, level: 1, sure: yes, triggers: {at: used, to: target, ends: spells}}
  - {name: Purge, level: 1, sure: yes, triggers: {at: used, to: target, ends: poisoned}}
creatures:
  - name: Toad
    stats: {hp: 9, ac: 10}
    attacks:
      - {name: Spit, sure: yes, inflicts: {effect: poisoned, rounds: 1}}
      - {name: Tongue, sure: yes, inflicts: {effect: grappled, also: restrained, escape: 30}}
      - {name: Shove, sure: yes, inflicts: {effect: prone}}
"""


@pytest.fixture
def game(play):
    write("toads.yaml", PACK)
    cast = "pc Ann hp=30 ac=10; pc Bo hp=9; pc Cy hp=9; add toad name=Pip; add toad name=Tod"
    return lambda script: play(f"{cast}; {script}".replace("; ", "\n"), "d20")


def test_a_buff_counts_once_and_outlasts_one_of_its_casters(game):
    table = game("cast Bo guard Ann; cast Cy guard Ann")
    assert table["Ann"]["stats"]["ac"] == 12
    assert table.players_view.seats[0].effects == ["guarded 10"]
    assert table.run("clear Cy concentrating")["Ann"]["stats"]["ac"] == 12
    assert table.run("clear Bo concentrating")["Ann"]["stats"]["ac"] == 10


@pytest.mark.parametrize("slots", [(1, 3), (3, 1)])
@pytest.mark.parametrize("second", ["Bo", "Cy"])
def test_the_stronger_spell_counts(game, slots, second):
    table = game(f"cast Bo fatten Ann slot={slots[0]}; cast {second} fatten Ann slot={slots[1]}")
    assert table["Ann"]["tracks"]["hp"] == 45


def test_a_short_effect_does_not_cut_a_long_one_short(game):
    table = game("effect Ann poisoned 1h; attack Pip Ann spit; time 1m")
    assert table.effects("Ann") == {"poisoned": 590}


def test_one_of_two_holds_ends_with_its_holder(game):
    table = game("attack Pip Ann tongue; attack Tod Ann tongue; damage Tod 9")
    assert set(table.effects("Ann")) == {"grappled", "restrained"}
    assert table.run("damage Pip 9").effects("Ann") == {}


@pytest.mark.parametrize("cure", ["clear Ann poisoned", "cast Bo purge Ann"])
def test_a_cure_ends_them_all(game, cure):
    assert game(f"attack Pip Ann spit; attack Tod Ann spit; {cure}").effects("Ann") == {}


def test_giving_back_the_second_leaves_the_first(game):
    table = game("effect Ann poisoned 1h; attack Pip Ann spit; giveback 7")
    assert table.effects("Ann") == {"poisoned": 600}


def test_an_effect_with_no_end_is_held_once(game):
    table = game("attack Pip Ann shove; attack Tod Ann shove")
    assert len(table.engine.game.party[0].effects) == 1


def test_typed_effects_from_two_givers_are_apart_too(game):
    table = game("effect Ann grappled by=Pip; effect Ann grappled by=Tod; drop Tod")
    assert list(table.effects("Ann")) == ["grappled"]
    assert table.run("drop Pip").effects("Ann") == {}


def test_a_dispel_ends_the_weaker_spell_beneath_a_stronger(game):
    table = game("cast Bo guard Ann; cast Cy guard Ann slot=4; cast Ann undo Ann")
    assert [list(table.effects(it)) for it in ("Ann", "Bo")] == [["guarded"], []]


def test_only_the_result_is_told(game):
    table = game("cast Bo fatten Ann; cast Cy fatten Ann slot=3")
    assert table.last["text"].count("at most") == 1
    assert "still" not in table.run("clear Ann stout").last["text"]
