"""Rolling dice and tables, and the commands that packs carry."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmscreen.content.tables import read_range
from gmscreen.dice.notation import LARGEST
from gmscreen.narration.sentences import entry_text
from gmscreen.rules.core.decider import SCREEN

PACK = """
system: onedice
tables:
  - name: ranged
    die: 2d6
    rows: [{roll: 2-6, text: Low}, {roll: 7, text: Middle}, {roll: 8+, text: High}]
  - {name: weighted, rows: [{weight: 3, text: Often}, Seldom]}
  - {name: pairs, die: d66, rows: [{roll: 11-36, text: Early}, {roll: 41-66, text: Late}]}
  - {name: cent, die: d%, rows: [{roll: 01-96, text: Dull}, {roll: 97-00, text: Rare}]}
  - {name: loot, rows: ["{2d6x10} coins, d4 gems and {a wish}"]}
  - {name: nest, rows: ["{table:weighted}, then {table:ranged}"]}
  - {name: deck, repeats: false, rows: [One, Two, Three]}
  - {name: d8, rows: [Not dice]}
  - {name: endless, rows: ["{table:endless}"]}
  - name: ambush
    rows: [{text: "{d6} thieves", do: ["mooks {d6} Thieves", clock Alarm 2]}]
  - {name: echo, rows: [{text: Again, do: [npc Echo, roll echo]}]}
  - {name: misfit, rows: [{text: Ouch, do: [damage Nobody 1, npc Orc]}]}
encounters:
  - {name: Gate, adventure: Keep, do: [npc Porter, roll ambush]}
  - {name: Hall, adventure: Keep, do: [npc Lord]}
"""


@pytest.fixture
def table(play, home):
    (home / "packs" / "mine").mkdir(parents=True)
    (home / "packs" / "mine" / "pack.yaml").write_text(PACK, encoding="utf-8")
    return play()


@pytest.mark.parametrize(
    ("what", "total", "text"),
    [
        ("3d6-3 @3,3,4", 7, "[3, 3, 4] - 3 = 7."),
        ("2D6x10+1 @1,2", 31, "= 31."),
        ("(d6 + 1) x 2 @3", 8, "= 8."),
        ("-d6 @2", -2, "= -2."),
        ("4dF @+,-,0,+", 1, "= 1."),
        ("d66 @6,3", 63, "[63]."),
        ("d20 @5 -2", 3, "= 3."),
        ("2d6 9", 9, "9 called."),
        ("d6 =-1", -1, "cannot give -1."),
        ("ranged @3,3", 6, ": Low"),
        ("ranged 7", 7, ": Middle"),
        ("RANGED @3,3 +2", 8, ": High"),
        ("ranged @1,1 -5", -3, ": Low"),
        ("weighted @3", 3, ": Often"),
        ("weighted @4", 4, ": Seldom"),
        ("pairs @3,6", 36, ": Early"),
        ("pairs @4,1", 41, ": Late"),
        ("cent @96", 96, ": Dull"),
        ("cent @00", 100, ": Rare"),
        ("loot @1,2,3,4", 1, ": 50 coins, d4 [4] gems and {a wish}"),
        ("nest @1,4,3,4", 1, ": Seldom, then Middle"),
        ("d8", 1, ": Not dice"),
    ],
)
def test_roll(table, what, total, text):
    last = table.run(f"roll {what}").last
    assert last["total"] == total
    assert last["text"].endswith(text)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll d6 @7", "7"),
        ("roll d6 @1,2", "no die left"),
        ("roll 2d", "as dice"),
        ("roll 1001d6", "1,000 dice"),
        ("roll wieghted", "Did you mean weighted?"),
        ("roll weighted @5", "5"),
        ("roll endless", "deep"),
        ("roll echo", "loop"),
    ],
)
def test_refusals(table, line, cause):
    assert cause in table.refusal(line)


def test_a_deck_gives_every_row_before_any_repeats(table):
    drawn = [table.run("roll deck").last["text"].split()[-1] for _ in range(6)]
    assert sorted(drawn[:3]) == sorted(drawn[3:]) == ["One", "Three", "Two"]


def test_undo_puts_a_row_back_in_the_deck(table):
    assert table.run("roll deck @2\nundo\nroll deck @2").last["text"].endswith("Two")
    assert not table.run("roll deck @2").last["text"].endswith("Two")


def test_a_row_and_its_commands_share_their_dice_and_one_step(table):
    empty = table.state
    table.run("roll ambush")
    assert f": {table['Thieves']['count']} thieves" in table.last["text"]
    assert (table.clocks, len(table.state["log"])) == ({"Alarm": 2}, 1)
    assert table.run("undo").state == empty


def test_on_screen_the_commands_wait_and_are_still_one_step(table):
    empty, table.engine.decider = table.engine.game.parts(), SCREEN
    assert table.run("roll ambush @1,4").order == []
    table.engine.accept()
    assert (table["Thieves"]["count"], len(table.state["log"])) == (4, 1)
    accepted = table.state
    assert table.run("undo").engine.game.parts() == empty
    assert table.run("redo").state == accepted


def test_what_waits_outlasts_other_commands_and_is_taken_in_order(table):
    table.engine.decider = SCREEN
    table.run("roll ambush @1,4\npc Ann\nnext\nnext\nroll ambush @1,2\ndismiss\nundo")
    table.engine.accept()
    assert (table["Thieves"]["count"], len(table.engine.game.queue)) == (4, 1)
    assert table.run("undo").order == ["Ann"]
    assert not table.run("dismiss\ndismiss").engine.game.queue
    assert table.refusal("dismiss") == "Nothing is waiting."


def test_a_command_that_does_not_fit_the_scene_is_skipped_with_a_word(table):
    assert table.run("roll misfit").order == ["Orc"]
    assert "Skipped `damage Nobody 1`" in table.last["text"]


def test_open_is_one_step_and_then_offers_the_next_scene(table):
    assert table.run("open gate").order == ["Porter", "Thieves"]
    assert table.run("open").order == ["Lord"]
    assert table.run("undo\nundo").order == []


def test_the_key_rolls_the_selected_table(table):
    assert entry_text(table.engine.run("roll 4", {"table": "weighted"})).endswith("Seldom")
    assert entry_text(table.engine.run("roll d6 @2", {"table": "weighted"})) == "Roll d6: [2]."


@pytest.mark.parametrize(
    ("text", "span"),
    [
        ("7", (7, 7)),
        ("01–05", (1, 5)),
        ("97-00", (97, 100)),
        ("00-04", (0, 4)),
        ("-3 to -1", (-3, -1)),
        ("10+", (10, LARGEST)),
        ("3 or less", (-LARGEST, 3)),
    ],
)
def test_ranges(text, span):
    assert read_range(text) == span


@given(st.text("0019-–+. to²", max_size=7))
def test_any_range_is_a_fault_or_runs_forwards(text):
    with suppress(ValueError):  # Packs report it with its file and line.
        low, high = read_range(text)
        assert low <= high
