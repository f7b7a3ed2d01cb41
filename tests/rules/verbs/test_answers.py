"""Quick answers, which every game has."""

import pytest

from gmscreen.content.tables import Table
from gmscreen.packs.games import shipped_systems
from gmscreen.rules.core.decider import SCREEN
from gmscreen.rules.core.table_lookup import NAMES, listed_tables
from tests.support.packs import write


def answer(table, line):
    return table.run(line).engine.game.event


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("roll party @2", "Cy"),
        ("roll red,green,blue @3", "blue"),
        ("roll old man, young woman @1", "old man"),
        ("roll a,c @2", "Cy"),
        ("roll 1 in 6 @1", "Yes."),
        ("roll 1 in 6 @2", "No."),
        ("roll 25% @25", "Yes."),
        ("roll 2-in-6 3", "No."),
    ],
)
def test_picks_and_chances(play, line, result):
    assert (
        answer(play("pc Ann\npc Bo status=out\npc Cy\nnpc Thug"), line).removeprefix("Picked: ")
        == result
    )


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("roll party", "nobody"),
        ("roll 2 party", "at a time"),
        ("roll 7 in 6", "is no chance"),
        ("roll 101 weather", "1 to 100"),
        ("roll red,green 3", "none of them"),
        ("roll 2d6 where=cave", "for a table"),
    ],
)
def test_what_cannot_be_answered_is_refused(play, line, why):
    assert why in play().refusal(line)


def test_several_draws_at_once(play):
    write(
        "t.yaml", "tables: [{name: Old boots, rows: [Left, Right]}, {name: 3 wishes, rows: [Gold]}]"
    )
    table = play()
    assert table.run("roll 3 old boots @1,2,2").last["text"].count("Right") == 2
    assert table.run('roll "3 wishes"').last["text"].count("Gold") == 1


@pytest.mark.parametrize(
    ("name", "yeses"),
    [("y", 10), ("likely", 15), ("unlikely", 5), ("very likely", 18), ("very unlikely", 2)],
)
def test_yes_comes_as_often_as_it_says(play, name, yeses):
    table = play(system="d20")
    said = [answer(table, f"roll {name} @{face}") for face in range(1, 21)]
    assert [each[:2] for each in said] == ["No"] * (20 - yeses) + ["Ye"] * yeses


@pytest.mark.parametrize("system", shipped_systems())
def test_every_game_has_the_answers_and_lists_none(play, system):
    table = play(system=system)
    assert answer(table, "roll any-reaction @1,1").startswith("Hostile")
    assert answer(table, "roll any-weather @1,1").startswith("A storm")
    assert " " in answer(table, "roll name")
    assert not [id for id in listed_tables(table.engine.board) if id.startswith("any-")]
    assert "Roll d20" in table.run("roll d20").last["text"]


def test_a_games_own_table_comes_before_a_quick_answer(play):
    write("t.yaml", "tables: [{name: Hill weather, rows: [Sleet]}]")
    assert answer(play(), "roll weather") == "Sleet"
    assert answer(play(system="cairn"), "roll reaction @1,1") == "Hostile."


def test_a_table_can_ask_to_be_listed_last(play):
    write("t.yaml", "tables: [{name: Joke, listed: last, rows: [Ha]}, {name: Work, rows: [Ho]}]")
    assert listed_tables(play(system="plain").engine.board)[-2:] == ["work", "joke"]


@pytest.mark.parametrize(
    ("system", "script", "setting"),
    [
        ("d20", "", "Fantasy"),
        ("onedice", "", "Fifties"),
        ("hypersleep", "", "Spacefaring"),
        ("d20", "roll western", "Old West"),
        ("d20", "open docks", "Victorian"),
        ("d20", "roll western\nopen docks", "Victorian"),
        ("d20", "open docks\nroll norse", "Norse"),
        ("d20", "roll norse\nopen hut", "Norse"),
    ],
)
def test_a_name_fits_the_game_the_place_or_the_last_choice(play, system, script, setting):
    write("s.yaml", "encounters: [{name: Docks, place: Victorian London}, {name: Hut}]")
    assert play(script, system).run("roll name").last["text"].startswith(f"{setting} names")


def test_no_setting_repeats_a_name_in_an_evening(play):
    table = play(system="plain")
    settings = [id for id in table.engine.board.content[Table].cards if id.startswith(NAMES)]
    assert len(settings) >= 8
    for id in settings:
        assert len({answer(table, f"roll {id}") for _ in range(20)}) == 20, id


def test_a_name_is_offered_as_a_row_until_the_next_command(play):
    table = play()
    table.engine.decider = SCREEN
    name = answer(table, "roll name")
    table.engine.accept()
    assert table[name]["side"] == "neutral"
    assert table.run("roll name\nroll d6").engine.game.queue == []


def test_dropping_the_offer_of_a_name_drops_nothing_else(play):
    write("t.yaml", "tables: [{name: Fuse, rows: [{text: Lit, do: clock Bomb 3}]}]")
    table = play()
    table.engine.decider = SCREEN
    assert table.run("roll name\ndismiss").engine.game.queue == []
    assert "Bomb" in table.run("roll fuse\nroll name\ndismiss").last["text"]
