import json
import shutil
import sys

import pytest

from gmscreen.importers import pack_writer
from gmscreen.rules.systems import system_ids

SMELLS = "d4,Smell\n1-3,Tar\n4,Smoke\n"


def written(home):
    files = (path for path in (home / "packs").rglob("*") if path.is_file())
    return {path.name: path.read_text(encoding="utf-8") for path in files}


def test_json_is_all_that_is_printed(save, gmscreen):
    files = save("d6,Smell\n1-3,Tar\n4,Smoke", "smells.csv"), save("name,ac\nOx,9", "herd.csv")
    status, out, err = gmscreen("import", *files, "--json")
    assert (status, json.loads(out)) == (
        0,
        {
            "tables": [{"id": "smells", "title": "Smells", "die": "d6", "rows": 2}],
            "creatures": [{"id": "ox", "name": "Ox"}],
        },
    )
    assert "no row has 5-6" in err


def test_the_yaml_is_plain_to_read(save, gmscreen, home):
    gmscreen("import", save("Tar\nSmoke: thick", "smells.txt"), "--pack", "Docks")
    assert (home / "packs/Docks/tables/smells-txt.yaml").read_text() == (
        "# Imported from smells.txt.\nsystem: any\ntables:\n  - name: Smells\n    die: d2\n"
        '    rows:\n      - Tar\n      - "Smoke: thick"\n'
    )


@pytest.mark.parametrize("system", system_ids())
def test_a_table_rolls_in_every_system(save, gmscreen, play, system):
    gmscreen("import", save(SMELLS, "100 smells.csv"))
    assert play("roll 100-smells 4", system).last["text"].endswith("Smoke")


def test_a_row_stays_text(save, gmscreen, play):
    rows = ["{table:odd} {{2}}", "~damage party 5", "- [x]: #1 *a &b", "null", "{name}"]
    gmscreen("import", save("\n".join(rows), "odd.txt"))
    assert gmscreen("check", "imported")[0] == 0
    for roll, row in enumerate(["(table:odd) ((2))", *rows[1:]], start=1):
        assert play(f"roll odd {roll}").last["text"].endswith(row)


def test_a_table_never_answers_for_dice(save, gmscreen, play):
    _, out, _ = gmscreen("import", save(SMELLS, "d20.csv"), "--json")
    assert json.loads(out)["tables"][0]["id"] == "d20-table"
    assert play("roll d20 4").last["text"].startswith("Roll d20")


def test_a_taken_name_gets_a_number(save, gmscreen, play):
    shipped = next(iter(play().engine.board.content.cards["tables"].values()))
    page = f"# {shipped.name}\n|d2|X|\n|-|-|\n|1|Tar|\n|2|Smoke|"
    _, out, _ = gmscreen("import", save(page, "a/x.md"), save(page, "b/x.md"), "--json")
    tables = json.loads(out)["tables"]
    assert [each["title"] for each in tables] == [f"{shipped.name} (2)", f"{shipped.name} (3)"]
    assert play(f"roll {tables[1]['id']} 2").last["text"].endswith("Smoke")
    assert play().engine.board.content.cards["tables"][shipped.id] == shipped


def test_creatures_of_one_name_are_both_kept(save, gmscreen, play):
    gmscreen("import", save("name,hp,ac\nOx,9,9", "a.csv"))
    _, out, _ = gmscreen("import", save("name,hp,ac\nOx,30,9", "b.csv"))
    game = play('add Ox\nadd "Ox (2)"', "d20")
    assert "Numbered, as the name was taken: Ox (2)." in out
    assert (game["Ox"]["tracks"]["hp"], game["Ox (2)"]["tracks"]["hp"]) == (9, 30)


def test_the_gms_creature_stands_in_for_a_shipped_one_and_says_so(save, gmscreen, play):
    _, out, _ = gmscreen("import", save("name,health,weapon\nZombie,31,Spork", "dead.csv"))
    assert "Used in place of gmscreen's own: Zombie." in out
    assert "no pack has the weapon Spork" in out
    assert play("add Zombie")["Zombie"]["tracks"]["health"] == 31


def test_nothing_is_overwritten_unasked(save, gmscreen, home, play):
    path = save(SMELLS, "smells.csv")
    gmscreen("import", path)
    before = written(home)
    status, out, _ = gmscreen("import", path)
    assert (status, "Nothing new" in out) == (0, True)
    save(SMELLS.replace("Smoke", "Fish"), "smells.csv")
    status, _, err = gmscreen("import", path)
    assert (status, written(home)) == (1, before)
    assert "smells-csv.yaml. Give --force" in err
    assert gmscreen("import", path, "--force")[0] == 0
    assert play("roll smells 4").last["text"].endswith("Fish")


@pytest.mark.parametrize(("answer", "smell"), [("y\n", "Fish"), ("\n", "Smoke")])
def test_a_terminal_is_asked(save, gmscreen, home, monkeypatch, answer, smell):
    gmscreen("import", save(SMELLS, "smells.csv"))
    with save(answer, "answer").open() as keyboard:
        monkeypatch.setattr(sys, "stdin", keyboard)
        monkeypatch.setattr(keyboard, "isatty", lambda: True)
        monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
        _, _, err = gmscreen("import", save(SMELLS.replace("Smoke", "Fish"), "smells.csv"))
    assert "[y/N]" in err
    assert smell in written(home)["smells-csv.yaml"]


def test_a_long_list_is_split_and_spare_parts_go(save, gmscreen, home, monkeypatch, play):
    monkeypatch.setattr(pack_writer, "FILE_BYTES", 100)
    rows = "".join(f"Ox {letter},9,9\n" for letter in "ABCDEF")
    gmscreen("import", save(f"name,hp,ac\n{rows}", "herd.csv"))
    shutil.rmtree(home / "cache")
    assert len(written(home)) == 3
    assert play('add "Ox A"\nadd "Ox F"', "d20").order == ["Ox A", "Ox F"]
    gmscreen("import", save("name,hp,ac\nOx A,9,9", "herd.csv"), "--force")
    assert list(written(home)) == ["herd-csv.yaml"]


def test_a_failed_write_leaves_nothing(save, gmscreen, home):
    (home / "packs/imported").mkdir(parents=True)
    (home / "packs/imported/creatures").write_text("in the way")
    page = "|d2|X|\n|-|-|\n|1|Tar|\n|2|Smoke|\n\n```statblock\nname: Ox\nhp: 9\n```"
    status, _, err = gmscreen("import", save(page, "both.md"))
    assert (status, list(written(home))) == (1, ["creatures"])
    assert "Cannot write" in err


@pytest.mark.parametrize("pack", ["../out", "/tmp/out", "..", ""])
def test_a_packs_name_cannot_lead_out(save, gmscreen, home, pack):
    status, _, err = gmscreen("import", save(SMELLS, "smells.csv"), "--pack", pack)
    assert (status, "pack" in err) == (1, True)
    assert not list(home.parent.rglob("*.yaml"))


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", '{"name": "Cellar",\n"results": [', "line 2 is not valid JSON"),
        ("a.json", "[" * 51 + "]" * 51, "limit of 50"),
        ("a.json", '[{"name": "Ox"},\n]', "comma"),
        ("a.json", "[" * 100_000, "limit of 50"),
        ("a.json", '{"name": "Glow", "level": 1}', "neither a RollTable, a spell nor a monster"),
        ("a.txt", " \n", "it is empty"),
        ("a.md", "Only some thoughts.", "no random table"),
        ("a.xlsx", b"PK\x03\x04\x00\x00" + b"x" * 99, "not a workbook"),
        ("a.yaml", "tables: []", "a pack's file already"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named_and_the_rest_are_kept(save, gmscreen, name, content, cause):
    status, out, err = gmscreen("import", save(content, name), save(SMELLS, "s.csv"), "--json")
    assert (status, len(json.loads(out)["tables"]), err.count("\n")) == (1, 1, 1)
    assert name in err
    assert cause in err


def test_an_import_over_the_limit_is_refused(save, gmscreen):
    with (path := save("", "vast.txt")).open("wb") as file:
        file.truncate(50 * 1024 * 1024 + 1)
    assert gmscreen("import", path) == (1, "", f"{path}: it is larger than the limit of 50 MB.\n")


def test_a_yaml_import_has_the_lower_limit(save, gmscreen):
    path = save("# x\n" * 1_400_000, "big.yml")
    assert gmscreen("import", path) == (1, "", f"{path}: it is larger than the limit of 5 MB.\n")


def test_dice_times_thousands_are_rolled_whole(save, gmscreen, play):
    gmscreen("import", save("1d1 x 2,500 coins\nMoths", "box.txt"))
    assert play("roll box 1").last["text"].endswith("1d1 x 2,500 [2500] coins")
