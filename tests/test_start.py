"""What the start leaves out, and the private names of libraries that it leans on."""

import sys

import pytest
from textual.app import App
from textual.screen import Screen

from gmscreen import folders, open_game
from gmscreen.cli.arguments import build_parser
from gmscreen.packs import titles
from tests.support.packs import write
from tests.support.processes import posix_only
from tests.support.terminal import PATIENCE, Terminal

NOT_FOR_THE_FIRST_FRAME = (
    *("bs4", "cryptography", "icepool", "markdown_it", "ruamel", "segno", "websockets", "yaml"),
    *("gmscreen.engine.checking", "gmscreen.forecast", "gmscreen.importers", "gmscreen.prep"),
    *("gmscreen.sharing", "gmscreen.ui.prep", "gmscreen.ui.screens.help"),
    *("gmscreen.rules.d20", "gmscreen.rules.own_game", "gmscreen.rules.turps"),
)
LIST_MODULES = """
import sys
from gmscreen.cli import main
main(sys.argv[2:])
open(sys.argv[1], "w").write("\\n".join(sys.modules))
"""


def started(home, words, *arguments):
    """What a start with a warm cache writes to the terminal, and the modules that it loads."""
    for _ in range(2):
        command = [sys.executable, "-c", LIST_MODULES, home / "modules", *arguments]
        with Terminal(command, emulate=False) as terminal:
            terminal.until(words).until_quiet(0.3)
            terminal.type("q")
            terminal.until_quiet(PATIENCE)  # or until it ends
            assert terminal.process.wait(30) == 0
    return terminal.output, (home / "modules").read_text().split()


@posix_only
def test_a_fight_is_painted_once_and_without_the_heavy_modules(home):
    with open_game("Home") as game:
        for line in ("pc Ann", "add 3 zombie", "next"):
            game.run(line)
    output, modules = started(home, "Round", "play", "Home")
    assert [name for name in modules if name.startswith(NOT_FOR_THE_FIRST_FRAME)] == []
    assert output.count(b"1 Initiative") == 1


@posix_only
def test_the_list_of_games_loads_only_the_system_that_it_shows(home):
    _, modules = started(home, "It comes with")
    assert [name for name in modules if name.startswith(NOT_FOR_THE_FIRST_FRAME)] == []


@pytest.mark.parametrize("line", ["", "play x --share", "--seed 1 demo", "--seed 1 roll d6"])
def test_the_short_parser_reads_a_line_as_the_whole_one_does(line):
    words = line.split()
    assert build_parser(words).parse_args(words) == build_parser(["-h"]).parse_args(words)


def test_cached_titles_follow_a_pack_and_outlive_damage():
    rules = "game: {{title: {}, about: Ours., sheet: {{hp: {{track: down, start: 3}}}}}}"
    for name in ("Moss", "Lichen"):
        write("moss.yaml", rules.format(name))
        assert titles.system_titles()["moss"] == titles.system_titles()["moss"] == (name, "Ours.")
    for damage in ("", "[]", '{"a": 1}'):
        (folders.cache() / "_titles.json").write_text(damage)
        assert titles.system_titles()["moss"].name == "Lichen"


def test_textual_has_the_switches_that_spare_a_repaint():
    assert {"_disable_tooltips", "_disable_notifications"} <= vars(App()).keys()
    assert "_repaint_required" in vars(Screen())
