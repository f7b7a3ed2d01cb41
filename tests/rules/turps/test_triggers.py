"""Triggers on TURPS's rolls, and the notes of its pack that act."""

import pytest

from tests.support.packs import write

CHARM = "effect Ida charm attacks=+1d4 saves=-2 checks=advantage dealt=+1d6 defence=+2\n"
PACK = """
system: turps
traits:
  - {name: Parry, triggers: {at: struck, ask: yes, adds: {defence: 2}}}
  - {name: Doomed, triggers: {at: roll, gives: failure}}
  - {name: Alert, triggers: {at: initiative, adds: 2}}
  - {name: Mob, triggers: {at: attack, when: target.engaged_by_ally, adds: 2}}
"""


@pytest.fixture
def gifted(duel):
    write("gifts.yaml", PACK)
    return duel


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("attack Ida Goon pistol", "Pistol 3d6"),
        ("attack Ida Goon pistol 12", "Damage 4d6+d6 vs Muscle 2d6"),
        ("attack Goon Ida pistol 12", "Damage 4d6 vs Muscle 1d6"),
        ("attack Goon Ida pistol", "short 10 + 2"),
        ("test Ida moves vs=9", "Moves 4d6"),
        ("attack Goon Ida", "vs Ida 3d6"),
    ],
)
def test_a_charm_changes_each_kind_of_roll(duel, line, dice):
    assert dice in duel(CHARM).engine.preview(line).odds


def test_added_dice_join_the_total_and_are_named(duel):
    table = duel(CHARM)
    assert table.engine.preview("attack Ida Goon pistol").notes[0] == "With charm +d4."
    assert table.engine.preview("test Ida moves vs=9").notes == ["With charm +1."]
    assert table.run("attack Ida Goon pistol @2,2,2,3").last["total"] == 9
    assert table.run("attack Ida Goon unarmed @2,2,3,4,1,1").last["total"] == 11


@pytest.mark.parametrize(("total", "outcome"), [(7, "miss"), (9, "draw"), (10, "hurt")])
def test_defence_is_points_that_the_winner_must_also_beat(duel, total, outcome):
    assert duel(f"effect Ida ward defence=+2\nattack Goon Ida {total} 7").last["outcome"] == outcome


def test_initiative_and_chases_are_changed(gifted):
    assert gifted("set Goon traits=alert\nnext").order == ["Goon", "Ida"]
    assert gifted(f"{CHARM}chase Ida Goon @2,2,2,2,1,1").last["total"] == 8


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("attack Ida Goon 12 2", "miss"),
        ("attack Goon Ida 2 12", "hurt"),
        ("attack Ida Goon pistol 18", "miss"),
        ("attack Goon Ida pistol 12 4 12", "hurt"),
        ("test Ida moves vs=3 18", "failure"),
        ("test Ida moves vs=3 9!", "disaster"),
        ("test Ida moves vs=Goon 18 2", "failure"),
    ],
)
def test_a_roll_that_must_fail(gifted, line, outcome):
    assert gifted(f"set Ida traits=doomed\n{line}").last["outcome"] == outcome


@pytest.mark.parametrize(
    ("attack", "wounds"), [("8 7", 0), ("9 7", 1), ("pistol 11 9 8", 0), ("pistol 12 9 8", 1)]
)
def test_a_parry_turns_a_narrow_hit(gifted, attack, wounds):
    table = gifted(f"set Goon traits=parry\nattack Ida Goon {attack}\nreact Goon parry")
    assert table["Goon"]["tracks"]["wounds"] == wounds


def test_hand_to_hand_engages_and_a_shot_does_not(gifted):
    table = gifted("pc Bo traits=mob\nattack Ida Goon pistol 3")
    assert "Unarmed 3d6" in table.engine.preview("attack Bo Goon").odds
    assert (
        "Unarmed 5d6"
        in table.run("attack Ida Goon unarmed 8 7").engine.preview("attack Bo Goon").odds
    )


def test_a_shot_at_the_jar(duel):
    engine = duel("add jarred-colonel name=It\nset Ida moves=5").engine
    odds = engine.preview("attack Ida It pistol with=glass-head").odds
    assert "Pistol 2d6" in odds
    assert "vs Muscle 1d6" in engine.preview("attack Ida It pistol with=glass-head 12").odds


@pytest.mark.parametrize(
    ("foe", "script", "status", "wounds"),
    [
        ("clockwork-ape", "set Ida moves=4\nreact It key Ida 20", "out", 0),
        ("poltergeist", "attack Ida It 8 7\nreact", "up", 0),
        ("vampire-countess", "attack Ida It 12 5\nreact", "fled", 2),
    ],
)
def test_a_foes_note_is_offered_and_acts(duel, foe, script, status, wounds):
    it = duel(f"add {foe} name=It\n{script}")["It"]
    assert (it["status"], it["tracks"].get("wounds", 0)) == (status, wounds)


def test_gunfire_can_bring_the_mine_down(duel):
    table = duel("open the-salt-mine\nattack Ida Goon pistol with=mine @1,1,1,1,1")
    assert any(name.startswith("owes") for name in table.effects("Ida"))


def test_a_mentalists_power_leaves_a_headache(turps):
    assert "headache" in turps("pc Bo freak=mentalist\ntest Bo confuse vs=5 9").effects("Bo")
