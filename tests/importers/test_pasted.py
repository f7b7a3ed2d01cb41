"""What a paste is read as."""

import subprocess
import sys

import pytest

from gmscreen.errors import Refusal
from gmscreen.importers.pasted import read_pasted
from gmscreen.packs.games import find_system
from gmscreen.packs.loading import PackLoader

NEWT = "Newt\nAC 12, HP 4, Speed 20, Bite +3 (1d4)"


def pasting(text):
    return read_pasted(text, PackLoader(find_system("d20")), lambda *_: None)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "attack Ann Newt 17 8\n",
        "npc Ox hp=9 ac=12 str=14",
        "/",
        "/no/such",
        "note Ox AC 9, HP 4, Speed 5",
    ],
)
def test_an_ordinary_line_is_not_a_paste(text):
    assert pasting(text) is None


def test_an_ordinary_line_loads_no_reader():
    code = "from gmscreen.importers.pasted import *; import sys; read_pasted('next', None, None)"
    code += "; print('markdown_it' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@pytest.mark.parametrize("text", [NEWT, NEWT.replace("\n", "\r"), NEWT.replace("\n", ": ")])
def test_a_paste_is_written_only_when_asked(text, home, play):
    pasted = pasting(text)
    [(section, system, newt)] = pasted.entries
    assert (section, system, newt.name, newt.attacks[0].bonus) == ("creatures", "d20", "Newt", 3)
    assert pasted.summary == "d20 stat block: 1 creature for d20"
    assert pasted.warnings == ["No initiative found, so it is +0: Newt."]
    plan = pasted.plan(home / "packs/mine")
    assert not list(home.glob("packs/*"))
    pasted.write(home / "packs/mine", plan)
    assert play("add Newt", "d20")["Newt"]["stats"]["ac"] == 12


@pytest.mark.parametrize(
    "text",
    ["Smells\nd2 Smell\n1 Tar\n2 Smoke", "d2\tSmells\n1\tTar\n2\tSmoke", "Smells:\nTar\nSmoke"],
)
def test_a_pasted_table_is_named_from_its_text(text):
    [(section, _, table)] = pasting(text).entries
    assert (section, table.name, table.rows[1].text) == ("tables", "Smells", "Smoke")


@pytest.mark.parametrize(
    "spell",
    [
        str,
        '"{}" '.format,
        "& '{}'".format,
        lambda path: path.as_posix().replace(" ", "\\ "),
        lambda path: path.as_uri(),
    ],
)
def test_a_pasted_path_is_read(save, spell):
    assert pasting(spell(save(NEWT, "my notes/a newt.txt"))).entries[0].entry.name == "Newt"


def test_a_paste_that_gives_nothing_says_why():
    with pytest.raises(Refusal, match="prose"):
        pasting("The mill had stood idle since the flood, and nobody\nwent there after dark.")
