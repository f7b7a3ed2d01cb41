"""The campaign's memory: evenings, the recap, and searching the log."""

from datetime import datetime

import pytest

from gmscreen import folders
from gmscreen.engine.log import whole_log
from gmscreen.game.facts import Remark
from gmscreen.game.log import LogEntry
from gmscreen.narration.story import highlight
from gmscreen.players.recap import recap
from tests.support.screen import burst, drive, screen_of, text_of, type_keys

FIRST = """
    pc Ann strong=3 blades=2 weapon=sword init=9
    open winged demons
    add 2 thug init=1
    add vampire hidden init=0
    next
    attack Ann "Thug 1" @1
    attack Ann "Thug 1" 30
    note Jo owes the sweeper a horse
"""
SECOND = """
    ~damage "Thug 2" 99
    end
    loot 40 *dollars*
    open picnic
"""


@pytest.fixture
def clock(monkeypatch):
    def set_to(*moment):
        monkeypatch.setattr("time.time", lambda: datetime(2025, 3, *moment).timestamp())

    return set_to


@pytest.fixture
def table(play, clock):
    clock(7, 20)
    table = play(FIRST, game="friday")
    clock(8, 1)
    table.run("heal Ann 0")
    clock(14, 20)
    return table


def written(table, **how):
    return recap("Friday", whole_log(table.run(SECOND).engine.save), **how)


def test_the_players_recap(table):
    text = written(table, for_players=True, brief=True)
    assert text.split("\n\n")[:5] == [
        "# Recap",
        "## Friday 7 March 2025",
        "**Ann fought Thug 1.**",
        "- Round 1: Ann brings down Thug 1 with Sword.",
        "## Friday 14 March 2025",
    ]
    assert "- Loot: 40 \\*dollars\\*" in text
    assert not any(word in text for word in ("Vampire", "owes", "secret", "misses", "Saturday"))


def test_the_gms_marks_what_was_secret(table):
    lines = written(table, for_players=False, brief=True).splitlines()
    assert lines[0] == "# Friday" and "### Winged demons" in lines
    assert "- *Note:* Jo owes the sweeper a horse" in lines
    assert "- Round 1: Thug 2 is out. *(secret)*" in lines
    assert "- Round 1: Ann brings down Thug 1 with Sword." in lines


def test_the_blow_by_blow_has_evenings_and_tells_players_no_scenes_name(table):
    full = written(table, for_players=False)
    assert all(each in full for each in ("## Scene: The picnic", "## Fight 1", "Ann misses"))
    public = recap("Friday", whole_log(table.engine.save), for_players=True, last_evening=True)
    assert "picnic" not in public and "14 March" in public and "7 March" not in public


def test_a_new_day_shows_where_things_stood(table, clock):
    shown = type_keys(table, "", (200, 55))
    assert "Where things stood" in shown and "Friday 7 March 2025" in shown
    assert "In round 1 of a fight, Ann up" in shown and "Ann brings down Thug 1" in shown
    assert "Where things stood" not in type_keys(table, "n")
    assert "Where things stood" not in type_keys(table, "")


def test_a_key_exports_the_recap_and_spares_an_edited_one(table):
    assert "The recap is copied" in type_keys(table, "\x12\r")
    path = folders.recaps() / "Recap 2025-03-07.md"
    assert "Ann brings down" in path.read_text()
    path.write_text("My own words")
    type_keys(table, "\x12\r")
    assert path.read_text() == "My own words" and len(list(folders.recaps().iterdir())) == 2


def test_search_finds_a_note_and_anything_in_a_long_log(table):
    table.run("roll d6\n" * 700)

    async def steps(pilot):
        await burst(pilot, "/owes")
        note = text_of(pilot.app)
        await burst(pilot, "\x15ann misses")
        while "still reading" in text_of(pilot.app):
            await pilot.pause(0.01)
        return note, text_of(pilot.app)

    note, miss = drive(screen_of(table), steps)
    assert "›Jo owes the sweeper a horse" in note
    assert "Friday 7 March 2025 · Winged demons · round 1" in note
    assert "Ann misses Thug 1" in miss


def test_an_undone_note_is_not_found(play):
    assert "Nothing fits" in type_keys(play("note xylophone\nundo"), "/xylo")


def test_the_turning_points_of_a_round_share_a_line(play):
    table = play(
        "pc Ann init=9\nadd 3 thug init=1\nnext\nattack Ann Thug1 30\ndamage Thug2 99\n"
        "loot a map\ndamage Thug3 99"
    )
    text = recap("Friday", whole_log(table.engine.save), for_players=True, brief=True)
    assert text.splitlines()[-3:] == [
        "- Round 1: Ann brings down Thug 1. Thug 2 is out.",
        "- Round 1: Loot: a map",
        "- Round 1: Thug 3 is out.",
    ]


def test_a_fall_that_the_first_release_logged_is_a_turning_point():
    facts = [Remark("Ann hits Thug."), Remark("Thug is out.")]
    assert (
        highlight(LogEntry(line="", verb="attack", round=1, fight=1, facts=facts)) == "Thug is out."
    )


def test_a_hit_is_in_view_below_long_entries(play):
    table = play("\n".join([*[f"loot {'coins ' * 80}"] * 3, "note Jo owes the sweeper a horse"]))
    assert type_keys(table, "/owes", size=(80, 24)).count("Jo owes the sweeper") == 2
