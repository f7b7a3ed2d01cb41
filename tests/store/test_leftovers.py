"""What a kill or a power cut leaves of a game.

The files in `KILLED` are from a release that used a write-ahead log. `screen` holds Ann and Bo, and
its log Cy and Di. `earlier` (Ann) and `other` (Ann and Zed) are copies made during play. `script`
is `other`, with half of a script written to it.
"""

import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from gmscreen.engine.follower import Follower
from gmscreen.errors import Refusal
from gmscreen.store import backups, games_folder, schema
from tests.support.processes import posix_only

KILLED = Path(__file__).parents[1] / "fixtures" / "killed"
PAGE = 4096


@pytest.fixture
def path():
    path = games_folder.path_of("Home")
    path.parent.mkdir()
    return path


def files(path):
    return {each.name: each.read_bytes() for each in path.parent.glob("Home*")}


def check_every_opener_finds(play, path, names):
    """Readers touch nothing, and a writer leaves one plain file."""
    before, follower = files(path), Follower("Home")
    follower.poll()
    assert [seat.name for seat in follower.view.seats] == names
    listing = games_folder.listing_named("Home")
    assert (listing.commands, listing.trouble, files(path)) == (len(names), "", before)
    table = play(game="Home")
    assert table.order == names
    table.engine.close()
    assert (list(files(path)), path.read_bytes()[18:20]) == (["Home.sqlite"], b"\1\1")
    with closing(schema.connect(path)) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert file.execute("SELECT n FROM head").fetchall() == [(len(names),)]


@pytest.mark.parametrize(
    ("file", "leftover", "names"),
    [
        ("screen", "screen.sqlite-wal", "Ann Bo Cy Di"),
        ("earlier", "screen.sqlite-wal", "Ann"),
        ("other", "screen.sqlite-wal", "Ann Zed"),
        ("other", None, "Ann Zed"),
        ("script", "script.sqlite-journal", "Ann Zed"),
        ("earlier", "script.sqlite-journal", "Ann"),
        ("screen", "script.sqlite-journal", "Ann Bo"),
    ],
)
def test_what_a_release_left_is_applied_only_to_its_own_file(play, path, file, leftover, names):
    shutil.copyfile(KILLED / f"{file}.sqlite", path)
    if leftover:
        shutil.copyfile(KILLED / leftover, path.with_suffix(Path(leftover).suffix))
    check_every_opener_finds(play, path, names.split())


def test_a_log_of_another_version_is_hidden_and_not_deleted(play, path):
    play("pc Yan", game="Home").engine.close()
    before = path.read_bytes()
    shutil.copyfile(log := KILLED / "screen.sqlite-wal", f"{path}-wal")
    check_every_opener_finds(play, path, ["Yan"])
    assert path.read_bytes() == before
    assert path.with_name(".Home.wal").read_bytes() == log.read_bytes()


def test_a_log_follows_its_game(play, path):
    for side in ("", "-wal"):
        shutil.copyfile(KILLED / f"screen.sqlite{side}", f"{path.with_stem('Old')}{side}")
    games_folder.restore(games_folder.delete("Old"))
    games_folder.rename("Old", "Home")
    check_every_opener_finds(play, path, ["Ann", "Bo", "Cy", "Di"])


@pytest.mark.parametrize("leftover", ["screen.sqlite-wal", "script.sqlite-journal"])
@pytest.mark.parametrize("junk", ["empty", "text", "cut short"])
def test_a_damaged_file_really_is_not_touched(play, path, leftover, junk):
    cut_short = (KILLED / "other.sqlite").read_bytes()[: 2 * PAGE]
    path.write_bytes({"empty": b"", "text": b"Not a game.\n" * 9999}.get(junk, cut_short))
    shutil.copyfile(KILLED / leftover, path.with_suffix(Path(leftover).suffix))
    before = files(path)
    assert "has not been touched" in games_folder.listing_named("Home").trouble
    with pytest.raises(Refusal, match="has not been touched"):
        play(game="Home")
    assert files(path) == before


@pytest.fixture
def save(play, path, monkeypatch, tmp_path):
    """The file before and after the screen adds Cy to Ann and Bo, and that save's journal."""
    table = play(f"pc Ann notes={'x' * 900}", game="Home")
    table.engine.save.deferred_sync = True
    table.run("pc Bo").engine.save.flush()
    before, apply = path.read_bytes(), schema.apply

    def watched(database, changes):
        apply(database, changes)
        os.link(f"{path}-journal", tmp_path / "journal")

    with monkeypatch.context() as patch:
        patch.setattr(schema, "apply", watched)
        table.run("pc Cy")
    shutil.copyfile(backups.spare_of(path), tmp_path / "spare")
    table.engine.close()
    return before, path.read_bytes(), (tmp_path / "journal").read_bytes()


@posix_only
def test_a_kill_after_any_page_of_a_save_costs_only_that_save(play, path, save):
    before, after, journal = save
    for written in range(0, len(after) + 1, PAGE):
        path.write_bytes(torn := after[:written] + before[written:])
        Path(f"{path}-journal").write_bytes(journal)
        check_every_opener_finds(play, path, ["Ann", "Bo", "Cy"][: 2 + (torn == after)])


@posix_only
def test_a_journal_is_not_applied_to_a_version_that_went_another_way(play, path, save):
    before, _, journal = save
    path.write_bytes(before)
    play("pc Zed", game="Home").engine.close()
    other = path.read_bytes()
    Path(f"{path}-journal").write_bytes(journal)
    check_every_opener_finds(play, path, ["Ann", "Bo", "Zed"])
    assert path.read_bytes() == other


@posix_only
def test_after_a_power_cut_the_game_or_its_spare_is_whole(play, path, save, tmp_path, monkeypatch):
    monkeypatch.setattr("gmscreen.store.reading.LARGE_FILE", 0)
    before, after, _ = save
    old = before.ljust(len(after), b"\0")
    lost = [at for at in range(PAGE, len(after), PAGE) if old[at:][:PAGE] != after[at:][:PAGE]]
    assert len(lost) >= 4
    for at in lost:
        path.write_bytes(after[:at] + old[at:][:PAGE] + after[at + PAGE :])
        shutil.copyfile(tmp_path / "spare", backups.spare_of(path))
        try:
            table = play(game="Home")
        except Refusal as refusal:
            assert "--recover" in str(refusal)
            table = play(game=games_folder.recover("Home"))
        assert len(table.order) == len(table.state["log"]) >= 2
        assert table.run("undo\n" * len(table.order)).order == []
        table.engine.close()


def test_the_spare_is_written_whole_only_once(play, path, monkeypatch):
    play("pc Ann", game="Home").engine.close()
    play(game="Home").engine.close()
    monkeypatch.setattr(schema, "in_memory", lambda file: file.backup(db := schema.empty()) or db)
    monkeypatch.delattr(schema, "copy")
    table = play(game="Home")
    table.engine.save.deferred_sync = True
    table.run("pc Bo\npc Cy\nundo").engine.save.flush()
    with closing(games_folder.read(backups.spare_of(path))) as spare:
        assert (spare.head, spare.parts()) == (2, table.engine.saved_parts)


@pytest.mark.parametrize(("spare", "waits"), [(True, 0), (False, 2)])
def test_a_save_waits_for_the_disk_only_if_no_spare_can_be_kept(play, home, spare, waits):
    if not spare:
        (home / "backups").touch()
    table = play(game="Home")
    table.engine.save.deferred_sync = True
    file = table.run("pc Ann").engine.save._file
    assert file.database.execute("PRAGMA synchronous").fetchone() == (waits,)


@pytest.mark.parametrize(("on_screen", "syncs"), [(True, 0), (False, 2)])
def test_python_waits_for_the_disk_after_each_command(play, monkeypatch, on_screen, syncs):
    table, synced = play(game="Home"), []
    table.engine.save.deferred_sync = on_screen
    monkeypatch.setattr(os, "fsync", synced.append)
    table.run("pc Ann\npc Bo")
    assert len(synced) == syncs
