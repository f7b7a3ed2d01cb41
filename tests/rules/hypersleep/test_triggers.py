"""Triggers change every roll, and tell the table nothing that the rules keep private."""

import re
from fractions import Fraction
from itertools import product

import pytest

from gmscreen.dice.distribution import percent
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import plain
from tests.support.packs import write

CHARM = "effect Ann charm attacks=+1 saves=-2 checks=advantage dealt=+1"
PACK = """
system: hypersleep
traits:
  - {name: Barbs, triggers: {at: struck, to: target, harm: 1}}
  - {name: Hide, triggers: {at: damaged, gives: resistance}}
  - {name: Gills, triggers: {at: damaged, type: air, gives: immunity}}
  - {name: Stubborn, triggers: {at: falling, stays-at: 1}}
  - {name: Knits, triggers: {at: turn-start, heal: 1}}
  - {name: Twitchy, triggers: {at: turn-start, check: nerve, vs: 4, failure: {harm: {sanity: 1}}}}
  - {name: Medic, triggers: {at: check, when: with.medicine, adds: 2}}
  - {name: Hopeless, triggers: {at: roll, gives: failure}}
effects:
  - {name: jittery, levels: 3, triggers: {at: turn-end, lowers: this}}
  - {name: primed, triggers: {at: attack, adds: 1, ends: this}}
items:
  - {name: Stim, uses: 1, triggers: {at: used, to: target, effect: primed}}
"""


@pytest.fixture(autouse=True)
def pack():
    write("p/odd.yaml", PACK)


def tracks(table, name):
    return table[name]["tracks"]["life"], table[name]["tracks"]["sanity"]


@pytest.mark.parametrize(
    ("setup", "line", "dice", "outcome"),
    [
        (CHARM, "attack Ann Bo", [6], "hit"),
        (CHARM, "test Ann", [6, 6], "failure"),
        (CHARM, "sanity Ann", [6], "success"),
        (CHARM, "look Ann", [6, 6], "failure"),
        (CHARM, "hazard Ann laser", [6], "success"),
        ("effect Ann charm attacks=-1d4", "attack Ann Bo advantage", [6, 6, 4], "hit"),
        ("effect Bo charm attacked=disadvantage", "attack Ann Bo", [6, 6], "hit"),
        ("effect Ann charm saves=advantage", "sanity Ann", [6, 6], "success"),
        ("effect Bo charm checks=+1", "test Ann vs=Bo", [6, 6], "success"),
    ],
)
def test_the_preview_names_the_change_and_its_odds_match_every_face(
    ship, setup, line, dice, outcome
):
    table, found = ship(setup), []
    preview = table.engine.preview(line)
    for faces in product(*(range(1, sides + 1) for sides in dice)):
        found.append(table.run(f"{line} @{','.join(map(str, faces))}").last["outcome"])
        table.run("undo")
    chance = percent(Fraction(found.count(outcome), len(found)))
    assert re.search(rf"({outcome}|\+,) {chance}", preview.odds), preview.odds
    assert "charm" in " ".join([preview.odds, *preview.notes])


@pytest.mark.parametrize(
    ("script", "total"),
    [
        (f"{CHARM}\nattack Ann Bo @3", 4),
        (f"{CHARM}\nattack Ann Bo plain @3", 3),
        (f"{CHARM}\ntest Ann @2,5", 5),
        (f"{CHARM}\ntest Ann dis @2", 2),
        (f"{CHARM}\nsanity Ann @4", 2),
        ("effect Ann disorientated\nsanity Ann @4", 4),
        ("set Ann traits=medic\ntest Ann first aid @2", 4),
        ("set Ann traits=medic\ntest Ann squash @2", 2),
    ],
)
def test_a_trigger_changes_its_own_kind_of_roll(ship, script, total):
    assert ship(script).last["total"] == total


@pytest.mark.parametrize("line", ["attack Ann Bo", "test Ann", "test Ann vs=Bo", "sanity Ann"])
def test_a_trigger_can_fail_a_roll_outright(ship, line):
    assert ship(f"set Ann traits=hopeless\n{line} @6").last["outcome"] in ("miss", "failure")


def test_the_card_counts_a_buff(ship):
    board = ship(CHARM).engine.board
    assert "67% Unarmed" in " ".join(map(plain, combatant_card(board, board.order()[0]).lines))


def test_a_hit_takes_what_is_added_and_meets_defences(ship):
    table = ship(f"{CHARM}\nset Bo traits=hide,barbs\ngive Ann chainsaw\nattack Ann Bo @4")
    assert (tracks(table, "Ann"), tracks(table, "Bo")) == ((9, 10), (7, 10))


def test_a_blast_is_rolled_apart_against_whoever_is_harder_to_hit(ship):
    table = ship("pc Cy\npc Di\neffect Cy cover attacked=-2\ngive Ann sonic grenade")
    table.run("attack Ann Bo,Cy,Di @4,5")
    assert [tracks(table, name)[0] for name in ("Bo", "Cy", "Di")] == [9, 10, 9]


def test_a_purge_meets_defences(ship):
    table = ship("set Ann traits=gills\nair")
    assert (tracks(table, "Ann")[0], tracks(table, "Bo")[0]) == (10, 8)


def test_an_item_sets_off_its_triggers_when_used_and_a_roll_uses_up_the_effect(ship):
    table = ship("give Ann stim\nattack Ann Bo @2")
    assert table.effects("Bo") == {}
    table.run("use Ann stim on=Bo")
    assert (table["Ann"]["items"], table.effects("Bo")) == ([], {"primed": None})
    assert (table.run("attack Bo Ann @3").last["outcome"], table.effects("Bo")) == ("hit", {})


def test_a_save_costs_no_action(ship):
    table = ship("set Ann traits=twitchy\nnext @2")
    assert tracks(table, "Ann") == (10, 9)
    assert "has had" not in table.run("test Ann @4").last["text"]


@pytest.mark.parametrize(
    "secret",
    [
        CHARM,
        "set Bo traits=barbs,hide",
        "set Bo traits=stubborn life=1",
        "set Ann traits=knits,twitchy life=5",
        "effect Ann jittery\neffect Ann jittery\neffect Ann primed",
    ],
)
def test_a_trigger_makes_no_difference_to_what_the_table_sees(ship, secret):
    innocent, guilty = ship(), ship(secret)
    for line in ("next", "attack Ann Bo @5", "sanity party", "next", "attack Bo Ann @5", "next"):
        assert guilty.run(line).players_view == innocent.run(line).players_view, line
