"""The forecast of a game in YAML. Most of these fights have no dice, so their ends are known."""

import pytest

from gmscreen.forecast.report import as_json
from gmscreen.forecast.simulation import Simulation

HP = "sheet:\n  hp: {track: down, start: 6}\n"
ACTIONS = f"{HP}  actions: {{track: down, start: 3, refill: turn, at-limit: nothing}}\n"
PAID = "attack: {roll: d1, outcomes: [{is: hit, harm: {actions: 1 + weapon.slow}}]}"
FLEES = "conditions: {fleeing: {helpless: yes}}\nattack: weapon\n"
ARMS = """
items:
  - {name: Pin, kind: weapon, damage: 1}
  - {name: Axe, kind: weapon, damage: 3, tags: [slow]}
  - {name: Club, kind: weapon, damage: 2}
"""
DUEL = "pc Ann weapon=pin\nnpc Orc weapon=pin"


@pytest.fixture
def forecast(own):
    def run(blocks, script=DUEL, fights=10):
        engine = own(blocks, script, ARMS).engine
        return as_json(Simulation(engine.board, engine.verbs, seed=1).run(fights))

    return run


def result(found):
    return found["tactics"]["focus"]["win"], found["tactics"]["focus"]["rounds"]


def test_every_action_goes_on_an_attack_and_then_on_the_next_foe(forecast):
    found = forecast(
        ACTIONS + PAID, "pc Ann hp=99 weapon=pin\nnpc Orc hp=4 weapon=pin\nnpc Imp hp=5"
    )
    assert result(found) == (1, 3)
    assert "They go on attacking while they have the Actions for it." in found["assumed"]


def test_a_dear_attack_is_made_while_it_can_be_paid_for(forecast):
    found = forecast(ACTIONS + PAID, "pc Ann hp=99 items=axe,pin\nnpc Orc hp=24 weapon=pin")
    assert result(found) == (1, 6)  # 3 and 1, each turn


def test_actions_that_are_lost_are_not_spent(forecast):
    slowed = "\neach-turn: {when: pc, harm: {actions: 1}}"
    assert result(forecast(ACTIONS + PAID + slowed, DUEL + "\nset Ann hp=99")) == (1, 3)


def test_a_track_that_attacks_do_not_use_gives_no_more_of_them(forecast):
    assert result(forecast(ACTIONS + "attack: weapon")) == (1, 6)


def test_a_foe_who_is_helpless_for_good_is_beaten(forecast):
    found = forecast(HP + FLEES + "harm: {after: hp, when: foe and hp < 5, effect: fleeing}")
    assert result(found) == (1, 2)


@pytest.mark.parametrize("ending", [", rounds: 2}", "}\neach-round: {ends: fleeing}"])
def test_a_foe_who_will_come_round_is_fought_on(forecast, ending):
    found = forecast(
        HP + FLEES + "harm: {after: hp, when: foe and hp == 4, effect: fleeing" + ending
    )
    assert result(found) == (1, 6)


def test_morale_is_tested_once_where_the_game_calls_for_it(forecast):
    morale = (
        "checks: {morale: {roll: d2, outcomes: [{when: 1, is: failure, effect: fleeing}, pass]}}"
    )
    calls = "\nharm: {after: hp, when: foe and hp == 3, check: morale}"
    found = forecast(HP + FLEES + morale + calls, fights=300)
    assert found["tactics"]["focus"]["histogram"]["3"] == pytest.approx(0.5, abs=0.08)


@pytest.mark.parametrize(
    ("takes", "slots", "rounds"),
    [("damage - 1", 0, 3), ("damage - 1", 2, 4), ("damage - 1", 9, 6), ("0", 2, 5)],
)
def test_armour_is_marked_while_there_is_any(forecast, takes, slots, rounds):
    game = f"""{HP}  slots: {{track: down, start: {slots}, at-limit: nothing}}
attack: weapon
triggers: {{name: Mail, at: hurt, when: pc, ask: yes, spends: {{slots: 1}}, takes: {takes}}}"""
    found = forecast(game, "pc Ann weapon=pin\nnpc Orc hp=99 weapon=club")
    assert result(found) == (0, rounds)
    assert "Whoever is offered Mail takes it." in found["assumed"]


def test_armour_is_not_marked_for_nothing(forecast):
    game = f"""{HP}  slots: {{track: down, start: 2, at-limit: nothing}}
attack: weapon
triggers: {{name: Mail, at: hurt, ask: yes, spends: {{slots: 1}}, takes: 'min(1, damage)'}}"""
    cast = "pc Ann hp=8 weapon=pin\nnpc Imp hp=99 weapon=pin\nnpc Orc hp=99 weapon=club"
    assert result(forecast(game, cast)) == (0, 4)  # 2, 2, 3, and the last


@pytest.mark.parametrize(
    ("game", "script", "why"),
    [
        (HP, "pc Ann\nnpc Orc", "nobody has an attack"),
        (HP, "pc Ann weapon=pin\nnpc Orc", "no foe has an attack"),
        ("sheet: {hp: {track: down}}", DUEL + "\nset Ann hp=4", "no foe has any HP to lose"),
        (
            "sheet: {hurts: {track: up, most: 2, at-limit: nothing},"
            " stress: {track: up, most: 9, at-limit: out}}",
            DUEL,
            "no harm takes anyone out",
        ),
    ],
)
def test_where_there_is_no_fight_there_is_no_verdict(forecast, game, script, why):
    found = forecast(game, script)
    assert found["word"] == "no verdict" and why in found["why"]


SPENT = "attack: {spends: {actions: 1 + weapon.slow}, damage: weapon + attacks_made}"


@pytest.mark.parametrize("begun", ["", "\nnext\nnext"])
def test_actions_that_an_attack_spends_are_all_used(forecast, begun):
    found = forecast(
        ACTIONS + SPENT, f"pc Ann hp=999 items=axe,pin\nnpc Orc hp=20 weapon=pin{begun}"
    )
    assert result(found) == (1, 5 if begun else 4)  # 3 and 2, each turn


def test_a_weapon_with_nothing_left_to_spend_gives_way_to_the_next(forecast):
    game = f"""{HP}  shot: {{track: count, start: 1}}
attack: [{{when: weapon.slow, spends: {{shot: 1}}}}, weapon]"""
    assert result(forecast(game, "pc Ann items=axe,pin\nnpc Orc weapon=pin")) == (1, 4)


def test_a_defence_counts_in_the_choice_of_weapon(forecast):
    game = HP + "defence: {when: weapon.slow, roll: d10, vs: 2}"
    found = forecast(game, "pc Ann items=axe,pin\nnpc Orc weapon=pin")
    assert result(found) == (1, 6)
    assert "Whoever is attacked makes their usual defence." in found["assumed"][0]


@pytest.mark.parametrize(
    ("blocks", "wins"),
    [
        # Ann hits on 1 in 2, and the Orc on 1 in 4: 1/2 over 1 - 3/8.
        (
            "attack: [{when: pc, roll: d2, vs: 2}, weapon]\ndefence: {when: pc, roll: d4, vs: 2}",
            0.8,
        ),
        # Each lands 1 in 4: 1/4 over 1 - 9/16.
        ("attack: {roll: d2, vs: 2}\ndefence: {roll: d2, vs: 2}", 4 / 7),
    ],
)
def test_defences_give_the_exact_odds(forecast, blocks, wins):
    found = forecast(HP + blocks, "pc Ann hp=1 weapon=pin\nnpc Orc hp=1 weapon=pin", 600)
    assert result(found)[0] == pytest.approx(wins, abs=0.05)


def test_the_tables_values_are_not_spent_on_reactions(forecast):
    game = f"""{HP}shared: {{doom: 9}}
triggers: {{name: Shrug, at: hurt, when: foe, ask: yes, spends: {{doom: 1}}, takes: 0}}"""
    found = forecast(game)
    assert result(found) == (1, 6) and "Nobody takes Shrug." in found["assumed"]
