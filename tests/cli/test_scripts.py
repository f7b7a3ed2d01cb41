import codecs
import json

import pytest

from gmscreen.engine.runner import Runner
from tests.support.processes import gmscreen

SCRIPT = '# A comment\npc "Zoë #1"\n\n  # Another\nnpc Orc\n'


def names(ran):
    return [who["name"] for who in json.loads(ran.out)["combatants"]]


@pytest.mark.parametrize(
    "data",
    [
        SCRIPT.encode(),
        SCRIPT.strip().encode("utf-8-sig"),
        SCRIPT.replace("\n", "\r\n").encode("cp1252"),
        SCRIPT.replace("\n", " \t\r").encode(),
        SCRIPT.replace("\n", "\r\n").encode("utf-16"),
        SCRIPT.encode("utf-16-be"),
        SCRIPT.replace(" ", "\xa0").encode() + b"\x1a",
        b"\n" + codecs.BOM_UTF8 + SCRIPT.encode(),  # as when two files are joined
    ],
    ids=["utf-8", "bom", "windows", "old mac", "utf-16", "unmarked", "pasted", "joined"],
)
def test_a_file_reads_however_it_was_saved(cli, tmp_path, data):
    (tmp_path / "fight.txt").write_bytes(data)
    assert names(cli("run", tmp_path / "fight.txt", "--json")) == ["Zoë #1", "Orc"]


def test_it_prints_the_log_and_saves_nothing(cli, home):
    assert cli("run", stdin=SCRIPT) == (0, "Zoë #1 joins.\nOrc joins.\n", "")
    assert not (home / "games").exists()


def test_pipes_carry_utf_8_whatever_the_locale():
    ran = gmscreen("run", script="pc 鬼", PYTHONIOENCODING="ascii")
    assert (ran.returncode, ran.stdout) == (0, "鬼 joins.\n")


def test_it_stops_at_the_first_bad_line_and_earlier_lines_stand(cli):
    ran = cli("run", "--game", "Home", stdin="pc Ann\n\n# so\ndamage Bo 1\npc Cy")
    assert (ran.status, ran.out) == (1, "Ann joins.\n")
    assert ran.err.startswith("line 4: Nobody is called Bo.")
    assert names(cli("run", "--game", "home", "--json")) == ["Ann"]


def test_undo_and_redo_last_from_run_to_run(cli):
    rolled = cli("run", "--game", "Home", "--json", stdin="roll 20d20")
    assert cli("run", "--game", "Home", stdin="undo").out.startswith("Undid roll")
    assert cli("run", "--game", "Home", "--json", stdin="redo") == rolled


def test_a_seed_makes_a_script_repeat(cli):
    first, again, other = (cli("run", "--seed", seed, stdin="roll 20d20") for seed in (0, 0, 1))
    assert first == again != other


def test_a_saved_game_keeps_its_own_system(cli):
    cli("run", "--game", "Home", "--system", "D20")
    ran = cli("run", "--game", "Home", "--system", "onedice", "--json")
    assert json.loads(ran.out)["system"] == "d20"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.txt"], "missing.txt: it cannot be read"),
        (["."], "not a file"),
        (["picture.png"], "not a text file"),
        (["--system", "onedise", "--game", "New"], "Did you mean onedice?"),
        (["--game", "../out"], "cannot hold"),
        (["--game", ""], "1 to 80"),
    ],
)
def test_bad_input(cli, home, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    ran = cli("run", *arguments)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (1, "", 1)
    assert cause in ran.err
    assert not list(home.rglob("*.sqlite"))


def test_a_bug_costs_one_command_and_its_report_holds_no_secret(cli, home, monkeypatch):
    run = Runner.run

    def faulty(runner, call, **options):
        run(runner, call, **options)
        if call.verb.name == "set":
            raise KeyError(call.line())

    monkeypatch.setattr(Runner, "run", faulty)
    ran = cli("run", "--game", "Home", "--json", stdin="npc Vicar\nset Vicar name=Werewolf")
    assert (ran.status, names(ran)) == (1, ["Vicar"])
    assert ran.err.startswith("line 2: A bug in gmscreen")
    (report,) = (home / "reports").iterdir()
    written = report.read_text(encoding="utf-8")
    assert str(report) in ran.err and "in faulty" in written
    assert "Werewolf" not in written + ran.err
    assert names(cli("run", "--game", "Home", "--json")) == ["Vicar"]
