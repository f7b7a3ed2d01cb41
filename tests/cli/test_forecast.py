import json

import pytest

from gmscreen.store import games_folder
from tests.support.plain_fight import ORC, script


@pytest.fixture
def game(cli):
    cli("run", "--system", "d20", "--game", "brawl", stdin=script([ORC] * 2, [ORC] * 2))
    return games_folder.path_of("brawl")


def test_json_has_the_promised_keys_and_changes_nothing(cli, game):
    before = game.read_bytes()
    call = ("forecast", "--game", "brawl", "--fights", 40, "--json", "--seed", 3)
    found = json.loads(cli(*call).out)
    assert (found["fights"], found["ignored"]) == (40, [])
    assert all(
        {"win", "anyone-down", "rounds"} <= found["tactics"][t].keys() for t in ("focus", "spread")
    )
    assert json.loads(cli(*call).out) == found
    assert game.read_bytes() == before


def test_an_encounter_meets_the_last_games_party(cli, game):
    out = cli("forecast", "toll", "bridge", "--fights", 20).out
    assert out.startswith("The Toll Bridge, against the party of brawl: ")
    assert "Toll Gremlin: Exact Change" in out and "from 20 fights each" in out


def test_one_fight_is_too_few_for_a_word(cli, game):
    out = cli("forecast", "--fights", 1).out
    assert (out.count("not yet"), "from 1 fight each" in out) == (3, True)


def test_a_game_on_screen_can_be_forecast(cli, play):
    play(script([ORC], [ORC]), "d20", game="open")
    assert cli("forecast", "--game", "open", "--fights", 5).status == 0


def test_a_long_run_shows_progress(cli, game, monkeypatch):
    monkeypatch.setattr("gmscreen.cli.forecast.QUIET", -1)
    assert cli("forecast", "--fights", 3, "--json").err == "Played 1 of 3 fights\n"


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (("--fights", 1_000_001), "1 to 1,000,000 fights"),
        (("--fights", 0), "1 to 1,000,000 fights"),
        (("--game", "brawk"), "Did you mean brawl?"),
        (("nowhere",), "No encounter is called nowhere"),
    ],
)
def test_refusals(cli, game, arguments, why):
    ran = cli("forecast", *arguments)
    assert ran.status == 1 and why in ran.err
    assert games_folder.names() == ["brawl"]
