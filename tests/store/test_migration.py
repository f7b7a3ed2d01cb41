"""Format 1 becomes format 2. Stand-ins for the upgrade functions mark what passes through them."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.engine.follower import Follower
from gmscreen.game import upgrade
from gmscreen.store import games_folder
from gmscreen.store.errors import SaveError
from gmscreen.store.schema import VERSION, unpacked
from tests.support.processes import gmscreen, posix_only

OLD = Path(__file__).parents[1] / "fixtures" / "format-1" / "games" / "onedice.sqlite"
# The process ends at the nth statement that it sends to any database.
DIE = """
import os, sqlite3
connect, left = sqlite3.connect, [{}]
def count(statement):
    left[0] -= 1
    if not left[0]:
        os._exit(9)
def traced(*arguments, **options):
    database = connect(*arguments, **options)
    database.execute("PRAGMA cache_size = 1")
    database.set_trace_callback(count)
    return database
sqlite3.connect = traced
"""


@pytest.fixture
def path():
    path = games_folder.path_of("Old")
    path.parent.mkdir()
    return shutil.copyfile(OLD, path)


@pytest.fixture
def marked(monkeypatch):
    part, entry = upgrade.upgraded_part, upgrade.upgraded_entry

    def marked_part(key, data, system):
        data = part(key, data, system)
        if key == "game":
            return data | {"event": f"{data['event']}+{system}"}
        return data | {"name": f"{data['name']}+{system}"}

    monkeypatch.setattr(upgrade, "upgraded_part", marked_part)
    monkeypatch.setattr(
        upgrade, "upgraded_entry", lambda data: entry(data) | {"line": f"{data['line']}+"}
    )


def query(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(statement).fetchall()


def contents(path):
    tables = [query(path, f"SELECT * FROM {table}") for table in ("part", "step", "head")]
    return query(path, "PRAGMA user_version")[0][0], tables


def copies(path):
    return sorted((path.parent / "format-1").glob("*.sqlite"))


def test_every_part_and_entry_is_upgraded_once_even_in_undone_steps(play, path, marked):
    for _ in range(2):
        play(game="Old").engine.close()
    version, (parts, steps, [(head,)]) = contents(path)
    assert (version, head < len(steps) == len(contents(OLD)[1][1])) == (VERSION, True)
    swapped = [
        part for _, _, swap in steps for part in json.loads(unpacked(swap)).items() if part[1]
    ]
    for key, part in parts + swapped:
        assert json.loads(part)["event" if key == "game" else "name"].count("+onedice") == 1
    old_lines = [json.loads(entry)["line"] for _, entry, _ in contents(OLD)[1][1]]
    assert [json.loads(entry)["line"] for _, entry, _ in steps] == [f"{x}+" for x in old_lines]


def test_the_old_file_is_kept_unlisted_and_never_overwritten(play, path):
    play(game="Old").engine.close()
    shutil.copyfile(OLD.with_stem("turps"), path)
    play(game="Old").engine.close()
    second, first = copies(path)
    assert (contents(first), contents(second)) == (contents(OLD), contents(OLD.with_stem("turps")))
    assert (games_folder.names(), games_folder.names(deleted=True)) == (["Old"], [])


def test_readers_leave_the_file_alone_and_see_what_a_writer_will(play, path):
    def outputs():
        commands = ["run --game Old --json", "export Old", "export Old --players"]
        return [gmscreen(*command.split()).stdout for command in commands]

    follower = Follower("Old")
    follower.poll()
    view, before, [listed] = follower.view, outputs(), games_folder.listings()
    assert view and all(before) and listed.system == "onedice"
    assert (path.read_bytes(), copies(path)) == (OLD.read_bytes(), [])
    play(game="Old").engine.close()
    follower.poll()
    assert (follower.view, outputs()) == (view, before)


def test_a_reader_upgrades_what_it_reads_until_the_file_is_migrated(play, path, marked):
    with closing(games_folder.read(path)) as save:

        def read():
            return save.parts(), save.parts_before(5), save.entries(save.head, save.head)

        before = read()
        assert "+onedice" in before[0]["game"]
        play(game="Old").engine.close()
        assert read() == before


def test_a_game_that_another_holds_is_not_migrated(path):
    with closing(games_folder.Lock(path)):
        assert "already open" in gmscreen("run", "--game", "Old", script="note Hi").stderr
    assert (path.read_bytes(), copies(path)) == (OLD.read_bytes(), [])


@pytest.mark.parametrize("statement", [26, 40, 70])
def test_a_kill_during_migration_loses_nothing(play, path, statement):
    died = gmscreen("run", "--game", "Old", script="note Hi", before=DIE.format(statement))
    assert died.returncode == 9
    assert all(contents(file) == contents(OLD) for file in (path, *copies(path)))
    table = play(game="Old")
    assert table.run("undo\n" * table.engine.save.head).order == []
    assert contents(copies(path)[0]) == contents(OLD)


@posix_only
def test_without_room_for_the_copy_nothing_is_migrated(path):
    full = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))"
    assert "disk is full" in gmscreen("run", "--game", "Old", script="note Hi", before=full).stderr
    assert (path.read_bytes(), copies(path)) == (OLD.read_bytes(), [])


def test_a_damaged_game_is_not_migrated(play, path):
    query(path, "UPDATE part SET json = '{' WHERE key = '1'")
    before = path.read_bytes()
    with pytest.raises(SaveError, match="Old is damaged"):
        play(game="Old")
    assert path.read_bytes() == before


def test_a_damaged_step_still_stops_only_undo(play, path):
    query(path, "UPDATE step SET swap = 'junk'")
    table = play(game="Old")
    assert "damaged" in table.refusal("undo")
    assert "Newcomer" in table.run("pc Newcomer").order
