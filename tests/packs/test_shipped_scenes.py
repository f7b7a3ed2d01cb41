"""Every scene and table of the games other than OneDice, played through."""

import pytest

from gmscreen.content.cues import CHECK, READ, check_command, cues_of
from gmscreen.content.reference import Encounter, Hazard
from gmscreen.content.tables import Table
from gmscreen.narration.sentences import warnings_of
from gmscreen.rules.core.courses import facing, hazard_in, on_the_course

PARTIES = {
    "turps": "pc Ann\npc Bo",
    "malevolence": "pc Ann class=jockey weapon=revolver\npc Bo",
    "hypersleep": "pc Ann\npc Bo",
    "d20": "pc Ann hp=90\npc Bo hp=90",
    "cairn": "pc Ann hp=90\npc Bo hp=90",
    "plain": "pc Ann hp=90\npc Bo hp=90",
}
CHASING = [system for system in PARTIES if system != "hypersleep"]


def run(table, line):
    """Runs a line that must go through whole."""
    assert warnings_of(table.engine.run(line)) == [], line
    assert "{" not in table.last["text"], line


def opened(play, system):
    """Each scene in turn. `fresh()` gives a new game with it open."""
    for scene in play(system=system).engine.board.content[Encounter].all():

        def fresh(scene=scene):
            table = play("" if scene.id == "demo" else PARTIES[system], system)
            run(table, f"open {scene.id}")
            return table

        yield scene, fresh


def cards(table, count):
    """Malevolence rolls nothing, so its results are typed."""
    return " 9" * count if table.state["system"] == "malevolence" else ""


@pytest.mark.parametrize("system", PARTIES)
def test_every_cue_can_be_taken(play, system):
    for scene, fresh in opened(play, system):
        table, cues = fresh(), cues_of(scene.notes)
        assert 2 <= len(cues) <= 8, scene.name
        assert system == "hypersleep" or cues[0].kind == READ, scene.name
        for number, cue in enumerate(cues, start=1):
            line = check_command(cue, ("test",)) if cue.kind == CHECK else ""
            is_task = " vs=" in line
            run(table, f"cue {number}{cards(table, len(table.engine.game.party)) * is_task}")


@pytest.mark.parametrize("system", CHASING)
@pytest.mark.parametrize("before", ["", "remove foes"])
def test_every_clock_sets_something_off(play, system, before):
    for scene, fresh in opened(play, system):
        for name, rounds in fresh().clocks.items():
            table = fresh().run(before)
            was = table.state["combatants"], list(table.engine.game.course)
            run(table, f"tick {name} {rounds}")
            assert (table.state["combatants"], table.engine.game.course) != was, scene.name


@pytest.mark.parametrize("system", CHASING)
def test_every_course_can_be_run_to_its_end(play, system):
    for scene, fresh in opened(play, system):
        table = fresh()
        for number, cue in enumerate(cues_of(scene.notes), start=1):
            if cue.text.startswith("chase "):
                run(table, f"cue {number}")
        assert bool(table.state["chases"]) == bool(scene.course), scene.name
        start = next(iter(table.rungs.values()), "")
        for _ in scene.course:
            run(table, f"chase at={start}")
            board = table.engine.board
            ahead = hazard_in(board, board.game.course[0])
            meeting = facing(board, ahead, on_the_course(board)) if ahead else []
            run(table, "chase" + cards(table, 1 + len(table.rungs) + len(meeting)))
        assert not scene.course or table.engine.game.course[-1].table == scene.course[-1]


@pytest.mark.parametrize("system", PARTIES)
@pytest.mark.parametrize("chase", ["", "chase party Thug"])
def test_every_row_that_acts_can_be_carried_out(play, system, chase):
    start = f"{PARTIES[system]}\nnpc Thug\n{chase if system in CHASING else ''}"
    table = play(start, system)
    for each in table.engine.board.content[Table].all():
        for row, (roll, _) in zip(each.rows, each.ranges(), strict=True):
            is_in_place = chase or "trouble" not in each.id
            if (row.do or row.hazard) and is_in_place:
                was = table.engine.game.parts()
                run(table, f"roll {each.id} {roll}")
                assert table.engine.game.parts() != was
                table.run("undo")


@pytest.mark.parametrize("system", CHASING)
def test_each_game_has_chase_trouble_that_acts_and_a_hazard_that_lasts(play, system):
    content = play(system=system).engine.board.content
    rows = content[Table].get("Chase trouble").rows
    assert sum(bool(row.hazard or row.do) for row in rows) >= len(rows) - 1
    assert any(each.lasts and each.listed for each in content[Hazard].all())


def test_saltmarsh_station_is_within_the_books_ammunition(play):
    party = "pc Ann class=killer\npc Bo weapon=revolver\nopen saltmarsh station"
    assert "is 78%, within" in play(party, "malevolence").last["text"]
