"""Choosing, making, renaming and deleting games from inside the app."""

import os

import pytest

from gmscreen import open_game
from gmscreen.engine.follower import Follower
from gmscreen.engine.opener import Opener
from gmscreen.store import games_folder
from gmscreen.ui.app import ScreenApp
from gmscreen.ui.settings import Settings
from tests.support.screen import burst, drive, text_of


def saved(name, *lines):
    with open_game(name) as game:
        for line in lines:
            game.run(line)
        return [who["name"] for who in game.state()["combatants"]]


def typed_into(keys, game=None, **options):
    async def steps(pilot):
        await burst(pilot, keys)
        text = text_of(pilot.app)
        pilot.app.close_game()
        return text

    engine = Opener().saved(game, "onedice") if game else None
    return drive(ScreenApp(Settings(), Opener(), engine, **options), steps)


def test_the_first_time_offers_a_demo_that_saves_nothing():
    assert "Demo: OneDice B Movies" in typed_into("")
    assert "Round 1" in typed_into("\rn")
    assert games_folder.last_game() is None


def test_a_new_game_is_named_and_played_at_once():
    typed_into("nFriday night\r\rpAnn\r")
    assert (games_folder.last_game(), saved("Friday night")) == ("Friday night", ["Ann"])


def test_a_name_that_leads_out_of_the_folder_is_refused():
    assert "cannot hold" in typed_into("n../up\r")
    assert games_folder.names() == []


@pytest.mark.parametrize(
    ("key", "games"), [("y", ["friday"]), ("\r", ["friday"]), ("n", ["frday", "friday"])]
)
def test_a_near_miss_offers_the_saved_game(key, games):
    saved("friday", "pc Ann")
    screen = typed_into(key, near_miss=("frday", "friday"))
    assert ("Ann" in screen, sorted(games_folder.names())) == (len(games) == 1, games)


def test_switching_games_lets_go_of_the_first():
    saved("old", "pc Ann")
    os.utime(games_folder.path_of("old"), (0, 0))
    typed_into("Gj\rpBo\rGj\rpCy\r", game="new")
    assert (saved("old"), saved("new"), games_folder.last_game()) == (["Ann", "Bo"], ["Cy"], "new")


def test_the_open_game_can_be_renamed():
    saved("old", "pc Ann")
    typed_into("Grnew\rpBo\r", game="old")
    assert (games_folder.names(), saved("new")) == (["new"], ["Ann", "Bo"])


def test_deleting_can_be_taken_back():
    saved("friday", "pc Ann")
    assert "friday is deleted" in typed_into("G⌦", game="friday")
    assert games_folder.names() == []
    assert "Ann" in typed_into("u\r")


def test_reopening_shows_the_last_notes_and_offers_a_refill_without_making_it():
    saved("friday", "pc Ann stunt=2", "note The mayor lied.")
    os.utime(games_folder.path_of("friday"), (0, 0))
    screen = typed_into("", game="friday")
    assert "The mayor lied." in screen
    assert "refill" in screen
    with open_game("friday") as game:
        assert game.state()["combatants"][0]["tracks"]["stunt"] == 2


def test_renaming_the_open_game_to_a_taken_name_says_so():
    saved("other")
    screen = typed_into("Grother\r", game="mine")
    assert "There is a game called other already." in screen
    assert sorted(games_folder.names()) == ["mine", "other"]


def test_the_players_wait_when_their_game_is_deleted():
    saved("another group", "pc Zed")
    typed_into("G⌦", game="mine")
    follower = Follower(None)
    follower.poll()
    assert (follower.view, follower.trouble[:25]) == (None, "Waiting for the game mine")
