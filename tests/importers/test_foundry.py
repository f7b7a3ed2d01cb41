import json

import pytest


def table(*results, **more):
    return {"name": "Cellar", "formula": "1d6", "results": list(results)} | more


@pytest.mark.parametrize(
    "result",
    [
        {"type": 0, "text": "<p>A <b>rat</b>&nbsp;king</p>"},
        {"type": 2, "text": "A rat king", "collection": "world.beasts", "resultId": "k1"},
        {"type": "text", "text": "A @Compendium[world.beasts.k1]{rat king}"},
        {"type": "text", "name": "", "description": '<p class="x">A @UUID[Actor.k1]{rat} king</p>'},
        {"type": "document", "name": "A rat king", "description": ""},
    ],
)
def test_every_version_gives_plain_text_and_rolls_on_the_range(tables, result):
    data = table(result | {"range": [1, 5], "weight": 1}, {"text": "Damp", "range": [6, 6]})
    assert tables(data, "x.json") == [("Cellar", "d6", {"1-5": "A rat king", "6": "Damp"})]


def test_inline_rolls_become_dice(tables):
    data = table({"text": "[[/r 2d6 # rats]] rats, [[1d4]] bats", "range": [1, 6]})
    assert tables(data, "x.json")[0][2] == {"1-6": "2d6 rats, 1d4 bats"}


def test_a_die_one_too_large_is_mended(read):
    imported = read(table({"text": "Damp", "range": [1, 100]}, formula="1d101"), "x.json")
    assert imported.tables[0].dice == "d100"
    assert "instead of d101" in imported.remarks[0]


@pytest.mark.parametrize(
    ("formula", "span", "die"),
    [
        ("2d6 + @abilities.cha.mod", [2, 12], "2d6"),
        ("", [1, 8], "d8"),
        ("1d6*10+1d6", [11, 66], "d66"),
        ("1d66", [1, 66], "(d132+1)/2"),
    ],
)
def test_formulas(tables, formula, span, die):
    assert tables(table({"text": "Damp", "range": span}, formula=formula), "x.json")[0][1] == die


def test_overlapping_rows_are_all_drawn(save, gmscreen, play):
    data = table({"text": "Damp.", "range": [1, 6]}, {"text": "Rats.", "range": [6, 6]})
    assert gmscreen("import", save(data, "x.json"))[0] == 0
    assert play("roll cellar 6").last["text"].endswith("Damp. Rats.")
    assert gmscreen("check", "imported")[0] == 0


def test_a_compendium_has_a_table_a_line(read):
    one = table({"text": "Damp", "range": [1, 6]}, replacement=False)
    imported = read(f"{json.dumps(one)}\n{json.dumps(one | {'name': 'Loft'})}\n", "tables.db")
    assert [(each.name, each.repeats) for each in imported.tables] == [
        ("Cellar", False),
        ("Loft", False),
    ]
