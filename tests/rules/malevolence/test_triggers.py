"""Triggers add to the Dealer's typed result, and follow a hit."""

from fractions import Fraction

import pytest

from gmscreen.dice.distribution import percent
from tests.support.packs import write

CAST = "pc Ann class=killer white=3\nnpc Thing\n"
CHARM = f"{CAST}effect Ann charm attacks=+1 saves=-2 checks=advantage dealt=+1\n"
PACK = """
system: malevolence
traits:
  - {name: Hide, triggers: {at: damaged, takes: damage - 1}}
  - {name: Ghostly, triggers: {at: struck, gives: miss}}
  - {name: Quick, triggers: {at: initiative, adds: 2}}
  - {name: Climber, triggers: {at: check, when: with.climb, adds: 2}}
  - {name: Queasy, triggers: {at: turn-start, check: nerve, vs: 5, failure: panicked}}
effects:
  - {name: aiming, triggers: {at: attack, adds: 2, ends: this}}
"""


@pytest.fixture(autouse=True)
def pack():
    write("p/odd.yaml", PACK)


def red(table, name):
    return table[name]["tracks"]["red"]


@pytest.mark.parametrize(
    ("script", "total"),
    [
        (f"{CHARM}attack Ann Thing 4 5", 5),
        (f"{CHARM}test Ann 4 5", 5),
        (f"{CHARM}chase Ann Thing 4 4", 5),
        (f"{CAST}effect Ann shaky checks=disadvantage\ntest Ann 4 5", 3),
        (f"{CAST}effect Thing cover attacked=-2\nattack Ann Thing 4 5", 2),
        (f"{CAST}set Ann traits=climber\ntest Ann climb 4 5", 6),
        (f"{CAST}set Ann traits=climber\ntest Ann swim 4 5", 4),
        (f"{CAST}set Ann traits=quick\ninit Ann 4", 6),
    ],
)
def test_what_a_trigger_adds_goes_on_top_of_the_result(deal, script, total):
    assert deal(script).last["total"] == total


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ("checks=+1d4", "test Ann 4 7"),
        ("checks=-1d4", "test Ann vs=Thing 6 3"),
        ("attacks=+1d4", "attack Ann Thing 4 6"),
        ("checks=+1d4", "chase Ann Thing 4 5"),
    ],
)
def test_an_added_die_is_rolled_and_its_odds_match_every_face(deal, change, line):
    table, wins = deal(f"{CAST}effect Ann charm {change}"), 0
    preview = table.engine.preview(line)
    for face in range(1, 5):
        wins += table.run(f"{line} @{face}").last["outcome"] in ("success", "hit")
        table.run("undo")
    assert 0 < wins < 4
    assert percent(Fraction(wins, 4)) in preview.odds
    assert "charm" in " ".join(preview.notes)


def test_a_hit_takes_what_is_added_and_meets_defences(deal):
    table = deal(f"{CHARM}attack Ann Thing hit")
    assert red(table, "Thing") == 2
    assert red(table.run("set Thing traits=hide\nattack Ann Thing hit"), "Thing") == 3
    assert red(table.run("set Thing traits=ghostly\nattack Ann Thing hit"), "Thing") == 3


def test_the_dealer_is_told_of_a_buff_and_a_verdict_uses_it_up(deal):
    table = deal(f"{CAST}effect Ann aiming")
    assert "aiming +2" in table.refusal("attack Ann Thing")
    assert table.run("attack Ann Thing miss").effects("Ann") == {}


@pytest.mark.parametrize(("result", "effects"), [("7", []), ("6", ["panicked"]), ("", [])])
def test_a_save_takes_a_typed_result_and_without_one_holds_nothing_up(deal, result, effects):
    table = deal(f"{CHARM}set Ann traits=queasy init=9\nset Thing init=1\nnext {result}")
    assert list(table.effects("Ann")) == ["charm", *effects]


@pytest.mark.parametrize(
    ("monster", "attack"), [("Shambler", "bite"), ("Carrier", "cough"), ("The Culture", "spores")]
)
def test_infection_is_offered_after_the_hit(deal, monster, attack):
    table = deal(f'pc Ann\nadd "{monster}" name=Thing\nattack Thing Ann {attack} hit')
    assert "infection" not in table["Ann"]["tracks"]
    assert table.run("react")["Ann"]["tracks"]["infection"] == 1
    assert "nfect" not in table.players_view.model_dump_json()


def test_the_culture_may_close_a_bullet_hole(deal):
    table = deal(f"{CAST}add The Culture name=Blob\nattack Ann Blob hit")
    assert (red(table, "Blob"), red(table.run("react"), "Blob")) == (1, 0)


def test_the_eel_reminds_the_dealer_of_the_water(deal):
    assert "water" in deal("pc Ann\nadd eel\nattack Outfall Ann shock hit").last["text"]


def test_the_last_scene_calls_for_the_reset(deal):
    assert "Reset DUDEness" in deal("pc Ann\nopen east wing\nnext\nend").last["text"]
