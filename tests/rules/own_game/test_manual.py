"""Every example in docs/own-game.md runs, and does what its comment says."""

import re
import shlex
from pathlib import Path

import pytest
import yaml

from gmscreen.cli import main
from tests.support.packs import faults_in, write
from tests.support.systems import KINDS

PAGE = (Path(__file__).parents[3] / "docs" / "own-game.md").read_text(encoding="utf-8")
GAMES = re.findall(
    r"#+ ([^\n]+)\n(?:(?!\n#+ |```yaml).)*```yaml\n(.*?)```\n\n```commands\n(.*?)```",
    PAGE,
    re.DOTALL,
)
LINES = dict(
    re.findall(
        r"^\| (.*?) \| (`.*`) \|$", PAGE.partition("### In a line")[2].partition("\n## ")[0], re.M
    )
)
SHEET = {"hp": {"track": "down", "start": 99}, "rank": 2, "wounds": {"track": "up", "most": 2}}
SHEET["luck"] = {"track": "count", "start": 5}
TROLL = "creatures: [{name: Troll, attacks: [{name: Claw, damage: 1}, {name: Bite, damage: 2}]}]"


def test_each_block_has_its_commands():
    assert len(GAMES) == PAGE.count("```yaml") > 9


@pytest.mark.parametrize(
    ("blocks", "script"), [it[1:] for it in GAMES], ids=[it[0] for it in GAMES]
)
def test_a_game_plays_as_the_page_says(play, blocks, script):
    file = write("lanterns/game.yaml", blocks)
    assert [it for it in faults_in(file) if "block is missing" not in it] == []
    table = play("", "lanterns")
    for line, _, told in (each.partition("# ") for each in script.splitlines()):
        text = table.run(line).last["text"]
        assert told in text and "not needed" not in text


def test_the_first_commands_work_and_every_starter_is_listed():
    new, _, check, _ = (
        shlex.split(it, comments=True) for it in PAGE.split("```")[1].splitlines()[1:]
    )
    assert (main(new[1:]), main(check[1:])) == (0, 0)
    assert set(
        re.findall(r"^\| `([\w-]+)` \| [a-z]", PAGE.partition("## Recipes")[0], re.M)
    ) == set(KINDS)


# The block that each goes in, the rest of that block, a command, and what the log says.
IN_A_LINE = {
    "Advantage": [("checks", {"vs": 9}, "test Ann rank advantage @3,7", "= 9")],
    "A natural 20 or 1 that moves a degree": [
        (
            "checks",
            {"roll": "d20", "vs": 30, "outcomes": [{"is": "x", "say": "At {degree}"}]},
            "test Ann @20",
            "At 1",
        )
    ],
    "Doubles on a d100": [("outcome", {}, "test Ann @33", "doubles")],
    "A d100 that reads 00 to 99": [("checks", {"under": 0}, "test Ann @00", "passes")],
    "So many of the weapon's die": [("attack", {}, "attack Ann Orc damage=d8+1 @8,8", "takes 16")],
    "Double dice; the most, and a roll on top": [
        ("attack", {}, "attack Ann Orc damage=d8+1 @2,3", "takes 7"),
        ("attack", {}, "attack Ann Orc damage=d8+1 @2", "takes 12"),
    ],
    "Re-rolling all but the successes": [
        ("checks", {"roll": "(ability)d6cs6", "vs": 2}, "test Ann rank @6,1\npush Ann @6", "98/99")
    ],
    "Buying a success point for point, by `lucky Ann`": [
        ("checks", {"roll": "d100", "under": 50}, "test Ann 53\nlucky Ann", "3 Luck: now 2")
    ],
    "A monster whose attack is rolled, by `rampage Troll Ann`": [
        ("procedures", {}, "add Troll\nrampage Troll Ann @2", "Ann with Bite")
    ],
    "Health that comes back for a wound": [("sheet", {}, "damage Ann 12 health", "10/10 Health")],
}


@pytest.mark.parametrize("name", LINES)
def test_a_recipe_in_a_line(own, name):
    for text, (block, more, script, told) in zip(
        LINES[name][1:-1].split("`; `"), IN_A_LINE[name], strict=True
    ):
        keys = yaml.safe_load(text) | more
        game = {"sheet": SHEET, "flags": ["advantage"], block: keys}
        if block == "sheet":
            game["sheet"] = SHEET | keys
        elif block == "outcome":
            outcomes = [game.pop(block) | {"is": "doubles"}, "failure"]
            game["checks"] = {"roll": "d100", "outcomes": outcomes}
        table = own(yaml.safe_dump(game, sort_keys=False), f"pc Ann\nnpc Orc\n{script}", TROLL)
        assert told in table.last["text"]
