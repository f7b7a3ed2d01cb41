"""Choosing, making, renaming and deleting games from inside the app."""

import os

import pytest

from gmscreen import open_game
from gmscreen.engine.follower import Follower
from gmscreen.engine.opener import Opener
from gmscreen.store import games_folder
from gmscreen.ui.app import ScreenApp
from gmscreen.ui.settings import Settings
from tests.support.screen import burst, click_on, drive, text_of


def saved(name, *lines):
    with open_game(name) as game:
        for line in lines:
            game.run(line)
        return [who["name"] for who in game.state()["combatants"]]


def typed_into(keys, game=None, demo=None, **options):
    async def steps(pilot):
        await burst(pilot, keys)
        text = text_of(pilot.app)
        pilot.app.close_game()
        return text

    engine = Opener().saved(game, "onedice") if game else demo and Opener().demo(demo)
    return drive(ScreenApp(Settings(), Opener(), engine, **options), steps)


def test_only_the_selected_game_is_opened(monkeypatch):
    for name in ("Monday", "Tuesday", "Friday"):
        saved(name, "pc Ann")
    opened, read = set(), games_folder.read
    monkeypatch.setattr(games_folder, "read", lambda path: opened.add(path.stem) or read(path))
    assert "Monday" in typed_into("")
    assert len(opened) == 1


def test_the_first_time_offers_a_demo_that_saves_nothing():
    assert "A game master's screen" in typed_into("")
    assert "Round 1" in typed_into("\rn")
    assert games_folder.last_game() is None


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", ["Monster movies", "Night at the Drive-In", "Cultists ●●●●●●●", "s spend"]),
        ("jj", ["wake on a spaceship", "Rude Awakening", "Bridge"]),
        ("nFriday\r↑↑↑", ["Which rules?", "Paranormal agents", "The Drowned Bell"]),
    ],
)
def test_each_system_is_previewed(keys, shown):
    screen = typed_into(keys)
    assert [words for words in shown if words not in screen] == []
    assert games_folder.names() == []


def test_a_saved_game_is_previewed():
    saved("friday", "pc Ann", "pc Bo", "add zombie", "next", "note The mayor lied.")
    screen = typed_into("")
    shown = ["OneDice B Movies, 5 commands", "Ann and Bo", "Round 1", "Zombie", "The mayor lied."]
    assert [words for words in shown if words not in screen] == []


def test_a_damaged_game_is_listed_with_its_trouble():
    saved("friday")
    games_folder.path_of("friday").write_bytes(b"not a game" * 200)
    assert games_folder.listings()[0].trouble[:30] in typed_into("")


def test_a_demo_offers_to_become_a_real_game():
    assert "G make it a real game" in typed_into("", demo="turps")
    screen = typed_into("pZed\rG\rbureau\rpYan\r", demo="turps")
    assert "bureau · Hellboy" in screen
    assert "real game" not in screen
    assert (games_folder.last_game(), saved("bureau")[-2:]) == ("bureau", ["Zed", "Yan"])


@pytest.mark.parametrize(("name", "why"), [("Friday", "called friday already"), ("a/b", "cannot")])
def test_a_demo_refused_a_name_is_still_there(name, why):
    saved("friday", "pc Ann")
    assert why in typed_into(f"G\r{name}\r", demo="turps")
    assert "Zed" in typed_into(f"pZed\rG\r{name}\r\x1b\x1b", demo="turps")
    assert (games_folder.names(), saved("friday")) == (["friday"], ["Ann"])


def test_a_new_game_made_from_a_demo_is_empty_and_has_its_rules():
    assert "bureau · Hellboy" in typed_into("Gnbureau\r", demo="turps")
    assert saved("bureau") == []


def test_a_new_game_has_the_rules_that_the_command_line_named():
    assert "crypt · d20" in typed_into("ncrypt\r", system="d20")


def test_a_new_game_made_from_a_demo_can_have_other_rules():
    assert "Which rules?" in typed_into("GNbureau\r", demo="turps")


def test_a_new_game_with_chosen_rules_never_opens_an_old_one():
    saved("friday", "pc Ann")
    assert "called friday already" in typed_into("Gnfriday\r", demo="turps")


def test_escape_leaves_the_choice_of_rules_for_the_list():
    assert "Demos" in typed_into("nFriday\r\x1b")


def test_a_second_click_opens_a_demo():
    async def steps(pilot):
        await click_on(pilot, "Malevolence", within="#games")
        await click_on(pilot, "Malevolence", within="#games")
        return pilot.app.engine.system.id

    assert drive(ScreenApp(Settings(), Opener(), None), steps) == "malevolence"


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


def test_a_delete_that_fails_leaves_the_game_open(home):
    saved("friday", "pc Ann")
    (home / "games" / "deleted").touch()
    assert "could not be moved" in typed_into("G⌦", game="friday")
    typed_into("G⌦pBo\r", game="friday")
    assert saved("friday") == ["Ann", "Bo"]


def test_a_damaged_game_offers_its_copy():
    saved("friday", "pc Ann")
    saved("friday")
    games_folder.path_of("friday").write_text("junk")
    assert "c open its copy of" in typed_into("")
    assert "Ann" in typed_into("c")
