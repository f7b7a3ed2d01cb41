"""What waits for the GM."""

import pytest

from tests.support.screen import type_keys


@pytest.fixture
def table(play, home):
    (home / "packs").mkdir()
    (home / "packs" / "a.yaml").write_text(
        "tables:\n"
        "  - {name: Wolves, die: d2, rows: [{roll: 1-2, text: Wolves!, do: [add 2 wolf]}]}\n"
        "  - {name: Fire, die: d2, rows: [{roll: 1-2, text: Fire!, do: [clock Blaze 3]}]}\n"
    )
    return play("pc Ann init=9\npc Bo init=5\nnext")


def test_no_other_command_loses_what_waits(table):
    screen = type_keys(table, "rwolves\rnnd1\rrfire\r")
    assert "Bring in 2 Wolves. Enter applies it, Del drops it. 1 more: Start the clock" in screen
    assert (table.order, table.clocks) == (["Ann", "Bo"], {})
    type_keys(table, "\r\r")
    assert (len(table.order), table.clocks) == (4, {"Blaze": 3})


def test_delete_drops_the_first_and_removes_nobody(table):
    type_keys(table, "rwolves\rrfire\r⌦\r")
    assert (table.order, table.clocks) == (["Ann", "Bo"], {"Blaze": 3})


def test_undo_brings_back_what_was_dropped(table):
    type_keys(table, "rwolves\r⌦u\r")
    assert len(table.order) == 4
