import os
from contextlib import closing

import pytest

from gmscreen.engine.follower import Follower
from gmscreen.errors import Refusal
from gmscreen.store import games_folder


@pytest.fixture
def make(play):
    return lambda name, script="": play(script, game=name).engine.close()


@pytest.mark.parametrize(
    "name", ["../out", "/tmp/out", "a\\b", "C:out", "..", ".last", " ", "nul", "a\nb", "x" * 81]
)
def test_a_name_cannot_lead_out_of_the_folder(make, tmp_path, name):
    make("Home")
    before = set(tmp_path.rglob("*"))
    for act in (
        make,
        games_folder.delete,
        games_folder.restore,
        lambda name: games_folder.rename("Home", name),
    ):
        with pytest.raises(Refusal):
            act(name)
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize(
    "name", ["Zoë's 100% #1 [b]", "v1.2", "鬼", "deleted", "a%20b", "👩\u200d🚀"]
)
def test_odd_names_are_kept(make, play, name):
    make(name, "pc Ann")
    assert (games_folder.names(), play(game=name.upper()).order) == ([name], ["Ann"])


def test_listings_give_the_newest_first_and_name_the_damaged(make, home):
    make("Old", "pc Ann\npc Bo\nundo")
    os.utime(games_folder.path_of("Old"), (1, 1))
    (home / "games" / "Bad.sqlite").write_text("junk")
    bad, old = games_folder.listings()
    assert "Bad is damaged" in bad.trouble
    assert old == ("Old", "onedice", 1, 1, "")


def test_litter_is_no_game(make, home):
    make("g")
    make("gone")
    games_folder.delete("gone")
    for litter in ("._g.sqlite", ".~g.sqlite", "deleted/._gone.sqlite"):
        (home / "games" / litter).write_text("junk")
    assert (games_folder.names(), games_folder.names(deleted=True)) == (["g"], ["gone"])
    assert games_folder.last_game() == "g"


@pytest.mark.parametrize("how", ["made", "renamed"])
def test_a_game_does_not_inherit_the_links_of_one_removed_by_hand(make, how):
    make("g")
    (links := games_folder.side_file("g", games_folder.LINKS)).write_text("{}")
    games_folder.path_of("g").unlink()
    make("g" if how == "made" else "h")
    if how == "renamed":
        games_folder.rename("h", "g")
    assert not links.exists()


def test_an_open_game_renames_itself_and_holds_only_its_new_name(make, play):
    make("Taken")
    table = play("pc Ann", game="One")
    with pytest.raises(Refusal, match="Taken already"):
        table.engine.save.rename("taken")
    for name in ("ONE", "Two"):
        table.engine.save.rename(name)
        with pytest.raises(Refusal, match="already open"):
            make(name)
    assert (play(game="One").order, table.run("pc Bo").engine.save.name) == ([], "Two")
    table.engine.close()
    assert play(game="Two").order == ["Ann", "Bo"]


def test_the_players_read_only_the_end_of_a_large_game(play, monkeypatch):
    table = play("pc Ann\npc Bo\npc Cy\npc Di\nundo", game="friday")
    monkeypatch.setattr("gmscreen.store.reading.LARGE_FILE", 0)
    with closing(games_folder.read(games_folder.path_of("friday"), 2)) as save:
        assert [number for number, _ in save.entries(9, 9)] == [2, 3]
    follower = Follower("friday")
    follower.poll()
    assert follower.view == table.players_view


def test_the_last_game(make):
    assert games_folder.last_game() is None
    make("One")
    make("Two")
    games_folder.remember("One")
    assert games_folder.last_game() == "One"
    games_folder.delete("One")
    assert games_folder.last_game() == "Two"


def test_renaming_never_overwrites(make, play):
    make("One", "pc Ann")
    make("Two", "pc Bo")
    with pytest.raises(Refusal, match="Two already"):
        games_folder.rename("One", "two")
    games_folder.rename("One", "ONE")
    games_folder.rename("two", "Three")
    assert sorted(games_folder.names()) == ["ONE", "Three"]
    assert play(game="Three").order == ["Bo"]


@pytest.mark.parametrize("name", ["Home", "H" * 80, "鬼" * 80], ids=["short", "longest", "chinese"])
def test_deleting_can_be_taken_back_and_never_overwrites(make, play, name):
    for who in ("Ann", "Bo"):
        make(name, f"pc {who}")
        games_folder.delete(name)
    assert games_folder.names() == []
    make(name, "pc Cy")
    restored = [games_folder.restore(each) for each in games_folder.names(deleted=True)]
    assert sorted(play(game=each).order for each in (name, *restored)) == [["Ann"], ["Bo"], ["Cy"]]


def test_an_open_game_cannot_be_moved(play):
    table = play(game="Home")
    for act in (games_folder.delete, lambda name: games_folder.rename(name, "Away")):
        with pytest.raises(Refusal, match="already open"):
            act("home")
    assert table.run("pc Ann").order == ["Ann"]


def test_a_file_in_place_of_the_folder_is_explained(make, home):
    (home / "games").touch()
    with pytest.raises(Refusal, match="Home could not be opened"):
        make("Home")


def test_a_near_miss_offers_the_game(make):
    make("Friday")
    with pytest.raises(Refusal, match="Did you mean Friday"):
        games_folder.existing("Firday")


def test_a_name_of_too_many_bytes_is_refused_for_that(make):
    with pytest.raises(Refusal, match="too long for a file"):
        make("🐉" * 61)


def test_a_game_is_renamed_and_deleted_while_the_players_follow_it(make):
    make("friday", "pc Ann")
    follower = Follower(None)
    assert follower.poll()
    games_folder.rename("friday", "Friday")
    follower.poll()
    assert (games_folder.names(), follower.view.seats[0].name) == (["Friday"], "Ann")
    games_folder.delete("Friday")
    assert (follower.poll(), follower.view) == (True, None)


def test_idle_players_neither_list_the_games_nor_open_one(play, monkeypatch):
    table, follower = play("pc Ann", game="friday"), Follower("friday")
    table.engine.save.deferred_sync = True
    table.run("pc Bo")
    for _ in range(3):
        follower.poll()
    with monkeypatch.context() as patch:
        patch.delattr(games_folder, "names")
        patch.delattr(games_folder, "read")
        assert not follower.poll()
    table.run("pc Cy")
    assert (follower.poll(), len(follower.view.seats)) == (True, 3)
