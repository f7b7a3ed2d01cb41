"""Watches, and tables whose rows depend on the hour and the place or name someone."""

import re
from collections import Counter

import pytest

from gmscreen.rules.core.decider import SCREEN
from gmscreen.rules.core.deeds import deeds, readable
from gmscreen.rules.core.watches import time_left, watches_of
from tests.support.packs import faults_in, write

PACK = """
system: any
tables:
  - {name: Noises, rows: [An owl]}
  - {name: Signs, rows: [A bone, A boot]}
  - {name: Broken, rows: ["{table:nowhere}"]}
  - {name: Bats, rows: [{text: Wings, when: night}]}
  - name: Road
    rows:
      - {text: Carter, when: day}
      - {text: Ghost, when: 21:00-05:00}
      - {text: Leech, where: [swamp, marsh]}
      - {text: Crow, weight: 2}
  - name: Shared
    die: d2
    rows: [{roll: 1-2, text: Sun}, {roll: 1, text: Moon, when: night}]
  - {name: Fen, rows: [{text: Eel, where: swamp}]}
  - {name: Deck, repeats: false, rows: [{text: Lark, when: day}, {text: Moth, when: night}, Cat]}
encounters:
  - {name: Bog, place: The Great Swamps, do: [watch signs]}
  - {name: Town}
"""


@pytest.fixture
def table(play):
    write("events.yaml", PACK)
    return play("pc Ann strong=3 init=9")


def said(table, line):
    return table.run(line).last["text"]


def watched(table):
    return {each.name: str(each.chance) for each in watches_of(table.engine.game)}


def test_time_stops_at_the_event_and_quiet_checks_share_a_line(table):
    assert said(table, "watch noises every=10m chance=1/6\ntime 1h @6,5,1") == (
        "Time passes: 30m. Noises: 2 quiet checks [6, 5]. An event at 00:30 [1]. Noises: An owl. "
        "It is day 1, 00:30. Stopped with 30m left."
    )
    assert time_left(table.engine.game) == 1800
    table.run("time 30m @2,2,2")
    assert (table.state["time"], time_left(table.engine.game)) == (3600, 0)


def test_a_check_comes_so_long_after_the_watch_began(table):
    assert "check" not in said(table, "time 7m\nwatch noises\ntime 9m")
    assert "An event at 00:17" in said(table, "time 5m @1")


def test_anyway_goes_on_through_events(table):
    assert said(table, "watch noises\ntime 30m anyway @1,1,4,1").count("An owl") == 2
    assert table.state["time"] == 1800


@pytest.mark.parametrize(
    ("typed", "face", "comes"),
    [
        ("2/6", 2, True),
        ("2-in-6", 3, False),
        ('"2 in 6"', 2, True),
        ("25%", 25, True),
        ("25%", 26, False),
        ("1in66", 3, False),
    ],
)
def test_a_chance_is_read_as_people_type_it(table, typed, face, comes):
    assert ("owl" in said(table, f"watch noises chance={typed}\ntime 10m @{face}")) == comes


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("chance=7/6", "is no chance"),
        ("chance=0%", "is no chance"),
        ("chance=2", "Try 1/6"),
        ("every=10", "length of time"),
        ("every=1s", "at most once a round"),
        ("end", "No table is being watched"),
    ],
)
def test_a_bad_watch_is_refused(table, typed, why):
    assert why in table.refusal(f"watch noises {typed}")


def test_a_watch_is_changed_and_stopped_by_its_name(table):
    table.run("watch noises every=hour\nwatch signs\nwatch noi chance=3/6")
    assert watched(table) == {"Noises": "3 in 6", "Signs": "1 in 6"}
    assert "An event at 01:00" in said(table, "watch sig end\ntime 2h @3")


@pytest.mark.parametrize("system", ["onedice", "d20", "turps", "malevolence", "cairn", "plain"])
def test_each_round_of_a_fight_has_its_check(play, system):
    write("events.yaml", PACK)
    table = play("pc Ann init=9\nwatch noises every=round chance=100%\nnext", system)
    assert "An owl" in said(table, "next")


def test_a_total_or_a_modifier_for_something_else_is_not_the_checks(table):
    table.run("rule reroll-each-round=on\nwatch signs every=round chance=1/1\nnext")
    assert "Signs [" in said(table, "next 7")
    assert table["Ann"]["initiative"] == 7


def test_a_round_of_a_chase_has_its_check(table):
    table.run("npc Thug\nwatch noises every=round chance=6/6\nchase Ann Thug at=range")
    assert "An owl" in said(table, "chase")


def test_a_faulty_table_does_not_keep_a_round_from_ending(table):
    assert "nowhere" in said(table, "watch broken every=round chance=100%\nnext\nnext")
    assert table.state["round"] == 2


def test_an_event_interrupts_a_rest_which_counts_once_it_is_finished(table):
    table.run("damage Ann 2\nwatch noises every=8h chance=100%\nrest party")
    assert (table.state["time"], table["Ann"]["tracks"]["health"]) == (8 * 3600, 7)
    table.run("time 4h")
    assert (table.state["time"], table["Ann"]["tracks"]["health"]) == (12 * 3600, 8)


def test_less_time_gives_the_rest_up(table):
    table.run("damage Ann 2\nwatch noises every=4h chance=100%\nrest party\nwatch end")
    assert "given up" in said(table, "time 1h")
    assert table["Ann"]["tracks"]["health"] == 7


@pytest.mark.parametrize("chance", ["1/1000", "100%"])
def test_too_many_checks_or_events_are_refused(table, chance):
    table.run(f"watch noises every=round chance={chance}")
    assert "5,000 checks or 100 events" in table.refusal("time 1000days anyway")


def test_a_scenes_watch_goes_with_it_and_the_gms_stays(table):
    assert list(watched(table.run("watch noises\nopen bog"))) == ["Noises", "Signs"]
    assert list(watched(table.run("open town"))) == ["Noises"]


def test_no_check_is_made_while_no_row_applies(table):
    assert "An event at 18:00" in said(table, "time noon now\nwatch bats every=1h\ntime 8h @1")


@pytest.mark.parametrize(
    ("script", "result"),
    [
        ("roll road @2", "Ghost"),
        ("roll road @1,3,4", "Crow"),
        ("time 05:00 now\nroll road @2,4", "Crow"),
        ("time 06:00 now\nroll road @1", "Carter"),
        ("roll road when=day @1", "Carter"),
        ("roll road when=9pm @2", "Ghost"),
        ("roll road where=marsh @3", "Leech"),
        ("roll road where=swampy @3,5", "Crow"),
        ("open bog\nroll road @3", "Leech"),
        ("open bog\nroll road where=hill @3,5", "Crow"),
        ("set Ann place=Swamp\nroll road @3", "Leech"),
        ("roll shared @1", "Moon"),
        ("roll shared @2", "Sun"),
        ("roll shared when=day @1", "Sun"),
        ("roll deck @2\nroll deck @3\nroll deck @1,2", "Moth"),
    ],
)
def test_rows_depend_on_the_hour_and_the_place(table, script, result):
    assert table.run(script).engine.game.event == result


def test_rows_that_apply_keep_their_odds(table):
    drawn = Counter(re.findall(r"\w+", " ".join(said(table, "roll 100 road") for _ in range(6))))
    assert drawn["Carter"] == drawn["Leech"] == 0
    assert drawn["Ghost"] + drawn["Crow"] == 600
    assert 165 < drawn["Ghost"] < 235


def test_a_table_with_no_row_for_here_says_what_would_do(table):
    assert "where=swamp" in table.refusal("roll fen")
    assert "no part of the day" in table.refusal("roll road when=teatime")


def test_check_finds_bad_hours_and_lets_such_rows_share_a_roll():
    rows = "[{roll: 1-2, text: A}, {roll: 1, text: B, when: night}, {roll: 2, text: C%s}]"
    pack = f"system: onedice\ntables: [{{name: T, die: d2, rows: {rows}}}]"
    assert faults_in(write("a.yaml", pack % ", where: cave")) == []
    assert "overlaps row 1" in str(*faults_in(write("a.yaml", pack % "")))
    assert "no part of the day" in str(faults_in(write("a.yaml", pack % ", when: nite"))[0])
    assert "pit" in str(faults_in(write("a.yaml", pack % ", when: day, hazard: pit"))[0])


CREATURES = (
    "creatures: [{name: Goblin}, {name: Wolf}, {name: Giant Rat}, {name: Rat}, {name: Ogre}]"
)


def rolled(play, text, faces=""):
    write("creatures.yaml", CREATURES)
    write("row.yaml", f"system: any\ntables: [{{name: Meeting, rows: [{text!r}]}}]")
    table = play("pc Ann", "plain")
    table.engine.decider = SCREEN
    return table.run(f"roll meeting @1{faces}")


@pytest.mark.parametrize(
    ("text", "faces", "offer"),
    [
        ("2d4 goblins", ",2,3", "Bring in 5 Goblins"),
        ("You meet {d4+1} hungry wolves.", ",2", "Bring in 3 Wolves"),
        ("1d4 + 1 giant rats in a sack", ",1", "Bring in 2 Giant Rats"),
        ("1d4 goblins and two wolves", ",3", "Bring in 3 Goblins. Bring in 2 Wolves"),
        ("1d4 goblins or 1 ogre", ",3", "Bring in 3 Goblins"),
        ("Goblins (2d4)", ",1,1", "Bring in 2 Goblins"),
        ("An ogre, asleep.", "", "Bring in Ogre"),
        ("d6 gold", ",3", None),
        ("d6 goblin ears", ",3", None),
        ("2d4 goblins' boots", ",3,3", None),
        ("A wolf pelt", "", None),
        ("d6 days of goblins", ",3", None),
        ("2-8 goblins", "", "Bring in 2–8 Goblins"),
        ("Level 3 goblins", "", None),
        ("d4-1 goblins", ",1", None),
    ],
)
def test_creatures_in_plain_text_are_offered(play, text, faces, offer):
    queue = rolled(play, text, faces).engine.game.queue
    assert [each.title for each in queue] == ([offer] if offer else [])


def test_they_come_as_many_as_were_shown_and_go_with_the_scene(play):
    table = rolled(play, "2d4 goblins", ",1,2")
    table.engine.accept()
    assert table.order == ["Ann", "Goblin 1", "Goblin 2", "Goblin 3"]
    assert len(table.engine.game.extras) == 3


def test_a_script_brings_nobody_in_unless_it_says_so(play):
    write("creatures.yaml", CREATURES)
    write("row.yaml", "system: any\ntables: [{name: Meeting, rows: [2d4 goblins]}]")
    assert play("roll meeting", "plain").order == []
    assert len(play("roll meeting add=yes @1,2,2", "plain").order) == 4


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("add 4 cultists", "Bring in 4 Cultists"),
        ('add {d3+1} "Giant Ant" hidden', "Bring in 2–4 Giant Ants, hidden"),
        ("add reporter name=Spotter side=ally", "Bring in Spotter, on the party's side"),
        ("clock Bomb 3 public", "Start the clock Bomb, 3 rounds"),
        ('clock Tide 1h do="reveal Crab"', "Start the clock Tide, 1h, then: Reveal Crab"),
        ("hazard party cave-in", "Cave In strikes the party"),
        ("effect party frightened 2", "Make the party frightened, for 2 rounds"),
        ("mooks 4 Home Guard inept side=neutral", "Bring in 4 Home Guard, neutral"),
        ("npc Tomato S 4 C 1", "Bring in Tomato"),
        ("tick Bomb +2", "Move the clock Bomb back by 2"),
        ("watch noises end", "Stop the watch noises"),
        ('lock "{table:rooms}"', "Lock ‹rooms›"),
    ],
)
def test_commands_are_put_in_words(line, words):
    assert deeds([line]) == words


def test_braces_that_are_no_slot_stay():
    assert readable("{2d6} coins, {a wish}, {pick: a, b}") == "2–12 coins, {a wish}, ‹a or b›"


def test_a_long_clock_stays_behind_only_if_it_is_for_here(table):
    scenes = "encounters: [{name: One, adventure: Run}, {name: Two, adventure: Run}]"
    write("scenes.yaml", scenes)
    table.engine.board.content = table.engine.loader.load()
    assert list(table.run("open one\nclock Tide 1h here\nclock Torch 1h\nopen two").clocks) == [
        "Torch"
    ]


def test_a_rows_hazard_waits_for_the_players_totals(play):
    write("t.yaml", "system: onedice\ntables: [{name: Slip, rows: [{text: Ice, hazard: major}]}]")
    table = play("pc Ann")
    table.engine.decider = SCREEN
    assert [each.asks for each in table.run("roll slip").engine.game.queue] == [True]
    assert table["Ann"]["tracks"]["health"] == 6


def test_a_lasting_hazard_strikes_in_a_round_between_fights(table):
    table.run("hazard Ann Smoke damage=1 lasts=3\ntime 1h")
    assert (table.state["time"], table["Ann"]["tracks"]["health"]) == (6, 7)
