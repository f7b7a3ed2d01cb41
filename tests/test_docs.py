"""The docs say what the program does."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from gmscreen.rules.core.contract import Public
from gmscreen.rules.core.system import BrokenSystem
from gmscreen.rules.core.verb import Verb
from tests.support.screen import type_keys
from tests.support.systems import SHIPPED
from tests.tools import commands_page

PROJECT = Path(__file__).parents[1]
PAGES = [
    PROJECT / "README.md",
    PROJECT / "CONTRIBUTING.md",
    PROJECT / "NOTICE.md",
    PROJECT / "CHANGELOG.md",
    *sorted((PROJECT / "docs").glob("*.md")),
]


def test_the_page_of_commands_is_current():
    assert commands_page.PAGE.read_text(encoding="utf-8") == commands_page.page(), "run make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_notice_credits_every_shipped_game():
    credited = re.findall(r"^\| `(.+?)` \|", (PROJECT / "NOTICE.md").read_text("utf-8"), re.M)
    assert set(SHIPPED) <= set(credited)


def test_the_first_fight_takes_ten_keys(play):
    section = (
        PAGES[0].read_text(encoding="utf-8").partition("## A first fight")[2].partition("##")[0]
    )
    keys = "".join(re.findall(r"^\| `(.+?)` \|", section, re.MULTILINE)).replace("⏎", "\r")
    table = play("open demo")
    type_keys(table, keys)
    assert len(keys) == 10
    assert (table["Zombie"]["tracks"]["health"], table.turn) == (4, (1, "Cultists"))
    assert any(entry["text"].startswith("Zombie") for entry in table.state["log"])


def test_the_python_examples_run():
    page = (PROJECT / "docs" / "api.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})


@pytest.fixture
def grit(monkeypatch):
    page = (PROJECT / "docs" / "architecture.md").read_text(encoding="utf-8")
    module = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], module)
    monkeypatch.setattr("gmscreen.packs.games.load_system", lambda _: module["SYSTEM"])
    return module["SYSTEM"]


def test_the_example_system_attacks_on_enter_and_resolves_a_hazard(play, grit, home):
    (home / "packs").mkdir()
    (home / "packs" / "a.yaml").write_text("hazards: [{name: Pit, target: 9, damage: 2}]")
    table = play("pc Ann grit=2 init=9\nnpc Thug init=1\nnext")
    assert "Attacking Thug" in type_keys(table, "\r@3,3,2\r")
    assert table["Thug"]["tracks"] == {"heart": 4}
    assert table.run("hazard Ann,Thug pit Thug:9 a8")["Ann"]["tracks"] == {"heart": 4}
    assert [each["outcome"] for each in table.last["results"]] == ["failure", "success"]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda system: {"combat": None}, "combat must be a Combat"),
        (
            lambda system: {"turns": replace(system.turns, tie_break=3)},
            "turns.tie_break must be a function",
        ),
        (lambda system: {"public": Public(tracks=("hp",))}, "hp is not one of its tracks"),
        (lambda system: {"verbs": (Verb("fly", "Fly", None),)}, "the verb fly needs"),
    ],
)
def test_a_system_that_breaks_the_contract_does_not_load(grit, change, fault):
    with pytest.raises(BrokenSystem, match=fault):
        replace(grit, **change(grit))


def test_the_example_system_plays(play, grit):
    table = play("pc Ann grit=2\nnext")
    assert "needs 5+, 83%" in type_keys(table, "d2\rt")
    assert table["Ann"]["tracks"] == {"heart": 4}
