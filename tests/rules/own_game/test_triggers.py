"""Triggers change the rolls of a game that is written in YAML, and answer its blows."""

import pytest

from gmscreen.rules.core.attacks import attack_odds
from gmscreen.rules.core.weapons import weapons_of

GAME = """
    sheet:
      might: 0
      guard: 10
      armour: 0
      hp: {track: down, start: 20}
      slots: {track: down, start: 2}
    flags: [advantage, disadvantage]
    conditions:
      cursed: {triggers: {at: roll, gives: failure}}
      lucky: {triggers: {at: attack, gives: critical}}
      keen: {triggers: {at: [check, initiative], adds: 3, ends: this}}
    turns: d20
    chase: d6 + might
    checks:
      check: if(advantage, 2d20kh1, if(disadvantage, 2d20kl1, d20)) + ability
      save: {roll: d20, under: 10 + ability}
      pool: {roll: (2 + modifier)d6cs6, vs: 1}
    attack:
      roll: d20 + might
      vs: target.guard
      outcomes:
        - {when: natural == 20, is: critical, damage: weapon + weapon}
        - {when: margin >= 0, is: hit}
        - miss
      armour: target.armour
      unarmed: d6
    triggers:
      - {name: Parry, at: struck, when: pc, ask: yes, spends: reaction, adds: {guard: 2}}
      - {name: Dodge, at: struck, when: pc, ask: yes, check: check, vs: 12, success: {gives: miss}}
      - {name: Brace, at: hurt, when: pc, ask: yes, spends: slots, takes: damage - 3}
"""
CHARM = "effect Ann charm attacks=+1d4 saves=-2 checks=advantage dealt=+1d6"


@pytest.fixture
def table(own):
    return own(GAME, "pc Ann\nnpc Orc armour=1")


@pytest.mark.parametrize(
    ("effect", "line", "odds", "note"),
    [
        (CHARM, "attack Ann Orc", "hit 63%", "charm +d4"),
        (CHARM, "save Ann might", "40%", "charm -2"),
        (CHARM, "test Ann might vs=11", "75%", "charm: advantage"),
        (CHARM, "pool Ann", "31%", "yours to apply"),
        ("effect Ann charm saves=+1d4", "save Ann might", "63%", "charm +d4"),
        ("effect Ann charm checks=+1", "pool Ann", "42%", "charm +1"),
        ("effect Ann cursed", "save Ann might", " 0%", "It fails: cursed"),
        ("effect Ann lucky", "attack Ann Orc", "55%", "lucky: critical"),
        ("effect Orc open attacked=+2", "attack Ann Orc", "hit 60%", "target open +2"),
    ],
)
def test_the_preview_names_a_change_and_counts_it(table, effect, line, odds, note):
    table.engine.preview(line)
    preview = table.run(effect).engine.preview(line)
    assert odds in preview.odds and note in " ".join(preview.notes)


def test_dice_are_added_to_the_hit_and_to_the_damage_before_armour(table):
    assert table.run(f"{CHARM}\nattack Ann Orc @8,2,3,4")["Orc"]["tracks"]["hp"] == 14


def test_a_critical_that_is_given_deals_its_damage(table):
    assert table.run("effect Ann lucky\nattack Ann Orc @10,3,4")["Orc"]["tracks"]["hp"] == 14


def test_the_cards_odds_follow_the_triggers(table):
    board = table.engine.board
    assert attack_odds(board, *_duel(board)) == "55%"
    board = table.run("effect Ann cursed").engine.board
    assert attack_odds(board, *_duel(board)) == "0%"


def _duel(board):
    ann, orc = board.game.combatants.values()
    return ann, orc, weapons_of(board, ann)[0]


def test_initiative_is_changed_and_uses_the_effect_up(table):
    table.run("effect Ann keen\nnext @5,6")
    assert (table["Ann"]["initiative"], table.effects("Ann")) == (8, {})


def test_a_chase_is_a_check(table):
    assert "3 keen" in table.run("chase Ann Orc\neffect Ann keen\nchase @1,3").last["text"]
    assert table.effects("Ann") == {}


@pytest.mark.parametrize(
    ("face", "answer", "hp"),
    [(11, "parry", 20), (12, "parry", 15), (19, "dodge @12", 20), (19, "dodge @11", 15)],
)
def test_a_reaction_judges_a_hit_again(table, face, answer, hp):
    assert table.run(f"attack Orc Ann @{face},5\nreact Ann {answer}")["Ann"]["tracks"]["hp"] == hp


def test_armour_can_be_marked_after_the_blow(table):
    table.run("attack Orc Ann @15,5\nreact Ann brace")
    assert table["Ann"]["tracks"] == {"hp": 18, "slots": 1}


def test_with_no_roll_to_hit_it_all_goes_on_each_attackers_damage(play):
    table = play("pc Ann\npc Bo\nnpc Orc hp=20\neffect Bo charm attacks=+1 dealt=+1d6", "cairn")
    assert "charm +1" in " ".join(table.engine.preview("attack Bo Orc").notes)
    assert table.run("attack Ann,Bo Orc @4,2,3")["Orc"]["tracks"]["hp"] == 14
