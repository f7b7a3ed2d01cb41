"""The docs say what the program does."""

import re
from pathlib import Path

import pytest

from tests.support.screen import type_keys
from tests.tools import commands_page

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


def test_the_page_of_commands_is_current():
    assert commands_page.PAGE.read_text(encoding="utf-8") == commands_page.page(), "run make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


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


def test_the_example_system_plays(play, monkeypatch):
    page = (PROJECT / "docs" / "architecture.md").read_text(encoding="utf-8")
    module = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], module)
    monkeypatch.setattr("gmscreen.engine.opener.load_system", lambda _: module["SYSTEM"])
    table = play("pc Ann grit=2\nnext")
    assert "needs 5+, 83%" in type_keys(table, "d2\rt")
    assert table["Ann"]["tracks"] == {"heart": 4}
