"""Game time, rests, and what outlasts a fight."""

import pytest

from gmscreen.engine.log import newest_first
from gmscreen.game.time import day_and_hour
from gmscreen.game.upgrade import upgraded_own
from gmscreen.narration.sentences import warnings_of
from gmscreen.rules.views.lines import plain
from gmscreen.rules.views.tracker import clock_lines, remarks, turn_line
from gmscreen.text import lasting
from tests.support.systems import EVERY


def warnings(table, line):
    return warnings_of(next(iter(newest_first(table.run(line).engine.save))))


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("10m", 600),
        ("10 minutes", 600),
        ("1h30m", 5400),
        ("3days", 259200),
        ("2 rounds", 12),
        ("21:00", 75600),
        ("9pm", 75600),
        ("12:30 am", 1800),
        ("0:00", 86400),
        ("", 0),
    ],
)
def test_time_passes_as_typed(play, typed, seconds):
    assert play(f"time {typed}").state["time"] == seconds


@pytest.mark.parametrize(
    "typed", ["10", "25:00", "13pm", "soon", "-5m", "0m", "10m now", "9pm day=2", "999999days"]
)
def test_what_is_no_time_is_refused(play, typed):
    assert play().refusal(f"time {typed}")


def test_the_hour_is_set_with_nothing_passing(play):
    table = play("time 1h\ntime 20:00 now day=3")
    assert table.state["time"] == 3600
    assert table.run("time 1am").state["time"] == 6 * 3600
    assert day_and_hour(table.engine.game) == "day 4, 01:00"


def test_the_header_has_the_hour_only_once_it_matters(play):
    table = play("pc Ann\nnext\nnext\nend")
    assert "00:" not in plain(turn_line(table.engine.board, []))
    assert "00:10" in plain(turn_line(table.run("time 10m").engine.board, []))


def test_effects_age_by_the_round_boundaries_crossed(play):
    table = play("pc Ann\neffect Ann warded 3\neffect Ann marked until=round\neffect Ann cursed")
    assert table.run("time 4s").effects("Ann") == {"warded": 3, "cursed": None}
    assert table.run("time 4s").effects("Ann") == {"warded": 2, "cursed": None}
    assert table.run("time 300days").effects("Ann") == {"cursed": None}


def test_a_round_of_a_chase_is_time(play):
    table = play("pc Ann\nnpc Thug\neffect Ann warded 3\nchase Ann Thug\nchase")
    assert (table.state["time"], table.effects("Ann")) == (6, {"warded": 2})


def test_time_stops_at_a_clock_which_runs_its_command(play):
    table = play('npc Burglar hidden\nclock Alarm 3 do="reveal Burglar"\nclock Torch 1h')
    assert warnings(table, "time 10m")
    assert (table.state["time"], table.clocks) == (18, {"Alarm": 0, "Torch": 597})
    assert not table["Burglar"]["hidden"]
    assert table.run("undo\ntime 10m anyway").clocks == {"Torch": 500}
    assert not table["Burglar"]["hidden"]


def test_the_dying_count_down_a_round_at_a_time(play):
    table = play("pc Ann health=3\ndamage Ann 3\ntime 1h\ntime 1h")
    assert (table.state["time"], table["Ann"]["status"]) == (12, "dying")
    assert table.run("time 1h")["Ann"]["status"] == "out"
    assert table.run("time 1h").state["time"] == 3618


def test_death_saves_are_not_skipped_in_silence(play):
    table = play("pc Ann hp=5\ndamage Ann 5\ntime 1h", "d20")
    assert table.state["time"] == 6
    assert warnings(table, "time 1h anyway")


def test_damage_each_turn_is_suffered_and_stops_time(play):
    table = play("pc Ann hp=20\neffect Ann burning 5 damage=d6\ntime 1h @4", "d20")
    assert (table["Ann"]["tracks"]["hp"], table.effects("Ann")) == (16, {"burning": 4})


def test_a_fatal_effect_runs_its_course(play):
    table = play("pc Ann\neffect Ann venom 5m")
    table.engine.game.party[0].effects[0].fatal = True
    assert (table.run("time 1h")["Ann"]["status"], table.state["time"]) == ("out", 300)


def test_long_effects_outlast_a_fight_and_count_in_the_next(play):
    table = play("pc Ann\nnext\neffect Ann warded 11\neffect Ann dazed 10\nend")
    assert table.effects("Ann") == {"warded": 11}
    assert table.run("next\nnext").effects("Ann") == {"warded": 10}


def test_a_party_file_keeps_long_effects_and_who_sustains_them(play, tmp_path):
    table = play("npc Imp\npc Ann\npc Bo\neffect Ann concentrating 1h\neffect Bo prone 2", "d20")
    ann, bo = table.run("effect Bo warded 1h").engine.game.party
    bo.effect("warded").sustained_by = ann.id
    table.run(f"save-party {tmp_path}/party.yaml")
    other = play(f"load-party {tmp_path}/party.yaml\nnext\nnext\nnext", "d20")
    assert other.effects("Bo") == {"warded": 599}
    assert other.run("clear Ann concentrating").effects("Bo") == {}


def test_a_party_file_keeps_an_effect_from_each_giver(play, tmp_path):
    given = "effect Cy warded 2h caster=Ann\neffect Cy warded 1h caster=Bo"
    play(f"npc Imp\npc Ann\npc Bo\npc Cy\n{given}\nsave-party {tmp_path}/party.yaml", "d20")
    game = play(f"load-party {tmp_path}/party.yaml", "d20").engine.game
    held = [(game.get(each.by).name, each.rounds) for each in game.party[2].effects]
    assert held == [("Ann", 1200), ("Bo", 600)]


def test_long_durations_show_as_lengths(play):
    table = play("pc Ann\neffect Ann warded 8h\nclock Torch 50m public")
    board, view = table.engine.board, table.players_view
    assert "warded 8h" in plain(remarks(board, board.game.party[0]))
    assert "Torch 50m" in plain(clock_lines(board)[0])
    assert (view.clocks, view.seats[0].effects) == ({"Torch": "50m"}, ["warded 8h"])
    assert [lasting(n, 6) for n in (20, 21, 4799, 14401)] == [20, "3m", "8h", "1day1h"]


@pytest.mark.parametrize("system", EVERY)
def test_a_rest_lets_its_time_pass(play, system):
    table = play("pc Ann\neffect Ann queasy 10\nrest", system)
    assert table.effects("Ann") == {}
    hours = {"d20": 8, "onedice": 12, "my-players-roll": 8}
    assert table.state["time"] == hours.get(system, 1) * 3600


def test_those_who_rest_one_after_another_rest_together(play):
    table = play("pc Ann\npc Bo\npc Cy\nrest Ann 12\nrest Bo 6\nrest Cy 24")
    assert table.state["time"] == 24 * 3600
    assert table.run("rest Ann 1").state["time"] == 25 * 3600


def test_medicine_waits_a_day_of_any_time(play):
    table = play("pc Ann\npc Doc medicine=1\ndamage Ann 1\ntreat Doc Ann @1\ntime 23h")
    assert warnings(table, "treat Doc Ann @1")
    assert not warnings(table.run("undo\ntime 1h"), "treat Doc Ann @1")


def test_an_earlier_count_of_hours_since_medicine_stands(play):
    table = play("pc Ann\npc Doc medicine=1\ndamage Ann 1")
    table.engine.game.party[0].own = upgraded_own({"Record": {"treated": 22}}, "onedice")
    assert warnings(table.run("time 1h"), "treat Doc Ann @1")
    assert not warnings(table.run("undo\ntime 1h"), "treat Doc Ann @1")


def test_a_fish_thing_dries_with_any_time(play):
    table = play("pc Fin freak=fish-thing\ntime 90m\ntime 30m\nrest Fin 3", "turps")
    assert table["Fin"]["tracks"]["dry"] == 5


def test_a_game_says_how_long_its_round_is(play, home):
    (pack := home / "packs" / "slow").mkdir(parents=True)
    (pack / "pack.yaml").write_text(
        "name: Slow\nsystem: slow\ngame:\n  title: Slow\n  sheet: {hp: {track: down, start: 6}}\n"
        "  turns: {order: none, round: 10s}\n"
    )
    table = play("pc Ann\neffect Ann warded 1m\nnext\nnext", "slow")
    assert (table.state["time"], table.effects("Ann")) == (10, {"warded": 5})
