import re
from pathlib import Path

from gmscreen import folders
from tests.support.packs import faults_in, write

MANUAL = Path(__file__).parents[2] / "docs" / "packs.md"


def test_the_manuals_examples_make_a_sound_pack_that_plays(play):
    text = MANUAL.read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n# (\S+)\n(.*?)```", text, re.DOTALL)
    assert len(examples) == text.count("```yaml") > 0
    for name, example in examples:
        write(f"swamp/{name}", example)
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
