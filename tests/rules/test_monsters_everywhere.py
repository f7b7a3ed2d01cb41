"""Blasts, spells and regeneration in the systems that have no rule of their own for them."""

import pytest

from tests.support.packs import write
from tests.support.screen import type_keys

HAG = """
system: {system}
spells:
  - {{name: Doze, level: 1, save: {{abilities: {ability}}}, inflicts: {{effect: sleepy}}}}
creatures:
  - name: Hag
    attacks: [{{name: Reek, damage: 4, save: {{abilities: {ability}, target: 99, half: true}}}}]
    specials:
      - {{kind: spellcasting, dc: 99, slots: {{1: 2}}, spells: {{1: [doze]}}}}
      - {{kind: regenerate, name: Knits, amount: 1, stopped-by: fire}}
"""
TRACKS = {"turps": ("luck", "wounds"), "hypersleep": ("life", "life")}


@pytest.fixture(params=[("turps", "muscle"), ("hypersleep", "brawl")], ids=lambda each: each[0])
def table(request, play):
    system, ability = request.param
    write("p/hag.yaml", HAG.format(system=system, ability=ability))
    return play("pc Ann init=9\npc Bo init=8\nadd hag init=1\nnext", system)


def test_a_blast_is_saved_against_and_not_rolled_to_hit(table):
    track = TRACKS[table.state["system"]][0]
    before = [table[name]["tracks"][track] for name in ("Ann", "Bo")]
    type_keys(table, ":attack Hag party reek\r")
    rolls = [(each["who"], each["outcome"]) for each in table.last["results"]]
    assert {("Ann", "failure"), ("Bo", "failure")} <= set(rolls) and "Hag" not in dict(rolls)
    assert [table[name]["tracks"][track] + 4 for name in ("Ann", "Bo")] == before


def test_a_spell_spends_its_slot_and_leaves_its_effect(table):
    table.run("attack Hag Ann doze")
    assert (table["Hag"]["counters"], "sleepy" in table.effects("Ann")) == ({"slot-1": 1}, True)


@pytest.mark.parametrize(("kind", "lost"), [("cold", 1), ("fire", 2)])
def test_regeneration_comes_as_the_turn_starts_unless_stopped(table, kind, lost):
    track = TRACKS[table.state["system"]][1]
    whole = table["Hag"]["tracks"].get(track, 0)
    table.run(f"damage Hag 2 type={kind}\nnext\nnext")
    assert (table.turn[1], abs(table["Hag"]["tracks"][track] - whole)) == ("Hag", lost)
