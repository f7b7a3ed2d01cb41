"""Real processes that are killed, run out of room, or may not write."""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from gmscreen.store import backups, games_folder
from tests.support.processes import gmscreen, posix_only
from tests.support.terminal import GMSCREEN, Terminal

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
    random, stood, path = Random(1), 0, games_folder.path_of("Home")
    for _ in range(3):
        with subprocess.Popen([sys.executable, "-c", BURST], stdout=subprocess.PIPE) as child:
            reported = [child.stdout.readline() for _ in range(random.randint(2, 9))]
            time.sleep(random.random() / 100)
            child.kill()
            reported += child.stdout.readlines()
        copies = [backups.spare_of(path), *backups.newest_first(path)]
        for copy in copies:
            with closing(games_folder.read(copy)) as save:
                left = {who.tracks["health"].now for who in save.game().combatants.values()}
                assert left == {9001 - save.head}
        table = play(game="Home")
        assert len(table.state["log"]) - 1 - stood - len(reported) in (0, 1)
        stood = len(table.run("undo").state["log"]) - 1
        assert {who["tracks"]["health"] for who in table.state["combatants"]} == {9000 - stood}
        table.engine.close()


@posix_only
@pytest.mark.parametrize("then", ["copied alone", "copied over", "damaged"])
def test_killed_on_screen_just_after_a_command(play, then):
    play("pc Ann", game="Home").engine.close()
    path = games_folder.path_of("Home")
    earlier = path.read_bytes()
    with Terminal([*GMSCREEN, "play", "Home"]) as terminal:
        terminal.until("Ann").type(":pc Bo\r")
        terminal.until_true(lambda: re.search("\n│.*Bo joins", terminal.text), "Bo logged")
    assert list(path.parent.glob("Home*")) == [path]
    if then == "copied alone":
        shutil.copyfile(path, games_folder.path_of("Copy"))
        assert play(game="Copy").order == play(game="Home").order == ["Ann", "Bo"]
    elif then == "copied over":
        path.write_bytes(earlier)
        assert (play(game="Home").order, path.read_bytes()) == (["Ann"], earlier)
    else:
        path.write_bytes(earlier[:5000])
        assert play(game=games_folder.recover("Home")).order in (["Ann"], ["Ann", "Bo"])


def test_a_script_that_dies_leaves_the_game_as_it_was(play):
    play("pc Ann", game="Home").engine.close()
    before = (path := games_folder.path_of("Home")).read_bytes()
    script = f"note {'x' * 9000}\n" * 400  # More than SQLite keeps in memory.
    die = "import os, gmscreen.cli.scripts as s; run = s._run_lines\n"
    die += "s._run_lines = lambda *all: (run(*all), os._exit(9))"
    assert gmscreen("run", "--game", "Home", script=script, before=die).returncode == 9
    assert (path.read_bytes(), list(path.parent.glob("Home*"))) == (before, [path])


@pytest.mark.parametrize("command", ["export Home", "export Home --player Ann", "run --game Home"])
def test_a_reader_that_waits_for_its_pager_holds_nothing(play, command):
    table = play("pc Ann\n" + f"whisper Ann {'x' * 9000}\n" * 30, game="Home")
    path, words = games_folder.path_of("Home"), [*command.split(), *["--json"] * ("run" in command)]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE}
    with subprocess.Popen([*GMSCREEN, *words], **pipes) as reader:
        assert reader.stdout.read(1)
        inode = path.stat().st_ino
        assert table.run("pc Bo").order == ["Ann", "Bo"]
        assert (reader.poll(), path.stat().st_ino) == (None, inode)
        reader.kill()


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
