"""Every shipped scene and table is played through: cues, clocks, courses and rows."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from gmscreen.content.cues import READ, cues_of
from gmscreen.content.tables import Table
from gmscreen.rules.core.clocks import TIME_IS_UP
from tests.support.onedice import health, warnings

PACK = Path(__file__).parents[3] / "content" / "onedice"
FILES = [YAML(typ="safe").load(path) for path in sorted(PACK.glob("[at]*/*.yaml"))]
SCENES = [each["name"] for file in FILES for each in file.get("encounters", ())]
TABLES = [each["name"] for file in FILES for each in file.get("tables", ())]
STURDY = "set party health=900 medicine=1\n"  # Nobody falls, and all may try every check.


def cleanly(table, line):
    assert warnings(table, line) == [], line
    return table.last["text"]


def rewind(table, head):
    while table.engine.save.head > head:
        table.run("undo")


def run_clocks_out(table, *, must_act=True):
    """With those that they start."""
    done = set()
    while left := [name for name, rounds in table.clocks.items() if rounds and name not in done]:
        done.add(name := left[0])
        text = cleanly(table, f'tick "{name}" {table.clocks[name]}')
        assert text != TIME_IS_UP.format(name) or not must_act, f"{name} does nothing"


def run_the_course(table):
    """The gap is held, so that nobody is caught or lost before the end."""
    for _ in range(len(table.engine.game.course) + 1):
        if table.engine.game.course:
            table.run("chase at=range")
            cleanly(table, "chase")
    assert not table.engine.game.course or table.engine.game.course[-1].table


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_plays_through(scene, name):
    table = scene(STURDY)
    cleanly(table, f'open "{name}"')
    game, opened = table.engine.game, table.engine.save.head
    cues = cues_of(game.scene.notes)
    assert READ in [cue.kind for cue in cues] and len(cues) <= 8
    assert game.scene.place and bool(game.course) >= bool(game.chases)
    is_chase = bool(game.chases)
    for number in range(1, len(cues) + 1):
        cleanly(table, f"cue {number}")
    rewind(table, opened)
    if is_chase:
        run_the_course(table)
        rewind(table, opened)
    run_clocks_out(table)
    rewind(table, opened)
    cast = ",".join(who["tag"] for who in table.state["combatants"] if who["side"] != "party")
    for fate in (f"set {cast} status=out", f"remove {cast}") if cast else ():
        run_clocks_out(table.run(fate), must_act=False)
        rewind(table, opened)


@pytest.mark.parametrize("name", TABLES)
def test_every_row_that_acts_runs(scene, name):
    table = scene(f"{STURDY}add zombie" + "\nchase party Zombie" * (name == "Chase trouble"))
    rolled, head = table.engine.board.content[Table].find(name), table.engine.save.head
    for row, (total, _) in zip(rolled.rows, rolled.ranges(), strict=True):
        if row.do or row.hazard:
            where = f' where="{row.where[0]}"' if row.where else ""
            when = f' when="{row.when[0]}"' if row.when else ""
            cleanly(table, f'roll "{rolled.id}" {total}{where}{when}')
            assert table.last["total"] == total
            run_clocks_out(table)
            if table.engine.game.chases:
                cleanly(table, "chase")
            rewind(table, head)


def test_chase_trouble_leaves_nothing_to_retype(scene):
    rows = scene().engine.board.content[Table].find("Chase trouble").rows
    assert [row.text for row in rows if not (row.do or row.hazard)] == []


@pytest.mark.parametrize(
    ("name", "clock", "who", "stopped_by"),
    [
        ("A familiar face", "getaway", "Double", "damage Double 9"),
        ("The last dance", "midnight", "Aunt Perkins", "attack Eve Aunt weapon=iron-rod @6"),
    ],
)
def test_a_villain_gets_away_unless_stopped(scene, name, clock, who, stopped_by):
    table = scene(f'open "{name}"\ntick {clock} 9')
    assert [it["name"] for it in table.state["combatants"] if it["status"] == "fled"] == [who]
    assert table.run(f"undo\n{stopped_by}\ntick {clock} 9")[who]["status"] != "fled"


@pytest.mark.parametrize(("rounds", "defence"), [(2, 8), (3, 9)])
def test_a_slow_party_meets_a_stronger_succubus(scene, rounds, defence):
    table = scene(f"open trophy case\ntick Draining {rounds}\nopen")
    assert table["Aunt Perkins"]["stats"]["defence"] == defence
    table.run("attack Eve Aunt weapon=iron-rod @6")
    assert table["Aunt Perkins"]["stats"]["defence"] == 3


def test_the_gassed_wake_when_it_wears_off(scene):
    table = scene('open safe house\ntick gas 2\nhazard Max "sleeping gas" @1,6\nput-out sleeping')
    assert table["Max"]["status"] == "down"
    assert (table.run("time 20m")["Max"]["status"], health(table, "Max")) == ("up", 3)


@pytest.mark.parametrize("name", ["Brandt's collection", "Through the gates", "The locked stacks"])
def test_a_long_clock_stays_with_its_scene(scene, name):
    table = scene(f'open "{name}"')
    (clock,) = table.clocks
    assert clock not in table.run("open").clocks
