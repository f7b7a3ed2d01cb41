"""The copy that each evening's first opening keeps."""

import sqlite3
from contextlib import closing
from datetime import datetime

import pytest

from gmscreen import folders
from gmscreen.cli import main
from gmscreen.errors import Refusal
from gmscreen.store import backups, games_folder


@pytest.fixture
def evening(play, monkeypatch):
    def open_and_close(day, script="", hour=20, *, spare=False):
        """Without the `spare` that play leaves, there are only the evenings' copies."""
        now = datetime(2025, 3, day, hour).timestamp()
        monkeypatch.setattr("time.time", lambda: now)
        play(script, game="friday").engine.close()
        if not spare:
            for each in folders.backups().glob("friday/.spare"):
                each.unlink()

    return open_and_close


def days(name="friday"):
    return [copy.stem[-2:] for copy in backups.newest_first(games_folder.path_of(name))]


def test_only_the_first_opening_is_kept_and_an_evening_runs_past_midnight(evening, play):
    evening(1, "pc Ann")
    evening(8, "pc Bo")
    evening(9, "pc Cy", hour=1)
    assert days() == ["08"]
    assert games_folder.recover("friday") == "friday (2025-03-08)"
    assert play(game="friday (2025-03-08)").order == ["Ann"]


def test_the_last_five_are_kept(evening):
    for day in range(1, 9):
        evening(day, "note Played.")
    assert days() == ["08", "07", "06", "05", "04"]


def test_a_damaged_game_offers_the_newest_and_is_left_alone(evening, play, capsys):
    for day, name in enumerate(("Ann", "Bo", "Cy"), start=1):
        evening(day, f"pc {name}")
    (path := games_folder.path_of("friday")).write_text("junk")
    with pytest.raises(Refusal, match='copy of 2025-03-03: gmscreen games --recover "friday"'):
        evening(4)
    assert main(["games", "--recover", "friday"]) == 0
    assert 'gmscreen play "friday (2025-03-03)"' in capsys.readouterr().out
    assert play("undo", game="friday (2025-03-03)").order == ["Ann"]
    assert path.read_text() == "junk"


def test_a_game_with_an_unreadable_row_is_not_copied(evening):
    evening(1, "pc Ann")
    evening(2)
    with closing(sqlite3.connect(games_folder.path_of("friday"))) as database, database:
        database.execute("UPDATE part SET json = '{' WHERE key = '1'")
    with pytest.raises(Refusal, match="copy of 2025-03-02"):
        evening(3)
    assert days() == ["02"]


def test_copies_follow_their_game(evening):
    evening(1, "pc Ann")
    evening(2)
    games_folder.rename("friday", "monday")
    assert (days(), days("monday")) == ([], ["02"])
    games_folder.delete("monday")
    assert days("monday") == []
    games_folder.restore("monday")
    assert days("monday") == ["02"]


def recovered(play):
    return play(game=games_folder.recover("friday")).order


@pytest.mark.parametrize("harm", ["text", "cut", "row", "folder"])
def test_a_damaged_copy_is_passed_over(evening, play, harm):
    for day, name in enumerate(("Ann", "Bo", "Cy"), start=1):
        evening(day, f"pc {name}")
    newest = backups.newest_first(path := games_folder.path_of("friday"))[0]
    if harm == "row":
        with closing(sqlite3.connect(newest)) as database, database:
            database.execute("UPDATE part SET json = '{' WHERE key = '1'")
    elif harm == "folder":
        newest.unlink()
        newest.mkdir()
    else:
        newest.write_bytes(b"junk" if harm == "text" else newest.read_bytes()[:9000])
    for litter in ("._2025-03-04.sqlite", "2025-13-45.sqlite"):
        newest.with_name(litter).write_text("junk")
    path.write_text("junk")
    with pytest.raises(Refusal, match="copy of 2025-03-02"):
        evening(4)
    assert recovered(play) == ["Ann"]


def test_a_damaged_copy_of_this_evening_is_made_again(evening, play):
    evening(1, "pc Ann")
    evening(2, "pc Bo")
    backups.newest_first(games_folder.path_of("friday"))[0].write_text("junk")
    evening(2)
    assert recovered(play) == ["Ann", "Bo"]


@pytest.mark.parametrize("damaged", [False, True])
@pytest.mark.parametrize("how", ["deleted", "renamed", "removed", "replaced", "renamed to"])
def test_a_game_is_never_given_the_copy_of_another_that_had_its_name(evening, play, how, damaged):
    evening(1, "pc Old")
    evening(2, spare=True)
    play("pc New", game="other").engine.close()
    path, other = games_folder.path_of("friday"), games_folder.path_of("other")
    if how == "deleted":
        games_folder.delete("friday")
    elif how == "renamed":
        games_folder.rename("friday", "monday")
    else:
        path.unlink()
    if how == "replaced":
        path.write_bytes(other.read_bytes() + b"junk" * damaged)
    elif how == "renamed to":
        games_folder.rename("other", "friday")
    else:
        evening(2, "pc New", spare=True)
    if damaged and how != "replaced":
        path.write_text("junk")
        assert recovered(play) == ["New"]
        return
    with pytest.raises(Refusal, match="There is no copy"):
        games_folder.recover("friday")
    if not damaged:
        evening(2)
        assert recovered(play) == ["New"]


def test_the_copies_of_a_replaced_game_are_not_destroyed(evening, play, home):
    evening(1, "pc Old")
    evening(2)
    before = backups.newest_first(path := games_folder.path_of("friday"))[0].read_bytes()
    path.unlink()
    for day in range(2, 10):
        evening(day, "note Played.")
    apart = home / "backups" / "friday" / "other versions"
    assert [each.read_bytes() for each in apart.iterdir()] == [before]


def test_copies_dated_in_the_future_come_last_and_crowd_out_none(evening, play):
    evening(1, "pc Ann")
    for day in range(20, 26):
        evening(day)
    evening(2, "pc Bo")
    evening(3)
    assert days() == ["03", "02", "25", "24", "23", "22", "21"]
    assert recovered(play) == ["Ann", "Bo"]


def test_play_goes_on_when_no_copy_can_be_kept(evening, play, home):
    (home / "backups").touch()
    evening(1, "pc Ann")
    evening(2, "pc Bo")
    assert play(game="friday").order == ["Ann", "Bo"]
    with pytest.raises(Refusal, match="There is no copy of friday"):
        games_folder.recover("friday")


def test_a_game_damaged_after_it_was_closed_is_recovered_whole(evening, play):
    evening(1, "pc Ann")
    evening(2, "pc Bo\npc Cy", spare=True)
    path = games_folder.path_of("friday")
    path.write_bytes(path.read_bytes()[:8000])
    assert play(game=games_folder.recover("friday")).order == ["Ann", "Bo", "Cy"]
