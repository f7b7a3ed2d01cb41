"""What a release stored still opens, whole. Never rewrite a fixture: add one for a new format."""

import json
import shutil
from pathlib import Path

import pytest

from gmscreen.ui.settings import read_settings
from tests.support.screen import type_keys

FORMAT_1 = Path(__file__).parent / "fixtures" / "format-1"
STATES = json.loads((FORMAT_1 / "states.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)


def known_part(new, old):
    """`new` without the keys that have been added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: known_part(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [known_part(*pair) for pair in zip(new, old, strict=True)]
    return new


@pytest.mark.parametrize("system", STATES)
def test_a_game_opens_with_its_whole_history(play, system):
    table, saved = play(game=system), STATES[system]
    assert known_part(table.state, saved) == saved
    assert table.players_view.seats
    assert table.run("undo\n" * len(saved["log"])).order == []
    assert known_part(table.run("redo\n" * len(saved["log"])).state, saved) == saved
    assert len(table.run("redo\nnext").state["log"]) == len(saved["log"]) + 2
    assert "The way out is under" in type_keys(table, "")


def test_a_pack_plays(play):
    table = play('open "Starter ambush"\nroll "Starter events" @6,2')
    assert table.engine.board.content.faults == []
    assert (len(table.order), table.clocks) == (5, {"Help": 4})


def test_settings_apply():
    settings = read_settings()
    assert (settings.theme, settings.faults) == ("textual-light", [])
    assert settings.keys == {"attack": "f2", "undo": "ctrl+z", "use-row": "ctrl+o", "freeze": ""}
