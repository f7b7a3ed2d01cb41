"""The program in a real terminal, as a process of its own."""

import os
import random
import re
import signal
import subprocess
import sys

import pytest

from gmscreen import open_game
from tests.support.terminal import GMSCREEN, PATIENCE, Terminal

resource = pytest.importorskip("resource", reason="these tests need a POSIX terminal")


def screen(*arguments, **options):
    return Terminal([*GMSCREEN, *arguments], **options)


def state_of(name):
    with open_game(name) as game:
        return game.state()


def start(name, *lines):
    with open_game(name) as game:
        for line in lines:
            game.run(line)


def until_logged(terminal, words):
    """The prompt previews the log's words before they are saved, but outside the log."""
    line = re.compile(f"^(│| l Log).*{re.escape(words)}", re.MULTILINE)
    terminal.until_true(lambda: line.search(terminal.text), line.pattern)


def test_one_write_of_fast_typing_finds_the_right_state():
    with screen("play", "fast") as terminal:
        terminal.until("Nobody is here yet")
        terminal.type("a4 zom\rndc5\rec pr 2\r")
        until_logged(terminal, "prone for 2 rounds")
    state = state_of("fast")
    [hurt] = [who for who in state["combatants"] if who["tag"] == "c"]
    assert (state["round"], len(state["combatants"]), len(state["log"])) == (1, 4, 4)
    assert (hurt["tracks"]["health"], hurt["effects"]) == (4, [{"name": "prone", "rounds": 2}])


def test_a_key_hard_on_the_heels_of_escape_is_still_that_key():
    start("fast", "pc Ann")
    with screen("play", "fast") as terminal:
        terminal.until("Ann")
        terminal.type("d5\x1bnd5\x1bNHello ^_^\rd5\x1b:roll 2d6 7\rd5\x1bd1\r")
        until_logged(terminal, "5/6")
    texts = [entry["text"] for entry in state_of("fast")["log"]]
    assert ("Round 1" in texts[1], texts[2], "7" in texts[3]) == (True, "Hello ^_^", True)


def test_a_newcomer_tries_a_demo_asks_for_help_and_keeps_it_in_one_write():
    with screen(size=(80, 24)) as terminal:
        terminal.until("A game master's screen")
        terminal.type("jj\r?note\rHello\r?undo\x1bG\rship\rNAgain\r")
        until_logged(terminal, "Again")
    state = state_of("ship")
    notes = [entry["text"] for entry in state["log"][1:]]
    assert (state["system"], notes) == ("hypersleep", ["Hello", "Again"])


def test_the_footer_takes_a_real_click():
    start("fast", "pc Ann", "add zombie")
    with screen("play", "fast") as terminal:
        terminal.until("n next")
        x = terminal.text.splitlines()[-1].index("n next") + 1
        terminal.type(f"\x1b[<0;{x};36M\x1b[<0;{x};36m")
        until_logged(terminal, "Round 1")
    assert state_of("fast")["round"] == 1


def least_health_drawn(terminal):
    """From all that was written for the card, since half a frame can mix old digits with new."""
    written = re.sub(rb"\x1b\[[0-9;]*m", b"", terminal.output)
    return min(map(int, re.findall(rb"Health (\d+)/500", written)), default=500)


@pytest.mark.parametrize("end", ["kill", "hang_up"])
def test_every_command_that_was_drawn_outlives_the_process(end):
    start("burst", "npc Ox health=500")
    with screen("play", "burst") as terminal:
        terminal.until("500/500")
        for _ in range(random.Random(end).randrange(3, 9)):
            terminal.type("d1\r" * 15)
            terminal.take(30)
        terminal.until_true(lambda: least_health_drawn(terminal) < 500, "a wound")
        drawn = least_health_drawn(terminal)
        getattr(terminal, end)()
        terminal.process.wait(30)
    with open_game("burst") as game:
        left = game.state()["combatants"][0]["tracks"]["health"]
        assert left <= drawn < 500
        game.run("undo")
        assert game.state()["combatants"][0]["tracks"]["health"] == left + 1


@pytest.mark.parametrize("end", ["kill", "hang_up"])
def test_a_command_that_was_only_previewed_ends_with_the_process(end):
    start("burst", "npc Ox health=500")
    with screen("play", "burst") as terminal:
        terminal.until("500/500").type("d1\rd7")
        terminal.until("Ox takes 7: 492/500")
        until_logged(terminal, "499/500")
        assert least_health_drawn(terminal) == 499
        getattr(terminal, end)()
        terminal.process.wait(30)
    assert state_of("burst")["combatants"][0]["tracks"]["health"] == 499


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_a_full_disk_is_named_at_once_and_play_goes_on_when_there_is_room():
    start("full", "npc Ox health=50")
    with screen("play", "full") as terminal:
        terminal.until("50/50")
        limits = resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
        terminal.type("d7\r")
        terminal.until("could not be saved: the disk is full")
        assert "43/50" not in terminal.text
        assert "Health 50/50" in terminal.text
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, limits)
        terminal.type("\r")
        until_logged(terminal, "43/50")
    assert len(state_of("full")["log"]) == 2


def test_a_second_screen_on_one_game_is_turned_away():
    with screen("play", "busy") as first:
        first.until("Nobody is here yet")
        with screen("play", "busy") as second:
            second.until("already open in another gmscreen")
            assert second.process.wait(30) == 1
        first.type("pAnn\r")
        until_logged(first, "Ann joins")
        reading = [*GMSCREEN, "run", "--game", "busy", "--json"]
        assert "Ann" in subprocess.check_output(reading, input="", text=True)


def test_alone_it_opens_the_last_game_and_a_demo_never_becomes_that(home):
    start("friday", "pc Ann")
    with screen("demo") as terminal:
        terminal.until("Try it").type("nq")
        terminal.until_quiet(PATIENCE)  # or until it ends
        assert terminal.process.wait(30) == 0
    with screen(size=(80, 24), NO_COLOR="1") as terminal:
        terminal.until("friday").resize(120, 36)
        terminal.until("5 Events")
    assert [path.name for path in (home / "games").glob("[!.]*")] == ["friday.sqlite"]


def test_the_players_follow_the_screen_and_scripts_and_never_write(home):
    with screen("players", "friday") as players:
        players.until("Waiting for the game friday")
        start("friday", "pc Ann init=9", "npc Lurker hidden init=1", "add zombie init=5")
        players.until("unhurt")
        with screen("play", "friday") as gm:
            gm.until("Lurker").type("ndc8\r")
            players.until("badly hurt")
            gm.type("u")
            players.until("unhurt")
        file = home / "games" / "friday.sqlite"
        before = file.read_bytes(), set(file.parent.iterdir())
        players.until_quiet(0.3)
        assert b"Lurker" not in players.output
    with screen("players") as late:
        late.until("Up: Ann")
    assert (file.read_bytes(), set(file.parent.iterdir())) == before


def test_alt_keys_edit_the_line_and_a_caret_is_text():
    start("edit", "pc Ann")
    with screen("play", "edit", TEXTUAL_DISABLE_KITTY_KEY="0") as terminal:
        terminal.until("Ann").type("pBo Peep\x1b[1;3D\x1b[3;3~\x7f")
        terminal.until("Bo joins").type("^")
        terminal.until("Bo^ joins").type("\r")
        until_logged(terminal, "Bo^ joins")
    assert [who["name"] for who in state_of("edit")["combatants"]] == ["Ann", "Bo^"]


def test_a_closed_terminal_leaves_one_plain_file(home):
    with screen("play", "plain") as terminal:
        terminal.until("Nobody is here yet").type("pAnn\r")
        until_logged(terminal, "Ann joins")
        terminal.hang_up()
        terminal.process.wait(30)
    [file] = (home / "games").glob("plain*")
    assert file.read_bytes()[18:20] == bytes([1, 1])  # SQLite's mark of a rollback journal
    assert len(state_of("plain")["log"]) == 1


def test_in_kittys_mode_only_a_real_key_lifts_the_blank_screen():
    start("kitty", "pc Ann")
    shift, cmd, caps_lock, cmd_tab = "\x1b[57441;2u", "\x1b[57444;9u", "\x1b[57358u", "\x1b[9;9u"
    with screen("play", "kitty", TEXTUAL_DISABLE_KITTY_KEY="0") as terminal:
        terminal.until("Ann")
        for key in (shift, cmd, caps_lock, cmd_tab):
            terminal.type(f"\x1b[98;;98u{key}n")  # Had `key` lifted it, n would start a fight.
        terminal.type(f"pBo{shift}\x1b[120;2;88u\x1b[127;2u\x1b[13;2u")  # X, Shift+Backspace
        until_logged(terminal, "Bo joins")
    assert [entry["text"] for entry in state_of("kitty")["log"]] == ["Ann joins.", "Bo joins."]


def test_joined_emoji_are_typed_whole_and_a_stray_byte_is_only_a_character():
    name = "👩\u200d🚀 Jo"
    with screen("play", "bytes", emulate=False) as terminal:
        terminal.until("Nobody is here yet").type(f"p{name}\r")
        os.write(terminal.fd, b"\xffNcaf\xe9!\rq")
        terminal.until_quiet(PATIENCE)  # or until it ends
        assert terminal.process.wait(30) == 0
    state = state_of("bytes")
    assert (state["combatants"][0]["name"], state["log"][-1]["text"]) == (name, "caf\ufffd!")


@pytest.mark.parametrize("command", ["play", "players", "prep"])
def test_sigterm_gives_the_terminal_back(command):
    start("ended", "pc Ann")
    with screen(command, "ended") as terminal:
        terminal.until("╭").output = b""
        terminal.process.send_signal(signal.SIGTERM)
        terminal.until_quiet(PATIENCE)  # or until it ends
        assert terminal.process.wait(30) == 128 + signal.SIGTERM
        assert b"\x1b[?1049l" in terminal.output  # the usual screen
        assert b"\x1b[?1003l" in terminal.output  # no mouse


CRASH = """
import sys
from gmscreen.cli import main
from gmscreen.ui.app import ScreenApp

def crash(*_):
    plot = "the mayor " + "is the poisoner"
    raise RuntimeError(plot)

def in_a_worker(app):
    app.run_worker(crash, thread=True)

ScreenApp._tick = crash if sys.argv[1] == "timer" else in_a_worker
sys.exit(main(["demo"]))
"""


@pytest.mark.parametrize("where", ["timer", "worker"])
def test_a_crash_shows_and_reports_no_local_variable(home, where):
    with Terminal([sys.executable, "-c", CRASH, where], emulate=False) as terminal:
        terminal.until("A bug in gmscreen").until_quiet(PATIENCE)  # or until it ends
        assert terminal.process.wait(30) == 1
    [report] = (home / "reports").iterdir()
    assert b"poisoner" not in terminal.output + report.read_bytes()
    assert b"locals" not in terminal.output
