"""Another program replaces, deletes or writes to the file of a game that is open."""

import os
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from gmscreen import open_game
from gmscreen.engine.follower import Follower
from gmscreen.errors import Refusal
from gmscreen.store import games_folder, schema
from tests.store.test_leftovers import KILLED
from tests.support.processes import gmscreen, posix_only
from tests.support.terminal import GMSCREEN, Terminal

pytestmark = posix_only
KEPT = "Home (kept)"
MODES = ["from Python", "on screen", "on screen and flushed"]


def shell(command):
    """In another process, as closing a file in this one would drop SQLite's locks on it."""
    subprocess.run(command, shell=True, check=True, cwd=games_folder.path_of("Home").parent)


def script(lines):
    ran = gmscreen("run", "--game", "Home", script=lines)
    assert (ran.returncode, ran.stderr) == (0, "")


def refused(table, line):
    with pytest.raises(Refusal) as refusal:
        table.engine.run(line)
    return str(refusal.value)


def history(play, name):
    """Who is in the game at each step back to its start. It must be sound."""
    with closing(sqlite3.connect(games_folder.path_of(name))) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    table = play(game=name)
    with closing(table.engine):
        return [" ".join(table.order)] + [
            " ".join(table.run("undo").order) for _ in table.state["log"]
        ]


@pytest.fixture
def other(play):
    """Home holds Ann. A version of it that has gone another way holds Zed too."""
    play("pc Ann", game="Home").engine.close()
    shell("cp Home.sqlite Other.sqlite")
    play("pc Zed", game="Other").engine.close()
    return games_folder.path_of("Other")


@pytest.fixture(params=MODES)
def table(request, play, other):
    table = play(game="Home")
    table.engine.save.deferred_sync = request.param != "from Python"
    table.run("pc Bo")
    if "flushed" in request.param:
        table.engine.save.flush()
    return table


COPIES = {
    "in place": "cp Other.sqlite Home.sqlite",
    "with its time": "cp -p Other.sqlite Home.sqlite",
    "without side files": "cp Other.sqlite Home.sqlite; rm -f Home.sqlite-*",
    "without the lock": "cp Other.sqlite Home.sqlite; rm .home.lock",
    "by rename": "cp Other.sqlite new; mv new Home.sqlite",
}


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("then", ["command", "tick", "close"])
def test_both_versions_stay_whole_when_one_is_copied_over_the_other(table, play, other, copy, then):
    shell(COPIES[copy])
    ours = ["Ann Bo", "Ann", ""]
    if then == "tick":
        games_folder.listings()
        table.engine.save.flush()
        assert KEPT in games_folder.names()
    if then != "close":
        assert KEPT in refused(table, "note Hello")
        assert table.run("pc Cy").engine.save.name == KEPT
        ours.insert(0, "Ann Bo Cy")
    table.engine.close()
    assert games_folder.path_of("Home").read_bytes() == other.read_bytes()
    assert history(play, "Home") == ["Ann Zed", "Ann", ""]
    assert history(play, KEPT) == ours


def test_a_version_that_brings_its_own_log_keeps_it(table, play):
    follower = Follower("Home")
    follower.poll()
    shell(";".join(f"cp '{KILLED}/screen.sqlite{side}' Home.sqlite{side}" for side in ("", "-wal")))
    assert KEPT in refused(table, "undo")
    follower.poll()
    assert [seat.name for seat in follower.view.seats] == ["Ann", "Bo", "Cy", "Di"]
    table.engine.close()
    assert history(play, "Home")[0] == "Ann Bo Cy Di"
    assert history(play, KEPT) == ["Ann Bo", "Ann", ""]


def test_a_copy_is_noticed_though_size_and_time_are_the_same(play, other):
    table, path = play("pc Bo", game="Home"), games_folder.path_of("Home")
    before = path.stat()
    shutil.copyfile(other, path)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size
    assert KEPT in refused(table, "note Hello")
    assert path.read_bytes() == other.read_bytes()


def test_half_a_copy_is_left_alone_and_an_earlier_kept_game_too(table, play):
    play("pc Old", game=KEPT).engine.close()
    shell("echo half > Home.sqlite")
    assert f"{KEPT} 2" in refused(table, "note Hello")
    table.engine.close()
    assert games_folder.path_of("Home").read_text() == "half\n"
    assert (history(play, KEPT)[0], history(play, f"{KEPT} 2")[0]) == ("Old", "Ann Bo")


@pytest.mark.parametrize("change", ["touch Home.sqlite", "cp Home.sqlite x; mv x Home.sqlite"])
def test_the_same_version_put_back_stops_nothing(table, play, change):
    table.engine.save.flush()
    shell(change)
    table.run("pc Cy").engine.close()
    assert history(play, "Home") == ["Ann Bo Cy", "Ann Bo", "Ann", ""]
    assert KEPT not in games_folder.names()


def test_a_large_game_outlasts_its_file_from_the_start(play, other, monkeypatch):
    monkeypatch.setattr("gmscreen.store.reading.LARGE_FILE", 0)
    table = play(game="Home")
    shell(COPIES["in place"])
    assert KEPT in refused(table, "pc Bo")
    table.engine.close()
    assert (history(play, "Home")[0], history(play, KEPT)[0]) == ("Ann Zed", "Ann")


def script_during(command):
    """It adds Bo and Cy to Home, and the command runs between the two."""
    folder = games_folder.path_of("Home").parent
    before = f"""
import subprocess
from gmscreen.engine.engine import Engine
run = Engine.run
def interrupted(engine, line):
    if line == "pc Cy":
        subprocess.run({command!r}, shell=True, check=True, cwd={str(folder)!r})
    return run(engine, line)
Engine.run = interrupted
"""
    return gmscreen("run", "--game", "Home", script="pc Bo\npc Cy", before=before)


@pytest.mark.parametrize("copy", ["in place", "with its time", "by rename"])
def test_a_copy_over_a_running_script_loses_neither_version(play, other, copy):
    ran = script_during(COPIES[copy])
    assert (ran.returncode, ran.stdout) == (1, "Bo joins.\nCy joins.\n")
    assert f"Yours is kept as {KEPT}" in ran.stderr
    assert games_folder.path_of("Home").read_bytes() == other.read_bytes()
    assert history(play, KEPT) == ["Ann Bo Cy", "Ann Bo", "Ann", ""]


def test_a_script_whose_game_is_moved_away_says_where_its_work_is(play, other):
    ran = script_during("mv Home.sqlite Away.sqlite")
    assert (ran.returncode, 'games --restore "Home"' in ran.stderr) == (1, True)
    assert history(play, games_folder.restore("Home"))[0] == "Ann Bo Cy"
    assert history(play, "Away")[0] == "Ann"


def test_a_script_goes_on_when_its_file_is_only_touched(play, other):
    ran = script_during("cp Home.sqlite x; mv x Home.sqlite")
    assert (ran.returncode, ran.stderr, history(play, "Home")[0]) == (0, "", "Ann Bo Cy")


def test_a_copy_that_lands_during_a_save_is_not_written_to(table, play, other, monkeypatch):
    apply = schema.apply

    def interrupted(database, changes):
        monkeypatch.setattr(schema, "apply", apply)
        apply(database, changes)
        shell(COPIES["in place"])

    monkeypatch.setattr(schema, "apply", interrupted)
    assert KEPT in refused(table.run("pc Cy"), "pc Di")
    table.engine.close()
    assert games_folder.path_of("Home").read_bytes() == other.read_bytes()
    assert history(play, KEPT)[0] == "Ann Bo Cy"


@pytest.mark.parametrize("then", ["command", "close"])
def test_damage_that_the_stamp_hides_loses_nothing(table, play, then):
    shell("dd if=/dev/zero of=Home.sqlite bs=4096 seek=2 count=1 conv=notrunc")
    file = table.engine.save._file
    file._stamps = file._stamps_now()
    if then == "command":
        table.run("note Hello")
    table.engine.close()
    assert history(play, table.engine.save.name)[0] == "Ann Bo"


def test_python_is_told_as_it_closes(play, other):
    with pytest.raises(Refusal, match=re.escape(KEPT)), open_game("Home") as game:
        game.run("pc Bo")
        shell(COPIES["by rename"])
    assert (history(play, "Home")[0], history(play, KEPT)[0]) == ("Ann Zed", "Ann Bo")


def test_a_program_that_goes_on_reading_stops_no_command(table, play):
    with closing(sqlite3.connect(games_folder.path_of("Home"), isolation_level=None)) as reader:
        reader.execute("BEGIN")
        assert reader.execute("SELECT n FROM head").fetchall() == [(2,)]
        table.run("pc Cy\npc Di").engine.close()
        assert reader.execute("SELECT count(*) FROM step").fetchall() == [(2,)]
    assert history(play, "Home")[0] == "Ann Bo Cy Di"


def test_a_program_that_is_writing_is_not_passed_over(table):
    with closing(sqlite3.connect(games_folder.path_of("Home"), isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert "another program is holding it" in table.refusal("pc Cy")
    assert table.run("pc Cy").order == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("deleted", ["Home.sqlite", "Home.sqlite*", "../games"])
def test_a_deleted_game_is_saved_again_from_memory(table, play, deleted):
    table.run("pc Undone\nundo")
    shell(f"rm -r {deleted}")
    assert "has been deleted" in table.refusal("pc Cy")
    table.engine.save.save_again()
    with pytest.raises(Refusal, match="already open"):
        play(game="Home")
    table.run("redo").engine.close()
    assert history(play, "Home") == ["Ann Bo Undone", "Ann Bo", "Ann", ""]


def test_saving_again_never_overwrites_a_file_that_has_come_since(table, play):
    shell("rm Home.sqlite")
    table.engine.save.flush()
    shell(COPIES["in place"])
    table.engine.save.save_again()
    table.engine.close()
    assert (history(play, "Home")[0], history(play, KEPT)[0]) == ("Ann Zed", "Ann Bo")


def test_a_deleted_game_that_is_not_saved_again_can_be_restored(table, play):
    shell("rm Home.sqlite")
    table.engine.close()
    assert history(play, games_folder.restore("Home")) == ["Ann Bo", "Ann", ""]


@pytest.mark.parametrize(
    ("written", "line", "newer"),
    [
        ("pc Di", "pc Cy", ["Ann Bo Di", "Ann Bo"]),
        ("undo\npc Di", "undo", ["Ann Di"]),
        ("undo", "redo", []),
    ],
    ids=["further on", "the same head", "further back"],
)
def test_a_commit_notices_that_a_script_has_written(table, play, written, line, newer):
    shell("rm .home.lock")
    script(written)
    assert "Another gmscreen has changed Home" in refused(table, line)
    newer = [*newer, "Ann", ""]
    assert " ".join(table.order) == newer[0]
    with pytest.raises(Refusal, match="already open"):
        play(game="Home")
    table.run("pc Cy").engine.close()
    assert history(play, "Home") == [f"{newer[0]} Cy", *newer]


def test_a_second_screen_that_takes_the_lock_is_the_only_writer_until_it_closes(table, play):
    shell("rm .home.lock")
    second = play(game="Home")
    second.engine.save.deferred_sync = True
    assert "already open" in refused(table, "pc Di")
    second.run("pc Cy")
    assert "has changed Home" in refused(table, "pc Di")
    assert "already open" in refused(table, "pc Di")
    second.run("pc Ed").engine.close()
    assert "has changed Home" in refused(table, "pc Di")
    table.run("pc Di").engine.close()
    assert history(play, "Home")[0] == "Ann Bo Cy Ed Di"
    assert KEPT not in games_folder.names()


@pytest.fixture
def terminal(other):
    with Terminal([*GMSCREEN, "play", "Home"]) as terminal:
        terminal.until("Ann").type(":pc Bo\r")
        yield terminal.until_true(lambda: re.search("\n│.*Bo joins", terminal.text), "Bo logged")


def leave(terminal):
    terminal.type("q")
    while terminal.take(60):
        pass
    assert terminal.process.wait() == 0


def test_on_screen_a_copy_over_the_file(terminal, play):
    shell(COPIES["in place"])
    terminal.type("NHello\r")
    terminal.until("not run").type("\r")
    leave(terminal)
    assert history(play, "Home") == ["Ann Zed", "Ann", ""]
    assert history(play, KEPT) == ["Ann Bo", "Ann Bo", "Ann", ""]
    assert games_folder.last_game() == KEPT


def test_on_screen_a_copy_just_before_quitting_is_told(terminal):
    shell(COPIES["in place"])
    leave(terminal)
    assert f"Yours is kept as {KEPT}".encode() in terminal.output.rpartition(b"\x1b[?1049l")[2]


def test_on_screen_one_key_saves_a_deleted_game_again(terminal, play):
    shell("rm Home.sqlite")
    terminal.type(":pc Cy\r")
    terminal.until("Ctrl+S").type("\x13\r")
    leave(terminal)
    assert history(play, "Home") == ["Ann Bo Cy", "Ann Bo", "Ann", ""]


def test_on_screen_play_goes_on_from_what_a_script_wrote(terminal, play):
    shell("rm .home.lock")
    script("undo\npc Di\npc Ed")
    terminal.type(":pc Cy\r")
    terminal.until("not run").until("Di joins").type("\r")
    leave(terminal)
    assert history(play, "Home")[0] == "Ann Di Ed Cy"
