"""What a release stored still opens, whole. Never rewrite a fixture: add one for a new format."""

import json
import shutil
from pathlib import Path

import pytest

from gmscreen.rules.systems import system_ids
from gmscreen.store.schema import VERSION
from gmscreen.ui.settings import read_settings
from tests.support.screen import type_keys

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(autouse=True)
def old_home(home):
    """Packs, party files and settings are still of format 1."""
    shutil.copytree(FIXTURES / "format-1", home, dirs_exist_ok=True)


def known_part(new, old):
    """`new` without the keys that have been added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: known_part(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [known_part(*pair) for pair in zip(new, old, strict=True)]
    return new


@pytest.mark.parametrize("system", system_ids())
@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_game_opens_with_its_whole_history(play, home, version, system):
    folder = FIXTURES / f"format-{version}"
    shutil.copytree(folder, home, dirs_exist_ok=True)
    saved = json.loads((folder / "states.json").read_text(encoding="utf-8"))[system]
    table = play(game=system)
    assert known_part(table.state, saved) == saved
    assert table.players_view.seats
    assert table.run("undo\n" * len(saved["log"])).order == []
    assert known_part(table.run("redo\n" * len(saved["log"])).state, saved) == saved
    assert len(table.run("redo\nnext").state["log"]) == len(saved["log"]) + 2
    assert "The way out is under" in type_keys(table, "")


def test_counters_members_and_what_waits_are_kept(play, home):
    shutil.copytree(FIXTURES / "format-2", home, dirs_exist_ok=True)
    saved = json.loads((home / "states.json").read_text(encoding="utf-8"))["monsters"]
    table = play(game="monsters")
    assert known_part(table.state, saved) == saved
    assert table.engine.board.content.faults == []
    assert "Ann must save against paralysed" in type_keys(table, "")
    assert table.run("clear Mage concentrating").effects("Ann") == {}


def test_a_failed_save_of_format_2_can_still_be_shrugged_off(play, home):
    shutil.copytree(FIXTURES / "format-2", home, dirs_exist_ok=True)
    table = play(game="shrug")
    table.engine.accept()
    dowager = table["Dowager of Jam"]
    assert (dowager["tracks"]["hp"], dowager["counters"]["legendary-resistance"]) == (115, 1)
    assert table.engine.game.queue == []


def test_a_reaction_on_offer_and_a_roll_that_is_owed_are_kept(play, home):
    shutil.copytree(FIXTURES / "format-3", home, dirs_exist_ok=True)
    saved = json.loads((home / "states.json").read_text(encoding="utf-8"))["triggers"]
    table = play(game="triggers")
    assert known_part(table.state, saved) == saved
    assert "poisoned" in table.run("owed Ann reek 5").effects("Ann")
    assert (table.run("react")["Warden"]["tracks"]["hp"], table.effects("Ann")) == (30, {})


def test_a_game_with_rules_of_its_own_opens_with_no_pack(play, home):
    shutil.copytree(FIXTURES / "own-game", home, dirs_exist_ok=True)
    saved = json.loads((home / "state.json").read_text(encoding="utf-8"))
    table = play(game="mill")
    assert known_part(table.state, saved) == saved
    assert table.run("push Ash @6,6,6,6").last["outcome"] == "great success"
    assert table.run("undo\n" * (len(saved["log"]) + 1)).order == []


def test_a_blow_of_format_1_can_be_moved(play):
    table = play(game="onedice")
    number = next(n for n, e in enumerate(table.state["log"], 1) if "hits Vampire" in e["text"])
    before = {name: table[name]["tracks"]["health"] for name in ("Vampire", "Mutant Shark")}
    table.run(f'retarget {number} "Mutant Shark"')
    assert table.last["results"][0]["target"] == "Mutant Shark"
    assert table["Mutant Shark"]["tracks"]["health"] < before["Mutant Shark"]
    assert table["Vampire"]["tracks"]["health"] >= before["Vampire"]


def test_a_pack_plays(play):
    table = play('open "Starter ambush"\nroll "Starter events" @6,2')
    assert table.engine.board.content.faults == []
    assert (len(table.order), table.clocks) == (5, {"Help": 4})


def test_settings_apply():
    settings = read_settings()
    assert (settings.theme, settings.faults) == ("textual-light", [])
    assert settings.keys == {"attack": "f2", "undo": "ctrl+z", "use-row": "ctrl+o", "freeze": ""}


def test_chases_hazards_and_watches_are_kept(play, home):
    shutil.copytree(FIXTURES / "format-3", home, dirs_exist_ok=True)
    saved = json.loads((home / "states.json").read_text(encoding="utf-8"))["panes"]
    table = play(game="panes")
    assert known_part(table.state, saved) == saved
    assert table.run("chase 5 5 3 9").last["results"][0]["who"] == "Ann"
    assert (table.rungs["Guards"], table["Kit"]["tracks"]["health"]) == ("close", 3)
    assert "ahead: Fence 6" in type_keys(table.run("undo"), "")


def test_classes_shapes_summons_and_the_ledger_are_kept(play, home):
    shutil.copytree(FIXTURES / "format-3", home, dirs_exist_ok=True)
    saved = json.loads((home / "states.json").read_text(encoding="utf-8"))["characters"]
    table = play(game="characters")
    assert known_part(table.state, saved) == saved
    assert table.run("revert Dru")["Dru"]["tracks"]["hp"] == 38
    assert table.run("clear Dru concentrating\nend").order == ["Thora", "Dru"]
    assert table.run("advance party\nrest party")["Thora"]["tracks"]["hp"] == 52
    assert "100gp" in table.run("purse -20gp").last["text"]
