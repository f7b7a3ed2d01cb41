"""Prep, sharing and the outbox lose nothing that they have shown when the process is killed."""

import re

from gmscreen import open_game
from gmscreen.content.creatures import Creature
from gmscreen.sharing.links import live_links
from tests.support.packs import load
from tests.support.processes import posix_only
from tests.support.sealed import open_page, words
from tests.support.terminal import GMSCREEN, Terminal

pytestmark = posix_only


def start(*lines):
    with open_game("Home") as game:
        for line in lines:
            game.run(line)


def test_prep_killed_among_saves_leaves_a_whole_pack():
    with Terminal([*GMSCREEN, "prep"]) as terminal:
        terminal.until("Bestiary")
        for number in range(40):
            terminal.type(f"\x0eNewt {number}\x13")
            terminal.take(0.03)
        terminal.until("is saved")
        terminal.kill()
    drawn = max(map(int, re.findall(rb"Newt (\d+) is saved", terminal.output)))
    content = load()
    assert content.faults == []
    assert all(content[Creature].exact(f"Newt {number}") for number in range(drawn + 1))


def anns_page(terminal):
    terminal.until("shared")
    return open_page(live_links("Home")["players"]["Ann"])


def until_sent(page, statuses):
    while [it["status"] for it in page.recv()["you"]["sent"]] != statuses:
        pass


def test_after_a_kill_what_waited_still_waits_and_what_was_taken_is_not_run_again():
    start("pc Ann")
    command = [*GMSCREEN, "play", "Home", "--share"]
    said = [words(it, id=it) for it in ("Hush", "Run")]
    with Terminal(command) as terminal, anns_page(terminal) as page:
        for each in said:
            page.send(each)
        until_sent(page, ["waiting", "waiting"])
        terminal.read("“Hush”").type("\r")
        until_sent(page, ["read", "waiting"])
        terminal.kill()
    with Terminal(command) as terminal, anns_page(terminal) as page:
        page.send(said[0])  # As a page does that never heard an answer.
        terminal.read("“Run”").type("\r")
        until_sent(page, ["read", "read"])
    with open_game("Home") as game:
        log = [entry["text"] for entry in game.state()["log"][1:]]
    assert log == ["Ann says: Hush", "Ann says: Run"]


def test_after_a_kill_only_the_news_that_was_not_copied_is_marked():
    start("pc Ann", "pc Bo", "whisper Ann,Bo Run")
    command = [*GMSCREEN, "play", "Home"]
    with Terminal(command, PATH="") as terminal:  # With no tool to reach the real clipboard.
        terminal.until_true(lambda: terminal.text.count("✉") == 2, "two marks").type(",")
        terminal.until("could not be confirmed").type("\r")
        terminal.until("For Bo:").type("\x1b")
        terminal.until_true(lambda: terminal.text.count("✉") == 1, "one mark")
    with Terminal(command) as terminal:
        marked = [line for line in terminal.until("✉").text.splitlines() if "✉" in line]
    assert ["Bo" in line[:30] for line in marked] == [True]
