"""The examples in the pages on playing really run."""

import re
from pathlib import Path

import pytest

from gmscreen.errors import Refusal
from tests.support.packs import faults_in, write
from tests.support.screen import burst, drive, screen_of

DOCS = Path(__file__).parents[1] / "docs"
GAMES = ("onedice", "turps", "hypersleep", "malevolence", "d20", "characters")
CASTS = {
    "players": ("onedice", "pc Ann\npc Bo\nnpc Dracula"),
    "monsters": ("d20", "pc Ann hp=9"),
}


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def cells(text, heading):
    """What is in backticks in each cell under that heading, in every table."""
    for table in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE):
        head, _, *rows = ([it.strip() for it in line.split(" |")] for line in table.splitlines())
        for row in rows if heading in head else ():
            yield re.findall(r"`(.+?)`", row[head.index(heading)])


@pytest.mark.parametrize("name", [*GAMES, *CASTS])
def test_each_example_runs_after_the_pages_first_scene(play, name):
    system, start = CASTS.get(name) or (name, page(name).split("```commands\n")[1].split("```")[0])
    system = "d20" if name == "characters" else system
    engine, refused, ran = play(start, system).engine, [], 0
    head = engine.save.head
    for cell in cells(page(name), "Example"):
        for line in (each for each in cell if each.lstrip("~").split()[0] in engine.verbs):
            try:
                ran += bool(engine.run(line))
            except Refusal as refusal:
                refused.append(f"{line}: {refusal}")
        while engine.save.head > head:
            engine.run("undo")
    assert "\n".join(refused) == "" and ran > 5


@pytest.mark.parametrize("name", ["malevolence", "d20", "characters"])
def test_the_example_pack_has_no_faults(name):
    assert faults_in(write("example.yaml", page(name).split("```yaml\n")[1].split("```")[0])) == []


def test_the_keys_of_the_fight_in_playing_each_do_something(play):
    table, verbs = play(), []

    async def steps(pilot):
        for [keys] in cells(page("playing"), "Keys"):
            await burst(pilot, keys.replace("⏎", "\r"))
            verbs.append(table.engine.entry(table.engine.save.head).verb)

    drive(screen_of(table), steps)
    ran = "pc pc add init next attack attack damage effect next attack test roll test"
    assert verbs == ran.split()
    assert [table[name]["tracks"]["health"] for name in ("Zombie 1", "Zombie 2")] == [4, 4]


def test_the_dice_in_playing_roll(play):
    dice = [each for cell in cells(page("playing"), "| Dice") for each in cell]
    assert len(play("\n".join(f"roll {each}" for each in dice)).state["log"]) == len(dice) > 10
