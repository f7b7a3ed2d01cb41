"""What each side does with its turns. No roll can change these fights."""

import pytest

from gmscreen.forecast.report import lines
from gmscreen.forecast.simulation import Simulation
from gmscreen.rules.views.lines import padded
from tests.support.packs import write
from tests.tools.forecast_table import row

PACK = """
system: d20
effects:
  - {name: keen, triggers: {at: damage, adds: 10}}
spells:
  - {name: Zap, damage: 5}
  - {name: Bolt, level: 1, damage: 20}
  - {name: Boom, level: 1, damage: 10, area: true}
  - {name: Quick, level: 1, damage: 15, timing: bonus}
  - {name: Blade, level: 1, damage: 5, timing: bonus, lasts: 10}
  - {name: Mend, level: 1, heal: 5, timing: bonus}
  - {name: Cloud, level: 1, damage: 10, lasts: 10, concentration: true}
  - {name: Fog, level: 1, damage: 9, lasts: 10, concentration: true}
  - {name: Bind, level: 1, inflicts: {effect: paralysed}, concentration: true}
creatures:
  - name: Hero
    side: party
    stats: {hp: 20, ac: 10, init: 20}
    attacks: [&jab {name: Jab, damage: 5, sure: true}]
  - name: Dummy
    stats: {hp: 60, ac: 10, init: 1}
  - name: Brute
    stats: {hp: 60, ac: 10, init: 1}
    attacks: [{name: Thump, damage: 10, sure: true}]
  - name: Surger
    extends: Hero
    attacks: [*jab, {name: Surge, timing: trigger, uses: 1, per: short, tags: extra-action}]
  - name: Stayer
    extends: Hero
    attacks: [*jab, {name: Breather, timing: bonus, uses: 1, per: short, heal: 10}]
  - name: Rager
    extends: Hero
    attacks:
      - {name: Axe, damage: 5, bonus: 99}
      - {name: Fury, timing: bonus, uses: 1, sure: true, inflicts: {effect: keen}}
"""


@pytest.fixture
def fight(home, forecast):
    def run(script, spells="", slots=3, fights=3):
        casting = (
            f"{{kind: spellcasting, slots: {{1: {slots}}}, spells: {{0: zap, 1: [{spells}]}}}}"
        )
        caster = f"  - {{name: Caster, extends: Hero, specials: [{casting}]}}\n"
        write(home / "packs" / "trial.yaml", PACK + caster)
        return forecast(script, fights=fights)["tactics"]["focus"]

    return run


@pytest.mark.parametrize(
    ("spells", "slots", "foes", "rounds"),
    [
        ("", 3, "dummy", 12),
        ("bolt", 3, "dummy", 9),  # A third of the slots.
        ("bolt", 6, "dummy", 6),
        ("bolt, quick", 9, "dummy", 3),  # One slot a turn: 15 and a cantrip, or 20.
        ("blade", 3, "dummy", 6),
        ("cloud, fog", 9, "dummy", 6),  # The first is kept up.
        ("bolt, boom", 3, "6 dummy hp=10", 7),  # Three at once.
    ],
)
def test_a_caster_spends_and_keeps_up_spells(fight, spells, slots, foes, rounds):
    assert fight(f"add caster\nadd {foes}", spells, slots)["rounds"] == rounds


def test_a_foe_holds_no_slot_back(fight):
    assert fight("add hero hp=60\nadd caster side=foe hp=99 init=1", "bolt")["rounds"] == 3


def test_a_foe_is_held_if_that_is_worth_more_than_a_blow(fight):
    assert fight("add caster\nadd brute", "bind")["win"] == 1


def test_the_fallen_are_healed_with_a_bonus_action(fight):
    script = "add caster init=30\npc Ann hp=9 ac=9 damage=1 init=20\ndrop Ann\nnpc Rat hp=6 ac=0"
    assert fight(script, "mend", fights=200)["rounds"] == pytest.approx(1.05, abs=0.05)


def test_a_potion_is_given_to_the_fallen_and_is_there_for_the_next_fight(fight, home):
    potion = "{name: Tonic, heal: 5, uses: 1}"
    write(home / "packs" / "tonic.yaml", f"system: d20\nitems: [{potion}]")
    script = "add hero init=30\ngive Hero 2 tonic\npc Ann hp=9 ac=9 damage=99 init=20\ndrop Ann"
    found = fight(f"{script}\nadd dummy ac=0", fights=200)
    assert found["rounds"] == pytest.approx(1.05, abs=0.05)


def test_an_extra_action_a_breather_and_a_buff(fight):
    assert fight("add surger\nadd dummy")["rounds"] == 11
    assert fight("add stayer\nadd brute")["rounds"] == 3
    assert fight("add rager\nadd dummy", fights=100)["rounds"] == pytest.approx(4.2, abs=0.2)


def test_the_prone_stand_up(fight):
    duel = "pc Ann hp=9 ac=9 attack=0 damage=99\nadd dummy ac=11\neffect Ann prone"
    assert fight(duel, fights=400)["rounds"] == pytest.approx(2, abs=0.25)


def test_an_attack_that_the_foe_is_immune_to_is_not_chosen(forecast):
    script = "pc Ann hp=99 ac=99 attack=99 weapon=greatsword\ngive Ann club"
    found = forecast(f"{script}\nnpc Rock hp=4 ac=1 immunities=slashing", fights=5)
    assert found["tactics"]["focus"]["win"] == 1


def test_foes_flee_where_the_game_has_morale(forecast):
    def rounds(wil):
        script = f"pc Ann hp=99 str=18 weapon=sword\nnpc Rat hp=1 str=1 wil={wil}"
        script += f"\nnpc Ox hp=60 str=18 wil={wil}"
        return forecast(script, "cairn", 40)["tactics"]["focus"]["rounds"]

    assert rounds(1) < 4 and rounds(19) > 12


def test_those_who_are_fleeing_are_not_fought_on(forecast):
    script = "pc Ann hp=99 str=18\nnpc Rat hp=1 str=1\nnpc Ox hp=60 str=18\neffect Ox fleeing"
    assert forecast(script, "cairn", 10)["tactics"]["focus"]["rounds"] < 3


def test_what_a_character_does_not_use_is_brief(play):
    engine = play("pc Mira class=wizard level=15\nadd ogre", "d20").engine
    shown = map(padded, lines(Simulation(engine.board, engine.verbs).run(1)))
    [own] = [each for each in shown if each.startswith("Mira: ")]
    assert own.endswith(" more") and len(own) < 70


def test_a_statue_counts_as_down(fight):
    found = fight("add 2 hero\nadd dummy hp=5\neffect 'Hero 2' petrified".replace("'", '"'))
    assert (found["win"], found["down"]) == (1, {"Hero 1": 0, "Hero 2": 1})


def test_four_of_level_5_plainly_beat_a_troll():
    cells = row(5, "troll", fights=30).split(" | ")
    assert (cells[3], cells[5]) == ("easy", "100% / 100%")


def test_a_reaction_with_nobody_to_answer_is_passed_over(fight):
    script = "add caster\neffect Caster burning damage=1\nadd dummy hp=10"
    assert fight(script, "hellish rebuke")["rounds"] == 2
