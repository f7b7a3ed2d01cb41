"""The events pane, and what its acts cost in keys."""

import pytest

from gmscreen.content.tables import Table
from gmscreen.packs.games import shipped_systems
from gmscreen.rules.core.watches import watches_of
from gmscreen.rules.views.events import events, table_card
from gmscreen.rules.views.lines import plain
from tests.support.packs import write
from tests.support.screen import SIZES, type_keys

CTRL_T, CTRL_D = "\x14", "\x04"
PACK = """
system: any
tables:
  - {name: Noises, rows: [An owl]}
  - {name: Ambush, rows: [{text: "{d3+1} shapes.", do: "mooks {d3+1} Shapes"}]}
encounters:
  - {name: Camp, table: ambush}
  - {name: Crypt, table: noises}
clocks:
  - {name: Flood, triggers: {at: runs-out, do: effect party prone}}
"""


@pytest.fixture
def table(play):
    write("events.yaml", PACK)
    return play("pc Ann\npc Bo", "plain")


def rows_of(table):
    view = events(table.engine.board, None)
    return [plain(line) for row in view.rows[: view.busy] for line in row.lines]


def test_the_pane_shows_what_is_watched_for_and_what_burns_down(table):
    table.run('time 23:00 now day=2\nwatch noises every=1h\nclock Alarm 2h do="mooks 4 Guards"')
    table.run("effect party lit 1h\neffect Ann prone 2\ntime 40m\nclock Flood 3")
    assert events(table.engine.board, None).caption == "day 2, 23:40"
    assert rows_of(table) == [
        "◷ Noises 1 in 6, next in 20m",
        "◔ Alarm 1h20m",
        "  → Bring in 4 Guards",
        "◔ Flood 3 rounds",
        "  → Make the party prone",
        "◔ lit, 2 of them 20m",
    ]


@pytest.mark.parametrize("size", SIZES)
def test_zoomed_it_shows_the_rows_in_words(table, size):
    assert "2–4 shapes. → Bring in 2–4 Shapes" in type_keys(table.run("open camp"), "50", size)


@pytest.mark.parametrize("system", shipped_systems())
def test_no_shipped_table_shows_a_slot_or_a_field(play, system):
    board = play(system=system).engine.board
    for each in board.content[Table].all():
        text = " ".join(map(plain, table_card(each, board).lines))
        assert not {*'{}"='} & set(text) - {'"'}, each.name


def test_six_turns_of_a_dungeon_in_six_keys_with_setting_the_watch(table):
    type_keys(table.run("open crypt"), f"5w{CTRL_T}1h\r")
    assert "Noises" in table.last["text"]
    assert table.state["time"] == 3600 or "An owl" in table.last["text"]


def test_a_nights_watch_with_an_event_in_six_keys(table):
    table.run("watch noises every=5h chance=100%")
    screen = type_keys(table, f"{CTRL_T}8h\r")
    assert (table.state["time"], "An owl" in screen) == (5 * 3600, True)
    type_keys(table, f"{CTRL_T}\r")
    assert table.state["time"] == 8 * 3600


@pytest.mark.parametrize(
    ("script", "typed", "seconds"),
    [
        ("", f"{CTRL_T}\r", 600),
        ("", f"{CTRL_T}↓↓\r", 6 * 3600),
        ("", f"{CTRL_T}1m\r", 60),
        ("", ":time\r", 0),
        ("watch noises every=4h", f"{CTRL_T}\r", 4 * 3600),
        ("watch noises", "5\r\r", 1200),
        ("effect Ann lit 1h", "5\r\r", 3600),
    ],
)
def test_time_passes_on_a_key(table, script, typed, seconds):
    type_keys(table.run(script), typed)
    assert table.state["time"] == seconds


def test_the_panes_keys_watch_tick_and_stop(table):
    type_keys(table.run("open camp"), "5wwevery=1h\r")
    assert [(it.name, it.every) for it in watches_of(table.engine.game)] == [("Ambush", 3600)]
    type_keys(table.run("clock Bomb 5"), f"5{CTRL_D}k--+")
    assert (watches_of(table.engine.game), table.clocks) == ([], {"Bomb": 4})


@pytest.mark.parametrize(
    ("typed", "starts"),
    [
        ("5y", "Yes or no"),
        ("5>", "Likely yes"),
        ("5<", "Unlikely yes"),
        ("5H", "One of 2"),
        ("5R", "A reaction"),
        ("5W", "The weather"),
        ("5N", "Modern names"),
        ("ry\r", "Yes or no"),
        ("r↓\r", "One of 2"),
        ("r2 weather\r", "The weather"),
    ],
)
def test_an_answer_costs_a_few_keys(table, typed, starts):
    type_keys(table, typed)
    assert table.last["text"].startswith(starts)


def test_a_stranger_with_a_name_in_three_keys(table):
    type_keys(table, "5N\r")
    assert table.order[2:] == [table.engine.game.event]
