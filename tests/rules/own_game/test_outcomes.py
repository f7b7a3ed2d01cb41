"""Dice with names, outcomes that are called, checks on a target, and damage by outcome."""

import pytest

from gmscreen.errors import Question
from gmscreen.rules.core.attacks import attack_odds
from gmscreen.rules.core.weapons import weapons_of
from tests.support.screen import type_keys

HP = "hp: {track: down, start: 30}"
CAST = "pc Ann\nnpc Orc\n"
TWO_DICE = f"""
    sheet: {{{HP}, grace: 0, hope: {{track: count, most: 6}}}}
    shared: {{fear: {{most: 3, at-limit: {{say: The night closes in., lose: {{fear: 2}}}}}}}}
    flags: {{helped: {{about: a d6 more, spends: hope}}}}
    checks:
      action:
        dice: {{hope-die: d12, fear-die: d12}}
        roll: if(helped, d6, 0) + hope_die + fear_die + ability
        vs: 12
        outcomes:
          - {{when: hope_die == fear_die, is: critical}}
          - {{when: margin >= 0, is: success}}
          - failure
        always:
          - {{when: hope_die >= fear_die, gain: {{hope: 1}}}}
          - {{when: fear_die > hope_die, gain: {{fear: 1}}}}
    attack:
      - {{when: pc, check: action, unarmed: d6}}
      - {{roll: d20, vs: 10}}
"""
POOL = f"""
    sheet: {{{HP}, stress: {{track: up, most: 9, verbs: [mark, clear]}}}}
    clocks: fill
    skills: [prowl]
    checks:
      action:
        roll: (max(1, skill))d6kh1
        outcomes:
          - {{when: tops >= 2, is: critical, tick: 3}}
          - {{when: 6, is: success, tick: 2}}
          - {{when: 4-5, is: partial success, tick: 1}}
          - {{is: failure, tick: {{alarm: 1}}}}
      resist:
        roll: 2d6kh1
        outcomes: [{{is: resisted, passes: yes, gain: {{stress: 6 - total}}}}]
"""
DEGREES = f"""
    sheet: {{{HP}, will: 4, reflex: 0, dex: {{track: down, start: 9}}}}
    conditions: {{afraid: {{levels: 4}}}}
    checks:
      save:
        roll: d20 + ability
        reads: {{degree: (margin > -10) + (margin >= 0) + (margin >= 10)}}
        outcomes:
          - {{when: degree == 3, is: critical success, takes: 0}}
          - {{when: degree == 2, is: success}}
          - {{when: degree == 1, is: failure}}
          - {{is: critical failure, takes: damage * 2}}
      daunt:
        roll: d20
        vs: 10 + target.will
        outcomes:
          - {{when: margin >= 5, is: great success, to: target, effect: afraid, level: 2}}
          - {{when: margin >= 0, is: success, to: target, effect: afraid, level: 1}}
          - failure
    attack: weapon
"""
FIRE = """
    items:
      - {name: Fire, kind: weapon, damage: 2d6, save: {abilities: reflex, target: 11, half: yes}}
      - {name: Fang, kind: weapon, damage: d6, track: dex}
      - {name: Gas, kind: weapon, damage: d6, track: dex, save: {abilities: will, target: 11}}
    hazards: [{name: Rune, ability: reflex, target: 11, damage: 2d6, half: yes}]
"""


@pytest.mark.parametrize(
    ("line", "outcome", "hope", "fear"),
    [
        ("action Ann @8,5", "success", 2, 0),
        ("action Ann @5,8", "success", 1, 1),
        ("action Ann helped @6,4,3", "success", 1, 0),
        ("action Ann helped @6,3,3", "critical", 1, 0),
        ("action Ann 15 with Hope", "success", 2, 0),
        ("test Ann grace 9 fear", "failure", 1, 1),
        ("action Ann 14 with fear +1", "success", 1, 1),
        ("action Ann 27 with fear", "success", 1, 1),
        ("action Ann 9 crit", "critical", 2, 0),
        ("action Ann crit", "critical", 2, 0),
        ("attack Ann Orc 15 with Fear 4", "hit", 1, 1),
        ("attack Ann Orc 15 4 hope", "hit", 2, 0),
        ("attack Ann Orc crit", "hit", 2, 0),
        ("attack Orc Ann @9", "miss", 1, 0),
    ],
)
def test_dice_with_names_rolled_or_called(own, line, outcome, hope, fear):
    table = own(TWO_DICE, f"{CAST}gain Ann hope\n{line}")
    assert (table.last["outcome"], table["Ann"]["tracks"]["hope"]) == (outcome, hope)
    assert table.state["shared"] == {"fear": fear}


def test_a_total_that_could_go_either_way_is_asked_about(own):
    table = own(TWO_DICE, CAST)
    with pytest.raises(Question) as asked:
        table.run("action Ann 15")
    assert set(asked.value.answers) == {"hope", "fear"}
    assert "Give the total too" in table.refusal("action Ann success")
    assert "roll, or damage" in table.refusal("attack Ann Orc crit 9")
    assert "one at a time" in table.refusal("action Ann,Orc 15 12 hope")
    assert "Ann's 15 could be" in table.refusal("action Ann,Orc 15 12")
    assert "cannot be" in table.refusal("action Ann 5 success")


def test_the_odds_count_dice_with_names(own):
    odds = own(TWO_DICE, CAST).engine.preview("action Ann").odds
    assert "critical 8%" in odds and "failure 35%" in odds


def test_a_shared_value_is_gained_spent_and_reaches_its_limit(own):
    table = own(TWO_DICE, f"{CAST}gain fear 2\nspend fear")
    assert (table.state["shared"], table.last["text"]) == ({"fear": 1}, "Fear falls by 1 to 1.")
    assert "Fear is 1" in table.refusal("spend fear 2")
    assert "The night closes in." in table.run("gain fear 5").last["text"]
    assert table.state["shared"] == {"fear": 1}
    assert table.run("lose fear\nundo").state["shared"] == {"fear": 1}
    assert "needs 1" in table.refusal("action Ann helped")


@pytest.mark.parametrize(
    ("typed", "outcome", "vault", "alarm"),
    [
        ("prowl vault @6,6", "critical", 5, 4),
        ("prowl clock=vault 6", "success", 6, 4),
        ("prowl the vault crit", "critical", 5, 4),
        ("prowl vault 6 crit", "critical", 5, 4),
        ("prowl vault partial", "partial success", 7, 4),
        ("prowl 5", "partial success", 8, 4),
        ("prowl vault 2", "failure", 8, 3),
    ],
)
def test_a_roll_names_a_clock(own, typed, outcome, vault, alarm):
    table = own(POOL, f'pc Ann prowl=2\nclock "The Vault" 8\nclock Alarm 4\naction Ann {typed}')
    assert (table.last["outcome"], table.clocks) == (outcome, {"The Vault": vault, "Alarm": alarm})


def test_an_outcome_with_no_total_invents_none(own):
    last = own(POOL, "pc Ann prowl=2\naction Ann prowl partial").last
    assert (last["total"], last["text"]) == (None, "Ann, Prowl: partial success.")


def test_a_check_called_resist_is_a_command_and_tracks_have_their_own_verbs(own):
    table = own(POOL, "pc Ann\nresist Ann 4")
    assert "Ann marks 2 Stress: now 2." in table.last["text"]
    assert table.run("lose Ann stress").last["text"] == "Ann clears 1 Stress: now 1."
    assert table.run("resist Ann prowl @1,2")["Ann"]["tracks"]["stress"] == 5
    assert "Give the total too" in table.refusal("test Ann resist resisted")


def test_other_checks_with_the_names_of_commands(own):
    table = own(
        f"""
        sheet: {{{HP}}}
        checks: {{react: {{roll: 2d6, vs: 7}}, wait: {{roll: d6, vs: 4}}}}
        attack: weapon
        triggers: {{name: Brace, at: hurt, ask: yes, takes: damage - 2}}
        """,
        CAST,
    )
    assert table.run("react Ann @4,4").last["outcome"] == "success"
    assert table.run("wait-check Ann @3").last["outcome"] == "failure"
    assert table.run("damage Ann 5\nreact Ann brace")["Ann"]["tracks"]["hp"] == 27


@pytest.mark.parametrize(
    ("line", "level"),
    [
        ("daunt Ann Orc @13", None),
        ("daunt Ann vs=Orc @14", 1),
        ("daunt Ann b 19", 2),
        ("test Ann daunt Orc 19\ndaunt Ann Orc 14", 2),
        ("daunt Ann Orc vs=5 @5", 1),
    ],
)
def test_a_check_on_a_target(own, line, level):
    table = own(DEGREES, f"{CAST}{line}")
    assert [it.level for it in table.engine.game.combatants[2].effects] == (
        [level] if level else []
    )


def test_it_needs_its_target(own):
    assert "Whom is Daunt against?" in own(DEGREES, CAST).refusal("daunt Ann")


@pytest.mark.parametrize("line", ["attack Orc Ann fire", "hazard Ann rune"])
@pytest.mark.parametrize(("save", "lost"), [(21, 0), (11, 3), (10, 7), (1, 14)])
def test_damage_by_the_outcome_of_a_save(own, line, save, lost):
    table = own(DEGREES, f"{CAST}{line} {save} @3,4", FIRE)
    assert table["Ann"]["tracks"]["hp"] == 30 - lost


@pytest.mark.parametrize("typed", ["fang @4", "gas @5,4"])
def test_a_weapon_strikes_another_track(own, typed):
    assert own(DEGREES, f"{CAST}attack Orc Ann {typed}", FIRE)["Ann"]["tracks"] == {
        "hp": 30,
        "dex": 5,
    }


@pytest.mark.parametrize(
    "outcomes",
    [
        "[{when: total > 15, is: hit}, {when: total > 10, is: hit}, miss]",
        "[{when: total > 10, is: graze, passes: yes}, {is: graze, passes: no}]",
    ],
)
def test_outcomes_that_share_a_name_are_counted_once(own, outcomes):
    table = own(f"sheet: {{{HP}}}\nattack: {{roll: d20, unarmed: 1, outcomes: {outcomes}}}", CAST)
    board = table.engine.board
    ann, orc = board.order()
    assert attack_odds(board, ann, orc, weapons_of(board, ann)[0]) == "50%"
    assert "50%" in table.engine.preview("attack Ann Orc").odds


def test_the_events_pane_has_the_tables_values_and_procedures(own):
    table = own(f"{TWO_DICE}    procedures: {{omen: {{steps: {{gain: {{fear: 1}}}}}}}}", CAST)
    screen = type_keys(table, "5\r\rj+-+")
    assert table.state["shared"] == {"fear": 2}
    assert "Fear 2" in screen and "▸ Omen" in screen


def test_whoever_acts_takes_the_spotlight(own):
    table = own(f"{TWO_DICE}    turns: spotlight", f"{CAST}next\nattack Orc Ann damage=1 @1")
    assert table.turn[1] == "Orc"
    assert table.run("action Ann @1,2").turn[1] == "Ann"


def test_an_opposed_roll_where_only_one_side_stays_under_dice(own):
    blocks = f"sheet: {{{HP}, grip: d6}}\nchecks: {{roll: d6, under: ability}}"
    table = own(blocks, f"{CAST}set Ann grip=3\ntest Ann grip vs=Orc @2,5,4")
    assert table.last["outcome"] == "success"


def test_the_rest_of_an_answer_is_not_taken_for_keys(own):
    table = own(TWO_DICE, CAST)
    type_keys(table, ":action Ann 15\rfear\r")
    assert (table.state["shared"], table.last["outcome"]) == ({"fear": 1}, "success")


def test_further_dice_that_are_not_rolled_take_no_total(own):
    attack = 'attack: {roll: d20, vs: 10, unarmed: d6, also: {veil: "if(hidden_foe, d20, 0)"}}'
    table = own(f"sheet: {{{HP}}}\nflags: [hidden-foe]\n{attack}", f"{CAST}attack Ann Orc 15 5")
    assert table["Orc"]["tracks"]["hp"] == 25 and "Veil" not in table.last["text"]


def test_a_called_damage_is_not_doubled_again(own):
    attack = "attack: {roll: d20, unarmed: d6, outcomes: [{is: hit, damage: weapon * 2}]}"
    assert (
        own(f"sheet: {{{HP}}}\n{attack}", f"{CAST}attack Ann Orc 15 6 dmg")["Orc"]["tracks"]["hp"]
        == 24
    )


def test_crit_is_never_a_critical_failure(own):
    assert own(DEGREES, f"{CAST}save Ann reflex vs=25 20 crit").last["outcome"] == "failure"


def test_a_word_that_means_nothing_is_refused_and_a_pool_takes_a_die_more(own):
    blocks = POOL.replace("(max(1, skill))", "(size)").replace(
        "roll: (s", "reads: {size: skill + modifier}\n        roll: (s"
    )
    table = own(blocks, "pc Ann prowl=1\nclock Vault 8")
    assert "What is valt" in table.refusal("action Ann prowl valt 6")
    assert table.run("action Ann prowl +1d vault @6,6").clocks == {"Vault": 5}


def test_a_check_of_the_table_and_an_option_that_is_required(own):
    blocks = f"""
        sheet: {{{HP}}}
        options: {{pool: {{required: yes}}}}
        checks:
          check: d20
          fortune: {{by: table, roll: (pool)d6kh1, outcomes: [{{when: 4+, is: good, tick: 2}}, no]}}
    """
    table = own(blocks, "clock Alarm 4 fill\nfortune alarm pool=2 @1,5")
    assert (table.last["outcome"], table.clocks) == ("good", {"Alarm": 2})
    assert "needs pool=" in table.refusal("fortune")
    assert "has its own dice" in table.refusal("fortune 1/d6 pool=1")


def test_one_roll_meets_every_target(own):
    table = own(DEGREES, f"{CAST}npc Imp will=9\ndaunt Ann Orc,Imp @15")
    assert (list(table.effects("Orc")), table.effects("Imp")) == (["afraid"], {})
    assert "Ann fails Daunt on Imp" in table.last["text"]


def test_a_weapon_whose_damage_is_a_formula(own):
    breath = (
        "{name: Breath, kind: weapon, damage-formula: hp / 3, save: {abilities: will, target: 11}}"
    )
    items = f"items: [{breath}, {{name: Horn, kind: weapon, damage-formula: (will)d4}}]"
    table = own(DEGREES, f"{CAST}attack Orc Ann breath 10\nattack Orc Ann horn @1,1,1,2", items)
    assert table["Ann"]["tracks"]["hp"] == 15


UNDER = f"""
    sheet: {{{HP}, luck: {{track: count, start: 9}}, str: 50}}
    checks:
      check:
        roll: d100
        under: ability
        ties: ability
        pushes: {{lucky: {{roll: before.vs, spends: {{luck: -before.margin}}}}}}
      feat: {{check: check, with: str}}
"""


def test_a_push_of_another_name_and_a_check_that_borrows(own):
    table = own(UNDER, f"{CAST}feat Ann 56\nlucky Ann")
    assert (table.last["outcome"], table["Ann"]["tracks"]["luck"]) == ("success", 3)


def test_a_game_says_how_an_opposed_roll_is_settled(own):
    last = own(UNDER, f"{CAST}set Orc str=80\ntest Ann str vs=Orc 30 79").last
    assert last["outcome"] == "failure" and "success against success" in last["text"]


def test_several_roll_and_the_best_counts_or_one_roll_is_everyones(own):
    blocks = POOL.replace("      action:\n", "      action:\n        several: highest\n").replace(
        "      resist:\n", "      resist:\n        several: one\n"
    )
    table = own(blocks, f"{CAST}clock Vault 8\nclock Alarm 4\naction Ann,Orc prowl vault 2 6")
    assert (table.last["outcome"], table.clocks) == ("success", {"Vault": 6, "Alarm": 4})
    table.run("resist Ann,Orc 4")
    assert [table[name]["tracks"]["stress"] for name in ("Ann", "Orc")] == [2, 2]


def test_a_check_knows_what_it_is_rolled_with_and_a_push_takes_an_option(own):
    blocks = UNDER.replace("under: ability", "under: ability - 10 * with.str").replace(
        "{roll: before.vs, spends: {luck: -before.margin}}",
        "{roll: before.total - points, spends: {luck: points}}",
    )
    table = own(f"{blocks}    options: [points]", f"{CAST}test Ann str 45")
    assert table.last["outcome"] == "failure"
    table.run("lucky Ann points=5")
    assert (table.last["outcome"], table["Ann"]["tracks"]["luck"]) == ("success", 4)


def test_what_a_flag_has_paid_for_counts_against_a_typed_number(own):
    sheet = f"sheet: {{{HP}, omens: {{track: count, start: 1}}}}"
    blocks = (
        f"{sheet}\nflags: {{lucky: {{spends: omens}}}}\nchecks: {{roll: d20, vs: 12 - 4 * lucky}}"
    )
    assert own(blocks, "pc Ann\ntest Ann lucky vs=14 10").last["outcome"] == "success"
