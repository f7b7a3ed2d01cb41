import re
import shutil
from pathlib import Path

import pytest

from gmscreen import folders
from tests.support.packs import faults_in, write

MANUAL = Path(__file__).parents[2] / "docs" / "packs.md"


@pytest.fixture(autouse=True)
def _swamp():
    text = MANUAL.read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n# (\S+)\n(.*?)```", text, re.DOTALL)
    assert len(examples) == text.count("```yaml") > 0
    for name, example in examples:
        write(f"swamp/{name}", example)
    (maps := folders.packs() / "swamp" / "maps").mkdir()
    shutil.copy(MANUAL.parents[1] / "screenshots" / "page-tv.png", maps / "cave.png")


def test_the_manuals_examples_make_a_sound_pack_that_plays(play):
    assert faults_in(folders.packs()) == []

    table = play("pc Ann\nopen the bridge\nadd zombie\nroll swamp events @6,6,3")
    mother = table["Troll Mother"]
    assert (mother["stats"]["strong"], mother["tracks"]["health"], mother["hidden"]) == (
        7,
        20,
        True,
    )
    assert table["Zombie"]["stats"]["move"] == 20
    assert table["Leeches"]["count"] == 5
    assert table["Ann"]["tracks"]["stunt"] == 4


def test_the_manuals_eel_grips_shocks_and_is_slimy_only_in_water(play):
    table = play("pc Ann strong=2 quick=1\nadd fen eel\nattack eel Ann weapon=shock @1")
    assert [effect["name"].lower() for effect in table["Ann"]["effects"]] == ["stunned"]
    table.run("attack eel Ann weapon=coil @1")
    assert "gripped" in [effect["name"].lower() for effect in table["Ann"]["effects"]]

    table.run("pc Bo strong=2")
    blow = "attack Bo eel 12"
    assert table.run(blow)["Fen Eel"]["tracks"]["health"] == 13
    assert table.run(f"special eel land\n{blow}")["Fen Eel"]["tracks"]["health"] == 5
