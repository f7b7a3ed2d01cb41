"""Real processes that are killed, run out of room, or may not write."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pytest

from gmscreen.store import games_folder
from gmscreen.store.errors import SaveError
from gmscreen.store.save import Save
from tests.support.processes import gmscreen, posix_only

BURST = """
import gmscreen
game = gmscreen.open_game("Home")
while True:
    game.run("damage foes 1")
    print(flush=True)
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({0}, {0}))"
# Permissions do not bind root. It first loads all that it needs, while it can still read it.
NOT_ROOT = """
import os, gmscreen, gmscreen.cli.scripts, locale, pathlib, shutil
pathlib.Path.cwd().as_uri()
gmscreen.open_game().run("pc Warm")
if os.geteuid() == 0:
    os.setuid(65534)
"""


def test_killed_in_a_burst_it_keeps_every_command_that_it_reported(play):
    play("add 20 zombie health=9000", game="Home").engine.close()
    random, stood = Random(1), 0
    for _ in range(3):
        with subprocess.Popen([sys.executable, "-c", BURST], stdout=subprocess.PIPE) as child:
            reported = [child.stdout.readline() for _ in range(random.randint(2, 9))]
            time.sleep(random.random() / 100)
            child.kill()
            reported += child.stdout.readlines()
        table = play(game="Home")
        assert len(table.state["log"]) - 1 - stood - len(reported) in (0, 1)
        stood = len(table.run("undo").state["log"]) - 1
        assert {who["tracks"]["health"] for who in table.state["combatants"]} == {9000 - stood}
        table.engine.close()


def die_while_writing():
    """Leaves a half-written game, with the journal that mends it."""
    script = f"note {'x' * 9000}\n" * 400  # More than SQLite keeps in memory.
    die = "import os, gmscreen.cli.scripts as s; run = s._run_lines\n"
    die += "s._run_lines = lambda *all: (run(*all), os._exit(9))"
    assert gmscreen("run", "--game", "Home", script=script, before=die).stdout == ""
    assert games_folder.path_of("Home").with_suffix(".sqlite-journal").exists()


@pytest.mark.parametrize("then", ["reopened", "deleted and restored", "followed", "replaced"])
def test_a_script_that_dies_leaves_the_game_as_it_was(play, then):
    table = play("pc Ann", game="Home")
    expected = table.state
    table.engine.close()
    die_while_writing()
    if then == "deleted and restored":
        games_folder.delete("Home")
        games_folder.restore("Home")
    elif then == "followed":
        with pytest.raises(SaveError, match="gmscreen play will mend"):
            Save.open(games_folder.path_of("Home"), read_only=True)
    elif then == "replaced":
        games_folder.path_of("Home").unlink()
        expected = play().state
    assert play(game="Home").state == expected


def test_a_second_writer_is_told(play):
    table = play("pc Ann", game="Home")
    ran = gmscreen("run", "--game", "home", script="pc Bo")
    assert (ran.returncode, ran.stdout) == (1, "")
    assert "Home is already open" in ran.stderr
    assert table.run("pc Cy").order == ["Ann", "Cy"]


@posix_only
@pytest.mark.parametrize(("game", "room"), [("Home", 20_000), ("New", 100)])
def test_a_full_disk(play, home, game, room):
    play("pc Ann", game="Home").engine.close()
    ran = gmscreen("run", "--game", game, script="add 90 zombie", before=FULL_DISK.format(room))
    assert (ran.returncode, ran.stdout, len(ran.stderr.splitlines())) == (1, "", 1)
    assert "disk is full" in ran.stderr
    assert [path.name for path in (home / "games").iterdir() if path.stat().st_size] == [
        "Home.sqlite"
    ]
    assert play(game="Home").order == ["Ann"]


@posix_only
@pytest.mark.parametrize(("game", "files"), [("Home", 0o444), ("Home", 0o666), ("New", 0o444)])
def test_a_read_only_folder(play, monkeypatch, game, files):
    with tempfile.TemporaryDirectory() as home:  # Another user cannot reach pytest's own folders.
        Path(home).chmod(0o755)
        with monkeypatch.context() as patch:
            patch.setenv("GMSCREEN_HOME", home)
            play("pc Ann", game="Home").engine.close()
            path = games_folder.path_of("Home")
        before = path.read_bytes()
        for each in path.parent.iterdir():
            each.chmod(files)
        path.parent.chmod(0o555)
        ran = gmscreen("run", "--game", game, script="pc Bo", before=NOT_ROOT, GMSCREEN_HOME=home)
        assert (ran.returncode, ran.stdout, len(ran.stderr.splitlines())) == (1, "", 1)
        assert game in ran.stderr and "read-only" in ran.stderr
        assert path.read_bytes() == before
