"""A saved game keeps its own copy of its rules."""

import shutil

import pytest

from gmscreen import folders
from gmscreen.engine.follower import Follower
from tests.support.screen import burst, drive, screen_of, shows, type_keys
from tests.support.table import Table

OLD = "sheet: {hp: {track: down, start: 9}, guard: 5}\nchecks: {check: {roll: d6, vs: 4}}"
NEW = OLD.replace("vs: 4", "vs: 5").replace("guard: 5", "guard: 5, luck: {track: down, start: 3}")
FIGHT = "pc Ann\nnpc Orc\nnext\ndamage Orc 2"


def test_it_opens_whole_when_the_pack_is_gone(own, play):
    table = own(OLD, FIGHT, game="friday")
    before = table.state
    table.engine.close()
    shutil.rmtree(folders.packs())
    later = play(game="friday")
    assert later.state == before
    assert later.run("test Ann @4").last["outcome"] == "success"
    assert "keeps its own" in later.refusal("update-rules")
    follower = Follower("friday")
    follower.poll()
    assert [seat.name for seat in follower.view.seats] == ["Ann", "Orc"]


def test_newer_rules_are_offered_and_taken_and_undone(own, define, play):
    own(OLD, FIGHT, game="friday").engine.close()
    define(NEW)
    later = play(game="friday")
    assert "update-rules" in type_keys(later, "")
    assert later.run("test Ann @4").last["outcome"] == "success"
    assert later.run("update-rules\ntest Ann @4").last["outcome"] == "failure"
    assert later["Orc"]["tracks"] == {"hp": 7, "luck": 3}
    assert later.run("undo\nundo\ntest Ann @4").last["outcome"] == "success"
    assert later["Orc"]["tracks"] == {"hp": 7}


def test_an_edit_shows_on_the_running_screen_and_a_faulty_one_changes_nothing(own, define):
    table = own(OLD, FIGHT)

    async def steps(pilot):
        define(NEW)
        assert await shows(pilot, "Luck 3/3")
        define(NEW.replace("roll: d6", "roll: d6 + gaurd"))
        assert await shows(pilot, "gaurd")

    drive(screen_of(table), steps)
    assert table.run("test Ann @4").last["outcome"] == "failure"


@pytest.mark.parametrize("game", ["friday", None], ids=["saved", "a demo that is then saved"])
def test_a_saved_game_waits_for_update_rules(own, define, game):
    table = own(OLD, "pc Ann\ndamage Ann 6\nnote Undone.\nundo", game=game)

    async def steps(pilot):
        await burst(pilot, "" if game else "G\rfriday\r")
        engine = pilot.app.engine
        before = engine.save.parts()
        define(OLD.replace("start: 9", "start: 1"))
        assert await shows(pilot, "type :update-rules")
        define(OLD)
        assert await shows(pilot, "read again")
        assert (engine.save.name, engine.save.parts()) == ("friday", before)
        assert "Undone" in Table(engine).run("redo").last["text"]
        pilot.app.close_game()

    drive(screen_of(table), steps)
