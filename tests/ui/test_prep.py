"""The prep workspace, by keys alone."""

import asyncio
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from gmscreen import folders
from gmscreen.content.creatures import Creature
from gmscreen.content.gear import Item
from gmscreen.content.reference import Encounter, Handout, Hazard
from gmscreen.content.tables import Table
from gmscreen.ui.prep.text_editor import editor_command
from tests.support.packs import faults_in, load, write
from tests.support.processes import posix_only
from tests.support.screen import burst, drive, prep_of, screen_of, text_of
from tests.support.systems import SHIPPED
from tests.support.terminal import GMSCREEN, PATIENCE, Terminal

NEW, COPY, UNDO, MORE, SAVE = "\x0e", "\x04", "\x1a", "\x14", "\x1b"
PARTY = "pc Ann strong=3 blades=2 weapon=sword\npc Bo quick=3 shooting=2 weapon=pistol"
CAST = "3 zom\r2 rapt\rvamp\r"
NOTES = "> The lid slides off.\rCheck: Climb 6. Out by the roof\rClue: A silver key\rHandout: Map"
ADVENTURE = (
    f"⇤{NEW}Map\rX marks the crypt.{SAVE}"
    f"⇤{NEW}Night noises\r\rAn owl\rA scream\r{SAVE}⇤⇤⇤"
    f"{NEW}Gate\r2 thug\rclock Alarm 3\r\rGraves\rnight\r{SAVE}"
    f"{NEW}Escape\rmooks 6 Ghouls\rchase party Ghouls\r{SAVE}"
    f"{NEW}Crypt\rzom\rvamp hid\t\r\r\r\rmaj\r{NOTES}{SAVE}⇑"
)


def prepare(typed, system="onedice", size=(120, 36)):
    async def steps(pilot):
        await burst(pilot, typed)
        return text_of(pilot.app)

    return drive(prep_of(system), steps, size)


async def until(pilot, words):
    for _ in range(3000):
        if words in text_of(pilot.app):
            return text_of(pilot.app)
        await asyncio.sleep(0.02)
    raise AssertionError(f"No {words!r} in:\n{text_of(pilot.app)}")


def test_an_adventure_of_three_scenes_is_built_and_then_played(play):
    table = play(f"{PARTY}\nadd raptor\nnext", game="friday")
    before = table.engine.game.parts(), table.engine.save.head

    async def steps(pilot):
        await burst(pilot, f"\x10{ADVENTURE}{SAVE}")
        assert (table.engine.game.parts(), table.engine.save.head) == before
        while table.engine.loader.changed() or pilot.app._loading:
            await asyncio.sleep(0.02)
        await burst(pilot, "\x18\rograves\r")
        assert (table.order, table.clocks) == (["Ann", "Bo", "Thug 1", "Thug 2"], {"Alarm": 3})
        await burst(pilot, "r\r")
        assert table.last["text"].startswith("Night noises")
        await burst(pilot, "o\r")
        assert table.order[2:] == ["Zombie", "Vampire"] and table["Vampire"]["hidden"]
        await burst(pilot, "7")
        assert table.players_view.handout[1] == "The lid slides off."
        await burst(pilot, "8a9 b4\r")
        assert [each["outcome"] for each in table.last["results"]] == ["success", "failure"]
        await burst(pilot, "9[")
        assert "✓Clue A silver key" in text_of(pilot.app)
        assert table.players_view.handout == ("Map", "X marks the crypt.")
        await burst(pilot, "o\r")
        assert table.rungs.keys() == {"Ghouls"}

    drive(screen_of(table), steps)
    assert faults_in(folders.packs() / "mine") == []


def test_a_scene_of_three_kinds_of_foe_takes_under_thirty_keys():
    keys = f"\t{NEW}NAME\r{CAST}{SAVE}"
    shown = prepare(keys)
    assert len(keys) - len("NAME") <= 25
    assert load()[Encounter]["name"].do == ["add 3 Zombie", "add 2 Raptor", "add Vampire"]
    assert "3 × Zombie" in shown and "add 3" not in shown


def test_a_monster_with_an_attack_and_an_ability():
    prepare(
        f"{NEW}Bog Troll\r30\r14{chr(13) * 7}Claw\r5\r2d6 + 3\rslashing\r\rSlimy\rreg\r4{SAVE}",
        "d20",
    )
    troll = load("d20")[Creature]["bog-troll"]
    assert troll.stats == {"hp": "30", "ac": "14"}
    [claw], [slimy] = troll.attacks, troll.specials
    assert (claw.bonus, claw.damage, claw.tags) == (5, "2d6+3", ["slashing"])
    assert (slimy.kind, slimy.amount) == ("regenerate", "4")


@pytest.mark.parametrize("system", SHIPPED)
def test_each_kind_of_entry_can_be_copied_in_every_system(system):
    prepare(f"{COPY}Mine{SAVE}\t" * 5 + f"{NEW}Mine\rWords{SAVE}", system)
    content = load(system)
    assert all(
        content[kind].exact("mine") for kind in (Creature, Encounter, Item, Hazard, Table, Handout)
    )
    assert not content.faults


def test_faults_show_as_they_are_typed_and_nothing_faulty_is_saved():
    weapon = f"\t\t{NEW}Pike\r\r2d"
    assert "Damage: cannot read '2d' as dice" in prepare(weapon)
    assert "Not saved. Damage" in prepare(weapon + SAVE)
    assert "[Weapons]" in prepare(weapon + SAVE * 2)
    assert "there is a creature called Zombie already" in prepare(f"{NEW}Zombie")
    assert "No creature is called zmobie. Did you mean Zombie?" in prepare(f"\t{NEW}A\rzmobie")
    assert not folders.packs().exists()


@pytest.mark.parametrize(
    ("pasted", "rows"),
    [
        ("1-2 Rats\r\n3 Bats\r\n\r\n4-6 Cats", [("1-2", "Rats"), ("3", "Bats"), ("4-6", "Cats")]),
        ("1. Rats\n2. Bats", [("1", "Rats"), ("2", "Bats")]),
        ("Vermin\nd2\tResult\n1\tRats\n2\tBats", [("1", "Rats"), ("2", "Bats")]),
        ("| d2 | It |\n|---|:-:|\n| 1 | Rats |\n| 2 | Bats |", [("1", "Rats"), ("2", "Bats")]),
        ("1 Rats, in\na sack\n2 Bats", [("1", "Rats, in a sack"), ("2", "Bats")]),
        ("- Rats\n- Bats", [(None, "Rats"), (None, "Bats")]),
        ("3 rats\n2 bats", [(None, "3 rats"), (None, "2 bats")]),
    ],
)
def test_rows_are_pasted_and_rolled(pasted, rows):
    async def steps(pilot):
        await burst(pilot, f"⇤⇤{NEW}Vermin\r\r")
        pilot.app.post_message(events.Paste(pasted))
        await burst(pilot, "\x12")
        assert any(text in text_of(pilot.app).splitlines()[-3] for _, text in rows)
        await burst(pilot, SAVE)

    drive(prep_of(), steps)
    assert [(row.roll, row.text) for row in load()[Table]["vermin"].rows] == rows


def test_a_table_pasted_into_any_box_brings_its_die():
    async def steps(pilot):
        await burst(pilot, f"⇤⇤{NEW}Mood\r")
        pilot.app.post_message(events.Paste("2d6 Mood\n2-6 Sour\n7-12 Sweet"))
        await burst(pilot, SAVE)

    drive(prep_of(), steps)
    table = load()[Table]["mood"]
    assert (table.die, [row.text for row in table.rows]) == ("2d6", ["Sour", "Sweet"])


def test_a_fault_of_a_whole_table_is_shown_on_its_rows():
    assert "Rows: either every row" in prepare(f"⇤⇤{NEW}Mood\r\rSour\r2: Sweet")


def test_a_long_line_shows_whole_while_it_is_typed():
    shown = prepare(f"⇤{NEW}Letter\rDearest {'and so on ' * 8}", size=(80, 24))
    assert shown.count("Dearest") == 2


def test_paragraphs_split_and_join():
    async def steps(pilot):
        await burst(pilot, f"⇤{NEW}Letter\rOne\rTwo Three")
        await pilot.press("home", "backspace", *["right"] * 4, "enter", "escape")

    drive(prep_of(), steps)
    assert load()[Handout]["letter"].notes == "One Two\nThree"


@pytest.mark.parametrize(
    ("theirs", "said", "saved"),
    [
        ("{name: Map, notes: Old, aliases: [chart]}", "Map is saved in", ("Old!", ["chart"])),
        ("{name: Map, notes: New}", "over another program's change to Text", ("Old!", [])),
        ("{name: Other}", "Map is saved in", ("Old!", [])),
    ],
)
def test_another_program_changes_the_entry_while_its_form_is_open(theirs, said, saved):
    path = write("mine/a.yaml", "system: onedice\nhandouts:\n  - {name: Map, notes: Old}\n")

    async def steps(pilot):
        await burst(pilot, "⇤\r↓!")
        path.write_text(f"system: onedice\nhandouts:\n  - {theirs}  # theirs\n")
        await burst(pilot, SAVE)
        assert said in text_of(pilot.app)

    drive(prep_of(), steps)
    assert (load()[Handout]["map"].notes, load()[Handout]["map"].aliases) == saved


def test_a_new_entry_never_replaces_one_that_was_written_meanwhile():
    async def steps(pilot):
        await burst(pilot, f"⇤{NEW}Map\rMine")
        write("mine/onedice/handouts.yaml", "handouts:\n  - {name: Map, notes: Theirs}\n")
        await burst(pilot, SAVE)
        assert "there is a handout called Map already" in text_of(pilot.app)

    drive(prep_of(), steps)


def test_each_list_sorts_by_its_own_columns():
    assert "yours first" in prepare(f"{MORE * 2}⇤")
    assert "by pack" in prepare(f"⇤{MORE * 2}")


def test_with_no_forecast_the_scene_has_the_room():
    shown = prepare(f"\t{NEW}A\r" + "rapt\r" * 8, size=(80, 24))
    assert "It needs a party" in shown and shown.count("Raptor") == 16
    assert "cannot be played without the GM" in prepare("\t", "hypersleep")


def test_delete_and_undo():
    path = write("mine/a.yaml", text := "# Mine\nsystem: onedice\ncreatures:\n  - name: Aardvark\n")
    assert "Aardvark is deleted" in prepare("⌦")
    path.write_text(text)
    assert "Undid deleting Aardvark" in prepare(f"⌦{UNDO}")
    assert path.read_text() == text


@posix_only
def test_a_key_opens_the_editor_at_the_entrys_line(tmp_path, monkeypatch):
    path = write("mine/a.yaml", "system: onedice\ncreatures:\n  - name: A\n  - name: B\n")
    editor = tmp_path / "edit.py"
    editor.write_text("import sys; open(sys.argv[2], 'a').write(f'    notes: at {sys.argv[1]}')")
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" "{editor}"')
    assert "at +4" in prepare("↓\x0f")

    async def steps(pilot):
        await burst(pilot, "\x0f")
        assert "+3" in path.read_text()
        await burst(pilot, UNDO)
        assert "Undid editing a.yaml" in text_of(pilot.app) and "+3" not in path.read_text()

    drive(prep_of(), steps)


def test_each_editor_is_told_the_line_in_its_own_way(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: name if name == "code" else None)
    monkeypatch.delenv("VISUAL", raising=False)
    monkeypatch.setenv("EDITOR", "code --wait")
    assert editor_command(Path("a.yaml"), 7) == ["code", "--wait", "--goto", "a.yaml:7"]


def test_the_forecast_follows_the_cast_and_suggests_a_number(play):
    play(PARTY, game="friday").engine.close()

    async def steps(pilot):
        await burst(pilot, f"\t{NEW}A\rmooks 1 Rat inept")
        assert "Against friday, rested" in await until(pilot, "easy    easy")
        await burst(pilot, "\r3 huge carn")
        await until(pilot, "deadly  deadly")
        await burst(pilot, "\x06")
        await until(pilot, "never easy")

    drive(prep_of(), steps)


def test_the_forecast_in_a_fight_follows_the_game(play):
    table = play(f"{PARTY}\nmooks 1 Rat inept\nnext")

    async def steps(pilot):
        await burst(pilot, "%")
        assert "Party wins" in await until(pilot, ", easy")
        await burst(pilot, "a3 huge carn\r")
        await until(pilot, ", deadly")
        await burst(pilot, "%")
        assert "deadly" not in text_of(pilot.app)

    drive(screen_of(table), steps)


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's list of processes")
@pytest.mark.parametrize("ending", ["quit", "kill"])
def test_the_worker_never_outlives_the_screen(ending):
    with Terminal([*GMSCREEN, "demo"]) as terminal:
        terminal.until("Initiative").type("%")
        terminal.until("Party wins")
        tasks = Path(f"/proc/{terminal.process.pid}/task").glob("*/children")
        [worker] = [pid for each in tasks for pid in each.read_text().split()]
        assert is_running(worker)
        terminal.type("q") if ending == "quit" else terminal.kill()
        deadline = time.monotonic() + PATIENCE
        while is_running(worker):
            assert time.monotonic() < deadline
            terminal.take(0.05)


def is_running(pid):
    """One that has ended has no command line, even before it is reaped."""
    with suppress(OSError):
        return bool(Path(f"/proc/{pid}/cmdline").read_bytes())
    return False


@posix_only
def test_a_burst_of_keys_in_a_real_terminal():
    with Terminal([*GMSCREEN, "prep", "graves"]) as terminal:
        terminal.until("Bestiary").type(f"\t{NEW}Gate\r{CAST}\x13")
        terminal.until("Gate is saved")
    assert len(load()[Encounter]["gate"].do) == 3 and (folders.packs() / "graves").is_dir()


@pytest.mark.parametrize("system", SHIPPED)
@settings(max_examples=6)
@given(
    typed=st.text(
        f"{NEW}{COPY}{UNDO}{MORE}\r\r\r\t⇤↓↑⇑⌦\x7f\x18\x12\x13\x19az3d:, {{",
        min_size=60,
        max_size=120,
    )
)
def test_random_keys_leave_a_pack_that_loads(system, typed):
    prepare(typed, system, (80, 24))
    assert not load(system).faults
