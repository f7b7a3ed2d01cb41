"""Each block, in the smallest game that shows it."""

import pytest

from gmscreen.forecast.report import as_json
from gmscreen.forecast.simulation import Simulation
from gmscreen.rules.views.cards import combatant_card
from gmscreen.rules.views.lines import plain
from tests.engine.test_random_games import draw_everything
from tests.support.screen import type_keys

HP = "hp: {track: down, start: 10}"
TWO = "pc Ann\nnpc Orc\n"


def test_plain_has_names_initiative_hit_points_and_dice(play):
    table = play("pc Ann init=3\nnpc Thug hp=12 init=8\nnext\ndamage Thug 5", "plain")
    assert (table.turn, table["Thug"]["tracks"]) == ((1, "Thug"), {"hp": 7})
    assert table.run("test Ann 2d6+1 vs=8 @3,4").last["outcome"] == "success"
    assert "damage=d8" in table.refusal("attack Ann Thug")
    assert table.run("attack Ann Thug damage=d8 @7")["Thug"]["status"] == "out"


def test_values_follow_each_other_unless_they_are_typed(own):
    sheet = "sheet: {might: 2, guard: 10 + might, hp: {track: down, start: might * 3}}"
    table = own(sheet, "pc Ann\nnpc Orc guard=7\ndamage Ann 1\nset Ann,Orc might=4")
    assert (table["Ann"]["stats"]["guard"], table["Ann"]["tracks"]["hp"]) == (14, 11)
    assert table["Orc"]["stats"]["guard"] == 7


def test_a_track_that_rises_has_a_limit_and_refills(own):
    stress = "stress: {track: up, most: 3, refill: fight, at-limit: broken}"
    table = own(f"sheet: {{{HP}, {stress}}}", f"{TWO}next\nspend Ann stress 3")
    assert table.last["text"].startswith("Ann gains 3 Stress: now 3.")
    assert list(table.effects("Ann")) == ["broken"]
    assert "Ann loses 3 Stress: now 0." in table.run("end").last["text"]


@pytest.mark.parametrize(
    ("turns", "dice", "order"),
    [
        ("none", "", "Orc Ann Bo"),
        ("sides", "", "Ann Bo Orc"),
        ("speed", "", "Bo Orc Ann"),
        ("{roll: speed, lowest-first: yes}", "", "Ann Orc Bo"),
        ("{roll: d6, ties: speed}", "@4,4,4", "Bo Orc Ann"),
    ],
)
def test_turn_order(own, turns, dice, order):
    script = f"npc Orc speed=2\npc Ann speed=1\npc Bo speed=3\nnext {dice}"
    assert own(f"sheet: {{{HP}, speed: 0}}\nturns: {turns}", script).order == order.split()


def test_each_side_rolls_once(own):
    table = own(f"sheet: {{{HP}}}\nturns: {{roll: d6, order: sides}}", f"{TWO}pc Bo\nnpc Imp")
    assert table.run("next 4 5").order == ["Orc", "Imp", "Ann", "Bo"]
    assert table.run("npc Rat")["Rat"]["initiative"] == 5


@pytest.mark.parametrize(("damage", "status"), [(12, "dying"), (13, "out")])
def test_a_limit_can_read_the_blow(own, damage, status):
    limit = "[{when: over >= 3, status: dead}, {when: over < 3, status: dying}]"
    table = own(f"sheet: {{hp: {{track: down, start: 10, at-limit: {limit}}}}}", TWO)
    assert table.run(f"damage Ann {damage}")["Ann"]["status"] == status


def test_a_limit_that_clears_its_track_still_sets_its_status(own):
    stress = "stress: {track: up, most: 9, at-limit: {heal: {stress: 9}, status: down}}"
    ann = own(f"sheet: {{{HP}, {stress}}}", f"{TWO}spend Ann stress 9")["Ann"]
    assert (ann["status"], ann["tracks"]["stress"]) == ("down", 0)


def test_a_number_for_a_track_that_fills_is_ambiguous(own):
    table = own("sheet: {hp: {track: up, most: 6}}", "npc Bear max-hp=9")
    assert (table["Bear"]["tracks"], table["Bear"]["status"]) == ({"hp": 0}, "up")
    assert "max-hp=7" in table.refusal("npc Wolf hp=7")


def test_what_is_kept_has_the_limit_of_a_track_that_fills(own, play):
    own(
        "sheet: {hp: {track: up, most: 6}}",
        "npc Bear max-hp=9\ndamage Bear 2\nkeep Bear\nkeep-scene Den",
    )
    for line in ("add Bear", "open Den"):
        (bear,) = play(line, "own").engine.game.combatants.values()
        assert str(bear.tracks["hp"]) == "0/9"


@pytest.mark.parametrize(("total", "outcome"), [(6, "miss"), (9, "partial"), (10, "hit")])
def test_bands_as_a_book_prints_them_in_a_check_with_no_name(own, total, outcome):
    bands = "[{when: 6-, is: miss}, {when: 7-9, is: partial}, {when: 10+, is: hit}]"
    table = own(f"sheet: {{{HP}}}\nturns: Sides\nchecks: {{roll: 2d6, outcomes: {bands}}}", TWO)
    assert table.run(f"test Ann {total}").last["outcome"] == outcome


def test_a_modifier_helps_a_roll_under_that_never_reads_vs(own):
    outcomes = "[{when: total <= ability, is: success}, failure]"
    check = f"{{roll: d20, under: ability, outcomes: {outcomes}}}"
    table = own(f"sheet: {{{HP}, might: 10}}\nchecks: {check}", f"{TWO}test Ann might +2 @12")
    assert table.last["outcome"] == "success"


@pytest.mark.parametrize(
    ("faces", "outcome"), [("46,19", "failure"), ("95,60", "draw"), ("20,19", "success")]
)
def test_an_opposed_roll_goes_by_degrees_and_two_failures_tie(play, faces, outcome):
    script = f"pc Ann spot=90\nnpc Orc spot=40\ntest Ann spot vs=Orc @{faces}"
    assert play(script, "my-percentile").last["outcome"] == outcome


def test_further_dice_have_faces_of_their_own_and_can_be_pushed(own):
    blocks = f"""
        sheet: {{{HP}, stress: {{track: up, start: 1}}}}
        checks:
          roll: 2d6cs6
          also: {{nerves: (stress)d6cs6}}
          outcomes:
            - {{when: nerves.ones, is: panic, passes: no}}
            - {{when: total + nerves, is: success}}
            - failure
          push:
            also: {{nerves: before.nerves + (stress + 1 - before.nerves)d6cs6}}
            cost: {{harm: {{stress: 1}}}}
    """
    table = own(blocks, f"{TWO}test Ann @1,2,6")
    assert table.last["outcome"] == "success" and "against" not in table.last["text"]
    assert table.run("push Ann @3,3,1").last["outcome"] == "panic"


def test_the_first_die_is_told_apart(own):
    bands = "[{when: first * 2 > natural, is: hope, passes: yes}, {is: fear, passes: no}]"
    table = own(f"sheet: {{{HP}}}\nchecks: {{roll: 2d12, outcomes: {bands}}}", TWO)
    assert "46%" in table.engine.preview("test Ann").odds
    assert [table.run(f"test Ann @{it}").last["outcome"] for it in ("9,3", "3,9")] == [
        "hope",
        "fear",
    ]


def test_an_option_takes_dice_and_a_tag_takes_a_number(own):
    blocks = f"""
        sheet: {{{HP}, armour: 5}}
        options: [extra]
        attack: {{damage: weapon + extra, armour: target.armour - weapon.ap}}
    """
    gun = "items: [{name: Gun, kind: weapon, damage: 4, tags: [AP 2]}]"
    table = own(blocks, f"{TWO}attack Ann Orc weapon=gun extra=d6 @5", gun)
    assert table["Orc"]["tracks"]["hp"] == 4


def test_the_log_uses_a_tracks_title(own):
    sheet = f"sheet: {{{HP}, san: {{title: SAN, track: down, start: 50}}}}"
    table = own(sheet, f"{TWO}damage Ann 4 track=san")
    assert "46/50 SAN" in table.last["text"] and "-4 SAN" in type_keys(table, "")


def test_the_form_shows_values_that_come_after_a_rolled_one(own):
    table = own(f"sheet: {{luck: {{start: 3d6}}, might: 7, {HP}}}")
    assert "Might 7" in type_keys(table, "PAnn")


def test_numbered_cards_are_dealt_once_each(own):
    table = own(f"sheet: {{{HP}}}\nturns: {{order: cards, deck: 4}}", f"{TWO}pc Bo\npc Cy\nnext")
    assert [who["initiative"] for who in table.state["combatants"]] == [4, 3, 2, 1]


def test_the_gm_picks_who_is_next(own):
    table = own(f"sheet: {{{HP}}}\nturns: pick", f"{TWO}pc Bo\nturn Bo\nturn Orc")
    assert (table.turn, table.run("next").turn) == ((1, "Orc"), (1, "Ann"))
    assert table.run("turn Orc").turn == (2, "Orc")
    assert " 0 Ann" not in type_keys(table, "")


def test_the_helpless_get_their_roll_to_recover(play):
    table = play("pc Ann init=9\nnpc Orc init=1\neffect Orc reeling\nnext", "my-step")
    table.run("next @4")
    assert (table.turn, table.effects("Orc")) == ((1, "Orc"), {})
    assert "loses this turn" not in table.last["text"]


@pytest.mark.parametrize(
    ("system", "line", "outcome"),
    [
        ("my-d20", "test Ash wits vs=hard edge @3,18", "success"),
        ("my-roll-under", "test Ash brawn @1", "triumph"),
        ("my-percentile", "set Ash spot=60\ntest Ash spot @30", "strong success"),
        ("my-percentile", "set Ash spot=60\ntest Ash spot hard @31", "failure"),
        ("my-2d6", "test Ash bold @2,3", "success at a cost"),
        ("my-pool", "test Ash finesse @1,1", "botch"),
        ("my-pool", "test Ash finesse +1 vs=1 @5,6,5", "great success"),
        ("my-step", "set Ash grit=d4\ntest Ash grit @4,4,2", "raise"),
        ("my-fudge", "set Ash clever=1\ntest Ash clever vs=tricky 2", "success at a cost"),
    ],
)
def test_a_starters_check(play, system, line, outcome):
    assert play(f"add Ash\n{line}", system).last["outcome"] == outcome


def test_a_push_keeps_the_successes_at_a_cost(play):
    table = play("add Ash\ntest Ash force vs=2 @5,2,3,4\npush Ash @6,2,2", "my-pool")
    assert (table.last["outcome"], table.last["total"]) == ("success", 2)
    assert table["Ash"]["tracks"]["stress"] == 1 and "1 kept" in table.last["text"]
    assert "cannot be pushed again" in table.run("push Ash").last["text"]


def test_what_pays_for_a_push_is_spent(play):
    table = play("pc Ann\ntest Ann mind @15\npush Ann @3", "my-roll-under")
    assert "Ann spends 1: 1/2 Luck." in table.last["text"]


def test_fixed_bands_take_no_target_number(play):
    text = play("add Ash\ntest Ash bold vs=12 @6,6", "my-2d6").last["text"]
    assert "fixed bands" in text and "against" not in text


@pytest.mark.parametrize(
    ("faces", "outcome"), [("5,9", "success"), ("9,5", "failure"), ("5,5", "draw")]
)
def test_an_opposed_roll_under(play, faces, outcome):
    assert play(f"{TWO}test Ann mind vs=Orc @{faces}", "my-roll-under").last["outcome"] == outcome


def test_an_outcome_reads_the_faces_and_runs_commands(own):
    blocks = f"""
        sheet: {{{HP}}}
        checks:
          luck:
            roll: 2d6
            outcomes:
              - {{when: matches == 2, is: doubles, do: "clock Doom {{highest}}"}}
              - {{is: failure}}
    """
    table = own(blocks, f"{TWO}luck Ann @4,4")
    assert (table.last["outcome"], table.clocks) == ("doubles", {"Doom": 4})
    assert "If it was doubles, add doubles." in table.run("luck Ann 8").last["text"]


def test_armour_can_be_rolled(play):
    table = play("pc Ann\nnpc Orc armour=d4\nattack Ann Orc damage=d8 @5,7,3", "my-roll-under")
    assert table["Orc"]["tracks"]["vigour"] == 6


def test_a_hazard_can_be_halved_and_strike_another_track(own):
    table = own(
        f"sheet: {{{HP}, nerve: {{track: down, start: 9}}}}\nchecks: {{check: d20}}",
        f"{TWO}hazard Ann,Orc wail @10,9,6,6",
        "hazards: [{name: Wail, target: 10, damage: d6, track: nerve, half: yes, effect: deaf}]",
    )
    assert [table[name]["tracks"]["nerve"] for name in ("Ann", "Orc")] == [6, 3]
    assert (table.effects("Ann"), table.effects("Orc")) == ({}, {"deaf": None})


def test_a_secret_track_is_kept_from_the_players(own):
    table = own(f"sheet: {{{HP}, taint: {{track: up, secret: yes}}}}", f"{TWO}spend Ann taint 777")
    assert table["Ann"]["tracks"]["taint"] == 777
    assert "777" not in table.players_view.model_dump_json()


def test_rules_that_set_each_other_off_are_stopped(own):
    blocks = "sheet: {hp: {track: down, start: 99}}\nharm: [{after: hp, harm: {hp: 1}}]"
    table = own(blocks, TWO).run("damage Ann 1")
    assert table["Ann"]["tracks"]["hp"] == 99 - 1 - 12
    assert "12 deep" in table.last["text"]


@pytest.mark.parametrize("size", [0, 5000])
def test_a_formula_that_cannot_be_worked_out_refuses_and_still_draws(own, size):
    blocks = f"""
        sheet: {{{HP}, size: 1, pace: 12 / size}}
        turns: {{roll: (size)d6 + pace, ties: pace}}
        checks: {{check: {{roll: (size)d6 + pace, vs: 3}}}}
        attack: {{check: check, damage: pace}}
        chase: (size)d6 + pace
    """
    script = f"{TWO}chase Ann Orc\nnext\nset Ann,Orc size={size}"
    table = own(blocks, script, "hazards: [{name: Pit, target: 3, damage: 1}]")
    draw_everything(table.engine, 0)
    card = combatant_card(table.engine.board, table.engine.game.party[0])
    assert "?" in " ".join(map(plain, card.lines))
    assert ("1,000 dice" if size else "divides by zero") in table.refusal("attack Ann Orc")
    assert "Initiative" in type_keys(table, "t\x1bx\x1b3j4j")


def test_the_forecast_plays_a_game_of_ones_own(own):
    blocks = (
        "sheet: {hp: {track: down, start: 1}}\nturns: sides\nattack: {roll: d6, vs: 5, damage: 1}"
    )
    engine = own(blocks, TWO).engine
    found = as_json(Simulation(engine.board, engine.verbs, None, seed=1).run(1000))
    assert found["tactics"]["focus"]["win"] == pytest.approx(3 / 5, abs=0.04)  # p / (1 - q * q)
