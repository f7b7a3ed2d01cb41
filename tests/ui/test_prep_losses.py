"""Prep destroys nothing that it has not shown, and keeps what was typed when it cannot save."""

import subprocess
import sys
from pathlib import Path

import pytest

from gmscreen import open_game
from gmscreen.content.reference import Handout
from gmscreen.content.tables import Table
from gmscreen.packs import discovery
from gmscreen.prep import workspace
from gmscreen.prep.wording import SECTIONS
from gmscreen.sharing.links import live_links
from gmscreen.ui.prep.text_editor import editor_command
from tests.support.packs import load, write
from tests.support.processes import posix_only
from tests.support.screen import burst, drive, prep_of, shows, text_of
from tests.support.sealed import open_page, words
from tests.support.terminal import GMSCREEN, Terminal

NEW, COPY, UNDO, OPEN, SAVE = "\x0e", "\x04", "\x1a", "\x0f", "\x1b"
FILE = "mine/onedice/handouts.yaml"
MAP = "handouts:\n  - {name: Map, notes: Old}\n"
FAULTY = "  - {name: Bog, ntoes: Wet}\n"


def prepare(*steps):
    """Each step is keys to type, or something to do meanwhile. Gives the last screen."""

    async def run(pilot):
        for step in steps:
            await burst(pilot, step) if isinstance(step, str) else step()
        return text_of(pilot.app)

    return drive(prep_of(), run)


def handouts():
    return {each.name: each.notes for each in load()[Handout].all() if not each.ours}


@pytest.fixture
def blind_stamps(monkeypatch):
    """As when an edit keeps a file's size and its times."""
    monkeypatch.setattr(discovery, "_stamp", lambda _: (1, 1))


@pytest.mark.parametrize("section", SECTIONS)
def test_a_new_entry_never_replaces_one_that_did_not_load(section):
    name = Path(f"mine/onedice/{section}.yaml")
    path = write(name, text := f"{section}:\n  - name: Bog Troll\n    atacks: [Claw]\n")
    shown = prepare("\t" * list(SECTIONS).index(section) + f"{NEW}bog troll{SAVE}")
    assert f"Not saved. Name: bog troll is in {name}, line 2" in shown
    assert path.read_text() == text


@pytest.mark.parametrize("keys", [f"{NEW}Bog", "\rBog", f"{COPY}Bog"])
@pytest.mark.parametrize(
    "text",
    [
        "handouts:\n" + FAULTY,
        "handouts:\n  - {id: bog, name: Fen, ntoes: Wet}\n",
        "handouts:\n  - {id: fen, name: Bog, ntoes: Wet}\n",
        "handouts:\n  - name: Bog  # wet\n    notes: [oops\n",
    ],
)
def test_no_entry_takes_the_name_or_id_of_a_faulty_one_in_another_file(text, keys):
    path, other = write(FILE, MAP), write("other.yaml", text)
    assert "Bog is in other.yaml, line 2" in prepare(f"⇤{keys}{SAVE}")
    assert (path.read_text(), other.read_text()) == (MAP, text)


def test_an_edit_of_a_built_in_entry_never_replaces_a_faulty_version_of_it():
    path = write("mine/onedice/creatures.yaml", text := "creatures:\n- {name: Zombie, atacks: 1}\n")
    assert "line 2, but a fault" in prepare(f"zombie\r\r9{SAVE}")
    assert path.read_text() == text


@pytest.mark.parametrize("keys", ["⌦", f"\r↓!{SAVE}"])
def test_a_faulty_twin_is_never_taken_for_the_entry_in_the_list(keys):
    path = write(FILE, text := MAP + "  - {name: Map, ntoes: Better}\n")
    assert "line 3, but a fault" in prepare(f"⇤{keys}")
    assert path.read_text() == text


@pytest.mark.parametrize("keys", ["⌦", f"\r↓!{SAVE}", f"{NEW}Note{SAVE}"])
def test_a_read_only_file_is_left_alone(keys):
    (path := write(FILE, MAP)).chmod(0o444)
    assert "read-only" in prepare(f"⇤{keys}")
    assert path.read_text() == MAP


def test_undo_leaves_a_read_only_file_alone():
    path = write(FILE, MAP)
    assert "read-only" in prepare(f"⇤\r↓!{SAVE}", lambda: path.chmod(0o444), UNDO)
    assert handouts()["Map"] == "Old!"


@pytest.mark.parametrize("keys", [(SAVE, SAVE), (SAVE * 2, UNDO + SAVE)])
def test_what_was_typed_is_saved_once_the_cause_has_gone(keys):
    (path := write(FILE, MAP)).chmod(0o444)
    prepare(f"⇤\r↓!{keys[0]}", lambda: path.chmod(0o644), keys[1])
    assert handouts()["Map"] == "Old!"


@pytest.mark.parametrize("blind", [False, True])
def test_an_outside_edit_is_kept_beside_a_faulty_entry(blind, request):
    if blind:
        request.getfixturevalue("blind_stamps")
    path = write(FILE, text := MAP + FAULTY)
    shown = prepare("⇤\r↓!", lambda: path.write_text(text.replace("Old", "New")), SAVE)
    assert "another program's change to Text" in shown
    comment = "  # Another program had changed this to:\n  # notes: New\n"
    assert path.read_text() == f"handouts:\n{comment}  - {{name: Map, notes: Old!}}\n{FAULTY}"


@pytest.mark.parametrize("theirs", ["ntoes: New}", "notes: [New"])
def test_an_outside_edit_that_breaks_the_entry_is_left_alone(theirs):
    path, text = write(FILE, MAP), MAP.replace("notes: Old}", theirs)
    shown = prepare("⇤\r↓!", lambda: path.write_text(text), SAVE)
    assert "line 2, but a fault" in shown and "Old!" in shown
    assert path.read_text() == text


def test_delete_never_takes_an_edit_that_was_not_shown(blind_stamps):
    path, text = write(FILE, MAP), MAP.replace("Old", "New")
    shown = prepare("⇤", lambda: path.write_text(text), "⌦")
    assert "Another program has just changed" in shown and path.read_text() == text


def test_an_edit_made_just_before_the_form_opens_is_noticed():
    path = write(FILE, MAP)
    edited = MAP.replace("Old", "Newer")
    assert "another program's" in prepare("⇤", lambda: path.write_text(edited), f"\r↓!{SAVE}")


@pytest.mark.parametrize(
    ("keys", "saved"), [("\r↓!", {"Map": "Old!"}), (f"{NEW}Key\rIron", {"Key": "Iron"})]
)
def test_a_save_by_another_window_at_the_last_moment_is_kept(keys, saved, monkeypatch):
    path, replace_files = write(FILE, MAP), workspace.replace_files

    def second_to_write(before, after):
        path.write_text(MAP + "  - {name: Fen, notes: Theirs}\n")
        replace_files(before, after)

    monkeypatch.setattr(workspace, "replace_files", second_to_write)
    prepare(f"⇤{keys}{SAVE}")
    assert handouts().items() >= {"Fen": "Theirs", **saved}.items()


def test_a_table_that_was_just_imported_still_loads_after_an_edit(tmp_path):
    (source := tmp_path / "vermin.md").write_text("# Vermin\n1. Rats\n2. Bats\n3. Cats\n")
    subprocess.run([*GMSCREEN, "import", source], check=True)
    assert "Vermin is saved in" in prepare(f"⇤⇤\r↓↓!{SAVE}")
    assert [row.text for row in load()[Table]["vermin"].rows] == ["Rats!", "Bats", "Cats"]


def test_delete_that_has_emptied_the_search_deletes_no_entry():
    path = write(FILE, MAP)

    async def steps(pilot):
        await burst(pilot, "⇤ma")
        await pilot.press("home", *["delete"] * 4)
        assert path.read_text() == MAP
        await burst(pilot, "↓↑⌦")
        assert "Map is deleted" in text_of(pilot.app)

    drive(prep_of(), steps)


def test_an_outside_edit_never_puts_another_entry_under_delete():
    path, key = write(FILE, MAP), "  - {name: Key}\n"

    async def steps(pilot):
        await burst(pilot, "⇤")
        path.write_text(MAP.replace("\n", f"\n{key}", 1))
        assert await shows(pilot, "Key")
        assert "Old" in text_of(pilot.app)
        path.write_text(text := f"handouts:\n{key}  - {{name: Fen}}\n")
        assert await shows(pilot, "Fen")
        await burst(pilot, "⌦")
        assert path.read_text() == text

    drive(prep_of(), steps)


def editor(tmp_path, code):
    (script := tmp_path / "edit.py").write_text(f"import sys, pathlib\n{code}")
    return f'"{sys.executable}" "{script}"'


@posix_only
def test_a_fault_is_mended_in_the_editor_while_the_form_waits(tmp_path, monkeypatch):
    write(FILE, MAP + FAULTY)
    mend = (
        "f = pathlib.Path(sys.argv[2]); f.write_text(f.read_text().replace('Bog, nto', 'Fen, not'))"
    )
    monkeypatch.setenv("VISUAL", editor(tmp_path, mend))
    prepare(f"⇤{NEW}Bog\rDry{SAVE}{OPEN}", SAVE)
    assert handouts().items() >= {"Fen": "Wet", "Bog": "Dry"}.items()


def test_visual_wins_over_editor(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setenv("EDITOR", "ed")
    monkeypatch.setenv("VISUAL", "vim")
    assert editor_command(Path("a.yaml"), 7) == ["vim", "+7", "a.yaml"]


WAITS = """
import signal
signal.signal(signal.SIGINT, lambda *_: print("STAYING", flush=True))
print("EDITING", flush=True)
input()
print("DONE", flush=True)
"""


@posix_only
def test_the_editor_has_the_terminal_to_itself_while_pages_are_served(tmp_path):
    with open_game("Home") as game:
        game.run("pc Ann")
    path = write("mine/a.yaml", text := "creatures:\n  - name: Aardvark\n")
    command = [*GMSCREEN, "play", "Home", "--share"]
    with Terminal(command, VISUAL=editor(tmp_path, WAITS)) as terminal:
        terminal.until("shared").type("\x10")
        terminal.until("Aardvark").type(f"{OPEN}\x1b[3~")
        terminal.until("EDITING").type("\x03")
        terminal.until("STAYING")
        path.write_text(text := text + "  - name: Bandicoot\n")
        with open_page(live_links("Home")["players"]["Ann"]) as page:
            page.send(words("Hush", id="a"))
            while not page.recv()["you"]["sent"]:
                pass
        terminal.type("\r\x1b[3~\r")
        terminal.until("Bandicoot").type("{[@~\\|#]}")
        terminal.until("/ {[@~\\|#]}").type("\x03")
        terminal.until("“Hush”")
    assert b"\x1b" not in terminal.output.partition(b"EDITING")[2].partition(b"STAYING")[0]
    assert b"\x1b" not in terminal.output.partition(b"STAYING")[2].partition(b"DONE")[0]
    assert path.read_text() == text


@posix_only
def test_the_screen_comes_back_when_the_editor_will_not_start(tmp_path):
    write("mine/a.yaml", "creatures:\n  - name: Aardvark\n")
    (program := tmp_path / "broken").write_text("no program")
    program.chmod(0o755)
    with Terminal([*GMSCREEN, "prep"], VISUAL=str(program)) as terminal:
        terminal.until("Aardvark").type(OPEN)
        terminal.until("would not start").type("zom")
        terminal.until("/ zom")
